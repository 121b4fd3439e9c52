//! The place that each lane is: `assets/levels/venues.txt`.

use crate::ini::{self, Entry};
use crate::model::skiball::Lane;
use crate::ui::Motif;
use glam::{IVec2, ivec2};
use std::sync::LazyLock;

static VENUES: LazyLock<Vec<(&str, Venue)>> = LazyLock::new(|| {
    let text = include_str!("../../assets/levels/venues.txt");
    parse(text).unwrap_or_else(|line| panic!("line {line} of venues.txt is not understood"))
});
/// For a lane that is played on the theme's own court.
static PLAIN: Venue =
    Venue { emblem: None, ground: None, is_wet: false, props: Vec::new(), costumes: Vec::new() };

#[derive(Clone)]
pub struct Venue {
    /// Stands for the lane on maps.
    pub emblem: Option<Motif>,
    pub ground: Option<Motif>,
    /// Whether a ball that misses makes a splash.
    pub is_wet: bool,
    pub props: Vec<(Motif, IVec2)>,
    /// Each after the index of its target.
    costumes: Vec<(usize, Costume)>,
}

/// How one target is dressed. Whatever it wears, its rim is the circle that scores.
#[derive(Clone, Copy, Default)]
pub struct Costume {
    /// Only the rim is drawn, so that what is behind it shows.
    pub is_ring: bool,
    pub is_floe: bool,
    /// Behind it, and on its floor.
    pub wears: Option<Motif>,
    pub shows: Option<Motif>,
    /// It turns over when it is shut.
    pub flips: bool,
    /// The point that an arm holds it from, and whether the arm is a windmill's sail.
    pub arm: Option<(IVec2, bool)>,
}

impl Venue {
    pub fn of(lane: &Lane) -> &'static Venue {
        VENUES.iter().find(|(id, _)| *id == lane.id).map_or(&PLAIN, |(_, venue)| venue)
    }

    pub fn costume(&self, target: usize) -> Costume {
        let found = self.costumes.iter().find(|(index, _)| *index == target);
        found.map_or_default(|(_, costume)| *costume)
    }

    fn read(&mut self, Entry { key, value, .. }: Entry) -> Option<()> {
        match key {
            "emblem" => self.emblem = Some(Motif::named(value)),
            "ground" => self.ground = Some(Motif::named(value)),
            "wet" => self.is_wet = value == "yes",
            "props" => {
                for prop in value.split(", ") {
                    let (name, at) = prop.split_once(' ')?;
                    self.props.push((Motif::named(name), point(at)?));
                }
            }
            targets => {
                for number in targets.split(' ') {
                    let index = number.parse::<usize>().ok()?.checked_sub(1)?;
                    self.costumes.push((index, costume(value)?));
                }
            }
        }
        Some(())
    }
}

fn parse(text: &'static str) -> Result<Vec<(&'static str, Venue)>, usize> {
    let mut venues = Vec::new();
    for section in &ini::parse(text)?[1..] {
        let (_, venue) = venues.push_mut((section.name, PLAIN.clone()));
        for &entry in &section.entries {
            venue.read(entry).ok_or(entry.line)?;
        }
    }
    Ok(venues)
}

fn costume(text: &str) -> Option<Costume> {
    let mut costume = Costume::default();
    for clause in text.split(", ") {
        match clause.split_once(' ').unwrap_or((clause, "")) {
            ("ring", "") => costume.is_ring = true,
            ("floe", "") => costume.is_floe = true,
            ("flips", "") => costume.flips = true,
            ("wears", name) => costume.wears = Some(Motif::named(name)),
            ("shows", name) => costume.shows = Some(Motif::named(name)),
            (arm @ ("rod" | "sail"), at) => costume.arm = Some((point(at)?, arm == "sail")),
            _ => return None,
        }
    }
    Some(costume)
}

fn point(text: &str) -> Option<IVec2> {
    let (x, y) = text.split_once(' ')?;
    Some(ivec2(x.parse().ok()?, y.parse().ok()?))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::skiball::pier::Prize;
    use crate::model::skiball::{Game, Mode, tour};

    #[test]
    fn every_lane_is_a_place_and_every_prize_has_its_own_picture() {
        let runs: Vec<_> = (0..50).map(|seed| Game::new(Mode::Pier(0), seed, 1)).collect();
        let booths = runs.iter().flat_map(|game| game.run().unwrap().lanes()).copied();
        for lane in tour().iter().chain(booths) {
            let venue = Venue::of(lane);
            assert!(venue.emblem.is_some() && venue.ground.is_some(), "{}", lane.id);
            assert!(venue.costumes.iter().all(|(index, _)| *index < lane.opening().len()));
        }
        let pictures: Vec<_> = Prize::all().map(|prize| Motif::named(prize.id())).collect();
        assert!((0..pictures.len()).all(|at| !pictures[..at].contains(&pictures[at])));
    }
}
