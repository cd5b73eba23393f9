format: 1
id: jungle-3.7
extends: jungle-1.1
name: {en: Jungle 3.7, ja: 闘獣棋バリアント3, reading: とうじゅうきバリアント3}
about: Wolf over dog; the leopard jumps across; the elephant does not take the rat; White moves first.

pieces:
  E: {never-takes: [R]}
  P: {jumps-across: true}
  W: {rank: 4}
  D: {rank: 3}
