//! Telling a stream's format by its content: names are often wrong, and standard input has none.

use std::io::Read;

use shinpan_spec::Variant;
use shinpan_spec::japanese::Spelling;

use crate::lines::Lines;
use crate::move_list::is_comment;
use crate::{csa, kakinoki, move_list, usi_log};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    /// KIF and KI2 share a reader.
    Kakinoki,
    Csa,
    Jkf,
    MoveList,
    UsiLog,
}

/// Passes over the comments at the head, however many, but for one that holds a rule.
fn pass_over_comments(lines: &mut Lines) {
    while lines.peek(0).is_some_and(|line| is_comment(line) && !csa::is_a_rule_in_a_comment(line)) {
        let number = lines.take().ok().flatten().map(|line| line.number);
        lines.passed_over_from = lines.passed_over_from.or(number);
    }
}

fn is_json(line: &str) -> bool {
    let inside = line.trim_start_matches(['[', '{', ' ']);
    line.starts_with(['[', '{']) && (inside.is_empty() || inside.starts_with('"'))
}

/// A line that only one format has.
fn sure_sign(line: &str) -> Option<Layout> {
    match line {
        _ if is_comment(line) => None,
        _ if csa::is_csa(line) => Some(Layout::Csa),
        _ if kakinoki::is_kakinoki(line) => Some(Layout::Kakinoki),
        _ if usi_log::is_of_a_log(line) => Some(Layout::UsiLog),
        _ => None,
    }
}

pub fn detect(lines: &mut Lines) -> Layout {
    pass_over_comments(lines);
    if lines.peek(0).is_some_and(is_json) {
        return Layout::Jkf;
    }
    // A log may begin with a banner in any language, or with some positions.
    let likelihood = |line: &str| match line {
        _ if is_comment(line) => None,
        _ if move_list::is_move_list(line) => Some(Layout::MoveList),
        _ => (!line.is_ascii()).then_some(Layout::Kakinoki),
    };
    match (lines.find_ahead(likelihood), lines.find_ahead(sure_sign)) {
        (_, Some(Layout::UsiLog)) => Layout::UsiLog,
        (likely, sure) => sure.or(likely).unwrap_or(Layout::MoveList),
    }
}

/// Whether the start of a stream has a move or a board in it, which tells a record from other text.
pub fn looks_like_a_record(input: impl Read, variant: &Variant) -> bool {
    let (spelling, mut lines) = (Spelling::new(variant), Lines::new(input));
    pass_over_comments(&mut lines);
    let is_telling = |line: &str| {
        (csa::is_csa(line) && line.len() > 1 && line.starts_with(['P', '+', '-']))
            || move_list::is_move_list(line)
            || usi_log::has_a_position(line)
            || line.starts_with("手合割")
            || line.contains("持駒")
            || (line.contains("\"piece\"")
                && ["FU", "KY", "KE", "GI", "KI", "KA", "HI", "OU"].iter().any(|code| line.contains(code)))
            || kakinoki::holds_a_move(&spelling, line)
    };
    // What cannot be read as text may be a record, and is refused by name rather than passed over.
    lines.find_ahead(|line| is_telling(line).then_some(())).is_some() || lines.has_failed()
}
