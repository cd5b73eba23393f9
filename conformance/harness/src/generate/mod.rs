//! Sound games for any variant, steered to where its rules meet. Everything comes from the variant's data and a seed.

pub mod coverage;
mod cycles;
mod draft;
mod kings;
mod material;
mod playout;
mod terrain;

use fastrand::Rng;
use shinpan_reference::Game;
use shinpan_spec::{Declaration, Family, Repetition, Variant};

use crate::oracle::{self, Oracle};
use crate::survey::Survey;
use coverage::Coverage;
use draft::Draft;
use playout::Steering;

const SURVEY_EFFORT: usize = 6;
const FAVOURITES: usize = 32;

type Scenario = fn(&mut Draft) -> Option<Game>;

/// The scenarios that mean something in a variant, each with its usual share.
fn scenarios(variant: &Variant) -> Vec<(Scenario, f32)> {
    let (shogi, check, hands) = (variant.board().family() == Family::Shogi, variant.has_check(), variant.play().hands);
    let endings = variant.endings();
    let repeats = endings.repetition != Repetition::None;
    let all: [(bool, Scenario, f32); 22] = [
        (true, material::scattered, 2.0),
        (true, playout::opening, 0.7),
        (true, playout::skirmish, 2.0),
        (true, cycles::quiet, if repeats { 2.5 } else { 0.4 }),
        (shogi, material::edges, 2.0),
        (shogi, kings::crowded_king, 1.5),
        (shogi, kings::no_moves, 1.5),
        (shogi, kings::played_into, 1.5),
        (check, kings::pins, 3.0),
        (check, kings::check, 2.5),
        (check, kings::discovered_check, 1.2),
        (check && hands, kings::mating_drop, 4.0),
        (hands, material::files, 1.2),
        (hands, material::huge_hands, 0.8),
        (check && repeats, cycles::checking, 2.0),
        (endings.declaration != Declaration::None, material::declaration, 3.0),
        (endings.impasse, material::impasse, 1.5),
        (endings.move_limit > 0, cycles::at_the_move_limit, 1.5),
        (!shogi, terrain::rivers, 5.0),
        (!shogi, terrain::traps, 4.0),
        (!shogi, terrain::brawl, 2.5),
        (!shogi, terrain::hemmed_in, 1.0),
    ];
    all.into_iter().filter(|&(applies, ..)| applies).map(|(_, scenario, share)| (scenario, share)).collect()
}

/// An index, each as likely as its weight.
fn pick(rng: &mut Rng, weights: impl Iterator<Item = f32>) -> usize {
    let mut total = 0.0;
    let bounds: Vec<f32> = weights
        .map(|weight| {
            total += weight;
            total
        })
        .collect();
    let point = rng.f32() * total;
    bounds.partition_point(|&bound| bound <= point).min(bounds.len() - 1)
}

/// Tries a scenario a few times: most of them give up when the dice put a piece off the board.
fn attempt(oracle: &Oracle, rng: &mut Rng, scenario: Scenario) -> Option<Game> {
    (0..12).find_map(|_| scenario(&mut Draft::new(oracle, rng)))
}

fn start(oracle: &Oracle) -> Game {
    Game::new(&oracle.rules, oracle.rules.start())
        .expect("a variant with an unsound start is refused when it is loaded")
}

/// One game, from the dice alone.
pub fn game(oracle: &Oracle, rng: &mut Rng) -> Game {
    let scenarios = scenarios(oracle.variant());
    let chosen = pick(rng, scenarios.iter().map(|&(_, share)| share));
    attempt(oracle, rng, scenarios[chosen].0).unwrap_or_else(|| start(oracle))
}

/// A game close to this one: a piece more, less or elsewhere, or a move longer.
pub fn neighbour(oracle: &Oracle, rng: &mut Rng, game: &Game) -> Option<Game> {
    let mut draft = Draft { oracle, rng, position: game.history()[0].clone() };
    let (centre, _) = draft.rng.choice(game.history()[0].pieces().collect::<Vec<_>>())?;
    match draft.rng.u8(..6) {
        0 => return Some(playout::play_on(oracle, draft.rng, game.clone(), 1)),
        1 => kings::remove_one(&mut draft),
        2 => draft.hold_any(game.position().turn, 1),
        3 => draft.scatter(1, Some(centre)),
        4 => {
            let (piece, to) = (draft.position.set(centre, None)?, draft.square_near(centre, 1));
            draft.put(to, piece)?;
        }
        _ => {
            let old = draft.position.set(centre, None)?;
            draft.put_any(centre, old.side)?;
            draft.complete_kings();
        }
    }
    oracle::replay(&oracle.rules, &draft.position, game.moves()).filter(|game| game.overrun().is_none())
}

/// An endless run of games that spends its effort on what has been rare so far.
pub struct Stream<'a> {
    oracle: &'a Oracle,
    pub rng: Rng,
    pub coverage: Coverage,
    /// Each scenario, its usual share, and how rare its recent games were.
    scenarios: Vec<(Scenario, f32, f32)>,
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
        Stream {
            oracle,
            rng: Rng::with_seed(seed),
            coverage: Coverage::default(),
            scenarios: scenarios(oracle.variant())
                .into_iter()
                .map(|(scenario, share)| (scenario, share, 1.0))
                .collect(),
            favourites: Vec::new(),
            usual_rarity: 1.0,
            steering: from_the_start.then(Steering::default),
            kingless: false,
        }
    }

    /// Starts a new game from the start, since a subject that went wrong in this one cannot follow it further.
    pub fn abandon_game(&mut self) {
        self.steering.iter_mut().for_each(Steering::abandon);
    }

    pub fn next_game(&mut self) -> (Game, Survey) {
        let oracle = self.oracle;
        let mut chosen = None;
        let game = if let Some(steering) = &mut self.steering {
            steering.next_game(oracle, &mut self.rng)
        } else if let Some(favourite) = self.rng.choice(&self.favourites).filter(|_| self.rng.u8(..8) == 0) {
            (0..4).find_map(|_| neighbour(oracle, &mut self.rng, favourite))
        } else {
            let index =
                pick(&mut self.rng, self.scenarios.iter().map(|&(_, share, rarity)| share * rarity.clamp(0.7, 2.0)));
            chosen = Some(index);
            attempt(oracle, &mut self.rng, self.scenarios[index].0)
        };
        let game = game.unwrap_or_else(|| self::game(oracle, &mut self.rng));
        let game = self.without_a_king(&game).unwrap_or(game);
        let survey = Survey::new(oracle, game.position(), SURVEY_EFFORT, &mut self.rng);

        let rarity = self.coverage.record(&game, &survey);
        let relative = rarity / self.usual_rarity.max(f32::MIN_POSITIVE);
        self.usual_rarity += (rarity - self.usual_rarity) / 8.0;
        if let Some((_, _, recent)) = chosen.map(|index| &mut self.scenarios[index]) {
            *recent += (relative.min(4.0) - *recent) / 4.0;
        }
        if relative > 2.0 && self.steering.is_none() {
            match self.favourites.len() {
                FAVOURITES => self.favourites[self.rng.usize(..FAVOURITES)] = game.clone(),
                _ => self.favourites.push(game.clone()),
            }
        }
        (game, survey)
    }

    /// Now and then, the same game as a mating problem would give it.
    fn without_a_king(&mut self, game: &Game) -> Option<Game> {
        if !self.kingless || !self.oracle.variant().has_check() || self.rng.u8(..12) > 0 {
            return None;
        }
        let mut first = game.history()[0].clone();
        let side = if self.rng.u8(..4) == 0 { game.position().turn.opponent() } else { game.position().turn };
        first.set(self.oracle.rules.king(&first, side)?, None);
        oracle::replay(&self.oracle.rules, &first, game.moves()).filter(|game| game.overrun().is_none())
    }
}
