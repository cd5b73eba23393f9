//! The sorts of state that may be carried wrongly from move to move.

mod board;
mod hands;
mod hashing;
mod history;
mod jungle;
mod last_move;
mod walks;

use super::proposal::Sort;
use crate::rules::Rules;

const BOARD: &[Sort] =
    &[(5, board::origin_stays_occupied), (5, board::destination_seems_empty), (3, board::promotion_not_made)];

const CHECKS: &[Sort] = &[
    (9, board::direct_check_unseen),
    (8, board::discovered_check_unseen),
    (6, board::double_check_halved),
    (11, board::stale_pins),
    (4, board::stale_king_square),
];

const HANDS: &[Sort] = &[
    (7, board::stale_pawn_files),
    (7, hands::miscount_on_capture),
    (7, hands::miscount_on_drop),
    (6, hands::wrong_prize),
];

const REPETITION: &[Sort] = &[
    (2, history::cut),
    (2, history::wraps),
    (4, history::window),
    (3, history::check_unrecorded),
    (4, hashing::shared_face_key),
    (4, hashing::shared_count_key),
    (3, hashing::origin_stays_hashed),
];

const JUNGLE: &[Sort] = &[(60, jungle::stays_trapped), (40, jungle::river_stays_blocked)];

/// The weights are percentages in a variant that carries every state of its family.
pub fn sorts(rules: &Rules) -> Vec<Sort> {
    if rules.is_jungle() {
        return JUNGLE.to_vec();
    }
    let checks = if rules.variant.has_check() { CHECKS } else { &[] };
    let hands = if rules.variant.play().hands { HANDS } else { &[] };
    let repetition = if rules.variant.endings().perpetual_check { REPETITION } else { &[] };
    [BOARD, checks, hands, repetition].concat()
}
