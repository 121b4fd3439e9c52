use glam::ivec2;
use hoppski::model::skiball::{Game, Mode, Pull, Rival};
use oorandom::Rand32;

fn played(seed: u64) -> Game {
    let (mut game, mut random) = (Game::new(Mode::Arcade, seed, 1), Rand32::new(seed));
    while !game.is_over() {
        let reach = if seed < 50 { 100 } else { 20_000 };
        let mut near = |middle| middle + random.rand_range(0..2 * reach) as i32 - reach as i32;
        game.shoot(Pull::new(near(200), ivec2(near(200), near(570))), 0);
    }
    game
}

#[test]
fn a_code_replays_the_same_game_in_any_case() {
    for seed in (0..100).chain([u64::MAX]) {
        let code = Rival::of(&played(seed), *b"Z03").unwrap().code(seed);
        let rival = Rival::from_code(&code.to_lowercase(), seed).unwrap();
        assert_eq!((rival.name(), rival.game(Mode::Arcade, seed)), ("Z03".into(), played(seed)));
    }
}

#[test]
fn a_code_that_is_cut_changed_or_for_another_seed_is_refused() {
    let code = Rival::of(&played(8), *b"ZOE").unwrap().code(8);
    assert_eq!(Rival::from_code(&code, 9), None);
    for at in 0..code.len() {
        assert_eq!(Rival::from_code(&code[..at], 8), None);
        for wrong in ["0", "z", "é", "+", "", "11"] {
            let mangled = [&code[..at], wrong, &code[at + 1..]].concat();
            assert!(mangled.eq_ignore_ascii_case(&code) || Rival::from_code(&mangled, 8).is_none());
        }
    }
}
