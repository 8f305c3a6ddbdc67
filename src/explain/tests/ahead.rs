//! The losing positions ahead, checked by Bouton's rule.

use crate::explain;
use crate::testing::solved;

fn sorted(sizes: &[u64]) -> Vec<u64> {
    let mut sizes = sizes.to_vec();
    sizes.sort_unstable();
    sizes
}

#[test]
fn those_after_three_four_five() {
    let (start, strategy) = solved("nim 3 4 5");
    let ahead =
        explain::losing_ahead(&strategy, &start, 9).into_iter().map(|each| each.to_string());
    let expected = ["0 4 4", "1 3 2", "0 3 3", "0 2 2", "1 1 0", "0 0 0"];
    assert_eq!(Vec::from_iter(ahead), expected.map(|sizes| format!("nim {sizes}")));
}

#[test]
fn each_is_losing_smaller_and_new_and_the_nearest_comes_first() {
    let threes = (0..8 * 8 * 8).map(|code| [code % 8, code / 8 % 8, code / 64]);
    for (heaps, ending) in threes.flat_map(|heaps| [(heaps, ""), (heaps, "misere")]) {
        let [a, b, c] = heaps;
        let (start, strategy) = solved(&format!("nim {a} {b} {c} {ending}"));
        let ahead = explain::losing_ahead(&strategy, &start, 6);
        let sizes: Vec<_> = ahead.iter().map(|each| each.shape().unwrap().sizes()).collect();
        for (index, each) in sizes.iter().enumerate() {
            let singles_only = !ending.is_empty() && each.iter().all(|&size| size <= 1);
            assert_eq!(each[0] ^ each[1] ^ each[2], u64::from(singles_only), "{start}");
            assert!(each.iter().zip(heaps).all(|(&size, heap)| size <= heap) && *each != heaps);
            assert!(sizes[..index].iter().all(|earlier| sorted(earlier) != sorted(each)));
        }
        assert!(ahead.is_sorted_by(|first, second| first.size() >= second.size()), "{start}");
    }
}
