//! What a subject has been asked since it last started, which is all that its state can come from.

use std::collections::VecDeque;
use std::rc::Rc;

use shinpan_subject::{Answer, Query, Question, Reply};

/// The oldest requests are forgotten beyond so many, or beyond so many moves in their games.
const MAX_REQUESTS: usize = 20_000;
const MAX_MOVES: usize = 200_000;

pub type Request = (Query, Question);

#[derive(Default)]
pub struct Transcript {
    requests: VecDeque<Rc<Request>>,
    moves: usize,
}

impl Transcript {
    pub fn add(&mut self, request: Rc<Request>) {
        self.moves += request.0.moves.len();
        self.requests.push_back(request);
        while (self.requests.len() > MAX_REQUESTS || self.moves > MAX_MOVES)
            && let Some(oldest) = self.requests.pop_front()
        {
            self.moves -= oldest.0.moves.len();
        }
    }

    pub fn requests(&self) -> Vec<Rc<Request>> {
        self.requests.iter().cloned().collect()
    }
}

/// A wrong answer, crash or hang that did not come again when the question was put alone.
pub struct Lapse {
    /// What had been asked. The last is the question.
    pub requests: Vec<Rc<Request>>,
    pub answer: Answer<Reply>,
    pub alone: Answer<Reply>,
    pub stderr: String,
}
