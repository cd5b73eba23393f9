//! The questions that are put about one game.

use std::borrow::Cow;

use fastrand::Rng;
use shinpan_oracle::Oracle;
use shinpan_reference::Game;
use shinpan_spec::Move;
use shinpan_subject::{Feature, Hello, Op, Question};

use super::bounds::Bounds;
use super::optional::Optional;
use super::probe::Probe;
use crate::generate::Survey;

/// How much to ask.
#[derive(Clone, Copy)]
pub struct Effort<'a> {
    /// Moves that must be asked about, besides the survey's.
    pub named: &'a [Move],
    /// Questions that must be put, however dull they look.
    pub expected: &'a [Question],
    /// How many legal moves to play.
    pub plays: usize,
    /// Perft goes as deep as stays under about this many leaves.
    pub perft_nodes: usize,
    /// Whether to ask for searches and records, which are slow, even where nothing tempts one.
    pub search: bool,
    /// If the optional ops are to be asked, the games that the case itself compares keys with.
    pub twins: Option<&'a [Game]>,
}

/// Every op that is within bounds.
pub fn probes<'a>(
    hello: &Hello,
    oracle: &Oracle,
    game: &'a Game,
    survey: &Survey,
    effort: Effort,
    rng: &mut Rng,
) -> Vec<Probe<'a>> {
    let bounds = Bounds::new(hello, game);
    let allowed = questions(hello, oracle, game, survey, effort).into_iter().filter(|question| bounds.allow(question));
    let mut probes: Vec<Probe> = allowed.map(|question| Probe { game: Cow::Borrowed(game), question }).collect();
    // A subject that cannot load a position would have to replay the whole game for each side line.
    if bounds.allow(&Question::Play) && !hello.features.contains(&Feature::StartOnly) {
        for longer in moves_to_play(game, survey, effort, rng).into_iter().filter_map(|mv| game.extended(mv)) {
            let bounds = Bounds::new(hello, &longer);
            let question = [Question::Play, Question::Outcome].into_iter().find(|question| bounds.allow(question));
            probes.extend(question.map(|question| Probe { game: Cow::Owned(longer), question }));
        }
    }
    if let Some(twins) = effort.twins {
        let optional = optional_probes(Optional::new(hello, oracle, game), effort, twins);
        let is_new = |it: &Probe| it.question != Question::Search || !effort.search || matches!(it.game, Cow::Owned(_));
        probes.extend(optional.into_iter().filter(is_new));
    }
    probes
}

fn optional_probes<'a>(mut optional: Optional<'a, '_>, effort: Effort, twins: &[Game]) -> Vec<Probe<'a>> {
    optional.checks();
    optional.keys(twins);
    optional.repetitions();
    match effort.expected.iter().find(|question| question.op() == Op::Mate) {
        Some(question) => optional.ask_loaded(question.clone()),
        None if effort.search => optional.mate_if_near(),
        None => {}
    }
    // These have dice of their own, so that declaring them changes no other question.
    let rng = &mut Rng::with_seed(optional.game.position().fingerprint());
    optional.notate(effort.named);
    optional.notate_some(rng);
    if effort.search {
        optional.records(rng);
    }
    let of_records = effort.expected.iter().filter(|question| matches!(question.op(), Op::Read | Op::Write));
    of_records.for_each(|question| optional.ask(question.clone()));
    optional.probes
}

fn questions(hello: &Hello, oracle: &Oracle, game: &Game, survey: &Survey, effort: Effort) -> Vec<Question> {
    let position = game.position();
    let lists_moves = hello.ops.contains(&Op::Moves);
    let mut questions = vec![Question::Play, Question::Moves, Question::Outcome];
    let is_the_start = game.moves().is_empty() && position.same_as(oracle.variant().start());
    if is_the_start || effort.expected.contains(&Question::Start) {
        questions.push(Question::Start);
    }
    let could_nearly_declare = oracle.rules.declare(position).is_some_and(|declared| declared.broken.len() <= 2);
    if could_nearly_declare || effort.expected.contains(&Question::Declare) {
        questions.push(Question::Declare);
    }
    questions.push(Question::Impasse);
    if hello.ops.contains(&Op::Legal) {
        let mut moves = effort.named.to_vec();
        moves.extend(survey.probed.iter().map(|probed| probed.mv));
        if !lists_moves {
            // With no list to compare, the whole set is asked for move by move.
            moves.extend(oracle.rules.candidates(position));
        }
        moves.sort_unstable();
        moves.dedup();
        questions.extend(moves.into_iter().map(|mv| Question::Legal(position.board().write_move(mv))));
    }
    if hello.ops.contains(&Op::Perft) {
        if !lists_moves || effort.perft_nodes > 0 {
            questions.push(Question::Perft(1));
        }
        questions.extend(deepest_perft(oracle, game, survey, effort.perft_nodes).map(Question::Perft));
    }
    if effort.search || (could_nearly_declare && effort.twins.is_some()) {
        questions.push(Question::Search);
    }
    questions
}

/// Depth 3 or else 2, if it fits the budget. One is enough, since a wrong count is traced downward anyway.
fn deepest_perft(oracle: &Oracle, game: &Game, survey: &Survey, budget: usize) -> Option<u32> {
    if budget == 0 {
        return None;
    }
    let replies_to = |&mv: &Move| oracle.legal_moves(&oracle.rules.force(game.position(), mv)).len();
    let width = survey.legal.len();
    let two_plies = width * survey.legal.first().map_or(0, replies_to).max(4);
    let three_plies = two_plies.saturating_mul(width + 8);
    if three_plies <= budget { Some(3) } else { (two_plies <= budget).then_some(2) }
}

/// Legal moves with different effects: the named ones, then captures, promotions and drops before quiet moves.
fn moves_to_play(game: &Game, survey: &Survey, effort: Effort, rng: &mut Rng) -> Vec<Move> {
    let (rules, position) = (game.rules(), game.position());
    let is_quiet =
        |mv: Move| matches!(mv, Move::Board { .. }) && rules.effects(position, mv).iter().all(|it| !it.holds);
    let mut probed: Vec<Move> = survey.probed.iter().filter(|probed| probed.legal).map(|probed| probed.mv).collect();
    rng.shuffle(&mut probed);
    probed.sort_by_key(|&mv| is_quiet(mv));
    let named = effort.named.iter().copied().filter(|mv| survey.legal.binary_search(mv).is_ok());
    let effect = |mv: Move| (position.moved_piece(mv), position.at(mv.destination()), rules.effects(position, mv));
    let mut chosen: Vec<Move> = Vec::new();
    for mv in named.chain(probed) {
        if chosen.len() < effort.plays && !chosen.iter().any(|&other| effect(other) == effect(mv)) {
            chosen.push(mv);
        }
    }
    chosen
}
