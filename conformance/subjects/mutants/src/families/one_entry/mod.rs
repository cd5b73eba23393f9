//! The sorts of table in which one entry may be wrong.

mod checks;
mod drops;
mod jungle;
mod moves;
mod promotion;

use super::proposal::Sort;
use crate::rules::Rules;

const MOVES: &[Sort] = &[(10, moves::move_lacking), (8, moves::move_surplus), (8, moves::blocker_unseen)];

const PROMOTION: &[Sort] = &[
    (4, promotion::promotion_lacking),
    (4, promotion::non_promotion_lacking),
    (4, promotion::promotion_surplus),
    (3, promotion::non_promotion_surplus),
];

const DROPS: &[Sort] =
    &[(5, drops::drop_lacking), (3, drops::drop_surplus), (4, drops::pawn_unseen), (4, drops::pawn_mate_allowed)];

const CHECKS: &[Sort] = &[
    (9, checks::attack_lacking),
    (7, checks::attack_surplus),
    (9, checks::check_unseen),
    (6, checks::block_lacking),
    (8, checks::pin_missed),
    (4, checks::pin_line_lacking),
];

const JUNGLE: &[Sort] = &[
    (40, jungle::capture_inverted),
    (15, jungle::step_lacking),
    (15, jungle::step_surplus),
    (8, jungle::jump_lacking),
    (8, jungle::jump_surplus),
    (14, jungle::swimmer_unseen),
];

/// The weights are percentages in a variant that has every table of its family.
pub fn sorts(rules: &Rules) -> Vec<Sort> {
    if rules.is_jungle() {
        return JUNGLE.to_vec();
    }
    let drops = if rules.variant.play().hands { DROPS } else { &[] };
    let checks = if rules.variant.has_check() { CHECKS } else { &[] };
    [MOVES, PROMOTION, drops, checks].concat()
}
