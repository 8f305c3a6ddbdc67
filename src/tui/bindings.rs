//! A screen's table of keys. Dispatch, the footer and the help all come from it.

use super::keys::{Key, Keystroke};
use crate::i18n::{Message, msg};
use crate::rules::Motion;

/// Keys that are offered together.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Keys {
    Arrows,
    UpDown,
    LeftRight,
    Far,
    Pages,
    Typing,
    One(Key),
}

impl Keys {
    fn has(self, key: Key) -> bool {
        use Motion::{Down, Left, Right, Up};
        match self {
            Self::Arrows => matches!(key.motion(), Some(Up | Down | Left | Right)),
            Self::UpDown => matches!(key.motion(), Some(Up | Down)),
            Self::LeftRight => matches!(key.motion(), Some(Left | Right)),
            Self::Far => key.motion().is_some_and(Motion::is_far),
            Self::Pages => key.motion().is_some_and(Motion::is_by_page),
            Self::Typing => key.keystroke().is_some(),
            Self::One(only) => only == key,
        }
    }

    /// As their chip shows them.
    pub fn label(self) -> Message {
        match self {
            Self::Arrows => "←↑↓→".into(),
            Self::UpDown => "↑↓".into(),
            Self::LeftRight => "←→".into(),
            Self::Far => msg!("key-name-far"),
            Self::Pages => msg!("key-name-pages"),
            Self::Typing => "0-9".into(),
            Self::One(key) => key.into(),
        }
    }

    /// The keys that do the same, which only the help names.
    pub fn alternatives(self) -> Option<Message> {
        match self {
            Self::Arrows => Some("hjkl".into()),
            Self::UpDown => Some("kj".into()),
            Self::LeftRight => Some("hl".into()),
            Self::Pages => Some(msg!("key-name-ends")),
            Self::Far | Self::Typing => None,
            Self::One(key) => key.label_while_typing(),
        }
    }
}

/// What a player is told about some keys.
#[derive(Debug, Clone)]
pub struct KeyHelp {
    pub keys: Keys,
    /// A word or two, if the footer offers them as well as the help.
    pub footer: Option<Message>,
    pub help: Message,
}

/// Keys, what they are said to do, and the action `A` of the screen that they stand for.
///
/// A key works only through a binding, so the help can never leave one out.
pub struct Binding<A> {
    pub shown: KeyHelp,
    action: Box<dyn Fn(Key) -> Option<A>>,
}

impl<A: 'static> Binding<A> {
    fn new(keys: Keys, help: Message, action: impl Fn(Key) -> Option<A> + 'static) -> Self {
        Self { shown: KeyHelp { keys, footer: None, help }, action: Box::new(action) }
    }

    pub fn footer(mut self, words: impl Into<Option<Message>>) -> Self {
        self.shown.footer = words.into();
        self
    }

    /// The same keys, for a screen whose actions include these.
    pub fn map<B>(self, into: fn(A) -> B) -> Binding<B>
    where
        B: 'static,
    {
        Binding { shown: self.shown, action: Box::new(move |key| (self.action)(key).map(into)) }
    }

    pub fn action(&self, key: Key) -> Option<A> {
        self.shown.keys.has(key).then(|| (self.action)(key))?
    }
}

pub fn on<A: Copy + 'static>(key: Key, action: A, help: Message) -> Binding<A> {
    Binding::new(Keys::One(key), help, move |_| Some(action))
}

pub fn on_motion<A: 'static>(keys: Keys, action: fn(Motion) -> A, help: Message) -> Binding<A> {
    Binding::new(keys, help, move |key| key.motion().map(action))
}

pub fn on_typing<A: 'static>(action: fn(Keystroke) -> A, help: Message) -> Binding<A> {
    Binding::new(Keys::Typing, help, move |key| key.keystroke().map(action))
}
