//! Measures how quickly the real program responds in a pseudo-terminal, with saving on.

mod support;
#[cfg(unix)]
#[path = "../tests/integration/support/window.rs"]
mod window;

#[cfg(not(unix))]
fn main() {
    println!("This benchmark needs a Unix pseudo-terminal.");
}

#[cfg(unix)]
fn main() {
    measure::keys();
    measure::bytes();
    measure::ways_out();
    measure::start_up();
    measure::start_up_against_an_earlier_build();
    measure::idle();
}

#[cfg(unix)]
mod measure {
    use std::fs;
    use std::path::Path;
    use std::time::{Duration, Instant};

    use tempfile::TempDir;

    use crate::support::{NIMSUM, report};
    use crate::window::Window;

    /// Choose a move, play it, have the computer reply at once, and undo. The two Enters are
    /// separated by another key, since the program delays a repeated Enter to see if it is held.
    const KEYS: [&str; 6] = ["\x1b[B", "\x1b[D", "\r", "\x1b[H", "\r", "u"];

    fn median(mut seconds: Vec<f64>) -> f64 {
        seconds.sort_by(f64::total_cmp);
        seconds[seconds.len() / 2]
    }

    fn timed(action: impl FnOnce()) -> f64 {
        let began = Instant::now();
        action();
        began.elapsed().as_secs_f64()
    }

    /// The median time from each key to the end of its frame.
    fn key_times(position: &str, hints: &str) -> [f64; KEYS.len()] {
        let home = TempDir::new().unwrap();
        // One argument may not be longer than 128 KiB, but the words of a position can be split.
        let args: Vec<_> =
            ["play", "--seed=1", hints].into_iter().chain(position.split(' ')).collect();
        let mut window = Window::open(home.path(), &args, &[]);
        window.next_frame();
        let round = |_| {
            KEYS.map(|key| {
                // Pause as a very fast typist would, which also gives the background save time to
                // run.
                std::thread::sleep(Duration::from_millis(10));
                timed(|| window.send(key).next_frame())
            })
        };
        let rounds: Vec<_> = (0..41).map(round).collect();
        window.send("q").read_to_end();
        std::array::from_fn(|key| median(rounds.iter().map(|round| round[key]).collect()))
    }

    pub fn keys() {
        let blocked: String = (1..33_000).map(|index| format!("{}, ", 3 * index)).collect();
        let positions = [
            ("1,000 heaps of 1,000", format!("nim{} 999", " 1000".repeat(999))),
            (
                "100,000 cells, step 100, a third blocked",
                format!("count 100000 step=100 blocked={blocked}"),
            ),
            ("heaps of 10^18", "nim 10^18 10^18 10^17".into()),
            ("a line of 10^18", "count 10^18 step=100".into()),
        ];
        for hints in ["--no-hints", "--hints"] {
            let small = key_times("nim 3 4 5", hints);
            println!("nim 3 4 5 {hints}: a key takes {:.2} ms", median(small.into()) * 1e3);
            for (name, position) in &positions {
                let ratios = key_times(position, hints)
                    .into_iter()
                    .zip(small)
                    .map(|(large, small)| large / small);
                report(
                    &format!("worst key over nim 3 4 5: {name}"),
                    ratios.fold(0.0, f64::max),
                    3.0,
                );
            }
        }
    }

    /// Measures the largest frame that choosing a move writes, in true colour, which takes the most.
    pub fn bytes() {
        const ARROWS: [&str; 8] =
            ["\x1b[B", "\x1b[D", "\x1b[B", "\x1b[D", "\x1b[B", "\x1b[A", "\x1b[C", "\x1b[A"];
        let games = [
            "nim 3 4 5",
            "nim 7 6 5",
            "nim 11 15 8",
            "count 100 step=10",
            "kayles 10",
            "chomp 4x7",
            "wythoff 11 8",
        ];
        for (cols, rows) in [(80, 24), (120, 35)] {
            let largest_frame = |args: [&str; 3]| {
                let home = TempDir::new().unwrap();
                let sized = format!(r#"stty cols {cols} rows {rows}; exec "$0" "$@""#);
                let args = [&["-c", &sized, NIMSUM], &args[..]].concat();
                let mut window =
                    Window::open_program("sh", home.path(), &args, &[("COLORTERM", "truecolor")]);
                window.next_frame();
                let frames = ARROWS.map(|key| {
                    window.output.clear();
                    window.send(key).next_frame();
                    window.output.len()
                });
                window.send("q").read_to_end();
                frames.into_iter().max().unwrap()
            };
            for hints in ["--no-hints", "--hints"] {
                let sizes = games.map(|game| (largest_frame(["play", game, hints]), game));
                let (bytes, game) = sizes.into_iter().max().unwrap();
                let what = format!("kB to choose a move at {cols}x{rows}: {game} {hints}");
                report(&what, bytes as f64 / 1e3, 16.0);
            }
        }
    }

    /// Measures how quickly the program exits while it is computing slow tips and hints.
    pub fn ways_out() {
        let heaps: String =
            (0..400).map(|heap| format!("{} ", 10u64.pow(10) + 7919 * heap)).collect();
        let position = format!("subtract {heaps}take=1-500000,500002");
        let ways: [(_, fn(&mut Window)); 3] = [
            ("q", |window| _ = window.send("q")),
            ("Ctrl-C", |window| _ = window.send("\x03")),
            ("SIGTERM", |window| window.signal("TERM")),
        ];
        for (name, way_out) in ways {
            let home = TempDir::new().unwrap();
            let mut window = Window::open(home.path(), &["play", &position], &[]);
            window.sees("Your move").finish_frame();
            let notice = timed(|| window.send("tttt\t").next_frame());
            let end = timed(|| {
                way_out(&mut window);
                window.read_to_end();
            });
            report("ms from slow keys to a frame", notice * 1e3, 250.0);
            report(&format!("ms from {name} to the end, after those"), end * 1e3, 250.0);
        }
    }

    fn time_to_first_frame(program: &str, home: &Path, args: &[&str]) -> f64 {
        let began = Instant::now();
        let mut window = Window::open_program(program, home, args, &[]);
        window.next_frame();
        let seconds = began.elapsed().as_secs_f64();
        window.send("q").read_to_end();
        seconds
    }

    fn first_frame(home: &Path, args: &[&str]) -> f64 {
        median((0..41).map(|_| time_to_first_frame(NIMSUM, home, args)).collect())
    }

    pub fn start_up_against_an_earlier_build() {
        let Ok(earlier) = std::env::var("NIMSUM_EARLIER") else {
            return println!("To compare start-up with another build, name it in NIMSUM_EARLIER.");
        };
        let home = TempDir::new().unwrap();
        for args in [&[][..], &["play", "classic", "--hints"], &["learn", "7"]] {
            // Alternate between the builds, so that drift in the machine's speed affects both.
            let time = |program| time_to_first_frame(program, home.path(), args);
            let (ours, theirs) = (0..41).map(|_| (time(NIMSUM), time(&earlier))).unzip();
            let what = format!("start-up over the earlier build's: nimsum {}", args.join(" "));
            report(&what, median(ours) / median(theirs), 1.5);
        }
    }

    pub fn start_up() {
        let (empty, full) = (TempDir::new().unwrap(), TempDir::new().unwrap());
        fs::create_dir(full.path().join("games")).unwrap();
        for game in 0..10_000 {
            fs::write(
                full.path().join(format!("games/{game}.toml")),
                include_str!("../tests/fixtures/v1/game.toml"),
            )
            .unwrap();
        }
        let none = first_frame(empty.path(), &[]);
        println!("The home screen's first frame takes {:.1} ms", none * 1e3);
        report("start-up with 10,000 games over none", first_frame(full.path(), &[]) / none, 2.0);
        let progress = include_str!("../tests/fixtures/v3/progress.toml");
        fs::write(full.path().join("progress.toml"), progress).unwrap();
        report("the same with stored progress", first_frame(full.path(), &[]) / none, 2.0);
        Window::open(full.path(), &["play"], &[]).sees("Your move").send("\x1b[D\rq").read_to_end();
        report(
            "resume with 10,000 games over start-up with none",
            first_frame(full.path(), &["resume"]) / none,
            2.0,
        );
    }

    pub fn idle() {
        let home = TempDir::new().unwrap();
        let mut window = Window::open(home.path(), &["play", "--hints"], &[]);
        window.next_frame();
        let tasks = format!("/proc/{}/task", window.child.process_id().unwrap());
        let nanoseconds = || -> Option<f64> {
            let run_time = |task: fs::DirEntry| {
                fs::read_to_string(task.path().join("schedstat"))
                    .ok()?
                    .split(' ')
                    .next()?
                    .parse::<f64>()
                    .ok()
            };
            fs::read_dir(&tasks).ok()?.flatten().map(run_time).sum()
        };
        std::thread::sleep(Duration::from_millis(200));
        let (before, seen) = (nanoseconds(), window.output.len());
        std::thread::sleep(Duration::from_secs(3));
        if let Some((before, after)) = before.zip(nanoseconds()) {
            report("microseconds of CPU in 3 idle seconds", (after - before) / 1e3, 0.0);
        }
        window.send("q").read_to_end();
        let leaving = window.output[seen..].windows(8).position(|bytes| bytes == b"\x1b[?1006l");
        report("bytes of output in 3 idle seconds", leaving.unwrap() as f64, 0.0);
    }
}
