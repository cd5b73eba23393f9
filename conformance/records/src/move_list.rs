//! USI `position` lines, logs of them, and plain lists of moves in any variant's notation.

use shinpan_spec::Variant;
use shinpan_spec::input::tidy;

use crate::Reader;
use crate::record::{Cause, Format, Notation, Record};

const PREFIXES: [&str; 3] = ["position", "sfen", "fen"];
/// The lines of a USI log that hold no move of the game.
const CHATTER: [&str; 15] = [
    "usi",
    "usiok",
    "isready",
    "readyok",
    "usinewgame",
    "setoption",
    "option",
    "id",
    "go",
    "info",
    "stop",
    "ponderhit",
    "gameover",
    "quit",
    "checkmate",
];

pub struct MoveList<'a> {
    variant: &'a Variant,
    record: Record,
    has_position: bool,
}

fn first_word(line: &str) -> String {
    tidy(line.split_whitespace().next().unwrap_or_default()).trim_end_matches(':').to_lowercase()
}

fn is_position(line: &str) -> bool {
    let word = first_word(line);
    PREFIXES.contains(&word.as_str())
        || word == "startpos"
        || (word.contains('/') && !word.contains('-') && !word.starts_with(['#', '/']))
}

pub fn is_move_list(line: &str) -> bool {
    let line = tidy(line.split('#').next().unwrap_or_default());
    line.is_ascii()
        && (is_position(&line)
            || line.as_bytes().windows(4).any(|word| {
                matches!(
                    word,
                    [_, b'a'..=b'p' | b'*', b'1'..=b'9', b'a'..=b'p']
                        | [b'a'..=b'p', b'1'..=b'9', b'a'..=b'p', b'1'..=b'9']
                )
            }))
}

impl<'a> MoveList<'a> {
    pub fn new(variant: &'a Variant) -> MoveList<'a> {
        MoveList { variant, record: Record::new(Format::Moves, variant.start().clone()), has_position: false }
    }

    /// Returns the words that follow the position.
    fn take_position<'w>(&mut self, words: &'w [&'w str]) -> Result<&'w [&'w str], String> {
        let board = self.variant.board();
        let words = &words[words.iter().take_while(|word| PREFIXES.contains(&first_word(word).as_str())).count()..];
        // Hands such as `2b2g` look like a move, so as many words are taken as make a position, if they do.
        let ends_it = |word: &&str| {
            word.eq_ignore_ascii_case("moves") || board.read_move(word).is_ok() || self.result(word).is_some()
        };
        let mut ends = (0..=words.len()).filter(|&end| words.get(end).is_none_or(ends_it)).take(2);
        let first_end = ends.next().unwrap_or(words.len());
        let is_whole = |end: usize| board.read_position(&tidy(&words[..end].join(" "))).is_ok();
        let end = ends.find(|&end| !is_whole(first_end) && is_whole(end)).unwrap_or(first_end);
        let (position, rest) = words
            .split_at(if words.first().is_some_and(|word| word.eq_ignore_ascii_case("startpos")) { 1 } else { end });
        self.has_position = true;
        let text = tidy(&position.join(" "));
        if !text.eq_ignore_ascii_case("startpos") {
            self.record.first = board.read_position(&text).map_err(|error| error.to_string())?;
        }
        Ok(rest)
    }

    fn result(&self, word: &str) -> Option<(Cause, Option<shinpan_spec::Side>)> {
        let first_player = self.variant.board().bottom_side();
        Some(match word.to_lowercase().as_str() {
            "resign" | "timeout" | "time_up" => (Cause::Concession, None),
            "win" => (Cause::Declaration, None),
            "rep_draw" | "sennichite" => (Cause::Repetition, None),
            "draw" | "1/2-1/2" => (Cause::Draw, None),
            "break" | "*" => (Cause::Unfinished, None),
            "1-0" => (Cause::Win, Some(first_player)),
            "0-1" => (Cause::Win, Some(first_player.opponent())),
            _ => return None,
        })
    }

    fn take_word(&mut self, number: usize, word: &str) -> Result<(), String> {
        if let Some((cause, winner)) = self.result(word) {
            return self.record.add_result(number, word, cause, winner, None);
        }
        // A move number is digits and a dot, which may touch the move. Bare digits could be a mistyped move.
        let is_number = |digits: &str| !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        let text = word
            .split_once(['.', ')'])
            .filter(|(digits, _)| is_number(digits))
            .map_or(word, |(_, rest)| rest.trim_start_matches('.'));
        let played = self.record.branch().moves.len();
        if text.is_empty()
            || text.eq_ignore_ascii_case("moves")
            || [played + 1, played / 2 + 1].iter().any(|next| next.to_string() == text)
        {
            return Ok(());
        }
        let mv = self.variant.board().read_move(text).map_err(|error| error.to_string())?;
        self.record.add_move(number, text, None, Notation::Exact(mv))
    }
}

impl Reader for MoveList<'_> {
    fn is_over_at(&self, line: &str) -> bool {
        is_position(line)
    }

    fn take(&mut self, number: usize, line: &str) -> Result<(), String> {
        let line = tidy(line.split('#').next().unwrap_or_default());
        let words: Vec<&str> =
            line.split(|c: char| c.is_whitespace() || ",;".contains(c)).filter(|word| !word.is_empty()).collect();
        let words = match first_word(&line).as_str() {
            word if CHATTER.contains(&word) => &[],
            "bestmove" => words.get(1..2).ok_or("`bestmove` names no move")?,
            _ if is_position(&line) => self.take_position(&words)?,
            _ => &words,
        };
        words.iter().try_for_each(|word| self.take_word(number, word))
    }

    fn finish(self: Box<Self>) -> Result<Option<Record>, String> {
        Ok((self.has_position || self.record.has_begun()).then_some(self.record))
    }
}
