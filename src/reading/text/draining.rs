//! Moves a long list's entries elsewhere without holding them twice.

/// A list is shrunk once it has this many empty places.
const MOST_EMPTY_PLACES: usize = 1 << 16;

/// A list's entries in order. Unlike `vec::IntoIter`, it gives its memory back as they leave.
pub struct Draining<T> {
    last_first: Vec<T>,
}

impl<T> Draining<T> {
    pub fn new(mut list: Vec<T>) -> Self {
        list.reverse();
        Self { last_first: list }
    }
}

impl<T> Iterator for Draining<T> {
    type Item = T;

    fn next(&mut self) -> Option<T> {
        let list = &mut self.last_first;
        if list.capacity() - list.len() >= MOST_EMPTY_PLACES {
            list.shrink_to_fit();
        }
        list.pop()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn entries_leave_in_order_and_take_their_memory_along() {
        let length = 3 * MOST_EMPTY_PLACES;
        let mut draining = Draining::new((0..length).collect());
        assert!(draining.by_ref().eq(0..length));
        assert!(draining.last_first.capacity() < MOST_EMPTY_PLACES);
    }
}
