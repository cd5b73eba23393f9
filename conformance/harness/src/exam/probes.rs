//! The questions that are put about one game.

use std::borrow::Cow;

use fastrand::Rng;
use shinpan_reference::Game;
use shinpan_spec::Move;
use shinpan_subject::{Feature, Op, Question};

use super::bounds::Bounds;
use super::{Examiner, Ruling};
use crate::engaged::{effects, moved_piece};
use crate::oracle::{self, Oracle};
use crate::survey::{Survey, natural_moves};

/// How much to ask.
#[derive(Clone, Copy)]
pub struct Depth<'a> {
    /// Moves that must be asked about, besides the survey's.
    pub named: &'a [Move],
    /// How many legal moves to play.
    pub plays: usize,
    /// Perft goes as deep as stays under about this many leaves.
    pub perft_nodes: usize,
    pub search: bool,
}

/// One question and what came of it.
pub struct Examined<'a> {
    pub game: Cow<'a, Game>,
    pub question: Question,
    pub ruling: Ruling,
}

/// Puts every op that is within bounds.
pub fn examine_game<'a>(
    examiner: &mut Examiner,
    oracle: &Oracle,
    game: &'a Game,
    survey: &Survey,
    depth: Depth,
    rng: &mut Rng,
) -> Vec<Examined<'a>> {
    let hello = &examiner.hello;
    let (position, board) = (game.position(), oracle.variant().board());
    let mut questions = vec![Question::Play, Question::Moves, Question::Outcome];
    if game.moves().is_empty() && position.same_as(oracle.variant().start()) {
        questions.push(Question::Start);
    }
    if oracle.rules.declare(position).is_some_and(|declared| declared.broken.len() <= 2) {
        questions.push(Question::Declare);
    }
    questions.push(Question::Impasse);
    if hello.ops.contains(&Op::Legal) {
        let mut moves: Vec<Move> =
            depth.named.iter().copied().chain(survey.samples.iter().map(|sample| sample.mv)).collect();
        if !hello.ops.contains(&Op::Moves) {
            // With no list to compare, the whole set is asked for move by move.
            moves.extend(natural_moves(oracle, position));
        }
        moves.sort_unstable();
        moves.dedup();
        questions.extend(moves.into_iter().map(|mv| Question::Legal(board.write_move(mv))));
    }
    if hello.ops.contains(&Op::Perft) {
        questions.extend(
            perft_depths(oracle, game, survey, depth.perft_nodes, !hello.ops.contains(&Op::Moves)).map(Question::Perft),
        );
    }
    questions.extend(depth.search.then_some(Question::Search));

    let bounds = Bounds::new(hello, game);
    let mut probes: Vec<(Cow<Game>, Question)> = questions
        .into_iter()
        .filter(|question| bounds.allow(question))
        .map(|question| (Cow::Borrowed(game), question))
        .collect();
    // A subject that cannot load a position would have to replay the whole game for each side line.
    if bounds.allow(&Question::Play) && !hello.features.contains(&Feature::StartOnly) {
        for longer in
            moves_to_play(oracle, game, survey, depth, rng).into_iter().filter_map(|mv| oracle::extended(game, mv))
        {
            let bounds = Bounds::new(hello, &longer);
            let question = [Question::Play, Question::Outcome].into_iter().find(|question| bounds.allow(question));
            probes.extend(question.map(|question| (Cow::Owned(longer), question)));
        }
    }

    let at = oracle::query(game);
    let query_of = |game: &Cow<Game>| if let Cow::Owned(longer) = game { oracle::query(longer) } else { at.clone() };
    let asked: Vec<_> = probes.iter().map(|(game, question)| (query_of(game), question.clone())).collect();
    let answers = examiner.ask_all(&asked);
    let rule = |((game, question), answer): ((Cow<'a, Game>, Question), _)| Examined {
        ruling: examiner.rule(oracle, &game, &question, &answer),
        game,
        question,
    };
    probes.into_iter().zip(answers).map(rule).collect()
}

/// The deepest of 1 to 3 that fits, since a wrong count is traced downward anyway.
fn perft_depths(
    oracle: &Oracle,
    game: &Game,
    survey: &Survey,
    budget: usize,
    always: bool,
) -> impl Iterator<Item = u32> {
    let width = survey.legal.len();
    let replies =
        || survey.legal.first().map_or(0, |&mv| oracle.legal_moves(&oracle.rules.force(game.position(), mv)).len());
    let deepest = match if budget == 0 { usize::MAX } else { width * replies().max(4) } {
        two_plies if two_plies.saturating_mul(width + 8) <= budget => 3,
        two_plies if two_plies <= budget => 2,
        _ => 0,
    };
    [1, deepest].into_iter().filter(move |&depth| depth > 1 || (depth == 1 && (always || budget > 0)))
}

/// Legal moves with different effects: the named ones, then captures, promotions and drops before quiet moves.
fn moves_to_play(oracle: &Oracle, game: &Game, survey: &Survey, depth: Depth, rng: &mut Rng) -> Vec<Move> {
    let position = game.position();
    let mut sampled: Vec<Move> = survey.samples.iter().filter(|sample| sample.legal).map(|sample| sample.mv).collect();
    rng.shuffle(&mut sampled);
    sampled.sort_by_key(|&mv| {
        effects(&oracle.rules, position, mv).iter().all(|&(_, happened)| !happened) && !matches!(mv, Move::Drop { .. })
    });
    let named = depth.named.iter().copied().filter(|mv| survey.legal.binary_search(mv).is_ok());
    let effect =
        |mv: Move| (moved_piece(position, mv), position.at(mv.destination()), effects(&oracle.rules, position, mv));
    let mut chosen: Vec<Move> = Vec::new();
    for mv in named.chain(sampled) {
        if chosen.len() < depth.plays && !chosen.iter().any(|&other| effect(other) == effect(mv)) {
            chosen.push(mv);
        }
    }
    chosen
}
