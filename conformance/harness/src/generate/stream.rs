//! An endless run of games that spends its effort on what has been rare so far.

use fastrand::Rng;
use shinpan_oracle::Oracle;
use shinpan_reference::Game;
use shinpan_spec::{Move, Variant};
use shinpan_subject::Op;

use super::coverage::Coverage;
use super::scenarios::{Scenario, any_game, attempt, neighbour, pick, scenarios, scenarios_for_ops};
use super::steering::Steering;
use super::survey::Survey;

const SURVEY_EFFORT: usize = 6;
const FAVOURITES: usize = 32;
const SPECIMENS: usize = 500;

struct Source {
    scenario: Scenario,
    usual_share: f32,
    /// How rare its recent games were, beside the usual.
    rarity: f32,
}

pub struct Stream<'a> {
    oracle: &'a Oracle,
    pub rng: Rng,
    pub coverage: Coverage,
    sources: Vec<Source>,
    /// The rarest recent games, whose neighbours are tried too.
    favourites: Vec<Game>,
    usual_rarity: f32,
    steering: Option<Steering>,
    /// Whether some games may lack a king.
    pub kingless: bool,
}

impl<'a> Stream<'a> {
    /// With `from_the_start`, each game is the last one a move later.
    pub fn new(oracle: &'a Oracle, seed: u64, from_the_start: bool) -> Stream<'a> {
        let source = |(scenario, usual_share)| Source { scenario, usual_share, rarity: 1.0 };
        Stream {
            oracle,
            rng: Rng::with_seed(seed),
            coverage: Coverage::default(),
            sources: scenarios(oracle.variant()).into_iter().map(source).collect(),
            favourites: Vec::new(),
            usual_rarity: 1.0,
            steering: from_the_start.then(Steering::default),
            kingless: false,
        }
    }

    /// Adds the games that are of use only with one of these ops.
    pub fn cater_for(&mut self, ops: &[Op]) {
        let scenarios = scenarios_for_ops(self.oracle.variant(), ops);
        self.sources.extend(scenarios.map(|(scenario, usual_share)| Source { scenario, usual_share, rarity: 1.0 }));
    }

    /// Starts a new game from the start, since a subject that went wrong in this one cannot follow it further.
    pub fn abandon_game(&mut self) {
        if let Some(steering) = &mut self.steering {
            steering.abandon();
        }
    }

    pub fn next_game(&mut self) -> (Game, Survey) {
        let (game, source) = self.draw();
        let game = game.unwrap_or_else(|| any_game(self.oracle, &mut self.rng));
        let game = self.without_a_king(&game).unwrap_or(game);
        let survey = Survey::new(self.oracle, game.position(), SURVEY_EFFORT, &mut self.rng);
        self.learn_from(&game, &survey, source);
        (game, survey)
    }

    /// A game, unless the attempt came to nothing, and the index of its source if it has one.
    fn draw(&mut self) -> (Option<Game>, Option<usize>) {
        if let Some(steering) = &mut self.steering {
            return (steering.next_game(self.oracle, &mut self.rng), None);
        }
        if let Some(favourite) = self.rng.choice(&self.favourites)
            && self.rng.u8(..8) == 0
        {
            return ((0..4).find_map(|_| neighbour(self.oracle, &mut self.rng, favourite)), None);
        }
        let shares = self.sources.iter().map(|source| source.usual_share * source.rarity.clamp(0.7, 2.0));
        let index = pick(&mut self.rng, shares);
        (attempt(self.oracle, &mut self.rng, self.sources[index].scenario), Some(index))
    }

    fn learn_from(&mut self, game: &Game, survey: &Survey, source: Option<usize>) {
        let rarity = self.coverage.record(game, survey);
        let relative = rarity / self.usual_rarity.max(f32::MIN_POSITIVE);
        self.usual_rarity += (rarity - self.usual_rarity) / 8.0;
        if let Some(index) = source {
            let recent = &mut self.sources[index].rarity;
            *recent += (relative.min(4.0) - *recent) / 4.0;
        }
        if relative > 2.0 && self.steering.is_none() {
            match self.favourites.len() {
                FAVOURITES => self.favourites[self.rng.usize(..FAVOURITES)] = game.clone(),
                _ => self.favourites.push(game.clone()),
            }
        }
    }

    /// Now and then, the same game as a mating problem would give it.
    fn without_a_king(&mut self, game: &Game) -> Option<Game> {
        if !self.kingless || !self.oracle.variant().has_check() || self.rng.u8(..12) > 0 {
            return None;
        }
        let mut first = game.first().clone();
        let side = if self.rng.u8(..4) == 0 { game.position().turn.opponent() } else { game.position().turn };
        first.set(self.oracle.rules.king(&first, side)?, None);
        Game::replay(&self.oracle.rules, &first, game.moves()).filter(|game| !game.has_ended_earlier())
    }
}

/// Games that show a variant's clauses at work, each with the moves worth a look. They are the same on every call.
pub fn specimens(variant: &Variant) -> Vec<(Game, Vec<Move>)> {
    let oracle = Oracle::new(variant.clone());
    let mut stream = Stream::new(&oracle, 0, false);
    let games = (0..SPECIMENS).map(|_| stream.next_game());
    games.map(|(game, survey)| (game, survey.probed.iter().map(|probed| probed.mv).collect())).collect()
}
