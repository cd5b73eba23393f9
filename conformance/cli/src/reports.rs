//! A report in each of its formats.

use std::path::{Path, PathBuf};

use anyhow::Result;
use shinpan_harness::{Report, Verdict};
use shinpan_report::{Style, write_text};
use shinpan_spec::input;

use crate::exit::Exit;
use crate::output;

const MAX_REPORT_BYTES: u64 = 1 << 30;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum ReportFormat {
    Text,
    Json,
    Junit,
    Markdown,
    Html,
    Badge,
}

#[derive(clap::Args)]
pub struct ReportArgs {
    /// How to print the report
    #[arg(long, value_enum, default_value = "text", ignore_case = true)]
    format: ReportFormat,
    /// Also write it to a file ending in .json, .xml (JUnit), .md, .html, .svg (badge) or .txt; may be repeated
    #[arg(long = "report", value_name = "FILE", value_parser = read_destination)]
    files: Vec<(PathBuf, ReportFormat)>,
}

fn read_destination(text: &str) -> Result<(PathBuf, ReportFormat), String> {
    let format = match Path::new(text).extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("txt") => ReportFormat::Text,
        Some("json") => ReportFormat::Json,
        Some("xml") => ReportFormat::Junit,
        Some("md") => ReportFormat::Markdown,
        Some("html") => ReportFormat::Html,
        Some("svg") => ReportFormat::Badge,
        _ => return Err("the name must end in .json, .xml, .md, .html, .svg or .txt".into()),
    };
    Ok((text.into(), format))
}

fn render(report: &Report, format: ReportFormat, style: Style) -> Result<String> {
    Ok(match format {
        ReportFormat::Text => {
            let mut text = String::new();
            write_text(report, style, &mut text)?;
            text
        }
        ReportFormat::Json => output::to_json(report)?,
        ReportFormat::Junit => shinpan_pages::junit(report)?,
        ReportFormat::Markdown => shinpan_pages::markdown(report),
        ReportFormat::Html => shinpan_pages::certificate(report)?,
        ReportFormat::Badge => shinpan_pages::badge(report)?,
    })
}

impl ReportArgs {
    /// Prints first, so that a file that cannot be written does not cost the result.
    pub fn deliver(&self, report: &Report, kanji: bool) -> Result<Exit> {
        output::print(&render(report, self.format, Style { kanji, colour: output::wants_colour() })?)?;
        for (path, format) in &self.files {
            output::write_file(path, &render(report, *format, Style { kanji, colour: false })?)?;
        }
        Ok(match report.verdict {
            Verdict::Pass => Exit::Clean,
            Verdict::Fail => Exit::Fault,
            Verdict::Incomplete => Exit::NotDone,
        })
    }
}

pub fn read(path: &Path) -> Result<Report> {
    Ok(Report::from_json(&input::read_text_within(path, MAX_REPORT_BYTES)?, &path.display().to_string())?)
}
