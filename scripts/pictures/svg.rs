//! Draws screens as one SVG that shows them in turn.

use std::collections::BTreeMap;

use vt100::{Cell, Color, Screen};

const COLUMNS: u16 = 80;
const ROWS: u16 = 24;
const WIDTH: u16 = 10;
const HEIGHT: u16 = 20;
const SECONDS_A_FRAME: usize = 2;

/// The program paints every cell in true colour.
fn hex(colour: Color) -> String {
    let Color::Rgb(red, green, blue) = colour else { panic!("{colour:?} is no true colour") };
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// The colours of the upper and the lower half of a cell. Half blocks are drawn as shapes, because
/// fonts leave seams between them.
fn halves(cell: &Cell) -> [Color; 2] {
    match cell.contents() {
        "▀" => [cell.fgcolor(), cell.bgcolor()],
        "▄" => [cell.bgcolor(), cell.fgcolor()],
        _ => [cell.bgcolor(); 2],
    }
}

/// One path for each colour but that of the page.
fn shapes(screen: &Screen, page: Color) -> String {
    let mut paths = BTreeMap::<_, String>::new();
    let mut add = |colour, x: u16, y: u16, width: u16, height: u16| {
        *paths.entry(hex(colour)).or_default() += &format!("M{x} {y}h{width}v{height}h-{width}z");
    };
    let mut stripes = Vec::new();
    for (row, half) in (0..ROWS).flat_map(|row| [(row, 0), (row, 1)]) {
        let colours = Vec::from_iter((0..COLUMNS).map(|column| {
            // A wide letter has its colours in the first of its two cells.
            let is_second = screen.cell(row, column).unwrap().is_wide_continuation();
            let cell = screen.cell(row, column - u16::from(is_second)).unwrap();
            let (x, y) = (column * WIDTH, row * HEIGHT + half * HEIGHT / 2);
            match (cell.contents(), half) {
                ("▌", _) => stripes.push((cell.fgcolor(), x, y)),
                ("▐", _) | ("▝", 0) | ("▗", 1) => {
                    stripes.push((cell.fgcolor(), x + WIDTH / 2, y))
                }
                _ => {}
            }
            halves(cell)[usize::from(half)]
        }));
        let mut x = 0;
        for run in colours.chunk_by(|a, b| a == b) {
            let width = run.len() as u16 * WIDTH;
            if run[0] != page {
                add(run[0], x, row * HEIGHT + half * HEIGHT / 2, width, HEIGHT / 2);
            }
            x += width;
        }
    }
    let paths = paths.iter().map(|(fill, path)| format!("<path fill=\"{fill}\" d=\"{path}\"/>\n"));
    let stripes = stripes.iter().map(|&(colour, x, y)| {
        let (fill, width, height) = (hex(colour), WIDTH / 2, HEIGHT / 2);
        format!("<path fill=\"{fill}\" d=\"M{x} {y}h{width}v{height}h-{width}z\"/>\n")
    });
    paths.chain(stripes).collect()
}

/// One text for each row and style.
fn texts(screen: &Screen) -> String {
    let mut texts = BTreeMap::<_, (Option<u16>, String)>::new();
    for (row, column) in (0..ROWS).flat_map(|row| (0..COLUMNS).map(move |column| (row, column))) {
        let cell = screen.cell(row, column).unwrap();
        let (x, glyph) = (column * WIDTH, cell.contents());
        if ["", " ", "▀", "▄", "▌", "▐", "▝", "▗"].contains(&glyph) {
            continue;
        }
        let style = (row * HEIGHT + 15, hex(cell.fgcolor()), if cell.bold() { 700 } else { 400 });
        // Each word, and each wide letter, is placed on its own, so that a font of another width
        // cannot drift far.
        let (next, text) = texts.entry(style).or_default();
        if next.replace(x + WIDTH) != Some(x) {
            *text += &format!("</tspan><tspan x=\"{x}\">");
        }
        *text += &glyph.replace('&', "&amp;").replace('<', "&lt;");
    }
    let elements = texts.iter().map(|((y, fill, weight), (_, text))| {
        format!(
            "<text y=\"{y}\" fill=\"{fill}\" font-weight=\"{weight}\"><tspan>{text}</tspan></text>\n"
        )
    });
    elements.collect()
}

/// Returns an SVG that shows the frames in a loop. A viewer without animation shows the first.
pub fn film(frames: &[Screen]) -> String {
    let count = frames.len();
    let (width, height) = (COLUMNS * WIDTH, ROWS * HEIGHT);
    let page = frames[0].cell(0, COLUMNS - 1).unwrap().bgcolor();
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {height}\" width=\"{width}\" height=\"{height}\" \
         font-family=\"DejaVu Sans Mono,Menlo,Consolas,monospace\" font-size=\"16.6\" shape-rendering=\"crispEdges\">\n\
         <rect width=\"{width}\" height=\"{height}\" fill=\"{}\"/>\n",
        hex(page)
    );
    for (index, screen) in frames.iter().enumerate() {
        let shown = |at| if at == index { "1" } else { "0" };
        let values = Vec::from_iter((0..count).map(shown)).join(";");
        svg += &format!(
            "<g opacity=\"{}\"><animate attributeName=\"opacity\" values=\"{values}\" calcMode=\"discrete\" \
             dur=\"{}s\" repeatCount=\"indefinite\"/>\n{}</g>\n",
            shown(0),
            count * SECONDS_A_FRAME,
            shapes(screen, page) + &texts(screen)
        );
    }
    svg + "</svg>\n"
}
