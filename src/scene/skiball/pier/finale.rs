//! A won run: night falls on the court, and there are fireworks at the end of the pier.

use crate::area::{Area, area};
use crate::model::hoppsansa::Colour;
use crate::scene::Context;
use crate::scene::pictures::{self, Pose};
use crate::scene::skiball::MIDDLE;
use crate::scene::skiball::costumes::GROUND;
use crate::sound::Sound;
use crate::theme::Paint;
use crate::ui::{Canvas, Font, Motif, motion};
use glam::{IVec2, Vec2, ivec2, vec2};

/// In seconds. Then the picture rests, with the last fireworks in full bloom.
pub const LASTS: f32 = BETWEEN_ROCKETS * (2 * BURSTS.len()) as f32 + BLOOM;
const NIGHTFALL: f32 = 0.35;
const BETWEEN_ROCKETS: f32 = 0.3;
const BLOOM: f32 = 0.6;
/// Where each firework bursts, twice over, and its radius.
const BURSTS: [(IVec2, f32); 5] = [
    (ivec2(38, 102), 30.0),
    (ivec2(164, 98), 28.0),
    (ivec2(27, 150), 19.0),
    (ivec2(171, 146), 22.0),
    (ivec2(100, 100), 30.0),
];
const RAYS: usize = 16;
/// The turn from one ray to the next.
const NEXT_RAY: Vec2 = vec2(0.924, 0.383);
const DECK: Area = area(GROUND.x, GROUND.bottom() - 18, GROUND.w, 18);
const RAILING: Area = DECK.moved(0, -18);
const STALL: IVec2 = ivec2(MIDDLE, DECK.y - 10);
const CROWN: IVec2 = ivec2(MIDDLE, STALL.y - 7);
const BANNER: IVec2 = ivec2(MIDDLE, 139);
const FEET: [(Colour, IVec2); 2] =
    [(Colour::Green, ivec2(54, DECK.y + 12)), (Colour::Red, ivec2(146, DECK.y + 12))];
const JUMP: f32 = 10.0;

/// A rising note for each rocket that bursts between these two ages.
pub fn play(before: f32, now: f32, cx: &mut Context) {
    let rocket = (now / BETWEEN_ROCKETS) as u8;
    if rocket > (before / BETWEEN_ROCKETS) as u8 && usize::from(rocket) <= 2 * BURSTS.len() {
        cx.play(Sound::Target { value: 100, streak: rocket });
    }
}

/// `age` is in seconds, up to [`LASTS`].
pub fn draw(canvas: &mut Canvas, age: f32) {
    let (palette, fallen) = (canvas.palette, motion::ease_out(age / NIGHTFALL));
    canvas.tile(Motif::named("stars"), Area { h: (GROUND.h as f32 * fallen) as i32, ..GROUND });
    canvas.motif_within(
        Motif::named("bunting"),
        ivec2(MIDDLE, GROUND.y + 1),
        GROUND,
        1.0,
        Paint::WHITE,
    );
    if age < NIGHTFALL {
        return;
    }
    for (index, (at, radius)) in BURSTS.into_iter().enumerate() {
        let first = age - BETWEEN_ROCKETS * (index + 1) as f32;
        let second = first - BETWEEN_ROCKETS * BURSTS.len() as f32;
        let paint = palette.players[index % palette.players.len()];
        let since = if second < 0.0 { first } else { second };
        if since >= 0.0 {
            draw_firework(canvas, at, radius * motion::ease_out(since / BLOOM), paint);
        }
    }
    canvas.tile(Motif::named("railing"), RAILING);
    canvas.tile(Motif::named("planks"), DECK);
    canvas.motif(Motif::named("stall"), STALL);
    canvas.motif(Motif::named("crown"), CROWN);
    canvas.outlined(Font::Large, BANNER, "Champion!", palette.accent);
    let jump = JUMP * motion::arc(motion::phase((LASTS - age) / BLOOM));
    for (colour, feet) in FEET {
        pictures::piece(canvas, colour, Pose::Cheer, feet - IVec2::Y * jump as i32, false);
    }
}

fn draw_firework(canvas: &mut Canvas, middle: IVec2, radius: f32, paint: Paint) {
    let mut ray = Vec2::X * radius;
    for index in 0..RAYS {
        let reach = if index % 2 == 0 { 1.0 } else { 0.72 };
        let [from, to] = [0.3, reach].map(|share| middle + motion::nearest(ray * share));
        canvas.line(from, to, 1, 2, paint);
        canvas.fill(Area::around(to, IVec2::splat(2)), canvas.palette.rim);
        ray = NEXT_RAY.rotate(ray);
    }
}
