//! Faults of the `notate` op alone. Each shows under both readings of `japanese.rivals`.

faults! {
    WhitesSquareTurnedRound in "shogi" blames JapaneseSquare:
        "Counts White's files and ranks from White's own corner";
    SameMissedAfterDrop in "shogi" blames JapaneseSame:
        "Remembers where the last move ended only if it was a board move";
    SameForEveryCapture in "shogi" blames JapaneseSame, JapaneseSquare:
        "Writes 同 for any capture that follows a capture, wherever that was";
    PieceNamedAfterPromotion in "shogi" blames JapanesePiece, JapanesePromotion:
        "Names the face after the move, as in ２二馬成";
    DeclineUnwrittenLeavingZone in "shogi" blames JapanesePromotion:
        "Writes 不成 only for a move that ends in the zone";
    PromotedPieceDeclines in "shogi" blames JapanesePromotion:
        "Writes 不成 for a piece that is promoted already";
    RivalsIgnorePromotion in "shogi" blames JapaneseRivals, JapaneseDrop, JapaneseMotion, JapaneseSide,
        JapaneseStraight, JapaneseBoth, JapaneseRanging:
        "Takes a silver and a promoted silver for rivals, and so for every kind";
    BlockedPieceIsRival in "shogi" blames JapaneseRivals, JapaneseDrop, JapaneseMotion, JapaneseSide, JapaneseRanging:
        "Finds rivals as if the board were empty";
    DropAlwaysMarked in "shogi" blames JapaneseDrop:
        "Ends every drop in 打, as KIF does";
    DropMissesDistantRival in "shogi" blames JapaneseDrop, JapaneseRivals:
        "Looks for a drop's rivals only on the eight squares round it";
    StraightBeforeMotion in "shogi" blames JapaneseMotion, JapaneseStraight:
        "Among three pieces, writes 直 where 上 alone tells, as in shogiops 0.16.3";
    WhitesMotionReversed in "shogi" blames JapaneseMotion, JapaneseBoth:
        "Takes up and back as Black sees them";
    WhitesSidesSwapped in "shogi" blames JapaneseSide, JapaneseBoth, JapaneseRanging:
        "Takes left and right as Black sees them";
    StraightTakesMotion in "shogi" blames JapaneseStraight, JapaneseBoth:
        "Writes 直上 if a rival is on the same file, as in json-kifu-format 1.2.1";
    SideLacksMotion in "shogi" blames JapaneseBoth, JapaneseSide:
        "Writes the side alone if it tells among the rivals with the same motion";
    DragonGoesStraight in "shogi" blames JapaneseRanging, JapaneseStraight:
        "Writes 直 for a dragon or a horse";
    HorseOnFileIsAlwaysRight in "shogi" blames JapaneseRanging, JapaneseSide:
        "Takes a horse's side from the destination, and counts that file as the right";
    RangeTwoIsNoSlide in "deer-shogi" blames JapaneseRanging, JapaneseStraight, JapaneseSide, JapaneseBoth:
        "Tells a piece that slides only two squares as it does a gold";
}
