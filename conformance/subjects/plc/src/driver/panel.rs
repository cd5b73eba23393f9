//! The touch panel: presses go in, and registers are read back through the map.

use std::time::{Duration, Instant};

use shinpan_spec::{Board, Position, Side, Square};
use shinpan_subject::{Answer, GameResult, Trouble};

use super::port::Port;
use crate::RegisterMap;
use crate::map::Grid;

const HANDSHAKE_POLL: Duration = Duration::from_millis(1);
const WATCH_POLL: Duration = Duration::from_millis(10);
const WATCH_READS: usize = 15;

/// A word for each square, in the PLC's order.
pub type Cells = [u16; 81];

/// The registers that hold a position, as they are.
#[derive(Clone, PartialEq, Eq)]
pub struct Image {
    pub board: Cells,
    hands: [Vec<u16>; 2],
    turn: Option<u16>,
}

pub struct Panel {
    pub map: RegisterMap,
    port: Box<dyn Port>,
    /// How long the PLC may take over one press.
    patience: Duration,
    /// Whether the press register is known to be 0. Whoever used the PLC last may have left a press in it.
    is_released: bool,
    /// The board as it has stood since the last press was dealt with.
    settled_board: Option<Cells>,
    has_written: bool,
}

impl Panel {
    pub fn new(port: Box<dyn Port>, map: RegisterMap, patience: Duration) -> Panel {
        Panel { map, port, patience, is_released: false, settled_board: None, has_written: false }
    }

    /// Presses, and returns once the PLC has dealt with it.
    pub fn press(&mut self, number: u16) -> Answer<()> {
        if self.map.file.handshake {
            self.write(self.map.file.press.register.0, &[number])?;
            return self.await_handshake(number);
        }
        // Without a handshake the PLC sees only changes, so every press has a 0 on either side.
        if !std::mem::take(&mut self.is_released) {
            self.hold(0)?;
        }
        self.hold(number)?;
        self.hold(0)?;
        self.is_released = true;
        Ok(())
    }

    fn await_handshake(&mut self, press: u16) -> Answer<()> {
        let register = self.map.file.press.register;
        let mut since = None;
        while self.word(register.0)? != 0 {
            if since.get_or_insert_with(Instant::now).elapsed() >= self.patience {
                return Err(Trouble::TimedOut(format!(
                    "the PLC did not clear {register} after press {press}; is it running, and has it the handshake?"
                )));
            }
            self.port.pause(HANDSHAKE_POLL);
        }
        Ok(())
    }

    /// Writes the press register and waits for the others to settle.
    fn hold(&mut self, press: u16) -> Answer<()> {
        self.write(self.map.file.press.register.0, &[press])?;
        let settle = self.map.file.settle.clone();
        let since = Instant::now();
        let mut seen = self.outputs()?;
        let mut unchanged = 0;
        while unchanged < settle.reads {
            self.port.pause(Duration::from_millis(settle.interval_ms.into()));
            let now = self.outputs()?;
            if now == seen {
                unchanged += 1;
            } else if since.elapsed() >= self.patience {
                return Err(Trouble::TimedOut(format!("the registers did not settle after press {press}")));
            } else {
                (seen, unchanged) = (now, 0);
            }
        }
        Ok(())
    }

    /// Everything that a press can change.
    fn outputs(&mut self) -> Answer<impl PartialEq + use<>> {
        let winner = self.optional_word(self.map.file.winner.as_ref().map(|winner| winner.register.0))?;
        let image = self.image()?;
        // The press may not have been dealt with yet.
        self.forget_the_board();
        Ok((image, self.reachable_cells()?, self.selection()?, self.is_asking()?, winner))
    }

    /// Writes a position and has the PLC take it up. The only writes besides presses are here.
    pub fn load(&mut self, image: &Image) -> Answer<()> {
        let map = &self.map.file;
        let press = map.press.load.ok_or(Trouble::Unsupported)?;
        let rows = map
            .board
            .runs()
            .enumerate()
            .map(|(index, (first, length))| (first, &image.board[index * length..][..length]));
        let mut writes: Vec<(u32, &[u16])> = rows.collect();
        if let Some(hands) = &map.hands {
            writes.extend(Side::BOTH.map(|side| (hands.first(side), &image.hands[side as usize][..])));
        }
        if let Some((turn, value)) = map.turn.as_ref().zip(image.turn.as_ref()) {
            writes.push((turn.register.0, std::slice::from_ref(value)));
        }
        writes.into_iter().try_for_each(|(first, words)| self.write(first, words))?;
        self.settled_board = Some(image.board);
        self.board()?;
        self.press(press)
    }

    pub fn image(&mut self) -> Answer<Image> {
        let mut counts = [Vec::new(), Vec::new()];
        if let Some(hands) = &self.map.file.hands {
            for side in Side::BOTH {
                counts[side as usize].resize(hands.order.len(), 0);
                self.port.read(hands.first(side), &mut counts[side as usize])?;
            }
        }
        let turn = self.optional_word(self.map.file.turn.as_ref().map(|turn| turn.register.0))?;
        Ok(Image { board: self.board()?, hands: counts, turn })
    }

    /// Only a press moves a piece, so a board that changes between presses is someone else's doing.
    pub fn board(&mut self) -> Answer<Cells> {
        let board = read_grid(&mut *self.port, &self.map.file.board)?;
        if self.settled_board.replace(board).is_some_and(|settled| settled != board) {
            return Err(Trouble::Lost(
                "the board changed with no press of ours: is another run or person using the PLC?".into(),
            ));
        }
        Ok(board)
    }

    /// For a mere onlooker, to whom the board may change at any time.
    pub fn forget_the_board(&mut self) {
        self.settled_board = None;
    }

    /// Looks on for a moment before the first write, so as not to spoil a run that is under way.
    fn write(&mut self, first: u32, words: &[u16]) -> Answer<()> {
        if !self.has_written {
            self.forget_the_board();
            for _ in 0..WATCH_READS {
                self.board()?;
                self.port.pause(WATCH_POLL);
            }
            self.has_written = true;
        }
        self.forget_the_board();
        self.port.write(first, words)
    }

    fn reachable_cells(&mut self) -> Answer<Cells> {
        read_grid(&mut *self.port, &self.map.file.reachable)
    }

    pub fn reachable(&mut self, board: Board) -> Answer<Vec<Square>> {
        let cells = self.reachable_cells()?;
        Ok(board.squares().filter(|&square| cells[self.map.index_of(square)] != 0).collect())
    }

    /// The selected piece's code, if there is one.
    pub fn selection(&mut self) -> Answer<Option<u16>> {
        for register in [self.map.file.selected.black, self.map.file.selected.white] {
            let code = self.word(register.0)?;
            if code != 0 && code != self.map.file.codes.empty {
                return Ok(Some(code));
            }
        }
        Ok(None)
    }

    pub fn is_asking(&mut self) -> Answer<bool> {
        let prompt = self.optional_word(self.map.file.promotion.as_ref().map(|promotion| promotion.prompt.0))?;
        Ok(prompt.is_some_and(|value| value != 0))
    }

    /// The result, if the map has a register for it.
    pub fn result(&mut self) -> Answer<Option<GameResult>> {
        let Some(winner) = self.map.file.winner.clone() else { return Ok(None) };
        match self.word(winner.register.0)? {
            value if value == winner.none => Ok(Some(GameResult::Ongoing)),
            value if value == winner.black => Ok(Some(GameResult::Black)),
            value if value == winner.white => Ok(Some(GameResult::White)),
            value => Err(Trouble::Error(format!("{} holds {value}, which is no result in the map", winner.register))),
        }
    }

    fn word(&mut self, register: u32) -> Answer<u16> {
        let mut word = [0];
        self.port.read(register, &mut word)?;
        Ok(word[0])
    }

    fn optional_word(&mut self, register: Option<u32>) -> Answer<Option<u16>> {
        register.map(|register| self.word(register)).transpose()
    }
}

fn read_grid(port: &mut dyn Port, grid: &Grid) -> Answer<Cells> {
    let mut cells = [0; 81];
    if grid.span() == cells.len() {
        port.read(grid.first.0, &mut cells)?;
    } else {
        let mut words = vec![0; grid.span()];
        port.read(grid.first.0, &mut words)?;
        for (line, words) in cells.chunks_mut(9).zip(words.chunks(grid.stride.into())) {
            line.copy_from_slice(&words[..9]);
        }
    }
    Ok(cells)
}

impl Image {
    /// A PLC with no register for a piece in hand simply does not get it, and is then seen to lack its drops.
    pub fn of(position: &Position, map: &RegisterMap) -> Answer<Image> {
        let mut board = [map.file.codes.empty; 81];
        for (square, piece) in position.pieces() {
            board[map.index_of(square)] = map.code_of(piece).ok_or(Trouble::Unsupported)?;
        }
        let kinds = map.file.hands.as_ref().map_or(&[][..], |hands| &hands.order);
        let hands = Side::BOTH.map(|side| kinds.iter().map(|&kind| position.in_hand(side, kind).into()).collect());
        let turn =
            map.file.turn.as_ref().map(|turn| if position.turn == Side::Black { turn.black } else { turn.white });
        Ok(Image { board, hands, turn })
    }

    /// The position that the registers spell. With no turn register, Black stands in for the side to move.
    pub fn position(&self, board: Board, map: &RegisterMap) -> Answer<Position> {
        let turn = match map.file.turn.as_ref().zip(self.turn) {
            Some((turn, value)) if value == turn.white => Side::White,
            Some((turn, value)) if value != turn.black => {
                return Err(Trouble::Error(format!("{} holds {value}, which is no side in the map", turn.register)));
            }
            _ => Side::Black,
        };
        let mut position = Position::empty(board, turn);
        for square in board.squares() {
            let code = self.board[map.index_of(square)];
            if code != map.file.codes.empty {
                let name = || board.write_square(square);
                let unknown = || Trouble::Error(format!("{} holds H{code:04X}, which is no piece in the map", name()));
                position.set(square, Some(map.piece_of(code).ok_or_else(unknown)?));
            }
        }
        let kinds = map.file.hands.as_ref().map_or(&[][..], |hands| &hands.order);
        for side in Side::BOTH {
            for (&kind, &count) in kinds.iter().zip(&self.hands[side as usize]) {
                let too_many = |_| Trouble::Error(format!("{side}'s hand holds {count} of {kind}"));
                position.set_in_hand(side, kind, u8::try_from(count).map_err(too_many)?);
            }
        }
        Ok(position)
    }

    /// Whether either side holds the kind in this slot of the map's order.
    pub fn is_held(&self, slot: usize) -> bool {
        self.hands.iter().any(|hand| hand[slot] != 0)
    }
}
