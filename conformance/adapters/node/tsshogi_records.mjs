// Game records through tsshogi.

import {
  exportCSA,
  exportJKFString,
  exportKI2,
  exportKIF,
  importCSA,
  importJKFString,
  importKI2,
  importKIF,
  Move,
  Record as GameRecord,
  reverseColor,
  SpecialMoveType,
} from "tsshogi";

/** @type {Record<string, (text: string) => GameRecord | Error>} */
const READERS = { kif: importKIF, ki2: importKI2, csa: importCSA, usi: (text) => GameRecord.newByUSI(text), jkf: importJKFString };

/** @type {Record<string, (record: GameRecord) => string>} */
export const WRITERS = {
  // Old releases demand the options.
  kif: (record) => exportKIF(record, {}),
  ki2: (record) => exportKI2(record, {}),
  csa: (record) => exportCSA(record, {}),
  usi: (record) => record.usi,
  jkf: exportJKFString,
};

export const reads = Object.keys(READERS);

/**
 * Its endings are told from the side to move, as their comments and its own closing lines in KI2 show.
 * @param {string} ending
 * @param {import("tsshogi").Color} mover
 */
function resultOf(ending, mover) {
  switch (ending) {
    case SpecialMoveType.RESIGN:
    case SpecialMoveType.MATE:
    case SpecialMoveType.TIMEOUT:
    case SpecialMoveType.FOUL_LOSE:
    case SpecialMoveType.LOSE_BY_DEFAULT:
      return reverseColor(mover);
    case SpecialMoveType.FOUL_WIN:
    case SpecialMoveType.ENTERING_OF_KING:
    case SpecialMoveType.WIN_BY_DEFAULT:
      return mover;
    case SpecialMoveType.DRAW:
    case SpecialMoveType.REPETITION_DRAW:
    case SpecialMoveType.IMPASS:
      return "draw";
    case SpecialMoveType.INTERRUPT:
      return "ongoing";
    default:
      return undefined;
  }
}

/** @param {{format: string, text: string}} request */
export function read(request) {
  const record = READERS[request.format](request.text);
  if (record instanceof Error) throw record;
  const { sfen: position, color } = record.initialPosition;
  const moves = [];
  let node = record.first.next;
  for (; node?.move instanceof Move; node = node.next) moves.push(node.move.usi);
  const mover = moves.length % 2 ? reverseColor(color) : color;
  return { position, moves, result: node && "type" in node.move ? resultOf(node.move.type, mover) : undefined };
}
