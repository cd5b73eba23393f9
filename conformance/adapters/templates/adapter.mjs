// Run it with: shinpan certify -- node adapter.mjs

import { createInterface } from "node:readline";

/**
 * Set up `sfen`, play `moves`, and return every legal move in USI notation.
 * @param {string} sfen
 * @param {string[]} moves
 * @returns {string[]}
 */
function legalMoves(sfen, moves) {
  throw new Error(`call your engine here, with ${sfen} and ${moves.length} moves`);
}

for await (const line of createInterface({ input: process.stdin })) {
  const { id, op, position, moves = [] } = JSON.parse(line);
  let reply;
  try {
    reply =
      op === "hello"
        ? { name: "my-engine", version: "1.0", variants: ["shogi"], ops: ["moves"] }
        : { moves: legalMoves(position, moves) };
  } catch (error) {
    reply = { error: String(error) };
  }
  console.log(JSON.stringify({ id, ...reply }));
}
