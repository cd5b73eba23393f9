//! A game: a first position and the moves played from it.

use std::collections::HashMap;

use shinpan_spec::{Clause, Move, Position};

use crate::{Defect, Ending, IllegalMove, Rules, endings};

/// A sound position and the legal moves played from it.
///
/// ```
/// use shinpan_reference::{Game, Reason, Rules, Variant};
///
/// let rules = Rules::new(Variant::load("shogi")?);
/// let mut game = Game::new(&rules, rules.start()).unwrap();
/// for mv in ["2h3h", "8b7b", "3h2h", "7b8b"].repeat(3) {
///     assert_eq!(game.ending(), None);
///     game.play(rules.variant().board().read_move(mv)?)?;
/// }
/// let ending = game.ending().unwrap();
/// assert_eq!((ending.winner, ending.reason, game.occurrences()), (None, Reason::Repetition, 4));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    rules: Rules,
    /// The first position and the one after each move, so never empty.
    history: Vec<Position>,
    moves: Vec<Move>,
    /// For each position without its move number, where in the history it stands.
    occurrences: HashMap<Position, Vec<usize>>,
    /// The first ending that was played on from, and the number of moves that led to it.
    overrun: Option<(usize, Ending)>,
}

fn unnumbered(position: &Position) -> Position {
    let mut position = position.clone();
    position.move_number = 0;
    position
}

impl Game {
    /// A game from this position, or all of the position's defects.
    pub fn new(rules: &Rules, position: Position) -> Result<Game, Vec<Defect>> {
        Game::tolerating(rules, position, &[])
    }

    /// As [`Game::new`], but the position may break these clauses, as a composed problem's sometimes does.
    pub fn tolerating(rules: &Rules, position: Position, tolerated: &[Clause]) -> Result<Game, Vec<Defect>> {
        let defects = rules.defects(&position);
        if defects.iter().any(|defect| !tolerated.contains(&defect.clause)) {
            return Err(defects);
        }
        let occurrences = HashMap::from([(unnumbered(&position), vec![0])]);
        Ok(Game { rules: rules.clone(), history: vec![position], moves: Vec::new(), occurrences, overrun: None })
    }

    /// Plays a legal move. Legality never depends on history, so a move after a repetition is accepted: see
    /// [`Game::overrun`].
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        let next = self.rules.play(self.position(), mv)?;
        self.overrun = self.overrun.or_else(|| Some((self.moves.len(), self.ending()?)));
        self.occurrences.entry(unnumbered(&next)).or_default().push(self.history.len());
        self.history.push(next);
        self.moves.push(mv);
        Ok(())
    }

    /// The rules that it is played by.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The position now.
    pub fn position(&self) -> &Position {
        &self.history[self.moves.len()]
    }

    /// The first position, and the one after each move.
    pub fn history(&self) -> &[Position] {
        &self.history
    }

    /// The moves played.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// How many times the present position has occurred, this time included.
    pub fn occurrences(&self) -> usize {
        self.indices_of_position().len()
    }

    /// How the game ended, if it has: the first ending in its history.
    pub fn ending(&self) -> Option<Ending> {
        match self.overrun {
            Some((_, ending)) => Some(ending),
            None => endings::ending(self.rules.variant(), &self.history, self.indices_of_position()),
        }
    }

    /// If moves were played after the game had ended, how many had been played when it did.
    pub fn overrun(&self) -> Option<usize> {
        self.overrun.map(|(moves, _)| moves)
    }

    fn indices_of_position(&self) -> &[usize] {
        self.occurrences.get(&unnumbered(self.position())).map_or(&[], Vec::as_slice)
    }
}
