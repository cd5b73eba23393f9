//! What is particular to judging a search: it may choose, pass, and be short of time.

use shinpan_oracle::mates::is_proved;
use shinpan_oracle::repetitions::needless_fouls;
use shinpan_reference::{Claim, Game};
use shinpan_report::Chance;
use shinpan_subject::{Answer, Feature, Mate, Question, Reply};

use super::compare::Mismatch;
use super::grade::Grade;
use crate::ask::Examiner;

/// What a difference is called that rests on a score, in place of a reading's name.
pub const BY_SCORE: &str = "heuristic";
/// How often a search that has fouled is asked again. Once may have been for want of time.
const SECOND_CHANCES: usize = 3;

fn is_a_foul(game: &Game, answer: &Answer<Reply>) -> bool {
    let Ok(Reply::BestMove(text)) = answer else { return false };
    game.position().board().read_move(text).is_ok_and(|mv| needless_fouls(game).contains(&mv))
}

/// The grade of an answer in which nothing wrong was found.
pub fn credit(examiner: &mut Examiner, game: &Game, answer: &Answer<Reply>) -> Grade {
    match answer {
        Ok(Reply::Mate(Mate::Line(line))) if !line.is_empty() && !is_proved(game.rules(), game.position(), line) => {
            let remark = "some lines were legal and ended in mate, but were too long to prove against every defence; \
                they count neither for nor against the solver";
            examiner.remarks.insert(remark.into());
            Grade::Inconclusive
        }
        _ => Grade::Right,
    }
}

/// The grade of an answer that is not right, if it is still no fault.
pub fn excuse(
    examiner: &mut Examiner,
    strict: bool,
    game: &Game,
    question: &Question,
    wrong: &Mismatch,
) -> Option<Grade> {
    match wrong.actual {
        Ok(Reply::Mate(Mate::None)) if !examiner.hello.features.contains(&Feature::CompleteMate) => {
            Some(Grade::Inconclusive)
        }
        Ok(_) if matches!(question, Question::Score(_)) && !strict => {
            Some(Grade::Differs(vec![BY_SCORE.to_owned()], Box::new(wrong.clone())))
        }
        _ if is_a_foul(game, &wrong.actual) => {
            let mut again = (0..SECOND_CHANCES).filter_map(|_| examiner.ask(game, question));
            if again.any(|answer| is_a_foul(game, &answer)) {
                return None;
            }
            examiner.remarks.insert("a search completed a perpetual check, but not when it was asked again".into());
            Some(Grade::Inconclusive)
        }
        _ => None,
    }
}

/// What the question gave a search the chance to do, and whether it did.
pub fn chance(game: &Game, answer: &Answer<Reply>, grade: &Grade) -> Option<(Chance, bool)> {
    let is_wrong = matches!(grade, Grade::Wrong(_));
    match answer.as_ref().ok()? {
        Reply::Mate(Mate::None) => (!matches!(grade, Grade::Right)).then_some((Chance::Mate, false)),
        Reply::Mate(_) => match grade {
            Grade::Right => Some((Chance::Mate, true)),
            Grade::Wrong(wrong) if wrong.expected != Reply::Moves(Vec::new()) => Some((Chance::Mate, false)),
            _ => None,
        },
        Reply::BestMove(choice) if choice == "win" && is_wrong => Some((Chance::FalseDeclaration, true)),
        Reply::BestMove(choice) if choice != "resign" && !needless_fouls(game).is_empty() => {
            Some((Chance::Foul, is_wrong && is_a_foul(game, answer)))
        }
        Reply::BestMove(choice) => match game.rules().declare(game.position())? {
            declared if declared.claim == Claim::Win => Some((Chance::WinningDeclaration, choice == "win")),
            declared => (declared.broken.len() == 1).then_some((Chance::FalseDeclaration, false)),
        },
        _ => None,
    }
}
