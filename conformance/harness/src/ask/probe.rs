//! One question, with the game that it is about.

use std::borrow::Cow;

use shinpan_reference::Game;
use shinpan_subject::Question;

/// A question about a game, or about that game a move later.
pub struct Probe<'a> {
    pub game: Cow<'a, Game>,
    pub question: Question,
}
