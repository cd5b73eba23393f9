format: 1
id: jungle-3.3
extends: jungle-1.1
name: {en: Jungle 3.3, ja: 闘獣棋バリアント3, reading: とうじゅうきバリアント3}
about: Wolf over dog; the leopard jumps across; the elephant takes the rat; White moves first.

pieces:
  P: {jumps-across: true}
  W: {rank: 4}
  D: {rank: 3}
