//! Where each picture is in the one texture that everything is drawn from.

use super::{font, motif};
use crate::area::Area;
use crate::platform::{Image, decode_png};
use crate::theme::{Art, Library, Theme, size_of};
use glam::{IVec2, ivec2};

/// In the order of `assets/icons.png`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Icon {
    Home,
    Theme,
    SoundOn,
    SoundOff,
    Undo,
    Redo,
    Restart,
    Hint,
    Play,
    Stop,
    List,
    Help,
    Star,
    Left,
    Right,
    Up,
    Down,
    Minus,
    Plus,
    Copy,
    Gear,
    Cup,
    Fullscreen,
    Flag,
    Cross,
    Swap,
    Mirror,
    Pencil,
    Share,
}

impl Icon {
    pub const SIZE: IVec2 = IVec2::splat(11);
}

/// As much of a draft as the workshop shows.
const DRAFTED: [Art; 8] = {
    use Art::*;
    [Backdrop, Foreground, Green, Red, GreenPoses, RedPoses, Pads, Marks]
};

pub(super) type Places = [Option<Area>; Art::ALL.len()];

#[derive(Default, PartialEq)]
pub struct Atlas {
    pub(super) size: IVec2,
    pub(super) is_pixel_art: bool,
    pub(super) theme: Places,
    pub(super) draft: Places,
    /// Each after the index of its offer. Only those in view are here.
    pub(super) previews: Vec<(usize, Places)>,
    pub(super) glyphs: Vec<IVec2>,
    pub(super) icons: Area,
    pub(super) hand: Area,
    /// In the browser they come a moment after the first frame.
    pub(super) motifs: Option<Area>,
    pub(super) white: Area,
}

/// The pictures that no theme changes.
pub(super) struct Fixtures {
    fonts: Image,
    glyphs: Vec<IVec2>,
    icons: Image,
    hand: Image,
    white: Image,
}

impl Fixtures {
    pub fn load() -> Fixtures {
        let (fonts, glyphs) = font::sheet();
        Fixtures {
            fonts,
            glyphs,
            icons: decode_png(include_bytes!("../../assets/icons.png")),
            hand: decode_png(include_bytes!("../../assets/hand.png")),
            white: Image { bytes: vec![255; 4 * 9], width: 3, height: 3 },
        }
    }
}

/// Pictures in rows, a pixel apart so that none bleeds into the next.
struct Packer<'a> {
    width: i32,
    next: IVec2,
    bottom: i32,
    placed: Vec<(Area, &'a Image)>,
}

impl<'a> Packer<'a> {
    fn place(&mut self, picture: &'a Image) -> Area {
        let size = size_of(picture);
        if self.next.x + size.x > self.width {
            self.next = ivec2(0, self.bottom + 1);
        }
        let place = Area::at(self.next, size);
        self.next.x = place.right() + 1;
        self.bottom = self.bottom.max(place.bottom());
        self.placed.push((place, picture));
        place
    }

    fn place_theme(&mut self, theme: Option<&'a Theme>, arts: &[Art]) -> Places {
        Art::ALL.map(|art| Some(self.place(theme?.picture(art).filter(|_| arts.contains(&art))?)))
    }
}

impl Atlas {
    /// The layout alone, so that tests can draw without a window.
    pub fn of(library: &Library) -> Atlas {
        Atlas::pack(library, &Fixtures::load(), motif::sheet(&library.current().palette).as_ref()).0
    }

    /// `motifs` is their sheet in the theme's colours.
    pub(super) fn pack<'a>(
        library: &'a Library,
        fixtures: &'a Fixtures,
        motifs: Option<&'a Image>,
    ) -> (Atlas, Vec<(Area, &'a Image)>) {
        let (theme, is_pixel_art) = (library.current(), library.is_pixel_art());
        let mut packer = Packer {
            // Wide enough for the three tall pictures of a built-in theme to share a row.
            width: if is_pixel_art { 1120 } else { 2048 },
            next: IVec2::ZERO,
            bottom: 0,
            placed: Vec::new(),
        };
        let mut atlas = Atlas {
            is_pixel_art,
            theme: packer.place_theme(Some(theme), &Art::ALL),
            motifs: motifs.map(|motifs| packer.place(motifs)),
            icons: packer.place(&fixtures.icons),
            hand: packer.place(&fixtures.hand),
            white: packer.place(&fixtures.white),
            ..Atlas::default()
        };
        let fonts = packer.place(&fixtures.fonts).corner();
        atlas.glyphs = fixtures.glyphs.iter().map(|&glyph| fonts + glyph).collect();
        let draft = library.workshop.draft().filter(|_| library.workshop.is_open());
        atlas.draft = packer.place_theme(draft.map(|draft| &draft.theme), &DRAFTED);
        for (index, offer) in library.offers().in_view() {
            atlas.previews.push((index, packer.place_theme(offer.preview.as_ref(), &Art::ALL)));
        }
        atlas.size = ivec2(packer.width, packer.bottom);
        (atlas, packer.placed)
    }
}
