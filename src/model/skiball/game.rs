//! A game: ten balls each, taken in turn, on one court.

use glam::IVec2;

use super::court::{Court, Goal};
use super::tally::Tally;
use super::{Ball, FLIGHT_MS, Lane, MAX_PLAYERS, Mode, Outcome, Pull, SHOTS, Target};
use super::{ball, remarks};

/// A shot counts at once, and the game then describes the next one. To show a ball in flight
/// over the court that it was shot at, keep a clone from before the shot.
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    mode: Mode,
    seed: u64,
    lane: &'static Lane,
    /// The lane's, with its winds and lights dealt.
    court: Court,
    tallies: Vec<Tally>,
    balls: Vec<Ball>,
}

impl Game {
    /// # Panics
    /// If there is no such lane, or `players` is not from 1 to [`MAX_PLAYERS`].
    pub fn new(mode: Mode, seed: u64, players: usize) -> Self {
        assert!((1..=MAX_PLAYERS).contains(&players));
        let (lane, mut court) = (mode.lane(), mode.lane().court.clone());
        court.deal(seed);
        Self {
            mode,
            seed,
            lane,
            court,
            tallies: vec![Tally::default(); players],
            balls: Vec::new(),
        }
    }

    /// Shoots for the player whose turn it is, against the targets as they will be
    /// [`FLIGHT_MS`] later. After the last shot it does nothing.
    pub fn shoot(&mut self, pull: Pull, time_ms: u32) -> Option<Ball> {
        let ball = self.preview(pull, time_ms)?;
        let targets = self.targets(ball.landing_time_ms());
        self.tallies[ball.player].enter(&self.court, &targets, &ball);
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
        let (landing, bounce) = self.court.fly(pull, self.round());
        let (outcome, rattle) = ball::judge(landing, &targets);
        let target = match outcome {
            Outcome::Target(index) => Some(targets[index]),
            _ => None,
        };
        let payout = self.tally().payout(&self.court, target, bounce.is_some());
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
        self.tallies.len()
    }

    pub fn is_party(&self) -> bool {
        self.players() > 1
    }

    pub fn lane(&self) -> &'static Lane {
        self.lane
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
        self.tally().shots == SHOTS
    }

    pub fn is_in_progress(&self) -> bool {
        !self.balls.is_empty() && !self.is_over()
    }

    /// The targets for the next shot as they stand at a time, in drawing order.
    pub fn targets(&self, time_ms: u32) -> Vec<Target> {
        let (court, tally) = (&self.court, self.tally());
        let (round, angle, lit) = (self.round(), court.angle(time_ms), self.lit());
        let targets = court.tracks.iter().enumerate().map(|(index, track)| {
            let (centre, radius) = track.circle(round, angle);
            Target {
                centre,
                radius,
                value: track.value,
                pays: tally.is_paid_by(court, index),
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
        self.court.wind(self.round())
    }

    /// The index of the target that is lit for the next shot.
    pub fn lit(&self) -> Option<usize> {
        if self.is_over() { None } else { self.court.light(self.round()) }
    }

    pub fn score(&self, player: usize) -> u32 {
        self.tallies[player].score
    }

    pub fn shots_left(&self, player: usize) -> usize {
        SHOTS - self.tallies[player].shots
    }

    /// The player's good balls in a row. Every mode counts them, with or without a multiplier.
    pub fn streak(&self, player: usize) -> u32 {
        self.tallies[player].streak
    }

    /// What the player's next ball will be multiplied by.
    pub fn multiplier(&self, player: usize) -> u32 {
        self.tallies[player].multiplier(&self.court)
    }

    /// Whether the player has shot all ten balls, and none could have scored more.
    pub fn is_perfect(&self, player: usize) -> bool {
        self.shots_left(player) == 0 && !self.tallies[player].flawed
    }

    /// What the records keep of a finished game. A party's scores are nobody's own.
    pub fn final_score(&self) -> Option<u32> {
        (self.is_over() && !self.is_party()).then(|| self.score(0))
    }

    pub fn top_ten_score(&self) -> Option<u32> {
        self.final_score().filter(|&score| self.lane.has_top_ten && score > 0)
    }

    /// Whether a finished game deserves a fanfare, whatever the records say.
    pub fn is_triumph(&self) -> bool {
        self.is_party() || self.is_perfect(0) || self.lane.stars_for(self.score(0)) == 3
    }

    /// Whether the next ball may meet other conditions than the last, or be another player's.
    pub fn changes_between_balls(&self) -> bool {
        let court = &self.court;
        let has_weather = !court.winds.is_empty() || !court.lights.is_empty();
        self.is_party()
            || self.lane.shifts()
            || has_weather
            || court.multiplies
            || court.goal != Goal::Free
    }

    /// The last pull of the player who shoots next.
    pub fn last_pull(&self) -> Option<Pull> {
        Some(self.balls.iter().rfind(|ball| ball.player == self.turn())?.pull)
    }

    /// Each `(place, player)`, best first. Equal scores share a place, as in 1, 1, 3.
    pub fn ranking(&self) -> Vec<(usize, usize)> {
        let ahead_of =
            |player| self.tallies.iter().filter(|other| other.score > self.score(player)).count();
        let mut ranking: Vec<_> =
            (0..self.players()).map(|player| (ahead_of(player) + 1, player)).collect();
        ranking.sort();
        ranking
    }

    /// The scoreboard: the last ball, the score and the shots left. In a party the last two belong
    /// to the player who shoots next, and at the end to the winner.
    pub fn labels(&self) -> [String; 3] {
        let last_ball = match self.balls.last() {
            None => "Press and drag below the line to play!".into(),
            Some(ball) => ball.remark.map_or(format!("Last ball: {}", ball.points), String::from),
        };
        let (player, shots_left) = match self.shots_left(self.turn()) {
            0 => (self.ranking()[0].1, "Game over".into()),
            left => (self.turn(), format!("Shots left: {left}")),
        };
        [last_ball, format!("Score: {}", self.score(player)), shots_left]
    }

    /// What the lane is about, until the first ball.
    pub fn introduction(&self) -> Option<String> {
        let Lane { name, idea, .. } = self.lane;
        (self.balls.is_empty() && !idea.is_empty()).then(|| format!("{name}: {idea}"))
    }

    /// On a lane with a goal, what it asks for next, in at most 12 characters.
    pub fn progress(&self) -> Option<String> {
        if self.is_over() { None } else { self.tally().progress(&self.court) }
    }

    /// The headline for a finished game.
    pub fn verdict(&self) -> String {
        match self.ranking()[..] {
            [_, (1, _), ..] => "It's a tie!".into(),
            [(_, winner), _, ..] => format!("Player {} wins!", winner + 1),
            _ if self.is_perfect(0) => "Perfect game!".into(),
            _ => self.lane.name.into(),
        }
    }

    /// The tally of the player who shoots next.
    fn tally(&self) -> &Tally {
        &self.tallies[self.turn()]
    }

    /// A finished game stays in its last round, so the targets stay under the balls.
    fn round(&self) -> usize {
        self.tally().shots.min(SHOTS - 1)
    }
}
