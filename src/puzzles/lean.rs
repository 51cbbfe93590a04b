//! Keeping the page's download small. The page leaves long work to its worker, so it can do without the fastest code.
//!
//! The standard library's sorts cost several kilobytes for each type that is sorted. Code that the page uses sorts here.

use std::collections::{BTreeSet, BinaryHeap};

/// Whether this build is the page alone. The compiler leaves out the branch that is not taken.
pub const IS_PAGE: bool = cfg!(all(feature = "page", not(feature = "worker"), not(test)));

pub fn sort<T: Ord + Copy>(items: &mut [T]) {
    if !IS_PAGE {
        items.sort_unstable();
    } else if !items.is_sorted() {
        let heap = BinaryHeap::from(items.to_vec());
        items.copy_from_slice(&heap.into_sorted_vec());
    }
}

/// Leaves the `count` least items, in no order.
pub fn keep_least<T: Ord + Copy>(items: &mut Vec<T>, count: usize) {
    if IS_PAGE {
        sort(items);
    } else if items.len() > count {
        items.select_nth_unstable(count);
    }
    items.truncate(count);
}

/// Items of one rank keep their order.
pub fn sorted_by_rank<T: Clone>(items: &[T], rank: impl Fn(&T) -> usize) -> Vec<T> {
    let mut ranked: Vec<(usize, usize)> = items.iter().map(rank).zip(0..).collect();
    sort(&mut ranked);
    ranked.iter().map(|&(_, place)| items[place].clone()).collect()
}

/// As `collect`, which sorts.
pub fn set_of<T: Ord>(items: impl IntoIterator<Item = T>) -> BTreeSet<T> {
    if !IS_PAGE {
        return BTreeSet::from_iter(items);
    }
    let mut set = BTreeSet::new();
    set.extend(items);
    set
}

/// The page takes the browser's sine, since the library's brings tables for angles of any size.
pub fn sine(angle: f64) -> f64 {
    #[cfg(feature = "page")]
    if IS_PAGE {
        return js_sys::Math::sin(angle);
    }
    angle.sin()
}
