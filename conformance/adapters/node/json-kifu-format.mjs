// json-kifu-format. It replays records on a board of shogi.js, and has no rules of its own to judge a move by.

import library from "json-kifu-format";

import { moveOf } from "./csa_terms.mjs";

/** @typedef {{position: string, moves: string[]}} Request */

const { JKFPlayer, Normalizer } = library;

/** @type {string[]} */
export const features = [];

const newPlayer = () => new JKFPlayer({ header: {}, moves: [{}] });

/** @param {Request} request */
function playerOf(request) {
  const first = newPlayer();
  first.shogi.initializeFromSFENString(request.position);
  const initial = { preset: "OTHER", data: first.getState() };
  const moves = [{}, ...request.moves.map((text) => ({ move: moveOf(text) }))];
  const player = new JKFPlayer(Normalizer.normalizeMinimal({ header: {}, initial, moves }));
  player.goto(request.moves.length);
  // The log has a line for each move that the process has played, and would fill the memory in a long run.
  JKFPlayer.logs = [];
  return player;
}

export const start = () => ({ position: newPlayer().shogi.toSFENString() });

/** @param {Request} request */
export const play = (request) => ({ position: playerOf(request).shogi.toSFENString() });
