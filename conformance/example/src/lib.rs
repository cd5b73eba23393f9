//! The crate shunsai as a subject. `tests/conforms.rs` checks it.

use shinpan_harness::{Answer, Hello, Op, Query, Subject, Trouble};
use shogi_core::{Move, PartialPosition, Piece, ToUsi};
use shogi_usi_parser::FromUsi;
use shunsai::Position;

/// The implementation under test.
pub struct Shunsai;

impl Subject for Shunsai {
    fn hello(&mut self) -> Answer<Hello> {
        Ok(Hello::new("shunsai", "0.1.2").variants(["shogi"]).ops([Op::Moves]))
    }

    fn moves(&mut self, at: &Query) -> Answer<Vec<String>> {
        let first = PartialPosition::from_usi(&format!("sfen {}", at.position)).map_err(Trouble::error)?;
        let mut position = Position::new(first);
        for text in &at.moves {
            let mut mv = Move::from_usi(text).map_err(Trouble::error)?;
            // USI does not say whose drop it is.
            if let Move::Drop { piece, .. } = &mut mv {
                *piece = Piece::new(piece.piece_kind(), position.side_to_move());
            }
            let _ = position.do_move(mv);
        }
        Ok(position.legal_moves().iter().map(Move::to_usi_owned).collect())
    }
}
