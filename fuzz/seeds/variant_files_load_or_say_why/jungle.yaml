id: b
extends: jungle
pieces:
  C: {rank: 5, swims: true, jumps-across: true, also-takes: [L], never-takes: [R]}
terrain: {water: [a4, b4, c5, d5], black-den: d8, black-traps: [d7], water-to-land: any, jump-blockers: enemy}
endings: {repetition: draw, moves-after-end: true}
