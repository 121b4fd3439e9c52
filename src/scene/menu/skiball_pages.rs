//! SkiBall's pages: the Tour, a party, and how to play.

use super::sheet::{Rows, Tone};
use super::{Action, Menu, go};
use crate::model::skiball::{self, MAX_PLAYERS, Mode};
use crate::save::{Setup, Slot};
use crate::scene::{Common, Context, Place, pictures};
use crate::ui::{Button, Canvas, Font, Look};
use glam::ivec2;

const LANE_HEIGHT: i32 = 36;

pub fn stars(index: usize, cx: &Context) -> usize {
    let lane = &skiball::tour()[index];
    cx.save
        .records
        .score(Mode::Lane(index))
        .map_or(0, |best| lane.stars_for(best))
}

pub fn tour(cx: &Context) -> Rows {
    let mut rows = Rows::new("The Tour");
    for (index, lane) in skiball::tour().iter().enumerate() {
        let label = format!(
            "{}, {} of 3 stars. {}",
            lane.name,
            stars(index, cx),
            lane.idea
        );
        let button = Button::new(label, go(Place::SkiBall(Setup::solo(Mode::Lane(index)))));
        rows.tall_button(LANE_HEIGHT, button.look(Look::Blank));
    }
    rows
}

impl Menu {
    pub(super) fn draw_lanes(&self, canvas: &mut Canvas, cx: &Context) {
        for (action, face) in self.controls.iter() {
            let Action::Common(Common::Go(Place::SkiBall(Setup {
                mode: Mode::Lane(index),
                ..
            }))) = *action
            else {
                continue;
            };
            let (lane, place, paint) = (
                &skiball::tour()[index],
                face.place,
                canvas.palette.button_text,
            );
            let _ =
                pictures::small_court(canvas, &lane.opening(), place.corner() + ivec2(6, 5), 14);
            canvas.text(
                Font::Bold,
                place.corner() + ivec2(41, 7),
                &format!("{}. {}", index + 1, lane.name),
                paint,
            );
            let best = cx
                .save
                .records
                .score(Mode::Lane(index))
                .map_or("Not played yet".into(), |best| format!("Best: {best}"));
            canvas.text(Font::Plain, place.corner() + ivec2(41, 19), &best, paint);
            if cx.save.records.score(Mode::Lane(index)).is_some() {
                canvas.stars(
                    ivec2(place.right() - 24, place.y + 22),
                    stars(index, cx) as u8,
                );
            }
        }
    }

    pub(super) fn party(&self, cx: &Context) -> Rows {
        let mut rows = Rows::new("Party");
        rows.text(Tone::Text, "Take turns on this device, one ball at a time. Everyone gets the same wind and the same lit target.");
        let players = |count: usize| {
            Button::new(count.to_string(), Action::Players(count)).lit(count == self.players)
        };
        rows.setting("Players", 120, (2..=MAX_PLAYERS).map(players).collect());
        let mode =
            |label, mode| Button::new(label, Action::PartyMode(mode)).lit(mode == self.party_mode);
        rows.setting(
            "Game",
            120,
            vec![mode("Classic", Mode::Classic), mode("Arcade", Mode::Arcade)],
        );
        let setup = Setup {
            players: self.players,
            ..Setup::solo(self.party_mode)
        };
        rows.buttons(vec![cx.button(Common::Start(Slot::Round(setup))).lit(true)]);
        if cx
            .save
            .round(setup)
            .is_some_and(|round| round.game.is_in_progress())
        {
            rows.buttons(vec![Button::new(
                "Finish the last party",
                go(Place::SkiBall(setup)),
            )]);
        }
        rows
    }
}

pub fn help() -> Rows {
    let mut rows = Rows::new("SkiBall");
    rows.text(Tone::Text, "Press below the line, pull back and let go. The ball flies the other way, three times as far past the line as you pulled. Its centre decides the score. You have ten balls.");
    rows.text(Tone::Text, "The faint mark is your last pull.");
    rows.text(Tone::Heading, "Arcade");
    rows.text(Tone::Text, "Each 30 or better raises the multiplier. The lit target pays double. The wind moves the landing, so aim into it.");
    rows.text(Tone::Heading, "Keys");
    rows.text(Tone::Text, "Enter picks up the ball. Arrows aim, finely with Shift, and Enter shoots. Esc puts the ball back. Up reaches the buttons. N is a new game.");
    rows.text(Tone::Dim, super::COMMON_KEYS);
    rows
}
