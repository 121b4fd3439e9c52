//! Raw window events in, plain events out, with no display.

use Event::{Cancel, Drag, Focus, Hover, Release};
use MouseButton::{Left, Middle, Right, Unknown};
use Raw::{Blur, Down, Move, Touch, Up};
use TouchPhase::{Cancelled, Ended, Moved, Started};
use glam::{IVec2, Vec2, vec2};
use hoppski::platform::Mouse;
use hoppski::ui::{Event, Input, Key, Pointer};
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

fn click(at: Vec2) -> Event {
    Event::Press(at, Pointer::Mouse)
}

fn touch(id: u64, at: Vec2) -> Event {
    Event::Press(at, Pointer::Finger(id))
}

/// `found` is where the system says that the mouse is, and whether its button is held.
fn frame(
    input: &mut Input,
    raw: &[Raw],
    is_pulling: bool,
    found: Option<(Vec2, bool)>,
) -> Vec<Event> {
    for &event in raw {
        match event {
            Move(at) => input.mouse_motion_event(at.x, at.y),
            Down(button, at) => input.mouse_button_down_event(button, at.x, at.y),
            Up(button, at) => input.mouse_button_up_event(button, at.x, at.y),
            Touch(phase, id, at) => input.touch_event(phase, id, at.x, at.y),
            Blur => input.window_minimized_event(),
        }
    }
    input.end_frame(|| found.map(|(at, is_held)| Mouse { at, is_held, is_inside: at != OUTSIDE }));
    std::iter::from_fn(|| input.next(is_pulling)).collect()
}

#[track_caller]
fn check(raw: &[Raw], expected: &[Event]) {
    assert_eq!(frame(&mut Input::default(), raw, true, None), expected);
}

/// Pressed at `A`, a frame ago.
fn pulling() -> Input {
    let mut input = Input::default();
    assert_eq!(frame(&mut input, &[Down(Left, A)], true, None), [click(A)]);
    input
}

#[test]
fn clicks_in_one_frame_all_count_in_order() {
    let raw = [Down(Left, A), Up(Left, A), Move(B), Down(Left, B), Up(Left, B)];
    check(&raw, &[click(A), Release(A), Hover(B), click(B), Release(B)]);
}

#[test]
fn a_key_keeps_its_place_after_a_release() {
    let mut input = pulling();
    input.mouse_button_up_event(Left, B.x, B.y);
    input.key_down_event(KeyCode::Escape, KeyMods::default(), false);
    assert_eq!(frame(&mut input, &[], true, None), [Release(B), Event::Key(Key::Escape)]);
}

#[test]
fn a_release_stands_though_the_next_press_is_on_its_way() {
    assert_eq!(frame(&mut pulling(), &[Up(Left, A)], true, Some((B, true))), [Release(A)]);
}

#[test]
fn a_pull_is_followed_and_released_outside() {
    let mut input = pulling();
    for (is_held, expected) in
        [(true, &[Drag(OUTSIDE)][..]), (true, &[]), (false, &[Release(OUTSIDE)])]
    {
        assert_eq!(frame(&mut input, &[], true, Some((OUTSIDE, is_held))), expected);
    }
    assert!(!input.is_busy());
}

#[test]
fn a_mouse_that_comes_back_empty_handed_let_go_where_it_was_last_seen() {
    let (mut input, entry) = (pulling(), [Up(Unknown, B), Move(B)]);
    frame(&mut input, &[], true, Some((OUTSIDE, true)));
    assert_eq!(frame(&mut input, &entry, true, Some((B, false))), [Drag(B), Release(OUTSIDE)]);
    assert_eq!(frame(&mut pulling(), &entry, true, Some((B, false))), [Drag(B), Cancel]);
}

#[test]
fn a_lost_release_is_cancelled_by_the_next_press() {
    assert_eq!(frame(&mut pulling(), &[Down(Left, B)], true, None), [Cancel, click(B)]);
    check(&[Touch(Started, 1, A), Touch(Started, 1, B)], &[touch(1, A), Cancel, touch(1, B)]);
}

#[test]
fn only_the_first_pointer_moves_or_ends_a_pull() {
    let finger = [Started, Moved, Ended, Started, Cancelled].map(|phase| Touch(phase, 2, B));
    let buttons = [Down(Right, B), Up(Right, B), Down(Middle, B), Up(Middle, B)];
    let mouse = [Down(Left, B), Move(B), Up(Left, B), Up(Unknown, B)];
    assert_eq!(frame(&mut pulling(), &[&finger[..], &buttons].concat(), true, None), []);

    let (start, end) = ([Touch(Started, 1, A)], [Touch(Ended, 1, A)]);
    check(&[&start[..], &finger, &buttons, &mouse, &end].concat(), &[touch(1, A), Release(A)]);
}

#[test]
fn a_second_finger_takes_over_from_a_resting_thumb_but_not_from_a_pull() {
    let raw = [
        Touch(Started, 1, A),
        Touch(Started, 2, B),
        Touch(Ended, 1, A),
        Touch(Moved, 2, B),
        Touch(Ended, 2, B),
    ];
    check(&raw, &[touch(1, A), Release(A)]);
    let taken_over = [touch(1, A), Cancel, touch(2, B), Drag(B), Release(B)];
    assert_eq!(frame(&mut Input::default(), &raw, false, None), taken_over);
}

#[test]
fn a_cancelled_touch_releases_nothing() {
    let raw = [Started, Moved, Cancelled, Ended].map(|phase| Touch(phase, 1, A));
    check(&raw, &[touch(1, A), Drag(A), Cancel]);
}

#[test]
fn losing_focus_cancels_a_pull_but_not_a_shot() {
    check(
        &[Down(Left, A), Blur, Move(B), Up(Left, B)],
        &[click(A), Cancel, Focus(false), Hover(B)],
    );
    check(&[Touch(Started, 1, A), Blur, Touch(Ended, 1, A)], &[touch(1, A), Cancel, Focus(false)]);
    check(&[Down(Left, A), Up(Left, B), Blur], &[click(A), Release(B), Focus(false)]);
}

const PLAIN: KeyMods = KeyMods { shift: false, ctrl: false, alt: false, logo: false };
const SHIFT: KeyMods = KeyMods { shift: true, ..PLAIN };
const CTRL: KeyMods = KeyMods { ctrl: true, ..PLAIN };
const ALT: KeyMods = KeyMods { alt: true, ..PLAIN };
const LOGO: KeyMods = KeyMods { logo: true, ..PLAIN };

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
                events.extend(frame(&mut input, &[], false, None));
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
    check_typing(&[(Q, "a"), (Y, "Z"), (Key2, "2"), (Kp4, "4")], PLAIN, "az24");
    check_typing(&[(M, ","), (Semicolon, "ö"), (KpMultiply, "*")], PLAIN, "");
}

#[test]
fn french_digits_and_russian_letters_go_by_position() {
    use KeyCode::*;
    check_typing(&[(Key2, "é"), (Key4, "'"), (U, "г"), (T, "Е")], PLAIN, "24ut");
    let on_x11 = [(Unknown, "é"), (Apostrophe, "'"), (Minus, "-"), (Unknown, "г"), (Unknown, "µ")];
    check_typing(&on_x11, PLAIN, "246u");
}

#[test]
fn one_keystroke_never_leaks_into_the_next() {
    use KeyCode::{Key2, Key4, LeftShift, Space};
    let strokes = [(Space, " "), (Key2, "2"), (LeftShift, ""), (Key4, "'")];
    check_keys(&strokes, PLAIN, false, &[Key::Enter, Key::Char('2'), Key::Char('4')]);
}

#[test]
fn shortcuts_are_left_alone_but_for_undo_and_redo() {
    use KeyCode::*;
    let strokes = [(T, "t"), (Key2, "é"), (Z, "z"), (Y, "y"), (Z, "я")];
    let keys = [Key::Undo, Key::Redo, Key::Undo];
    for (mods, repeat) in [(CTRL, false), (LOGO, false), (CTRL, true)] {
        check_keys(&strokes, mods, repeat, &keys);
        check_keys(&strokes, KeyMods { shift: true, ..mods }, repeat, &[Key::Redo; 3]);
        // With Caps Lock on, on a German keyboard, and as Windows reports them.
        check_keys(&[(Z, "Z"), (Z, "y"), (Y, "\u{1a}"), (T, "\u{14}")], mods, repeat, &keys);
    }
    check_keys(&[(U, "u"), (Y, "y"), (Z, "z")], PLAIN, true, &keys);
    check_keys(&[(Backspace, "\u{8}")], ALT, false, &[Key::Undo]);
    check_typing(&strokes, ALT, "");
    check_typing(&[(Tab, "\t"), (Space, " "), (Left, "")], ALT, "");
}

#[test]
fn the_keypad_has_arrows_where_it_types_no_digits() {
    use KeyCode::{Kp2, Kp4, Kp6, Kp8};
    let [left, right, up] =
        [IVec2::NEG_X, IVec2::X, IVec2::NEG_Y].map(|towards| Key::Arrow { towards, fine: false });
    let strokes = [(Kp4, ""), (Kp6, ""), (Kp2, "2"), (Kp8, "")];
    check_keys(&strokes, PLAIN, false, &[left, right, Key::Char('2'), up]);
}

#[test]
fn only_keys_that_move_or_erase_repeat() {
    use KeyCode::*;
    let once =
        [(Enter, "\r"), (KpEnter, "\r"), (Escape, "\u{1b}"), (F11, ""), (T, "t"), (Key2, "é")];
    let keys =
        [Key::Enter, Key::Enter, Key::Escape, Key::Fullscreen, Key::Char('t'), Key::Char('2')];
    check_keys(&once, PLAIN, false, &keys);
    check_keys(&once, PLAIN, true, &[]);
    for mods in [PLAIN, SHIFT] {
        let (towards, fine) = (IVec2::NEG_Y, mods.shift);
        let keys = [Key::Arrow { towards, fine }, Key::Tab { backwards: fine }, Key::Backspace];
        check_keys(&[(Up, ""), (Tab, "\t"), (Backspace, "\u{8}")], mods, true, &keys);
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
        for (raw, is_pulling, found) in frames {
            for event in frame(&mut input, &raw, is_pulling, found) {
                let needs_down = matches!(event, Drag(_) | Release(_) | Cancel);
                prop_assert_eq!(is_down, needs_down, "{:?}", event);
                is_down = matches!(event, Event::Press(..) | Drag(_));
            }
            prop_assert!(found.is_none_or(|(_, is_held)| is_held) || !input.is_busy());
        }
    }
}
