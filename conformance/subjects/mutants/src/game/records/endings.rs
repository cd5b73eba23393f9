//! The result that a record's ending stands for.

use shinpan_spec::Side;
use shinpan_subject::GameResult;

use super::MainLine;
use crate::catalogue::switches::*;
use crate::game::loss_for;

impl MainLine<'_> {
    /// An ending of CSA or JKF.
    pub(super) fn result_of_code(&self, code: &str) -> Result<GameResult, String> {
        let mover = self.now.turn;
        Ok(match code {
            "TIME_UP" if self.now.has(CsaTimeUpWinsForMover) => loss_for(mover.opponent()),
            "+ILLEGAL_ACTION" if self.now.has(CsaIllegalActionWins) => GameResult::Black,
            "-ILLEGAL_ACTION" if self.now.has(CsaIllegalActionWins) => GameResult::White,
            "TORYO" | "TIME_UP" | "TSUMI" | "ILLEGAL_MOVE" => loss_for(mover),
            "KACHI" => loss_for(mover.opponent()),
            "+ILLEGAL_ACTION" => loss_for(Side::Black),
            "-ILLEGAL_ACTION" => loss_for(Side::White),
            "SENNICHITE" | "JISHOGI" | "HIKIWAKE" | "MAX_MOVES" => GameResult::Draw,
            "CHUDAN" | "FUZUMI" => GameResult::Ongoing,
            _ => return Err(format!("{code:?} is not an ending")),
        })
    }

    /// An ending that KIF writes in place of a move.
    pub(super) fn result_of_word(&self, word: &str) -> Option<GameResult> {
        let mover = if self.now.has(KifResultByMoveNumber) { Side::BOTH[self.moves.len() % 2] } else { self.now.turn };
        match word {
            "投了" | "切れ負け" | "詰み" | "反則負け" | "不戦敗" => Some(loss_for(mover)),
            "反則勝ち" | "不戦勝" | "入玉勝ち" => Some(loss_for(mover.opponent())),
            "千日手" | "持将棋" => Some(GameResult::Draw),
            "中断" | "不詰" => Some(GameResult::Ongoing),
            _ => None,
        }
    }

    /// A closing line of KIF or KI2, such as `まで76手で後手の勝ち`.
    pub(super) fn result_of_closing_line(&self, line: &str) -> Option<GameResult> {
        let sides =
            [("先手の", Side::Black), ("下手の", Side::Black), ("後手の", Side::White), ("上手の", Side::White)];
        match sides.into_iter().find(|(name, _)| line.contains(name)) {
            Some((_, side)) if line.ends_with("勝ち") => Some(loss_for(side.opponent())),
            Some((_, side)) if line.ends_with("負け") => Some(loss_for(side)),
            _ if line.ends_with("手詰") => Some(loss_for(self.now.turn)),
            _ => self.result_of_word(line.rsplit_once('で')?.1),
        }
    }
}
