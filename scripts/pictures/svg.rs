//! Draws screens as one SVG that shows them in turn.

use vt100::{Cell, Color, Screen};

const COLUMNS: u16 = 80;
const ROWS: u16 = 24;
const WIDTH: u16 = 10;
const HEIGHT: u16 = 20;
const PAPER: &str = "#1c1c1c";
const SECONDS_A_FRAME: usize = 2;

fn ink(cell: &Cell) -> String {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    let [red, green, blue] = match cell.fgcolor() {
        Color::Idx(grey @ 232..) => [8 + 10 * (grey - 232); 3],
        Color::Idx(cube @ 16..) => {
            [(cube - 16) / 36, (cube - 16) / 6 % 6, (cube - 16) % 6].map(level)
        }
        _ => [0xd8; 3],
    };
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// Returns the rectangles that make up a block glyph, as (left, top, width, height) in half cells.
/// Blocks are drawn as shapes because fonts leave seams between them.
fn quarters(glyph: &str) -> &'static [(u16, u16, u16, u16)] {
    match glyph {
        "█" => &[(0, 0, 2, 2)],
        "▀" => &[(0, 0, 2, 1)],
        "▄" => &[(0, 1, 2, 1)],
        "▟" => &[(0, 1, 2, 1), (1, 0, 1, 1)],
        "▙" => &[(0, 1, 2, 1), (0, 0, 1, 1)],
        "▜" => &[(0, 0, 2, 1), (1, 1, 1, 1)],
        "▛" => &[(0, 0, 2, 1), (0, 1, 1, 1)],
        _ => &[],
    }
}

fn frame(screen: &Screen) -> String {
    // One path for each colour, and one text for each row and style.
    let (mut paths, mut texts) =
        (std::collections::BTreeMap::new(), std::collections::BTreeMap::new());
    for (row, column) in (0..ROWS).flat_map(|row| (0..COLUMNS).map(move |column| (row, column))) {
        let cell = screen.cell(row, column).unwrap();
        let (x, y, glyph) = (column * WIDTH, row * HEIGHT, cell.contents());
        let block = match (cell.inverse(), cell.is_wide()) {
            (true, true) => &[(0, 0, 4, 2)],
            (true, false) => quarters("█"),
            (false, _) => quarters(glyph),
        };
        for (left, top, wide, high) in block {
            let (x, y, wide, high) =
                (x + left * WIDTH / 2, y + top * HEIGHT / 2, wide * WIDTH / 2, high * HEIGHT / 2);
            *paths.entry(ink(cell)).or_insert_with(String::new) +=
                &format!("M{x} {y}h{wide}v{high}h-{wide}z");
        }
        if quarters(glyph).is_empty() && !glyph.trim().is_empty() {
            let style = (
                y + 15,
                if cell.inverse() { PAPER.into() } else { ink(cell) },
                if cell.bold() { 700 } else { 400 },
            );
            // Each word, and each wide letter, is placed on its own, so that a font of another
            // width cannot drift far.
            let (next, text): &mut (Option<u16>, String) = texts.entry(style).or_default();
            if next.replace(x + WIDTH) != Some(x) {
                *text += &format!("</tspan><tspan x=\"{x}\">");
            }
            *text += &glyph.replace('&', "&amp;").replace('<', "&lt;");
        }
    }
    let paths = paths.iter().map(|(ink, path)| format!("<path fill=\"{ink}\" d=\"{path}\"/>\n"));
    let texts = texts.iter().map(|((y, ink, weight), (_, text))| {
        format!(
            "<text y=\"{y}\" fill=\"{ink}\" font-weight=\"{weight}\"><tspan>{text}</tspan></text>\n"
        )
    });
    paths.chain(texts).collect()
}

/// Returns an SVG that shows the frames in a loop. A viewer without animation shows the first.
pub fn film(frames: &[Screen]) -> String {
    let count = frames.len();
    let (width, height) = (COLUMNS * WIDTH, ROWS * HEIGHT);
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {height}\" width=\"{width}\" height=\"{height}\" \
         font-family=\"DejaVu Sans Mono,Menlo,Consolas,monospace\" font-size=\"16.6\">\n\
         <rect width=\"{width}\" height=\"{height}\" fill=\"{PAPER}\"/>\n"
    );
    for (index, screen) in frames.iter().enumerate() {
        let shown = |at| if at == index { "1" } else { "0" };
        let values = Vec::from_iter((0..count).map(shown)).join(";");
        svg += &format!(
            "<g opacity=\"{}\"><animate attributeName=\"opacity\" values=\"{values}\" calcMode=\"discrete\" \
             dur=\"{}s\" repeatCount=\"indefinite\"/>\n{}</g>\n",
            shown(0),
            count * SECONDS_A_FRAME,
            frame(screen)
        );
    }
    svg + "</svg>\n"
}
