//! What a record means in the terms of the protocol, and what is wrong with a reading or a writing of one.

use shinpan_records::{Judgement, Outcome, read, referee, write};
use shinpan_reference::{Game, Rules};
use shinpan_spec::{Move, Position, Side};
use shinpan_subject::{Format, GameResult, Question, RecordedGame, Reply};

use crate::terms;

/// The one game in a text, as the reference reads it.
pub struct Meaning {
    pub judgement: Judgement,
    /// Each position that it may begin from.
    firsts: Vec<Position>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Flaw {
    /// Why a text is no record of a legal game, or no position.
    Unreadable(String),
    Board,
    Hands,
    Turn,
    /// The index of the first move that is another, is missing, or is one too many.
    Move(usize),
    Result,
    /// The text gives a result to a game that goes on.
    InventedResult,
}

fn own_format(format: Format) -> Option<shinpan_records::Format> {
    Some(match format {
        Format::Kif => shinpan_records::Format::Kif,
        Format::Ki2 => shinpan_records::Format::Ki2,
        Format::Csa => shinpan_records::Format::Csa,
        Format::Usi => shinpan_records::Format::Moves,
        Format::Jkf => shinpan_records::Format::Jkf,
        _ => return None,
    })
}

/// The record of a game, with the ending that the rules give it.
pub fn written(game: &Game, format: Format) -> Option<String> {
    write::write(game, own_format(format)?)
}

/// The same with this ending, or with none.
pub fn written_with(game: &Game, format: Format, ending: Option<&str>) -> Option<String> {
    write::write_ending(game, own_format(format)?, ending)
}

fn result_of(outcome: Outcome) -> GameResult {
    match outcome {
        Outcome::Win(side) => terms::result(Some(side)),
        Outcome::Draw => GameResult::Draw,
        Outcome::Unfinished => GameResult::Ongoing,
    }
}

impl Meaning {
    /// An error unless the text is one game in that format, whose moves are legal up to any foul that it owns to.
    pub fn of(rules: &Rules, format: Format, text: &str) -> Result<Meaning, String> {
        let mut records = read(text.as_bytes(), rules.variant());
        let record = records.next().ok_or("there is no game in it")?.map_err(|error| error.to_string())?;
        if records.next().is_some() {
            return Err("it holds more than one game".into());
        }
        let judgement = referee(rules, &record).map_err(|error| error.to_string())?;
        // Only their moves tell KIF from KI2.
        let is_kakinoki = |format| matches!(format, Some(shinpan_records::Format::Kif | shinpan_records::Format::Ki2));
        let is_either =
            judgement.game.moves().is_empty() && is_kakinoki(Some(record.format)) && is_kakinoki(own_format(format));
        if own_format(format) != Some(record.format) && !is_either {
            return Err(format!("it is in another format than {format}"));
        }
        if let Some(illegal) = judgement.illegal.as_ref().filter(|illegal| !illegal.acknowledged) {
            return Err(format!("line {}: move {}, {}, is illegal", illegal.line, illegal.ply, illegal.written));
        }
        Ok(Meaning { judgement, firsts: record.firsts().cloned().collect() })
    }

    /// What the record says, or else what the rules do.
    pub fn result(&self) -> GameResult {
        let said = self.judgement.stated.map(result_of).filter(|&result| result != GameResult::Ongoing);
        said.unwrap_or(terms::outcome(self.judgement.game.ending()).result)
    }

    pub fn answer(&self) -> RecordedGame {
        let at = terms::query(&self.judgement.game);
        RecordedGame::new(at.position, at.moves, Some(self.result()))
    }

    /// How another game differs from this one.
    pub fn difference(&self, first: &Position, moves: &[Option<Move>]) -> Option<Flaw> {
        let ours = &self.judgement.game;
        let right = self.firsts.iter().find(|it| it.pieces().eq(first.pieces())).unwrap_or(ours.first());
        if !right.pieces().eq(first.pieces()) {
            return Some(Flaw::Board);
        }
        if !Side::BOTH.iter().all(|&side| right.hand(side).eq(first.hand(side))) {
            return Some(Flaw::Hands);
        }
        if right.turn != first.turn {
            return Some(Flaw::Turn);
        }
        let alike = ours.moves().iter().zip(moves).take_while(|(ours, theirs)| Some(**ours) == **theirs).count();
        let lacks_only_the_foul = self.judgement.blames_the_last_move && alike + 1 == ours.moves().len();
        (alike < moves.len() || (alike < ours.moves().len() && !lacks_only_the_foul)).then_some(Flaw::Move(alike))
    }

    /// What is wrong with a subject's reading of this record.
    pub fn misreading(&self, given: &RecordedGame) -> Option<Flaw> {
        let board = self.judgement.game.first().board();
        let first = match board.read_position(&given.position) {
            Ok(first) => first,
            Err(error) if error.clause == shinpan_spec::Clause::NotationHands => return Some(Flaw::Hands),
            Err(error) => return Some(Flaw::Unreadable(error.to_string())),
        };
        let moves: Vec<Option<Move>> = given.moves.iter().map(|text| board.read_move(text).ok()).collect();
        // A reader need not work out a result that the record does not give.
        let is_unsaid = self.judgement.stated.is_none_or(|stated| stated == Outcome::Unfinished);
        let is_right = |result| result == self.result() || (is_unsaid && result == GameResult::Ongoing);
        self.difference(&first, &moves).or(given.result.filter(|&result| !is_right(result)).map(|_| Flaw::Result))
    }
}

/// What is wrong with a text as the record of a game.
pub fn miswriting(game: &Game, format: Format, text: &str) -> Option<Flaw> {
    let meaning = match Meaning::of(game.rules(), format, text) {
        Ok(meaning) => meaning,
        Err(cause) => return Some(Flaw::Unreadable(cause)),
    };
    let moves: Vec<Option<Move>> = game.moves().iter().copied().map(Some).collect();
    let is_invented = game.ending().is_none() && meaning.result() != GameResult::Ongoing;
    let of_the_result = match (meaning.judgement.problems.is_empty(), is_invented) {
        (false, _) => Some(Flaw::Result),
        (true, true) => Some(Flaw::InventedResult),
        (true, false) => None,
    };
    let has_a_move_too_many = meaning.judgement.illegal.is_some() || meaning.judgement.game.moves().len() > moves.len();
    let too_many = has_a_move_too_many.then_some(Flaw::Move(moves.len()));
    let of_a_field = || (format == Format::Jkf).then(|| false_field(game, text)).flatten().map(Flaw::Move);
    meaning.difference(game.first(), &moves).or(too_many).or_else(of_a_field).or(of_the_result)
}

/// The index of the first move of JKF that lacks its origin, or is said to capture and does not.
///
/// The referee makes sense of such a move, but to another reader one without `from` is a drop.
fn false_field(game: &Game, text: &str) -> Option<usize> {
    let file: serde_json::Value = serde_json::from_str(text).ok()?;
    let written = file["moves"].as_array()?.iter().map(|entry| &entry["move"]).filter(|mv| mv.is_object());
    written.zip(game.moves()).zip(game.history()).position(|((written, mv), before)| {
        (matches!(mv, Move::Board { .. }) && written["from"].is_null())
            || (written["capture"].is_string() && before.at(mv.destination()).is_none())
    })
}

/// What is wrong with an answer to `read` or `write`, if anything is.
pub fn flaw(game: &Game, question: &Question, reply: &Reply) -> Option<Flaw> {
    match (question, reply) {
        (Question::Read(record), Reply::Game(given)) => {
            Meaning::of(game.rules(), record.format, &record.text).ok()?.misreading(given)
        }
        (Question::Write(format), Reply::Text(text)) => miswriting(game, *format, text),
        _ => Some(Flaw::Unreadable("the reply is of another op".into())),
    }
}
