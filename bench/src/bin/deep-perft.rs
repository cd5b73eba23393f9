//! Prints `conformance/fixtures/generated/deep-perft.yaml`, after checking every count that it can afford to.

use anyhow::{Result, ensure};
use shinpan_bench::peers;
use shinpan_bench::positions::{MATSURI, MOST_MOVES, middlegames};
use shinpan_fast::{Generator, PerftOptions};
use shinpan_spec::{Family, Position, Variant};

const HEADER: &str = "\
format: 1
topic: deep-perft
variants: [shogi]
method: >-
  The program deep-perft in bench/, counting with the fast generator and a hash table. Every count but a case's deepest
  was made again without the table. shunsai 0.1.2 gives the same for every shogi count of up to 30 billion leaves. The
  middlegames come from seeded random games.
cases:";

/// Counts go one ply past the first that has this many leaves. Jungle's table saves more, so it goes further.
const ENOUGH_LEAVES: u128 = 400_000_000;
const ENOUGH_JUNGLE_LEAVES: u128 = 1_000_000_000;
const MOST_FOR_SHUNSAI: u128 = 30_000_000_000;

fn main() -> Result<()> {
    println!("{HEADER}");
    for variant in Variant::shipped() {
        let generator = Generator::new(variant)?;
        let mut cases = vec![("start", variant.start().clone())];
        if variant.id() == "shogi" {
            cases.push(("matsuri", variant.board().read_position(MATSURI)?));
            cases.push(("most-moves", variant.board().read_position(MOST_MOVES)?));
        }
        let lively = |position: &Position| position.move_number > 80 && generator.perft(position, 2) >= 300;
        let middlegame = middlegames(variant, &generator, lively).next();
        cases.extend(middlegame.map(|position| ("middlegame", position)));
        for (name, position) in cases {
            let counts = counts(variant, &generator, &position)?;
            println!("  - id: deep-perft.{}.{name}", variant.id());
            println!("    variants: [{}]", variant.id());
            println!("    clauses: [move.effect]");
            println!("    why: The leaves of the tree of legal moves, to depth {}.", counts.len());
            println!("    position: \"{position}\"");
            println!("    expect:\n      perft: {counts:?}");
        }
    }
    Ok(())
}

fn counts(variant: &Variant, generator: &Generator, position: &Position) -> Result<Vec<u128>> {
    let enough = if variant.board().family() == Family::Jungle { ENOUGH_JUNGLE_LEAVES } else { ENOUGH_LEAVES };
    let mut options = PerftOptions::default();
    options.hash_mb = 64;
    let mut counts: Vec<u128> = Vec::new();
    for depth in 1.. {
        let is_deepest = counts.last().is_some_and(|&leaves| leaves >= enough);
        let leaves = generator.divide(position, depth, &options, &|_, _| {})?.iter().map(|(_, leaves)| leaves).sum();
        eprintln!("{}, {position}, depth {depth}: {leaves}", variant.id());
        ensure!(is_deepest || generator.perft(position, depth) == leaves, "the count differs without the table");
        if variant.id() == "shogi" && leaves <= MOST_FOR_SHUNSAI {
            ensure!(peers::shunsai(position)?(depth) == leaves, "shunsai's count differs");
        }
        counts.push(leaves);
        if is_deepest {
            break;
        }
    }
    Ok(counts)
}
