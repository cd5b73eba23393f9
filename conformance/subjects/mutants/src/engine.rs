//! The engine as a [`Subject`].

use shinpan_spec::repertoire::{Repertoire, UnknownRules};
use shinpan_spec::{Clause, Variant};
use shinpan_subject::{
    Answer, Claim, Feature, Format, GameResult, Hello, Mate, Op, Outcome, Query, Record, RecordedGame, Subject, Trouble,
};

use crate::catalogue::Fault;
use crate::game::{Game, MainLine, Move, Visit};
use crate::planted::Planted;
use crate::repertoire::REPERTOIRE;
use crate::rules::Rules;

/// Perft recurses, so its depth is bounded to spare the stack.
const MAX_DEPTH: u32 = 64;

const OPS: [Op; 9] =
    [Op::Start, Op::Moves, Op::Legal, Op::Play, Op::Outcome, Op::Declare, Op::Impasse, Op::Perft, Op::Divide];

const FORMATS: [Format; 5] = [Format::Kif, Format::Ki2, Format::Csa, Format::Usi, Format::Jkf];

/// An engine with one fault, or with none. It keeps nothing from one question to the next.
#[derive(Debug)]
pub struct Engine {
    name: &'static str,
    /// The optional ops that it declares.
    optional: &'static [Op],
    /// The formats that it declares for `read` and `write`, if it declares those.
    formats: Vec<Format>,
    variants: Vec<Rules>,
    declined: Vec<Declined>,
}

#[derive(Debug)]
struct Declined {
    variant: Variant,
    cause: UnknownRules,
}

impl Declined {
    fn sentence(&self) -> String {
        format!("the engine declines `{}`: {}", self.variant.id(), self.cause)
    }
}

impl Engine {
    /// The engine with no fault, as a control. It declines any variant with a rule that it does not know.
    pub fn sound(variants: Vec<Variant>) -> Engine {
        Engine::new("sound", variants, None, &REPERTOIRE)
    }

    /// The same, with `read` too. It knows what each format's document requires and few dialects, so it fails a strict run.
    pub fn sound_reader(variants: Vec<Variant>) -> Engine {
        let optional = &[Op::Checks, Op::Key, Op::Mate, Op::Notate, Op::Read, Op::Write];
        Engine { optional, ..Engine::sound(variants) }
    }

    pub(crate) fn new(
        name: &'static str,
        variants: Vec<Variant>,
        fault: Option<Planted>,
        repertoire: &Repertoire,
    ) -> Engine {
        // A mutant declares an optional op only if that is where its fault lies.
        let optional: &[Op] = match fault {
            None => &[Op::Checks, Op::Key, Op::Mate, Op::Notate, Op::Write],
            Some(Planted::Listed(Fault::Checks(_))) => &[Op::Checks],
            Some(Planted::Listed(Fault::Keys(_))) => &[Op::Key],
            Some(Planted::Listed(Fault::Solver(_))) => &[Op::Mate],
            Some(Planted::Listed(Fault::Japanese(_))) => &[Op::Notate],
            Some(Planted::Listed(Fault::Reading(_))) => &[Op::Read],
            Some(Planted::Listed(Fault::Writing(_))) => &[Op::Write],
            Some(_) => &[],
        };
        let formats = match fault {
            Some(Planted::Listed(Fault::Reading(switch))) => vec![switch.format()],
            Some(Planted::Listed(Fault::Writing(switch))) => vec![switch.format()],
            _ => FORMATS.to_vec(),
        };
        let mut engine = Engine { name, optional, formats, variants: Vec::new(), declined: Vec::new() };
        for variant in variants {
            match repertoire.admit(&variant) {
                Ok(()) => engine.variants.push(Rules::new(variant, fault)),
                Err(cause) => engine.declined.push(Declined { variant, cause }),
            }
        }
        engine
    }

    /// A sentence for each variant that it was given and does not play, with the rules that it lacks.
    pub fn declined(&self) -> Vec<String> {
        self.declined.iter().map(Declined::sentence).collect()
    }

    fn rules(&self, id: &str) -> Answer<&Rules> {
        if let Some(declined) = self.declined.iter().find(|declined| declined.variant.id() == id) {
            return Err(Trouble::Error(declined.sentence()));
        }
        let found = self.variants.iter().find(|rules| rules.variant.id() == id);
        found.ok_or_else(|| Trouble::error(format!("{} does not play {id:?}", self.name)))
    }

    /// The rules of a variant, for a question that has a meaning only where the clause is in force.
    fn rules_with(&self, id: &str, clause: Clause) -> Answer<&Rules> {
        Some(self.rules(id)?).filter(|rules| rules.variant.has_clause(clause)).ok_or(Trouble::Unsupported)
    }

    fn formats_for(&self, op: Op) -> Vec<Format> {
        if self.optional.contains(&op) { self.formats.clone() } else { Vec::new() }
    }

    /// Plays the query's moves unchecked, showing `visit` every position from the first to the last, and the move from it.
    fn replay(&self, at: &Query, mut visit: impl FnMut(&Game, Option<Move>)) -> Answer<Game<'_>> {
        let mut game = Game::read(self.rules(&at.variant)?, &at.position).map_err(Trouble::Error)?;
        game.validate().map_err(Trouble::Error)?;
        for text in &at.moves {
            let mv = game.read_move(text).map_err(Trouble::Error)?;
            visit(&game, Some(mv));
            game.make(mv).ok_or_else(|| Trouble::error(format!("{text} starts from an empty square")))?;
        }
        visit(&game, None);
        Ok(game)
    }

    pub(crate) fn game(&self, at: &Query) -> Answer<Game<'_>> {
        self.replay(at, |_, _| {})
    }

    pub(crate) fn game_and_history(&self, at: &Query) -> Answer<(Game<'_>, Vec<Visit>)> {
        let mut history = Vec::with_capacity(at.moves.len() + 1);
        let game = self.replay(at, |game, _| history.push(Visit::of(game)))?;
        Ok((game, history))
    }
}

fn check_depth(depth: u32, least: u32) -> Answer<()> {
    if (least..=MAX_DEPTH).contains(&depth) {
        Ok(())
    } else {
        Err(Trouble::error(format!("the depth must be from {least} to {MAX_DEPTH}, not {depth}")))
    }
}

impl Subject for Engine {
    fn hello(&mut self) -> Answer<Hello> {
        Ok(Hello::new(self.name, env!("CARGO_PKG_VERSION"))
            .variants(self.variants.iter().map(|rules| rules.variant.id()))
            .ops(OPS)
            .ops(self.optional.iter().copied())
            .reads(self.formats_for(Op::Read))
            .writes(self.formats_for(Op::Write))
            .features(self.optional.contains(&Op::Mate).then_some(Feature::CompleteMate))
            .features([Feature::NoKing, Feature::Repetition, Feature::PerpetualCheck]))
    }

    fn start(&mut self, variant: &str) -> Answer<String> {
        Ok(Game::start(self.rules(variant)?).write())
    }

    fn moves(&mut self, at: &Query) -> Answer<Vec<String>> {
        let game = self.game(at)?;
        Ok(game.moves().into_iter().map(|mv| game.write_move(mv)).collect())
    }

    fn legal(&mut self, at: &Query, mv: &str) -> Answer<bool> {
        let game = self.game(at)?;
        Ok(game.is_legal(game.read_move(mv).map_err(Trouble::Error)?))
    }

    fn play(&mut self, at: &Query) -> Answer<String> {
        Ok(self.game(at)?.write())
    }

    fn outcome(&mut self, at: &Query) -> Answer<Outcome> {
        let (game, history) = self.game_and_history(at)?;
        Ok(game.outcome(&history))
    }

    fn declare(&mut self, at: &Query) -> Answer<Claim> {
        self.game(at)?.declare().ok_or(Trouble::Unsupported)
    }

    fn impasse(&mut self, at: &Query) -> Answer<GameResult> {
        self.game(at)?.impasse().ok_or(Trouble::Unsupported)
    }

    fn perft(&mut self, at: &Query, depth: u32) -> Answer<u64> {
        check_depth(depth, 0)?;
        Ok(self.game(at)?.perft(depth))
    }

    fn divide(&mut self, at: &Query, depth: u32) -> Answer<Vec<(String, u64)>> {
        check_depth(depth, 1)?;
        let mut game = self.game(at)?;
        Ok(game.moves().into_iter().map(|mv| (game.write_move(mv), game.perft_after(mv, depth - 1))).collect())
    }

    fn checks(&mut self, at: &Query) -> Answer<Vec<String>> {
        let game = self.game(at)?;
        Ok(game.checks().into_iter().map(|mv| game.write_move(mv)).collect())
    }

    fn key(&mut self, at: &Query) -> Answer<String> {
        let mut residue = 0;
        let game = self.replay(at, |game, mv| residue ^= mv.map_or(0, |mv| game.key_residue(mv)))?;
        Ok(game.key(residue))
    }

    fn mate(&mut self, at: &Query, plies: u32) -> Answer<Mate> {
        check_depth(plies, 0)?;
        let game = self.game(at)?;
        Ok(game.mate(plies).map_or(Mate::None, |line| Mate::FirstMove(game.write_move(line[0]))))
    }

    fn notate(&mut self, at: &Query, mv: &str) -> Answer<String> {
        self.rules_with(&at.variant, Clause::JapanesePiece)?;
        let game = self.game(at)?;
        let text = game.notate(game.read_move(mv).map_err(Trouble::Error)?);
        text.ok_or_else(|| Trouble::error(format!("{mv} starts from an empty square")))
    }

    fn read_record(&mut self, variant: &str, record: &Record) -> Answer<RecordedGame> {
        MainLine::read(self.rules_with(variant, Clause::RecordMoves)?, record).map_err(Trouble::Error)
    }

    fn write_record(&mut self, at: &Query, format: Format) -> Answer<String> {
        let rules = self.rules_with(&at.variant, Clause::RecordMoves)?;
        MainLine::of(rules, at).and_then(|line| line.write(format)).map_err(Trouble::Error)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_variant_with_an_unknown_rule_is_declined() {
        let clauses = REPERTOIRE.clauses.iter().copied().filter(|&clause| clause != Clause::DropPawnMate);
        let options = REPERTOIRE.options.iter().copied().filter(|&option| option != "play.hands");
        let smaller = Repertoire { clauses: Vec::from_iter(clauses).leak(), options: Vec::from_iter(options).leak() };
        let [shogi, jungle] = ["shogi", "jungle"].map(|id| Variant::load(id).unwrap());
        let start = Query::new("shogi", shogi.start().to_string(), Vec::new());
        let mut engine = Engine::new("sound", vec![shogi, jungle], None, &smaller);

        let sentence = "the engine declines `shogi`: it does not implement drop.pawn-mate, play.hands";
        assert_eq!(engine.declined(), [sentence]);
        assert_eq!(engine.hello().unwrap().variants, ["jungle"]);
        assert_eq!(engine.start("shogi"), Err(Trouble::error(sentence)));
        assert_eq!(engine.moves(&start), Err(Trouble::error(sentence)));
        assert!(engine.start("jungle").is_ok());
    }
}
