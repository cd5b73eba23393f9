format: 1
id: shogi-professional
extends: shogi
name: {en: Shogi with the professional endings}
about: Shogi with the professional declaration, the 24-point impasse count, handicap credit and the 500-move draw.

endings:
  declaration: professional
  impasse: true
  handicap-credit: true
  move-limit: 500
