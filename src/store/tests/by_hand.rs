//! Files that people have written, linked or protected.

use super::*;

fn make_fast(saver: &Saver) {
    saver.change_settings(Settings::default(), toml::from_str("speed = 'fast'").unwrap());
    saver.flush();
    assert_eq!(saver.warnings(), []);
}

fn read_game(keys: &str) -> Result<SavedGame, String> {
    let (folder, _) = home(&[("a.toml", &format!("version = 1\nstart = 'count 9'\n{keys}"))]);
    SavedGame::read(&folder.path().join("a.toml")).map_err(|error| error.message().to_string())
}

#[test]
fn a_game_needs_only_its_version_and_start() {
    let record = read_game("").unwrap().record;
    assert_eq!(
        (record.opponent, record.first, record.moves.len()),
        (Opponent::Perfect, First::You, 0)
    );
    let keys = "seed = 7\nopponent = 'Easy'\nfirst = 'COMPUTER'\nhints = True\nmoves = [3, '5']";
    let SavedGame { record, end, .. } = read_game(keys).unwrap();
    assert_eq!((record.seed, record.opponent, record.first), (7, Opponent::Easy, First::Computer));
    assert_eq!((record.hints, end), (true, position("count 9 at=5")));
    for began in
        ["2026-12-25T18:30:00+09:00", "'2026-12-25 04:30:00.0-05:00'", "2026-12-25T09:30:00Z"]
    {
        let record = read_game(&format!("began = {began}")).unwrap().record;
        assert_eq!(record.began_text(), "2026-12-25T09:30:00Z");
    }
    let record = read_game("began = 2026-12-25T09:30:00.5Z").unwrap().record;
    assert_eq!(record.began_text(), "2026-12-25T09:30:00.500Z");
}

#[test]
fn a_mistake_is_quoted_as_it_was_typed() {
    for (keys, cause) in [
        ("oponent = 'easy'", "unknown key \"oponent\""),
        ("opponent = 'Field Variant'", "line 3: unknown value `Field Variant`"),
        ("began = 'Xmas'", "began: \"Xmas\" is not a date"),
        ("seed = -1", "seed: not a whole number"),
    ] {
        let message = read_game(keys).unwrap_err();
        assert!(message.contains(cause), "{message}");
    }
    for (text, cause) in
        [("minefield = 1", "key `minefield`"), ("ascii = True\ntheme = 'Pink'", "`Pink`")]
    {
        let message = home(&[("settings.toml", text)]).1.store().settings().unwrap_err().message();
        assert!(message.to_string().contains(cause), "{message}");
    }
}

#[test]
fn comments_in_any_encoding_and_line_ends_are_kept() {
    let (folder, saver) = home(&[]);
    let path = folder.path().join("settings.toml");
    let file = |speed: &str| {
        [
            b"version = 1\r\n# \xbc\xb3\xc1\xa4\xc2\xa0\r\nspeed = \"",
            speed.as_bytes(),
            b"\" # caf\xe9\r\n",
        ]
        .concat()
    };
    fs::write(&path, file("Slow")).unwrap();
    make_fast(&saver);
    assert_eq!(fs::read(path).unwrap(), file("fast"));
}

#[test]
fn a_game_keeps_its_comments_when_it_is_played_on() {
    let (folder, saver) = home(&[("games/a.toml", "version = 1 # 1주차\nstart = 'nim 3 4 5'")]);
    let mut session = resume(&saver);
    play(&mut session, "1 1", &saver);
    play(&mut session, "2 1", &saver);
    let saved = SavedGame::read(&folder.path().join("games/a.toml")).unwrap();
    assert!(saved.bytes.starts_with("version = 1 # 1주차\n".as_bytes()));
    assert_eq!(saved.end, position("nim 2 3 5"));
}

#[cfg(unix)]
#[test]
fn a_files_mode_and_link_are_kept_and_a_new_one_follows_the_umask() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let (folder, saver) = home(&[("any", "")]);
    let path = |name| folder.path().join(name);
    let mode = |name| fs::metadata(path(name)).unwrap().permissions().mode() & 0o777;
    symlink("link", path("settings.toml")).unwrap();
    symlink("dotfiles/nimsum", path("link")).unwrap();
    make_fast(&saver);
    assert_eq!(mode("dotfiles/nimsum"), mode("any"));
    fs::set_permissions(path("dotfiles/nimsum"), PermissionsExt::from_mode(0o604)).unwrap();
    make_fast(&saver);
    assert_eq!(mode("dotfiles/nimsum"), 0o604);
    assert!(path("settings.toml").is_symlink() && path("link").is_symlink());
}
