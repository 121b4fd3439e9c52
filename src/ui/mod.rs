//! What the scenes share: input events, the pixel grid, text, buttons and motion.

mod ambience;
mod atlas;
mod button;
mod canvas;
mod controls;
mod double_tap;
mod event;
mod font;
mod input;
mod keyboard;
mod motif;
pub mod motion;
mod paging;
mod screen;
mod selection;
mod sparks;
mod stage;

pub use ambience::Ambience;
pub use atlas::{Atlas, Icon};
pub use button::{BUTTON, Button, Face, Look, TILE, in_a_row};
pub use canvas::{Canvas, Figure, Quad, Sprite};
pub use controls::Controls;
pub use double_tap::{DoubleTap, Sight};
pub use event::{Event, Key, Pointer};
pub use font::Font;
pub use input::Input;
pub use motif::Motif;
pub use paging::Paging;
pub use screen::Screen;
pub use sparks::Sparks;
pub use stage::{Shape, Stage};
