//! Stores a position in a data file as its notation. Use it as `#[serde(with = "as_text")]`.

use serde::{Deserialize, Deserializer, Serializer};

use super::Position;

pub fn deserialize<'de, D: Deserializer<'de>>(data: D) -> Result<Position, D::Error> {
    String::deserialize(data)?.parse().map_err(serde::de::Error::custom)
}

pub fn serialize<S: Serializer>(position: &Position, data: S) -> Result<S::Ok, S::Error> {
    data.collect_str(position)
}
