//! What holds for any game, however it is played.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

fn modes() -> impl Strategy<Value = Mode> {
    let lanes = (0..18usize).prop_map(Mode::Lane);
    prop_oneof![1 => Just(Mode::Classic), 1 => Just(Mode::Arcade), 6 => lanes]
}

/// Mostly pulls at the targets, and some from the ends of the number line.
fn shots() -> impl Strategy<Value = (Pull, u32)> {
    let aimed = (-100..500, 100..450).prop_map(|(x, y)| pull_to(ivec2(x, y)));
    let number = || prop_oneof![Just(i32::MIN), Just(i32::MAX), -900..900];
    let wild = [number(), number(), number(), number()]
        .prop_map(|[a, b, x, y]| Pull { anchor: ivec2(a, b), release: ivec2(x, y) });
    let time = prop_oneof![any::<u32>(), Just(u32::MAX)];
    (prop_oneof![4 => aimed, 1 => wild], time)
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn what_is_shown_is_what_is_scored(
        mode in modes(),
        seed: u64,
        players in 1..=MAX_PLAYERS,
        shots in prop::collection::vec(shots(), 0..45),
    ) {
        let mut game = Game::new(mode, seed, players);
        for (pull, time) in shots {
            let before = game.clone();
            let ball = game.shoot(pull, time);
            prop_assert_eq!(ball, before.preview(pull, time));
            let Some(ball) = ball else { break };

            let targets = before.targets(ball.landing_time_ms());
            let covers = |target: &&Target| {
                target.centre.distance_squared(ball.landing) <= target.radius.pow(2)
            };
            prop_assert_eq!(ball.target.as_ref(), targets.iter().rfind(covers));
            prop_assert_eq!(ball.resting_place(&targets), ball.landing);
            let gain = game.score(ball.player) as i32 - before.score(ball.player) as i32;
            prop_assert_eq!(ball.points, gain);
            prop_assert!(game.progress().is_none_or(|note| note.len() <= 13));
        }
        prop_assert_eq!(game.is_over(), game.balls().len() == SHOTS * players);
    }

    #[test]
    fn a_game_is_restored_from_its_pulls_and_times(
        mode in modes(),
        seed: u64,
        players in 1..=MAX_PLAYERS,
        shots in prop::collection::vec(shots(), 0..45),
    ) {
        let mut game = Game::new(mode, seed, players);
        for (pull, time) in shots {
            game.shoot(pull, time);
        }
        let mut restored = Game::new(mode, seed, players);
        for ball in game.balls() {
            restored.shoot(ball.pull, ball.time_ms);
        }
        prop_assert_eq!(restored, game);
    }
}
