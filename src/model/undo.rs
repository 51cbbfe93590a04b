//! A value with its past and its future.

use std::collections::VecDeque;
use std::mem::replace;

use crate::reading::fields::Field;

const MOST_REMEMBERED: usize = 200;

/// Changes of one burst, such as the keystrokes in a field or the cells of a drag, are undone together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Burst {
    /// A change that stands by itself.
    Alone,
    Typing(Field),
    /// Typing in one entry of a list.
    TypingEntry(usize),
    /// The stroke with this number.
    Stroke(u32),
    /// Finishes the change before it.
    Amend,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Undo<T> {
    past: VecDeque<T>,
    now: T,
    future: Vec<T>,
    /// The burst that made `now`.
    burst: Burst,
    steps: u64,
}

impl<T: PartialEq> Undo<T> {
    pub fn new(now: T) -> Self {
        Self {
            past: VecDeque::new(),
            now,
            future: Vec::new(),
            burst: Burst::Alone,
            steps: 0,
        }
    }

    pub fn now(&self) -> &T {
        &self.now
    }

    /// The value from before this burst began. A stroke works out its whole effect from there, so it needs no memory.
    pub fn before(&self, burst: Burst) -> &T {
        match self.past.back() {
            Some(earlier) if self.continues(burst) => earlier,
            _ => &self.now,
        }
    }

    /// Grows with every burst, undo and redo: with all that the browser's Back should see as one step.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    pub fn change(&mut self, next: T, burst: Burst) {
        if next == self.now {
            return;
        }
        let earlier = replace(&mut self.now, next);
        if !self.continues(burst) {
            self.past.push_back(earlier);
            self.keep_last(MOST_REMEMBERED);
            self.steps += 1;
        }
        self.future.clear();
        self.burst = burst;
    }

    /// Changes the value in a way that is not worth undoing.
    pub fn adjust(&mut self, next: T) {
        self.now = next;
    }

    /// The next keystroke begins a new burst.
    pub fn end_typing(&mut self) {
        if let Burst::Typing(_) | Burst::TypingEntry(_) = self.burst {
            self.burst = Burst::Alone;
        }
    }

    fn continues(&self, burst: Burst) -> bool {
        match burst {
            Burst::Alone => false,
            Burst::Amend => true,
            _ => burst == self.burst,
        }
    }

    /// Forgets all but so many earlier values.
    pub fn keep_last(&mut self, count: usize) {
        let surplus = self.past.len().saturating_sub(count);
        self.past.drain(..surplus);
    }

    /// What undoing would bring back.
    pub fn previous(&self) -> Option<&T> {
        self.past.back()
    }

    /// What redoing would bring back.
    pub fn next(&self) -> Option<&T> {
        self.future.last()
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(earlier) = self.past.pop_back() {
            self.future.push(replace(&mut self.now, earlier));
            self.steps += 1;
        }
        self.burst = Burst::Alone;
    }

    pub fn redo(&mut self) {
        if let Some(later) = self.future.pop() {
            self.past.push_back(replace(&mut self.now, later));
            self.steps += 1;
        }
        self.burst = Burst::Alone;
    }
}
