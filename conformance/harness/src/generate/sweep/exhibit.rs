//! A game of the sweep.

use shinpan_reference::Game;
use shinpan_spec::Move;

use crate::generate::styles::Style;

/// A game in which some facts decide the answers.
pub struct Exhibit {
    pub game: Game,
    /// How many facts it is the first to show.
    pub facts: u64,
    /// The moves whose legality turns on those facts.
    pub deciding: Vec<Move>,
    /// Further ones, which no piece there has. A list of moves answers for them all at once.
    pub out_of_reach: Vec<Move>,
    /// For a mating problem, the plies that it is about.
    pub plies: Option<u32>,
    /// Other games, whose keys are to be compared with this one's and with each other's.
    pub twins: Vec<Game>,
    /// For a record, the feature that it has, if it is not plain.
    pub style: Option<&'static Style>,
}

impl Exhibit {
    pub fn of(game: Game) -> Exhibit {
        Exhibit {
            game,
            facts: 1,
            deciding: Vec::new(),
            out_of_reach: Vec::new(),
            plies: None,
            twins: Vec::new(),
            style: None,
        }
    }

    pub fn deciding(game: Game, mv: Move) -> Exhibit {
        Exhibit { deciding: vec![mv], ..Exhibit::of(game) }
    }
}
