//! The signs on the lane: the conditions for the next ball, and the plaque at its foot.

use super::duel::{Duel, draw_rival_ball};
use super::floorplan::Floorplan;
use super::pier::{booth, receipt::Receipt};
use super::playback::Playback;
use super::sling::{Grip, Sling};
use super::{MIDDLE, wind};
use crate::area::{Area, area};
use crate::model::skiball::pier::Run;
use crate::model::skiball::{FOUL_LINE, Game, Lane};
use crate::scene::Context;
use crate::ui::{Canvas, Font};
use glam::{IVec2, ivec2};

const LINE: i32 = Font::Bold.line_height();
const NOTE: Area = area(60, 235, 80, 14);
const PADDING: i32 = 7;
const TWO_LINES: Area = area(8, 349, 184, 34);
const PLAYER: Area = area(60, 354, 80, 26);
/// With only the lane's name. Each further line makes it taller, upwards.
const LANE: Area = area(8, 359, 184, 23);
/// From the plaque's top right corner, and from its bottom left.
const STARS: IVec2 = ivec2(-25, 11);
const NEXT_STAR: IVec2 = ivec2(PADDING, -16);
/// From the start of the rival's line, as a key to the balls on the court.
const RIVAL_BALL: IVec2 = ivec2(-7, 4);
const PAUSED: Area = area(45, 118, 110, 36);
const PAUSED_LINES: [IVec2; 2] = [ivec2(MIDDLE, 125), ivec2(MIDDLE, 139)];

#[derive(Clone, Copy)]
pub enum Plaque<'a> {
    Keys([&'static str; 2]),
    Player(usize),
    Rival(&'a Duel),
    /// With the best score there, this game's included.
    Lane(&'static Lane, u32),
}

impl<'a> Plaque<'a> {
    pub fn of(playback: &'a Playback, sling: &Sling, cx: &Context) -> Option<Self> {
        let (game, lane) = (playback.shown(), playback.shown().mode().lane());
        Some(match sling.held() {
            _ if playback.has_ended() => return None,
            Some((Grip::Keys, pull)) if pull.release.y == FOUL_LINE => {
                Plaque::Keys(["Left and Right move the sling.", "Down pulls it back."])
            }
            Some((Grip::Keys, _)) => {
                Plaque::Keys(["Arrows aim, finely with Shift.", "Enter shoots."])
            }
            _ if game.run().is_some() => return None,
            _ if let Some(duel) = &playback.duel => Plaque::Rival(duel),
            _ if game.is_party() => Plaque::Player(game.turn()),
            _ if lane.stars.is_none() && game.introduction().is_none() => return None,
            _ => Plaque::Lane(
                lane,
                game.score(0).max(cx.save.records.score(game.mode()).unwrap_or(0)),
            ),
        })
    }

    pub fn place(&self) -> Area {
        match self {
            Plaque::Keys(_) | Plaque::Rival(_) => TWO_LINES,
            Plaque::Player(_) => PLAYER,
            Plaque::Lane(lane, _) => {
                let more = LINE * (idea(lane).len() + usize::from(lane.stars.is_some())) as i32;
                area(LANE.x, LANE.y - more, LANE.w, LANE.h + more)
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas, playback: &Playback) {
        let (palette, place) = (canvas.palette, self.place());
        canvas.panel(place);
        match *self {
            Plaque::Keys(lines) => canvas.paragraph(
                Font::Plain,
                ivec2(MIDDLE, place.y + PADDING),
                &lines,
                palette.text,
            ),
            Plaque::Rival(duel) => {
                let ([goal, standing], top) =
                    (duel.lines(playback.shown()), ivec2(MIDDLE, place.y + PADDING));
                canvas.centred(Font::Bold, top, &goal, palette.players[1]);
                draw_rival_ball(canvas, top + RIVAL_BALL - IVec2::X * Font::Bold.width(&goal) / 2);
                canvas.centred(Font::Plain, top + IVec2::Y * LINE, &standing, palette.text);
            }
            Plaque::Player(player) => {
                let name = format!("Player {}", player + 1);
                canvas.in_middle(Font::Large, place.centre(), &name, palette.players[player]);
            }
            Plaque::Lane(lane, best) => {
                let corner = place.corner() + PADDING;
                canvas.text(Font::Bold, corner, lane.name, palette.accent);
                for (row, line) in (1..).zip(idea(lane)) {
                    canvas.text(Font::Plain, corner + IVec2::Y * LINE * row, line, palette.text);
                }
                if let Some(next) = lane.next_star(best) {
                    canvas.stars(ivec2(place.right(), place.y) + STARS, lane.stars_for(best));
                    canvas.text(
                        Font::Plain,
                        ivec2(place.x, place.bottom()) + NEXT_STAR,
                        &next,
                        palette.dim,
                    );
                }
            }
        }
    }
}

fn idea(lane: &Lane) -> Vec<&str> {
    Font::Plain.wrap(lane.idea, LANE.inset(PADDING).w)
}

/// What the signs and lights say, for a screen reader.
pub fn describe(game: &Game, playback: &Playback) -> Vec<String> {
    let (lane, wind, player) = (game.lane(), game.wind(), game.turn());
    let lines = [
        game.is_party().then(|| format!("Player {}", player + 1)),
        game.run().map(Run::heading),
        game.run().and_then(|run| run.stakes(game.score(0))),
        game.run().and_then(Receipt::describe),
        playback.duel.as_ref().map(|duel| duel.lines(game).join("\n")),
        game.introduction(),
        lane.is_windy().then(|| wind::describe(wind)),
        lane.multiplies().then(|| format!("Multiplier: {}", game.multiplier(player))),
        game.lit().map(|lit| format!("Lit: {}", game.targets(0)[lit].value)),
        game.progress(),
    ];
    lines.into_iter().flatten().collect()
}

/// The plaque, and the count of the last ball. On the lane that makes way for the next pull.
pub fn draw_foot(
    canvas: &mut Canvas,
    playback: &Playback,
    sling: &Sling,
    floor: Floorplan,
    cx: &Context,
) {
    match Plaque::of(playback, sling, cx) {
        Some(plaque) => plaque.draw(canvas, playback),
        None => booth::draw(canvas, playback, floor),
    }
    if let (Some(run), true) = (playback.shown().run(), floor.is_beside || sling.pull().is_none()) {
        playback.receipt.draw(canvas, run);
    }
}

/// On the ramp: the wind, and under it the multiplier or what the lane asks for next.
pub fn draw_conditions(canvas: &mut Canvas, playback: &Playback, cx: &Context) {
    let (palette, game) = (canvas.palette, playback.lingering());
    if playback.shown().is_over() {
        return;
    } else if game.lane().is_windy() {
        wind::draw_sock(canvas, game.wind(), cx.beats());
    }
    let multiplier = || format!("Multiplier ×{}", game.multiplier(game.turn()));
    if let Some(note) = game.progress().or_else(|| game.lane().multiplies().then(multiplier)) {
        canvas.plate(NOTE, palette.ink);
        canvas.in_middle(Font::Bold, NOTE.centre(), &note, palette.accent);
    }
}

pub fn draw_pause(canvas: &mut Canvas) {
    canvas.panel(PAUSED);
    canvas.centred(Font::Large, PAUSED_LINES[0], "Paused", canvas.palette.accent);
    canvas.centred(Font::Plain, PAUSED_LINES[1], "Press to carry on.", canvas.palette.text);
}
