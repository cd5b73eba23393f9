//! Searching for a fair question that a proposed fault answers wrongly.

use shinpan_subject::{GameResult, Query, Question};

use super::dice::Dice;
use super::proposal::Proposal;
use super::scene::Scene;
use crate::game::{Game, Move, Visit};
use crate::rules::Rules;

/// Enough that a fault which can show is seldom given up.
const STAGINGS: usize = 600;

pub type Witness = (Query, Question);

pub fn find(proposal: &Proposal, dice: &Dice) -> Option<Witness> {
    let faulty = Rules::new(dice.rules.variant.clone(), Some(proposal.fault));
    (0..STAGINGS).find_map(|_| {
        let mut scene = Scene::new(dice);
        (proposal.stage)(&mut scene)?;
        scene.complete()?;
        Some((try_scene(scene, &proposal.question, &faulty, dice)?, proposal.question.clone()))
    })
}

/// The scene as a query, if it is fair and the two engines answer it differently.
fn try_scene(mut scene: Scene, question: &Question, faulty: &Rules, dice: &Dice) -> Option<Query> {
    let position = scene.position.to_string();
    let mut sound = Run::new(dice.rules, &position)?;
    // The validator does not test whether a double check could have been given, so none is loaded.
    if sound.game.validate().is_err() || sound.game.in_double_check() {
        return None;
    }
    for &mv in &scene.moves {
        sound.play_fairly(mv)?;
    }
    if scene.replied {
        let reply = dice.pick(sound.game.moves())?;
        sound.play_fairly(reply)?;
        scene.moves.push(reply);
    }
    let mut wrong = Run::new(faulty, &position)?;
    for &mv in &scene.moves {
        wrong.play(mv)?;
    }
    let shown = match question {
        Question::Outcome => sound.game.outcome(&sound.history).result != wrong.game.outcome(&wrong.history).result,
        Question::Play => sound.goes_on() && sound.game.write() != wrong.game.write(),
        _ => sound.goes_on() && !same_moves(&sound.game.moves(), &wrong.game.moves()),
    };
    shown.then(|| Query::new(faulty.variant.id(), position, sound.written))
}

fn same_moves(ours: &[Move], theirs: &[Move]) -> bool {
    ours == theirs || (ours.iter().all(|mv| theirs.contains(mv)) && theirs.iter().all(|mv| ours.contains(mv)))
}

/// A game with its history.
struct Run<'r> {
    game: Game<'r>,
    history: Vec<Visit>,
    written: Vec<String>,
}

impl<'r> Run<'r> {
    fn new(rules: &'r Rules, position: &str) -> Option<Run<'r>> {
        let game = Game::read(rules, position).ok()?;
        Some(Run { history: vec![Visit::of(&game)], game, written: Vec::new() })
    }

    fn goes_on(&self) -> bool {
        self.game.outcome(&self.history).result == GameResult::Ongoing
    }

    fn play(&mut self, mv: Move) -> Option<()> {
        self.written.push(self.game.write_move(mv));
        self.game.make(mv)?;
        self.history.push(Visit::of(&self.game));
        Some(())
    }

    /// Fails if the game is over or the move is illegal.
    fn play_fairly(&mut self, mv: Move) -> Option<()> {
        if self.goes_on() && self.game.moves().contains(&mv) { self.play(mv) } else { None }
    }
}
