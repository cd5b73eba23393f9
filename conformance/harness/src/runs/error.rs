//! Why a run could not be made.

use shinpan_spec::InputError;
use shinpan_spec::input::excerpt;
use shinpan_spec::words::{list, printable};
use shinpan_subject::Trouble;

/// A `hint` is empty, or suggests a name that does exist.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RunError {
    #[error(transparent)]
    Input(#[from] InputError),
    #[error("the subject did not start: {0}")]
    NoHello(Trouble),
    #[error("a further copy of the subject did not start: {0}")]
    NoCopy(Trouble),
    #[error("a worker panicked")]
    WorkerPanicked,
    #[error("the subject does not declare the variant `{id}`; it declares: {}", names(declared))]
    Undeclared { id: String, declared: Vec<String> },
    #[error("the subject declares no variant")]
    NoVariant,
    #[error(
        "the subject declares {}, which was not checked as it is no shipped variant (give its file with -v){hint}",
        excerpt(id)
    )]
    UnknownVariant { id: String, hint: String },
    #[error("these variants have no topic {}{hint}", excerpt(topic))]
    UnknownTopic { topic: String, hint: String },
    #[error("these variants have no case {}{hint}", excerpt(id))]
    UnknownCase { id: String, hint: String },
    #[error("{0}")]
    Stopped(String),
    #[error("the subject answered nothing")]
    NoAnswers,
    #[error("no variant is near the subject's rules")]
    NothingNear,
}

fn names(ids: &[String]) -> String {
    printable(&list(ids.iter().take(30).map(|id| excerpt(id))))
}
