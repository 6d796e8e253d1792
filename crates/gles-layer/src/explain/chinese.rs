//! Every problem, in Simplified Chinese.

mod evidence;
mod framebuffers;

pub(super) use evidence::worked;

use super::problem::Problem::{self, *};
use super::problem::{Role, Shortfall};
use gles_record::{Wording, words};

pub(super) fn word(problem: &Problem) -> Wording {
    match problem {
        Refused { error, call, why } => word(why).prefixed(format!("{call} 产生了 {error}：")),
        SamplesBlack { sampler, unit, draw, why } => word(why)
            .prefixed(format!("{sampler} 的采样结果是黑色："))
            .and(words!("", note: "在 {draw} 的绘制中，它读取 {unit} 号纹理单元")),
        Evident(problem) => evidence::word(problem),
        OfTarget(problem) => framebuffers::word(problem),
        InShader { wording, .. } => wording.zh.clone(),

        NoMipmaps { texture, filter, is_default, .. } => {
            let default = if *is_default { "默认的" } else { "" };
            words!("{texture} 没有 mipmap，而它的缩小过滤方式是{default} {filter}",
                help: "改用不需要 mipmap 的过滤方式", help: "或者在上传之后生成 mipmap")
        }
        MissingLevel { texture, filter, number, wanted, .. } => {
            let [format, ty] = wanted.format_and_type();
            words!("{texture} 缺少一层 mipmap，而它的缩小过滤方式是 {filter}",
                note: "第 {number} 级必须是 {wanted}、{format} 和 {ty}",
                help: "改用不需要 mipmap 的过滤方式", help: "或者在上传之后生成 mipmap")
        }
        OddSizeSampled { texture, size, uses, .. } => {
            let uses = super::mends::values(uses).join(" 或 ");
            words!("{texture} 的大小是 {size}，边长不是 2 的整数次幂，所以不能使用 {uses}",
                help: "在它处于绑定状态时设置", help: "或者换一张边长是 2 的整数次幂的图片，例如 256x512")
        }
        OddSizeMipmapped { texture, size } => words!(
            "{texture} 的大小是 {size}，边长不是 2 的整数次幂，所以不能有 mipmap",
            help: "去掉这个调用，改用不需要 mipmap 的过滤方式"),
        OddSizeLevel { texture, size } => words!(
            "{texture} 的大小是 {size}，边长不是 2 的整数次幂，所以不能有 mipmap", help: "只上传第 0 级"),
        NoImage { texture } => {
            words!("{texture} 还没有图像", help: "等图片加载完，用下面的调用上传之后再绘制")
        }
        NoImageToShrink { texture } => words!("{texture} 还没有可以缩小的图像",
            help: "在上传之后再调用 generate_mipmap"),
        NoLevelToUpdate { texture, level } => {
            words!("{texture} 还没有第 {level} 级", help: "先调用 tex_image_2d")
        }
        SampledUnitEmpty { target, unit } => words!("{unit} 号纹理单元的 {target} 上没有绑定纹理",
            help: "把纹理所在的单元告诉取样器，或者把纹理绑定到这个单元上"),
        ActiveUnitEmpty { target, unit } => words!("{unit} 号纹理单元的 {target} 上没有绑定纹理",
            help: "在 active_texture 之后加上"),
        CubeFace { texture, face, is_missing, model } => {
            let fault = if *is_missing { "还没有图像" } else { "与其他面不一致" };
            words!("{texture} 的 {face} 面{fault}", help: "六个面必须一致；给这个面上传一张 {model} 的图片")
        }
        FaceNotSquare { size } => words!("立方体纹理的面必须是正方形，而这一张是 {size}",
            help: "给六个面上传大小相同的正方形图片"),
        TypeNeedsFormat { ty, format, needs } => words!("{ty} 不能与 {format} 搭配",
            help: "用 {needs} 搭配 {ty}，或者用 UNSIGNED_BYTE 搭配 {format}"),
        InternalFormatDiffers { internal, format } => words!(
            "internalformat 是 {internal}，而 format 是 {format}",
            help: "WebGL 1 要求两者相同：请传入 {format} as i32, {format}"),
        UpdateInOtherFormat { texture, level, format, ty } => words!(
            "{texture} 的第 {level} 级是 {format} 和 {ty}", help: "传入与 tex_image_2d 相同的 format 和 type"),
        ReadFormat => {
            words!("不能按这种 format 和 type 读取像素", help: "传入 RGBA 和 UNSIGNED_BYTE")
        }
        LateFlip { texture, upload } => {
            words!("Y 轴翻转是在上传 {texture} 之后才开启的，所以没有起作用",
            note: "各行的顺序是在上传时颠倒的，而不是在采样时", help: "把这个调用移到 {upload} 的上传之前")
        }

        SamplerUnset { sampler, .. } => {
            words!("没有给 {sampler} 指定纹理单元，所以它读取 0 号单元",
            help: "把它的纹理所绑定的单元告诉它")
        }
        SamplersShareUnit { flat, cube, unit } => {
            words!("{flat} 和 {cube} 类型不同，却都读取 {unit} 号纹理单元",
            help: "用 gl.uniform_1_i32 给它们各指定一个单元")
        }
        PartOfAValue { numbers, width } => {
            words!("每个值需要 {width} 个数，而一共传入了 {numbers} 个")
        }
        WrongUniformType { name, ty, count, given, method } => words!(
            "{name} 是一个 {ty}，传入的却是 {count} 个 {given}", help: "用 gl.{method} 给它赋值"),
        NoProgram => words!("没有正在使用的程序对象", help: "在这个调用之前加上"),
        ProgramInUseUnlinked { program } => words!("正在使用 {program}，但它最近一次链接失败了",
            help: "修好着色器后重新链接，或者改用别的程序对象"),
        NotLinked { program } => {
            words!("{program} 还没有链接成功", help: "先链接它，并检查是否成功")
        }
        OtherProgramsLocation { owner, in_use } => {
            words!("这个存储位置属于 {owner}，而正在使用的是 {in_use}",
            help: "先切换到它所属的程序对象")
        }
        StaleLocation { owner } => words!("这个存储位置是在 {owner} 重新链接之前取得的",
            help: "用 gl.get_uniform_location 重新获取"),

        AttributeDisabled { name, .. } => {
            words!("{name} 没有开启，所以每个顶点得到的都是 (0, 0, 0, 1)",
            help: "在绘制之前加上")
        }
        NoBufferBound { target } => words!("{target} 上没有绑定缓冲区", help: "在这个调用之前加上"),
        AttributeWithoutBuffer { name } => words!("{name} 已经开启，却没有缓冲区",
            help: "先绑定缓冲区，再把它分配给 attribute 变量"),
        MisalignedPointer { argument, bytes, ty, unit } => words!(
            "{argument} 是 {bytes}，不是 {ty} 所占的 {unit} 字节的整数倍",
            help: "{argument} 的单位是字节，不是个数；要表示 {bytes} 个数，请传入 {unit} * {bytes}"),
        MisalignedIndices { offset, unit } => {
            words!("offset 是 {offset}，不是一个索引所占的 {unit} 字节的整数倍",
            help: "offset 的单位是字节；要跳过 {offset} 个索引，请传入 {unit} * {offset}")
        }
        DrawPastEnd { vertex, feed } => {
            past_end(format!("绘制会用到 {vertex} 号顶点"), feed, |_| {
                "count 是顶点的个数，不是数的个数；stride 和 offset 的单位是字节".to_owned()
            })
        }
        IndexPastEnd { vertex, feed } => {
            past_end(format!("有一个索引指向 {vertex} 号顶点"), feed, |vertices| {
                format!("每个索引都必须小于 {vertices}")
            })
        }
        TooFewIndices { count, left, ty } => {
            words!("绘制需要 {count} 个索引，而缓冲区里只有 {left} 个",
            help: "count 最多是 {left}；也请确认索引的类型是 {ty}")
        }
        UpdatePastEnd { start, end, size } => {
            words!("字节 {start}..{end} 超出了 {size} 字节的缓冲区",
            help: "只有 buffer_data_u8_slice 能让缓冲区变大")
        }
        NoPointSize => words!("绘制的是点，但没有设置点的大小", help: "在顶点着色器的 main 里加上"),
        DepthNotCleared => words!("开启了深度检测，却没有清除深度",
            note: "WebGL 会在两帧之间把深度重置为 1，与 clear_depth 无关；OpenGL 不会",
            help: "在每一帧的开头调用"),
        BlendOff => {
            words!("设置了混合因子，却没有开启混合，所以它们不起作用", help: "在绘制之前加上")
        }
        MissingStage => {
            words!("程序对象缺少编译好的着色器", help: "编译并附加一个顶点着色器和一个片元着色器")
        }
        DriverRefusedShaders { log } => {
            words!("这对着色器在 WebGL 里是合法的，但这个驱动无法构建它们",
            note: "驱动的原话是\n{log}", help: "把它们写得短一些或简单一些，或者换一个 --api")
        }
        NoColour { file } => words!("{file} 没有写出颜色，所以什么也不会画",
            help: "在 main 里设置颜色\ngl_FragColor = …;"),
        UnknownName { kind, name, others, .. } if others.is_empty() => {
            words!("程序对象里没有 {kind} {name:?}", note: "着色器没有声明任何 {kind}")
        }
        UnknownName { kind, name, others, .. } => {
            let names = others.iter().map(|it| &*it.name).collect::<Vec<_>>().join("、");
            words!("程序对象里没有 {kind} {name:?}", note: "着色器声明了 {names}",
                help: "在着色器里声明它，或者不再查询它")
        }
        Renamed { kind, name, new, site } => words!("程序对象里没有 {kind} {name:?}，但有 {new:?}",
            note: "{site} 查询的是 {name:?}", help: "在程序和着色器里使用同一个名字"),
        OtherKindOfName { kind, name, actual, declared } => {
            words!("程序对象里没有 {kind} {name:?}",
            note: "{declared} 把它声明成了 `{actual}`",
            help: "attribute 用 gl.get_attrib_location 查询，uniform 用 gl.get_uniform_location 查询")
        }
        NoSuchPart { name, ty, declared } => words!("{name:?} 指的不是一个有存储位置的变量",
            note: "{declared} 把它声明成了 {ty}",
            help: "下标不要超出数组；结构体要写到成员，例如 u_Lights[0].colour"),
        UnusedName { kind, name, declared } => {
            words!("{kind} {name} 没有存储位置：会运行的代码都没有用到它",
            note: "它声明在 {declared}", help: "在着色器里用上它，或者不再查询它")
        }

        DriverRefused { reason: None } => words!("驱动拒绝了这个调用"),
        DriverRefused { reason: Some(reason) } => words!("驱动拒绝了这个调用：{reason}"),
        NotOneOf { role, value, allowed } => {
            let role = noun(*role);
            words!("{value} 不是有效的{role}", help: "可用的值有 {allowed}")
        }
        TexturesNeedNoEnabling { value } => {
            words!("{value} 不是可以开启的功能", help: "纹理不需要开启：删掉这个调用")
        }
        Negative { role, value } => {
            let role = noun(*role);
            words!("{role}是负数（{value}）")
        }
        Deleted { object } => words!("{object} 已经被删除"),
        NotAClearMask { mask } => words!("{mask:#x} 不是缓冲区的掩码",
            help: "传入 COLOR_BUFFER_BIT、DEPTH_BUFFER_BIT，或者用 | 把两者连起来"),
        NeedsExtension { constant, extension } => {
            words!("{constant} 需要 {extension} 扩展", help: "在这个调用之前加上")
        }
        NoSuchParameter { value } => words!("{value} 不是 WebGL 1 的参数"),
        NoRoom { needed, room } => words!("结果有 {needed} 个数，而这里只放得下 {room} 个",
            help: "改用接受切片的方法，并传入长度为 {needed} 的切片"),
        OtherAnswerType { method } => words!("结果是另一种类型", help: "改用 gl.{method} 查询"),
        NotThatObject { parameter } => words!("{parameter} 不是这个方法所查询的那种对象"),
        NoSuchActive { index, count } => {
            words!("没有第 {index} 个活动变量；程序共有 {count} 个，从 0 数起")
        }
        TooFewNumbers { needed, given } => words!("需要 {needed} 个数，却只给了 {given} 个"),
        NotItsLocation { owner, program } => words!("这个存储位置属于 {owner}，而不是 {program}"),
        NearBeyondFar => words!("near 大于 far"),
        BothBlendConstants => words!("WebGL 不允许同时使用常量颜色和常量 alpha 作为混合因子"),
        LineWidth => words!("线宽必须大于 0"),
        OtherBufferTarget { buffer, first } => words!("{buffer} 已经属于 {first}",
            help: "顶点和索引要各用一个缓冲区"),
        NoSuchAttribute { index, last } => words!("没有 {index} 号 attribute；编号从 0 到 {last}",
            help: "用 gl.get_attrib_location 获取编号"),
        AttributeSize { size } => words!("size 是 {size}",
            help: "size 是每个顶点在这个 attribute 上的分量个数，从 1 到 4"),
        Stride { stride, most } => {
            words!("stride 是 {stride}", help: "stride 是一个顶点所占的字节数，从 0 到 {most}")
        }
        StageTaken { program, kind } => words!("{program} 已经有一个 {kind} 了"),
        NotAttached { shader, program } => words!("{shader} 没有附加到 {program} 上"),
        ReservedName { name } => words!("{name} 是保留的名字"),
        ImpossibleName { name } => words!("{name:?} 不可能是着色器变量的名字"),
        Transposed => words!("WebGL 1 不能转置矩阵", help: "传入 false，并按列的顺序给出各个数"),
        NoSuchUnitForSampler { unit, sampler } => {
            words!("{sampler} 不能读取 {unit} 号纹理单元，因为没有这个单元",
            help: "取样器接受的是单元的编号：是 0，而不是 TEXTURE0")
        }
        NotAUnit { value, last } => {
            words!("{value} 不是纹理单元", help: "传入 TEXTURE0 + n，其中 n 从 0 到 {last}")
        }
        OtherTextureTarget { texture, first } => words!("{texture} 已经是 {first} 了",
            help: "纹理第一次绑定到哪个目标，以后就只能绑定到那个目标"),
        Border { border } => words!("border 是 {border}", help: "传入 0"),
        NoPixels => words!("没有给出存放像素的切片", help: "传入 Slice(Some(..))"),
        PixelBuffer => words!("WebGL 1 没有像素缓冲区", help: "传入 PixelUnpackData::Slice"),
        UpdateOutside { size, x, y, whole } => {
            words!("位于 ({x}, {y}) 的 {size} 超出了 {whole} 的范围")
        }
        Alignment { value } => words!("对齐值是 {value}", help: "请用 1、2、4 或 8"),
        NoSuchLevel { level } => words!("任何纹理都没有第 {level} 级",
            help: "第二个参数是 mipmap 的级别，不是纹理单元；原图是第 0 级"),
        TextureTooLarge { size, side, level } => {
            words!("{size} 超出了驱动的限制：第 {level} 级的边长最多是 {side}",
 help: "把图片缩小，或者把它拆成几幅纹理")
        }
        TooFewBytes { width, height, needed, given } => {
            words!("{width}x{height} 需要 {needed} 字节，而只有 {given} 字节", help: "传入数据本身的宽、高和格式").and(
                super::evidence::fitting_format(*width, *height, *given).map_or_else(Wording::default, |format| words!("", note: "这个长度正好适合 {format}")))
        }
        RowsArePadded { size, needed, given, alignment } => {
            words!("{size} 需要 {needed} 字节，而只有 {given} 字节",
            note: "每一行都要补齐到 {alignment} 字节的整数倍", help: "在上传之前加上")
        }

    }
}

fn past_end(reach: String, feed: &Option<Shortfall>, advice: fn(usize) -> String) -> Wording {
    let Some(Shortfall {
        name,
        vertices,
        bytes,
        buffer,
        buffer_size,
        pointer,
        size,
        stride,
        offset,
    }) = feed
    else {
        return words!("{reach}，这个编号太大了");
    };
    let advice = if *buffer_size == 0 {
        "在缓冲区处于绑定状态时写入数据".into()
    } else {
        advice(*vertices)
    };
    words!("{reach}，但 {name} 只有 {vertices} 个顶点的数据",
        note: "它会读取 {buffer} 的字节 {bytes:?}，而这个缓冲区只有 {buffer_size} 字节",
        note: "在 {pointer} 为它指定的 size 是 {size}，stride 是 {stride}，offset 是 {offset}",
        help: "{advice}")
}

fn noun(role: Role) -> &'static str {
    match role {
        Role::Attachment => "关联点",
        Role::AttributeType => "顶点数据类型",
        Role::BufferTarget => "缓冲区目标",
        Role::Capability => "功能",
        Role::Comparison => "比较函数",
        Role::Conversion => "颜色转换方式",
        Role::Count => "个数",
        Role::DestinationFactor => "目标因子",
        Role::Equation => "混合方程",
        Role::Face => "面",
        Role::FirstVertex => "起始顶点",
        Role::Format => "格式",
        Role::Height => "高度",
        Role::Hint => "提示值",
        Role::IndexType => "索引类型",
        Role::InternalFormat => "内部格式",
        Role::Level => "级别",
        Role::MagFilter => "放大过滤方式",
        Role::MinFilter => "缩小过滤方式",
        Role::Mode => "绘制方式",
        Role::Offset => "偏移",
        Role::Parameter => "参数名",
        Role::Precision => "精度",
        Role::ShaderType => "着色器类型",
        Role::Size => "大小",
        Role::SourceFactor => "源因子",
        Role::StencilOperation => "模板操作",
        Role::Target => "目标",
        Role::TextureTarget => "纹理目标",
        Role::Type => "数据类型",
        Role::UploadTarget => "上传目标",
        Role::Usage => "用途",
        Role::Width => "宽度",
        Role::Winding => "环绕方向",
        Role::WrapMode => "填充方式",
    }
}
