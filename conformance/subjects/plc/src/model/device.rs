//! The device map: what each register and each press means. Side 0 is sente and side 1 is gote.

/// As many D registers as an R04 CPU has.
pub const COUNT: usize = 18_432;
pub type Registers = [u16; COUNT];

pub const PRESS: usize = 100;
/// D100 as the last scan saw it. Only used without the handshake.
pub const LAST_PRESS: usize = 101;
/// The selected piece's code, by side.
pub const SELECTED: [usize; 2] = [110, 120];
pub const TURN: usize = 130;
/// 0 for nobody, or the winning side plus one.
pub const WINNER: usize = 131;
pub const PROMPT: usize = 132;
/// The press that made the selection.
pub const ORIGIN: usize = 133;
/// Where the piece will go once the prompt is answered.
pub const DESTINATION: usize = 134;
pub const HANDS: [usize; 2] = [200, 210];
/// Square n is at `BOARD + n`, for n from 1 to 81.
pub const BOARD: usize = 5000;
/// 1 at `REACHABLE + n` if the selected piece can go to square n.
pub const REACHABLE: usize = 6000;
/// How many registers the board and the reachable squares each take up.
pub const BLOCK: usize = 100;
/// Code c's move word is at `WORDS + 2c`, low half first.
pub const WORDS: usize = 7100;
pub const WORDS_END: usize = 7400;

pub const LAST_SQUARE: usize = 81;
pub const FIRST_HAND_PRESS: usize = 82;
pub const LAST_HAND_PRESS: usize = 88;
pub const CANCEL: usize = 90;
pub const PROMOTE: usize = 91;
pub const DECLINE: usize = 92;
pub const LOAD: usize = 98;
pub const NEW_GAME: usize = 99;
