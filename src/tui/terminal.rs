//! Takes over the terminal, and gives it back whatever happens.

use std::io::{self, BufWriter, Stdout};
use std::mem::ManuallyDrop;
use std::sync::mpsc::Sender;

use crossterm::event::{
    self, DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
    Event, MouseEventKind,
};
use crossterm::terminal::{EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};
use ratatui::backend::CrosstermBackend;

/// Why the event loop has something to do.
pub enum Wakeup {
    Input(Event),
    /// Something is due, or a thread has news.
    Due,
    #[cfg_attr(not(unix), expect(dead_code))]
    Suspend,
    /// By a signal, or because the terminal is gone.
    End(Option<i32>),
}

/// The terminal in raw mode and on its alternate screen, until this is dropped.
pub struct Terminal {
    /// Never dropped: its own clean-up prints when it fails, which panics on a closed window.
    screen: ManuallyDrop<ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    mouse: bool,
}

fn enter() -> io::Result<()> {
    crossterm::terminal::enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen)?;
    // The old Windows console cannot mark pastes, and plays well enough without.
    let _ = execute!(io::stdout(), EnableBracketedPaste);
    Ok(())
}

/// For exit, signals, panics and suspension alike. Errors are ignored: the window may be gone.
fn leave() {
    let _ = execute!(io::stdout(), DisableMouseCapture);
    let _ = execute!(io::stdout(), DisableBracketedPaste);
    let _ = execute!(io::stdout(), LeaveAlternateScreen, cursor::Show);
    let _ = crossterm::terminal::disable_raw_mode();
}

impl Terminal {
    pub fn open(wakeups: Sender<Wakeup>) -> io::Result<Self> {
        // Under NO_COLOR crossterm's resets would cancel bold and reverse too. The theme drops the
        // colours instead.
        crossterm::style::force_color_output(true);
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            leave();
            report(panic);
        }));
        #[cfg(unix)]
        forward_signals(wakeups.clone())?;
        // One write a frame keeps it from flickering.
        let backend = CrosstermBackend::new(BufWriter::with_capacity(1 << 16, io::stdout()));
        let terminal =
            Self { screen: ManuallyDrop::new(ratatui::Terminal::new(backend)?), mouse: false };
        enter()?;
        forward_input(wakeups);
        Ok(terminal)
    }

    pub fn draw(&mut self, paint: impl FnOnce(&mut ratatui::Frame)) -> io::Result<()> {
        self.screen.draw(paint).map(drop)
    }

    pub fn capture_mouse(&mut self) -> io::Result<()> {
        if std::mem::replace(&mut self.mouse, true) {
            Ok(())
        } else {
            execute!(io::stdout(), EnableMouseCapture)
        }
    }

    pub fn release_mouse(&mut self) -> io::Result<()> {
        if std::mem::take(&mut self.mouse) {
            execute!(io::stdout(), DisableMouseCapture)
        } else {
            Ok(())
        }
    }

    /// Returns once the program is in the foreground again.
    pub fn suspend(&mut self) -> io::Result<()> {
        leave();
        self.mouse = false;
        #[cfg(unix)]
        raise_default(signal_hook::consts::SIGTSTP);
        enter()?;
        // `clear` would ask where the cursor is, and the input thread would eat the answer.
        let size = self.screen.size()?;
        self.screen.resize(size.into())
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        leave();
    }
}

/// The thread is never joined: on a closed window, crossterm's `read` may never return.
fn forward_input(wakeups: Sender<Wakeup>) {
    std::thread::spawn(move || {
        while let Ok(event) = event::read() {
            let idle = match &event {
                Event::Key(key) => key.is_release(),
                Event::Mouse(mouse) => matches!(
                    mouse.kind,
                    MouseEventKind::Moved | MouseEventKind::Drag(_) | MouseEventKind::Up(_)
                ),
                _ => false,
            };
            if !idle && wakeups.send(Wakeup::Input(event)).is_err() {
                return;
            }
        }
        let _ = wakeups.send(Wakeup::End(None));
    });
}

#[cfg(unix)]
fn forward_signals(wakeups: Sender<Wakeup>) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
    let mut signals =
        signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP])?;
    std::thread::spawn(move || {
        for signal in &mut signals {
            let _ = wakeups.send(if signal == SIGTSTP {
                Wakeup::Suspend
            } else {
                Wakeup::End(Some(signal))
            });
        }
    });
    Ok(())
}

/// Does what the signal would have done had it not been caught.
#[cfg(unix)]
pub fn raise_default(signal: i32) {
    let _ = signal_hook::low_level::emulate_default_handler(signal);
}

#[cfg(not(unix))]
pub fn raise_default(_signal: i32) {}
