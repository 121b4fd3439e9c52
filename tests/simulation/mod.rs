//! Simulated SkiBall players, shared by the balance tests and the balance table.
//!
//! The rules are never restated here: every point comes from a real [`Game`].

pub mod pier;
mod player;
mod repeat;

use glam::IVec2;
use hoppski::model::skiball::*;

pub use player::{HANDS, Hand, Player};
pub use repeat::best_repeat;

/// Games played for each figure.
pub const GAMES: usize = 500;

/// The mean Arcade scores of a hand that always goes for a 100, and of one that never does.
pub fn arcade_means(hand: Hand) -> [u32; 2] {
    const SEEDS: u64 = 4;
    let tastes: [fn(i32) -> bool; 2] = [|value| value == 100, |value| value < 100];
    tastes.map(|likes| {
        let total = (0..SEEDS).flat_map(|seed| {
            let course = Course::new(Game::new(Mode::Arcade, seed, 1));
            Player::new(&course, hand, likes).scores(GAMES / SEEDS as usize)
        });
        total.sum::<u32>() / GAMES as u32
    })
}

/// The percentage of a hand's games on a lane that earn 0, 1, 2 and 3 stars.
pub fn star_shares(lane: &Lane, scores: &[u32]) -> [f64; 4] {
    [0, 1, 2, 3].map(|stars| {
        let games = scores.iter().filter(|&&score| lane.stars_for(score) == stars);
        100.0 * games.count() as f64 / scores.len() as f64
    })
}

/// A pull, and the time of its release.
type Shot = (Pull, u32);

/// All that matters about where a ball ends: in which target, and whether it banked.
type Ending = Option<(usize, bool)>;

fn ending(ball: Ball) -> Ending {
    match ball.outcome {
        Outcome::Target(index) => Some((index, ball.bounce.is_some())),
        _ => None,
    }
}

/// All that the rest of a game depends on, apart from the score.
type Position = (usize, u32, Option<String>, Vec<bool>);

fn position(game: &Game) -> Position {
    let pays = game.targets(0).iter().map(|target| target.pays).collect();
    (game.balls().len(), game.multiplier(0), game.progress(), pays)
}

/// A one-player game, surveyed round by round.
pub struct Course {
    rounds: Vec<Round>,
}

struct Round {
    /// Any game in this round will do, as no ball changes where targets go or winds blow.
    game: Game,
    /// A shot for each ending. It lets a search try an ending without aiming.
    sure_shots: Vec<(Ending, Shot)>,
}

impl Course {
    /// # Panics
    /// If a target cannot be hit from inside the lane.
    pub fn new(mut game: Game) -> Self {
        let miss = (pull_to(IVec2::new(200, 0)), 0);
        let mut rounds = Vec::new();
        while !game.is_over() {
            let mut sure_shots = vec![(None, miss)];
            for way in ways(&game) {
                sure_shots.push((Some(way), sure_shot(&game, way)));
            }
            rounds.push(Round { game: game.clone(), sure_shots });
            game.shoot(miss.0, miss.1);
        }
        Self { rounds }
    }

    fn start(&self) -> Game {
        self.rounds[0].game.clone()
    }
}

/// Each target, straight and, where the walls allow it, banked.
fn ways(game: &Game) -> Vec<(usize, bool)> {
    let ways = (0..game.targets(0).len()).flat_map(|index| [(index, false), (index, true)]);
    ways.filter(|&(_, banked)| !banked || game.lane().banks()).collect()
}

/// Release times spread over a period.
fn times(game: &Game) -> impl Iterator<Item = u32> + use<> {
    let period = game.lane().period_ms();
    let count = if period > 0 { 12 } else { 1 };
    // A period late, so that a player who is early still has a time.
    (0..count).map(move |step| period + period * step / count)
}

fn sure_shot(game: &Game, way: (usize, bool)) -> Shot {
    let depth = game.targets(0)[way.0].radius;
    let offsets = (0..depth).flat_map(|far| [IVec2::Y * far, IVec2::NEG_X * far]);
    let mut shots = offsets.flat_map(|by| times(game).map(move |time| aim(game, way, by, time)));
    let hits = |&(pull, time): &Shot| game.preview(pull, time).and_then(ending) == Some(way);
    shots.find(hits).expect("every target can be hit")
}

/// The shot that lands at `offset` from a target's centre, allowing for motion, wall and wind.
fn aim(game: &Game, (index, banked): (usize, bool), offset: IVec2, time: u32) -> Shot {
    let mut spot = game.targets(time + FLIGHT_MS)[index].centre + offset;
    if banked {
        spot.x = 2 * nearest_wall(spot.x) - spot.x;
    }
    (pull_to(spot - game.wind()), time)
}

fn nearest_wall(x: i32) -> i32 {
    if x < COURT.x / 2 { BALL_RADIUS } else { COURT.x - BALL_RADIUS }
}

/// The pull, let go in the middle of the lane, that lands within a unit of a spot.
fn pull_to(spot: IVec2) -> Pull {
    let x = COURT.x / 2 + spot.x.rem_euclid(POWER);
    let y = (POWER * FOUL_LINE - spot.y + 1) / (POWER - 1);
    Pull::new((spot.x + (POWER - 1) * x) / POWER, IVec2::new(x, y))
}
