format: 1
id: jungle-3.5
extends: jungle-1.1
name: {en: Jungle 3.5, ja: 闘獣棋バリアント3, reading: とうじゅうきバリアント3}
about: Wolf over dog; the leopard does not jump; the elephant does not take the rat; White moves first.

pieces:
  E: {never-takes: [R]}
  W: {rank: 4}
  D: {rank: 3}
