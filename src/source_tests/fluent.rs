//! Reads a language's files, to see what each message is made of.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use crate::i18n::{self, Language};

pub type Names = BTreeSet<String>;
pub type Catalogue = BTreeMap<String, Uses>;

/// Stands for a variable, or for another message, in [`Uses::text`].
pub const BLANK: char = '\u{1}';

/// What one message uses.
#[derive(Default)]
pub struct Uses {
    pub variables: Names,
    pub messages: Names,
    /// Every variant, one after another.
    pub text: String,
}

impl Uses {
    fn add_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.text += value,
                PatternElement::Placeable { expression } => self.add_expression(expression),
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(InlineExpression::StringLiteral { value }) => self.text += value,
            Expression::Inline(inline) => {
                self.add_inline(inline);
                self.text.push(BLANK);
            }
            Expression::Select { selector, variants } => {
                self.add_inline(selector);
                for variant in variants {
                    self.text.push('\n');
                    self.add_pattern(&variant.value);
                }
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

pub fn catalogue(language: Language) -> Catalogue {
    let mut catalogue = BTreeMap::new();
    for (file, text) in i18n::sources(language) {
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

/// The message, and all that it refers to in turn.
pub fn reached(id: &str, catalogue: &Catalogue) -> Names {
    let uses = catalogue.get(id).unwrap_or_else(|| panic!("{id} is not in the catalogue"));
    uses.messages.iter().flat_map(|other| reached(other, catalogue)).chain([id.into()]).collect()
}

/// The variables that a message uses, itself or through the messages that it refers to.
pub fn variables(id: &str, catalogue: &Catalogue) -> Names {
    reached(id, catalogue).iter().flat_map(|each| catalogue[each].variables.clone()).collect()
}
