//! What must be true of the reference in any sound position. The property tests and a cargo-fuzz target share these.

use shinpan_reference::{Game, Kind, Move, Position, Reason, Side};
use shinpan_spec::Repetition;
use shinpan_spec::symmetry::Symmetry;

fn sorted(mut moves: Vec<Move>) -> Vec<Move> {
    moves.sort();
    moves
}

fn children(game: &Game) -> impl Iterator<Item = (Move, Position)> + '_ {
    let (rules, position) = (game.rules(), game.position());
    rules.legal_moves(position).into_iter().map(move |mv| (mv, rules.play(position, mv).unwrap()))
}

pub fn pieces_are_conserved(game: &Game) {
    let (variant, before) = (game.rules().variant(), game.position());
    let count = |position: &Position, kind: Kind| {
        let held: usize = Side::BOTH.into_iter().map(|side| usize::from(position.in_hand(side, kind))).sum();
        held + position.pieces().filter(|(_, piece)| piece.kind == kind).count()
    };
    for (mv, after) in children(game) {
        for (kind, piece) in variant.pieces() {
            let is_taken = before.at(mv.destination()).is_some_and(|taken| taken.kind == kind);
            let leaves = is_taken && (!variant.play().hands || piece.royal);
            assert_eq!(count(&after, kind) + usize::from(leaves), count(before, kind), "{mv:?} in {before}");
        }
    }
}

pub fn notation_round_trips(game: &Game) {
    let board = game.position().board();
    for (mv, after) in children(game) {
        assert_eq!(board.read_move(&board.write_move(mv)).unwrap(), mv);
        assert!(board.read_position(&after.to_string()).unwrap().same_as(&after), "{after}");
    }
}

pub fn colours_and_mirror_images_play_alike(game: &Game) {
    let (rules, board) = (game.rules(), game.position().board());
    for symmetry in Symmetry::ALL.into_iter().filter(|symmetry| symmetry.holds_in(rules.variant())) {
        let played: Vec<Move> = game.moves().iter().map(|&mv| symmetry.mv(board, mv)).collect();
        let image = Game::replay(rules, &symmetry.position(game.first()), &played).unwrap();
        let moves = rules.legal_moves(game.position()).into_iter().map(|mv| symmetry.mv(board, mv));
        assert_eq!(sorted(moves.collect()), sorted(rules.legal_moves(image.position())), "{}", game.position());
        let always_black =
            |reason| reason == Reason::Repetition && rules.variant().endings().repetition == Repetition::BlackLoses;
        let ending = game.ending().map(|ending| {
            (
                ending.reason,
                ending.winner.map(|side| if always_black(ending.reason) { side } else { symmetry.side(side) }),
            )
        });
        assert_eq!(ending, image.ending().map(|ending| (ending.reason, ending.winner)), "{}", game.position());
    }
}

pub fn explain_agrees_with_generation(game: &Game) {
    let (rules, position, board) = (game.rules(), game.position(), game.position().board());
    let onto = |to| {
        let from_anywhere =
            board.squares().flat_map(move |from| [false, true].map(|promote| Move::Board { from, to, promote }));
        from_anywhere.chain(Kind::all().map(move |kind| Move::Drop { kind, to }))
    };
    let allowed = board.squares().flat_map(onto).filter(|&mv| rules.forbidding(position, mv).is_empty());
    assert_eq!(sorted(allowed.collect()), sorted(rules.legal_moves(position)), "{position}");
}

/// Worked out from the pieces' data, since the reference's own list of defects would share its mistakes.
pub fn no_move_leaves_a_check_two_pawns_or_a_dead_piece(game: &Game) {
    let (rules, variant, board) = (game.rules(), game.rules().variant(), game.position().board());
    for (mv, after) in children(game) {
        let king = rules.king(&after, game.position().turn).filter(|_| variant.has_check());
        for (square, piece) in after.pieces() {
            let line = |movement: &shinpan_spec::Movement| {
                movement.reach().map_while(move |(forward, right)| board.offset(square, piece.side, forward, right))
            };
            let lines: Vec<Vec<_>> = variant.movements(piece).iter().map(|movement| line(movement).collect()).collect();
            let hits_the_king =
                |line: &Vec<_>| king.is_some() && line.iter().copied().find(|&to| after.at(to).is_some()) == king;
            let twins = after.pieces().filter(|&(other, twin)| twin == piece && other.column == square.column);
            let is_a_pawn = !piece.promoted && variant.piece(piece.kind).unwrap().one_per_file;
            assert!(piece.side != after.turn || !lines.iter().any(hits_the_king), "check after {mv:?}: {after}");
            assert!(!is_a_pawn || twins.count() == 1, "two pawns after {mv:?}: {after}");
            assert!(
                lines.is_empty() || lines.iter().any(|line| !line.is_empty()),
                "a dead piece after {mv:?}: {after}"
            );
        }
        assert_eq!(rules.defects(&after), [], "after {mv:?}: {after}");
    }
}
