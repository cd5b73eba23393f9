//! The reference and the fast generator as subjects.

use std::collections::HashMap;

use shinpan_fast::Generator;
use shinpan_reference::Game;
use shinpan_spec::input::{excerpt, suggestion};
use shinpan_spec::{Clause, Move, Position, Variant};
use shinpan_subject::{Answer, Feature, Format, Hello, Mate, Op, Query, Question, Reply, Subject, Trouble};

use crate::mates::MAX_PLIES;
use crate::oracle::{MAX_DEPTH, Oracle};
use crate::records::{Meaning, written};

fn unknown_variant<'a>(id: &str, known: impl Iterator<Item = &'a str>) -> Trouble {
    Trouble::Error(format!("there is no variant {}{}", excerpt(id), suggestion(id, known)))
}

fn check_depth(question: &Question) -> Answer<()> {
    match question {
        Question::Perft(depth) | Question::Divide(depth) if *depth > MAX_DEPTH => {
            Err(Trouble::Error(format!("the depth is over the limit of {MAX_DEPTH}")))
        }
        Question::Mate(plies) if *plies > MAX_PLIES => {
            Err(Trouble::Error(format!("the plies are over the limit of {MAX_PLIES}")))
        }
        Question::Divide(0) => Err(Trouble::error("`divide` needs a depth of 1 or more")),
        _ => Ok(()),
    }
}

/// The reference, answering as any other engine would.
pub struct ReferenceSubject {
    oracles: Vec<Oracle>,
    /// Questions come in runs about one game.
    last: Option<(Query, Game)>,
}

impl ReferenceSubject {
    pub fn new(variants: &[Variant]) -> ReferenceSubject {
        ReferenceSubject { oracles: variants.iter().cloned().map(Oracle::reference_only).collect(), last: None }
    }
}

impl Subject for ReferenceSubject {
    fn hello(&mut self) -> Answer<Hello> {
        Ok(Hello::new("shinpan-reference", env!("CARGO_PKG_VERSION"))
            .variants(self.oracles.iter().map(|oracle| oracle.variant().id()))
            .ops([
                Op::Start,
                Op::Moves,
                Op::Legal,
                Op::Play,
                Op::Outcome,
                Op::Declare,
                Op::Impasse,
                Op::Perft,
                Op::Divide,
                Op::Checks,
                Op::Key,
                Op::Mate,
                Op::Notate,
            ])
            .reads(Format::ALL.iter().copied())
            .writes(Format::ALL.iter().copied())
            .features([Feature::NoKing, Feature::Repetition, Feature::PerpetualCheck, Feature::CompleteMate]))
    }

    fn ask(&mut self, at: &Query, question: &Question) -> Answer<Reply> {
        let ids = self.oracles.iter().map(|oracle| oracle.variant().id());
        let oracle = self.oracles.iter().find(|oracle| oracle.variant().id() == at.variant);
        let oracle = oracle.ok_or_else(|| unknown_variant(&at.variant, ids))?;
        check_depth(question)?;
        if *question == Question::Start {
            return Ok(Reply::Position(oracle.rules.start().to_string()));
        }
        if let Question::Read(record) = question {
            let meaning = Meaning::of(&oracle.rules, record.format, &record.text).map_err(Trouble::Error)?;
            return Ok(Reply::Game(meaning.answer()));
        }
        let (_, game) = match self.last.take().filter(|(query, _)| query == at) {
            Some(same) => self.last.insert(same),
            None => {
                let game = Game::read(&oracle.rules, &at.position, at.moves.iter().map(String::as_str))
                    .map_err(Trouble::error)?;
                self.last.insert((at.clone(), game))
            }
        };
        match question {
            Question::Search | Question::Score(_) => Err(Trouble::Unsupported),
            Question::Checks | Question::Mate(_) if !oracle.variant().has_check() => Err(Trouble::Unsupported),
            Question::Mate(plies) => {
                let first = oracle.rules.mates(game.position(), *plies).first().copied();
                Ok(Reply::Mate(first.map_or(Mate::None, |mv| Mate::FirstMove(oracle.variant().board().write_move(mv)))))
            }
            Question::Declare if oracle.rules.declare(game.position()).is_none() => Err(Trouble::Unsupported),
            Question::Impasse if !oracle.variant().endings().impasse => Err(Trouble::Unsupported),
            Question::Notate(_) if !oracle.variant().has_clause(Clause::JapanesePiece) => Err(Trouble::Unsupported),
            Question::Notate(text) => {
                let mv = oracle.variant().board().read_move(text).map_err(Trouble::error)?;
                game.write_japanese(mv).map(Reply::Text).ok_or_else(|| Trouble::Error(format!("{text} is illegal")))
            }
            Question::Write(format) => written(game, *format).map(Reply::Text).ok_or(Trouble::Unsupported),
            Question::Legal(text) => {
                oracle.variant().board().read_move(text).map(|_| oracle.answer(game, question)).map_err(Trouble::error)
            }
            _ => Ok(oracle.answer(game, question)),
        }
    }
}

/// The fast generator. It knows moves, and nothing of how games end.
pub struct FastSubject {
    generators: HashMap<String, (Variant, Generator)>,
    fallback: ReferenceSubject,
    /// Why each variant that the reference answers for is beyond the generator.
    pub fallbacks: Vec<String>,
}

impl FastSubject {
    pub fn new(variants: &[Variant], portable: bool) -> FastSubject {
        let mut subject = FastSubject {
            generators: HashMap::new(),
            fallback: ReferenceSubject::new(variants),
            fallbacks: Vec::new(),
        };
        for variant in variants {
            match if portable { Generator::portable(variant) } else { Generator::new(variant) } {
                Ok(generator) => {
                    subject.generators.insert(variant.id().to_owned(), (variant.clone(), generator));
                }
                Err(why) => subject.fallbacks.push(format!("{} falls back on the reference: {why}", variant.id())),
            }
        }
        subject
    }
}

impl Subject for FastSubject {
    fn hello(&mut self) -> Answer<Hello> {
        Ok(Hello::new("shinpan-fast", env!("CARGO_PKG_VERSION"))
            .variants(self.fallback.hello()?.variants)
            .ops([Op::Start, Op::Moves, Op::Play, Op::Perft])
            .features([Feature::NoKing]))
    }

    fn ask(&mut self, at: &Query, question: &Question) -> Answer<Reply> {
        let Some((variant, generator)) = self.generators.get(&at.variant) else {
            return self.fallback.ask(at, question);
        };
        check_depth(question)?;
        let board = variant.board();
        let position = || -> Answer<Position> {
            let moves: Result<Vec<Move>, _> = at.moves.iter().map(|text| board.read_move(text)).collect();
            let first = board.read_position(&at.position).map_err(Trouble::error)?;
            Ok(moves.map_err(Trouble::error)?.into_iter().fold(first, |position, mv| generator.after(&position, mv)))
        };
        Ok(match question {
            Question::Start => Reply::Position(variant.start().to_string()),
            Question::Play => Reply::Position(position()?.to_string()),
            Question::Moves => {
                Reply::Moves(generator.legal_moves(&position()?).into_iter().map(|mv| board.write_move(mv)).collect())
            }
            Question::Perft(depth) => {
                Reply::Nodes(generator.perft(&position()?, *depth).try_into().map_err(Trouble::error)?)
            }
            _ => return Err(Trouble::Unsupported),
        })
    }
}
