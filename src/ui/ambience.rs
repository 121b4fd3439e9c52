//! The clock of idle motion: blinking, bulbs, the pointing hand.
//!
//! It counts beats, and stops on a whole one a little after the last input. Idle motion repeats
//! with the beat, so the picture always comes to rest in a pose that was chosen.

/// In seconds. With `AWAKE`, it stays under the five by which the picture must rest.
const BEAT: f32 = 2.25;
/// In seconds without input.
const DESERTED: f32 = 45.0;
/// Counting starts again here, before a float would get coarse.
const LAST_BEAT: f32 = 1200.0;

#[derive(Default)]
pub struct Ambience {
    beats: f32,
    /// Seconds since the last input.
    quiet: f32,
}

impl Ambience {
    /// The least time from an input to the rest, in seconds.
    pub const AWAKE: f32 = 2.4;

    pub fn wake(&mut self) {
        self.quiet = 0.0;
    }

    pub fn advance(&mut self, seconds: f32) {
        let stop = if self.quiet < Self::AWAKE { LAST_BEAT } else { self.beats.ceil() };
        self.beats = (self.beats + seconds / BEAT).min(stop);
        if self.beats == LAST_BEAT {
            self.beats = 0.0;
        }
        self.quiet += seconds;
    }

    pub fn is_resting(&self) -> bool {
        self.quiet >= Self::AWAKE && self.beats == self.beats.ceil()
    }

    /// Whether the player seems to have walked away.
    pub fn is_deserted(&self) -> bool {
        self.quiet >= DESERTED
    }

    pub fn beats(&self) -> f32 {
        self.beats
    }
}
