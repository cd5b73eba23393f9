format: 1
id: jungle-1.1
name: {en: Jungle 1.1, ja: 闘獣棋バリアント, reading: とうじゅうきバリアント}
about: Dog over wolf; the leopard does not jump; the elephant takes the rat; White moves first.
source: 「変則将棋ZRF解説37」, a Japanese wiki on Zillions of Games rule files.
family: jungle
board: {files: 7, ranks: 9}
start: l5t/1d3c1/r1p1w1e/7/7/7/E1W1P1R/1C3D1/T5L w

pieces:
  E:
    name: {en: elephant, ja: 象, reading: ぞう, symbol: 象}
    rank: 8
  L:
    name: {en: lion, ja: 獅子, reading: しし, symbol: 獅}
    rank: 7
    jumps-across: true
    jumps-lengthwise: true
  T:
    name: {en: tiger, ja: 虎, reading: とら, symbol: 虎}
    rank: 6
    jumps-across: true
    jumps-lengthwise: true
  P:
    name: {en: leopard, ja: 豹, reading: ひょう, symbol: 豹}
    rank: 5
  D:
    name: {en: dog, ja: 狗, reading: いぬ, symbol: 狗}
    rank: 4
  W:
    name: {en: wolf, ja: 狼, reading: おおかみ, symbol: 狼}
    rank: 3
  C:
    name: {en: cat, ja: 猫, reading: ねこ, symbol: 猫}
    rank: 2
  R:
    name: {en: rat, ja: 鼠, reading: ねずみ, symbol: 鼠}
    rank: 1
    swims: true
    also-takes: [E]

terrain:
  water: [b4, c4, b5, c5, b6, c6, e4, f4, e5, f5, e6, f6]
  white-den: d1
  black-den: d9
  white-traps: [c1, e1, d2]
  black-traps: [c9, e9, d8]
  traps-weaken: all
  trapped-attacker: lowest
  trap-beats-immunity: true
  jump-blockers: any
  water-to-land: none
  land-to-water: false

endings:
  stalemate: loss
  repetition: none
  moves-after-end: false

basis:
  end.stalemate: stated

readings:
  own-rat-does-not-block:
    clause: jungle.jump-blocked
    says: only the enemy's rat blocks a jump
    set: {terrain: {jump-blockers: enemy}}
  rats-do-not-block:
    clause: jungle.jump-blocked
    says: no rat blocks a jump
    set: {terrain: {jump-blockers: none}}
  trapped-piece-attacks:
    clause: jungle.trapped-attacker
    says: a trapped piece attacks at its own rank
    set: {terrain: {trapped-attacker: own-rank}}
  trapped-rat-is-immune:
    clause: jungle.trapped-rat
    says: an elephant that may not take rats may not take a trapped one either
    set: {terrain: {trap-beats-immunity: false}}
  threefold-repetition-draws:
    clause: end.repetition
    says: the third occurrence of a position draws
    set: {endings: {repetition: draw, occurrences: 3}}
  moves-after-the-end:
    clause: game.over
    says: moves are still listed once a den is entered
    set: {endings: {moves-after-end: true}}
