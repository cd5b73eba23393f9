use anyhow::Result;
use serde_json::json;
use shinpan_oracle::terms;
use shinpan_report::Diagram;
use shinpan_spec::words::count;

use super::variant_arg::VariantArg;
use crate::exit::Exit;
use crate::output::FormatArg;

const MOVES_A_LINE: usize = 14;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  shinpan moves startpos moves 7g7f 3c3d\n  shinpan moves -v jungle startpos\n  shinpan moves --kanji 'R6gk/9/7S1/9/9/9/9/9/K8 b P 1'"
)]
pub struct Args {
    /// SFEN, Jungle notation or `startpos`, and perhaps `moves ...`
    #[arg(required = true)]
    position: Vec<String>,
    #[command(flatten)]
    variant: VariantArg,
    #[command(flatten)]
    format: FormatArg,
}

pub fn run(args: &Args, kanji: bool) -> Result<Exit> {
    let game = args.variant.game(&args.position)?;
    let (rules, position, variant) = (game.rules(), game.position(), game.rules().variant());
    let mut moves: Vec<String> =
        rules.legal_moves(position).into_iter().map(|mv| variant.board().write_move(mv)).collect();
    moves.sort();
    let (outcome, check) = (terms::outcome(game.ending()), rules.in_check(position));
    let json = json!({
        "variant": variant.id(),
        "position": position.to_string(),
        "moves": moves,
        "check": check,
        "result": outcome.result,
        "reason": outcome.reason,
    });
    args.format.print(&json, || {
        let diagram = Diagram { variant, position, marks: Vec::new(), kanji };
        let state = match game.ending() {
            Some(ending) => format!("The game is over: {ending}.\n"),
            None if check => "In check.\n".into(),
            None => String::new(),
        };
        let lines: String = moves.chunks(MOVES_A_LINE).map(|line| format!("  {}\n", line.join(" "))).collect();
        format!("{diagram}\n{position}\n{state}{}\n{lines}", count(moves.len(), "legal move"))
    })?;
    Ok(Exit::Clean)
}
