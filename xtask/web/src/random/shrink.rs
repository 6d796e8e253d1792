//! Shortens a failing sequence.

/// Drops runs of items, long ones first, for as long as what is left `still_fails`.
pub fn shrink<T: Clone, E>(
    mut items: Vec<T>,
    mut still_fails: impl FnMut(&[T]) -> Result<bool, E>,
) -> Result<Vec<T>, E> {
    let mut length = items.len();
    while length > 1 {
        length = length.div_ceil(3);
        let mut end = items.len();
        while end > 0 {
            let start = end.saturating_sub(length);
            let shorter = [&items[..start], &items[end..]].concat();
            if still_fails(&shorter)? {
                items = shorter;
            }
            end = start;
        }
    }
    Ok(items)
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_what_the_failure_needs_is_left() {
        let mut rng = fastrand::Rng::with_seed(1);
        for length in 2..80 {
            let needed: Vec<_> = (0..length).filter(|_| rng.u8(..8) == 0).collect();
            let fails = |items: &[u32]| Ok::<_, ()>(needed.iter().all(|n| items.contains(n)));
            assert_eq!(super::shrink((0..length).collect(), fails), Ok(needed));
        }
    }
}
