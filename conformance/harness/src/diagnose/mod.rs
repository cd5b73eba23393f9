//! The fourth step: from a wrong answer to its causes, each with its clause and the smallest game that shows it.

mod blame;
mod causes;
mod collisions;
mod descent;
mod experiments;
mod inquiry;
mod isolate;
mod lapses;
mod locate;
mod record;
mod records;
mod shrink;
mod symptoms;
mod trial;
mod upstream;

pub use blame::{Blame, of_the_first_position};
pub use causes::Diagnosis;
pub use inquiry::Inquiry;
pub use lapses::{Examined, Lapses, Sort};
#[cfg(any(feature = "proptest", feature = "quickcheck"))]
pub use shrink::simpler;
pub use symptoms::sketch;
pub use trial::Trial;
