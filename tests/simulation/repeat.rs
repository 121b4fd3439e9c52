//! An upper bound on what one pull can score when it is repeated for a whole game.
//!
//! It errs on the player's side: each ball may be released at any millisecond, and may choose
//! any target that ever covers its landing, or none.

use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;

use glam::IVec2;
use hoppski::model::skiball::*;

use super::{Course, Ending, nearest_wall, position};

/// For each round, a bit for each target that a pull could end in, and whether it banks.
type Choices = [(u32, bool); SHOTS];

/// For each row of the court, the stretches that targets cover at some time, with their indices.
type Cover = Vec<Vec<(usize, RangeInclusive<i32>)>>;

pub fn best_repeat(course: &Course) -> u32 {
    let games: Vec<&Game> = course.rounds.iter().map(|round| &round.game).collect();
    let covers: Vec<Cover> = games.iter().map(|game| cover(game)).collect();
    let mut kinds = HashSet::new();
    for release_y in FOUL_LINE - 50..FOUL_LINE + 200 {
        let y = Pull::new(0, IVec2::new(0, release_y)).landing().y;
        // Wide enough for any bank in any wind.
        let mut row: Vec<Choices> = (-500..900)
            .map(|x| std::array::from_fn(|n| choices(games[n], &covers[n], IVec2::new(x, y))))
            .collect();
        row.dedup();
        kinds.extend(row);
    }
    let scores = kinds.iter().map(|choices| best_score(course, choices));
    scores.max().unwrap()
}

fn cover(game: &Game) -> Cover {
    let mut moments: Vec<_> =
        (0..=game.lane().period_ms()).map(|time| game.targets(time)).collect();
    moments.dedup();
    let mut cover: Cover = vec![Vec::new(); FOUL_LINE as usize];
    for index in 0..moments[0].len() {
        let mut shapes: Vec<_> = moments.iter().map(|targets| targets[index]).collect();
        shapes.dedup();
        for Target { centre, radius, .. } in shapes {
            for down in -radius..=radius {
                let half = (radius * radius - down * down).isqrt();
                let row = &mut cover[(centre.y + down) as usize];
                let (left, right) = (centre.x - half, centre.x + half);
                match row.last_mut() {
                    Some((last, span))
                        if *last == index
                            && left <= span.end() + 1
                            && span.start() - 1 <= right =>
                    {
                        *span = left.min(*span.start())..=right.max(*span.end());
                    }
                    _ => row.push((index, left..=right)),
                }
            }
        }
    }
    cover
}

fn choices(game: &Game, cover: &Cover, plain_landing: IVec2) -> (u32, bool) {
    let IVec2 { x, y } = plain_landing + game.wind();
    let banked = game.lane().banks() && !(BALL_RADIUS..=COURT.x - BALL_RADIUS).contains(&x);
    let x = if banked { 2 * nearest_wall(x) - x } else { x };
    let spans = cover.get(y as usize).into_iter().flatten();
    let over = spans.filter(|(_, span)| span.contains(&x));
    (over.fold(0, |bits, (index, _)| bits | 1 << index), banked)
}

/// Tries every choice in every round, and keeps the best game that reaches each position.
fn best_score(course: &Course, choices: &Choices) -> u32 {
    let mut games = vec![course.start()];
    for (round, &(bits, banked)) in course.rounds.iter().zip(choices) {
        let allowed =
            |ending: Ending| ending.is_none_or(|way| bits >> way.0 & 1 == 1 && way.1 == banked);
        let mut best: HashMap<_, Game> = HashMap::new();
        for game in &games {
            for &(_, (pull, time)) in round.sure_shots.iter().filter(|sure| allowed(sure.0)) {
                let mut next = game.clone();
                next.shoot(pull, time);
                let position = position(&next);
                if best.get(&position).is_none_or(|rival| rival.score(0) < next.score(0)) {
                    best.insert(position, next);
                }
            }
        }
        games = best.into_values().collect();
    }
    games.iter().map(|game| game.score(0)).max().unwrap()
}
