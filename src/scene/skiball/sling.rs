//! The ball in the player's hand, from picking it up to letting go.

use crate::model::skiball::{COURT, FOUL_LINE, Pull};
use crate::ui::{Event, Key, motion};
use glam::{IVec2, ivec2};

/// Court units to an arrow key. With Shift it is one, as fine as a pointer.
const KEY_STEP: i32 = 4;
const FIRST_PULL: IVec2 = ivec2(COURT.x / 2, FOUL_LINE + 48);

#[derive(Clone, Copy)]
pub enum Sling {
    Slack,
    Pressed(Pull),
    Dragged(Pull),
    Keys(Pull),
}

impl Sling {
    pub fn pull(self) -> Option<Pull> {
        match self {
            Sling::Slack => None,
            Sling::Pressed(pull) | Sling::Dragged(pull) | Sling::Keys(pull) => Some(pull),
        }
    }

    /// Returns the pull when it is let go. Pointers are in court units. The keys pick the ball up
    /// where the `last` shot left off.
    pub fn update(&mut self, event: Event, last: Option<Pull>) -> Option<Pull> {
        let mut shot = None;
        *self = match (*self, event) {
            (_, Event::Cancel | Event::Focus(false) | Event::Key(Key::Escape)) => Sling::Slack,
            (_, Event::Press(point)) => {
                Pull::start(motion::nearest(point)).map_or(Sling::Slack, Sling::Pressed)
            }
            (Sling::Pressed(mut pull) | Sling::Dragged(mut pull), Event::Drag(point)) => {
                pull.drag(motion::nearest(point));
                Sling::Dragged(pull)
            }
            (Sling::Pressed(mut pull) | Sling::Dragged(mut pull), Event::Release(point)) => {
                pull.drag(motion::nearest(point));
                shot = Some(pull);
                Sling::Slack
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
