//! Releasing knights: the buttons, what was observed, and the crowd on the board.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use gloo::utils::window;
use yew::prelude::*;

use crate::model::pages::knight::KnightAction;
use crate::model::pages::knight::release::{CROWD_SIZES, Motion, Release};
use crate::model::picture::UNIT;
use crate::model::picture::knight::chess_figures::piece_outline;
use crate::model::picture::knight::crowd;
use crate::puzzles::knight::Board;
use crate::puzzles::knight::results::simulation::{Crowd, MOST_MOVES, Walker};
use crate::puzzles::wide_float::WideFloat;
use crate::ui::controls::buttons::button;
use crate::ui::controls::chart::svg;
use crate::ui::controls::text::note;
use crate::ui::page_props::PageProps;
use crate::words::figures::{grouped, spoken_chance};
use crate::words::{Language, say};

/// Up to so many walkers each have an element, which glides from square to square.
const MOST_GLIDING: usize = 100;
/// The width of a dot in a larger crowd.
const DOT_PIXELS: u32 = 3;

#[derive(PartialEq, Properties)]
pub struct ReleaseProps {
    pub page: PageProps,
    pub moves: u64,
    pub release: Option<Rc<Release>>,
    pub exact: Option<WideFloat>,
}

#[function_component]
pub fn ReleasePanel(props: &ReleaseProps) -> Html {
    let page = &props.page;
    let language = page.language;
    use_ticks(page, props.release.as_deref());
    if props.moves > MOST_MOVES {
        return note(&say!(language, TooFarToWalk, grouped(MOST_MOVES)));
    }
    let release = props.release.as_deref();
    html! {
        <section class="release" data-testid="release">
            <div class="row">
                for count in CROWD_SIZES {
                    {button(&say!(language, Release, grouped(count)), page.on(KnightAction::Release(count)))}
                }
            </div>
            <p class="note" role="status" aria-busy={release.is_some_and(Release::is_walking).to_string()}>
                {release.map_or(say!(language, ReleaseIdle), |release| progress(language, release, props.exact))}
            </p>
        </section>
    }
}

fn progress(language: Language, release: &Release, exact: Option<WideFloat>) -> String {
    let moves = release.knight.moves();
    match (&release.crowd, release.tally.share_after(moves)) {
        (Some(crowd), _) if release.is_walking() => {
            let [moves, still_on, walkers] = [crowd.moves(), crowd.still_on(), crowd.walkers.len() as u64].map(grouped);
            say!(language, Walking, moves, still_on, walkers)
        }
        (_, Some(share)) => {
            let survivors = grouped(release.tally.survivors_after(moves));
            let released = grouped(release.tally.released());
            let observed = spoken_chance(share.into());
            let exact = exact.map_or("…".into(), spoken_chance);
            say!(language, Observed, survivors, released, observed, exact)
        }
        (_, None) => String::new(),
    }
}

/// Keeps the walk going.
#[hook]
fn use_ticks(page: &PageProps, release: Option<&Release>) {
    let tick = page.send(KnightAction::Tick);
    let pause_ms = release.and_then(|release| release.pause_ms(motion()));
    use_effect_with((release.map(|release| release.ticks), pause_ms), move |_| {
        let timer = pause_ms.map(|pause_ms| Timeout::new(pause_ms, move || tick.emit(motion())));
        move || drop(timer)
    });
}

fn motion() -> Motion {
    match window().match_media("(prefers-reduced-motion: reduce)") {
        Ok(Some(query)) if query.matches() => Motion::Reduced,
        _ => Motion::Animated,
    }
}

/// The crowd, to lay over the board.
pub fn overlay(release: &Release) -> Html {
    let Some(crowd) = &release.crowd else {
        return Html::default();
    };
    if release.is_walking() && motion() == Motion::Reduced {
        return Html::default();
    }
    let board = release.knight.board();
    let size = board.size();
    let pace_ms = release.pause_ms(Motion::Animated).filter(|_| release.is_walking());
    html! {
        <div class="crowd" style={pace_ms.map(|pace_ms| format!("--pace:{pace_ms}ms"))} aria-hidden="true">
            if crowd.walkers.len() <= MOST_GLIDING {
                {for (0..crowd.walkers.len()).map(|number| walker(board, crowd, number))}
            } else {
                {svg(size.cols as f64 * UNIT, size.rows as f64 * UNIT, &crowd::dots(board, crowd, DOT_PIXELS))}
            }
        </div>
    }
}

/// A lone walker is drawn as its piece, and one of many as a dot.
fn walker(board: &Board, crowd: &Crowd, number: usize) -> Html {
    let walker = crowd.walkers[number];
    let (x, y) = crowd::position(board, walker, number);
    let is_alone = crowd.walkers.len() == 1;
    html! {
        <i
            class={if is_alone { "walker alone" } else { "walker" }}
            data-lost={matches!(walker, Walker::Lost(_)).then_some("")}
            style={format!("--x:{:.2};--y:{:.2}", x / UNIT, y / UNIT)}
        >
            if is_alone {
                {svg(UNIT, UNIT, &piece_outline(board.piece()))}
            }
        </i>
    }
}
