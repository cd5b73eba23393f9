use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result};
use serde_json::json;
use shinpan_plc::slmp::Server;
use shinpan_plc::table::{Fault, Nibble, Table, Word};
use shinpan_plc::{Driver, Extras, Plc, Program};
use shinpan_report::Diagram;
use shinpan_spec::words::{count, list};
use shinpan_spec::{Variant, input};
use shinpan_subject::{Query, Subject};

use super::variant_arg::VariantArg;
use crate::exit::Exit;
use crate::output::{self, FormatArg};
use crate::subject::read_seconds;
use crate::subject::slmp::PlcArgs;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Serve the model over SLMP, which has no authentication
    #[command(after_help = "Example:\n  shinpan plc serve --listen 127.0.0.1:5007 --program full")]
    Serve {
        /// Where to listen. Port 0 takes any free port
        #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:5007")]
        listen: String,
        /// published, corrected or full
        #[arg(long, value_name = "NAME", default_value = "corrected")]
        program: Program,
        /// Leave out the press that loads a position, as the article does
        #[arg(long)]
        no_load: bool,
        /// Leave the press register alone after a press, as the article does
        #[arg(long)]
        no_handshake: bool,
    },
    /// Draw a move word
    #[command(after_help = "Example:\n  shinpan plc decode H11110100")]
    Decode {
        /// Up to eight hexadecimal digits, after H or 0x
        word: Word,
        #[command(flatten)]
        format: FormatArg,
    },
    /// Check a table of move words against a variant, and name each wrong nibble
    #[command(
        after_help = "Examples:\n  shinpan plc check table.csv -v shogi\n  shinpan plc check --program published"
    )]
    Check {
        /// CSV with the columns `piece` and `word`
        #[arg(required_unless_present = "program")]
        table: Option<PathBuf>,
        /// Check a built-in program's table instead
        #[arg(long, value_name = "NAME", conflicts_with = "table")]
        program: Option<Program>,
        #[command(flatten)]
        variant: VariantArg,
        #[command(flatten)]
        format: FormatArg,
    },
    /// Print a variant's move words as CSV
    #[command(after_help = "Example:\n  shinpan plc export -v shogi > table.csv")]
    Export(VariantArg),
    /// Show the board, selection and reachable squares in a PLC's registers, writing nothing
    #[command(after_help = "Example:\n  shinpan plc show --slmp 127.0.0.1:5007")]
    Show(Target),
    /// Put a position on a PLC, and show it
    #[command(after_help = "Example:\n  shinpan plc load 'k8/9/9/9/4+N4/9/9/9/8K b - 1' --slmp 127.0.0.1:5007")]
    Load {
        /// SFEN or `startpos`, and perhaps `moves ...`
        #[arg(required = true)]
        position: Vec<String>,
        #[command(flatten)]
        target: Target,
    },
}

#[derive(clap::Args)]
pub struct Target {
    /// The PLC
    #[arg(long, value_name = "HOST:PORT")]
    slmp: String,
    #[command(flatten)]
    plc: PlcArgs,
    /// How long an exchange may take
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = read_seconds)]
    timeout: Duration,
    #[command(flatten)]
    variant: VariantArg,
    #[command(flatten)]
    format: FormatArg,
}

impl Command {
    pub fn run(self, kanji: bool) -> Result<Exit> {
        match self {
            Command::Serve { listen, program, no_load, no_handshake } => {
                let mut extras = Extras::ALL;
                (extras.load, extras.handshake) = (!no_load, !no_handshake);
                let server = Server::bind(listen.as_str(), Plc::with_extras(program, extras))
                    .with_context(|| format!("cannot listen on {listen}"))?;
                output::remark("SLMP has no authentication: whoever can reach this port can write any register.");
                output::print(&format!("Serving the {program} program on {}\n", server.address()))?;
                server.run()
            }
            Command::Decode { word, format } => decode(word, &format)?,
            Command::Check { table, program, variant, format } => {
                let variant = variant.load()?;
                let table = match table {
                    Some(path) => Table::from_csv(&input::read_text(&path)?, &path.display().to_string(), &variant)?,
                    None => Table::of_program(program.context("give a table or --program")?),
                };
                return check(&table, &variant, &format);
            }
            Command::Export(variant) => {
                let variant = variant.load()?;
                output::print(&Table::of_variant(&variant)?.to_csv(&variant))?;
            }
            Command::Show(target) => {
                let variant = target.variant.load()?;
                target.show(&mut target.connect(&variant, false)?, &variant, kanji)?;
            }
            Command::Load { position, target } => {
                let game = target.variant.game(&position)?;
                let variant = game.rules().variant();
                let mut driver = target.connect(variant, true)?;
                driver
                    .play(&Query::new(variant.id(), game.position().to_string(), Vec::new()))
                    .context("cannot load the position")?;
                target.show(&mut driver, variant, kanji)?;
            }
        }
        Ok(Exit::Clean)
    }
}

fn decode(word: Word, format: &FormatArg) -> Result<()> {
    let entry = |nibble: Nibble| json!({"digit": nibble.digit(), "direction": nibble.direction(), "value": nibble.value(), "meaning": nibble.meaning()});
    let line = |nibble: Nibble| {
        format!("digit {}  {:<2}  {:X}  {}\n", nibble.digit(), nibble.direction(), nibble.value(), nibble.meaning())
    };
    let moves: Vec<String> = word.nibbles().into_iter().filter_map(Nibble::movement).collect();
    let json = json!({"word": word.to_string(), "nibbles": word.nibbles().map(entry), "moves": moves});
    format.print(&json, || format!("{word}\n\n{}\n\n{}", word.diagram().trim_end(), word.nibbles().map(line).concat()))
}

fn check(table: &Table, variant: &Variant, format: &FormatArg) -> Result<Exit> {
    let faults = table.check(variant)?;
    let nibble = |(expected, actual): (Nibble, Nibble)| json!({"digit": expected.digit(), "direction": expected.direction(), "expected": expected.value(), "actual": actual.value()});
    let entry = |fault: &Fault| {
        json!({
            "piece": fault.piece,
            "name": fault.name,
            "expected": fault.expected.to_string(),
            "actual": fault.actual.map(|word| word.to_string()),
            "nibbles": fault.nibbles().map(nibble).collect::<Vec<_>>(),
        })
    };
    let lines: String = faults.iter().map(|fault| format!("{fault}\n")).collect();
    let json = json!({"variant": variant.id(), "faults": faults.iter().map(entry).collect::<Vec<_>>()});
    format
        .print(&json, || format!("{lines}{} for {}.\n", count(faults.len(), "wrong or missing word"), variant.id()))?;
    Ok(Exit::fault_if(!faults.is_empty()))
}

impl Target {
    fn connect(&self, variant: &Variant, will_write: bool) -> Result<Driver> {
        self.plc.connect(&self.slmp, vec![variant.clone()], self.timeout, will_write)
    }

    fn show(&self, driver: &mut Driver, variant: &Variant, kanji: bool) -> Result<()> {
        let (view, board) = (driver.view(variant.id())?, variant.board());
        let reachable: Vec<String> = view.reachable.iter().map(|&square| board.write_square(square)).collect();
        let json = json!({
            "position": view.position.to_string(),
            "has_turn": view.has_turn,
            "selected": view.selected.map(|piece| board.write_piece(piece)),
            "reachable": reachable,
            "asking": view.asking,
            "result": view.result,
        });
        self.format.print(&json, || {
            let diagram = Diagram {
                variant,
                position: &view.position,
                marks: view.reachable.iter().map(|&square| (square, '*')).collect(),
                kanji,
            };
            let selected =
                view.selected.map_or("nothing".into(), |piece| format!("{} {}", piece.side, variant.piece_name(piece)));
            let mut text = format!(
                "{diagram}\nposition   {}\nselected   {selected}\nreachable  {}\n",
                view.position,
                list(&reachable)
            );
            text.extend(view.result.map(|result| format!("result     {result}\n")));
            text.extend(view.asking.then_some("The PLC is asking whether to promote.\n"));
            text.extend(
                (!view.has_turn).then_some("The map has no turn register, so the side to move means nothing.\n"),
            );
            text
        })
    }
}
