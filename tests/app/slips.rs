//! Hurried hands: a press does only what was meant.

use crate::player::{Player, SHORTEST_WIN, WINDOWS};
use crate::skiball::{FIFTY, shoot_ten};
use crate::skiball_slips;
use glam::{IVec2, ivec2, vec2};
use hoppski::save::{Change, Reading, Save};
use hoppski::ui::{Event, Key, Look, Pointer};

pub const FINGER: Pointer = Pointer::Finger(1);
/// Buttons that are meant to be pressed again and again.
const REPEATING: [&str; 16] = [
    "Step",
    "+1",
    "-1",
    "Undo",
    "Redo",
    "Hint",
    "New game",
    "Next theme",
    "Next page",
    "Previous page",
    "More Frogs",
    "More Penguins",
    "Month ",
    "Fewer ",
    "Next letter",
    "Previous letter",
];

fn busy_save() -> Save {
    Reading::of(include_str!("../save/version-1.txt")).unwrap().save
}

pub type Screen = (&'static str, fn(&mut Player) -> &mut Player);

fn screens() -> Vec<Screen> {
    vec![
        ("", |player| player),
        ("", |player| player.taps("More puzzles").taps("The Trail")),
        ("", |player| player.taps("More puzzles").taps("Free play")),
        ("", |player| player.taps("More puzzles")),
        ("", |player| player.taps("More SkiBall")),
        ("", |player| player.taps("Today")),
        ("board=GG_R&name=Mine", |player| {
            player.key(Key::Escape).taps("More puzzles").taps("My shelf").taps("More about")
        }),
        ("", |player| player.taps("Continue")),
        ("", |player| player.taps("Continue").taps("Dismiss")),
        ("", |player| player.taps("More puzzles").taps("Records").taps("Table")),
        ("", |player| player.taps("Themes")),
        ("", |player| player.taps("Settings").taps("Stamp the wall")),
        ("", |player| player.taps("More puzzles").taps("How to play")),
        ("", |player| player.taps("Settings")),
        ("", |player| player.taps("Settings").taps("Save or load")),
        ("", |player| player.taps("Settings").taps("Reset")),
        ("game=hoppsansa", |player| player.taps("Moves")),
        ("board=GG_RR&lesson=off", |player| player.types("13")),
        ("board=GG_RR&rules=classic", |player| player.taps("+10")),
        ("board=G_R&lesson=off", |player| player.types("021")),
        ("board=G_RR&rules=classic", |player| player.types("02312")),
        ("rules=classic", |player| player.types("210")),
        ("board=GG_RR", |player| player.types("s").waits(1.0)),
        ("board=GG_RR", |player| player.types("s").waits(1.0).types("s")),
        ("board=GG_RR", |player| player.types("s").waits(9.0)),
    ]
}

/// Gives `check` a way to set up each screen afresh, and each of its buttons.
fn for_every_button(check: impl Fn(&dyn Fn() -> Player, &str, IVec2)) {
    let mut save = busy_save();
    save.apply(Change::Theme("pond".into()));
    save.apply(Change::Sound(true));
    for window in WINDOWS.into_iter().chain([vec2(1280.0, 720.0)]) {
        for (query, reach) in screens().into_iter().chain(skiball_slips::screens()) {
            let set_up = || {
                let mut player = Player::with(save.clone(), query);
                player.app.resize(window);
                reach(&mut player).waits(0.55).effects();
                player
            };
            for face in set_up().app.buttons() {
                if !matches!(face.look, Look::KeysOnly | Look::Disabled) {
                    check(&set_up, &face.label, face.place.centre());
                }
            }
        }
    }
}

fn outcome(player: &Player) -> (String, usize, Save) {
    (player.app.status(), player.app.depth(), player.app.cx.save.clone())
}

#[test]
fn every_button_answers_and_a_double_tap_does_no_more_than_one_tap() {
    for_every_button(|set_up, label, at| {
        let (mut once, mut twice) = (set_up(), set_up());
        assert!(!once.taps_at(at).effects().is_empty(), "{label} is dead");
        once.waits(0.135);
        twice.taps_at(at).waits(0.135).taps_at(at + ivec2(1, -2));
        if REPEATING.iter().any(|name| label.starts_with(name)) {
            let is_still_there = once
                .app
                .buttons()
                .iter()
                .any(|face| face.label == label && face.place.centre() == at);
            if is_still_there && once.app.depth() == set_up().app.depth() {
                once.key(Key::Fullscreen).taps_at(at);
            }
        }
        assert!(
            outcome(&once) == outcome(&twice),
            "{label}:\n{}\n\n{}",
            once.app.status(),
            twice.app.status()
        );
    });
}

#[test]
fn quick_taps_on_one_screen_all_count() {
    let mut player = Player::at("game=hoppsansa");
    for square in SHORTEST_WIN.chars() {
        player.taps_now(&format!("square {square},")).waits(0.05);
    }
    player.sees("You won");
    for _ in 0..23 {
        player.taps_now("Undo").waits(0.12);
    }
    player.sees("Moves: 0");
}

#[test]
fn hammering_on_reset_never_erases() {
    let mut player = Player::with(busy_save(), "theme=pond");
    player.app.resize(WINDOWS[2]);
    let at = player.taps("Settings").waits(0.55).button("Reset").unwrap().place.centre();
    for _ in 0..6 {
        player.taps_at(at).waits(0.15);
    }
    assert!(player.sees("Reset progress?").app.cx.save.has_progress());
}

#[test]
fn a_pieces_pad_and_number_belong_to_its_own_square() {
    const BOARD: &str = "GGG../GGG../GG_RR/..RRR/..RRR";
    for window in WINDOWS {
        let set_up = || {
            let mut player = Player::at(&format!("board={BOARD}&rules=classic"));
            player.app.resize(window);
            player
        };
        let cell = set_up().button("square 2,").unwrap().place;
        let (middle, bottom) = (cell.centre().x, cell.bottom());
        for at in [
            ivec2(middle, bottom - 2),
            ivec2(middle - 10, bottom - 1),
            ivec2(middle - 13, bottom - 6),
        ] {
            set_up().taps_at(at).sees("GG_../GGG../GGGRR");
        }
        set_up().taps_at(ivec2(middle, bottom + 9)).sees("GGG../GG_../GGGRR");
    }
}

#[test]
fn undo_and_redo_chords_reach_the_puzzle() {
    Player::at("game=hoppsansa")
        .types("243")
        .key(Key::Undo)
        .key(Key::Undo)
        .key(Key::Redo)
        .sees("Moves: 2");
}

#[test]
fn right_walks_both_paths_of_the_wide_map() {
    for window in
        [vec2(844.0, 390.0), vec2(1024.0, 768.0), vec2(1280.0, 720.0), vec2(2560.0, 1080.0)]
    {
        let mut player = Player::at("");
        player.app.resize(window);
        player.taps("More puzzles").taps("The Trail");
        let names: Vec<_> = player.app.cx.trail[0].levels.iter().map(|level| level.name).collect();
        for name in &names[..6] {
            player.arrow(IVec2::X, 1, false).sees(&format!("Focus: {name}"));
        }
        player.arrow(IVec2::NEG_X, 3, false);
        for (way, name) in [IVec2::Y, IVec2::X, IVec2::X].into_iter().zip(&names[6..]) {
            player.arrow(way, 1, false).sees(&format!("Focus: {name}"));
        }
    }
}

#[test]
fn pages_turn_by_wheel_swipe_and_key_and_stop_at_the_ends() {
    let mut player = Player::at("");
    player
        .taps("More puzzles")
        .taps("The Trail")
        .send(Event::Wheel(-1))
        .sees("First Hops")
        .waits(0.2);
    for _ in 0..20 {
        player.send(Event::Wheel(1)).waits(0.02);
    }
    player.sees("Rocky Shore").key(Key::Page(-1)).sees("First Hops");
    let [from, to] = [vec2(160.0, 100.0), vec2(60.0, 104.0)].map(|at| player.in_window(at));
    player
        .send(Event::Press(from, FINGER))
        .send(Event::Drag(to))
        .send(Event::Release(to))
        .sees("Rocky Shore");
}

#[test]
fn continue_opens_any_game_and_dismisses_one_only_when_asked_to() {
    let mut player = Player::with(busy_save(), "theme=pond");
    player.taps("Continue").taps("Dismiss Town Square").sees("Town Square, Move 3").key(Key::Enter);
    player.taps("Dismiss Town Square").taps("Dismiss");
    assert!(player.button("Town Square").is_none());
    assert_eq!(player.app.cx.save.in_progress().count(), 4);
    player.taps("Classic, Ball 4, score 40").sees("Shots left: 7");
}

#[test]
fn a_scramble_always_starts_at_its_start_and_buries_no_game() {
    let mut player = Player::at("");
    player.taps("More puzzles").taps("Free play");
    for _ in 0..2 {
        player.taps("Fewer Frogs").taps("Fewer Penguins");
    }
    player.taps("Hard").types("021").sees("You won").key(Key::Escape);
    player.taps("Hard").sees("Moves: 0").types("0").key(Key::Escape);
    player.taps("Hard").sees("Moves: 0").key(Key::Escape).key(Key::Escape).key(Key::Escape);
    player.taps("Continue").taps("Hello, Move 2").sees("_GR");
}

#[test]
fn a_finished_game_is_there_after_a_reload_but_its_card_starts_a_new_one() {
    let mut player = Player::at("game=hoppsansa");
    player.types(SHORTEST_WIN).comes_back_to("game=hoppsansa").sees("You won");
    player.key(Key::Escape).taps("Hoppsansa").sees("Moves: 0").key(Key::Escape).taps("SkiBall");
    shoot_ten(&mut player, FIFTY)
        .waits(1.0)
        .key(Key::Escape)
        .taps("SkiBall")
        .sees("Shots left: 10");
}

#[test]
fn the_screen_claims_no_more_than_happened() {
    let mut player = Player::at("game=hoppsansa");
    player
        .types(&SHORTEST_WIN[..22])
        .types("s")
        .waits(1.0)
        .sees("23 moves, and not all of them yours");

    let mut player = Player::at("board=RR_GG");
    assert!(
        player.sees("changed places already").does_not_see("Solved").app.cx.save.records.is_empty()
    );
}

#[test]
fn escape_goes_back_as_many_times_as_the_depth_says() {
    for (query, reach) in screens().into_iter().chain(skiball_slips::screens()) {
        let mut player = Player::with(busy_save(), &format!("{query}&theme=pond"));
        for depth in (0..reach(&mut player).app.depth()).rev() {
            assert_eq!(player.does_not_see("Hoppski menu").key(Key::Escape).app.depth(), depth);
        }
        player.sees("Hoppski menu");
    }
}

#[test]
fn a_slow_double_click_on_a_button_shoots_no_ball() {
    let mut player = Player::at("");
    let at = ivec2(100, player.button("SkiBall").unwrap().place.bottom() - 5);
    player.taps_at(at).waits(0.45).taps_at(at).sees("Shots left: 10");
    player.waits(0.55).taps_at(at).sees("Shots left: 9");
}
