format: 1
topic: t
variants: [shogi]
cases:
  - id: a
    clauses: [drop.pawn-mate]
    why: w
    position: "R6gk/9/7S1/9/9/9/9/9/K8 b P 1"
    moves: 9i9h 1a1b
    expect: {legal: [P*1c], illegal: {P*1a: drop.dead-piece}, from: {9h: [9g]}, perft: [90], result: ongoing}
