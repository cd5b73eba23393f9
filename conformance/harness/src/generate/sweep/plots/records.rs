//! The games whose records are read and written: every handicap, face, hand and sort of move, and every style.

use shinpan_records::handicaps::HANDICAPS;
use shinpan_reference::Game;
use shinpan_spec::{Piece, Side};
use shinpan_subject::Format;

use super::{Plot, notations};
use crate::generate::draft::Draft;
use crate::generate::settings::{from_a_diagram, from_a_handicap, from_the_start, game_in};
use crate::generate::styles::{Finish, Setting, Style};
use crate::generate::sweep::atlas::Atlas;
use crate::generate::sweep::exhibit::Exhibit;

/// The longest has move numbers of three digits.
const GAME_LENGTHS: [usize; 7] = [2, 10, 40, 60, 80, 100, 120];

fn plot<'a>(game: impl Fn(&mut Draft) -> Option<Game> + 'a) -> Plot<'a> {
    Plot::new(move |draft| game(draft).map(Exhibit::of))
}

fn drawn(draft: &mut Draft, piece: Piece) -> Option<Game> {
    let square = draft.any_square();
    draft.put_quietly(square, piece)?;
    from_a_diagram(draft, 0)
}

/// The games that need nothing optional. Some are positions, each with moves to play from it one at a time.
pub fn plain(atlas: &Atlas, side: Side, format: Format) -> Vec<Plot<'_>> {
    let mut plots: Vec<Plot> = GAME_LENGTHS.map(|plies| plot(move |draft| from_the_start(draft, plies))).into();
    let handicaps = HANDICAPS.iter().filter(|it| it.is_common());
    plots.extend(handicaps.map(|handicap| plot(move |draft| from_a_handicap(draft, handicap))));
    for owner in Side::BOTH {
        plots.extend(atlas.men(owner).map(|piece| plot(move |draft| drawn(draft, piece))));
        for Piece { kind, .. } in atlas.droppable(owner) {
            plots.extend((1..=atlas.most_of(owner, kind)).map(|count| {
                plot(move |draft| {
                    draft.hold(owner, kind, count);
                    from_a_diagram(draft, 0)
                })
            }));
        }
    }
    let settings = [Setting::Diagram, Setting::Problem, Setting::End(Finish::Mated)];
    plots.extend(settings.repeat(4).into_iter().map(|setting| plot(move |draft| game_in(draft, setting))));
    for piece in atlas.faces(side) {
        plots.extend(notations::marks(atlas, piece));
        if format == Format::Ki2 {
            plots.extend(notations::central_arrangements(atlas, piece));
        }
    }
    plots
}

fn in_style(style: &'static Style, game: Option<Game>) -> Option<Exhibit> {
    let game = game.filter(|game| style.question(game).is_some())?;
    Some(Exhibit { style: Some(style), ..Exhibit::of(game) })
}

/// The shortest start of a long game that has the style. It comes first, since a dialect's example is not shrunk.
fn cut_short(exhibit: Exhibit) -> Option<Exhibit> {
    let (style, game) = (exhibit.style?, &exhibit.game);
    if style.setting != Setting::Middlegame {
        return Some(exhibit);
    }
    (1..=game.moves().len()).find_map(|plies| in_style(style, game.prefix(plies)))
}

/// Those, the bare start, and then each style of the format. A style that names handicaps gets a game from each.
pub fn styled(atlas: &Atlas, side: Side, format: Format) -> Vec<Plot<'_>> {
    let mut plots = plain(atlas, side, format);
    plots.push(plot(|draft| from_the_start(draft, 0)));
    for style in Style::of_format(format).filter(|style| !style.is_plain()) {
        if style.setting != Setting::OtherHandicap {
            plots.push(Plot::new(move |draft| cut_short(in_style(style, game_in(draft, style.setting))?)));
            plots.push(Plot::new(move |draft| in_style(style, game_in(draft, style.setting))));
            continue;
        }
        let shows_it = |first| Game::new(&atlas.rules, first).is_ok_and(|game| style.question(&game).is_some());
        let named = HANDICAPS.iter().filter(|it| it.is_common() && it.position(atlas.variant()).is_some_and(shows_it));
        plots.extend(named.map(|handicap| Plot::new(move |draft| in_style(style, from_a_handicap(draft, handicap)))));
    }
    plots
}
