//! One line of a USI log: the command in it, behind whatever a GUI or a match runner writes first.

const WITH_ARGUMENTS: [&str; 9] =
    ["position", "go", "bestmove", "checkmate", "gameover", "setoption", "option", "id", "info"];
/// One of these that has words after it is part of a prefix, as a logger's name may be.
const WITHOUT: [&str; 8] = ["stop", "ponderhit", "usinewgame", "usi", "usiok", "isready", "readyok", "quit"];
/// What a prefix ends in, as in `>1:`, `1<`, `[12:00:01]`, `sid=1: >`, `recv=` and `12:00,recv,`.
const MARKS: [char; 12] = ['>', '<', ':', ']', '|', ')', '→', '←', '=', ',', '"', '\''];
const LEVELS: [&str; 3] = ["info", "debug", "trace"];
const ESCAPE: char = '\u{1B}';

pub struct Command<'a> {
    /// The last word of the prefix, which in most logs tells one engine from the other.
    pub channel: &'a str,
    pub has_prefix: bool,
    pub word: &'static str,
    /// From the word on.
    pub text: &'a str,
}

fn command_at(text: &str) -> Option<&'static str> {
    let mut words = text.split_whitespace();
    let word = words.next()?;
    // A log's level may be `info` too, and then what follows is nothing that an engine would report.
    let is_a_report = |next: &str| {
        next.chars().all(|c| c.is_ascii_lowercase()) && !WITH_ARGUMENTS.contains(&next) && !WITHOUT.contains(&next)
    };
    if word == "info" && !words.next().is_none_or(is_a_report) {
        return None;
    }
    // Some GUIs send the clocks after `ponderhit`.
    let is_whole = |known: &&str| *known == text || (*known == word && word == "ponderhit");
    WITH_ARGUMENTS.into_iter().find(|known| *known == word).or_else(|| WITHOUT.into_iter().find(is_whole))
}

/// A time, a level such as INFO, a colour or a rule of dashes may stand before a command too.
fn ends_a_prefix(prefix: &str) -> bool {
    let is_spaced = prefix.ends_with(char::is_whitespace);
    let last = prefix.split_whitespace().next_back().unwrap_or_default();
    let is_a_stamp = last.chars().all(|c| c.is_ascii_uppercase() || c.is_ascii_digit() || ".,:-".contains(c));
    let is_a_colour =
        last.rsplit_once(ESCAPE).is_some_and(|(_, code)| code.find('m').is_some_and(|at| at + 1 == code.len()));
    // In prose, a space follows a comma.
    (last.ends_with(MARKS) && !(is_spaced && last.ends_with(',')))
        || is_a_colour
        || (is_spaced && (is_a_stamp || LEVELS.contains(&last) || last.starts_with(['<', '>'])))
}

/// The text from a point on, without the closing quote, the escaped line end or the colour that a logger put after it.
fn text_from(line: &str, at: usize) -> &str {
    let quote = line[..at].chars().next_back().filter(|mark| ['"', '\''].contains(mark));
    let is_the_end = |c: char| c == ESCAPE || (quote.is_some() && (Some(c) == quote || c == '\\'));
    line[at..].split(is_the_end).next().unwrap_or_default().trim_end()
}

impl Command<'_> {
    pub fn in_line(line: &str) -> Option<Command<'_>> {
        let has_colours = line.contains(ESCAPE);
        let is_a_break = |c: char| c.is_whitespace() || MARKS.contains(&c) || (has_colours && c == 'm');
        let mut starts = [0].into_iter().chain(line.match_indices(is_a_break).map(|(at, mark)| at + mark.len()));
        let (at, word) = starts.find_map(|at| {
            let mut words = WITH_ARGUMENTS.iter().chain(&WITHOUT);
            let is_a_start = words.any(|word| line[at..].starts_with(word)) && (at == 0 || ends_a_prefix(&line[..at]));
            Some((at, is_a_start.then(|| command_at(text_from(line, at)))??))
        })?;
        let is_a_mark = |c: char| MARKS.contains(&c) || "-[".contains(c);
        let mut names = line[..at].split_whitespace().map(|word| word.trim_matches(is_a_mark));
        let channel = names.rfind(|name| !name.is_empty()).unwrap_or_default();
        Some(Command { channel, has_prefix: at > 0, word, text: text_from(line, at) })
    }
}
