//! The content of a worksheet, which the text and HTML writers both lay out.

use std::collections::BTreeSet;

use super::item::{Item, rules_at_the_top};
use crate::coach::Question;
use crate::i18n::{Message, msg};

/// Whether the answer key is printed after the questions, left out, or printed alone.
#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
pub enum KeyPlacement {
    #[default]
    Last,
    None,
    Only,
}

pub struct Sheet {
    pub(super) title: Message,
    /// The seed or file name. It is printed on the questions and the key, so they can be matched.
    pub(super) source: Message,
    pub(super) key: KeyPlacement,
    pub(super) rules: Vec<Message>,
    pub(super) items: Vec<Item>,
}

impl Sheet {
    /// Builds the sheet. Only the text and pictures of each question are kept, so that the solver's
    /// data can be freed one question at a time.
    pub fn new(
        title: Message,
        source: Message,
        key: KeyPlacement,
        questions: impl Iterator<Item = Question>,
    ) -> Self {
        let (mut games, mut items) = (BTreeSet::new(), Vec::new());
        for question in questions {
            games.insert(question.position.kind());
            items.push(Item::new(&question));
        }
        let rules = [msg!("worksheet-preamble")]
            .into_iter()
            .chain(games.into_iter().filter_map(rules_at_the_top));
        Self { title, source, key, rules: rules.collect(), items }
    }
}
