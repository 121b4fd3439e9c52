//! Arcade, Party and saved games.

use super::*;
use std::assert_matches;

fn arcade(seed: u64) -> Game {
    Game::new(Mode::Arcade, seed, 1)
}

/// The wind and the lit target before each shot of a game.
fn weather(mut game: Game) -> Vec<(i32, i32, usize)> {
    let mut weather = Vec::new();
    while let Some(lit) = game.lit() {
        weather.push((game.wind().x, game.wind().y, lit));
        land(&mut game, MISS);
    }
    weather
}

#[test]
fn seed_7_is_the_same_game_for_everyone() {
    let pinned = [
        (0, 0, 5),
        (0, -24, 3),
        (48, 0, 2),
        (0, 24, 5),
        (12, 0, 4),
        (0, 24, 3),
        (24, -18, 4),
        (36, 0, 5),
        (-24, 0, 4),
        (-12, 0, 2),
    ];
    assert_eq!(weather(arcade(7)), pinned);
}

#[test]
fn arcade_starts_calm_and_changes_wind_and_light_with_every_ball() {
    for seed in 0..50 {
        let weather = weather(arcade(seed));
        assert_matches!(weather[0], (0, 0, _));
        for pair in weather.windows(2) {
            assert_ne!((pair[0].0, pair[0].1), (pair[1].0, pair[1].1));
            assert_ne!(pair[0].2, pair[1].2);
        }
    }
}

#[test]
fn arcade_is_classic_with_two_pockets() {
    let circle = |target: &Target| (target.centre, target.radius, target.value);
    let mut circles: Vec<_> = classic().targets(0).iter().map(circle).collect();
    circles.extend([(ivec2(44, 136), 16, 100), (ivec2(356, 136), 16, 100)]);
    assert!(arcade(7).targets(0).iter().map(circle).eq(circles));
}

#[test]
fn the_wind_moves_the_landing() {
    let mut game = arcade(7);
    land(&mut game, MISS);
    let (wind, pull) = (game.wind(), pull_to(ivec2(200, 200)));
    assert_eq!(game.shoot(pull, 0).unwrap().landing, ivec2(200, 200) + wind);
}

#[test]
fn good_balls_raise_the_multiplier_and_a_lit_target_pays_double() {
    let mut game = arcade(7);
    for multiplier in [1, 2, 3, 4, 5, 5] {
        let lit = game.lit().unwrap();
        let ball = hit(&mut game, lit);
        assert_eq!(ball.multiplier, multiplier);
        assert_eq!(ball.points, 2 * ball.value() * multiplier as i32);
    }
    assert_eq!(land(&mut game, ivec2(200, 362)).points, 20 * 5);
    assert_eq!((game.streak(0), game.multiplier(0)), (0, 1));
}

#[test]
fn a_party_takes_turns_under_equal_conditions() {
    let shared = weather(arcade(7)).into_iter().flat_map(|round| [round; 3]);
    assert!(shared.eq(weather(Game::new(Mode::Arcade, 7, 3))));

    let mut game = Game::new(Mode::Arcade, 7, 2);
    assert_eq!(hit(&mut game, 3).player, 0);
    assert_eq!([game.multiplier(0), game.multiplier(1)], [2, 1]);
    assert_eq!(game.labels()[1..], ["Score: 0", "Shots left: 10"]);
    assert_eq!(hit(&mut game, 3).player, 1);
    assert_eq!(game.score(0), game.score(1));
}

#[test]
fn equal_scores_share_a_place() {
    let mut game = Game::new(Mode::Classic, 0, 4);
    for target in [2, 3, 2, 3].repeat(SHOTS) {
        hit(&mut game, target);
    }
    assert_eq!(game.ranking(), [(1, 1), (1, 3), (3, 0), (3, 2)]);
    assert_eq!(game.labels()[1..], ["Score: 500", "Game over"]);
}

#[test]
fn remarks_fit_the_scoreboard_and_no_player_hears_one_twice() {
    for (seed, spot) in (0..40).zip([BACKWARDS, OFF_COURT].into_iter().cycle()) {
        let mut game = Game::new(Mode::Classic, seed, 4);
        let remark = |_| land(&mut game, spot).remark.unwrap();
        let remarks: Vec<_> = (0..4 * SHOTS).map(remark).collect();
        for (shot, remark) in remarks.iter().enumerate() {
            assert!(remark.chars().count() <= 52 && remark.chars().all(|c| c <= 'ÿ'));
            let mut own = remarks[..shot].iter().skip(shot % 4).step_by(4);
            assert!(own.all(|earlier| earlier != remark));
            // The party hears the whole pool before any remark comes round again.
            assert!(shot >= 17 || !remarks[..shot].contains(remark));
        }
    }
}
