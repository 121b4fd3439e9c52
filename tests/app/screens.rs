//! What must hold on every screen, in every window.

use crate::player::{Player, SHORTEST_WIN, WINDOWS};
use crate::{hoppsansa, skiball};
use glam::{IVec2, ivec2};
use hoppski::area::{Area, area};
use hoppski::save::{Change, Save};
use hoppski::ui::{Figure, Font, Key, Look};

fn visit_every_screen(check: impl Fn(&mut Player)) {
    for window in WINDOWS {
        let save = hoppsansa::visit_screens(Save::default(), window, &check);
        let mut save = skiball::visit_screens(save, window, &check);
        save.apply(Change::Load(crate::today::busy_save()));
        for path in [
            "",
            "More puzzles",
            "More puzzles/The Trail",
            "More puzzles/Free play",
            "More puzzles/Make",
            "More puzzles/Make/Name",
            "More puzzles/Make/Paint whirl",
            "More puzzles/My shelf",
            "More puzzles/My shelf/More about",
            "More puzzles/Records",
            "More puzzles/Records/Table",
            "More SkiBall",
            "More SkiBall/The Pier",
            "More SkiBall/The Tour",
            "More SkiBall/Party",
            "Today",
            "Today/Month before",
            "Today/The puzzle",
            "Continue",
            "Themes",
            "Themes/Make my own",
            "Settings",
            "Settings/Hoppsansa",
            "Settings/SkiBall",
            "Settings/Stamp",
            "Settings/Reset",
            "Settings/Save or load",
            "Continue/Dismiss",
            "Hoppsansa/Moves",
        ] {
            let mut player = Player::with(save.clone(), "game=hoppsansa");
            player.app.resize(window);
            player.types("r").types(SHORTEST_WIN).key(Key::Escape);
            for label in path.split('/').filter(|label| !label.is_empty()) {
                player.taps(label);
            }
            for _ in 0..6 {
                check(&mut player);
                if player.button("Next page").is_some() {
                    player.taps("Next page");
                }
            }
        }
    }
}

fn overlap(one: Area, other: Area) -> bool {
    one.x < other.right()
        && other.x < one.right()
        && one.y < other.bottom()
        && other.y < one.bottom()
}

fn is_on_stage(place: Area, player: &Player) -> bool {
    place.corner().min_element() >= 0
        && (place.corner() + place.size()).cmple(player.app.stage().size).all()
}

#[test]
fn buttons_are_on_the_stage_apart_large_enough_to_touch_and_hold_their_labels() {
    visit_every_screen(|player| {
        let buttons = player.app.buttons();
        for (index, face) in buttons.iter().enumerate() {
            let context =
                || format!("{face:?} on {} in\n{}", player.app.stage().size, player.app.status());
            assert!(
                is_on_stage(face.place, player) && face.place.size().min_element() >= 20,
                "{}",
                context()
            );
            assert!(
                !buttons[..index].iter().any(|other| overlap(face.place, other.place)),
                "{}",
                context()
            );
            let shows_label =
                matches!(face.look, Look::Normal | Look::Lit | Look::Danger | Look::Disabled)
                    && (face.icon.is_none() || face.place.w >= 44);
            assert!(
                !shows_label || Font::Plain.width(&face.label) <= face.place.w - 6,
                "{}",
                context()
            );
        }
    });
}

#[test]
fn a_notice_leaves_the_way_back_clear() {
    visit_every_screen(|player| {
        let Some(back) = player.button("Back").map(|face| face.place) else { return };
        let (around, notice) = (player.app.around_notice(), &mut player.app.cx.notice);
        notice.tell("Saved.".into());
        let place = std::mem::take(notice).face(around).unwrap().place;
        assert!(is_on_stage(place, player) && !overlap(place, back), "{}", player.app.status());
    });
}

#[test]
fn a_tile_holds_all_of_its_words_but_for_a_long_name() {
    visit_every_screen(|player| {
        for face in player.app.buttons().iter().filter(|face| face.look == Look::Tile) {
            let room = face.place.right() - face.well().right() - 7;
            assert!(
                face.label.lines().skip(1).all(|line| Font::Plain.width(line) <= room),
                "{face:?}"
            );
        }
    });
}

#[test]
fn no_letter_is_off_the_stage_or_on_top_of_another() {
    visit_every_screen(|player| {
        let mut letters: Vec<Area> = Vec::new();
        let (picture, ink) = (player.picture(), player.app.cx.themes.current().palette.ink.0);
        for quad in &picture {
            let (place, is_letter) = (quad.place(), quad.figure == Figure::Letter);
            // Ink is left out, since it outlines other letters.
            if is_letter && quad.paint.0 != ink {
                // The body of a small letter, which every letter has.
                let letter = area(place.x, place.y + 7, place.w, 5);
                let context = || {
                    format!("{letter:?} on {} in\n{}", player.app.stage().size, player.app.status())
                };
                assert!(is_on_stage(letter, player), "{}", context());
                assert!(!letters.iter().any(|&other| overlap(letter, other)), "{}", context());
                letters.push(letter);
            } else if place.size().min_element() > 5 && !is_letter {
                letters.retain(|&letter| !overlap(letter, place));
            }
        }
    });
}

#[test]
fn the_arrow_keys_reach_every_button() {
    for window in WINDOWS.into_iter().chain([glam::vec2(1024.0, 768.0)]) {
        for path in [
            "",
            "More puzzles/The Trail",
            "More puzzles/Free play",
            "More SkiBall/Party",
            "Themes",
            "More SkiBall/The Tour",
            "Settings",
            "Hoppsansa",
        ] {
            // Each route is the arrows that lead to a button not seen before.
            let (mut routes, mut seen) = (vec![vec![IVec2::X]], Vec::new());
            let mut count = 0;
            while let Some(route) = routes.pop() {
                let mut player = Player::at("");
                player.app.resize(window);
                path.split_terminator('/').for_each(|label| _ = player.taps(label));
                route.iter().fold(&mut player, |player, &towards| player.arrow(towards, 1, false));
                let focus = player.app.status().lines().last().unwrap().to_string();
                count = player.app.buttons().len();
                if !seen.contains(&focus) {
                    seen.push(focus);
                    routes.extend(
                        [(1, 0), (-1, 0), (0, 1), (0, -1)]
                            .map(|(x, y)| [&route[..], &[ivec2(x, y)]].concat()),
                    );
                }
            }
            assert_eq!(seen.len(), count, "{path} in {window}: {seen:?}");
        }
    }
}
