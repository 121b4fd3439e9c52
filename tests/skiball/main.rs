//! The SkiBall model, through its public interface.

mod lanes;
mod modes;
mod pier;
mod properties;
mod rival;

use glam::{IVec2, ivec2};
use hoppski::model::skiball::*;

const MISS: IVec2 = ivec2(20, 470);
const BACKWARDS: IVec2 = ivec2(200, 650);
const OFF_COURT: IVec2 = ivec2(200, -100);

/// A pull that lands on a spot in still air. Only every third row can be landed on.
fn pull_to(spot: IVec2) -> Pull {
    let x = 200 + spot.x.rem_euclid(4);
    Pull::new((spot.x + 3 * x) / 4, ivec2(x, (2000 - spot.y) / 3))
}

/// Shoots at a spot, allowing for the wind.
fn land(game: &mut Game, spot: IVec2) -> Ball {
    game.shoot(pull_to(spot - game.wind()), 0).unwrap()
}

fn hit(game: &mut Game, target: usize) -> Ball {
    land(game, game.targets(FLIGHT_MS)[target].centre)
}

fn classic() -> Game {
    Game::new(Mode::Classic, 0, 1)
}

fn classic_ball(x: i32, y: i32) -> Ball {
    let ball = land(&mut classic(), ivec2(x, y));
    assert_eq!(ball.landing, ivec2(x, y));
    ball
}

#[test]
fn the_worked_example_lands_at_225_200() {
    let mut pull = Pull::start(ivec2(300, 650)).unwrap();
    pull.drag(ivec2(325, 600));
    assert_eq!(pull.anchor, ivec2(300, 500));
    let ball = classic().shoot(pull, 0).unwrap();
    assert_eq!((ball.landing, ball.points), (ivec2(225, 200), 10));
}

#[test]
fn only_a_press_on_the_lane_below_the_line_starts_a_pull() {
    for (x, y) in [(200, 501), (0, 800), (400, 600)] {
        assert!(Pull::start(ivec2(x, y)).is_some(), "{x} {y}");
    }
    for (x, y) in [(200, 500), (200, 0), (-1, 600), (401, 600)] {
        assert_eq!(Pull::start(ivec2(x, y)), None);
    }
}

#[test]
fn red_runs_from_the_line_to_the_bottom_and_no_further() {
    let red = |y| Pull::new(200, ivec2(200, y)).red();
    assert_eq!([i32::MIN, 499, 500].map(red), [0; 3]);
    assert_eq!([502, 650, 799].map(red), [1, 127, 254]);
    assert_eq!([800, 801, i32::MAX].map(red), [255; 3]);
}

#[test]
fn an_edge_belongs_to_its_target() {
    // Each spot is the last inside a rim. The first is exactly on it; no pull lands on the others.
    for (x, y, inside, outside) in
        [(296, 398, 10, 0), (289, 299, 20, 10), (229, 299, 30, 20), (223, 161, 50, 10)]
    {
        assert_eq!(classic_ball(x, y).points, inside);
        assert_eq!(classic_ball(x + 1, y).points, outside);
    }
}

#[test]
fn a_ball_rattles_on_a_near_rim_whether_in_or_out() {
    let rattle = |x| classic_ball(x, 161).rattle;
    assert_eq!([219, 220, 227, 228].map(rattle), [None, Some(3), Some(3), None]);
    assert_eq!([220, 227].map(|x| classic_ball(x, 161).points), [50, 10]);
}

#[test]
fn wild_shots_are_told_from_misses() {
    for (x, y, outcome) in [
        (200, 497, Outcome::Miss),
        (200, 500, Outcome::Backwards),
        (-100, 500, Outcome::Backwards),
        (-8, 200, Outcome::Miss),
        (-9, 200, Outcome::OffCourt),
        (408, 200, Outcome::Miss),
        (409, 200, Outcome::OffCourt),
        (200, -7, Outcome::Miss),
        (200, -10, Outcome::OffCourt),
        (-7, -7, Outcome::OffCourt),
    ] {
        let ball = classic_ball(x, y);
        assert_eq!((ball.outcome, ball.points), (outcome, 0), "{x} {y}");
        assert_eq!(ball.remark.is_none(), outcome == Outcome::Miss);
    }
}

#[test]
fn the_labels_follow_a_game_of_ten_shots() {
    let mut game = classic();
    let start = "Press and drag below the line to play!";
    assert_eq!(game.labels(), [start, "Score: 0", "Shots left: 10"]);
    for target in [3, 2, 2] {
        hit(&mut game, target);
    }
    assert_eq!(game.labels()[1..], ["Score: 110", "Shots left: 7"]);
    assert_eq!(game.labels()[0], "Last ball: 30");
    let remark = land(&mut game, BACKWARDS).remark.unwrap();
    assert_eq!(game.labels(), [remark, "Score: 110", "Shots left: 6"]);
    for _ in 0..6 {
        land(&mut game, MISS);
    }
    assert_eq!(game.labels(), ["Last ball: 0", "Score: 110", "Game over"]);

    let over = game.clone();
    assert_eq!(game.shoot(pull_to(MISS), 0), None);
    assert_eq!(game, over);
    assert!(game.is_over() && !game.is_perfect(0));
}

#[test]
fn ten_fifties_are_a_perfect_classic_game() {
    let mut game = classic();
    for _ in 0..SHOTS {
        assert!(!game.is_perfect(0));
        hit(&mut game, 3);
    }
    assert!(game.is_perfect(0));
    assert_eq!((game.score(0), game.streak(0), game.lane().stars_for(500)), (500, 10, 0));
}
