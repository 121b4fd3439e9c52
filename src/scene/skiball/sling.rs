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

/// What holds the ball.
#[derive(Clone, Copy, PartialEq)]
pub enum Grip {
    /// A pointer that has yet to move.
    Pressed,
    Dragged,
    Keys,
}

pub struct Sling {
    held: Option<(Grip, Pull)>,
    /// Where a finger came down and the seconds since, while it may be only tapping or resting.
    touch: Option<(IVec2, f32)>,
    is_first_time: bool,
}

impl Sling {
    pub fn new(is_first_time: bool) -> Sling {
        Sling { held: None, touch: None, is_first_time }
    }

    pub fn held(&self) -> Option<(Grip, Pull)> {
        self.held
    }

    pub fn pull(&self) -> Option<Pull> {
        self.held.map(|(_, pull)| pull)
    }

    pub fn is_first_time(&self) -> bool {
        self.is_first_time
    }

    /// Whether a pointer is pulling it, and not just resting on the lane.
    pub fn is_taut(&self) -> bool {
        self.held.is_some_and(|(grip, _)| grip != Grip::Keys) && self.touch.is_none()
    }

    /// The keyboard's aim, for a screen reader.
    pub fn describe(&self) -> Option<String> {
        let (Grip::Keys, Pull { anchor, release }) = self.held? else {
            return None;
        };
        Some(format!("Sling at {}, ball at {}, {}", anchor.x, release.x, release.y))
    }

    /// The sling and the buttons share the pointer and the arrow keys. Up leaves an empty sling
    /// for the buttons, and Down comes back.
    pub fn wants(&self, event: Event, button_has_focus: bool) -> bool {
        match (self.held, event) {
            (_, Event::Press(..)) => true,
            (None, Event::Key(Key::Arrow { towards, .. })) if towards.y != 0 => towards.y > 0,
            (None, Event::Key(Key::Arrow { .. } | Key::Enter)) => !button_has_focus,
            (None, _) => false,
            (
                Some((Grip::Keys, _)),
                Event::Hover(_) | Event::Drag(_) | Event::Release(_) | Event::Key(Key::Char(_)),
            ) => false,
            _ => true,
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        self.touch = self.touch.map(|(at, age)| (at, age + seconds));
    }

    /// Returns the pull when it is let go. Pointers are in court units. The keys pick the ball up
    /// where the `last` shot left off.
    pub fn update(&mut self, event: Event, last: Option<Pull>) -> Option<Pull> {
        match (self.held, event) {
            (_, Event::Cancel | Event::Focus(false) | Event::Key(Key::Escape)) => self.held = None,
            (_, Event::Press(point, pointer)) => {
                let at = motion::nearest(point);
                self.held = Pull::start(at).map(|pull| (Grip::Pressed, pull));
                self.touch = (pointer != Pointer::Mouse).then_some((at, 0.0));
            }
            (
                Some((Grip::Pressed | Grip::Dragged, mut pull)),
                Event::Drag(point) | Event::Release(point),
            ) => {
                pull.drag(motion::nearest(point));
                self.touch.take_if(|(at, _)| at.distance_squared(pull.release) > TAP_SLIP.pow(2));
                self.held = matches!(event, Event::Drag(_)).then_some((Grip::Dragged, pull));
                if self.held.is_none() && self.touch.is_none_or(|(_, age)| age > TAP_TIME) {
                    return self.let_go(pull);
                }
            }
            (None, Event::Key(Key::Enter | Key::Arrow { .. })) => {
                let pull = last.unwrap_or(Pull::new(FIRST_PULL.x, FIRST_PULL));
                self.held = Some((Grip::Keys, on_lane(pull.anchor, pull.release)));
            }
            (Some((Grip::Keys, pull)), Event::Key(key)) => match key {
                Key::Arrow { towards, fine } => {
                    self.held =
                        Some((Grip::Keys, nudged(pull, towards * if fine { 1 } else { KEY_STEP })));
                }
                Key::Enter if pull.release.y > FOUL_LINE => return self.let_go(pull),
                Key::Tab { .. } => self.held = None,
                _ => {}
            },
            _ => {}
        }
        None
    }

    fn let_go(&mut self, pull: Pull) -> Option<Pull> {
        *self = Sling::new(false);
        Some(pull)
    }
}

/// A ball that is on the line carries the anchor along with it.
fn nudged(pull: Pull, step: IVec2) -> Pull {
    let moved = on_lane(pull.anchor, pull.release + step);
    if moved.release.y == FOUL_LINE { on_lane(moved.release, moved.release) } else { moved }
}

fn on_lane(anchor: IVec2, release: IVec2) -> Pull {
    Pull::new(anchor.x, release.clamp(ivec2(0, FOUL_LINE), COURT))
}
