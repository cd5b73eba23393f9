//! Counting a case: its questions by op, and the clauses that they showed at work.

use shinpan_reference::Game;
use shinpan_report::{Chances, FailureKind, Omission, Report, Tally, Watched};
use shinpan_spec::{Clause, Governs, Side};
use shinpan_subject::{Op, Question};

use crate::diagnose::of_the_first_position;
use crate::generate::{Style, Survey, decisions};
use crate::judge::{Asked, Grade, Graded};

/// Counts one case of the report's `variant`th variant. `id` is the case's, if it has one.
pub fn count_case(report: &mut Report, variant: usize, id: Option<&str>, asked: &Asked) {
    let (counts, results) = (&mut report.variants[variant], &asked.results);
    for run in results.chunk_by(|a, b| a.question.op() == b.question.op()) {
        let tally = counts.ops.entry(run[0].question.op().to_string()).or_default();
        run.iter().for_each(|result| add(tally, &result.grade));
    }
    for (chance, is_taken) in results.iter().filter_map(|result| result.chance) {
        counts.chances.entry(chance).or_default().absorb(Chances { offered: 1, taken: is_taken.into() });
    }
    let any = |test: fn(&Grade) -> bool| results.iter().any(|result| test(&result.grade));
    let could_have_moved = !asked.survey.legal.is_empty();
    let omission = if results.is_empty() {
        Some(asked.bar.unwrap_or(Omission::NoOp))
    } else {
        (could_have_moved && !any(|grade| !matches!(grade, Grade::Resigned))).then_some(Omission::Resigned)
    };
    if let Some(omission) = omission {
        counts.omit(omission, id);
        report.not_asked += 1;
        return;
    }
    if any(|grade| matches!(grade, Grade::Wrong(_))) {
        counts.failed += 1;
    } else if any(|grade| matches!(grade, Grade::Skipped)) {
        counts.skipped += 1;
    } else {
        counts.passed += 1;
    }
    let answered = asked.answered_ops();
    for clause in clauses_at_work(asked.game, &asked.survey, results) {
        if ops_that_show(clause).iter().any(|op| answered.contains(op)) {
            *counts.clauses.entry(clause).or_default() += 1;
        }
    }
}

/// Notes which known failures of this case have had the chance to show.
pub fn watch_entries(report: &mut Report, id: &str, asked: &Asked) {
    let (variant, answered) = (asked.game.rules().variant().id(), asked.answered_ops());
    for Watched { entry, was_run, .. } in report.known_entries.iter_mut().chain(&mut report.entries_to_rewrite) {
        let could_show = |op: &Op| {
            entry.op.as_ref().map_or_else(
                || entry.clause.is_none_or(|clause| ops_that_show(clause).contains(op)),
                |it| *it == op.to_string(),
            )
        };
        *was_run |= entry.names_case(variant, id) && answered.iter().any(could_show);
    }
}

fn add(tally: &mut Tally, grade: &Grade) {
    match grade {
        Grade::Right => tally.right += 1,
        Grade::Resigned => {
            tally.right += 1;
            tally.resigned += 1;
        }
        Grade::Inconclusive => {
            tally.right += 1;
            tally.inconclusive += 1;
        }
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

fn clauses_at_work(game: &Game, survey: &Survey, results: &[Graded]) -> impl Iterator<Item = Clause> {
    let mut is_at_work = [false; Clause::ALL.len()];
    let mut note = |clause: Clause| is_at_work[clause as usize] = true;
    [Clause::GameStart, Clause::NotationPosition, Clause::NotationMove].into_iter().for_each(&mut note);
    // These decide every answer of their ops.
    let definitions = [Clause::CheckGiving, Clause::CheckMate, Clause::PositionIdentity];
    definitions.into_iter().for_each(&mut note);
    decisions(game, survey).for_each(|(decision, _)| note(decision.clause));
    results.iter().flat_map(clauses_of_a_text).for_each(&mut note);
    let side_lines = results.iter().filter(|result| {
        !matches!(result.question.op(), Op::Key | Op::Read | Op::Write)
            && result.game.moves().len() > game.moves().len()
    });
    for (before, mv) in side_lines.filter_map(|result| result.game.last_move()) {
        game.rules().effects(before, mv).into_iter().for_each(|effect| note(effect.clause));
    }
    Clause::ALL.iter().copied().filter(move |&clause| is_at_work[clause as usize])
}

fn clauses_of_a_text(Graded { game, question, .. }: &Graded) -> Vec<Clause> {
    let of_a_record = |format| {
        let (first, (setup, _)) = (game.first(), of_the_first_position(game, format));
        let has_hands = Side::BOTH.iter().any(|&side| first.hand(side).next().is_some());
        let others = [
            (!game.moves().is_empty(), Clause::RecordMoves),
            (has_hands, Clause::RecordHands),
            (setup == Clause::RecordDiagram, Clause::RecordTurn),
        ];
        others.into_iter().filter(|(holds, _)| *holds).map(|(_, clause)| clause).chain([setup])
    };
    match question {
        Question::Notate(text) => {
            let notation = game.position().board().read_move(text).ok().and_then(|mv| game.notation(mv));
            notation.map(|it| it.clauses).unwrap_or_default()
        }
        Question::Read(record) => of_a_record(record.format)
            .chain(Style::of(record).filter(|it| !it.is_plain()).map(|it| it.clause))
            .collect(),
        Question::Write(format) => of_a_record(*format).collect(),
        _ => Vec::new(),
    }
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
        Governs::Checks => &[Op::Checks],
        Governs::Mates => &[Op::Mate],
        Governs::Identity => &[Op::Key],
        Governs::Japanese => &[Op::Notate],
        Governs::Record => &[Op::Read, Op::Write],
        Governs::Soundness => &[],
    }
}
