//! Raw window events in, plain events out, with no display.

use Event::{Cancel, Drag, Focus, Hover, Press, Release};
use MouseButton::{Left, Middle, Right, Unknown};
use Raw::{Blur, Down, Move, Touch, Up};
use TouchPhase::{Cancelled, Ended, Moved, Started};
use glam::{IVec2, Vec2, vec2};
use hoppski::platform::Mouse;
use hoppski::ui::{Event, Input, Key};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase};
use proptest::prelude::*;
use proptest::sample::select;

const A: Vec2 = vec2(300.0, 650.0);
const B: Vec2 = vec2(325.0, 600.0);
const OUTSIDE: Vec2 = vec2(-40.0, 900.0);

#[derive(Clone, Copy, Debug)]
enum Raw {
    Move(Vec2),
    Down(MouseButton, Vec2),
    Up(MouseButton, Vec2),
    Touch(TouchPhase, u64, Vec2),
    Blur,
}

fn frame(input: &mut Input, raw: &[Raw], held: bool, stray: Option<Mouse>) -> Vec<Event> {
    for &event in raw {
        match event {
            Move(at) => input.mouse_motion_event(at.x, at.y),
            Down(button, at) => input.mouse_button_down_event(button, at.x, at.y),
            Up(button, at) => input.mouse_button_up_event(button, at.x, at.y),
            Touch(phase, id, at) => input.touch_event(phase, id, at.x, at.y),
            Blur => input.window_minimized_event(),
        }
    }
    input.take(held, stray)
}

#[track_caller]
fn check(raw: &[Raw], held: bool, expected: &[Event]) {
    assert_eq!(frame(&mut Input::default(), raw, held, None), expected);
}

/// Pressed at `A`, a frame ago.
fn pulling() -> Input {
    let mut input = Input::default();
    assert_eq!(frame(&mut input, &[Down(Left, A)], true, None), [Press(A)]);
    input
}

fn found(at: Vec2, held: bool) -> Option<Mouse> {
    Some(Mouse { at, held })
}

#[test]
fn clicks_in_one_frame_all_count_in_order() {
    let raw = [
        Down(Left, A),
        Up(Left, A),
        Move(B),
        Down(Left, B),
        Up(Left, B),
    ];
    let expected = [Press(A), Release(A), Hover(B), Press(B), Release(B)];
    check(&raw, false, &expected);
    check(&raw[..4], true, &expected[..4]);
    check(&raw[..3], false, &expected[..3]);
}

#[test]
fn a_key_keeps_its_place_after_a_release() {
    let mut input = pulling();
    input.mouse_button_up_event(Left, B.x, B.y);
    input.key_down_event(KeyCode::Escape, KeyMods::default(), false);
    assert_eq!(
        input.take(false, None),
        [Release(B), Event::Key(Key::Escape)]
    );
}

#[test]
fn a_false_release_on_entering_does_not_end_a_pull() {
    let mut input = pulling();
    assert_eq!(
        frame(&mut input, &[Up(Left, A), Move(B)], true, None),
        [Drag(B)]
    );
    let raw = [Up(Left, B), Move(A), Up(Left, A)];
    assert_eq!(frame(&mut input, &raw, false, None), [Drag(A), Release(A)]);
    check(&[Up(Left, A), Move(B)], true, &[Hover(B)]);
}

#[test]
fn a_release_stands_though_the_next_press_is_on_its_way() {
    assert_eq!(
        frame(&mut pulling(), &[Up(Left, A)], false, found(B, true)),
        [Release(A)]
    );
}

#[test]
fn a_pull_is_followed_and_released_outside() {
    let mut input = pulling();
    assert_eq!(input.take(false, found(OUTSIDE, true)), [Drag(OUTSIDE)]);
    assert_eq!(input.take(false, found(OUTSIDE, true)), []);
    assert_eq!(input.take(false, found(OUTSIDE, false)), [Release(OUTSIDE)]);
    assert!(!input.mouse_is_down());
}

#[test]
fn a_mouse_that_comes_back_empty_handed_let_go_where_it_was_last_seen() {
    let (mut input, entry) = (pulling(), [Up(Unknown, B), Move(B)]);
    input.take(false, found(OUTSIDE, true));
    assert_eq!(
        frame(&mut input, &entry, false, found(B, false)),
        [Release(OUTSIDE), Hover(B)]
    );
    assert_eq!(
        frame(&mut pulling(), &entry, false, found(B, false)),
        [Cancel, Hover(B)]
    );
}

#[test]
fn a_lost_release_is_cancelled_by_the_next_press() {
    assert_eq!(
        frame(&mut pulling(), &[Down(Left, B)], true, None),
        [Cancel, Press(B)]
    );
    let raw = [Touch(Started, 1, A), Touch(Started, 1, B)];
    check(&raw, false, &[Press(A), Cancel, Press(B)]);
}

#[test]
fn only_the_first_pointer_moves_or_ends_a_pull() {
    let finger = [Started, Moved, Ended, Started, Cancelled].map(|phase| Touch(phase, 2, B));
    let buttons = [Down(Right, B), Up(Right, B), Down(Middle, B), Up(Middle, B)];
    let mouse = [Down(Left, B), Move(B), Up(Left, B), Up(Unknown, B)];
    let mut input = pulling();
    assert_eq!(
        frame(&mut input, &[&finger[..], &buttons].concat(), true, None),
        []
    );
    assert!(input.mouse_is_down());

    let (start, end) = ([Touch(Started, 1, A)], [Touch(Ended, 1, A)]);
    let raw = [&start[..], &finger, &buttons, &mouse, &end].concat();
    check(&raw, false, &[Press(A), Release(A)]);
}

#[test]
fn a_second_finger_does_not_take_over() {
    let raw = [
        Touch(Started, 1, A),
        Touch(Started, 2, B),
        Touch(Ended, 1, A),
        Touch(Moved, 2, B),
        Touch(Ended, 2, B),
    ];
    check(&raw, false, &[Press(A), Release(A)]);
}

#[test]
fn a_cancelled_touch_releases_nothing() {
    let raw = [Started, Moved, Cancelled, Ended].map(|phase| Touch(phase, 1, A));
    check(&raw, false, &[Press(A), Drag(A), Cancel]);
}

#[test]
fn losing_focus_cancels_a_pull_but_not_a_shot() {
    let raw = [Down(Left, A), Blur, Move(B), Up(Left, B)];
    check(&raw, false, &[Press(A), Cancel, Focus(false), Hover(B)]);
    let raw = [Touch(Started, 1, A), Blur, Touch(Ended, 1, A)];
    check(&raw, false, &[Press(A), Cancel, Focus(false)]);
    let raw = [Down(Left, A), Up(Left, B), Blur];
    check(&raw, false, &[Press(A), Release(B), Focus(false)]);
}

const PLAIN: KeyMods = KeyMods {
    shift: false,
    ctrl: false,
    alt: false,
    logo: false,
};
const SHIFT: KeyMods = KeyMods {
    shift: true,
    ..PLAIN
};
const CTRL: KeyMods = KeyMods {
    ctrl: true,
    ..PLAIN
};
const ALT: KeyMods = KeyMods { alt: true, ..PLAIN };
const LOGO: KeyMods = KeyMods {
    logo: true,
    ..PLAIN
};

/// A few French, Russian and German keys.
fn layout(typed: char) -> Option<char> {
    let (_, position) = "é2 '4 -6 *8 гu яz µm"
        .split(' ')
        .filter_map(|pair| pair.chars().next().zip(pair.chars().last()))
        .find(|&(known, _)| known == typed)?;
    Some(position)
}

/// Each stroke is a key and what it types, if anything. Systems report the two in either order,
/// and some end a frame between them.
#[track_caller]
fn check_keys(strokes: &[(KeyCode, &str)], mods: KeyMods, repeat: bool, expected: &[Key]) {
    for code_comes_first in [false, true] {
        let (mut input, mut events) = (Input::new(code_comes_first, layout), Vec::new());
        for &(code, typed) in strokes {
            for is_code in [code_comes_first, !code_comes_first] {
                match typed.chars().next() {
                    _ if is_code => input.key_down_event(code, mods, repeat),
                    Some(typed) => input.char_event(typed, mods, repeat),
                    None => {}
                }
                events.extend(input.take(false, None));
            }
        }
        let expected: Vec<_> = expected.iter().copied().map(Event::Key).collect();
        assert_eq!(events, expected, "code first: {code_comes_first}");
    }
}

#[track_caller]
fn check_typing(strokes: &[(KeyCode, &str)], mods: KeyMods, text: &str) {
    let keys: Vec<_> = text.chars().map(Key::Char).collect();
    check_keys(strokes, mods, false, &keys);
}

#[test]
fn letters_and_digits_are_what_the_layout_types() {
    use KeyCode::*;
    check_typing(
        &[(Q, "a"), (Y, "Z"), (Key2, "2"), (Kp4, "4")],
        PLAIN,
        "az24",
    );
    check_typing(&[(M, ","), (Semicolon, "ö"), (KpMultiply, "*")], PLAIN, "");
}

#[test]
fn french_digits_and_russian_letters_go_by_position() {
    use KeyCode::*;
    check_typing(
        &[(Key2, "é"), (Key4, "'"), (U, "г"), (T, "Е")],
        PLAIN,
        "24ut",
    );
    let on_x11 = [
        (Unknown, "é"),
        (Apostrophe, "'"),
        (Minus, "-"),
        (Unknown, "г"),
        (Unknown, "µ"),
    ];
    check_typing(&on_x11, PLAIN, "246u");
}

#[test]
fn one_keystroke_never_leaks_into_the_next() {
    use KeyCode::{Key2, Key4, LeftShift, Space};
    let strokes = [(Space, " "), (Key2, "2"), (LeftShift, ""), (Key4, "'")];
    check_keys(
        &strokes,
        PLAIN,
        false,
        &[Key::Enter, Key::Char('2'), Key::Char('4')],
    );
}

#[test]
fn shortcuts_are_left_alone_but_for_undo_and_redo() {
    use KeyCode::*;
    let strokes = [(T, "t"), (Key2, "é"), (Z, "z"), (Y, "y"), (Z, "я")];
    check_typing(&strokes, CTRL, "zyz");
    check_typing(&strokes, LOGO, "zyz");
    check_typing(&strokes, ALT, "");
    check_typing(&[(Z, "\u{1a}"), (Y, "\u{19}"), (T, "\u{14}")], CTRL, "zy");
    check_typing(&[(Tab, "\t"), (Space, " "), (Left, "")], ALT, "");
}

#[test]
fn only_keys_that_move_or_erase_repeat() {
    use KeyCode::*;
    let once = [
        (Enter, "\r"),
        (KpEnter, "\r"),
        (Escape, "\u{1b}"),
        (F11, ""),
        (T, "t"),
        (Key2, "é"),
    ];
    let keys = [
        Key::Enter,
        Key::Enter,
        Key::Escape,
        Key::Fullscreen,
        Key::Char('t'),
        Key::Char('2'),
    ];
    check_keys(&once, PLAIN, false, &keys);
    check_keys(&once, PLAIN, true, &[]);
    for mods in [PLAIN, SHIFT] {
        let (towards, fine) = (IVec2::NEG_Y, mods.shift);
        let keys = [
            Key::Arrow { towards, fine },
            Key::Tab { backwards: fine },
            Key::Backspace,
        ];
        check_keys(
            &[(Up, ""), (Tab, "\t"), (Backspace, "\u{8}")],
            mods,
            true,
            &keys,
        );
    }
}

fn any_point() -> impl Strategy<Value = Vec2> {
    select(vec![A, B, OUTSIDE])
}

fn any_raw() -> impl Strategy<Value = Raw> {
    let button = || select(vec![Left, Left, Left, Right, Unknown]);
    let phase = select(vec![Started, Moved, Ended, Cancelled]);
    prop_oneof![
        3 => any_point().prop_map(Move),
        3 => (button(), any_point()).prop_map(|(button, at)| Down(button, at)),
        4 => (button(), any_point()).prop_map(|(button, at)| Up(button, at)),
        4 => (phase, 0..2u64, any_point()).prop_map(|(phase, id, at)| Touch(phase, id, at)),
        1 => Just(Blur),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: prop::test_runner::RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn the_stream_is_always_well_formed(frames in prop::collection::vec(
        (prop::collection::vec(any_raw(), 0..8), any::<bool>(), prop::option::of((any_point(), any::<bool>()))),
        1..20,
    )) {
        let (mut input, mut is_down) = (Input::default(), false);
        for (raw, held, stray) in frames {
            for event in frame(&mut input, &raw, held, stray.map(|(at, held)| Mouse { at, held })) {
                let needs_down = matches!(event, Drag(_) | Release(_) | Cancel);
                prop_assert_eq!(is_down, needs_down, "{:?}", event);
                is_down = matches!(event, Press(_) | Drag(_));
            }
            prop_assert!(is_down || !input.mouse_is_down());
            prop_assert!(stray.is_none_or(|(_, held)| held) || !input.mouse_is_down());
        }
    }
}
