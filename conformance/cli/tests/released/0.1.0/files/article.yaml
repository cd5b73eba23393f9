# yaml-language-server: $schema=../schema/register-map.schema.json
# A ladder built from the article alone: no hands, no way to load a position, and no handshake.
# The driver writes only D100. `shinpan plc serve --no-load --no-handshake` is such a PLC.
format: 1
name: article

orientation: {corner: 9a, along: rank}
board: {first: D5001}
reachable: {first: D6001}
selected: {black: D110, white: D120}
turn: {register: D130, black: 0, white: 1}
winner: {register: D131, none: 0, black: 1, white: 2}
promotion: {prompt: D132, promote: 91, decline: 92}

press: {register: D100, first-square: 1, new-game: 99}
handshake: false
# The quiet time, interval times reads, must be longer than the PLC takes to deal with a press.
settle: {interval-ms: 10, reads: 3}

codes:
  empty: 0
  black: {K: 0x0020, G: 0x0001, S: 0x0002, +S: 0x0003, "N": 0x0004, +N: 0x0005, L: 0x0006, +L: 0x0007,
          R: 0x0008, +R: 0x0009, B: 0x000A, +B: 0x000B, P: 0x000C, +P: 0x000D}
  white: {K: 0x2000, G: 0x0100, S: 0x0200, +S: 0x0300, "N": 0x0400, +N: 0x0500, L: 0x0600, +L: 0x0700,
          R: 0x0800, +R: 0x0900, B: 0x0A00, +B: 0x0B00, P: 0x0C00, +P: 0x0D00}
