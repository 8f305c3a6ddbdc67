//! The catalogue has exactly the messages that the code asks for, with the variables that it gives.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use proc_macro2::TokenTree;

use super::{is, sources, string, walk};
use crate::coach::{ladder, lessons};
use crate::play::presets;
use crate::words;

type Names = BTreeSet<String>;

/// Given after a message is made: by a move's phrase, and by the invitation to type.
const ADDED_LATER: [&str; 3] = ["tense", "sum_part", "system"];

/// What a command's help, or a lesson's text, may use or leave.
fn offered(id: &str) -> &[&str] {
    if id.starts_with("help-") { &["list"] } else { &["at", "end", "heap", "size", "leave"] }
}

/// What one message uses.
#[derive(Default)]
struct Uses {
    variables: Names,
    messages: Names,
}

impl Uses {
    fn add_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.add_expression(expression);
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(inline) => self.add_inline(inline),
            Expression::Select { selector, variants } => {
                self.add_inline(selector);
                variants.iter().for_each(|variant| self.add_pattern(&variant.value));
            }
        }
    }

    fn add_inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => self.variables.extend([id.name.into()]),
            InlineExpression::MessageReference { id, .. } => self.messages.extend([id.name.into()]),
            InlineExpression::FunctionReference { arguments, .. } => {
                arguments.positional.iter().for_each(|argument| self.add_inline(argument));
            }
            InlineExpression::Placeable { expression } => self.add_expression(expression),
            _ => {}
        }
    }
}

fn catalogue() -> BTreeMap<String, Uses> {
    let mut catalogue = BTreeMap::new();
    for (file, text) in words::sources() {
        let parsed = fluent_syntax::parser::parse(text);
        for entry in parsed.unwrap_or_else(|(_, errors)| panic!("{file}.ftl: {errors:?}")).body {
            let Entry::Message(message) = entry else { continue };
            let (id, mut uses) = (message.id.name, Uses::default());
            uses.add_pattern(&message.value.unwrap());
            let is_in = |id: &str, file| id.split('-').next() == Some(file);
            assert!(is_in(id, file), "{id} cannot be found in {file}.ftl");
            for other in &uses.messages {
                assert!(is_in(other, file) || is_in(other, "shared"), "{id} cannot see {other}");
            }
            assert!(catalogue.insert(id.to_owned(), uses).is_none(), "{id} is there twice");
        }
    }
    catalogue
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
    let texts = steps.flat_map(|step| [&step.say, &step.then]);
    asked.extend(texts.map(|message| (message.id().unwrap().into(), None)));
    let from_data = (lessons().iter().map(|lesson| lesson.title.clone()))
        .chain(presets().iter().map(|preset| preset.title()))
        .chain(ladder().iter().flat_map(|level| [level.title(), level.idea()]));
    asked.extend(from_data.map(|message| (message.id().unwrap().into(), Some(Names::new()))));
    asked.extend(crate::cli::help_ids().into_iter().map(|id| (id, None)));
    asked
}

/// The message, and all that it refers to in turn.
fn reached(id: &str, catalogue: &BTreeMap<String, Uses>) -> Names {
    let uses = catalogue.get(id).unwrap_or_else(|| panic!("{id} is not in the catalogue"));
    uses.messages.iter().flat_map(|other| reached(other, catalogue)).chain([id.into()]).collect()
}

#[test]
fn no_message_is_missing_or_unused() {
    let catalogue = catalogue();
    let used: Names = asked_for().iter().flat_map(|(id, _)| reached(id, &catalogue)).collect();
    assert_eq!(Vec::from_iter(catalogue.keys().filter(|id| !used.contains(*id))), [""; 0]);
}

#[test]
fn every_message_is_given_exactly_its_variables() {
    let catalogue = catalogue();
    for (id, given) in asked_for() {
        let needed = reached(&id, &catalogue)
            .into_iter()
            .flat_map(|each| catalogue[&each].variables.clone());
        let needed: Names = needed.filter(|name| !ADDED_LATER.contains(&name.as_str())).collect();
        match given {
            Some(given) => assert_eq!(given, needed, "{id}"),
            None => {
                assert!(needed.iter().all(|name| offered(&id).contains(&name.as_str())), "{id}")
            }
        }
    }
}

/// Two words in a row, outside any `{placeholder}`.
fn is_prose(text: &str) -> bool {
    let bare: String = text
        .split('{')
        .map(|piece| piece.rsplit('}').next().unwrap_or(""))
        .collect::<Vec<_>>()
        .join("#");
    let is_word = |word: &&str| {
        word.trim_end_matches([',', '.', ':']).chars().all(char::is_alphabetic) && word.len() > 1
    };
    Vec::from_iter(bare.split(' ')).windows(2).any(|pair| pair.iter().all(is_word))
}

#[test]
fn no_sentence_is_written_in_the_code() {
    // A stored file is the same in every language, its comment too. The rest is the wording of the
    // system and of serde.
    let allowed = ["# A game of nimsum.", " (os error"];
    let of_serde = [
        "unknown field",
        "unknown key",
        "missing field",
        "missing key",
        "unknown variant",
        "unknown value",
    ];
    let mut found = Vec::new();
    for source in sources() {
        walk(&source.tokens, &mut |tokens| {
            let text = string(&tokens[0]).filter(|text| is_prose(text));
            let text = text.filter(|text| !allowed.iter().any(|start| text.starts_with(start)));
            let text = text.filter(|text| !of_serde.iter().any(|opening| text == opening));
            found.extend(text.map(|text| format!("{}: {text}", source.path)));
            // What these say is for a programmer.
            !["expect", "unreachable", "debug_assert"].iter().any(|name| is(&tokens[0], name))
        });
    }
    assert_eq!(found, [""; 0]);
}
