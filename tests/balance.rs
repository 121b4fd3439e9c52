//! SkiBall's balance, measured with simulated players. `examples/balance.rs` prints the figures.

mod simulation;

use hoppski::model::skiball::pier::{Prize, Run, piers};
use hoppski::model::skiball::{Game, Lane, Mode, tour};
use simulation::pier::{BUILDS, Survey, Taste};
use simulation::{Course, GAMES, HANDS, Hand, Player, arcade_means, best_repeat, star_shares};

const PIER: Mode = Mode::Pier(0);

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

/// Runs for each figure of the Pier.
const RUNS: u64 = 300;

#[test]
fn on_the_pier_good_choices_win_half_the_runs_and_no_prize_is_always_or_never_best() {
    let [good, random] =
        [Taste::Good, Taste::Random].map(|it| Survey::of(PIER, HANDS[1], it, RUNS));
    assert!((42..=58).contains(&good.wins()), "{}", good.wins());
    assert!(2 * random.wins() < good.wins(), "{}", random.wins());
    let bonuses = good.bonus_shares();
    assert!(bonuses.iter().all(|share| (30..=55).contains(share)), "{bonuses:?}");
    for prize in Prize::all() {
        let (best, offered) = good.choices[&prize];
        assert!(best > 0 && 100 * best <= 60 * offered, "{}: {best} of {offered}", prize.name());
    }
}

#[test]
fn on_the_pier_the_shaky_hand_usually_passes_the_third_booth() {
    assert!(Survey::of(PIER, HANDS[0], Taste::Good, RUNS / 3).passing(3) >= 70);
}

#[test]
fn three_ways_of_building_win_the_pier() {
    for (name, ids) in BUILDS {
        let own: Vec<_> = ids.split(' ').map(|id| Prize::of_id(id).unwrap()).collect();
        let runs = Survey::of(PIER, HANDS[1], Taste::For(ids), RUNS / 3).runs;
        let is_of_build =
            |run: &&Run| run.prizes().iter().filter(|it| own.contains(it)).count() >= 4;
        let built: Vec<_> = runs.iter().filter(is_of_build).collect();
        let wins = built.iter().filter(|run| run.is_won()).count();
        assert!(wins >= 15, "{name}: {wins} of {}", built.len());
    }
}

#[test]
fn each_pier_is_harder_than_the_last_and_can_be_won() {
    let wins = |pier| Survey::of(Mode::Pier(pier), HANDS[2], Taste::Good, RUNS / 6).wins();
    let wins: Vec<_> = (0..piers().len()).map(wins).collect();
    assert!(wins.is_sorted_by(|easier, harder| easier > harder && *harder >= 20), "{wins:?}");
}
