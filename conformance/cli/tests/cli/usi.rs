//! The USI driver, against a script with YaneuraOu's habits: a banner, a slow start, `info` lines and costly defaults.

use crate::{Desk, PINNED_DEFENDER, seen_at};

const ENGINE: &str = r#"
echo "A banner"
while read -r word rest; do
    echo "$word $rest" >>heard
    case "$word $rest" in
    "usi "*) printf '%s\n' "id name Mock" "option name Threads type spin default 4" \
        "option name GenerateAllLegalMoves type check default false" "option name EvalDir type string" usiok ;;
    isready*) [ -e warm ] || sleep 1; : >warm; echo "info string loading"; echo readyok ;;
    position*) position=$rest ;;
    "go perft"*) if [ -n "$1" ]; then echo "bestmove resign"; continue; fi
        echo "info string counting: 1"
        "$SHINPAN" perft "${rest#perft }" --threads 1 --divide "$position" | sed '$s/^/Nodes searched: /' ;;
    go*) echo "info depth 1 pv 7g7f"; echo "bestmove $1 ponder 3c3d" ;;
    "d "*) [ -n "$1" ] || "$SHINPAN" moves --format json "$position" | sed -n 's/.*"position": "\(.*\)".*/sfen \1/p' ;;
    esac
done
"#;

#[test]
fn an_engine_with_perft_is_asked_for_moves_and_positions() {
    let desk = Desk::new();
    let options = "--topic start --no-symmetries --perft-nodes 1000 --format json --usi";
    let report = desk
        .write("e.sh", ENGINE)
        .run(&format!("certify {options} --usi-option 'EvalDir=my eval' -- sh e.sh"))
        .exits(0)
        .json();
    assert_eq!(report["subject"]["ops"], serde_json::json!(["start", "moves", "play", "perft", "divide"]));
    for option in ["Threads value 1", "GenerateAllLegalMoves value true", "EvalDir value my eval"] {
        assert!(desk.read("heard").contains(&format!("setoption name {option}\n")), "{option}");
    }
    desk.run(&format!("certify {options} --usi-option Thraeds=2 -- sh e.sh")).exits(2).says("`Threads`?");
}

#[test]
fn an_engine_without_perft_gets_the_weaker_check() {
    let desk = Desk::new();
    let case =
        format!("{{id: a, clauses: [drop.pawn-mate], why: w, position: {PINNED_DEFENDER}, expect: {{check: false}}}}");
    desk.write("e.sh", ENGINE).write("f.yaml", format!("{{format: 1, topic: t, variants: [shogi], cases: [{case}]}}"));
    let run =
        |best: &str, options: &str| desk.run(&format!("certify --fixtures f.yaml {options} --usi -- sh e.sh {best}"));
    run("9i9h", "").exits(0).says("BY SEARCH ONLY").says("much weaker check");
    assert_eq!(seen_at(&run("P*1b", "--format json").exits(1).json(), "/clauses/0"), ["drop.pawn-mate"]);
    run("win", "").exits(1).says("accepts a false declaration");
}

#[test]
fn an_engine_that_only_resigns_has_shown_nothing() {
    let desk = Desk::new();
    let ran = desk.write("e.sh", ENGINE).run("certify --topic drops --topic mate --usi -- sh e.sh resign");
    ran.exits(2).says("did nothing but resign").says("in which the subject resigned");
}
