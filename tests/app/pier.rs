//! The Pier, played through the screen.

use crate::player::Player;
use crate::skiball::{PRESS, shoot_ten};
use glam::{IVec2, Vec2, vec2};
use hoppski::model::skiball::pier::{Deed, Run};
use hoppski::model::skiball::{Game, Mode};
use hoppski::save::{Change, Round, Save, SavedGame, Setup};
use hoppski::sound::Sound;
use hoppski::ui::{Key, Look};

use crate::simulation::HANDS;
use crate::simulation::pier::{Survey, Taste};

/// It opens at Sea Breeze.
pub const RUN: &str = "mode=pier&seed=3";
const MIDDLE: (i32, i32) = (200, 580);

fn run(player: &Player) -> &Run {
    player.app.cx.save.rounds().next().unwrap().game.run().unwrap()
}

fn shoots_six(player: &mut Player, release: (i32, i32)) -> &mut Player {
    (0..6).fold(player, |player, _| player.shoots(PRESS, release))
}

pub fn plays_booth(player: &mut Player) -> &mut Player {
    shoots_six(player, MIDDLE).waits(4.0)
}

pub fn loses_booth(player: &mut Player) -> &mut Player {
    shoots_six(player, (200, 400)).waits(4.0)
}

pub fn takes_first_prize(player: &mut Player) -> &mut Player {
    player.key(Key::Enter).key(Key::Enter)
}

/// A winning run at each of its steps, but for the very last shot, which is returned.
fn almost_won() -> (Vec<Round>, Deed) {
    let runs = Survey::of(Mode::Pier(0), HANDS[2], Taste::Good, 6).runs;
    let won = (0..).zip(runs).filter(|(_, run)| run.is_won());
    let (seed, run) = won.max_by_key(|(_, run)| run.total()).unwrap();
    let (setup, (last, deeds)) = (Setup::solo(Mode::Pier(0)), run.deeds().split_last().unwrap());
    let mut game = Game::new(setup.mode, seed, 1);
    let step = |deed: &Deed| {
        match *deed {
            Deed::Shot(pull, time) => drop(game.shoot(pull, time)),
            Deed::Took(prize) => game = game.with(prize).unwrap(),
        }
        Round { setup, game: game.clone() }
    };
    (deeds.iter().map(step).collect(), *last)
}

fn at(round: &Round, mut save: Save) -> Player {
    save.apply(Change::Play(SavedGame::Round(round.clone())));
    Player::with(save, "mode=pier")
}

#[test]
fn a_booth_ends_in_a_choice_that_waits_over_a_restart() {
    let mut player = Player::at(RUN);
    player.sees("Score: 0  Goal: 80\nShots left: 6\nBooth 1/8: Sea Breeze");
    plays_booth(&mut player).sees("Pick a prize").does_not_see("Game over");
    let prize = run(&player).offer().unwrap()[1];
    let mut player = player.comes_back_to("");
    player.taps("Continue").taps("The Pier, Booth 2").taps(prize.name()).sees("Booth 2/8");
    let mut player = player.comes_back_to(RUN);
    player.sees("Score: 0  Goal: 150").taps(prize.name()).sees(prize.line()).sees("Shots left");
    assert_eq!(player.app.cx.save.records.pier.found(), [prize]);
}

#[test]
fn hurried_keys_and_taps_choose_no_prize() {
    let mut player = Player::at(RUN);
    shoots_six(&mut player, MIDDLE).key(Key::Enter).key(Key::Enter).waits(4.0).key(Key::Enter);
    assert!(run(player.sees("Focus: ")).prizes().is_empty());

    // The first tap cuts the count short, and the second falls on a prize.
    let mut player = Player::at(RUN);
    shoots_six(&mut player, MIDDLE).waits(0.8).does_not_see("Pick a prize");
    let at = IVec2::new(100, 300);
    player.taps_at(at).waits(0.12).sees("Pick a prize").taps_at(at);
    assert!(run(&player).prizes().is_empty());
    assert_eq!(run(player.waits(0.5).taps_at(at)).prizes().len(), 1);
}

#[test]
fn a_ball_too_many_chooses_no_prize() {
    let mut player = Player::at(RUN);
    shoots_six(&mut player, MIDDLE);
    while !player.app.status().contains("Pick a prize") {
        player.waits(0.1);
    }
    player.shoots((100, 700), (100, 700)).sees("Pick a prize");
    player.waits(1.0).shoots((200, 540), MIDDLE).sees("Pick a prize");
    player.waits(1.0).shoots((200, 540), (206, 548)).sees("Booth 2/8");
}

#[test]
fn the_goal_gives_way_to_the_bonus() {
    let mut player = Player::at(RUN);
    player.shoots(PRESS, MIDDLE).sees("Goal: 80").does_not_see("fourth prize");
    (0..3).fold(&mut player, |player, _| player.shoots(PRESS, MIDDLE));
    player.sees("Bonus at 240").sees("reach 240 for a fourth prize");
}

#[test]
fn an_offer_shows_the_next_booth_and_the_prizes_held() {
    let rounds = almost_won().0;
    let last_offer = rounds.iter().rfind(|it| it.game.is_over()).unwrap();
    let (mut player, run) = (at(last_offer, Save::default()), last_offer.game.run().unwrap());
    player.sees(run.lanes()[7].name).sees("Goal: 11,000").sees(run.idea(7));
    for prize in run.prizes() {
        player.taps(prize.name()).sees(prize.line()).sees("Pick a prize").key(Key::Backspace);
    }
}

#[test]
fn a_pull_can_start_anywhere_at_the_foot_of_a_booth() {
    let mut player = Player::at(RUN);
    takes_first_prize(plays_booth(&mut player));
    // On the heading, the idea, and the prize.
    for (y, left) in [(665, 5), (690, 4), (745, 3)] {
        player.waits(1.0).shoots((200, y), MIDDLE).sees(&format!("Shots left: {left}"));
    }
    player.waits(1.0).shoots((200, 745), (200, 745)).sees("Shots left: 3");
}

#[test]
fn a_phone_on_its_side_has_prizes_and_arrows_of_forty_pixels() {
    let mut arcade = Player::at("mode=arcade");
    shoot_ten(&mut arcade, MIDDLE).waits(1.0).sees("Enter your initials");
    let rounds = almost_won().0;
    let last_offer = rounds.iter().rfind(|it| it.game.is_over());
    let [booth, offer] = [rounds.last(), last_offer].map(|it| at(it.unwrap(), Save::default()));
    for mut player in [arcade, booth, offer] {
        player.app.resize(vec2(844.0, 390.0));
        for face in player.app.buttons() {
            let side = face.place.size().min_element() as f32 * player.app.stage().scale;
            assert!(side >= 40.0, "{face:?}");
        }
    }
}

#[test]
fn a_new_game_asks_first_even_between_booths() {
    let mut player = Player::at(RUN);
    plays_booth(&mut player).types("n").sees("Start again?").key(Key::Escape).sees("Pick a prize");
    takes_first_prize(&mut player).types("n").sees("Start again?");
}

#[test]
fn falling_short_ends_the_run_and_opens_nothing() {
    let mut player = Player::at(RUN);
    loses_booth(&mut player)
        .sees("Game over\n80 short!")
        .does_not_see("best run")
        .taps("Best runs")
        .sees("Out at booth 1");
    player.taps("Windy").sees("The gate is shut");
    assert_eq!(player.button("Play").unwrap().look, Look::Disabled);
}

#[test]
fn a_win_is_counted_up_recorded_and_opens_a_harder_pier() {
    let (rounds, Deed::Shot(pull, _)) = almost_won() else { panic!("a run ends in a shot") };
    let mut player = at(rounds.last().unwrap(), Save::default());
    player.shoots((pull.anchor.x, 510), pull.release.into());
    assert!(player.app.cx.save.records.pier.is_open(Mode::Pier(1)), "kept before the ball lands");
    player.waits(1.0).does_not_see("You beat").waits(3.0).sees("You beat the pier!");
    player.hears();
    let rockets =
        player.waits(4.0).hears().into_iter().filter(|it| matches!(it, Sound::Target { .. }));
    assert!(rockets.count() >= 5 && !player.app.is_awake());
    player.sees("Windy Pier is open!").taps("Next pier").sees("Score: 0  Goal: 120").sees("Wind: ");
    player
        .comes_back_to("")
        .taps("More SkiBall")
        .taps("The Pier")
        .taps("Windy")
        .sees("Higher scores");
}

#[test]
fn the_picture_rests_within_five_seconds_of_any_ball_on_a_still_court() {
    let rounds = almost_won().0;
    let still = rounds.iter().filter(|it| !it.game.lane().moves() && it.game.shots_left(0) > 1);
    for round in still {
        assert!(!at(round, Save::default()).shoots(PRESS, MIDDLE).waits(5.0).app.is_awake());
    }
}

/// Shows `check` a whole run, each ball while it is being counted, and the Pier's page.
pub fn visit_screens(mut save: Save, window: Vec2, check: &dyn Fn(&mut Player)) -> Save {
    for round in almost_won().0.iter().rev().step_by(3).rev() {
        let mut player = at(round, save);
        player.app.resize(window);
        check(&mut player);
        if !round.game.is_over() {
            check(player.shoots(PRESS, MIDDLE).waits(2.0));
            check(player.waits(3.0));
        }
        save = player.app.cx.save;
    }
    let mut player = Player::with(save, "");
    player.app.resize(window);
    for label in ["More SkiBall", "The Pier", "Windy", "Midnight"] {
        check(player.taps(label));
    }
    player.app.cx.save
}
