format: 1
id: jungle
extends: jungle-3.5
name: {en: Jungle, ja: 闘獣棋, reading: とうじゅうき}
about: Dou Shou Qi as it is commonly played. Only the enemy's traps weaken a piece, and it attacks from one at its own rank.
source: The common game, which 「変則将棋ZRF解説37」 takes as its base.

terrain:
  traps-weaken: enemy
  trapped-attacker: own-rank

basis:
  jungle.water: inherited
  jungle.jump: inherited
  jungle.jump-blocked: inherited
  jungle.rank: inherited
  jungle.elephant-rat: inherited
  jungle.bank: ruling
  jungle.trap: inherited
  jungle.trapped-attacker: inherited
  end.den: inherited
  end.stalemate: inherited

readings:
  own-rat-does-not-block: null
  rats-do-not-block: null
  rat-takes-rat-from-water:
    clause: jungle.bank
    says: a rat in the water takes a rat on land
    set: {terrain: {water-to-land: same-kind}}
  rat-takes-elephant-from-water:
    clause: jungle.bank
    says: a rat in the water takes a rat or an elephant on land
    set: {terrain: {water-to-land: any}}
  rat-takes-rat-from-land:
    clause: jungle.bank
    says: a rat on land takes a rat in the water
    set: {terrain: {land-to-water: true}}
  tiger-jumps-lengthwise-only:
    clause: jungle.jump
    says: the tiger does not jump sideways
    set: {pieces: {T: {jumps-across: false}}}
  dog-over-wolf:
    clause: jungle.rank
    says: the dog outranks the wolf
    set: {pieces: {D: {rank: 4}, W: {rank: 3}}}
