//! Seeds from names.

/// Dice that are seeded by an id alone fall the same way in any shard or selection.
pub fn seed_of(id: &str) -> u64 {
    id.bytes().fold(0, |hash: u64, byte| hash.wrapping_mul(131).wrapping_add(byte.into()))
}
