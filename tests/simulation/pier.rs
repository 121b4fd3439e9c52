//! Simulated runs along the Pier.

use std::collections::BTreeMap;

use glam::IVec2;
use hoppski::model::skiball::pier::{OFFERED, Prize, Run};
use hoppski::model::skiball::{Game, Mode};
use oorandom::Rand32;

use super::player::Slip;
use super::{Hand, Shot, aim, ending, times, ways};

/// Trial shots from which an aim is judged.
const TRIALS: usize = 8;
/// Times that the next booth is imagined with each prize on offer.
const REHEARSALS: usize = 2;

/// Ways of building, each with the prizes that it takes whenever it can. None shares a prize.
pub const BUILDS: [(&str, &str); 3] = [
    (
        "Many landings",
        "splitter mirror-ball bouncer boomerang cannonball candyfloss winkles concertina maracas",
    ),
    ("The best cup", "goldfish funnel lantern corks telescope crown bell rubber-duck cushions"),
    (
        "A steady hand",
        "spare-balls parrot hot-chips stick-of-rock piggy-bank sandcastle rocket teddy lead-ball",
    ),
];

#[derive(Clone, Copy)]
pub enum Taste {
    /// The prize that promises most at the next booth.
    Good,
    Random,
    /// As `Good`, but among these prizes if any is on offer.
    For(&'static str),
}

#[derive(Default)]
pub struct Survey {
    pub runs: Vec<Run>,
    /// For each prize, how often it was taken and how often offered.
    pub choices: BTreeMap<Prize, (u32, u32)>,
    /// For each booth, how often its offer had the bonus and how often it made one.
    pub bonuses: BTreeMap<usize, (u32, u32)>,
}

impl Survey {
    /// One run for each seed from 0.
    pub fn of(mode: Mode, hand: Hand, taste: Taste, runs: u64) -> Survey {
        let (mut survey, slips) = (Survey::default(), Slip::spread(TRIALS));
        for seed in 0..runs {
            let mut visitor = Visitor { hand, slips: &slips, random: Rand32::new(!seed) };
            let mut game = Game::new(mode, seed, 1);
            visitor.play_booth(&mut game);
            while let Some(offer) = game.run().unwrap().offer() {
                let chosen = visitor.choose(&game, &offer, taste);
                let (earned, made) = survey.bonuses.entry(game.run().unwrap().booth()).or_default();
                (*earned, *made) = (*earned + u32::from(offer.len() > OFFERED), *made + 1);
                for prize in offer {
                    let (taken, offered) = survey.choices.entry(prize).or_default();
                    (*taken, *offered) = (*taken + u32::from(prize == chosen), *offered + 1);
                }
                game = game.with(chosen).unwrap();
                visitor.play_booth(&mut game);
            }
            survey.runs.push(game.run().unwrap().clone());
        }
        survey
    }

    /// The percentage of runs that pass this many booths.
    pub fn passing(&self, booths: usize) -> usize {
        100 * self.runs.iter().filter(|run| run.booths_passed() >= booths).count() / self.runs.len()
    }

    /// For each booth, the percentage of its offers that had the bonus.
    pub fn bonus_shares(&self) -> Vec<u32> {
        self.bonuses.values().map(|(earned, made)| 100 * earned / made).collect()
    }

    pub fn wins(&self) -> usize {
        self.passing(self.runs[0].lanes().len())
    }
}

struct Visitor<'a> {
    hand: Hand,
    slips: &'a [Slip],
    random: Rand32,
}

impl Visitor<'_> {
    /// Returns the points that its aims promised, which vary less than those that it got.
    fn play_booth(&mut self, game: &mut Game) -> i64 {
        let mut promised = 0;
        while !game.is_over() {
            let (promise, shot) = self.best_aim(game);
            let (pull, time) = Slip::random(&mut self.random).spoil(self.hand, shot);
            game.shoot(pull, time);
            promised += promise;
        }
        promised
    }

    /// The middle of a target, at a moment when nothing covers it.
    fn best_aim(&self, game: &Game) -> (i64, Shot) {
        let targets = game.targets(0);
        let pays = |&(index, _): &(usize, bool)| targets[index].pays && targets[index].value > 0;
        let aims = ways(game).into_iter().filter(pays).filter_map(|way| {
            let mut shots = times(game).take(4).map(|time| aim(game, way, IVec2::ZERO, time));
            shots.find(|&(pull, time)| game.preview(pull, time).and_then(ending) == Some(way))
        });
        let promise = |shot| -> i64 {
            let trials = self.slips.iter().map(|slip| slip.spoil(self.hand, shot));
            trials.map(|(pull, time)| i64::from(game.preview(pull, time).unwrap().points)).sum()
        };
        let best = aims.map(|shot| (promise(shot), shot)).max_by_key(|&(promise, _)| promise);
        best.unwrap_or_else(|| (0, aim(game, (0, false), IVec2::ZERO, 0)))
    }

    fn choose(&mut self, game: &Game, offer: &[Prize], taste: Taste) -> Prize {
        let liked = match taste {
            Taste::Random => return offer[self.random.rand_range(0..offer.len() as u32) as usize],
            Taste::Good => "",
            Taste::For(ids) => ids,
        };
        let worth = |prize: &Prize| {
            // Every prize is rehearsed with the same luck, and not the luck that the run will have.
            let mut double = Visitor { random: Rand32::new(0), ..*self };
            let booths =
                (0..REHEARSALS).map(|_| double.play_booth(&mut game.with(*prize).unwrap()));
            (liked.split(' ').any(|id| id == prize.id()), booths.sum::<i64>())
        };
        offer.iter().copied().max_by_key(worth).unwrap()
    }
}
