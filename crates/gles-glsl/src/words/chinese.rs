//! Each problem in Simplified Chinese.

use crate::options::*;
use crate::problem::Cause::{self, *};
use crate::spelling::closing;
use gles_record::{Wording, words};

#[rustfmt::skip]
pub(super) fn words(cause: &Cause) -> Wording {
    match cause {
        Empty => words!("着色器是空的", help: "它至少需要\nvoid main() {{ … }}"),
        OpenComment => words!("这段注释没有结束", help: "用 */ 结束它"),
        FullWidth { found, plain } => words!(
            "`{found}` 是全角或排版字符，而 GLSL 只认 ASCII",
            help: "切换到英文输入法，改为输入 `{plain}`",
        ),
        Quote => words!(
            "GLSL 里没有引号",
            help: "如果这是从 JavaScript 字符串复制来的，请去掉引号以及各行之间的 \\n 和 +",
        ),
        NotUtf8 => words!("着色器不是 UTF-8 文本", help: "把文件另存为 UTF-8"),
        BadCharacter { found } => words!("{found:?} 只能出现在注释里", help: "删掉它，或在它前面加上 //"),
        BadNumber { text } => words!(
            "`{text}` 不是一个数",
            note: "名字不能以数字开头；以 0 开头的 int 是八进制数",
        ),
        NumberSuffix { text, plain } => words!(
            "GLSL ES 1.00 的数不带后缀，而 `{text}` 带了",
            help: "写成 {plain}",
        ),
        SourceTooLong => words!("着色器的长度超过了 {MAX_SOURCE_BYTES} 字节的上限"),
        NameTooLong => words!("名字或数的长度超过了 WebGL 的上限（{MAX_NAME_LENGTH} 个字符）"),
        TooDeep => words!(
            "这里过于复杂：嵌套超过了 {MAX_DEPTH} 层",
            note: "语句块、调用和运算符都算一层，长算式里的每个 + 也算",
            help: "把它拆成几条语句",
        ),
        MacrosTooLarge => words!(
            "这个宏展开得太多了",
            note: "宏总共最多复制 {MAX_MACRO_TOKENS} 个记号，在参数里最多嵌套 {MAX_MACRO_DEPTH} 层",
            help: "改写成函数",
        ),
        TooLarge { limit } => words!("这里超过了 {limit} 个数的上限", help: "把它改小，或把大量数据放进纹理"),
        TooManyParameters => words!("一个函数最多只能有 {MAX_PARAMETERS} 个参数"),
        StructTooDeep => words!("WebGL 只允许结构体嵌套 {MAX_STRUCT_DEPTH} 层"),
        Version { version } => words!(
            "WebGL 1 没有 #version {version}",
            help: "写成 #version 100，或者不写版本行",
            help: "GLSL ES 1.00 用 attribute 和 varying 代替 in 和 out，用 gl_FragColor 输出颜色，用 texture2D 代替 texture",
        ),
        LateVersion => words!("#version 前面只能有注释", help: "把它移到最前面，或者删掉"),
        UnknownDirective { name } => words!(
            "GLSL 没有 #{name}",
            note: "它有 #define、#undef、#if、#ifdef、#ifndef、#elif、#else、#endif、#error、#pragma、#extension、#version 和 #line",
        ),
        BadDirective { form } => words!("这条预处理指令的格式不对", help: "照这个格式写，后面不要有别的内容\n{form}"),
        UnmatchedDirective { name } => words!("这个 #{name} 没有对应的 #if"),
        OpenIf => words!("这个 #if 没有结束", help: "用 #endif 结束它"),
        ErrorDirective { text } => words!("着色器用 #error 中止了编译：{text}"),
        ReservedMacro { name } => words!("宏名 {name} 是保留的", help: "换一个名字"),
        MacroRedefined { name } => words!(
            "宏 {name} 已经定义过了，而且内容不同",
            help: "只保留一个定义，或在它前面加上\n#undef {name}",
        ),
        MacroArguments { name, wanted, given } => words!(
            "宏 {name} 需要 {wanted} 个参数，这里给了 {given} 个",
        ),
        UnknownInCondition { name } => words!(
            "{name} 不是宏，而 #if 只认得宏",
            help: "在上面用 #define 定义它，或者改为检查它是否已定义\n#ifdef {name}",
        ),
        DefinedByMacro => words!("`defined` 不能由宏展开得到", help: "把 defined(NAME) 直接写在 #if 里"),
        BadCondition => words!("预处理器算不出这个式子", note: "它只接受整数、宏和 C 的运算符，而且不能除以零"),
        UnknownExtension { name } => words!(
            "扩展 {name} 不可用",
            note: "这里的着色器只能用 GL_OES_standard_derivatives 这一个扩展",
        ),
        DerivativesOff { name } => words!(
            "{name} 需要一个扩展，而程序还没有启用它",
            help: "在编译之前调用\ngl.get_extension(\"OES_standard_derivatives\");",
            help: "并在着色器开头写上\n#extension GL_OES_standard_derivatives : enable",
        ),
        DerivativesUndeclared { name } => words!(
            "{name} 需要一个扩展，而着色器没有声明它",
            help: "在着色器开头写上\n#extension GL_OES_standard_derivatives : enable",
        ),
        Expected { wanted, found } => words!("这里应该是 `{wanted}`，却遇到了 `{found}`"),
        ExpectedName { found } => words!("这里应该是一个名字，却遇到了 `{found}`"),
        ExpectedValue { found } => words!("这里应该是一个值，却遇到了 `{found}`"),
        ExpectedDeclaration { found } => words!(
            "这里应该是一个类型，却遇到了 `{found}`",
            note: "函数外面只能有声明，而且每个变量或参数都要有类型",
        ),
        MissingSemicolon => words!("少了一个分号", help: "在它后面加上 `;`"),
        Unclosed { bracket } => {
            let closing = closing(bracket);
            words!("这个 `{bracket}` 没有闭合", help: "补上缺少的 `{closing}`")
        }
        Stray { token } if token == "else" => words!(
            "这个 `else` 前面没有对应的 `if`",
            help: "看看 if (…) 后面是否多了 `;`，或者给两者之间的语句加上花括号",
        ),
        Stray { token } => words!("多了一个 `{token}`", help: "删掉它"),
        Reserved { name } => words!(
            "`{name}` 是保留的，不能用作名字",
            note: "GLSL 保留了关键字、留给以后版本的词、含有 __ 的名字，以及以 gl_ 或 webgl_ 开头的名字",
            help: "换一个名字",
        ),
        NewerGlsl { word, instead: Some(code) } => words!(
            "`{word}` 属于更新版本的 GLSL，而 WebGL 1 用的是 GLSL ES 1.00",
            help: "改用\n{code}",
        ),
        NewerGlsl { word, instead: None } => words!(
            "`{word}` 属于更新版本的 GLSL，而 WebGL 1 用的是 GLSL ES 1.00",
            help: "用 GLSL ES 1.00 已有的功能来算，或者在程序里算好再传进来",
        ),
        Undeclared { name, similar: Some(similar) } => words!(
            "`{name}` 没有声明",
            help: "是不是想写 `{similar}`？",
        ),
        Undeclared { name, similar: None } => words!(
            "`{name}` 没有声明",
            help: "在上面声明它，并写明类型",
        ),
        DeclaredLater { name } => words!("`{name}` 在声明之前就被使用了", help: "把它的声明移到这一行上面"),
        OutOfScope { name, line } => words!(
            "这里不认得 `{name}`",
            note: "第 {line} 行声明的那一个只在它所在的语句块里有效",
            help: "在那个语句块外面声明它",
        ),
        DesktopBuiltIn { name } => words!(
            "{name} 属于旧式桌面版 OpenGL，WebGL 里没有",
            help: "自己声明一个 attribute、uniform 或 varying 来代替它",
        ),
        OtherStage { name, stage: Stage::Vertex } => words!(
            "只有顶点着色器才有 `{name}`，而这段代码是作为片元着色器编译的",
            help: "用 varying 把值传过来，并检查两个着色器是否弄反了",
        ),
        OtherStage { name, stage: Stage::Fragment } => words!(
            "只有片元着色器才有 `{name}`，而这段代码是作为顶点着色器编译的",
            help: "把它移到片元着色器里，并检查两个着色器是否弄反了",
        ),
        Redeclared { name, line } => words!(
            "`{name}` 已经在第 {line} 行声明过了",
            help: "删掉其中一个，或者给它改名",
        ),
        NotAFunction { name } => words!(
            "这里的 `{name}` 是变量，不能调用",
            help: "如果变量遮住了同名函数，请给变量改名；如果是想相乘，请写上 `*`",
        ),
        NotAValue { name } => words!("`{name}` 是函数或类型，不是值", help: "给它加上参数\n{name}(…)"),
        NoMain { similar: Some(similar) } => words!(
            "着色器没有 main 函数",
            help: "着色器从下面这个函数开始运行，请给 `{similar}` 改名，或从那里调用它\nvoid main() {{ … }}",
        ),
        NoMain { similar: None } => words!(
            "着色器没有 main 函数",
            help: "着色器从这个函数开始运行\nvoid main() {{ … }}",
        ),
        BadMain => words!("main 既没有参数，也没有返回值", help: "写成\nvoid main() {{ … }}"),
        NoPrecision => words!(
            "片元着色器里的 float 没有默认精度",
            help: "在它上面加上\nprecision mediump float;",
        ),
        BadPrecision { ty } => words!(
            "这里不能给 {ty} 指定精度",
            note: "bool 和结构体没有精度；precision 语句只能用于 float、int 或取样器",
        ),
        OnlyGlobal { qualifier } => words!("`{qualifier}` 不能写在函数里面", help: "把这条声明移到函数上面"),
        BadQualifier { qualifier } => words!(
            "`{qualifier}` 不能写在这里",
            note: "变量的顺序是：invariant，然后是 const、attribute、uniform 或 varying，最后是精度",
            note: "参数的顺序是：const，然后是 in、out 或 inout，最后是精度",
        ),
        BadType { qualifier, ty } => words!(
            "`{qualifier}` 不能用于 {ty} 类型",
            note: "attribute 和 varying 只能是 float、float 向量或矩阵，而且只有 varying 可以是数组",
        ),
        VoidVariable => words!("只有函数才能是 void"),
        SamplerNotUniform => words!(
            "取样器只能是 uniform，或函数的 in 参数",
            help: "在函数外面声明它\nuniform sampler2D u_Sampler;",
        ),
        CannotInitialise { qualifier } => words!(
            "带 `{qualifier}` 的声明不能有初始值",
            help: "去掉初始值，或者把 {qualifier} 改成 const",
        ),
        ConstWithoutValue { name } => words!("常量 {name} 需要一个值", help: "写成\n{name} = …;"),
        NotConstant => words!(
            "const 的值必须在编译着色器时就能确定",
            note: "也就是只能用数、其他 const，以及作用于它们的内置函数",
            help: "去掉 `const`",
        ),
        GlobalInitialiser => words!(
            "全局变量的初始值只能用常量、uniform 和其他全局变量",
            help: "改到 main 里给它赋值",
        ),
        ArraySize => words!(
            "数组的大小必须是大于 0 的 int 常量",
            help: "直接写一个数，或者声明\nconst int N = 4;",
        ),
        ArraySyntax => words!(
            "GLSL ES 1.00 只有最简单的数组：名字后面跟一个大小，不能有初始值，也不能是 const",
            help: "先声明，再给每个元素赋值\nfloat w[2]; w[0] = 0.25; w[1] = 0.75;",
        ),
        WholeArray => words!("数组或含有数组的结构体不能整体赋值、比较、返回或参与运算", help: "用 for 循环逐个处理它的元素"),
        StructHere => words!("这里不能声明结构体", help: "在上面声明它，这里只写它的名字"),
        BadInvariant => words!("只有 varying 和内置输出变量才能是 invariant，而且只能在函数外面声明"),
        IntForFloat { mend } => words!(
            "这里需要 float，给的却是 int",
            note: "GLSL ES 不会自动把 int 转成 float",
            help: "写成 {mend}",
        ),
        Mismatch { wanted, found, mend: Some(mend) } => words!(
            "这里需要 {wanted}，给的却是 {found}",
            help: "转换一下，例如\n{mend}",
        ),
        Mismatch { wanted, found, mend: None } if wanted == "bool" => words!(
            "这里需要 bool，给的却是 {found}",
            help: "用 ==、!= 或 < 把它和别的值比较",
        ),
        Mismatch { wanted, found, mend: None } => words!("这里需要 {wanted}，给的却是 {found}"),
        BadOperands { op, types, instead: Some(code) } => words!(
            "`{op}` 不能用于 ({types})",
            help: "对向量要写成\n{code}",
        ),
        BadOperands { op, types, instead: None } if op == "?:" => words!(
            "`?:` 不能在 ({types}) 之间选择",
            help: "改用 if 和 else",
        ),
        BadOperands { op, types, instead: None } => words!(
            "`{op}` 不能用于 ({types})",
            help: "用 .rgb 这样的分量选择，或 vec4(…) 这样的构造函数，让类型一致",
        ),
        NoSuchForm { name, given, forms } => words!(
            "{name} 不接受 ({given})",
            help: "它接受\n{forms}",
        ),
        ComponentCount { ty, wanted, given } => words!(
            "{ty} 需要 {wanted} 个数，这里给了 {given} 个",
            help: "总共给它 {wanted} 个数，或者只给一个",
        ),
        BadConstructor { ty, given } => words!("不能用 ({given}) 构造 {ty}"),
        NoSuchField { ty, name, fields } if fields.is_empty() => words!(
            "{ty} 没有 `.{name}`",
            note: "只有向量和结构体才有带名字的成员",
        ),
        NoSuchField { ty, name, fields } => words!(
            "{ty} 没有 `.{name}`",
            note: "它有 {fields}",
        ),
        NotIndexable { ty } => words!("{ty} 不能用下标访问", note: "只有数组、向量和矩阵可以"),
        OutOfRange { index, last } => words!("下标是 {index}，但必须在 0 到 {last} 之间"),
        VaryingIndex => words!(
            "WebGL 只允许用常量和 for 循环变量作下标",
            note: "只有顶点着色器的 uniform 才能用任意下标",
            help: "遍历各个元素，从中挑出一个\nfor (int i = 0; i < N; i++) if (i == k) x = a[i];",
        ),
        ReadOnly { name, qualifier } => words!(
            "{name} 是 `{qualifier}`，只能读取",
            help: "把它复制到自己的变量里，再修改那个变量",
        ),
        NotAssignable => words!("不能给它赋值", note: "只能给变量或变量的一部分赋值，而且分量不能重复"),
        BothOutputs => words!(
            "着色器同时使用了 gl_FragColor 和 gl_FragData",
            help: "只用 gl_FragColor",
        ),
        BuiltInRedefined { name } => words!(
            "GLSL 已经有参数相同的内置函数 {name}",
            help: "删掉这个函数，或者给它改名",
        ),
        PrototypeDiffers { name, line } => words!(
            "第 {line} 行的 {name} 的返回类型或限定符与这里不同",
            help: "让两处保持一致",
        ),
        NoBody { name } => words!("{name} 只有声明，没有函数体"),
        Recursion { name } => words!("这次调用让 {name} 调用了自己，而 GLSL 不支持递归", help: "改用 for 循环"),
        ReturnType { name, ty } if ty == "void" => words!("{name} 是 void 函数，不能返回值"),
        ReturnType { name, ty } => words!(
            "{name} 必须返回一个 {ty} 类型的值",
            help: "写成\nreturn …;",
        ),
        OutsideLoop { word } => words!("`{word}` 只能写在循环里"),
        While => words!(
            "WebGL 1 没有 while 和 do 循环",
            help: "数到一个常量为止，并提前退出\nfor (int i = 0; i < 100; i++) {{ if (done) break; … }}",
        ),
        LoopStart => words!(
            "WebGL 的循环必须声明一个 int 或 float，并从常量开始",
            help: "照这个格式写\nfor (int i = 0; i < 10; i++)",
        ),
        LoopCondition { index } => words!(
            "WebGL 循环的条件必须是把 {index} 和常量比较",
            help: "写成 {index} < …，其他条件放到循环体里\nif (…) break;",
        ),
        LoopBound { index } => words!(
            "WebGL 循环的界限必须是常量",
            help: "把它声明为 const；或者数到一个常量为止，并在循环体开头写上\nif ({index} >= …) break;",
        ),
        LoopStep { index } => words!(
            "WebGL 的循环只能给 {index} 加上或减去一个常量",
            help: "写成 {index}++ 或 {index}--，或者用 += 或 -= 加减常量",
        ),
        LoopIndexAssigned { index } => words!(
            "WebGL 不允许在循环体里修改循环变量 {index}",
            help: "把它复制到另一个变量里，或者改用 break 或 continue",
        ),
        EndlessLoop { index, start, step } => words!(
            "这个循环永远不会结束",
            note: "{index} 从 {start} 开始，每次变化 {step}，所以条件一直成立",
            help: "让步长朝着界限的方向并能越过它，再用 < 或 > 比较",
        ),
        NoSuchVarying { name, similar: Some(similar), .. } => words!(
            "顶点着色器里没有 varying {name}",
            help: "它有 {similar}；两边的名字必须相同",
        ),
        NoSuchVarying { name, declaration, similar: None } => words!(
            "顶点着色器里没有 varying {name}",
            help: "在那里也声明它，并给它赋值\n{declaration}",
        ),
        TypesDiffer { name, here, there, line } if here == there => words!(
            "顶点着色器第 {line} 行的 {name} 的成员与这里不同",
            help: "在两个着色器里把 {here} 声明成一样的",
        ),
        TypesDiffer { name, here, there, line } => words!(
            "{name} 在这里是 {here}，在顶点着色器第 {line} 行却是 {there}",
            help: "在两个着色器里用同一个类型",
        ),
        PrecisionsDiffer { name, here: "", line, .. } => words!(
            "顶点着色器第 {line} 行的 {name}，其成员的精度与这里不同",
            help: "在两个着色器里给每个成员写上相同的精度",
        ),
        PrecisionsDiffer { name, here, there, line } => words!(
            "{name} 在这里是 {here}，在顶点着色器第 {line} 行却是 {there}",
            note: "两个着色器共用的 uniform 必须精度相同，而顶点着色器的默认精度是 highp",
            help: "在这里的 `uniform` 后面写上 {there}",
        ),
        InvarianceDiffers { name } => words!(
            "{name} 只在一个着色器里是 invariant",
            help: "两边都写 invariant，或者都不写",
        ),
        TooMany { qualifier: "sampler", limit } => words!("取样器的数量超过了驱动的 {limit} 个纹理单元"),
        TooMany { qualifier, limit } => words!(
            "驱动只有 {limit} 个四分量向量，放不下这些 {qualifier}",
            help: "少用一些，或把大量数据放进纹理",
        ),
        SharedLocation { name, other, location } => words!(
            "{name} 和 {other} 都绑定在位置 {location}",
            help: "在 gl.bind_attrib_location 里给它们不同的位置；矩阵的每一列各占一个位置",
        ),
        LocationOutOfRange { name, limit } => words!(
            "{name} 绑定的位置太靠后，驱动的 {limit} 个位置放不下它",
            note: "矩阵的每一列各占一个位置",
        ),
        VaryingUnwritten { name } => words!(
            "片元着色器读取了 {name}，但这里从未给它赋值，所以它是零",
            help: "在 main 里给它赋值\n{name} = …;",
        ),
        ReliesOnZero { name } => words!(
            "{name} 可能在完全赋值之前就被使用了",
            note: "浏览器会把它初始化为零，而原生驱动里它可能是任何值",
            help: "先给它赋一个值",
        ),
        ReliesOnGlobalInitialiser { name } => words!(
            "全局变量 {name} 的初始值不是常量",
            note: "浏览器接受这种写法，而原生驱动可能拒绝",
            help: "把它用到的值声明为 const，或改到 main 里赋值",
        ),
        ReliesOnContinuation => words!(
            "这个反斜杠把两行连成了一行",
            note: "浏览器接受这种写法，而原生驱动可能拒绝",
            help: "把它们写成一行",
        ),
        ReliesOnCharacters => words!(
            "这个字符不属于 GLSL，而且可能看不见",
            note: "这里会跳过它，而原生驱动可能拒绝",
            help: "删掉它，或把它放进注释",
        ),
        ReliesOnLateExtension => words!(
            "这个 #extension 写在了代码后面",
            note: "浏览器接受这种写法，而原生驱动可能拒绝",
            help: "把它移到最前面",
        ),
        ReliesOnPrecision => words!(
            "这里需要的精度超过了 16 位浮点数",
            note: "桌面浏览器一律使用 32 位，而原生驱动对 mediump 和 gl_FragCoord 可能只用 16 位",
            help: "写上 precision highp float，并先把 gl_FragCoord 复制到变量里",
        ),
        ReliesOnSamplerIndex => words!(
            "这里用不是常量的下标来选取样器",
            note: "浏览器接受这种写法，而原生驱动可能拒绝",
            help: "为每个取样器各写一次调用",
        ),
    }
}
