//! Piles one under the other: heaps, stairs, and the parts of a sum.

use super::binary::{self, Binary};
use super::pile::{Pile, wins_in};
use super::stones::{self, Scale};
use super::{Scene, View, digits};
use crate::explain;
use crate::rules::{Kind, Line, Part, Position, Wythoff};
use crate::text::{join, shorten};
use crate::tui::pane::{Hit, Pane};
use crate::tui::theme::{self, Tone};

/// A part's heading if the pile is `None`.
type Row = (usize, Option<usize>);

/// The narrowest that the stones of a sum's rows get, since a line or a heading may be among them.
const SUM_WIDTH: usize = 36;

struct Layout {
    label: usize,
    /// Columns for the steps of a staircase.
    steps: usize,
    stones: usize,
    count: usize,
    scale: Scale,
    /// Lines of stones a pile, and blank lines after it.
    height: usize,
    gap: usize,
    most: u64,
}

fn rows_of(position: &Position) -> Vec<Row> {
    let mut rows = Vec::new();
    for (part, game) in position.parts.iter().enumerate() {
        rows.extend(position.is_sum().then_some((part, None)));
        rows.extend((0..game.piles()).map(|pile| (part, Some(pile))));
    }
    if position.kind() == Kind::Staircase {
        rows.reverse();
    }
    rows
}

fn largest_pile(position: &Position) -> u64 {
    position.parts.iter().flat_map(Part::stones).copied().max().unwrap_or(0)
}

impl Layout {
    /// The largest stones with which all the rows fit, or else one line a row.
    fn choose(scene: &Scene, rows: &[Row], width: usize, height: usize) -> Self {
        let position = scene.position;
        let before = scene.last.map(|(before, _)| before);
        let most =
            [scene.start, position].into_iter().chain(before).map(largest_pile).max().unwrap_or(0);
        let label = match position.kind() {
            Kind::Sum => 4.max(digits(rows.len() as u64)),
            Kind::Fibonacci => 0,
            kind if width >= 50 => explain::piece(kind).1.len() + 1 + digits(rows.len() as u64),
            _ => digits(rows.len() as u64),
        } + 3;
        let steps = if position.kind() == Kind::Staircase && rows.len() <= 8 && width >= 50 {
            2 * rows.len()
        } else {
            0
        };
        let splits = position
            .parts
            .iter()
            .any(|part| matches!(part, Part::Heaps(heaps) if heaps.rule.splits()));
        let count = match digits(most) {
            digits @ ..=4 => 2 * digits + 5 + if splits { digits + 1 } else { 0 },
            digits => digits + 2,
        };
        let room = width.saturating_sub(label + steps + count);
        let small = if matches!(position.kind(), Kind::Kayles | Kind::Dawson) {
            &theme::PINS[2]
        } else {
            &theme::STONES[3]
        };
        let headings = rows.iter().filter(|(_, pile)| pile.is_none()).count();
        let with = |(shape, space, gap, most_lines): (_, usize, usize, u64)| {
            let scale = Scale::new(shape, space, room, most);
            let lines = scale.lines(most).min(most_lines);
            let stones = match most {
                _ if scene.groups => stones::GROUPS_WIDTH,
                _ if lines < scale.lines(most) => room.min(100),
                _ => scale.x(scale.per_line.min(most as usize)),
            };
            let stones = if position.is_sum() { stones.max(SUM_WIDTH) } else { stones }.min(room);
            Self { label, steps, stones, count, scale, height: scale.height(lines), gap, most }
        };
        let [huge, large, medium, _] = &theme::STONES;
        // Large stones on several lines would look like several heaps, unless there is only one.
        let lines = if rows.len() == 1 { 3 } else { 1 };
        let choices = [
            (huge, 2, 1, lines),
            (large, 1, 2, lines),
            (large, 1, 1, lines),
            (medium, 1, 3, lines),
            (medium, 1, 1, lines),
            (small, 2, 1, 1),
            (small, 1, 1, 5),
            (small, 1, 0, 1),
        ];
        let fits = |layout: &Self| {
            let whole = layout.scale.height(layout.scale.lines(most)) == layout.height;
            // Large stones need air around them.
            let air = layout.scale.shape.height() - 1;
            whole
                && air + headings + (rows.len() - headings) * (layout.height + layout.gap)
                    <= height + layout.gap
        };
        let roomy = usize::from(2 * rows.len() <= height);
        choices
            .into_iter()
            .skip(if scene.groups { choices.len() - 2 } else { 0 })
            .map(with)
            .filter(|_| most < 10_000)
            .find(fits)
            .unwrap_or_else(|| with((small, 1, roomy, 1)))
    }

    fn width(&self) -> usize {
        self.label + self.steps + self.stones + self.count
    }

    /// The line of a row that its label and numbers go on.
    fn middle(&self) -> usize {
        (self.scale.shape.height() - 1) / 2
    }

    fn row_height(&self, (_, pile): Row) -> usize {
        if pile.is_some() { self.height + self.gap } else { 1 }
    }
}

pub fn draw(pane: &mut Pane, scene: &Scene, view: &mut View) {
    let rows = rows_of(scene.position);
    let values = rows
        .iter()
        .filter(|_| scene.table)
        .filter_map(|&(part, pile)| scene.strategy?.pile_value(scene.position, part, pile?));
    let table = Binary::new(scene, values.max().unwrap_or(0), pane.width() * 3 / 10);
    // In a small window the stones come first.
    let table = table
        .filter(|_| !scene.nim_sum || pane.width() >= 50 && pane.height() >= 4 + rows.len().min(3));
    let table_width = table.as_ref().map_or(0, |table| table.width() + 1);
    let above = usize::from(table.is_some() || scene.groups);
    let under = if table.is_some() && scene.nim_sum { 3 } else { 0 };
    let room = pane.height().saturating_sub(above + under);
    let layout = Layout::choose(scene, &rows, pane.width().saturating_sub(table_width), room);

    let scrolls = rows.len() > room;
    let page = if scrolls { room.saturating_sub(1) } else { rows.len() };
    let last = scene.last.map(|(before, played)| before.pile_of(played));
    let row_of =
        |(part, pile)| rows.iter().position(|&row| row == (part, Some(pile))).map(|row| row as u64);
    let with_neighbours = |row: u64| [row + 2, row.saturating_sub(2), row];
    let top = view.top(
        rows.len() as u64,
        page as u64,
        [last, scene.pile].into_iter().flatten().filter_map(row_of).flat_map(with_neighbours),
    ) as usize;
    let shown = &rows[top..rows.len().min(top + page)];
    let height =
        shown.iter().map(|&row| layout.row_height(row)).sum::<usize>().saturating_sub(layout.gap);

    let mut pane =
        pane.middle(layout.width() + table_width, above + height + usize::from(scrolls) + under);
    let table_x = layout.width() + 1;
    if scene.groups {
        stones::group_names(&mut pane.part(layout.label, 0, usize::MAX, 1));
    }
    let mut y = above;
    for (index, &row) in (top..).zip(shown) {
        let (part, pile) = row;
        let middle = y + layout.middle();
        if let Some(pile) = pile {
            let step = if layout.steps > 0 { 2 * (index + 1) } else { 0 };
            let stair = theme::BLOCKED.repeat(step);
            pane.rows(0, above + height).stack(
                layout.label,
                y,
                layout.row_height(row),
                &stair,
                Tone::Faint,
            );
            draw_pile(&mut pane.rows(y, layout.height), scene, &layout, (part, pile), step);
            if let Some((table, values)) = table.as_ref().zip(binary::values(scene, part, pile)) {
                let tone = if values[0] == values[1] { Tone::Strong } else { Tone::Chosen };
                table.row(&mut pane.part(table_x, middle, usize::MAX, 1), values, tone);
            }
        } else {
            let [name, rule] = explain::summary(&scene.position.parts[part]);
            let x = pane.put(0, y, &format!("{}: {name}", part + 1), Tone::Strong);
            pane.put(
                x,
                y,
                &shorten(&format!(" · {rule}"), layout.width().saturating_sub(x)),
                Tone::Faint,
            );
        }
        y += layout.row_height(row);
    }
    if scrolls {
        let hidden = [("↑", top), ("↓", rows.len() - top - shown.len())];
        let more = join(
            hidden
                .iter()
                .filter(|(_, rows)| *rows > 0)
                .map(|(arrow, rows)| format!("{arrow} {rows} more")),
            "   ",
        );
        pane.put(2, above + height, &more, Tone::Faint);
    }
    if let Some(table) = &table {
        table.heading(&mut pane.part(table_x, 0, usize::MAX, 1));
        if scene.nim_sum {
            table.sums(&mut pane.below(above + height + usize::from(scrolls)), table_x);
        }
    }
}

fn label(position: &Position, (part, pile): (usize, usize), width: usize) -> String {
    let (number, name) = (pile + 1, explain::piece(position.kind()).1);
    match &position.parts[part] {
        Part::Wythoff(_) => ["1st", "2nd", "both"][pile].into(),
        Part::Line(_) | Part::Fibonacci(_) => String::new(),
        _ if position.is_sum() || width < name.len() + 2 => number.to_string(),
        _ => format!("{name} {number:>0$}", width - name.len() - 1),
    }
}

fn draw_pile(pane: &mut Pane, scene: &Scene, layout: &Layout, at: (usize, usize), step: usize) {
    let (part, index) = at;
    let middle = layout.middle();
    let tone = if scene.pile == Some(at) { Tone::Chosen } else { Tone::Faint };
    pane.put(0, middle, if tone == Tone::Chosen { theme::POINTER } else { "" }, tone);
    pane.put_before(layout.label - 1, middle, &label(scene.position, at, layout.label - 3), tone);
    let (x, count_x) = (layout.label + step, layout.width() - layout.count + 2);
    match &scene.position.parts[part] {
        Part::Line(line) => {
            strip(&mut pane.part(x, middle, layout.width() - x, 1), scene, part, line)
        }
        Part::Wythoff(game) if index == Wythoff::BOTH => {
            let (text, tone) = match wins_in(scene, part, index).next() {
                Some(win) => {
                    (format!("{}take {} from both", theme::STAR, win.action.number(0)), Tone::Good)
                }
                None => (" take equally from both".into(), tone),
            };
            let end = pane.put(x, middle, &text, tone);
            let place = 2 * game.heaps[0].min(game.heaps[1]).saturating_sub(1);
            pane.hit(x, middle, end - x, 1, Hit::Spot { part, pile: index, place });
        }
        _ => {
            let pile = Pile::new(scene, part, index);
            let end = pane.put(
                count_x,
                middle,
                &format!("{:>1$}", pile.size, digits(layout.most)),
                Tone::Strong,
            );
            if let Some(after) = pile.after_text().filter(|_| digits(layout.most) <= 4) {
                pane.put(end, middle, &format!(" → {after}"), Tone::Chosen);
            }
            let mut pane = pane.part(x, 0, layout.stones, usize::MAX);
            let countable = layout.scale.lines(layout.most) <= layout.height as u64
                || pile.size + pile.gone.0 <= layout.scale.per_line.min(10) as u64;
            if scene.groups {
                stones::groups(&mut pane, &pile);
            } else if countable {
                stones::stones(&mut pane, &pile, layout.scale, false);
            } else {
                stones::bar(&mut pane, &pile, layout.most);
            }
        }
    }
}

/// A number line inside a sum: the cells from where the count stands, or from the chosen one.
fn strip(pane: &mut Pane, scene: &Scene, part: usize, line: &Line) {
    let chosen = scene
        .chosen
        .as_ref()
        .filter(|(chosen, _)| chosen.part() == part)
        .map(|(chosen, _)| chosen.action.number(0));
    let width = digits(line.end) + 2;
    let cells = (pane.width().saturating_sub(1) / width).max(1) as u64;
    let first = line.at.max((chosen.unwrap_or(0) + 1).saturating_sub(cells));
    let moved = scene.last.is_some_and(|(_, played)| played.part() == part);
    let wins: Vec<_> = wins_in(scene, part, 0).map(|win| win.action.number(0)).collect();
    for (x, cell) in (0..).step_by(width).zip((first..=line.end).take(cells as usize)) {
        let (glyph, tone) = match () {
            _ if cell == line.at => (theme::NOW, if moved { Tone::Last } else { Tone::Stone }),
            _ if line.blocked.contains(cell) => (theme::BLOCKED, Tone::Faint),
            _ if wins.contains(&cell) => (theme::STAR, Tone::Good),
            _ if chosen == Some(cell) => (theme::POINTER, Tone::Chosen),
            _ => (" ", if cell <= line.reach() { Tone::Strong } else { Tone::Plain }),
        };
        let text = format!("{glyph}{cell}");
        let end = if chosen == Some(cell) {
            pane.fill(x + 1, 0, &text, Tone::Chosen)
        } else {
            pane.put(x + 1, 0, &text, tone)
        };
        pane.hit(x, 0, width, 1, Hit::Spot { part, pile: 0, place: 2 * (cell - line.at) });
        if cell + 1 == first + cells && cell < line.end {
            pane.put(end, 0, "…", Tone::Faint);
        }
    }
}
