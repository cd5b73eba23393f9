//! Failures grouped by clause, so that one bug reads as one finding. Every kind of report is drawn from these.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;
use shinpan_reference::{Game, Rules};
use shinpan_spec::words::{count, list};
use shinpan_spec::{Clause, Move, Position, Variant};

use crate::failure::{Cause, Evidence, Failure, FailureKind};

/// Longer lists of moves are cut in prose. The JSON has them whole.
const MOVES_SHOWN: usize = 16;
const STDERR_LINES_SHOWN: usize = 6;

pub struct Finding<'a> {
    pub kind: FailureKind,
    /// An error, crash or time-out breaks no clause in particular.
    pub clause: Option<Clause>,
    pub cases: u64,
    pub variants: BTreeSet<&'a str>,
    /// What the subject does, each with the sides that it was seen for.
    pub summaries: BTreeMap<&'a str, BTreeSet<&'a str>>,
    /// The ops that showed it.
    pub ops: BTreeSet<&'a str>,
    /// The smallest example, and the failure that it came from.
    pub example: (&'a Failure, &'a Cause),
    /// Each failure's variant and id.
    pub counted: BTreeSet<(&'a str, &'a str)>,
}

/// The largest finding first.
pub fn findings(failures: &[Failure]) -> Vec<Finding<'_>> {
    let mut groups: BTreeMap<(FailureKind, Option<Clause>), Finding> = BTreeMap::new();
    for (failure, cause) in failures.iter().flat_map(|failure| failure.causes.iter().map(move |cause| (failure, cause)))
    {
        let (kind, clause) = (cause.kind, cause.clauses.first().copied().filter(|_| cause.kind == FailureKind::Wrong));
        let new = || Finding {
            kind,
            clause,
            cases: 0,
            variants: BTreeSet::new(),
            summaries: BTreeMap::new(),
            ops: BTreeSet::new(),
            example: (failure, cause),
            counted: BTreeSet::new(),
        };
        let finding = groups.entry((kind, clause)).or_insert_with(new);
        if finding.counted.insert((&failure.variant, &failure.id)) {
            finding.cases = finding.cases.saturating_add(failure.count);
        }
        finding.variants.insert(&failure.variant);
        finding.ops.insert(&cause.smallest.op);
        finding.summaries.entry(&cause.summary).or_default().insert(&cause.side);
        let plainness = |(failure, cause): (&Failure, &Cause)| {
            (cause.smallest.size, failure.is_of_an_image(), cause.smallest.op != "moves")
        };
        if plainness((failure, cause)) < plainness(finding.example) {
            finding.example = (failure, cause);
        }
    }
    let mut findings: Vec<Finding> = groups.into_values().collect();
    findings.sort_by_key(|finding| std::cmp::Reverse(finding.cases));
    findings
}

impl Finding<'_> {
    pub fn title(&self) -> String {
        match (self.clause, self.kind) {
            (Some(clause), _) => format!("{clause}: {}", clause.title()),
            (None, FailureKind::Wrong) => "wrong answers".into(),
            (None, FailureKind::Error) => "errors".into(),
            (None, FailureKind::Crashed) => "crashed".into(),
            (None, FailureKind::TimedOut) => "timed out".into(),
        }
    }

    /// How many cases, in which variants.
    pub fn extent(&self) -> String {
        let place = if self.variants.len() > 4 { count(self.variants.len(), "variant") } else { list(&self.variants) };
        format!("{} in {place}", count(self.cases, "case"))
    }

    /// One sentence for each thing that the subject does.
    pub fn behaviour(&self) -> Vec<String> {
        let sentence = |(summary, sides): (&&str, &BTreeSet<&str>)| match (self.kind, sides.len()) {
            (FailureKind::Wrong, 1) => format!("It {summary} ({} to move).", list(sides)),
            (FailureKind::Wrong, _) => format!("It {summary} (both sides)."),
            _ => format!("It {summary}."),
        };
        let mut sentences: Vec<String> = self.summaries.iter().take(8).map(sentence).collect();
        sentences
            .extend((self.summaries.len() > 8).then(|| format!("And {} more of the kind.", self.summaries.len() - 8)));
        sentences.extend(
            self.ops
                .iter()
                .eq(&["legal"])
                .then(|| "This was seen only in `legal`, which asks about one move.".to_owned()),
        );
        sentences
    }
}

/// What to draw for a piece of evidence: the position asked about, and the moves that were wrongly allowed and missing.
pub struct Scene {
    pub variant: Variant,
    pub position: Position,
    pub allowed: Vec<Move>,
    pub missing: Vec<Move>,
}

impl Evidence {
    #[doc(hidden)]
    pub fn scene(&self, variant: Variant) -> Option<Scene> {
        let game =
            Game::read(&Rules::new(variant.clone()), &self.position, self.moves.iter().map(String::as_str)).ok()?;
        let moves = |texts: &[String]| texts.iter().filter_map(|text| variant.board().read_move(text).ok()).collect();
        Some(Scene {
            position: game.position().clone(),
            allowed: moves(&self.wrongly_allowed),
            missing: moves(&self.wrongly_missing),
            variant,
        })
    }

    /// The question and what was wrong, as labelled lines.
    #[doc(hidden)]
    pub fn lines(&self) -> Vec<(&'static str, String)> {
        let some = |moves: &[String]| match moves.len().saturating_sub(MOVES_SHOWN) {
            0 => moves.join(" "),
            more => format!("{} and {more} more", moves[..MOVES_SHOWN].join(" ")),
        };
        let argument = self.mv.clone().or(self.depth.map(|depth| depth.to_string())).unwrap_or_default();
        let mut lines = vec![
            ("position", self.position.clone()),
            ("then", self.moves.join(" ")),
            ("asked", format!("{} {argument}", self.op).trim_end().to_owned()),
            ("wrongly allowed", some(&self.wrongly_allowed)),
            ("wrongly missing", some(&self.wrongly_missing)),
            ("listed twice", some(&self.repeated)),
        ];
        if [&self.wrongly_allowed, &self.wrongly_missing, &self.repeated].iter().all(|moves| moves.is_empty()) {
            lines.extend([("expected", plain(&self.expected)), ("got", plain(&self.actual))]);
        }
        lines.retain(|(_, text)| !text.is_empty());
        lines
    }
}

fn plain(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(moves) => count(moves.len(), "move"),
        Value::Object(fields) => list(fields.values().map(plain)),
        other => other.to_string(),
    }
}

impl Failure {
    /// The smallest evidence for a cause, then where it came from and how to repeat it.
    #[doc(hidden)]
    pub fn lines(&self, cause: &Cause) -> Vec<(&'static str, String)> {
        let mut lines = cause.smallest.lines();
        let origin = if cause.smallest == self.evidence { "case" } else { "shrunk from" };
        lines.push((
            origin,
            format!("{} in {}{}{}", self.id, self.variant, if self.why.is_empty() { "" } else { ": " }, self.why),
        ));
        lines.extend(self.options.values().map(|fields| ("variant file", fields.to_string())));
        let stderr: Vec<&str> = self.stderr.lines().collect();
        let last_words = &stderr[stderr.len().saturating_sub(STDERR_LINES_SHOWN)..];
        lines.extend(last_words.iter().map(|&line| ("stderr", line.to_owned())));
        lines.extend((!self.repeat.is_empty()).then(|| ("repeat", self.repeat.clone())));
        lines
    }
}
