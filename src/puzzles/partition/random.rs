//! Seeded random numbers that are the same on every platform.

/// A generator that never draws a `usize`, whose width differs between the browser and the command.
pub struct PortableRng(fastrand::Rng);

impl PortableRng {
    pub fn new(seed: u64) -> Self {
        Self(fastrand::Rng::with_seed(seed))
    }

    /// A number in `0..bound`.
    pub fn below(&mut self, bound: usize) -> usize {
        self.0.u32(..bound as u32) as usize
    }

    /// A number from 0 up to 1.
    pub fn share(&mut self) -> f32 {
        self.0.f32()
    }

    /// Nearly exponential, with a mean of 1. It takes no logarithm, whose last bit differs between platforms.
    pub fn exponential(&mut self) -> f32 {
        let halvings = self.0.u32(..).leading_zeros() as f32;
        (halvings + self.share()) * std::f32::consts::LN_2
    }

    /// One of the items. If there are none, nothing is drawn.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        if items.is_empty() {
            return None;
        }
        Some(items[self.below(items.len())])
    }

    /// The items in a random order, by Fisher and Yates's method.
    pub fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut items = Vec::from_iter(items);
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
        items
    }
}
