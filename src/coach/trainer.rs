//! Chooses the next question: what was missed, or a fresh one at the learner's level.

use rand::RngExt;

use super::drill::{Drill, Question};
use super::progress::Progress;
use crate::position::{Kind, Position, Solver};
use crate::rules::{Dice, Ending, Level, Shape, dice, pick};
use crate::theory::{Outcome, Work};
use crate::words::{Message, msg};

/// Misère play is mixed in from this level on.
const MISERE_LEVEL: Level = 3;

/// A source of questions for some games and drills, which a seed makes repeatable.
pub struct Trainer {
    skills: Vec<(Kind, Drill)>,
    /// `None` mixes both endings.
    ending: Option<Ending>,
    dice: Dice,
    /// Passed over in this sitting, and so not asked again in it.
    skipped: Vec<Position>,
}

impl Trainer {
    pub fn new(
        games: &[Kind],
        drills: &[Drill],
        ending: Option<Ending>,
        seed: u64,
    ) -> Result<Self, Message> {
        let skills = games.iter().flat_map(|&game| drills.iter().map(move |&drill| (game, drill)));
        let skills: Vec<_> = skills.filter(|&(game, drill)| drill.suits(game)).collect();
        if skills.is_empty() {
            return Err(msg!("coach-sum-has-no-chart"));
        }
        Ok(Self { skills, ending, dice: dice(seed, 0), skipped: Vec::new() })
    }

    pub fn next(&mut self, progress: &Progress) -> Question {
        if let Some(question) =
            progress.due().find_map(|(drill, text)| self.again(drill, text.parse().ok()?))
        {
            return question;
        }
        // A skill comes up once more for each recent miss.
        let chances = |&(game, drill): &(Kind, Drill)| {
            vec![(game, drill); 2 + progress.skill(game, drill).misses()]
        };
        let skills: Vec<_> = self.skills.iter().flat_map(chances).collect();
        let &(game, drill) = pick(&skills, &mut self.dice).expect("there is a skill");
        let outcome = Outcome::win_if(self.dice.random());
        self.deal(game, drill, progress.skill(game, drill).level, outcome)
    }

    pub fn skip(&mut self, position: &Position) {
        self.skipped.push(position.clone());
    }

    fn again(&self, drill: Drill, position: Position) -> Option<Question> {
        let wanted = self.skills.contains(&(position.kind(), drill))
            && self.ending != Some(position.ending.other())
            && !self.skipped.contains(&position);
        let strategy =
            wanted.then(|| Solver::default().solve(&position, &mut Work::brief()).ok())??;
        Question { drill, position, strategy }.if_sound()
    }

    fn deal(&mut self, game: Kind, drill: Drill, level: Level, outcome: Outcome) -> Question {
        let ending = self.ending.unwrap_or_else(|| {
            let misere = level >= MISERE_LEVEL && self.dice.random_ratio(1, 4);
            if misere { Ending::Misere } else { Ending::Normal }
        });
        Question::deal(game, drill, level, ending, outcome, &mut self.dice)
    }

    /// Questions that get harder, the same for everyone with the seed, and without repeats where
    /// the game has enough positions.
    pub fn worksheet(mut self, length: u64) -> impl Iterator<Item = Question> {
        let mut asked = std::collections::HashSet::new();
        (0..length).map(move |index| {
            let level = 2 + index * 6 / length;
            // Drawn once: lost positions are the fewer, and avoiding repeats would make them rare.
            let (outcome, mut tries) = (Outcome::win_if(self.dice.random()), 0);
            loop {
                let &(game, drill) = pick(&self.skills, &mut self.dice).expect("there is a skill");
                let question = self.deal(game, drill, level, outcome);
                // Charts of heaps under one rule differ only in size, so they count as the same.
                let same_chart = drill == Drill::MarkTheLosers
                    && !matches!(question.position.shape(), Some(Shape::Track(_)));
                let gist = if same_chart {
                    question.position.full_rules()
                } else {
                    question.position.to_string().into()
                };
                tries += 1;
                if asked.insert(gist) || tries == 4 {
                    return question;
                }
            }
        })
    }
}
