//! The engine with no fault writes Japanese notation and game records as the clauses do.

use shinpan_mutants::Engine;
use shinpan_spec::Variant;
use shinpan_subject::{Format, GameResult, Query, Record, RecordedGame, Subject, Trouble};

const START: &str = "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1";
const MATSURI: &str = "l6nl/5+P1gk/2np1S3/p1p4Pp/3P2Sp1/1PPb2P1P/P5GS1/R8/LN4bKL w RGgsn5p 1";

fn sound() -> Engine {
    Engine::sound_reader(Variant::shipped().to_vec())
}

fn at(position: &str) -> Query {
    Query::new("shogi", position, Vec::new())
}

#[test]
fn the_examples_of_the_clauses_on_notation() {
    for (position, mv, text) in [
        (START, "7g7f", "７六歩"),
        ("4k4/9/9/9/9/9/2G6/3G5/2G1K4 b - 1", "7i7h", "７八金上"),
        ("4k4/9/9/9/9/9/9/+P8/+P+P2K4 b - 1", "9i8h", "８八と左上"),
        ("k8/9/9/5+R3/4+R4/9/9/9/4K4 b - 1", "5e5d", "５四龍上"),
        ("k8/9/9/9/4+R+R3/9/9/9/4K4 b - 1", "5e5d", "５四龍左"),
        ("k4S3/9/3S1S3/9/9/9/9/9/4K4 b - 1", "4c5b+", "５二銀右上成"),
    ] {
        assert_eq!(sound().notate(&at(position), mv).unwrap(), text);
    }
}

#[test]
fn a_pinned_piece_is_a_rival_under_one_reading_only() {
    let changes = serde_json::json!({"notation": {"rivals": "legal"}});
    let other = Variant::load("shogi").unwrap().with(changes.as_object().unwrap()).unwrap();
    let pinned = "k3r4/9/9/9/9/9/9/4G4/4K4 b G 1";
    let there = Query::new(other.id(), pinned, Vec::new());
    assert_eq!(sound().notate(&at(pinned), "G*4h").unwrap(), "４八金打");
    assert_eq!(Engine::sound(vec![other]).notate(&there, "G*4h").unwrap(), "４八金");
}

#[test]
fn a_variant_without_the_clauses_is_unsupported() {
    let mut engine = sound();
    let jungle = Query::new("jungle", engine.start("jungle").unwrap(), Vec::new());
    assert_eq!(engine.notate(&jungle, "a1a2"), Err(Trouble::Unsupported));
    let record = Record::new(Format::Usi, "position startpos");
    assert_eq!(engine.read_record("deer-shogi", &record), Err(Trouble::Unsupported));
}

fn random_game(engine: &mut Engine, position: &str, plies: usize, seed: u64) -> Query {
    let (mut game, mut dice) = (at(position), fastrand::Rng::with_seed(seed));
    for _ in 0..plies {
        let moves = engine.moves(&game).unwrap();
        game.moves.extend(dice.choice(moves));
    }
    game
}

#[test]
fn every_format_reads_back_what_it_writes() {
    let mut engine = sound();
    for (seed, position) in (0..20).zip([START, MATSURI].into_iter().cycle()) {
        let game = random_game(&mut engine, position, 150, seed);
        let expected = RecordedGame::new(position, game.moves.clone(), Some(GameResult::Ongoing));
        for &format in Format::ALL {
            let record = Record::new(format, engine.write_record(&game, format).unwrap());
            assert_eq!(engine.read_record("shogi", &record).as_ref(), Ok(&expected), "{}", record.text);
        }
    }
}

#[test]
fn an_ending_is_reckoned_from_the_side_to_move() {
    for (format, text, result) in [
        (Format::Kif, "1 ７六歩(77)\n2 投了\n", GameResult::Black),
        (Format::Kif, "手合割：角落ち\n1 ３四歩(33)\n2 反則勝ち\n", GameResult::Black),
        (Format::Ki2, "▲７六歩 △３四歩\nまで2手で後手の勝ち\n", GameResult::White),
        (Format::Csa, "PI\n+\n+7776FU\n%TIME_UP\n", GameResult::Black),
        (Format::Csa, "PI\n+\n%+ILLEGAL_ACTION\n", GameResult::White),
        (Format::Jkf, r#"{"header": {}, "moves": [{}, {"special": "HIKIWAKE"}]}"#, GameResult::Draw),
    ] {
        assert_eq!(sound().read_record("shogi", &Record::new(format, text)).unwrap().result, Some(result), "{text}");
    }
}

#[test]
fn a_record_that_lacks_any_one_character_causes_no_panic() {
    let mut engine = sound();
    let game = random_game(&mut engine, MATSURI, 8, 0);
    for &format in Format::ALL {
        let text = engine.write_record(&game, format).unwrap();
        for (index, _) in text.char_indices() {
            let mut damaged = text.clone();
            damaged.remove(index);
            let _ = engine.read_record("shogi", &Record::new(format, damaged));
        }
    }
}
