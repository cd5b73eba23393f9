//! The end of every `match` on one of a variant's options.

use std::fmt::Debug;

/// The options are `non_exhaustive`, so a match on one needs a last arm, which must give no meaning to a choice that it
/// has not met. Clippy refuses such an arm for as long as a choice is not named before it.
#[track_caller]
pub fn unhandled(choice: impl Debug) -> ! {
    unreachable!("the reference depends on the one version of `shinpan-spec`, which has no choice {choice:?}")
}
