//! The third step: whether an answer is right, wrong, or right under another reading.

mod compare;
mod grade;
mod hearing;
mod keys;
mod readings;
mod records;
mod searches;

pub use compare::{MAX_LISTED, Mismatch, are_alike, clip_move, is_right};
pub use grade::Grade;
pub use hearing::{Asked, Graded, Hearing};
pub use readings::is_disputed;
pub use records::BY_DIALECT;
pub use searches::BY_SCORE;
