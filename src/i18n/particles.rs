//! Korean particles, whose form depends on the last sound of the word before: 3을 but 2를.

/// Each Fluent function, with what it adds after a consonant and after a vowel.
pub const PARTICLES: [(&str, [&str; 2]); 5] = [
    ("EUL", ["을", "를"]),
    ("EUN", ["은", "는"]),
    ("IGA", ["이", "가"]),
    ("GWA", ["과", "와"]),
    ("RO", ["으로", "로"]),
];

/// The Korean readings of the digits 0 to 9.
const DIGITS: &str = "영일이삼사오육칠팔구";
/// The readings of 10, 100 and 1000.
const TENS: &str = "십백천";
/// The readings of 10^4, 10^8, 10^12 and so on.
const MYRIADS: &str = "만억조경해자양구간";

/// Unicode orders Hangul syllables in runs of 28: one without a final consonant, and then one with
/// each of the 27 finals. So a syllable's index modulo 28 identifies its final.
const FINALS: u32 = 28;
const NO_FINAL: u32 = 0;
const FINAL_RIEUL: u32 = 8;

/// The last syllable of `text` when it is read aloud, ignoring trailing punctuation. Returns `None`
/// unless the text ends in Hangul or in a number.
fn last_syllable(text: &str) -> Option<char> {
    let text = text.trim_end_matches(|c: char| !c.is_alphanumeric());
    let number = &text[text.trim_end_matches(|c: char| c.is_ascii_digit()).len()..];
    let figures = number.trim_end_matches('0');
    match (text.chars().last()?, number.len() - figures.len()) {
        (last @ '가'..='힣', _) => Some(last),
        (last, zeros) if zeros == 0 || figures.is_empty() => {
            DIGITS.chars().nth(last.to_digit(10)? as usize)
        }
        (_, zeros @ ..4) => TENS.chars().nth(zeros - 1),
        (_, zeros) => MYRIADS.chars().nth(zeros / 4 - 1),
    }
}

/// Appends the form of the particle that fits `text`. If its pronunciation is unknown, appends both
/// forms, as in `을(를)`.
pub fn with_particle(text: &str, [after_consonant, after_vowel]: [&str; 2]) -> String {
    match last_syllable(text).map(|last| (last as u32 - '가' as u32) % FINALS) {
        Some(NO_FINAL) => [text, after_vowel].concat(),
        Some(FINAL_RIEUL) if after_vowel == "로" => [text, after_vowel].concat(),
        Some(_) => [text, after_consonant].concat(),
        None => format!("{text}{after_consonant}({after_vowel})"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_particle_follows_the_last_sound() {
        for (text, forms) in [
            ("0", "을 은 이 과 으로"),
            ("1", "을 은 이 과 로"),
            ("2", "를 는 가 와 로"),
            ("3", "을 은 이 과 으로"),
            ("14", "를 는 가 와 로"),
            ("5", "를 는 가 와 로"),
            ("6", "을 은 이 과 으로"),
            ("27", "을 은 이 과 로"),
            ("8", "을 은 이 과 로"),
            ("9", "를 는 가 와 로"),
            ("20", "을 은 이 과 으로"),
            ("1 2 0", "을 은 이 과 으로"),
            ("(3,2)", "를 는 가 와 로"),
            ("\"-7\"", "을 은 이 과 로"),
            ("7, 9...", "를 는 가 와 로"),
            ("더미", "를 는 가 와 로"),
            ("줄", "을 은 이 과 로"),
            ("계단", "을 은 이 과 으로"),
            ("kayles", "을(를) 은(는) 이(가) 과(와) 으로(로)"),
        ] {
            let made = PARTICLES.map(|(_, pair)| with_particle(text, pair).replace(text, ""));
            assert_eq!(made.join(" "), forms, "{text}");
        }
    }

    #[test]
    fn a_round_number_ends_in_the_name_of_its_unit() {
        // Of these only 조, from 10^12, and 해, from 10^20, end in a vowel.
        for zeros in 1..24 {
            let number = format!("2{}", "0".repeat(zeros));
            let form = if matches!(zeros, 12..16 | 20..) { "를" } else { "을" };
            assert_eq!(with_particle(&number, PARTICLES[0].1), number + form);
        }
        assert_eq!(with_particle("1000000000010", PARTICLES[0].1), "1000000000010을");
    }
}
