//! The play page: finds or makes the puzzle that its link asks for, and lays it on the table.

use std::rc::Rc;

use yew::prelude::*;

use super::fresh_seed;
use super::table::Table;
use crate::browser::storage;
use crate::model::game::{self, Game};
use crate::model::link::{Link, Page};
use crate::model::partition::link_to;
use crate::model::undo::Burst;
use crate::puzzles::partition::deduce::Level;
use crate::puzzles::partition::generate::SIDES;
use crate::reading::Kind;
use crate::reading::fault::Field;
use crate::ui::controls::{block, live, note, page, paragraph, row, select};
use crate::ui::desk::Desk;
use crate::ui::work::{activity, use_task};
use crate::words::{Phrase, Wording, say};

const LAST_GAME_KEY: &str = "last-game";
const LEVELS: [Phrase; 3] = [Phrase::Easy, Phrase::Medium, Phrase::Hard];

fn order_link(side: usize, level: Level) -> Link {
    Link::new(Page::Play, "")
        .with(Field::N, side)
        .with(Field::Level, level.name())
        .with(Field::Seed, fresh_seed())
}

#[function_component]
pub fn PlayPage(desk: &Desk) -> Html {
    let (language, request) = (desk.language, use_memo(desk.link.clone(), game::Request::new));
    let order = if let game::Request::Make(order) = *request {
        Some(order)
    } else {
        None
    };
    let making = use_task(order);
    // The link of a puzzle that came out easier than it was ordered.
    let substitute = use_state(|| None::<Link>);
    use_effect_with((request.clone(), making.output.clone()), {
        let (desk, substitute) = (desk.clone(), substitute.setter());
        move |(request, made)| match (&**request, made) {
            (game::Request::Resume, _) => {
                let last = storage::load(LAST_GAME_KEY)
                    .ok()
                    .flatten()
                    .and_then(|address| Link::parse(&address));
                let last = last.filter(|link| {
                    link.page == Page::Play && matches!(game::Request::new(link), game::Request::Play(_))
                });
                desk.change(last.unwrap_or_else(|| order_link(5, Level::Easy)), Burst::Amend);
            }
            (game::Request::Make(order), Some(made)) => {
                let link = link_to(Page::Play, &made.puzzle).with(Field::Level, made.level.name());
                substitute.set((made.level != order.level).then(|| link.clone()));
                desk.change(link, Burst::Amend);
            }
            // The table says so if storage is out of order.
            (game::Request::Play(_), _) => _ = storage::save(LAST_GAME_KEY, &desk.link.address()),
            _ => {}
        }
    });

    let chosen = use_state(|| None::<(usize, Level)>);
    let shown_level = Level::named(desk.link.text(Field::Level)).ok();
    let (side, level) = chosen.unwrap_or_else(|| match &*request {
        game::Request::Play(puzzle) => (
            puzzle.size.rows.clamp(*SIDES.start(), *SIDES.end()),
            shown_level.unwrap_or(Level::Easy),
        ),
        game::Request::Make(order) => (order.side, order.level),
        _ => (5, Level::Easy),
    });
    let choose = Callback::from(move |choice| chosen.set(Some(choice)));
    let sides = Vec::from_iter(SIDES.map(|side| format!("{side} × {side}")));
    let controls = row([
        select(
            desk.text(Phrase::FieldN),
            &sides,
            side - SIDES.start(),
            choose.reform(move |index| (SIDES.start() + index, level)),
        ),
        select(
            desk.text(Phrase::FieldLevel),
            &LEVELS.map(|name| desk.text(name).into()),
            level as usize,
            choose.reform(move |index: usize| (side, Level::NAMES[index].1)),
        ),
        desk.button(Phrase::NewPuzzle, move |_| order_link(side, level)),
    ]);
    let nearest = shown_level.filter(|_| substitute.as_ref() == Some(&desk.link));
    let new_puzzle = block(
        "new-puzzle",
        [
            controls,
            live(nearest.map(|level| note(&say!(language, NearestLevel, desk.text(LEVELS[level as usize]))))),
        ],
    );

    let waiting = |content: Vec<Html>| page("", block("answer", content), Vec::new(), vec![new_puzzle.clone()], None);
    match &*request {
        game::Request::Play(puzzle) => {
            let label = shown_level.map_or(Phrase::Partition, |level| LEVELS[level as usize]);
            html! { <><Table key={Game::key(puzzle)} desk={desk.clone()} puzzle={Rc::clone(puzzle)} {label} {new_puzzle} /></> }
        }
        game::Request::Resume | game::Request::Make(_) => waiting(vec![
            live([paragraph("prose", desk.text(Phrase::Making))]),
            activity(language, &[making.status]),
        ]),
        game::Request::Unsound(faults) => {
            let mut in_solver = desk.link.without(&[Field::Level, Field::Seed]);
            in_solver.page = Page::Solver(Kind::Partition);
            let mend = html! { <a class="button" href={in_solver.address()}>{desk.text(Phrase::OpenInSolver)}</a> };
            waiting(vec![
                live(faults.iter().map(|fault| paragraph("error", &fault.words(language)))),
                row([mend]),
            ])
        }
    }
}
