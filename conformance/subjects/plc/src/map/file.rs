//! The fields of a register map. The comments here are also the JSON Schema's descriptions.

use std::collections::BTreeMap;
use std::fmt;

use schemars::JsonSchema;
use serde::Deserialize;
use shinpan_spec::input::excerpt;
use shinpan_spec::{Kind, Side};

pub const FORMAT: u32 = 1;

macro_rules! sections {
    ($($item:item)*) => {$(
        #[derive(Clone, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
        #[serde(deny_unknown_fields, rename_all = "kebab-case")]
        $item
    )*};
}

sections! {
    /// Where a PLC keeps its game of shogi, and what the PLC can do.
    #[schemars(title = "shinpan register map")]
    pub struct MapFile {
        /// The version of this format.
        #[schemars(range(min = 1, max = FORMAT))]
        pub format: u32,
        /// What reports call the map.
        pub name: String,
        /// The order in which the squares are numbered, in registers and presses alike.
        pub orientation: Orientation,
        /// The code of the piece on each square.
        pub board: Grid,
        /// For each square, anything but 0 if the selected piece can go there.
        pub reachable: Grid,
        /// The selected piece's code, or 0.
        pub selected: Selected,
        /// The side to move. Without it the PLC is asked for no positions, and cannot load one.
        pub turn: Option<Turn>,
        /// The result. Without it the PLC is not asked who has won.
        pub winner: Option<Winner>,
        /// The question whether to promote. Leave it out if the PLC never asks.
        pub promotion: Option<Promotion>,
        /// The pieces in hand. Leave it out if the PLC has none.
        pub hands: Option<Hands>,
        /// The touch panel's register, and the numbers that are written to it.
        pub press: Press,
        /// Whether the PLC writes 0 to the press register once it has dealt with a press.
        pub handshake: bool,
        /// How to wait for a PLC that has no handshake.
        #[serde(default)]
        pub settle: Settle,
        /// Whether the PLC may be given positions that lack a king.
        #[serde(default)]
        pub no_king: bool,
        /// What stands for each piece on the board.
        pub codes: Codes,
    }

    /// The squares are numbered in nine lines of nine.
    pub struct Orientation {
        /// The first square.
        pub corner: Corner,
        /// The way that each line runs.
        pub along: Along,
    }

    /// A register for each square.
    pub struct Grid {
        /// The first square's register.
        pub first: Address,
        /// How far each line starts from the one before: 9 unless there are gaps.
        #[serde(default = "nine")]
        pub stride: u16,
    }

    /// A register for each side. They may be the same one.
    pub struct Selected {
        /// Sente's.
        pub black: Address,
        /// Gote's.
        pub white: Address,
    }

    /// The side to move.
    pub struct Turn {
        /// Where it is.
        pub register: Address,
        /// The value for sente.
        pub black: u16,
        /// The value for gote.
        pub white: u16,
    }

    /// The result.
    pub struct Winner {
        /// Where it is.
        pub register: Address,
        /// The value while the game goes on.
        pub none: u16,
        /// The value when sente has won.
        pub black: u16,
        /// The value when gote has won.
        pub white: u16,
    }

    /// The question whether to promote.
    pub struct Promotion {
        /// Anything but 0 while the PLC asks.
        pub prompt: Address,
        /// The press for yes.
        pub promote: u16,
        /// The press for no.
        pub decline: u16,
    }

    /// A run of counts for each side.
    pub struct Hands {
        /// Sente's first register.
        pub black: Address,
        /// Gote's first register.
        pub white: Address,
        /// The kinds, in the order of their registers and presses.
        pub order: Vec<Kind>,
        /// The press that selects the first kind from the mover's hand.
        pub first_press: u16,
    }

    /// The touch panel. 0 is no press.
    pub struct Press {
        /// Where a press is written.
        pub register: Address,
        /// The first square's press.
        pub first_square: u16,
        /// How far each line's presses start from the one before: 9 unless there are gaps.
        #[serde(default = "nine")]
        pub stride: u16,
        /// The press that sets up a new game.
        pub new_game: u16,
        /// The press that clears the selection. Without it, the selected piece is pressed again.
        pub cancel: Option<u16>,
        /// The press that takes up the position in the registers. Without it, every game is played from the start.
        pub load: Option<u16>,
    }

    /// A press has been dealt with once the registers have stayed the same for a number of reads.
    pub struct Settle {
        /// The pause before each read, in milliseconds.
        pub interval_ms: u16,
        /// How many reads in a row must show no change.
        pub reads: u16,
    }

    /// What stands for each piece.
    pub struct Codes {
        /// An empty square.
        pub empty: u16,
        /// Sente's pieces, by letter, such as `P` and `+P`.
        pub black: BTreeMap<String, u16>,
        /// Gote's pieces, by the same upper-case letters.
        pub white: BTreeMap<String, u16>,
    }

    /// A corner of the board. Sente sees 9a at the top left.
    pub enum Corner {
        #[serde(rename = "9a")]
        TopLeft,
        #[serde(rename = "1a")]
        TopRight,
        #[serde(rename = "9i")]
        BottomLeft,
        #[serde(rename = "1i")]
        BottomRight,
    }

    /// From corner 9a, the second square is 8a along the rank and 9b along the file.
    pub enum Along {
        Rank,
        File,
    }
}

fn nine() -> u16 {
    9
}

impl Default for Settle {
    fn default() -> Settle {
        Settle { interval_ms: 10, reads: 3 }
    }
}

impl Grid {
    /// How many registers lie from the first square to the last, gaps included.
    pub fn span(&self) -> usize {
        8 * usize::from(self.stride) + 9
    }

    /// The first register and length of each unbroken run of squares.
    pub fn runs(&self) -> impl Iterator<Item = (u32, usize)> + '_ {
        let (count, length) = if self.stride == 9 { (1, 81) } else { (9, 9) };
        (0..count).map(move |line| (self.first.0 + line * u32::from(self.stride), length))
    }
}

impl Hands {
    pub fn first(&self, side: Side) -> u32 {
        match side {
            Side::Black => self.black.0,
            Side::White => self.white.0,
        }
    }
}

/// A data register, such as `D100`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(try_from = "String")]
#[schemars(extend("pattern" = "^[Dd][0-9]+$"))]
pub struct Address(pub u32);

impl Address {
    /// The highest number that fits in a request.
    pub const MAX: u32 = 0xFF_FFFF;
}

impl TryFrom<String> for Address {
    type Error = String;

    fn try_from(text: String) -> Result<Address, String> {
        let digits = text.strip_prefix(['D', 'd']).filter(|digits| !digits.starts_with('+'));
        let number = digits.and_then(|digits| digits.parse().ok()).filter(|&number| number <= Address::MAX);
        number.map(Address).ok_or_else(|| format!("{} is not a register from D0 to D{}", excerpt(&text), Address::MAX))
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "D{}", self.0)
    }
}
