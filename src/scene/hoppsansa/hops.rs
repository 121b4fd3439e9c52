//! The pieces' motion. It only follows the model, so no move ever waits for it.

use crate::model::hoppsansa::{Move, Way};
use crate::scene::pictures::Pose;
use crate::ui::motion;

// In seconds. A hop leaves the ground at `CROUCH` and comes down at `LANDING`.
const CROUCH: f32 = 0.03;
const LANDING: f32 = 0.27;
const SQUASH: f32 = 0.1;
const RIPPLE: f32 = 0.55;
const SHAKE: f32 = 0.4;
const DROP: f32 = 0.25;
const CHEER: f32 = 4.0;
const BOUNCE: f32 = 0.5;
/// From one piece's bounce to its neighbour's, so that the cheer runs along the board.
const BOUNCE_DELAY: f32 = 0.06;
const BOUNCES: f32 = 5.0;
/// A dive is two hops, in and out.
const DIVE_PACE: f32 = 0.5;
// In art pixels.
const STEP_HEIGHT: f32 = 9.0;
const JUMP_HEIGHT: f32 = 25.0;

#[derive(Clone, Copy)]
pub struct Hop {
    pub played: Move,
    pub age: f32,
}

impl Hop {
    /// How far it has come, from 0 to 1.
    fn progress(&self) -> f32 {
        ((self.age - CROUCH) / (LANDING - CROUCH)).clamp(0.0, 1.0)
    }

    /// Which part of the way it is on, since a dive has two, and how far along that.
    pub fn leg(&self) -> (usize, f32) {
        match (self.played.way, self.progress()) {
            (Way::Dive, progress @ ..0.5) => (0, 2.0 * progress),
            (Way::Dive, progress) => (1, 2.0 * progress - 1.0),
            (_, progress) => (0, progress),
        }
    }

    pub fn height(&self) -> i32 {
        let most = if self.played.way == Way::Step { STEP_HEIGHT } else { JUMP_HEIGHT };
        (motion::arc(self.leg().1) * most) as i32
    }

    pub fn pose(&self) -> Pose {
        match self.age {
            ..CROUCH => Pose::Crouch,
            ..LANDING => Pose::Leap,
            _ => Pose::Land,
        }
    }

    /// How far the ripple has spread, once there is one.
    pub fn ripple(&self) -> Option<f32> {
        (self.age >= LANDING).then(|| motion::ease_out((self.age - LANDING) / RIPPLE))
    }
}

#[derive(Default)]
pub struct Hops {
    pub all: Vec<Hop>,
    /// The square that was refused, and the seconds since.
    refusal: Option<(usize, f32)>,
    /// Seconds since the win.
    cheer: Option<f32>,
    /// Seconds since the pieces were set out afresh.
    drop: Option<f32>,
}

impl Hops {
    pub fn start(&mut self, played: Move, wins: bool) {
        // A piece that is still in the air sets off again from where it was going.
        self.all.retain(|hop| hop.played.to != played.from);
        self.all.push(Hop { played, age: 0.0 });
        self.refusal = None;
        self.cheer = wins.then_some(-LANDING);
    }

    pub fn refuse(&mut self, square: usize) {
        self.refusal = Some((square, 0.0));
    }

    pub fn set_out(&mut self) {
        *self = Hops { drop: Some(0.0), ..Hops::default() };
    }

    /// Returns the squares on which a piece has just landed.
    pub fn advance(&mut self, seconds: f32) -> Vec<usize> {
        let mut landed = Vec::new();
        self.all.retain_mut(|hop| {
            let seconds = if hop.played.way == Way::Dive { DIVE_PACE * seconds } else { seconds };
            if (hop.age..hop.age + seconds).contains(&LANDING) {
                landed.push(hop.played.to);
            }
            hop.age += seconds;
            hop.age < LANDING + RIPPLE
        });
        self.refusal = self
            .refusal
            .map(|(square, age)| (square, age + seconds))
            .filter(|(_, age)| *age < SHAKE);
        self.cheer = self.cheer.map(|age| age + seconds).filter(|&age| age < CHEER);
        self.drop = self.drop.map(|age| age + seconds).filter(|&age| age < DROP);
        landed
    }

    pub fn is_moving(&self) -> bool {
        !self.all.is_empty() || self.cheer.is_some()
    }

    /// The hop that is bringing a piece to `square`, until it has straightened up.
    pub fn towards(&self, square: usize) -> Option<&Hop> {
        self.all.iter().find(|hop| hop.played.to == square && hop.age < LANDING + SQUASH)
    }

    /// Which way the head of a refused piece is turned.
    pub fn shake(&self, square: usize) -> Option<bool> {
        let (_, age) = self.refusal.filter(|(refused, _)| *refused == square)?;
        Some((age / SHAKE * 5.0) as i32 % 2 == 0)
    }

    /// How far above its pad a standing piece is.
    pub fn lift(&self, square: usize) -> i32 {
        let turn = self
            .cheer
            .map_or(0.0, |age| ((age - square as f32 * BOUNCE_DELAY) / BOUNCE).clamp(0.0, BOUNCES));
        let fall = self.drop.map_or(0.0, |age| 1.0 - (age / DROP) * (age / DROP));
        (STEP_HEIGHT * (motion::arc(motion::phase(turn)) + fall)) as i32
    }
}
