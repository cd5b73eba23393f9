//! What is particular to judging records: a dialect is no fault, and neither is an ending that a writer adds.

use shinpan_oracle::Oracle;
use shinpan_oracle::records::{Flaw, Meaning, flaw};
use shinpan_reference::Game;
use shinpan_report::Chance;
use shinpan_spec::Clause;
use shinpan_subject::{Answer, GameResult, Question, Reply};

use super::compare::{Mismatch, is_right};
use super::grade::Grade;
use crate::ask::Examiner;
use crate::generate::Style;

/// What a difference is called that rests on a dialect. The format and the dialect's name follow it.
pub const BY_DIALECT: &str = "dialect";

/// The grade of an answer that is not right, if it is no fault without `--strict`.
pub fn excuse(
    examiner: &mut Examiner,
    oracle: &Oracle,
    game: &Game,
    question: &Question,
    wrong: &Mismatch,
) -> Option<Grade> {
    let differs = |format, name: &str| {
        Grade::Differs(vec![BY_DIALECT.to_owned(), format!("{format}"), name.to_owned()], Box::new(wrong.clone()))
    };
    match question {
        Question::Write(format) => {
            let is_invented = flaw(game, question, wrong.actual.as_ref().ok()?) == Some(Flaw::InventedResult);
            is_invented.then(|| differs(*format, "invented-result"))
        }
        Question::Read(record) => {
            let style = Style::of(record).filter(|style| style.is_dialect)?;
            // If the plain record is misread too, this one shows nothing of the dialect.
            let plain = Style::plain(record.format).question(game)?;
            let reads_it = examiner.ask(game, &plain)?.is_ok_and(|reply| is_right(oracle, game, &plain, &reply));
            Some(if reads_it { differs(record.format, style.name) } else { Grade::Inconclusive })
        }
        _ => None,
    }
}

/// Whether a reader gave the result of a record that has one.
pub fn chance(game: &Game, question: &Question, answer: &Answer<Reply>) -> Option<(Chance, bool)> {
    let (Question::Read(record), Ok(Reply::Game(given))) = (question, answer) else { return None };
    let has_one = Style::of(record).is_none_or(|style| style.clause == Clause::RecordEnding && !style.is_dialect);
    let meaning = has_one.then(|| Meaning::of(game.rules(), record.format, &record.text).ok())??;
    let is_stated = meaning.judgement.stated.is_some() && meaning.result() != GameResult::Ongoing;
    is_stated.then_some((Chance::RecordedResult, given.result.is_some()))
}
