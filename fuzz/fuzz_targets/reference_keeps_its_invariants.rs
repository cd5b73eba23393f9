//! The reference's properties hold in any generated game.

#![no_main]

#[path = "../../conformance/harness/tests/kit/invariants.rs"]
mod invariants;

libfuzzer_sys::fuzz_target!(|sample: shinpan_harness::Sample| {
    invariants::pieces_are_conserved(sample.game());
    invariants::notation_round_trips(sample.game());
    invariants::colours_and_mirror_images_play_alike(sample.game());
    invariants::explain_agrees_with_generation(sample.game());
    invariants::no_move_leaves_a_check_two_pawns_or_a_dead_piece(sample.game());
});
