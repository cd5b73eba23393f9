//! Keys are judged against each other: one position has one key, and two have two but by chance.

use std::collections::{BTreeSet, HashMap};

use fastrand::Rng;
use shinpan_oracle::{Oracle, terms};
use shinpan_reference::Game;
use shinpan_spec::{Position, Side, Square};
use shinpan_subject::{Question, Reply};

use super::compare::Mismatch;
use super::grade::Grade;
use crate::ask::Examiner;
use crate::generate::{any_game, keyed};

/// With fewer bits, even the number that stands for the turn is zero more often than once in eight million.
const FEWEST_BITS: u32 = 23;
/// From here on, the same is true of two equal entries anywhere in the tables of a shogi engine.
const AMPLE_BITS: u32 = 44;
const KEYS_SAMPLED: usize = 96;
const SURROUNDINGS_TRIED: usize = 40;

pub struct Keys<'a, 's> {
    pub examiner: &'a mut Examiner<'s>,
    pub oracle: &'a Oracle,
}

impl Keys<'_, '_> {
    /// A grade for each of some keys that one process gave. The first pair that is at fault gets a wrong one.
    pub fn grade(&mut self, keyed: &[(&Game, &str)]) -> Vec<Grade> {
        let mut grades: Vec<Grade> = keyed.iter().map(|_| Grade::Right).collect();
        let (mut by_position, mut by_key) = (HashMap::new(), HashMap::new());
        for (later, &(game, key)) in keyed.iter().enumerate() {
            let same_position = *by_position.entry(game.position().fingerprint()).or_insert(later);
            let same_key = *by_key.entry(key).or_insert(later);
            for earlier in [same_position, same_key] {
                let (twin, its_key) = keyed[earlier];
                if twin.position().same_as(game.position()) == (its_key == key) {
                    continue;
                }
                if its_key == key && !self.is_no_accident(game.position(), twin.position()) {
                    grades[later] = Grade::Inconclusive;
                    continue;
                }
                // Of two ways to a position, the longer is the likelier to be wrong.
                let [right, wrong] =
                    if twin.moves().len() > game.moves().len() { [later, earlier] } else { [earlier, later] };
                let [expected, actual] = [right, wrong].map(|index| Reply::Key(keyed[index].1.to_owned()));
                let twin = Some(keyed[right].0.clone());
                grades[wrong] =
                    Grade::Wrong(Box::new(Mismatch { twin, ..Mismatch::new(&Question::Key, expected, Ok(actual)) }));
                return grades;
            }
        }
        grades
    }

    /// The keys of some games from one process, if each is within bounds and answered.
    pub fn ask(&mut self, games: &[&Game]) -> Option<Vec<String>> {
        if !games.iter().all(|game| self.examiner.may_ask(game, &Question::Key)) {
            return None;
        }
        let requests: Vec<_> = games.iter().map(|game| (terms::query(game), Question::Key)).collect();
        let restarts = self.examiner.restarts;
        let key = |answer| if let Ok(Reply::Key(key)) = answer { Some(key) } else { None };
        let keys: Vec<String> = self.examiner.ask_all(&requests).into_iter().map(key).collect::<Option<_>>()?;
        (self.examiner.restarts == restarts && keys.len() == games.len()).then_some(keys)
    }

    /// Whether two positions have one key, if both can be asked about.
    pub fn collide(&mut self, pair: [Position; 2]) -> Option<bool> {
        let [one, other] = pair.map(|position| Game::new(&self.oracle.rules, position).ok());
        let keys = self.ask(&[&one?, &other?])?;
        Some(keys[0] == keys[1])
    }

    /// A collision is a fault if it stays when the other pieces change, and no table of that size is likely to have it.
    fn is_no_accident(&mut self, one: &Position, other: &Position) -> bool {
        let bits = self.bits();
        let differs_in_the_turn_alone = || {
            let mut turned = one.clone();
            turned.turn = other.turn;
            turned.same_as(other)
        };
        let is_a_fault = bits == 0
            || (bits >= FEWEST_BITS
                && self.collide_in_other_surroundings(one, other)
                && (bits >= AMPLE_BITS || differs_in_the_turn_alone() || self.collide_a_step_away(one, other)));
        if !is_a_fault && bits < AMPLE_BITS {
            let remark =
                format!("the keys seem to have {bits} bits, so positions that share one are put down to chance");
            self.examiner.remarks.insert(remark);
        }
        is_a_fault
    }

    /// Moves some piece that the two have in common.
    fn collide_in_other_surroundings(&mut self, one: &Position, other: &Position) -> bool {
        let common: Vec<(Square, _)> =
            one.pieces().filter(|&(square, piece)| other.at(square) == Some(piece)).collect();
        let is_free = |&square: &Square| one.at(square).is_none() && other.at(square).is_none();
        let free: Vec<Square> = one.board().squares().filter(is_free).collect();
        let mut rng = Rng::with_seed(one.fingerprint());
        let mut tries = (0..SURROUNDINGS_TRIED).filter_map(|_| {
            let (&(from, piece), &to) = (rng.choice(&common)?, rng.choice(&free)?);
            self.collide([one, other].map(|position| {
                let mut moved = position.clone();
                moved.set(from, None);
                moved.set(to, Some(piece));
                moved
            }))
        });
        tries.next() == Some(true)
    }

    /// The same difference a square or a count further on, which other entries of the tables stand for.
    fn collide_a_step_away(&mut self, one: &Position, other: &Position) -> bool {
        let mut steps = [(0, 1), (0, -1), (1, 0), (-1, 0)].into_iter();
        steps.any(|step| {
            let pair = shifted(one, other, step).zip(shifted(other, one, step));
            pair.is_some_and(|(near, far)| {
                !near.same_as(one) && !near.same_as(&far) && self.collide([near, far]) == Some(true)
            })
        })
    }

    /// How many bits the keys seem to have: none, only if they are all the same.
    fn bits(&mut self) -> u32 {
        if self.examiner.key_bits.is_none() {
            let mut rng = Rng::with_seed(0);
            let games = (0..KEYS_SAMPLED).map(|_| any_game(self.oracle, &mut rng));
            let games = games.map(|game| keyed::loaded(&game).unwrap_or(game));
            let games: Vec<Game> = games.filter(|game| self.examiner.may_ask(game, &Question::Key)).collect();
            let keys = self.ask(&games.iter().collect::<Vec<_>>()).filter(|keys| keys.len() > KEYS_SAMPLED / 2);
            self.examiner.key_bits = keys.as_deref().map(bits_in);
        }
        self.examiner.key_bits.unwrap_or(1)
    }
}

/// `position` with all that tells it from `other` moved by a step: its pieces, and its counts in hand.
fn shifted(position: &Position, other: &Position, (forward, right): (i32, i32)) -> Option<Position> {
    let mut shifted = position.clone();
    let own: Vec<_> = position.pieces().filter(|&(square, piece)| other.at(square) != Some(piece)).collect();
    own.iter().for_each(|&(square, _)| _ = shifted.set(square, None));
    for (square, piece) in own {
        let to = position.board().offset(square, Side::Black, forward, right)?;
        shifted.set(to, Some(piece)).is_none().then_some(())?;
    }
    for side in Side::BOTH {
        for (kind, _) in position.hand(side).chain(other.hand(side)) {
            if position.in_hand(side, kind) != other.in_hand(side, kind) {
                shifted.set_in_hand(
                    side,
                    kind,
                    position.in_hand(side, kind).checked_add_signed((forward + right) as i8)?,
                );
            }
        }
    }
    Some(shifted)
}

/// Each place in the text counts for as many characters as were seen there. Numbers count for the bits that vary, if less.
fn bits_in(keys: &[String]) -> u32 {
    let longest = keys.iter().map(String::len).max().unwrap_or(0).min(256);
    let seen_at =
        |place: usize| keys.iter().map(|key| key.as_bytes().iter().nth_back(place)).collect::<BTreeSet<_>>().len();
    let in_the_text: f64 = (0..longest).map(|place| (seen_at(place) as f64).log2()).sum();
    let numbers: Option<Vec<i128>> = keys.iter().map(|key| key.parse().ok()).collect();
    let varying =
        numbers.map(|numbers| numbers.iter().fold(0, |bits, number| bits | (number ^ numbers[0])).count_ones());
    let is_constant = keys.iter().all(|key| *key == keys[0]);
    (in_the_text as u32).min(varying.unwrap_or(u32::MAX)).max(u32::from(!is_constant))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_bits_of_a_key_are_told_however_it_is_written() {
        let mut rng = Rng::with_seed(1);
        let mut bits =
            |write: fn(u64) -> String| bits_in(&(0..KEYS_SAMPLED).map(|_| write(rng.u64(..))).collect::<Vec<_>>());
        assert!(bits(|key| key.to_string()) >= 60 && bits(|key| format!("{key:x}")) >= 60);
        assert!((30..=32).contains(&bits(|key| format!("0x{:016X}", key as u32))));
        assert!((30..=33).contains(&bits(|key| (key as i32).to_string())));
        assert_eq!(bits(|key| (key << 48).to_string()), 16);
        assert_eq!((bits(|key| (key % 2).to_string()), bits(|_| "same".into())), (1, 0));
    }
}
