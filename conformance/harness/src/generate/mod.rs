//! The first step: games to ask about. They come from fixtures, or from the variant's data and a seed.

mod cases;
mod coverage;
mod cycles;
mod draft;
mod kings;
mod material;
mod playout;
mod scenarios;
mod steering;
mod stream;
mod survey;
mod terrain;

pub use cases::{Case, cases, steered_cases};
pub use coverage::decisions;
#[cfg(feature = "arbitrary")]
pub use scenarios::neighbour;
pub use scenarios::{any_game, start};
pub use stream::{Stream, specimens};
pub use survey::Survey;
