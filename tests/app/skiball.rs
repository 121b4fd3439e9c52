use crate::player::{Player, WINDOWS};
use glam::{IVec2, Vec2, ivec2, vec2};
use hoppski::model::skiball::{Ball, Mode, Rival, tour};
use hoppski::save::{Save, Setup};
use hoppski::scene::{Effect, Place};
use hoppski::sound::Sound;
use hoppski::ui::{Event, Figure, Key, Look, Pointer};

const GAME: &str = "game=skiball";
pub const PRESS: (i32, i32) = (200, 600);
pub const FIFTY: (i32, i32) = (200, 613);
/// Inside a ball's outline, in art pixels.
const BALL: f32 = 6.0;

fn balls(player: &Player) -> Vec<Ball> {
    player.app.cx.save.rounds().next().map_or_default(|round| round.game.balls().into())
}

pub fn shoot_ten(player: &mut Player, release: (i32, i32)) -> &mut Player {
    (0..10).fold(player, |player, _| player.shoots(PRESS, release))
}

#[test]
fn the_worked_example_lands_on_the_same_spot_in_every_window() {
    for window in WINDOWS {
        let mut player = Player::at(GAME);
        player.app.resize(window);
        player.sees("Press and drag below the line to play!\nScore: 0\nShots left: 10");
        player.shoots((300, 650), (325, 600)).sees("Last ball: 10\nScore: 10\nShots left: 9");
        assert_eq!(balls(&player)[0].landing, ivec2(225, 200));
    }
}

#[test]
fn ten_shots_need_no_waiting_and_an_eleventh_does_nothing() {
    let mut player = Player::at(GAME);
    shoot_ten(&mut player, FIFTY).shoots(PRESS, FIFTY).sees("Last ball: 50\nScore: 500\nGame over");
    player.waits(1.0).shoots(PRESS, FIFTY).sees("Perfect game!");
    assert_eq!(player.hears().pop(), Some(Sound::Fanfare));
    assert_eq!(player.app.cx.save.records.score(Mode::Classic), Some(500));
    player.taps("New game").sees("Shots left: 10");
}

#[test]
fn the_ball_is_red_when_held_darker_in_a_target_and_grey_outside() {
    let mut player = Player::at(GAME);
    for (y, red) in [(400, 0), (500, 0), (650, 127), (800, 255), (900, 255)] {
        let paints = player.holds(PRESS, (100, y)).discs_at(vec2(50.0, y as f32 / 2.0), BALL);
        assert_eq!(paints, [[red, 0, 0, 255]]);
        player.send(Event::Cancel);
    }
    let light = player.app.cx.themes.current().palette.target(20).0;
    let paints = player.shoots(PRESS, (200, 580)).waits(2.0).discs_at(vec2(100.0, 130.0), BALL);
    assert!((0..3).all(|channel| paints[0][channel] < light[channel] && paints[0][channel] > 0));
    let paints = player.shoots(PRESS, (260, 540)).waits(2.0).discs_at(vec2(10.0, 190.0), BALL);
    assert_eq!(paints, [[108, 108, 108, 255]]);
}

#[test]
fn a_pull_that_is_interrupted_uses_no_shot() {
    for interruption in [Event::Cancel, Event::Focus(false), Event::Key(Key::Escape)] {
        let mut player = Player::at(GAME);
        let at = player.on_court(FIFTY);
        player
            .holds(PRESS, FIFTY)
            .send(interruption)
            .send(Event::Release(at))
            .sees("Shots left: 10");
        player.shoots(PRESS, FIFTY).sees("Shots left: 9");
    }
}

#[test]
fn keys_neither_move_nor_end_a_pointers_pull() {
    let mut player = Player::at(GAME);
    let at = player.on_court(FIFTY);
    player
        .holds(PRESS, FIFTY)
        .arrow(IVec2::X, 9, false)
        .key(Key::Enter)
        .types("nht")
        .sees("Shots left: 10");
    player.send(Event::Release(at)).sees("Last ball: 50");
}

#[test]
fn a_press_on_or_above_the_line_starts_no_shot() {
    let mut player = Player::at(GAME);
    player.shoots((200, 500), FIFTY).shoots((200, 300), FIFTY).sees("Shots left: 10");
    player.shoots((200, 501), FIFTY).sees("Shots left: 9");
}

#[test]
fn a_pull_released_over_a_button_shoots_and_presses_nothing() {
    Player::at(GAME).shoots(PRESS, (28, 464)).sees("Shots left: 9").does_not_see("Last ball");
}

#[test]
fn the_keyboard_places_the_sling_and_aims_to_the_unit() {
    let mut player = Player::at(GAME);
    player.key(Key::Enter).arrow(IVec2::NEG_Y, 20, false).arrow(IVec2::X, 25, false);
    player
        .arrow(IVec2::Y, 25, false)
        .arrow(IVec2::X, 25, true)
        .sees("Sling at 300, ball at 325, 600")
        .key(Key::Enter);
    assert_eq!(balls(&player)[0].landing, ivec2(225, 200));
    player.arrow(IVec2::NEG_Y, 1, false).sees("Focus: Menu").key(Key::Enter).sees("Hoppski menu");
}

#[test]
fn the_buttons_work_while_the_keyboard_holds_the_ball() {
    Player::at(GAME).key(Key::Enter).taps("Menu").sees("Hoppski menu");
}

#[test]
fn one_enter_too_many_does_not_leave_the_game() {
    let mut player = Player::at(GAME);
    (0..21).fold(&mut player, |player, _| player.key(Key::Enter)).waits(1.0).sees("Game over");
}

#[test]
fn a_press_puts_a_black_ball_on_the_line_above_the_pointer() {
    let mut player = Player::at(GAME);
    let at = player.on_court((300, 650));
    assert_eq!(
        player.send(Event::Press(at, Pointer::Mouse)).discs_at(vec2(150.0, 250.0), BALL).pop(),
        Some([0, 0, 0, 255])
    );
}

#[test]
fn a_new_game_asks_first_when_one_is_in_progress() {
    let mut player = Player::at(GAME);
    player
        .shoots(PRESS, FIFTY)
        .types("n")
        .sees("Start again?")
        .taps("Keep playing")
        .sees("Score: 50");
    player.types("n").key(Key::Enter).sees("Score: 50").does_not_see("Start again?");
    player.types("n").taps("New game").sees("Score: 0").comes_back_to(GAME).sees("Score: 0");
}

#[test]
fn a_minute_between_two_frames_changes_no_result() {
    let results = [0.1, 60.0].map(|gap| {
        let mut player = Player::at("lane=4");
        for _ in 0..10 {
            player
                .holds(PRESS, (200, 560))
                .send(Event::Tick(gap))
                .shoots(PRESS, (200, 560))
                .send(Event::Tick(gap));
        }
        balls(&player)
    });
    assert_eq!(results[0].len(), 10);
    assert_eq!(results[0], results[1]);
}

#[test]
fn a_moving_lane_runs_until_the_focus_goes() {
    let lane = tour().iter().position(|lane| lane.moves()).unwrap() + 1;
    let mut player = Player::at(&format!("lane={lane}"));
    assert!(player.waits(6.0).app.is_awake());
    assert!(!player.send(Event::Focus(false)).waits(6.0).sees("Paused").app.is_awake());
    player.key(Key::Enter).shoots(PRESS, FIFTY);
    assert!(balls(&player)[0].time_ms.abs_diff(6000) < 20);
}

#[test]
fn a_moving_lane_that_nobody_plays_is_at_rest_within_a_minute_and_spends_no_ball() {
    let mut player = Player::at("lane=4");
    player.waits(40.0).holds(PRESS, FIFTY).waits(40.0).does_not_see("Paused");
    assert!(!player.waits(15.0).sees("Paused").app.is_awake());
    let at = player.on_court(FIFTY);
    player.send(Event::Release(at)).waits(1.0).shoots(PRESS, FIFTY).waits(1.0);
    player.does_not_see("Paused").sees("Shots left: 10");
    Player::at(GAME).waits(60.0).does_not_see("Paused");
}

#[test]
fn a_challenge_resumes_and_leaves_the_players_own_game_alone() {
    let mut player = Player::at("mode=arcade");
    let mut player = player.shoots(PRESS, FIFTY).comes_back_to("mode=arcade&seed=7");
    player.sees("Shots left: 10").shoots(PRESS, FIFTY).shoots(PRESS, FIFTY);
    player.comes_back_to("mode=arcade&seed=7").sees("Shots left: 8");
    player.comes_back_to("").taps("More SkiBall").taps("Arcade").sees("Shots left: 9");
}

#[test]
fn initials_go_in_the_top_ten_by_key_or_by_touch() {
    let mut player = Player::at("mode=arcade&seed=7");
    shoot_ten(&mut player, (200, 567));
    assert_eq!(player.app.cx.save.records.top_ten().len(), 1, "kept before the last ball lands");
    // Each of these letters is also a shortcut.
    player
        .waits(1.0)
        .sees("No. 1 in the top ten!")
        .types("tmx")
        .key(Key::Backspace)
        .types("n")
        .sees("TMN");
    player.taps("Next letter").sees("UMN").taps("Done").taps("Challenge");
    let rival = Rival::of(&player.app.cx.save.rounds().next().unwrap().game, *b"UMN");
    let same_game = Setup { seed: Some(7), rival, ..Setup::solo(Mode::Arcade) };
    assert!(player.effects().contains(&Effect::Invite(Place::SkiBall(same_game))));
    assert!(player.app.cx.save.settings.sound);
    player
        .comes_back_to("mode=arcade&seed=7")
        .sees("UMN")
        .taps("Top ten")
        .sees("UMN")
        .key(Key::Escape)
        .sees("Game over");
}

#[test]
fn enter_ends_the_initials_and_then_shows_the_table() {
    let mut player = Player::at("mode=arcade&seed=7");
    shoot_ten(&mut player, (200, 567))
        .waits(1.0)
        .types("abc")
        .key(Key::Enter)
        .key(Key::Enter)
        .sees("Arcade top ten")
        .sees("ABC");
    player.key(Key::Escape).key(Key::Enter).sees("Shots left: 10");
}

#[test]
fn a_party_takes_turns_and_ends_in_a_ranking() {
    let mut player = Player::at("");
    player.taps("More SkiBall").taps("Party").taps("3").taps("Classic").taps("Play").waits(0.55);
    for _ in 0..10 {
        player
            .sees("Player 1")
            .shoots(PRESS, (200, 567))
            .sees("Player 2")
            .shoots(PRESS, FIFTY)
            .shoots(PRESS, (200, 567));
    }
    player.waits(1.0).sees("Player 2 wins!\n1. Player 2: 500\n2. Player 1: 300\n2. Player 3: 300");
    assert!(!player.app.cx.save.records.has_scored_any());
}

#[test]
fn a_lane_keeps_its_best_and_leads_to_the_next() {
    let (mut player, tour) = (Player::at(""), tour());
    player.taps("More SkiBall").taps("The Tour").taps(tour[0].name).sees(tour[0].idea).waits(0.55);
    shoot_ten(&mut player, (200, 567)).waits(1.0).taps("Next lane").sees(tour[1].idea);
    assert!(player.app.cx.save.records.score(Mode::Lane(0)).unwrap() > 0);
}

#[test]
fn a_target_flashes_at_most_three_times_a_second_and_never_with_reduced_motion() {
    for (is_reduced, allowed) in [(false, 1..=3), (true, 0..=0)] {
        let mut player = Player::at(GAME);
        player.app.cx.prefers_reduced_motion = is_reduced;
        let rim = player.app.cx.themes.current().palette.rim.0;
        let (mut flashes, mut was_flashing) = (0, false);
        for frame in 0..102 {
            if frame % 6 == 0 && frame < 60 {
                player.shoots(PRESS, (200, 567));
            }
            let floor = player.send(Event::Tick(1.0 / 60.0)).discs_at(vec2(101.0, 151.0), 24.0);
            flashes += u32::from(floor == [rim] && !was_flashing);
            was_flashing = floor == [rim];
        }
        assert!(allowed.contains(&flashes), "{flashes}");
    }
}

/// Shows `check` every lane in several states, and returns the save that this leaves.
pub fn visit_screens(mut save: Save, window: Vec2, check: &dyn Fn(&mut Player)) -> Save {
    let lanes = (1..=tour().len()).map(|lane| format!("lane={lane}"));
    for game in
        lanes.chain(["mode=classic", "mode=arcade", "mode=arcade&players=4"].map(String::from))
    {
        let mut player = Player::with(save, &game);
        player.app.resize(window);
        check(&mut player);
        for shot in 0..40 {
            player.shoots((200, 600), (200 + 9 * (shot % 7), 613 - 20 * (shot % 10)));
            check(player.waits(if shot < 10 { 2.0 } else { 0.0 }));
        }
        check(player.waits(2.0).types("n"));
        check(player.shoots((200, 600), (200, 567)).waits(2.0).types("n"));
        save = player.app.cx.save;
    }
    let save = crate::rival::visit_screens(save, window, check);
    crate::pier::visit_screens(save, window, check)
}

#[test]
fn a_phone_on_its_side_gives_the_court_its_height_and_the_buttons_a_fingers_width() {
    let mut player = Player::at(GAME);
    player.app.resize(WINDOWS[2]);
    let [top, bottom] = [(0, 108), (400, 670)].map(|point| player.on_court(point));
    assert!((0.0..10.0).contains(&top.y) && (380.0..390.0).contains(&bottom.y));
    assert!((top.x + bottom.x - WINDOWS[2].x).abs() < 1.0, "the court is centred");
    shoot_ten(&mut player, FIFTY).waits(1.0).sees("Perfect game!");
    for face in player.app.buttons() {
        assert!(face.place.size().min_element() as f32 * player.app.stage().scale >= 40.0);
    }
}

#[test]
fn the_next_lane_is_the_inviting_button_once_a_star_is_earned() {
    for (release, inviting) in [((200, 400), "New game"), ((200, 549), "Next lane")] {
        let mut player = Player::at("lane=14");
        shoot_ten(&mut player, release).waits(1.0);
        assert_eq!(player.button(inviting).unwrap().look, Look::Lit);
        player.arrow(IVec2::X, 1, false).sees(&format!("Focus: {inviting}"));
    }
}

#[test]
fn a_value_steps_aside_for_the_ball_that_lands_on_it() {
    let picture = Player::at(GAME).shoots(PRESS, FIFTY).waits(3.0).picture();
    let topmost = |x| picture.iter().rfind(|quad| quad.place().contains(ivec2(x, 81))).unwrap();
    assert_eq!([100, 116].map(|x| topmost(x).figure), [Figure::Disc, Figure::Letter]);
}

#[test]
fn a_duck_goes_over_with_a_knock_and_a_miss_makes_a_splash() {
    let mut player = Player::at("lane=15");
    assert!(player.shoots(PRESS, (200, 543)).waits(1.0).hears().contains(&Sound::Topple));
    assert!(player.shoots(PRESS, (200, 628)).waits(1.0).hears().contains(&Sound::Splash));
}
