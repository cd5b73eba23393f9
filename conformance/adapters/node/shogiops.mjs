// shogiops. It keeps no history, so it knows no repetition. Of KIF and CSA it has headers and single moves, and no
// whole record, so `read` and `write` are not offered.

import { makeJapaneseMoveOrDrop } from "shogiops/notation/japanese";
import { initialSfen, makeSfen, parseSfen } from "shogiops/sfen";
import { makeUsi, parsePieceName, parseUsi } from "shogiops/util";
import { pieceCanPromote, pieceForcePromote } from "shogiops/variant/util";

/** @typedef {{position: string, moves: string[], move: string}} Request */

/** @type {string[]} */
export const features = [];

/** @param {string} text */
function read(text) {
  const move = parseUsi(text);
  if (!move) throw new Error(`parseUsi refused ${text}`);
  return move;
}

/** @param {Request} request */
function positionOf(request) {
  const position = parseSfen("standard", request.position).unwrap();
  request.moves.forEach((move) => position.play(read(move)));
  return position;
}

export const start = () => ({ position: initialSfen("standard") });

/** @param {Request} request */
export function moves(request) {
  const position = positionOf(request);
  const found = [];
  for (const [from, destinations] of position.allMoveDests()) {
    const piece = position.board.get(from);
    if (!piece) continue;
    for (const to of destinations) {
      if (!pieceForcePromote("standard")(piece, to)) found.push({ from, to });
      if (pieceCanPromote("standard")(piece, from, to, position.board.get(to))) found.push({ from, to, promotion: true });
    }
  }
  for (const [name, destinations] of position.allDropDests()) {
    for (const to of destinations) found.push({ role: parsePieceName(name).role, to });
  }
  return { moves: found.map(makeUsi) };
}

/** @param {Request} request */
export const legal = (request) => ({ legal: positionOf(request).isLegal(read(request.move)) });

/** @param {Request} request */
export const play = (request) => ({ position: makeSfen(positionOf(request)) });

/** @param {Request} request */
export function outcome(request) {
  const ending = positionOf(request).outcome();
  if (!ending) return { result: "ongoing" };
  return ending.winner ? { result: ending.winner === "sente" ? "black" : "white", reason: ending.result } : { result: "draw" };
}

/** @param {Request} request */
export function notate(request) {
  const text = makeJapaneseMoveOrDrop(positionOf(request), read(request.move));
  if (text === undefined) throw new Error(`makeJapaneseMoveOrDrop refused ${request.move}`);
  return { text };
}
