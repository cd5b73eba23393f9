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

display_as_wire_name!(Op, Feature);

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
}
