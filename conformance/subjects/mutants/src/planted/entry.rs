//! The faults of the one-entry family.

use shinpan_spec::Piece;

use crate::squares::Square;

/// The key of most tables: one side's face, where it stands, and where it moves or attacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Route {
    pub piece: Piece,
    pub from: Square,
    pub to: Square,
}

/// The one entry of one table that is wrong. The route of a check or a pin ends on the king.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    MoveLacking(Route),
    MoveSurplus(Route),
    /// A slide or a jump passes whatever stands on `blocker`.
    BlockerUnseen {
        piece: Piece,
        from: Square,
        blocker: Square,
    },
    /// This choice is listed if it is illegal, and left out if it is legal.
    PromotionInverted {
        route: Route,
        promote: bool,
    },
    /// The mask of living squares is wrong here, one way or the other.
    DropInverted {
        piece: Piece,
        to: Square,
    },
    /// A pawn that stands here does not bar its file.
    PawnUnseen {
        pawn: Piece,
        square: Square,
    },
    PawnMateAllowed {
        pawn: Piece,
        to: Square,
    },
    AttackLacking(Route),
    AttackSurplus(Route),
    CheckUnseen(Route),
    BlockLacking {
        check: Route,
        square: Square,
    },
    PinMissed(Route),
    PinLineLacking {
        pin: Route,
        square: Square,
    },
    /// This Jungle capture is allowed if it is illegal, and refused if it is legal.
    CaptureInverted {
        attacker: Piece,
        victim: Piece,
        ground: Ground,
    },
}

/// The terrain of a Jungle capture. The traps are named from the attacker's side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    Land,
    OverRiver,
    InWater,
    IntoWater,
    OutOfWater,
    IntoOwnTrap,
    IntoEnemyTrap,
    OutOfOwnTrap,
    OutOfEnemyTrap,
}
