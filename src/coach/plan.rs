//! What someone has asked to practise, and whether that can be had.

use super::drill::Drill;
use super::theme::Theme;
use crate::i18n::{Message, msg};
use crate::position::PositionKind;
use crate::rules::{Difficulty, Ending};

/// What is `None` is left to the trainer.
#[derive(Clone)]
pub struct Plan {
    pub games: Vec<PositionKind>,
    pub drills: Vec<Drill>,
    pub ending: Option<Ending>,
    pub theme: Option<Theme>,
    pub level: Option<Difficulty>,
}

impl Plan {
    pub fn of(games: &[PositionKind], drills: &[Drill]) -> Self {
        Self { games: games.into(), drills: drills.into(), ending: None, theme: None, level: None }
    }

    /// Keeps the game, the drills and the ending that go with the theme, if it has one.
    pub(super) fn narrowed_to_its_theme(mut self) -> Result<Self, Message> {
        let Some(theme) = self.theme else { return Ok(self) };
        self.games.retain(|&game| game == theme.game());
        self.drills.retain(|drill| theme.suits(drill.task()));
        let usual = if theme.is_misere() { Ending::Misere } else { Ending::Normal };
        let (name, ending) = (theme.title(), *self.ending.get_or_insert(usual));
        if self.games.is_empty() {
            Err(msg!("coach-theme-of-another-game", name, game = theme.game().name()))
        } else if self.drills.is_empty() {
            Err(msg!("coach-theme-has-no-chart", name))
        } else if theme.is_misere() && !ending.is_misere() {
            Err(msg!("coach-theme-is-misere", name))
        } else {
            Ok(self)
        }
    }

    /// Each game with each drill that suits it: one such pair or more.
    pub(super) fn skills(&self) -> Result<Vec<(PositionKind, Drill)>, Message> {
        let pairs =
            self.games.iter().flat_map(|&game| self.drills.iter().map(move |&drill| (game, drill)));
        let skills: Vec<_> = pairs.filter(|&(game, drill)| drill.suits(game)).collect();
        if skills.is_empty() { Err(msg!("coach-sum-has-no-chart")) } else { Ok(skills) }
    }
}
