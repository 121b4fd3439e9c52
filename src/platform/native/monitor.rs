//! The screen that the window opens on: how large the window may be, and how often it is worth drawing.

use std::time::{Duration, Instant};

/// At a scale of 1.
const WINDOW_HEIGHT: f32 = 800.0;
const TITLE_AND_TASK_BARS: f32 = 80.0;
/// For a screen that does not say.
const USUAL_HERTZ: f64 = 60.0;
/// Frames may come this much faster than the screen, so that where it paces them, it alone does.
const HEADROOM: f64 = 1.05;

pub struct Monitor {
    /// In the units that a window is sized in.
    pub height: i32,
    pub scale: f32,
    /// 0 if it is not known.
    pub hertz: f64,
}

impl Monitor {
    pub fn window_height(&self) -> i32 {
        let room = self.height as f32 - TITLE_AND_TASK_BARS * self.scale;
        2 * ((WINDOW_HEIGHT * self.scale).min(room) as i32 / 2).max(1)
    }
}

/// Limits the frame rate where nothing else does: on macOS, and wherever there is no vsync.
pub struct Pace {
    period: Duration,
    due: Instant,
}

impl Pace {
    pub fn of(monitor: Option<Monitor>) -> Pace {
        let hertz = monitor.map(|monitor| monitor.hertz).filter(|&hertz| hertz > 1.0);
        let period = Duration::from_secs_f64(1.0 / (HEADROOM * hertz.unwrap_or(USUAL_HERTZ)));
        Pace { period, due: Instant::now() }
    }

    /// How long a frame that is ready to start `now` should wait.
    pub fn delay(&mut self, now: Instant) -> Duration {
        let start = self.due.max(now);
        self.due = start + self.period;
        start - now
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_window_follows_the_screens_scale_and_fits_on_it() {
        for (height, scale, window) in [
            (1080, 1.0, 800),
            (768, 1.0, 688),
            (800, 1.0, 720),
            (1080, 1.5, 960),
            (2160, 2.0, 1600),
            (50, 1.0, 2),
        ] {
            assert_eq!(Monitor { height, scale, hertz: 0.0 }.window_height(), window);
        }
    }

    /// In a second, if each takes this long by itself.
    fn frames(hertz: f64, each: Duration) -> usize {
        let mut pace = Pace::of(Some(Monitor { height: 1080, scale: 1.0, hertz }));
        let start = Instant::now();
        let starts = std::iter::successors(Some(start), |&now| Some(now + pace.delay(now) + each));
        starts.take_while(|&now| now - start < Duration::from_secs(1)).count()
    }

    #[test]
    fn frames_keep_up_with_the_screen_and_hardly_outrun_it() {
        for (hertz, expected) in [(0.0, 60..67), (f64::NAN, 60..67), (144.0, 144..155)] {
            assert!(expected.contains(&frames(hertz, Duration::from_micros(100))), "{hertz}");
        }
        assert_eq!(frames(144.0, Duration::from_micros(6945)), 144, "vsync is not held back");
    }
}
