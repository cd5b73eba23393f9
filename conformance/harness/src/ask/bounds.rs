//! What a subject may be asked. A correct engine must never be accused, so every question passes through here.

use shinpan_reference::{Game, Reason};
use shinpan_spec::{Clause, Family, Move, Side};
use shinpan_subject::{Feature, Hello, Op, Question};

/// The bounds for one game.
pub struct Bounds<'a> {
    hello: &'a Hello,
    game: &'a Game,
    reason: Option<Reason>,
    is_presentable: bool,
}

impl<'a> Bounds<'a> {
    pub fn new(hello: &'a Hello, game: &'a Game) -> Bounds<'a> {
        let (rules, first) = (game.rules(), game.first());
        let has = |feature| hello.features.contains(&feature);
        let ending = game.ending();
        let lacks_a_king =
            first.board().family() == Family::Shogi && Side::BOTH.iter().any(|&side| rules.king(first, side).is_none());
        let waiter_has_lost =
            ending.is_some_and(|ending| ending.reason.is_goal() && ending.winner == Some(game.position().turn));
        let is_presentable = (has(Feature::NoKing) || !lacks_a_king)
            && (!has(Feature::StartOnly) || first.same_as(rules.variant().start()))
            && game.overrun().is_none()
            && !waiter_has_lost;
        Bounds { hello, game, reason: ending.map(|ending| ending.reason), is_presentable }
    }

    pub fn allow(&self, question: &Question) -> bool {
        let variant = self.game.rules().variant();
        let has = |feature| self.hello.features.contains(&feature);
        let only_outcome = self.reason.is_some_and(|reason| !reason.is_lack_of_moves());
        let fits = match question {
            Question::Start => return self.hello.ops.contains(&Op::Start),
            Question::Outcome => match self.reason {
                Some(Reason::Repetition) => has(Feature::Repetition),
                Some(Reason::PerpetualCheck) => has(Feature::Repetition) && has(Feature::PerpetualCheck),
                _ => true,
            },
            _ if only_outcome => false,
            Question::Declare => self.reason.is_none() && variant.has_clause(Clause::DeclarationPoints),
            Question::Impasse => self.reason.is_none() && variant.has_clause(Clause::EndImpasse),
            Question::Legal(text) => match variant.board().read_move(text) {
                Ok(Move::Drop { kind, .. }) => self.game.rules().goes_to_hand(kind),
                other => other.is_ok(),
            },
            _ => true,
        };
        fits && self.is_presentable && self.hello.ops.contains(&question.op())
    }
}
