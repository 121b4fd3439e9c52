//! Sets of squares, one bit each.

/// Bit `k` is set when square `k` is in the set.
pub type Squares = u32;

/// The squares numbered below `count`.
pub fn first(count: usize) -> Squares {
    (1 << count) - 1
}

/// The squares in `set`, lowest first.
pub fn members(mut set: Squares) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = set.lowest_one()? as usize;
        set &= set - 1;
        Some(lowest)
    })
}

/// Every way to choose `count` of the first `squares` squares. `count` is at least 1.
pub fn choices(count: usize, squares: usize) -> impl Iterator<Item = Squares> {
    std::iter::successors(Some(first(count)), move |&set| {
        // Gosper's hack: the next larger number with as many bits set.
        let carried = set + set.isolate_lowest_one();
        let next = carried | (set ^ carried) >> (set.trailing_zeros() + 2);
        (next <= first(squares)).then_some(next)
    })
}
