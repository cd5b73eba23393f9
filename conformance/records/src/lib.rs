//! Game records: [`read`] turns KIF, KI2, CSA, USI and plain move lists into [`Record`]s without judging any move, and
//! [`referee`] holds each to the rules.
//!
//! The readers are written here because the libraries for these formats refuse a whole file at its first illegal move,
//! which is the very move that a referee must show. This crate serves the `shinpan` command, and is no stable API.
//!
//! ```
//! use shinpan_reference::{Clause, Rules, Variant};
//!
//! let rules = Rules::new(Variant::load("shogi")?);
//! let record = shinpan_records::read("▲７六歩 △３四歩 ▲７四歩".as_bytes(), rules.variant()).next().unwrap()?;
//! let illegal = shinpan_records::referee(&rules, &record)?.illegal.unwrap();
//! assert_eq!((illegal.ply, illegal.clauses), (3, vec![Clause::MoveRange]));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![forbid(unsafe_code)]
#![allow(missing_docs)]

mod csa;
mod kakinoki;
mod lines;
mod move_list;
mod record;
mod referee;

use std::io::Read;

use shinpan_spec::{Family, Variant};

pub use record::{Format, MAX_MOVES, Record, Unreadable};
pub use referee::{Illegal, Judgement, Problem, referee};

use lines::Lines;

/// One format's reader. It takes lines until its game is whole.
trait Reader {
    /// Whether this line belongs to the next game.
    fn is_over_at(&self, line: &str) -> bool;
    fn take(&mut self, number: usize, line: &str) -> Result<(), String>;
    /// `None` if the lines held no game.
    fn finish(self: Box<Self>) -> Result<Option<Record>, String>;
}

/// The games in a stream, one at a time, so that a file of any length takes little memory.
pub fn read<'a>(input: impl Read + 'a, variant: &'a Variant) -> impl Iterator<Item = Result<Record, Unreadable>> + 'a {
    let mut lines = Lines::new(input);
    let format = detect(lines.opening());
    let mut games = 0;
    std::iter::from_fn(move || {
        let found = std::iter::from_fn(|| lines.has_more().then(|| next_game(&mut lines, format, variant)))
            .find_map(Result::transpose);
        games += 1;
        let mut found =
            found.or_else(|| (games == 1).then(|| Err(Unreadable { line: 1, cause: "there is no game in it".into() })));
        if let (Some(Err(error)), Some(encoding)) = (&mut found, lines.damaged_as) {
            error.cause +=
                &format!(" (it was read as {encoding}, but is damaged or in another encoding; save it as UTF-8)");
        }
        found
    })
}

/// Whether the start of a stream has a move or a board in it, which tells a record from other text.
pub fn looks_like_a_record(input: impl Read, variant: &Variant) -> bool {
    let vocabulary = kakinoki::Vocabulary::new(variant);
    let is_telling = |line: String| {
        let is_csa = csa::is_csa(&line) && line.len() > 1 && line.starts_with(['P', '+', '-']);
        is_csa
            || move_list::is_move_list(&line)
            || line.starts_with("手合割")
            || line.contains("持駒")
            || vocabulary.holds_a_move(&line)
    };
    // What cannot be read as text may be a record, and is refused by name rather than passed over.
    let lines = Lines::new(input);
    lines.opening().contains('\0') || lines.opening().split(['\n', '\r']).map(lines::normalize).any(is_telling)
}

fn next_game(lines: &mut Lines, format: Format, variant: &Variant) -> Result<Option<Record>, Unreadable> {
    let mut reader: Box<dyn Reader> = match format {
        Format::Moves => Box::new(move_list::MoveList::new(variant)),
        _ if variant.board().family() != Family::Shogi => {
            lines.abandon();
            return Err(Unreadable {
                line: 1,
                cause: format!("KIF, KI2 and CSA cannot record a game of {}", variant.id()),
            });
        }
        Format::Csa => Box::new(csa::Csa::new(variant)),
        Format::Kif | Format::Ki2 => Box::new(kakinoki::Kakinoki::new(variant)),
    };
    let (mut first_line, mut failure) = (None, None);
    while let Some((number, line)) = lines.next_unless(|line| first_line.is_some() && reader.is_over_at(line))? {
        first_line.get_or_insert(number);
        // The reader goes on after an error, so as to find where the next game begins.
        if let Err(cause) = reader.take(number, &line) {
            failure.get_or_insert(Unreadable { line: number, cause });
        }
    }
    let line = first_line.unwrap_or(1);
    let record = failure.map_or_else(|| reader.finish().map_err(|cause| Unreadable { line, cause }), Err)?;
    Ok(record.map(|record| Record { line, ..record }))
}

/// By the content alone: names are often wrong, and standard input has none. KIF and KI2 share a reader.
fn detect(opening: &str) -> Format {
    let telling = |line: &str| match lines::normalize(line) {
        line if line.starts_with(['#', '*']) => None,
        line if csa::is_csa(&line) => Some(Format::Csa),
        line if move_list::is_move_list(&line) => Some(Format::Moves),
        line => (!line.is_ascii()).then_some(Format::Kif),
    };
    opening.split(['\n', '\r']).find_map(telling).unwrap_or(Format::Moves)
}
