//! What can be wrong with a map that has the right shape.

use shinpan_spec::input::excerpt;

use super::file::{Address, MapFile};
use super::read_face;

/// Keeps a grid within one SLMP read.
const MAX_STRIDE: u16 = 100;

/// A run of registers, presses or codes that one field takes up.
struct Claim {
    field: String,
    first: u32,
    last: u32,
}

fn claim(field: impl Into<String>, first: impl Into<u32>, length: usize) -> Claim {
    let first = first.into();
    Claim { field: field.into(), first, last: first + length.max(1) as u32 - 1 }
}

/// Every defect, each beginning with its field.
pub fn defects(map: &MapFile) -> Vec<String> {
    let mut defects = Vec::new();
    for (field, stride) in
        [("board", map.board.stride), ("reachable", map.reachable.stride), ("press", map.press.stride)]
    {
        if !(9..=MAX_STRIDE).contains(&stride) {
            defects.push(format!("{field}.stride: must be from 9 to {MAX_STRIDE}, not {stride}"));
        }
    }
    if map.press.load.is_some() && map.turn.is_none() {
        defects.push("press.load: loading a position needs the `turn` register".into());
    }
    if map.settle.reads == 0 {
        defects.push("settle.reads: must be 1 or more".into());
    }
    check_pieces(map, &mut defects);

    let registers = registers(map);
    for claim in registers.iter().filter(|claim| claim.last > Address::MAX) {
        defects.push(format!("{}: runs past D{}", claim.field, Address::MAX));
    }
    clashes(&registers, "D", &mut defects);

    let presses = presses(map);
    for claim in presses.iter().filter(|claim| claim.first == 0 || claim.last > u16::MAX.into()) {
        defects.push(format!("{}: presses run from 1 to {}, since 0 is no press", claim.field, u16::MAX));
    }
    clashes(&presses, "press ", &mut defects);

    for values in values(map) {
        clashes(&values, "the value ", &mut defects);
    }
    let mut seen = std::collections::HashSet::new();
    defects.retain(|defect| seen.insert(defect.clone()));
    defects
}

fn check_pieces(map: &MapFile, defects: &mut Vec<String>) {
    let (black, white) = (&map.codes.black, &map.codes.white);
    for (side, codes, others) in [("black", black, white), ("white", white, black)] {
        for key in codes.keys().filter(|key| read_face(key).is_none()) {
            defects.push(format!("codes.{side}: {} is not a piece such as `P` or `+P`", excerpt(key)));
        }
        for key in others.keys().filter(|key| read_face(key).is_some() && !codes.contains_key(*key)) {
            defects.push(format!("codes.{side}: `{key}` is missing, though the other side has it"));
        }
    }
    let order = map.hands.as_ref().map(|hands| &hands.order);
    if order.is_some_and(Vec::is_empty) {
        defects.push("hands.order: is empty; leave out `hands` if the PLC has none".into());
    }
    let mut seen = std::collections::HashSet::new();
    for kind in order.into_iter().flatten() {
        if !seen.insert(kind) {
            defects.push(format!("hands.order: `{kind}` is there twice"));
        } else if !black.contains_key(&kind.to_string()) {
            defects.push(format!("hands.order: `{kind}` has no code"));
        }
    }
}

fn registers(map: &MapFile) -> Vec<Claim> {
    let mut claims = vec![claim("press.register", map.press.register.0, 1)];
    for (field, grid) in [("board", &map.board), ("reachable", &map.reachable)] {
        claims.extend(grid.runs().map(|(first, length)| claim(field, first, length)));
    }
    claims.extend([map.selected.black, map.selected.white].map(|register| claim("selected", register.0, 1)));
    claims.extend(map.turn.iter().map(|turn| claim("turn.register", turn.register.0, 1)));
    claims.extend(map.winner.iter().map(|winner| claim("winner.register", winner.register.0, 1)));
    claims.extend(map.promotion.iter().map(|promotion| claim("promotion.prompt", promotion.prompt.0, 1)));
    if let Some(hands) = &map.hands {
        claims.push(claim("hands.black", hands.black.0, hands.order.len()));
        claims.push(claim("hands.white", hands.white.0, hands.order.len()));
    }
    claims
}

fn presses(map: &MapFile) -> Vec<Claim> {
    let press = &map.press;
    let line_start = |line: u32| u32::from(press.first_square) + line * u32::from(press.stride);
    let mut claims: Vec<_> = (0..9).map(|line| claim("press.first-square", line_start(line), 9)).collect();
    claims.push(claim("press.new-game", press.new_game, 1));
    claims.extend(press.cancel.map(|cancel| claim("press.cancel", cancel, 1)));
    claims.extend(press.load.map(|load| claim("press.load", load, 1)));
    if let Some(promotion) = &map.promotion {
        claims.push(claim("promotion.promote", promotion.promote, 1));
        claims.push(claim("promotion.decline", promotion.decline, 1));
    }
    claims.extend(map.hands.iter().map(|hands| claim("hands.first-press", hands.first_press, hands.order.len())));
    claims
}

/// The sets of values that must be told apart when read back.
fn values(map: &MapFile) -> Vec<Vec<Claim>> {
    let mut codes = vec![claim("codes.empty", map.codes.empty, 1)];
    for (side, pieces) in [("black", &map.codes.black), ("white", &map.codes.white)] {
        let pieces = pieces.iter().filter(|(key, _)| read_face(key).is_some());
        codes.extend(pieces.map(|(key, &code)| claim(format!("codes.{side}.{key}"), code, 1)));
    }
    let named = |values: &[(&str, u16)]| values.iter().map(|&(field, value)| claim(field, value, 1)).collect();
    let mut sets = vec![codes];
    sets.extend(map.turn.iter().map(|turn| named(&[("turn.black", turn.black), ("turn.white", turn.white)])));
    sets.extend(map.winner.iter().map(|winner| {
        named(&[("winner.none", winner.none), ("winner.black", winner.black), ("winner.white", winner.white)])
    }));
    sets
}

/// Reports each pair of fields that overlap, once.
fn clashes(claims: &[Claim], unit: &str, defects: &mut Vec<String>) {
    let mut reported = Vec::new();
    for (index, later) in claims.iter().enumerate() {
        let overlaps = |earlier: &&Claim| {
            earlier.field != later.field && earlier.first <= later.last && later.first <= earlier.last
        };
        if let Some(earlier) = claims[..index].iter().find(overlaps)
            && !reported.contains(&(&earlier.field, &later.field))
        {
            reported.push((&earlier.field, &later.field));
            let shared = earlier.first.max(later.first);
            defects.push(format!("{}: {unit}{shared} is also used by `{}`", later.field, earlier.field));
        }
    }
}
