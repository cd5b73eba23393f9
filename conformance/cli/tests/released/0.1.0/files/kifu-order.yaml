# yaml-language-server: $schema=../schema/register-map.schema.json
# Another PLC's layout. Squares are numbered as in a game record, ten times the file plus the rank:
# 7g is press 77, its piece is in D1077, and D1177 says whether it can be reached.
format: 1
name: kifu-order

orientation: {corner: 1a, along: file}
board: {first: D1011, stride: 10}
reachable: {first: D1111, stride: 10}
selected: {black: D10, white: D11}
turn: {register: D20, black: 1, white: 2}
winner: {register: D21, none: 9, black: 1, white: 2}
promotion: {prompt: D22, promote: 201, decline: 202}
hands: {black: D30, white: D40, order: [P, L, "N", S, G, B, R], first-press: 101}

press: {register: D0, first-square: 11, stride: 10, new-game: 300, load: 301}
handshake: true
no-king: true

codes:
  empty: 99
  black: {P: 1, L: 2, "N": 3, S: 4, G: 5, B: 6, R: 7, K: 8, +P: 11, +L: 12, +N: 13, +S: 14, +B: 16, +R: 17}
  white: {P: 21, L: 22, "N": 23, S: 24, G: 25, B: 26, R: 27, K: 28, +P: 31, +L: 32, +N: 33, +S: 34, +B: 36, +R: 37}
