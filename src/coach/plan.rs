//! The learner's choice of what to practise, and the checks that the choices go together.

use super::drill::Drill;
use super::theme::Theme;
use crate::i18n::{Message, msg};
use crate::position::PositionKind;
use crate::rules::{Difficulty, Ending};

/// What to practise. The trainer chooses any field that is `None` anew for each question.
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

    /// If the plan has a theme, drops the games and drills that do not go with it, and defaults the
    /// ending to the theme's. Fails with the reason if the plan contradicts its theme.
    pub(super) fn restricted_to_theme(mut self) -> Result<Self, Message> {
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

    /// Every pair of a game and a drill that suits it. Fails if there is no such pair.
    pub(super) fn skills(&self) -> Result<Vec<(PositionKind, Drill)>, Message> {
        let pairs =
            self.games.iter().flat_map(|&game| self.drills.iter().map(move |&drill| (game, drill)));
        let skills: Vec<_> = pairs.filter(|&(game, drill)| drill.suits(game)).collect();
        if skills.is_empty() { Err(msg!("coach-sum-has-no-chart")) } else { Ok(skills) }
    }
}
