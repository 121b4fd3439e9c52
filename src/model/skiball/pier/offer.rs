//! Dealing the prizes to choose from after a booth.

use super::Prize;
use oorandom::Rand32;

/// Without the bonus, which adds one.
pub const OFFERED: usize = 3;

/// None is one that the player `holds`. The bonus is drawn last, so it changes no other, and is of
/// a kind that they lack if there is one.
pub(super) fn deal(seed: u64, holds: &[Prize], has_bonus: bool) -> Vec<Prize> {
    let mut random = Rand32::new_inc(seed, holds.len() as u64 + 1);
    let mut left: Vec<_> = Prize::all().filter(|prize| !holds.contains(prize)).collect();
    let mut offer: Vec<Prize> = Vec::new();
    while offer.len() < OFFERED + usize::from(has_bonus) {
        let is_new_kind = |prize: &Prize| offer.iter().all(|it| it.kind() != prize.kind());
        if offer.len() == OFFERED && left.iter().any(is_new_kind) {
            left.retain(is_new_kind);
        }
        offer.push(left.remove(random.rand_range(0..left.len() as u32) as usize));
    }
    offer
}
