//! A route, a script or a list of rolls, read back from its type.

/// A [`Sequence`](crate::engine::sequence::Sequence) as a value: a tree of letters in static memory.
pub enum Spelling {
    Letters(&'static [char]),
    Legs {
        len: usize,
        legs: &'static [&'static Spelling],
    },
}

impl Spelling {
    pub const fn len(&self) -> usize {
        match self {
            Self::Letters(letters) => letters.len(),
            Self::Legs { len, .. } => *len,
        }
    }

    /// The letter at `index`, which is less than the length.
    pub const fn get(&self, index: usize) -> char {
        let mut letter = [' '];
        self.copy(index, &mut letter, 0);
        letter[0]
    }

    /// The letters in order. It needs no allocator.
    pub fn letters(
        &'static self,
    ) -> impl ExactSizeIterator<Item = char> + DoubleEndedIterator + Clone {
        (0..self.len()).map(|index| self.get(index))
    }

    /// The index of the first letter that differs, or that only one of the two has.
    pub const fn first_difference(&self, other: &Self) -> Option<usize> {
        // A page at a time: a search from the root for each letter would trip the compiler's lint
        // on long evaluations.
        let (mut ours, mut theirs) = ([' '; 1024], [' '; 1024]);
        let mut start = 0;
        loop {
            let (our_len, their_len) = (
                self.copy(start, &mut ours, 0),
                other.copy(start, &mut theirs, 0),
            );
            let mut same = 0;
            while same < our_len && same < their_len && ours[same] == theirs[same] {
                same += 1;
            }
            if same < our_len || same < their_len {
                return Some(start + same);
            } else if same == 0 {
                return None;
            }
            start += same;
        }
    }

    /// Copies all but the first `skip` letters into `page` from index `filled`, as far as they fit.
    /// It gives the new `filled`.
    const fn copy<const N: usize>(
        &self,
        mut skip: usize,
        page: &mut [char; N],
        mut filled: usize,
    ) -> usize {
        match self {
            Self::Letters(letters) => {
                let len = letters.len();
                while skip < len && filled < N {
                    page[filled] = letters[skip];
                    (skip, filled) = (skip + 1, filled + 1);
                }
            }
            Self::Legs { legs, .. } => {
                let mut rest = *legs;
                while let ([leg, later @ ..], true) = (rest, filled < N) {
                    let len = leg.len();
                    if skip < len {
                        filled = leg.copy(skip, page, filled);
                    }
                    (skip, rest) = (skip.saturating_sub(len), later);
                }
            }
        }
        filled
    }
}
