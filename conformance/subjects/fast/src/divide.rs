//! Sharing a count among threads.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

use crate::cache::Cache;
use crate::limits::PerftError;
use crate::rules::Fan;
use crate::state::State;
use crate::walk::Walker;

/// The tree is split until it has this many subtrees, so that the last to finish is a small part of the whole.
const ENOUGH_ITEMS: usize = 500;

/// No split makes more subtrees than this, which bounds their memory at about 15 MB.
const MOST_ITEMS: u128 = 40_000;

/// How [`Generator::divide`](crate::Generator::divide) counts. The default is one thread and no hash table.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PerftOptions {
    /// How many threads count, the caller's included. 0 is taken as 1.
    pub threads: usize,
    /// The size of the hash table in megabytes, or 0 for none.
    ///
    /// A look-up mistakes another position for its own with odds of at most 1 in 2⁶². A count that makes 10¹² look-ups
    /// is therefore wrong less than once in four million runs.
    pub hash_mb: usize,
}

impl Default for PerftOptions {
    fn default() -> Self {
        PerftOptions { threads: 1, hash_mb: 0 }
    }
}

/// A subtree, and which of the roots it lies under.
struct Item {
    root: usize,
    state: State,
}

/// The leaves `depth` plies below each of `roots`.
pub(crate) fn count_each(
    walker: &dyn Walker,
    roots: Vec<State>,
    depth: u32,
    options: &PerftOptions,
    progress: &(dyn Fn(usize, usize) + Sync),
) -> Result<Vec<u128>, PerftError> {
    let cache = (options.hash_mb > 0).then(|| Cache::new(options.hash_mb)).transpose()?;
    let tally = Mutex::new((0, vec![0; roots.len()]));
    let (items, depth) = split(walker, roots, depth);
    let next = AtomicUsize::new(0);
    let work = || {
        while let Some(item) = items.get(next.fetch_add(1, Relaxed)) {
            let leaves = walker.leaves(&item.state, depth, cache.as_ref());
            // The lock is poisoned only if `progress` panicked, and the scope passes that panic on.
            let Ok(mut tally) = tally.lock() else { return };
            let (done, counts) = &mut *tally;
            counts[item.root] += leaves;
            *done += 1;
            progress(*done, items.len());
        }
    };
    thread::scope(|scope| {
        for _ in 1..options.threads.min(items.len()) {
            // If the system has no more threads to give, those that started do all the work.
            if thread::Builder::new().spawn_scoped(scope, work).is_err() {
                break;
            }
        }
        work();
    });
    Ok(tally.into_inner().unwrap_or_else(|poisoned| poisoned.into_inner()).1)
}

/// Subtrees that together have the roots' leaves, and the depth of each.
fn split(walker: &dyn Walker, roots: Vec<State>, mut depth: u32) -> (Vec<Item>, u32) {
    let mut items: Vec<Item> = roots.into_iter().enumerate().map(|(root, state)| Item { root, state }).collect();
    while items.len() < ENOUGH_ITEMS && depth > 3 {
        let children: u128 = items.iter().map(|item| walker.leaves(&item.state, 1, None)).sum();
        if children > MOST_ITEMS {
            break;
        }
        let below = |Item { root, state }| {
            walker
                .fans(&state)
                .into_iter()
                .flat_map(Fan::plies)
                .map(move |ply| Item { root, state: walker.layout().play(&state, ply) })
        };
        items = items.into_iter().flat_map(below).collect();
        depth -= 1;
    }
    (items, depth)
}
