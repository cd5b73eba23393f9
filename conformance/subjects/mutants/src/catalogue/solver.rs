//! Faults of the `mate` op alone. The move list is right.

faults! {
    SolverIgnoresDroppedInterpositions in "shogi" blames CheckMate:
        "Does not try the defender's drops";
    SolverIgnoresCounterChecks in "shogi" blames CheckMate:
        "Does not try a defence that gives check";
    SolverIgnoresMovedInterpositions in "shogi" blames CheckMate:
        "Does not try moving a piece in the way";
    SolverLetsPinnedDefenderTake in "shogi" blames CheckMate:
        "Misses a mate when a pinned piece could otherwise answer it";
    SolverAlwaysPromotes in "shogi" blames CheckMate:
        "Never declines to promote, and yet claims to be complete";
    SolverLooksTooFar in "shogi" blames CheckMate:
        "Gives mates that take two plies more than it was allowed";
    SolverDragonChecksTwoAway in "shogi" blames CheckMate:
        "Takes a dragon two squares from the king on a diagonal for a check, as cshogi 0.6.4 does";
    SolverMatesByPawnDrop in "shogi" blames DropPawnMate, CheckMate:
        "Ends a mate with a pawn drop";
    SolverMovesPinnedAttacker in "shogi" blames CheckPin, CheckMate:
        "Mates with a pinned piece";
    SolverIgnoresOwnCheck in "shogi" blames CheckEvasion, CheckMate:
        "Mates without answering a check";
}
