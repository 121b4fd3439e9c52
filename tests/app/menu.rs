use crate::player::{Player, SHORTEST_WIN, WINDOWS};
use glam::{IVec2, ivec2};
use hoppski::area::Area;
use hoppski::save::Save;
use hoppski::scene::Place;
use hoppski::ui::{Event, Key, Pointer};

/// The grey of the last thing drawn that is the size of a stamp's inside, and centred on `at`.
fn stamp_at(player: &mut Player, at: IVec2) -> Option<u8> {
    let inside = Area::around(at, IVec2::splat(10));
    let stamp = player.picture().into_iter().rfind(|quad| quad.place() == inside);
    stamp.map(|quad| quad.paint.0[0])
}

#[test]
fn the_bare_wall_takes_stamps_in_its_own_grey_by_either_distance() {
    let (mut player, at) = (Player::at(""), ivec2(196, 8));
    assert_eq!(stamp_at(player.taps_at(at), at), Some(111));
    assert_eq!(stamp_at(player.types("d").taps_at(at), at), Some(124));

    let (from, to) = (player.in_window(at.as_vec2()), player.in_window([100.0, 130.0].into()));
    player
        .send(Event::Press(from, Pointer::Mouse))
        .send(Event::Drag(to))
        .send(Event::Release(to))
        .sees("Hoppski menu");
    assert_eq!(stamp_at(&mut player, ivec2(100, 130)), Some(82));
    assert_eq!(
        stamp_at(player.taps_at(ivec2(100, 40)), ivec2(100, 40)),
        None,
        "the logo is not bare wall"
    );
}

#[test]
fn the_keyboard_stamps_too() {
    let mut player = Player::at("");
    player.taps("Settings").taps("Stamp the wall").arrow(IVec2::Y, 100, true).key(Key::Enter);
    assert_eq!(stamp_at(&mut player, ivec2(100, 200)), Some(127));
    assert_eq!(stamp_at(player.types("w"), ivec2(100, 200)), None);
}

#[test]
fn leaving_in_mid_stamp_loses_no_later_click() {
    let mut player = Player::at("");
    let wall = player.in_window([2.0, 2.0].into());
    player
        .send(Event::Press(wall, Pointer::Mouse))
        .key(Key::Enter)
        .send(Event::Release(wall))
        .key(Key::Escape);
    player.taps("SkiBall").sees("Shots left");
}

#[test]
fn a_press_that_slides_off_a_button_does_nothing() {
    let mut player = Player::at("");
    let on = player.in_window(player.button("Hoppsansa").unwrap().place.centre().as_vec2());
    player.send(Event::Press(on, Pointer::Mouse)).send(Event::Release(on / 10.0));
    player.send(Event::Press(on, Pointer::Mouse)).send(Event::Cancel).send(Event::Release(on));
    assert_eq!(player.app.place(), Place::Menu);
}

#[test]
fn settings_are_kept_and_muting_silences_everything() {
    let mut player = Player::at("");
    player
        .types("tt")
        .taps("Settings")
        .taps("Stamp the wall")
        .taps("In circles")
        .key(Key::Escape)
        .taps("Off")
        .types("m")
        .hears();
    assert_eq!(player.key(Key::Escape).taps("Hoppsansa").types("2").hears(), []);
    let cx = player.comes_back_to("").app.cx;
    assert_eq!(cx.themes.current().id, "fair");
    assert!(cx.reduced_motion() && !cx.save.settings.sound);
    assert_eq!(cx.save.settings.distance.name(), "Chebyshev");
}

#[test]
fn a_theme_from_a_link_is_only_for_the_visit() {
    let mut player = Player::at("game=hoppsansa&theme=fair");
    player
        .types("2")
        .sees("Foxes to move")
        .comes_back_to("game=hoppsansa")
        .sees("Penguins to move");
}

#[test]
fn reset_progress_asks_first() {
    let mut player = Player::at("game=hoppsansa");
    player
        .types(SHORTEST_WIN)
        .key(Key::Escape)
        .taps("Settings")
        .taps("Reset progress")
        .key(Key::Enter);
    assert!(player.app.cx.save.records.has_solved_any());
    player.taps("Reset progress").taps("Erase");
    assert_eq!(player.app.cx.save, Save::default());
}

#[test]
fn a_press_on_a_notice_only_puts_it_away() {
    let mut player = Player::at("");
    player.app.cx.warn("One.\nTwo.\nThree.\nFour.\nFive.\nSix.\nSeven.".into());
    player
        .types("d")
        .sees("Seven.")
        .taps_at(ivec2(100, 100))
        .does_not_see("Seven.")
        .sees("Hoppski menu");
}

#[test]
fn every_scene_rests_within_five_seconds_and_then_does_not_change() {
    for (query, keys) in
        [("", ""), ("game=hoppsansa", SHORTEST_WIN), ("game=hoppsansa", ""), ("mode=arcade", "")]
    {
        let mut player = Player::at(query);
        player.app.resize(WINDOWS[3]);
        assert!(!player.types(keys).waits(4.9).app.is_awake());
        let picture = player.picture();
        assert!(picture == player.waits(3.0).picture(), "{query}");
    }
}

#[test]
fn the_front_page_has_nine_things_to_press_and_each_card_starts_the_original() {
    for (card, start) in [("Hoppsansa", "game=hoppsansa"), ("SkiBall", "mode=classic")] {
        let mut player = Player::with(crate::today::busy_save(), "");
        assert_eq!(player.app.buttons().len(), 9);
        assert!(player.button(card).unwrap().label.ends_with("Play the original"));
        assert_eq!(player.taps(card).app.place(), Player::at(start).app.place());
    }
}
