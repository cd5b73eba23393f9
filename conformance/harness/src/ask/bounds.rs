//! What a subject may be asked. A correct engine must never be accused, so every question passes through here.

use shinpan_reference::{Game, Reason};
use shinpan_report::Omission;
use shinpan_spec::{Clause, Family, Move, Side};
use shinpan_subject::{Feature, Hello, Op, Question};

/// The bounds for one game.
pub struct Bounds<'a> {
    hello: &'a Hello,
    game: &'a Game,
    reason: Option<Reason>,
    /// What keeps the game from the subject altogether.
    pub bar: Option<Omission>,
}

impl<'a> Bounds<'a> {
    pub fn new(hello: &'a Hello, game: &'a Game) -> Bounds<'a> {
        let (rules, first) = (game.rules(), game.first());
        let has = |feature| hello.features.contains(&feature);
        let reason = game.ending().map(|ending| ending.reason);
        let is_the_start = first.same_as(rules.variant().start());
        let lacks_a_king = first.board().family() == Family::Shogi
            && Side::BOTH
                .iter()
                .any(|&side| rules.king(first, side).is_none() && rules.king(rules.variant().start(), side).is_some());
        let is_perpetual = reason == Some(Reason::PerpetualCheck);
        let bars = [
            (game.has_ended_earlier(), Omission::EndedEarlier),
            (has(Feature::StartOnly) && !is_the_start, Omission::StartOnly),
            (lacks_a_king && !has(Feature::NoKing), Omission::NoKing),
            ((is_perpetual || reason == Some(Reason::Repetition)) && !has(Feature::Repetition), Omission::Repetition),
            (is_perpetual && !has(Feature::PerpetualCheck), Omission::PerpetualCheck),
        ];
        Bounds { hello, game, reason, bar: bars.into_iter().find(|(holds, _)| *holds).map(|(_, bar)| bar) }
    }

    pub fn allow(&self, question: &Question) -> bool {
        let rules = self.game.rules();
        let fits = match question {
            Question::Start => return self.hello.ops.contains(&Op::Start),
            Question::Outcome => true,
            _ if self.reason.is_some_and(|reason| !reason.is_lack_of_moves()) => false,
            Question::Declare => self.reason.is_none() && rules.variant().has_clause(Clause::DeclarationPoints),
            Question::Impasse => self.reason.is_none() && rules.variant().has_clause(Clause::EndImpasse),
            Question::Legal(text) => match rules.variant().board().read_move(text) {
                Ok(Move::Drop { kind, .. }) => rules.goes_to_hand(kind),
                other => other.is_ok(),
            },
            _ => true,
        };
        fits && self.bar.is_none() && self.hello.ops.contains(&question.op())
    }
}
