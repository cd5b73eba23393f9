//! The optional ops: `checks`, `key` and `mate`.

use std::collections::BTreeSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use rstest::rstest;
use shinpan_harness::runs::{Certification, Crew, Selection, Settings};
use shinpan_harness::{Answer, Check, Clause, Hello, Op, Query, Report, Subject, Verdict};
use shinpan_oracle::mates::{Flaw, flaw};
use shinpan_reference::{Game, Position, Rules, Side};
use shinpan_subject::{Mate, Question, Reply};

use crate::runs::altered;
use crate::{SUITE, variant};

fn certify(subject: &mut dyn Subject, cases: &str) -> Report {
    let selection = Selection { ids: cases.split(' ').map(String::from).collect(), ..Selection::default() };
    Certification { selection, ..Certification::new(&SUITE, Settings::default()) }
        .run(subject, Crew::default())
        .unwrap()
}

fn summaries(report: &Report) -> BTreeSet<&str> {
    report.failures.iter().flat_map(|failure| &failure.causes).map(|cause| cause.summary.as_str()).collect()
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

fn zobrist(position: &Position, salt: u64) -> u64 {
    let board = position.pieces().map(|placed| hash((salt, placed)));
    let hands = Side::BOTH.into_iter().flat_map(|side| position.hand(side).map(move |held| hash((salt, side, held))));
    board.chain(hands).fold(hash((salt, position.turn)), |key, number| key ^ number)
}

/// Its keys are a function of the position, and of how often it has been restarted.
struct Keyed<F> {
    key: F,
    restarts: u64,
    rules: Rules,
}

fn keyed<F: Fn(&Position, u64) -> String>(key: F) -> Keyed<F> {
    Keyed { key, restarts: 0, rules: Rules::new(variant("shogi")) }
}

impl<F: Fn(&Position, u64) -> String> Subject for Keyed<F> {
    fn hello(&mut self) -> Answer<Hello> {
        Ok(Hello::new("keyed", "1").variants(["shogi"]).ops([Op::Key]))
    }

    fn key(&mut self, at: &Query) -> Answer<String> {
        let game = Game::read(&self.rules, &at.position, at.moves.iter().map(String::as_str)).unwrap();
        Ok((self.key)(game.position(), self.restarts))
    }

    fn restart(&mut self) {
        self.restarts += 1;
    }
}

#[rstest]
fn a_sound_short_key_is_not_accused(#[values(1, 8, 16, 24, 32)] bits: u32, #[values(false, true)] is_zobrist: bool) {
    let whole = |position: &Position| if is_zobrist { zobrist(position, 0) } else { hash(zobrist(position, 0)) };
    let report = certify(&mut keyed(|position, _| (whole(position) >> (64 - bits)).to_string()), "sweep.keys.*");
    assert_eq!(report.verdict, Verdict::Pass, "{report}");
    assert!(bits > 16 || report.not_checked.iter().any(|gap| gap.contains("may be chance")), "{report}");
}

#[test]
fn a_constant_key_is_no_accident() {
    assert_eq!(certify(&mut keyed(|_, _| "0".into()), "sweep.keys.black").verdict, Verdict::Fail);
}

#[test]
fn two_equal_entries_are_found_though_each_process_has_its_own_keys() {
    let board = variant("shogi").board();
    let square = board.read_square("3f").unwrap();
    let mut subject = keyed(|position, restarts| {
        let mut seen = position.clone();
        let horse = seen.at(square).filter(|piece| board.write_piece(*piece) == "+b");
        horse
            .into_iter()
            .for_each(|piece| _ = seen.set(square, Some(shinpan_reference::Piece { promoted: false, ..piece })));
        format!("{:x}", zobrist(&seen, restarts))
    });
    let report = certify(&mut subject, "sweep.keys.*");
    assert_eq!(summaries(&report), ["gives one key to positions that differ on the board"].into(), "{report}");
    let smallest = &report.failures[0].causes[0].smallest;
    assert!(smallest.size == 3 && smallest.twin.is_some(), "{report}");
}

const MATE_IN_THREE: &str = "9/4k4/9/4P4/9/9/9/9/K8 b 2G 1";
const NO_MATE: &str = "9/4k4/9/4P4/9/9/9/9/K8 b G 1";

#[rstest]
#[case::whole("4k4/9/4P4/9/9/9/9/9/K8 b G 1", "G*5b", "")]
#[case::cut_short(MATE_IN_THREE, "G*5c", "Defended")]
#[case::ending_with_the_defender(MATE_IN_THREE, "G*5c 5b5a", "Unfinished")]
#[case::with_a_quiet_move(MATE_IN_THREE, "9i9h 5b5a G*5b", "Quiet")]
#[case::with_an_illegal_move(NO_MATE, "G*5c 5b5a G*5b", "Illegal")]
#[case::with_a_word_in_it(MATE_IN_THREE, "G*5c resign", "Unreadable")]
#[case::against_a_poor_defence("9/4k4/9/4P4/9/9/9/9/K8 b GS 1", "S*5c 5b5a G*5b", "Defended")]
#[case::longer_than_was_asked(MATE_IN_THREE, "G*5c 5b5a G*5b", "")]
fn a_line_is_judged_move_by_move(#[case] position: &str, #[case] line: &str, #[case] expected: &str) {
    let rules = Rules::new(variant("shogi"));
    let position = rules.variant().board().read_position(position).unwrap();
    let found: Option<Flaw> = flaw(&rules, &position, 1, &Mate::Line(line.split(' ').map(String::from).collect()));
    let name = found.map(|flaw| format!("{flaw:?}")).unwrap_or_default();
    assert_eq!(name.split(|c: char| !c.is_alphabetic()).next(), Some(expected));
}

#[test]
fn finding_no_mate_is_no_fault_of_a_solver_that_does_not_claim_to_be_complete() {
    let solver = |most: u32| {
        altered("shogi", &[Op::Mate], move |_: &Query, question: &Question, answer| match question {
            Question::Mate(plies) if *plies > most => Ok(Reply::Mate(Mate::None)),
            _ => answer,
        })
    };
    let shallow = certify(&mut solver(1), "sweep.problems.black-g");
    assert!(shallow.verdict == Verdict::Pass && shallow.variants[0].tally(Op::Mate).inconclusive > 0, "{shallow}");
    let idle = certify(&mut solver(0), "sweep.problems.black-g");
    assert!(idle.verdict == Verdict::Incomplete && idle.to_string().contains("found no mate at all"), "{idle}");
}

#[test]
fn a_false_mate_is_shown_with_its_defence() {
    let mut mutant = shinpan_mutants::Mutant::named("solver-ignores-dropped-interpositions").unwrap().engine();
    let report = certify(&mut mutant, "sweep.problems.white-r");
    let cause = &report.failures[0].causes[0];
    assert_eq!(
        (&cause.clauses[..], cause.summary.as_str()),
        (&[Clause::CheckMate][..], "claims a mate that a drop defends")
    );
    assert!(cause.smallest.refutation.as_ref().is_some_and(|text| text.contains('*') && text.ends_with("defends")));
}

#[test]
fn a_subject_without_the_optional_ops_has_no_level_for_them_and_keeps_its_full_pass() {
    let ops = [Op::Start, Op::Moves, Op::Play, Op::Outcome];
    let report = Check::new().certify(&mut altered("jungle", &ops, |_, _, answer| answer)).unwrap();
    assert!(report.full_pass && report.variants[0].levels.len() == 4, "{report}");
    assert!(!report.variants[0].facts.contains_key("keys"));
}
