format: 1
id: jungle-3.1
extends: jungle-1.1
name: {en: Jungle 3.1, ja: 闘獣棋バリアント3, reading: とうじゅうきバリアント3}
about: Wolf over dog; the leopard does not jump; the elephant takes the rat; White moves first.

pieces:
  W: {rank: 4}
  D: {rank: 3}
