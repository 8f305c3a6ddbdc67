"""The memoised searches that `benches/rules.rs` compares nimsum with.

Each is written as a contest student would write it. Run one by its name, and it prints the
Grundy value of its start.
"""

import sys
from collections.abc import Callable
from functools import cache
from math import isqrt


def mex(values: set[int]) -> int:
    """Return the least number that is not among the values."""
    least = 0
    while least in values:
        least += 1
    return least


@cache
def wythoff(a: int, b: int) -> int:
    """Take from one heap, or equally from both."""
    values = {wythoff(a - k, b) for k in range(1, a + 1)}
    values |= {wythoff(a, b - k) for k in range(1, b + 1)}
    values |= {wythoff(a - k, b - k) for k in range(1, min(a, b) + 1)}
    return mex(values)


@cache
def lasker(n: int) -> int:
    """Take from a heap, or split it."""
    values = {lasker(k) for k in range(n)}
    values |= {lasker(k) ^ lasker(n - k) for k in range(1, n)}
    return mex(values)


@cache
def grundy(n: int) -> int:
    """Split a heap unequally."""
    return mex({grundy(k) ^ grundy(n - k) for k in range(1, n) if 2 * k != n})


@cache
def quotients(n: int) -> int:
    """Divide by 2 to 20, rounding down."""
    return mex({quotients(n // k) for k in range(2, 21) if n > 0})


@cache
def divisors(n: int) -> int:
    """Replace a number by a divisor other than 1 and itself."""
    small = [d for d in range(2, isqrt(n) + 1) if n % d == 0]
    return mex({divisors(d) for d in small} | {divisors(n // d) for d in small})


def steps(last: int) -> int:
    """Take one or two. This is too deep to recurse, so the memo is filled from the bottom."""
    memo: dict[int, int] = {}
    for n in range(last + 1):
        memo[n] = mex({memo[n - k] for k in (1, 2) if k <= n})
    return memo[last]


SEARCHES: dict[str, Callable[[], int]] = {
    "wythoff": lambda: wythoff(300, 300),
    "lasker": lambda: lasker(5000),
    "grundy": lambda: grundy(5000),
    "quotients": lambda: quotients(10**14),
    "divisors": lambda: divisors(10**13),
    "steps": lambda: steps(10**6),
}

if __name__ == "__main__":
    sys.setrecursionlimit(100_000)
    print(SEARCHES[sys.argv[1]]())
