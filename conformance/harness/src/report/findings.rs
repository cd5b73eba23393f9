//! Failures grouped by clause, so that one bug reads as one finding. Every kind of report is drawn from these.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;
use shinpan_reference::Rules;
use shinpan_spec::{Clause, Move, Position, Variant};

use super::{Cause, Evidence, Failure, Kind, Mode, Report, Verdict};
use crate::diagram::Diagram;
use crate::pasted::read_game;
use crate::words::{count, list};

/// Longer lists of moves are cut in prose. The JSON has them whole.
const MOVES_SHOWN: usize = 16;

pub struct Finding<'a> {
    pub kind: Kind,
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
    let mut groups: BTreeMap<(Kind, Option<Clause>), Finding> = BTreeMap::new();
    for (failure, cause) in failures.iter().flat_map(|failure| failure.causes.iter().map(move |cause| (failure, cause)))
    {
        let (kind, clause) = (cause.kind, cause.clauses.first().copied().filter(|_| cause.kind == Kind::Wrong));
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
            (cause.smallest.size, failure.id.contains('@'), cause.smallest.op != "moves")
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
            (None, Kind::Wrong) => "wrong answers".into(),
            (None, Kind::Error) => "errors".into(),
            (None, Kind::Crashed) => "crashed".into(),
            (None, Kind::TimedOut) => "timed out".into(),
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
            (Kind::Wrong, 1) => format!("It {summary} ({} to move).", list(sides)),
            (Kind::Wrong, _) => format!("It {summary} (both sides)."),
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
            read_game(&Rules::new(variant.clone()), &self.position, self.moves.iter().map(String::as_str)).ok()?;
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
        lines.extend(
            self.stderr
                .lines()
                .rev()
                .take(6)
                .collect::<Vec<_>>()
                .into_iter()
                .rev()
                .map(|line| ("stderr", line.to_owned())),
        );
        lines.extend((!self.repeat.is_empty()).then(|| ("repeat", self.repeat.clone())));
        lines
    }
}

impl Report {
    /// The subject's name and version.
    #[doc(hidden)]
    pub fn subject_name(&self) -> String {
        format!("{} {}", self.subject.name, self.subject.version).trim_end().to_owned()
    }

    /// What was run, and how.
    #[doc(hidden)]
    pub fn provenance(&self) -> Vec<(&'static str, String)> {
        let mut facts = vec![
            ("shinpan", self.suite.version.clone()),
            ("suite", self.suite.hash.clone()),
            ("seed", self.seed.map(|seed| seed.to_string()).unwrap_or_default()),
            ("strict", if self.strict { "yes" } else { "no" }.into()),
            ("ops", list(&self.subject.ops)),
            ("features", list(&self.subject.features)),
        ];
        facts.retain(|(_, text)| !text.is_empty());
        facts
    }

    /// A cause's position in text, with `!` on moves wrongly allowed and `?` on those wrongly missing.
    #[doc(hidden)]
    pub fn diagram(&self, failure: &Failure, cause: &Cause, kanji: bool) -> Option<String> {
        let scene = cause.smallest.scene(self.variant(&failure.variant)?)?;
        let marks = scene
            .allowed
            .iter()
            .map(|mv| (mv.destination(), '!'))
            .chain(scene.missing.iter().map(|mv| (mv.destination(), '?')));
        Some(Diagram { variant: &scene.variant, position: &scene.position, marks: marks.collect(), kanji }.to_string())
    }

    /// The verdict in a word or two, which never calls a partial run a pass without saying so.
    #[doc(hidden)]
    pub fn standing(&self) -> &'static str {
        match self.verdict {
            Verdict::Fail => "fail",
            Verdict::Incomplete => "incomplete",
            Verdict::Pass if !self.known.is_empty() => "known failures",
            Verdict::Pass if self.mode == Mode::Fuzz => "no fault found",
            Verdict::Pass if self.full_pass => "pass",
            Verdict::Pass if self.variants.iter().all(|variant| variant.ops.keys().all(|op| op == "search")) => {
                "partial pass, by search only"
            }
            Verdict::Pass => "partial pass",
        }
    }

    /// The counts in one sentence.
    #[doc(hidden)]
    pub fn totals(&self) -> String {
        let mut parts = vec![
            format!("{} passed", self.passed),
            format!("{} failed", self.failed),
            format!("{} skipped", self.skipped),
        ];
        parts.extend((self.not_asked > 0).then(|| format!("{} outside what the subject declares", self.not_asked)));
        let by_reference: u64 =
            self.variants.iter().map(|variant| variant.answered_by_reference).fold(0, u64::saturating_add);
        let mut sentence = format!(
            "{}: {}.",
            count(self.positions, if self.mode == Mode::Fuzz { "position" } else { "case" }),
            list(parts)
        );
        match self.seed {
            Some(seed) => {
                let clauses: BTreeSet<&Clause> =
                    self.variants.iter().flat_map(|variant| variant.clauses.keys()).collect();
                let pairs: usize = self.clause_pairs.values().map(BTreeSet::len).sum();
                sentence += &format!(
                    " Seed {seed}; {} and {pairs} pairs of clauses decided something.",
                    count(clauses.len(), "clause")
                );
            }
            None if by_reference > 0 => {
                sentence += &format!(" The reference alone supplied the answers to {by_reference}.")
            }
            None => {}
        }
        sentence
    }

    /// Faults that belong to no case, then notes.
    #[doc(hidden)]
    pub fn remarks(&self) -> Vec<String> {
        let stray = self.stray_crashes.first().map(|how| {
            format!(
                "The subject crashed {} on questions that it answered when they were put again alone: {how}",
                count(self.stray_crashes.len(), "time")
            )
        });
        let stale =
            self.stale_entries().map(|entry| format!("This known failure now passes, so remove its entry: {entry}"));
        stray.into_iter().chain(stale).chain(self.notes.iter().map(|note| format!("Note: {note}."))).collect()
    }

    /// The three lists of failures, each with its label.
    #[doc(hidden)]
    pub fn sections(&self) -> [(&'static str, &[Failure]); 3] {
        [("fail", &self.failures), ("known", &self.known), ("differs", &self.differs)]
    }
}
