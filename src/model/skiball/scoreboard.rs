//! What the scoreboard says.

use super::{Ball, Game};

impl Game {
    /// The last ball, the score and the shots left. In a party the last two belong to the player
    /// who shoots next, and at the end to the winner.
    pub fn labels(&self) -> [String; 3] {
        let last_ball = match self.balls().last() {
            None => "Press and drag below the line to play!".into(),
            Some(&Ball { remark, points, .. }) => match remark {
                Some(remark) => remark.into(),
                None => format!("Last ball: {points}"),
            },
        };
        let (player, shots_left) = match self.shots_left(self.turn()) {
            0 => (self.ranking()[0].1, "Game over".into()),
            left => (self.turn(), format!("Shots left: {left}")),
        };
        let score = format!("Score: {}", self.score(player));
        [last_ball, score, shots_left]
    }

    /// On a lane with a goal, what it asks for next, in at most 12 characters.
    pub fn progress(&self) -> Option<String> {
        let note = self.card().progress(self.court());
        note.filter(|_| !self.is_over())
    }
}
