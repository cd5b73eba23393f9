//! What is found about a result. What a record cannot show is a note, not a problem.

use shinpan_spec::Clause;

pub enum Finding {
    Problem(Vec<Clause>, String),
    Note(String),
}

impl Finding {
    pub fn against(clause: Clause, message: String) -> Finding {
        Finding::Problem(vec![clause], message)
    }
}
