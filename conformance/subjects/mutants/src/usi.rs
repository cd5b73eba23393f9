//! The engine behind a USI front end. It is as strict as the strictest real ones: a command out of place ends it.

use std::io::{self, BufRead, Write};

use shinpan_subject::{Answer, Claim, Op, Query, Subject, Trouble};

use crate::Engine;
use crate::game::WON;

/// The longest mate that `go mate` looks for.
const MATE_PLIES: u32 = 5;

struct FrontEnd<'a> {
    engine: &'a mut Engine,
    has_perft: bool,
    is_in_a_game: bool,
    at: Query,
}

impl Engine {
    /// Answers USI in its first variant until `quit`. With `has_perft` it also has `go perft` and `d`.
    ///
    /// An engine that has the op `mate` answers `go mate`.
    #[doc(hidden)]
    pub fn serve_usi(&mut self, has_perft: bool, input: impl BufRead, mut output: impl Write) -> io::Result<()> {
        let variant = self.hello().map_err(io::Error::other)?.variants.into_iter().next().unwrap_or_default();
        let at = Query::new(variant, "", Vec::new());
        let mut front_end = FrontEnd { engine: self, has_perft, is_in_a_game: false, at };
        for line in input.lines() {
            let line = line?;
            let words: Vec<&str> = line.split_whitespace().collect();
            if words == ["quit"] {
                break;
            }
            let reply = front_end.answer(&words).map_err(|why| io::Error::other(format!("{line:?}: {why}")))?;
            output.write_all(reply.as_bytes())?;
            output.flush()?;
        }
        Ok(())
    }
}

impl FrontEnd<'_> {
    fn answer(&mut self, words: &[&str]) -> Answer<String> {
        Ok(match (words, self.is_in_a_game) {
            (["usi"], false) => format!("id name {}\nusiok\n", self.engine.hello()?.name),
            (["setoption", "name", "USI_Hash" | "USI_Ponder", "value", _], false) => String::new(),
            (["isready"], _) => "readyok\n".to_owned(),
            (["usinewgame"], false) | (["gameover", _], true) => {
                self.is_in_a_game = !self.is_in_a_game;
                String::new()
            }
            (["position", rest @ ..], true) => self.set_up(rest).map(|()| String::new())?,
            (["d"], true) if self.has_perft => format!("sfen {}\n", self.engine.play(&self.at)?),
            (["go", "perft", depth], true) if self.has_perft => self.perft(depth.parse().map_err(Trouble::error)?)?,
            (["go", "mate", _], true) => self.mate()?,
            (["go", "btime", limits @ ..], true) => self.search(limits)?,
            _ => return Err(Trouble::error("that is no command here")),
        })
    }

    fn set_up(&mut self, words: &[&str]) -> Answer<()> {
        let mut parts = words.splitn(2, |&word| word == "moves");
        self.at.position = match parts.next() {
            Some(["sfen", fields @ ..]) => fields.join(" "),
            _ => self.engine.start(&self.at.variant)?,
        };
        self.at.moves = parts.flatten().map(|&mv| mv.to_owned()).collect();
        Ok(())
    }

    fn perft(&mut self, depth: u32) -> Answer<String> {
        let counts = self.engine.divide(&self.at, depth)?;
        let lines: String = counts.iter().map(|(mv, nodes)| format!("{mv}: {nodes}\n")).collect();
        Ok(format!("{lines}Nodes searched: {}\n", counts.iter().map(|(_, nodes)| nodes).sum::<u64>()))
    }

    fn mate(&mut self) -> Answer<String> {
        if !self.engine.hello()?.ops.contains(&Op::Mate) {
            return Ok("checkmate notimplemented\n".to_owned());
        }
        let mut game = self.engine.game(&self.at)?;
        let Some(line) = game.mate(MATE_PLIES) else { return Ok("checkmate nomate\n".to_owned()) };
        let mut texts = Vec::new();
        for mv in line {
            texts.push(game.write_move(mv));
            game.make(mv);
        }
        Ok(format!("checkmate {}\n", texts.join(" ")))
    }

    fn search(&mut self, limits: &[&str]) -> Answer<String> {
        let (game, mut history) = self.engine.game_and_history(&self.at)?;
        let only: Vec<&str> = limits.iter().copied().skip_while(|&word| word != "searchmoves").skip(1).collect();
        if only.is_empty() && game.declare() == Some(Claim::Win) {
            return Ok("bestmove win\n".to_owned());
        }
        let mut moves = game.moves();
        moves.retain(|&mv| only.is_empty() || only.contains(&game.write_move(mv).as_str()));
        let Some((best, score)) = game.best_of(&moves, &mut history) else { return Ok("bestmove resign\n".to_owned()) };
        let score = if score.abs() == WON { format!("mate {}", score.signum()) } else { format!("cp {score}") };
        Ok(format!("info depth 1 score {score}\nbestmove {}\n", game.write_move(best)))
    }
}
