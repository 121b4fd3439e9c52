//! The signs on the lane: the conditions for the next ball, and the plaque at its foot.

use super::MIDDLE;
use super::playback::Playback;
use super::sling::{Grip, Sling};
use crate::area::{Area, area};
use crate::model::skiball::{FOUL_LINE, Game, Lane};
use crate::scene::Context;
use crate::ui::{Canvas, Font, Icon};
use glam::{IVec2, ivec2};

const LINE: i32 = Font::Bold.line_height();
const RAMP: IVec2 = ivec2(MIDDLE, 233);
const SIGN_WIDTH: i32 = 94;
const DRIFT_WIDTH: i32 = Icon::SIZE.x + 16;
const PADDING: i32 = 7;
const KEYS: Area = area(20, 349, 160, 34);
const PLAYER: Area = area(60, 354, 80, 26);
/// With only the lane's name. Each further line makes it taller, upwards.
const LANE: Area = area(8, 359, 184, 23);
/// From the plaque's top right corner, and from its bottom left.
const STARS: IVec2 = ivec2(-25, 11);
const NEXT_STAR: IVec2 = ivec2(PADDING, -16);
const PAUSED: Area = area(45, 118, 110, 36);
const PAUSED_LINES: [IVec2; 2] = [ivec2(MIDDLE, 125), ivec2(MIDDLE, 139)];

pub enum Plaque {
    Keys([&'static str; 2]),
    Player(usize),
    /// With the best score there, this game's included.
    Lane(&'static Lane, u32),
}

impl Plaque {
    pub fn of(game: &Game, sling: &Sling, cx: &Context) -> Option<Plaque> {
        let lane = game.mode().lane();
        Some(match sling.held() {
            _ if game.is_over() => return None,
            Some((Grip::Keys, pull)) if pull.release.y == FOUL_LINE => {
                Plaque::Keys(["Left and Right move the sling.", "Down pulls it back."])
            }
            Some((Grip::Keys, _)) => {
                Plaque::Keys(["Arrows aim, finely with Shift.", "Enter shoots."])
            }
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
            Plaque::Keys(_) => KEYS,
            Plaque::Player(_) => PLAYER,
            Plaque::Lane(lane, _) => {
                let more = LINE * (idea(lane).len() + usize::from(lane.stars.is_some())) as i32;
                area(LANE.x, LANE.y - more, LANE.w, LANE.h + more)
            }
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let (palette, place) = (canvas.palette, self.place());
        canvas.panel(place);
        match *self {
            Plaque::Keys(lines) => canvas.paragraph(
                Font::Plain,
                ivec2(MIDDLE, place.y + PADDING),
                &lines,
                palette.text,
            ),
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
pub fn describe(game: &Game) -> Vec<String> {
    let (lane, wind, player) = (game.lane(), game.wind(), game.turn());
    let lines = [
        game.is_party().then(|| format!("Player {}", player + 1)),
        game.introduction(),
        lane.is_windy().then(|| format!("Wind: {}, {}", wind.x, wind.y)),
        lane.multiplies().then(|| format!("Multiplier: {}", game.multiplier(player))),
        game.lit().map(|lit| format!("Lit: {}", game.targets(0)[lit].value)),
        game.progress(),
    ];
    lines.into_iter().flatten().collect()
}

/// On the ramp: the wind, and under it the multiplier or what the lane asks for next.
pub fn draw_conditions(canvas: &mut Canvas, playback: &Playback) {
    let (palette, game) = (canvas.palette, playback.lingering());
    let multiplier = || format!("Multiplier ×{}", game.multiplier(game.turn()));
    let note = game.progress().or_else(|| game.lane().multiplies().then(multiplier));
    let lines = i32::from(game.lane().is_windy()) + i32::from(note.is_some());
    if lines == 0 || playback.shown().is_over() {
        return;
    }
    let plate = Area::around(RAMP, ivec2(SIGN_WIDTH, LINE * lines + 5));
    canvas.plate(plate, palette.ink);
    canvas.outline(plate.inset(1), palette.dim);
    if game.lane().is_windy() {
        draw_wind(canvas, game.wind(), plate.inset(4).y);
    }
    if let Some(note) = note {
        canvas.centred(
            Font::Bold,
            ivec2(MIDDLE, plate.inset(2).bottom() - LINE),
            &note,
            palette.accent,
        );
    }
}

pub fn draw_pause(canvas: &mut Canvas) {
    canvas.panel(PAUSED);
    canvas.centred(Font::Large, PAUSED_LINES[0], "Paused", canvas.palette.accent);
    canvas.centred(Font::Plain, PAUSED_LINES[1], "Press to carry on.", canvas.palette.text);
}

/// An arrow and a distance for each way that the ball will drift.
fn draw_wind(canvas: &mut Canvas, wind: IVec2, y: i32) {
    let (palette, word) = (canvas.palette, if wind == IVec2::ZERO { "No wind" } else { "Wind" });
    let ways = [(wind.x, Icon::Left, Icon::Right), (wind.y, Icon::Up, Icon::Down)];
    let drifts = ways.into_iter().filter(|(drift, ..)| *drift != 0);
    let mut x = MIDDLE - (Font::Bold.width(word) + DRIFT_WIDTH * drifts.clone().count() as i32) / 2;
    canvas.text(Font::Bold, ivec2(x, y), word, palette.text);
    x += Font::Bold.width(word) + 3;
    for (drift, less, more) in drifts {
        canvas.icon(if drift < 0 { less } else { more }, ivec2(x, y - 2), palette.score);
        let distance = drift.abs().to_string();
        canvas.text(Font::Bold, ivec2(x + Icon::SIZE.x + 1, y), &distance, palette.score);
        x += DRIFT_WIDTH;
    }
}
