//! Chapter 5: the checks that a side can give, and those that force mate.

use shinpan_spec::{Move, Position};

use crate::rules::Rules;

impl Rules {
    /// `check.giving`: the legal moves after which the opponent is in check.
    ///
    /// ```
    /// # use shinpan_reference::{Rules, Variant};
    /// # let rules = Rules::new(Variant::load("shogi")?);
    /// # let board = rules.variant().board();
    /// let position = board.read_position("4k4/9/9/9/9/9/9/9/K8 b N 1")?;
    /// assert_eq!(rules.checks(&position).len(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn checks(&self, position: &Position) -> Vec<Move> {
        let gives_check = self.gives_check_in(position);
        self.legal_moves(position).into_iter().filter(|&mv| gives_check(mv)).collect()
    }

    /// `check.mate`: the first moves of the mates by checks within so many plies. The time grows fast with the plies.
    ///
    /// ```
    /// # use shinpan_reference::{Rules, Variant};
    /// # let rules = Rules::new(Variant::load("shogi")?);
    /// # let board = rules.variant().board();
    /// let position = board.read_position("4k4/9/4P4/9/9/9/9/9/K8 b G 1")?;
    /// assert_eq!(rules.mates(&position, 1), [board.read_move("G*5b")?]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn mates(&self, position: &Position, plies: u32) -> Vec<Move> {
        self.each_mate(position, plies).collect()
    }

    /// A reply to a check after which there is no mate by checks within so many plies, counted from that check.
    ///
    /// ```
    /// # use shinpan_reference::{Rules, Variant};
    /// # let rules = Rules::new(Variant::load("shogi")?);
    /// # let board = rules.variant().board();
    /// let position = board.read_position("4k4/9/9/9/9/9/9/9/K8 b G 1")?;
    /// assert!(rules.defence(&position, board.read_move("G*5b")?, 3).is_some());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn defence(&self, position: &Position, check: Move, plies: u32) -> Option<Move> {
        let checked = self.force(position, check);
        let escapes =
            |&reply: &Move| self.each_mate(&self.force(&checked, reply), plies.saturating_sub(2)).next().is_none();
        self.legal_moves(&checked).into_iter().find(escapes)
    }

    fn each_mate(&self, position: &Position, plies: u32) -> impl Iterator<Item = Move> {
        let checks = if plies == 0 { Vec::new() } else { self.checks(position) };
        checks.into_iter().filter(move |&check| self.defence(position, check, plies).is_none())
    }
}
