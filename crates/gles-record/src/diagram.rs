//! The state as the articles draw it: which bytes feed each attribute, and what each sampler reads.

use crate::call::quoted;
use crate::language::Language;
use crate::numbers::Real;
use crate::say;
use crate::spelling::{list, number, numbers, rounded};
use crate::state::*;
use unicode_width::UnicodeWidthStr;

/// How many vertices a map of bytes shows.
const SHOWN: usize = 4;

impl State {
    /// For `--state`: lines that are JavaScript comments, to stand under a draw in the trace.
    pub fn diagram(&self, language: Language) -> Vec<String> {
        let mut rows = Vec::new();
        for attribute in &self.attributes {
            rows.push((&*attribute.name, self.feed(attribute, language)));
        }
        for sampler in &self.samplers {
            rows.push((&*sampler.name, self.reading(sampler, language)));
        }
        for uniform in &self.uniforms {
            rows.push((&*uniform.name, value(uniform, language)));
        }
        if let Some(draw) = &self.draw {
            if let Some(indices) = &draw.indices {
                let shown = indices.iter().map(usize::to_string).collect::<Vec<_>>().join(", ");
                let line = match draw.count - indices.len() {
                    0 => format!("   {shown}"),
                    more => {
                        say!(language, "   {shown}, and {more} more", "   {shown}，另有 {more} 个")
                    }
                };
                rows.push((language.pick("indices", "索引"), vec![line]));
            }
            let vertices = draw.vertices.iter().flat_map(|vertex| landing(vertex, language));
            rows.push((language.pick("vertices", "顶点"), vertices.collect()));
        }
        if !self.framebuffers.is_empty() {
            rows.push(("FRAMEBUFFER", self.target(language)));
        }
        if let Some([front, back]) = &self.stencil {
            let mut lines = vec![stencil(front, language)];
            if back != front {
                let back = stencil(back, language);
                let back = back.trim_start();
                lines.push(say!(language, "   back faces: {back}", "   背面：{back}"));
            }
            rows.push(("STENCIL_TEST", lines));
        }
        if let Some(DepthState { func, writes }) = &self.depth {
            let line = match writes {
                true => say!(language, "   {func}, written", "   {func}，写入深度"),
                false => say!(language, "   {func}, not written", "   {func}，不写入深度"),
            };
            rows.push(("DEPTH_TEST", vec![line]));
        }
        if let Some(BlendState { source, destination }) = &self.blend {
            let line = say!(
                language,
                "   source x {source}, destination x {destination}",
                "   源颜色 x {source}，目标颜色 x {destination}"
            );
            rows.push(("BLEND", vec![line]));
        }
        let width = rows.iter().map(|(name, _)| name.width()).max().unwrap_or(0);
        let lines = rows.iter().flat_map(|(name, lines)| {
            let names = std::iter::once(*name).chain(std::iter::repeat(""));
            names.zip(lines).map(|(name, line)| {
                format!("//   {name}{}  {line}", " ".repeat(width - name.width()))
            })
        });
        lines.collect()
    }

    /// Where the draw goes, and what is attached there.
    fn target(&self, language: Language) -> Vec<String> {
        let bound = self.framebuffers.iter().find(|f| Some(&f.name) == self.framebuffer.as_ref());
        let name = bound.map_or(language.pick("the canvas", "画布"), |bound| &bound.name);
        let [x, y, width, height] = self.viewport;
        let mut lines = vec![say!(
            language,
            "-> {name}, viewport {width}x{height} at ({x}, {y})",
            "-> {name}，视口 {width}x{height}，起点 ({x}, {y})"
        )];
        for AttachmentState { point, image, storage } in bound.iter().flat_map(|f| &f.attachments) {
            let storage = storage.as_deref().unwrap_or(language.pick("no pixels", "没有像素"));
            lines.push(format!("   {point} -> {image}: {storage}"));
        }
        lines
            .extend(bound.and_then(|f| f.incomplete.as_ref()).map(|status| format!("   {status}")));
        lines
    }

    fn feed(&self, attribute: &AttributeState, language: Language) -> Vec<String> {
        if !attribute.enabled {
            let value = attribute.constant.map(|number| number.0);
            return vec![say!(
                language,
                "<- {value:?} for every vertex (not enabled)",
                "<- 每个顶点都是 {value:?}（未开启）"
            )];
        }
        let buffer =
            |pointer: &PointerState| self.buffers.iter().find(|b| b.name == pointer.buffer);
        let Some((pointer, BufferState { size: bytes, .. })) =
            attribute.pointer.as_ref().and_then(|pointer| Some((pointer, buffer(pointer)?)))
        else {
            return vec![say!(language, "<- no buffer", "<- 没有缓冲区")];
        };
        let PointerState { buffer, size, ty, stride, offset, .. } = pointer;
        let layout = say!(
            language,
            "<- {buffer} ({bytes} bytes): {size} x {ty}, stride {stride}, offset {offset}",
            "<- {buffer}（{bytes} 字节）：{size} x {ty}，stride {stride}，offset {offset}"
        );
        vec![layout, byte_map(pointer, *bytes, language)]
    }

    fn reading(&self, sampler: &SamplerState, language: Language) -> Vec<String> {
        let SamplerState { unit, target, .. } = sampler;
        let path =
            say!(language, "-> unit {unit} -> {target} ->", "-> {unit} 号单元 -> {target} ->");
        let Some(texture) =
            self.textures.iter().find(|t| Some(&t.name) == sampler.texture.as_ref())
        else {
            return vec![say!(language, "{path} nothing: black", "{path} 没有纹理：黑色")];
        };
        let TextureState { name, levels, min_filter, mag_filter, wrap_s, wrap_t, .. } = texture;
        let mut line = format!("{path} {name}");
        if let Some(image) = &texture.image {
            line += &format!(" {}", quoted(image));
        }
        if let Some(LevelState { width, height, format, ty }) = &texture.base {
            let plural = if *levels == 1 { "" } else { "s" };
            line += &say!(
                language,
                ": {width}x{height} {format} {ty}, {levels} level{plural}",
                "：{width}x{height} {format} {ty}，共 {levels} 级"
            );
        }
        if let Some(code) = &texture.black {
            line += &say!(language, ": black ({code})", "：黑色（{code}）");
        }
        vec![
            line,
            format!("   MIN {min_filter}, MAG {mag_filter}, WRAP_S {wrap_s}, WRAP_T {wrap_t}"),
        ]
    }
}

fn spelt(values: &[Real]) -> String {
    numbers(&values.iter().map(|value| value.0).collect::<Vec<_>>())
}

/// A matrix is laid out in rows, as on paper.
fn value(uniform: &UniformState, language: Language) -> Vec<String> {
    let UniformState { values, len, rows, .. } = uniform;
    if !uniform.set {
        return vec![say!(language, "=  zero (never set)", "=  零（从未赋值）")];
    }
    let shown = if *rows == 1 { &values[..] } else { &values[..rows * rows] };
    let mut lines = vec![format!("=  {}", spelt(shown))];
    if *rows > 1 {
        let cells: Vec<_> = shown.iter().map(|value| number(value.0)).collect();
        let width = cells.iter().map(String::len).max().unwrap_or(0);
        let row = |row: usize| {
            cells[row..]
                .iter()
                .step_by(*rows)
                .map(|cell| format!(" {cell:>width$}"))
                .collect::<String>()
        };
        lines = (0..*rows)
            .map(|at| format!("{}  |{} |", if at == 0 { '=' } else { ' ' }, row(at)))
            .collect();
    }
    if let more @ 1.. = len - shown.len() {
        lines.push(say!(language, "   and {more} more numbers", "   另有 {more} 个数"));
    }
    lines
}

fn landing(vertex: &VertexState, language: Language) -> [String; 2] {
    let attributes =
        vertex.attributes.iter().map(|(name, value)| format!(" {name} {}", spelt(value)));
    let [x, y, z, w] = vertex.position.map(|at| at.0);
    let place =
        match vertex.lands_at.map(|place| list(place.map(|at| rounded(at.0.into(), 1)).to_vec())) {
            Some(place) if [x, y, z].iter().all(|at| at.abs() <= w) => {
                say!(language, "pixel {place}", "像素 {place}")
            }
            Some(place) => say!(language, "pixel {place}, out of view", "像素 {place}，在视野之外"),
            None if w < 0.0 => say!(language, "behind the camera", "在相机后面"),
            None => say!(language, "nowhere", "无处可落"),
        };
    let number = format!("{}:", vertex.number);
    [
        format!("{number:<2}{}", attributes.collect::<Vec<_>>().join(",")),
        format!("   -> gl_Position {} -> {place}", spelt(&vertex.position)),
    ]
}

fn stencil(state: &StencilState, language: Language) -> String {
    let StencilState { func, reference, value_mask, write_mask, operations: [fail, behind, pass] } =
        state;
    say!(
        language,
        "   {func} {reference} in bits {value_mask:#04x}; fail {fail}, depth fail {behind}, pass {pass}, in bits {write_mask:#04x}",
        "   {func} {reference}，比较掩码 {value_mask:#04x}；未通过 {fail}，深度未通过 {behind}，通过 {pass}，写入掩码 {write_mask:#04x}"
    )
}

/// The start of the buffer, a character per number: `|##..|##..|`, and the ranges of bytes read.
fn byte_map(pointer: &PointerState, buffer_size: usize, language: Language) -> String {
    let &PointerState { size, offset, width, step, vertices, .. } = pointer;
    let starts = (0..vertices.min(SHOWN)).map(|vertex| offset + vertex * step);
    let ranges: Vec<_> = starts.map(|start| start..start + width).collect();
    let first = offset / step * step;
    let mut map = String::new();
    for byte in (first..buffer_size.min(first + SHOWN * step)).step_by(width / size) {
        if byte.is_multiple_of(step) {
            map.push('|');
        }
        map.push(if ranges.iter().any(|range| range.contains(&byte)) { '#' } else { '.' });
    }
    let ranges = ranges.iter().map(|range| format!("{range:?}")).collect::<Vec<_>>().join(", ");
    let line = say!(language, "   {map}|  bytes {ranges}", "   {map}|  字节 {ranges}");
    match vertices.saturating_sub(SHOWN) {
        0 => line,
        more => say!(language, "{line}, and {more} more", "{line}，另有 {more} 段"),
    }
}
