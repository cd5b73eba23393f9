//! The moves of KIF and KI2. The two formats differ in nothing else.

use shinpan_spec::{Piece, Rivals, Side};
use shinpan_subject::Format;

use super::{MainLine, diagram, pieces};
use crate::catalogue::switches::*;
use crate::game::{Game, Move, numerals};
use crate::rules::Rules;
use crate::squares::Square;

const MARKS: [char; 4] = ['▲', '△', '☗', '☖'];

/// Each spelling that is as good as the one that the engine writes.
const SPELLINGS: [(&str, &str); 7] =
    [("王", "玉"), ("竜", "龍"), ("全", "成銀"), ("圭", "成桂"), ("杏", "成香"), ("生", "不成"), ("行", "上")];

pub fn read<'r>(rules: &'r Rules, text: &str, format: Format) -> Result<MainLine<'r>, String> {
    let lines: Vec<_> = text.lines().map(str::trim).collect();
    let heading = lines.iter().take_while(|text| !holds_moves(text, format)).count();
    let mut line = MainLine::new(diagram::read(rules, &lines[..heading])?);
    let mut ending = None;
    for text in lines {
        let is_comment = text.starts_with('*');
        if text.starts_with("変化：") {
            break;
        } else if is_comment && line.now.has(KifCommentEndsGame) && text.contains("投了") {
            ending = line.result_of_word("投了");
            break;
        } else if text.starts_with("まで") && !text.contains('：') {
            ending = ending.or(line.result_of_closing_line(text));
        } else if format == Format::Kif && holds_moves(text, format) {
            let entry = text.trim_start_matches(|symbol: char| symbol.is_ascii_digit()).trim_start();
            let entry = entry.trim_start_matches(MARKS);
            match line.result_of_word(entry.split([' ', '\t', '(', '+']).next().unwrap_or_default()) {
                Some(result) => ending = ending.or(Some(result)),
                None => line.play(read_kif_move(&line.now, entry).ok_or_else(|| not_a_move(entry))?)?,
            }
        } else if holds_moves(text, format) || (is_comment && line.now.has(KiTwoReadsMovesInComments)) {
            for entry in text.split(MARKS).skip(1) {
                line.play(read_ki2_move(&line.now, entry).ok_or_else(|| not_a_move(entry))?)?;
            }
        }
    }
    line.result = ending.unwrap_or(line.result);
    Ok(line)
}

fn holds_moves(text: &str, format: Format) -> bool {
    let is_header = text.contains('：');
    !is_header
        && text.starts_with(
            |first: char| if format == Format::Kif { first.is_ascii_digit() } else { MARKS.contains(&first) },
        )
}

fn not_a_move(entry: &str) -> String {
    format!("{entry:?} is not a move here")
}

/// A move's destination, and what follows it in the engine's own spelling.
fn split_square(game: &Game, entry: &str) -> Option<(Square, String)> {
    let packed: String = entry.split_whitespace().collect();
    let text = SPELLINGS.iter().fold(packed, |text, (other, usual)| text.replace(other, usual));
    let mut symbols = text.chars();
    let to = match symbols.next()? {
        '同' => game.memory.last_move?.destination(),
        file => game.square_at(numerals::digit(file)?, numerals::digit(symbols.next()?)?)?,
    };
    Some((to, symbols.as_str().trim_start_matches('同').to_owned()))
}

fn read_kif_move(game: &Game, entry: &str) -> Option<Move> {
    let (to, action) = split_square(game, entry)?;
    if let Some((name, _)) = action.split_once('打') {
        let piece = pieces::holdable(game.turn).find(|&piece| game.japanese_name(piece) == name)?;
        return Some(Move::Drop { kind: piece.kind, to });
    }
    let (name, rest) = action.split_once('(')?;
    let from = game.square_of_digits(rest.split_once(')')?.0)?;
    match name.strip_prefix(game.japanese_name(game.cells[from]?))? {
        "成" => Some(Move::Board { from, to, promote: true }),
        "" | "不成" => Some(Move::Board { from, to, promote: false }),
        _ => None,
    }
}

/// Finds the move that would be written so, under either reading of `japanese.rivals`.
fn read_ki2_move(game: &Game, entry: &str) -> Option<Move> {
    let (to, action) = split_square(game, entry)?;
    let board_moves = game
        .pieces_of(game.turn)
        .filter(|&(from, piece)| game.can_travel(piece, from, to))
        .flat_map(|(from, _)| [false, true].map(|promote| Move::Board { from, to, promote }));
    let held = pieces::holdable(game.turn).filter(|piece| game.hand(game.turn, piece.kind) > 0);
    let drops = held.map(|Piece { kind, .. }| Move::Drop { kind, to });
    let is_written_so = |&mv: &Move| {
        [Rivals::Reaching, Rivals::Legal]
            .into_iter()
            .any(|reading| game.japanese_action(mv, reading).as_ref() == Some(&action))
    };
    // A legal move comes first, but the last move of a game may be a foul.
    board_moves.chain(drops).filter(is_written_so).min_by_key(|&mv| !game.is_legal(mv))
}

pub fn write_kif(line: &MainLine) -> String {
    let mut text = diagram::write(&line.first) + "手数----指手---------消費時間--\n";
    for (number, mv) in (1..).zip(line.each_move(written_kif_move)) {
        text += &format!("{number:>4} {mv}\n");
    }
    text
}

fn written_kif_move(game: &Game, mv: Move) -> Option<String> {
    let origin = mv.origin().map_or("打".into(), |from| format!("({})", game.digits(from)));
    let promotion = if mv.promotes() { "成" } else { "" };
    let name = game.japanese_name(game.moved_piece(mv)?);
    Some(format!("{}{name}{promotion}{origin}", game.japanese_square(mv.destination())))
}

pub fn write_ki2(line: &MainLine) -> String {
    let mark = |side| if side == Side::Black { '▲' } else { '△' };
    let moves = line.each_move(|game, mv| Some(format!("{}{}", mark(game.turn), game.notate(mv)?)));
    let rows: String = moves.chunks(6).map(|row| row.join(" ") + "\n").collect();
    diagram::write(&line.first) + "\n" + &rows
}
