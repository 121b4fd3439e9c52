//! Puts a frame in the window with two draw calls: the canvas onto a texture of art pixels, and
//! that texture onto the window, enlarged.

use super::atlas::{Atlas, Fixtures};
use super::{Canvas, Figure, Quad};
use super::{Stage, motif};
use crate::platform;
use crate::theme::{Library, Paint};
use macroquad::conf::{Conf, UpdateTrigger};
use macroquad::miniquad::{BlendFactor, BlendState, BlendValue, Equation, TextureId};
use macroquad::prelude::*;

/// Photos are kept at this many pixels to an art pixel.
const MOST_DETAIL: i32 = 4;

/// So sharp that the shader takes the nearest texel.
const CRISP: f32 = 1000.0;

const VERTEX: &str = "#version 100
attribute vec3 position; // z is how many screen pixels a texel covers
attribute vec2 texcoord; // in texels
attribute vec4 color0;
attribute vec4 normal;   // the place within an oval, and its size: 0 for none, negative for a ring
uniform mat4 Projection;
varying vec3 texel;
varying vec4 paint;
varying vec4 oval;
void main() {
    gl_Position = Projection * vec4(position.xy, 0.0, 1.0);
    texel = vec3(texcoord, position.z);
    paint = color0 / 255.0;
    oval = normal;
}";

/// Sharp bilinear: texels are flat, and blend only across the one screen pixel at their edge.
const FRAGMENT: &str = "
precision highp float;
uniform sampler2D Texture;
uniform vec2 Size;
varying vec3 texel;
varying vec4 paint;
varying vec4 oval;
void main() {
    vec2 seam = floor(texel.xy + 0.5);
    vec2 at = seam + clamp((texel.xy - seam) * texel.z, -0.5, 0.5);
    gl_FragColor = texture2D(Texture, at / Size);
#ifdef CANVAS
    gl_FragColor *= paint;
    vec2 size = abs(oval.zw);
    vec2 offset = 2.0 * floor(oval.xy) + 1.0 - size;
    vec4 reach = offset.xyxy / max(vec4(size, size - 2.0), 0.01);
    bool is_hollow = oval.z < 0.0 && dot(reach.zw, reach.zw) <= 1.0;
    if (oval.w > 0.5 && (is_hollow || dot(reach.xy, reach.xy) > 1.0)) gl_FragColor.a = 0.0;
#endif
}";

/// Quads, and how to draw them.
struct Pass {
    material: Material,
    mesh: Mesh,
    /// The texture, and whether it was on the grid.
    last_filtered: Option<(TextureId, bool)>,
}

pub struct Screen {
    fixtures: Fixtures,
    atlas: Atlas,
    /// The library's revision that the atlas was made from.
    revision: Option<u32>,
    quads: Vec<Quad>,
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
        conf.draw_call_vertex_capacity = 4 * Screen::MOST_QUADS + 1;
        conf.draw_call_index_capacity = 6 * Screen::MOST_QUADS + 1;
        conf
    }

    pub fn open() -> Screen {
        let under = BlendFactor::OneMinusValue(BlendValue::SourceAlpha);
        let over = |share| Some(BlendState::new(Equation::Add, share, under));
        let blended = PipelineParams {
            color_blend: over(BlendFactor::Value(BlendValue::SourceAlpha)),
            alpha_blend: over(BlendFactor::One),
            ..Default::default()
        };
        Screen {
            fixtures: Fixtures::load(),
            atlas: Atlas::default(),
            revision: None,
            quads: Vec::new(),
            canvas: Pass::new("#define CANVAS", blended),
            // It covers every pixel of the window, so it does as little as it can.
            enlarged: Pass::new("", PipelineParams::default()),
            pixels: None,
        }
    }

    /// Draws the picture at the size of the art.
    pub fn paint(&mut self, stage: &Stage, library: &Library, draw: impl FnOnce(&mut Canvas)) {
        if self.revision.replace(library.revision()) != Some(library.revision()) {
            self.upload(library);
        }
        let theme = library.current();
        let is_pixel_art = library.is_pixel_art();
        let most = MOST_DETAIL.min(4096 / stage.size.max_element());
        let detail = if is_pixel_art { 1 } else { (stage.scale.ceil() as i32).clamp(1, most) };
        draw(&mut Canvas::new(&self.atlas, &theme.palette, detail, &mut self.quads));

        let size = (stage.size * detail).as_uvec2();
        self.pixels.take_if(|pixels| pixels.texture.size() != size.as_vec2());
        let pixels = self.pixels.get_or_insert_with(|| render_target(size.x, size.y));
        set_camera(&camera(stage.size.as_vec2(), Some(pixels.clone())));
        self.canvas.draw(&self.quads, is_pixel_art);
    }

    /// Enlarges the picture to fill the window.
    pub fn show(&mut self, stage: &Stage, window: Vec2) {
        let Some(pixels) = &self.pixels else { return };
        let (size, far) = (pixels.texture.size(), window - stage.corner);
        let to = vec4(stage.corner.x, stage.corner.y, far.x, far.y);
        let scale = (to.z - to.x) / size.x;
        let whole = Quad {
            figure: Figure::Picture(scale.max(1.0)),
            from: vec4(0.0, 0.0, size.x, size.y),
            to,
            paint: Paint::WHITE,
        };
        self.enlarged.mesh.texture = Some(pixels.texture.clone());
        set_camera(&camera(window, None));
        self.enlarged.draw(&[whole], to == to.floor() && scale == scale.floor());
    }

    fn upload(&mut self, library: &Library) {
        let motifs = motif::sheet(&library.current().palette);
        let (atlas, pictures) = Atlas::pack(library, &self.fixtures, motifs.as_ref());
        // The built-in themes share a layout, so one can be written over another.
        let reusable = (atlas == self.atlas).then(|| self.canvas.mesh.texture.take()).flatten();
        let IVec2 { x, y } = atlas.size;
        let blank = || Texture2D::from_rgba8(x as u16, y as u16, &vec![0; 4 * (x * y) as usize]);
        let texture = reusable.unwrap_or_else(blank);
        for (place, picture) in pictures {
            texture.update_part(picture, place.x, place.y, place.w, place.h);
        }
        self.canvas.mesh.texture = Some(texture);
        self.atlas = atlas;
    }
}

/// One unit to a pixel, from the top left.
fn camera(size: Vec2, render_target: Option<RenderTarget>) -> Camera2D {
    Camera2D { zoom: 2.0 / size, target: size / 2.0, render_target, ..Default::default() }
}

/// The vertex shader says what it makes of each field.
fn corners(quad: &Quad) -> [Vertex; 4] {
    let (Quad { from, to, .. }, size) = (quad, quad.size());
    let (sharpness, oval) = match quad.figure {
        Figure::Picture(sharpness) => (sharpness, Vec2::ZERO),
        Figure::Block | Figure::Letter => (CRISP, Vec2::ZERO),
        Figure::Disc => (CRISP, size),
        Figure::Ring => (CRISP, vec2(-size.x, size.y)),
    };
    let corner = |x: f32, y: f32, u: f32, v: f32| Vertex {
        position: vec3(x, y, sharpness),
        uv: vec2(u, v),
        color: quad.paint.0,
        normal: vec4(x - to.x, y - to.y, oval.x, oval.y),
    };
    [
        corner(to.x, to.y, from.x, from.y),
        corner(to.z, to.y, from.z, from.y),
        corner(to.z, to.w, from.z, from.w),
        corner(to.x, to.w, from.x, from.w),
    ]
}

impl Pass {
    fn new(defines: &str, pipeline_params: PipelineParams) -> Pass {
        let fragment = &format!("#version 100\n{defines}{FRAGMENT}");
        let uniforms = vec![UniformDesc::new("Size", UniformType::Float2)];
        let params = MaterialParams { pipeline_params, uniforms, textures: Vec::new() };
        Pass {
            material: load_material(ShaderSource::Glsl { vertex: VERTEX, fragment }, params)
                .expect("the shader compiles"),
            mesh: Mesh { vertices: Vec::new(), indices: Vec::new(), texture: None },
            last_filtered: None,
        }
    }

    /// Blending texels costs more than picking one, and is only for what is not `on_grid`.
    fn draw(&mut self, quads: &[Quad], on_grid: bool) {
        let Pass { material, mesh, last_filtered } = self;
        let Some(texture) = &mesh.texture else { return };
        let filtered = Some((texture.raw_miniquad_id(), on_grid));
        if std::mem::replace(last_filtered, filtered) != filtered {
            texture.set_filter(if on_grid { FilterMode::Nearest } else { FilterMode::Linear });
        }
        gl_use_material(material);
        material.set_uniform("Size", texture.size());
        mesh.vertices.clear();
        for quad in quads.iter().take(Screen::MOST_QUADS) {
            mesh.vertices.extend_from_slice(&corners(quad));
        }
        let quads = mesh.vertices.len() / 4;
        for quad in mesh.indices.len() / 6..quads {
            mesh.indices.extend([0, 1, 2, 0, 2, 3].map(|corner| (4 * quad + corner) as u16));
        }
        mesh.indices.truncate(6 * quads);
        draw_mesh(mesh);
    }
}
