format: 1
id: jungle-3.2
extends: jungle-3.1
name: {en: Jungle 3.2, ja: 闘獣棋バリアント3, reading: とうじゅうきバリアント3}
about: Wolf over dog; the leopard does not jump; the elephant takes the rat; Black moves first.
start: l5t/1d3c1/r1p1w1e/7/7/7/E1W1P1R/1C3D1/T5L b
