//! Blame for a wrong answer to `notate`, `read` or `write`, and the reason to print beside it.

use shinpan_oracle::japanese;
use shinpan_oracle::records::{Flaw, Meaning, flaw as record_flaw};
use shinpan_records::handicaps;
use shinpan_reference::Game;
use shinpan_spec::japanese::Action;
use shinpan_spec::{Clause, Move, Side};
use shinpan_subject::{Format, Question, Reply};

use super::words::Blame;
use crate::generate::Style;
use crate::judge::Mismatch;

fn notation_flaw(game: &Game, mv: &str, text: &str) -> Option<japanese::Flaw> {
    japanese::flaw(game, game.position().board().read_move(mv).ok()?, text)
}

pub fn for_a_notation(game: &Game, mv: &str, text: &str) -> Blame {
    use japanese::Flaw::*;
    let mark = |action| match action {
        Some(self::Action::Promote) => "成",
        Some(self::Action::Decline) => "不成",
        Some(self::Action::Drop) => "打",
        None => "",
    };
    let (clause, summary) = match notation_flaw(game, mv, text) {
        None | Some(Unreadable(_)) => (Clause::JapaneseSquare, "gives a text that is not Japanese notation".to_owned()),
        Some(OtherSidesMark) => (Clause::JapaneseSquare, "marks a move as the other side's".to_owned()),
        Some(Square) => (Clause::JapaneseSquare, "names the wrong square".to_owned()),
        Some(Piece) => (Clause::JapanesePiece, "names the wrong piece".to_owned()),
        Some(Same(true)) => (Clause::JapaneseSame, in_place_of("同", "")),
        Some(Same(false)) => (Clause::JapaneseSame, in_place_of("", "同")),
        Some(japanese::Flaw::Action { right, given }) => {
            let is_of_a_drop = [right, given].contains(&Some(self::Action::Drop));
            (
                if is_of_a_drop { Clause::JapaneseDrop } else { Clause::JapanesePromotion },
                in_place_of(mark(given), mark(right)),
            )
        }
        Some(Hints { given, .. }) if given.is_empty() => (Clause::JapaneseRivals, "overlooks a rival".to_owned()),
        Some(Hints { right, .. }) if right.is_empty() => {
            (Clause::JapaneseRivals, "tells a move from a rival that it does not have".to_owned())
        }
        Some(Hints { right, given, clause }) => (clause, in_place_of(&shape(&given), &shape(&right))),
    };
    Blame::new([clause], summary)
}

/// One fault shows with each side and each motion, so those are not told apart.
fn shape(hints: &str) -> String {
    let word = |mark| match mark {
        '左' | '右' => Some("a side"),
        '上' | '引' | '寄' => Some("a motion"),
        '直' => Some("直"),
        _ => None,
    };
    hints
        .chars()
        .map(word)
        .collect::<Option<Vec<_>>>()
        .map_or_else(|| hints.to_owned(), |words| words.join(" and then "))
}

fn in_place_of(given: &str, right: &str) -> String {
    match (given, right) {
        ("", _) => format!("leaves out {right}"),
        (_, "") => format!("writes {given} where none belongs"),
        _ if given == right => format!("writes {given}, but the wrong one"),
        _ => format!("writes {given} in place of {right}"),
    }
}

/// The clause of the way in which a plain record gives its first position, and words for that.
pub fn of_the_first_position(game: &Game, format: Format) -> (Clause, String) {
    let (variant, first) = (game.rules().variant(), game.first());
    match handicaps::of_position(variant, first).filter(|_| format != Format::Usi) {
        _ if first.same_as(variant.start()) && (format != Format::Usi || first.move_number == 1) => {
            (Clause::RecordStart, "the usual start".to_owned())
        }
        Some(_) if format == Format::Csa => (Clause::RecordHandicap, "a handicap".to_owned()),
        Some(handicap) => (Clause::RecordHandicap, format!("the handicap {}", handicap.name)),
        None => (Clause::RecordDiagram, "a drawn board".to_owned()),
    }
}

fn of_a_move(game: &Game, index: usize, format: Format) -> (Vec<Clause>, String) {
    let Some(&mv) = game.moves().get(index) else {
        return (vec![Clause::RecordMoves], "the end of the moves".to_owned());
    };
    let last = index.checked_sub(1).map(|before| game.moves()[before].destination());
    let notation = game.rules().notation(&game.history()[index], last, mv).filter(|_| format != Format::Usi);
    let is_told =
        format == Format::Ki2 && notation.as_ref().is_some_and(|it| it.clauses.contains(&Clause::JapaneseRivals));
    let is_same = format != Format::Csa && last == Some(mv.destination()) && notation.is_some();
    let sort = match mv {
        Move::Drop { .. } => "a drop",
        _ if is_told => "a move that has a rival",
        _ if is_same => "a move with 同",
        Move::Board { promote: true, .. } => "a promotion",
        _ if game.history()[index].moved_piece(mv).is_some_and(|piece| piece.promoted) => "a promoted piece's move",
        _ if notation.as_ref().is_some_and(|it| it.notated.action == Some(Action::Decline)) => {
            "a move that declines to promote"
        }
        _ => "a move",
    };
    let of_the_notation = notation.filter(|_| is_told).and_then(|it| it.clauses.last().copied());
    ([Clause::RecordMoves].into_iter().chain(of_the_notation).collect(), sort.to_owned())
}

/// What goes wrong in a plain record. One with no flaw to go by has been cut down to end in its fault.
fn of_a_plain_record(game: &Game, format: Format, flaw: Option<Flaw>) -> (Vec<Clause>, String) {
    let (clause, words) = of_the_first_position(game, format);
    let has_hands = Side::BOTH.iter().any(|&side| game.first().hand(side).next().is_some());
    match flaw {
        Some(Flaw::Result | Flaw::InventedResult) => (vec![Clause::RecordEnding], "the result".to_owned()),
        Some(Flaw::Move(index)) => of_a_move(game, index, format),
        Some(Flaw::Unreadable(_)) | None if !game.moves().is_empty() => of_a_move(game, game.moves().len() - 1, format),
        _ if clause != Clause::RecordDiagram => (vec![clause], words),
        Some(Flaw::Hands) => (vec![Clause::RecordHands], "the hands".to_owned()),
        Some(Flaw::Turn) => (vec![Clause::RecordTurn], "the turn".to_owned()),
        Some(Flaw::Unreadable(_)) | None if has_hands => (vec![Clause::RecordHands], "the hands".to_owned()),
        _ => (vec![clause], words),
    }
}

/// `hint` is what the case was written to test.
pub fn for_a_record(game: &Game, question: &Question, mismatch: &Mismatch, hint: &[Clause]) -> Blame {
    let flaw = mismatch.actual.as_ref().ok().and_then(|reply| record_flaw(game, question, reply));
    let (format, style, verb) = match (question, &flaw) {
        (Question::Read(record), Some(_)) => (record.format, Style::of(record), "misreads"),
        (Question::Read(record), None) => (record.format, Style::of(record), "does not read"),
        (Question::Write(format), Some(_)) => (*format, Some(Style::plain(*format)), "miswrites"),
        (Question::Write(format), None) => (*format, Some(Style::plain(*format)), "does not write"),
        _ => return Blame::new([], "gives a reply of another op"),
    };
    let name = format.to_string().to_uppercase();
    match style {
        _ if flaw == Some(Flaw::InventedResult) => {
            Blame::new([Clause::RecordEnding], format!("ends a game that goes on, in {name}"))
        }
        Some(style) if style.is_plain() => {
            let (clauses, what) = of_a_plain_record(game, format, flaw);
            Blame::new(clauses, format!("{verb} {what} in {name}"))
        }
        Some(style) => {
            let dialect = if style.is_dialect { ", which is a dialect" } else { "" };
            Blame::new([style.clause], format!("{verb} {name} with {}{dialect}", style.about))
        }
        None => Blame::new(hint.iter().copied(), format!("{verb} a written {name} record")),
    }
}

/// Where a reading or a writing parts from the game.
pub fn refutation(game: &Game, question: &Question, reply: &Reply) -> Option<String> {
    let read_back = match (question, reply) {
        (Question::Notate(mv), Reply::Text(text)) => {
            return if let japanese::Flaw::Unreadable(cause) = notation_flaw(game, mv, text)? {
                Some(cause)
            } else {
                None
            };
        }
        (Question::Read(_), Reply::Game(given)) => Some(given.clone()),
        (Question::Write(format), Reply::Text(text)) => {
            Meaning::of(game.rules(), *format, text).ok().map(|it| it.answer())
        }
        _ => return None,
    };
    Some(match (record_flaw(game, question, reply)?, read_back) {
        (Flaw::Move(index), Some(given)) => {
            let right = game.moves().get(index).map(|&mv| game.position().board().write_move(mv));
            let or_none = |text: Option<String>| text.unwrap_or_else(|| "none".to_owned());
            format!("move {} is {}, and it has {}", index + 1, or_none(right), or_none(given.moves.get(index).cloned()))
        }
        (Flaw::Board | Flaw::Hands | Flaw::Turn, Some(given)) => {
            format!("it has the first position {}", given.position)
        }
        (Flaw::Result | Flaw::InventedResult, Some(given)) => format!("it has the result {}", given.result?),
        (Flaw::Unreadable(cause), _) => cause,
        (_, None) => return None,
    })
}
