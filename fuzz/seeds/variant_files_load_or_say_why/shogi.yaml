format: 1
id: a
extends: shogi
board: {files: 4, ranks: 5}
start: rsnk/3p/4/P3/KNSR b Gg 1
pieces:
  B: null
  L: null
  S: {moves: [F2, FL, BR*, FFL], no-drop-mate: true, one-per-file: false}
  K: {moves: [F2, B, L, R]}
play: {goal: checkmate, hands: true, promotion-zone: 1}
endings: {occurrences: 3, impasse: true, move-limit: 9, declaration: professional}
