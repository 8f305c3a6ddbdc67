//! Chooses the next question: one like what was missed, or a fresh one at the learner's level.

use std::collections::BTreeSet;

use rand::RngExt;

use super::asked::{Asked, Novelty};
use super::drill::{Drill, Order, Question};
use super::progress::{Missed, Progress};
use super::skill::LEVELS;
use super::theme::Theme;
use crate::position::{Kind, Position, Solver};
use crate::rules::{Dice, Ending, Level, dice, pick};
use crate::theory::{Outcome, Work};
use crate::words::{Message, msg};

/// On the screen, a question may come again after this many others.
const MEMORY_ON_SCREEN: usize = 40;
/// How many deals are tried before a twin will do, before the other of yes and no will, and before
/// every question is taken to have been asked.
const TRIES_BEFORE_A_TWIN: u64 = 12;
const TRIES_FOR_AN_OUTCOME: u64 = 150;
const MOST_TRIES: u64 = 300;
/// After this many tries each, a level that is not fixed may be one further off.
const TRIES_AT_A_LEVEL: u64 = 6;
/// How far yes may get ahead of no, or no of yes.
const LONGEST_LEAD: i32 = 2;
/// A worksheet rises from the first level to this one.
const TOP_WORKSHEET_LEVEL: Level = 6;
/// How much likelier a theme is than the first of its game.
const WEIGHT_OF_A_LATER_THEME: usize = 3;

/// What is to be practised. What is `None` is left to the trainer.
#[derive(Clone)]
pub struct Plan {
    pub games: Vec<Kind>,
    pub drills: Vec<Drill>,
    pub ending: Option<Ending>,
    pub theme: Option<Theme>,
    pub level: Option<Level>,
}

impl Plan {
    pub fn of(games: &[Kind], drills: &[Drill]) -> Self {
        Self { games: games.into(), drills: drills.into(), ending: None, theme: None, level: None }
    }
}

/// A source of questions that follow a plan, which a seed makes repeatable.
pub struct Trainer {
    plan: Plan,
    skills: Vec<(Kind, Drill)>,
    dice: Dice,
    asked: Asked,
    /// The skills whose last misère question was about the ending. Only then may the next be one
    /// that is played as usual, so at least half are about the ending.
    after_an_ending: BTreeSet<(Kind, Drill)>,
    /// How many more questions of who wins were won than lost.
    lead_of_yes: i32,
    /// Passed over in this sitting, and so not brought back in it.
    skipped: Vec<Missed>,
}

impl Trainer {
    pub fn new(mut plan: Plan, seed: u64) -> Result<Self, Message> {
        if let Some(theme) = plan.theme {
            let (name, ending) =
                (theme.title(), if theme.is_misere() { Ending::Misere } else { Ending::Normal });
            plan.games.retain(|&game| game == theme.game());
            plan.drills.retain(|drill| theme.suits(drill.task()));
            if plan.games.is_empty() {
                return Err(msg!("coach-theme-of-another-game", name, game = theme.game().name()));
            } else if plan.drills.is_empty() {
                return Err(msg!("coach-theme-has-no-chart", name));
            } else if *plan.ending.get_or_insert(ending) != ending && theme.is_misere() {
                return Err(msg!("coach-theme-is-misere", name));
            }
        }
        let skills =
            plan.games.iter().flat_map(|&game| plan.drills.iter().map(move |&drill| (game, drill)));
        let skills: Vec<_> = skills.filter(|&(game, drill)| drill.suits(game)).collect();
        if skills.is_empty() {
            return Err(msg!("coach-sum-has-no-chart"));
        }
        let (asked, after_an_ending) = (Asked::remembering(MEMORY_ON_SCREEN), BTreeSet::new());
        Ok(Self {
            plan,
            skills,
            dice: dice(seed, 0),
            asked,
            after_an_ending,
            lead_of_yes: 0,
            skipped: Vec::new(),
        })
    }

    pub fn has_fixed_level(&self) -> bool {
        self.plan.level.is_some()
    }

    /// The question, and the miss that it makes up for if it does.
    pub fn next(&mut self, progress: &Progress) -> (Question, Option<Missed>) {
        let again = progress.due().find_map(|missed| Some((self.again(missed, progress)?, missed)));
        if let Some((question, missed)) = again {
            return (question, Some(missed.clone()));
        }
        // A skill comes up once more for each recent miss.
        let chances = |&(game, drill): &(Kind, Drill)| {
            vec![(game, drill); 2 + progress.skill(game, drill).misses()]
        };
        let skills: Vec<_> = self.skills.iter().flat_map(chances).collect();
        let question = self.unasked(|trainer| {
            let &(game, drill) = pick(&skills, &mut trainer.dice).expect("there is a skill");
            trainer.order(game, drill, progress.skill(game, drill).level, Some(progress))
        });
        (question, None)
    }

    pub fn skip(&mut self, missed: Missed) {
        self.skipped.push(missed);
    }

    /// Questions that get harder, the same for everyone with the seed.
    pub fn worksheet(mut self, length: u64) -> impl Iterator<Item = Question> {
        self.asked = Asked::remembering(usize::MAX);
        (0..length).map(move |index| {
            self.unasked(|trainer| {
                let &(game, drill) =
                    pick(&trainer.skills, &mut trainer.dice).expect("there is a skill");
                trainer.order(game, drill, 1 + index * TOP_WORKSHEET_LEVEL / length, None)
            })
        })
    }

    /// Whether the idea was asked for, or else has been taught. Without the learner's `progress`, or
    /// at a level that they chose, the level says.
    fn is_open(&self, theme: Theme, level: Level, progress: Option<&Progress>) -> bool {
        match (self.plan.theme, progress.filter(|_| !self.has_fixed_level())) {
            (Some(only), _) => theme == only,
            _ if theme.is_misere() && self.plan.ending == Some(Ending::Misere) => true,
            (_, Some(progress)) => progress.knows(theme),
            (_, None) => theme.first_level() <= level,
        }
    }

    fn order(
        &mut self,
        game: Kind,
        drill: Drill,
        level: Level,
        progress: Option<&Progress>,
    ) -> Order {
        let level = self.plan.level.unwrap_or(level);
        let ending = self.plan.ending.unwrap_or_else(|| {
            let is_open = self.is_open(Theme::MisereEnding, level, progress);
            if is_open && self.dice.random_ratio(1, 4) { Ending::Misere } else { Ending::Normal }
        });
        let is_about_the_ending = ending.is_misere()
            && (!self.after_an_ending.contains(&(game, drill)) || self.dice.random());
        let chances = |theme: Theme| {
            let fits = theme.game() == game
                && theme.suits(drill.task())
                && theme.is_misere() == is_about_the_ending
                && self.is_open(theme, level, progress);
            let weight = if theme.first_level() > 1 { WEIGHT_OF_A_LATER_THEME } else { 1 };
            vec![theme; weight * usize::from(fits)]
        };
        let themes: Vec<_> = Theme::ALL.into_iter().flat_map(chances).collect();
        let theme = self.plan.theme.or(pick(&themes, &mut self.dice).copied());
        Order { game, drill, theme, level, ending }
    }

    /// A mistake from a game comes back as it was, and a missed question as a new one of its kind.
    fn again(&mut self, missed: &Missed, progress: &Progress) -> Option<Question> {
        let (drill, position): (_, Position) = (missed.drill, missed.position.parse().ok()?);
        let (game, ending, theme) = (position.kind(), position.ending, Theme::of(&position));
        let level = self.plan.level.unwrap_or(progress.skill(game, drill).level);
        let is_wanted = self.skills.contains(&(game, drill))
            && self.plan.ending != Some(ending.other())
            && theme.is_none_or(|theme| self.is_open(theme, level, Some(progress)))
            && !self.skipped.contains(missed);
        let strategy =
            is_wanted.then(|| Solver::default().solve(&position, &mut Work::brief()).ok())??;
        // The stored ones may have been edited.
        let question = Question::checked(drill, position, strategy).ok()?;
        self.asked.add(&question);
        let order =
            Order { game, drill, theme: theme.filter(|it| it.suits(drill.task())), level, ending };
        Some(if missed.in_a_game { question } else { self.unasked(|_| order) })
    }

    /// Deals until the question is new, and settles for less the longer that takes.
    fn unasked(&mut self, mut order: impl FnMut(&mut Self) -> Order) -> Question {
        // Drawn once: lost positions are the fewer, and avoiding repeats would make them rare.
        let is_tossed = self.lead_of_yes.abs() < LONGEST_LEAD;
        let is_yes = if is_tossed { self.dice.random() } else { self.lead_of_yes < 0 };
        let (mut outcome, mut tries) = (Outcome::win_if(is_yes), 0);
        loop {
            let mut order = order(self);
            let spread = if self.has_fixed_level() { 0 } else { tries / TRIES_AT_A_LEVEL };
            let near = order.level.saturating_sub(spread).max(*LEVELS.start())
                ..=(order.level + spread).min(*LEVELS.end());
            order.level = self.dice.random_range(near);
            let question = order.deal(outcome, &mut self.dice);
            let enough = if tries < TRIES_BEFORE_A_TWIN { Novelty::New } else { Novelty::Twin };
            if self.asked.novelty(&question) >= enough || tries > MOST_TRIES + TRIES_BEFORE_A_TWIN {
                self.note(order, &question);
                return question;
            }
            tries += 1;
            if tries > TRIES_FOR_AN_OUTCOME {
                outcome = Outcome::win_if(self.dice.random());
            }
            if tries == MOST_TRIES {
                self.asked.forget();
            }
        }
    }

    fn note(&mut self, Order { game, drill, theme, ending, .. }: Order, question: &Question) {
        self.asked.add(question);
        if drill == Drill::WhoWins {
            self.lead_of_yes += if question.strategy.is_won(&question.position) { 1 } else { -1 };
        }
        if theme.is_some_and(Theme::is_misere) {
            self.after_an_ending.insert((game, drill));
        } else if ending.is_misere() {
            self.after_an_ending.remove(&(game, drill));
        }
    }
}
