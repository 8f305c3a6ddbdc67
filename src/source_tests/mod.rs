//! Tests that read the source, and hold it to what `docs/architecture.md` says.

mod catalogue;
mod fluent;
mod korean;
mod layout;
mod translations;

use std::fs;
use std::path::Path;

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// A file of the program.
struct Source {
    /// From `src`, with `/` between the names.
    path: String,
    /// Without attributes and doc comments, and without what is only compiled for tests.
    tokens: Vec<TokenTree>,
}

fn sources() -> Vec<Source> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let (mut sources, mut paths) = (Vec::new(), vec![root.clone()]);
    while let Some(path) = paths.pop() {
        let name = path.file_stem().unwrap().to_string_lossy();
        if name.ends_with("tests") || name == "testing" {
            continue;
        }
        if path.is_dir() {
            paths.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|ending| ending == "rs") {
            let tokens = without_attributes(fs::read_to_string(&path).unwrap().parse().unwrap());
            let path = path.strip_prefix(&root).unwrap().to_string_lossy().replace('\\', "/");
            sources.push(Source { path, tokens });
        }
    }
    sources
}

fn is(token: &TokenTree, text: &str) -> bool {
    !matches!(token, TokenTree::Group(_)) && token.to_string() == text
}

fn without_attributes(stream: TokenStream) -> Vec<TokenTree> {
    let (mut tokens, mut kept) = (stream.into_iter(), Vec::new());
    while let Some(token) = tokens.next() {
        if is(&token, "#") {
            let attribute = tokens.find(|token| !is(token, "!")).unwrap();
            if attribute.to_string().replace(' ', "") == "[cfg(test)]" {
                let is_body = |token: &TokenTree| matches!(token, TokenTree::Group(group) if group.delimiter() == Delimiter::Brace);
                tokens.find(|token| is(token, ";") || is_body(token));
            }
        } else {
            kept.push(token);
        }
    }
    kept
}

/// Calls `visit` with every tail of the tokens, and goes into each group for which it says true.
fn walk(tokens: &[TokenTree], visit: &mut impl FnMut(&[TokenTree]) -> bool) {
    let mut enter_next_group = true;
    for (index, token) in tokens.iter().enumerate() {
        enter_next_group &= visit(&tokens[index..]);
        if let TokenTree::Group(group) = token
            && std::mem::replace(&mut enter_next_group, true)
        {
            walk(&without_attributes(group.stream()), visit);
        }
    }
}

/// What a plain string literal holds, with its escapes as they are written.
fn string(token: &TokenTree) -> Option<String> {
    let TokenTree::Literal(literal) = token else { return None };
    Some(literal.to_string().strip_prefix('"')?.strip_suffix('"')?.into())
}
