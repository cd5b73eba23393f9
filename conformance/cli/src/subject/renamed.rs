//! A subject that knows a variant by another id.

use std::time::Duration;

use shinpan_subject::{Answer, Hello, Query, Question, Reply, Subject, Trouble};

pub struct Renamed {
    pub inner: Box<dyn Subject>,
    pub ours: String,
    pub theirs: String,
}

impl Renamed {
    fn in_their_words(&self, at: &Query) -> Query {
        Query::new(&self.theirs, &at.position, at.moves.clone())
    }
}

impl Subject for Renamed {
    fn hello(&mut self) -> Answer<Hello> {
        let mut hello = self.inner.hello()?;
        if !hello.variants.contains(&self.theirs) {
            return Err(Trouble::Error(format!("it does not declare the variant `{}`", self.theirs)));
        }
        hello.variants = vec![self.ours.clone()];
        Ok(hello)
    }

    fn ask(&mut self, at: &Query, question: &Question) -> Answer<Reply> {
        self.inner.ask(&self.in_their_words(at), question)
    }

    fn ask_all(&mut self, questions: &[(Query, Question)]) -> Vec<Answer<Reply>> {
        let renamed: Vec<_> =
            questions.iter().map(|(at, question)| (self.in_their_words(at), question.clone())).collect();
        self.inner.ask_all(&renamed)
    }

    fn limit_wait(&mut self, limit: Option<Duration>) {
        self.inner.limit_wait(limit);
    }

    fn restart(&mut self) {
        self.inner.restart();
    }

    fn log(&mut self) -> String {
        self.inner.log()
    }
}
