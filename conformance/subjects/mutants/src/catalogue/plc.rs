//! Faults of PLC shogi, most of them habits from the standard game.

faults! {
    PlcForbidsSelfCheck in "shogi-plc" blames EndKingCaptured, CheckKingMove, CheckEvasion, CheckPin:
        "No move may leave the king attacked, though the game has no check";
    PlcMateEndsGame in "shogi-plc" blames EndKingCaptured, EndCheckmate, EndStalemate:
        "The game ends at mate, before the king is taken";
    PlcKeepsCapturesInHand in "shogi-plc" blames CaptureToHand:
        "Captured pieces go to the hand and may be dropped";
    PlcMovesAfterKingCapture in "shogi-plc" blames GameOver:
        "Moves are listed after a king is taken, which perft shows";
    PlcWhiteKingNotWatched in "shogi-plc" blames EndKingCaptured:
        "The outcome misses the capture of White's king";
    PlcPromotingCaptureSparesKing in "shogi-plc" blames EndKingCaptured, GameOver:
        "A king taken by a promoting move is not noted as taken";
    PlcRepetitionDraws in "shogi-plc" blames EndRepetition:
        "The fourth occurrence draws, though the variant has no such rule";
}
