//! The Tour: what holds for all lanes, and each mechanism on a lane that uses it.

use super::*;
use std::assert_matches;

fn lane(name: &str) -> Game {
    let index = tour().iter().position(|lane| lane.name == name);
    Game::new(Mode::Lane(index.unwrap()), 0, 1)
}

#[test]
fn eighteen_lanes_have_their_own_names_and_words_that_fit() {
    let tour = tour();
    assert_eq!(tour.len(), 18);
    for (index, Lane { name, idea, stars, .. }) in tour.iter().enumerate() {
        assert!(name.len() <= 16 && (1..=56).contains(&idea.len()), "{name}");
        assert!(name.is_ascii() && idea.is_ascii(), "{name}");
        assert!(stars.is_some_and(|[one, two, three]| one < two && two < three), "{name}");
        assert!(
            tour[..index].iter().all(|other| other.name != *name && other.id != tour[index].id)
        );
    }
}

#[test]
fn targets_stay_in_view_with_room_for_their_values() {
    for Lane { name, .. } in tour() {
        let mut game = lane(name);
        while !game.is_over() {
            let times = 0..=game.lane().period_ms();
            for target in times.flat_map(|time| game.targets(time)) {
                let Target { centre, radius, value, .. } = target;
                let (least, most) = (ivec2(8, 112) + radius, ivec2(392, 432) - radius);
                assert_eq!(centre.clamp(least, most), centre, "{name}");
                assert!(radius >= 14, "{name}");
                assert_matches!(value, ..0 | 10 | 20 | 30 | 50 | 100, "{name}");
                // An art pixel is two units.
                let on_grid = centre % 2 == IVec2::ZERO && radius % 2 == 0;
                assert!(on_grid || game.lane().moves(), "{name}");
            }
            land(&mut game, MISS);
        }
    }
}

#[test]
fn a_lane_says_whether_it_moves() {
    for Lane { name, .. } in tour() {
        let game = lane(name);
        assert_eq!(game.lane().moves(), game.targets(0) != game.targets(500));
    }
}

#[test]
fn a_moving_target_is_scored_where_it_will_be_and_carries_the_ball() {
    let mut game = lane("Pendulum");
    let at_release = game.targets(0)[2].centre;
    assert!(land(&mut game.clone(), at_release).points < 50);

    let ball = hit(&mut game, 2);
    assert_eq!(ball.points, 50);
    let offset = ball.landing - ball.target.unwrap().centre;
    let later = game.targets(3000);
    assert_eq!(ball.resting_place(&later), later[2].centre + offset);
}

#[test]
fn a_ball_stays_inside_a_target_that_shrinks() {
    let mut game = lane("Thin Ice");
    let before = game.targets(0)[2];
    let ball = land(&mut game, before.centre + ivec2(before.radius, 0));
    assert_eq!(ball.points, 100);
    land(&mut game, MISS);
    let targets = game.targets(0);
    let after = targets[2];
    assert_eq!(after.radius, before.radius - 4);
    assert_eq!(ball.resting_place(&targets), after.centre + ivec2(after.radius, 0));
}

#[test]
fn a_penalty_takes_no_more_than_the_player_has() {
    let mut game = lane("Gale Warning");
    assert_eq!(hit(&mut game, 3).points, 0);
    land(&mut game, ivec2(200, 310));
    assert_eq!([3, 3].map(|rock| hit(&mut game, rock).points), [-20, -10]);
    assert_eq!(game.labels()[..2], ["Last ball: -10", "Score: 0"]);
}

#[test]
fn a_ball_off_a_wall_is_mirrored_and_pays_double() {
    let pull = Pull::new(100, ivec2(151, 607));
    assert_eq!(pull.landing(), ivec2(-53, 179));
    let mut game = lane("Bank Holiday");
    assert_eq!(hit(&mut game, 1).points, 50);
    let ball = game.shoot(pull, 0).unwrap();
    assert_eq!(ball.bounce, Some(ivec2(8, 307)));
    assert_eq!((ball.landing, ball.points), (ivec2(69, 179), 100));
    assert_eq!(classic().shoot(pull, 0).unwrap().outcome, Outcome::OffCourt);
}

/// Hits each target in turn, and checks its points and the note after it.
fn check_goal(name: &str, steps: &[(usize, i32, &str)]) {
    let mut game = lane(name);
    for &(target, points, note) in steps {
        assert_eq!(game.targets(0)[target].pays, points > 0);
        assert_eq!(hit(&mut game, target).points, points);
        assert_eq!(game.progress().unwrap(), note);
    }
}

#[test]
fn in_order_only_the_next_target_pays() {
    let steps = [
        (1, 0, "Next: 10"),
        (0, 10, "Next: 20"),
        (0, 0, "Next: 20"),
        (1, 20, "Next: 30"),
        (2, 30, "Next: 50"),
        (3, 50, "Next: 100"),
        (4, 100, "Next: 10"),
    ];
    check_goal("Up the Ladder", &steps);
}

#[test]
fn once_each_a_target_is_shut_until_all_are_hit() {
    let steps = [
        (3, 100, "Still open: 5"),
        (3, 0, "Still open: 5"),
        (0, 20, "Still open: 4"),
        (1, 30, "Still open: 3"),
        (2, 30, "Still open: 2"),
        (4, 50, "Still open: 1"),
        (5, 100, "Still open: 6"),
        (3, 100, "Still open: 5"),
    ];
    check_goal("Clear the Table", &steps);
}

#[test]
fn an_exact_total_is_paid_twice_and_cannot_be_overshot() {
    let steps =
        [(3, 50, "Need: 30"), (3, 0, "Need: 30"), (1, 20, "Need: 10"), (0, 10 + 80, "Need: 80")];
    check_goal("Exact Change", &steps);
}
