format: 1
id: jungle-1.3
extends: jungle-1.1
name: {en: Jungle 1.3, ja: 闘獣棋バリアント, reading: とうじゅうきバリアント}
about: Dog over wolf; the leopard does not jump; the elephant does not take the rat; White moves first.

pieces:
  E: {never-takes: [R]}
