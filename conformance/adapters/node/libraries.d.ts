// As much of two libraries as their adapters use, for the type checker. json-kifu-format ships no types.

declare module "shogi.js" {
  export class Shogi {
    initializeFromSFENString(sfen: string): void;
    toSFENString(): string;
    move(fromFile: number, fromRank: number, toFile: number, toRank: number, promotes: boolean): void;
    drop(file: number, rank: number, kind: string): void;
  }
}

declare module "json-kifu-format" {
  import { Shogi } from "shogi.js";

  interface GameRecord {
    header: Record<string, string>;
    initial?: { preset: string; data: object };
    moves: object[];
  }

  interface Place {
    x: number;
    y: number;
  }

  interface Entry {
    move?: { from?: Place; to: Place; piece: string; promote?: boolean };
    special?: string;
  }

  class Player {
    static logs: unknown[];
    static parseKIF(text: string): Player;
    static parseKI2(text: string): Player;
    static parseCSA(text: string): Player;
    static parseJKF(text: string): Player;
    constructor(record: GameRecord);
    shogi: Shogi;
    kifu: { moves: Entry[] };
    getState(): object;
    getReadableKifu(): string;
    toJKF(): string;
    goto(ply: number): void;
  }

  const library: { JKFPlayer: typeof Player; Normalizer: { normalizeMinimal(record: GameRecord): GameRecord } };
  export default library;
}
