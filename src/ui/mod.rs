//! The Yew components. They hold only what is not worth a place in the link, such as the tool in hand.

mod answer;
mod app;
mod board;
mod check;
mod controls;
mod desk;
mod field;
mod folds;
mod pages;
mod paste;
mod share;
mod squares;
mod state;
mod transport;
mod work;

pub fn run_page() {
    let root = gloo::utils::document()
        .get_element_by_id("app")
        .unwrap_or_else(|| gloo::utils::body().into());
    yew::Renderer::<app::App>::with_root(root).render();
}
