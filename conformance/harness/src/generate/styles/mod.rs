//! The ways in which a record is written for a reader. Each adds one feature to the plain text, so that a failure names it.

mod csa;
mod endings;
mod kakinoki;
mod others;

use std::sync::LazyLock;

use shinpan_oracle::records::{Meaning, written_with};
use shinpan_reference::Game;
use shinpan_spec::Clause;
use shinpan_subject::{Format, Question, Record};

pub use endings::{Ending, Finish};

pub struct Style {
    /// With the format's, it is the style's own.
    pub name: &'static str,
    pub format: Format,
    /// What the record has, to follow "with".
    pub about: &'static str,
    pub clause: Clause,
    /// Whether it is only common, and not in the format's document.
    pub is_dialect: bool,
    pub setting: Setting,
    making: Making,
}

/// The games that can show a style.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Setting {
    /// A few moves from the start.
    Opening,
    /// So many that there are captures, promotions and drops.
    Middlegame,
    Handicap,
    /// A handicap that has no settled name in the format's document.
    OtherHandicap,
    /// Any position, with hands.
    Diagram,
    /// One in which White holds every piece that is left.
    Problem,
    End(Finish),
}

enum Making {
    Plain,
    Edit(Edit),
    Ending(Ending),
}

/// Gives the plain text of a game its feature, if it can have it.
type Edit = fn(&Game, &str) -> Option<String>;

/// A style, for some formats that it is required in or a dialect of.
struct Listing {
    name: &'static str,
    about: &'static str,
    clause: Clause,
    setting: Setting,
    required: &'static [Format],
    dialect: &'static [Format],
    edit: Edit,
}

const fn style(name: &'static str, about: &'static str, clause: Clause, setting: Setting, edit: Edit) -> Listing {
    Listing { name, about, clause, setting, required: &[], dialect: &[], edit }
}

impl Listing {
    const fn required_in(self, required: &'static [Format]) -> Listing {
        Listing { required, ..self }
    }

    const fn dialect_of(self, dialect: &'static [Format]) -> Listing {
        Listing { dialect, ..self }
    }

    fn styles(&self) -> impl Iterator<Item = Style> {
        let &Listing { name, about, clause, setting, edit, .. } = self;
        let formats = self.required.iter().map(|&it| (it, false)).chain(self.dialect.iter().map(|&it| (it, true)));
        formats.map(move |(format, is_dialect)| Style {
            name,
            format,
            about,
            clause,
            is_dialect,
            setting,
            making: Making::Edit(edit),
        })
    }
}

const PLAIN: &str = "plain";

static ALL: LazyLock<Vec<Style>> = LazyLock::new(|| {
    let plain = |&format: &Format| Style {
        name: PLAIN,
        format,
        about: "nothing that is optional",
        clause: Clause::RecordMoves,
        is_dialect: false,
        setting: Setting::Opening,
        making: Making::Plain,
    };
    let listings = [kakinoki::LISTINGS, csa::LISTINGS, others::LISTINGS].into_iter().flatten();
    Format::ALL.iter().map(plain).chain(listings.flat_map(Listing::styles)).chain(endings::styles()).collect()
});

impl Style {
    pub fn of_format(format: Format) -> impl Iterator<Item = &'static Style> {
        ALL.iter().filter(move |style| style.format == format)
    }

    pub fn plain(format: Format) -> &'static Style {
        Style::of_format(format).next().expect("every format has a plain style")
    }

    /// `None` for a fixture's text.
    pub fn of(record: &Record) -> Option<&'static Style> {
        Style::of_format(record.format).find(|style| Some(style.name) == record.style)
    }

    pub fn is_plain(&self) -> bool {
        matches!(self.making, Making::Plain)
    }

    /// The question about the game's record in this style, if the game can show it.
    ///
    /// The reference has to read the same game back, so that a slip in making the text accuses nobody.
    pub fn question(&self, game: &Game) -> Option<Question> {
        let plain = || written_with(game, self.format, None);
        let text = match &self.making {
            Making::Plain => plain()?,
            Making::Edit(edit) => plain().and_then(|plain| edit(game, &plain).filter(|edited| *edited != plain))?,
            Making::Ending(ending) => ending.text(game, self.format)?,
        };
        let meaning = Meaning::of(game.rules(), self.format, &text).ok()?;
        let moves: Vec<_> = game.moves().iter().copied().map(Some).collect();
        let has_its_result = match &self.making {
            Making::Ending(ending) => meaning.result() == ending.result(game),
            Making::Plain | Making::Edit(_) => true,
        };
        let is_sound = meaning.judgement.problems.is_empty() && meaning.judgement.in_variations.is_empty();
        let mut record = Record::new(self.format, text);
        record.style = Some(self.name);
        (meaning.difference(game.first(), &moves).is_none() && has_its_result && is_sound)
            .then_some(Question::Read(record))
    }
}

/// The text with each of some lines rewritten.
fn each_line(text: &str, is_meant: impl Fn(&str) -> bool, rewrite: impl Fn(&str) -> String) -> Option<String> {
    Some(text.lines().map(|line| if is_meant(line) { rewrite(line) + "\n" } else { format!("{line}\n") }).collect())
}

/// The text without some lines.
fn without_lines(text: &str, is_meant: impl Fn(&str) -> bool) -> Option<String> {
    Some(text.lines().filter(|line| !is_meant(line)).map(|line| format!("{line}\n")).collect())
}

fn replacing(text: &str, pairs: &[(&str, &str)]) -> Option<String> {
    Some(pairs.iter().fold(text.to_owned(), |text, (old, new)| text.replace(old, new)))
}

/// The game with another last move, for a variation.
fn with_another_last_move(game: &Game) -> Option<Game> {
    let before = game.prefix(game.moves().len().checked_sub(1)?)?;
    let other = game.rules().legal_moves(before.position()).into_iter().find(|mv| Some(mv) != game.moves().last())?;
    before.extended(other)
}
