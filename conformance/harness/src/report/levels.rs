//! Which levels of conformance hold, and what was left unchecked.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use shinpan_spec::{Declaration, Repetition, Variant};

use super::{Mode, Report, Tally, VariantReport};
use crate::words::{count, list};

/// A part of the rules that can hold by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Level {
    /// Which moves are legal.
    Moves,
    /// The start, and the position after a move.
    Play,
    /// How games end.
    Endings,
    /// Declarations and the impasse count.
    Declaration,
}

/// How a level went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    /// Checked by the whole suite, with no wrong answer.
    Holds,
    /// No wrong answer, but only some of it was checked.
    Partial,
    /// A wrong answer was given, whether or not it was a known failure.
    Fails,
    /// No question about it was answered.
    NotChecked,
    /// The variant has no such rule.
    NotApplicable,
}

impl Level {
    pub const ALL: [Level; 4] = [Level::Moves, Level::Play, Level::Endings, Level::Declaration];

    pub fn name(self) -> &'static str {
        ["moves", "play", "endings", "declaration"][self as usize]
    }

    fn ops(self) -> &'static [&'static str] {
        match self {
            Level::Moves => &["moves", "legal", "perft", "divide", "search"],
            Level::Play => &["start", "play"],
            Level::Endings => &["outcome"],
            Level::Declaration => &["declare", "impasse"],
        }
    }
}

impl Status {
    pub fn name(self) -> &'static str {
        ["holds", "partial", "fails", "not checked", "n/a"][self as usize]
    }
}

/// Sets each variant's levels, and says in words what was not checked.
pub(super) fn assess(report: &mut Report) {
    let mut whole_run: Vec<String> =
        report.selection.iter().map(|choice| format!("all but a selection: {choice}")).collect();
    if let Some(shards) = &report.shards {
        whole_run.push(format!("the other shards: this is {} of {}", list(&shards.done), shards.of));
    }
    whole_run.extend(report.stopped.iter().map(|why| format!("the rest of the run: {why}")));
    let has = |feature: &str| report.subject.features.iter().any(|declared| declared == feature);
    whole_run.extend(
        has("start-only")
            .then(|| "positions that games from the start did not reach: the subject cannot load one".to_owned()),
    );
    let is_whole = whole_run.is_empty() && report.mode == Mode::Certify;

    let mut gaps: BTreeMap<String, Vec<String>> = BTreeMap::new();
    let mut all_levels = Vec::new();
    for checked in &report.variants {
        let variant = report.variant(&checked.id);
        let status = |level: Level| {
            let (status, gap) = level_status(report, checked, variant.as_ref(), level);
            gap.into_iter().for_each(|gap| gaps.entry(gap).or_default().push(checked.id.clone()));
            (level, if status == Status::Holds && !is_whole { Status::Partial } else { status })
        };
        all_levels.push(Level::ALL.map(status));
    }
    for (gap, variants) in gaps {
        whole_run.push(if variants.len() == report.variants.len() || variants.len() > 4 {
            gap
        } else {
            format!("{gap} (in {})", list(variants))
        });
    }
    if report.skipped > 0 {
        whole_run
            .push(format!("{} with a question that was unsupported or not waited for", count(report.skipped, "case")));
    }
    report.not_checked = whole_run;
    report.variants.iter_mut().zip(all_levels).for_each(|(variant, levels)| variant.levels = levels.into());
}

/// The status of one level if the run was whole, and the gap in it, if any.
fn level_status(
    report: &Report,
    checked: &VariantReport,
    variant: Option<&Variant>,
    level: Level,
) -> (Status, Option<String>) {
    let endings = variant.map(|variant| variant.endings().clone()).unwrap_or_default();
    let declares = endings.declaration != Declaration::None;
    if level == Level::Declaration && !declares && !endings.impasse {
        return (Status::NotApplicable, None);
    }
    let tallies = || level.ops().iter().filter_map(|op| checked.ops.get(*op).copied());
    let answered = |op: &str| {
        checked.ops.get(op).is_some_and(|tally: &Tally| tally.right > 0 || tally.differs > 0 || tally.failed() > 0)
    };
    let lacks = |feature: &str| !report.subject.features.iter().any(|declared| declared == feature);
    let repeats = endings.repetition != Repetition::None;
    if !level.ops().iter().any(|op| answered(op)) {
        let is_declared = level.ops().iter().any(|op| report.subject.ops.iter().any(|declared| declared == op));
        let is_narrowed = report.selection.iter().any(|choice| choice.starts_with("--op"));
        let why = if is_declared || is_narrowed {
            "no question about it was answered"
        } else {
            "the subject declares no op for it"
        };
        return (Status::NotChecked, Some(format!("{}: {why}", level.name())));
    }
    let gap = match level {
        Level::Moves if answered("moves") => None,
        Level::Moves if answered("legal") => Some("move lists: the subject was asked about single moves instead"),
        Level::Moves if answered("perft") => Some("move lists: only counts were compared"),
        Level::Moves => Some("move lists: only the engine's own choice of move was seen, which is a much weaker check"),
        Level::Play if !answered("play") => Some("positions after moves: `play` was not asked"),
        Level::Endings if repeats && lacks("repetition") => {
            Some("repetition: the subject does not declare that feature")
        }
        Level::Endings if repeats && endings.perpetual_check && lacks("perpetual-check") => {
            Some("perpetual check: the subject does not declare that feature")
        }
        Level::Declaration if endings.impasse && !answered("impasse") => {
            Some("the impasse count: `impasse` was not asked")
        }
        Level::Declaration if declares && !answered("declare") => Some("declarations: `declare` was not asked"),
        _ => None,
    };
    let status = match gap {
        _ if tallies().any(|tally| tally.failed() > 0) => Status::Fails,
        None if tallies().all(|tally| tally.unsupported == 0) => Status::Holds,
        _ => Status::Partial,
    };
    (status, gap.map(str::to_owned))
}
