//! The sound effects, synthesised when played: a marimba and some wood, in C major pentatonic.

use oorandom::Rand32;

/// Samples per second.
pub const RATE: u32 = 24_000;

/// The strength (RMS) of an effect's loudest moment, with room left for others on top.
const LOUDNESS: f32 = 0.1;
const MOMENT_MS: usize = 50;
/// Long enough not to click, short enough to sound struck.
const ATTACK_MS: usize = 2;
/// Overtones above this many hertz would be shrill, and are left out.
const HIGHEST_PITCH: f32 = 6000.0;
const HIGHEST_STREAK: u8 = 9;
/// An angle is an `i32`, so that it comes full circle by itself.
const HALF_TURN: f32 = i32::MAX as f32;

/// The lowest octave in hertz. No two of these notes clash, so effects may overlap freely.
const SCALE: [f32; 5] = [130.81, 146.83, 164.81, 196.0, 220.0];

/// Steps up the scale from its lowest note.
type Note = u8;
const G3: Note = 3;
const A3: Note = 4;
const C4: Note = 5;
const D4: Note = 6;
const E4: Note = 7;
const G4: Note = 8;
const A4: Note = 9;
const C5: Note = 10;
const D5: Note = 11;
const E5: Note = 12;
const G5: Note = 13;
const A5: Note = 14;
const C6: Note = 15;
const E6: Note = 17;

/// Something that happened and should be heard.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sound {
    Menu,
    Hop,
    Jump,
    Refusal,
    Undo,
    Hint,
    DeadEnd,
    Win,
    /// The creak of picking up the ball and tightening the sling.
    Sling,
    /// The release, and the ball on the lane.
    Roll,
    Rattle,
    Splash,
    /// Something is knocked over.
    Topple,
    /// Higher and brighter for a better `value`, and a note higher for each hit in the `streak`.
    Target {
        value: i32,
        streak: u8,
    },
    Penalty,
    Miss,
    GameOver,
    /// A perfect game or a record.
    Fanfare,
}

impl Sound {
    /// Mono samples at [`RATE`]. Each `variation` sounds slightly different.
    pub fn render(self, variation: u32) -> Vec<f32> {
        let mut synth = Synth::new(variation);
        match self {
            Self::Menu => synth.tune(&[G5], 0, 110),
            Self::Hop => synth.slide(0, G4, 0.7, 160),
            Self::Jump => {
                synth.slide(0, G4, 0.7, 130);
                synth.slide(70, C5, 0.7, 220);
            }
            Self::Refusal => synth.tune(&[A3, A3], 95, 110),
            Self::Undo => synth.slide(0, E4, 1.5, 170),
            Self::Hint => synth.tune(&[E5, A5], 85, 380),
            Self::DeadEnd => synth.tune(&[E4, D4, A3], 140, 480),
            Self::Win => {
                synth.tune(&[C5, E5, G5, C6], 90, 700);
                synth.chord(270, &[C4, G4], 700);
            }
            Self::Sling => synth.creak(),
            Self::Roll => synth.roll(),
            Self::Rattle => synth.bounce(760.0, 70, 6),
            Self::Splash => [(0, C4), (60, A4), (130, E4), (190, D5)]
                .into_iter()
                .for_each(|(start, note)| synth.slide(start, note, 0.5, 140)),
            Self::Topple => synth.bounce(480.0, 130, 3),
            Self::Target { value, streak } => synth.target(value, streak),
            Self::Penalty => {
                synth.knock(0, 300.0, 1.0);
                synth.slide(0, D4, 1.25, 180);
                synth.slide(120, A3, 1.25, 320);
            }
            Self::Miss => synth.bounce(230.0, 115, 3),
            Self::GameOver => {
                synth.tune(&[G5, E5, D5, C5], 130, 650);
                synth.chord(390, &[C4, E4], 650);
            }
            Self::Fanfare => {
                synth.tune(&[G4, C5, E5, G5, E5, G5, C6, E6], 85, 900);
                synth.chord(255, &[G3, G4], 350);
                synth.chord(595, &[C4, G4, C6], 900);
            }
        }
        // Bare clicks of wood seem sharper than notes of the same strength.
        let is_sharp = matches!(self, Self::Sling | Self::Rattle | Self::Topple);
        synth.finish(if is_sharp { 0.7 } else { 1.0 })
    }
}

/// Builds an effect by adding up fading sine waves. All times are in milliseconds.
struct Synth {
    samples: Vec<f32>,
    random: Rand32,
    /// The strength of the marimba's overtones.
    brightness: f32,
}

impl Synth {
    fn new(variation: u32) -> Self {
        Self { samples: Vec::new(), random: Rand32::new(variation.into()), brightness: 0.3 }
    }

    fn target(&mut self, value: i32, streak: u8) {
        let (note, brightness) = match value {
            ..20 => (C4, 0.15),
            20..30 => (E4, 0.22),
            30..50 => (G4, 0.3),
            50..100 => (A4, 0.4),
            100.. => (C5, 0.5),
        };
        let note = note + streak.min(HIGHEST_STREAK);
        self.brightness = brightness;
        self.knock(0, 340.0, 0.7);
        if value < 100 {
            self.tune(&[note], 0, 420);
        } else {
            self.tune(&[note, note + 2, note, note + 2, note + 3], 55, 550);
        }
    }

    /// A creak is a run of tiny slips, closer and higher as the strain grows.
    fn creak(&mut self) {
        let mut start = 0;
        for slip in 0..13 {
            let level = self.vary(1.0, 0.3);
            self.knock(start, 380.0 + 22.0 * slip as f32, level);
            start += 21 - slip;
        }
    }

    /// A twang, then a rumble of small bumps that recedes up the lane.
    fn roll(&mut self) {
        self.slide(0, G3, 1.6, 90);
        for bump in 0..44 {
            let distance = bump as f32 / 44.0;
            let pitch = self.vary(190.0 + 110.0 * distance, 0.3);
            self.knock(bump * 7, pitch, 0.6 - 0.4 * distance);
        }
    }

    /// Knocks that come ever sooner and softer, like a ball settling.
    fn bounce(&mut self, pitch: f32, mut gap: usize, knocks: usize) {
        let (mut start, mut level) = (0, 1.0);
        for _ in 0..knocks {
            self.knock(start, pitch, level);
            start += gap;
            gap = gap * 3 / 4;
            level *= 0.7;
        }
    }

    /// Notes `beat` apart. Only the last may `ring` on, which keeps a run clear.
    fn tune(&mut self, notes: &[Note], beat: usize, ring: usize) {
        for (index, &note) in notes.iter().enumerate() {
            let is_last = index + 1 == notes.len();
            let length = if is_last { ring } else { ring.min(3 * beat) };
            self.marimba(index * beat, note, 1.0, length, 1.0);
        }
    }

    /// A soft accompaniment.
    fn chord(&mut self, start: usize, notes: &[Note], length: usize) {
        for &note in notes {
            self.marimba(start, note, 1.0, length, 0.35);
        }
    }

    fn slide(&mut self, start: usize, note: Note, bend: f32, length: usize) {
        self.marimba(start, note, bend, length, 1.0);
    }

    /// A marimba's bar is carved to have an overtone two octaves up, which dies away first.
    fn marimba(&mut self, start: usize, note: Note, bend: f32, length: usize, level: f32) {
        let (octave, step) = (note as usize / SCALE.len(), note as usize % SCALE.len());
        let pitch = self.vary(SCALE[step] * (1 << octave) as f32, 0.004);
        let overtone = self.vary(level * self.brightness, 0.2);
        self.wave(start, pitch, bend, length, level);
        self.wave(start, pitch * 4.0, bend, length / 3, overtone);
        self.wave(start, pitch * 2.76, bend, 20, overtone); // The mallet's tap.
    }

    /// Plain wood: brief, with overtones that belong to no note.
    fn knock(&mut self, start: usize, pitch: f32, level: f32) {
        let pitch = self.vary(pitch, 0.06);
        self.wave(start, pitch, 1.0, 60, level);
        self.wave(start, pitch * 2.3, 1.0, 35, level * 0.6);
        self.wave(start, pitch * 4.1, 1.0, 18, level * 0.35);
    }

    /// A sine that starts at `bend` times its `pitch`, settles there, and fades to exactly nothing.
    fn wave(&mut self, start: usize, pitch: f32, bend: f32, length: usize, level: f32) {
        if pitch > HIGHEST_PITCH {
            return;
        }
        let (from, to) = (sample_count(start), sample_count(start + length));
        self.samples.resize(self.samples.len().max(to), 0.0);

        let fade = |ms: usize| (1.0 - ms as f32 / length as f32).powi(4);
        let strength = |ms: usize| level * fade(ms) * (ms as f32 / ATTACK_MS as f32).min(1.0);
        let mut angle = 0_i32;
        // Pitch and strength change slowly enough to be worked out once in a millisecond.
        for (ms, samples) in self.samples[from..to].chunks_mut(sample_count(1)).enumerate() {
            let bent = pitch * (1.0 + (bend - 1.0) * fade(ms).powi(2));
            let step = (bent / RATE as f32 * 2.0 * HALF_TURN) as i32;
            let (mut gain, next) = (strength(ms), strength(ms + 1));
            let slope = (next - gain) / samples.len() as f32;
            for sample in samples {
                *sample += gain * sine(angle);
                (angle, gain) = (angle.wrapping_add(step), gain + slope);
            }
        }
    }

    /// `value`, give or take a `fraction` of it.
    fn vary(&mut self, value: f32, fraction: f32) -> f32 {
        value * (1.0 + fraction * (2.0 * self.random.rand_float() - 1.0))
    }

    /// Evens out the loudness, so that no effect needs rebalancing when its notes change.
    fn finish(mut self, volume: f32) -> Vec<f32> {
        let moment = sample_count(MOMENT_MS);
        let energy = |part: &[f32]| part.iter().map(|sample| sample * sample).sum::<f32>();
        let loudest = self.samples.chunks(moment).map(energy).fold(0.0, f32::max);
        let gain = volume * LOUDNESS / (loudest / moment as f32).sqrt();
        for sample in &mut self.samples {
            *sample *= gain;
        }
        self.samples
    }
}

/// To within a thousandth. The library's would take most of a sound's time in a browser.
fn sine(angle: i32) -> f32 {
    let x = angle as f32 * (1.0 / HALF_TURN);
    let parabola = 4.0 * x * (1.0 - x.abs());
    parabola * (0.776 + 0.224 * parabola.abs())
}

fn sample_count(milliseconds: usize) -> usize {
    milliseconds * (RATE as usize / 1000)
}
