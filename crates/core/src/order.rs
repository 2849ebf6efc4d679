//! Stable sorting through one copy of the standard sort, which is otherwise compiled anew for every closure.

use std::cmp::Ordering;

pub trait Order<T> {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    fn order_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        self.order_by(|a, b| key(a).cmp(&key(b)));
    }

    fn order(&mut self)
    where
        T: Ord,
    {
        self.order_by(T::cmp);
    }

    /// For a key that is costly to make.
    fn order_by_cached_key<K: Ord>(&mut self, key: impl Fn(&T) -> K);
}

impl<T> Order<T> for [T] {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        let sources = sources(self.len(), &|a, b| compare(&self[a], &self[b]));
        permute(sources, &mut |a, b| self.swap(a, b));
    }

    fn order_by_cached_key<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        if self.len() > 1 {
            let keys: Vec<K> = self.iter().map(key).collect();
            permute(sources(keys.len(), &|a, b| keys[a].cmp(&keys[b])), &mut |a, b| self.swap(a, b));
        }
    }
}

/// For each place, where the item stands that belongs there. Empty if all are in order.
fn sources(length: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    if (1..length).all(|place| compare(place - 1, place).is_le()) {
        return Vec::new();
    }
    let mut sources: Vec<usize> = (0..length).collect();
    sources.sort_by(|&a, &b| compare(a, b));
    sources
}

/// Follows each cycle, and marks a place as done by making it its own source.
fn permute(mut sources: Vec<usize>, swap: &mut dyn FnMut(usize, usize)) {
    for start in 0..sources.len() {
        let mut place = start;
        while sources[place] != start {
            swap(place, sources[place]);
            place = std::mem::replace(&mut sources[place], place);
        }
        sources[place] = place;
    }
}

#[cfg(test)]
mod tests {
    use super::Order;

    #[test]
    fn it_agrees_with_the_standard_stable_sort() {
        let mut random = fastrand::Rng::with_seed(1);
        for length in 0..100 {
            let mut expected: Vec<(u8, usize)> = (0..length).map(|place| (random.u8(..9), place)).collect();
            let (mut plain, mut cached) = (expected.clone(), expected.clone());
            expected.sort_by_key(|item| item.0);
            plain.order_by_key(|item| item.0);
            cached.order_by_cached_key(|item| item.0);
            assert_eq!([&plain, &cached], [&expected; 2]);
        }
    }
}
