//! The game as the player sees it, which is behind the model by the balls that are still in the air.

use super::fanfare::Fanfare;
use super::result::ResultCard;
use super::targets::Paths;
use crate::model::skiball::{Ball, FLIGHT_MS, Game, Target};
use crate::scene::Context;
use crate::ui::{Event, Key, motion};

/// In seconds. After a landing the targets stay as they were, so that the shot can be judged, and
/// then glide to their places for the next ball.
const LINGER: f32 = 0.5;
const GLIDE: f32 = 0.3;

pub struct Playback {
    /// The game as far as the balls that have landed, and as it was before the last of them.
    shown: Game,
    before: Option<Game>,
    /// The lane's clock, in milliseconds.
    clock: f64,
    is_paused: bool,
    pub paths: Paths,
    pub fanfare: Fanfare,
}

impl Playback {
    pub fn new(game: &Game) -> Playback {
        Playback {
            shown: game.clone(),
            before: None,
            clock: game.balls().last().map_or(0, Ball::landing_time_ms).into(),
            is_paused: false,
            paths: Paths::of(game),
            fanfare: Fanfare::new(game.score(0)),
        }
    }

    pub fn shown(&self) -> &Game {
        &self.shown
    }

    /// The game whose wind and light are on show, which is the last ball's for a moment yet.
    pub fn lingering(&self) -> &Game {
        match &self.before {
            Some(before) if self.fanfare.age() <= LINGER => before,
            _ => &self.shown,
        }
    }

    pub fn now(&self) -> u32 {
        // Held well short of the largest time, so that looking ahead from it cannot overflow.
        (self.clock as u32).min(i32::MAX as u32 - FLIGHT_MS)
    }

    pub fn flying<'a>(&self, game: &'a Game) -> &'a [Ball] {
        &game.balls()[self.shown.balls().len()..]
    }

    /// How much of its flight a ball has behind it.
    pub fn progress(&self, ball: &Ball) -> f32 {
        ((self.clock - f64::from(ball.time_ms)) / f64::from(FLIGHT_MS)) as f32
    }

    pub fn targets(&self) -> Vec<Target> {
        let mut targets = self.shown.targets(self.now());
        let progress = motion::ease_in_out((self.fanfare.age() - LINGER) / GLIDE);
        if let (Some(before), ..1.0) = (&self.before, progress) {
            for (target, old) in targets.iter_mut().zip(before.targets(self.now())) {
                *target = Target {
                    centre: motion::between(old.centre, target.centre, progress),
                    radius: old.radius + ((target.radius - old.radius) as f32 * progress) as i32,
                    ..if progress == 0.0 { old } else { *target }
                };
            }
        }
        targets
    }

    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    pub fn is_moving(&self, game: &Game) -> bool {
        !self.is_paused
            && (self.targets_move() || !self.flying(game).is_empty() || self.fanfare.is_moving())
    }

    /// Moving targets wait while the focus is away. Says whether the event ended that, since it
    /// must then do nothing else.
    pub fn update_pause(&mut self, event: Event) -> bool {
        self.is_paused |= event == Event::Focus(false) && self.targets_move();
        matches!(event, Event::Press(..) | Event::Key(Key::Enter | Key::Arrow { .. }))
            && std::mem::take(&mut self.is_paused)
    }

    pub fn advance(
        &mut self,
        seconds: f32,
        game: &Game,
        result: Option<&ResultCard>,
        cx: &mut Context,
    ) {
        if self.is_paused {
            return;
        }
        self.fanfare.advance(seconds);
        if !self.shown.is_over() {
            self.clock += 1000.0 * f64::from(seconds);
            self.land_balls(self.now(), game, cx);
            if let (Some(result), true) = (result, self.shown.is_over()) {
                self.fanfare.finish(result.is_triumph, cx);
            }
        }
    }

    /// Where the court changes between balls, whoever picks one up must see it as it will be.
    pub fn make_ready(&mut self, game: &Game, cx: &mut Context) {
        if game.changes_between_balls() {
            self.land_balls(u32::MAX, game, cx);
            self.before = None;
        }
    }

    fn targets_move(&self) -> bool {
        self.shown.lane().moves() && !self.shown.is_over()
    }

    fn land_balls(&mut self, until_ms: u32, game: &Game, cx: &mut Context) {
        for ball in self.flying(game).iter().take_while(|ball| ball.landing_time_ms() <= until_ms) {
            self.before = Some(self.shown.clone());
            self.shown.shoot(ball.pull, ball.time_ms);
            self.paths = Paths::of(&self.shown);
            self.fanfare.land(ball, &self.shown, cx);
            cx.refresh();
        }
    }
}
