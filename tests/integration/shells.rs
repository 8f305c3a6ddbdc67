//! The completions, in a real bash.

use std::fs;

use crate::support::run;
use crate::support::window::Window;

#[test]
fn bash_offers_names_and_files_each_in_their_place() {
    let home = tempfile::tempdir().unwrap();
    let script = run(&["completions", "bash"], "").out + "\ncd \"$NIMSUM_HOME\"; PS1='ready> '\n";
    let rc = home.path().join(".bashrc");
    fs::write(&rc, script).unwrap();
    fs::write(home.path().join("main.py"), "").unwrap();
    let args = ["--noprofile", "--rcfile", rc.to_str().unwrap(), "-i"];
    let mut window = Window::open_program("bash", home.path(), &args, &[("HISTFILE", "/dev/null")]);
    window.sees("ready>");
    for (typed, rest) in [
        ("judge 2541", "9"),
        ("judge m", "eal-plan"),
        ("--lang ko judge --seed 1 m", "eal-plan"),
        ("judge 16895 m", "ain.py"),
        ("judge 16895 --st", "atement"),
        ("judge 16895 --generate m", "ax"),
        ("judge 16895 --test -- python3 m", "ain.py"),
        ("judge 16895 --test -- ./m", "ain.py"),
        ("resume m", "ain.py"),
        ("practice --print --output m", "ain.py"),
        ("play marie", "nbad"),
    ] {
        window.send(&format!("\x15nimsum {typed}\t")).sees(&format!("nimsum {typed}{rest}"));
    }
    window.send("\x15exit\r").read_to_end();
}
