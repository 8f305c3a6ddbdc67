//! Takes over the terminal, and gives it back whatever happens.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste};
use crossterm::terminal::{Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, queue};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect};
use unicode_width::UnicodeWidthStr;

use super::colours::Fitter;
use super::output::{Output, write_cells};
use super::signals::{self, Stopping};
use crate::tui::colour_depth::ColourDepth;

/// For a terminal that does not know its size, as on a serial line.
const USUAL_SIZE: (u16, u16) = (80, 24);

static IS_TAKEN: AtomicBool = AtomicBool::new(false);

/// What the event loop shows its frames in.
pub trait Window {
    fn area(&self) -> Rect;

    /// The cursor stays hidden, and rests on the `focus`.
    fn show(&mut self, buffer: Buffer, focus: Position) -> io::Result<()>;

    /// Makes the next frame start from a cleared screen.
    fn forget(&mut self);

    fn capture_mouse(&mut self) -> io::Result<()>;

    fn release_mouse(&mut self) -> io::Result<()>;

    /// Asks the terminal to put the text on the clipboard. It does not say whether it has.
    fn copy(&mut self, text: &str);

    /// Returns once the program is in the foreground again.
    fn suspend(&mut self, stopping: Stopping) -> io::Result<()>;
}

/// The terminal in raw mode and on its alternate screen, until this is dropped.
pub struct Terminal {
    output: Output,
    colours: Fitter,
    shown: Buffer,
    mouse: bool,
}

fn enter() -> io::Result<()> {
    crossterm::terminal::enable_raw_mode()?;
    IS_TAKEN.store(true, Relaxed);
    execute!(io::stdout(), EnterAlternateScreen)?;
    // The old Windows console cannot mark pastes.
    let _ = execute!(io::stdout(), EnableBracketedPaste);
    Ok(())
}

/// For exit, signals, panics and suspension alike. Errors are ignored: the window may be gone.
pub fn leave() {
    if IS_TAKEN.swap(false, Relaxed) {
        let _ = execute!(io::stdout(), DisableMouseCapture);
        let _ = execute!(io::stdout(), DisableBracketedPaste);
        // Without an alternate screen, the prompt would come in the middle of the last frame.
        let _ = execute!(io::stdout(), Clear(ClearType::All), cursor::MoveTo(0, 0));
        let _ = execute!(io::stdout(), LeaveAlternateScreen, cursor::Show);
        let _ = crossterm::terminal::disable_raw_mode();
    }
}

/// Makes the cells that a wide letter no longer covers count as changed. Terminals differ in what
/// they leave there when only its left half is written over.
fn forget_uncovered(shown: &mut Buffer, next: &Buffer) {
    const NEVER_DRAWN: char = '\u{e000}';
    let is_wide = |cell: &Cell| cell.symbol().width() > 1;
    for index in 1..shown.content.len() {
        if is_wide(&shown.content[index - 1]) && !is_wide(&next.content[index - 1]) {
            shown.content[index].set_char(NEVER_DRAWN);
        }
    }
}

impl Terminal {
    pub fn open(depth: ColourDepth) -> io::Result<Self> {
        // Under NO_COLOR crossterm's resets would cancel bold and reverse too. The palette drops
        // the colours instead.
        crossterm::style::force_color_output(true);
        let terminal = Self {
            output: Output::default(),
            colours: Fitter::new(depth),
            shown: Buffer::default(),
            mouse: false,
        };
        enter()?;
        // Ask whether pastes are now marked. The reply, if any, comes with the keys. The first frame
        // clears whatever a terminal prints that does not know the question.
        if cfg!(unix) {
            io::stdout().write_all(b"\x1b[?2004$p")?;
        }
        Ok(terminal)
    }
}

impl Window for Terminal {
    fn area(&self) -> Rect {
        // Crossterm's `size` would run `tput` where there is none.
        #[cfg(unix)]
        let size = crossterm::terminal::window_size().map(|size| (size.columns, size.rows));
        #[cfg(not(unix))]
        let size = crossterm::terminal::size();
        let (width, height) = size.unwrap_or_default();
        let known = |length, usual| if length == 0 { usual } else { length };
        Rect::new(0, 0, known(width, USUAL_SIZE.0), known(height, USUAL_SIZE.1))
    }

    fn show(&mut self, mut buffer: Buffer, focus: Position) -> io::Result<()> {
        for cell in &mut buffer.content {
            (cell.fg, cell.bg) = (self.colours.fit(cell.fg), self.colours.fit(cell.bg));
        }
        if self.shown.area != buffer.area {
            self.shown = Buffer::empty(buffer.area);
            queue!(self.output, Clear(ClearType::All))?;
        }
        forget_uncovered(&mut self.shown, &buffer);
        write_cells(&mut self.output, self.shown.diff(&buffer), self.colours.depth)?;
        self.shown = buffer;
        queue!(self.output, cursor::MoveTo(focus.x, focus.y), cursor::Hide)?;
        self.output.flush()
    }

    fn forget(&mut self) {
        self.shown = Buffer::default();
    }

    fn capture_mouse(&mut self) -> io::Result<()> {
        match std::mem::replace(&mut self.mouse, true) {
            true => Ok(()),
            // Buttons and the wheel. Crossterm would ask for every motion too.
            false if cfg!(unix) => self.output.write_all(b"\x1b[?1000h\x1b[?1006h"),
            false => execute!(io::stdout(), crossterm::event::EnableMouseCapture),
        }
    }

    fn release_mouse(&mut self) -> io::Result<()> {
        if std::mem::take(&mut self.mouse) {
            execute!(io::stdout(), DisableMouseCapture)
        } else {
            Ok(())
        }
    }

    fn copy(&mut self, text: &str) {
        // The old Windows console cannot.
        let _ = execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text));
    }

    fn suspend(&mut self, stopping: Stopping) -> io::Result<()> {
        leave();
        self.mouse = false;
        signals::stop(stopping);
        enter()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        leave();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_halves_of_a_wide_letter_are_written_over() {
        let (mut shown, next) = (Buffer::with_lines(["님게임"]), Buffer::with_lines(["a 게  "]));
        forget_uncovered(&mut shown, &next);
        assert_eq!(Vec::from_iter(shown.diff(&next).iter().map(|it| it.0)), [0, 1, 4, 5]);
    }
}
