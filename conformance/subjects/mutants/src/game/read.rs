//! Setting a position up: the start, and SFEN or Jungle's FEN.

use shinpan_spec::{Kind, Piece, Side};

use super::Game;
use crate::catalogue::switches::*;
use crate::rules::Rules;

impl<'r> Game<'r> {
    pub fn start(rules: &'r Rules) -> Game<'r> {
        let start = rules.variant.start();
        let mut game = Game::empty(rules);
        for (square, piece) in start.pieces() {
            let kind = game.starting_kind(piece);
            game.put(usize::from(square.row) * rules.files + usize::from(square.column), Piece { kind, ..piece });
        }
        for side in Side::BOTH {
            for (kind, count) in start.hand(side) {
                game.hands[side as usize][kind.index()] = count;
            }
        }
        game.turn = if game.has(JungleWhiteAlwaysStarts) { Side::White } else { start.turn };
        game.move_number = start.move_number;
        game
    }

    fn starting_kind(&self, piece: Piece) -> Kind {
        let top = piece.side != self.rules.bottom();
        super::kind(match piece.kind.letter() {
            'R' if top && self.has(StartMirrorsRookAndBishop) => 'B',
            'B' if top && self.has(StartMirrorsRookAndBishop) => 'R',
            'W' if top && self.has(JungleStartSwapsWolfAndLeopard) => 'P',
            'P' if top && self.has(JungleStartSwapsWolfAndLeopard) => 'W',
            'V' if self.has(StartSwapsTheStags) => 'Y',
            'Y' if self.has(StartSwapsTheStags) => 'V',
            letter => letter,
        })
    }

    pub fn read(rules: &'r Rules, text: &str) -> Result<Game<'r>, String> {
        let mut game = Game::empty(rules);
        let mut fields = text.split_whitespace();
        let ranks: Vec<&str> = fields.next().ok_or("the position is empty")?.split('/').collect();
        if ranks.len() != rules.ranks {
            return Err(format!("the board has {} ranks, not {}", ranks.len(), rules.ranks));
        }
        for (row, rank) in ranks.into_iter().enumerate() {
            game.read_rank(row, rank).map_err(|cause| format!("rank {rank:?}: {cause}"))?;
        }
        game.turn = match fields.next() {
            Some("b") if game.has(JungleTurnFieldIgnored) => Side::White,
            Some("b") => Side::Black,
            Some("w") => Side::White,
            _ => return Err("the side to move must be b or w".into()),
        };
        if !rules.is_jungle() {
            let hands = fields.next().ok_or("the hands are missing")?;
            game.read_hands(hands).map_err(|cause| format!("hands {hands:?}: {cause}"))?;
            game.read_move_number(fields.next().unwrap_or("1"))?;
            if let Some(extra) = fields.next() {
                return Err(format!("{extra:?} follows the move number"));
            }
        }
        Ok(game)
    }

    fn read_letter(&self, letter: char) -> Result<Piece, String> {
        let kind = Kind::new(letter).filter(|kind| self.rules.kinds.contains(kind));
        let side = if letter.is_ascii_uppercase() { self.rules.bottom() } else { self.rules.bottom().opponent() };
        Ok(Piece::new(side, kind.ok_or_else(|| format!("{letter:?} is not a piece"))?))
    }

    fn read_rank(&mut self, row: usize, text: &str) -> Result<(), String> {
        let (mut column, mut run, mut promoted) = (0usize, 0usize, false);
        for symbol in text.chars() {
            if let Some(digit) = symbol.to_digit(10) {
                run = run.saturating_mul(10).saturating_add(digit as usize);
                promoted = false;
            } else if symbol == '+' {
                promoted = true;
            } else {
                column = column.saturating_add(std::mem::take(&mut run));
                if column >= self.rules.files {
                    return Err("it is too long".into());
                }
                let mut piece = self.read_letter(symbol)?;
                let has_face = self.rules.of(piece.kind).promoted.is_some();
                if promoted && !has_face && !self.has(PromotionMarkSticks) {
                    return Err(format!("{symbol} has no promoted face"));
                }
                piece.promoted = promoted && has_face && !(self.has(WhitePromotedLanceReadAsLance) && symbol == 'l');
                self.put(row * self.rules.files + column, piece);
                column += 1;
                promoted &= self.has(PromotionMarkSticks);
            }
        }
        if text.split('+').skip(1).any(|rest| !rest.starts_with(|c: char| c.is_ascii_alphabetic())) {
            return Err("a + has no piece after it".into());
        }
        if column.saturating_add(run) == self.rules.files { Ok(()) } else { Err("it does not fit the board".into()) }
    }

    fn read_hands(&mut self, text: &str) -> Result<(), String> {
        if text == "-" {
            return Ok(());
        }
        if text.ends_with(|c: char| c.is_ascii_digit()) {
            return Err("a count has no piece after it".into());
        }
        let (mut count, mut previous_count) = (None::<u8>, 1);
        for symbol in text.chars() {
            if let Some(digit) = symbol.to_digit(10) {
                count = Some(match count {
                    Some(_) if self.has(HandCountKeepsLastDigit) => digit as u8,
                    Some(tens) if self.has(HandCountSkipsZero) && digit == 0 => tens,
                    _ => count.unwrap_or(0).saturating_mul(10).saturating_add(digit as u8),
                });
                continue;
            }
            let Piece { side, kind, .. } = self.read_letter(symbol)?;
            let mut number = count.take().unwrap_or(if self.has(HandCountCarriesOver) { previous_count } else { 1 });
            previous_count = number;
            if self.has(HandCountInFourBits) {
                number %= 16;
            }
            self.hands[side as usize][kind.index()] = self.hand(side, kind).saturating_add(number);
        }
        Ok(())
    }

    fn read_move_number(&mut self, text: &str) -> Result<(), String> {
        let number = if self.has(MoveNumberInOneByte) { text.parse::<u8>().map(u32::from) } else { text.parse() };
        self.move_number = number.map_err(|cause| format!("move number {text:?}: {cause}"))?.max(1);
        Ok(())
    }
}
