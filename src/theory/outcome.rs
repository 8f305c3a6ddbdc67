//! Who wins.

/// How the game ends for the player to move, when both sides play perfectly.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// The player to move can force a win.
    Win,
    /// The other player can force a win, whatever the player to move does.
    Loss,
}

impl Outcome {
    #[expect(clippy::fn_params_excessive_bools, reason = "this is where a bool gets its name")]
    pub(crate) fn win_if(condition: bool) -> Self {
        if condition { Self::Win } else { Self::Loss }
    }

    /// The word for it in JSON, which is also the selector for it in messages.
    pub(crate) fn id(self) -> &'static str {
        match self {
            Self::Win => "win",
            Self::Loss => "loss",
        }
    }
}
