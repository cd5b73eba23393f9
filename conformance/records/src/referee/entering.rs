//! Declarations and the impasse, under the variant's rule or the one that the record names.

use serde_json::{Value, json};
use shinpan_reference::{Claim, Declared, Game, Rules};
use shinpan_spec::Clause;

use super::agreement::may_be_at_the_limit;
use super::finding::Finding;
use crate::record::RuleFields;

fn with_endings(rules: &Rules, endings: Value) -> Option<Rules> {
    rules.variant().with(json!({"endings": endings}).as_object()?).ok().map(Rules::new)
}

/// The rules with the options of a game between people.
fn with_credit(rules: &Rules) -> Option<Rules> {
    with_endings(rules, json!({"handicap-credit": true, "impasse": true}))
}

/// The rules under which a declaration needs so many points, if the variant has one at all.
fn declaring_by(rules: &Rules, points: Option<u8>) -> Rules {
    let rule = points.filter(|_| rules.variant().has_clause(Clause::DeclarationPoints));
    let rule = rule.map(|points| if points == 24 { "professional" } else { "27-point" });
    rule.and_then(|rule| with_endings(rules, json!({"declaration": rule}))).unwrap_or_else(|| rules.clone())
}

fn lack_of_a_rule(game: &Game, says: &str) -> Finding {
    Finding::Problem(
        Vec::new(),
        format!("the record says {says}, but {} has no declaration", game.rules().variant().id()),
    )
}

/// Holds a declaration to what it is said to have got.
fn claim(game: &Game, rules: &Rules, claimed: Claim, says: &str) -> Option<Finding> {
    let position = game.position();
    let Some(declared) = rules.declare(position) else { return Some(lack_of_a_rule(game, says)) };
    if declared.claim == claimed {
        return None;
    }
    if with_credit(rules).and_then(|rules| rules.declare(position)).is_some_and(|credited| credited.claim == claimed) {
        return Some(Finding::Note(
            "the declaration holds only with credit for the handicap (declaration.handicap)".into(),
        ));
    }
    let Declared { broken, points, pieces, .. } = declared;
    let verdict = match (claimed, declared.claim) {
        (Claim::Win, Claim::Draw) => "does not win, as the 24-point rule needs 31",
        (Claim::Win, _) => "does not win",
        (Claim::Draw, _) => "does not draw",
        (Claim::Loss, _) => "is said to be false, and is sound",
    };
    let message =
        format!("{}'s declaration {verdict}: it has {points} points, and {pieces} pieces in the zone", position.turn);
    Some(Finding::Problem(if broken.is_empty() { vec![Clause::DeclarationPoints] } else { broken }, message))
}

pub fn declaration(game: &Game, fields: RuleFields, claimed: Claim, says: &str) -> Option<Finding> {
    claim(game, &declaring_by(game.rules(), fields.declaration_points), claimed, says)
}

/// Only the 24-point rule has a declared draw. Some programs write the word at their limit on moves.
pub fn draw_declaration(game: &Game, fields: RuleFields, says: &str) -> Option<Finding> {
    let finding = claim(game, &declaring_by(game.rules(), fields.declaration_points.or(Some(24))), Claim::Draw, says)?;
    match (may_be_at_the_limit(game, fields.max_moves), fields.max_moves) {
        (true, Some(_)) => None,
        (true, None) => {
            Some(Finding::Note(format!("{says} is no sound declaration here, but may stand for a limit on moves")))
        }
        (false, _) => Some(finding),
    }
}

/// An impasse is agreed, and servers also write it at their limit on moves.
pub fn impasse(game: &Game, fields: RuleFields, says: &str) -> Option<Finding> {
    let is_at_the_limit = may_be_at_the_limit(game, fields.max_moves);
    if is_at_the_limit && fields.max_moves.is_some() {
        return None;
    }
    Some(match with_credit(game.rules())?.impasse(game.position()) {
        None if is_at_the_limit => {
            Finding::Note("it says that there was an impasse, but neither king has entered".into())
        }
        None => Finding::against(Clause::EndImpasse, format!("the record says {says}, but neither king has entered")),
        Some(count) => Finding::Note(format!(
            "it says that there was an impasse, which the count of {} to {} would give to {}",
            count.points[0], count.points[1], count.winner?
        )),
    })
}
