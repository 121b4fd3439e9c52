//! A challenge, from one player's last ball to their friend's answer.

use crate::player::Player;
use crate::skiball::{PRESS, shoot_ten};
use glam::Vec2;
use hoppski::cli::Options;
use hoppski::save::Save;
use hoppski::scene::Effect;
use hoppski::theme::Library;
use hoppski::ui::Key;
use std::assert_matches;

const THIRTY: (i32, i32) = (200, 567);
const TEN: (i32, i32) = (200, 528);

/// Finishes the game, signs it, and returns the link that the button copies.
fn sends(player: &mut Player, release: (i32, i32), initials: &str, button: &str) -> String {
    shoot_ten(player, release).waits(1.0).types(initials).key(Key::Enter).taps(button);
    let invitation = |it| if let Effect::Invite(place) = it { Some(place) } else { None };
    let place = player.effects().into_iter().find_map(invitation).unwrap();
    let pairs = Options { place, ..Options::default() }.pairs().into_iter();
    pairs.map(|(key, value)| format!("{key}={value}")).collect::<Vec<_>>().join("&")
}

fn challenge() -> (String, u32) {
    let mut zoe = Player::at("mode=arcade");
    (sends(&mut zoe, THIRTY, "zoe", "Challenge"), zoe.app.cx.save.records.top_ten()[0].score)
}

#[test]
fn the_friend_sees_the_score_to_beat_and_who_won_and_answers() {
    let (link, score) = challenge();
    let mut max = Player::at(&link);
    max.sees(&format!("Beat ZOE's {score}")).shoots(PRESS, TEN).sees("After ball 1: you 10, ZOE ");
    let mut max = max.comes_back_to("");
    max.taps("Continue").taps("Arcade, Ball 2, score 10, Against ZOE").waits(0.55);
    let answer = sends(&mut max, TEN, "max", "Answer");
    max.sees("ZOE wins!").sees(&format!("ZOE scored {score}"));
    shoot_ten(Player::at(&answer).sees("Beat MAX's "), THIRTY).waits(1.0).sees("You beat MAX!");
    shoot_ten(&mut Player::at(&link), THIRTY).waits(1.0).sees("A tie with ZOE!");
}

#[test]
fn a_mangled_link_is_named_and_still_deals_the_seed() {
    let link = challenge().0;
    let read = |link: &str| {
        let pairs = link.split('&').filter_map(|pair| pair.split_once('=')).rev();
        let pairs: Vec<_> = pairs.map(|(key, value)| (key.into(), value.into())).collect();
        Options::from_link(&pairs, Library::find)
    };
    assert_eq!(read(&format!("{link}).")), (read(&link).0, Vec::new()));
    let (options, mistakes) = read(&link[..link.len() - 5]);
    assert_eq!(options, read(link.split("&rival").next().unwrap()).0);
    assert_matches!(&mistakes[..], [one] if one.contains("cut short or mangled"));
}

pub fn visit_screens(save: Save, window: Vec2, check: &dyn Fn(&mut Player)) -> Save {
    let mut player = Player::with(save, &challenge().0);
    player.app.resize(window);
    for _ in 0..10 {
        check(&mut player);
        player.shoots(PRESS, TEN).waits(1.0);
    }
    check(player.key(Key::Escape));
    player.app.cx.save
}
