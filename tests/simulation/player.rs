//! A player who knows how unsteady their hand is, and aims for the best expected final score.

use std::collections::HashMap;
use std::f64::consts::TAU;

use glam::{DVec2, IVec2};
use hoppski::model::skiball::*;
use oorandom::Rand32;

use super::{Course, Position, Round, Shot, aim, ending, position, times, ways};

/// The standard deviations of a player's errors.
#[derive(Clone, Copy)]
pub struct Hand {
    /// Of the release point, on each axis.
    pub units: f64,
    /// Of the release time.
    pub ms: f64,
}

/// The shaky, the fair and the steady hand.
pub const HANDS: [Hand; 3] =
    [Hand { units: 12.0, ms: 90.0 }, Hand { units: 6.0, ms: 50.0 }, Hand { units: 2.0, ms: 25.0 }];

/// Trial shots from which the odds of an aim are judged.
const TRIALS: usize = 89;

/// How far one release is off, in standard deviations.
#[derive(Clone, Copy)]
pub(super) struct Slip {
    place: DVec2,
    time: f64,
}

impl Slip {
    /// Box and Muller's transform, from four numbers between 0 and 1.
    fn new([a, b, c, d]: [f64; 4]) -> Self {
        let normal = |far: f64, turn| DVec2::from_angle(TAU * turn) * (-2.0 * far.ln()).sqrt();
        Self { place: normal(a, b), time: normal(c, d).x }
    }

    pub fn random(random: &mut Rand32) -> Self {
        Self::new([(); 4].map(|()| 1.0 - f64::from(random.rand_float())))
    }

    /// Evenly spread slips give truer odds than as many random ones.
    pub fn spread(trials: usize) -> Vec<Self> {
        let strides = [1.0 / trials as f64, 0.618_034, 0.414_214, 0.732_051];
        let slip = |trial| Self::new(strides.map(|by| (by * (trial as f64 + 0.5)).fract()));
        (0..trials).map(slip).collect()
    }

    pub fn spoil(self, hand: Hand, (mut pull, time): Shot) -> Shot {
        let release = pull.release + (self.place * hand.units).round().as_ivec2();
        pull.drag(release.clamp(IVec2::ZERO, COURT));
        (pull, time.saturating_add_signed((self.time * hand.ms) as i32))
    }
}

/// An intended shot, and the chance of each ending in the order of the round's sure shots.
struct Aim {
    shot: Shot,
    odds: Vec<f64>,
}

pub struct Player<'a> {
    course: &'a Course,
    hand: Hand,
    aims: Vec<Vec<Aim>>,
    /// The best shot in each position, and the points to expect from there to the end.
    plan: HashMap<Position, (Shot, f64)>,
}

impl<'a> Player<'a> {
    /// A player who only aims at targets whose value they like.
    pub fn new(course: &'a Course, hand: Hand, likes: fn(i32) -> bool) -> Self {
        let aims = course.rounds.iter().map(|round| aims(round, hand, likes));
        Self { course, hand, aims: aims.collect(), plan: HashMap::new() }
    }

    /// The scores of some games, lowest first, and the same on every run.
    pub fn scores(&mut self, games: usize) -> Vec<u32> {
        let mut random = Rand32::new(1);
        let mut scores: Vec<_> = (0..games).map(|_| self.play(&mut random)).collect();
        scores.sort_unstable();
        scores
    }

    fn play(&mut self, random: &mut Rand32) -> u32 {
        let mut game = self.course.start();
        while !game.is_over() {
            let slip = Slip::random(random);
            let (pull, time) = slip.spoil(self.hand, self.best(&game).0);
            game.shoot(pull, time);
        }
        game.score(0)
    }

    fn best(&mut self, game: &Game) -> (Shot, f64) {
        let position = position(game);
        if let Some(&known) = self.plan.get(&position) {
            return known;
        }
        let round = game.balls().len();
        let sure_shots = &self.course.rounds[round].sure_shots;
        let worth = |&(_, shot)| self.worth(game.clone(), shot);
        let worths: Vec<f64> = sure_shots.iter().map(worth).collect();
        let rated = self.aims[round].iter().map(|aim| {
            let shares = aim.odds.iter().zip(&worths).map(|(odds, worth)| odds * worth);
            (aim.shot, shares.sum::<f64>())
        });
        let best = rated.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap();
        self.plan.insert(position, best);
        best
    }

    /// The points of a shot, and those to expect after it.
    fn worth(&mut self, mut game: Game, (pull, time): Shot) -> f64 {
        let ball = game.shoot(pull, time).unwrap();
        // A position has no score, so a penalty counts in full.
        let points = if ball.value() < 0 { ball.value() } else { ball.points };
        let later = if game.is_over() { 0.0 } else { self.best(&game).1 };
        f64::from(points) + later
    }
}

/// The aims to choose from: at and around each liked target, at the best moment for it.
fn aims(round: &Round, hand: Hand, likes: fn(i32) -> bool) -> Vec<Aim> {
    let (game, slips) = (&round.game, Slip::spread(TRIALS));
    let trials = |shot| {
        let spoilt = slips.iter().map(move |slip| slip.spoil(hand, shot));
        spoilt.map(|(pull, time)| game.preview(pull, time).unwrap())
    };
    let scatter = hand.units * f64::from(POWER - 1);
    let mut aims = Vec::new();
    for way in ways(game) {
        let value = game.targets(0)[way.0].value;
        if value < 0 || !likes(value) {
            continue;
        }
        let haul = |&time: &u32| -> i32 {
            let balls = trials(aim(game, way, IVec2::ZERO, time));
            balls.map(|ball| ball.value()).sum()
        };
        let time = times(game).max_by_key(haul).unwrap();
        for offset in around(scatter) {
            let shot = aim(game, way, offset, time);
            let mut odds = vec![0.0; round.sure_shots.len()];
            for ending in trials(shot).map(ending) {
                let index = round.sure_shots.iter().position(|sure| sure.0 == ending);
                odds[index.unwrap()] += 1.0 / TRIALS as f64;
            }
            aims.push(Aim { shot, odds });
        }
    }
    aims
}

/// A spiral of offsets, from none to about `reach`.
fn around(reach: f64) -> impl Iterator<Item = IVec2> {
    const GOLDEN_ANGLE: f64 = 2.399_963;
    const COUNT: u8 = 12;
    (0..COUNT).map(f64::from).map(move |step| {
        (DVec2::from_angle(step * GOLDEN_ANGLE) * reach * step / f64::from(COUNT)).as_ivec2()
    })
}
