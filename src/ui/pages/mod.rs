//! One component a page.

mod exercise;
mod gap;
mod knight;
mod lockers;
mod partition;
mod play;

use yew::prelude::*;

use super::page_props::PageProps;
use crate::model::session::Session;
use crate::reading::fields::Kind;
use crate::reading::link::Page;
use gap::GapPage;
use knight::KnightPage;
use lockers::LockersPage;
use partition::PartitionPage;
use play::PlayPage;

pub fn current(session: &Session, page: PageProps) -> Html {
    match page.link.page {
        Page::Solver(_) if page.link.is_exercise() => exercise::exercise_page(page),
        Page::Solver(Kind::Knight) => html! { <KnightPage {page} state={session.knight.clone()} /> },
        Page::Solver(Kind::Partition) => html! { <PartitionPage {page} state={session.partition.clone()} /> },
        Page::Solver(Kind::Lockers) => html! { <LockersPage {page} state={session.lockers.clone()} /> },
        Page::Solver(Kind::Gap) => html! { <GapPage ..page /> },
        Page::Play => html! { <PlayPage {page} state={session.play.clone()} /> },
    }
}
