use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Instant;

use anyhow::{Result, ensure};
use rayon::prelude::*;
use serde::Serialize;
use shinpan_fast::{Generator, MAX_DEPTH, PerftOptions};
use shinpan_reference::Game;
use shinpan_spec::Move;
use shinpan_spec::input::tidy;

use super::variant_arg::VariantArg;
use crate::exit::Exit;
use crate::output::{FormatArg, remark};
use crate::progress::Progress;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  shinpan perft 6\n  shinpan perft 3 --divide startpos moves 7g7f\n  shinpan perft 5 -v deer-shogi --threads 1 --hash 0"
)]
pub struct Args {
    /// From 0 to 64
    #[arg(value_parser = read_depth)]
    depth: u8,
    /// SFEN, Jungle notation or `startpos`, and perhaps `moves ...`
    #[arg(default_value = "startpos")]
    position: Vec<String>,
    /// Split the count by the first move
    #[arg(long)]
    divide: bool,
    /// How many threads count [default: one a core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// The size of the hash table, or 0 for none
    #[arg(long, value_name = "MB", default_value_t = 64)]
    hash: usize,
    /// Count with the reference, which has no hash table
    #[arg(long)]
    reference: bool,
    #[command(flatten)]
    variant: VariantArg,
    #[command(flatten)]
    format: FormatArg,
}

fn read_depth(text: &str) -> Result<u8, String> {
    tidy(text)
        .parse()
        .ok()
        .filter(|&depth| u32::from(depth) <= MAX_DEPTH)
        .ok_or_else(|| format!("the depth is a whole number from 0 to {MAX_DEPTH}"))
}

#[derive(Serialize)]
struct Count {
    nodes: u128,
    depth: u8,
    generator: &'static str,
    seconds: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    divide: Option<BTreeMap<String, u128>>,
}

pub fn run(args: &Args) -> Result<Exit> {
    ensure!(args.depth > 0 || !args.divide, "--divide needs a depth of 1 or more");
    let game = args.variant.game(&args.position)?;
    let variant = game.rules().variant();
    let fall_back = |why| remark(&format!("Counting with the reference: {why}."));
    let fast = if args.reference { None } else { Generator::new(variant).map_err(fall_back).ok() };
    let started = Instant::now();
    let by_move = if args.depth == 0 { Vec::new() } else { divide(args, &game, fast.as_ref())? };
    let count = Count {
        nodes: if args.depth == 0 { 1 } else { by_move.iter().map(|(_, nodes)| nodes).sum() },
        depth: args.depth,
        generator: if fast.is_some() { "fast" } else { "reference" },
        seconds: started.elapsed().as_secs_f64(),
        divide: args
            .divide
            .then(|| by_move.into_iter().map(|(mv, nodes)| (variant.board().write_move(mv), nodes)).collect()),
    };
    let lines = count.divide.iter().flatten().map(|(mv, nodes)| format!("{mv}: {nodes}\n"));
    args.format.print(&count, || lines.chain([format!("{}\n", count.nodes)]).collect())?;
    Ok(Exit::Clean)
}

fn divide(args: &Args, game: &Game, fast: Option<&Generator>) -> Result<Vec<(Move, u128)>> {
    let threads = args.threads.map_or_else(|| std::thread::available_parallelism().map_or(1, usize::from), usize::from);
    let (rules, position, progress) = (game.rules(), game.position(), Progress::new("subtrees"));
    if let Some(generator) = fast {
        let mut options = PerftOptions::default();
        // No position comes twice in a tree so shallow.
        (options.threads, options.hash_mb) = (threads, if args.depth > 3 { args.hash } else { 0 });
        return Ok(generator.divide(position, args.depth.into(), &options, &|done, total| {
            progress.show(done as u64, Some(total as u64))
        })?);
    }
    let (moves, done) = (rules.legal_moves(position), AtomicU64::new(0));
    let count = |&mv: &Move| {
        let nodes = rules.perft(&rules.force(position, mv), args.depth - 1);
        progress.show(done.fetch_add(1, Ordering::Relaxed) + 1, Some(moves.len() as u64));
        (mv, nodes)
    };
    Ok(rayon::ThreadPoolBuilder::new().num_threads(threads).build()?.install(|| moves.par_iter().map(count).collect()))
}
