//! Quads on the graphics card. Macroquad's own batching would copy them twice more in each frame, and
//! send their indices and its state again for each draw call.

use crate::ui::{Figure, Quad};
use glam::Vec2;
use macroquad::miniquad::{
    BlendFactor, BlendState, BlendValue, BufferId, BufferLayout, BufferSource, BufferType,
    BufferUsage, Equation, PassAction, Pipeline, PipelineParams, RenderingBackend, ShaderMeta,
    ShaderSource, TextureId, UniformBlockLayout, UniformDesc, UniformType, UniformsSource,
    VertexAttribute, VertexFormat,
};
use macroquad::texture::{FilterMode, RenderTarget, Texture2D};
use macroquad::window::get_internal_gl;
use std::ops::Range;

/// So sharp that the shader takes the nearest texel.
const CRISP: f32 = 1000.0;
const TWO_TRIANGLES: [u16; 6] = [0, 1, 2, 0, 2, 3];

/// `quad.vert` says what it makes of each field.
#[repr(C)]
struct Corner {
    position: [f32; 3],
    texcoord: [f32; 2],
    colour: [u8; 4],
    shape: [f32; 4],
}

const ATTRIBUTES: [VertexAttribute; 4] = [
    VertexAttribute::new("position", VertexFormat::Float3),
    VertexAttribute::new("texcoord", VertexFormat::Float2),
    VertexAttribute::new("colour", VertexFormat::Byte4),
    VertexAttribute::new("shape", VertexFormat::Float4),
];

pub struct Buffers {
    corners: Vec<[Corner; 4]>,
    vertices: BufferId,
    indices: BufferId,
}

impl Buffers {
    pub fn for_quads(most: usize) -> Buffers {
        let indices: Vec<_> =
            (0..most as u16).flat_map(|quad| TWO_TRIANGLES.map(|it| 4 * quad + it)).collect();
        let (room, indices) =
            (BufferSource::empty::<Corner>(4 * most), BufferSource::slice(&indices));
        with_backend(|gpu| Buffers {
            corners: Vec::new(),
            vertices: gpu.new_buffer(BufferType::VertexBuffer, BufferUsage::Stream, room),
            indices: gpu.new_buffer(BufferType::IndexBuffer, BufferUsage::Immutable, indices),
        })
    }

    pub fn fill(&mut self, quads: &[Quad]) {
        self.corners.clear();
        self.corners.extend(quads.iter().map(corners));
        with_backend(|gpu| gpu.buffer_update(self.vertices, BufferSource::slice(&self.corners)));
    }
}

fn corners(&Quad { figure, from, to, paint }: &Quad) -> [Corner; 4] {
    let (w, h) = (to.z - to.x, to.w - to.y);
    let (sharpness, oval) = match figure {
        Figure::Picture(sharpness) => (sharpness, [0.0, 0.0]),
        Figure::Block | Figure::Letter => (CRISP, [0.0, 0.0]),
        Figure::Disc => (CRISP, [w, h]),
        Figure::Ring => (CRISP, [-w, h]),
    };
    let corner = |x: f32, y: f32, u: f32, v: f32| Corner {
        position: [x, y, sharpness],
        texcoord: [u, v],
        colour: paint.0,
        shape: [x - to.x, y - to.y, oval[0], oval[1]],
    };
    [
        corner(to.x, to.y, from.x, from.y),
        corner(to.z, to.y, from.z, from.y),
        corner(to.z, to.w, from.z, from.w),
        corner(to.x, to.w, from.x, from.w),
    ]
}

/// A texture to draw from.
pub struct Source<'a> {
    pub texture: &'a Texture2D,
    /// Blending texels costs more than picking one, and is only for what is off the grid.
    pub is_on_grid: bool,
}

/// One draw call in each frame.
pub struct Pass {
    pipeline: Pipeline,
    /// The last source's texture, and whether it was on the grid.
    filtered: Option<(TextureId, bool)>,
}

impl Pass {
    pub fn for_canvas() -> Pass {
        let under = BlendFactor::OneMinusValue(BlendValue::SourceAlpha);
        let over = |share| Some(BlendState::new(Equation::Add, share, under));
        let blended = PipelineParams {
            color_blend: over(BlendFactor::Value(BlendValue::SourceAlpha)),
            alpha_blend: over(BlendFactor::One),
            ..Default::default()
        };
        Pass::new("#define CANVAS", blended)
    }

    /// It covers every pixel of the window, so it does as little as it can.
    pub fn for_enlarging() -> Pass {
        Pass::new("", PipelineParams::default())
    }

    fn new(defines: &str, params: PipelineParams) -> Pass {
        let fragment = &format!("#version 100\n{defines}\n{}", include_str!("quad.frag"));
        let source = ShaderSource::Glsl { vertex: include_str!("quad.vert"), fragment };
        let uniforms =
            ["Target", "Size"].map(|it| UniformDesc::new(it, UniformType::Float2)).into();
        let meta = ShaderMeta {
            uniforms: UniformBlockLayout { uniforms },
            images: vec!["Texture".into()],
        };
        let pipeline = with_backend(|gpu| {
            let shader = gpu.new_shader(source, meta).expect("the shader compiles");
            gpu.new_pipeline(&[BufferLayout::default()], &ATTRIBUTES, shader, params)
        });
        Pass { pipeline, filtered: None }
    }

    /// Draws on `target`, or else on the window, which is `size` across in the quads' units.
    pub fn draw(
        &mut self,
        buffers: &Buffers,
        quads: Range<usize>,
        Source { texture, is_on_grid }: Source,
        target: Option<&RenderTarget>,
        size: Vec2,
    ) {
        let id = texture.raw_miniquad_id();
        if self.filtered.replace((id, is_on_grid)) != Some((id, is_on_grid)) {
            texture.set_filter(if is_on_grid { FilterMode::Nearest } else { FilterMode::Linear });
        }
        let target = target.map(|target| target.render_pass.raw_miniquad_id());
        let uniforms = [
            size.x,
            if target.is_some() { size.y } else { -size.y },
            texture.width(),
            texture.height(),
        ];
        let [first, count] = [quads.start, quads.len()].map(|it| (TWO_TRIANGLES.len() * it) as i32);
        with_backend(|gpu| {
            gpu.begin_pass(target, PassAction::Nothing);
            gpu.apply_pipeline(&self.pipeline);
            gpu.apply_bindings_from_slice(&[buffers.vertices], buffers.indices, &[id]);
            gpu.apply_uniforms(UniformsSource::table(&uniforms));
            gpu.draw(first, count, 1);
            gpu.end_render_pass();
        });
    }
}

/// `work` must not call macroquad.
fn with_backend<T>(work: impl FnOnce(&mut dyn RenderingBackend) -> T) -> T {
    // SAFETY: nothing else uses macroquad's context until `work` is done with it.
    work(unsafe { get_internal_gl() }.quad_context)
}
