//! Puts a frame in the window with two draw calls: the canvas onto a texture of art pixels, and
//! that texture onto the window, enlarged.

use super::Stage;
use super::atlas::{Atlas, Fixtures};
use super::canvas::{self, Canvas};
use crate::theme::{Paint, Wardrobe};
use macroquad::miniquad::{BlendFactor, BlendState, BlendValue, Equation};
use macroquad::prelude::*;

/// Photos are kept at this many pixels to an art pixel.
const MOST_DETAIL: i32 = 4;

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
const FRAGMENT: &str = "#version 100
precision highp float;
uniform sampler2D Texture;
uniform vec2 Size;
varying vec3 texel;
varying vec4 paint;
varying vec4 oval;
void main() {
    vec2 seam = floor(texel.xy + 0.5);
    vec2 at = seam + clamp((texel.xy - seam) * texel.z, -0.5, 0.5);
    gl_FragColor = paint * texture2D(Texture, at / Size);
    if (oval.w > 0.5) {
        vec2 size = abs(oval.zw);
        vec2 offset = 2.0 * floor(oval.xy) + 1.0 - size;
        bool hollow = oval.z < 0.0 && length(offset / (size - 2.0)) <= 1.0;
        if (hollow || length(offset / size) > 1.0) gl_FragColor.a = 0.0;
    }
}";

pub struct Screen {
    material: Material,
    fixtures: Fixtures,
    atlas: Atlas,
    /// The wardrobe's revision that the atlas was made from.
    revision: Option<u32>,
    canvas: Mesh,
    enlarged: Mesh,
    pixels: Option<RenderTarget>,
}

impl Screen {
    /// Room for the busiest frame, which is a wall full of stamps. More is drawn in batches.
    pub const MOST_QUADS: usize = 4096;

    pub fn open() -> Screen {
        let under = BlendFactor::OneMinusValue(BlendValue::SourceAlpha);
        let over = |share| Some(BlendState::new(Equation::Add, share, under));
        let params = MaterialParams {
            pipeline_params: PipelineParams {
                color_blend: over(BlendFactor::Value(BlendValue::SourceAlpha)),
                alpha_blend: over(BlendFactor::One),
                ..Default::default()
            },
            uniforms: vec![UniformDesc::new("Size", UniformType::Float2)],
            textures: Vec::new(),
        };
        let shader = ShaderSource::Glsl {
            vertex: VERTEX,
            fragment: FRAGMENT,
        };
        let mesh = || Mesh {
            vertices: Vec::new(),
            indices: Vec::new(),
            texture: None,
        };
        Screen {
            material: load_material(shader, params).expect("the shader compiles"),
            fixtures: Fixtures::load(),
            atlas: Atlas::default(),
            revision: None,
            canvas: mesh(),
            enlarged: mesh(),
            pixels: None,
        }
    }

    /// Replaces the picture.
    pub fn paint(&mut self, stage: &Stage, wardrobe: &Wardrobe, draw: impl FnOnce(&mut Canvas)) {
        if self.revision.replace(wardrobe.revision()) != Some(wardrobe.revision()) {
            self.upload(wardrobe);
        }
        let theme = wardrobe.current();
        let most = MOST_DETAIL.min(4096 / stage.size.max_element());
        let detail = if theme.is_pixel_art() {
            1
        } else {
            (stage.scale.ceil() as i32).clamp(1, most)
        };
        draw(&mut Canvas::new(
            &self.atlas,
            &theme.palette,
            detail,
            &mut self.canvas.vertices,
        ));

        let size = (stage.size * detail).as_uvec2();
        self.pixels
            .take_if(|pixels| pixels.texture.size() != size.as_vec2());
        let pixels = self
            .pixels
            .get_or_insert_with(|| render_target(size.x, size.y));
        set_camera(&camera(stage.size.as_vec2(), Some(pixels.clone())));
        draw_quads(&self.material, &mut self.canvas);
    }

    /// Shows the picture. Every frame must, even when the picture has not changed.
    pub fn show(&mut self, stage: &Stage, window: Vec2) {
        let Some(pixels) = &self.pixels else { return };
        let (size, far) = (pixels.texture.size(), window - stage.corner);
        let to = vec4(stage.corner.x, stage.corner.y, far.x, far.y);
        let sharpness = ((to.z - to.x) / size.x).max(1.0);
        let corners = canvas::corners(
            to,
            vec4(0.0, 0.0, size.x, size.y),
            sharpness,
            Vec2::ZERO,
            Paint::WHITE,
        );
        self.enlarged.vertices.clear();
        self.enlarged.vertices.extend(corners);
        self.enlarged.texture = Some(pixels.texture.clone());
        set_camera(&camera(window, None));
        draw_quads(&self.material, &mut self.enlarged);
    }

    fn upload(&mut self, wardrobe: &Wardrobe) {
        let (atlas, pictures) = Atlas::pack(wardrobe, &self.fixtures);
        let IVec2 { x, y } = atlas.size;
        let texture = Texture2D::from_rgba8(x as u16, y as u16, &vec![0; 4 * (x * y) as usize]);
        for (place, picture) in pictures {
            texture.update_part(picture, place.x, place.y, place.w, place.h);
        }
        self.canvas.texture = Some(texture);
        self.atlas = atlas;
    }
}

/// One unit to a pixel, from the top left.
fn camera(size: Vec2, render_target: Option<RenderTarget>) -> Camera2D {
    Camera2D {
        zoom: 2.0 / size,
        target: size / 2.0,
        render_target,
        ..Default::default()
    }
}

fn draw_quads(material: &Material, mesh: &mut Mesh) {
    let Some(texture) = &mesh.texture else { return };
    gl_use_material(material);
    material.set_uniform("Size", texture.size());
    let mut rest = Vec::new();
    loop {
        if mesh.vertices.len() > 4 * Screen::MOST_QUADS {
            rest = mesh.vertices.split_off(4 * Screen::MOST_QUADS);
        }
        let quads = mesh.vertices.len() / 4;
        for quad in mesh.indices.len() / 6..quads {
            mesh.indices
                .extend([0, 1, 2, 0, 2, 3].map(|corner| (4 * quad + corner) as u16));
        }
        mesh.indices.truncate(6 * quads);
        draw_mesh(mesh);
        if rest.is_empty() {
            return;
        }
        mesh.vertices = std::mem::take(&mut rest);
    }
}
