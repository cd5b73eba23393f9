//! Whole runs in process: sound subjects pass, every mutant is caught, and no question is out of bounds.

use shinpan_harness::runs::{Certification, Crew, Fuzzing, Selection, Settings};
use shinpan_harness::{Answer, Check, Clause, Hello, Kind, Op, Query, Subject, Trouble, Variant, Verdict};
use shinpan_mutants::{Engine, Mutant};
use shinpan_oracle::{FastSubject, ReferenceSubject};
use shinpan_reference::{Game, Reason, Rules, Side};
use shinpan_subject::{Question, Reply};

use crate::{SUITE, variant};

/// The reference, with another `hello` and its answers passed through a function.
pub struct Altered<F>(Hello, ReferenceSubject, F);

pub fn altered<F: FnMut(&Query, &Question, Answer<Reply>) -> Answer<Reply>>(
    id: &str,
    ops: &[Op],
    alter: F,
) -> Altered<F> {
    Altered(
        Hello::new("altered", "1").variants([id]).ops(ops.iter().copied()),
        ReferenceSubject::new(&[variant(id)]),
        alter,
    )
}

impl<F> Altered<F> {
    pub fn saying(self, more: impl FnOnce(Hello) -> Hello) -> Altered<F> {
        Altered(more(self.0), self.1, self.2)
    }
}

impl<F: FnMut(&Query, &Question, Answer<Reply>) -> Answer<Reply>> Subject for Altered<F> {
    fn hello(&mut self) -> Answer<Hello> {
        Ok(self.0.clone())
    }

    fn ask(&mut self, at: &Query, question: &Question) -> Answer<Reply> {
        (self.2)(at, question, self.1.ask(at, question))
    }
}

fn quickly(settings: Settings) -> Certification<'static> {
    Certification {
        selection: Selection { quick: true, ..Selection::default() },
        ..Certification::new(&SUITE, settings)
    }
}

#[test]
fn an_independent_sound_engine_is_never_accused() {
    let mut engine = Engine::sound(Variant::shipped().to_vec());
    for report in [Check::new().quick().strict().certify(&mut engine), Check::new().strict().fuzz(&mut engine, 1, 3000)]
    {
        let report = report.unwrap();
        assert!(report.verdict == Verdict::Pass && report.passed >= 3000, "{report}");
    }
}

#[test]
fn the_fast_generator_agrees_with_the_reference_on_both_its_paths() {
    for portable in [false, true] {
        let settings = Settings { reference_only: true, strict: true, ..Settings::default() };
        let plan = Fuzzing { settings, seed: 1, positions: Some(1500), time: None };
        let report = plan.run(&mut FastSubject::new(Variant::shipped(), portable), Crew::default()).unwrap();
        assert_eq!(report.verdict, Verdict::Pass, "{report}");
    }
}

#[test]
fn a_subject_is_asked_only_what_it_declared_about_sound_games() {
    for id in ["shogi", "jungle", "shogi-plc"] {
        let (rules, ops) = (Rules::new(variant(id)), [Op::Moves, Op::Legal, Op::Outcome]);
        // It is wrong now and then, so that the questions put while shrinking are watched too.
        let mut subject = altered(id, &ops, |at, question, answer| {
            let game = Game::read(&rules, &at.position, at.moves.iter().map(String::as_str)).unwrap();
            let has_kings =
                id == "jungle" || Side::BOTH.iter().all(|&side| rules.king(&game.history()[0], side).is_some());
            let fits_the_ending = match game.ending().map(|ending| ending.reason) {
                None | Some(Reason::Checkmate | Reason::Stalemate) => true,
                Some(Reason::Den | Reason::KingCaptured) => *question == Question::Outcome,
                Some(_) => false,
            };
            assert!(
                ops.contains(&question.op()) && has_kings && fits_the_ending && game.overrun().is_none(),
                "{at:?} {question:?}"
            );
            match answer {
                Ok(Reply::Moves(moves)) if moves.len() == 17 => Ok(Reply::Moves(moves[1..].to_vec())),
                other => other,
            }
        });
        for report in
            [Check::new().quick().certify(&mut subject).unwrap(), Check::new().fuzz(&mut subject, 2, 750).unwrap()]
        {
            assert!(report.failed > 0 && report.failures.iter().all(|failure| failure.kind == Kind::Wrong), "{report}");
            assert_eq!(report.stray_crashes, [""; 0]);
        }
    }
}

#[test]
fn a_panic_fails_its_case_and_the_run_goes_on() {
    let mut subject =
        altered(
            "shogi",
            &[Op::Moves],
            |at, _, answer| if at.position.contains("18P") { panic!("too many") } else { answer },
        );
    let report = Check::new().quick().certify(&mut subject).unwrap();
    assert!(report.passed > 1000 && report.failed > 0, "{report}");
    assert!(report.failures.iter().all(|failure| failure.kind == Kind::Crashed), "{report}");
}

#[test]
fn skipping_or_checking_little_is_never_a_full_pass() {
    let mut partial = altered("shogi", &[Op::Moves], |_, _, answer| answer);
    let report = Check::new().certify(&mut partial).unwrap();
    assert_eq!((report.verdict, report.full_pass), (Verdict::Pass, false));

    let mut shy = altered(
        "shogi",
        &[Op::Moves],
        |at, _, answer| if at.moves.len() == 1 { Err(Trouble::Unsupported) } else { answer },
    );
    assert_eq!(Check::new().quick().certify(&mut shy).unwrap().verdict, Verdict::Incomplete);
    assert_eq!(
        Check::new().quick().certify(&mut altered("shogi", &[], |_, _, answer| answer)).unwrap().verdict,
        Verdict::Incomplete
    );
}

#[test]
fn another_reading_differs_and_fails_only_when_strict() {
    let theirs = Variant::from_yaml("{id: theirs, extends: jungle, terrain: {land-to-water: true}}").unwrap();
    let mut engine = ReferenceSubject::new(&[theirs]);
    let mut subject = altered("jungle", &[Op::Moves, Op::Legal, Op::Perft], |at, question, _| {
        engine.ask(&Query::new("theirs", &at.position, at.moves.clone()), question)
    });
    let report = Check::new().quick().certify(&mut subject).unwrap();
    assert!(report.verdict == Verdict::Pass && !report.differs.is_empty(), "{report}");
    assert!(report.differs.iter().all(|failure| failure.options.contains_key("rat-takes-rat-from-land")));
    assert_eq!(Check::new().quick().strict().certify(&mut subject).unwrap().verdict, Verdict::Fail);
}

#[test]
fn a_seed_gives_one_run_and_a_pawn_drop_mate_shrinks_to_a_few_pieces() {
    let mutant = Mutant::named("pawn-mate-ignores-pins").unwrap();
    let run = |seed| Check::new().variant(mutant.variant()).fuzz(&mut mutant.engine(), seed, 750).unwrap();
    let report = run(1);
    assert_eq!(report, run(1));
    assert_ne!(report.variants, run(2).variants);
    let [failure] = &report.failures[..] else { panic!("one bug should be one finding: {report}") };
    assert!(failure.clauses == [Clause::DropPawnMate] && failure.evidence.size <= 7, "{report}");
}

#[test]
fn a_wrong_count_is_traced_to_the_wrong_move() {
    let mutant = Mutant::named("pawn-mate-ignores-pins").unwrap();
    let mut engine = mutant.engine();
    let mut subject = altered("shogi", &[Op::Moves, Op::Perft], |at, question, _| engine.ask(at, question));
    let folder = tempfile::tempdir().unwrap();
    let case =
        "{id: a, clauses: [game.start], why: w, position: R6gk/8p/7S1/9/9/9/9/9/K8 w P 1, expect: {check: false}}";
    std::fs::write(
        folder.path().join("a.yaml"),
        format!("{{format: 1, topic: t, variants: [shogi], cases: [{case}]}}"),
    )
    .unwrap();
    let suite = shinpan_fixtures::Suite::load(&[folder.path().into()]).unwrap();
    let report = Certification::new(&suite, Settings::default()).run(&mut subject, Crew::default()).unwrap();
    let failure = &report.failures[0];
    assert_eq!(
        (failure.evidence.op.as_str(), &failure.clauses[..]),
        ("perft", &[Clause::DropPawnMate][..]),
        "{report}"
    );
    assert_eq!(failure.causes[0].smallest.wrongly_allowed, ["P*1b"]);
}

#[test]
fn the_fixtures_and_the_fuzzer_each_catch_a_mutant_of_every_clause() {
    for &clause in Clause::ALL {
        let mutant = Mutant::all().iter().find(|mutant| mutant.clauses()[0] == clause).unwrap();
        let strict = mutant.engine().hello().unwrap().reads.is_empty();
        let settings = Settings { variants: vec![mutant.variant()], strict, fail_fast: true, ..Settings::default() };
        let certified = quickly(settings.clone()).run(&mut mutant.engine(), Crew::default());
        let plan = Fuzzing { settings, seed: 1, positions: Some(20_000), time: None };
        for report in [certified, plan.run(&mut mutant.engine(), Crew::default())] {
            assert_eq!(report.unwrap().verdict, Verdict::Fail, "{}", mutant.name());
        }
    }
}

#[rstest::rstest]
#[case::a_misread_position("white-promoted-lance-read-as-lance", &[Clause::NotationPosition])]
#[case::a_misspelt_move("white-drops-in-lower-case", &[Clause::NotationMove])]
#[case::a_result_that_follows_from_the_moves("king-takes-defended-piece", &[Clause::CheckKingMove])]
#[case::a_phantom_check("lance-attacks-backward", &[Clause::CheckKingMove, Clause::CheckEvasion, Clause::CheckPin])]
fn no_innocent_clause_is_blamed(#[case] name: &str, #[case] guilty: &[Clause]) {
    let report = Check::new().quick().certify(&mut Mutant::named(name).unwrap().engine()).unwrap();
    let causes = report.failures.iter().flat_map(|failure| &failure.causes).filter(|cause| cause.kind == Kind::Wrong);
    let blamed: std::collections::BTreeSet<Clause> = causes.map(|cause| cause.clauses[0]).collect();
    assert!(!blamed.is_empty() && blamed.iter().all(|clause| guilty.contains(clause)), "{report}");
}

#[test]
fn two_bugs_under_one_clause_each_get_an_example() {
    let mut subject = altered("shogi", &[Op::Moves], |at, _, answer| match answer {
        Ok(Reply::Moves(mut moves)) => {
            let has = |piece| at.moves.is_empty() && at.position.split(' ').next().unwrap().contains(piece);
            moves.retain(|mv| !(mv == "5e1e" && has('R') || mv == "5e8h" && has('B')));
            Ok(Reply::Moves(moves))
        }
        other => other,
    });
    let text = Check::new().quick().certify(&mut subject).unwrap().to_string();
    assert!(text.contains("wrongly missing  5e1e") && text.contains("wrongly missing  5e8h"), "{text}");
}

/// A new reading can excuse the very answers that a fixture was written to fail.
#[test]
fn without_strict_a_mutant_is_let_off_only_under_a_reading_of_its_own_clause() {
    for mutant in Mutant::all().iter().filter(|mutant| mutant.variant().readings().next().is_some()) {
        let settings = Settings { variants: vec![mutant.variant()], fail_fast: true, ..Settings::default() };
        let report = quickly(settings).run(&mut mutant.engine(), Crew::default()).unwrap();
        let is_its_reading =
            |failure: &shinpan_harness::Failure| failure.clauses.iter().any(|it| mutant.clauses().contains(it));
        let is_a_dialect = !report.differs.is_empty() && report.differs.iter().all(is_its_reading);
        assert!(report.verdict == Verdict::Fail || is_a_dialect, "{}: {report}", mutant.name());
    }
}

#[test]
fn a_draw_with_two_bare_kings_differs_and_has_its_clause_when_strict() {
    let mut engine =
        ReferenceSubject::new(&[
            Variant::from_yaml("{id: t, extends: shogi, endings: {bare-kings-draw: true}}").unwrap()
        ]);
    let mut subject = altered("shogi", &[Op::Outcome], |at, question, _| {
        let Reply::Outcome(outcome) = engine.ask(&Query::new("t", &at.position, at.moves.clone()), question)? else {
            panic!()
        };
        Ok(Reply::Outcome(shinpan_harness::Outcome::new(outcome.result)))
    });
    let (lenient, strict) = (
        Check::new().quick().certify(&mut subject).unwrap(),
        Check::new().quick().strict().certify(&mut subject).unwrap(),
    );
    assert!(lenient.failures.is_empty() && !lenient.differs.is_empty(), "{lenient}");
    assert!(
        !strict.failures.is_empty() && strict.failures.iter().all(|it| it.clauses == [Clause::EndBareKings]),
        "{strict}"
    );
}
