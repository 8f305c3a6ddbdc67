//! Large letters, for a word of praise or a score.

use super::palette::Tone;
use super::pane::Pane;

/// Only the letters that some large word needs, as rows of pixels from the top. A translation that
/// has any other letter is shown as ordinary text.
const LETTERS: [(char, &str); 33] = [
    (' ', ".. .. .. .. .. .. .."),
    ('0', ".###. ##.## ##.## ##.## ##.## ##.## .###."),
    ('1', ".##. ###. .##. .##. .##. .##. ####"),
    ('2', "####. ...## ...## .###. ##... ##... #####"),
    ('3', "####. ...## ...## .###. ...## ...## ####."),
    ('4', "##.## ##.## ##.## ##### ...## ...## ...##"),
    ('5', "##### ##... ##... ####. ...## ...## ####."),
    ('6', ".###. ##... ##... ####. ##.## ##.## .###."),
    ('7', "##### ...## ...## ..##. .##.. .##.. .##.."),
    ('8', ".###. ##.## ##.## .###. ##.## ##.## .###."),
    ('9', ".###. ##.## ##.## .#### ...## ...## .###."),
    ('A', ".####. ##..## ##..## ###### ##..## ##..## ##..##"),
    ('C', ".##### ##.... ##.... ##.... ##.... ##.... .#####"),
    ('D', "#####. ##..## ##..## ##..## ##..## ##..## #####."),
    ('E', "##### ##... ##... ####. ##... ##... #####"),
    ('H', "##..## ##..## ##..## ###### ##..## ##..## ##..##"),
    ('I', "#### .##. .##. .##. .##. .##. ####"),
    ('L', "##... ##... ##... ##... ##... ##... #####"),
    ('M', "##...## ###.### ####### ##.#.## ##...## ##...## ##...##"),
    ('N', "##..## ###.## ###### ##.### ##..## ##..## ##..##"),
    ('O', ".####. ##..## ##..## ##..## ##..## ##..## .####."),
    ('P', "#####. ##..## ##..## #####. ##.... ##.... ##...."),
    ('S', ".##### ##.... ##.... .####. ....## ....## #####."),
    ('U', "##..## ##..## ##..## ##..## ##..## ##..## .####."),
    ('W', "##...## ##...## ##...## ##.#.## ####### ###.### ##...##"),
    ('Y', "##..## ##..## ##..## .####. ..##.. ..##.. ..##.."),
    (
        '우',
        "...########... ..##......##.. ..##......##.. ..##......##.. \
         ...########... .............. ############## ......##...... \
         ......##...... ......##...... ......##......",
    ),
    (
        '승',
        "......##...... .....####..... ...###..###... .###......###. \
         .............. ############## .............. ...########... \
         ..##......##.. ..##......##.. ...########...",
    ),
    (
        '리',
        "########..## ......##..## ......##..## ......##..## \
         ########..## ##........## ##........## ##........## \
         ########..## ..........## ..........##",
    ),
    (
        '합',
        "....#.....##.. #########.##.. ..........##.. ..#####...#### \
         .##...##..##.. ..#####...##.. .............. ..##......##.. \
         ..##########.. ..##......##.. ..##########..",
    ),
    (
        '격',
        "#######....## .....##.##### .....##....## ...###..##### \
         ####.......## ............. ..########### ...........## \
         ...........## ...........## ...........##",
    ),
    (
        '완',
        "..#####...##.. .##...##..##.. .##...##..##.. ..#####...#### \
         ....##....##.. #########.##.. ..........##.. ..##.......... \
         ..##.......... ..##.......... ..##########..",
    ),
    (
        '료',
        ".############. ...........##. ...........##. .############. \
         .##........... .##........... .############. .............. \
         ...##....##... ...##....##... ##############",
    ),
];

/// Some text in large letters, or in ordinary ones where those cannot be had.
pub struct Lettering {
    text: String,
    /// The rows of each letter. This is empty for ordinary text.
    letters: Vec<Vec<&'static str>>,
    /// How many pixels a side each pixel of a letter takes.
    scale: usize,
}

impl Lettering {
    /// The largest lettering up to `scale` that fits the pane's width and so many `rows`.
    pub fn fitting(pane: &Pane, text: impl ToString, scale: usize, rows: usize) -> Self {
        let text = text.to_string();
        let letter = |wanted| LETTERS.iter().find(|(letter, _)| *letter == wanted);
        let letters = text.chars().map(|it| Some(letter(it)?.1.split(' ').collect()));
        let letters = letters.collect::<Option<_>>().unwrap_or_default();
        let mut lettering = Self { text, letters, scale };
        while lettering.scale > 0 && (lettering.width() > pane.width() || lettering.height() > rows)
        {
            lettering.scale -= 1;
        }
        // Half blocks have no stand-ins in ASCII that could still be read.
        if lettering.scale == 0 || pane.palette.is_ascii() {
            lettering.letters.clear();
        }
        lettering
    }

    fn pixels_high(&self) -> usize {
        self.letters.iter().map(Vec::len).max().unwrap_or(0) * self.scale
    }

    pub fn width(&self) -> usize {
        let with_gaps: usize = self.letters.iter().map(|rows| rows[0].len() + 1).sum();
        with_gaps.saturating_sub(1) * self.scale
    }

    /// In rows.
    pub fn height(&self) -> usize {
        self.pixels_high().div_ceil(2).max(1)
    }

    /// Draws in the middle of the pane's width, lit from above.
    pub fn draw(&self, pane: &mut Pane, tone: Tone) {
        if self.letters.is_empty() {
            return pane.centre(0, &self.text, tone);
        }
        let (mut left, scale) = (pane.width().saturating_sub(self.width()) / 2, self.scale);
        for rows in &self.letters {
            for y in 0..rows.len() * scale {
                let (row, light) =
                    (rows[y / scale], 0.25 - 0.42 * y as f32 / self.pixels_high() as f32);
                for x in (0..row.len() * scale).filter(|x| row.as_bytes()[x / scale] == b'#') {
                    pane.pixel(left + x, y, tone, light, 1.0);
                }
            }
            left += (rows[0].len() + 1) * scale;
        }
    }
}
