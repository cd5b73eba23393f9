//! The driver against PLCs that are laid out differently, slow, quirky or broken.

use std::sync::{Arc, Mutex};

use super::*;

const STANDARD: &str = include_str!("../../maps/standard.yaml");
const ARTICLE: &str = include_str!("../../maps/article.yaml");
const KIFU_ORDER: &str = include_str!("../../maps/kifu-order.yaml");

const START: &str = "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1";
/// Captures, both answers to the prompt, and a knight that must promote.
const GAME: &str = "7g7f 3c3d 8h2b+ 3a2b 8i7g 8c8d 7g6e 8d8e 6e5c 8e8f 5c4a+ 8f8g+ 4a5a";

type Writes = Arc<Mutex<Vec<(u32, Vec<u16>)>>>;

/// The model with a record of what is written, and a rung of the test's own that runs at each read and write.
struct Rigged<F> {
    plc: Plc,
    writes: Writes,
    rung: F,
}

impl<F: FnMut(&mut Plc) + Send> Port for Rigged<F> {
    fn read(&mut self, first: u32, words: &mut [u16]) -> Answer<()> {
        (self.rung)(&mut self.plc);
        Port::read(&mut self.plc, first, words)
    }

    fn write(&mut self, first: u32, words: &[u16]) -> Answer<()> {
        self.writes.lock().unwrap().push((first, words.to_vec()));
        self.plc.registers_mut()[first as usize..][..words.len()].copy_from_slice(words);
        (self.rung)(&mut self.plc);
        Ok(())
    }

    fn pause(&mut self, _: Duration) {}
}

fn variants() -> Vec<Variant> {
    ["shogi", "shogi-plc"].map(|id| Variant::load(id).unwrap()).to_vec()
}

fn map(text: &str) -> RegisterMap {
    RegisterMap::from_yaml(text).unwrap()
}

fn rigged(plc: Plc, text: &str, patience: u64, rung: impl FnMut(&mut Plc) + Send + 'static) -> (Driver, Writes) {
    let writes = Writes::default();
    let port = Box::new(Rigged { plc, writes: writes.clone(), rung });
    (Driver::over(port, "rigged".into(), map(text), variants(), Duration::from_secs(patience)), writes)
}

fn bare() -> Plc {
    Plc::with_extras(Program::Corrected, Extras::NONE)
}

fn query(variant: &str, position: &str, moves: &str) -> Query {
    Query::new(variant, position, moves.split_whitespace().map(String::from).collect())
}

/// Every answer along a game.
fn transcript(driver: &mut Driver, variant: &str, game: &str) -> Vec<String> {
    let mut lines = vec![driver.start(variant).unwrap()];
    let mut at = query(variant, START, "");
    for mv in game.split(' ') {
        let mut moves = driver.moves(&at).unwrap();
        moves.sort();
        assert!(moves.iter().any(|listed| listed == mv), "{mv} in {moves:?}");
        assert!(!driver.legal(&at, "1a9i").unwrap() && driver.legal(&at, mv).unwrap());
        at.moves.push(mv.into());
        lines.extend([moves.join(" "), driver.play(&at).unwrap(), driver.outcome(&at).unwrap().result.to_string()]);
    }
    lines
}

fn usual_transcript() -> Vec<String> {
    transcript(&mut Driver::in_process(Program::Corrected, map(STANDARD), variants()), "shogi-plc", GAME)
}

fn assert_writes_within(writes: &Writes, text: &str) {
    let allowed = map(text).writes();
    for (first, words) in writes.lock().unwrap().iter() {
        assert!(allowed.iter().any(|range| (range.0, range.1) == (*first, words.len())), "D{first}");
    }
}

#[test]
fn a_game_is_played_to_the_kings_capture() {
    let lines = usual_transcript();
    assert_eq!(lines[0], START);
    assert_eq!(lines[1].split(' ').count(), 30);
    assert!(lines[7].contains("8h2b 8h2b+") && lines[31].contains("5c4a+") && !lines[31].contains("5c4a "));
    assert_eq!(lines[38..], ["lnsg+N2nl/1r5s1/p1pp1p1pp/6p2/9/2P6/P+p1PPPPPP/7R1/L1SGKGSNL w - 1", "black"]);
}

/// The PLC's zone is deeper than this variant's, which stands in for a rule that promotes outside the zone.
#[test]
fn no_lit_move_is_taken_on_trust_under_an_unknown_rule() {
    let shallow = Variant::from_yaml("{id: shallow, extends: shogi-plc, play: {promotion-zone: 1}}").unwrap();
    let mut driver = Driver::in_process(Program::Corrected, map(ARTICLE), vec![shallow]);
    let (at, promotion) = (query("shallow", START, "7g7f 3c3d"), "8h2b+".to_owned());
    assert!(!driver.moves(&at).unwrap().contains(&promotion));

    driver.player.repertoire.options = &[];
    assert!(driver.moves(&at).unwrap().contains(&promotion));
}

#[test]
fn a_program_without_hands_held_to_shogi_answers_wrongly_and_does_not_fail() {
    let handless = STANDARD.replace("\nhands:", "\n# hands:");
    for text in [STANDARD, &handless] {
        let mut driver = Driver::in_process(Program::Corrected, map(text), variants());
        let at = query("shogi", "k8/9/9/9/9/9/9/1r7/8K b P 1", "");
        assert_eq!(driver.moves(&at).unwrap(), ["1i2h", "1i1h", "1i2i"]);
        assert_eq!(driver.legal(&at, "P*5e"), Ok(false));
        let dropped = driver.play(&query("shogi", &at.position, "P*5e")).unwrap();
        assert!(dropped.starts_with("k8/9/9/9/9/9/9/1r7/8K b "), "{dropped}");
    }
}

#[test]
fn the_article_map_gives_the_same_answers_and_writes_only_presses() {
    let (mut driver, writes) = rigged(bare(), ARTICLE, 60, Plc::scan);
    assert_eq!(driver.hello().unwrap().features, [Feature::StartOnly]);
    assert!(writes.lock().unwrap().is_empty());
    assert_eq!(transcript(&mut driver, "shogi-plc", GAME), usual_transcript());
    assert!(writes.lock().unwrap().iter().all(|write| write.0 == 100));
    assert_eq!(driver.moves(&query("shogi-plc", "k8/9/9/9/9/9/9/9/8K b - 1", "")), Err(Trouble::Unsupported));
}

#[test]
fn a_game_that_extends_the_last_is_not_replayed_and_a_touched_panel_is_noticed() {
    let meddle = Arc::new(Mutex::new(false));
    let (mut driver, writes) = rigged(bare(), ARTICLE, 60, {
        let meddle = meddle.clone();
        move |plc| {
            if std::mem::take(&mut *meddle.lock().unwrap()) {
                plc.press(99);
            }
            plc.scan();
        }
    });
    let new_games = || writes.lock().unwrap().iter().filter(|write| write.1 == [99]).count();
    transcript(&mut driver, "shogi-plc", "7g7f 3c3d 8h2b+ 3a2b");
    assert_eq!(new_games(), 2, "one for `start`, and one for the game");
    let at = query("shogi-plc", START, "7g7f 3c3d 8h2b+ 3a2b");
    driver.play(&at).unwrap();
    *meddle.lock().unwrap() = true;
    assert!(matches!(driver.play(&at), Err(Trouble::Lost(why)) if why.contains("another run or person")));
}

#[test]
fn a_press_left_in_the_register_does_not_hide_the_new_game() {
    let mut plc = bare();
    plc.press(57);
    plc.press(48);
    plc.registers_mut()[100..102].fill(99);
    assert_eq!(rigged(plc, ARTICLE, 60, Plc::scan).0.start("shogi-plc").unwrap(), START);
}

#[test]
fn a_slow_plc_is_waited_for() {
    for (plc, text) in [(Plc::new(Program::Corrected), STANDARD), (bare(), ARTICLE)] {
        let mut accesses = 0;
        let (mut driver, writes) = rigged(plc, text, 60, move |plc| {
            accesses += 1;
            if accesses % 17 == 0 {
                plc.scan();
            }
        });
        assert_eq!(transcript(&mut driver, "shogi-plc", GAME), usual_transcript());
        assert_writes_within(&writes, text);
    }
}

#[test]
fn a_stopped_or_restless_plc_times_out() {
    let (mut stopped, _) = rigged(Plc::new(Program::Full), STANDARD, 0, |_| {});
    assert!(matches!(stopped.start("shogi"), Err(Trouble::TimedOut(why)) if why.contains("did not clear D100")));
    let (mut restless, _) = rigged(bare(), ARTICLE, 0, |plc| plc.registers_mut()[6001] += 1);
    assert!(matches!(restless.start("shogi"), Err(Trouble::TimedOut(why)) if why.contains("did not settle")));
}

#[test]
fn a_friendly_square_that_is_lit_and_then_refused_is_no_move() {
    for (plc, text) in [(Plc::new(Program::Corrected), STANDARD), (bare(), ARTICLE)] {
        let (mut driver, _) = rigged(plc, text, 60, |plc| {
            plc.registers_mut()[6076] = 0;
            plc.scan();
            plc.registers_mut()[6076] = (plc.registers()[110] == 0x20).into();
        });
        assert_eq!(driver.moves(&query("shogi-plc", START, "")).unwrap().len(), 30);
    }
}

#[test]
fn a_wrong_promotion_is_passed_on() {
    // This ladder promotes a pawn on 7f without asking, far from the zone.
    let (mut driver, _) = rigged(Plc::new(Program::Corrected), STANDARD, 60, |plc| {
        plc.scan();
        if plc.registers()[5048] == 12 {
            plc.registers_mut()[5048] = 13;
        }
    });
    let at = query("shogi-plc", START, "");
    let moves = driver.moves(&at).unwrap();
    assert!(moves.contains(&"7g7f+".into()) && !moves.contains(&"7g7f".into()));
    assert_eq!((driver.legal(&at, "7g7f"), driver.legal(&at, "7g7f+")), (Ok(false), Ok(true)));
}

#[test]
fn values_that_the_map_does_not_name_are_errors() {
    let at = query("shogi", START, "");
    for (register, value, message) in [
        (5041, 0x33, "5e holds H0033, which is no piece in the map"),
        (130, 7, "D130 holds 7, which is no side in the map"),
        (131, 3, "D131 holds 3, which is no result in the map"),
        (206, 256, "black's hand holds 256 of P"),
    ] {
        let (mut driver, _) = rigged(Plc::new(Program::Full), STANDARD, 60, move |plc| {
            let is_pressed = plc.registers()[100] != 0;
            plc.scan();
            if is_pressed {
                plc.registers_mut()[register] = value;
            }
        });
        assert_eq!(driver.play(&at).and_then(|_| driver.outcome(&at)), Err(Trouble::error(message)));
    }
}

#[test]
fn hello_says_what_the_map_allows() {
    let hello = |text: &str, id| Driver::in_process(Program::Full, map(text), vec![Variant::load(id).unwrap()]).hello();
    assert_eq!(hello(STANDARD, "shogi").unwrap().ops, [Op::Start, Op::Moves, Op::Legal, Op::Play, Op::Outcome]);
    assert_eq!(hello(KIFU_ORDER, "shogi").unwrap().features, [Feature::NoKing]);
    let least = ARTICLE.replace("\nturn:", "\n# turn:").replace("\nwinner:", "\n# winner:");
    assert_eq!(hello(&least, "shogi-plc").unwrap().ops, [Op::Moves, Op::Legal]);
    assert!(hello(STANDARD, "deer-shogi").unwrap_err().to_string().contains("no code for D, +D, Y"));
    assert!(hello(STANDARD, "jungle").unwrap_err().to_string().contains("9×9"));
}

#[test]
fn a_view_writes_nothing() {
    let mut plc = Plc::new(Program::Full);
    plc.press(57);
    let (mut driver, writes) = rigged(plc, STANDARD, 60, Plc::scan);
    let view = driver.view("shogi").unwrap();
    assert_eq!((view.position.to_string(), view.result), (START.into(), Some(GameResult::Ongoing)));
    assert_eq!((view.selected.unwrap().kind.letter(), view.reachable), ('P', vec![Square { row: 5, column: 2 }]));
    assert!(writes.lock().unwrap().is_empty());
}

/// A rung that gives the model the layout of `kifu-order.yaml`, spelt out here without the map's help.
fn kifu_order() -> impl FnMut(&mut Plc) + Send {
    const CODES: [(u16, u16); 14] = [
        (1, 12),
        (2, 6),
        (3, 4),
        (4, 2),
        (5, 1),
        (6, 10),
        (7, 8),
        (8, 32),
        (11, 13),
        (12, 7),
        (13, 5),
        (14, 3),
        (16, 11),
        (17, 9),
    ];
    const SLOTS: [usize; 7] = [6, 5, 4, 3, 2, 1, 0];
    let codes: Vec<_> = CODES.iter().flat_map(|&(kifu, own)| [(kifu, own), (kifu + 20, own << 8)]).collect();
    let squares: Vec<_> =
        (1..=9).flat_map(|file| (1..=9).map(move |rank| (10 * file + rank, 9 * rank + 1 - file))).collect();
    let mut inner = Plc::new(Program::Full);
    move |outer| {
        let outer = outer.registers_mut();
        let press = usize::from(std::mem::take(&mut outer[0]));
        if press == 301 {
            let d = inner.registers_mut();
            for &(kifu, own) in &squares {
                d[5000 + own] = codes.iter().find(|code| code.0 == outer[1000 + kifu]).map_or(0, |code| code.1);
            }
            for (kifu, own) in SLOTS.into_iter().enumerate() {
                (d[200 + own], d[210 + own]) = (outer[30 + kifu], outer[40 + kifu]);
            }
            d[130] = outer[20] - 1;
        }
        inner.press(match press {
            0 => return,
            101..=107 => 82 + SLOTS[press - 101],
            201 => 91,
            202 => 92,
            300 => 99,
            301 => 98,
            _ => squares.iter().find(|square| square.0 == press).unwrap().1,
        } as u16);
        let d = inner.registers();
        let shown = |own| codes.iter().find(|code| code.1 == own).map_or(99, |code| code.0);
        for &(kifu, own) in &squares {
            (outer[1000 + kifu], outer[1100 + kifu]) = (shown(d[5000 + own]), d[6000 + own]);
        }
        for (kifu, own) in SLOTS.into_iter().enumerate() {
            (outer[30 + kifu], outer[40 + kifu]) = (d[200 + own], d[210 + own]);
        }
        (outer[10], outer[11], outer[20]) = (shown(d[110]), shown(d[120]), d[130] + 1);
        (outer[21], outer[22]) = ([9, 1, 2][usize::from(d[131])], d[132]);
    }
}

#[test]
fn a_plc_with_other_addresses_codes_and_orientation_gives_the_same_answers() {
    let game = "7g7f 3c3d 8h2b+ 3a2b B*4e B*6e 4e6c 6e4g+";
    let (mut driver, writes) = rigged(Plc::new(Program::Full), KIFU_ORDER, 60, kifu_order());
    let mut usual = Driver::in_process(Program::Full, map(STANDARD), variants());
    assert_eq!(transcript(&mut driver, "shogi", game), transcript(&mut usual, "shogi", game));
    assert_eq!(
        driver.outcome(&query("shogi", "4k4/9/4P4/9/9/9/9/9/9 b G2l 1", "G*5b")).unwrap().result,
        GameResult::Black
    );
    assert_writes_within(&writes, KIFU_ORDER);
}

#[test]
fn every_orientation_numbers_from_its_corner() {
    let board = variants()[0].board();
    for (corner, along, second, tenth) in [
        ("9a", "rank", "8a", "9b"),
        ("9a", "file", "9b", "8a"),
        ("1a", "rank", "2a", "1b"),
        ("1a", "file", "1b", "2a"),
        ("9i", "rank", "8i", "9h"),
        ("9i", "file", "9h", "8i"),
        ("1i", "rank", "2i", "1h"),
        ("1i", "file", "1h", "2i"),
    ] {
        let map = map(&STANDARD.replace("9a, along: rank", &format!("{corner}, along: {along}")));
        assert_eq!([corner, second, tenth].map(|name| map.square_press(board.read_square(name).unwrap())), [1, 2, 10]);
    }
}
