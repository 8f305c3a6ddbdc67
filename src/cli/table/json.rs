//! A table as one JSON object, written row by row since it may run to gigabytes.

use std::io::{self, Write};

use super::Game;
use crate::solver::{Outcome, Period, Row, Table};

pub fn write(out: &mut impl Write, game: &Game, table: &Table) -> io::Result<()> {
    write!(out, r#"{{"game":{},"outcomes":""#, serde_json::Value::from(&*game.text))?;
    for row in table.rows() {
        out.write_all(&[match row.outcome() {
            Some(Outcome::Win) => b'W',
            Some(Outcome::Loss) => b'L',
            None => b'#',
        }])?;
    }
    out.write_all(br#"","grundy":"#)?;
    if table.has_values() {
        let (mut before, mut digits) = (b'[', itoa::Buffer::new());
        for row in table.rows() {
            let value = if let Row::Value(value) = row { digits.format(value) } else { "null" };
            out.write_all(&[before])?;
            out.write_all(value.as_bytes())?;
            before = b',';
        }
        out.write_all(b"]")?;
    } else {
        out.write_all(b"null")?;
    }
    match table.period() {
        Some(Period { start, length }) => {
            writeln!(out, r#","period":{{"start":{start},"length":{length}}}}}"#)
        }
        None => writeln!(out, r#","period":null}}"#),
    }
}
