//! One move word.

use std::fmt;
use std::str::FromStr;

use shinpan_spec::Movement;
use shinpan_spec::input::{excerpt, tidy};

const NONE: u8 = 0x0;
const STEP: u8 = 0x1;
const JUMP: u8 = 0x2;
const SLIDE: u8 = 0xF;

/// Name, ranks forward and files right of each nibble, from the high one.
const DIRECTIONS: [(&str, i8, i8); 8] =
    [("FL", 1, -1), ("F", 1, 0), ("FR", 1, 1), ("R", 0, 1), ("BR", -1, 1), ("B", -1, 0), ("BL", -1, -1), ("L", 0, -1)];

/// How a piece moves, in eight nibbles: FL F FR R BR B BL L, from the high one down.
///
/// ```
/// use shinpan_plc::table::Word;
///
/// let word: Word = "H11110100".parse()?;
/// assert_eq!(word.diagram(), "\
/// . . . . .
/// . o o o .
/// . . ^ o .
/// . . o . .
/// . . . . .
/// ");
/// # Ok::<(), String>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Word(pub u32);

/// What a word says of one direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Nibble {
    index: usize,
    value: u8,
}

impl Nibble {
    /// The direction's name, such as `FL`.
    pub fn direction(self) -> &'static str {
        DIRECTIONS[self.index].0
    }

    /// Which hexadecimal digit of the word it is, from 1 at the left.
    pub fn digit(self) -> usize {
        self.index + 1
    }

    /// From 0 to 15.
    pub fn value(self) -> u8 {
        self.value
    }

    /// `none`, `step`, `slide`, `jump`, or `undefined`, which the model takes for no move.
    pub fn meaning(self) -> &'static str {
        match self.value {
            _ if !self.is_defined() => "undefined",
            NONE => "none",
            STEP => "step",
            JUMP => "jump",
            _ => "slide",
        }
    }

    /// Whether the encoding gives the value a meaning in this direction.
    pub fn is_defined(self) -> bool {
        self.value == NONE || self.stride().is_some()
    }

    /// The movement in a variant file's notation, such as `F`, `BL*` or `FFR`.
    pub fn movement(self) -> Option<String> {
        let (direction, slides) = (self.direction(), self.stride()?.2);
        let again = if self.value == JUMP { &direction[..1] } else { "" };
        Some(format!("{again}{direction}{}", if slides { "*" } else { "" }))
    }

    /// Ranks forward, files right, and whether it goes on. A jump is a diagonal with its ranks doubled.
    fn stride(self) -> Option<(i8, i8, bool)> {
        let (_, forward, right) = DIRECTIONS[self.index];
        match self.value {
            STEP | SLIDE => Some((forward, right, self.value == SLIDE)),
            JUMP if forward != 0 && right != 0 => Some((2 * forward, right, false)),
            _ => None,
        }
    }
}

impl Word {
    /// The eight nibbles, from the high one down.
    pub fn nibbles(self) -> [Nibble; 8] {
        std::array::from_fn(|index| Nibble { index, value: (self.0 >> (28 - 4 * index) & 0xF) as u8 })
    }

    /// The word for these movements on a board whose longest line has `longest` steps, or why there is none.
    pub(super) fn encode(movements: &[Movement], longest: u8) -> Result<Word, String> {
        let mut word = Word(0);
        let mut reasons = Vec::new();
        for &movement in movements {
            let slides = movement.range > 1;
            let mut candidates = (0..8).flat_map(|index| [STEP, JUMP, SLIDE].map(|value| Nibble { index, value }));
            let Some(nibble) =
                candidates.find(|nibble| nibble.stride() == Some((movement.forward, movement.right, slides)))
            else {
                reasons.push(format!("{movement} is a leap that is not the knight's"));
                continue;
            };
            let taken = word.nibbles()[nibble.index].value;
            if slides && movement.range < longest {
                reasons.push(format!("{movement} is a slide of range {}", movement.range));
            } else if taken != NONE && (taken == JUMP) != (nibble.value == JUMP) {
                reasons.push(format!("{movement} needs nibble {}, which is taken", nibble.direction()));
            } else {
                word.0 |= u32::from(nibble.value) << (28 - 4 * nibble.index);
            }
        }
        if reasons.is_empty() { Ok(word) } else { Err(reasons.join(", ")) }
    }

    /// Five lines of five squares, forward at the top: `^` is the piece, `o` a step or jump, `*` a slide, and `?` an
    /// undefined nibble.
    pub fn diagram(self) -> String {
        let mut squares = [['.'; 5]; 5];
        let mut mark = |forward: i8, right: i8, sign| squares[(2 - forward) as usize][(2 + right) as usize] = sign;
        mark(0, 0, '^');
        for nibble in self.nibbles() {
            match nibble.stride() {
                Some((forward, right, true)) => (1..=2).for_each(|n| mark(n * forward, n * right, '*')),
                Some((forward, right, false)) => mark(forward, right, 'o'),
                None if nibble.is_defined() => {}
                None => mark(DIRECTIONS[nibble.index].1, DIRECTIONS[nibble.index].2, '?'),
            }
        }
        squares.map(|line| line.map(String::from).join(" ") + "\n").concat()
    }
}

impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("H{:08X}", self.0))
    }
}

/// Reads `H0F000000`, `0x0F000000` or `0F000000`. Only a word with a prefix may leave out leading zeros, since
/// a bare `1000000` may as well be decimal.
impl FromStr for Word {
    type Err = String;

    fn from_str(text: &str) -> Result<Word, String> {
        let tidied = tidy(text).to_ascii_uppercase();
        let prefixed = ["H", "0X", "16#"].iter().find_map(|prefix| tidied.strip_prefix(prefix));
        let (digits, fewest) = prefixed.map_or((&tidied[..], 8), |digits| (digits, 1));
        let is_hex = (fewest..=8).contains(&digits.len()) && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
        u32::from_str_radix(digits, 16).ok().filter(|_| is_hex).map(Word).ok_or_else(|| {
            format!("{} is not a move word: write H and eight hexadecimal digits, as in H11110101", excerpt(text))
        })
    }
}
