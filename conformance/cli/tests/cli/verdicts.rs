//! Each kind of unruly subject, crossed with each command that gives a verdict.

use rstest::rstest;
use serde_json::{Value, json};

use crate::{Desk, seen_at};

/// The reference, with `$1` run before each request is passed on and the sed script `$2` run on each reply.
const ENGINE: &str = r#"
n=0
while read -r line; do n=$((n + 1)); eval "$1"; printf '%s\n' "$line"; done | "$SHINPAN" serve | sed -u "$2"
"#;
const CERTIFY: &str = "certify -v shogi --op moves --topic drops --topic diagrams";
const FUZZ: &str = "fuzz -v shogi --op moves --positions 260 --no-save";
const LOSES_A_MOVE: &str = r#"s/"moves":\["[^"]*",/"moves":[/"#;

struct Kind {
    before_request: &'static str,
    on_reply: String,
    verdict: &'static str,
    /// Of its failures.
    kinds: &'static [&'static str],
}

fn kind(name: &str) -> Kind {
    let (before_request, on_reply, verdict, kinds): (_, String, _, &[&str]) = match name {
        "sound" => (":", String::new(), "pass", &[]),
        "wrong" => (":", r#"/P\*5e/s/"P\*5e",//"#.into(), "fail", &["wrong"]),
        "erring" => (":", r#"/P\*5e/s/"moves".*/"error":"no"}/"#.into(), "fail", &["error"]),
        "crashing" => ("case $line in *' b P '*) exit;; esac", String::new(), "fail", &["crashed"]),
        "crashing-later" => ("[ $n -lt 45 ] || exit", String::new(), "fail", &["unstable"]),
        "hanging-later" => ("[ $n -lt 45 ] || sleep 600", String::new(), "fail", &["unstable"]),
        "wrong-later" => (":", format!("45,${LOSES_A_MOVE}"), "fail", &["unstable"]),
        "hanging-once" => {
            ("[ $n -lt 9 ] || [ -e $PPID.hung ] || { : >$PPID.hung; sleep 600; }", String::new(), "incomplete", &[])
        }
        "unsupported" => (":", r#"s/"moves":\[.*/"unsupported":true}/"#.into(), "incomplete", &[]),
        other => panic!("{other}"),
    };
    Kind { before_request, on_reply, verdict, kinds }
}

fn run(desk: &Desk, kind: &Kind, command: &str, options: &str) -> (i32, Value) {
    let arguments = shlex::try_join([kind.before_request, &kind.on_reply]).unwrap();
    let ran = desk.run(&format!("{command} --timeout 1.5 --format json {options} -- sh engine.sh {arguments}"));
    (ran.code, ran.json())
}

fn exit_for(verdict: &str) -> i32 {
    ["pass", "fail", "incomplete"].iter().position(|it| *it == verdict).unwrap() as i32
}

#[rstest]
fn every_command_gives_the_verdict(
    #[values(
        "sound",
        "wrong",
        "erring",
        "crashing",
        "crashing-later",
        "hanging-later",
        "wrong-later",
        "hanging-once",
        "unsupported"
    )]
    name: &str,
    #[values(CERTIFY, FUZZ)] command: &str,
) {
    let (desk, kind) = (Desk::new(), kind(name));
    desk.write("engine.sh", ENGINE);
    let exit = exit_for(kind.verdict);

    let (code, report) = run(&desk, &kind, command, "--report new.json --write-known-failures known.yaml");
    assert_eq!(
        (code, &report["verdict"], &report["full_pass"]),
        (exit, &json!(kind.verdict), &json!(false)),
        "{report}"
    );
    assert_eq!(seen_at(&report, "/kind"), kind.kinds);
    assert_eq!(desk.run("merge new.json --format json").exits(exit).json(), report);

    assert_eq!(run(&desk, &self::kind("sound"), command, "--report good.json").0, 0);
    desk.run("compare good.json new.json").exits(exit);
    desk.run("compare new.json good.json").exits(0);

    let (code, excused) = run(&desk, &kind, command, "--known-failures known.yaml --shard 1/2 --report 1.json");
    assert_eq!((code, &excused["failures"]), (if exit == 2 { 2 } else { 0 }, &json!([])), "{excused}");
    run(&desk, &kind, command, "--known-failures known.yaml --shard 2/2 --report 2.json");
    let merged = desk.run("merge 1.json 2.json --format json").exits(code).json();
    assert_eq!(merged["known"] == json!([]), kind.kinds.is_empty());
}

fn unstable(before_request: &'static str, on_reply: &str) -> Value {
    let desk = Desk::new();
    let kind = Kind { before_request, on_reply: on_reply.into(), verdict: "fail", kinds: &[] };
    let (code, report) = run(desk.write("engine.sh", ENGINE), &kind, CERTIFY, "");
    assert_eq!((code, seen_at(&report, "/kind")), (1, vec!["unstable".into()]), "{report}");
    assert_eq!(report["failures"][0]["clauses"], json!([]));
    report["failures"][0].clone()
}

#[test]
fn a_request_that_spoils_later_answers_is_shown_with_one_that_it_spoils() {
    let failure = unstable(":", &format!(r#"/"G\*5e"/h;x;/./{{x;/"G\*5e"/!{LOSES_A_MOVE};x}};x"#));
    let requests = failure["requests"].as_array().unwrap();
    assert_eq!((requests.len(), &failure["requests_show_it"]), (2, &json!(true)), "{failure}");
    assert!(requests[0]["position"].as_str().unwrap().split(' ').nth(2).unwrap().contains(['G', 'g']));
}

#[test]
fn a_crash_that_does_not_repeat_comes_with_its_last_requests_and_its_message() {
    let failure = unstable("[ $n -lt 30 ] || [ -e died ] || { : >died; echo out of cheese >&2; exit; }", "");
    assert_eq!((failure["requests"].as_array().unwrap().len(), &failure["stderr"]), (10, &json!("out of cheese")));
    assert_eq!(failure.get("requests_show_it"), None);
}

#[test]
fn a_subject_that_dies_for_good_fails_no_case() {
    let desk = Desk::new();
    let kind =
        Kind { before_request: "[ $n -lt 30 ] || : >dead; [ $n -lt 2 ] || [ ! -e dead ] || exit", ..kind("sound") };
    let (code, report) = run(desk.write("engine.sh", ENGINE), &kind, CERTIFY, "");
    assert_eq!((code, &report["failed"], seen_at(&report, "/id")), (1, &json!(0), vec!["unstable.crash".into()]));
    assert!(report["stopped"].as_str().unwrap().contains("no longer answers"));
}

#[test]
fn two_crashes_each_keep_their_own_message() {
    let script = "case $line in *' b P '*) echo index out of range >&2; seq 2000 >&2; exit;; *' b G'*) echo division by zero >&2; exit;; esac";
    let desk = Desk::new();
    desk.write("engine.sh", ENGINE);
    let text = desk.run(&format!("{CERTIFY} -- sh engine.sh {} ''", shlex::try_quote(script).unwrap())).exits(1);
    text.says("stderr           index out of range").says("stderr           division by zero");
    let (_, report) = run(&desk, &Kind { before_request: script, ..kind("sound") }, CERTIFY, "");
    for failure in report["failures"].as_array().unwrap() {
        let holds_a_gold = failure["position"].as_str().unwrap().contains(" b G");
        assert_eq!(failure["stderr"].as_str().unwrap().starts_with("division"), holds_a_gold, "{failure}");
    }
}
