//! Certifying and fuzzing a subject in the same process.

use shinpan_fixtures::Suite;
use shinpan_report::{Report, Verdict};
use shinpan_spec::Variant;
use shinpan_subject::Subject;

use crate::runs::{Certification, Crew, Fuzzing, RunError, Selection, Settings};

/// A run that could not be made, as when the subject's `hello` fails.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct CheckError(RunError);

/// The settings of a run. By default it takes every shipped variant that the subject declares.
///
/// ```
/// use shinpan_harness::{Check, Variant, Verdict};
/// # let mut engine = shinpan_mutants::Mutant::named("pawn-mate-ignores-pins").unwrap().engine();
///
/// let report = Check::new().variant(Variant::load("shogi")?).strict().fuzz(&mut engine, 1, 250)?;
/// assert_eq!(report.verdict, Verdict::Fail);
/// assert_eq!(report.failures[0].clauses[0].id(), "drop.pawn-mate");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Default)]
pub struct Check {
    settings: Settings,
    selection: Selection,
}

impl Check {
    /// The default settings.
    pub fn new() -> Check {
        Check::default()
    }

    /// Runs this variant, and any others added so, in place of the default.
    ///
    /// ```
    /// # use shinpan_harness::{Check, Variant};
    /// let check = Check::new().variant(Variant::load("jungle")?).variant(Variant::load("jungle-1.3")?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn variant(mut self, variant: Variant) -> Check {
        self.settings.variants.push(variant);
        self
    }

    /// Fails an answer that is right only under another reading of a ruling.
    pub fn strict(mut self) -> Check {
        self.settings.strict = true;
        self
    }

    /// Leaves the sweep out of [`Check::certify`], which then gives no full pass.
    ///
    /// ```
    /// # use shinpan_harness::{Check, Variant, Verdict};
    /// # let mut engine = shinpan_mutants::Engine::sound(Variant::shipped().to_vec());
    /// let report = Check::new().variant(Variant::load("shogi-plc")?).quick().certify(&mut engine)?;
    /// assert_eq!((report.verdict, report.full_pass), (Verdict::Pass, false));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn quick(mut self) -> Check {
        self.selection.quick = true;
        self
    }

    /// Runs the fixtures, and the sweep of every table entry.
    ///
    /// ```
    /// # use shinpan_harness::{Check, Variant};
    /// # let mut engine = shinpan_mutants::Engine::sound(Variant::shipped().to_vec());
    /// let report = Check::new().variant(Variant::load("jungle")?).certify(&mut engine)?;
    /// assert!(report.failures.is_empty(), "{report}");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn certify(&self, subject: &mut dyn Subject) -> Result<Report, CheckError> {
        let suite = Suite::shipped().map_err(|error| CheckError(error.into()))?;
        let plan =
            Certification { selection: self.selection.clone(), ..Certification::new(&suite, self.settings.clone()) };
        plan.run(subject, Crew::default()).map_err(CheckError)
    }

    /// Tries so many generated games. The same seed gives the same run.
    ///
    /// ```
    /// # use shinpan_harness::{Check, Variant};
    /// # let mut engine = shinpan_mutants::Engine::sound(Variant::shipped().to_vec());
    /// assert_eq!(Check::new().fuzz(&mut engine, 7, 50)?, Check::new().fuzz(&mut engine, 7, 50)?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn fuzz(&self, subject: &mut dyn Subject, seed: u64, positions: u64) -> Result<Report, CheckError> {
        let fuzzing = Fuzzing { settings: self.settings.clone(), seed, positions: Some(positions), time: None };
        fuzzing.run(subject, Crew::default()).map_err(CheckError)
    }
}

/// Runs the fixtures, the sweep and 2,000 generated games, for every variant and op that the subject declares.
///
/// ```should_panic
/// # let mut faulty_engine = shinpan_mutants::Mutant::named("pawn-mate-ignores-pins").unwrap().engine();
/// shinpan_harness::assert_conforms(&mut faulty_engine);
/// ```
///
/// # Panics
///
/// With the report, unless both runs pass.
#[track_caller]
pub fn assert_conforms(subject: &mut dyn Subject) {
    let check = Check::new();
    let certified = check.certify(subject).unwrap_or_else(|error| panic!("{error}"));
    assert!(certified.verdict == Verdict::Pass, "\n{certified}");
    let fuzzed = check.fuzz(subject, 0, 2000).unwrap_or_else(|error| panic!("{error}"));
    assert!(fuzzed.verdict == Verdict::Pass, "\n{fuzzed}");
}
