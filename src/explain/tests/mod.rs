//! What is said about positions, as opposed to who wins them.

mod ahead;
mod named_moves;
mod wording;
