//! Why a position is won or lost, as data. The words are in `explain`.

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Reason {
    /// Nobody can move.
    Over,
    /// The next losing cell ahead on the line, in reach or not, before any wall.
    NextCell(Option<u64>),
    /// The nim-sum of Nim's heaps.
    Columns(u64),
    /// Misère Nim once at most one heap has more than a stone.
    Singles { singles: u64, big_heap: Option<usize> },
    /// One heap: its Grundy value is the least missing from those of its options.
    Mex { value: u64, options: Vec<u64> },
    /// The Grundy values of the heaps, or of the parts of a sum.
    Values { values: Vec<u64>, nim_sum: u64 },
    /// The nim-sum of the coins on stairs 1, 3, 5 and so on.
    OddStairs(u64),
    /// The losing pair that Wythoff's heaps are, or can be cut to.
    Pair([u64; 2]),
    /// The stones as a sum of Fibonacci numbers, largest first. Misère play leaves one out.
    Zeckendorf { terms: Vec<u64>, limit: u64 },
    /// No shortcut: the positions below were worked out one by one.
    Searched,
}
