//! How much two texts share at either end.

/// In bytes. The two may overlap, and need not end between characters.
#[derive(Clone, Copy, Default)]
pub struct Overlap {
    pub start: usize,
    pub end: usize,
}

/// Bytes are compared as numbers of this width, since wasm's `memcmp` takes them one by one.
const WIDTH: usize = size_of::<u128>();

impl Overlap {
    pub fn of(old: &str, new: &str) -> Self {
        let (old, new) = (old.as_bytes(), new.as_bytes());
        let length = old.len().min(new.len());
        let (count, number) = (length / WIDTH, u128::from_ne_bytes);

        let (a, b, mut same) = (old.as_chunks().0, new.as_chunks().0, 0);
        while same < count && number(a[same]) == number(b[same]) {
            same += 1;
        }
        let mut start = same * WIDTH;
        while start < length && old[start] == new[start] {
            start += 1;
        }

        let (a, b, mut same) = (old.as_rchunks().1, new.as_rchunks().1, 0);
        while same < count && number(a[a.len() - same - 1]) == number(b[b.len() - same - 1]) {
            same += 1;
        }
        let mut end = same * WIDTH;
        while end < length && old[old.len() - end - 1] == new[new.len() - end - 1] {
            end += 1;
        }
        Self { start, end }
    }

    /// With no byte of the shorter text, which has this length, counted at both ends.
    pub fn apart(self, length: usize) -> Self {
        Self { end: self.end.min(length - self.start), ..self }
    }
}

#[cfg(test)]
mod tests {
    use super::Overlap;

    #[test]
    fn both_ends_are_exact() {
        let old = "-".repeat(50);
        for at in 0..old.len() {
            let overlap = Overlap::of(&old, &format!("{}ab{}", &old[..at], &old[at + 1..]));
            assert_eq!((overlap.start, overlap.end), (at, 49 - at));
        }
        let overlap = Overlap::of("aa", "aaa");
        assert_eq!((overlap.start, overlap.end, overlap.apart(2).end), (2, 2, 0));
    }
}
