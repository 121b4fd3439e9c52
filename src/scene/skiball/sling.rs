//! The ball in the player's hand, from picking it up to letting go.

use crate::model::skiball::{COURT, FOUL_LINE, Pull};
use crate::ui::{Event, Key, Pointer, motion};
use glam::{IVec2, ivec2};

/// Court units to an arrow key. With Shift it is one, as fine as a pointer.
const KEY_STEP: i32 = 4;
const FIRST_PULL: IVec2 = ivec2(COURT.x / 2, FOUL_LINE + 48);

/// A finger that lifts within this many seconds and court units has only tapped.
const TAP_TIME: f32 = 0.3;
const TAP_SLIP: i32 = 10;

/// A finger on the lane that has yet to move.
#[derive(Clone, Copy)]
pub struct Touch {
    at: IVec2,
    age: f32,
}

#[derive(Clone, Copy)]
pub enum Sling {
    Slack,
    Pressed(Pull, Option<Touch>),
    Dragged(Pull, Option<Touch>),
    Keys(Pull),
}

impl Sling {
    pub fn pull(self) -> Option<Pull> {
        match self {
            Sling::Slack => None,
            Sling::Pressed(pull, _) | Sling::Dragged(pull, _) | Sling::Keys(pull) => Some(pull),
        }
    }

    /// Whether a pointer is pulling it, and not just resting on the lane.
    pub fn is_taut(self) -> bool {
        matches!(self, Sling::Pressed(_, None) | Sling::Dragged(_, None))
    }

    pub fn advance(&mut self, seconds: f32) {
        if let Sling::Pressed(_, Some(touch)) | Sling::Dragged(_, Some(touch)) = self {
            touch.age += seconds;
        }
    }

    /// Returns the pull when it is let go. Pointers are in court units. The keys pick the ball up
    /// where the `last` shot left off.
    pub fn update(&mut self, event: Event, last: Option<Pull>) -> Option<Pull> {
        let mut shot = None;
        *self = match (*self, event) {
            (_, Event::Cancel | Event::Focus(false) | Event::Key(Key::Escape)) => Sling::Slack,
            (_, Event::Press(point, pointer)) => {
                let at = motion::nearest(point);
                let touch = (pointer != Pointer::Mouse).then_some(Touch { at, age: 0.0 });
                Pull::start(at).map_or(Sling::Slack, |pull| Sling::Pressed(pull, touch))
            }
            (
                Sling::Pressed(mut pull, mut touch) | Sling::Dragged(mut pull, mut touch),
                Event::Drag(point) | Event::Release(point),
            ) => {
                pull.drag(motion::nearest(point));
                touch.take_if(|touch| touch.at.distance_squared(pull.release) > TAP_SLIP.pow(2));
                if let Event::Drag(_) = event {
                    Sling::Dragged(pull, touch)
                } else {
                    shot = touch
                        .is_none_or(|touch| touch.age > TAP_TIME)
                        .then_some(pull);
                    Sling::Slack
                }
            }
            (Sling::Slack, Event::Key(Key::Enter | Key::Arrow { .. })) => {
                Sling::Keys(on_lane(last.unwrap_or(Pull::new(FIRST_PULL.x, FIRST_PULL))))
            }
            (Sling::Keys(pull), Event::Key(Key::Arrow { towards, fine })) => {
                Sling::Keys(nudged(pull, towards * if fine { 1 } else { KEY_STEP }))
            }
            (Sling::Keys(pull), Event::Key(Key::Enter)) if pull.release.y > FOUL_LINE => {
                shot = Some(pull);
                Sling::Slack
            }
            (Sling::Keys(_), Event::Key(Key::Tab { .. })) => Sling::Slack,
            (unchanged, _) => unchanged,
        };
        shot
    }
}

/// A ball that is on the line carries the anchor along with it.
fn nudged(pull: Pull, step: IVec2) -> Pull {
    let moved = on_lane(Pull::new(pull.anchor.x, pull.release + step));
    if moved.release.y == FOUL_LINE {
        Pull::new(moved.release.x, moved.release)
    } else {
        moved
    }
}

fn on_lane(pull: Pull) -> Pull {
    Pull::new(
        pull.anchor.x,
        pull.release.clamp(ivec2(0, FOUL_LINE), COURT),
    )
}
