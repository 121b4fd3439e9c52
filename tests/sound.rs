//! What an ear would object to, measured on every effect in several variations.

use std::f32::consts::TAU;

use hoppski::sound::RATE;
use hoppski::sound::Sound::{self, *};

const VALUES: [i32; 5] = [10, 20, 30, 50, 100];
const MILLISECOND: usize = RATE as usize / 1000;

fn every_sound() -> impl Iterator<Item = Sound> {
    let plain = [
        Menu, Hop, Jump, Refusal, Undo, Hint, DeadEnd, Win, Sling, Roll, Rattle, Penalty, Miss,
        GameOver, Fanfare, Splash, Topple,
    ];
    let targets = VALUES.map(|value| (0..=9).map(move |streak| Target { value, streak }));
    plain.into_iter().chain(targets.into_iter().flatten())
}

#[track_caller]
fn check(allowed: std::ops::RangeInclusive<f32>, measure: impl Fn(&[f32]) -> f32) {
    for sound in every_sound() {
        for variation in (0..20).chain([u32::MAX]) {
            let found = measure(&sound.render(variation));
            assert!(allowed.contains(&found), "{sound:?} #{variation}: {found}");
        }
    }
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, x| peak.max(x.abs()))
}

fn energy(samples: &[f32]) -> f32 {
    samples.iter().map(|x| x * x).sum()
}

/// The strength of one frequency: a single term of the Fourier transform.
fn strength(samples: &[f32], hertz: f32) -> f32 {
    let (mut real, mut imaginary) = (0.0, 0.0_f32);
    for (index, sample) in samples.iter().enumerate() {
        let (sin, cos) = (TAU * hertz * index as f32 / RATE as f32).sin_cos();
        real += sample * cos;
        imaginary += sample * sin;
    }
    imaginary.hypot(real)
}

fn hertz(semitones_above_c3: i32) -> f32 {
    130.81 * (semitones_above_c3 as f32 / 12.0).exp2()
}

/// The strongest note of the first 100 ms, in semitones above C3.
fn pitch(sound: Sound) -> i32 {
    let opening = &sound.render(0)[..100 * MILLISECOND];
    let strongest = (0..72).max_by_key(|&note| (1000.0 * strength(opening, hertz(note))) as u32);
    strongest.unwrap()
}

#[test]
fn two_sounds_together_do_not_clip() {
    check(0.1..=0.5, peak);
}

#[test]
fn sounds_start_and_end_at_zero() {
    check(0.0..=0.0, |samples| samples[0]);
    check(0.0..=0.001, |samples| peak(&samples[samples.len() - MILLISECOND..]));
}

/// A jump has energy at every frequency, so it survives a filter that removes all the notes.
#[test]
fn sounds_have_no_jumps() {
    fn treble(samples: &[f32]) -> f32 {
        let mut rest = samples.to_vec();
        for _ in 0..32 {
            rest = rest.windows(2).map(|x| (x[1] - x[0]) / 2.0).collect();
        }
        peak(&rest)
    }
    const LIMIT: f32 = 0.002;
    check(0.0..=LIMIT, treble);

    let mut cut_short = Win.render(0);
    let loud = cut_short.iter().rposition(|&x| x > 0.05).unwrap();
    cut_short[loud..].fill(0.0);
    assert!(treble(&cut_short) > LIMIT, "a click would be noticed");
}

#[test]
fn sounds_are_evenly_loud() {
    check(-24.0..=-17.0, |samples| {
        let moment = 50 * MILLISECOND;
        let moments = samples.windows(moment).step_by(5 * MILLISECOND);
        let loudest = moments.map(energy).fold(0.0, f32::max);
        10.0 * (loudest / moment as f32).log10()
    });
}

#[test]
fn sounds_are_heard_within_three_milliseconds() {
    check(0.2..=1.0, |samples| peak(&samples[..3 * MILLISECOND]) / peak(samples));
}

#[test]
fn sounds_are_short() {
    check(0.05..=1.5, |samples| samples.len() as f32 / RATE as f32);
}

#[test]
fn variations_differ_and_repeat() {
    for sound in every_sound() {
        assert!(sound.render(1) == sound.render(1), "{sound:?}");
        assert!(sound.render(1) != sound.render(2), "{sound:?}");
    }
}

#[test]
fn better_results_sound_higher() {
    for streak in 0..=9 {
        let pitches = VALUES.map(|value| pitch(Target { value, streak }));
        assert!(pitches.is_sorted_by(|a, b| a < b), "{pitches:?}");
    }
    assert!(pitch(Miss) < pitch(Target { value: 10, streak: 0 }));
    assert!(pitch(DeadEnd) < pitch(Win));
}

#[test]
fn a_streak_climbs_the_pentatonic_scale() {
    let pitches: Vec<_> = (0..=9).map(|streak| pitch(Target { value: 10, streak })).collect();
    assert_eq!(pitches, [12, 14, 16, 19, 21, 24, 26, 28, 31, 33]);
}

#[test]
fn unusual_targets_borrow_the_nearest_sound() {
    let render = |value, streak| Target { value, streak }.render(0);
    assert!(render(i32::MIN, 0) == render(10, 0));
    assert!(render(i32::MAX, u8::MAX) == render(100, 9));
}
