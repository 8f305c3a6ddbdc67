//! Imports point down the layers, and never form a cycle.

use std::collections::{BTreeMap, BTreeSet};

use proc_macro2::TokenTree;

use super::{Source, is, sources, walk};

/// From the top down.
const LAYERS: [&str; 13] = [
    "cli", "tui", "store", "coach", "judge", "play", "explain", "solver", "position", "games",
    "theory", "rules", "i18n",
];

impl Source {
    /// `tui/screens/mod.rs` is `tui/screens`.
    fn module(&self) -> &str {
        self.path.trim_end_matches(".rs").trim_end_matches("/mod")
    }

    /// Every path that starts at `crate` or `super`, from `src`. A list in braces gives several.
    fn paths(&self) -> Vec<String> {
        let parent = self
            .module()
            .rsplit_once('/')
            .map_or(String::new(), |(parent, _)| format!("{parent}/"));
        let mut paths = Vec::new();
        walk(&self.tokens, &mut |tokens| {
            if is(&tokens[0], "crate") || is(&tokens[0], "super") {
                follow(
                    if is(&tokens[0], "crate") { "" } else { &parent },
                    &tokens[1..],
                    &mut paths,
                );
            }
            true
        });
        paths
    }
}

/// Adds the paths that `tokens` continues `prefix` into. `tokens` starts just after a name in a
/// path.
fn follow(prefix: &str, tokens: &[TokenTree], paths: &mut Vec<String>) {
    match tokens {
        [colon, _, TokenTree::Ident(name), rest @ ..] if is(colon, ":") => {
            follow(&format!("{prefix}{name}/"), rest, paths)
        }
        [colon, _, TokenTree::Group(list), ..] if is(colon, ":") => {
            for item in Vec::from_iter(list.stream()).split(|token| is(token, ",")) {
                if let [name, rest @ ..] = item {
                    follow(&format!("{prefix}{name}/"), rest, paths);
                }
            }
        }
        _ => paths.push(prefix.into()),
    }
}

#[test]
fn imports_point_down_the_layers() {
    let depth = |path: &str| LAYERS.iter().position(|&layer| path.split('/').next() == Some(layer));
    for source in sources().iter().filter(|source| source.path.contains('/')) {
        let own = depth(&source.path).unwrap_or_else(|| panic!("{} is in no layer", source.path));
        for path in source.paths() {
            assert!(
                depth(&path).is_none_or(|other| other >= own),
                "{} imports {path}",
                source.path
            );
        }
    }
}

/// For each module, the sibling modules that it or any of its submodules imports.
fn imports_between_siblings() -> BTreeMap<String, BTreeSet<String>> {
    let sources = sources();
    let modules: BTreeSet<_> = sources.iter().map(Source::module).collect();
    let mut imports = BTreeMap::<_, BTreeSet<_>>::new();
    for source in &sources {
        let from = Vec::from_iter(source.module().split('/'));
        for path in source.paths() {
            let to = Vec::from_iter(path.split('/'));
            let shared = from.iter().zip(&to).take_while(|(a, b)| a == b).count();
            if let Some((from, to)) = from.get(..=shared).zip(to.get(..=shared))
                && modules.contains(&*to.join("/"))
            {
                imports.entry(from.join("/")).or_default().insert(to.join("/"));
            }
        }
    }
    imports
}

#[test]
fn imports_never_go_round() {
    let mut imports = imports_between_siblings();
    assert!(imports["tui/screens/router"].contains("tui/screens/play"));
    // Keep removing modules that import none of the remaining ones. Only cycles survive that.
    while let Some(leaf) = imports
        .keys()
        .find(|&module| imports[module].iter().all(|other| !imports.contains_key(other)))
    {
        imports.remove(&leaf.clone());
    }
    assert_eq!(imports, BTreeMap::new());
}

#[test]
fn only_the_router_imports_a_screen() {
    let imports = imports_between_siblings();
    let screens = imports.keys().filter(|module| {
        module.rsplit_once('/').is_some_and(|(folder, _)| folder == "tui/screens")
    });
    assert_eq!(Vec::from_iter(screens), ["tui/screens/router"]);
}
