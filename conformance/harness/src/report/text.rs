//! A report for a terminal.

use std::fmt::{self, Write};

use super::findings::{Finding, findings};
use super::{Level, Report};
use crate::words::{list, printable};

/// How to draw. The default is plain ASCII.
#[derive(Clone, Copy, Default)]
pub struct Style {
    pub kanji: bool,
    /// Whether to use ANSI colours, which the caller strips if the output is no terminal.
    pub colour: bool,
}

impl Style {
    fn label(self, word: &str) -> String {
        let colour = match word {
            "fail" | "fails" => 31,
            "pass" | "holds" | "no fault found" => 32,
            _ => 33,
        };
        if self.colour { format!("\x1b[1;{colour}m{}\x1b[0m", word.to_uppercase()) } else { word.to_uppercase() }
    }
}

pub fn write(report: &Report, style: Style, out: &mut impl Write) -> fmt::Result {
    for (label, failures) in report.sections() {
        for finding in findings(failures) {
            writeln!(out, "{} {} ({})", style.label(label), finding.title(), printable(&finding.extent()))?;
            if label != "known" {
                write_finding(report, &finding, style, out)?;
            }
            writeln!(out)?;
        }
    }
    write_levels(report, out)?;
    if !report.not_checked.is_empty() {
        writeln!(out, "\nNot checked:")?;
        report.not_checked.iter().try_for_each(|gap| writeln!(out, "  {}", printable(gap)))?;
    }
    writeln!(out)?;
    report.remarks().iter().try_for_each(|remark| writeln!(out, "{}", printable(remark)))?;
    let subject = printable(&report.subject_name());
    writeln!(out, "{}: {subject}. {}", style.label(report.standing()), report.totals())
}

fn write_finding(report: &Report, finding: &Finding, style: Style, out: &mut impl Write) -> fmt::Result {
    let (failure, cause) = finding.example;
    for line in finding.clause.map(|clause| clause.summary().to_owned()).into_iter().chain(finding.behaviour()) {
        writeln!(out, "  {}", printable(&line))?;
    }
    if let Some(diagram) = report.diagram(failure, cause, style.kanji) {
        writeln!(out)?;
        diagram.lines().try_for_each(|line| writeln!(out, "  {line}"))?;
    }
    writeln!(out)?;
    failure.lines(cause).iter().try_for_each(|(label, text)| writeln!(out, "  {label:<16} {}", printable(text)))
}

/// Variants with the same levels share a row.
fn write_levels(report: &Report, out: &mut impl Write) -> fmt::Result {
    let rows = report.level_rows();
    let width = rows.iter().map(|(name, _)| printable(name).len()).max().unwrap_or(0).max("variant".len());
    let header = ("variant".to_owned(), Level::ALL.map(Level::name));
    for (name, cells) in [header].iter().chain(&rows) {
        let cells: String = cells.iter().map(|cell| format!("  {cell:<11}")).collect();
        writeln!(out, "{:<width$}{}", printable(name), cells.trim_end())?;
    }
    Ok(())
}

impl Report {
    /// The table of levels. A long run of variants that went alike is one row.
    #[doc(hidden)]
    pub fn level_rows(&self) -> Vec<(String, [&'static str; 4])> {
        let cells = |variant: &super::VariantReport| {
            Level::ALL.map(|level| variant.levels.get(&level).map_or("not checked", |status| status.name()))
        };
        let runs =
            self.variants.chunk_by(|a, b| cells(a) == cells(b) && a.id.split('-').next() == b.id.split('-').next());
        let row = |run: &[super::VariantReport]| match run {
            [first, _, _, .., last] => (format!("{} to {} ({})", first.id, last.id, run.len()), cells(first)),
            _ => (list(run.iter().map(|variant| &variant.id)), cells(&run[0])),
        };
        runs.map(row).collect()
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write(self, Style::default(), f)
    }
}
