//! Counting a case: its questions by op, and the clauses that they showed at work.

use std::collections::BTreeSet;

use shinpan_reference::Game;
use shinpan_report::{FailureKind, Report, Tally};
use shinpan_spec::{Clause, Governs};
use shinpan_subject::Op;

use crate::generate::{Survey, decisions};
use crate::judge::{Grade, Graded};

/// Counts one case of the report's `variant`th variant.
pub fn count_case(report: &mut Report, variant: usize, results: &[Graded], survey: &Survey) {
    let Some(first) = results.first() else {
        report.not_asked += 1;
        return;
    };
    let counts = &mut report.variants[variant];
    for run in results.chunk_by(|a, b| a.question.op() == b.question.op()) {
        let tally = counts.ops.entry(run[0].question.op().to_string()).or_default();
        run.iter().for_each(|result| add(tally, &result.grade));
    }
    let is_skipped = |result: &&Graded| matches!(result.grade, Grade::Skipped);
    if results.iter().any(|result| matches!(result.grade, Grade::Wrong(_))) {
        counts.failed += 1;
    } else if results.iter().any(|result| is_skipped(&result)) {
        counts.skipped += 1;
    } else {
        counts.passed += 1;
    }
    let answered: BTreeSet<Op> = results.iter().filter(|it| !is_skipped(it)).map(|it| it.question.op()).collect();
    for clause in clauses_at_work(&first.game, survey, results) {
        if ops_that_show(clause).iter().any(|op| answered.contains(op)) {
            *counts.clauses.entry(clause).or_default() += 1;
        }
    }
}

fn add(tally: &mut Tally, grade: &Grade) {
    match grade {
        Grade::Right => tally.right += 1,
        Grade::Skipped => tally.unsupported += 1,
        Grade::Differs(..) => tally.differs += 1,
        Grade::Wrong(mismatch) => match mismatch.kind() {
            FailureKind::Error => tally.errors += 1,
            FailureKind::Crashed => tally.crashed += 1,
            FailureKind::TimedOut => tally.timed_out += 1,
            _ => tally.wrong += 1,
        },
    }
}

fn clauses_at_work(game: &Game, survey: &Survey, results: &[Graded]) -> BTreeSet<Clause> {
    let mut clauses = BTreeSet::from([Clause::GameStart, Clause::NotationPosition, Clause::NotationMove]);
    clauses.extend(decisions(game, survey).into_iter().map(|(decision, _)| decision.clause));
    let side_lines = results.iter().filter(|result| result.game.moves().len() > game.moves().len());
    for (before, mv) in side_lines.filter_map(|result| result.game.last_move()) {
        clauses.extend(game.rules().effects(before, mv).into_iter().map(|effect| effect.clause));
    }
    clauses
}

/// The ops whose answers a clause decides directly.
fn ops_that_show(clause: Clause) -> &'static [Op] {
    match clause.governs() {
        Governs::Start => &[Op::Start],
        Governs::Legality | Governs::MoveText => &[Op::Moves, Op::Legal],
        Governs::Effect | Governs::PositionText => &[Op::Play],
        Governs::MovesAfterTheEnd => &[Op::Perft],
        Governs::Ending => &[Op::Outcome],
        Governs::Declaration => &[Op::Declare],
        Governs::Impasse => &[Op::Impasse],
        Governs::Soundness => &[],
    }
}
