//! Each quick way to an answer, beside the plain one.

use shinpan_reference::{Game, Rules, Variant};

const PLIES: usize = 300;

/// A long and arbitrary game, which goes on past any ending that leaves a move.
fn wandering(rules: &Rules) -> Game {
    let mut game = Game::new(rules, rules.start()).unwrap();
    for ply in 0..PLIES {
        let moves = rules.legal_moves(game.position());
        if moves.is_empty() {
            break;
        }
        game.play(moves[ply * 7919 % moves.len()]).unwrap();
    }
    game
}

#[test]
fn the_test_for_check_agrees_with_making_the_move() {
    let mut checks = 0;
    for id in ["shogi", "deer-shogi", "jungle"] {
        let rules = Rules::new(Variant::load(id).unwrap());
        for position in wandering(&rules).history() {
            let gives_check = rules.gives_check_in(position);
            for mv in rules.legal_moves(position) {
                assert_eq!(gives_check(mv), rules.in_check(&rules.force(position, mv)), "{mv:?} in {position}");
                checks += usize::from(gives_check(mv));
            }
        }
    }
    assert!(checks > 0);
}

#[test]
fn a_prefix_is_the_game_that_its_moves_make() {
    let rules = Rules::new(Variant::load("shogi").unwrap());
    let game = Game::read(&rules, "startpos", ["2h3h", "8b7b", "3h2h", "7b8b"].repeat(4)).unwrap();
    let facts = |game: Game| (game.history().to_vec(), game.occurrences(), game.ending(), game.overrun());
    for plies in 0..game.moves().len() {
        let (prefix, next) = (game.prefix(plies).unwrap(), game.moves()[plies]);
        let replayed = Game::replay(&rules, game.first(), &game.moves()[..plies]).unwrap();
        assert_eq!(prefix.extended(next).map(facts), replayed.extended(next).map(facts));
        assert_eq!(facts(prefix), facts(replayed));
    }
    assert!(game.prefix(game.moves().len() + 1).is_none());
}
