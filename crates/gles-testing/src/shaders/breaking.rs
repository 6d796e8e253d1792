//! Makes a slip in a shader, of the kind that leaves it nearly right.

use fastrand::Rng;

/// A token is replaced by another of its family, or has one put beside it.
const FAMILIES: [&str; 9] = [
    "float int bool vec2 vec3 vec4 ivec2 ivec3 bvec2 bvec4 mat2 mat3 void sampler2D samplerCube Light",
    "const uniform attribute varying invariant in out inout lowp mediump highp precision struct",
    "+ - * / % , = += *= ++ -- < > <= >= == != && || ^^ ! ? : &",
    "( ) [ ] { } ; . [2] () .x .xx .w",
    "0 1 2 9 0.5 1.0 2.0 8.0 1.0f 09 1e true TWO",
    "if else for while return break continue discard",
    "sin pow dot mix min abs not any cross length step texture2D textureCube texture2DLod dFdx main",
    "gl_FragCoord gl_FragColor gl_Position gl_PointCoord gl_MaxDrawBuffers u_Count u_Exact u_Tints \
     u_Pictures u_Lights v_Colour v_Places a_Position result",
    "# define ifdef elif endif undef defined GL_ES __LINE__ HALF MEAN version \\ /* // half gl_x a__b",
];

/// Splits text into words, numbers, operators and single other characters.
fn tokens(text: &str) -> Vec<&str> {
    let (mut tokens, mut rest) = (Vec::new(), text);
    while let Some(first) = rest.chars().next() {
        let is_word =
            |c: char| c.is_alphanumeric() || c == '_' || c == '.' && first.is_ascii_digit();
        let is_operator = |c: char| "+-*/=<>!&|^".contains(c);
        let run = rest.find(|c| {
            !if is_word(first) { is_word(c) } else { is_operator(first) && is_operator(c) }
        });
        let (token, after) = rest.split_at(run.unwrap_or(rest.len()).max(first.len_utf8()));
        tokens.push(token);
        rest = after;
    }
    tokens
}

pub(super) fn slip(text: &str, random: &mut Rng) -> String {
    let mut tokens = tokens(text);
    // Brackets are so common that they would get most of the slips.
    let is_likely = |token: &str| {
        !token.trim().is_empty() && (!"(),".contains(token) || random.usize(..8) == 0)
    };
    let places: Vec<usize> = tokens
        .iter()
        .copied()
        .map(is_likely)
        .enumerate()
        .filter(|it| it.1)
        .map(|it| it.0)
        .collect();
    let [at, other] = [(); 2].map(|()| places[random.usize(..places.len())]);
    let mut member = |family: &'static str| {
        random.choice(family.split(' ').collect::<Vec<_>>()).unwrap_or_default()
    };
    let relative = FAMILIES
        .into_iter()
        .find(|family| family.split(' ').any(|it| it == tokens[at]))
        .map(&mut member);
    let stranger = member(FAMILIES[other % FAMILIES.len()]);
    let line = |at: usize| {
        let start = tokens[..at].iter().rposition(|&it| it == "\n").map_or(0, |it| it + 1);
        start..tokens[at..].iter().position(|&it| it == "\n").map_or(tokens.len(), |it| at + it + 1)
    };
    let (this_line, other_line) = (line(at), tokens[line(other)].to_vec());
    let (range, new) = match random.usize(..10) {
        0 => (at..at + 1, vec![]),
        1 => (at..at, vec![stranger, " "]),
        2 => (this_line, vec![]),
        3 => (this_line.start..this_line.start, other_line),
        _ => {
            let is_name = |token: &&str| token.starts_with(char::is_alphabetic);
            let name = tokens[other..].iter().copied().find(is_name);
            (at..at + 1, vec![relative.or(name).unwrap_or(stranger)])
        }
    };
    tokens.splice(range, new);
    tokens.concat()
}
