//! The text of the formal model, block by block. It serves the specification's site, and is no stable API.

use include_dir::{Dir, include_dir};

use crate::Clause;

static MODEL: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/formal/model");

/// The name and text of each block that begins `%% LABEL: NAME`.
pub fn blocks(label: &str) -> Vec<(&'static str, &'static str)> {
    let mut files: Vec<_> = MODEL.files().collect();
    files.sort_by_key(|file| file.path());
    let all = files.into_iter().filter_map(|file| file.contents_utf8()).flat_map(|text| text.split("\n%% ").skip(1));
    all.filter_map(|block| block.strip_prefix(label)?.strip_prefix(": ")?.split_once('\n'))
        .map(|(name, text)| (name.trim(), text.trim()))
        .collect()
}

/// A clause's definition.
pub fn of_clause(clause: Clause) -> String {
    blocks("clause")
        .into_iter()
        .filter(|(id, _)| *id == clause.id())
        .map(|(_, text)| text)
        .collect::<Vec<_>>()
        .join("\n\n")
}

/// The definitions that several clauses use.
pub fn shared() -> Vec<(&'static str, &'static str)> {
    blocks("shared")
}
