//! Which rules a subject plays: the shipped variant, and the changes to it, that best explain its answers.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use shinpan_fixtures::Suite;
use shinpan_oracle::Oracle;
use shinpan_spec::words::printable;
use shinpan_spec::{InputError, Variant, yaml};
use shinpan_subject::{Interrupt, Subject};

use super::changes::{Change, changes};
use super::error::RunError;
use super::observing::{Observations, observe};
use super::settings::Settings;
use crate::judge::Hearing;

pub struct Identity {
    pub subject: String,
    /// The shipped variant, or the one that was asked about, that needs the fewest changes.
    pub base: Variant,
    pub changes: Vec<Change>,
    /// The base with the changes made.
    pub rules: Variant,
    /// The fields that could be otherwise and explain the answers as well.
    pub undecided: BTreeSet<String>,
    pub answers: usize,
    /// Answers that the variant asked about does not explain, and that these rules do not.
    pub unexplained_before: usize,
    pub unexplained: usize,
    /// Questions that got no answer, and so say nothing either way.
    pub unanswered: usize,
}

/// Asks about `asked` and looks for rules that explain the answers.
pub fn identify(
    subject: &mut dyn Subject,
    asked: &Variant,
    suite: &Suite,
    interrupt: Interrupt,
) -> Result<Identity, RunError> {
    let settings = Settings { variants: vec![asked.clone()], interrupt, ..Settings::default() };
    let mut examiner = settings.examiner(subject).map_err(RunError::NoHello)?;
    let oracles = settings.oracles(&examiner.hello)?;
    let Observations { all: observations, unanswered, move_limit } =
        observe(&mut Hearing { examiner: &mut examiner, oracle: &oracles[0], strict: true }, suite);
    if let Some(why) = examiner.reason_to_stop() {
        return Err(RunError::Stopped(why));
    }
    if observations.is_empty() {
        return Err(RunError::NoAnswers);
    }
    let misfits = |variant: &Variant| {
        let oracle = Oracle::new(variant.clone());
        observations.iter().map(|observation| observation.misfits(&oracle, &examiner.hello)).sum()
    };
    let (best, unexplained) = best_fit(asked, move_limit, misfits);
    let fits_as_well = |variant: &Variant| misfits(variant) <= unexplained;
    let accounts = [asked].into_iter().chain(alike(asked)).filter_map(|base| {
        let changes = needed(base, route(base, &best, move_limit)?, fits_as_well);
        Some((base.clone(), changed(base, &changes)?, changes))
    });
    let (base, rules, changes) = accounts.min_by_key(|(.., changes)| changes.len()).ok_or(RunError::NothingNear)?;
    Ok(Identity {
        subject: examiner.hello.name.clone(),
        base,
        changes,
        undecided: undecided(&rules, fits_as_well),
        rules,
        answers: observations.iter().map(|observation| observation.replies.len()).sum(),
        unexplained_before: misfits(asked),
        unexplained,
        unanswered,
    })
}

fn changed(base: &Variant, changes: &[Change]) -> Option<Variant> {
    changes.iter().try_fold(base.clone(), |variant, change| variant.with(&change.set).ok())
}

/// The changes without those that the answers do not call for.
fn needed(base: &Variant, mut changes: Vec<Change>, fits: impl Fn(&Variant) -> bool) -> Vec<Change> {
    for index in (0..changes.len()).rev() {
        let mut without = changes.clone();
        without.remove(index);
        if changed(base, &without).is_some_and(|variant| fits(&variant)) {
            changes = without;
        }
    }
    changes
}

fn undecided(rules: &Variant, fits: impl Fn(&Variant) -> bool) -> BTreeSet<String> {
    let others =
        changes(rules, None).into_iter().filter_map(|change| rules.with(&change.set).ok()).filter(|other| fits(other));
    let operations = others.flat_map(|other| json_patch::diff(&rules.rule_fields(), &other.rule_fields()).0);
    operations.map(|operation| operation.path().as_str().trim_start_matches('/').replace('/', ".")).collect()
}

/// The shipped variants on the same board.
fn alike(variant: &Variant) -> impl Iterator<Item = &Variant> {
    Variant::shipped().iter().filter(|shipped| shipped.board() == variant.board())
}

/// Takes the step that explains most, until none explains more. Returns the rules and what they leave unexplained.
fn best_fit(asked: &Variant, move_limit: Option<u32>, misfits: impl Fn(&Variant) -> usize) -> (Variant, usize) {
    let (mut best, mut fewest) = (asked.clone(), misfits(asked));
    while fewest > 0 {
        let changed = changes(&best, move_limit).into_iter().filter_map(|change| best.with(&change.set).ok());
        let scored = alike(asked).cloned().chain(changed).map(|variant| (misfits(&variant), variant));
        match scored.min_by_key(|(count, _)| *count) {
            Some((count, variant)) if count < fewest => (best, fewest) = (variant, count),
            _ => break,
        }
    }
    (best, fewest)
}

/// The changes that turn one variant into another, if there are such.
fn route(from: &Variant, to: &Variant, move_limit: Option<u32>) -> Option<Vec<Change>> {
    let distance = |variant: &Variant| differing_leaves(&variant.rule_fields(), &to.rule_fields());
    let (mut here, mut taken) = (from.clone(), Vec::new());
    while !here.same_rules(to) {
        let steps =
            changes(&here, move_limit).into_iter().filter_map(|change| Some((here.with(&change.set).ok()?, change)));
        let (next, change) =
            steps.min_by_key(|(next, _)| distance(next)).filter(|(next, _)| distance(next) < distance(&here))?;
        here = next;
        taken.push(change);
    }
    Some(taken)
}

fn differing_leaves(a: &Value, b: &Value) -> usize {
    match (a, b) {
        (Value::Object(a), Value::Object(b)) => {
            a.iter().map(|(key, value)| differing_leaves(value, b.get(key).unwrap_or(&Value::Null))).sum()
        }
        (Value::Array(a), Value::Array(b)) if a.len() == b.len() => {
            a.iter().zip(b).map(|(a, b)| differing_leaves(a, b)).sum()
        }
        _ => usize::from(a != b),
    }
}

impl Identity {
    /// A variant file for these rules, which stands alone or extends a shipped variant.
    pub fn variant_file(&self, id: &str) -> Result<String, InputError> {
        let about =
            format!("The rules that {} plays, as far as {} answers show.", printable(&self.subject), self.answers);
        let is_shipped = self.base.has_shipped_id();
        let mut fields =
            if is_shipped { json!({"format": 1, "id": id, "extends": self.base.id()}) } else { self.base.to_json() };
        (fields["id"], fields["about"]) = (id.into(), about.into());
        for change in &self.changes {
            json_patch::merge(&mut fields, &Value::Object(change.set.clone()));
        }
        let text = yaml::to_yaml(&fields).map_err(|error| InputError::new(id, error))?;
        Variant::from_yaml(&text).map(|_| text)
    }
}
