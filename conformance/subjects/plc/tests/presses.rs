//! Properties of the model over raw presses and raw registers.

mod oracle;

use std::cell::RefCell;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};
use shinpan_plc::{Extras, Plc, Program};
use shinpan_spec::Move;

fn runner(cases: u32) -> TestRunner {
    let config = Config { cases, failure_persistence: None, ..Config::default() };
    TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha))
}

#[test]
fn whatever_is_pressed_the_registers_hold_a_game_that_the_reference_agrees_with() {
    let made = RefCell::new(Vec::new());
    let result = runner(400).run(&(any::<u8>(), vec(any::<(u8, u8)>(), 0..600)), |(setup, touches)| {
        made.borrow_mut().extend(oracle::presses_agree(setup, &touches));
        Ok(())
    });
    result.unwrap();
    let count = |wanted: fn(&Move) -> bool| made.borrow().iter().filter(|mv| wanted(mv)).count();
    assert!(count(|_| true) > 10_000, "the presses must get on with the game");
    assert!(count(|mv| matches!(mv, Move::Drop { .. })) > 300);
    assert!(count(|mv| matches!(mv, Move::Board { promote: true, .. })) > 300);
}

#[test]
fn rubbish_never_crashes_a_scan_and_a_new_game_clears_it() {
    let register = prop_oneof![100..135_usize, 200..217_usize, 5000..5100_usize, 6000..6100_usize, 7100..7400_usize];
    let value = prop_oneof![any::<u16>(), 0..100_u16, (0..40_u16).prop_map(|code| code << 8), Just(u16::MAX)];
    let step = (vec((register, value), 0..12), 0..100_u16);
    let result = runner(300).run(&(0..3_usize, any::<bool>(), vec(step, 0..200)), |(program, extras, steps)| {
        let extras = if extras { Extras::ALL } else { Extras::NONE };
        let fresh = Plc::with_extras(Program::ALL[program], extras);
        let mut plc = fresh.clone();
        for (writes, press) in steps {
            for (register, value) in writes {
                plc.registers_mut()[register] = value;
            }
            plc.scan();
            // Most rubbish ends the game, and then no other rung would run.
            plc.registers_mut()[131] = 0;
            plc.press(press);
        }
        plc.registers_mut()[7100..7400].copy_from_slice(&fresh.registers()[7100..7400]);
        plc.press(99);
        for range in [110..111, 120..121, 130..135, 200..207, 210..217, 5000..7100] {
            prop_assert_eq!(&plc.registers()[range.clone()], &fresh.registers()[range]);
        }
        Ok(())
    });
    result.unwrap();
}

fn lit(plc: &Plc) -> Vec<usize> {
    (0..100).filter(|square| plc.registers()[6000 + square] != 0).collect()
}

#[test]
fn another_word_is_another_game() {
    let mut plc = Plc::new(Program::Full);
    plc.registers_mut()[7100 + 2 * 12 + 1] = 0x0F00;
    plc.press(59);
    assert_eq!(lit(&plc), [23, 32, 41, 50], "the pawn on 5g slides as a lance");
    for press in [23, 92, 19] {
        plc.press(press);
    }
    assert_eq!(lit(&plc), [0; 0], "and it checks from 5c, so the pawn on 9c may not move");
}

#[test]
fn all_state_is_in_the_registers() {
    let mut first = Plc::new(Program::Full);
    for press in [57, 48, 25, 34, 65, 17] {
        first.press(press);
    }
    assert_eq!(first.registers()[132], 1, "8h2b asks whether to promote");
    let mut second = Plc::new(Program::Full);
    second.registers_mut().copy_from_slice(first.registers());
    second.press(91);
    assert_eq!([5017, 5065, 201, 130].map(|register| second.registers()[register]), [11, 0, 1, 1]);
}

#[test]
fn every_scan_looks_for_the_kings() {
    for (program, winner) in [(Program::Published, 1), (Program::Corrected, 1), (Program::Full, 0)] {
        let mut plc = Plc::new(program);
        plc.registers_mut()[5005] = 0;
        plc.scan();
        assert_eq!(plc.registers()[131], winner, "{program}");
    }
}

#[test]
fn without_the_extras_a_held_press_counts_once_and_nothing_loads() {
    let mut plc = Plc::with_extras(Program::Corrected, Extras::NONE);
    plc.registers_mut()[100] = 57;
    plc.scan();
    plc.scan();
    assert_eq!((plc.registers()[100], lit(&plc)), (57, vec![48]));
    plc.press(98);
    assert_eq!(lit(&plc), [48]);
}

#[test]
fn programs_are_named() {
    for program in Program::ALL {
        assert_eq!(program.to_string().parse(), Ok(program));
    }
    assert!("corected".parse::<Program>().unwrap_err().ends_with("did you mean `corrected`?"));
}
