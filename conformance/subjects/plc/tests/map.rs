//! Reading register maps.

use std::path::Path;

use shinpan_plc::RegisterMap;

const STANDARD: &str = include_str!("../maps/standard.yaml");

fn defects(changes: &[(&str, &str)]) -> Vec<String> {
    let text = changes.iter().fold(STANDARD.to_owned(), |text, (old, new)| {
        assert!(text.contains(old), "{old}");
        text.replace(old, new)
    });
    RegisterMap::from_yaml(&text).unwrap_err().defects
}

fn shipped(name: &str) -> RegisterMap {
    RegisterMap::load(&Path::new(env!("CARGO_MANIFEST_DIR")).join("maps").join(name)).unwrap()
}

#[test]
fn the_shipped_maps_say_what_they_write() {
    assert_eq!(shipped("standard.yaml"), RegisterMap::standard());
    assert_eq!(shipped("article.yaml").describe_writes(), "D100 (press)");
    let writes = shipped("kifu-order.yaml").describe_writes();
    assert!(writes.starts_with("D0 (press), D20 (turn), D30-D36 (hand), D40-D46 (hand), D1011-D1019 (board), D1021-"));
    assert!(writes.ends_with("D1091-D1099 (board)"));
}

#[test]
fn all_defects_are_listed_together() {
    let found = defects(&[
        ("\nturn:", "\n# turn:"),
        ("first: D6001", "first: D5081"),
        ("none: 0", "none: 2"),
        ("decline: 92", "decline: 81"),
        ("new-game: 99", "new-game: 0"),
        ("+P: 0x0D00", "p: 0x0D00"),
        ("G: 0x0001", "G: 0"),
        ("L, P]", "L, L, Q]"),
    ]);
    assert_eq!(
        found,
        [
            "press.load: loading a position needs the `turn` register",
            "codes.white: \"p\" is not a piece such as `P` or `+P`",
            "codes.white: `+P` is missing, though the other side has it",
            "hands.order: `L` is there twice",
            "hands.order: `Q` has no code",
            "reachable: D5081 is also used by `board`",
            "press.new-game: presses run from 1 to 65535, since 0 is no press",
            "promotion.decline: press 81 is also used by `press.first-square`",
            "codes.black.G: the value 0 is also used by `codes.empty`",
            "winner.white: the value 2 is also used by `winner.none`",
        ]
    );
}

#[test]
fn each_mistake_is_named() {
    for (old, new, message) in [
        ("handshake:", "handshak:", "did you mean `handshake`?"),
        ("new-game:", "newgame:", "did you mean `new-game`?"),
        ("format: 1", "format: 2\nlater: true", "reads format 1, not 2"),
        ("format: 1", "", "format: missing"),
        ("D100", "M100", "\"M100\" is not a register"),
        ("D100", "D16777216", "is not a register"),
        ("D5001", "D16777200", "board: runs past D16777215"),
        ("first: D5001", "first: D5001, stride: 8", "board.stride: must be from 9 to 100, not 8"),
        ("first-square: 1", "first-square: 65500", "press.first-square: presses run from 1 to 65535"),
        ("corner: 9a", "corner: 5e", "line 6"),
        ("handshake: true", "handshake: false\nsettle: {interval-ms: 1, reads: 0}", "settle.reads"),
        ("[R, B, G, S, \"N\", L, P]", "[]", "hands.order: is empty"),
    ] {
        let found = defects(&[(old, new)]);
        assert!(found.len() == 1 && found[0].contains(message), "{new}: {found:?}");
    }
    assert!(RegisterMap::from_yaml("").is_err());
    assert!(
        RegisterMap::load(Path::new("no-such-map.yaml")).unwrap_err().to_string().starts_with("no-such-map.yaml: ")
    );
}

#[test]
fn the_schema_file_is_current() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/schema/register-map.schema.json");
    let schema = format!("{:#}\n", RegisterMap::schema());
    if std::env::var_os("UPDATE_SCHEMAS").is_some() {
        std::fs::write(path, &schema).unwrap();
    }
    assert_eq!(std::fs::read_to_string(path).unwrap(), schema, "run the tests with UPDATE_SCHEMAS=1");
}
