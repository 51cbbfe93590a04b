//! Small hooks for what a component remembers.

use std::cell::RefCell;

use yew::prelude::*;

/// A value, and a callback that sets it.
#[hook]
pub fn use_choice<T: Clone + PartialEq + 'static>(first: T) -> (T, Callback<T>) {
    let state = use_state_eq(|| first);
    ((*state).clone(), Callback::from(move |value| state.set(value)))
}

/// As `use_choice`, but the choice is forgotten when the `subject` changes.
#[hook]
pub fn use_choice_for<Subject: PartialEq + 'static, T: Clone + 'static>(
    subject: Subject,
    usual: T,
) -> (T, Callback<T>) {
    let (made, redraw) = (use_memo(subject, |_| RefCell::new(None)), use_force_update());
    let value = made.borrow().clone().unwrap_or(usual);
    let choose = move |value: T| {
        made.replace(Some(value));
        redraw.force_update();
    };
    (value, choose.into())
}
