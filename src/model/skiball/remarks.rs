//! What the scoreboard thinks of a wild shot.

use super::{Ball, Outcome};
use oorandom::Rand32;

/// A prime, so that steps of any length visit every remark.
const POOL: usize = 17;

const BACKWARDS: [&str; POOL] = [
    "Bold. The targets are the other way, though.",
    "A fine shot, if the game were behind you.",
    "It's a sling. You pull back, it goes forward.",
    "That ball just wanted to stay close to you.",
    "Retreat is a strategy too, I suppose.",
    "Lovely form. Now try it facing the targets.",
    "Your shoes were not one of the targets.",
    "The targets are up here. We'll wait.",
    "Returned to sender.",
    "Ah, the famous reverse gambit.",
    "Good news: it's a short walk to fetch it.",
    "You have mastered one of the two directions.",
    "The foul line remains undefeated.",
    "Homesick already? It had barely left.",
    "The queue behind you sends its regards.",
    "Taking a run-up for the next one, are we?",
    "Nobody saw that. Apart from me.",
];

const OFF_COURT: [&str; POOL] = [
    "The court is the big wooden thing.",
    "That one is off to see the world.",
    "Marvellous power. Shall we try aim next?",
    "Somewhere, a pigeon has questions.",
    "You may have scored on the next lane.",
    "It will write when it gets there.",
    "A home run! Wrong sport, but still.",
    "We did have a window there.",
    "Thinking outside the box, I see.",
    "Lost property opens at nine.",
    "The café thanks you for the ball.",
    "If you love a ball, set it free.",
    "Astronomers have been informed.",
    "So close, on a map of the country.",
    "Don't worry, balls grow on trees.",
    "The targets felt the breeze, at least.",
    "I'd give it ten for distance, if I could.",
];

/// The remark on a wild shot: never one that this player has had, and otherwise one that the
/// party has heard least. The seed decides between equals.
pub(super) fn pick(
    outcome: Outcome,
    seed: u64,
    player: usize,
    earlier: &[Ball],
) -> Option<&'static str> {
    let pool = match outcome {
        Outcome::Backwards => &BACKWARDS,
        Outcome::OffCourt => &OFF_COURT,
        Outcome::Target(_) | Outcome::Miss => return None,
    };
    let mut random = Rand32::new(seed);
    let first = random.rand_range(0..POOL as u32) as usize;
    let step = random.rand_range(1..POOL as u32) as usize;
    let heard = |remark| earlier.iter().filter(move |ball| ball.remark == Some(remark));
    (0..POOL)
        .map(|count| pool[(first + count * step) % POOL])
        .filter(|&remark| heard(remark).all(|ball| ball.player != player))
        .min_by_key(|&remark| heard(remark).count())
}
