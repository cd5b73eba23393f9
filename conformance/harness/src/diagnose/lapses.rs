//! From a lapse to an unstable failure, with the shortest run of requests that shows it.

use std::collections::HashMap;
use std::rc::Rc;

use serde_json::json;
use shinpan_report::{Cause, Evidence, Failure, FailureKind};
use shinpan_subject::{Trouble, wire};

use super::record::to_json;
use crate::ask::{Examiner, Lapse, Request};
use crate::judge::are_alike;

/// How many lapses of each sort a worker replays, and how many replays and requests it may spend on each.
const REPLAYED_OF_A_SORT: usize = 2;
const MAX_REPLAYS: usize = 60;
const MAX_REQUESTS_REPLAYED: usize = 60_000;
const CHECKS_AGAINST_CHANCE: usize = 6;
const LAST_REQUESTS_KEPT: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sort {
    Answer,
    Crash,
    Hang,
}

/// What to make of a lapse.
pub struct Examined {
    pub sort: Sort,
    pub failure: Failure,
    /// Whether it is the worker's first of its sort.
    pub is_first: bool,
}

#[derive(Default)]
pub struct Lapses {
    seen: HashMap<Sort, usize>,
}

impl Lapses {
    pub fn examine(&mut self, examiner: &mut Examiner, lapse: Lapse) -> Option<Examined> {
        let (sort, id, summary) = match lapse.answer {
            Err(Trouble::Crashed(_)) => {
                (Sort::Crash, "unstable.crash", "crashes after other requests, on one that is not the cause")
            }
            Err(Trouble::TimedOut(_)) => {
                (Sort::Hang, "unstable.hang", "hangs after other requests, on one that is not the cause")
            }
            _ => (
                Sort::Answer,
                "unstable.answer",
                "answers wrongly after other requests, and otherwise when asked alone",
            ),
        };
        let seen = self.seen.entry(sort).or_default();
        *seen += 1;
        let shortest = if *seen <= REPLAYED_OF_A_SORT { shortest_run(examiner, &lapse) } else { None };

        let (at, question) = Request::clone(lapse.requests.last()?);
        let (variant, size) = (at.variant.clone(), at.moves.len());
        let mut evidence = Evidence::asking(at, &question, size);
        (evidence.expected, evidence.actual) = (to_json(&lapse.alone), to_json(&lapse.answer));
        let cause = Cause::without_a_rule(FailureKind::Unstable, summary.to_owned(), evidence.clone());
        let mut failure = Failure::new(id.to_owned(), &variant, FailureKind::Unstable, evidence, vec![cause]);
        let last_ones = &lapse.requests[lapse.requests.len().saturating_sub(LAST_REQUESTS_KEPT)..];
        failure.requests = (1..).zip(shortest.as_deref().unwrap_or(last_ones)).map(|(id, it)| line(id, it)).collect();
        failure.requests_show_it = shortest.is_some();
        failure.stderr = lapse.stderr;
        Some(Examined { sort, failure, is_first: *seen == 1 })
    }
}

fn line(id: u64, (at, question): &Request) -> serde_json::Value {
    let mut line = json!({"id": id});
    json_patch::merge(&mut line, &wire::write_request(at, question));
    line
}

/// The fewest requests found that show the lapse again in a fresh process.
fn shortest_run(examiner: &mut Examiner, lapse: &Lapse) -> Option<Vec<Rc<Request>>> {
    let (last, earlier) = lapse.requests.split_last()?;
    let ending_in_it = |before: &[Rc<Request>]| [before, std::slice::from_ref(last)].concat();
    let mut shows_it = |before: &[Rc<Request>], is_patient| {
        examiner.replay(&ending_in_it(before), is_patient).is_some_and(|answer| are_alike(&answer, &lapse.answer))
    };
    if !shows_it(earlier, true) {
        return None;
    }
    let (mut replays, mut replayed) = (0, 0);
    let shortest = fewest(earlier.to_vec(), |before| {
        (replays, replayed) = (replays + 1, replayed + before.len());
        (replays <= MAX_REPLAYS && replayed <= MAX_REQUESTS_REPLAYED).then(|| shows_it(before, false))
    });
    // A hurried replay may have taken slowness for a hang, and any replay may have shown it by chance.
    let checks = if matches!(lapse.answer, Err(Trouble::TimedOut(_))) { 1 } else { CHECKS_AGAINST_CHANCE };
    let mut runs = [&shortest[..], earlier].into_iter().filter(|before| !before.is_empty());
    runs.find(|before| (0..checks).all(|_| shows_it(before, true))).map(ending_in_it)
}

/// Leaves out ever smaller stretches for as long as the test holds. The test gives `None` to end the search.
fn fewest<T: Clone>(mut items: Vec<T>, mut holds: impl FnMut(&[T]) -> Option<bool>) -> Vec<T> {
    let mut stretch = items.len().div_ceil(2);
    while stretch > 0 {
        let mut start = 0;
        while start < items.len() {
            let without = [&items[..start], &items[items.len().min(start + stretch)..]].concat();
            match holds(&without) {
                Some(true) => items = without,
                Some(false) => start += stretch,
                None => return items,
            }
        }
        stretch = if stretch == 1 { 0 } else { stretch.div_ceil(2) };
    }
    items
}

#[cfg(test)]
mod tests {
    use super::fewest;

    #[test]
    fn two_culprits_are_found_among_thousands_within_the_budget() {
        let mut tries = 0;
        let found = fewest((0..5000).collect(), |items| {
            tries += 1;
            (tries <= super::MAX_REPLAYS).then(|| items.contains(&17) && items.contains(&3210))
        });
        assert_eq!(found, [17, 3210]);
    }
}
