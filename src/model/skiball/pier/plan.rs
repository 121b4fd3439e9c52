//! The piers, and which lanes stand along them: `assets/levels/pier.txt`.

use crate::ini::{self, Section};
use crate::model::skiball::lane::{self, Lane};
use crate::model::skiball::tour;
use oorandom::Rand32;
use std::sync::LazyLock;

static PLAN: LazyLock<Vec<Section>> = LazyLock::new(|| {
    ini::parse(include_str!("../../../../assets/levels/pier.txt")).expect("pier.txt is sound")
});
/// The piers' signs, and the lanes that are only found there.
static BOOTHS: LazyLock<Vec<Lane>> =
    LazyLock::new(|| lane::built_in(include_str!("../../../../assets/levels/booths.txt")));
static PIERS: LazyLock<Vec<Pier>> = LazyLock::new(|| PLAN[1..].iter().map(Pier::read).collect());

#[derive(Debug, PartialEq)]
pub struct Pier {
    /// A lane with no targets: the pier's id, name and idea, and the wind at its calm booths.
    pub sign: &'static Lane,
    /// The score to reach at each booth.
    pub goals: Vec<u32>,
    /// The score that adds a prize to the offer, at each booth but the last.
    pub bonuses: Vec<u32>,
    pub(super) balls: usize,
}

/// Easiest first. A win on one opens the next.
pub fn piers() -> &'static [Pier] {
    &PIERS
}

impl Pier {
    fn read(section: &Section) -> Pier {
        let numbers = |key| -> Vec<u32> {
            let words = section.get(key).into_iter().flat_map(|entry| entry.value.split(' '));
            words.map(|word| word.parse().expect("pier.txt has a number here")).collect()
        };
        let balls = numbers("balls")[0] as usize;
        Pier {
            sign: lane_named(section.name),
            goals: numbers("goals"),
            bonuses: numbers("bonuses"),
            balls,
        }
    }
}

/// A lane for each booth, from that booth's list, and none twice.
pub(super) fn deal(seed: u64) -> Vec<&'static Lane> {
    let (mut random, mut lanes) = (Rand32::new(seed), Vec::<&Lane>::new());
    for booth in &PLAN[0].entries {
        let is_new = |id: &&str| lanes.iter().all(|lane| lane.id != *id);
        let ids: Vec<_> = booth.value.split(' ').filter(is_new).collect();
        lanes.push(lane_named(ids[random.rand_range(0..ids.len() as u32) as usize]));
    }
    lanes
}

fn lane_named(id: &str) -> &'static Lane {
    tour().iter().chain(BOOTHS.iter()).find(|lane| lane.id == id).expect("pier.txt names a lane")
}
