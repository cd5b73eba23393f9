//! What each sort of fault hands to the draw.

use shinpan_spec::Clause;
use shinpan_subject::Question;

use super::dice::Dice;
use super::scene::Scene;
use crate::planted::{Entry, Lapse, Planted};

/// A sort's weight in the draw, and how to propose a fault of it. `None` asks for another throw.
pub type Sort = (u32, for<'d> fn(&'d Dice<'d>) -> Option<Proposal<'d>>);

/// Sets up a scene that may show the fault, and a different one each time. `None` asks for another try.
type Staging<'d> = Box<dyn Fn(&mut Scene) -> Option<()> + 'd>;

/// A fault that has yet to be shown.
pub struct Proposal<'d> {
    pub fault: Planted,
    /// The main one first. Those that the variant lacks are dropped.
    pub clauses: &'static [Clause],
    pub about: String,
    /// `moves`, `play` or `outcome`.
    pub question: Question,
    pub stage: Staging<'d>,
}

impl<'d> Proposal<'d> {
    pub fn entry(
        entry: Entry,
        clauses: &'static [Clause],
        about: String,
        stage: impl Fn(&mut Scene) -> Option<()> + 'd,
    ) -> Proposal<'d> {
        Proposal { fault: Planted::Entry(entry), clauses, about, question: Question::Moves, stage: Box::new(stage) }
    }

    pub fn lapse(
        lapse: Lapse,
        clauses: &'static [Clause],
        about: String,
        stage: impl Fn(&mut Scene) -> Option<()> + 'd,
    ) -> Proposal<'d> {
        Proposal { fault: Planted::Lapse(lapse), clauses, about, question: Question::Moves, stage: Box::new(stage) }
    }

    pub fn shown_by(self, question: Question) -> Proposal<'d> {
        Proposal { question, ..self }
    }
}
