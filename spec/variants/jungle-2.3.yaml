format: 1
id: jungle-2.3
extends: jungle-1.1
name: {en: Jungle 2.3, ja: 闘獣棋バリアント2, reading: とうじゅうきバリアント2}
about: Dog over wolf; the leopard jumps across; the elephant does not take the rat; White moves first.

pieces:
  E: {never-takes: [R]}
  P: {jumps-across: true}
