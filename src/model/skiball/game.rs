//! A game: ten balls each, taken in turn, on one court.

use super::pier::{Prize, Run, Throw};
use super::tally::Tally;
use super::{Ball, FLIGHT_MS, Lane, MAX_PLAYERS, Mode, Pull, SHOTS, Target};
use super::{ball, remarks};
use crate::text::thousands;
use glam::IVec2;

/// A shot counts at once, and the game then describes the next one. To show a ball in flight
/// over the court that it was shot at, keep a clone from before the shot.
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    mode: Mode,
    seed: u64,
    /// With its winds and lights dealt.
    lane: Box<Lane>,
    tallies: Vec<Tally>,
    balls: Vec<Ball>,
    /// On the Pier, where the rest of this is the booth in hand.
    run: Option<Box<Run>>,
}

impl Game {
    /// # Panics
    /// If there is no such lane, or `players` is not from 1 to [`MAX_PLAYERS`].
    pub fn new(mode: Mode, seed: u64, players: usize) -> Self {
        assert!((1..=MAX_PLAYERS).contains(&players));
        let run = mode.pier().map(|pier| Box::new(Run::start(pier, seed)));
        let mut lane = mode.lane().clone();
        lane.court.deal(seed);
        let lane = Box::new(run.as_deref().map_or(lane, |run| run.fitted_lane(0)));
        Self { mode, seed, lane, tallies: vec![Tally::default(); players], balls: Vec::new(), run }
    }

    /// The next booth of the Pier, if this prize is on offer.
    pub fn with(&self, prize: Prize) -> Option<Game> {
        let run = Box::new(self.run()?.with(prize)?);
        let (lane, tallies) = (Box::new(run.fitted_lane(run.booth())), vec![Tally::default()]);
        Some(Game { lane, tallies, balls: Vec::new(), run: Some(run), ..*self })
    }

    /// Shoots for the player whose turn it is, against the targets as they will be
    /// [`FLIGHT_MS`] later. After the last shot it does nothing.
    pub fn shoot(&mut self, pull: Pull, time_ms: u32) -> Option<Ball> {
        let (ball, throw) = self.decide(pull, time_ms)?;
        let targets = self.targets(ball.landing_time_ms());
        let (court, tally) = (&self.lane.court, &mut self.tallies[ball.player]);
        tally.enter(court, &targets, &ball);
        if let (Some(run), Some(throw)) = (&mut self.run, throw) {
            throw.landings[1..].iter().for_each(|extra| tally.strike(court, &extra.ball));
            run.enter(ball, throw);
        }
        self.balls.push(ball);
        Some(ball)
    }

    /// The ball that [`shoot`](Self::shoot) would return.
    pub fn preview(&self, pull: Pull, time_ms: u32) -> Option<Ball> {
        self.decide(pull, time_ms).map(|(ball, _)| ball)
    }

    fn decide(&self, pull: Pull, time_ms: u32) -> Option<(Ball, Option<Throw>)> {
        if self.is_over() {
            return None;
        }
        let (player, pull, court) = (self.turn(), pull.nearest_possible(), &self.lane.court);
        let targets = self.targets(time_ms.saturating_add(FLIGHT_MS));
        let (landing, bounce) = court.fly(pull, self.round());
        let (outcome, rattle) = ball::judge(landing, &targets);
        let target = outcome.among(&targets);
        let payout = self.tally().payout(court, target, bounce.is_some());
        let mut ball = Ball {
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
        };
        let throw = self.run().map(|run| run.throw(ball, &targets, self.streak(player)));
        ball.points = throw.as_ref().map_or(ball.points, |throw| throw.points);
        Some((ball, throw))
    }

    pub fn run(&self) -> Option<&Run> {
        self.run.as_deref()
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

    /// Whether every ball has been shot.
    pub fn is_over(&self) -> bool {
        self.shots_left(self.turn()) == 0
    }

    /// Whether it is over, and no further booth waits.
    pub fn is_finished(&self) -> bool {
        self.is_over() && self.run().and_then(Run::offer).is_none()
    }

    pub fn is_in_progress(&self) -> bool {
        let has_begun = !self.balls.is_empty() || self.run().is_some_and(|run| run.booth() > 0);
        has_begun && !self.is_finished()
    }

    /// The targets for the next shot as they stand at a time, in drawing order.
    pub fn targets(&self, time_ms: u32) -> Vec<Target> {
        let (court, tally) = (&self.lane.court, self.tally());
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
        self.lane.court.wind(self.round())
    }

    /// The index of the target that is lit for the next shot.
    pub fn lit(&self) -> Option<usize> {
        if self.is_over() { None } else { self.lane.court.light(self.round()) }
    }

    pub fn score(&self, player: usize) -> u32 {
        self.tallies[player].score
    }

    pub fn shots_left(&self, player: usize) -> usize {
        self.shots() - self.tallies[player].shots
    }

    /// The player's good balls in a row. Every mode counts them, with or without a multiplier.
    pub fn streak(&self, player: usize) -> u32 {
        self.tallies[player].streak
    }

    /// What the player's next ball will be multiplied by.
    pub fn multiplier(&self, player: usize) -> u32 {
        self.tallies[player].multiplier(&self.lane.court)
    }

    /// Whether the player has shot all ten balls, and none could have scored more.
    pub fn is_perfect(&self, player: usize) -> bool {
        self.shots_left(player) == 0 && !self.tallies[player].flawed
    }

    /// What the records keep of a finished game. A party's scores are nobody's own.
    pub fn final_score(&self) -> Option<u32> {
        (self.is_over() && !self.is_party() && self.run.is_none()).then(|| self.score(0))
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
        self.is_party() || self.run.is_some() || self.lane.changes_between_balls()
    }

    /// The last pull of the player who shoots next.
    pub fn last_pull(&self) -> Option<Pull> {
        Some(self.balls.iter().rfind(|ball| ball.player == self.turn())?.pull)
    }

    /// Each `(place, player)`, best first. Equal scores share a place, as in 1, 1, 3.
    pub fn ranking(&self) -> Vec<(usize, usize)> {
        let ahead_of =
            |player| self.tallies.iter().filter(|other| other.score > self.score(player)).count();
        let sharing = |ahead| (0..self.players()).filter(move |&player| ahead_of(player) == ahead);
        (0..self.players())
            .flat_map(|ahead| sharing(ahead).map(move |it| (ahead + 1, it)))
            .collect()
    }

    /// The scoreboard: the last ball, the score and the shots left. In a party the last two belong
    /// to the player who shoots next, and at the end to the winner.
    pub fn labels(&self) -> [String; 3] {
        let last_ball = match self.balls.last() {
            None if let Some(challenge) = self.run().and_then(Run::challenge) => challenge,
            None => "Press and drag below the line to play!".into(),
            Some(Ball { remark: Some(remark), .. }) => (*remark).into(),
            Some(ball) => Game::last_ball_label(ball.points),
        };
        let (player, shots_left) = match self.shots_left(self.turn()) {
            0 if self.run().is_some_and(Run::is_won) => (0, "You won!".into()),
            0 if self.is_finished() => (self.ranking()[0].1, "Game over".into()),
            left => (self.turn(), format!("Shots left: {left}")),
        };
        [last_ball, self.score_label(self.score(player)), shots_left]
    }

    pub fn last_ball_label(points: i32) -> String {
        format!(
            "Last ball: {}{}",
            if points < 0 { "-" } else { "" },
            thousands(points.unsigned_abs())
        )
    }

    pub fn score_label(&self, score: u32) -> String {
        self.run().map_or(format!("Score: {score}"), |run| run.score_label(score))
    }

    /// What the lane is about, until the first ball.
    pub fn introduction(&self) -> Option<String> {
        let idea = self.run().map_or(self.lane.idea, |run| run.idea(run.booth()));
        (self.balls.is_empty() && !idea.is_empty()).then(|| format!("{}: {idea}", self.lane.name))
    }

    /// On a lane with a goal, what it asks for next, in at most 13 characters.
    pub fn progress(&self) -> Option<String> {
        if self.is_over() { None } else { self.tally().progress(&self.lane.court) }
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
        self.tally().shots.min(self.shots() - 1)
    }

    fn shots(&self) -> usize {
        self.run().map_or(SHOTS, Run::balls_a_booth)
    }
}
