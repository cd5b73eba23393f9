//! The usual ways of testing a move generator, to measure the fixtures and the fuzzer against.

use fastrand::Rng;
use shinpan_oracle::Oracle;
use shinpan_reference::Game;
use shinpan_spec::{Family, Variant};
use shinpan_subject::{Interrupt, Question, Reply, Subject};

use crate::ask::Examiner;
use crate::generate::start;
use crate::judge::{Grade, Hearing};

/// The start, "matsuri" and the position with the most moves, each with the depth to count to.
const STANDARD_POSITIONS: [(&str, u32); 3] = [
    ("lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1", 5),
    ("l6nl/5+P1gk/2np1S3/p1p4Pp/3P2Sp1/1PPb2P1P/P5GS1/R8/LN4bKL w RGgsn5p 1", 3),
    ("R8/2K1S1SSk/4B4/9/9/9/9/9/1L1L1L3 b RBGSNLP3g3n17p 1", 3),
];
const LONGEST_RANDOM_GAME: usize = 256;

/// How many leaves were counted up to the first wrong count. A variant that is not shogi's set has only its start.
pub fn standard_perft(subject: &mut dyn Subject, variant: &Variant) -> Option<u64> {
    let (oracle, mut examiner) = (Oracle::new(variant.clone()), Examiner::new(subject, Interrupt::default()).ok()?);
    let standard = |&(text, depth): &(&str, u32)| {
        Some((Game::new(&oracle.rules, variant.board().read_position(text).ok()?).ok()?, depth))
    };
    let mut games: Vec<(Game, u32)> = STANDARD_POSITIONS.iter().filter_map(standard).collect();
    if games.is_empty() {
        let depth = if variant.board().family() == Family::Shogi { 4 } else { 5 };
        games.push((start(&oracle), depth));
    }
    let mut leaves = 0;
    for depth in 1..=5 {
        for (game, _) in games.iter().filter(|(_, deepest)| depth <= *deepest) {
            let nodes = oracle.perft(game.position(), depth);
            leaves += nodes;
            if examiner.ask(game, &Question::Perft(depth))? != Ok(Reply::Nodes(nodes)) {
                return Some(leaves);
            }
        }
    }
    None
}

/// At which position games of uniformly random moves first showed a wrong answer to any op but perft.
pub fn random_games(subject: &mut dyn Subject, variant: &Variant, positions: u64) -> Option<u64> {
    let (oracle, mut examiner) = (Oracle::new(variant.clone()), Examiner::new(subject, Interrupt::default()).ok()?);
    let (start, mut rng) = (start(&oracle), Rng::with_seed(1));
    let mut hearing = Hearing { examiner: &mut examiner, oracle: &oracle, strict: true };
    let mut game = start.clone();
    for number in 1..=positions {
        let chosen = rng.choice(oracle.legal_moves(game.position()));
        let mut questions = vec![
            Question::Start,
            Question::Moves,
            Question::Play,
            Question::Outcome,
            Question::Declare,
            Question::Impasse,
        ];
        questions.extend(chosen.map(|mv| Question::Legal(variant.board().write_move(mv))));
        if questions.iter().any(|question| matches!(hearing.put(&game, question), Some(Grade::Wrong(_)))) {
            return Some(number);
        }
        let goes_on = game.ending().is_none() && game.moves().len() < LONGEST_RANDOM_GAME;
        if !goes_on || chosen.is_none_or(|mv| game.play(mv).is_err()) {
            game = start.clone();
        }
    }
    None
}
