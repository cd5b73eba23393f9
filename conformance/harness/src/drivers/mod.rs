//! Subjects in other processes.

mod child;
mod protocol;
mod usi;
mod xboard;

pub use child::Launch;
pub use protocol::ProtocolSubject;
pub use usi::UsiSubject;
pub use xboard::XboardSubject;
