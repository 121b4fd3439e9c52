//! Dots that mark where moving targets will go, so that a player can aim ahead.

use super::to_art;
use crate::area::Area;
use crate::model::skiball::Game;
use crate::ui::Canvas;
use glam::IVec2;

const STEP_MS: usize = 20;
/// In art pixels.
const DOT_SPACING: i32 = 8;

#[derive(Default)]
pub struct Paths {
    /// Where each target is when its period begins.
    starts: Vec<IVec2>,
    dots: Vec<IVec2>,
    /// The lowest target that moves. The dots lie under it, and on top of those that stand still.
    under: Option<usize>,
}

impl Paths {
    pub fn of(game: &Game) -> Paths {
        let mut paths = Paths { starts: centres(game, 0), ..Paths::default() };
        let moments: Vec<_> =
            (0..game.lane().period_ms()).step_by(STEP_MS).map(|time| centres(game, time)).collect();
        for (index, &start) in paths.starts.iter().enumerate() {
            let centres = moments.iter().map(|centres| centres[index]);
            for dot in centres.filter(|&centre| centre != start).map(to_art) {
                let is_apart = |other: &IVec2| other.distance_squared(dot) >= DOT_SPACING.pow(2);
                if paths.dots.iter().rev().all(is_apart) {
                    paths.dots.push(dot);
                    paths.under.get_or_insert(index);
                }
            }
        }
        paths
    }

    /// On one lane a path keeps its shape, so it changes only with its start.
    pub fn follow(&mut self, game: &Game) {
        if self.starts != centres(game, 0) {
            *self = Paths::of(game);
        }
    }

    /// Called before each target is drawn.
    pub fn draw_under(&self, target: usize, canvas: &mut Canvas) {
        if self.under != Some(target) {
            return;
        }
        for &dot in &self.dots {
            let dot = Area::around(dot, IVec2::splat(2));
            canvas.fill(dot.moved(1, 1), canvas.palette.ink);
            canvas.fill(dot, canvas.palette.rim);
        }
    }
}

fn centres(game: &Game, time_ms: u32) -> Vec<IVec2> {
    game.targets(time_ms).iter().map(|target| target.centre).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::skiball::{Mode, Pull};

    #[test]
    fn paths_that_follow_a_game_are_those_that_it_would_be_given_anew() {
        for mode in Mode::all() {
            let mut game = Game::new(mode, 7, 1);
            let mut paths = Paths::of(&game);
            while game.shoot(Pull::new(200, IVec2::new(200, 570)), 0).is_some() {
                paths.follow(&game);
                assert_eq!(paths.dots, Paths::of(&game).dots, "{}", game.lane().id);
            }
        }
    }
}
