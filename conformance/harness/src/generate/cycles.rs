//! Games that come back to a position, or seem to: with and without checks, short and long, regular or not.

use shinpan_reference::Game;
use shinpan_spec::{Move, Position, Side};

use super::draft::Draft;
use super::playout;

/// Whose moves in an excursion must give check.
#[derive(Clone, Copy, PartialEq)]
enum Checks {
    Whatever,
    Always(Side),
    /// All but the first or the last.
    Mostly(Side),
}

/// Quiet excursions of any length, now and then with one that changes a hand, a face or the turn on the way.
pub fn quiet(draft: &mut Draft) -> Option<Game> {
    draft.complete_kings();
    let pieces = draft.rng.usize(4..14);
    draft.scatter(pieces, None);
    if let Some(kind) = draft.any_kind() {
        draft.hold(draft.mover(), kind, 4);
    }
    let first = draft.finish()?.position().clone();
    let is_tricky = draft.chance(45);
    let trick = [gift, lost_tempo, turned_over, exchange][draft.rng.usize(..4)];
    chain(draft, first, |draft, position| {
        let length = [1, 1, 1, 2, 3, 5, draft.rng.usize(1..14)][draft.rng.usize(..7)];
        let tricked = (is_tricky && draft.chance(60)).then(|| trick(draft, position)).flatten();
        tricked.or_else(|| out_and_back(draft, position, length, Checks::Whatever))
    })
}

/// A king hounded by checks that come back round, sometimes with one quiet move or one quiet cycle among them.
pub fn checking(draft: &mut Draft) -> Option<Game> {
    let square = draft.any_square();
    let king = draft.put_king(square, draft.waiter())?;
    let checker = draft.mover();
    // The cycle starts just after the king has stepped out of a check.
    let refuge = draft.square_near(king, 1);
    for _ in 0..draft.rng.usize(1..=2) {
        let least = draft.rng.u8(1..=2);
        draft.put_attacker(checker, refuge, least);
    }
    draft.complete_kings();
    let first = draft.finish()?.position().clone();
    let length = [1, 1, 1, 2, 3][draft.rng.usize(..5)];
    let perpetual = out_and_back(draft, &first, length, Checks::Always(checker))?;
    let (mut lap, odd_lap) = (0, draft.rng.usize(..7));
    chain(draft, first, |draft, position| {
        lap += 1;
        let checks = if draft.chance(60) { Checks::Mostly(checker) } else { Checks::Whatever };
        (lap - 1 == odd_lap).then(|| out_and_back(draft, position, 1, checks)).flatten().or(Some(perpetual.clone()))
    })
}

/// Joins excursions until the game ends, starting anywhere in the first, and stops at the end or just before it.
fn chain(
    draft: &mut Draft,
    first: Position,
    mut excursion: impl FnMut(&mut Draft, &Position) -> Option<Vec<Move>>,
) -> Option<Game> {
    let rules = draft.rules();
    let (mut position, mut moves) = (first.clone(), Vec::new());
    let laps = usize::from(draft.variant().endings().occurrences).min(12);
    let mut lead_in = 0;
    for lap in 0..laps + draft.rng.usize(..2) {
        let way = excursion(draft, &position)?;
        if lap == 0 && draft.chance(50) {
            lead_in = draft.rng.usize(..way.len());
        }
        position = way.iter().fold(position, |position, &mv| rules.force(&position, mv));
        moves.extend(way);
    }
    let start = moves.drain(..lead_in).fold(first, |position, mv| rules.force(&position, mv));
    let mut game = Game::new(rules, start).ok()?;
    let stop_short = if draft.chance(30) { draft.rng.usize(1..=4) } else { 0 };
    for mv in moves {
        // Where nothing ends, the moment to ask is when the position has come round as often as any rule could want.
        if game.overrun().is_some() || game.occurrences() >= laps || game.play(mv).is_err() {
            break;
        }
    }
    let plies = game.overrun().unwrap_or(game.moves().len()).saturating_sub(stop_short);
    if plies == game.moves().len() { Some(game) } else { game.prefix(plies) }
}

fn reversed(mv: Move) -> Move {
    match mv {
        Move::Board { from, to, .. } => Move::Board { from: to, to: from, promote: false },
        Move::Drop { .. } => mv,
    }
}

/// The legal moves that take nothing and that the piece could take back, sorted.
fn sorted_reversible(draft: &Draft, position: &Position) -> Vec<Move> {
    let (variant, mut moves) = (draft.variant(), draft.oracle.unsorted_legal_moves(position));
    let enemy_den = variant.terrain().den(position.turn.opponent());
    moves.retain(|&mv| {
        let Move::Board { from, to, promote: false } = mv else { return false };
        let can_return = |piece| variant.movements(piece).is_empty() || draft.rules().is_in_reach(piece, to, from);
        position.at(to).is_none() && position.at(from).is_some_and(can_return) && enemy_den != Some(to)
    });
    Move::sort(&mut moves);
    moves
}

/// The same, shuffled.
fn reversible(draft: &mut Draft, position: &Position) -> Vec<Move> {
    let mut moves = sorted_reversible(draft, position);
    draft.rng.shuffle(&mut moves);
    moves
}

/// Each side makes `length` moves and takes them back in reverse order.
fn out_and_back(draft: &mut Draft, start: &Position, length: usize, checks: Checks) -> Option<Vec<Move>> {
    let rules = draft.rules();
    let first_moves = sorted_reversible(draft, start);
    (0..if checks == Checks::Whatever { 3 } else { 8 }).find_map(|_| {
        let quiet_ply = if draft.chance(50) { 0 } else { 4 * length - 2 };
        let wants_check = |mover: Side, ply: usize| match checks {
            Checks::Always(side) if side == mover => Some(true),
            Checks::Mostly(side) if side == mover => Some(ply / 2 != quiet_ply / 2),
            _ => None,
        };
        let (mut position, mut moves) = (start.clone(), Vec::with_capacity(4 * length));
        for ply in 0..2 * length {
            let mut choices = if ply == 0 { first_moves.clone() } else { sorted_reversible(draft, &position) };
            draft.rng.shuffle(&mut choices);
            let mv = match wants_check(position.turn, ply) {
                None => *choices.first()?,
                Some(wanted) => {
                    let gives_check = rules.gives_check_in(&position);
                    choices.into_iter().find(|&mv| gives_check(mv) == wanted)?
                }
            };
            position = rules.force(&position, mv);
            moves.push(mv);
        }
        for back in 0..2 * length {
            let mv = reversed(moves[2 * (length - 1 - back / 2) + back % 2]);
            let wanted = wants_check(position.turn, 2 * length + back);
            position = rules.play(&position, mv).ok()?;
            if wanted.is_some_and(|wanted| rules.in_check(&position) != wanted) {
                return None;
            }
            moves.push(mv);
        }
        Some(moves)
    })
}

/// Three moves of one piece that bring it home, if the other side stood still. The first is `first`.
fn triangle(draft: &mut Draft, position: &Position, first: Move) -> Option<[Move; 3]> {
    let Move::Board { from: home, to: corner, .. } = first else { return None };
    let again = |position: &Position, mv| {
        let mut next = draft.oracle.rules.force(position, mv);
        next.turn = position.turn;
        next
    };
    let there = again(position, first);
    let legal = |position: &Position, mv| draft.oracle.rules.forbidding(position, mv).is_empty();
    let near = position.board().squares().filter(|&square| there.at(square).is_none() && square.distance(corner) <= 2);
    let mut tours = near.map(|to| {
        [first, Move::Board { from: corner, to, promote: false }, Move::Board { from: to, to: home, promote: false }]
    });
    tours.find(|tour| legal(&there, tour[1]) && legal(&again(&there, tour[1]), tour[2]))
}

fn if_legal(draft: &Draft, start: &Position, moves: Vec<Move>) -> Option<Vec<Move>> {
    moves.iter().try_fold(start.clone(), |position, &mv| draft.rules().play(&position, mv)).ok().map(|_| moves)
}

/// The same board with the other side to move: three moves against two.
fn lost_tempo(draft: &mut Draft, start: &Position) -> Option<Vec<Move>> {
    reversible(draft, start).into_iter().take(8).find_map(|first| {
        let [a, b, c] = triangle(draft, start, first)?;
        let wait = *reversible(draft, &draft.rules().force(start, a)).first()?;
        if_legal(draft, start, vec![a, wait, b, reversed(wait), c])
    })
}

/// The same board after one side has dropped a piece and the other has taken it.
fn gift(draft: &mut Draft, start: &Position) -> Option<Vec<Move>> {
    let (kind, _) = start.hand(start.turn).next()?;
    let king = draft.rules().king(start, start.turn.opponent())?;
    (0..6).find_map(|_| {
        let to = draft.square_near(king, 1);
        let (drop, take) = (Move::Drop { kind, to }, Move::Board { from: king, to, promote: false });
        let dropped = draft.rules().play(start, drop).ok()?;
        let taken = draft.rules().play(&dropped, take).ok()?;
        let [_, b, c] = triangle(draft, &dropped, take)?;
        let wait = *reversible(draft, &taken).first()?;
        if_legal(draft, start, vec![drop, take, wait, b, reversed(wait), c])
    })
}

/// A true cycle with drops and captures in it: a gift, and the gift returned.
fn exchange(draft: &mut Draft, start: &Position) -> Option<Vec<Move>> {
    let rules = draft.rules();
    let after = |moves: &[Move]| moves.iter().fold(start.clone(), |position, &mv| rules.force(&position, mv));
    let mut moves = gift(draft, start)?;
    let wait = *reversible(draft, &after(&moves)).first()?;
    moves.push(wait);
    moves.extend(gift(draft, &after(&moves))?);
    let reply = *reversible(draft, &after(&moves)).first()?;
    moves.extend([reply, reversed(wait), reversed(reply)]);
    if_legal(draft, start, moves)
}

/// The same board but for one piece's face.
fn turned_over(draft: &mut Draft, start: &Position) -> Option<Vec<Move>> {
    let promotions: Vec<Move> = draft
        .oracle
        .legal_moves(start)
        .into_iter()
        .filter(|&mv| matches!(mv, Move::Board { to, promote: true, .. } if start.at(to).is_none()))
        .collect();
    (0..4).find_map(|_| {
        let out = *draft.rng.choice(&promotions)?;
        let wait = *reversible(draft, &draft.rules().force(start, out)).first()?;
        if_legal(draft, start, vec![out, wait, reversed(out), reversed(wait)])
    })
}

/// A few forcing moves that run across the move limit.
pub fn at_the_move_limit(draft: &mut Draft) -> Option<Game> {
    let square = draft.any_square();
    let king = draft.put_king(square, draft.waiter())?;
    draft.complete_kings();
    draft.scatter(4, Some(king));
    draft.hold_any(draft.mover(), 3);
    draft.position.move_number = draft.variant().endings().move_limit.saturating_sub(draft.rng.u32(..4)).max(1);
    let (game, plies) = (draft.finish()?, draft.rng.usize(..7));
    Some(playout::play_on(draft.oracle, draft.rng, game, plies))
}
