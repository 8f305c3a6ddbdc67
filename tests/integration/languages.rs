//! Which language each command speaks, and what never changes with it.

use std::fs;

use crate::support::{Ran, objects, run};
use serde_json::Value;
use tempfile::TempDir;
use unicode_width::UnicodeWidthStr;

fn words(line: &str) -> Vec<&str> {
    line.split(' ').collect()
}

fn in_korean(line: &str, input: &str) -> Ran {
    run(&words(&format!("--lang ko {line}")), input)
}

fn has_hangul(text: &str) -> bool {
    text.contains(|c| ('가'..='힣').contains(&c))
}

fn home_with(settings: &str) -> TempDir {
    let home = TempDir::new().unwrap();
    fs::write(home.path().join("settings.toml"), settings).unwrap();
    home
}

#[test]
fn a_pipe_gets_english_and_only_a_worksheet_follows_the_setting_and_the_locale() {
    for (settings, locale, flag, worksheet, others) in [
        ("", "ko_KR.UTF-8", "", true, false),
        ("language = 'ko'", "en_US.UTF-8", "", true, false),
        ("language = 'en'", "ko_KR.UTF-8", "", false, false),
        ("language = 'Auto'", "ko_KR.UTF-8", " --lang en", false, false),
        ("language = 'en'", "C", " --lang=KO", true, true),
        ("language = 'ko'", "ko_KR.EUC-KR", "", false, false),
    ] {
        let home = home_with(settings);
        let speaks_korean = |line: &str| {
            let ran =
                crate::support::run_with(home.path(), &words(&format!("{line}{flag}")), locale);
            has_hangul(&(ran.out + &ran.err))
        };
        for line in ["practice --print 1", "practice --print 1 --html"] {
            assert_eq!(speaks_korean(line), worksheet, "{line}: {settings} {locale}{flag}");
        }
        for line in
            ["analyze nim 1", "analyze nim x", "play", "--help", "--what", "practice --print"]
        {
            assert_eq!(speaks_korean(line), others, "{line}: {settings} {locale}{flag}");
        }
    }
}

#[test]
fn json_changes_only_in_its_sentences() {
    for (line, sentences) in [
        ("analyze kayles 5 + nim 3 --json", &["why"][..]),
        ("ladder --json --seed 1", &["title", "idea"]),
        ("progress --json", &["next"]),
        ("daily --date 2027-01-05 --json", &[]),
        ("table kayles --to 9 --json", &[]),
        ("practice --print 9 --game all --seed 1 --json", &[]),
        ("review tests/fixtures/v1/game.toml --json", &[]),
    ] {
        let [english, mut korean] =
            [run(&words(line), ""), in_korean(line, "")].map(|it| objects(&it.out));
        for (ours, theirs) in english.iter().zip(&mut korean) {
            for &key in sentences {
                let said = std::mem::replace(&mut theirs[key], ours[key].clone());
                assert!(matches!(&said, Value::String(said) if has_hangul(said)), "{line}: {said}");
            }
        }
        assert!(!english.is_empty() && english == korean, "{line}");
    }
}

#[test]
fn answers_for_a_judge_are_the_same() {
    assert_eq!(in_korean("judge nim-moves", "3 11 15 8").out, "3\n");
    assert_eq!(in_korean("analyze --outcome", "nim 1\nnim 1 1").out, "win\nloss\n");
    let explained = in_korean("judge nim-moves --explain", "3 11 15 8").out;
    assert!(explained.ends_with("이기는 수는 3가지입니다.\n\n답:\n3\n"), "{explained}");
}

#[test]
fn plain_play_takes_its_commands_in_either_language_and_saves_the_same_game() {
    let english = "hint\nswap\n1 1\nundo\nredo\nhelp\nquit\n1 1\n";
    let korean = "힌트\n순서 바꾸기\n1 1\n무르기\n다시\n도움말\n종료\n1 1\n";
    let play = |language: &str, input: &str| {
        let (home, line) =
            (TempDir::new().unwrap(), format!("play nim 5 6 7 --seed 1 --lang {language}"));
        let out = crate::support::run_in(home.path(), &words(&line), input).out;
        let files = fs::read_dir(home.path().join("games")).unwrap().map(|it| it.unwrap().path());
        let file = files.into_iter().find(|it| it.extension().is_some_and(|it| it == "toml"));
        let saved = fs::read_to_string(file.unwrap()).unwrap();
        (out, String::from_iter(saved.lines().filter(|line| !line.starts_with("began"))))
    };
    let [ours, theirs] = ["en", "ko"].map(|language| play(language, english));
    assert_eq!([play("en", korean), play("ko", korean)], [ours.clone(), theirs.clone()]);
    assert!(
        ours.1 == theirs.1 && theirs.0.contains("한 수 물렀습니다.\n상태: nim "),
        "{}",
        theirs.0
    );
}

#[test]
fn the_help_has_none_of_claps_own_words() {
    let judge = run(&words("judge -h"), "").out;
    assert!(judge.find("  [PROBLEM]") < judge.find("  [FILE]"), "{judge}");
    assert!(run(&words("play -h"), "").out.contains("  queen-in-the-ruins  grid "));
    for command in ["", "play ", "practice ", "analyze ", "judge ", "table ", "help "] {
        let help = in_korean(format!("help {command}").trim_end(), "").out;
        assert!(help.contains("사용법: nimsum"), "{help}");
        for word in ["Usage", "Options", "Arguments", "Commands", "Print", "default", "possible"] {
            assert!(!help.contains(word), "{help}");
        }
        assert!(help.lines().all(|line| line.width() <= 100), "{help}");
    }
}

#[test]
fn errors_are_in_korean_whoever_finds_them() {
    for (line, said) in [
        ("ply", "\"ply\": 없는 명령입니다\n혹시 play 아닐까요?"),
        ("play --opponent x", "(가능한 값: "),
        ("play --seed x", "0 이상의 정수를 쓰세요\n자세한 사용법: nimsum play --help"),
        ("practice --level 10", "1부터 9까지의 정수"),
        ("practice --html", "빠진 인자가 있습니다: --print"),
        ("judge counting --test python3 a.py", "명령은 -- 뒤에 쓰세요"),
        ("ladder 거울", "레벨 2는 아직 열리지 않았습니다"),
        ("daily --json --plain", "--json 옵션은 --plain 옵션과 함께 쓸 수 없습니다"),
        ("judge counting --test --time-limit x", "0.001초부터 3600초까지"),
        ("judge counting nowhere", "그런 파일이나 폴더가 없습니다"),
        ("analyze count 5 blocked=6", "막힌 수 6이 끝 번호 5보다 큽니다"),
        ("analyze count 5 blocked=9", "막힌 수 9가 "),
        ("analyze 漢 --ascii", "\"\\u{6f22}\": 없는 게임입니다"),
    ] {
        let ran = in_korean(line, "");
        assert!(ran.status == 2 && ran.err.contains(said), "{line}: {}", ran.err);
    }
    assert!(run(&words("--lang xx"), "").err.contains("possible values: en, ko"));
    let ran =
        crate::support::run_in(home_with("language = 'kr'").path(), &words("play --lang ko"), "");
    assert!(ran.err.contains("1번째 줄: \"kr\": 알 수 없는 값입니다. auto, en"), "{}", ran.err);
}

#[test]
fn a_korean_worksheet_says_so_and_keeps_to_its_page() {
    let damaged =
        crate::support::run_in(home_with("language = ko").path(), &words("practice --print 1"), "");
    assert!(
        damaged.status == 0 && damaged.err.contains("settings.toml: line 1"),
        "{}",
        damaged.err
    );
    let line = "practice --print 60 --game all --seed 1";
    assert!(in_korean(&format!("{line} --html"), "").out.contains("<html lang=\"ko\">"));
    let text = in_korean(line, "").out;
    assert_eq!(text.lines().find(|line| line.width() > 80), None);
}

#[cfg(unix)]
#[test]
fn a_terminal_gets_the_flag_then_the_setting_then_the_locale_if_it_can_show_that() {
    for (flag, settings, locale, said) in [
        ("", "", "ko_KR.UTF-8", "그런디 수: 1"),
        ("", "language = 'en'", "ko_KR.UTF-8", "Grundy value: 1"),
        (" --lang ko", "language = 'en'", "en_US.UTF-8", "그런디 수: 1"),
        ("", "language = 'ko'", "C", "Grundy value: 1"),
        (" --lang ko", "", "ko_KR.EUC-KR", "--lang ko needs a UTF-8 locale"),
    ] {
        let (home, line) = (home_with(settings), format!("analyze nim 1{flag}"));
        let mut window =
            crate::support::window::Window::open(home.path(), &words(&line), &[("LANG", locale)]);
        window.read_to_end();
        let shown = window.screen().contents();
        assert!(shown.contains(said) && has_hangul(&shown) == has_hangul(said), "{shown}");
    }
}

#[cfg(unix)]
#[test]
fn each_stream_has_its_own_language() {
    let home = home_with("language = 'ko'");
    let script = "echo 'nim 1\nnim x' > in; \"$0\" analyze < in > out; \"$0\" analyze < in 2> err";
    let script = format!("cd \"$NIMSUM_HOME\"; {script}");
    let mut window = crate::support::window::Window::open_program(
        "sh",
        home.path(),
        &["-c", &script, crate::support::NIMSUM],
        &[],
    );
    window.read_to_end();
    let shown = window.screen().contents();
    assert!(shown.contains("2번째 줄") && shown.contains("그런디 수"), "{shown}");
    let [out, err] = ["out", "err"].map(|name| fs::read_to_string(home.path().join(name)).unwrap());
    assert!(out.contains("Grundy") && err.contains("line 2") && (out + &err).is_ascii());
}
