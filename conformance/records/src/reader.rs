//! Feeding one game's lines to a format's reader.

use crate::lines::{Line, Lines};
use crate::record::{Record, Unreadable};

/// One format's reader. It takes lines until its game is whole.
pub trait Reader {
    /// Whether the next line belongs to another game. It may look further ahead.
    fn is_over(&mut self, lines: &mut Lines) -> bool;
    fn take(&mut self, line: &Line) -> Result<(), String>;
    /// `None` if the lines held no game. An error at line 0 is about the whole game.
    fn finish(self) -> Result<Option<Record>, Unreadable>;
}

pub fn next_game(lines: &mut Lines, mut reader: impl Reader) -> Result<Option<Record>, Unreadable> {
    let (mut first_line, mut failure) = (None, None);
    while first_line.is_none() || !reader.is_over(lines) {
        let Some(line) = lines.take()? else { break };
        first_line.get_or_insert(lines.passed_over_from.take().unwrap_or(line.number));
        // The reader goes on after an error, so as to find where the next game begins.
        if let Err(cause) = reader.take(&line) {
            failure.get_or_insert(Unreadable { line: line.number, cause });
        }
    }
    let line = first_line.unwrap_or(1);
    let placed = |error: Unreadable| Unreadable { line: error.line.max(line), ..error };
    let record = failure.map_or_else(|| reader.finish().map_err(placed), Err)?;
    Ok(record.map(|record| Record { line, ..record }))
}
