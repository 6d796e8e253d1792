//! Makes the body of a `macro_rules!` readable as ordinary code. Every token keeps its span.

use proc_macro2::{Group, TokenStream, TokenTree};

/// Turns `$name` into `name`, and `$( … )*` into one round of it.
pub fn without_dollars(tokens: TokenStream) -> TokenStream {
    let is_among = |token: &TokenTree, marks: &str| matches!(token, TokenTree::Punct(p) if marks.contains(p.as_char()));
    let (mut out, mut tokens) = (TokenStream::new(), tokens.into_iter().peekable());
    while let Some(token) = tokens.next() {
        if is_among(&token, "$") {
            if let Some(TokenTree::Group(round)) = tokens.peek() {
                out.extend(without_dollars(round.stream()));
                tokens.find(|token| is_among(token, "*+?"));
            }
        } else if let TokenTree::Group(group) = token {
            let mut plain = Group::new(group.delimiter(), without_dollars(group.stream()));
            plain.set_span(group.span());
            out.extend([TokenTree::Group(plain)]);
        } else {
            out.extend([token]);
        }
    }
    out
}
