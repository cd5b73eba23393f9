# Try it: shinpan moves -v spec/examples/minishogi.yaml startpos
format: 1
id: minishogi
extends: shogi
name: {en: Minishogi, ja: 五五将棋, reading: ごごしょうぎ}
about: Shogi on five files and five ranks, with no knights or lances. Black loses a repetition.
source: The standard game of minishogi.
board: {files: 5, ranks: 5}
start: rbsgk/4p/5/P4/KGSBR b - 1

pieces:
  "N": null
  L: null

play:
  promotion-zone: 1

endings:
  repetition: black-loses
  declaration: none
