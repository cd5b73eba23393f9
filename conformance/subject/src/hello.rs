//! What a subject declares about itself.

use serde::{Deserialize, Serialize};

use crate::names::display_as_wire_name;

/// A kind of question.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Op {
    /// [`Subject::start`](crate::Subject::start)
    Start,
    /// [`Subject::moves`](crate::Subject::moves)
    Moves,
    /// [`Subject::legal`](crate::Subject::legal)
    Legal,
    /// [`Subject::play`](crate::Subject::play)
    Play,
    /// [`Subject::outcome`](crate::Subject::outcome)
    Outcome,
    /// [`Subject::declare`](crate::Subject::declare)
    Declare,
    /// [`Subject::impasse`](crate::Subject::impasse)
    Impasse,
    /// [`Subject::perft`](crate::Subject::perft)
    Perft,
    /// [`Subject::divide`](crate::Subject::divide)
    Divide,
    /// [`Subject::search`](crate::Subject::search)
    Search,
    /// [`Subject::checks`](crate::Subject::checks)
    Checks,
    /// [`Subject::key`](crate::Subject::key)
    Key,
    /// [`Subject::mate`](crate::Subject::mate)
    Mate,
    /// [`Subject::score`](crate::Subject::score)
    Score,
    /// [`Subject::notate`](crate::Subject::notate)
    Notate,
    /// [`Subject::read_record`](crate::Subject::read_record)
    Read,
    /// [`Subject::write_record`](crate::Subject::write_record)
    Write,
}

/// A format of game records.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Format {
    /// Kakinoki's numbered moves, with their origins.
    Kif,
    /// Kakinoki's moves in Japanese notation.
    Ki2,
    /// The Computer Shogi Association's.
    Csa,
    /// A USI `position` command.
    Usi,
    /// JSON Kifu Format.
    Jkf,
}

impl Format {
    /// Every format of this release.
    pub const ALL: &'static [Format] = &[Format::Kif, Format::Ki2, Format::Csa, Format::Usi, Format::Jkf];
}

/// Something that widens or narrows what a subject may be asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Feature {
    /// It takes positions that lack a king.
    NoKing,
    /// Its `outcome` knows of repetition.
    Repetition,
    /// Its `outcome` knows who is to blame for a perpetual check.
    PerpetualCheck,
    /// It cannot load a position, so it is asked only about games from the start.
    StartOnly,
    /// Its `mate` finds every mate within the plies, so that finding none says that there is none.
    CompleteMate,
    /// Its `mate` takes a position in which the attacker has no king, though its other ops may not.
    KinglessAttacker,
}

display_as_wire_name!(Op, Feature, Format);

/// A subject's name, and what it may be asked.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Hello {
    /// What the subject is called.
    pub name: String,
    /// Its version.
    pub version: String,
    /// The ids of the variants that it plays.
    pub variants: Vec<String>,
    /// The questions that it answers.
    pub ops: Vec<Op>,
    /// Its optional features.
    pub features: Vec<Feature>,
    /// The formats that it reads.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub reads: Vec<Format>,
    /// The formats that it writes.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub writes: Vec<Format>,
    /// The ops and features that it declared and this release does not know.
    #[doc(hidden)]
    #[serde(skip)]
    pub unknown: Vec<String>,
    /// What a driver found out about the engine, for the report.
    #[doc(hidden)]
    #[serde(skip)]
    pub notes: Vec<String>,
}

impl Hello {
    /// A subject that declares nothing yet.
    ///
    /// ```
    /// use shinpan_subject::{Feature, Hello, Op};
    ///
    /// let hello = Hello::new("mine", "1.0").variants(["shogi"]).ops([Op::Moves, Op::Play]).features([Feature::NoKing]);
    /// assert_eq!(hello.ops, [Op::Moves, Op::Play]);
    /// ```
    pub fn new(name: impl Into<String>, version: impl Into<String>) -> Hello {
        Hello { name: name.into(), version: version.into(), ..Hello::default() }
    }

    /// Adds variants.
    pub fn variants(mut self, ids: impl IntoIterator<Item = impl Into<String>>) -> Hello {
        self.variants.extend(ids.into_iter().map(Into::into));
        self
    }

    /// Adds ops.
    pub fn ops(mut self, ops: impl IntoIterator<Item = Op>) -> Hello {
        self.ops.extend(ops);
        self
    }

    /// Adds features.
    pub fn features(mut self, features: impl IntoIterator<Item = Feature>) -> Hello {
        self.features.extend(features);
        self
    }

    /// Adds formats that it reads, and with the first of them the op `read`.
    pub fn reads(mut self, formats: impl IntoIterator<Item = Format>) -> Hello {
        self.reads.extend(formats);
        let is_implied = !self.reads.is_empty() && !self.ops.contains(&Op::Read);
        self.ops(is_implied.then_some(Op::Read))
    }

    /// Adds formats that it writes, and with the first of them the op `write`.
    pub fn writes(mut self, formats: impl IntoIterator<Item = Format>) -> Hello {
        self.writes.extend(formats);
        let is_implied = !self.writes.is_empty() && !self.ops.contains(&Op::Write);
        self.ops(is_implied.then_some(Op::Write))
    }
}
