// Moves in the terms of shogi.js and json-kifu-format, which read no USI moves.

/** @typedef {{x: number, y: number}} Place */
/** @typedef {{from: Place, to: Place, promote: boolean} | {to: Place, piece: string}} Move */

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
  return text[1] === "*" ? { to, piece: KINDS[text[0]] } : { from: placeOf(text), to, promote: text.endsWith("+") };
}
