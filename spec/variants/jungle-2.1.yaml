format: 1
id: jungle-2.1
extends: jungle-1.1
name: {en: Jungle 2.1, ja: 闘獣棋バリアント2, reading: とうじゅうきバリアント2}
about: Dog over wolf; the leopard jumps across; the elephant takes the rat; White moves first.

pieces:
  P: {jumps-across: true}
