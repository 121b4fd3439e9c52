//! Hurried hands at SkiBall.

use crate::pier;
use crate::player::Player;
use crate::skiball::{FIFTY, PRESS, shoot_ten};
use crate::slips::{FINGER, Screen};
use hoppski::model::skiball::Mode;
use hoppski::save::{Change, Save};
use hoppski::ui::{Event, Key, Pointer};

const THIRTY: (i32, i32) = (200, 567);

/// Those whose every button is tapped twice.
pub fn screens() -> Vec<Screen> {
    vec![
        ("game=skiball", |player| player.types("h")),
        ("", |player| player.taps("More SkiBall").taps("The Pier")),
        (pier::RUN, |player| pier::plays_booth(player)),
        (pier::RUN, |player| pier::takes_first_prize(pier::plays_booth(player))),
        (pier::RUN, |player| pier::loses_booth(player)),
        ("", |player| player.taps("More SkiBall").taps("Records")),
        ("", |player| player.taps("More SkiBall").taps("Party")),
        ("", |player| player.taps("More SkiBall").taps("The Tour")),
        ("game=skiball", |player| player),
        ("game=skiball", |player| player.types("n")),
        ("game=skiball", |player| shoot_ten(player, FIFTY).waits(1.0)),
        ("lane=2", |player| shoot_ten(player, THIRTY).waits(1.0)),
        ("mode=arcade", |player| shoot_ten(player, THIRTY).waits(1.0)),
        ("mode=arcade", |player| shoot_ten(player, THIRTY).waits(1.0).taps("Done")),
    ]
}

#[test]
fn a_press_on_a_sign_or_a_paused_lane_spends_no_ball() {
    let sign = (200, 730);
    for query in ["lane=1", "mode=arcade", "players=3"] {
        Player::at(query).shoots(sign, sign).shoots(sign, FIFTY).sees("Press and drag");
    }
    let mut player = Player::at("lane=4");
    player.send(Event::Focus(false)).send(Event::Focus(true)).sees("Paused");
    player.shoots(PRESS, PRESS).waits(0.13).shoots(PRESS, PRESS);
    player.does_not_see("Paused").sees("Shots left: 10");
    player.waits(0.5).shoots(PRESS, PRESS).sees("Shots left: 9");
}

#[test]
fn a_click_shoots_but_a_fingers_tap_does_not() {
    for (pointer, seconds, release, left) in [
        (Pointer::Mouse, 0.05, PRESS, 9),
        (FINGER, 0.05, PRESS, 10),
        (FINGER, 0.2, (203, 604), 10),
        (FINGER, 0.6, PRESS, 9),
        (FINGER, 0.05, FIFTY, 9),
    ] {
        let mut player = Player::at("game=skiball");
        let (press, release) = (player.on_court(PRESS), player.on_court(release));
        player.send(Event::Press(press, pointer)).waits(seconds).send(Event::Drag(release));
        player.send(Event::Release(release)).sees(&format!("Shots left: {left}"));
    }
}

#[test]
fn only_a_pull_holds_on_to_the_pointer() {
    let mut player = Player::at("game=skiball");
    for resting in [(-100, 600), (200, 300), PRESS] {
        let at = player.on_court(resting);
        assert!(!player.send(Event::Press(at, FINGER)).app.is_pulling());
        player.send(Event::Cancel);
    }
    assert!(player.holds(PRESS, FIFTY).app.is_pulling());
}

#[test]
fn letters_are_initials_from_the_last_shot_until_done() {
    for (early, late, name) in
        [("", "john", "JOH"), ("", "matt", "MAT"), ("ma", "ttnf", "MAT"), ("nnnn", "", "NNN")]
    {
        let mut player = Player::at("mode=arcade&seed=7");
        shoot_ten(&mut player, THIRTY).types(early).waits(1.0);
        player.sees("Enter your initials").types(late).sees("Game over").sees(name);
        assert!(player.button("Top ten").is_none());
        let cx = &player.key(Key::Enter).does_not_see("Enter your initials").app.cx;
        assert!(cx.save.settings.sound && cx.themes.current().id == "pond");

        for mut next in [player.comes_back_to("mode=arcade&seed=7"), player] {
            assert!(next.button("Next letter").is_none());
            next.key(Key::Backspace).types("xyz");
            assert_eq!(next.app.cx.save.records.top_ten()[0].name(), name);
        }
    }
}

#[test]
fn no_key_starts_a_game_before_the_result_is_up() {
    shoot_ten(&mut Player::at("game=skiball"), FIFTY).types("n").waits(1.0).sees("Perfect game!");
}

#[test]
fn a_partys_play_starts_a_new_game_and_the_last_can_be_finished() {
    let mut player = Player::at("");
    player.taps("More SkiBall").taps("Party").taps("Play").shoots(PRESS, FIFTY).key(Key::Escape);
    player.taps("Finish the last party").sees("Player 2").key(Key::Escape);
    player.taps("Play").sees("Press and drag").sees("Player 1");
    assert_eq!(player.app.cx.save.in_progress().count(), 1);
}

#[test]
fn the_next_star_counts_from_the_best_score() {
    let mut save = Save::default();
    save.apply(Change::Score(Mode::Lane(0), 500));
    let mut player = Player::with(save, "lane=1");
    shoot_ten(&mut player, (200, 400)).waits(1.0).sees("Best: 500\nAll three stars!");
}
