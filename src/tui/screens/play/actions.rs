//! The keys of the play screen, and what each does.

use super::game_over::GameOver;
use super::next_step::NextStep;
use super::state::{BINARY, PlayScreen, Remark, SWAP, TO_THE_LESSON};
use crate::coach::{level_of, levels};
use crate::explain::TipStep;
use crate::i18n::{Message, msg};
use crate::rules::Motion;
use crate::tui::bindings::{Binding, on};
use crate::tui::boards::{HintPicture, View};
use crate::tui::context::Context;
use crate::tui::keys::{Key, Keystroke};
use crate::tui::navigation::{Destination, Go, SetupFor};
use crate::tui::screen::Actions;
use crate::tui::widgets::MovePicker;

#[derive(Clone, Copy)]
pub enum Action {
    Steer(Motion),
    Type(Keystroke),
    Play,
    ToggleHints,
    ToggleBinary,
    NextWin,
    Tip,
    Undo,
    Redo,
    /// Shows the result, if the last move is still on view, and else takes the next step.
    GoOn,
    Take(NextStep),
    Review,
    /// Asks first, if a game is under way.
    NewGame,
    Leave,
    Stay,
}

impl Actions for PlayScreen {
    type Action = Action;

    fn bindings(&self) -> Vec<Binding<Action>> {
        if self.is_confirming() {
            return vec![
                on(Key::Letter('y'), Action::Leave, msg!("game-leave-help"))
                    .footer(msg!("game-leave")),
                on(Key::Enter, Action::Leave, msg!("game-leave-too-help")),
                on(Key::Letter('n'), Action::Stay, msg!("game-stay-help"))
                    .footer(msg!("game-stay")),
            ];
        }
        let (record, over) = (self.current().record(), self.is_over());
        let is_free = record.challenge.is_none();
        let offers_swap = is_free && (over || self.remark == Some(Remark::LostStart));
        let again_help = match level_of(record) {
            Some(_) => msg!("ending-deal-again-help"),
            None => msg!("game-again-help"),
        };
        let lesson =
            self.game_over.as_ref().and_then(|game_over| game_over.lesson).map(NextStep::Stop);
        let position = self.current().position();
        let play = if self.is_choosing() { self.picker.action_words(position) } else { None };
        let while_playing = |words| if over { None } else { Some(words) };
        let hints = if self.hints.is_some() { msg!("game-hints-off") } else { msg!("game-hints") };
        let tip = if self.hints.is_some() { None } else { while_playing(msg!("key-tip")) };
        let undo = if self.current().plies() > 1 && !over { Some(msg!("game-undo")) } else { None };
        let redo = self.current().can_redo().then(|| msg!("game-redo"));
        let is_next_again = self.game_over.as_ref().is_some_and(|it| it.next == NextStep::Again);
        let has_values = self.hints.is_some() && position.number_line().is_none();
        let bindings = [
            over.then(|| {
                on(Key::Enter, Action::GoOn, msg!("ending-next-help")).footer(msg!("ending-next"))
            }),
            over.then(|| {
                on(Key::Letter('a'), Action::Take(NextStep::Again), again_help)
                    .footer((!is_next_again).then(|| msg!("game-again")))
            }),
            over.then(|| {
                on(Key::Letter('v'), Action::Review, msg!("game-review-help"))
                    .footer(msg!("key-review"))
            }),
            lesson.map(|it| on(TO_THE_LESSON, Action::Take(it), msg!("ladder-lesson-help"))),
            (!over).then(|| on(Key::Enter, Action::Play, msg!("game-play-help")).footer(play)),
            (!over).then(|| MovePicker::choose_binding(Action::Steer)),
            offers_swap.then(|| {
                on(SWAP, Action::Take(NextStep::Swap), msg!("game-swap-help"))
                    .footer(while_playing(msg!("game-swap")))
            }),
            Some(
                on(Key::Tab, Action::ToggleHints, msg!("game-hints-help"))
                    .footer(while_playing(hints)),
            ),
            self.hints.as_ref().map(|_| {
                on(MovePicker::NEXT_WIN, Action::NextWin, msg!("game-next-win-help"))
                    .footer(while_playing(msg!("game-next-win")))
            }),
            Some(on(Key::Letter('u'), Action::Undo, msg!("game-undo-help")).footer(undo)),
            Some(on(Key::Letter('r'), Action::Redo, msg!("game-redo-help")).footer(redo)),
            Some(on(Key::Letter('t'), Action::Tip, msg!("key-tip-help")).footer(tip)),
            has_values.then(|| on(BINARY, Action::ToggleBinary, msg!("game-binary-help"))),
            is_free.then(|| on(Key::Letter('n'), Action::NewGame, msg!("game-new-help"))),
        ];
        let mut bindings: Vec<_> = bindings.into_iter().flatten().collect();
        if over {
            bindings.push(View::binding(Action::Steer));
        } else {
            bindings.extend(MovePicker::more_bindings(Action::Steer, Action::Type));
        }
        bindings
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Go {
        match action {
            Action::Steer(motion) if self.is_choosing() => {
                self.picker.steer(motion, self.session.game().position())
            }
            Action::Steer(motion) if motion.is_by_page() => self.picker.view.scroll(motion),
            Action::Type(keystroke) if self.is_choosing() => self.picker.type_key(keystroke),
            // Someone who types the next move early has seen enough of the pause.
            Action::Type(keystroke @ Keystroke::Char('0'..='9')) => {
                self.reply(context);
                self.picker.type_key(keystroke);
            }
            Action::Play if self.reply_at.is_some() => self.reply(context),
            Action::Play => {
                let chosen = self.picker.confirm(self.session.game().position());
                self.play(chosen, context);
            }
            Action::ToggleHints => {
                self.session.toggle_hint_mode();
                self.remark = None;
                self.refresh_hints();
            }
            Action::ToggleBinary => {
                let mut settings = context.settings;
                settings.binary = Some(self.hint_picture == HintPicture::Stones);
                context.change_settings(settings);
                self.hint_picture = context.hint_picture(self.current().position());
            }
            Action::NextWin if self.is_choosing() => {
                self.hints.iter().for_each(|wins| self.picker.next_of(wins.in_order()))
            }
            Action::Tip if self.is_choosing() => self.tip(),
            Action::Steer(_) | Action::Type(_) | Action::NextWin | Action::Tip => {}
            Action::Undo => {
                let undone = self.session.undo();
                self.show_result(undone, context);
            }
            Action::Redo => {
                let redone = self.session.redo();
                self.show_result(redone, context);
            }
            Action::GoOn => match &mut self.game_over {
                // An Enter that was meant to hurry the computer must not skip the ending.
                Some(game_over) if !game_over.reveal.has_begun() => {
                    game_over.reveal.begin_at(context.now)
                }
                &mut Some(GameOver { next, .. }) => return self.take(next, context),
                None => {}
            },
            Action::Take(step) => return self.take(step, context),
            Action::Review => return Go::open(Destination::Review(self.current().clone())),
            Action::NewGame if !self.is_over() && self.current().plies() > 0 => {
                self.remark = Some(Remark::ConfirmLeaving)
            }
            Action::NewGame | Action::Leave => {
                let another = SetupFor::Another(self.current().record().clone());
                return Go::over_home(Destination::Setup(another));
            }
            Action::Stay => self.remark = None,
        }
        Go::Stay
    }
}

impl PlayScreen {
    /// On a level, the first tip is the idea that has been kept back.
    fn tip(&mut self) {
        let step = match self.remark {
            Some(Remark::Tip(last, _)) => last.next(),
            _ => TipStep::WhoWins,
        };
        let tip = self.session.ask_for_tip(step);
        let idea = level_of(self.current().record()).map(|level| levels()[level].idea());
        let tip = match idea {
            Some(idea) if step == TipStep::WhoWins => Message::sentences([idea, tip]),
            _ => tip,
        };
        self.remark = Some(Remark::Tip(step, tip));
    }
}
