use anyhow::Result;
use shinpan_pages::{Drawing, Mark};
use shinpan_spec::input::tidy;

use super::variant_arg::VariantArg;
use crate::exit::Exit;
use crate::output;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  shinpan draw startpos --move 7g7f > board.svg")]
pub struct Args {
    /// SFEN, Jungle notation or `startpos`, and perhaps `moves ...`
    #[arg(required = true)]
    position: Vec<String>,
    /// A move to mark, as legal or illegal; may be repeated
    #[arg(long = "move", value_name = "MOVE")]
    moves: Vec<String>,
    #[command(flatten)]
    variant: VariantArg,
}

pub fn run(args: &Args) -> Result<Exit> {
    let game = args.variant.game(&args.position)?;
    let (rules, position) = (game.rules(), game.position());
    let mark = |text: &String| {
        let mv = position.board().read_move(&tidy(text))?;
        Ok((mv, if rules.forbidding(position, mv).is_empty() { Mark::Legal } else { Mark::Illegal }))
    };
    let marks = args.moves.iter().map(mark).collect::<Result<_>>()?;
    output::print(&format!("{}\n", Drawing { variant: rules.variant(), position, marks }))?;
    Ok(Exit::Clean)
}
