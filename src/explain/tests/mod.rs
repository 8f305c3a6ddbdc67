//! What is said about positions, as opposed to who wins them.

mod ahead;
mod wording;
