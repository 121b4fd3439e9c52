//! A game: ten balls each, taken in turn, on one court.

use glam::IVec2;

use super::card::Card;
use super::court::Court;
use super::{Ball, FLIGHT_MS, Lane, MAX_PLAYERS, Outcome, Pull, SHOTS, Target};
use super::{ball, remarks};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Classic,
    Arcade,
    /// An index into [`tour`](super::tour).
    Lane(usize),
}

/// A shot counts at once, and the game then describes the next one. To show a ball in flight
/// over the court that it was shot at, keep a clone from before the shot.
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    mode: Mode,
    seed: u64,
    lane: Lane,
    cards: Vec<Card>,
    balls: Vec<Ball>,
}

impl Game {
    /// # Panics
    /// If there is no such lane, or `players` is not from 1 to [`MAX_PLAYERS`].
    pub fn new(mode: Mode, seed: u64, players: usize) -> Self {
        assert!((1..=MAX_PLAYERS).contains(&players));
        let mut lane = mode.lane().clone();
        lane.court.deal(seed);
        Self {
            mode,
            seed,
            lane,
            cards: vec![Card::default(); players],
            balls: Vec::new(),
        }
    }

    /// Shoots for the player whose turn it is, against the targets as they will be
    /// [`FLIGHT_MS`] later. After the last shot it does nothing.
    pub fn shoot(&mut self, pull: Pull, time_ms: u32) -> Option<Ball> {
        let ball = self.preview(pull, time_ms)?;
        let targets = self.targets(ball.landing_time_ms());
        self.cards[ball.player].enter(&self.lane.court, &targets, &ball);
        self.balls.push(ball);
        Some(ball)
    }

    /// The ball that [`shoot`](Self::shoot) would return.
    pub fn preview(&self, pull: Pull, time_ms: u32) -> Option<Ball> {
        if self.is_over() {
            return None;
        }
        let (player, pull) = (self.turn(), pull.nearest_possible());
        let targets = self.targets(time_ms.saturating_add(FLIGHT_MS));
        let (landing, bounce) = self.court().fly(pull, self.round());
        let (outcome, rattle) = ball::judge(landing, &targets);
        let target = match outcome {
            Outcome::Target(index) => Some(targets[index]),
            _ => None,
        };
        let payout = self.card().payout(self.court(), target, bounce.is_some());
        Some(Ball {
            player,
            pull,
            time_ms,
            wind: self.wind(),
            bounce,
            landing,
            outcome,
            target,
            rattle,
            multiplier: payout.multiplier,
            bonus: payout.bonus,
            points: payout.points,
            remark: remarks::pick(outcome, self.seed, player, &self.balls),
        })
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn players(&self) -> usize {
        self.cards.len()
    }

    /// Classic and Arcade are lanes too, with a name and an idea but no stars.
    pub fn lane(&self) -> &Lane {
        &self.lane
    }

    /// Every player's balls, in the order shot.
    pub fn balls(&self) -> &[Ball] {
        &self.balls
    }

    /// The player who shoots next, counted from 0.
    pub fn turn(&self) -> usize {
        self.balls.len() % self.players()
    }

    pub fn is_over(&self) -> bool {
        self.card().shots == SHOTS
    }

    pub fn is_in_progress(&self) -> bool {
        !self.balls.is_empty() && !self.is_over()
    }

    /// The targets for the next shot as they stand at a time, in drawing order.
    pub fn targets(&self, time_ms: u32) -> Vec<Target> {
        let (court, card) = (self.court(), self.card());
        let (round, angle, lit) = (self.round(), court.angle(time_ms), self.lit());
        let targets = court.tracks.iter().enumerate().map(|(index, track)| {
            let (centre, radius) = track.circle(round, angle);
            Target {
                centre,
                radius,
                value: track.value,
                pays: card.is_paid_by(court, index),
                lit: lit == Some(index),
            }
        });
        targets.collect()
    }

    /// How far the wind will move the next landing.
    pub fn wind(&self) -> IVec2 {
        if self.is_over() {
            return IVec2::ZERO;
        }
        self.court().wind(self.round())
    }

    /// The index of the target that is lit for the next shot.
    pub fn lit(&self) -> Option<usize> {
        self.court().light(self.round()).filter(|_| !self.is_over())
    }

    pub fn score(&self, player: usize) -> u32 {
        self.cards[player].score
    }

    pub fn shots_left(&self, player: usize) -> usize {
        SHOTS - self.cards[player].shots
    }

    /// The player's good balls in a row. Every mode counts them, with or without a multiplier.
    pub fn streak(&self, player: usize) -> u32 {
        self.cards[player].streak
    }

    /// What the player's next ball will be multiplied by.
    pub fn multiplier(&self, player: usize) -> u32 {
        self.cards[player].multiplier(self.court())
    }

    /// Whether the player has shot all ten balls, and none could have scored more.
    pub fn is_perfect(&self, player: usize) -> bool {
        self.shots_left(player) == 0 && !self.cards[player].flawed
    }

    /// From 0 to 3.
    pub fn stars(&self, player: usize) -> usize {
        self.lane.stars_for(self.score(player))
    }

    /// Each `(place, player)`, best first. Equal scores share a place, as in 1, 1, 3.
    pub fn ranking(&self) -> Vec<(usize, usize)> {
        let mut ranking = Vec::new();
        for place in 1..=self.players() {
            for (player, card) in self.cards.iter().enumerate() {
                let ahead = self.cards.iter().filter(|other| other.score > card.score);
                if ahead.count() + 1 == place {
                    ranking.push((place, player));
                }
            }
        }
        ranking
    }

    pub(super) fn court(&self) -> &Court {
        &self.lane.court
    }

    /// The card of the player who shoots next.
    pub(super) fn card(&self) -> &Card {
        &self.cards[self.turn()]
    }

    /// A finished game stays in its last round, so the targets stay under the balls.
    fn round(&self) -> usize {
        self.card().shots.min(SHOTS - 1)
    }
}
