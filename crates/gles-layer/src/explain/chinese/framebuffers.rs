//! The problems of framebuffers, renderbuffers and stencil, in Simplified Chinese.

use crate::constants::Constant;
use crate::explain::framebuffers::{Incomplete, TargetProblem};
use crate::state::surface::Surface;
use gles_record::{Wording, words};

pub(super) fn word(problem: &TargetProblem) -> Wording {
    use TargetProblem::*;
    match problem {
        Incomplete { framebuffer, why } => {
            let status = Constant(why.status());
            incomplete(why)
                .prefixed(format!("{framebuffer} 不完整："))
                .and(words!("", note: "check_framebuffer_status 返回 {status}"))
        }
        Feedback { sampler, unit, texture, framebuffer, bound } => {
            let bound = bound.map(|site| format!("（绑定于 {site}）")).unwrap_or_default();
            words!("{sampler} 对 {texture} 采样，而这次绘制的目标也是它",
                note: "{texture} 在 {unit} 号纹理单元上，同时又关联到了 {framebuffer}{bound}",
                help: "如果这次是要画到画布上，先加上",
                help: "或者让 {sampler} 读取另一张纹理；连续多遍绘制需要两张纹理轮流使用")
        }
        CopyOntoItself { texture } => words!("这次复制读取和写入的是 {texture} 的同一张图像",
            help: "复制到另一张纹理，或者绑定另一个帧缓冲区"),
        Viewport { surface, fits, set_at } => {
            let (name, other) = (name(surface), name(fits));
            let ([width, height], [old_width, old_height]) = (surface.size, fits.size);
            let origin =
                set_at.map_or("视口从未设置过".into(), |at| format!("视口是在 {at} 设置的"));
            words!("绘制目标（{name}）的大小是 {width}x{height}，视口却是另一个目标（{other}）的大小 {old_width}x{old_height}",
                note: "{origin}，而 bind_framebuffer 不会改变视口",
                help: "每一遍绘制都在 bind_framebuffer 之后设置视口")
        }
        NoDepthBuffer { framebuffer, pixels, .. } => words!(
            "深度检测已开启，但 {framebuffer} 没有深度缓冲区，所以每个片元都能通过",
            note: "有 {pixels} 个像素，远处的表面盖住了近处的表面",
            help: "在这个帧缓冲区处于绑定状态时，给它关联一个"),
        NoStencilBuffer { framebuffer, marked } => words!(
            "模板检测已开启，但 {framebuffer} 没有模板缓冲区，所以每个片元都能通过",
            note: "{marked} 的绘制没有地方留下标记",
            help: "在这个帧缓冲区处于绑定状态时，给它关联一个，取代原有的深度缓冲区"),
        OldDepth { framebuffer } => {
            words!("{framebuffer} 的颜色清除了，但深度还是之前某一帧留下的",
            note: "两帧之间只有画布会被自动清除", help: "绑定它之后，先调用")
        }
        LeftBound { framebuffer, bound } => words!(
            "这一帧没有在画布上绘制任何东西：最后一次绘制画进了 {framebuffer}",
            note: "{framebuffer} 是在 {bound} 绑定的，此后一直没有解除",
            help: "在要画到画布上的绘制之前加上"),
        NoFramebufferBound => {
            words!("没有绑定帧缓冲区，而画布没有关联点", help: "在这个调用之前加上")
        }
        NoRenderbufferBound => words!("没有绑定渲染缓冲区", help: "在这个调用之前加上"),
        NeverBound { object, method } => words!("{object} 从未绑定过",
            help: "先调用 gl.{method} 并给它分配存储空间，再关联它"),
        AttachedLevel { level } => words!("WebGL 1 不能绘制到第 {level} 级 mipmap", help: "传入 0"),
        TooLarge { storage, side } => words!("{storage} 超出了驱动的限制：边长最多是 {side}"),
        NoColorToRead { framebuffer } => words!("{framebuffer} 没有可以读取的颜色",
            help: "在 COLOR_ATTACHMENT0 上关联一张纹理；WebGL 1 不能读取深度和模板值"),
        NoAlphaToCopy { format } => words!("{format} 需要 alpha，而被复制的图像没有 alpha",
            help: "复制成 RGB 或 LUMINANCE，或者从关联了 RGBA 纹理的帧缓冲区复制"),
        StencilSidesDiffer { front, back } => words!("WebGL 要求正面和背面的模板参考值与掩码相同",
            note: "参考值、比较掩码和写入掩码，正面是 {front:?}，背面是 {back:?}",
            help: "只让比较函数和操作不同"),
    }
}

fn incomplete(why: &Incomplete) -> Wording {
    use Incomplete::*;
    match why {
        NothingAttached => words!("它没有关联任何对象", help: "在它处于绑定状态时加上"),
        NoStorage { image } => {
            words!("{image} 没有像素", help: "绑定 {image}，给它一个大于 0 的尺寸")
        }
        WrongFormat { point, image, format, fits: Some(fits) } => {
            words!("{image} 的格式是 {format}，不能关联到 {point}", help: "把它关联到 {fits}")
        }
        WrongFormat { image, format, .. } => words!("{image} 的格式是 {format}，不能作为绘制目标",
            help: "改用 RGBA 和 UNSIGNED_BYTE"),
        PartOfACube { texture } => words!("{texture} 的六个面不全，或者不一致",
            help: "先让六个面的大小和格式都相同，再向其中一个面绘制"),
        SizesDiffer { first: (first, size), second: (second, other) } => words!(
            "{first} 的大小是 {size}，而 {second} 是 {other}", help: "让它们的大小相同"),
        DepthAndStencilApart { first, second } => words!("它同时使用了 {first} 和 {second}",
            help: "WebGL 只接受放在同一个渲染缓冲区里的深度和模板；把这两个换成"),
        Unsupported => words!("驱动不支持这种格式组合",
            help: "RGBA 和 UNSIGNED_BYTE 的纹理总是可用的，也可以再配上 DEPTH_COMPONENT16 或 DEPTH_STENCIL"),
    }
}

fn name(surface: &Surface) -> String {
    surface.framebuffer.map_or("画布".into(), |framebuffer| framebuffer.to_string())
}
