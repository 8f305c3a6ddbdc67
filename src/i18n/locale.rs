//! Detects the user's language, and whether the terminal can show it, from the environment.

use super::choice::LanguageChoice;
use super::language::Language;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Locale {
    language: Language,
    /// Whether the locale names an encoding other than UTF-8, so that only ASCII is safe to print.
    /// It is false if no locale is set, since most such terminals do use UTF-8.
    pub is_ascii_only: bool,
    /// Linux's own console reads UTF-8, but its font has little more than code page 437.
    pub is_linux_console: bool,
}

impl Locale {
    pub fn of_this_system() -> Self {
        Self::new(|name| std::env::var(name).ok(), sys_locale::get_locale)
    }

    /// `variable` reads an environment variable. `system` gives the operating system's locale, and
    /// is called only if the variables do not say, as is usual on Windows.
    pub fn new(
        variable: impl Fn(&str) -> Option<String>,
        system: impl FnOnce() -> Option<String>,
    ) -> Self {
        let set = |name| variable(name).filter(|value| !value.is_empty());
        let first = |category| ["LC_ALL", category, "LANG"].into_iter().find_map(set);
        let listed = set("LANGUAGE").and_then(|list| list.split(':').find_map(Language::of_code));
        let language = listed.or_else(|| Language::of_code(&first("LC_MESSAGES").or_else(system)?));
        let is_linux_console = set("TERM").is_some_and(|term| term == "linux");
        Self {
            is_linux_console,
            language: if is_linux_console {
                Language::ENGLISH
            } else {
                language.unwrap_or_default()
            },
            is_ascii_only: first("LC_CTYPE").is_some_and(|locale| is_ascii_only(&locale)),
        }
    }

    pub fn can_show(self, language: Language) -> bool {
        !self.is_ascii_only || language.fits_ascii()
    }

    /// The language to use for `choice`, or English if the terminal cannot show the chosen one.
    pub fn language(self, choice: LanguageChoice) -> Language {
        let wanted = match choice {
            LanguageChoice::Auto => self.language,
            LanguageChoice::Fixed(language) => language,
        };
        if self.can_show(wanted) { wanted } else { Language::ENGLISH }
    }
}

fn is_ascii_only(locale: &str) -> bool {
    match locale.to_ascii_lowercase().split_once('.') {
        Some((_, encoding)) => !encoding.replace('-', "").starts_with("utf8"),
        None => matches!(locale, "C" | "POSIX"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_variables_come_in_their_usual_order_and_then_the_system() {
        for (variables, system, code) in [
            ("", "ko-KR", "ko"),
            ("", "xx-XX", "en"),
            ("LANG=ko_KR.UTF-8", "en-US", "ko"),
            ("LANG=ko_KR.utf8 LC_ALL=", "en-US", "ko"),
            ("LANG=en_US.UTF-8", "ko-KR", "en"),
            ("LANG=kok_IN.UTF-8", "ko-KR", "en"),
            ("LANG=en_US.UTF-8 LC_MESSAGES=ko_KR.UTF-8", "", "ko"),
            ("LANG=ko_KR.UTF-8 LC_ALL=C.UTF-8", "", "en"),
            ("LANG=en_US.UTF-8 LANGUAGE=xx:ko:en", "", "ko"),
            ("LANG=ko_KR.EUC-KR", "", "en"),
            ("LANG=ko_KR.UTF-8 LC_CTYPE=C", "", "en"),
            ("LANG=ko_KR.UTF-8 TERM=linux", "", "en"),
        ] {
            let variable = |name: &str| {
                let mut pairs = variables.split(' ').filter_map(|pair| pair.split_once('='));
                pairs.find(|pair| pair.0 == name).map(|pair| pair.1.into())
            };
            let locale = Locale::new(variable, || Some(system.into()));
            assert_eq!(locale.language(LanguageChoice::Auto).code(), code, "{variables}");
        }
    }
}
