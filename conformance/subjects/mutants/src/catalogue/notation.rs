//! Faults in the starting position, and in reading and writing positions and moves.

faults! {
    StartMirrorsRookAndBishop in "shogi" blames GameStart:
        "White's array is Black's mirrored and not turned, so its rook and bishop change places";
    HandCountKeepsLastDigit in "shogi" blames NotationHands, DropFromHand:
        "Reads only the last digit of a count in hand, so 17p is 7 pawns and 10p is none";
    HandCountSkipsZero in "shogi" blames NotationHands:
        "Knows only the digits 1 to 9 in a hand, so 10p is one pawn";
    HandCountCarriesOver in "shogi" blames NotationHands:
        "A letter with no count takes the count of the letter before it";
    HandCountInFourBits in "shogi" blames NotationHands, DropFromHand:
        "A count of 16 or more in hand wraps round";
    HandCountWrittenAsOneDigit in "shogi" blames NotationHands:
        "Writes any count in hand above nine as 9";
    LoneWhiteHandWrittenAsBlacks in "shogi" blames NotationHands:
        "Writes White's hand in upper case when Black's is empty";
    PromotionMarkSticks in "shogi" blames NotationPosition:
        "A + also promotes the pieces that follow it with no gap";
    WhitePromotedLanceReadAsLance in "shogi" blames NotationPosition, PromotionEffect, MoveDirection, MoveRange:
        "Reads +l as an unpromoted lance";
    PromotedKnightWrittenAsGold in "shogi" blames NotationPosition, PromotionEffect:
        "Writes a promoted knight as the gold that it moves like";
    LastEmptyRunNotWritten in "shogi" blames NotationPosition:
        "Leaves out the empty squares that end the last rank";
    MoveNumberInOneByte in "shogi" blames NotationPosition:
        "Refuses a move number above 255";
    MoveReadAsFourCharacters in "shogi" blames NotationMove, PromotionEffect, PromotionForced, PromotionZone, PromotionAble:
        "Drops the + from every move that it reads";
    WhiteDropsInLowerCase in "shogi" blames NotationMove:
        "Writes White's drops as p*5e";
    ForcedPromotionUnmarked in "shogi" blames NotationMove, PromotionForced:
        "Writes no + on a promotion that is forced";
    DeclinedPromotionMarked in "shogi" blames NotationMove:
        "Writes = after a move that declines to promote";
}
