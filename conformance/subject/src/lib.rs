//! The [`Subject`] trait, which stands for anything under test, and the engine protocol that carries it.
//!
//! Positions and moves are plain text in the variant's notation, so an engine needs none of shinpan's types.
//!
//! ```
//! use shinpan_subject::{Answer, Hello, Op, Query, Subject};
//!
//! struct Resigner;
//!
//! impl Subject for Resigner {
//!     fn hello(&mut self) -> Answer<Hello> {
//!         Ok(Hello::new("resigner", "1.0").variants(["shogi"]).ops([Op::Moves]))
//!     }
//!
//!     fn moves(&mut self, _: &Query) -> Answer<Vec<String>> {
//!         Ok(Vec::new())
//!     }
//! }
//!
//! let mut replies = Vec::new();
//! shinpan_subject::serve(&mut Resigner, &br#"{"id":0,"op":"hello","protocol":1}"#[..], &mut replies)?;
//! assert!(String::from_utf8_lossy(&replies).contains(r#""name":"resigner""#));
//! # Ok::<(), std::io::Error>(())
//! ```

mod hello;
mod interrupt;
mod message;
mod names;
mod serve;
#[doc(hidden)]
pub mod wire;

pub use hello::{Feature, Format, Hello, Op};
#[doc(hidden)]
pub use interrupt::Interrupt;
pub use message::{Answer, Claim, GameResult, Mate, Outcome, Query, Question, Record, RecordedGame, Reply, Trouble};
pub use serve::serve;

/// An implementation of the rules. Override the methods for the ops that `hello` declares.
#[allow(unused_variables)]
pub trait Subject {
    /// The subject's name, and what it may be asked.
    fn hello(&mut self) -> Answer<Hello>;

    /// The variant's starting position.
    fn start(&mut self, variant: &str) -> Answer<String> {
        Err(Trouble::Unsupported)
    }

    /// Every legal move, in any order and each once.
    fn moves(&mut self, at: &Query) -> Answer<Vec<String>> {
        Err(Trouble::Unsupported)
    }

    /// Whether a well-formed move is legal.
    fn legal(&mut self, at: &Query, mv: &str) -> Answer<bool> {
        Err(Trouble::Unsupported)
    }

    /// The position after the query's moves.
    fn play(&mut self, at: &Query) -> Answer<String> {
        Err(Trouble::Unsupported)
    }

    /// How the game stands after the query's moves.
    fn outcome(&mut self, at: &Query) -> Answer<Outcome> {
        Err(Trouble::Unsupported)
    }

    /// What the side to move would get by declaring.
    fn declare(&mut self, at: &Query) -> Answer<Claim> {
        Err(Trouble::Unsupported)
    }

    /// The result of an agreed impasse count: ongoing unless a king has entered.
    fn impasse(&mut self, at: &Query) -> Answer<GameResult> {
        Err(Trouble::Unsupported)
    }

    /// The number of move sequences of exactly this length.
    fn perft(&mut self, at: &Query, depth: u32) -> Answer<u64> {
        Err(Trouble::Unsupported)
    }

    /// Perft to this depth, split by the first move.
    fn divide(&mut self, at: &Query, depth: u32) -> Answer<Vec<(String, u64)>> {
        Err(Trouble::Unsupported)
    }

    /// What the subject would play: a move, `resign`, or `win` to declare.
    fn search(&mut self, at: &Query) -> Answer<String> {
        Err(Trouble::Unsupported)
    }

    /// Every legal move that gives check, in any order and each once.
    fn checks(&mut self, at: &Query) -> Answer<Vec<String>> {
        Err(Trouble::Unsupported)
    }

    /// The subject's hash of the position. Only equality is judged.
    fn key(&mut self, at: &Query) -> Answer<String> {
        Err(Trouble::Unsupported)
    }

    /// A mate by checks for the side to move, within so many plies.
    fn mate(&mut self, at: &Query, plies: u32) -> Answer<Mate> {
        Err(Trouble::Unsupported)
    }

    /// The result that the subject's search expects after a legal move: ongoing, if its score is no win, loss or draw.
    fn score(&mut self, at: &Query, mv: &str) -> Answer<GameResult> {
        Err(Trouble::Unsupported)
    }

    /// A legal move in Japanese notation. The last of the query's moves decides 同.
    fn notate(&mut self, at: &Query, mv: &str) -> Answer<String> {
        Err(Trouble::Unsupported)
    }

    /// The game that a record holds.
    fn read_record(&mut self, variant: &str, record: &Record) -> Answer<RecordedGame> {
        Err(Trouble::Unsupported)
    }

    /// The record of the query's game.
    fn write_record(&mut self, at: &Query, format: Format) -> Answer<String> {
        Err(Trouble::Unsupported)
    }

    /// Puts any question. Only a subject that forwards questions whole overrides this.
    fn ask(&mut self, at: &Query, question: &Question) -> Answer<Reply> {
        match question {
            Question::Start => self.start(&at.variant).map(Reply::Position),
            Question::Moves => self.moves(at).map(Reply::Moves),
            Question::Legal(mv) => self.legal(at, mv).map(Reply::Legal),
            Question::Play => self.play(at).map(Reply::Position),
            Question::Outcome => self.outcome(at).map(Reply::Outcome),
            Question::Declare => self.declare(at).map(Reply::Claim),
            Question::Impasse => self.impasse(at).map(|result| Reply::Outcome(Outcome::new(result))),
            Question::Perft(depth) => self.perft(at, *depth).map(Reply::Nodes),
            Question::Divide(depth) => self.divide(at, *depth).map(Reply::Divide),
            Question::Search => self.search(at).map(Reply::BestMove),
            Question::Checks => self.checks(at).map(Reply::Moves),
            Question::Key => self.key(at).map(Reply::Key),
            Question::Mate(plies) => self.mate(at, *plies).map(Reply::Mate),
            Question::Score(mv) => self.score(at, mv).map(|result| Reply::Outcome(Outcome::new(result))),
            Question::Notate(mv) => self.notate(at, mv).map(Reply::Text),
            Question::Read(record) => self.read_record(&at.variant, record).map(Reply::Game),
            Question::Write(format) => self.write_record(at, *format).map(Reply::Text),
        }
    }

    /// Puts several questions, which a subject in another process can send ahead. It stops after a crash or a time-out.
    fn ask_all(&mut self, questions: &[(Query, Question)]) -> Vec<Answer<Reply>> {
        let mut answers = Vec::with_capacity(questions.len());
        for (at, question) in questions {
            answers.push(self.ask(at, question));
            if matches!(answers.last(), Some(Err(Trouble::Crashed(_) | Trouble::TimedOut(_)))) {
                break;
            }
        }
        answers
    }

    /// Shortens the wait for each answer, or with `None` restores it. Only a subject that can time out overrides this.
    fn limit_wait(&mut self, limit: Option<std::time::Duration>) {}

    /// Forgets all earlier questions. It tells a fault in the rules from one in the state that the subject keeps.
    fn restart(&mut self) {}

    /// What the subject wrote to its standard error over the last question, for the report.
    fn log(&mut self) -> String {
        String::new()
    }
}
