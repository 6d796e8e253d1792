//! Says where a program relies on something that WebGL does and native GL doesn't.

use crate::original::Files;
use crate::rewrite::Program;
use gles_glsl::{Options, Stage};
use gles_record::{Arg, Both, Call, Explanation, Level, Place, Report, Text, Wording, text, words};

/// Each has its line in the original.
pub fn find(program: &Program, shaders: &Files, report: &Report) -> Vec<Explanation> {
    let mut found = Vec::new();
    let mut add = |place: Option<Place>, wording: Both<Wording>| {
        let warning = Explanation::new(Level::Warning, "webgl-only", place, &wording);
        if !found.contains(&warning) {
            found.push(warning);
        }
    };
    for why in &report.explanations {
        if let Some(native) = natively(why) {
            let wording = Both::from_fn(|language| {
                let headline = why.text.get(language).lines().next().unwrap_or_default();
                let evidence = headline.split_once("]: ").map_or(headline, |(_, message)| message);
                Wording {
                    message: native.get(language).clone(),
                    notes: vec![evidence.into()],
                    helps: Vec::new(),
                }
            });
            add(why.place.clone(), wording);
        }
    }
    for call in &report.calls {
        if let Some(wording) = of_call(call, program) {
            let file = program.files.iter().find(|file| file.path == call.file.replace('\\', "/"));
            let line =
                file.and_then(|file| file.text.lines().nth(call.line.checked_sub(1)? as usize));
            let (file, quote) = (call.file.clone(), line.map(Into::into));
            add(Some(Place { file, line: call.line, quote, underline: None }), wording);
        }
    }
    for (path, text) in
        shaders.iter().filter_map(|(path, bytes)| Some((path, str::from_utf8(bytes).ok()?)))
    {
        let stage = match path.rsplit('.').next() {
            Some("vert") => Stage::Vertex,
            Some("frag") => Stage::Fragment,
            _ => continue,
        };
        of_shader(path, text, stage)
            .into_iter()
            .for_each(|(place, wording)| add(Some(place), wording));
    }
    for place in program.frames_without_clear() {
        let wording = Both {
            en: words!("WebGL starts each frame cleared, but a native frame starts with whatever is in the buffer", note: "these frames draw, and never call gl.clear", help: "begin each with\ngl.clear(COLOR_BUFFER_BIT | DEPTH_BUFFER_BIT);"),
            zh: words!("WebGL 的每一帧都从清空的画面开始，原生 GL 的一帧则从缓冲区里残留的内容开始", note: "这些帧会绘制，却从不调用 gl.clear", help: "请在每一帧的开头加上\ngl.clear(COLOR_BUFFER_BIT | DEPTH_BUFFER_BIT);"),
        };
        add(Some(place), wording);
    }
    for place in program.timers_without_clear() {
        let wording = Both {
            en: words!("a canvas keeps its picture, but a native window shows its buffer anew after each timer", note: "this timer never calls gl.clear", help: "clear and draw the whole picture in it"),
            zh: words!("画布会保留画面，原生窗口则在每个定时器之后重新显示缓冲区", note: "这个定时器从不调用 gl.clear", help: "请在其中清空并绘制完整的画面"),
        };
        add(Some(place), wording);
    }
    for place in program.input_without_clear() {
        let wording = Both {
            en: words!("WebGL starts each new picture cleared, but the host draws it over the last one", note: "this callback draws, and never calls gl.clear", help: "clear and draw the whole picture in it"),
            zh: words!("WebGL 的每幅新画面都从清空的画布开始，宿主则会把它画在上一幅之上", note: "这个回调会绘制，却从不调用 gl.clear", help: "请在其中清空并绘制完整的画面"),
        };
        add(Some(place), wording);
    }
    found
}

/// What native GL does where the layer has applied one of WebGL's rules, if that is different.
pub fn natively(why: &Explanation) -> Option<Text> {
    Some(match &*why.code {
        "not-power-of-two" => text!(
            "WebGL 1 holds this texture's size against it, but OpenGL ES 3 and desktop OpenGL draw it normally",
            "WebGL 1 不接受这个纹理的尺寸，OpenGL ES 3 和桌面版 OpenGL 则会正常绘制它",
        ),
        "past-buffer-end" | "index-out-of-range" | "no-buffer" => text!(
            "WebGL refuses this call, but native GL may read outside a buffer, and crash",
            "WebGL 会拒绝这个调用，原生 GL 则可能读到缓冲区之外，甚至崩溃",
        ),
        "depth-not-cleared" => text!(
            "WebGL clears depth between frames, but native GL leaves it undefined",
            "WebGL 会在两帧之间清空深度，原生 GL 里它的值则是未定义的",
        ),
        _ if why.error.is_some() => text!(
            "WebGL refuses this call, but a native driver or the host may carry it out",
            "WebGL 会拒绝这个调用，原生驱动或宿主则可能照常执行",
        ),
        _ => return None,
    })
}

/// A shader that doesn't compile has nothing to rely on.
fn of_shader(path: &str, text: &str, stage: Stage) -> Vec<(Place, Both<Wording>)> {
    let shader =
        gles_glsl::compile(text, stage, &Options { derivatives: true, ..Options::default() });
    let problems = shader.iter().flat_map(|shader| shader.reliances());
    problems.map(|problem| (problem.span.place(path, text), problem.wording())).collect()
}

fn of_call(call: &Call, program: &Program) -> Option<Both<Wording>> {
    let is_ever_called = |names: &[&str]| {
        program.calls().any(|call| names.iter().any(|name| call.name.starts_with(name)))
    };
    match (&*call.name, &call.args[..]) {
        ("texImage2D", [.., Arg::Null])
            if !is_ever_called(&["tex_sub_image", "copy_tex_sub", "framebuffer_texture"]) =>
        {
            Some(Both {
                en: words!("WebGL fills this texture with zeros, but native GL leaves its texels undefined", help: "give it a slice of zeros"),
                zh: words!("WebGL 会用零填满这个纹理，原生 GL 里它的纹素则是未定义的", help: "请传入一个全为零的切片"),
            })
        }
        ("bufferData", [_, Arg::Int(1..), _]) if !is_ever_called(&["buffer_sub_data"]) => {
            Some(Both {
                en: words!("WebGL fills this buffer with zeros, but native GL leaves its bytes undefined", help: "give it a slice of zeros"),
                zh: words!("WebGL 会用零填满这个缓冲区，原生 GL 里它的内容则是未定义的", help: "请传入一个全为零的切片"),
            })
        }
        // The host adds the line to a shader that it reads from a file.
        ("shaderSource", [_, Arg::Source { text, .. }])
            if !text.contains("#version")
                && !is_ever_called(&["shader_text"])
                && is_by_hand(call, program) =>
        {
            Some(Both {
                en: words!("WebGL takes this shader for GLSL ES 1.00, but desktop OpenGL on macOS refuses it", help: "begin it with #version 100"),
                zh: words!("WebGL 把这个着色器当作 GLSL ES 1.00，macOS 上的桌面版 OpenGL 则会拒绝它", help: "请在第一行写上 #version 100"),
            })
        }
        _ => None,
    }
}

/// Whether the program made this call itself, and not through `page.init_shaders`.
fn is_by_hand(call: &Call, program: &Program) -> bool {
    let mut lines =
        program.parts().filter(|(file, _)| file.path == call.file).flat_map(|(file, facts)| {
            facts
                .calls
                .iter()
                .filter(|own| own.name == "shader_source")
                .map(|own| file.place(&(own.inside..own.inside)).line)
        });
    lines.any(|line| line == call.line)
}
