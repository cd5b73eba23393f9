//! Playing on the panel: bringing the PLC to a game, trying a move, and listing the moves.

use shinpan_spec::repertoire::Repertoire;
use shinpan_spec::{Move, Position, Square, Variant};
use shinpan_subject::{Answer, Trouble};

use super::panel::{Cells, Image, Panel};
use crate::repertoire::REPERTOIRE;

/// A query, parsed.
pub struct Game {
    pub variant: Variant,
    pub first: Position,
    pub moves: Vec<Move>,
}

pub struct Player {
    pub panel: Panel,
    /// The rules under which it can tell where promotion may come into a move.
    pub repertoire: Repertoire,
    /// For a PLC that cannot load: the moves that it has taken since its new game, and the registers after them.
    so_far: Option<(Vec<Move>, Image)>,
}

/// What came of pressing a move.
#[derive(Default)]
struct Attempt {
    /// The move that the board shows was made, whose promotion may not be the one wanted.
    made: Option<Move>,
    prompted: bool,
}

impl Player {
    pub fn new(panel: Panel) -> Player {
        Player { panel, repertoire: REPERTOIRE, so_far: None }
    }

    pub fn new_game(&mut self) -> Answer<Image> {
        self.so_far = None;
        self.panel.press(self.panel.map.file.press.new_game)?;
        self.panel.image()
    }

    /// Plays the game and returns the registers after it. If the PLC refuses a move, the game stops there, so what
    /// is then read is the PLC's own, wrong, account of it.
    pub fn reach(&mut self, game: &Game) -> Answer<Image> {
        let mut played = self.begin(game)?;
        for &mv in &game.moves[played..] {
            if self.attempt(mv)?.made.is_none() {
                break;
            }
            played += 1;
        }
        let image = self.panel.image()?;
        if !self.panel.map.can_load() {
            self.so_far = Some((game.moves[..played].to_vec(), image.clone()));
        }
        Ok(image)
    }

    /// Puts the PLC somewhere along the game, and says after how many of its moves.
    fn begin(&mut self, game: &Game) -> Answer<usize> {
        if self.panel.map.can_load() {
            self.panel.load(&Image::of(&game.first, &self.panel.map)?)?;
            return Ok(0);
        }
        if !game.first.same_as(game.variant.start()) {
            return Err(Trouble::Unsupported);
        }
        // The registers are compared too, since a trial may have moved a piece.
        if let Some((moves, image)) = self.so_far.take()
            && game.moves.starts_with(&moves)
            && self.panel.image()? == image
            && self.is_idle()?
        {
            return Ok(moves.len());
        }
        self.new_game()?;
        Ok(0)
    }

    /// Whether the PLC makes this very move when it is pressed.
    pub fn accepts(&mut self, game: &Game, mv: Move) -> Answer<bool> {
        self.reach(game)?;
        let accepted = self.attempt(mv)?.made == Some(mv);
        if accepted && let Some((mut moves, _)) = self.so_far.take() {
            moves.push(mv);
            self.so_far = Some((moves, self.panel.image()?));
        }
        Ok(accepted)
    }

    /// Selects every piece of both sides, since whose turn it is is the PLC's to know, and lists what lights up.
    pub fn moves(&mut self, game: &Game) -> Answer<Vec<Move>> {
        let image = self.reach(game)?;
        let mut moves = Vec::new();
        let kinds = self.panel.map.file.hands.as_ref().map(|hands| hands.order.clone()).unwrap_or_default();
        for (_, kind) in kinds.into_iter().enumerate().filter(|&(slot, _)| image.is_held(slot)) {
            let press = self.panel.map.hand_press(kind).ok_or(Trouble::Unsupported)?;
            moves.extend(self.lit_by(press, game)?.into_iter().map(|to| Move::Drop { kind, to }));
        }
        let mut lit = Vec::new();
        for from in game.variant.board().squares() {
            if image.board[self.panel.map.index_of(from)] != self.panel.map.file.codes.empty {
                lit.extend(self.lit_by(self.panel.map.square_press(from), game)?.into_iter().map(|to| (from, to)));
            }
        }
        let doubts_every_move = !self.panel.map.can_load() && self.repertoire.admit(&game.variant).is_err();
        for (from, to) in lit {
            if self.panel.map.can_load() {
                self.try_both_ways(&image, from, to, &mut moves)?;
            } else if doubts_every_move || self.is_in_doubt(game, &image.board, from, to) {
                self.try_up_to_the_prompt(game, from, to, &mut moves)?;
            } else {
                moves.push(Move::Board { from, to, promote: false });
            }
        }
        Ok(moves)
    }

    fn lit_by(&mut self, press: u16, game: &Game) -> Answer<Vec<Square>> {
        if !self.select(press)? {
            return Ok(Vec::new());
        }
        let squares = self.panel.reachable(game.variant.board())?;
        self.must_cancel(press)?;
        Ok(squares)
    }

    /// No register says whether a lit move promotes, so it is made, and the position loaded again.
    fn try_both_ways(&mut self, image: &Image, from: Square, to: Square, moves: &mut Vec<Move>) -> Answer<()> {
        self.panel.load(image)?;
        let declined = self.attempt(Move::Board { from, to, promote: false })?;
        moves.extend(declined.made);
        if declined.prompted {
            self.panel.load(image)?;
            let promoted = self.attempt(Move::Board { from, to, promote: true })?;
            moves.extend(promoted.made.filter(|_| promoted.made != declined.made));
        }
        Ok(())
    }

    /// Without loading, a move made costs a replay of the whole game. So a lit square is taken at its word unless
    /// promotion may come into it, or it holds a friendly piece, which a ladder may light and then refuse.
    fn is_in_doubt(&self, game: &Game, cells: &Cells, from: Square, to: Square) -> bool {
        let map = &self.panel.map;
        let Some(piece) = map.piece_of(cells[map.index_of(from)]) else { return true };
        let (board, zone) = (game.variant.board(), game.variant.play().promotion_zone);
        let has_other_face =
            !piece.promoted && game.variant.piece(piece.kind).is_some_and(|kind| kind.promoted.is_some());
        (has_other_face && [from, to].iter().any(|&square| board.ranks_ahead(piece.side, square) < zone))
            || map.piece_of(cells[map.index_of(to)]).is_some_and(|other| other.side == piece.side)
    }

    /// A prompt shows that both moves are on offer, and backing out of it saves the replay.
    fn try_up_to_the_prompt(&mut self, game: &Game, from: Square, to: Square, moves: &mut Vec<Move>) -> Answer<()> {
        let before = self.reach(game)?.board;
        let origin = self.panel.map.square_press(from);
        if !self.select(origin)? {
            return Ok(());
        }
        self.panel.press(self.panel.map.square_press(to))?;
        if self.panel.is_asking()? {
            moves.extend([false, true].map(|promote| Move::Board { from, to, promote }));
            self.cancel(origin)?;
        } else {
            moves.extend(self.finish(Move::Board { from, to, promote: false }, origin, &before)?);
        }
        Ok(())
    }

    /// Presses a move as a player would, whether or not its destination is lit.
    fn attempt(&mut self, mv: Move) -> Answer<Attempt> {
        let map = &self.panel.map;
        let (origin, promote) = match mv {
            Move::Board { from, promote, .. } => (Some(map.square_press(from)), promote),
            Move::Drop { kind, .. } => (map.hand_press(kind), false),
        };
        let destination = map.square_press(mv.destination());
        let answer = map.file.promotion.as_ref().map(|prompt| if promote { prompt.promote } else { prompt.decline });
        let Some(origin) = origin else { return Ok(Attempt::default()) };
        let before = self.panel.board()?;
        if !self.select(origin)? {
            return Ok(Attempt::default());
        }
        self.panel.press(destination)?;
        let prompted = self.panel.is_asking()?;
        if let Some(answer) = answer.filter(|_| prompted) {
            self.panel.press(answer)?;
        }
        Ok(Attempt { made: self.finish(mv, origin, &before)?, prompted })
    }

    /// Reads off the board which move was made, and clears the selection if none was.
    fn finish(&mut self, pressed: Move, origin: u16, before: &Cells) -> Answer<Option<Move>> {
        let after = self.panel.board()?;
        if after == *before {
            self.must_cancel(origin)?;
            return Ok(None);
        }
        let Move::Board { from, to, .. } = pressed else { return Ok(Some(pressed)) };
        let map = &self.panel.map;
        let is_promoted = |cells: &Cells, square| map.piece_of(cells[map.index_of(square)]).is_some_and(|p| p.promoted);
        Ok(Some(Move::Board { from, to, promote: is_promoted(&after, to) && !is_promoted(before, from) }))
    }

    fn select(&mut self, press: u16) -> Answer<bool> {
        self.panel.press(press)?;
        Ok(self.panel.selection()?.is_some())
    }

    /// Tries to clear the selection. A ladder may have moved it to a friendly piece, and then takes two presses.
    fn cancel(&mut self, origin: u16) -> Answer<bool> {
        for _ in 0..2 {
            self.panel.press(self.panel.map.file.press.cancel.unwrap_or(origin))?;
            if self.is_idle()? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn must_cancel(&mut self, origin: u16) -> Answer<()> {
        if self.cancel(origin)? {
            return Ok(());
        }
        let press = self.panel.map.file.press.cancel.unwrap_or(origin);
        Err(Trouble::Error(format!("press {press} did not cancel the selection made by press {origin}")))
    }

    fn is_idle(&mut self) -> Answer<bool> {
        Ok(self.panel.selection()?.is_none() && !self.panel.is_asking()?)
    }
}
