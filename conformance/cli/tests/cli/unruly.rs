//! Subjects that misbehave in every way that a process can. None may wedge the runner or outlive it.

use std::time::{Duration, Instant};

use serde_json::Value;

use crate::{Desk, Ran, run, seen_at};

const HELLO: &str = r#"read line; echo '{"id":0,"name":"sh","version":"1","variants":["shogi"],"ops":["moves"]}'"#;
const LEAVES_CHILDREN: &str = "sleep 600 & echo $! >>pids; echo $$ >>pids";

fn certify(desk: &Desk, script: &str, options: &str) -> Ran {
    desk.write("subject.sh", script)
        .run(&format!("certify -v shogi --timeout 0.3 --format json {options} -- sh subject.sh"))
}

fn after_hello(script: &str) -> Value {
    certify(&Desk::new(), &format!("{HELLO}\n{script}"), "--topic start").exits(1).json()
}

fn wait_until(mut holds: impl FnMut() -> bool) {
    let started = Instant::now();
    while !holds() {
        assert!(started.elapsed() < Duration::from_secs(60), "it never came to pass");
        std::thread::sleep(Duration::from_millis(20));
    }
}

fn assert_all_ended(desk: &Desk) {
    let pids = desk.read("pids");
    let state = |pid: &str| std::process::Command::new("sh").args(["-c", "kill -0 $0", pid]).output().unwrap().status;
    assert!(pids.lines().count() >= 2);
    wait_until(|| !pids.lines().any(|pid| state(pid).success()));
}

#[test]
fn each_way_of_failing_has_its_own_result() {
    let scripts = [
        ("cat >/dev/null", "timed-out"),
        ("sleep 600", "timed-out"),
        ("yes ''", "timed-out"),
        ("yes >&2", "timed-out"),
        (r#"read line; printf '{"id":1,"mov'"#, "crashed"),
        ("read line; kill -9 $$", "crashed"),
        ("yes", "crashed"),
        (r"read line; printf '\377\376\n'; sleep 600", "crashed"),
        (r#"while read line; do echo '{"id":-1,"moves":[]}'; done"#, "crashed"),
        (r#"while read line; do echo "${line%%,*}"',"error":"no"}'; done"#, "error"),
        (r#"while read line; do echo "${line%%,*}"',"moves":7}'; done"#, "error"),
        (r#"while read line; do echo "${line%%,*}"',"moves":["castle"]}'; done"#, "wrong"),
    ];
    for (script, kind) in scripts {
        let report = after_hello(script);
        assert_eq!(seen_at(&report, "/kind"), [kind], "{script}");
        assert!(report.to_string().len() < 1 << 20, "{script}");
    }
}

#[test]
fn a_gigabyte_line_is_cut_off() {
    let desk = Desk::new();
    desk.write("subject.sh", format!("{HELLO}; read line; head -c 1000000000 /dev/zero && echo >finished"));
    desk.run("certify --topic start --no-symmetries -- sh subject.sh").exits(1).says("over 4 MiB");
    assert!(!desk.0.path().join("finished").exists());
}

#[test]
fn a_move_listed_twice_is_wrong() {
    let script = r#""$SHINPAN" serve | while read -r line; do printf '%s\n' "$line" | sed 's/"7g7f"/&,&/'; done"#;
    let desk = Desk::new();
    let ran = desk
        .write("s.sh", script)
        .run("certify -v shogi --op moves --topic start --no-symmetries --format json -- sh s.sh");
    assert_eq!(seen_at(&ran.exits(1).json(), "/repeated/0"), ["7g7f"]);
}

#[test]
fn unsupported_makes_a_run_incomplete() {
    let script = format!(r#"{HELLO}; while read line; do echo "${{line%%,*}}"',"unsupported":true}}'; done"#);
    assert_eq!(certify(&Desk::new(), &script, "--topic start").exits(2).json()["verdict"], "incomplete");
}

#[test]
fn a_misspelt_op_is_pointed_out() {
    certify(&Desk::new(), &HELLO.replace("moves", "mvoes"), "").exits(2).says("mvoes\\\", which is no op or feature");
}

#[test]
fn a_subject_that_always_hangs_ends_the_run_with_that_diagnosis_and_leaves_nothing() {
    let desk = Desk::new();
    let ran =
        certify(&desk, &format!("{LEAVES_CHILDREN}; {HELLO}; sleep 600"), "--jobs 2").exits(1).says("got no answer");
    assert_eq!(ran.json()["passed"], 0);
    assert_all_ended(&desk);
}

#[test]
fn a_crash_is_put_down_only_to_the_case_that_causes_it() {
    let desk = Desk::new();
    let script = r#"while read -r line; do case $line in *18P*) echo oops >&2; exit;; esac; printf '%s\n' "$line"; done | "$SHINPAN" serve"#;
    let report = desk
        .write("s.sh", script)
        .run("certify -v shogi --op moves --topic notation --topic soundness --format json -- sh s.sh")
        .exits(1)
        .json();
    assert!(report["passed"].as_u64() > report["failed"].as_u64(), "{report}");
    assert!(seen_at(&report, "/position").iter().all(|position| position.contains("18P")));
    assert_eq!((seen_at(&report, "/kind"), seen_at(&report, "/stderr")), (vec!["crashed".into()], vec!["oops".into()]));
}

#[cfg(target_os = "linux")]
#[test]
fn a_child_that_leaves_the_process_group_is_ended_too() {
    let desk = Desk::new();
    let script = format!(r#"{LEAVES_CHILDREN}; setsid sleep 600 & echo $! >>pids; exec "$SHINPAN" serve"#);
    desk.write("s.sh", script).run("certify -v shogi --topic start -- sh s.sh").exits(0);
    assert_all_ended(&desk);
}

#[test]
fn ctrl_c_still_reports_and_leaves_nothing() {
    let desk = Desk::new();
    desk.write("s.sh", format!(r#"{LEAVES_CHILDREN}; tee requests | "$SHINPAN" serve"#));
    let child = desk.command("fuzz --seconds 600 --format json -- sh s.sh").spawn().unwrap();
    wait_until(|| desk.0.path().join("requests").metadata().is_ok_and(|file| file.len() > 100_000));
    std::process::Command::new("sh").args(["-c", "kill -INT $0", &child.id().to_string()]).status().unwrap();
    let report = Ran::of(child).exits(2).says("interrupted").json();
    assert!(
        report["verdict"] == "incomplete" && report["passed"].as_u64() > Some(0) && report["failed"] == 0,
        "{report}"
    );
    assert_all_ended(&desk);
}

#[test]
fn a_subject_that_cannot_start_gets_the_cause() {
    run("certify -- ./no-such-engine").exits(2).says("cannot run \"./no-such-engine\"");
    run("certify -- sh -c 'echo no licence >&2; exit 3'").exits(2).says("no licence");
    run("certify --adapter cshogi --interpreter ./no-such-python").exits(2).says("pip install cshogi==");
}
