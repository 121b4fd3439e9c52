//! A button: where it is, what it says, and what it does.

use super::{Canvas, Font, Icon};
use crate::area::{Area, area};
use crate::theme::{Art, Paint};
use glam::{IVec2, ivec2};

/// The side of a square button: 44 CSS pixels in a 400 × 800 window.
pub const BUTTON: i32 = 22;
/// From a button's top right corner, and then from that tag's corner.
const PRICE: Area = area(-24, 4, 21, 13);
const PRICE_TEXT: IVec2 = ivec2(1, 2);
const PRICE_STAR: IVec2 = ivec2(10, 1);

/// The height of a tile, and from its corner, its picture and its text.
pub const TILE: i32 = 42;
const WELL: Area = area(4, 4, 46, 32);
const TILE_TEXT: IVec2 = ivec2(54, 5);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Look {
    Normal,
    /// The main action, or the option in force.
    Lit,
    /// It destroys something, so it stands back.
    Danger,
    Disabled,
    /// The scene draws what is on it.
    Blank,
    /// The lines of its label stand beside a picture, which the scene draws in the [`Face::well`].
    Tile,
    /// The scene draws all of it.
    Bare,
    /// A place for the keyboard's focus. The scene draws it, and answers the pointer itself.
    KeysOnly,
}

#[derive(Clone, Debug)]
pub struct Button<Action> {
    pub action: Action,
    pub face: Face,
}

#[derive(Clone, Debug)]
pub struct Face {
    pub place: Area,
    /// Also what a screen reader says, so a button with only an icon has one too.
    pub label: String,
    /// The setting that it belongs to, for a screen reader.
    pub about: String,
    pub icon: Option<Icon>,
    pub look: Look,
    /// In stars. It is shown at the right end, unless it is 0.
    pub price: u8,
}

impl<Action> Button<Action> {
    pub fn new(label: impl Into<String>, action: Action) -> Self {
        let face = Face {
            place: Area::default(),
            label: label.into(),
            about: String::new(),
            icon: None,
            look: Look::Normal,
            price: 0,
        };
        Button { action, face }
    }

    pub fn at(mut self, place: Area) -> Self {
        self.face.place = place;
        self
    }

    pub fn moved(mut self, by: IVec2) -> Self {
        self.face.place = self.face.place.moved(by.x, by.y);
        self
    }

    pub fn icon(mut self, icon: Icon) -> Self {
        self.face.icon = Some(icon);
        self
    }

    pub fn look(mut self, look: Look) -> Self {
        self.face.look = look;
        self
    }

    pub fn price(mut self, stars: u8) -> Self {
        self.face.price = stars;
        self
    }

    pub fn lit(mut self, lit: bool) -> Self {
        if lit {
            self.face.look = Look::Lit;
        }
        self
    }

    pub fn enabled(mut self, enabled: bool) -> Self {
        if !enabled {
            self.face.look = Look::Disabled;
        }
        self
    }
}

/// Shares out a band among buttons, side by side.
pub fn in_a_row<Action>(
    band: Area,
    buttons: impl IntoIterator<Item = Button<Action>>,
) -> Vec<Button<Action>> {
    let mut buttons: Vec<_> = buttons.into_iter().collect();
    let count = buttons.len();
    for (index, button) in buttons.iter_mut().enumerate() {
        button.face.place = band.column(index, count, 2);
    }
    buttons
}

impl Face {
    pub fn takes_press(&self, point: IVec2) -> bool {
        self.look != Look::KeysOnly && self.place.contains(point)
    }

    pub fn draw(&self, canvas: &mut Canvas, hovered: bool, pressed: bool) {
        let (frame, paint) = match self.look {
            Look::Bare | Look::KeysOnly => return,
            Look::Disabled => (3, canvas.palette.dim),
            Look::Danger if !pressed => (3, canvas.palette.red),
            _ if pressed => (2, canvas.palette.button_text),
            look => (usize::from(hovered || look == Look::Lit), canvas.palette.button_text),
        };
        canvas.nine_slice(Art::Buttons, frame, self.place);
        if self.look == Look::Danger {
            canvas.outline(self.place.inset(1 + i32::from(hovered)), paint);
        }
        match self.look {
            Look::Blank => {}
            Look::Tile => self.draw_tile(canvas, paint),
            _ => self.draw_label(canvas, paint, frame == 2),
        }
        if self.price > 0 {
            let (palette, tag) = (canvas.palette, PRICE.moved(self.place.right(), self.place.y));
            canvas.plate(tag, palette.ink);
            canvas.text(
                Font::Plain,
                tag.corner() + PRICE_TEXT,
                &format!("-{}", self.price),
                palette.text,
            );
            canvas.icon(Icon::Star, tag.corner() + PRICE_STAR, palette.accent);
        }
    }

    pub fn well(&self) -> Area {
        WELL.moved(self.place.x, self.place.y)
    }

    fn draw_tile(&self, canvas: &mut Canvas, paint: Paint) {
        canvas.plate(self.well(), canvas.palette.ink);
        let mut pen = self.place.corner() + TILE_TEXT;
        for (line, font) in self.label.lines().zip([Font::Bold, Font::Plain, Font::Plain]) {
            canvas.text(font, pen, &font.shorten(line, self.place.w - TILE_TEXT.x - 3), paint);
            pen.y += font.line_height();
        }
    }

    fn draw_label(&self, canvas: &mut Canvas, paint: Paint, is_sunk: bool) {
        // Where both do not fit, the label wins unless the button is a small square.
        let free = self.place.w - if self.price > 0 { PRICE.w } else { 0 };
        let room = free - 6;
        let font = Font::Bold.or_smaller(Font::Plain, &self.label, room);
        let label = match self.icon {
            Some(_) if self.place.w < 2 * BUTTON => "".into(),
            _ => font.shorten(&self.label, room),
        };
        let label_width = font.width(&label);
        let icon_width = Icon::SIZE.x + if label.is_empty() { 0 } else { 3 };
        let icon = if label_width + icon_width <= room { self.icon } else { None };
        let width = label_width + icon.map_or(0, |_| icon_width);
        let mut pen =
            ivec2(self.place.x + (free - width) / 2, self.place.centre().y + i32::from(is_sunk));
        if let Some(icon) = icon {
            canvas.icon(icon, pen - ivec2(0, 7), paint);
            pen.x += icon_width;
        }
        canvas.text(font, pen - ivec2(0, 5), &label, paint);
    }
}
