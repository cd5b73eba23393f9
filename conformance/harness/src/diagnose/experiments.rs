//! A refusal gives no reason, so one thing at a time is changed to see what lifts it.

use shinpan_reference::{Claim, Game};
use shinpan_spec::{Clause, Move, Piece, Position, Side, Square};
use shinpan_subject::Question;

use super::trial::Trial;
use crate::judge::{Grade, Hearing};

/// How many other squares a piece is tried on.
const CHANGES: usize = 3;

/// Whether a move that some enemy piece makes the subject refuse is allowed when the mover's king stands elsewhere.
pub fn turns_on_the_king(hearing: &mut Hearing, trial: &Trial, mv: Move) -> bool {
    let (rules, position) = (trial.game.rules(), trial.game.position());
    let Some(king) = rules.king(position, position.turn).filter(|_| rules.variant().has_check()) else { return false };
    let enemy_king = rules.king(position, position.turn.opponent());
    let could_threaten = |&(square, piece): &(Square, Piece)| piece.side != position.turn && Some(square) != enemy_king;
    let threats: Vec<Square> = position.pieces().filter(could_threaten).map(|(square, _)| square).collect();
    let is_threat_real =
        rules.allowing(position, mv).iter().any(|it| matches!(it, Clause::CheckPin | Clause::CheckEvasion));
    if threats.is_empty() || is_threat_real || matches!(mv, Move::Board { from, .. } if from == king) {
        return false;
    }
    let is_clear_of = |square: Square, threat: Square| {
        let (rows, columns) = (square.row.abs_diff(threat.row), square.column.abs_diff(threat.column));
        rows != 0 && columns != 0 && rows != columns && square.distance(threat) > 2
    };
    let squares =
        position.board().squares().filter(|&square| threats.iter().all(|&threat| is_clear_of(square, threat)));
    let firsts = squares
        .filter(|&square| square != mv.destination())
        .filter_map(|square| moved(trial.game.first(), king, square));
    allows_them_all(hearing, trial, firsts.map(|first| (first, mv)))
}

/// Whether a king's refused move is allowed when the other king, which is not near it, stands elsewhere.
pub fn turns_on_the_other_king(hearing: &mut Hearing, trial: &Trial, mv: Move) -> bool {
    let (rules, position) = (trial.game.rules(), trial.game.position());
    let kings = [position.turn, position.turn.opponent()].map(|side| rules.king(position, side));
    let (Move::Board { from, to, .. }, [Some(king), Some(other)]) = (mv, kings) else { return false };
    let squares = position.board().squares().filter(|square| square.distance(to) > 2);
    let firsts = squares.filter(|&square| square != other).filter_map(|it| moved(trial.game.first(), other, it));
    from == king && rules.variant().has_check() && allows_them_all(hearing, trial, firsts.map(|first| (first, mv)))
}

/// Whether a refused move that has to promote is allowed on other files, so that one table entry is missing.
pub fn is_forced_and_of_one_file(hearing: &mut Hearing, trial: &Trial, mv: Move) -> bool {
    let (rules, position) = (trial.game.rules(), trial.game.position());
    let Move::Board { from, to, promote: true } = mv else { return false };
    let is_forced = !rules.forbidding(position, Move::Board { from, to, promote: false }).is_empty();
    let shifted = |files| {
        let [start, end] = [from, to].map(|square| position.board().offset(square, position.turn, 0, files));
        Some((moved(position, from, start?)?, Move::Board { from: start?, to: end?, promote: true }))
    };
    let others = [1, -1, 2, -2, 3, -3].into_iter().filter_map(shifted);
    is_forced && trial.game.moves().is_empty() && allows_them_all(hearing, trial, others)
}

/// Each change is a first position for the trial's game, and the move that stands for the refused one there.
fn allows_them_all(hearing: &mut Hearing, trial: &Trial, changes: impl Iterator<Item = (Position, Move)>) -> bool {
    let rules = trial.game.rules();
    let games = changes.filter_map(|(first, mv)| Some((Game::replay(rules, &first, trial.game.moves())?, mv)));
    let games = games.filter(|(game, mv)| rules.forbidding(game.position(), *mv).is_empty());
    let is_allowed = |(game, mv): (Game, Move)| {
        let text = game.position().board().write_move(mv);
        let question = match trial.question {
            Question::Legal(_) => Question::Legal(text.clone()),
            ref other => other.clone(),
        };
        match hearing.put(&game, &question) {
            Some(Grade::Wrong(mismatch) | Grade::Differs(_, mismatch)) => {
                mismatch.actual.is_ok() && !mismatch.missing.contains(&text)
            }
            grade => matches!(grade, Some(Grade::Right)),
        }
    };
    let answers: Vec<bool> = games.take(CHANGES).map(is_allowed).collect();
    !answers.is_empty() && !answers.contains(&false)
}

fn moved(position: &Position, from: Square, to: Square) -> Option<Position> {
    let mut moved = position.clone();
    let piece = moved.set(from, None)?;
    moved.set(to, Some(piece)).is_none().then_some(moved)
}

/// The condition of a sound declaration which, once it holds with room to spare, makes the subject accept it.
pub fn condition_in_the_way(hearing: &mut Hearing, trial: &Trial) -> Option<Clause> {
    let (rules, game) = (trial.game.rules(), &trial.game);
    let richer = with_every_spare_piece(game);
    let is_credited = rules.handicap_credit(game.position(), game.position().turn) > 0;
    let eased = [
        (Clause::DeclarationHandicap, is_credited.then(|| with_the_credit_in_hand(game))),
        (Clause::DeclarationPoints, Some(richer.clone())),
        (Clause::DeclarationPieces, with_more_in_the_zone(game, &richer)),
        (Clause::DeclarationNoCheck, Some(without_enemies(game, &richer))),
        (Clause::DeclarationKing, with_a_king_on_its_last_rank(game, &richer, richer.turn)),
        (Clause::DeclarationKing, with_a_king_on_its_last_rank(game, &richer, richer.turn.opponent())),
    ];
    eased.into_iter().find_map(|(clause, position)| {
        let wins = |position: &Position| rules.declare(position).is_some_and(|declared| declared.claim != Claim::Loss);
        let eased = Game::new(rules, position.filter(wins)?).ok()?;
        matches!(hearing.put(&eased, &Question::Declare)?, Grade::Right).then_some(clause)
    })
}

/// The declarer holds every piece that is out of play.
fn with_the_credit_in_hand(game: &Game) -> Position {
    let (rules, mut position) = (game.rules(), game.position().clone());
    for (kind, _) in rules.variant().pieces().filter(|&(kind, _)| rules.goes_to_hand(kind)) {
        let in_set: u32 = Side::BOTH.into_iter().map(|side| rules.variant().set_count(side, kind)).sum();
        let on_board = position.pieces().filter(|(_, piece)| piece.kind == kind).count() as u32;
        let elsewhere = on_board + u32::from(position.in_hand(position.turn.opponent(), kind));
        position.set_in_hand(position.turn, kind, in_set.saturating_sub(elsewhere).try_into().unwrap_or(u8::MAX));
    }
    position
}

/// The declarer holds every piece that is not on the board.
fn with_every_spare_piece(game: &Game) -> Position {
    let mut position = with_the_credit_in_hand(game);
    let (declarer, opponent) = (position.turn, position.turn.opponent());
    for (kind, count) in game.position().hand(opponent) {
        position.set_in_hand(opponent, kind, 0);
        position.set_in_hand(declarer, kind, position.in_hand(declarer, kind).saturating_add(count));
    }
    position
}

fn with_more_in_the_zone(game: &Game, position: &Position) -> Option<Position> {
    let (rules, declarer, mut fuller) = (game.rules(), position.turn, position.clone());
    for square in
        position.board().squares().filter(|&square| rules.in_zone(declarer, square) && position.at(square).is_none())
    {
        let drops = fuller.hand(declarer).map(|(kind, _)| Move::Drop { kind, to: square });
        let quiet = drops.filter_map(|drop| rules.play(&fuller, drop).ok()).find(|after| !rules.in_check(after));
        if let Some(after) = quiet {
            fuller = after;
            (fuller.turn, fuller.move_number) = (declarer, position.move_number);
        }
    }
    (fuller != *position).then_some(fuller)
}

fn without_enemies(game: &Game, position: &Position) -> Position {
    let (enemy, mut bare) = (position.turn.opponent(), position.clone());
    let enemy_king = game.rules().king(position, enemy);
    for (square, _) in position.pieces().filter(|&(square, piece)| piece.side == enemy && Some(square) != enemy_king) {
        bare.set(square, None);
    }
    bare
}

fn with_a_king_on_its_last_rank(game: &Game, position: &Position, side: Side) -> Option<Position> {
    let (rules, king) = (game.rules(), game.rules().king(position, side)?);
    let last_rank = position.board().squares().filter(|&square| position.board().ranks_ahead(side, square) == 0);
    last_rank.filter_map(|square| moved(position, king, square)).find(|it| rules.checkers(it, side).is_empty())
}
