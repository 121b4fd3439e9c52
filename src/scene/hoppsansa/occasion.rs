//! The card and the fireworks for finishing a chapter, or the whole Trail.

use crate::area::Area;
use crate::model::hoppsansa::{Colour, Milestone, Piece};
use crate::scene::Context;
use crate::scene::pictures::{self, Pose};
use crate::sound::Sound;
use crate::ui::{Canvas, Font, Sparks, motion};
use glam::{IVec2, ivec2};

// In seconds after the winning move, which has its own cheer first.
const CARD_AT: f32 = 1.0;
const SLIDE: f32 = 0.3;
const LASTS: f32 = 4.0;
const BETWEEN_ROCKETS: f32 = 0.3;
const CARD: IVec2 = ivec2(192, 84);
/// From the card's corner.
const LANDMARK: IVec2 = ivec2(39, 58);
const HEADLINE: IVec2 = ivec2(128, 8);
const DETAIL: IVec2 = ivec2(128, 23);
const CAST: IVec2 = ivec2(128, 75);
const CAST_PITCH: i32 = 27;
const BOUNCE: f32 = 4.0;

pub struct Occasion {
    /// A headline, and a line under it.
    pub words: [&'static str; 2],
    chapter: usize,
    age: f32,
    sparks: Sparks,
}

impl Occasion {
    pub fn new(milestone: Milestone, chapter: usize, cx: &Context) -> Occasion {
        let words = match milestone {
            Milestone::MainPath => ["Chapter done!", cx.trail[chapter].name],
            Milestone::Chapter => ["All nine!", cx.trail[chapter].name],
            Milestone::End => ["Trail's end!", "The side paths remain."],
            Milestone::Everything => ["All home!", "Every puzzle is solved."],
        };
        Occasion { words, chapter, age: 0.0, sparks: Sparks::default() }
    }

    pub fn advance(&mut self, seconds: f32, cx: &mut Context) {
        let passing = self.age..self.age + seconds;
        if passing.contains(&CARD_AT) {
            cx.play(Sound::Fanfare);
        }
        let next_rocket = (self.age / BETWEEN_ROCKETS).ceil() * BETWEEN_ROCKETS;
        if passing.contains(&next_rocket) && (CARD_AT..LASTS - 1.0).contains(&next_rocket) {
            let palette = &cx.themes.current().palette;
            let paints = [palette.accent, palette.green, palette.red, palette.text];
            let [x, y] = [cx.stage.x, cx.stage.y / 2]
                .map(|most| cx.random.rand_range(0..most as u32) as i32);
            cx.burst(&mut self.sparks, ivec2(x, y), 40, 120.0, &paints);
        }
        self.age = (self.age + seconds).min(LASTS);
        self.sparks.advance(seconds);
    }

    pub fn is_moving(&self) -> bool {
        self.age < LASTS || self.sparks.is_moving()
    }

    pub fn draw(&self, canvas: &mut Canvas, centre: IVec2, cx: &Context) {
        if self.age < CARD_AT {
            return;
        }
        let age = if cx.reduced_motion() { LASTS } else { self.age };
        let centre = motion::between(
            centre.with_y(-CARD.y),
            centre,
            motion::ease_out((age - CARD_AT) / SLIDE),
        );
        let (card, palette, [headline, detail]) =
            (Area::around(centre, CARD), canvas.palette, self.words);
        canvas.panel(card);
        pictures::landmark(canvas, self.chapter, card.corner() + LANDMARK);
        canvas.centred(Font::Large, card.corner() + HEADLINE, headline, palette.accent);
        canvas.centred(Font::Plain, card.corner() + DETAIL, detail, palette.text);
        let cast = self.cast(cx);
        for (index, &piece) in (0..).zip(&cast) {
            let lift = if age < LASTS {
                motion::arc(motion::phase(2.0 * age + index as f32 / 4.0))
            } else {
                0.0
            };
            let offset = ivec2(
                (2 * index + 1 - cast.len() as i32) * CAST_PITCH / 2,
                -(BOUNCE * lift) as i32,
            );
            pictures::piece(canvas, piece, Pose::Cheer, card.corner() + CAST + offset, false);
        }
        self.sparks.draw(canvas);
    }

    /// Whoever has been in the chapter.
    fn cast(&self, cx: &Context) -> Vec<Piece> {
        let levels = &cx.trail[self.chapter].levels;
        let everyone = [Colour::Green.into(), Piece::Turtle, Piece::Heron, Colour::Red.into()];
        everyone
            .into_iter()
            .filter(|&piece| levels.iter().any(|level| level.puzzle.board.has(piece)))
            .collect()
    }
}
