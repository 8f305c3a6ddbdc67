//! A position as a string in a data file, for serde's `with`.

use serde::{Deserialize, Deserializer, Serializer};

use super::state::Position;

pub fn deserialize<'de, D: Deserializer<'de>>(data: D) -> Result<Position, D::Error> {
    String::deserialize(data)?.parse().map_err(serde::de::Error::custom)
}

pub fn serialize<S: Serializer>(position: &Position, data: S) -> Result<S::Ok, S::Error> {
    data.collect_str(position)
}
