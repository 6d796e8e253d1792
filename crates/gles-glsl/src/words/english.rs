//! Each problem in English.

use crate::options::*;
use crate::problem::Cause::{self, *};
use crate::spelling::closing;
use gles_record::{Wording, words};

#[rustfmt::skip]
pub(super) fn words(cause: &Cause) -> Wording {
    match cause {
        Empty => words!("the shader is empty", help: "it needs at least\nvoid main() {{ … }}"),
        OpenComment => words!("this comment is never closed", help: "end it with */"),
        FullWidth { found, plain } => words!(
            "`{found}` is a full-width or typographic character, and GLSL reads only ASCII",
            help: "type `{plain}` instead",
        ),
        Quote => words!(
            "GLSL has no quotes",
            help: "if this was copied from a JavaScript string, remove the quotes and the \\n and + between the lines",
        ),
        NotUtf8 => words!("the shader isn't UTF-8 text", help: "save the file as UTF-8"),
        BadCharacter { found } => words!(
            "{found:?} can stand only in a comment",
            help: "remove it, or put // before it",
        ),
        BadNumber { text } => words!(
            "`{text}` is not a number",
            note: "a name can't start with a digit, and an int that starts with 0 is octal",
        ),
        NumberSuffix { text, plain } => words!(
            "a number in GLSL ES 1.00 has no suffix, but `{text}` has",
            help: "write {plain}",
        ),
        SourceTooLong => words!("the shader is longer than the limit of {MAX_SOURCE_BYTES} bytes"),
        NameTooLong => words!(
            "this is longer than WebGL's limit of {MAX_NAME_LENGTH} characters for a name or a number",
        ),
        TooDeep => words!(
            "this is too complex: it nests more than {MAX_DEPTH} deep",
            note: "blocks, calls and operators all count, and so does each + of a long sum",
            help: "split it into several statements",
        ),
        MacrosTooLarge => words!(
            "this macro expands too far",
            note: "macros may copy {MAX_MACRO_TOKENS} tokens in all, and nest {MAX_MACRO_DEPTH} deep in arguments",
            help: "write a function instead",
        ),
        TooLarge { limit } => words!(
            "this goes past the limit of {limit} numbers",
            help: "make it smaller, or keep large data in a texture",
        ),
        TooManyParameters => words!("a function can have at most {MAX_PARAMETERS} parameters"),
        StructTooDeep => words!("WebGL lets structs nest only {MAX_STRUCT_DEPTH} deep"),
        Version { version } => words!(
            "WebGL 1 has no #version {version}",
            help: "write #version 100, or no version line",
            help: "GLSL ES 1.00 has attribute and varying for in and out, gl_FragColor for the output, and texture2D for texture",
        ),
        LateVersion => words!(
            "#version must come before everything but comments",
            help: "move it to the top, or remove it",
        ),
        UnknownDirective { name } => words!(
            "GLSL has no #{name}",
            note: "it has #define, #undef, #if, #ifdef, #ifndef, #elif, #else, #endif, #error, #pragma, #extension, #version and #line",
        ),
        BadDirective { form } => words!(
            "this directive isn't in the right form",
            help: "write it like this, with nothing after it\n{form}",
        ),
        UnmatchedDirective { name } => words!("this #{name} has no #if to belong to"),
        OpenIf => words!("this #if is never closed", help: "end it with #endif"),
        ErrorDirective { text } => words!("the shader stops itself with #error {text}"),
        ReservedMacro { name } => words!("the macro name {name} is reserved", help: "choose another name"),
        MacroRedefined { name } => words!(
            "the macro {name} is already defined, as something else",
            help: "keep one definition, or put this before it\n#undef {name}",
        ),
        MacroArguments { name, wanted, given } => words!(
            "the macro {name} gets {given} arguments, but takes {wanted}",
        ),
        UnknownInCondition { name } => words!(
            "{name} is not a macro, and #if knows only macros",
            help: "#define it above, or ask whether it is defined\n#ifdef {name}",
        ),
        DefinedByMacro => words!(
            "`defined` can't come out of a macro",
            help: "write defined(NAME) in the #if itself",
        ),
        BadCondition => words!(
            "the preprocessor can't work this out",
            note: "it takes whole numbers, macros and C's operators, and can't divide by zero",
        ),
        UnknownExtension { name } => words!(
            "the extension {name} isn't available",
            note: "the only one for shaders here is GL_OES_standard_derivatives",
        ),
        DerivativesOff { name } => words!(
            "{name} needs an extension that the program hasn't enabled",
            help: "before compiling it, call\ngl.get_extension(\"OES_standard_derivatives\");",
            help: "and start the shader with\n#extension GL_OES_standard_derivatives : enable",
        ),
        DerivativesUndeclared { name } => words!(
            "{name} needs an extension that the shader hasn't asked for",
            help: "start the shader with\n#extension GL_OES_standard_derivatives : enable",
        ),
        Expected { wanted, found } => words!("expected `{wanted}`, but found `{found}`"),
        ExpectedName { found } => words!("expected a name, but found `{found}`"),
        ExpectedValue { found } => words!("expected a value, but found `{found}`"),
        ExpectedDeclaration { found } => words!(
            "expected a type, but found `{found}`",
            note: "only declarations stand outside a function, and each variable or parameter needs a type",
        ),
        MissingSemicolon => words!("a semicolon is missing", help: "add `;` after this"),
        Unclosed { bracket } => {
            let closing = closing(bracket);
            words!("this `{bracket}` is never closed", help: "add the `{closing}` that it lacks")
        }
        Stray { token } if token == "else" => words!(
            "this `else` has no `if` before it",
            help: "look for a `;` straight after if (…), or put braces round the statements between the two",
        ),
        Stray { token } => words!("this `{token}` is one too many", help: "remove it"),
        Reserved { name } => words!(
            "`{name}` is reserved, so it can't be a name",
            note: "GLSL keeps its keywords, some words for later versions, names with __, and names that start with gl_ or webgl_",
            help: "choose another name",
        ),
        NewerGlsl { word, instead: Some(code) } => words!(
            "`{word}` belongs to later versions of GLSL, and WebGL 1 has GLSL ES 1.00",
            help: "write this instead\n{code}",
        ),
        NewerGlsl { word, instead: None } => words!(
            "`{word}` belongs to later versions of GLSL, and WebGL 1 has GLSL ES 1.00",
            help: "work it out with what GLSL ES 1.00 has, or in the program and pass it in",
        ),
        Undeclared { name, similar: Some(similar) } => words!(
            "`{name}` is not declared",
            help: "did you mean `{similar}`?",
        ),
        Undeclared { name, similar: None } => words!(
            "`{name}` is not declared",
            help: "declare it above, with its type",
        ),
        DeclaredLater { name } => words!(
            "`{name}` is used before it is declared",
            help: "move its declaration above this line",
        ),
        OutOfScope { name, line } => words!(
            "`{name}` is not known here",
            note: "the one on line {line} lasts only to the end of its block",
            help: "declare it outside that block",
        ),
        DesktopBuiltIn { name } => words!(
            "{name} belongs to old desktop OpenGL, and WebGL lacks it",
            help: "declare an attribute, a uniform or a varying of your own for it",
        ),
        OtherStage { name, stage: Stage::Vertex } => words!(
            "only a vertex shader has `{name}`, and this is compiled as a fragment shader",
            help: "hand values on through a varying, and check that the two shaders aren't swapped",
        ),
        OtherStage { name, stage: Stage::Fragment } => words!(
            "only a fragment shader has `{name}`, and this is compiled as a vertex shader",
            help: "move it to the fragment shader, and check that the two shaders aren't swapped",
        ),
        Redeclared { name, line } => words!(
            "`{name}` is already declared, on line {line}",
            help: "remove one of the two, or rename it",
        ),
        NotAFunction { name } => words!(
            "`{name}` is a variable here, so it can't be called",
            help: "if the variable hides a function, rename the variable; to multiply, write `*`",
        ),
        NotAValue { name } => words!(
            "`{name}` is a function or a type, not a value",
            help: "give it its arguments\n{name}(…)",
        ),
        NoMain { similar: Some(similar) } => words!(
            "the shader has no main",
            help: "a shader starts at this function, so rename `{similar}` or call it from there\nvoid main() {{ … }}",
        ),
        NoMain { similar: None } => words!(
            "the shader has no main",
            help: "a shader starts at this function\nvoid main() {{ … }}",
        ),
        BadMain => words!("main takes nothing and returns nothing", help: "write\nvoid main() {{ … }}"),
        NoPrecision => words!(
            "floats have no default precision in a fragment shader",
            help: "above this, add\nprecision mediump float;",
        ),
        BadPrecision { ty } => words!(
            "{ty} can't be given a precision here",
            note: "bools and structs have none, and a precision statement names float, int or a sampler",
        ),
        OnlyGlobal { qualifier } => words!(
            "`{qualifier}` can't stand inside a function",
            help: "move the declaration above the function",
        ),
        BadQualifier { qualifier } => words!(
            "`{qualifier}` can't stand here",
            note: "a variable's order is invariant, then const, attribute, uniform or varying, then the precision",
            note: "a parameter's is const, then in, out or inout, then the precision",
        ),
        BadType { qualifier, ty } => words!(
            "`{qualifier}` doesn't go with the type {ty}",
            note: "attributes and varyings are floats, float vectors or matrices, and only a varying may be an array",
        ),
        VoidVariable => words!("only a function can be void"),
        SamplerNotUniform => words!(
            "a sampler can only be a uniform, or a function's in parameter",
            help: "declare it outside the functions\nuniform sampler2D u_Sampler;",
        ),
        CannotInitialise { qualifier } => words!(
            "a declaration with `{qualifier}` can't have a value",
            help: "remove the value, or write const for {qualifier}",
        ),
        ConstWithoutValue { name } => words!(
            "the constant {name} needs a value",
            help: "write\n{name} = …;",
        ),
        NotConstant => words!(
            "a const needs a value that is known when the shader is compiled",
            note: "that means numbers, other consts, and built-in functions of them",
            help: "remove `const`",
        ),
        GlobalInitialiser => words!(
            "a global's first value can use only constants, uniforms and other globals",
            help: "give it this value inside main",
        ),
        ArraySize => words!(
            "an array's size must be a constant int above 0",
            help: "write a number, or declare\nconst int N = 4;",
        ),
        ArraySyntax => words!(
            "GLSL ES 1.00 has only plain arrays: one size after the name, no initial values and no const",
            help: "declare it, then set each element\nfloat w[2]; w[0] = 0.25; w[1] = 0.75;",
        ),
        WholeArray => words!(
            "an array, or a struct that has one, can't be assigned, compared, returned or computed with as a whole",
            help: "go through its elements in a for loop",
        ),
        StructHere => words!(
            "a struct can't be declared here",
            help: "declare it above, and use its name here",
        ),
        BadInvariant => words!(
            "only a varying or a built-in output can be invariant, and only outside the functions",
        ),
        IntForFloat { mend } => words!(
            "this is an int where a float is needed",
            note: "GLSL ES never turns an int into a float by itself",
            help: "write {mend}",
        ),
        Mismatch { wanted, found, mend: Some(mend) } => words!(
            "expected {wanted}, but this is {found}",
            help: "convert it, for example\n{mend}",
        ),
        Mismatch { wanted, found, mend: None } if wanted == "bool" => words!(
            "expected bool, but this is {found}",
            help: "compare it with something, using ==, != or <",
        ),
        Mismatch { wanted, found, mend: None } => words!("expected {wanted}, but this is {found}"),
        BadOperands { op, types, instead: Some(code) } => words!(
            "`{op}` doesn't work on ({types})",
            help: "for vectors, write\n{code}",
        ),
        BadOperands { op, types, instead: None } if op == "?:" => words!(
            "`?:` can't choose between ({types})",
            help: "write if and else",
        ),
        BadOperands { op, types, instead: None } => words!(
            "`{op}` doesn't work on ({types})",
            help: "make the types agree, with a swizzle such as .rgb or a constructor such as vec4(…)",
        ),
        NoSuchForm { name, given, forms } => words!(
            "{name} doesn't take ({given})",
            help: "it takes\n{forms}",
        ),
        ComponentCount { ty, wanted, given } => words!(
            "{ty} gets {given} numbers here, but has room for {wanted}",
            help: "give it {wanted} in all, or a single one",
        ),
        BadConstructor { ty, given } => words!("{ty} can't be made from ({given})"),
        NoSuchField { ty, name, fields } if fields.is_empty() => words!(
            "{ty} has no `.{name}`",
            note: "only vectors and structs have parts with names",
        ),
        NoSuchField { ty, name, fields } => words!("{ty} has no `.{name}`", note: "it has {fields}"),
        NotIndexable { ty } => words!(
            "{ty} can't be indexed",
            note: "only arrays, vectors and matrices can",
        ),
        OutOfRange { index, last } => words!("the index is {index}, but must be from 0 to {last}"),
        VaryingIndex => words!(
            "WebGL takes as an index only constants and the indices of for loops",
            note: "only a vertex shader's uniform may have any index",
            help: "loop over the elements, and pick one\nfor (int i = 0; i < N; i++) if (i == k) x = a[i];",
        ),
        ReadOnly { name, qualifier } => words!(
            "{name} can only be read, since it is `{qualifier}`",
            help: "copy it into a variable of your own, and change that",
        ),
        NotAssignable => words!(
            "this can't be assigned to",
            note: "only a variable can, or a part of one that names no component twice",
        ),
        BothOutputs => words!(
            "the shader uses both gl_FragColor and gl_FragData",
            help: "use only gl_FragColor",
        ),
        BuiltInRedefined { name } => words!(
            "GLSL already has {name} with these parameters",
            help: "remove this function, or rename it",
        ),
        PrototypeDiffers { name, line } => words!(
            "{name} has another result or other qualifiers on line {line}",
            help: "make the two agree",
        ),
        NoBody { name } => words!("{name} is declared, but has no body"),
        Recursion { name } => words!(
            "this call makes {name} call itself, and GLSL has no recursion",
            help: "write a for loop instead",
        ),
        ReturnType { name, ty } if ty == "void" => words!("{name} is void, so it can't return a value"),
        ReturnType { name, ty } => words!(
            "{name} has to return a value of type {ty}",
            help: "write\nreturn …;",
        ),
        OutsideLoop { word } => words!("`{word}` can stand only in a loop"),
        While => words!(
            "WebGL 1 has no while or do loops",
            help: "count up to a constant, and leave early\nfor (int i = 0; i < 100; i++) {{ if (done) break; … }}",
        ),
        LoopStart => words!(
            "a WebGL loop must declare one int or float, and start it at a constant",
            help: "write it in this form\nfor (int i = 0; i < 10; i++)",
        ),
        LoopCondition { index } => words!(
            "a WebGL loop's condition must compare {index} with a constant",
            help: "write {index} < …, and test anything else in the body\nif (…) break;",
        ),
        LoopBound { index } => words!(
            "a WebGL loop's bound must be a constant",
            help: "make it const; or count up to a constant, and start the body with\nif ({index} >= …) break;",
        ),
        LoopStep { index } => words!(
            "a WebGL loop can only add a constant to {index}, or subtract one",
            help: "write {index}++ or {index}--, or += or -= with a constant",
        ),
        LoopIndexAssigned { index } => words!(
            "WebGL doesn't let a loop's body change its index, {index}",
            help: "copy it into another variable, or use break or continue",
        ),
        EndlessLoop { index, start, step } => words!(
            "this loop never ends",
            note: "{index} starts at {start} and changes by {step} each turn, so the condition stays true",
            help: "make the step lead past the bound, and compare with < or >",
        ),
        NoSuchVarying { name, similar: Some(similar), .. } => words!(
            "the vertex shader has no varying {name}",
            help: "it has {similar}; the names must be the same",
        ),
        NoSuchVarying { name, declaration, similar: None } => words!(
            "the vertex shader has no varying {name}",
            help: "declare and set it there too\n{declaration}",
        ),
        TypesDiffer { name, here, there, line } if here == there => words!(
            "{name} has other fields on line {line} of the vertex shader",
            help: "declare {here} alike in both shaders",
        ),
        TypesDiffer { name, here, there, line } => words!(
            "{name} is {here} here, but {there} on line {line} of the vertex shader",
            help: "give it one type in both shaders",
        ),
        PrecisionsDiffer { name, here: "", line, .. } => words!(
            "the fields of {name} have other precisions on line {line} of the vertex shader",
            help: "write the same precision before each field in both shaders",
        ),
        PrecisionsDiffer { name, here, there, line } => words!(
            "{name} is {here} here, but {there} on line {line} of the vertex shader",
            note: "a uniform in both shaders needs one precision, and a vertex shader's default is highp",
            help: "write {there} after `uniform` here",
        ),
        InvarianceDiffers { name } => words!(
            "{name} is invariant in only one of the two shaders",
            help: "make it invariant in both, or in neither",
        ),
        TooMany { qualifier: "sampler", limit } => words!(
            "there are more samplers than the driver's {limit} texture units",
        ),
        TooMany { qualifier, limit } => words!(
            "the {qualifier}s don't fit in the driver's {limit} vectors of four numbers",
            help: "use fewer, or keep large data in a texture",
        ),
        SharedLocation { name, other, location } => words!(
            "{name} and {other} are both bound to location {location}",
            help: "give each its own in gl.bind_attrib_location; a matrix takes one for each column",
        ),
        LocationOutOfRange { name, limit } => words!(
            "{name} is bound too high to fit in the driver's {limit} locations",
            note: "a matrix takes one location for each column",
        ),
        VaryingUnwritten { name } => words!(
            "{name} is read in the fragment shader, but never set here, so it is zero",
            help: "set it in main\n{name} = …;",
        ),
        ReliesOnZero { name } => words!(
            "{name} may be used before all of it is set",
            note: "a browser starts it at zero, and a native driver leaves anything in it",
            help: "give it a value first",
        ),
        ReliesOnGlobalInitialiser { name } => words!(
            "the first value of the global {name} isn't constant",
            note: "a browser takes that, and a native driver may refuse it",
            help: "make what it uses const, or set it in main",
        ),
        ReliesOnContinuation => words!(
            "this backslash joins two lines",
            note: "a browser takes that, and a native driver may refuse it",
            help: "write them as one line",
        ),
        ReliesOnCharacters => words!(
            "this character isn't one of GLSL's, and may be invisible",
            note: "it is passed over here, and a native driver may refuse it",
            help: "remove it, or put it in a comment",
        ),
        ReliesOnLateExtension => words!(
            "this #extension comes after code",
            note: "a browser takes that, and a native driver may refuse it",
            help: "move it to the top",
        ),
        ReliesOnPrecision => words!(
            "this needs more than a 16-bit float holds",
            note: "a desktop browser uses 32 bits for everything, and a native driver may use 16 for mediump and gl_FragCoord",
            help: "write precision highp float, and copy gl_FragCoord into a variable first",
        ),
        ReliesOnSamplerIndex => words!(
            "this sampler is picked by an index that isn't constant",
            note: "a browser takes that, and a native driver may refuse it",
            help: "write one call for each sampler",
        ),
    }
}
