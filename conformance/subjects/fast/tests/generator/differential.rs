//! Random positions, compared with the naive generator. `SHINPAN_FAST_ROUNDS=100` tries a hundred times as many.

use std::ops::Range;

use shinpan_fast::Generator;
use shinpan_spec::{Position, Variant};

use crate::naive::Naive;
use crate::random::Random;

fn seeds(usual: u64) -> Range<u64> {
    0..usual * std::env::var("SHINPAN_FAST_ROUNDS").map_or(1, |rounds| rounds.parse().unwrap())
}

struct Case {
    variant: Variant,
    generators: [Generator; 2],
}

impl Case {
    fn new(variant: Variant) -> Case {
        Case { generators: [Generator::new(&variant).unwrap(), Generator::portable(&variant).unwrap()], variant }
    }

    /// Compares the moves, what each does, and the bulk count of the replies with the sum of single counts.
    fn compare(&self, position: &Position) {
        let naive = Naive(&self.variant);
        let moves = naive.legal_moves(position);
        let children: Vec<Position> = moves.iter().map(|&mv| naive.after(position, mv)).collect();
        let place = || format!("{position} in {}", self.variant.to_json());
        let replies: u128 = children.iter().map(|child| self.generators[0].perft(child, 1)).sum();
        for generator in &self.generators {
            let mut found = generator.legal_moves(position);
            found.sort();
            assert_eq!(found, moves, "{}", place());
            assert_eq!(generator.in_check(position), naive.in_check(position, position.turn), "{}", place());
            assert_eq!(generator.perft(position, 1), moves.len() as u128, "{}", place());
            assert_eq!(generator.perft(position, 2), replies, "{}", place());
            for (&mv, child) in moves.iter().zip(&children) {
                assert_eq!(generator.after(position, mv), *child, "{}", place());
            }
        }
    }

    /// Checks the bulk count in every position one move on, which is far cheaper than asking the naive generator.
    fn compare_bulk_counts_below(&self, position: &Position) {
        let generator = &self.generators[0];
        let children = |parent: &Position| -> Vec<Position> {
            generator.legal_moves(parent).into_iter().map(|mv| generator.after(parent, mv)).collect()
        };
        for child in children(position) {
            let replies: u128 = children(&child).iter().map(|next| generator.perft(next, 1)).sum();
            assert_eq!(generator.perft(&child, 2), replies, "{child} in {}", self.variant.to_json());
        }
    }

    fn scatter(&self, random: &mut Random, positions: usize) {
        for index in 0..positions {
            let position = random.position(&self.variant);
            self.compare(&position);
            if index % 4 == 0 {
                self.compare_bulk_counts_below(&position);
            }
        }
    }
}

#[test]
fn odd_shogi_variants() {
    for mut random in seeds(150).map(Random::new) {
        Case::new(random.shogi_variant()).scatter(&mut random, 40);
    }
}

#[test]
fn odd_jungle_variants() {
    for mut random in seeds(60).map(Random::new) {
        Case::new(random.jungle_variant()).scatter(&mut random, 40);
    }
}

#[test]
fn scattered_positions_of_the_shipped_variants() {
    for variant in Variant::shipped() {
        let case = Case::new(variant.clone());
        seeds(4).for_each(|seed| case.scatter(&mut Random::new(seed), 8));
    }
}

#[test]
fn random_games_of_the_shipped_variants() {
    for variant in Variant::shipped() {
        let case = Case::new(variant.clone());
        for mut random in seeds(2).map(Random::new) {
            let mut position = variant.start().clone();
            for _ in 0..200 {
                case.compare(&position);
                let moves = case.generators[0].legal_moves(&position);
                if !moves.is_empty() {
                    position = case.generators[0].after(&position, random.pick(&moves));
                }
            }
        }
    }
}

/// Too rare for the random positions: the king takes a pawn, and a pawn dropped on the file that it cleared would mate.
#[test]
fn a_capture_by_the_king_that_allows_a_forbidden_mate() {
    let case = Case::new(Variant::load("shogi").unwrap());
    case.compare(&case.variant.board().read_position("k8/9/9/9/7n1/9/6nL1/7Pp/7KL b p 1").unwrap());
}
