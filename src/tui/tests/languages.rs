//! Korean on the screen: choosing it, clicking on it, and keeping it in ASCII mode.

use insta::assert_snapshot;

use super::*;

fn korean() -> Language {
    Language::of_code("ko").unwrap()
}

#[test]
fn settings_change_the_language_at_once_and_keep_it() {
    let mut rig = Rig::new(None);
    rig.click_on("Settings").click_on("Automatic").shows("English, 한국어").press("Right");
    rig.shows("◂ 한국어 ▸").shows("설정").hides("Settings");
    rig.press("Esc").shows("두 더미").hides("heaps");
    let mut rig = rig.restart();
    rig.click_on("설정").click_on("◂ 한국어").shows("◂ English ▸").press("Esc").shows("Start here");
}

#[test]
fn a_game_that_is_under_way_follows_the_language() {
    let mut rig = Rig::new(start("nim 3 4 5"));
    rig.press("1 Space 2 Enter . Esc").click_on("Settings").press("Up Right Right Esc");
    rig.shows("이어 하기").press("r").shows("컴퓨터가").hides("heap");
}

#[test]
fn a_click_lands_on_the_word_under_it() {
    let mut rig = Rig::speaking(korean(), start("nim 3 4 5"));
    // Only the last syllable of each, which is furthest from where counting letters would put it.
    rig.click_on("트  ")
        .shows("짝 없음")
        .click_on("움말")
        .press("End")
        .shows("함정은 필패 상태입니다");
    let mut rig = Rig::speaking(korean(), Some(Destination::Lesson(9)));
    rig.click_on("예  ").shows("✓ 맞았습니다");
}

#[test]
fn hint_mode_in_korean() {
    let mut rig = Rig::speaking(korean(), start("nim 3 4 5"));
    assert_snapshot!(rig.press("Tab").screen());
}

#[test]
fn ascii_mode_keeps_the_hangul_and_nothing_else() {
    let mut rig = Rig::set_to("language = '한국어'\nascii = true", start("nim 3 4 5"));
    let screen = rig.press("Tab w").shows("T 함정").screen();
    assert!(screen.chars().all(|c| c.is_ascii() || ('가'..='힣').contains(&c)), "{screen}");
    rig.press("Esc Esc").click_on("설정").press("Up Left").shows("English, ko");
}

#[test]
fn on_the_number_line_korean_calls_numbers_and_never_puts_them() {
    let forms = ["두기", "두면", "두어", "두는", "두세", "두었", "둡니", "둘 차례", "둘 수", "둔 "];
    let lessons = (0..4).map(|lesson| Some(Destination::Lesson(lesson)));
    let others = [
        start("count 31 misere"),
        start("count 12 blocked=2,4"),
        Some(Destination::Level(2, None)),
    ];
    for opening in lessons.chain(others) {
        let mut rig = Rig::speaking(korean(), opening);
        let keys =
            "? Esc Enter t t t t Tab Right Enter . . Right Enter . u a Enter ? Esc Right Enter . .";
        for key in keys.split(' ') {
            let screen = rig.press(key).screen();
            assert_eq!(forms.iter().find(|form| screen.contains(**form)), None, "{screen}");
        }
    }
    Rig::speaking(korean(), start("count 31 misere"))
        .shows("31을 부르면 패배")
        .press("?")
        .says("차례대로 수를 1~3개씩 이어 부릅니다.");
}
