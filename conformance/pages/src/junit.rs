//! A report as JUnit XML: a suite for each variant, and one for the run as a whole.

use quick_junit::{NonSuccessKind, SerializeError, TestCase, TestCaseStatus, TestSuite};
use shinpan_report::{Failure, FailureKind, Report, Section, Verdict};
use shinpan_spec::words::{list, printable};

fn case(name: &str, class: &str, mut status: TestCaseStatus, message: &str) -> TestCase {
    status.set_message(printable(message));
    let mut case = TestCase::new(printable(name), status);
    case.set_classname(printable(class));
    case
}

fn wrong_answer(section: Section, failure: &Failure) -> TestCase {
    let mut status = match (section, failure.kind) {
        (Section::Fail, FailureKind::Wrong) => TestCaseStatus::non_success(NonSuccessKind::Failure),
        (Section::Fail, _) => TestCaseStatus::non_success(NonSuccessKind::Error),
        _ => TestCaseStatus::skipped(),
    };
    let lines = failure.causes.iter().flat_map(|cause| failure.lines(cause));
    status.set_description(lines.map(|(name, text)| format!("{name}: {}\n", printable(&text))).collect::<String>());
    let message = format!(
        "{}: {} ({})",
        section.name(),
        list(failure.causes.iter().map(|cause| &cause.summary)),
        list(&failure.clauses)
    );
    let name = format!("{} {} {}", failure.id, failure.evidence.op, failure.evidence.mv.as_deref().unwrap_or_default());
    case(name.trim_end(), &failure.variant, status, &message)
}

/// A report names no case that passed, so each op with no wrong answer stands as one test.
pub fn junit(report: &Report) -> Result<String, SerializeError> {
    let mut xml = quick_junit::Report::new(printable(&report.subject_name()));
    for variant in &report.variants {
        let mut suite = TestSuite::new(printable(&variant.id));
        for (op, tally) in variant.ops.iter().filter(|(_, tally)| tally.failed() == 0 && tally.right > 0) {
            suite
                .add_test_case(case(op, &variant.id, TestCaseStatus::success(), ""))
                .add_property((printable(op), tally.right.to_string()));
        }
        for (section, failures) in report.sections() {
            suite.add_test_cases(
                failures
                    .iter()
                    .filter(|failure| failure.variant == variant.id)
                    .map(|failure| wrong_answer(section, failure)),
            );
        }
        xml.add_test_suite(suite);
    }
    let mut run = TestSuite::new("run");
    for (name, value) in report.provenance() {
        run.add_property((name.to_owned(), printable(&value)));
    }
    let status = match report.verdict {
        Verdict::Pass => TestCaseStatus::success(),
        Verdict::Fail => TestCaseStatus::non_success(NonSuccessKind::Failure),
        Verdict::Incomplete => TestCaseStatus::non_success(NonSuccessKind::Error),
    };
    run.add_test_case(case(
        "verdict",
        "run",
        status,
        &format!("{}. {} {}", report.verdict_words(), report.totals(), report.remarks().join(" ")),
    ));
    run.add_test_cases(
        report
            .not_checked
            .iter()
            .map(|gap| case(&format!("not checked: {gap}"), "run", TestCaseStatus::skipped(), gap)),
    );
    xml.add_test_suite(run);
    xml.to_string()
}
