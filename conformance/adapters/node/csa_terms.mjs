// Moves in the terms of shogi.js and json-kifu-format, which read no USI moves.

/** @typedef {{x: number, y: number}} Place */
/** @typedef {{from: Place, to: Place, promote?: true} | {to: Place, piece: string}} Move */

/** @type {Record<string, string>} */
const KINDS = { P: "FU", L: "KY", N: "KE", S: "GI", G: "KI", B: "KA", R: "HI" };

/** @param {string} text */
const placeOf = (text) => ({ x: Number(text[0]), y: "abcdefghi".indexOf(text[1]) + 1 });

/**
 * @param {string} text
 * @returns {Move}
 */
export function moveOf(text) {
  const to = placeOf(text.slice(2));
  if (text[1] === "*") return { to, piece: KINDS[text[0]] };
  // In JKF, `promote: false` means 不成, so a plain move has no such field.
  return { from: placeOf(text), to, ...(text.endsWith("+") && { promote: true }) };
}

/** @param {Place} place */
const squareOf = ({ x, y }) => `${x}${"abcdefghi"[y - 1]}`;

/** @param {{from?: Place, to: Place, piece: string, promote?: boolean}} move */
export function usiOf({ from, to, piece, promote }) {
  if (from) return squareOf(from) + squareOf(to) + (promote ? "+" : "");
  return `${Object.keys(KINDS).find((letter) => KINDS[letter] === piece)}*${squareOf(to)}`;
}
