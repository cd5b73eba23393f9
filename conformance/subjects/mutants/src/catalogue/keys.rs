//! Faults of the `key` op alone. Repetitions are judged rightly.

faults! {
    KeyKeepsCapturedPiece in "shogi" blames PositionIdentity:
        "A captured piece stays in the key, as in yasai 0.4.0";
    KeyKeepsDroppedPieceInHand in "shogi" blames PositionIdentity:
        "A drop does not take the piece out of the hand's key";
    KeyHasMoveNumber in "shogi" blames PositionIdentity:
        "Hashes the whole text of the position";
    KeyLacksTurn in "shogi" blames PositionIdentity:
        "Leaves out the side to move";
    KeyLacksWhitesHand in "shogi" blames PositionIdentity:
        "Leaves out White's hand";
    KeyTakesTokinForGold in "shogi" blames PositionIdentity:
        "A tokin has a gold's numbers";
    ShortKeyLacksHands in "shogi" blames PositionIdentity:
        "Has 32 bits, and leaves out the hands";
    JungleKeyLacksSides in "jungle" blames PositionIdentity:
        "Does not tell whose a piece is";
}
