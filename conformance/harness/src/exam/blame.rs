//! Naming the clause that a wrong answer breaks, and what the subject did, in a few words.

use shinpan_reference::{Game, Reason, Rules};
use shinpan_spec::{Clause, Move, Piece, Position, Side};
use shinpan_subject::{GameResult, Outcome, Question, Reply};

use super::judge::Mismatch;
use crate::engaged::{allowing, distance, effects, moved_piece, sibling};
use crate::oracle;

pub struct Blame {
    /// The main one first.
    pub clauses: Vec<Clause>,
    /// The same words for the same fault, whichever position shows it.
    pub summary: String,
}

fn blame(clauses: impl IntoIterator<Item = Clause>, summary: impl Into<String>) -> Blame {
    Blame { clauses: clauses.into_iter().collect(), summary: summary.into() }
}

/// Names the piece and its way for the clauses on movement, where each is a fault of its own.
fn describe(game: &Game, mv: Move, clause: Option<&Clause>) -> String {
    let (position, variant) = (game.position(), game.rules().variant());
    let name = moved_piece(position, mv).map(|piece| variant.piece_name(piece)).unwrap_or_default();
    match (mv, clause) {
        (
            Move::Board { from, to, .. },
            Some(
                Clause::MoveDirection | Clause::MoveRange | Clause::MoveLeap | Clause::JungleStep | Clause::JungleJump,
            ),
        ) => {
            let (forward, right) = position.board().displacement(position.turn, from, to);
            let along = ["back", "", "forward"][(forward.signum() + 1) as usize];
            let across = ["left", "", "right"][(right.signum() + 1) as usize];
            let sort = if distance(from, to) == 1 { "step" } else { "move" };
            format!("the {name}'s {sort} {}", format!("{along} {across}").trim().replace(' ', "-"))
        }
        (Move::Board { promote: true, .. }, Some(Clause::PromotionAble | Clause::PromotionZone)) => {
            "a promotion".into()
        }
        (Move::Board { .. }, Some(Clause::PromotionForced)) => "a non-promotion".into(),
        (Move::Board { .. }, _) => "a move".into(),
        (Move::Drop { .. }, _) => "a drop".into(),
    }
}

pub fn for_allowed(game: &Game, text: &str) -> Blame {
    let Ok(mv) = game.position().board().read_move(text) else {
        return blame([Clause::NotationMove], "gives a text that is not a move");
    };
    let clauses = game.rules().forbidding(game.position(), mv);
    let summary = format!("wrongly allows {}", describe(game, mv, clauses.first()));
    Blame { clauses, summary }
}

/// `is_isolated` says that whatever else is on the board is needed for the move to go missing.
pub fn for_missing(game: &Game, mv: Move, mismatch: &Mismatch, is_isolated: bool) -> Blame {
    let (rules, position) = (game.rules(), game.position());
    let is_missing = |mv: Move| mismatch.missing.contains(&position.board().write_move(mv));
    let legal = rules.legal_moves(position);
    let alike_are_missing = |clause: &Clause| {
        let alike: Vec<&Move> =
            legal.iter().filter(|&&other| allowing(rules, position, other).contains(clause)).collect();
        alike.len() >= 2 && alike.into_iter().all(|&other| is_missing(other))
    };
    let mut clauses = allowing(rules, position, mv);
    let plainest = clauses.last().copied();
    if sibling(mv) != mv && is_missing(sibling(mv)) {
        clauses.retain(|clause| {
            !matches!(clause, Clause::PromotionAble | Clause::PromotionZone | Clause::PromotionForced)
        });
    }
    // If the same move with the other choice of face is listed, the choice is all that can be at fault.
    if matches!(mismatch.expected, Reply::Moves(_))
        && sibling(mv) != mv
        && legal.contains(&sibling(mv))
        && !is_missing(sibling(mv))
    {
        let clause = if matches!(mv, Move::Board { promote: true, .. }) {
            Clause::PromotionZone
        } else {
            Clause::PromotionForced
        };
        return blame([clause], format!("wrongly refuses {}", describe(game, mv, Some(&clause))));
    }
    if let Move::Drop { kind, .. } = mv {
        let mut drops = position.board().squares().map(|to| Move::Drop { kind, to });
        let is_mate = |other: Move| rules.forbidding(position, other) == [Clause::DropPawnMate];
        let mates = || rules.legal_moves(&rules.force(position, mv)).is_empty();
        if legal.iter().all(|&other| {
            moved_piece(position, other) != moved_piece(position, mv)
                || !matches!(other, Move::Drop { .. })
                || is_missing(other)
        }) {
            clauses.retain(|&clause| clause != Clause::DropDeadPiece);
        }
        // An engine that tests the wrong square, piece or condition for mate leaves out an innocent drop.
        if is_isolated && rules.variant().has_check() && (mates() || drops.any(is_mate)) {
            clauses.insert(0, Clause::DropPawnMate);
        }
    }
    let exposes_the_king = |other: Move| {
        let after = rules.force(position, other);
        rules.king(&after, position.turn).is_some_and(|king| !rules.attackers(&after, after.turn, king).is_empty())
    };
    let is_a_list = matches!(mismatch.expected, Reply::Moves(_));
    if is_isolated && is_a_list && legal.iter().all(|&other| is_missing(other) == exposes_the_king(other)) {
        return blame([Clause::EndKingCaptured], "will not leave its king attacked, in a game that has no check");
    }
    let may_not_drop_mate = moved_piece(position, mv).is_some_and(|piece| {
        !piece.promoted && rules.variant().piece(piece.kind).is_some_and(|kind| kind.no_drop_mate)
    });
    let mates = || {
        oracle::extended(game, mv)
            .and_then(|after| after.ending())
            .is_some_and(|ending| ending.reason == Reason::Checkmate)
    };
    if is_isolated && may_not_drop_mate && mates() {
        return blame([Clause::DropPawnMate], "refuses a mate by a move on the board, as if it were a drop");
    }
    let main = clauses.into_iter().find(|clause| is_isolated || alike_are_missing(clause)).or(plainest);
    if is_isolated && main == plainest && !game.moves().is_empty() {
        return blame([Clause::MoveEffect], "refuses a move only when it has played its way to the position");
    }
    blame(main, format!("wrongly refuses {}", describe(game, mv, main.as_ref())))
}

/// For a wrong answer that is not about particular moves. `hint` is what the case was written to test.
pub fn for_answer(game: &Game, question: &Question, mismatch: &Mismatch, hint: &[Clause]) -> Blame {
    match (question, &mismatch.actual) {
        (_, Err(_)) => for_trouble(game, mismatch, hint),
        (Question::Start, _) => blame([Clause::GameStart], "gives a wrong starting position"),
        (Question::Play, Ok(Reply::Position(text))) => for_position(game, text),
        (Question::Outcome, Ok(Reply::Outcome(given))) => for_outcome(game, given),
        (Question::Impasse, _) => blame(with_handicap(game, [Clause::EndImpasse]), "counts an impasse wrongly"),
        (Question::Declare | Question::Search, _) => for_declaration(game, hint),
        (Question::Perft(1), _) => blame(hint.iter().copied(), "counts the legal moves wrongly"),
        (Question::Perft(_), _) => for_tree(game),
        _ => blame([Clause::NotationMove], "lists a move more than once"),
    }
}

fn for_trouble(game: &Game, mismatch: &Mismatch, hint: &[Clause]) -> Blame {
    let last = game.moves().last().map(|&mv| allowing(game.rules(), &game.history()[game.moves().len() - 1], mv));
    let clauses = if hint.is_empty() { last.unwrap_or_default().into_iter().take(1).collect() } else { hint.to_vec() };
    blame(clauses, mismatch.kind().verb())
}

fn for_position(game: &Game, text: &str) -> Blame {
    let right = game.position();
    let given = match right.board().read_position(text) {
        Ok(given) => given,
        Err(error) => return blame([error.clause], "writes a position that cannot be read"),
    };
    let same_hands = Side::BOTH.iter().all(|&side| given.hand(side).eq(right.hand(side)));
    let unpromoted = |position: &Position| {
        position.pieces().map(|(square, piece)| (square, Piece { promoted: false, ..piece })).collect::<Vec<_>>()
    };
    let same_board = given.pieces().eq(right.pieces());
    let captured = game.moves().last().and_then(|mv| game.history()[game.moves().len() - 1].at(mv.destination()));
    match game.moves().last() {
        None if same_board && !same_hands => {
            blame([Clause::NotationHands], "changes the hands of a position that it is given")
        }
        None => blame([Clause::NotationPosition], "changes a position that it is given"),
        Some(Move::Drop { .. }) => blame([Clause::DropEffect], "plays a drop wrongly"),
        Some(_) if same_board && !same_hands && captured.is_some() => {
            blame([Clause::CaptureToHand], "has the wrong hand after a capture")
        }
        Some(_) if !same_board && unpromoted(&given) == unpromoted(right) => {
            blame([Clause::PromotionEffect], "shows the wrong face after a move")
        }
        Some(_) => blame([Clause::MoveEffect], "plays a move wrongly"),
    }
}

fn for_outcome(game: &Game, given: &Outcome) -> Blame {
    let (rules, position) = (game.rules(), game.position());
    let right = oracle::outcome(game.ending());
    let claimed = given.reason.as_ref().and_then(|reason| format!("end.{reason}").parse::<Clause>().ok());
    let is_decisive = matches!(given.result, GameResult::Black | GameResult::White);
    let guess = || match game.occurrences() {
        2.. if is_decisive => Some(Clause::EndPerpetualCheck),
        _ if !is_decisive && rules.variant().endings().move_limit > 0 && game.moves().len() < 4 => {
            Some(Clause::EndMoveLimit)
        }
        _ if !is_decisive => (game.moves().len() >= 4).then_some(Clause::EndRepetition),
        _ if !rules.checkers(position, position.turn).is_empty() => Some(Clause::EndCheckmate),
        _ => Some(Clause::EndStalemate),
    };
    match game.ending().map(|ending| ending.reason) {
        None if given.result == GameResult::Ongoing => blame(claimed, "gives a reason for a game that goes on"),
        None => blame(claimed.or_else(guess), "ends a game that goes on"),
        Some(Reason::PerpetualCheck) if given.result == GameResult::Ongoing => {
            blame([Clause::EndRepetition, Clause::EndPerpetualCheck], "misses the end of a game")
        }
        Some(reason) if given.result == GameResult::Ongoing => blame([reason.clause()], "misses the end of a game"),
        Some(Reason::Repetition) if is_decisive && rules.variant().endings().perpetual_check => {
            blame([Clause::EndPerpetualCheck], "gives the wrong result")
        }
        Some(reason) if given.result == right.result => blame([reason.clause()], "gives the wrong reason"),
        Some(reason) => blame([reason.clause()], "gives the wrong result"),
    }
}

fn with_handicap(game: &Game, clauses: impl IntoIterator<Item = Clause>) -> impl Iterator<Item = Clause> {
    let in_play = |position: &Position| {
        position.pieces().count()
            + Side::BOTH
                .iter()
                .flat_map(|&side| position.hand(side))
                .map(|(_, count)| usize::from(count))
                .sum::<usize>()
    };
    let variant = game.rules().variant();
    let is_credited = variant.endings().handicap_credit && in_play(game.position()) < in_play(variant.start());
    clauses.into_iter().chain(is_credited.then_some(Clause::DeclarationHandicap))
}

fn for_declaration(game: &Game, hint: &[Clause]) -> Blame {
    let Some(declared) = game.rules().declare(game.position()) else {
        return blame([], "declares in a variant that has no declaration");
    };
    if !declared.broken.is_empty() {
        let by_points = declared.broken == [Clause::DeclarationPoints];
        return blame(
            with_handicap(game, declared.broken).filter(|&clause| by_points || clause != Clause::DeclarationHandicap),
            "accepts a false declaration",
        );
    }
    // A refusal gives no reason, so the suspects are the conditions that only just hold.
    let suspects = hint.iter().copied().filter(|clause| clause.id().starts_with("declaration.")).take(1);
    let at_the_limit = (declared.pieces == 10).then_some(Clause::DeclarationPieces);
    let mut clauses: Vec<Clause> = Vec::new();
    for clause in suspects.chain(with_handicap(game, [Clause::DeclarationPoints])).chain(at_the_limit) {
        if !clauses.contains(&clause) {
            clauses.push(clause);
        }
    }
    blame(clauses, "misjudges a sound declaration")
}

/// For a count that is wrong although each of its parts, asked for alone, is right.
fn for_tree(game: &Game) -> Blame {
    let (rules, position): (&Rules, _) = (game.rules(), game.position());
    let legal = rules.legal_moves(position);
    let ends_the_game = |&mv: &Move| {
        oracle::extended(game, mv)
            .and_then(|game| game.ending())
            .is_some_and(|ending| matches!(ending.reason, Reason::Den | Reason::KingCaptured))
    };
    if legal.iter().any(ends_the_game) {
        return blame([Clause::GameOver], "counts moves after the end of the game");
    }
    let happened = legal
        .iter()
        .flat_map(|&mv| effects(rules, position, mv))
        .filter(|&(clause, happened)| happened || clause == Clause::DropEffect);
    let mut clauses: Vec<Clause> = happened.map(|(clause, _)| clause).chain([Clause::MoveEffect]).collect();
    clauses.sort_by(|a, b| b.cmp(a));
    clauses.dedup();
    blame(clauses, "goes wrong only after making and unmaking moves")
}
