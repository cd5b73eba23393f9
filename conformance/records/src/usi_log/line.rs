//! One line of a USI log: the command in it, behind whatever a GUI or a match runner writes first.

const WITH_ARGUMENTS: [&str; 9] =
    ["position", "go", "bestmove", "checkmate", "gameover", "setoption", "option", "id", "info"];
/// One of these that has words after it is part of a prefix, as a logger's name may be.
const WITHOUT: [&str; 8] = ["stop", "ponderhit", "usinewgame", "usi", "usiok", "isready", "readyok", "quit"];
/// What a prefix ends in, as in `>1:`, `1<`, `[12:00:01]` and `sid=1: >`.
const MARKS: [char; 8] = ['>', '<', ':', ']', '|', ')', '→', '←'];

pub struct Command<'a> {
    /// The last word of the prefix, which in most logs tells one engine from the other.
    pub channel: &'a str,
    pub has_prefix: bool,
    pub word: &'static str,
    /// From the word on.
    pub text: &'a str,
}

fn command_at(text: &str) -> Option<&'static str> {
    let word = text.split_whitespace().next()?;
    // Some GUIs send the clocks after `ponderhit`.
    let is_whole = |known: &&str| *known == text || (*known == word && word == "ponderhit");
    WITH_ARGUMENTS.into_iter().find(|known| *known == word).or_else(|| WITHOUT.into_iter().find(is_whole))
}

/// A time, a level such as INFO, or a rule of dashes may stand before a command too.
fn ends_a_prefix(prefix: &str) -> bool {
    let is_spaced = prefix.ends_with(char::is_whitespace);
    let last = prefix.split_whitespace().next_back().unwrap_or_default();
    let is_a_stamp = last.chars().all(|c| c.is_ascii_uppercase() || c.is_ascii_digit() || ".,:-".contains(c));
    last.ends_with(MARKS) || (is_spaced && (is_a_stamp || last.starts_with(['<', '>'])))
}

impl Command<'_> {
    pub fn in_line(line: &str) -> Option<Command<'_>> {
        let after_a_break = line.match_indices(|c: char| c.is_whitespace() || MARKS.contains(&c));
        let mut starts = [0].into_iter().chain(after_a_break.map(|(at, mark)| at + mark.len()));
        let (at, word) = starts.find_map(|at| {
            let is_a_start = !line[at..].starts_with(char::is_whitespace) && (at == 0 || ends_a_prefix(&line[..at]));
            Some((at, command_at(&line[at..]).filter(|_| is_a_start)?))
        })?;
        let is_a_mark = |c: char| MARKS.contains(&c) || "-=[".contains(c);
        let mut names = line[..at].split_whitespace().map(|word| word.trim_matches(is_a_mark));
        let channel = names.rfind(|name| !name.is_empty()).unwrap_or_default();
        Some(Command { channel, has_prefix: at > 0, word, text: &line[at..] })
    }
}
