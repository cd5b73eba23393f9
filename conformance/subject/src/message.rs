//! Questions and their answers.

use serde::{Deserialize, Serialize};

use crate::hello::{Format, Op};
use crate::names::display_as_wire_name;

display_as_wire_name!(GameResult, Claim);

/// The game that a question is about.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Query {
    /// The variant's id.
    pub variant: String,
    /// The first position, in full notation.
    pub position: String,
    /// Legal moves to play from it before answering.
    pub moves: Vec<String>,
}

impl Query {
    /// A query about the position after `moves`.
    pub fn new(variant: impl Into<String>, position: impl Into<String>, moves: Vec<String>) -> Query {
        Query { variant: variant.into(), position: position.into(), moves }
    }
}

/// An op with its argument. Each is a method of [`Subject`](crate::Subject).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Question {
    /// The starting position.
    Start,
    /// The legal moves.
    Moves,
    /// Whether this move is legal.
    Legal(String),
    /// The position after the moves.
    Play,
    /// How the game stands.
    Outcome,
    /// What a declaration would get.
    Declare,
    /// The result of an impasse count.
    Impasse,
    /// The leaves at this depth.
    Perft(u32),
    /// The leaves at this depth, by first move.
    Divide(u32),
    /// What the subject would play.
    Search,
    /// The legal moves that give check.
    Checks,
    /// The subject's hash of the position.
    Key,
    /// A mate by checks within this many plies.
    Mate(u32),
    /// The result that the subject's search expects after this move.
    Score(String),
    /// This legal move in Japanese notation.
    Notate(String),
    /// The game that a record holds. Of the query, only the variant counts.
    Read(Record),
    /// The game's record.
    Write(Format),
}

/// The text of a game record.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Record {
    /// Its format.
    pub format: Format,
    /// The whole text, decoded.
    pub text: String,
    /// The name of the one feature that the harness gave it. It is not sent.
    #[doc(hidden)]
    pub style: Option<&'static str>,
}

impl Record {
    /// A record with this text.
    pub fn new(format: Format, text: impl Into<String>) -> Record {
        Record { format, text: text.into(), style: None }
    }
}

/// What a subject has read in a record.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RecordedGame {
    /// The first position, in full notation.
    pub position: String,
    /// The main line.
    pub moves: Vec<String>,
    /// Who has won, if the subject reads that too.
    pub result: Option<GameResult>,
}

impl RecordedGame {
    /// A game with these moves, and perhaps a result.
    pub fn new(position: impl Into<String>, moves: Vec<String>, result: Option<GameResult>) -> RecordedGame {
        RecordedGame { position: position.into(), moves, result }
    }
}

impl Question {
    /// The op that a subject must declare to be asked this.
    pub fn op(&self) -> Op {
        match self {
            Question::Start => Op::Start,
            Question::Moves => Op::Moves,
            Question::Legal(_) => Op::Legal,
            Question::Play => Op::Play,
            Question::Outcome => Op::Outcome,
            Question::Declare => Op::Declare,
            Question::Impasse => Op::Impasse,
            Question::Perft(_) => Op::Perft,
            Question::Divide(_) => Op::Divide,
            Question::Search => Op::Search,
            Question::Checks => Op::Checks,
            Question::Key => Op::Key,
            Question::Mate(_) => Op::Mate,
            Question::Score(_) => Op::Score,
            Question::Notate(_) => Op::Notate,
            Question::Read(_) => Op::Read,
            Question::Write(_) => Op::Write,
        }
    }
}

/// The answer to a [`Question`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reply {
    /// To `start` and `play`.
    Position(String),
    /// To `moves` and `checks`.
    Moves(Vec<String>),
    /// To `legal`.
    Legal(bool),
    /// To `outcome`, `impasse` and `score`.
    Outcome(Outcome),
    /// To `declare`.
    Claim(Claim),
    /// To `perft`.
    Nodes(u64),
    /// To `divide`.
    Divide(Vec<(String, u64)>),
    /// To `search`.
    BestMove(String),
    /// To `key`.
    Key(String),
    /// To `mate`.
    Mate(Mate),
    /// To `notate` and `write`.
    Text(String),
    /// To `read`.
    Game(RecordedGame),
}

/// What a mate solver found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mate {
    /// No mate.
    None,
    /// The first move of a mate within the plies.
    FirstMove(String),
    /// A whole line, from a solver that takes no bound. The mate may be of any length.
    Line(Vec<String>),
}

/// Who has won, if anyone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum GameResult {
    /// The game goes on.
    Ongoing,
    /// Black has won.
    Black,
    /// White has won.
    White,
    /// The game is drawn.
    Draw,
}

/// How a game stands.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// Who has won.
    pub result: GameResult,
    /// Why, such as `checkmate`. It is checked if given.
    pub reason: Option<String>,
}

impl Outcome {
    /// A result with no reason.
    pub fn new(result: GameResult) -> Outcome {
        Outcome { result, reason: None }
    }

    /// A result with its reason.
    pub fn because(result: GameResult, reason: impl Into<String>) -> Outcome {
        Outcome { result, reason: Some(reason.into()) }
    }
}

/// What a declaration gets the declarer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Claim {
    /// The game.
    Win,
    /// A draw.
    Draw,
    /// A loss: the declaration is false.
    Loss,
}

/// Why there is no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Trouble {
    /// The subject cannot answer this. The case is skipped and the run is incomplete.
    #[error("unsupported")]
    Unsupported,
    /// The subject reported an error, which fails the case.
    #[error("{0}")]
    Error(String),
    /// The subject died, panicked or broke the protocol.
    #[error("{0}")]
    Crashed(String),
    /// The subject did not answer in time.
    #[error("{0}")]
    TimedOut(String),
    /// The subject is out of reach, or in use by someone else. That is no fault of its own: the run ends, incomplete.
    #[error("{0}")]
    Lost(String),
}

impl Trouble {
    /// An error with this text, for use with `map_err`.
    pub fn error(cause: impl ToString) -> Trouble {
        Trouble::Error(cause.to_string())
    }
}

/// An answer, or why there is none.
pub type Answer<T> = Result<T, Trouble>;
