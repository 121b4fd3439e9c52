//! Splashes and confetti.

use super::{Canvas, motion};
use crate::area::Area;
use crate::theme::Paint;
use glam::{IVec2, Vec2, ivec2, vec2};
use oorandom::Rand32;

const GRAVITY: f32 = 150.0;
const MOST: usize = 240;

struct Spark {
    from: Vec2,
    velocity: Vec2,
    paint: Paint,
    age: f32,
    life: f32,
}

#[derive(Default)]
pub struct Sparks(Vec<Spark>);

impl Sparks {
    /// `speed` is in pixels a second. Faster sparks last longer.
    pub fn burst(
        &mut self,
        at: IVec2,
        count: usize,
        speed: f32,
        paints: &[Paint],
        random: &mut Rand32,
    ) {
        for &paint in paints.iter().cycle().take(count.min(MOST - self.0.len())) {
            let direction = vec2(2.0 * random.rand_float() - 1.0, 0.2 - 1.2 * random.rand_float());
            let pace = 0.5 + 0.7 * random.rand_float();
            self.0.push(Spark {
                from: at.as_vec2(),
                velocity: direction.normalize_or_zero() * speed * pace,
                paint,
                age: 0.0,
                life: speed / 90.0 * (0.6 + 0.5 * random.rand_float()),
            });
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        self.0.retain_mut(|spark| {
            spark.age += seconds;
            spark.age < spark.life
        });
    }

    pub fn is_moving(&self) -> bool {
        !self.0.is_empty()
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        for (index, spark) in self.0.iter().enumerate() {
            // From the age alone, so that the path is the same at any frame rate.
            let fall = vec2(0.0, GRAVITY * spark.age / 2.0);
            let at = motion::pixel(spark.from + (spark.velocity + fall) * spark.age);
            let size =
                match (spark.life - spark.age < 0.2, (index + (spark.age * 8.0) as usize) % 3) {
                    (true, _) => IVec2::ONE,
                    (_, 0) => ivec2(2, 1),
                    _ => ivec2(2, 2),
                };
            canvas.fill(Area::at(at, size), spark.paint);
        }
    }
}
