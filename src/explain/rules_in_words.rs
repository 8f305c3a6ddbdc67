//! The rules of a whole position, from the sentences that its games choose.

use super::phrases::MovePhrase;
use crate::games::AnyGame;
use crate::i18n::{Message, msg};
use crate::position::{Position, PositionKind};
use crate::rules::Term;

/// The rules are given for only this many parts, since a sum may have a million.
const MAX_PARTS_DESCRIBED: usize = 100;

impl Position {
    /// What the title bar calls it.
    pub(crate) fn heading(&self) -> Message {
        self.single_game().map_or_else(|| PositionKind::Sum.title(), AnyGame::heading)
    }

    /// The rule in a few words.
    pub(crate) fn short_rule(&self) -> Message {
        self.single_game().map_or_else(|| msg!("rules-sum-short"), AnyGame::short_rule)
    }

    /// The rule of a move as a sentence, which says all that a first game needs.
    pub(crate) fn rule_for_a_newcomer(&self) -> Message {
        let is_blocked = self.number_line().is_some_and(|line| !line.blocked.is_empty());
        let blocked = is_blocked.then(|| msg!("count-rule-blocked-short"));
        Message::sentences([self.short_rule().as_sentence()].into_iter().chain(blocked))
    }

    /// Who wins at the end, in a few words.
    pub(crate) fn ending_phrase(&self) -> Message {
        let ending = self.ending;
        self.single_game()
            .map_or_else(|| msg!("rules-ending", ending), |part| part.ending_phrase(ending))
    }

    /// Both of those, for a title line.
    pub(crate) fn rule_and_ending(&self) -> Message {
        Message::joined([self.short_rule(), self.ending_phrase()], " · ")
    }

    /// The whole rules, for someone who has never played.
    pub(crate) fn full_rules(&self) -> Message {
        let ending = match self.number_line() {
            Some(_) => self.ending_phrase().as_sentence(),
            None => msg!("rules-last-move", ending = self.ending),
        };
        Message::sentences([self.rule_of_moves(), ending])
    }

    /// The rules for making a move, without who wins at the end.
    pub(crate) fn rule_of_moves(&self) -> Message {
        if let Some(line) = self.number_line() {
            let blocked = (!line.blocked.is_empty()).then(|| msg!("count-rule-blocked"));
            let rule = msg!("count-rule", step = line.step);
            return Message::sentences([rule].into_iter().chain(blocked));
        }
        match self.single_game() {
            Some(part) => msg!("rules-turn", rule = part.full_rule()),
            None => Message::sentences(
                [msg!("rules-turn-in-sum")].into_iter().chain(self.rules_of_the_parts()),
            ),
        }
    }

    /// One sentence for each different rule in a sum, naming the parts that have it.
    fn rules_of_the_parts(&self) -> impl Iterator<Item = Message> {
        let mut rules: Vec<(Message, Vec<usize>)> = Vec::new();
        for (rule, part) in self.parts().iter().map(AnyGame::full_rule).zip(1..=MAX_PARTS_DESCRIBED)
        {
            match rules.iter_mut().find(|(known, _)| *known == rule) {
                Some((_, parts)) => parts.push(part),
                None => rules.push((rule, vec![part])),
            }
        }
        let told = rules.into_iter().map(|(rule, parts)| {
            msg!("rules-parts", count = parts.len(), parts = Message::all_of(parts), rule)
        });
        let untold = self.parts().len() > MAX_PARTS_DESCRIBED;
        told.chain(untold.then(|| msg!("rules-later-parts", last = MAX_PARTS_DESCRIBED)))
    }

    /// How a move is typed, with an example.
    pub(crate) fn how_to_type(&self) -> Message {
        let Some(first) = self.moves().next() else { return msg!("rules-no-move") };
        if let Some(line) = self.number_line() {
            let run = Vec::from_iter(self.moves().take(3).map(|legal| legal.args[0]));
            let step = run[run.len().min(2) - 1] - line.at;
            return msg!("count-typing", number = run[0], run = Message::joined(run, " "), step);
        }
        let (game, phrase) = (self.part(first.part()), MovePhrase::new(self, first).plain());
        let (form, example) = (game.move_form(), first.to_string());
        let typing = if self.is_sum() {
            msg!("rules-typing-in-sum", form, example, phrase)
        } else {
            msg!("rules-typing", form, example, phrase)
        };
        Message::sentences([typing].into_iter().chain(game.typing_note()))
    }

    /// Describes the position to a reader who has no board.
    pub(crate) fn state_in_words(&self) -> Message {
        let parts = self.parts().iter().map(AnyGame::state_in_words);
        let all = parts.reduce(|first, second| msg!("rules-setting-parts", first, second));
        all.unwrap_or_default().as_sentence()
    }

    /// Explains the terms that hints and reasons use here.
    pub(crate) fn glossary(&self) -> Message {
        let terms = match self.single_game() {
            Some(part) => part.terms(self.ending),
            None => &[Term::GrundyValue, Term::NimSum],
        };
        let explained = terms.iter().map(|term| match term {
            Term::GrundyValue => msg!("rules-term-grundy-value"),
            Term::NimSum => msg!("rules-term-nim-sum"),
        });
        Message::sentences([msg!("rules-term-losing")].into_iter().chain(explained))
    }
}
