//! A value with its past and its future.

use std::collections::VecDeque;

use crate::reading::fault::Field;

const MOST_REMEMBERED: usize = 200;

/// Changes of one burst, such as the keystrokes in a field or the cells of a drag, are undone together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Burst {
    #[default]
    Alone,
    Typing(Field),
    Stroke(u32),
    /// Finishes the change before it.
    Amend,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Edit<T> {
    Change(T, Burst),
    Undo,
    Redo,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Undo<T> {
    past: VecDeque<T>,
    pub now: T,
    future: Vec<T>,
    burst: Burst,
}

impl<T: PartialEq> Undo<T> {
    pub fn new(now: T) -> Self {
        Self {
            past: VecDeque::new(),
            now,
            future: Vec::new(),
            burst: Burst::Alone,
        }
    }

    /// Says whether the edit began a new entry, as Back should see it.
    pub fn apply(&mut self, edit: Edit<T>) -> bool {
        match edit {
            Edit::Change(next, burst) => return self.record(next, burst),
            Edit::Undo => self.undo(),
            Edit::Redo => self.redo(),
        }
        true
    }

    fn record(&mut self, next: T, burst: Burst) -> bool {
        if next == self.now {
            return false;
        }
        let before = std::mem::replace(&mut self.now, next);
        let is_new = burst == Burst::Alone || (burst != Burst::Amend && burst != self.burst);
        if is_new {
            self.past.push_back(before);
            self.keep_last(MOST_REMEMBERED);
        }
        self.future.clear();
        self.burst = burst;
        is_new
    }

    pub fn keep_last(&mut self, count: usize) {
        self.past.drain(..self.past.len().saturating_sub(count));
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    fn undo(&mut self) {
        self.future.extend(
            self.past
                .pop_back()
                .map(|before| std::mem::replace(&mut self.now, before)),
        );
        self.burst = Burst::Alone;
    }

    fn redo(&mut self) {
        self.past
            .extend(self.future.pop().map(|after| std::mem::replace(&mut self.now, after)));
        self.burst = Burst::Alone;
    }
}
