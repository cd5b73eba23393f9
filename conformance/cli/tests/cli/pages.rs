//! The site and the certificates: every link leads somewhere, and other people's text stays text.

use std::collections::BTreeMap;

use shinpan_spec::Clause;

use crate::{Desk, MUTANT};

const HOSTILE: &str = "<script>alert(1)</script> ]]> [a](http://b) ``` \u{1b}[2J\u{0}&";

fn attribute_values<'a>(page: &'a str, name: &'a str) -> impl Iterator<Item = &'a str> {
    page.split(name).skip(1).filter_map(|rest| rest.strip_prefix("=\"")?.split('"').next())
}

#[track_caller]
fn assert_well_formed(xml: &str) {
    let mut reader = quick_xml::Reader::from_str(xml);
    while reader.read_event().unwrap() != quick_xml::events::Event::Eof {}
    assert!(!xml.contains(['\u{0}', '\u{1b}']));
}

#[test]
fn the_site_has_every_clause_and_variant_and_no_broken_link() {
    let desk = Desk::new();
    let hostile = serde_json::json!({"id": "mine", "extends": "shogi", "name": {"en": HOSTILE}, "about": HOSTILE, "pieces": {"P": {"name": {"en": HOSTILE, "symbol": "<"}}}});
    desk.write("mine.json", hostile.to_string()).run("spec --out site -v mine.json").exits(0);
    let root = desk.0.path().join("site").canonicalize().unwrap();
    let paths =
        walkdir::WalkDir::new(&root).into_iter().map(|entry| entry.unwrap().into_path()).filter(|path| path.is_file());
    let files: BTreeMap<_, _> = paths.map(|path| (path.clone(), std::fs::read_to_string(path).unwrap())).collect();
    for (path, page) in files.iter().filter(|(path, _)| path.extension().unwrap() == "html") {
        let name = path.display();
        assert!(!page.contains("<script>alert"), "{name}");
        for link in attribute_values(page, " href")
            .chain(attribute_values(page, " src"))
            .filter(|link| !link.starts_with("data:"))
        {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let found = || path.with_file_name(file.split('?').next().unwrap()).canonicalize();
            let target = if file.is_empty() {
                page
            } else {
                &files[&found().unwrap_or_else(|_| panic!("{name} links to {link}"))]
            };
            assert!(anchor.is_empty() || target.contains(&format!(" id=\"{anchor}\"")), "{name} links to {link}");
        }
    }
    let rulebook = |id| &files[&root.join(format!("variants/{id}.html"))];
    for clause in Clause::ALL {
        assert!(files[&root.join("clauses.html")].contains(&format!(" id=\"{clause}\"")), "{clause}");
    }
    assert!(
        rulebook("deer-shogi").contains("鹿")
            && rulebook("jungle-3.8").contains("<svg")
            && rulebook("mine").contains("&lt;script")
    );
    assert!(rulebook("shogi").contains("<th>Points") && !rulebook("deer-shogi").contains("<th>Points"));
}

#[test]
fn a_position_is_drawn_as_svg() {
    let svg = Desk::new().run("draw startpos --move 7g7f").exits(0).out;
    assert_well_formed(&svg);
    assert_eq!(svg.matches('歩').count(), 18);
}

#[test]
fn a_subjects_text_stays_text_in_every_format() {
    let desk = Desk::new();
    let mut report =
        desk.run(&format!("certify --builtin {MUTANT} --topic pawn-drop-mate --format json")).exits(1).json();
    for pointer in ["/subject/name", "/subject/version"] {
        *report.pointer_mut(pointer).unwrap() = HOSTILE.into();
    }
    for failure in report["failures"].as_array_mut().unwrap() {
        failure["stderr"] = HOSTILE.into();
        failure["causes"][0]["smallest"]["wrongly_allowed"] = serde_json::json!(["P*1b", HOSTILE]);
    }
    desk.write("r.json", report.to_string());
    let render = |format| desk.run(&format!("merge r.json --format {format}")).exits(1).out;
    for format in ["text", "html", "markdown", "junit", "badge"] {
        assert!(!render(format).contains(['\u{0}', '\u{1b}']), "{format}");
    }
    for format in ["html", "badge"] {
        assert!(!render(format).contains("<script>alert"), "{format}");
    }
    assert!(render("html").contains("&lt;script") && render("html").contains("<svg"));
    assert_well_formed(&render("junit"));
    assert_well_formed(&render("badge"));
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, pulldown_cmark::Parser::new(&render("markdown")));
    assert!(html.contains("&lt;script") && !html.contains("<script") && !html.contains("<a "), "{html}");
}
