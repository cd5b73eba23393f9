//! The scan: take a press, select or move, and look for both kings.
//!
//! A client may have written anything anywhere, so a register is range-checked before it is used as an index.

use super::device::*;
use super::pieces::{CAMP, FACES, HAND, KING, PROMOTED, cell_of, code_in, hand_slot};
use super::reach::{Search, Squares, is_dead, may_promote};
use super::{Extras, Program};

/// The first scan: write the table and set up a game.
pub fn power_on(d: &mut Registers, program: Program) {
    for face in &FACES {
        let low = WORDS + 2 * usize::from(face.code());
        d[low] = face.word(program) as u16;
        d[low + 1] = (face.word(program) >> 16) as u16;
    }
    Ladder { d, full: program == Program::Full }.new_game();
}

pub fn scan(d: &mut Registers, program: Program, extras: Extras) {
    let press = take_press(d, extras.handshake);
    let mut ladder = Ladder { d, full: program == Program::Full };
    match press {
        0 => {}
        NEW_GAME => ladder.new_game(),
        LOAD if extras.load => ladder.begin_turn(),
        _ if ladder.d[WINNER] != 0 => {}
        _ => ladder.play(press),
    }
    if ladder.d[WINNER] == 0 {
        ladder.look_for_kings();
    }
}

/// The press that this scan deals with, or 0.
fn take_press(d: &mut Registers, handshake: bool) -> usize {
    let press = d[PRESS];
    if handshake {
        d[PRESS] = 0;
    } else if std::mem::replace(&mut d[LAST_PRESS], press) == press {
        return 0;
    }
    press.into()
}

struct Ladder<'a> {
    d: &'a mut Registers,
    /// Whether the rungs for hands and check are in the program.
    full: bool,
}

impl Ladder<'_> {
    fn mover(&self) -> usize {
        usize::from(self.d[TURN] & 1)
    }

    fn new_game(&mut self) {
        self.d[BOARD..BOARD + BLOCK].fill(0);
        for (rank, codes) in CAMP.iter().enumerate() {
            for (column, &code) in codes.iter().enumerate() {
                let square = (8 - rank) * 9 + column + 1;
                self.d[BOARD + square] = cell_of(0, code);
                self.d[BOARD + LAST_SQUARE + 1 - square] = cell_of(1, code);
            }
        }
        for hand in HANDS {
            self.d[hand..hand + HAND.len()].fill(0);
        }
        self.d[TURN] = 0;
        self.begin_turn();
    }

    /// Clears the selection and works out the winner afresh.
    fn begin_turn(&mut self) {
        self.deselect();
        self.d[WINNER] = 0;
        self.look_for_kings();
        if self.d[WINNER] == 0 && !Search::new(self.d, self.full).has_move(self.mover()) {
            self.loses(self.mover());
        }
    }

    /// The article's ending. The full program plays for mate, where a side may lack a king.
    fn look_for_kings(&mut self) {
        if self.full {
            return;
        }
        let board = &self.d[BOARD + 1..=BOARD + LAST_SQUARE];
        let sides = [self.mover(), 1 - self.mover()];
        if let Some(side) = sides.into_iter().find(|&side| !board.contains(&cell_of(side, KING))) {
            self.loses(side);
        }
    }

    fn loses(&mut self, side: usize) {
        self.d[WINNER] = 2 - side as u16;
    }

    fn play(&mut self, press: usize) {
        let origin = usize::from(self.d[ORIGIN]);
        let asking = self.d[PROMPT] != 0;
        match press {
            _ if press == CANCEL || press == origin => self.deselect(),
            PROMOTE | DECLINE if asking => self.move_piece(origin, self.d[DESTINATION].into(), press == PROMOTE),
            _ if asking => {}
            _ if origin == 0 => self.select(press),
            1..=LAST_SQUARE if self.d[REACHABLE + press] != 0 => self.go_to(origin, press),
            _ => {}
        }
    }

    fn select(&mut self, press: usize) {
        let side = self.mover();
        let (code, reachable): (u16, Squares) = match press {
            1..=LAST_SQUARE if code_in(self.d[BOARD + press], side) != 0 => {
                (code_in(self.d[BOARD + press], side), Search::new(self.d, self.full).moves(side, press))
            }
            FIRST_HAND_PRESS..=LAST_HAND_PRESS if self.full && self.d[HANDS[side] + press - FIRST_HAND_PRESS] != 0 => {
                let code = HAND[press - FIRST_HAND_PRESS];
                (code, Search::new(self.d, self.full).drops(side, code))
            }
            _ => return,
        };
        self.d[SELECTED[side]] = cell_of(side, code);
        self.d[ORIGIN] = press as u16;
        for square in 1..=LAST_SQUARE {
            self.d[REACHABLE + square] = (reachable >> square) as u16 & 1;
        }
    }

    fn deselect(&mut self) {
        for register in [SELECTED[0], SELECTED[1], ORIGIN, DESTINATION, PROMPT] {
            self.d[register] = 0;
        }
        self.d[REACHABLE..REACHABLE + BLOCK].fill(0);
    }

    /// A press on a reachable square. Only an optional promotion asks.
    fn go_to(&mut self, origin: usize, to: usize) {
        let side = self.mover();
        match origin {
            1..=LAST_SQUARE => {
                let code = code_in(self.d[BOARD + origin], side);
                let promotable = may_promote(side, code, origin, to);
                if promotable && !is_dead(self.d, side, code, to) {
                    self.d[DESTINATION] = to as u16;
                    self.d[PROMPT] = 1;
                } else {
                    self.move_piece(origin, to, promotable);
                }
            }
            FIRST_HAND_PRESS..=LAST_HAND_PRESS if self.full => self.drop_piece(origin - FIRST_HAND_PRESS, to),
            _ => self.deselect(),
        }
    }

    fn move_piece(&mut self, from: usize, to: usize, promote: bool) {
        if ![from, to].iter().all(|square| (1..=LAST_SQUARE).contains(square)) {
            return self.deselect();
        }
        let side = self.mover();
        if self.full
            && let Some(slot) = hand_slot(code_in(self.d[BOARD + to], 1 - side))
        {
            self.d[HANDS[side] + slot] = self.d[HANDS[side] + slot].saturating_add(1);
        }
        self.d[BOARD + to] = self.d[BOARD + from] | if promote { cell_of(side, PROMOTED) } else { 0 };
        self.d[BOARD + from] = 0;
        self.pass_turn();
    }

    fn drop_piece(&mut self, slot: usize, to: usize) {
        let side = self.mover();
        self.d[HANDS[side] + slot] = self.d[HANDS[side] + slot].saturating_sub(1);
        self.d[BOARD + to] = cell_of(side, HAND[slot]);
        self.pass_turn();
    }

    fn pass_turn(&mut self) {
        self.d[TURN] = 1 - self.mover() as u16;
        self.begin_turn();
    }
}
