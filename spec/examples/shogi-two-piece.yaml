format: 1
id: shogi-two-piece
extends: shogi
name: {en: Two-piece handicap shogi, ja: 二枚落ち, reading: にまいおち}
about: White gives up the rook and bishop and moves first. Their ten points still count for White in a declaration.
start: lnsgkgsnl/9/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL w - 1
set: lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1

endings:
  handicap-credit: true
