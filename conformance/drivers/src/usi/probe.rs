//! Finding out which commands an engine has. One that lacks a command may ignore it, search for ever or die.

use std::time::{Duration, Instant};

use shinpan_spec::Variant;
use shinpan_subject::{Answer, Feature, Op, Query, Trouble};

use super::replies::{Score, read_perft, sfen_in};
use super::session::{Bound, Session};

const WAIT: Duration = Duration::from_secs(5);
/// Some engines think for a second whatever the clock says. Another bound is then tried.
const BRISK: Duration = Duration::from_millis(700);
const MATE_TIME: Duration = Duration::from_secs(1);
/// `G*5b` mates in both.
const MATE_IN_ONE: &str = "4k4/9/4P4/9/9/9/9/9/4K4 b G 1";
const THE_SAME_KINGLESS: &str = "4k4/9/4P4/9/9/9/9/9/9 b G 1";
/// No search would choose this move by itself.
const POOR_MOVE: &str = "5i5h";

#[derive(Clone, Debug, Default)]
pub struct Abilities {
    pub ops: Vec<Op>,
    pub features: Vec<Feature>,
    /// `None` if it does not search.
    pub bound: Option<Bound>,
    pub notes: Vec<String>,
}

struct Probing<'a> {
    session: &'a mut Session,
    start: Query,
    found: Abilities,
    used: Vec<&'static str>,
}

/// An error is the engine's failing to start. A command that fails only gets a note.
pub fn probe(session: &mut Session, wants_scores: bool) -> Answer<Abilities> {
    let variant = session.variants().first().ok_or_else(|| Trouble::error("no variant was given"))?.clone();
    session.get_ready(variant.id(), false)?;
    let start = Query::new(variant.id(), variant.start().to_string(), Vec::new());
    session.process.wait_limit = Some(WAIT);
    let mut probing = Probing { session, start, found: Abilities::default(), used: Vec::new() };
    probing.perft();
    probing.position();
    probing.search();
    probing.mate(&variant);
    if wants_scores {
        probing.scores(&variant);
    }
    let Probing { mut found, used, .. } = probing;
    session.process.wait_limit = None;
    session.get_ready(variant.id(), false)?;
    if used.is_empty() {
        return Err(Trouble::Error(found.notes.join("; ")));
    }
    found.notes.push(format!("over USI the engine is asked with {}", used.join(", ")));
    found.notes.extend(session.warnings());
    Ok(found)
}

impl Probing<'_> {
    fn record<T>(&mut self, command: &'static str, answer: Answer<T>) -> Option<T> {
        match &answer {
            Ok(_) => self.used.push(command),
            Err(Trouble::Crashed(how)) => self.lacks(command, &format!("the engine {how}, and was started again")),
            Err(Trouble::TimedOut(how)) => {
                self.lacks(command, &format!("there was {how}, and the engine was started again"))
            }
            Err(other) => self.lacks(command, &format!("the engine {other}")),
        }
        answer.ok()
    }

    fn lacks(&mut self, command: &str, why: &str) {
        self.found.notes.push(format!("{command} is not used: {why}"));
    }

    fn perft(&mut self) {
        let counted = self.session.command(&self.start, "go perft 1", read_perft);
        match self.record("`go perft`", counted) {
            Some((lines, _)) if lines.is_empty() => self.found.ops.push(Op::Perft),
            Some(_) => self.found.ops.extend([Op::Moves, Op::Perft, Op::Divide]),
            None => {}
        }
    }

    /// `isready` marks the end of an answer that may be nothing at all.
    fn position(&mut self) {
        let shown = self.session.command(&self.start, "d\nisready", |child, limit| {
            let mut has_sfen = false;
            child.read_until(limit, |line| {
                has_sfen |= sfen_in(line).is_some();
                (line == "readyok").then_some(())
            })?;
            has_sfen.then_some(()).ok_or_else(|| Trouble::error("printed no SFEN"))
        });
        if self.record("`d`", shown).is_some() {
            self.found.ops.extend([Op::Start, Op::Play]);
        }
    }

    /// The first bound under which it answers briskly, or else the first under which it answers at all.
    fn search(&mut self) {
        let mut answers: Vec<Answer<Bound>> = Vec::new();
        for bound in [Bound::DepthAndTime, Bound::Time, Bound::Stop] {
            let is_ready = self.session.get_ready(&self.start.variant, false);
            let started = Instant::now();
            let answer = is_ready.and_then(|()| self.session.search(&self.start, bound, &[], |_| {})).map(|_| bound);
            // An error is a mate solver's answer, which no other bound would change.
            let settles_it = matches!(answer, Err(Trouble::Error(_))) || (answer.is_ok() && started.elapsed() < BRISK);
            answers.insert(if settles_it { 0 } else { answers.len() }, answer);
            if settles_it {
                break;
            }
        }
        let best = answers.iter().position(Result::is_ok).unwrap_or(0);
        self.found.bound = self.record("`go`", answers.swap_remove(best));
        self.found.ops.extend(self.found.bound.map(|_| Op::Search));
    }

    /// The problem, in a variant that is shogi as far as the problem goes.
    fn problem(&self, variant: &Variant, position: &str) -> Option<Query> {
        let is_like_shogi = variant.shipped_base().is_some_and(|base| base.ends_with("shogi")) && variant.play().hands;
        let is_readable = variant.board().read_position(position).is_ok();
        (is_like_shogi && is_readable).then(|| Query::new(&self.start.variant, position, Vec::new()))
    }

    fn mate(&mut self, variant: &Variant) {
        if !variant.has_check() {
            return;
        }
        let at = self.problem(variant, MATE_IN_ONE).unwrap_or(self.start.clone());
        let answer = self.session.go_mate(&at, MATE_TIME).and_then(|words| {
            if words == ["notimplemented"] { Err(Trouble::error("answered with `notimplemented`")) } else { Ok(()) }
        });
        if self.record("`go mate`", answer).is_none() {
            return;
        }
        self.found.ops.push(Op::Mate);
        let Some(at) = self.problem(variant, THE_SAME_KINGLESS) else { return };
        let solved = self.session.go_mate(&at, MATE_TIME).and_then(|line| match line.first() {
            Some(first) if first.contains(|c: char| c.is_ascii_digit()) => Ok(()),
            _ => Err(Trouble::error("found no mate in one")),
        });
        if self.record("`go mate` for an attacker with no king", solved).is_some() {
            self.found.features.push(Feature::KinglessAttacker);
        }
    }

    fn scores(&mut self, variant: &Variant) {
        let (Some(bound), Some(at)) = (self.found.bound, self.problem(variant, MATE_IN_ONE)) else {
            return self.lacks("`searchmoves`", "it is tried only on an engine that searches, in a variant of shogi");
        };
        let mut has_scored = false;
        let choice = self.session.search(&at, bound, &[POOR_MOVE], |line| has_scored |= Score::in_line(line).is_some());
        let obeyed = choice.and_then(|choice| match (choice == POOR_MOVE, has_scored) {
            (true, true) => Ok(()),
            (true, false) => Err(Trouble::error("printed no score")),
            (false, _) => Err(Trouble::error("chose another move")),
        });
        if self.record("`searchmoves`", obeyed).is_some() {
            self.found.ops.push(Op::Score);
        }
    }
}
