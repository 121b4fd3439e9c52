//! Lanes, and the text that describes them. `docs/reference/lanes.md` has the format.

use super::court::{Court, Goal};
use super::target::{Path, TURN, Target, Track};
use crate::ini::{self, Entry};
use glam::IVec2;

#[derive(Clone, Debug, PartialEq)]
pub struct Lane {
    /// Saves know the lane by it, so it never changes.
    pub id: &'static str,
    /// At most 16 characters.
    pub name: &'static str,
    /// One line of at most 56 characters. A lane that needs no introduction has none.
    pub idea: &'static str,
    /// The scores that earn one, two and three stars.
    pub stars: Option<[u32; 3]>,
    pub has_top_ten: bool,
    pub(super) court: Court,
}

impl Lane {
    /// Where the targets stand before the first ball.
    pub fn opening(&self) -> Vec<Target> {
        let target = |track: &Track| {
            let (centre, radius) = track.circle(0, 0);
            Target { centre, radius, value: track.value, pays: true, lit: false }
        };
        self.court.tracks.iter().map(target).collect()
    }

    pub fn stars_for(&self, score: u32) -> u8 {
        self.stars.into_iter().flatten().map(|least| u8::from(score >= least)).sum()
    }

    /// What is left to aim for, given the best score so far.
    pub fn next_star(&self, best: u32) -> Option<String> {
        Some(match self.stars?.into_iter().find(|&least| best < least) {
            Some(score) => format!("Next star at {score}"),
            None => "All three stars!".into(),
        })
    }

    /// Whether the seed matters, so that a friend can be dealt the same game.
    pub fn is_dealt(&self) -> bool {
        self.court.shuffled
    }

    /// Whether any target changes its place or size, with time or between balls.
    pub fn shifts(&self) -> bool {
        let shifts = |track: &Track| track.path.stops.len() > 1 || track.shrink != 0;
        self.moves() || self.court.tracks.iter().any(shifts)
    }

    pub(super) fn changes_between_balls(&self) -> bool {
        let court = &self.court;
        let has_weather = !court.winds.is_empty() || !court.lights.is_empty();
        self.shifts() || has_weather || court.multiplies || court.goal != Goal::Free
    }

    /// Whether targets move with time, and not only between balls.
    pub fn moves(&self) -> bool {
        self.court.period_ms > 0
    }

    /// The time in which all motion repeats, or 0 if nothing moves.
    pub fn period_ms(&self) -> u32 {
        self.court.period_ms
    }

    /// Whether the side walls return a ball, which then pays double.
    pub fn banks(&self) -> bool {
        self.court.banks
    }

    /// Whether any ball has wind.
    pub fn is_windy(&self) -> bool {
        !self.court.winds.is_empty()
    }

    /// Whether a streak raises a multiplier.
    pub fn multiplies(&self) -> bool {
        self.court.multiplies
    }

    fn read(&mut self, Entry { key, value, .. }: Entry<'static>) -> Option<()> {
        let court = &mut self.court;
        match key {
            "name" => self.name = value,
            "idea" => self.idea = value,
            "target" => court.tracks.push(track(value, court.tracks.last())?),
            _ => {
                for clause in value.split(',') {
                    self.set(key, clause)?;
                }
            }
        }
        Some(())
    }

    fn set(&mut self, key: &str, clause: &str) -> Option<()> {
        let court = &mut self.court;
        let (word, numbers) = split(clause)?;
        match (key, word, numbers.as_slice()) {
            ("stars", "", &[one @ 1..=i32::MAX, two, three]) if one < two && two < three => {
                self.stars = Some([one as u32, two as u32, three as u32]);
            }
            ("period", "", &[ms @ 1..=60_000]) => court.period_ms = ms as u32,
            ("winds", "", &[x, y]) => court.winds.push(IVec2::new(x, y)),
            ("lights", "", &[number]) if (1..=court.tracks.len() as i32).contains(&number) => {
                court.lights.push(number as usize - 1);
            }
            ("rules", "top-ten", []) => self.has_top_ten = true,
            ("rules", "shuffled", []) => court.shuffled = true,
            ("rules", "multiplier", []) => court.multiplies = true,
            ("rules", "banks", []) => court.banks = true,
            ("rules", "in-order", []) => court.goal = Goal::InOrder,
            ("rules", "once-each", []) => court.goal = Goal::OnceEach,
            ("rules", "exactly", &[total]) => court.goal = Goal::Exactly(total),
            _ => return None,
        }
        Some(())
    }
}

pub(super) fn built_in(text: &'static str) -> Vec<Lane> {
    parse(text).unwrap_or_else(|line| panic!("line {line} of a lane file is not understood"))
}

/// The lanes, or the number of the first line that is not understood.
fn parse(text: &'static str) -> Result<Vec<Lane>, usize> {
    let mut lanes = Vec::new();
    for section in &ini::parse(text)?[1..] {
        let mut lane = Lane {
            id: section.name,
            name: "",
            idea: "",
            stars: None,
            has_top_ten: false,
            court: Court::default(),
        };
        for &entry in &section.entries {
            lane.read(entry).ok_or(entry.line)?;
        }
        lanes.push(lane);
    }
    Ok(lanes)
}

/// Reads `50, radius 24, at 200 160`. A target with no `at` rides on the one before it.
pub(super) fn track(text: &str, before: Option<&Track>) -> Option<Track> {
    let mut track = Track::default();
    for clause in text.split(',') {
        let (word, numbers) = split(clause)?;
        match (word, numbers.as_slice()) {
            ("", &[value]) => track.value = value,
            ("radius", &[radius]) => track.radius = radius,
            ("shrink", &[shrink]) => track.shrink = shrink,
            ("pulse", &[pulse]) => track.pulse = pulse,
            ("at", &[x, y]) => track.path.stops.push(IVec2::new(x, y)),
            ("swing", &[x, y]) => track.path.swing = IVec2::new(x, y),
            ("orbit", &[radius]) => track.path.orbit = radius,
            ("phase", &[degrees]) => track.path.phase = degrees * (TURN / 360),
            _ => return None,
        }
    }
    if track.path == Path::default() {
        track.path = before?.path.clone();
    }
    (track.value != 0 && track.radius > 0 && !track.path.stops.is_empty()).then_some(track)
}

/// The word that opens a clause, or "", and the numbers after it.
pub(super) fn split(clause: &str) -> Option<(&str, Vec<i32>)> {
    let (mut word, mut numbers) = ("", Vec::new());
    for (position, part) in clause.split_ascii_whitespace().enumerate() {
        match part.parse() {
            Ok(number) => numbers.push(number),
            Err(_) if position == 0 => word = part,
            Err(_) => return None,
        }
    }
    Some((word, numbers))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_that_is_not_understood_is_named() {
        for text in [
            "[A]\ncolour = 3",
            "[A]\nstars = 30 20 10",
            "[A]\nwinds = 0 0, 10",
            "[A]\nlights = 1",
            "[A]\nrules = banks, gravity",
            "[A]\ntarget = 10, radius 20",
            "[A]\ntarget = 10, at 200 200",
            "[A]\ntarget = 10, radius wide, at 200 200",
        ] {
            assert_eq!(parse(text), Err(2), "{text}");
        }
    }
}
