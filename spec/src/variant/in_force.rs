//! Which clauses a variant's fields put in force.

use super::face_names;
use super::file::VariantFile;
use super::options::{Declaration, Goal, Repetition};
use super::pieces::PieceType;
use crate::{Clause, Family};

const SHOGI_START: &str = "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1";

pub(super) fn is_in_force(clause: Clause, file: &VariantFile) -> bool {
    use Clause::*;
    let shogi = match file.family {
        Some(Family::Shogi) => true,
        Some(Family::Jungle) | None => false,
    };
    let has_check = match file.play.goal {
        Goal::Checkmate => shogi,
        Goal::CaptureKing => false,
    };
    let (hands, endings) = (file.play.hands, &file.endings);
    let any_piece = |test: fn(&PieceType) -> bool| file.pieces.values().flatten().any(test);
    let declares = endings.declaration != Declaration::None;
    let repeats = endings.repetition != Repetition::None;
    let pieces = || file.pieces.iter().filter_map(|(&kind, piece)| Some((kind, piece.as_ref()?)));
    let is_named = || shogi && face_names::names(pieces()).is_some();
    let is_recorded = || hands && has_check && file.start.trim() == SHOGI_START && face_names::are_shogis(pieces());
    match clause {
        GameStart | MoveOwnPiece | CaptureOwnPiece | MoveEffect | EndStalemate => true,
        NotationPosition | NotationMove | PositionMaterial | PositionPlacement | PositionIdentity => true,
        GameOver => !has_check,
        MoveDirection | MoveRange | MoveBlocked | MoveLeap | CaptureToHand | NotationHands => shogi,
        PromotionAble | PromotionZone | PromotionForced | PromotionEffect => shogi,
        DropFromHand | DropEmptySquare | DropDeadPiece | DropEffect => hands,
        DropTwoPawns => hands && any_piece(|piece| piece.one_per_file),
        DropPawnMate => hands && has_check && any_piece(|piece| piece.no_drop_mate),
        CheckKingMove | CheckEvasion | CheckPin | CheckGiving | CheckMate | EndCheckmate | PositionCheck => has_check,
        JungleStep | JungleWater | JungleOwnDen | JungleJump | JungleJumpBlocked | JungleRank => !shogi,
        JungleBank | JungleTrap | JungleTrappedAttacker | EndDen => !shogi,
        JungleElephantRat => !shogi,
        JungleTrappedRat => any_piece(|piece| !piece.never_takes.is_empty()),
        EndKingCaptured => shogi && !has_check,
        EndRepetition => repeats,
        EndPerpetualCheck => repeats && endings.perpetual_check,
        EndMoveLimit => endings.move_limit > 0,
        EndBareKings => endings.bare_kings_draw,
        DeclarationKing | DeclarationPieces | DeclarationPoints => declares,
        DeclarationNoCheck => declares && has_check,
        DeclarationDeadline => endings.declaration == Declaration::Professional,
        DeclarationHandicap => endings.handicap_credit && (declares || endings.impasse),
        EndImpasse => endings.impasse,
        JapaneseSquare | JapaneseSame | JapanesePiece | JapanesePromotion | JapaneseRivals => is_named(),
        JapaneseMotion | JapaneseSide | JapaneseStraight | JapaneseBoth | JapaneseRanging => is_named(),
        JapaneseDrop => hands && is_named(),
        RecordStart | RecordHandicap | RecordDiagram | RecordHands | RecordTurn => is_recorded(),
        RecordMoves | RecordRemarks | RecordEnding => is_recorded(),
    }
}
