//! The divisors of a number, from its prime factors.

/// Steps of the budget: for any number, for each divisor, and for each turn of Pollard's rho method,
/// which finds a prime factor p in about the square root of p turns.
const STEPS: u64 = 150;
const STEPS_PER_DIVISOR: u64 = 5;
const STEPS_PER_TURN: u64 = 25;

/// The divisors in no particular order. A number below 1 has none. The cost is added to `steps`.
pub fn divisors(number: i64, steps: &mut u64) -> Vec<i64> {
    if number < 2 {
        return Vec::from_iter((number == 1).then_some(1));
    }
    let found = machine_factor::factorize(number as u64);
    let (mut divisors, primes) = (vec![1], &found.factors[..found.len]);
    for (&prime, &power) in primes.iter().zip(&found.powers) {
        // Each round multiplies the divisors that the round before it added.
        let known = divisors.len();
        for index in 0..known * usize::from(power) {
            divisors.push(divisors[index] * prime as i64);
        }
    }
    // The largest prime is what remains, unless it divides the number more than once.
    let hardest = primes.iter().filter(|&&prime| prime <= (number as u64).isqrt()).max();
    let turns = hardest.map_or(0, |prime| prime.isqrt()) + u64::from(number.ilog2());
    *steps += STEPS + STEPS_PER_DIVISOR * divisors.len() as u64 + STEPS_PER_TURN * turns;
    divisors
}
