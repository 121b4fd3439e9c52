//! What follows a landing: sound, flash, rattle, splash, floating points, confetti and the counting score.

use super::{CABINET, to_art};
use crate::area::Area;
use crate::model::skiball::{Ball, Game, Outcome, Target};
use crate::scene::Context;
use crate::scene::venue::Venue;
use crate::sound::Sound;
use crate::ui::{Canvas, Font, Sparks, motion};
use glam::{IVec2, ivec2};

const FLASH: f32 = 0.2;
/// However fast the balls come, flashes stay under three a second.
const BETWEEN_FLASHES: f32 = 0.4;
const RATTLE: f32 = 0.55;
/// How far a ball runs to and fro along a rim, and how high one bounces before it drops, in art pixels.
const RATTLE_RUN: f32 = 6.0;
const BOUNCE_HEIGHT: f32 = 5.0;
const BOUNCE: f32 = 0.22;
const RIPPLE: f32 = 0.6;
const RIPPLE_SIZE: f32 = 15.0;
const KNOCK: f32 = 0.55;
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
    /// The ball that landed last, unless motion is reduced.
    ball: Option<Ball>,
    splashes: bool,
    /// Whether the watchers liked it, if it was worth their notice.
    applause: Option<bool>,
    shakes: bool,
    /// The target that flashed last, and the seconds since.
    flash: (usize, f32),
    /// The score counts from the first to the second, and has done for this many seconds.
    count: (u32, u32, f32),
    sparks: Sparks,
}

impl Fanfare {
    pub fn new(score: u32) -> Fanfare {
        Fanfare {
            age: FLOAT,
            points: None,
            ball: None,
            splashes: false,
            applause: None,
            shakes: false,
            flash: (0, BETWEEN_FLASHES),
            count: (score, score, COUNT),
            sparks: Sparks::default(),
        }
    }

    /// `game` includes the ball.
    pub fn land(&mut self, ball: &Ball, game: &Game, cx: &mut Context) {
        self.count_to(game.score(0));
        self.strike(ball, game.streak(ball.player).saturating_sub(1) as u8, game, cx);
    }

    pub fn count_to(&mut self, score: u32) {
        self.count = (self.score(), score, 0.0);
    }

    /// A ball touches down. It sounds higher for each in the `streak`.
    pub fn strike(&mut self, ball: &Ball, streak: u8, game: &Game, cx: &mut Context) {
        let (at, value, is_lively) = (to_art(ball.landing), ball.value(), !cx.reduced_motion());
        let is_jackpot = ball.points > 0 && (value == JACKPOT || ball.bonus > 0);
        let venue = Venue::of(game.lane());
        self.age = 0.0;
        self.points = ball.target.map(|_| (at, caption(ball), ball.points > 0));
        self.ball = is_lively.then_some(*ball);
        self.splashes = venue.is_wet && ball.outcome != Outcome::Backwards && value <= 10;
        self.applause = (ball.is_good() || ball.points <= 0).then_some(ball.is_good());
        self.shakes = is_lively && (is_jackpot || value < 0);

        if ball.rattle.is_some() {
            cx.play(Sound::Rattle);
        }
        if self.splashes {
            let palette = &cx.themes.current().palette;
            let drops = [palette.ripple, palette.target(10)];
            cx.burst(&mut self.sparks, at, 16, 55.0, &drops);
            cx.play(Sound::Splash);
        } else if matches!(ball.outcome, Outcome::Target(it) if ball.points > 0 && venue.costume(it).flips)
        {
            cx.play(Sound::Topple);
        }
        cx.play(match value {
            ..0 => Sound::Penalty,
            _ if ball.points == 0 => Sound::Miss,
            _ => Sound::Target { value, streak },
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
        self.fire_cannons(60, cx);
    }

    pub fn fire_cannons(&mut self, confetti: usize, cx: &mut Context) {
        let paints = cx.themes.current().palette.players;
        for cannon in CANNONS {
            cx.burst(&mut self.sparks, cannon, confetti, 70.0 + 2.0 * confetti as f32, &paints);
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        self.age += seconds;
        self.flash.1 += seconds;
        self.count.2 += seconds;
        self.sparks.advance(seconds);
    }

    pub fn age(&self) -> f32 {
        self.age
    }

    pub fn is_moving(&self) -> bool {
        self.age < FLOAT || self.count.2 < COUNT || self.sparks.is_moving()
    }

    /// A lone player's score, on its way to the true one.
    pub fn score(&self) -> u32 {
        let (from, to) = (f64::from(self.count.0), f64::from(self.count.1));
        (from + (to - from) * f64::from(motion::ease_out(self.count.2 / COUNT))) as u32
    }

    pub fn is_flashing(&self, target: usize) -> bool {
        self.flash.0 == target && self.flash.1 < FLASH
    }

    pub fn applause(&self) -> Option<bool> {
        if self.age < FLOAT { self.applause } else { None }
    }

    /// How far a ball is from its resting place: the last one runs along a rim, or bounces once.
    pub fn unrest(&self, ball: &Ball, targets: &[Target]) -> IVec2 {
        if self.ball.is_none_or(|last| (last.landing, last.time_ms) != (ball.landing, ball.time_ms))
        {
            return IVec2::ZERO;
        }
        let Some(rim) = ball.rattle else {
            return IVec2::NEG_Y * (BOUNCE_HEIGHT * motion::arc(self.age / BOUNCE)) as i32;
        };
        let along = (ball.resting_place(targets) - targets[rim].centre).as_vec2().perp();
        motion::nearest(along.normalize_or_zero() * RATTLE_RUN * self.wobble(RATTLE, 7.0))
    }

    /// Seconds since the last ball, if it scored in this target.
    pub fn since_knock(&self, target: usize) -> Option<f32> {
        let is_hit = |ball: Ball| ball.outcome == Outcome::Target(target) && ball.points > 0;
        (self.ball.is_some_and(is_hit) && self.age < KNOCK).then_some(self.age)
    }

    /// How far a knock has moved what a target wears.
    pub fn recoil(&self, target: usize) -> IVec2 {
        let swing = self.since_knock(target).map_or(0.0, |_| self.wobble(KNOCK, 6.0));
        IVec2::NEG_Y * (3.9 * swing) as i32
    }

    pub fn shake(&self) -> IVec2 {
        IVec2::X * (2.9 * f32::from(self.shakes) * self.wobble(SHAKE, 14.0)) as i32
    }

    fn wobble(&self, lasts: f32, hertz: f32) -> f32 {
        (1.0 - self.age / lasts).max(0.0) * motion::wave(self.age * hertz)
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        if let (Some(ball), ..RIPPLE) = (self.ball, self.age) {
            for ring in 0..if self.splashes { 3 } else { 1 } {
                let size = RIPPLE_SIZE * motion::ease_out(self.age / RIPPLE) - 4.0 * ring as f32;
                let paint =
                    canvas.palette.ripple.with_opacity((255.0 * (1.0 - self.age / RIPPLE)) as u8);
                let size = 2 * IVec2::splat(size.max(1.0) as i32);
                canvas.ring(Area::around(to_art(ball.landing), size), paint);
            }
        }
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
