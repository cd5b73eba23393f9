//! A USI engine as it is: `go perft` and `d` where it has them, and its search where it does not.

use std::time::Duration;

use shinpan_spec::Variant;
use shinpan_spec::input::{excerpt, suggestion};
use shinpan_subject::{Answer, Hello, Op, Query, Subject, Trouble};

use crate::child::Child;
use crate::launch::Launch;
use crate::restartable::Restartable;

/// Set where the engine has them, before the user's own. The defaults are made for play: YaneuraOu's take four threads
/// and a gigabyte, play from a book, and leave out bad non-promotions.
const MODEST_OPTIONS: [(&str, &str); 11] = [
    ("Threads", "1"),
    ("Thread", "1"),
    ("USI_Hash", "16"),
    ("Hash", "16"),
    ("USI_Ponder", "false"),
    ("USI_OwnBook", "false"),
    ("BookFile", "no_book"),
    ("BookDepth", "0"),
    ("GenerateAllLegalMoves", "true"),
    ("NetworkDelay", "0"),
    ("NetworkDelay2", "0"),
];
const VARIANT_OPTIONS: [&str; 2] = ["UCI_Variant", "USI_Variant"];
const SEARCH: &str = "go btime 0 wtime 0 byoyomi 100";
/// Some engines think for a second whatever the clock says, so they are told to stop.
const SEARCH_TIME: Duration = Duration::from_millis(120);
const MAX_LINES_KEPT: usize = 5000;

/// What the engine said when it was greeted.
#[derive(Default)]
struct Greeting {
    name: String,
    /// Each option's name, and the values that it lists.
    options: Vec<(String, Vec<String>)>,
    /// The variant that this process was last told to play.
    variant: Option<String>,
}

pub struct UsiSubject {
    process: Restartable,
    variants: Vec<Variant>,
    options: Vec<(String, String)>,
    greeting: Greeting,
    hello: Option<Hello>,
}

fn wait_until_ready(child: &mut Child, limit: Duration) -> Answer<()> {
    child.send("isready\n".into());
    child.read_until(limit, |line| (line == "readyok").then_some(()))
}

fn greet(child: &mut Child, limit: Duration, wanted: &[(String, String)]) -> Answer<Greeting> {
    let mut greeting = Greeting::default();
    child.send("usi\n".into());
    child.read_until(limit, |line| {
        if let Some(name) = line.strip_prefix("id name ") {
            greeting.name = name.to_owned();
        } else if let Some((name, rest)) =
            line.strip_prefix("option name ").and_then(|option| option.split_once(" type "))
        {
            let values = rest.split(" var ").skip(1).take(500).map(str::to_owned);
            greeting.options.extend(
                (greeting.options.len() < 500 && line.len() < 20_000).then(|| (name.to_owned(), values.collect())),
            );
        }
        (line == "usiok").then_some(())
    })?;
    let names = || greeting.options.iter().map(|(name, _)| name.as_str());
    // USI_Hash and USI_Ponder belong to the protocol, so an engine need not list them.
    if let Some((name, _)) = wanted
        .iter()
        .find(|(name, _)| !name.starts_with("USI_") && !names().any(|known| known.eq_ignore_ascii_case(name)))
    {
        return Err(Trouble::Error(format!("the engine has no option {}{}", excerpt(name), suggestion(name, names()))));
    }
    let modest = MODEST_OPTIONS.into_iter().filter(|(name, _)| names().any(|known| known == *name));
    for (name, value) in modest.chain(wanted.iter().map(|(name, value)| (name.as_str(), value.as_str()))) {
        child.send(format!("setoption name {name} value {value}\n"));
    }
    wait_until_ready(child, limit)?;
    child.send("usinewgame\n".into());
    Ok(greeting)
}

fn position_command(at: &Query) -> String {
    let first = if at.position.is_empty() { "startpos".to_owned() } else { format!("sfen {}", at.position) };
    format!("position {first}{}{}\n", if at.moves.is_empty() { "" } else { " moves " }, at.moves.join(" "))
}

/// The position in a line of `d`'s output: `sfen ...` from YaneuraOu, `Sfen: ...` from Fairy-Stockfish.
fn sfen_in(line: &str) -> Option<String> {
    let (label, rest) = line.split_once(' ')?;
    (label.trim_end_matches(':').eq_ignore_ascii_case("sfen") && rest.contains('/'))
        .then(|| rest.trim().trim_start_matches("sfen ").to_owned())
}

/// Reads `go perft`'s lines of `MOVE: COUNT` up to the total. An engine that searches instead has no perft.
fn read_perft(child: &mut Child, limit: Duration) -> Answer<(Vec<(String, u64)>, u64)> {
    let mut counts = Vec::new();
    let total = child.read_until(limit, |line| {
        if line.starts_with("bestmove") {
            return Some(Err(Trouble::Unsupported));
        }
        let (label, count) =
            line.split_once(':').and_then(|(label, count)| Some((label.trim(), count.trim().parse::<u64>().ok()?)))?;
        let looks_like_a_move =
            label.len() <= 8 && !label.contains(' ') && label.contains(|c: char| c.is_ascii_digit());
        counts.extend((looks_like_a_move && counts.len() < MAX_LINES_KEPT).then(|| (label.to_owned(), count)));
        label.eq_ignore_ascii_case("nodes searched").then_some(Ok(count))
    })??;
    Ok((counts, total))
}

impl UsiSubject {
    /// An engine that is held to these variants, with options to set.
    pub fn new(launch: Launch, variants: Vec<Variant>, options: Vec<(String, String)>) -> UsiSubject {
        UsiSubject { process: Restartable::new(launch), variants, options, greeting: Greeting::default(), hello: None }
    }

    /// Sets up the position, sends a command, and reads what comes of it.
    fn command<T>(
        &mut self,
        at: &Query,
        command: &str,
        read: impl FnOnce(&mut Child, Duration) -> Answer<T>,
    ) -> Answer<T> {
        let (greeting_limit, limit) = (self.process.launch.greeting_timeout(), self.process.timeout());
        let (greeting, options) = (&mut self.greeting, &self.options);
        self.process.talk(|child| greet(child, greeting_limit, options).map(|new| *greeting = new), |_| Ok(()))?;
        let has_variant = |(name, values): &&(String, Vec<String>)| {
            VARIANT_OPTIONS.contains(&name.as_str()) && values.contains(&at.variant)
        };
        let is_users_choice =
            options.iter().any(|(name, _)| VARIANT_OPTIONS.iter().any(|known| known.eq_ignore_ascii_case(name)));
        let switch = greeting
            .options
            .iter()
            .find(has_variant)
            .filter(|_| !is_users_choice && greeting.variant.as_ref() != Some(&at.variant));
        let switch = switch.map(|(name, _)| format!("setoption name {name} value {}\n", at.variant));
        greeting.variant = Some(at.variant.clone());
        self.process.talk(
            |_| Ok(()),
            |child| {
                if let Some(switch) = switch {
                    child.send(switch);
                    wait_until_ready(child, greeting_limit)?;
                }
                child.send(format!("{}{command}\n", position_command(at)));
                read(child, limit)
            },
        )
    }

    fn perft_lines(&mut self, at: &Query, depth: u32) -> Answer<(Vec<(String, u64)>, u64)> {
        self.command(at, &format!("go perft {depth}"), read_perft)
    }

    /// Tries each command on the start. An engine that lacks one may ignore it, search for ever or die, and is restarted.
    fn find_ops(&mut self) -> Answer<Vec<Op>> {
        let variant = self.variants.first().ok_or_else(|| Trouble::error("no variant was given"))?;
        let at = Query::new(variant.id(), variant.start().to_string(), Vec::new());
        self.command(&at, "", |_, _| Ok(()))?;
        let mut ops = Vec::new();
        self.process.wait_limit = Some(Duration::from_secs(5));
        let counted = self.perft_lines(&at, 1);
        let shown = self.command(&at, "d\nisready", |child, limit| {
            let mut has_sfen = false;
            child.read_until(limit, |line| {
                has_sfen |= sfen_in(line).is_some();
                (line == "readyok").then_some(has_sfen)
            })
        });
        self.process.wait_limit = None;
        match counted {
            Ok((lines, _)) if !lines.is_empty() => ops.extend([Op::Moves, Op::Perft, Op::Divide]),
            Ok(_) => ops.extend([Op::Perft, Op::Search]),
            Err(_) => ops.push(Op::Search),
        }
        if shown == Ok(true) {
            ops.extend([Op::Start, Op::Play]);
        }
        Ok(ops)
    }
}

impl Subject for UsiSubject {
    fn hello(&mut self) -> Answer<Hello> {
        if let Some(hello) = &self.hello {
            return Ok(hello.clone());
        }
        let ops = self.find_ops()?;
        let hello = Hello::new(&self.greeting.name, "").variants(self.variants.iter().map(Variant::id)).ops(ops);
        Ok(self.hello.insert(hello).clone())
    }

    fn start(&mut self, variant: &str) -> Answer<String> {
        self.play(&Query::new(variant, "", Vec::new()))
    }

    fn moves(&mut self, at: &Query) -> Answer<Vec<String>> {
        let (lines, total) = self.perft_lines(at, 1)?;
        if lines.len() as u64 != total {
            return Err(Trouble::Error(format!("`go perft 1` listed {} moves but counted {total}", lines.len())));
        }
        Ok(lines.into_iter().map(|(mv, _)| mv).collect())
    }

    fn play(&mut self, at: &Query) -> Answer<String> {
        self.command(at, "d", |child, limit| child.read_until(limit, sfen_in))
    }

    fn perft(&mut self, at: &Query, depth: u32) -> Answer<u64> {
        Ok(self.perft_lines(at, depth)?.1)
    }

    fn divide(&mut self, at: &Query, depth: u32) -> Answer<Vec<(String, u64)>> {
        Ok(self.perft_lines(at, depth)?.0)
    }

    fn search(&mut self, at: &Query) -> Answer<String> {
        let choice =
            |line: &str| Some(line.strip_prefix("bestmove")?.split_whitespace().next().unwrap_or_default().to_owned());
        // Engines that grew out of chess engines have their own words for having no move.
        let in_usi = |choice: String| {
            if ["(none)", "none", "0000"].contains(&choice.as_str()) { "resign".to_owned() } else { choice }
        };
        let read = |child: &mut Child, limit| match child.read_until(SEARCH_TIME, choice) {
            Err(Trouble::TimedOut(_)) => {
                child.send("stop\n".into());
                child.read_until(limit, choice)
            }
            other => other,
        };
        self.command(at, SEARCH, read).map(in_usi)
    }

    fn limit_wait(&mut self, limit: Option<Duration>) {
        self.process.wait_limit = limit;
    }

    fn restart(&mut self) {
        self.process.stop();
    }

    fn log(&mut self) -> String {
        self.process.log()
    }
}
