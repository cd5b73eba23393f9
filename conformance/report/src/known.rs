//! Known failures: faults that an author has accepted for now. An entry that no longer fails is an error.

use std::collections::BTreeSet;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use shinpan_spec::input::{self, excerpt, suggestion, tidy};
use shinpan_spec::words::list;
use shinpan_spec::{Clause, InputError, yaml};

use crate::failure::{Failure, FailureKind};

pub(crate) const FORMAT: u32 = 1;

/// A list of known failures.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(title = "shinpan known failures")]
pub struct KnownFailures {
    /// The version of this file format: 1.
    pub format: u32,
    /// The entries.
    pub failures: Vec<Entry>,
}

/// The failures that match every key given. It needs an `id` or a `clause`.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    /// A case's id, which covers its images too, or that of a part of the sweep, or of an unstable failure.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    /// A clause. A wrong answer is excused only if all of its clauses are; a crash needs an entry with an `id` alone.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clause: Option<Clause>,
    /// A variant's id.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub variant: Option<String>,
    /// An op.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub op: Option<String>,
    /// A note to yourself.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub why: Option<String>,
}

/// An entry of a known-failures file, and how it went in a run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Watched {
    pub entry: Entry,
    /// How many failures it matched.
    pub excused: u64,
    /// Whether a question that it covers was put to the subject.
    pub was_run: bool,
}

impl KnownFailures {
    pub fn schema() -> serde_json::Value {
        schemars::schema_for!(KnownFailures).to_value()
    }

    pub fn parse(text: &str, origin: &str) -> Result<KnownFailures, InputError> {
        let mut known: KnownFailures = yaml::parse_versioned(text, origin, FORMAT)?;
        let mut defects = Vec::new();
        for (number, entry) in (1..).zip(&mut known.failures) {
            for text in [&mut entry.id, &mut entry.variant, &mut entry.op].into_iter().flatten() {
                *text = tidy(text).to_lowercase();
            }
            if entry.id.is_none() && entry.clause.is_none() {
                defects.push(format!("entry {number}: give an `id` or a `clause`"));
            }
            if let Some(Err(error)) =
                entry.op.as_ref().map(|op| serde_json::from_value::<shinpan_subject::Op>(op.as_str().into()))
            {
                defects.push(format!("entry {number}: op: {}", input::with_suggestion(&error.to_string())));
            }
        }
        InputError::check(origin, defects).map(|()| known)
    }

    /// Refuses names that could never match, since such an entry would look like cover and give none.
    pub fn check_names(&self, origin: &str, ids: &BTreeSet<&str>, variants: &[&str]) -> Result<(), InputError> {
        let mut defects = Vec::new();
        for (number, entry) in (1..).zip(&self.failures) {
            let is_made_by_a_run = |id: &str| {
                ["fuzz.", "generated.", "steered.", "sweep.", "record.", "unstable."]
                    .iter()
                    .any(|prefix| id.starts_with(prefix))
            };
            if let Some(id) = entry
                .id
                .as_deref()
                .and_then(|id| id.split('@').next())
                .filter(|id| !ids.contains(id) && !is_made_by_a_run(id))
            {
                defects.push(format!(
                    "entry {number}: there is no case {}{}",
                    excerpt(id),
                    suggestion(id, ids.iter().copied())
                ));
            }
            if let Some(id) =
                entry.variant.as_deref().filter(|id| !variants.iter().any(|known| known.eq_ignore_ascii_case(id)))
            {
                defects.push(format!(
                    "entry {number}: there is no variant {}{}",
                    excerpt(id),
                    suggestion(id, variants.iter().copied())
                ));
            }
        }
        InputError::check(origin, defects)
    }

    pub fn watch(&self) -> Vec<Watched> {
        self.failures.iter().map(|entry| Watched { entry: entry.clone(), excused: 0, was_run: false }).collect()
    }
}

impl Entry {
    pub fn names_case(&self, variant: &str, id: &str) -> bool {
        let is_named = |wanted: &String| {
            wanted == id || id.split('@').next() == Some(wanted) || self.series().is_some_and(|it| id.starts_with(it))
        };
        self.variant.as_ref().is_none_or(|wanted| wanted.eq_ignore_ascii_case(variant))
            && self.id.as_ref().is_none_or(is_named)
    }

    /// Generated games get other numbers in another release, so an entry for a clause in one is for that clause in all.
    pub(crate) fn series(&self) -> Option<&'static str> {
        let id = self.id.as_ref().filter(|_| self.clause.is_some())?;
        ["generated.", "steered."].into_iter().find(|series| id.starts_with(series))
    }

    pub(crate) fn matches(&self, failure: &Failure) -> bool {
        let breaks = |clause| {
            failure.clauses.contains(&clause) || failure.causes.iter().any(|it| it.apparent_clauses.contains(&clause))
        };
        self.names_case(&failure.variant, &failure.id)
            && self.op.as_ref().is_none_or(|op| *op == failure.evidence.op)
            && self.clause.is_none_or(|clause| failure.kind == FailureKind::Wrong && breaks(clause))
    }
}

impl std::fmt::Display for Entry {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let keys = [
            ("id", self.id.clone()),
            ("clause", self.clause.map(String::from)),
            ("variant", self.variant.clone()),
            ("op", self.op.clone()),
        ];
        f.write_str(&list(keys.into_iter().filter_map(|(key, value)| Some(format!("{key}: {}", value?)))))
    }
}
