//! USI logs, in which each answer has to be matched with its search, and each search with its game.

mod game;
mod line;

use std::collections::VecDeque;
use std::rc::Rc;

use shinpan_spec::Variant;

use crate::lines::{Line, Lines};
use crate::move_list::{ending, is_comment, is_move_list, is_position, looks_like_a_move, words};
use crate::record::{Record, Unreadable};
use game::{LoggedGame, Told};
use line::Command;

/// How many engines may be at work at once.
const MAX_CHANNELS: usize = 256;

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    /// It has its position, and no `go` yet.
    Ready,
    Searching,
    /// Its position ends in a move that was only guessed.
    Pondering,
    /// The guess was wrong, and its answer counts for nothing.
    Stopped,
    Answered,
}

/// An engine's latest position, and what it is doing with it.
struct Search {
    channel: String,
    /// `None` if it could not be read.
    told: Option<Rc<Told>>,
    state: State,
}

pub struct Log<'a> {
    variant: &'a Variant,
    /// The latest last.
    searches: Vec<Search>,
    game: Option<LoggedGame<'a>>,
    /// The position that the game was last brought to.
    current: Option<Rc<Told>>,
    finished: VecDeque<Result<Record, Unreadable>>,
}

/// Whether a line is one that a list of positions would not have.
pub fn is_of_a_log(line: &str) -> bool {
    Command::in_line(line).is_some_and(|command| match command.word {
        "position" => command.has_prefix && has_a_position(line),
        "go" | "stop" | "id" | "info" | "option" | "quit" | "checkmate" => !command.has_prefix,
        _ => true,
    })
}

pub fn has_a_position(line: &str) -> bool {
    Command::in_line(line).is_some_and(|command| command.word == "position" && is_move_list(command.text))
}

impl<'a> Log<'a> {
    pub fn new(variant: &'a Variant) -> Log<'a> {
        Log { variant, searches: Vec::new(), game: None, current: None, finished: VecDeque::new() }
    }

    pub fn next_game(&mut self, lines: &mut Lines) -> Option<Result<Record, Unreadable>> {
        while self.finished.is_empty() {
            match lines.take() {
                Ok(Some(line)) => self.take(&line),
                end => {
                    self.take_unsearched(|_| true);
                    self.end_game();
                    self.finished.extend(end.err().map(Err));
                    break;
                }
            }
        }
        self.finished.pop_front()
    }

    fn end_game(&mut self) {
        self.finished.extend(self.game.take().map(LoggedGame::finish));
        self.current = None;
    }

    /// The game that this position is of, brought up to it.
    fn game_at(&mut self, told: Rc<Told>) -> &mut LoggedGame<'a> {
        let is_current = self.current.as_ref().is_some_and(|current| Rc::ptr_eq(current, &told));
        if !is_current && !self.game.as_mut().is_some_and(|game| game.join(&told)) {
            self.end_game();
        }
        let game = self.game.get_or_insert_with(|| LoggedGame::new(self.variant, &told));
        self.current = Some(told);
        game
    }

    /// The latest search in one of these states, the first state first. It is the channel's own, if that has one.
    fn search(&mut self, channel: &str, states: &[State]) -> Option<&mut Search> {
        let is_known = self.searches.iter().any(|search| search.channel == channel);
        let index = states.iter().find_map(|&state| {
            self.searches.iter().rposition(|it| it.state == state && (!is_known || it.channel == channel))
        })?;
        Some(&mut self.searches[index])
    }

    /// Moves a search on to a state, and gives its position.
    fn advance(&mut self, channel: &str, from: &[State], to: State) -> Option<Rc<Told>> {
        let search = self.search(channel, from)?;
        search.state = to;
        search.told.clone()
    }

    /// A position that was never searched was still played.
    fn take_unsearched(&mut self, is_meant: impl Fn(&Search) -> bool) {
        let unsearched = self.searches.iter_mut().filter(|it| it.state == State::Ready && is_meant(it));
        let told = unsearched.filter_map(|search| {
            search.state = State::Answered;
            search.told.clone()
        });
        for told in told.collect::<Vec<_>>() {
            self.game_at(told);
        }
    }

    fn take_position(&mut self, number: usize, channel: &str, text: &str) {
        self.take_unsearched(|search| search.channel == channel);
        let told = Told::read(self.variant, number, text).map_err(|error| {
            self.end_game();
            self.finished.push_back(Err(error));
        });
        self.searches.retain(|search| search.state != State::Answered || search.channel != channel);
        if self.searches.len() >= MAX_CHANNELS {
            self.searches.remove(0);
        }
        self.searches.push(Search { channel: channel.to_owned(), told: told.ok().map(Rc::new), state: State::Ready });
    }

    /// The game in which an engine has answered, unless the answer counts for nothing.
    fn answered(&mut self, number: usize, channel: &str) -> Option<&mut LoggedGame<'a>> {
        use State::*;
        if self.searches.is_empty() {
            return Some(self.game.get_or_insert_with(|| LoggedGame::guessed(self.variant, number)));
        }
        let search = self.search(channel, &[Stopped, Searching, Ready, Pondering, Answered])?;
        let counts = !matches!(std::mem::replace(&mut search.state, Answered), Stopped | Pondering);
        let told = search.told.clone().filter(|_| counts)?;
        Some(self.game_at(told))
    }

    fn take_answer(&mut self, number: usize, command: &Command) {
        let (words, is_a_mate) = (words(command.text), command.word == "checkmate");
        let is_first = self.search(command.channel, &[State::Stopped, State::Searching, State::Ready]).is_some();
        let Some(game) = self.answered(number, command.channel) else { return };
        match words.get(1).map(String::as_str) {
            None | Some("nomate" | "timeout" | "notimplemented" | "none") if is_a_mate => {}
            None => game.fail(number, Err("`bestmove` names no move".into())),
            Some("none" | "(none)") => {}
            Some(_) if is_a_mate => {
                game.answer(number, &words[1..]);
                game.claim_a_mate(number);
            }
            Some(_) if is_first => game.answer(number, &words[1..2]),
            // With no `go` between them, answers are one move after another.
            Some(_) => game.take(number, &words[1..2]),
        }
    }

    fn take_go(&mut self, channel: &str, text: &str) {
        let is_pondering = text.split_whitespace().any(|word| word == "ponder");
        let state = if is_pondering { State::Pondering } else { State::Searching };
        if let Some(told) = self.advance(channel, &[State::Ready, State::Answered], state).filter(|_| !is_pondering) {
            self.game_at(told);
        }
    }

    /// Banners and a runner's own remarks are passed over, but not a line of moves.
    fn take_other(&mut self, number: usize, line: &str) {
        if is_position(line) && is_move_list(line) {
            return self.take_position(number, "", line);
        }
        let words = words(line);
        if words.windows(2).any(|pair| pair[0].ends_with("bestmove") && looks_like_a_move(&pair[1])) {
            let game = self.game.get_or_insert_with(|| LoggedGame::guessed(self.variant, number));
            return game.note(format!("line {number} has `bestmove` behind no known prefix, and was passed over"));
        }
        let is_of_the_game = |word: &String| looks_like_a_move(word) || ending(self.variant, word).is_some();
        let is_a_count = line.contains(':');
        if words.first().is_some_and(is_of_the_game)
            && !is_a_count
            && (words.len() == 1 || looks_like_a_move(&words[0]))
        {
            self.take_unsearched(|_| true);
            self.game.get_or_insert_with(|| LoggedGame::guessed(self.variant, number)).take(number, &words);
        }
    }

    fn take(&mut self, Line { number, text, .. }: &Line) {
        if is_comment(text) {
            return;
        }
        let Some(command) = Command::in_line(text) else { return self.take_other(*number, text) };
        match command.word {
            "position" => self.take_position(*number, command.channel, command.text),
            "go" => self.take_go(command.channel, command.text),
            "bestmove" | "checkmate" => self.take_answer(*number, &command),
            "stop" => _ = self.advance(command.channel, &[State::Pondering], State::Stopped),
            "ponderhit" => {
                if let Some(told) = self.advance(command.channel, &[State::Pondering], State::Searching) {
                    self.game_at(told);
                }
            }
            "usinewgame" | "gameover" => {
                self.take_unsearched(|_| true);
                self.advance(command.channel, &[State::Pondering], State::Stopped);
                self.game.iter_mut().for_each(|game| game.may_be_over = true);
            }
            _ => {}
        }
    }
}
