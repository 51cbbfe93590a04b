//! The Yew components. They draw the model's state, and report what happens as actions.
//!
//! `app` holds the session and shows one of the `pages`. A page is put together from a `board`, the `sections` that
//! pages share, and plain `controls`.

mod app;
mod board;
mod controls;
mod header;
mod page_props;
mod pages;
mod sections;
mod work;

pub fn run_page() {
    wasm_bindgen_futures::spawn_local(app::start());
}
