//! Puts a frame in the window with two draw calls: the canvas onto a texture of art pixels, and
//! that texture onto the window, enlarged.

mod gpu;

use super::atlas::{Atlas, Fixtures};
use super::{Canvas, Figure, Quad, Stage, motif};
use crate::platform;
use crate::theme::{Edition, Library, Paint};
use glam::{IVec2, Vec2, vec4};
use gpu::{Buffers, Pass, Source};
use macroquad::conf::{Conf, UpdateTrigger};
use macroquad::texture::{RenderTarget, Texture2D, render_target};

/// Photos are kept at this many pixels to an art pixel.
const MOST_DETAIL: i32 = 4;

pub struct Screen {
    fixtures: Fixtures,
    atlas: Atlas,
    texture: Option<Texture2D>,
    /// The library's edition that the atlas was made from.
    edition: Option<Edition>,
    quads: Vec<Quad>,
    buffers: Buffers,
    canvas: Pass,
    enlarged: Pass,
    pixels: Option<RenderTarget>,
}

impl Screen {
    /// Room for the busiest frame: a very wide wall, full of stamps.
    pub const MOST_QUADS: usize = 6000;

    /// A window that sleeps until there is input.
    pub fn conf(height: i32) -> Conf {
        let mut conf = Conf::default();
        let window = &mut conf.miniquad_conf;
        (window.window_width, window.window_height) = (height / 2, height);
        window.window_title = "Hoppski".into();
        window.high_dpi = true;
        window.icon = platform::icon();
        window.platform.blocking_event_loop = true;
        window.platform.linux_wm_class = "hoppski";
        conf.update_on = Some(UpdateTrigger {
            key_down: true,
            mouse_down: true,
            mouse_up: true,
            mouse_motion: true,
            mouse_wheel: true,
            touch: true,
            specific_key: None,
        });
        conf
    }

    pub fn open() -> Screen {
        Screen {
            fixtures: Fixtures::load(),
            atlas: Atlas::default(),
            texture: None,
            edition: None,
            quads: Vec::new(),
            buffers: Buffers::for_quads(Screen::MOST_QUADS + 1),
            canvas: Pass::for_canvas(),
            enlarged: Pass::for_enlarging(),
            pixels: None,
        }
    }

    /// Draws the picture at the size of the art, and enlarges it to fill the window.
    pub fn show(
        &mut self,
        stage: &Stage,
        window: Vec2,
        library: &Library,
        draw: impl FnOnce(&mut Canvas),
    ) {
        if self.edition.replace(library.edition()) != Some(library.edition()) {
            self.upload(library);
        }
        let Some(atlas) = &self.texture else { return };
        let (theme, is_pixel_art) = (library.current(), self.atlas.is_pixel_art);
        let most = MOST_DETAIL.min(4096 / stage.size.max_element());
        let detail = if is_pixel_art { 1 } else { (stage.scale.ceil() as i32).clamp(1, most) };
        draw(&mut Canvas::new(&self.atlas, &theme.palette, detail, &mut self.quads));

        let size = (stage.size * detail).as_uvec2();
        self.pixels.take_if(|pixels| pixels.texture.size().to_array() != size.as_vec2().to_array());
        let pixels = self.pixels.get_or_insert_with(|| render_target(size.x, size.y));
        let whole = enlargement(size.as_vec2(), stage.corner, window);
        self.quads.truncate(Screen::MOST_QUADS);
        let count = self.quads.len();
        self.quads.push(whole);
        self.buffers.fill(&self.quads);

        let atlas = Source { texture: atlas, is_on_grid: is_pixel_art };
        self.canvas.draw(&self.buffers, 0..count, atlas, Some(pixels), stage.size.as_vec2());
        let is_on_grid =
            whole.to == whole.to.floor() && (whole.size().x / size.x as f32).fract() == 0.0;
        let pixels = Source { texture: &pixels.texture, is_on_grid };
        self.enlarged.draw(&self.buffers, count..count + 1, pixels, None, window);
    }

    fn upload(&mut self, library: &Library) {
        let motifs = motif::sheet(&library.current().palette);
        let (atlas, pictures) = Atlas::pack(library, &self.fixtures, motifs.as_ref());
        // The built-in themes share a layout, so one can be written over another.
        let reusable = self.texture.take().filter(|_| atlas == self.atlas);
        let IVec2 { x, y } = atlas.size;
        let blank = || Texture2D::from_rgba8(x as u16, y as u16, &vec![0; 4 * (x * y) as usize]);
        let texture = reusable.unwrap_or_else(blank);
        for (place, picture) in pictures {
            texture.update_part(picture, place.x, place.y, place.w, place.h);
        }
        (self.texture, self.atlas) = (Some(texture), atlas);
    }
}

/// A texture of this size, over all of the window but a margin.
fn enlargement(size: Vec2, margin: Vec2, window: Vec2) -> Quad {
    let far = window - margin;
    Quad {
        figure: Figure::Picture(((far.x - margin.x) / size.x).max(1.0)),
        from: vec4(0.0, 0.0, size.x, size.y),
        to: vec4(margin.x, margin.y, far.x, far.y),
        paint: Paint::WHITE,
    }
}
