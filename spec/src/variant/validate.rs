//! Everything that makes a variant file impossible.

use std::collections::HashSet;

use super::file::VariantFile;
use super::options::{Declaration, Endings, Goal, Play, Repetition, Terrain};
use super::pieces::{Movement, PieceType};
use crate::input::{self, excerpt};
use crate::{Board, Family, Kind, Position, Side, Square};

/// The defects found so far, each as `field: cause`.
#[derive(Default)]
pub(super) struct Defects(pub Vec<String>);

impl Defects {
    fn require(&mut self, holds: bool, field: &str, cause: &str) {
        if !holds {
            self.0.push(format!("{field}: {cause}"));
        }
    }
}

/// The fields that a file writes as text, read.
pub(super) struct Parts {
    pub start: Position,
    pub set: Option<Position>,
    pub terrain: Terrain,
}

/// The parts, if the file gives enough to make them.
pub(super) fn validate(file: &VariantFile, defects: &mut Defects) -> Option<Parts> {
    let id_character = |c: char| c.is_ascii_alphanumeric() || "._-".contains(c);
    let id_is_plain = file.id.starts_with(|c: char| c.is_ascii_alphanumeric()) && file.id.chars().all(id_character);
    defects.require(
        id_is_plain && file.id.len() <= 64,
        "id",
        "give 1 to 64 ASCII letters, digits, `.`, `_` or `-`, beginning with a letter or digit",
    );
    defects.require(file.family.is_some(), "family", "missing; write `shogi` or `jungle`, or extend a variant");
    defects.require(file.endings.occurrences >= 2, "endings.occurrences", "a repetition needs at least 2");
    let fits = |size| (2..=Board::MAX_SIZE).contains(&size);
    defects.require(fits(file.board.files), "board.files", "must be from 2 to 16");
    defects.require(fits(file.board.ranks), "board.ranks", "must be from 2 to 16");
    let family = file.family?;
    match family {
        Family::Shogi => shogi_fields(file, defects),
        Family::Jungle => jungle_fields(file, defects),
    }
    let board = Board { family, files: file.board.files, ranks: file.board.ranks };
    if !fits(board.files) || !fits(board.ranks) {
        return None;
    }
    let terrain = terrain(board, &file.terrain, defects);
    let start = position(file, board, "start", &file.start, defects);
    let set = file.set.as_ref().and_then(|text| position(file, board, "set", text, defects));
    Some(Parts { start: start?, set, terrain })
}

fn pieces(file: &VariantFile) -> impl Iterator<Item = (Kind, &PieceType)> {
    file.pieces.iter().filter_map(|(&kind, piece)| Some((kind, piece.as_ref()?)))
}

/// The piece with only the fields of the shogi family.
fn shogi_part(piece: &PieceType) -> PieceType {
    PieceType {
        rank: 0,
        swims: false,
        jumps_across: false,
        jumps_lengthwise: false,
        also_takes: vec![],
        never_takes: vec![],
        ..piece.clone()
    }
}

fn shogi_fields(file: &VariantFile, defects: &mut Defects) {
    let (play, endings) = (&file.play, &file.endings);
    defects.require(file.terrain == Terrain::default(), "terrain", "only the jungle family has terrain");
    defects.require(play.promotion_zone <= file.board.ranks, "play.promotion-zone", "deeper than the board");
    let royals = pieces(file).filter(|(_, piece)| piece.royal).count();
    defects.require(royals == 1, "pieces", &format!("exactly one kind must be `royal`, not {royals}"));
    let has_repetition = endings.repetition != Repetition::None;
    defects.require(
        !endings.perpetual_check || play.goal == Goal::Checkmate || !has_repetition,
        "endings.perpetual-check",
        "there is no check unless `play.goal` is `checkmate`; set it to false",
    );
    let counts_points = endings.declaration != Declaration::None || endings.impasse;
    defects.require(
        !counts_points || play.promotion_zone > 0,
        "endings",
        "a declaration or an impasse needs a promotion zone",
    );
    for (kind, piece) in pieces(file) {
        let field = format!("pieces.{kind}");
        defects.require(*piece == shogi_part(piece), &field, "has fields of the jungle family");
        defects.require(!piece.royal || piece.promoted.is_none(), &field, "a king cannot promote");
        movements(&piece.moves, &format!("{field}.moves"), defects);
        if let Some(form) = &piece.promoted {
            movements(&form.moves, &format!("{field}.promoted.moves"), defects);
        }
    }
}

fn movements(movements: &[Movement], field: &str, defects: &mut Defects) {
    defects.require(!movements.is_empty(), field, "a piece needs at least one movement");
    let mut reached = HashSet::new();
    for movement in movements {
        let is_new = movement.reach().all(|displacement| reached.insert(displacement));
        defects.require(is_new, field, &format!("{movement} reaches a square that another movement reaches"));
    }
}

fn jungle_fields(file: &VariantFile, defects: &mut Defects) {
    defects.require(file.play == Play::default(), "play", "only the shogi family has these fields");
    let Endings { stalemate, repetition, occurrences, move_limit, moves_after_end, .. } = file.endings;
    let shared = Endings { stalemate, repetition, occurrences, move_limit, moves_after_end, ..Endings::default() };
    defects.require(
        file.endings == shared,
        "endings",
        "perpetual check, declarations, impasse, bare kings and a firm move limit belong to the shogi family",
    );
    defects.require(move_limit == 0, "endings.move-limit", "a Jungle position has no move number to count from");
    defects.require(file.terrain.white_den.is_some(), "terrain.white-den", "missing");
    defects.require(file.terrain.black_den.is_some(), "terrain.black-den", "missing");
    for (kind, piece) in pieces(file) {
        let field = format!("pieces.{kind}");
        let named_only = PieceType { name: piece.name.clone(), ..PieceType::default() };
        defects.require(shogi_part(piece) == named_only, &field, "has fields of the shogi family");
        defects.require(piece.rank > 0, &format!("{field}.rank"), "must be 1 or more");
        for other in piece.also_takes.iter().chain(&piece.never_takes) {
            defects.require(
                pieces(file).any(|(kind, _)| kind == *other),
                &field,
                &format!("names {other}, which is not a piece of this variant"),
            );
        }
        let consistent = !piece.also_takes.iter().any(|other| piece.never_takes.contains(other));
        defects.require(consistent, &field, "`also-takes` and `never-takes` name the same kind");
    }
}

fn terrain(board: Board, named: &Terrain<String>, defects: &mut Defects) -> Terrain {
    let mut used = HashSet::new();
    let mut squares = |field: &str, names: &[String]| -> Vec<Square> {
        let field = format!("terrain.{field}");
        let read = |name: &String| {
            let square = board.read_square(&input::tidy(name));
            defects.require(square.is_some(), &field, &format!("{} is not a square of this board", excerpt(name)));
            defects.require(used.insert(square?), &field, &format!("{name} is listed twice in the terrain"));
            square
        };
        names.iter().filter_map(read).collect()
    };
    Terrain {
        water: squares("water", &named.water),
        white_den: squares("white-den", named.white_den.as_slice()).pop(),
        black_den: squares("black-den", named.black_den.as_slice()).pop(),
        white_traps: squares("white-traps", &named.white_traps),
        black_traps: squares("black-traps", &named.black_traps),
        traps_weaken: named.traps_weaken,
        trapped_attacker: named.trapped_attacker,
        trap_beats_immunity: named.trap_beats_immunity,
        jump_blockers: named.jump_blockers,
        water_to_land: named.water_to_land,
        land_to_water: named.land_to_water,
    }
}

fn position(file: &VariantFile, board: Board, field: &str, text: &str, defects: &mut Defects) -> Option<Position> {
    let position = board.read_position(&input::tidy(text));
    let position = position.map_err(|error| defects.0.push(format!("{field}: {error}"))).ok()?;
    for kind in Kind::all() {
        let on_board = |side| position.pieces().filter(|(_, piece)| (piece.side, piece.kind) == (side, kind)).count();
        let count: usize =
            Side::BOTH.into_iter().map(|side| on_board(side) + usize::from(position.in_hand(side, kind))).sum();
        let piece = file.pieces.get(&kind).and_then(Option::as_ref);
        defects.require(count == 0 || piece.is_some(), field, &format!("has {kind}, which `pieces` does not define"));
        defects.require(count <= 255, field, &format!("has more than 255 of {kind}"));
        if piece.is_some_and(|piece| piece.royal) {
            defects.require(
                Side::BOTH.map(on_board) == [1, 1] && count == 2,
                field,
                "each side needs one king, on the board",
            );
        }
    }
    Some(position)
}
