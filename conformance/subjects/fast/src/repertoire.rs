//! The rules that the generator knows. It declines a variant that has any other.

use shinpan_spec::Clause::*;
use shinpan_spec::repertoire::Repertoire;

pub(crate) const REPERTOIRE: Repertoire = Repertoire {
    clauses: &[
        MoveOwnPiece,
        CaptureOwnPiece,
        MoveEffect,
        GameOver,
        MoveDirection,
        MoveRange,
        MoveBlocked,
        MoveLeap,
        CaptureToHand,
        PromotionAble,
        PromotionZone,
        PromotionForced,
        PromotionEffect,
        DropFromHand,
        DropEmptySquare,
        DropDeadPiece,
        DropTwoPawns,
        DropPawnMate,
        DropEffect,
        CheckKingMove,
        CheckEvasion,
        CheckPin,
        CheckGiving,
        CheckMate,
        JungleStep,
        JungleWater,
        JungleOwnDen,
        JungleJump,
        JungleJumpBlocked,
        JungleRank,
        JungleElephantRat,
        JungleBank,
        JungleTrap,
        JungleTrappedAttacker,
        JungleTrappedRat,
        EndKingCaptured,
        EndDen,
        // The rest cannot affect the legal moves of a sound position, the position after a move, or perft.
        GameStart,
        EndCheckmate,
        EndStalemate,
        EndRepetition,
        EndPerpetualCheck,
        EndMoveLimit,
        EndBareKings,
        DeclarationKing,
        DeclarationNoCheck,
        DeclarationPieces,
        DeclarationPoints,
        DeclarationDeadline,
        DeclarationHandicap,
        EndImpasse,
        NotationPosition,
        NotationHands,
        NotationMove,
        PositionMaterial,
        PositionPlacement,
        PositionCheck,
        PositionIdentity,
    ],
    options: &[
        "family=shogi",
        "family=jungle",
        "board.files",
        "board.ranks",
        "pieces.*.moves",
        "pieces.*.promoted.moves",
        "pieces.*.royal",
        "pieces.*.one-per-file",
        "pieces.*.no-drop-mate",
        "pieces.*.rank",
        "pieces.*.swims",
        "pieces.*.jumps-across",
        "pieces.*.jumps-lengthwise",
        "pieces.*.also-takes",
        "pieces.*.never-takes",
        "play.goal=capture-king",
        "play.hands",
        "play.promotion-zone",
        "terrain.water",
        "terrain.white-den",
        "terrain.black-den",
        "terrain.white-traps",
        "terrain.black-traps",
        "terrain.traps-weaken=all",
        "terrain.trapped-attacker=lowest",
        "terrain.trap-beats-immunity",
        "terrain.jump-blockers=enemy",
        "terrain.jump-blockers=none",
        "terrain.water-to-land=same-kind",
        "terrain.water-to-land=any",
        "terrain.land-to-water",
        "endings.moves-after-end",
        // The rest cannot affect the legal moves of a sound position, the position after a move, or perft.
        "start",
        "set",
        "pieces.*.points",
        "endings.stalemate=draw",
        "endings.repetition=draw",
        "endings.repetition=black-loses",
        "endings.occurrences",
        "endings.perpetual-check",
        "endings.perpetual-span=last-cycle",
        "endings.declaration=27-point",
        "endings.declaration=professional",
        "endings.impasse",
        "endings.handicap-credit",
        "endings.move-limit",
        "endings.firm-move-limit",
        "endings.bare-kings-draw",
    ],
};

#[cfg(test)]
mod tests {
    use shinpan_spec::repertoire::all_options;

    use super::*;

    #[test]
    fn every_rule_is_known_or_declined() {
        let declined: [&str; 0] = [];
        assert_eq!(REPERTOIRE.gaps().names(), declined, "implement each new rule, or list it here as declined");
    }

    #[test]
    fn every_listed_option_exists() {
        let all = all_options();
        for &option in REPERTOIRE.options {
            assert!(all.contains(option), "no variant file can have {option}");
        }
    }
}
