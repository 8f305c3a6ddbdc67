//! Sibert and Conway's solution of misère play for the code 0.77, which is Kayles.

use crate::games::heaps::HowMany::{Even, Odd, One};
use crate::games::heaps::Mix;

pub const CODE: &str = "0.77";

/// Exactly the positions whose outcome differs from that of normal play.
pub const EXCEPTIONS: &[Mix] = &[
    // Lost in normal play.
    Mix(&[(Even, &[5]), (Even, &[1, 4])]),
    Mix(&[(Even, &[9, 12, 17]), (Even, &[1, 4, 20])]),
    Mix(&[(One, &[25]), (Even, &[9, 12, 17]), (Odd, &[1, 4, 20])]),
    // Won in normal play.
    Mix(&[(Odd, &[5]), (Odd, &[1, 4])]),
    Mix(&[(Even, &[5]), (Odd, &[1, 4])]),
    Mix(&[(Odd, &[9]), (Even, &[1, 4])]),
    Mix(&[(One, &[12]), (Even, &[1, 4])]),
    Mix(&[(Even, &[9, 12, 17]), (Odd, &[1, 4, 20])]),
    Mix(&[(One, &[25]), (Odd, &[9]), (Odd, &[1, 4])]),
];
