//! The English catalogue has exactly the messages that the code asks for, with the variables that
//! it gives.

use proc_macro2::TokenTree;

use super::fluent::{Names, catalogue, reached, variables};
use super::{is, sources, string, walk};
use crate::coach::{chapters, lessons, levels};
use crate::games::GameKind;
use crate::i18n::Language;
use crate::play::presets;
use crate::rules::seeded_rng;

/// Variables that are added to a message after `msg!` has made it, so its call does not show them.
const ADDED_LATER: [&str; 3] = ["tense", "sum_part", "system"];

/// The variables that a command's help or a lesson's text is given, and is free not to use.
fn offered(id: &str) -> &[&str] {
    if id.starts_with("help-") { &["list"] } else { &["at", "end", "heap", "size", "leave"] }
}

/// Every message that the program asks for, with the variables that it gives if a `msg!` shows
/// them.
fn asked_for() -> Vec<(String, Option<Names>)> {
    let mut asked = Vec::new();
    for source in sources() {
        walk(&source.tokens, &mut |tokens| {
            if let [name, bang, TokenTree::Group(group), ..] = tokens
                && is(name, "msg")
                && is(bang, "!")
            {
                let inside = Vec::from_iter(group.stream());
                let mut arguments = inside.split(|token| is(token, ",")).filter_map(<[_]>::first);
                let id = arguments.next().and_then(string);
                asked
                    .extend(id.map(|id| (id, Some(arguments.map(TokenTree::to_string).collect()))));
            }
            true
        });
    }
    let steps = lessons().iter().flat_map(|lesson| &lesson.steps);
    let texts = steps.flat_map(|step| {
        let reasons = step.reasons.iter().flat_map(|it| it.rebuttal.iter().chain([&it.text]));
        [&step.say, &step.then].into_iter().chain(reasons)
    });
    asked.extend(texts.map(|message| (message.id().unwrap().into(), None)));
    let from_data = (lessons().iter().map(|lesson| lesson.title.clone()))
        .chain(presets().iter().map(|preset| preset.title()))
        .chain(chapters().iter().map(|chapter| chapter.title()))
        .chain(levels().iter().flat_map(|level| [level.title(), level.idea()]));
    asked.extend(from_data.map(|message| (message.id().unwrap().into(), Some(Names::new()))));
    // A game's messages are named after it. Those that it does not override take no variables.
    for &kind in GameKind::ALL {
        let game = kind.deal(1, &mut seeded_rng(0, 0));
        let sentences = [game.short_rule(), game.full_rule(), game.move_form()];
        for message in [kind.title(), kind.blurb()].into_iter().chain(sentences) {
            let id = message.id().unwrap().to_owned();
            if !asked.iter().any(|(known, _)| *known == id) {
                asked.push((id, Some(Names::new())));
            }
        }
    }
    asked.extend(crate::cli::help_ids().into_iter().map(|id| (id, None)));
    asked
}

#[test]
fn no_message_is_missing_or_unused() {
    let catalogue = catalogue(Language::ENGLISH);
    let used: Names = asked_for().iter().flat_map(|(id, _)| reached(id, &catalogue)).collect();
    assert_eq!(Vec::from_iter(catalogue.keys().filter(|id| !used.contains(*id))), [""; 0]);
}

#[test]
fn every_message_is_given_exactly_its_variables() {
    let catalogue = catalogue(Language::ENGLISH);
    for (id, given) in asked_for() {
        let needed = variables(&id, &catalogue).into_iter();
        let needed: Names = needed.filter(|name| !ADDED_LATER.contains(&name.as_str())).collect();
        match given {
            Some(given) => assert_eq!(given, needed, "{id}"),
            None => {
                assert!(needed.iter().all(|name| offered(&id).contains(&name.as_str())), "{id}")
            }
        }
    }
}

/// Whether the text has two words in a row, outside any `{placeholder}`.
fn is_prose(text: &str) -> bool {
    let bare: String = text
        .split('{')
        .map(|piece| piece.rsplit('}').next().unwrap_or(""))
        .collect::<Vec<_>>()
        .join("#");
    let is_word = |word: &&str| {
        let letters = word.trim_end_matches([',', '.', ':']);
        !letters.is_empty() && letters.chars().all(char::is_alphabetic) && word.len() > 1
    };
    Vec::from_iter(bare.split(' ')).windows(2).any(|pair| pair.iter().all(is_word))
}

#[test]
fn no_sentence_is_written_in_the_code() {
    // A stored file is the same in every language, its comment too. The rest is the wording of the
    // system and of serde.
    let allowed = ["# A game of nimsum.", " (os error"];
    let of_serde = ["unknown field", "missing field", "unknown variant"];
    let mut found = Vec::new();
    for source in sources() {
        walk(&source.tokens, &mut |tokens| {
            let text = string(&tokens[0]).filter(|text| is_prose(text));
            let text = text.filter(|text| !allowed.iter().any(|start| text.starts_with(start)));
            let text = text.filter(|text| !of_serde.iter().any(|opening| text == opening));
            found.extend(text.map(|text| format!("{}: {text}", source.path)));
            // Skip the arguments of these calls, since only a programmer reads them.
            !["expect", "expect_err", "unreachable", "debug_assert"]
                .iter()
                .any(|name| is(&tokens[0], name))
        });
    }
    assert_eq!(found, [""; 0]);
}
