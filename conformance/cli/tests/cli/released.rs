//! The two promises: a program written against a release keeps working, and what users stored with it keeps opening.
//!
//! Each folder of `tests/released` is a release, as `record.py` there wrote it down. Nothing in one is ever edited.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use rstest::rstest;
use serde_json::Value;
use shinpan_harness::Report;
use shinpan_plc::RegisterMap;
use shinpan_spec::{Clause, Variant, yaml};

use crate::{Desk, run};

#[rustfmt::skip]
#[allow(unused, clippy::all, clippy::pedantic)]
#[path = "../released/0.1.0/api.rs"]
mod api_0_1_0;

fn records(path: &Path) -> Vec<Value> {
    let records: Vec<Value> = read(path).lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(!records.is_empty());
    records
}

fn read(path: &Path) -> String {
    std::fs::read_to_string(path).unwrap()
}

fn repository() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// The first place where `new` lacks something that `old` has. It may have more, and lists may be in any order.
fn lost(old: &Value, new: &Value, same: fn(&Value, &Value) -> bool) -> Option<String> {
    match (old, new) {
        (Value::Object(old), Value::Object(new)) => old.iter().find_map(|(key, old)| match new.get(key) {
            Some(new) => lost(old, new, same).map(|place| format!("/{key}{place}")),
            None => Some(format!("/{key} is gone")),
        }),
        (Value::Array(old), Value::Array(new)) => {
            let (index, item) =
                old.iter().enumerate().find(|(_, old)| new.iter().all(|new| lost(old, new, same).is_some()))?;
            Some(format!(
                "/{index}{}",
                new.get(index).and_then(|new| lost(item, new, same)).unwrap_or(" is gone".into())
            ))
        }
        _ => (!same(old, new)).then(|| format!(" was {old} and is {new}")),
    }
}

fn same_type(old: &Value, new: &Value) -> bool {
    std::mem::discriminant(old) == std::mem::discriminant(new)
}

/// Which clauses a short fuzz run happens to meet is no promise. That it counts some, and how, is one.
fn lend_clause_counts(old: &Value, new: &mut Value) {
    for place in ["/variants/0/clauses", "/clause_pairs"] {
        if let (Some(Value::Object(old)), Some(Value::Object(new))) = (old.pointer(place), new.pointer_mut(place))
            && let Some(sample) = new.values().next().cloned()
        {
            for clause in old.keys() {
                new.entry(clause).or_insert(sample.clone());
            }
        }
    }
}

fn desk_with_files_of(release: &Path) -> Desk {
    let (desk, files) = (Desk::new(), release.join("files"));
    for entry in walkdir::WalkDir::new(&files).into_iter().map(Result::unwrap).filter(|it| it.file_type().is_file()) {
        desk.write(entry.path().strip_prefix(&files).unwrap().to_str().unwrap(), read(entry.path()));
    }
    desk
}

#[rstest]
fn commands_open_stored_files_and_keep_their_exit_codes_and_json(
    #[files("tests/released/*/runs.jsonl")] path: PathBuf,
) {
    let desk = desk_with_files_of(path.parent().unwrap());
    for old in records(&path) {
        let command = old["command"].as_str().unwrap();
        let new = desk.run(command);
        assert_eq!(new.code, old["exit"], "{command}: {}", new.err);
        if let Some(values) = old.get("values") {
            assert_eq!(lost(values, &new.json(), Value::eq), None, "{command}");
        }
        if let Some(fields) = old.get("fields") {
            let mut new = new.json();
            lend_clause_counts(fields, &mut new);
            assert_eq!(lost(fields, &new, same_type), None, "{command}");
        }
    }
}

#[rstest]
fn a_stored_report_opens_whole(#[files("tests/released/*/files/*.json")] path: PathBuf) {
    let opened = serde_json::to_value(Report::from_json(&read(&path), "the report").unwrap()).unwrap();
    assert_eq!(lost(&serde_json::from_str(&read(&path)).unwrap(), &opened, Value::eq), None);
}

#[rstest]
fn a_register_map_opens_and_the_shipped_one_keeps_its_registers(
    #[files("tests/released/*/files/standard.yaml")]
    #[files("tests/released/*/files/article.yaml")]
    #[files("tests/released/*/files/kifu-order.yaml")]
    path: PathBuf,
) {
    RegisterMap::load(&path).unwrap();
    let shipped = repository().join("conformance/subjects/plc/maps").join(path.file_name().unwrap());
    let fields = |path: &Path| yaml::parse_yaml::<Value>(&read(path), "the map").unwrap();
    assert_eq!(lost(&fields(&path), &fields(&shipped), Value::eq), None);
}

#[rstest]
fn the_protocol_gives_the_same_replies(#[files("tests/released/*/protocol.jsonl")] path: PathBuf) {
    for old in records(&path) {
        let reply = Desk::new().feed("serve", &old["request"].to_string()).exits(0).json();
        assert_eq!(lost(&old["reply"], &reply, Value::eq), None, "{}", old["request"]);
    }
}

/// What a script can rest on in a help page: each flag, whether it takes a value, its default and its choices.
fn promises(help: &str) -> BTreeSet<String> {
    let mut promises = BTreeSet::new();
    for line in help.lines().map(str::trim).filter(|line| line.starts_with(['-', '[', '<'])) {
        let (usage, about) = line.split_once("  ").unwrap_or((line, ""));
        let value = if usage.contains(" <") { " VALUE" } else { "" };
        let flags: Vec<&str> = usage.split([' ', ',']).filter(|word| word.starts_with('-')).collect();
        promises.extend(flags.iter().map(|flag| format!("{flag}{value}")));
        let notes = about.split('[').skip(1).filter_map(|note| note.split_once(']')?.0.split_once(": "));
        // A default with spaces in it is prose.
        for (label, items) in notes.filter(|&(label, items)| label != "default" || !items.contains(' ')) {
            let label = label.trim_end_matches("es");
            promises.extend(items.split(", ").map(|item| format!("{} {label} {item}", flags.last().unwrap_or(&usage))));
        }
    }
    promises
}

#[rstest]
fn commands_keep_their_flags(#[files("tests/released/*/help.jsonl")] path: PathBuf) {
    for old in records(&path) {
        let command = old["command"].as_str().unwrap();
        let (promised, offered) = (promises(old["help"].as_str().unwrap()), run(&format!("{command} --help")).exits(0));
        assert!(promised.contains("--help"), "{command}: {promised:?}");
        assert_eq!(&promised - &promises(&offered.out), BTreeSet::new(), "{command}");
    }
}

#[rstest]
fn ids_and_data_files_stay(#[files("tests/released/*/ids.txt")] path: PathBuf) {
    let mut current: BTreeSet<String> = Clause::ALL.iter().map(|clause| format!("clause {clause}")).collect();
    current.extend(Variant::shipped().iter().map(|variant| format!("variant {}", variant.id())));
    current.extend(shinpan_adapters::Adapter::ALL.iter().map(|adapter| format!("adapter {}", adapter.name)));
    current.extend(shinpan_mutants::Mutant::all().iter().map(|mutant| format!("mutant {}", mutant.name())));
    for (name, text) in shinpan_fixtures::files() {
        let file: Value = yaml::parse_yaml(text, &name).unwrap();
        current.insert(format!("topic {}", file["topic"].as_str().unwrap()));
        current.extend(
            file["cases"].as_array().unwrap().iter().map(|case| format!("case {}", case["id"].as_str().unwrap())),
        );
    }
    let stays = |line: &&str| match line.strip_prefix("path ") {
        Some(file) => repository().join(file).exists(),
        None => current.contains(*line),
    };
    assert_eq!(read(&path).lines().filter(|line| !stays(line)).collect::<Vec<_>>(), [""; 0]);
}
