//! The rules of the Korean catalogue's style, as far as a program can tell them.

use super::fluent::{BLANK, Catalogue, catalogue};
use crate::i18n::{Language, PARTICLES, with_particle};

fn korean() -> Catalogue {
    catalogue(Language::of_code("ko").unwrap())
}

/// Each word of the text that ends in a particle with two forms: its stem, and those forms.
fn particles(text: &str) -> impl Iterator<Item = (&str, &str, [&'static str; 2])> {
    let others = [["이나", "나"], ["이라고", "라고"]];
    text.split([' ', ',', '.', '\n']).filter_map(move |word| {
        let mut pairs = others.into_iter().chain(PARTICLES.map(|(_, forms)| forms));
        let stem = |form: &&str| word.strip_suffix(form);
        pairs.find_map(|forms| Some((word, forms.iter().find_map(stem)?, forms)))
    })
}

#[test]
fn the_particle_after_a_written_number_fits_it() {
    for (id, uses) in korean() {
        for (word, stem, forms) in particles(&uses.text) {
            if stem.ends_with(|c: char| c.is_ascii_digit()) {
                assert_eq!(with_particle(stem, forms), word, "{id}");
            }
        }
    }
}

#[test]
fn no_particle_is_written_after_a_variable() {
    let mut found = Vec::new();
    for (id, uses) in korean() {
        let is_open = |stem: &str| stem.trim_end_matches(['"', ')']).ends_with(BLANK);
        // What stands in brackets is not read, so the particle goes with the word before them.
        let is_aside = |stem: &str| stem.ends_with(')') && stem.contains('(');
        found.extend(
            particles(&uses.text).filter(|it| is_open(it.1) && !is_aside(it.1)).map(|_| id.clone()),
        );
    }
    assert_eq!(found, [""; 0]);
}

#[test]
fn every_sentence_is_in_the_one_polite_style() {
    for (id, uses) in korean() {
        for word in
            uses.text.split_whitespace().filter_map(|word| word.strip_suffix(['.', '?', '!']))
        {
            let is_polite =
                ["니다", "세요", "까요", "아니요"].iter().any(|end| word.ends_with(end));
            assert!(is_polite || !word.ends_with(['다', '요', '까']), "{id}: {word}");
        }
    }
}
