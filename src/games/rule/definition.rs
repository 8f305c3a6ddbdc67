//! The notation of a rule's piles, and its sentences.

use std::fmt;

use super::named::{self, NamedRule};
use crate::i18n::{Message, msg, shorten};
use crate::rules::{
    Definition, Difficulty, Ending, GameArgs, GameOption, MAX_WIDTH, MoveArgs, MoveRule,
    OptionKind, ParseError, Rng, RulePiles, Term, piles_text, require_readable,
};

/// The most columns that a sentence spends on a result, and a title on the rule.
const QUOTED_WIDTH: usize = 60;
/// The most piles that are named when a position is put into words.
const MAX_PILES_NAMED: usize = 12;

/// How many numbers each pair of brackets holds. Returns `None` if there are none with numbers.
/// Brackets around the whole list, as a program prints them, are passed over.
fn typed_width(args: &GameArgs) -> Result<Option<usize>, ParseError> {
    let (mut depth, mut width, mut before) = (0, None, (']', 0));
    let end = (' ', args.numbers.len());
    for (bracket, read) in args.brackets.iter().copied().chain([end]) {
        depth += i64::from(bracket == '[') - i64::from(bracket == ']');
        let count = read - before.1;
        let is_a_pile = (before.0, bracket) == ('[', ']') || args.brackets.is_empty();
        require_readable!(depth >= 0 && (count == 0 || is_a_pile), msg!("rule-stray-number"));
        if count > 0 && !args.brackets.is_empty() {
            require_readable!(count <= MAX_WIDTH, msg!("rule-too-wide", count, most = MAX_WIDTH));
            let width = *width.get_or_insert(count);
            require_readable!(count == width, msg!("rule-unequal-piles", count, width));
        }
        before = (bracket, read);
    }
    require_readable!(depth == 0, msg!("rule-stray-number"));
    Ok(width)
}

impl Definition for RulePiles {
    const NAME: &'static str = "rule";
    const OPTIONS: &'static [GameOption] =
        &[GameOption { name: "to", kind: OptionKind::Bracketed, example: "([n-1]; [n-3])" }];

    /// Numbers without brackets are taken as many at a time as the rule's piles have.
    fn read(mut args: GameArgs) -> Result<Self, ParseError> {
        let text = args.text("to").ok_or_else(|| ParseError::new(msg!("rule-needs-to")))?;
        if args.is_for_a_table {
            let rule = MoveRule::parse(&text, None)?;
            require_readable!(rule.width() <= 2, msg!("rule-table-too-wide", width = rule.width()));
            return Ok(Self { rule, numbers: Vec::new() });
        }
        let rule = MoveRule::parse(&text, typed_width(&args)?)?;
        let has_piles = !args.numbers.is_empty() || !args.brackets.is_empty();
        require_readable!(
            has_piles && args.numbers.len().is_multiple_of(rule.width()),
            msg!(
                "rule-needs-piles",
                example = piles_text(&[5; MAX_WIDTH][..rule.width()], rule.width())
            )
        );
        Ok(Self { rule, numbers: args.numbers })
    }

    fn deal(level: Difficulty, rng: &mut Rng) -> Self {
        named::deal(level, rng)
    }

    fn move_phrase(&self, legal: MoveArgs) -> Message {
        let (from, result) = (self.text(self.pile(legal.pile())), self.result(legal));
        if result.is_empty() {
            msg!("rule-move-remove", from)
        } else {
            msg!("rule-move", from, to = shorten(self.text(&result), QUOTED_WIDTH))
        }
    }

    fn heading(&self) -> Message {
        match NamedRule::of(&self.rule) {
            Some(named) => msg!("rule-named-title", name = named.name),
            None => msg!("rule-title"),
        }
    }

    fn short_rule(&self) -> Message {
        match NamedRule::of(&self.rule) {
            Some(named) => msg!("rule-short-named", name = named.name),
            None => {
                msg!("rule-short-rule", rule = shorten(self.rule.text(), QUOTED_WIDTH))
            }
        }
    }

    fn full_rule(&self) -> Message {
        match NamedRule::of(&self.rule) {
            Some(named) => msg!("rule-full-named", name = named.name),
            None => {
                let names = Message::joined(self.rule.names().iter().copied(), ", ");
                msg!("rule-full-rule", names, rule = self.rule.text().to_owned())
            }
        }
    }

    fn state_in_words(&self) -> Message {
        let named = self.piles().take(MAX_PILES_NAMED).map(|pile| self.text(pile));
        let rest = (self.piles().len() > MAX_PILES_NAMED).then(|| "…".to_owned());
        let (count, piles) = (self.piles().len(), Message::joined(named.chain(rest), " "));
        msg!("rule-setting", game = self.heading(), count, piles)
    }

    fn terms(&self, ending: Ending) -> &'static [Term] {
        if ending.is_misere() { &[] } else { &[Term::GrundyValue, Term::NimSum] }
    }
}

impl fmt::Display for RulePiles {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let piles = self.text(&self.numbers).replace("][", "] [");
        write!(f, "{} {piles} to=({})", Self::NAME, self.rule.text())
    }
}
