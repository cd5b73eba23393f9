//! A report as Markdown, for a pull request or a job's summary.

use shinpan_report::{Example, Facts, Finding, Report, findings};
use shinpan_spec::words::printable;

/// Text that no renderer takes for markup, a link, a mention or an emoji.
fn plain(text: &str) -> String {
    let escape = |c: char| if "\\`*_{}[]<>()#+!|~&@:$=".contains(c) { format!("\\{c}") } else { c.to_string() };
    printable(text).chars().map(escape).collect::<String>().replace("www.", "www\\.")
}

fn example(report: &Report, example: &Example) -> String {
    let Example { failure, cause, .. } = example;
    let board = report.diagram(failure, cause, false).map(|board| board + "\n").unwrap_or_default();
    let lines: String =
        failure.lines(cause).iter().map(|(name, text)| format!("{name:<16} {}\n", printable(text))).collect();
    // An indented block, unlike a fenced one, cannot be closed by what it holds.
    let block: String =
        (board + &lines).lines().map(|line| format!("    {line}").trim_end().to_owned() + "\n").collect();
    format!("\n{}\n\n{block}", plain(&example.sentence()))
}

fn finding(report: &Report, label: &str, finding: &Finding) -> String {
    let rule = finding.clause.map_or(String::new(), |clause| format!(" {}", plain(clause.summary())));
    let mut text =
        format!("\n## {} {}\n\n{}.{rule}\n", label.to_uppercase(), plain(&finding.title()), plain(&finding.extent()));
    let (drawn, brief) = finding.drawn_and_brief();
    text.extend(drawn.iter().map(|it| example(report, it)));
    text.extend(brief.iter().map(|line| format!("\n- {}\n", plain(line))));
    text
}

fn facts(report: &Report) -> String {
    let line = |cells: [String; 4]| format!("| {} |\n", cells.map(|cell| plain(&cell)).join(" | "));
    let rows: String = report.fact_rows().into_iter().map(line).collect();
    let head = line(Facts::HEADINGS.map(String::from));
    if rows.is_empty() { rows } else { format!("{head}|---|--:|--:|--:|\n{rows}\n") }
}

pub fn markdown(report: &Report) -> String {
    let mut text =
        format!("# {}: {}\n\n{}\n\n", plain(&report.subject_name()), report.verdict_words(), plain(&report.totals()));
    let levels = report.level_names();
    text += &format!("| variant | {} |\n|---|{}\n", levels.join(" | "), "---|".repeat(levels.len()));
    text.extend(
        report.level_rows().iter().map(|(name, cells)| format!("| {} | {} |\n", plain(name), cells.join(" | "))),
    );
    text.push('\n');
    text += &facts(report);
    let gaps = report.not_checked.iter().map(|gap| format!("Not checked: {gap}"));
    let provenance = report.provenance().into_iter().map(|(name, value)| format!("{name}: {value}"));
    text.extend(gaps.chain(report.remarks()).chain(provenance).map(|line| format!("- {}\n", plain(&line))));
    for (section, failures) in report.sections() {
        text.extend(findings(failures).iter().map(|found| finding(report, section.name(), found)));
    }
    text
}
