# yaml-language-server: $schema=../schema/register-map.schema.json
# The built-in programs' map, and the default for a PLC on the network.
format: 1
name: standard

orientation: {corner: 9a, along: rank}
board: {first: D5001}
reachable: {first: D6001}
selected: {black: D110, white: D120}
turn: {register: D130, black: 0, white: 1}
winner: {register: D131, none: 0, black: 1, white: 2}
promotion: {prompt: D132, promote: 91, decline: 92}
hands: {black: D200, white: D210, order: [R, B, G, S, "N", L, P], first-press: 82}

press: {register: D100, first-square: 1, new-game: 99, cancel: 90, load: 98}
handshake: true

codes:
  empty: 0
  black: {K: 0x0020, G: 0x0001, S: 0x0002, +S: 0x0003, "N": 0x0004, +N: 0x0005, L: 0x0006, +L: 0x0007,
          R: 0x0008, +R: 0x0009, B: 0x000A, +B: 0x000B, P: 0x000C, +P: 0x000D}
  white: {K: 0x2000, G: 0x0100, S: 0x0200, +S: 0x0300, "N": 0x0400, +N: 0x0500, L: 0x0600, +L: 0x0700,
          R: 0x0800, +R: 0x0900, B: 0x0A00, +B: 0x0B00, P: 0x0C00, +P: 0x0D00}
