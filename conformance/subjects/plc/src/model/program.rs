//! The three programs.

use std::fmt;
use std::str::FromStr;

use shinpan_spec::input::{excerpt, suggestion};

/// Which program a PLC runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Program {
    /// The article's design, with its table of move words exactly as printed.
    Published,
    /// The same, with the promoted knight's word put right.
    Corrected,
    /// The design carried on to all of shogi's moves: hands, the drop bans, check and mate.
    Full,
}

impl Program {
    /// Every program.
    pub const ALL: [Program; 3] = [Program::Published, Program::Corrected, Program::Full];

    /// The name that [`FromStr`] reads.
    pub fn name(self) -> &'static str {
        match self {
            Program::Published => "published",
            Program::Corrected => "corrected",
            Program::Full => "full",
        }
    }

    /// The id of the variant that the program sets out to play.
    pub fn variant(self) -> &'static str {
        match self {
            Program::Published | Program::Corrected => "shogi-plc",
            Program::Full => "shogi",
        }
    }
}

impl fmt::Display for Program {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Program {
    type Err = String;

    fn from_str(name: &str) -> Result<Program, String> {
        let names = Program::ALL.map(Program::name);
        Program::ALL.into_iter().find(|program| program.name().eq_ignore_ascii_case(name)).ok_or_else(|| {
            format!("{} is none of the PLC programs {}{}", excerpt(name), names.join(", "), suggestion(name, names))
        })
    }
}
