//! [`Message`]: a text for the user that is translated only when it is displayed.

use std::borrow::Cow;
use std::fmt::{self, Display};

use fluent_bundle::{FluentArgs, FluentValue};

use super::catalogue::look_up;

/// Fluent's numbers are `f64`, which is exact up to here.
const MAX_EXACT: u128 = 1 << f64::MANTISSA_DIGITS;

/// A sentence of the catalogue with the values of its variables, or one such value.
///
/// Making one reads nothing and formats nothing, so the lower layers can return them as errors and
/// reasons. The words are looked up when it is displayed, in the language that is current then.
/// The default is empty.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Message(Content);

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
enum Content {
    Entry {
        id: Cow<'static, str>,
        variables: Vec<(&'static str, Message)>,
    },
    /// Text that is the same in every language: notation, a quoted word, or the key of a Fluent
    /// variant.
    Verbatim(Cow<'static, str>),
    Number(u128),
    Joined {
        items: Vec<Message>,
        separator: &'static str,
    },
}

/// Names a message of the catalogue and gives its variables: `msg!("count-blocked", number = 4)`.
/// A variable alone takes the local of that name. A test checks every use against the catalogue.
macro_rules! msg {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::i18n::Message::named($id)$(.with(stringify!($name), $crate::i18n::msg!(@ $name $($value)?)))*
    };
    (@ $name:ident) => { $name };
    (@ $name:ident $value:expr) => { $value };
}
pub(crate) use msg;

impl Message {
    /// The message with an identifier that is computed at run time, as a lesson's is. Use [`msg!`]
    /// for a fixed identifier, so that the tests can check it.
    pub fn named(id: impl Into<Cow<'static, str>>) -> Self {
        Self(Content::Entry { id: id.into(), variables: Vec::new() })
    }

    /// Sets a variable of a message from the catalogue.
    pub fn with(mut self, name: &'static str, value: impl Into<Self>) -> Self {
        if let Content::Entry { variables, .. } = &mut self.0 {
            variables.push((name, value.into()));
        }
        self
    }

    /// The items with punctuation between them.
    pub fn joined(items: impl IntoIterator<Item: Into<Self>>, separator: &'static str) -> Self {
        Self(Content::Joined { items: items.into_iter().map(Into::into).collect(), separator })
    }

    /// Whole sentences, one after another.
    pub fn sentences(sentences: impl IntoIterator<Item = Self>) -> Self {
        Self::joined(sentences, " ")
    }

    /// `1, 3 or 4`
    pub fn one_of(items: impl IntoIterator<Item: Into<Self>>) -> Self {
        Self::list(items, |others, last| msg!("shared-list-or", others, last))
    }

    /// `1, 3 and 4`
    pub fn all_of(items: impl IntoIterator<Item: Into<Self>>) -> Self {
        Self::list(items, |others, last| msg!("shared-list-and", others, last))
    }

    fn list(items: impl IntoIterator<Item: Into<Self>>, end: fn(Self, Self) -> Self) -> Self {
        let mut items: Vec<Self> = items.into_iter().map(Into::into).collect();
        let last = items.pop().unwrap_or_default();
        if items.is_empty() { last } else { end(Self::joined(items, ", "), last) }
    }

    /// Lists the first eight numbers, followed by `...` if there are more.
    pub fn first_few(numbers: &[u64], separator: &'static str) -> Self {
        const MAX_SHOWN: usize = 8;
        let mut shown: Vec<_> = numbers.iter().take(MAX_SHOWN).map(|&n| Self::from(n)).collect();
        if numbers.len() > MAX_SHOWN {
            shown.push("...".into());
        }
        Self::joined(shown, separator)
    }

    /// Turns a phrase, such as an error's cause, into a sentence of its own.
    pub fn as_sentence(&self) -> Self {
        msg!("shared-sentence", phrase = self)
    }

    /// Turns a phrase into a heading, or a value in a form.
    pub fn as_heading(&self) -> Self {
        msg!("shared-heading", phrase = self)
    }

    pub fn id(&self) -> Option<&str> {
        if let Content::Entry { id, .. } = &self.0 { Some(id) } else { None }
    }

    fn to_fluent(&self) -> FluentValue<'_> {
        match &self.0 {
            &Content::Number(number) if number <= MAX_EXACT => (number as f64).into(),
            Content::Verbatim(text) => text.as_ref().into(),
            // A larger number goes as text, and so takes a plural's default variant.
            _ => self.to_string().into(),
        }
    }
}

impl Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.0 {
            Content::Entry { id, variables } => {
                let values = variables.iter().map(|(name, value)| (*name, value.to_fluent()));
                f.write_str(&look_up(id, &values.collect::<FluentArgs>()))
            }
            Content::Verbatim(text) => f.write_str(text),
            Content::Number(number) => write!(f, "{number}"),
            Content::Joined { items, separator } => f.write_str(&join(items, separator)),
        }
    }
}

/// Lets a message travel inside another crate's error, such as `io::Error`, and be recovered by
/// downcasting before it is translated.
impl std::error::Error for Message {}

impl Default for Message {
    fn default() -> Self {
        "".into()
    }
}

impl From<&Message> for Message {
    fn from(message: &Message) -> Self {
        message.clone()
    }
}

impl From<&'static str> for Message {
    fn from(text: &'static str) -> Self {
        Self(Content::Verbatim(text.into()))
    }
}

impl From<String> for Message {
    fn from(text: String) -> Self {
        Self(Content::Verbatim(text.into()))
    }
}

macro_rules! from_numbers {
    ($($number:ty),*) => {$(
        impl From<$number> for Message {
            fn from(number: $number) -> Self {
                Self(Content::Number(number as u128))
            }
        }
    )*};
}
from_numbers!(u32, u64, u128, usize);

/// The items with `separator` between them.
pub fn join(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    items.join(separator)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_exact_at_any_size_and_choose_their_plural() {
        for (wins, said) in [
            (0, "0 winning moves"),
            (1, "1 winning move"),
            (MAX_EXACT, "9007199254740992 winning moves"),
            (MAX_EXACT + 1, "9007199254740993 winning moves"),
            (20_000_000_000_000_000_001, "20000000000000000001 winning moves"),
        ] {
            assert_eq!(msg!("judge-nim-total", wins).to_string(), format!("That makes {said}."));
        }
    }

    #[test]
    fn a_users_text_is_never_read_as_fluent() {
        let typed = Message::from("{ shared-list-or } { $phrase }");
        assert_eq!(typed.as_sentence().to_string(), "{ shared-list-or } { $phrase }.");
    }

    #[test]
    fn lists_of_any_length() {
        let lists = [0, 1, 2, 3].map(|length| Message::one_of(1..=length as u64).to_string());
        assert_eq!(lists, ["", "1", "1 or 2", "1, 2 or 3"]);
    }
}
