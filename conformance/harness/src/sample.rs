//! Generated games for other people's property tests.

use fastrand::Rng;
use shinpan_oracle::{Oracle, terms};
use shinpan_reference::Game;
use shinpan_report::Failure;
use shinpan_spec::Variant;
use shinpan_subject::{Interrupt, Query, Subject};

use crate::ask::Examiner;
use crate::diagnose::{Inquiry, Lapses, Trial};
use crate::generate::{self, Survey};
use crate::judge::{Grade, Hearing};
use crate::runs::fuzz::{ask, shrunk_failures};

/// A sound position and legal moves from it, steered to where the rules meet.
///
/// With the cargo features of the same names it is a `proptest` strategy, and `quickcheck::Arbitrary` and
/// `arbitrary::Arbitrary` over the shipped variants.
///
/// ```
/// use shinpan_harness::{Sample, Variant};
///
/// let sample = Sample::new(&Variant::load("deer-shogi")?, 7);
/// assert_eq!(sample.query().variant, "deer-shogi");
/// assert_eq!(sample.query(), Sample::new(&Variant::load("deer-shogi")?, 7).query());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Sample(Game);

/// Runs `work` with an oracle for the variant. A shipped variant's is kept, since tests make samples by the million.
fn with_oracle<T>(variant: &Variant, work: impl FnOnce(&Oracle) -> T) -> T {
    static SHIPPED: std::sync::LazyLock<Vec<Oracle>> =
        std::sync::LazyLock::new(|| Variant::shipped().iter().cloned().map(Oracle::reference_only).collect());
    match SHIPPED.iter().find(|oracle| oracle.variant().id() == variant.id() && oracle.variant().same_rules(variant)) {
        Some(oracle) => work(oracle),
        None => work(&Oracle::reference_only(variant.clone())),
    }
}

impl Sample {
    /// The sample that this seed gives.
    ///
    /// # Panics
    ///
    /// If the variant's own starting position is unsound.
    pub fn new(variant: &Variant, seed: u64) -> Sample {
        Sample(with_oracle(variant, |oracle| generate::any_game(oracle, &mut Rng::with_seed(seed))))
    }

    /// The game, which gives the reference's answers.
    ///
    /// ```
    /// # use shinpan_harness::{Sample, Variant};
    /// let sample = Sample::new(&Variant::load("jungle")?, 7);
    /// assert_eq!(sample.game().rules().defects(sample.game().position()), []);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn game(&self) -> &Game {
        &self.0
    }

    /// The game in text, as a subject is told of it.
    pub fn query(&self) -> Query {
        terms::query(&self.0)
    }

    /// Asks a subject every op that it declares about this game, and returns what it gets wrong, shrunk.
    ///
    /// ```
    /// # use shinpan_harness::{Sample, Variant};
    /// # let mut engine = shinpan_mutants::Engine::sound(Variant::shipped().to_vec());
    /// assert_eq!(Sample::new(&Variant::load("shogi")?, 7).check(&mut engine), []);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Panics
    ///
    /// If the subject's `hello` fails or does not declare the sample's variant, since nothing could be checked.
    pub fn check(&self, subject: &mut dyn Subject) -> Vec<Failure> {
        let variant = self.0.rules().variant();
        let mut examiner =
            Examiner::new(subject, Interrupt::default()).unwrap_or_else(|trouble| panic!("hello failed: {trouble}"));
        assert!(
            examiner.hello.variants.iter().any(|id| id == variant.id()),
            "the subject does not declare {}",
            variant.id()
        );
        with_oracle(variant, |oracle| {
            let mut rng = Rng::with_seed(self.0.position().to_string().bytes().map(u64::from).sum());
            let survey = Survey::new(oracle, self.0.position(), 6, &mut rng);
            let mut failures = Vec::new();
            let mut hearing = Hearing { examiner: &mut examiner, oracle, strict: false };
            let asked = ask(&mut hearing, &self.0, survey, &mut rng);
            let transcript = hearing.examiner.transcript();
            for graded in &asked.results {
                if let Grade::Wrong(mismatch) = &graded.grade {
                    let trial = Trial::of(graded, mismatch);
                    failures.extend(
                        shrunk_failures(&mut hearing, &mut Inquiry::default(), trial, &transcript).unwrap_or_default(),
                    );
                }
            }
            for lapse in std::mem::take(&mut examiner.lapses) {
                failures.extend(Lapses::default().examine(&mut examiner, lapse).map(|examined| examined.failure));
            }
            failures
        })
    }

    /// A sample of this variant from a fuzzer's bytes. Each byte after the first eight makes one small change.
    #[cfg(feature = "arbitrary")]
    pub fn from_bytes(variant: &Variant, bytes: &mut arbitrary::Unstructured<'_>) -> arbitrary::Result<Sample> {
        let mut game = Sample::new(variant, bytes.arbitrary()?).0;
        for &change in bytes.bytes(bytes.len().min(24))? {
            game =
                with_oracle(variant, |oracle| generate::neighbour(oracle, &mut Rng::with_seed(change.into()), &game))
                    .unwrap_or(game);
        }
        Ok(Sample(game))
    }

    /// A proptest strategy for samples of this variant, which shrink by losing moves and pieces.
    #[cfg(feature = "proptest")]
    pub fn strategy(variant: &Variant) -> impl proptest::strategy::Strategy<Value = Sample> + use<> {
        strategy::Samples(variant.clone())
    }
}

impl std::fmt::Debug for Sample {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Query { variant, position, moves, .. } = self.query();
        write!(f, "{variant}: {position}{}{}", if moves.is_empty() { "" } else { " moves " }, moves.join(" "))
    }
}

#[cfg(feature = "arbitrary")]
impl<'a> arbitrary::Arbitrary<'a> for Sample {
    fn arbitrary(bytes: &mut arbitrary::Unstructured<'a>) -> arbitrary::Result<Sample> {
        Sample::from_bytes(any_shipped(bytes.arbitrary()?), bytes)
    }
}

#[cfg(feature = "quickcheck")]
impl quickcheck::Arbitrary for Sample {
    fn arbitrary(dice: &mut quickcheck::Gen) -> Sample {
        Sample::new(any_shipped(u8::arbitrary(dice)), u64::arbitrary(dice))
    }

    fn shrink(&self) -> Box<dyn Iterator<Item = Sample>> {
        Box::new(crate::diagnose::simpler(&self.0).into_iter().map(Sample))
    }
}

/// Shogi half the time.
#[cfg(any(feature = "arbitrary", feature = "quickcheck"))]
fn any_shipped(byte: u8) -> &'static Variant {
    let shipped = Variant::shipped();
    &shipped[if byte.is_multiple_of(2) { 0 } else { usize::from(byte / 2) % shipped.len() }]
}

#[cfg(feature = "proptest")]
mod strategy {
    use proptest::prelude::any;
    use proptest::strategy::{NewTree, Strategy, ValueTree};
    use proptest::test_runner::TestRunner;

    use super::{Game, Sample, Variant};
    use crate::diagnose::simpler;

    #[derive(Debug)]
    pub struct Samples(pub Variant);

    pub struct Shrinking {
        current: Game,
        /// The last game known to fail, and the simpler ones not yet tried.
        failing: Option<(Game, std::vec::IntoIter<Game>)>,
    }

    impl Strategy for Samples {
        type Tree = Shrinking;
        type Value = Sample;

        fn new_tree(&self, runner: &mut TestRunner) -> NewTree<Self> {
            Ok(Shrinking { current: Sample::new(&self.0, any::<u64>().new_tree(runner)?.current()).0, failing: None })
        }
    }

    impl ValueTree for Shrinking {
        type Value = Sample;

        fn current(&self) -> Sample {
            Sample(self.current.clone())
        }

        fn simplify(&mut self) -> bool {
            self.failing = Some((self.current.clone(), simpler(&self.current).into_iter()));
            self.complicate()
        }

        fn complicate(&mut self) -> bool {
            let Some((failing, untried)) = &mut self.failing else { return false };
            let next = untried.next();
            let has_moved = next.is_some();
            self.current = next.unwrap_or_else(|| failing.clone());
            has_moved
        }
    }
}
