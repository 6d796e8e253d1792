//! What the evidence shows, in Simplified Chinese.

use crate::explain::evidence::{Evidence, format_with};
use gles_pixel::inspect::*;
use gles_record::spelling::{number, numbers};
use gles_record::{Wording, words};

pub(super) fn word(evidence: &Evidence) -> Wording {
    match evidence {
        Evidence::Worked { fault, word } => (word.zh)(fault),
        Evidence::TexelType { rust_type, ty, first } => words!(
            "这些纹素是 {rust_type}，却被当作 {ty} 读取",
            note: "开头的几个是 {first}，它们的每个字节都会各自成为一个分量",
            help: "给数组标上 GL 读取的类型，各分量从 0 到 255"),
        Evidence::TexelSize { size, given, taken } => {
            let ([format, _], fitting) = (size.format_and_type(), format_with(*given));
            words!("这份数据每个纹素有 {given} 字节，而 {format} 只读 {taken} 字节",
                note: "它的长度正好是 {size} 乘以 {given}，所以从第二个纹素起都读错了位置",
                help: "按 {fitting} 格式上传")
        }
        Evidence::MaskedClear { is_depth, clear } => {
            let what = if *is_depth { "深度" } else { "颜色" };
            words!("{what}掩码还关着，所以 {clear} 的 clear 清不掉{what}",
                note: "掩码对 clear 同样有效，而且会从一帧保留到下一帧",
                help: "需要关掉它的绘制完成之后，再把它打开")
        }
        Evidence::DefaultBlend => words!("BLEND 已开启，但混合因子还是默认值",
            note: "ONE 和 ZERO 直接用新颜色替换旧颜色，和没有开启混合一样",
            help: "选择混合因子"),
        Evidence::FlippedFace { texture, upload } => words!(
            "Y 轴翻转还开着，所以在 {upload} 上传给 {texture} 的面上下颠倒了",
            note: "和二维纹理不同，立方体纹理的面在顶端 t = 0",
            help: "上传各个面之前，先把它关掉"),
    }
}

fn witness((vertex, position): &Witness) -> Wording {
    let position = numbers(position);
    words!("", note: "顶点 {vertex} 的 gl_Position = {position}")
}

pub(crate) fn worked(fault: &Fault) -> Wording {
    match fault {
        Fault::DataType { name, rust_type, read_as, reader, written, read } => {
            let who = name.as_deref().unwrap_or("draw_elements");
            let wording = words!("这份数据是 {rust_type}，而 {who} 把它当作 {read_as} 读取",
                note: "它的开头是 {written}，{reader} 的调用把它读成了 {read}",
                help: "给数组标上 GL 读取的类型");
            match *rust_type {
                "f64" | "i32" => {
                    wording.and(words!("", note: "没有别的说明时，Rust 会把数字当作 {rust_type}"))
                }
                _ => wording,
            }
        }
        Fault::Stride { name, stride, step, record, vertices, unit } => {
            let (size, numbers) = (record * vertices, record / unit);
            let why = match stride {
                0 => words!("", note: "stride 为 0 表示缓冲区里只有这一个 attribute"),
                _ => words!("", note: "stride 以字节为单位，而一个数占 {unit} 字节"),
            };
            words!("{name} 每个顶点前进 {step} 字节，而每个顶点实际占 {record} 字节",
                note: "缓冲区有 {size} 字节，从中绘制了 {vertices} 个顶点",
                help: "这个缓冲区的每个 attribute 都应当传入 {unit} * {numbers} 作为 stride")
            .and(why)
        }
        Fault::NotNormalized { name, ty, value, colour } => {
            let (value, colour) = (numbers(value), numbers(colour));
            words!("{name} 传到着色器时是 {value}，而颜色的范围是 0 到 1",
                note: "gl_FragColor 算出来是 {colour}，超过 1 的都显示为 1",
                help: "给 `normalized` 传入 true，它会把每个 {ty} 缩放到这个范围")
        }
        Fault::BadUniform { name, is_set, values, effect, draw } => {
            let all = numbers(values);
            let cause = match values.iter().find(|x| !x.is_finite()).map(|&x| number(x)) {
                Some(bad) => words!("{name} 里有 {bad}", note: "它的值是 {all}",
                    help: "找一找是不是除以了零、归一化了零向量，或者对不可逆的矩阵求了逆"),
                None if *is_set => words!("{name} 全是零",
                    help: "从单位矩阵开始，例如 Mat4::IDENTITY，它不改变任何东西"),
                None => {
                    words!("{name} 从未赋值，所以全是零", help: "绘制之前，用 gl.uniform_matrix_* 给它赋值")
                }
            };
            cause.and(match effect {
                Effect::Position(vertex) => {
                    words!("，因此 {draw} 的绘制无处可落").and(witness(vertex))
                }
                Effect::Value(name) => words!("，因此在 {draw} 的绘制中，{name} 不是有效的数"),
            })
        }
        Fault::Transposed { name, is_in_shader, vertex, in_view: [before, after, all] } => {
            let cause = match is_in_shader {
                true => {
                    words!("着色器把位置写在了 {name} 的左边，这等于把它转置了", help: "把矩阵写在前面")
                }
                false => words!("{name} 被转置了：行写在了列的位置上",
                    help: "按列的顺序列出各元素，平移量在第 12、13 和 14 位"),
            };
            cause.and(witness(vertex)).and(words!("",
                note: "试算了 {all} 个顶点，有 {before} 个在视野内；反过来则会有 {after} 个"))
        }
        Fault::WrongOrder { name, other: Some(other), vertex } => words!(
            "着色器里 {name} 和 {other} 相乘的顺序反了",
            note: "这次绘制完全不在视野内，而把两者对调后，大部分都会在视野内",
            help: "离位置最近的矩阵最先起作用，所以投影矩阵在最左边")
        .and(witness(vertex)),
        Fault::WrongOrder { name, vertex, .. } => words!("算出 {name} 时，相乘的顺序反了",
            note: "它的最后一行和单独的投影矩阵一样，说明投影发生在平移和旋转之前",
            help: "右边的矩阵先起作用，所以投影矩阵在最左边")
        .and(witness(vertex)),
        Fault::Blank(why) => blank(why).prefixed("画面是空的：".into()),
    }
}

fn blank(why: &Blank) -> Wording {
    match why {
        Blank::NothingDrawn => {
            words!("没有绘制任何东西", help: "调用 gl.draw_arrays 或 gl.draw_elements")
        }
        Blank::ClearedLast => words!("最后一次绘制之后又清空了画布", help: "先清空，再绘制"),
        Blank::TooFewVertices { mode, count } => {
            let fewest = mode.corners();
            words!("{mode} 需要 {fewest} 个顶点，却只得到 {count} 个", help: "把顶点的个数作为 count 传入")
        }
        Blank::NoPosition { file } => {
            words!("{file} 没有给 gl_Position 赋值", help: "把顶点的位置赋给它")
        }
        Blank::Viewport { viewport, size: [width, height] } => {
            let viewport = numbers(viewport);
            words!("视口 {viewport} 不包含 {width}x{height} 个像素中的任何一个", help: "让视口和整个画面一样大")
        }
        Blank::Vertices { fate, count, vertex, unset } => {
            let wording = vertices(*fate, *count, vertex.1).and(witness(vertex));
            unset
                .iter()
                .take(3)
                .fold(wording, |all, name| all.and(words!("", note: "{name} 从未赋值，所以是零")))
        }
        Blank::Culled { triangles, is_clockwise, faces } => {
            let turn = if *is_clockwise { "顺时针" } else { "逆时针" };
            words!("视野内的 {triangles} 个三角形全被剔除了",
                note: "最后一个的顶点在画布上按{turn}排列，cull_face({faces}) 会剔除它",
                help: "把每个三角形的顶点反过来排列，或者修改 front_face 或 cull_face")
        }
        Blank::Fragments { fate, tried, pixel: [x, y] } => fragments(fate).and(words!("",
            note: "在这次绘制覆盖的像素中试算了 {tried} 个，都是这样",
            help: "--pixel {x},{y} 会讲出其中一个像素的全过程")),
    }
}

fn vertices(fate: VertexFate, count: usize, position: [f32; 4]) -> Wording {
    let all =
        if count == 1 { "唯一的顶点".to_owned() } else { format!("{count} 个顶点全都") };
    match fate {
        VertexFate::NotFinite => words!("{all}是 NaN 或无穷大",
            help: "在顶点着色器里找一找是不是除以了零，或者归一化了零向量"),
        VertexFate::ZeroW => {
            words!("{all}是 w = 0，而 x、y 和 z 要除以 w", help: "位置的第四个数应当是 1.0")
        }
        VertexFate::Behind => words!("{all}在相机后面，因为 w 是负数",
            help: "相机朝 -z 方向看，所以请把图形移到 z 为负的地方，或者把相机往后移"),
        VertexFate::Beyond { axis, is_positive } => {
            let sides = [
                ["在视野的左边", "在视野的右边"],
                ["在视野的下方", "在视野的上方"],
                ["比近裁剪面还近", "在远裁剪面之外"],
            ];
            let (side, name) = (sides[axis][usize::from(is_positive)], ["x", "y", "z"][axis]);
            let at = number(position[axis] / position[3]);
            words!("{all}{side}", note: "只有 -1 到 1 在视野内，而第一个顶点的 {name} / w = {at}")
                .and(match axis {
                    2 => words!("", help: "移动图形，或者调整投影的近、远裁剪面"),
                    _ => words!("", help: "移动或缩小图形；位置不是以像素为单位的"),
                })
        }
        VertexFate::Around => {
            words!("{all}在视野之外，它们之间的图形也没有穿过视野", help: "让 x、y 和 z 落在 -w 和 w 之间")
        }
        VertexFate::OnePlace => {
            words!("{all}落在同一处", help: "找一找是不是缩放为 0，或者数据全是零")
        }
        VertexFate::NoArea => words!("每个三角形的顶点都在一条直线上，所以没有面积",
            help: "找一找是不是正从侧面看一个平面图形、缩放为 0，或者同一个顶点用了两次"),
        VertexFate::BetweenPixels => {
            words!("图形太小，没有覆盖任何像素的中心", help: "把它们放大；视野的宽度是 2 个单位")
        }
    }
}

fn fragments(fate: &FragmentFate) -> Wording {
    match fate {
        FragmentFate::Scissored { area } => {
            let area = numbers(area);
            words!("片元都在裁剪框 {area} 之外", help: "移动裁剪框，或者关闭 SCISSOR_TEST")
        }
        FragmentFate::Discarded { file, line } => {
            words!("片元在 {file}:{line} 被 discard 丢弃了", help: "检查通向那一行的条件")
        }
        FragmentFate::Stencil { comparison, reference, stored } => words!(
            "片元没有通过模板检测：{reference} {comparison} 已存的 {stored} 不成立",
            help: "先绘制遮罩，或者修改 stencil_func"),
        FragmentFate::Depth { comparison, depth, stored } => {
            let (depth, stored) = (number(*depth), number(*stored));
            words!("片元没有通过深度检测：它们的 {depth} {comparison} 已存的 {stored} 不成立",
                help: "LESS 要配合清为 1 的深度，GREATER 要配合清为 0 的深度；LEQUAL 让相等的深度也通过")
        }
        FragmentFate::Masked { colour } => {
            let colour = numbers(colour);
            words!("颜色掩码挡住了片元的颜色 {colour}", help: "把它打开")
        }
        FragmentFate::Blended { blend, colour } => {
            let (source, destination, equation, colour) =
                (blend.source, blend.destination, blend.equation, numbers(colour));
            words!("混合之后，片元的颜色 {colour} 没有留下痕迹",
                note: "它乘以 {source}，背景乘以 {destination}，再按 {equation} 合并",
                help: "检查混合因子和 gl_FragColor 的 alpha")
        }
        FragmentFate::Unseen { colour, is_black, cause } => {
            let (look, colour) =
                (if *is_black { "是黑色的" } else { "和整个画面颜色相同" }, numbers(colour));
            words!("片元画出来了，但{look}", note: "gl_FragColor 是 {colour}").and(match cause {
                None => words!("", help: "修改 gl_FragColor，或者修改清空画布所用的颜色"),
                Some(Cause::NotANumber { name, file, line }) => words!("",
                    note: "{file}:{line} 的 {name} 是第一个无效的数",
                    help: "找一找是不是除以了零，或者给 sqrt、pow、log 传入了负数"),
                Some(Cause::Unset { name }) => words!("", note: "{name} 从未赋值，所以是零",
                    help: "绘制之前，用 gl.uniform_* 给它赋值"),
                Some(Cause::AlphaTexture { sampler }) => words!("",
                    note: "{sampler} 读取的是 ALPHA 纹理，采样结果是 (0, 0, 0, A)",
                    help: "显示采样结果的 .a，或者按 LUMINANCE_ALPHA 或 RGBA 上传"),
                Some(Cause::AlphaUnused { least, most }) => {
                    let (least, most) = (number(*least), number(*most));
                    words!("，而它们的 alpha 没有用上",
                        note: "图形全在 alpha 里，alpha 从 {least} 到 {most}",
                        help: "把它们混合到另一种颜色的背景上")
                }
                Some(Cause::Texture { sampler, texture, at, .. }) => {
                    let at = numbers(at);
                    words!("", note: "这正是 {sampler} 在 {at} 处从 {texture} 读到的颜色",
                        help: "检查纹理坐标，以及纹理的内容")
                }
            })
        }
    }
}
