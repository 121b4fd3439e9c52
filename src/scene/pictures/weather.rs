//! Each chapter's light, and what drifts through it. All of it is painted from the theme's palette.

use crate::area::Area;
use crate::theme::{Paint, Palette};
use crate::ui::{Canvas, motion};
use glam::{IVec2, Vec2, ivec2, vec2};
use oorandom::Rand32;

pub struct Weather {
    light: fn(&Palette) -> Paint,
    paint: fn(&Palette) -> Paint,
    /// Of a mote, such as a raindrop.
    size: IVec2,
    /// Square pixels of stage to each mote.
    rarity: i32,
    /// In pixels to a beat.
    drift: Vec2,
    sway: f32,
}

const SUNRISE: Weather = Weather {
    light: |palette| palette.accent.with_opacity(24),
    paint: |palette| palette.text,
    size: ivec2(1, 1),
    rarity: 2500,
    drift: vec2(8.0, -6.0),
    sway: 3.0,
};
const BLOSSOM: Weather = Weather {
    light: |palette| palette.green.with_opacity(20),
    paint: |palette| palette.red,
    size: ivec2(3, 2),
    rarity: 2800,
    drift: vec2(60.0, 24.0),
    sway: 6.0,
};
const DRIZZLE: Weather = Weather {
    light: |palette| palette.dim.shade(60).with_opacity(90),
    paint: |palette| palette.ripple.with_opacity(150),
    size: ivec2(1, 4),
    rarity: 1400,
    drift: vec2(0.0, 260.0),
    sway: 0.0,
};
const MIST: Weather = Weather {
    light: |palette| palette.text.with_opacity(70),
    paint: |palette| palette.text.with_opacity(50),
    size: ivec2(70, 7),
    rarity: 2600,
    drift: vec2(12.0, 0.0),
    sway: 0.0,
};
const STORM: Weather = Weather {
    light: |palette| palette.ink.with_opacity(120),
    paint: |palette| palette.dim.with_opacity(170),
    size: ivec2(1, 8),
    rarity: 700,
    drift: vec2(-70.0, 520.0),
    sway: 0.0,
};
const SUNSET: Weather = Weather {
    light: |palette| palette.red.shade(80).with_opacity(150),
    paint: |palette| palette.accent,
    size: ivec2(7, 1),
    rarity: 2600,
    drift: vec2(3.0, 0.0),
    sway: 2.0,
};
const NIGHT: Weather = Weather {
    light: |palette| palette.ink.with_opacity(170),
    paint: |palette| palette.accent,
    size: ivec2(2, 2),
    rarity: 2400,
    drift: vec2(4.0, -9.0),
    sway: 8.0,
};
const SNOW: Weather = Weather {
    light: |palette| palette.dim.with_opacity(90),
    paint: |palette| palette.ripple,
    size: ivec2(2, 2),
    rarity: 700,
    drift: vec2(-10.0, 44.0),
    sway: 4.0,
};

impl Weather {
    pub fn of_chapter(chapter: usize) -> &'static Weather {
        const ALL: &[Weather] = &[SUNRISE, BLOSSOM, DRIZZLE, MIST, STORM, SUNSET, NIGHT, SNOW];
        &ALL[chapter % ALL.len()]
    }

    /// Over the landscape, and under anything that must be read.
    pub fn draw(&self, canvas: &mut Canvas, stage: IVec2, beats: f32) {
        canvas.fill(Area::at(IVec2::ZERO, stage), (self.light)(canvas.palette));
        // The same seed on every frame, so a mote's place depends on the time alone.
        let (mut random, lap) = (Rand32::new(0), stage + self.size);
        for _ in 0..stage.x * stage.y / self.rarity {
            let [x, y, own] = [(); 3].map(|()| random.rand_float());
            let sway = Vec2::X * self.sway * motion::wave(beats + own);
            let at = vec2(x, y) * lap.as_vec2() + self.drift * (0.5 + own) * beats + sway;
            let corner = motion::pixel(at).rem_euclid(lap) - self.size;
            canvas.fill(Area::at(corner, self.size), (self.paint)(canvas.palette));
        }
    }
}
