//! What is wrong with a solver's answer, if anything is.

use shinpan_reference::Rules;
use shinpan_spec::{Move, Position};
use shinpan_subject::Mate;

/// The longest mate that is decided exactly. With full hands, two more plies could take the reference minutes.
pub const MAX_PLIES: u32 = 5;
/// How many positions are searched for a proof that a line's first move is no mate of any length, and how deep.
const ESCAPE_POSITIONS: u32 = 3000;
const ESCAPE_PLIES: usize = 16;

#[derive(Clone, Debug, PartialEq)]
pub enum Flaw {
    /// The solver found no mate, and this move is one.
    Missed(Move),
    /// The text at this index of the line is no move.
    Unreadable(usize),
    /// This move of the line is illegal in this position.
    Illegal(Position, Move),
    /// This move of the attacker's gives no check.
    Quiet(Move),
    /// The line ends with a move of the defender's.
    Unfinished,
    /// In this position, after the last of these moves, the defender has this reply.
    Defended { after: Vec<Move>, checked: Position, reply: Move },
}

pub fn flaw(rules: &Rules, position: &Position, plies: u32, mate: &Mate) -> Option<Flaw> {
    let texts = match mate {
        Mate::FirstMove(first) => std::slice::from_ref(first),
        Mate::Line(line) if !line.is_empty() => line,
        _ => return rules.mates(position, plies).first().copied().map(Flaw::Missed),
    };
    let (line, end) = match played_out(rules, position, texts) {
        Ok(played) => played,
        Err(flaw) => return Some(flaw),
    };
    if let Mate::FirstMove(_) = mate {
        return rules.defence(position, line[0], plies).map(|reply| Flaw::Defended {
            after: line,
            checked: end,
            reply,
        });
    }
    if line.len() % 2 == 0 {
        return Some(Flaw::Unfinished);
    }
    if let Some(&reply) = rules.legal_moves(&end).first() {
        return Some(Flaw::Defended { after: line, checked: end, reply });
    }
    let checked = rules.force(position, line[0]);
    lasting_defence(rules, &checked).map(|reply| Flaw::Defended { after: vec![line[0]], checked, reply })
}

/// Whether a line with no flaw is proved to begin a mate. It may show only a poor defence.
pub fn is_proved(rules: &Rules, position: &Position, line: &[String]) -> bool {
    let Some(first) = line.first().and_then(|text| position.board().read_move(text).ok()) else { return false };
    (1..=MAX_PLIES).step_by(2).any(|plies| rules.defence(position, first, plies).is_none())
}

/// The moves and the position that they lead to, if all are legal and every other one checks.
fn played_out(rules: &Rules, position: &Position, texts: &[String]) -> Result<(Vec<Move>, Position), Flaw> {
    let (mut line, mut position) = (Vec::new(), position.clone());
    for (index, text) in texts.iter().enumerate() {
        let mv = position.board().read_move(text).map_err(|_| Flaw::Unreadable(index))?;
        position = rules.play(&position, mv).map_err(|_| Flaw::Illegal(position.clone(), mv))?;
        if index % 2 == 0 && !rules.in_check(&position) {
            return Err(Flaw::Quiet(mv));
        }
        line.push(mv);
    }
    Ok((line, position))
}

/// A reply after which the checks run out or go round, whatever the attacker does. The search is bounded, so `None`
/// is no proof of a mate.
fn lasting_defence(rules: &Rules, checked: &Position) -> Option<Move> {
    let mut chase = Chase { rules, path: Vec::new(), positions_left: ESCAPE_POSITIONS };
    (0..=ESCAPE_PLIES / 2).find_map(|checks| chase.escape(checked, checks))
}

struct Chase<'a> {
    rules: &'a Rules,
    /// The positions on the way here in which the defender was in check.
    path: Vec<Position>,
    positions_left: u32,
}

impl Chase<'_> {
    /// A reply that shakes off the attacker within so many more checks.
    fn escape(&mut self, checked: &Position, checks: usize) -> Option<Move> {
        self.path.push(checked.clone());
        let reply = self.rules.legal_moves(checked).into_iter().find(|&reply| {
            let position = self.rules.force(checked, reply);
            self.is_safe(&position, checks)
        });
        self.path.pop();
        reply
    }

    fn is_safe(&mut self, position: &Position, checks: usize) -> bool {
        let Some(left) = self.positions_left.checked_sub(1) else { return false };
        self.positions_left = left;
        self.rules.checks(position).into_iter().all(|check| {
            let checked = self.rules.force(position, check);
            self.path.iter().any(|earlier| earlier.same_as(&checked))
                || (checks > 0 && self.escape(&checked, checks - 1).is_some())
        })
    }
}
