//! The first position in KIF and KI2: a handicap's name, or a drawn board with its hands and turn.

use shinpan_spec::{Piece, Side};

use super::{handicaps, pieces};
use crate::catalogue::switches::*;
use crate::game::{Game, numerals};
use crate::rules::Rules;

const BORDER: &str = "+---------------------------+\n";

/// `lines` are those before the first move.
pub fn read<'r>(rules: &'r Rules, lines: &[&str]) -> Result<Game<'r>, String> {
    let header = |key: &str| lines.iter().find_map(|line| line.strip_prefix(key)).map(str::trim);
    let rows: Vec<_> = lines.iter().filter_map(|line| line.strip_prefix('|')?.split('|').next()).collect();
    let name = header("手合割：").filter(|name| !name.is_empty());
    let mut game = match name.and_then(|name| handicaps::named(rules, name)) {
        Some(game) if rows.is_empty() => game,
        _ if !rows.is_empty() => read_board(rules, &rows).ok_or("the drawn board is malformed")?,
        _ => name.map_or_else(|| Ok(Game::start(rules)), |name| Err(format!("{name:?} is not a handicap")))?,
    };
    for (side, keys) in
        [(Side::Black, ["先手の持駒：", "下手の持駒："]), (Side::White, ["後手の持駒：", "上手の持駒："])]
    {
        let hand = keys.into_iter().find_map(header).filter(|&hand| hand != "なし").unwrap_or_default();
        for entry in hand.split_whitespace() {
            read_held(&mut game, side, entry).ok_or_else(|| format!("{entry:?} is not a piece and its count"))?;
        }
    }
    if lines.contains(&"後手番") || (lines.contains(&"上手番") && !game.has(KiTwoIgnoresHandicapTurn)) {
        game.turn = Side::White;
    }
    Ok(game)
}

fn read_board<'r>(rules: &'r Rules, rows: &[&str]) -> Option<Game<'r>> {
    let mut game = Game::empty(rules);
    for (rank, row) in (1..).zip(rows) {
        let symbols: Vec<char> = row.chars().collect();
        if symbols.len() != 2 * rules.files {
            return None;
        }
        for (file, cell) in (1..).zip(symbols.rchunks(2)).filter(|(_, cell)| cell[1] != '・') {
            let side = if cell[0] == 'v' { Side::White } else { Side::Black };
            let symbol = if game.has(KifDiagramDemotesLance) && cell[1] == '杏' { '香' } else { cell[1] };
            game.put(game.square_at(file, rank)?, pieces::of_symbol(side, symbol)?);
        }
    }
    (rows.len() == rules.ranks).then_some(game)
}

fn read_held(game: &mut Game, side: Side, entry: &str) -> Option<()> {
    let mut symbols = entry.chars();
    let Piece { kind, .. } = pieces::of_symbol(side, symbols.next()?).filter(pieces::is_holdable)?;
    let count = numerals::count(symbols.as_str())?;
    let count = if game.has(KifHandCountDropsTen) && count > 10 { count - 10 } else { count };
    game.add_to_hand(side, kind, count.try_into().ok()?);
    Some(())
}

pub fn write(game: &Game) -> String {
    if game.is_usual_start() {
        return "手合割：平手\n".into();
    }
    let mut text = format!("後手の持駒：{}\n  ９ ８ ７ ６ ５ ４ ３ ２ １\n{BORDER}", written_hand(game, Side::White));
    for (rank, row) in (1..=game.rules.ranks).zip(game.cells.chunks(game.rules.files)) {
        let cells: String = row.iter().flat_map(|&cell| written_cell(cell)).collect();
        text += &format!("|{cells}|{}\n", numerals::kanji(rank));
    }
    text += &format!("{BORDER}先手の持駒：{}\n", written_hand(game, Side::Black));
    if game.turn == Side::White && !game.has(KifWritesNoTurn) {
        text += "後手番\n";
    }
    text
}

fn written_cell(cell: Option<Piece>) -> [char; 2] {
    cell.map_or([' ', '・'], |piece| [if piece.side == Side::White { 'v' } else { ' ' }, pieces::symbol(piece)])
}

fn written_hand(game: &Game, side: Side) -> String {
    let entry = |piece: Piece| {
        let count = match usize::from(game.hand(side, piece.kind)) {
            0 => return None,
            1 => String::new(),
            count @ 11.. if game.has(KifWritesCountWithoutTen) => numerals::kanji(count % 10),
            count => numerals::kanji(count),
        };
        Some(format!("{}{count}", pieces::symbol(piece)))
    };
    let entries: Vec<_> = pieces::holdable(side).filter_map(entry).collect();
    if entries.is_empty() { "なし".into() } else { entries.join("　") }
}
