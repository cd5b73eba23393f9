//! The faults of the carried-state family.

use shinpan_spec::{Kind, Piece};

/// A fault in what is carried from move to move. The lengths of history are in plies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lapse {
    After(MoveKind, Slip),
    /// Nothing is recorded once the history is this long.
    HistoryCut(usize),
    /// The history starts afresh at each multiple of this length.
    HistoryWraps(usize),
    /// Repetitions are sought only this far back.
    RepetitionWindow(usize),
    /// `piece` is hashed with the keys of `twin`.
    SharedFaceKey {
        piece: Piece,
        twin: Piece,
    },
    /// In either hand, `count` of the kind is hashed with the key of `twin`.
    SharedCountKey {
        kind: Kind,
        count: u8,
        twin: u8,
    },
}

/// What goes wrong when a move is made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    CheckUnseen(Check),
    StalePins,
    StalePawnFiles,
    StaleKingSquare,
    OriginStaysOccupied,
    DestinationSeemsEmpty,
    PromotionNotMade,
    /// If the mover held `was` of the kind, it now holds `becomes`.
    HandCount {
        kind: Kind,
        was: u8,
        becomes: u8,
    },
    /// This goes to its side's hand in place of the captured piece.
    WrongPrize(Option<Piece>),
    /// The piece's key for its origin stays in the hash.
    OriginStaysHashed,
    /// The history does not note that the move gave check.
    CheckUnrecorded,
    /// A Jungle piece that leaves a trap stays as weak as it was there.
    StaysTrapped,
}

/// A check, by how the last move gave it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Check {
    Direct,
    Discovered,
    DirectHalfOfDouble,
    DiscoveredHalfOfDouble,
}

/// What a move did, without its squares.
#[derive(Clone, Copy, Debug)]
pub struct Played {
    /// As it was before the move.
    pub piece: Piece,
    pub dropped: bool,
    pub promoted: bool,
    pub captured: Option<Piece>,
}

/// The moves that an engine might make by one code path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveKind {
    Drop(Piece),
    BoardMove(Piece),
    /// Neither captures nor promotes.
    Quiet(Piece),
    Promotion(Piece),
    PromotingCapture(Piece),
    CaptureBy(Piece),
    CaptureOf(Piece),
    /// Of either face of this unpromoted piece.
    CaptureOfKind(Piece),
    Capture {
        by: Piece,
        of: Piece,
    },
}

impl MoveKind {
    pub fn covers(self, Played { piece, dropped, promoted, captured }: Played) -> bool {
        match self {
            MoveKind::Drop(by) => piece == by && dropped,
            MoveKind::BoardMove(by) => piece == by && !dropped,
            MoveKind::Quiet(by) => piece == by && !dropped && !promoted && captured.is_none(),
            MoveKind::Promotion(by) => piece == by && promoted,
            MoveKind::PromotingCapture(by) => piece == by && promoted && captured.is_some(),
            MoveKind::CaptureBy(by) => piece == by && captured.is_some(),
            MoveKind::CaptureOf(of) => captured == Some(of),
            MoveKind::CaptureOfKind(of) => captured.is_some_and(|it| Piece::new(it.side, it.kind) == of),
            MoveKind::Capture { by, of } => piece == by && captured == Some(of),
        }
    }
}
