//! Faults in mate, stalemate, repetition, the move limit and bare kings.

faults! {
    MateTestIgnoresDrops in "shogi" blames EndCheckmate:
        "Calls a check mate when only a drop can block it";
    MateTestIgnoresPromotions in "shogi" blames EndCheckmate:
        "Calls a check mate when its only answer is a forced promotion";
    MateTestIgnoresPins in "shogi" blames EndCheckmate, CheckPin:
        "Misses a mate when a pinned piece could otherwise answer it";
    MateByAnyDropLoses in "shogi" blames EndCheckmate, DropPawnMate:
        "Scores a mate by any drop as a foul by the side that gave it";
    StalemateDraws in "shogi" blames EndStalemate:
        "Scores a stalemate as chess does";
    StalemateGoesOn in "shogi" blames EndStalemate:
        "Looks for an ending only when in check";
    RepetitionAtSecondOccurrence in "shogi" blames EndRepetition, EndPerpetualCheck:
        "Ends the game at the second occurrence, as a search does";
    RepetitionAtThirdOccurrence in "shogi" blames EndRepetition, EndPerpetualCheck:
        "Ends the game at the third occurrence, as chess does";
    RepetitionAtFifthOccurrence in "shogi" blames EndRepetition, EndPerpetualCheck:
        "Needs four occurrences besides the present one";
    FirstPositionNotCounted in "shogi" blames EndRepetition, EndPerpetualCheck:
        "The first position is not in the history";
    RepetitionWindowOfSixteen in "shogi" blames EndRepetition, EndPerpetualCheck:
        "Looks back 16 moves for a repetition";
    RepetitionWindowOfSixtyFour in "shogi" blames EndRepetition, EndPerpetualCheck:
        "Looks back 64 moves for a repetition";
    RepetitionNeedsEqualCycles in "shogi" blames EndRepetition, EndPerpetualCheck:
        "Sees a repetition only if its occurrences are evenly spaced";
    CaptureClearsHistory in "shogi" blames EndRepetition, EndPerpetualCheck:
        "Takes a capture for irreversible, as in chess";
    HashForgetsHands in "shogi" blames EndRepetition, EndPerpetualCheck:
        "The hash leaves out the hands";
    HashForgetsHandCounts in "shogi" blames EndRepetition, EndPerpetualCheck:
        "The hash knows which kinds are in hand, but not how many";
    HashForgetsTurn in "shogi" blames EndRepetition, EndPerpetualCheck:
        "The hash leaves out the side to move";
    HashForgetsPromotion in "shogi" blames EndRepetition, EndPerpetualCheck:
        "The hash has one key for both faces of a piece";
    PerpetualCheckDraws in "shogi" blames EndPerpetualCheck:
        "Cannot tell perpetual check from repetition, though it declares that it can";
    PerpetualOnlyByBlack in "shogi" blames EndPerpetualCheck:
        "White's perpetual check draws";
    PerpetualBlamesLastMover in "shogi" blames EndPerpetualCheck:
        "A perpetual check is lost by whoever moved last";
    PerpetualMustEndOnCheck in "shogi" blames EndPerpetualCheck:
        "A perpetual check that the evasion completes is a draw";
    PerpetualOverLastCycle in "shogi" blames EndPerpetualCheck:
        "Looks for checks only since the third occurrence";
    PerpetualOverWholeGame in "shogi" blames EndPerpetualCheck:
        "The moves before the first occurrence must give check too";
    PerpetualSkipsFirstMove in "shogi" blames EndPerpetualCheck:
        "The first move of the span need not give check";
    PerpetualMissesDiscoveredChecks in "shogi" blames EndPerpetualCheck:
        "A discovered check does not count toward perpetual check";
    MoveLimitOneEarly in "shogi-professional" blames EndMoveLimit:
        "Takes the move number for the number of moves played";
    MoveLimitIgnoresMoveNumber in "shogi-professional" blames EndMoveLimit:
        "Counts only the moves that it was sent";
    MoveLimitIgnoresCheck in "shogi-professional" blames EndMoveLimit:
        "Draws at the limit even in check";
    MoveLimitEndsOnEvasion in "shogi-professional" blames EndMoveLimit:
        "Past the limit, draws as soon as a check is answered";
    MoveLimitTestedOnlyOnce in "shogi-professional" blames EndMoveLimit:
        "If a check puts the draw off, it never comes";
    FirmLimitPutOffByCheck in "shogi-computer-draws" blames EndMoveLimit:
        "Plays on in check, though the limit is firm";
    BareKingsDraw in "shogi" blames EndBareKings:
        "Draws two bare kings though the option is off, as shogiops does";
    BareKingsPlayOn in "shogi-computer-draws" blames EndBareKings:
        "Plays on with two bare kings though the option is on";
    BareKingsIgnoreHands in "shogi-computer-draws" blames EndBareKings:
        "Draws when the board has only the kings, whatever is in hand";
}
