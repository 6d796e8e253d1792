//! The story in Simplified Chinese.

use super::phrase::Phrase::{self, *};
use crate::story;

pub(super) fn word(phrase: &Phrase) -> String {
    let outcome = |passes: &bool| if *passes { "通过" } else { "不通过，片元被丢弃" };
    match phrase {
        Pixel { x, y, centre } => {
            format!("像素 {x},{y}（从左上角数起），它的中心是 gl_FragCoord.xy = {centre}。")
        }
        Fresh => "每一帧开始前，WebGL 都会清空画布：颜色为 0 0 0，深度为 1。".into(),
        Cleared { site, what } => format!("{site} 的 clear {}。", what.join("，")),
        ColourTo(colour) => format!("把它的颜色设为 {colour}"),
        DepthTo(depth) => format!("把它的深度设为 {depth}"),
        StencilTo(value) => format!("把它的模板值设为 {value}"),
        Masked(mask) => format!("受到 {mask} 的限制"),
        ClearMisses { site } => format!("它在裁剪框之外，所以 {site} 的 clear 没有碰到它。"),
        Covers { call, site, corners, number } => {
            let kind = ["点", "线段", "三角形"][corners - 1];
            format!("{site} 的 {call}：{kind} {number} 覆盖了它。")
        }
        Skipped { count, colour } => format!("这里略去 {count} 个片元，之后像素是 {colour}。"),
        Missed { draws: 0, .. } => "画布上没有绘制任何东西。".into(),
        Missed { draws, is_all: true } => format!("这一帧有 {draws} 次绘制，没有一次覆盖它。"),
        Missed { draws, .. } => format!("另有 {draws} 次绘制没有覆盖它。"),

        Vertex => "顶点".into(),
        LandsAt => "落点".into(),
        Weight => "权重".into(),
        BehindCamera => "在相机后面".into(),
        Perspective => "权重已按透视校正：顶点的 w 越大，所占的份额越小。".into(),
        Inputs { values, has_weights: true } => format!("按这些权重内插，片元得到 {values}。"),
        Inputs { values, .. } => format!("片元得到 {values}。"),
        Uniforms(values) => format!("uniform 的值是 {values}。"),
        Runs { file } => format!("运行 {file}："),
        Branch { is_taken } => format!("条件为 {is_taken}"),
        Folded { turns } => format!("……循环又执行了 {turns} 次……"),
        Cut { lines } => format!("……略去 {lines} 步……"),
        Returns { name, value } => format!("{name} 返回 {value}"),

        Reads { sampler, unit, texture, size: [width, height], at } => {
            format!(
                "{sampler} 在 {at} 处对纹理单元 {unit} 上的 {texture} 采样，它的大小是 {width}x{height}。"
            )
        }
        ReadsBlack { sampler, unit, why } => {
            format!("{sampler} 从纹理单元 {unit} 读到黑色：{why}。")
        }
        DrawnAt { site } => format!("这幅纹理是之前在 {site} 绘制出来的。"),
        Face { face, at } => format!("这个方向与 {face} 面交于 {at}。"),
        Wrapped { modes, at, has_moved: true } => format!("{modes} 把坐标变成 {at}。"),
        Wrapped { modes, .. } => format!("{modes} 不改变坐标。"),
        Filtered { span, is_magnified, filter, levels } => {
            let which = if *is_magnified { "MAG" } else { "MIN" };
            format!(
                "一个像素跨 {span} 个纹素，所以用 {which} 过滤方式 {filter} 读取第 {levels} 级："
            )
        }
        Level { level, size: [width, height], weight } => {
            format!("第 {level} 级（{width}x{height}）的权重是 {weight}：")
        }
        Texel { at, colour, weight } => format!("纹素 {at} 是 {colour}，权重 {weight}"),

        Cull { is_clockwise, is_front, faces, is_culled } => {
            let turn = if *is_clockwise { "顺时针" } else { "逆时针" };
            let (face, fate) =
                (if *is_front { "正面" } else { "背面" }, if *is_culled { "剔除" } else { "保留" });
            format!("剔除：顶点按{turn}排列，所以它是{face}，cull_face({faces}) 将它{fate}。")
        }
        Scissor { area, passes } => format!("裁剪检测：裁剪框是 {area}，{}。", outcome(passes)),
        Discarded => "着色器用 discard 丢弃了片元，所以像素保持不变。".into(),
        NoColour => "着色器没有给 gl_FragColor 赋值，所以像素保持不变。".into(),
        Stencil { reference, comparison, stored, mask, passes } => format!(
            "模板检测：参考值 {reference} {comparison} 已存的 {stored}（掩码 {mask:#04x}），{}。",
            outcome(passes)
        ),
        StencilWrite { operation, before, after } => {
            format!("{operation} 把模板值从 {before} 变成 {after}。")
        }
        Offset { by } => format!("polygon_offset 给它的深度加上 {by}。"),
        Depth { depth, comparison, stored, passes, writes } => {
            let kept = match (passes, writes) {
                (false, _) => "",
                (true, true) => "，并存下新的深度",
                (true, false) => "，但 depth_mask(false) 不存下深度",
            };
            format!(
                "深度检测：它的深度 {depth} {comparison} 已存的 {stored}，{}{kept}。",
                outcome(passes)
            )
        }
        Clamped { colour } => format!("颜色被截断为 {colour}。"),
        AlphaUnused { alpha } => format!("BLEND 没有开启，所以 alpha 值 {alpha} 不起作用。"),
        Blend { source, destination, equation, sum } => {
            format!("按 {source}、{destination} 和 {equation} 混合：\n{sum}")
        }
        Written { colour, masked } if masked.is_empty() => format!("乘以 255 后，写入 {colour}。"),
        Written { colour, masked } => format!("color_mask 不让它写入 {masked}，结果是 {colour}。"),

        DriverRounds { colour } => format!("驱动的舍入方式不同，它画出的是 {colour}。"),
        DriverDiffers { colour } => format!("驱动画出的是另一种颜色：{colour}。"),
        DriversMayDiffer(leeway) => {
            let what = match leeway {
                story::Leeway::Edge => "线段或图形的边是否恰好覆盖一个像素",
                story::Leeway::TexelBorder => "正好落在两个纹素之间时取哪一个",
                story::Leeway::Detail => "一个像素究竟跨多少个纹素",
                story::Leeway::DepthTie => "两个几乎相等的深度哪一个更近",
            };
            format!("这里可能出现这种情况，因为{what}，各个驱动的判断有所不同。")
        }
        Unknown { why: story::Unknown::TexelsGone, colour } => {
            format!("下一次绘制读取的纹理后来被改动了，所以只能讲到这里。驱动画出的是 {colour}")
        }
        Unknown { why: story::Unknown::TooLong, colour } => {
            format!("下一次绘制的着色器在 CPU 上耗时太长，所以只能讲到这里。驱动画出的是 {colour}")
        }
        Colour(colour) => format!("这个像素的颜色：{colour}"),
    }
}
