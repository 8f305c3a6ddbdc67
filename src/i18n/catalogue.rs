//! The Fluent files of each language, built into the program.
//!
//! A message is in the file that its first word names: `nim-title` is in `nim.ftl`. So a file is
//! parsed only when one of its sentences is first needed, and most commands parse few or none.

use std::borrow::Cow;
use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use include_dir::DirEntry;
use rustc_hash::FxHashMap;

use super::language::Language;
use super::particles::{PARTICLES, with_particle};

/// The file whose messages every other file may refer to.
const SHARED: &str = "shared";

type Bundle = FluentBundle<&'static FluentResource>;

struct File {
    language: Language,
    source: &'static str,
    parsed: OnceLock<FluentResource>,
    bundle: OnceLock<Bundle>,
}

type Files = FxHashMap<&'static str, File>;

fn files(language: Language) -> &'static Files {
    static ALL: LazyLock<Vec<OnceLock<Files>>> =
        LazyLock::new(|| Language::all().map(|_| OnceLock::new()).collect());
    let unread =
        |source| File { language, source, parsed: OnceLock::new(), bundle: OnceLock::new() };
    ALL[language.0].get_or_init(|| {
        sources(language).into_iter().map(|(name, source)| (name, unread(source))).collect()
    })
}

/// The name and text of each Fluent file of a language. The name has no folder or extension.
pub fn sources(language: Language) -> Vec<(&'static str, &'static str)> {
    let (mut sources, mut folders) = (Vec::new(), vec![language.folder()]);
    while let Some(folder) = folders.pop() {
        for entry in folder.entries() {
            match entry {
                DirEntry::Dir(inner) => folders.push(inner),
                DirEntry::File(file) => {
                    let name = file.path().file_name().and_then(|name| name.to_str());
                    let name = name.and_then(|name| name.strip_suffix(".ftl"));
                    sources.extend(name.zip(file.contents_utf8()));
                }
            }
        }
    }
    sources
}

impl File {
    fn parsed(&self) -> &FluentResource {
        // A test checks that every file parses. If one still has a syntax error, use the messages
        // that did parse.
        let parse = || FluentResource::try_new(self.source.into()).unwrap_or_else(|(rest, _)| rest);
        self.parsed.get_or_init(parse)
    }

    fn bundle(&'static self) -> &'static Bundle {
        self.bundle.get_or_init(|| {
            let mut bundle = Bundle::new_concurrent(Vec::from_iter(self.language.code().parse()));
            // Terminals show the isolation marks as junk, and scripts would read them too.
            bundle.set_use_isolating(false);
            bundle.add_function("CAPITAL", capital).expect("the bundle has no function yet");
            for (name, forms) in PARTICLES {
                let added = bundle.add_function(name, move |text, _| particle(text, forms));
                added.expect("each function has a name of its own");
            }
            bundle.add_resource_overriding(files(self.language)[SHARED].parsed());
            bundle.add_resource_overriding(self.parsed());
            bundle
        })
    }
}

/// The Fluent function `CAPITAL($text)`, which capitalises a phrase that starts a sentence.
fn capital<'a>(arguments: &[FluentValue<'a>], _named: &FluentArgs) -> FluentValue<'a> {
    let [FluentValue::String(text)] = arguments else { return FluentValue::Error };
    let mut chars = text.chars();
    let first = chars.next().map(|c| c.to_ascii_uppercase());
    first.into_iter().chain(chars).collect::<String>().into()
}

/// The Fluent functions such as `EUL($word)`, which add a Korean particle to a word or a number.
fn particle<'a>(arguments: &[FluentValue<'a>], forms: [&str; 2]) -> FluentValue<'a> {
    match arguments {
        [FluentValue::String(text)] => with_particle(text, forms).into(),
        [FluentValue::Number(number)] => with_particle(&number.as_string(), forms).into(),
        _ => FluentValue::Error,
    }
}

/// Formats a message in the current language. In a release build, a missing message is shown as its
/// identifier, since a panic would end the game.
pub(super) fn look_up<'a>(id: &'a str, variables: &FluentArgs) -> Cow<'a, str> {
    let files = files(Language::current());
    let bundle = id.split('-').next().and_then(|name| files.get(name)).map(File::bundle);
    let pattern = bundle.and_then(|bundle| bundle.get_message(id)?.value());
    debug_assert!(pattern.is_some(), "{id} is not in the catalogue");
    let Some((bundle, pattern)) = bundle.zip(pattern) else { return id.into() };
    let mut errors = Vec::new();
    let text = bundle.format_pattern(pattern, Some(variables), &mut errors);
    debug_assert!(errors.is_empty(), "{id}: {errors:?}");
    text
}
