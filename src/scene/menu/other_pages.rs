//! The pages for both games: games in progress, records, themes and settings.

use super::sheet::{Rows, Tone};
use super::{Action, Menu, Page, continue_page, home, show, skiball_pages, wall};
use crate::area::area;
use crate::model::hoppsansa::Colour;
use crate::model::skiball::{Mode, tour};
use crate::save::{Records, SavedGame};
use crate::scene::pictures::{self, Pose};
use crate::scene::{Common, Context};
use crate::theme::{Art, BUILT_IN};
use crate::ui::{Button, Canvas, Font, Icon, Look};
use glam::ivec2;

const PREVIEW_HEIGHT: i32 = 56;

pub fn records(cx: &Context) -> Rows {
    let (mut rows, records) = (Rows::new("Records"), &cx.save.records);
    rows.text(Tone::Heading, "Arcade top ten");
    for place in 0..Records::TOP {
        let line = records.top_ten().get(place);
        let (name, score) = line.map_or(("---".into(), "-".into()), |line| {
            (line.name(), line.score.to_string())
        });
        rows.cells(Tone::Text, &[format!("{}.", place + 1), name, score]);
    }
    rows.keep_together();
    rows.text(Tone::Heading, "SkiBall");
    let tour_stars: usize = (0..tour().len())
        .map(|index| skiball_pages::stars(index, cx))
        .sum();
    let classic = records.score(Mode::Classic).unwrap_or(0);
    rows.text(
        Tone::Text,
        &format!(
            "Best Classic score: {classic}\nThe Tour: {tour_stars} of {} stars",
            3 * tour().len()
        ),
    );
    rows.text(Tone::Heading, "Hoppsansa");
    let trail_stars: usize = cx
        .levels()
        .map(|level| usize::from(records.stars(level.puzzle)))
        .sum();
    rows.text(
        Tone::Text,
        &format!(
            "The Trail: {trail_stars} of {} stars",
            3 * cx.levels().count()
        ),
    );
    rows.buttons(vec![
        Button::new("Table of my bests", show(Page::Table)).icon(Icon::List),
    ]);
    rows
}

pub fn themes(cx: &Context) -> Rows {
    let (mut rows, current) = (Rows::new("Themes"), &cx.wardrobe.current().id);
    for (index, choice) in cx.wardrobe.choices().iter().enumerate() {
        let label = format!(
            "{}{}",
            choice.name,
            if choice.id == *current {
                ", in use"
            } else {
                ""
            }
        );
        rows.tall_button(
            PREVIEW_HEIGHT,
            Button::new(label, Action::Theme(index)).look(Look::Bare),
        );
    }
    match &cx.themes_home {
        Some(home) => {
            let home = Font::Plain.shorten(home, 500);
            rows.text(Tone::Dim, &format!("For a theme of your own, put two pictures named green and red in a new folder inside {home}"));
        }
        None => {
            let is_users = !BUILT_IN.contains(&current.as_str());
            let add = Button::new("Add mine", Action::PickTheme).icon(Icon::Plus);
            rows.buttons(vec![
                add,
                Button::new("Remove", show(Page::RemoveTheme))
                    .icon(Icon::Minus)
                    .enabled(is_users),
            ]);
            rows.text(
                Tone::Dim,
                "Choose any two pictures, or drop them or a theme's folder here.",
            );
        }
    }
    rows
}

impl Menu {
    pub(super) fn draw_previews(&self, canvas: &mut Canvas, cx: &Context) {
        for (action, face) in self.controls.iter() {
            let Action::Theme(index) = *action else {
                continue;
            };
            let (choice, place) = (&cx.wardrobe.choices()[index], face.place);
            canvas.plate(place, canvas.palette.ink);
            canvas.use_preview(Some(index));
            canvas.sprite_in(Art::Backdrop.frame(0), place.inset(1));
            for (x, colour) in [(-54, Colour::Green), (-24, Colour::Red)] {
                let feet = ivec2(place.right() + x, place.y + 42);
                pictures::pad(canvas, Some(colour), feet);
                pictures::piece(canvas, colour, Pose::Rest, feet, false);
            }
            canvas.use_preview(None);
            let is_current = choice.id == cx.wardrobe.current().id;
            home::draw_frame(
                canvas,
                place,
                &Font::Large.shorten(&choice.name, 90),
                is_current || self.controls.active() == Some(action),
            );
            if is_current {
                canvas.plate(area(place.x + 2, place.y + 2, 16, 16), canvas.palette.ink);
                canvas.icon(Icon::Star, place.corner() + 4, canvas.palette.accent);
            }
        }
    }
}

pub fn settings(cx: &Context) -> Rows {
    let mut rows = Rows::new("Settings");
    let switch = |on, action| vec![Button::new(if on { "On" } else { "Off" }, action).lit(on)];
    rows.setting(
        "Sound",
        76,
        switch(cx.save.settings.sound, Common::ToggleSound.into()),
    );
    rows.setting(
        "Reduced motion",
        76,
        switch(cx.reduced_motion(), Action::ToggleMotion),
    );
    rows.setting("Distance for greys", 76, vec![wall::distance_button(cx)]);
    rows.buttons(vec![
        Button::new("Themes", show(Page::Themes)).icon(Icon::Theme),
        cx.button(Common::Fullscreen),
    ]);

    rows.text(Tone::Heading, "How to play");
    rows.buttons(vec![
        Button::new("Hoppsansa", show(Page::HoppsansaHelp)),
        Button::new("SkiBall", show(Page::SkiBallHelp)),
    ]);
    rows.text(Tone::Heading, "Progress");
    rows.buttons(vec![
        Button::new("Save or load a file", show(Page::Progress)).icon(Icon::Copy),
    ]);
    rows.buttons(vec![
        Button::new("Reset progress", show(Page::Reset)).icon(Icon::Restart),
    ]);
    rows
}

pub fn progress(cx: &Context) -> Rows {
    let mut rows = Rows::new("Your progress");
    if let Some(warning) = cx.safekeeping.warning() {
        rows.text(Tone::Text, &warning);
    }
    rows.text(
        Tone::Text,
        "A file keeps your games and records safe, and takes them to another device.",
    );
    rows.buttons(vec![
        Button::new("Save to a file", Action::SaveToFile)
            .icon(Icon::Down)
            .lit(true),
    ]);
    rows.buttons(vec![
        Button::new("Load from a file", Action::LoadFromFile).icon(Icon::Up),
    ]);
    rows.text(
        Tone::Dim,
        "Loading adds to what is here, and takes nothing away.",
    );
    rows
}

fn question(title: &'static str, text: &str, [keep, destroy]: [&str; 2], action: Action) -> Rows {
    let mut rows = Rows::new(title);
    rows.text(Tone::Text, text);
    rows.buttons(vec![
        Button::new(keep, Action::Back).lit(true),
        Button::new(destroy, action).look(Look::Danger),
    ]);
    rows
}

pub fn reset() -> Rows {
    let text = "This erases every game in progress, star and record, and cannot be undone. Settings and themes stay.";
    question(
        "Reset progress?",
        text,
        ["Keep them", "Erase"],
        Action::Reset,
    )
}

pub fn dismiss(game: Option<&SavedGame>, cx: &Context) -> Rows {
    let name = game
        .map(|game| continue_page::summary(game, cx))
        .unwrap_or_default();
    let text = format!("{name}.\nThe game will be gone. Its stars and records stay.");
    question(
        "Dismiss it?",
        &text,
        ["Keep it", "Dismiss"],
        Action::Dismiss,
    )
}

pub fn remove_theme(cx: &Context) -> Rows {
    let text = format!(
        "{} will be gone from this browser. To get it back, you will need its pictures.",
        cx.wardrobe.current().name
    );
    question(
        "Remove it?",
        &text,
        ["Keep it", "Remove"],
        Action::RemoveTheme,
    )
}
