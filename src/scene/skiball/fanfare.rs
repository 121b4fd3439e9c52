//! What follows a landing: sound, flash, rattle, floating points, confetti and the counting score.

use super::{CABINET, to_art};
use crate::model::skiball::{Ball, Game, Outcome};
use crate::scene::Context;
use crate::sound::Sound;
use crate::ui::{Canvas, Font, Sparks, motion};
use glam::{IVec2, ivec2};

const FLASH: f32 = 0.2;
/// However fast the balls come, flashes stay under three a second.
const BETWEEN_FLASHES: f32 = 0.4;
const RATTLE: f32 = 0.3;
const SHAKE: f32 = 0.25;
const FLOAT: f32 = 1.1;
const COUNT: f32 = 0.4;
const JACKPOT: i32 = 100;
const CANNONS: [IVec2; 3] = [ivec2(20, 250), ivec2(100, 250), ivec2(180, 250)];
/// The points start above the ball, or below one so high that they would reach the scoreboard.
const ABOVE: i32 = -16;
const BELOW: i32 = 22;
const TOO_HIGH: i32 = 88;
const RISE: f32 = 14.0;

pub struct Fanfare {
    /// Seconds since the last landing.
    age: f32,
    /// Where its points float up from, what they say, and whether they are good news.
    points: Option<(IVec2, String, bool)>,
    rattles: bool,
    shakes: bool,
    /// The target that flashed last, and the seconds since.
    flash: (usize, f32),
    /// The score counts from the first to the second.
    count: (u32, u32),
    sparks: Sparks,
}

impl Fanfare {
    pub fn new(score: u32) -> Fanfare {
        Fanfare {
            age: FLOAT,
            points: None,
            rattles: false,
            shakes: false,
            flash: (0, BETWEEN_FLASHES),
            count: (score, score),
            sparks: Sparks::default(),
        }
    }

    /// `game` includes the ball.
    pub fn land(&mut self, ball: &Ball, game: &Game, cx: &mut Context) {
        let (at, value, is_lively) = (to_art(ball.landing), ball.value(), !cx.reduced_motion());
        let is_jackpot = ball.points > 0 && (value == JACKPOT || ball.bonus > 0);
        self.count = (self.score(), game.score(0));
        self.age = 0.0;
        self.points = ball.target.map(|_| (at, caption(ball), ball.points > 0));
        self.rattles = is_lively && ball.rattle.is_some();
        self.shakes = is_lively && (is_jackpot || value < 0);

        if ball.rattle.is_some() {
            cx.play(Sound::Rattle);
        }
        cx.play(match value {
            ..0 => Sound::Penalty,
            _ if ball.points == 0 => Sound::Miss,
            _ => Sound::Target { value, streak: game.streak(ball.player).saturating_sub(1) as u8 },
        });
        if let (Outcome::Target(index), 1.., true) = (ball.outcome, ball.points, is_lively) {
            if self.flash.1 >= BETWEEN_FLASHES {
                self.flash = (index, 0.0);
            }
            let palette = &cx.themes.current().palette;
            let paints =
                [palette.accent, palette.rim, palette.target(value).shade(70), palette.red];
            let (count, speed) = if is_jackpot {
                (70, 120.0)
            } else {
                (value as usize / 3, 30.0 + value as f32 / 2.0)
            };
            cx.burst(&mut self.sparks, at, count, speed, &paints);
        }
    }

    pub fn finish(&mut self, is_triumph: bool, cx: &mut Context) {
        if !is_triumph {
            return cx.play(Sound::GameOver);
        }
        cx.play(Sound::Fanfare);
        let paints = cx.themes.current().palette.players;
        for cannon in CANNONS {
            cx.burst(&mut self.sparks, cannon, 60, 190.0, &paints);
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        self.age += seconds;
        self.flash.1 += seconds;
        self.sparks.advance(seconds);
    }

    pub fn age(&self) -> f32 {
        self.age
    }

    pub fn is_moving(&self) -> bool {
        self.age < FLOAT || self.sparks.is_moving()
    }

    /// A lone player's score, on its way to the true one.
    pub fn score(&self) -> u32 {
        let (from, to) = (self.count.0 as f32, self.count.1 as f32);
        (from + (to - from) * motion::ease_out(self.age / COUNT)) as u32
    }

    pub fn is_flashing(&self, target: usize) -> bool {
        self.flash.0 == target && self.flash.1 < FLASH
    }

    /// How far the last ball is from its resting place.
    pub fn rattle(&self) -> IVec2 {
        self.wobble(self.rattles, RATTLE)
    }

    pub fn shake(&self) -> IVec2 {
        self.wobble(self.shakes, SHAKE)
    }

    fn wobble(&self, is_on: bool, lasts: f32) -> IVec2 {
        let left = f32::from(is_on) * (1.0 - self.age / lasts).max(0.0);
        ivec2((2.9 * left * motion::wave(self.age * 14.0)) as i32, 0)
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        self.sparks.draw(canvas);
        if let (Some((at, text, is_good)), ..FLOAT) = (&self.points, self.age) {
            let (palette, half) = (canvas.palette, Font::Large.width(text) / 2 + 3);
            let rise = (RISE * motion::ease_out(self.age / FLOAT)) as i32;
            let start = at.y + if at.y < TOO_HIGH { BELOW } else { ABOVE };
            let at = ivec2(at.x.clamp(half, CABINET.x - half), start - rise);
            let paint = if *is_good { palette.accent } else { palette.red };
            canvas.outlined(Font::Large, at, text, paint);
        }
    }
}

/// The points that a ball really scored, and why they differ from its target's value.
fn caption(ball: &Ball) -> String {
    let why = match ball.target {
        Some(target) if !target.pays => return "Shut".into(),
        _ if ball.value() < ball.points && ball.value() < 0 => return "Down to 0".into(),
        _ if ball.points <= 0 => return ball.points.to_string(),
        _ if ball.bonus > 0 => " Exact!",
        _ if ball.bounce.is_some() => " Bank!",
        Some(target) if target.lit => " Lit!",
        _ => "",
    };
    format!("+{}{why}", ball.points)
}
