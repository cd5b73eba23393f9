format: 1
id: deer-shogi
extends: shogi
name: {en: Deer shogi, ja: 鹿将棋, reading: しかしょうぎ}
about: Shogi with 25 pieces a side. Seven deer and tigers on the second rank replace the rook and bishop. There is no impasse rule.
source: 長さん, 「日本将棋と同等の性能を持つ、9×9升目50枚制鹿将棋の作成」, SS Blog, 2018-03-26. The letters are this project's.
start: lnsgkgsnl/1tyvdvyt1/ppppppppp/9/9/9/PPPPPPPPP/1TYVDVYT1/LNSGKGSNL b - 1

pieces:
  R: null
  B: null
  D:
    name: {en: golden deer, ja: 金鹿, reading: こんろく, symbol: 鹿}
    moves: [FL*, FR*, BL2, BR2]
    promoted:
      name: {en: white horse, ja: 白駒, reading: はくく, symbol: 駒}
      moves: [F*, B*, FL*, FR*]
  V:
    name: {en: violent stag, ja: 猛鹿, reading: もうろく, symbol: 猛}
    moves: [F, FL, FR, BL, BR]
    promoted:
      name: {en: roaming boar, ja: 行猪, reading: ぎょうちょ, symbol: 猪}
      moves: [F, FL, FR, L, R, BL, BR]
  "Y":
    name: {en: prancing stag, ja: 踊鹿, reading: ようろく, symbol: 踊}
    moves: [F, FL, FR, L2, R2, B]
    promoted:
      name: {en: square mover, ja: 方行, reading: ほうぎょう, symbol: 方}
      moves: [F*, B*, L*, R*]
  T:
    name: {en: fierce tiger, ja: 猛虎, reading: もうこ, symbol: 虎}
    moves: [FL, FR, BL, BR]
    promoted:
      name: {en: flying stag, ja: 飛鹿, reading: ひろく, symbol: 飛}
      moves: [F*, B*, FL, FR, L, R, BL, BR]

endings:
  declaration: none

basis:
  game.start: stated
  move.direction: stated
  move.range: stated
  move.blocked: stated
  move.leap: stated
  promotion.able: stated
  promotion.zone: stated
  promotion.forced: stated
  promotion.effect: stated
