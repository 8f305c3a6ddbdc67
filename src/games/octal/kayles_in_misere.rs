//! Sibert and Conway's solution of misère play for the code 0.77, which is Kayles.

use crate::games::heaps::HeapMix;
use crate::games::heaps::HowMany::{Even, Odd, One};

pub const CODE: &str = "0.77";

/// Exactly the positions whose outcome differs from that of normal play.
pub const EXCEPTIONS: &[HeapMix] = &[
    // Lost in normal play.
    HeapMix(&[(Even, &[5]), (Even, &[1, 4])]),
    HeapMix(&[(Even, &[9, 12, 17]), (Even, &[1, 4, 20])]),
    HeapMix(&[(One, &[25]), (Even, &[9, 12, 17]), (Odd, &[1, 4, 20])]),
    // Won in normal play.
    HeapMix(&[(Odd, &[5]), (Odd, &[1, 4])]),
    HeapMix(&[(Even, &[5]), (Odd, &[1, 4])]),
    HeapMix(&[(Odd, &[9]), (Even, &[1, 4])]),
    HeapMix(&[(One, &[12]), (Even, &[1, 4])]),
    HeapMix(&[(Even, &[9, 12, 17]), (Odd, &[1, 4, 20])]),
    HeapMix(&[(One, &[25]), (Odd, &[9]), (Odd, &[1, 4])]),
];
