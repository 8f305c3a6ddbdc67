//! Every language says what the English says.

use std::collections::BTreeSet;

use super::fluent::{BLANK, Catalogue, catalogue, variables};
use crate::i18n::{Language, Message, width};

/// Calls `check` with the English catalogue and each other one.
fn compare(check: impl Fn(&Catalogue, &Catalogue, Language)) {
    let english = catalogue(Language::ENGLISH);
    Language::all().skip(1).for_each(|language| check(&english, &catalogue(language), language));
}

#[test]
fn every_language_has_the_same_messages_and_variables() {
    compare(|english, other, language| {
        let [ours, theirs] = [english, other].map(|it| BTreeSet::from_iter(it.keys()));
        assert_eq!(
            Vec::from_iter(ours.symmetric_difference(&theirs).copied()),
            [""; 0],
            "{language:?}"
        );
        let differs = |id: &&&String| variables(id, english) != variables(id, other);
        assert_eq!(Vec::from_iter(ours.iter().filter(differs).copied()), [""; 0], "{language:?}");
    });
}

/// Only screens have stand-ins for signs, so a translation must bring none of its own.
#[test]
fn a_translation_adds_only_its_own_letters() {
    compare(|english, other, language| {
        for (id, uses) in other {
            let is_new = |&c: &char| !language.has_char(c) && !english[id].text.contains(c);
            assert_eq!(uses.text.chars().find(is_new), None, "{id}");
        }
    });
}

fn figures(text: &str) -> BTreeSet<u64> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|word| word.parse().ok()).collect()
}

/// The numbers that an English text spells out.
fn spelt(text: &str) -> BTreeSet<u64> {
    const NAMES: [(&str, u64); 9] = [
        ("one", 1),
        ("single", 1),
        ("two", 2),
        ("more than one", 2),
        ("three", 3),
        ("four", 4),
        ("seven", 7),
        ("eight", 8),
        ("sixteen", 16),
    ];
    NAMES.iter().filter(|(name, _)| text.to_lowercase().contains(name)).map(|it| it.1).collect()
}

/// The claims in `assets/lessons.toml` are checked once, and hold for every language by this.
#[test]
fn a_lesson_or_a_level_has_the_same_numbers_in_every_language() {
    compare(|english, other, _| {
        let is_taught = |id: &&String| id.starts_with("lesson-") || id.starts_with("level-");
        for id in english.keys().filter(is_taught) {
            let (ours, theirs) = (&english[id].text, figures(&other[id].text));
            assert!(theirs.is_superset(&figures(ours)), "{id} has lost a number");
            assert!(theirs.is_subset(&(&figures(ours) | &spelt(ours))), "{id} has a new number");
        }
    });
}

#[test]
fn every_message_can_be_put_into_words() {
    for language in Language::all() {
        let catalogue = catalogue(language);
        for (id, number) in catalogue.keys().flat_map(|id| [0u64, 1, 2].map(|number| (id, number)))
        {
            let given = variables(id, &catalogue).into_iter();
            let message =
                given.fold(Message::named(id.clone()), |it, name| it.with(name.leak(), number));
            let said = language.with_current(|| message.to_string());
            assert!(!said.contains(['{', BLANK]) && !said.contains("(를)"), "{id}: {said}");
            assert!(!id.ends_with("-idea") || width(&said) <= 72, "{id} needs two lines");
        }
    }
}
