format: 1
id: jungle-1.4
extends: jungle-1.3
name: {en: Jungle 1.4, ja: 闘獣棋バリアント, reading: とうじゅうきバリアント}
about: Dog over wolf; the leopard does not jump; the elephant does not take the rat; Black moves first.
start: l5t/1d3c1/r1p1w1e/7/7/7/E1W1P1R/1C3D1/T5L b
