//! The exit codes.

/// How a command ended. The numbers are the exit codes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Clean = 0,
    Fault = 1,
    NotDone = 2,
}

impl Exit {
    pub fn fault_if(found: bool) -> Exit {
        if found { Exit::Fault } else { Exit::Clean }
    }
}
