//! SkiBall's balance, measured with simulated players. `examples/balance.rs` prints the figures.

mod simulation;

use hoppski::model::skiball::{Game, Lane, Mode, tour};
use simulation::{Course, GAMES, HANDS, Hand, Player, arcade_means, best_repeat, star_shares};

fn courses() -> impl Iterator<Item = (&'static Lane, Course)> {
    let course = |index| Course::new(Game::new(Mode::Lane(index), 0, 1));
    tour().iter().zip((0..).map(course))
}

#[test]
fn three_stars_can_be_reached_from_inside_the_lane() {
    let flawless = Hand { units: 0.0, ms: 0.0 };
    for (lane, course) in courses() {
        let score = Player::new(&course, flawless, |_| true).scores(1)[0];
        assert_eq!(lane.stars_for(score), 3, "{}: {score}", lane.name);
    }
}

#[test]
fn repeating_one_pull_never_earns_three_stars_at_any_timing() {
    for (lane, course) in courses() {
        let score = best_repeat(&course);
        assert!(lane.stars_for(score) < 3, "{}: {score}", lane.name);
    }
}

#[test]
fn the_search_for_a_pull_to_repeat_finds_the_one_that_masters_classic() {
    assert_eq!(best_repeat(&Course::new(Game::new(Mode::Classic, 0, 1))), 500);
}

#[test]
fn each_hand_usually_earns_its_own_stars_and_only_the_steady_one_three() {
    for (lane, course) in courses() {
        let shares = HANDS.map(|hand| {
            let scores = Player::new(&course, hand, |_| true).scores(GAMES);
            star_shares(lane, &scores)
        });
        let [shaky, fair, steady] = shares;
        let usually = shaky[1] >= 70.0 && fair[2] >= 75.0 && steady[3] >= 75.0;
        assert!(usually, "{}: {shares:?}", lane.name);
        // Errors have no limit, so a fair hand does have the odd lucky game.
        assert!(shaky[3] == 0.0 && fair[3] <= 2.0, "{}: {shares:?}", lane.name);
    }
}

#[test]
fn the_hundreds_pay_for_the_steady_hand_and_not_for_the_shaky_one() {
    let [shaky, _, steady] = HANDS;
    let [always, never] = arcade_means(steady);
    assert!(2 * always > 3 * never, "steady: {always} against {never}");
    let [always, never] = arcade_means(shaky);
    assert!(3 * always < 2 * never, "shaky: {always} against {never}");
}
