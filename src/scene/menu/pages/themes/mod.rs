//! Choosing, making and sharing themes.

mod bench;
mod hopping;
mod namesake;
mod picker;
mod share;
mod tiles;
mod workshop;

pub use picker::Themes;

use super::*;
use crate::save::Change;
use crate::scene::Effect;
use crate::scene::menu::flow::{PADDING, TITLE};
use crate::scene::menu::rows::GAP;
use crate::theme::ThemeNews;

const ROW: i32 = BUTTON + GAP;

/// Acts on what the library has finished with, whichever scene is on stage.
pub fn hear(cx: &mut Context) {
    while let Some(news) = cx.themes.poll() {
        match news {
            ThemeNews::Chosen(id) => cx.change(Change::Theme(id)),
            ThemeNews::Pictures if !cx.themes.workshop.is_open() => workshop::open(cx),
            ThemeNews::Namesake(kit) => cx.open(namesake::Namesake(*kit)),
            ThemeNews::Remark(text) => cx.notice.tell(text),
            ThemeNews::Warning(text) => cx.warn(text),
            ThemeNews::Pictures | ThemeNews::Changed => {}
        }
        cx.refresh();
    }
}
