//! Each ending of each format, with who wins by it. The table is the clause's, and not the reader's, so each checks the other.

use serde_json::json;
use shinpan_oracle::records::written_with;
use shinpan_oracle::terms;
use shinpan_reference::{Claim, Game, Reason, Rules};
use shinpan_spec::{Clause, Side};
use shinpan_subject::{Format, GameResult};

use super::{Making, Setting, Style};

/// How a game has to stand for an ending to be true of it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Finish {
    GoingOn,
    Unbegun,
    Mated,
    Repeated,
    /// The mover would win by declaring.
    Entered,
    /// The mover would draw by declaring under the 24-point rule, and so would a count.
    Even,
}

#[derive(Clone, Copy)]
enum Winner {
    Mover,
    Waiter,
    Named(Side),
    Drawn,
    Undecided,
}

#[derive(Clone, Copy)]
pub struct Ending {
    /// In the format's own terms. `{winner}` is 先手 or 後手, and `{WINNER}` is SENTE or GOTE.
    word: &'static str,
    /// A line to add, in which `{plies}` is the number of moves too.
    closing: Option<&'static str>,
    finish: Finish,
    winner: Winner,
}

use Finish::*;
use Winner::*;

/// KIF's word, the closing line that goes with it, and whether KI2 requires that.
const KAKINOKI: [(&str, &str, bool, Finish, Winner); 12] = [
    ("投了", "{winner}の勝ち", true, GoingOn, Waiter),
    ("中断", "中断", true, GoingOn, Undecided),
    ("千日手", "千日手", true, Repeated, Drawn),
    ("持将棋", "持将棋", true, Even, Drawn),
    ("詰み", "詰み", false, Mated, Waiter),
    ("不詰", "不詰", false, GoingOn, Undecided),
    ("切れ負け", "時間切れにより{winner}の勝ち", false, GoingOn, Waiter),
    ("反則勝ち", "{winner}の反則勝ち", false, GoingOn, Mover),
    ("反則負け", "{loser}の反則負け", false, GoingOn, Waiter),
    ("入玉勝ち", "{winner}の入玉勝ち", false, Entered, Mover),
    ("不戦勝", "{winner}の不戦勝", false, Unbegun, Mover),
    ("不戦敗", "{loser}の不戦敗", false, Unbegun, Waiter),
];

/// The words of CSA and JKF.
const CODES: [(&str, Finish, Winner); 13] = [
    ("TORYO", GoingOn, Waiter),
    ("TIME_UP", GoingOn, Waiter),
    ("TSUMI", Mated, Waiter),
    ("ILLEGAL_MOVE", GoingOn, Waiter),
    ("+ILLEGAL_ACTION", GoingOn, Named(Side::White)),
    ("-ILLEGAL_ACTION", GoingOn, Named(Side::Black)),
    ("KACHI", Entered, Mover),
    ("SENNICHITE", Repeated, Drawn),
    ("JISHOGI", Even, Drawn),
    ("HIKIWAKE", Even, Drawn),
    ("CHUDAN", GoingOn, Undecided),
    ("FUZUMI", GoingOn, Undecided),
    ("MAX_MOVES", GoingOn, Drawn),
];

const fn ending(word: &'static str, closing: Option<&'static str>, finish: Finish, winner: Winner) -> Ending {
    Ending { word, closing, finish, winner }
}

/// Each with its name, its words and whether it is a dialect.
const OTHERS: [(Format, &str, &str, bool, Ending); 5] = [
    (
        Format::Kif,
        "timed-ending",
        "a time after 投了",
        false,
        ending("投了         ( 0:03/00:00:19)", None, GoingOn, Waiter),
    ),
    (Format::Csa, "timed-ending", "a time after %TORYO", false, ending("TORYO", Some("T3"), GoingOn, Waiter)),
    (
        Format::Csa,
        "summary",
        "floodgate's summary",
        true,
        ending("TORYO", Some("'summary:toryo:one {black}:other {white}"), GoingOn, Waiter),
    ),
    (Format::Csa, "wars-ending", "Shogi Wars' ending", true, ending("{WINNER}_WIN_TORYO", None, GoingOn, Waiter)),
    (Format::Usi, "resign", "`resign` after the moves", true, ending("resign", None, GoingOn, Waiter)),
];

fn style(format: Format, name: String, about: String, is_dialect: bool, ending: Ending) -> Style {
    let (name, about, setting) = (&*name.leak(), &*about.leak(), Setting::End(ending.finish));
    Style { name, format, about, clause: Clause::RecordEnding, is_dialect, setting, making: Making::Ending(ending) }
}

/// They are made once, so their words may be leaked.
pub fn styles() -> Vec<Style> {
    let mut all = Vec::new();
    for (number, (word, sentence, is_basic, finish, winner)) in (1..).zip(KAKINOKI) {
        let (name, closing) = (format!("ending-{number}"), &*format!("まで{{plies}}手で{sentence}").leak());
        let with_its_line = format!("the ending {word} and a closing line");
        all.push(style(
            Format::Kif,
            name.clone(),
            format!("the ending {word}"),
            false,
            ending(word, None, finish, winner),
        ));
        all.push(style(
            Format::Kif,
            format!("closed-{name}"),
            with_its_line,
            true,
            ending(word, Some(closing), finish, winner),
        ));
        all.push(style(
            Format::Ki2,
            name,
            format!("a closing line for {word}"),
            !is_basic,
            ending(sentence, None, finish, winner),
        ));
    }
    for (word, finish, winner) in CODES {
        let name = word.replace('-', "white_").replace('+', "black_").replace('_', "-").to_lowercase();
        let (coded, is_new) = (ending(word, None, finish, winner), word == "MAX_MOVES");
        all.push(style(Format::Csa, name.clone(), format!("the ending %{word}"), is_new, coded));
        all.push(style(Format::Jkf, name, format!("the ending {word}"), is_new, coded));
    }
    all.extend(
        OTHERS.map(|(format, name, about, is_dialect, it)| style(format, name.into(), about.into(), is_dialect, it)),
    );
    all
}

fn is_even(game: &Game) -> Option<bool> {
    let options = json!({"endings": {"declaration": "professional", "impasse": true}});
    let rules = Rules::new(game.rules().variant().with(options.as_object()?).ok()?);
    Some(rules.declare(game.position())?.claim == Claim::Draw && rules.impasse(game.position())?.winner.is_none())
}

impl Finish {
    pub fn is_true_of(self, game: &Game) -> bool {
        let (rules, reason) = (game.rules(), game.ending().map(|ending| ending.reason));
        let declared = || rules.declare(game.position()).filter(|_| reason.is_none());
        match self {
            GoingOn => reason.is_none() && !game.moves().is_empty(),
            Unbegun => game.moves().is_empty() && game.first().same_as(rules.variant().start()),
            Mated => reason == Some(Reason::Checkmate),
            Repeated => game.ending().is_some_and(|it| it.reason == Reason::Repetition && it.winner.is_none()),
            Entered => declared().is_some_and(|it| it.claim == Claim::Win),
            Even => declared().is_some_and(|it| it.pieces >= it.pieces_needed) && is_even(game) == Some(true),
        }
    }
}

impl Ending {
    fn winning_side(&self, game: &Game) -> Option<Side> {
        match self.winner {
            Mover => Some(game.position().turn),
            Waiter => Some(game.position().turn.opponent()),
            Named(side) => Some(side),
            Drawn | Undecided => None,
        }
    }

    pub fn result(&self, game: &Game) -> GameResult {
        if matches!(self.winner, Undecided) { GameResult::Ongoing } else { terms::result(self.winning_side(game)) }
    }

    pub fn text(&self, game: &Game, format: Format) -> Option<String> {
        let black_wins = self.winning_side(game) == Some(Side::Black);
        let either = |if_black_wins, otherwise| if black_wins { if_black_wins } else { otherwise };
        let plies = game.moves().len().to_string();
        let names = [
            ("{winner}", either("先手", "後手")),
            ("{loser}", either("後手", "先手")),
            ("{WINNER}", either("SENTE", "GOTE")),
            ("{black}", either("win", "lose")),
            ("{white}", either("lose", "win")),
            ("{plies}", plies.as_str()),
        ];
        let filled = |text: &str| super::replacing(text, &names);
        let mut text = written_with(game, format, Some(&filled(self.word).filter(|_| self.finish.is_true_of(game))?))?;
        text.extend(self.closing.and_then(filled).map(|line| line + "\n"));
        Some(text.replacen("V3.0\n", &format!("V3.0\n$MAX_MOVES:{plies}\n"), 1))
    }
}
