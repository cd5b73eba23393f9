//! A position as SVG that needs no style sheet.

use std::fmt::{self, Write};

use shinpan_spec::{Family, Move, Piece, Position, Side, Square, Variant};

use crate::templates::escape;

pub const CELL: i32 = 36;
const MARGIN: i32 = 18;
const HAND: i32 = 26;
pub const WOOD: &str = "#f1dca7";
pub const INK: &str = "#2a2118";
pub const FONTS: &str = "'Noto Serif CJK JP','Hiragino Mincho ProN','Yu Mincho',serif";

/// Each has a shape of its own as well as a colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// A green ring.
    Legal,
    /// A red cross.
    Illegal,
    /// A dashed blue ring.
    Missing,
}

pub struct Drawing<'a> {
    pub variant: &'a Variant,
    pub position: &'a Position,
    pub marks: Vec<(Move, Mark)>,
}

fn symbol(variant: &Variant, piece: Piece) -> String {
    let symbol = variant
        .piece(piece.kind)
        .map(|kind| kind.names(piece.promoted).symbol.as_str())
        .filter(|symbol| !symbol.is_empty());
    escape(&symbol.map_or_else(|| format!("{}{}", if piece.promoted { "+" } else { "" }, piece.kind), str::to_owned))
}

/// A piece with its centre at a point. Shogi's point at the enemy; Jungle's are discs, dark for Black.
pub fn draw_piece(out: &mut impl Write, variant: &Variant, piece: Piece, (x, y): (i32, i32)) -> fmt::Result {
    let is_shogi = variant.board().family() == Family::Shogi;
    let turned = if is_shogi && piece.side == Side::White { " rotate(180)" } else { "" };
    let (fill, ink) = match piece {
        Piece { promoted: true, .. } => ("#fffaf0", "#b3261e"),
        Piece { side: Side::Black, .. } if !is_shogi => (INK, "#fffaf0"),
        _ => ("#fffaf0", INK),
    };
    let shape = if is_shogi { r#"path d="M0-16l11 4 4 27h-30l4-27z""# } else { r#"circle r="15""# };
    write!(
        out,
        r#"<g transform="translate({x} {y}){turned}"><title>{} {}</title>"#,
        piece.side,
        escape(&variant.piece_name(piece))
    )?;
    write!(
        out,
        r#"<{shape} fill="{fill}" stroke="{INK}"/><text y="8" font-size="20" fill="{ink}">{}</text></g>"#,
        symbol(variant, piece)
    )
}

/// Opens a picture of this size, with a label for those who cannot see it.
pub fn open(out: &mut impl Write, (width, height): (i32, i32), label: &str) -> fmt::Result {
    write!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" role="img" aria-label="{}" "#,
        escape(label)
    )?;
    write!(
        out,
        r#"font-family="{FONTS}" text-anchor="middle" fill="{INK}"><rect width="{width}" height="{height}" rx="4" fill="{WOOD}"/>"#
    )
}

pub fn draw_grid(out: &mut impl Write, (left, top): (i32, i32), (files, ranks): (i32, i32)) -> fmt::Result {
    let across = (0..=ranks).map(|row| format!("M{left} {}h{}", top + row * CELL, files * CELL));
    let down = (0..=files).map(|column| format!("M{} {top}v{}", left + column * CELL, ranks * CELL));
    write!(out, r##"<path d="{}" stroke="#8a7448"/>"##, across.chain(down).collect::<String>())
}

impl Drawing<'_> {
    fn hand_height(&self) -> i32 {
        if self.variant.play().hands { HAND } else { 0 }
    }

    fn top(&self) -> i32 {
        MARGIN + self.hand_height()
    }

    fn centre(&self, square: Square) -> (i32, i32) {
        (MARGIN / 2 + i32::from(square.column) * CELL + CELL / 2, self.top() + i32::from(square.row) * CELL + CELL / 2)
    }

    fn draw_terrain(&self, out: &mut impl Write) -> fmt::Result {
        let terrain = self.variant.terrain();
        let traps =
            Side::BOTH.into_iter().flat_map(|side| terrain.traps(side)).map(|&square| (square, "#e3b58a", "trap"));
        let dens = Side::BOTH.into_iter().filter_map(|side| terrain.den(side)).map(|square| (square, "#b9c98f", "den"));
        for (square, fill, word) in
            terrain.water.iter().map(|&square| (square, "#a9d0e6", "≈")).chain(traps).chain(dens)
        {
            let (x, y) = self.centre(square);
            write!(
                out,
                r#"<rect x="{}" y="{}" width="{CELL}" height="{CELL}" fill="{fill}"/>"#,
                x - CELL / 2,
                y - CELL / 2
            )?;
            write!(out, r#"<text x="{x}" y="{}" font-size="11">{word}</text>"#, y + 4)?;
        }
        Ok(())
    }

    fn draw_side(&self, out: &mut impl Write, side: Side, y: i32) -> fmt::Result {
        let held = |(kind, count): (_, u8)| {
            format!(
                " {}{}",
                symbol(self.variant, Piece::new(side, kind)),
                if count > 1 { count.to_string() } else { String::new() }
            )
        };
        let hand: String = self.position.hand(side).map(held).collect();
        let turn = if side == self.position.turn { " to move" } else { "" };
        let holding = if hand.is_empty() { "" } else { ":" };
        let size = if self.position.hand(side).count() * 30 + 110
            > usize::from(self.position.board().files()) * CELL as usize
        {
            11
        } else {
            15
        };
        write!(
            out,
            r#"<text x="{}" y="{y}" font-size="{size}" text-anchor="start">{side}{turn}{holding}{hand}</text>"#,
            MARGIN / 2
        )
    }

    fn draw_mark(&self, out: &mut impl Write, mv: Move, mark: Mark, with_line: bool) -> fmt::Result {
        let (x, y) = self.centre(mv.destination());
        let pen = match mark {
            Mark::Legal => r##"stroke="#14733a""##,
            Mark::Illegal => r##"stroke="#d0170d""##,
            Mark::Missing => r##"stroke="#1253c4" stroke-dasharray="5 3""##,
        };
        write!(
            out,
            r#"<g {pen} stroke-width="3" fill="none" opacity=".8"><title>{}</title>"#,
            self.position.board().write_move(mv)
        )?;
        if let (Move::Board { from, .. }, true) = (mv, with_line) {
            // The line stops short of both centres, so that the pieces stay legible.
            let (from_x, from_y) = self.centre(from);
            let length = f64::from(x - from_x).hypot((y - from_y).into()).max(1.0);
            let inset = |span: i32| (f64::from(span) * 13.0 / length) as i32;
            let (dx, dy) = (inset(x - from_x), inset(y - from_y));
            write!(out, r#"<path d="M{} {}L{} {}"/>"#, from_x + dx, from_y + dy, x - dx, y - dy)?;
        }
        match mark {
            Mark::Illegal => write!(out, r#"<path d="M{} {}l26 26m0-26l-26 26"/></g>"#, x - 13, y - 13),
            _ => write!(out, r#"<circle cx="{x}" cy="{y}" r="14"/></g>"#),
        }
    }
}

impl fmt::Display for Drawing<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let board = self.position.board();
        let (files, ranks) = (i32::from(board.files()), i32::from(board.ranks()));
        let (right, bottom) = (MARGIN / 2 + files * CELL, self.top() + ranks * CELL);
        open(f, (right + MARGIN, bottom + HAND), &self.position.to_string())?;
        self.draw_terrain(f)?;
        draw_grid(f, (MARGIN / 2, self.top()), (files, ranks))?;
        write!(f, r#"<g font-size="12">"#)?;
        for column in 0..board.files() {
            write!(
                f,
                r#"<text x="{}" y="{}">{}</text>"#,
                self.centre(Square { row: 0, column }).0,
                self.top() - 5,
                board.file_name(column)
            )?;
        }
        for row in 0..board.ranks() {
            write!(
                f,
                r#"<text x="{}" y="{}">{}</text>"#,
                right + MARGIN / 2,
                self.centre(Square { row, column: 0 }).1 + 4,
                board.rank_name(row)
            )?;
        }
        write!(f, "</g>")?;
        if self.variant.play().hands {
            self.draw_side(f, board.bottom_side().opponent(), HAND - 7)?;
            self.draw_side(f, board.bottom_side(), bottom + HAND - 7)?;
        } else {
            self.draw_side(f, self.position.turn, bottom + HAND - 7)?;
        }
        self.position
            .pieces()
            .try_for_each(|(square, piece)| draw_piece(f, self.variant, piece, self.centre(square)))?;
        self.marks.iter().try_for_each(|&(mv, mark)| self.draw_mark(f, mv, mark, self.marks.len() <= 12))?;
        write!(f, "</svg>")
    }
}
