//! Putting the parts of a run back together.

use super::{Failure, Mode, Report, Tally, VariantReport};

impl Report {
    /// Joins the shards of one run, or whole runs of one subject on different variants.
    ///
    /// A result that still lacks a shard is incomplete.
    pub fn merge(reports: Vec<Report>) -> Result<Report, String> {
        let mut reports = reports.into_iter();
        let mut whole = reports.next().ok_or("there are no reports to merge")?;
        for (number, part) in (2..).zip(reports) {
            whole
                .check_belongs(&part)
                .map_err(|cause| format!("report {number} does not belong with the first: {cause}"))?;
            if let (Some(ours), Some(theirs)) = (&mut whole.shards, &part.shards) {
                ours.done.extend(&theirs.done);
            }
            whole.absorb(part);
        }
        whole.stopped.take_if(|why| why == MISSING_SHARDS);
        whole.shards.take_if(|shards| shards.done.len() as u64 == shards.of);
        if whole.shards.is_some() {
            whole.stopped.get_or_insert(MISSING_SHARDS.into());
        }
        whole.conclude();
        Ok(whole)
    }

    fn check_belongs(&self, part: &Report) -> Result<(), &'static str> {
        let identity = |report: &Report| {
            (
                report.subject.name.clone(),
                report.subject.version.clone(),
                report.subject.ops.clone(),
                report.subject.features.clone(),
            )
        };
        let variants = |report: &Report| {
            report.variants.iter().map(|variant| (variant.id.clone(), variant.definition.clone())).collect::<Vec<_>>()
        };
        let entries =
            |report: &Report| report.known_entries.iter().map(|watched| watched.entry.clone()).collect::<Vec<_>>();
        let mut conditions = vec![
            (self.mode == part.mode, "one is from `certify` and the other from `fuzz`"),
            (identity(self) == identity(part), "the subject is another, or another version"),
            (self.suite == part.suite, "the suite is another, or another version"),
            (
                (self.strict, self.seed, &self.selection) == (part.strict, part.seed, &part.selection),
                "it was run with other settings",
            ),
            (entries(self) == entries(part), "it was run with other known failures"),
        ];
        conditions.extend(match (&self.shards, &part.shards) {
            (Some(ours), Some(theirs)) => vec![
                (ours.of == theirs.of && variants(self) == variants(part), "it is a shard of another run"),
                (ours.done.is_disjoint(&theirs.done), "it repeats a shard"),
            ],
            (None, None) => vec![(
                !part.variants.iter().any(|theirs| self.variants.iter().any(|ours| ours.id == theirs.id)),
                "it repeats a variant",
            )],
            _ => vec![(false, "one is a shard and the other a whole run")],
        });
        conditions.into_iter().find(|(holds, _)| !holds).map_or(Ok(()), |(_, cause)| Err(cause))
    }

    /// Adds the counts and findings of cases that this report does not have.
    pub(crate) fn absorb(&mut self, part: Report) {
        for theirs in part.variants {
            match self.variants.iter_mut().find(|ours| ours.id == theirs.id) {
                Some(ours) => ours.absorb(theirs),
                None => self.variants.push(theirs),
            }
        }
        let mode = self.mode;
        for (ours, theirs) in
            [(&mut self.failures, part.failures), (&mut self.differs, part.differs), (&mut self.known, part.known)]
        {
            theirs
                .into_iter()
                .for_each(|failure| if mode == Mode::Fuzz { add_by_cause(ours, failure) } else { ours.push(failure) });
        }
        for (ours, theirs) in self.known_entries.iter_mut().zip(part.known_entries) {
            ours.excused = ours.excused.saturating_add(theirs.excused);
            ours.was_run |= theirs.was_run;
        }
        for (clause, others) in part.clause_pairs {
            self.clause_pairs.entry(clause).or_default().extend(others);
        }
        self.not_asked = self.not_asked.saturating_add(part.not_asked);
        self.stray_crashes.extend(part.stray_crashes);
        self.stopped = self.stopped.take().filter(|why| why != MISSING_SHARDS).or(part.stopped);
        self.notes.extend(part.notes);
    }
}

const MISSING_SHARDS: &str = "shards are missing from the merge";

/// Keeps one failure a cause: the smallest, with the count of all and the order of the first.
pub(crate) fn add_by_cause(failures: &mut Vec<Failure>, new: Failure) {
    let Some(old) = failures.iter_mut().find(|old| (&old.id, &old.variant) == (&new.id, &new.variant)) else {
        return failures.push(new);
    };
    let (count, order) = (old.count.saturating_add(new.count), old.order.min(new.order));
    let rank = |failure: &Failure| {
        (
            failure.evidence.size,
            failure.evidence.position.clone(),
            failure.evidence.moves.clone(),
            failure.evidence.op.clone(),
            failure.evidence.mv.clone(),
        )
    };
    if rank(&new) < rank(old) {
        *old = new;
    }
    (old.count, old.order) = (count, order);
}

fn add(total: &mut u64, more: u64) {
    *total = total.saturating_add(more);
}

impl VariantReport {
    fn absorb(&mut self, part: VariantReport) {
        add(&mut self.passed, part.passed);
        add(&mut self.failed, part.failed);
        add(&mut self.skipped, part.skipped);
        add(&mut self.answered_by_reference, part.answered_by_reference);
        part.clauses.into_iter().for_each(|(clause, cases)| add(self.clauses.entry(clause).or_default(), cases));
        part.ops.into_iter().for_each(|(op, tally)| self.ops.entry(op).or_default().absorb(tally));
    }
}

impl Tally {
    pub fn absorb(&mut self, part: Tally) {
        add(&mut self.right, part.right);
        add(&mut self.wrong, part.wrong);
        add(&mut self.errors, part.errors);
        add(&mut self.crashed, part.crashed);
        add(&mut self.timed_out, part.timed_out);
        add(&mut self.differs, part.differs);
        add(&mut self.unsupported, part.unsupported);
    }
}
