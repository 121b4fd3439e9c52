//! Where the earlier formats differ from today's. Nothing here changes once it is released.

/// Version 1 knew a lane by the name that it then had.
const VERSION_1_LANES: [(&str, &str); 20] = [
    ("Classic", "classic"),
    ("Arcade", "arcade"),
    ("Moving Day", "moving-day"),
    ("Night Lights", "night-lights"),
    ("Sea Breeze", "sea-breeze"),
    ("Pendulum", "pendulum"),
    ("Clear the Table", "clear-the-table"),
    ("Treasure Island", "treasure-island"),
    ("Bank Holiday", "bank-holiday"),
    ("Thin Ice", "thin-ice"),
    ("Up the Ladder", "up-the-ladder"),
    ("Heartbeat", "heartbeat"),
    ("Exact Change", "exact-change"),
    ("Windmill", "windmill"),
    ("Hot Streak", "hot-streak"),
    ("Shell Game", "shell-game"),
    ("Duck Shoot", "duck-shoot"),
    ("Gale Warning", "gale-warning"),
    ("Orrery", "orrery"),
    ("Last Orders", "last-orders"),
];

/// The id of the lane that a save of this `version` calls `written`.
pub fn lane_id(version: u64, written: &str) -> &str {
    let mut lanes = VERSION_1_LANES.iter();
    match lanes.find(|(name, _)| name.eq_ignore_ascii_case(written)) {
        Some((_, id)) if version == 1 => id,
        _ => written,
    }
}
