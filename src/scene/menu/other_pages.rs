//! The pages for both games: games in progress, records, themes and settings.

use super::sheet::{Rows, Tone};
use super::{Action, Menu, Page, go, home, show, skiball_pages, wall};
use crate::area::area;
use crate::model::hoppsansa::{Board, Colour};
use crate::model::skiball::{Game, Mode};
use crate::save::{self, Records};
use crate::scene::pictures::{self, Pose};
use crate::scene::{Common, Context, Place};
use crate::theme::{Art, BUILT_IN};
use crate::ui::{Button, Canvas, Font, Icon, Look};
use glam::ivec2;

const PREVIEW_HEIGHT: i32 = 56;

pub fn games_in_progress(cx: &Context) -> Rows {
    let mut rows = Rows::new("Continue");
    for game in cx
        .save
        .puzzles
        .iter()
        .filter(|game| save::is_in_progress(game))
    {
        let puzzle = game.puzzle();
        let [greens, reds] = Colour::BOTH.map(|colour| puzzle.board.count(colour));
        let kind = if puzzle.board == Board::row(greens, reds) {
            "Row"
        } else {
            "Mix"
        };
        let name = cx.title(puzzle).map_or_else(
            || format!("{kind} {greens} v {reds}, {}", puzzle.rules),
            String::from,
        );
        let label = format!("{name}, move {}", game.moves().len() + 1);
        rows.buttons(vec![Button::new(label, go(Place::Hoppsansa(puzzle)))]);
    }
    for round in cx.save.rounds.iter().filter(|round| round.is_in_progress()) {
        let game = &round.game;
        let party = (game.players() > 1).then(|| format!(" for {}", game.players()));
        let seed = round.setup.seed.map(|seed| format!(" no. {seed}"));
        let kind = party.unwrap_or_default() + &seed.unwrap_or_default();
        let label = format!(
            "{}{kind}, ball {}",
            game.lane().name,
            game.balls().len() / game.players() + 1
        );
        rows.buttons(vec![Button::new(label, go(Place::SkiBall(round.setup)))]);
    }
    rows.text(
        Tone::Dim,
        "Every game that you leave unfinished waits here.",
    );
    rows
}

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
    let tour_stars: usize = cx
        .tour
        .iter()
        .map(|lane| skiball_pages::stars(lane, cx))
        .sum();
    let classic = records
        .score(Game::new(Mode::Classic, 0, 1).lane().name)
        .unwrap_or(0);
    rows.text(
        Tone::Text,
        &format!(
            "Best Classic score: {classic}\nThe Tour: {tour_stars} of {} stars",
            3 * cx.tour.len()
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
                Button::new("Remove", Action::RemoveTheme)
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
    rows.text(Tone::Heading, "On a shared device");
    rows.buttons(vec![
        Button::new("Reset progress", show(Page::Reset)).icon(Icon::Restart),
    ]);
    rows
}

pub fn reset() -> Rows {
    let mut rows = Rows::new("Reset progress?");
    rows.text(Tone::Text, "This erases every game in progress, star and record, and cannot be undone. Settings and themes stay.");
    rows.buttons(vec![
        Button::new("Keep them", Action::Back).lit(true),
        Button::new("Erase", Action::Reset),
    ]);
    rows
}
