//! Certifying and fuzzing a subject in the same process.

use shinpan_reference::Rules;
use shinpan_spec::Variant;
use shinpan_subject::Subject;

use crate::fixture::Suite;
use crate::report::{Report, Verdict};
use crate::run::{Crew, Settings};
use crate::{certify, fuzz};

/// A run that could not be made, as when the subject's `hello` fails.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CheckError(String);

impl std::fmt::Display for CheckError {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for CheckError {}

/// The settings of a run. By default it takes every shipped variant that the subject declares.
///
/// ```no_run
/// # use shinpan_harness::{Check, Subject, Variant, Verdict};
/// # fn test(engine: &mut dyn Subject) -> Result<(), Box<dyn std::error::Error>> {
/// let report = Check::new().variant(Variant::load("minishogi.yaml")?).strict().fuzz(engine, 1, 50_000)?;
/// assert_eq!(report.verdict, Verdict::Pass, "{report}");
/// # Ok(())
/// # }
/// ```
#[derive(Clone, Default)]
pub struct Check {
    settings: Settings,
}

impl Check {
    /// The default settings.
    pub fn new() -> Check {
        Check::default()
    }

    /// Runs this variant, and any others added so, in place of the default.
    pub fn variant(mut self, variant: Variant) -> Check {
        self.settings.variants.push(variant);
        self
    }

    /// Fails an answer that is right only under another reading of a ruling.
    pub fn strict(mut self) -> Check {
        self.settings.strict = true;
        self
    }

    fn settings(&self) -> Result<Settings, CheckError> {
        let unsound = self
            .settings
            .variants
            .iter()
            .find_map(|variant| Some((variant, Rules::new(variant.clone()).defects(variant.start()).pop()?)));
        unsound.map_or(Ok(self.settings.clone()), |(variant, defect)| {
            Err(CheckError(format!("{}: start: {defect}", variant.id())))
        })
    }

    /// Runs the fixtures.
    pub fn certify(&self, subject: &mut dyn Subject) -> Result<Report, CheckError> {
        let suite = Suite::shipped().map_err(|error| CheckError(error.to_string()))?;
        certify::certify(subject, &certify::Plan::new(&suite, self.settings()?), Crew::default()).map_err(CheckError)
    }

    /// Tries so many generated games. The same seed gives the same run.
    pub fn fuzz(&self, subject: &mut dyn Subject, seed: u64, positions: u64) -> Result<Report, CheckError> {
        fuzz::fuzz(
            subject,
            &fuzz::Plan { settings: self.settings()?, seed, positions: Some(positions), time: None },
            Crew::default(),
        )
        .map_err(CheckError)
    }
}

/// Runs the fixtures and 2,000 generated games, for every variant and op that the subject declares.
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
