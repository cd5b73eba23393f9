//! What a move in Japanese notation calls each face.

use super::pieces::PieceType;
use crate::Kind;

/// A kind, and whether it is promoted.
pub type Face = (Kind, bool);

/// What shogi's faces go by in any variant that gives these names to no other.
pub(crate) const USUAL_NAMES: [(char, &[&str], &[&str]); 8] = [
    ('P', &["歩"], &["と", "个"]),
    ('L', &["香"], &["成香", "杏"]),
    ('N', &["桂"], &["成桂", "圭"]),
    ('S', &["銀"], &["成銀", "全"]),
    ('G', &["金"], &[]),
    ('B', &["角"], &["馬"]),
    ('R', &["飛"], &["龍", "竜"]),
    ('K', &["玉", "王"], &[]),
];

/// `japanese.piece`: each face's name, unless some face has none of its own.
pub(crate) fn names<'a>(pieces: impl Iterator<Item = (Kind, &'a PieceType)> + Clone) -> Option<Vec<(&'a str, Face)>> {
    let mut names: Vec<(&str, Face)> =
        pieces.clone().map(|(kind, piece)| (piece.name.symbol.as_str(), (kind, false))).collect();
    for (kind, form) in pieces.filter_map(|(kind, piece)| Some((kind, piece.promoted.as_ref()?))) {
        let is_taken = names.iter().any(|&(name, (_, promoted))| !promoted && name == form.name.symbol);
        let goes_by_name = !form.name.symbol.is_empty() && (is_taken || form.name.ja.starts_with('成'));
        names.push((if goes_by_name { &form.name.ja } else { &form.name.symbol }, (kind, true)));
    }
    let is_its_own = |name: &str| !name.is_empty() && names.iter().filter(|(other, _)| *other == name).count() == 1;
    names.iter().all(|(name, _)| is_its_own(name)).then_some(names)
}

/// Whether every face has a name, and it is one that shogi has for that face.
pub(crate) fn are_shogis<'a>(pieces: impl Iterator<Item = (Kind, &'a PieceType)> + Clone) -> bool {
    let is_usual = |&(name, (kind, is_promoted)): &(&str, Face)| {
        let usual = USUAL_NAMES.iter().find(|(letter, ..)| *letter == kind.letter());
        usual.is_some_and(|(_, plain, promoted)| if is_promoted { promoted } else { plain }.contains(&name))
    };
    names(pieces).is_some_and(|names| names.iter().all(is_usual))
}
