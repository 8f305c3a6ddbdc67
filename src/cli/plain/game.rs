//! One game in plain play.

use std::io;
use std::ops::ControlFlow;

use jiff::ZonedDateTime;

use super::command::PlainCommand;
use super::say;
use crate::cli::console;
use crate::cli::failure::Failure;
use crate::coach::{level_of, levels};
use crate::explain::{MovePhrase, choices_in_words};
use crate::i18n::{Message, msg};
use crate::play::{GameResult, Hint, Player, Session};
use crate::position::Position;
use crate::store::Saver;

/// Up to this many moves, the game is written to disk before each prompt, so nothing is lost if the
/// program is killed. A longer game takes longer to write, so it is saved in the background.
const MAX_MOVES_TO_FLUSH: usize = 200;

/// Plays until the game ends, the player quits or the input runs out. `saver` must be the one that
/// `session` saves through.
pub fn play(
    session: &mut Session,
    saver: &Saver,
    lines: &mut impl Iterator<Item = io::Result<String>>,
) -> Result<(), Failure> {
    // Only ladder levels and daily puzzles report rewards afterwards. Other games must end with the
    // result, because scripts rely on their last line.
    let before = session.game().record().challenge.is_some().then(|| saver.progress());
    explain_rules(session.game().position())?;
    if session.game().starts_lost() {
        say(msg!("plain-lost-start"))?;
    }
    while prompt(session, saver)?.is_continue()
        && let Some(line) = lines.next()
        && handle_line(session, &line?)?.is_continue()
    {}
    console::flush(saver);
    let Some(before) = before else { return Ok(()) };
    if !session.game().position().is_over() {
        return Ok(());
    }
    let progress = saver.progress();
    let record = session.game().record();
    let lost = if record.result == Some(GameResult::Lost) { level_of(record) } else { None };
    let idea = lost.map(|level| levels()[level].idea());
    let lesson = lost.and_then(|level| progress.ladder.lesson_to_take(level));
    let offer = lesson.map(|lesson| msg!("plain-lesson-helps", number = lesson + 1));
    let stars = progress.ladder.all_stars().saturating_sub(before.ladder.all_stars());
    let stars = (stars > 0).then(|| msg!("ending-new-stars", stars));
    let earned = progress.earned_since(&before, &ZonedDateTime::now());
    Ok(stars.into_iter().chain(earned).chain(idea).chain(offer).try_for_each(say)?)
}

fn explain_rules(position: &Position) -> io::Result<()> {
    say(position.full_rules())?;
    say(Message::sentences([position.how_to_type(), msg!("plain-commands")]))
}

/// Lets the computer reply, and asks for a move unless the game is over.
fn prompt(session: &mut Session, saver: &Saver) -> io::Result<ControlFlow<()>> {
    let reply = session.reply();
    if session.game().plies() <= MAX_MOVES_TO_FLUSH {
        saver.flush();
    }
    saver.start();
    saver.warnings().iter().for_each(console::report);
    let game = session.game();
    if let Some(reply) = reply {
        say(msg!(
            "plain-reply",
            typed = reply.to_string(),
            phrase = game.phrase(game.plies() - 1).present()
        ))?;
    }
    if let Some(winner) = game.winner() {
        return say(winner.wins().as_sentence()).map(ControlFlow::Break);
    }
    if let Some(hint) = session.standing_hint() {
        say(describe_hint(&hint))?;
    }
    if game.to_move() != Player::You {
        say(msg!("plain-to-move", player = game.to_move()))?;
    }
    choices_in_words(game.position()).into_iter().try_for_each(say)?;
    say(msg!("plain-position", position = game.position().to_string())).map(ControlFlow::Continue)
}

fn describe_hint(hint: &Hint) -> Message {
    let best = hint.best_move().map(|win| {
        msg!(
            "plain-best-move",
            typed = win.to_string(),
            phrase = MovePhrase::new(hint.position(), win).plain()
        )
    });
    msg!(
        "plain-hint",
        hint = Message::sentences([hint.verdict()].into_iter().chain(best).chain([hint.why()]))
    )
}

fn handle_line(session: &mut Session, line: &str) -> io::Result<ControlFlow<()>> {
    let report = |result: Result<(), Message>, done| say(result.err().unwrap_or(done));
    match PlainCommand::parse(line) {
        PlainCommand::Quit => return Ok(ControlFlow::Break(())),
        PlainCommand::Hint => say(describe_hint(&session.ask_for_hint()))?,
        PlainCommand::Help => explain_rules(session.game().position())?,
        PlainCommand::Undo => report(session.undo(), msg!("plain-undone"))?,
        PlainCommand::Redo => report(session.redo(), msg!("plain-redone"))?,
        PlainCommand::Swap => report(session.swap_sides(), msg!("plain-swapped"))?,
        _ => match session.game().position().read_move(line) {
            Ok(legal) => session.play(legal),
            Err(cause) => say(msg!("plain-illegal", cause))?,
        },
    }
    Ok(ControlFlow::Continue(()))
}
