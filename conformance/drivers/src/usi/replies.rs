//! Reading what an engine prints.

use std::time::Duration;

use shinpan_subject::{Answer, Trouble};

use crate::child::Child;

const MAX_LINES_KEPT: usize = 5000;
/// A draw's score is near to zero, but engines add a little contempt and noise.
const DRAWN_CENTIPAWNS: u64 = 50;
/// Some engines give a won game as centipawns.
const WON_CENTIPAWNS: u64 = 25_000;

/// The line that ends a `go`, less its first word.
pub enum Conclusion {
    BestMove(String),
    Checkmate(Vec<String>),
}

impl Conclusion {
    pub fn in_line(line: &str) -> Option<Conclusion> {
        let mut words = line.split_whitespace();
        match words.next()? {
            "bestmove" => Some(Conclusion::BestMove(match words.next().unwrap_or_default() {
                // Engines that grew out of chess engines have their own words for having no move.
                "(none)" | "none" | "0000" => "resign".to_owned(),
                choice => choice.to_owned(),
            })),
            "checkmate" => Some(Conclusion::Checkmate(words.take(MAX_LINES_KEPT).map(str::to_owned).collect())),
            _ => None,
        }
    }

    /// The error for a command that should not have been answered so.
    pub fn out_of_place(&self) -> Trouble {
        let word = if matches!(self, Conclusion::BestMove(_)) { "bestmove" } else { "checkmate" };
        Trouble::Error(format!("answered with `{word}`"))
    }
}

/// What a score says of the game, for the side to move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Score {
    Won,
    Lost,
    Drawn,
    Open,
}

impl Score {
    /// `None` for a line with no score, or with a mere bound.
    pub fn in_line(line: &str) -> Option<Score> {
        let words: Vec<&str> = line.split_whitespace().take_while(|&it| it != "string").collect();
        words.first().filter(|&&first| first == "info")?;
        let [_, unit, value, rest @ ..] = &words[words.iter().position(|&it| it == "score")?..] else { return None };
        if rest.first().is_some_and(|word| word.ends_with("bound")) {
            return None;
        }
        let decided = if value.starts_with('-') { Score::Lost } else { Score::Won };
        Some(match (*unit, value.parse().map(i64::unsigned_abs)) {
            ("mate", _) | ("cp", Ok(WON_CENTIPAWNS..)) => decided,
            ("cp", Ok(..=DRAWN_CENTIPAWNS)) => Score::Drawn,
            _ => Score::Open,
        })
    }
}

/// The position in a line of `d`'s output: `sfen ...` from YaneuraOu, `Sfen: ...` from Fairy-Stockfish.
pub fn sfen_in(line: &str) -> Option<String> {
    let (label, rest) = line.split_once(' ')?;
    (label.trim_end_matches(':').eq_ignore_ascii_case("sfen") && rest.contains('/'))
        .then(|| rest.trim().trim_start_matches("sfen ").to_owned())
}

/// Reads `go perft`'s lines of `MOVE: COUNT` up to the total.
pub fn read_perft(child: &mut Child, limit: Duration) -> Answer<(Vec<(String, u64)>, u64)> {
    let mut counts = Vec::new();
    let total = child.read_until(limit, |line| {
        if let Some(conclusion) = Conclusion::in_line(line) {
            return Some(Err(conclusion.out_of_place()));
        }
        let (label, count) =
            line.split_once(':').and_then(|(label, count)| Some((label.trim(), count.trim().parse::<u64>().ok()?)))?;
        let looks_like_a_move =
            label.len() <= 8 && !label.contains(' ') && label.contains(|c: char| c.is_ascii_digit());
        counts.extend((looks_like_a_move && counts.len() < MAX_LINES_KEPT).then(|| (label.to_owned(), count)));
        label.eq_ignore_ascii_case("nodes searched").then_some(Ok(count))
    })??;
    Ok((counts, total))
}

#[cfg(test)]
mod tests {
    use super::Score::{self, *};

    #[test]
    fn scores_are_read_as_the_protocol_and_real_engines_write_them() {
        let lines = [
            ("info depth 1 score cp -2 nodes 13 pv 8h2b+", Some(Drawn)),
            ("info score cp 51", Some(Open)),
            ("info score mate +", Some(Won)),
            ("info score mate 3 pv G*5b", Some(Won)),
            ("info score mate -0", Some(Lost)),
            ("info score cp -31111", Some(Lost)),
            ("info score cp 900 lowerbound", None),
            ("info string score cp 0", None),
            ("info depth 2 score", None),
        ];
        for (line, score) in lines {
            assert_eq!(Score::in_line(line), score, "{line}");
        }
    }
}
