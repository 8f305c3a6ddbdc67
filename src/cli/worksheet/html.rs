//! A worksheet as a self-contained HTML page. `maud` escapes all interpolated text.

use std::collections::BTreeSet;
use std::io::{self, Write};

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::item::{Blank, Item};
use super::picture::Picture;
use super::sheet::{KeyPlacement, Sheet};
use crate::i18n::{Language, Message, join, msg};
use crate::rules::{Cell, PileKind};

const STYLE: &str = include_str!("../../../assets/worksheet.css");

pub fn write_html(out: &mut impl Write, sheet: &Sheet) -> io::Result<()> {
    let page = html! {
        (DOCTYPE)
        html lang=(Language::current().code()) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width";
                title { (sheet.title) }
                style { (PreEscaped(STYLE)) }
            }
            body {
                @if sheet.key != KeyPlacement::Only { (questions(sheet)) }
                @if sheet.key != KeyPlacement::None { (key(sheet)) }
            }
        }
    };
    writeln!(out, "{}", page.into_string())
}

fn heading(title: &Message, sheet: &Sheet) -> Markup {
    html! { header { h1 { (title) } small { (sheet.source) } } }
}

fn questions(sheet: &Sheet) -> Markup {
    html! {
        section.questions {
            (heading(&sheet.title, sheet))
            p.name { (msg!("worksheet-name")) span.line {} }
            div.rules {
                @for rule in &sheet.rules { p { (rule) } }
                // The text form has no such line, since it keeps to ASCII.
                p { (msg!("worksheet-legend")) }
            }
            ol { @for item in &sheet.items { (question(item)) } }
        }
    }
}

fn question(item: &Item) -> Markup {
    html! {
        li {
            p.setting { span { (item.setting) } strong.ending.misere[item.is_misere] { (item.ending) } }
            @for (name, drawn) in &item.pictures {
                @if let Some(name) = name { p.part { (name) } }
                (picture(drawn, &BTreeSet::new()))
            }
            p.ask {
                strong { (item.ask) }
                @match &item.blank {
                    Blank::YesOrNo => {
                        span.choice { (msg!("worksheet-yes")) } span.choice { (msg!("worksheet-no")) }
                    }
                    Blank::Gaps(words) => { @for words in words { span { (words) } span.gap {} } }
                    Blank::Line => { span.line {} }
                    Blank::None => {}
                }
            }
        }
    }
}

fn key(sheet: &Sheet) -> Markup {
    html! {
        section.key {
            (heading(&msg!("worksheet-key", title = &sheet.title), sheet))
            ol {
                @for item in &sheet.items {
                    li {
                        p.setting { strong { (item.answer) } code { (item.notation) } }
                        p { (item.working) }
                        @if !item.losing.is_empty() {
                            @for (_, drawn) in &item.pictures { (picture(drawn, &item.losing)) }
                        }
                    }
                }
            }
        }
    }
}

fn picture(picture: &Picture, circled: &BTreeSet<Cell>) -> Markup {
    html! {
        @match picture {
            Picture::Piles(pieces, piles) => {
                @let (are_pins, is_chocolate) =
                    (pieces.kind == PileKind::Row, pieces.kind == PileKind::Chocolate);
                table.piles.pins[are_pins].chocolate[is_chocolate].fives[pieces.in_fives] {
                    @for (name, size) in piles {
                        tr { th { (name) } td.size { (size) } td { @for _ in 0..*size { i {} } } }
                    }
                }
            }
            Picture::Cells(cells, start) => {
                div.cells {
                    @for &(number, is_blocked) in cells {
                        span.blocked[is_blocked].circled[circled.contains(&Cell::single(number))] {
                            b { (number) }
                            @if *start == Some(number) { small { (msg!("board-start")) } }
                        }
                    }
                }
            }
            Picture::Grid(rows, start) => {
                table.grid {
                    @for row in rows {
                        tr {
                            @for &(cell, is_blocked) in row {
                                td.blocked[is_blocked].start[*start == Some(cell)].circled[circled.contains(&cell)] {
                                    b { (join(cell.numbers(), ",")) }
                                }
                            }
                        }
                    }
                }
            }
        }
    }
}
