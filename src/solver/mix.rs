//! Repeatable random numbers. Daily deals depend on these, so they never change.

/// Scrambles a number, as SplitMix64 does its counter.
pub(super) const fn mix(number: u64) -> u64 {
    let mut bits = number.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

/// An endless sequence of deals, the same for a seed on every machine.
pub(super) fn deals(seed: u64) -> impl Iterator<Item = crate::rules::Deal> {
    (0..).filter_map(move |draw| crate::rules::Deal::new((mix(mix(seed) ^ draw) >> 33) as u32))
}
