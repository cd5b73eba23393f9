//! Naming pieces, squares and kinds of move in an `about` line.

use shinpan_spec::Piece;

use crate::planted::{MoveKind, Route};
use crate::rules::Rules;
use crate::squares::Square;

impl Rules {
    pub(super) fn spec_square(&self, square: Square) -> shinpan_spec::Square {
        shinpan_spec::Square { row: self.row(square) as u8, column: self.column(square) as u8 }
    }

    pub(super) fn name_square(&self, square: Square) -> String {
        self.variant.board().write_square(self.spec_square(square))
    }

    /// As in `Black's silver`.
    pub(super) fn name_piece(&self, piece: Piece) -> String {
        format!("{:?}'s {}", piece.side, self.variant.piece_name(piece))
    }

    /// As in `Black's silver on 5e`, and `4d`.
    pub(super) fn name_route(&self, Route { piece, from, to }: Route) -> (String, String) {
        (format!("{} on {}", self.name_piece(piece), self.name_square(from)), self.name_square(to))
    }

    /// As in `a drop of Black's silver`.
    pub(super) fn name_move_kind(&self, kind: MoveKind) -> String {
        let name = |piece| self.name_piece(piece);
        match kind {
            MoveKind::Drop(piece) => format!("a drop of {}", name(piece)),
            MoveKind::BoardMove(piece) => format!("a board move of {}", name(piece)),
            MoveKind::Quiet(piece) => format!("a quiet move of {}", name(piece)),
            MoveKind::Promotion(piece) => format!("a promotion of {}", name(piece)),
            MoveKind::PromotingCapture(piece) => format!("a promoting capture by {}", name(piece)),
            MoveKind::CaptureBy(piece) => format!("a capture by {}", name(piece)),
            MoveKind::CaptureOf(piece) => format!("a capture of {}", name(piece)),
            MoveKind::CaptureOfKind(piece) => format!("a capture of either face of {}", name(piece)),
            MoveKind::Capture { by, of } => format!("a capture of {} by {}", name(of), name(by)),
        }
    }
}
