//! The sum of everything still to be heard: never longer than the longest sound.

use std::collections::VecDeque;

const CEILING: f32 = 0.9;
/// How much of its gain the limiter wins back with each sample.
const RECOVERY: f32 = 0.0002;

#[derive(Default)]
pub struct Mixer {
    upcoming: VecDeque<f32>,
    /// How far the device has got from the first of them to the second.
    between: f32,
    /// How far the limiter has turned the mix down, from 0 to 1.
    damping: f32,
}

impl Mixer {
    pub fn add(&mut self, samples: &[f32]) {
        let length = self.upcoming.len().max(samples.len());
        self.upcoming.resize(length, 0.0);
        for (sum, sample) in self.upcoming.iter_mut().zip(samples) {
            *sum += sample;
        }
    }

    /// `step` is the sounds' rate over the device's.
    pub fn fill(&mut self, buffer: &mut [f32], channels: usize, step: f32) {
        for frame in buffer.chunks_mut(channels) {
            let [now, next] = [0, 1].map(|at| self.upcoming.get(at).copied().unwrap_or(0.0));
            frame.fill(self.limit(now + (next - now) * self.between));
            self.between += step;
            self.upcoming.drain(..self.upcoming.len().min(self.between as usize));
            self.between = self.between.fract();
        }
    }

    /// Turns a loud mix down at once and back up slowly, which keeps the shape of its waves.
    fn limit(&mut self, sum: f32) -> f32 {
        let needed = 1.0 - CEILING / sum.abs().max(CEILING);
        self.damping = needed.max(self.damping - RECOVERY);
        sum * (1.0 - self.damping)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn take<const N: usize>(mixer: &mut Mixer) -> [f32; N] {
        let mut buffer = [f32::NAN; N];
        mixer.fill(&mut buffer, 1, 1.0);
        buffer
    }

    #[test]
    fn a_sound_joins_those_playing_at_once() {
        let mut mixer = Mixer::default();
        mixer.add(&[0.25; 4]);
        assert_eq!(take(&mut mixer), [0.25]);
        mixer.add(&[0.5; 2]);
        assert_eq!(take(&mut mixer), [0.75, 0.75, 0.25, 0.0]);
    }

    #[test]
    fn a_pile_of_sounds_is_turned_down_rather_than_clipped() {
        let mut mixer = Mixer::default();
        for _ in 0..20 {
            mixer.add(&[0.5, -0.25]);
        }
        let [peak, half] = take(&mut mixer);
        assert!((peak - CEILING).abs() < 0.01 && (half + CEILING / 2.0).abs() < 0.01);

        take::<5000>(&mut mixer);
        mixer.add(&[0.5]);
        assert_eq!(take(&mut mixer), [0.5], "the volume comes back");
    }

    #[test]
    fn a_faster_stereo_device_gets_the_same_sound_on_both_sides() {
        let (mut mixer, mut buffer) = (Mixer::default(), [f32::NAN; 10]);
        mixer.add(&[0.5, -0.5]);
        mixer.fill(&mut buffer, 2, 0.5);
        assert_eq!(buffer, [0.5, 0.5, 0.0, 0.0, -0.5, -0.5, -0.25, -0.25, 0.0, 0.0]);
    }
}
