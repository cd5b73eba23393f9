format: 1
id: shogi-plc
extends: shogi
name: {en: PLC shogi}
about: Shogi's board, pieces and moves, won by capturing the king. There is no check, and captured pieces leave the game.
source: 「PLC(シーケンサ)によるシーケンス制御を用いた将棋ゲーム制作」, niwakafa.com, 2020-12-14.

play:
  goal: capture-king
  hands: false

endings:
  repetition: none
  perpetual-check: false
  declaration: none
  moves-after-end: false

basis:
  capture.own-piece: stated
  move.direction: stated
  move.range: stated
  move.leap: stated
  capture.to-hand: ruling
  promotion.able: ruling
  promotion.zone: ruling
  promotion.forced: ruling
  promotion.effect: ruling

readings:
  perpetual-check-over-last-cycle: null
  captures-go-to-hand:
    clause: capture.to-hand
    says: captured pieces go to the hand and may be dropped
    set: {play: {hands: true}}
  fourfold-repetition-draws:
    clause: end.repetition
    says: the fourth occurrence of a position draws
    set: {endings: {repetition: draw}}
  moves-after-the-end:
    clause: game.over
    says: moves are still listed once a king is taken
    set: {endings: {moves-after-end: true}}
