//! A day's results as a few lines for a chat. They give no move, lane or prize away.

use super::Context;
use crate::model::day::Day;
use crate::model::skiball::pier::piers;
use crate::save::Feat;
use crate::text::thousands;

/// Each line ends in a line break, for the link to follow. `None` until something is done.
pub fn about(day: Day, cx: &Context) -> Option<String> {
    let days = &cx.save.records.days;
    let mut text = days.is_done(day).then(|| format!("Hoppski, {}\n", day.name()))?;
    for feat in days.of(day) {
        text += &match feat {
            Feat::Puzzle { moves, .. } if !cx.coach => format!("🐸 {moves} moves\n"),
            Feat::Puzzle { moves, stars } => {
                format!("🐸 {} {moves} moves\n", "⭐".repeat(stars.into()))
            }
            Feat::Pier { booths, total } => {
                let marks = (0..piers()[0].goals.len())
                    .map(|booth| if booth < booths { '🟩' } else { '⬜' });
                format!("🎡 {} {}\n", String::from_iter(marks), thousands(total))
            }
        };
    }
    if let (streak @ 2.., true) = (days.streak(day), day == cx.today) {
        text += &format!("🔥 {streak} days in a row\n");
    }
    Some(text)
}
