//! Results as text files.

use serde::{Deserialize, Serialize};

use super::examples::edge_cases;
use super::form::draft;
use super::knight::{Display, Setup};
use super::link::{Link, Page};
use crate::api;
use crate::api::reply::{Understood, to_json};
use crate::api::request::{Options, Request, Source};
use crate::puzzles::grid::Cell;
use crate::puzzles::knight::curve::SurvivalCurve;
use crate::puzzles::knight::estimate::Estimate;
use crate::puzzles::knight::heatmap::Heatmap;
use crate::puzzles::knight::{TIME_LIMIT, exact};
use crate::reading::fault::Field;
use crate::reading::{Draft, Kind};
use crate::words::Language;
use crate::words::figures::joined;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Export {
    Reply(Link),
    Heatmap(Link),
    Curve(Link),
    EdgeCases(Kind),
}

impl Export {
    pub fn file_name(&self) -> String {
        match self {
            Self::Reply(link) => format!("{}.json", link.page.name()),
            Self::Heatmap(_) => "knight-heatmap.csv".into(),
            Self::Curve(_) => "knight-curve.csv".into(),
            Self::EdgeCases(kind) => format!("{}-edge-cases.jsonl", kind.name()),
        }
    }

    pub fn text(&self) -> Option<String> {
        let lines: Vec<String> = match self {
            Self::Reply(link) => {
                let knight = Setup::new(link)
                    .knight
                    .filter(|_| link.page == Page::Solver(Kind::Knight));
                let exact = knight.is_some_and(|knight| exact::check_limit(&knight).is_ok());
                let claim = link.get(Field::Claim).map(String::from);
                let (draft, options) = (
                    draft(link)?,
                    Options {
                        exact,
                        claim: claim.clone(),
                        ..Options::default()
                    },
                );
                let reply = api::answer(Request::Solve(Source::Fields(draft.clone()), options));
                vec![to_json(&reply.map(|reply| api::reply::Reply {
                    read_as: Some(Understood { draft, claim }),
                    ..reply
                }))]
            }
            Self::Heatmap(link) => heatmap_rows(link)?,
            Self::Curve(link) => {
                let knight = Setup::new(link).knight?;
                let curve = SurvivalCurve::new(&knight, &mut knight.deadline(TIME_LIMIT))
                    .ok()?
                    .curve;
                let rows = curve
                    .into_iter()
                    .map(|(moves, chance)| format!("{moves},{}", Estimate::from(chance)));
                ["moves,probability".into()].into_iter().chain(rows).collect()
            }
            Self::EdgeCases(kind) => {
                let case = |&(catches, query)| {
                    edge_case(
                        Language::English.text(catches),
                        draft(&Link::new(Page::Solver(*kind), query))?,
                    )
                };
                edge_cases(*kind).iter().map(case).collect::<Option<_>>()?
            }
        };
        Some(joined(lines, "\n") + "\n")
    }
}

/// The board as a table, with the column numbers above, the row numbers beside, and nothing for a hole.
fn heatmap_rows(link: &Link) -> Option<Vec<String>> {
    let knight = Setup::new(link).knight?;
    let (display, board) = (Display::new(link, Some(knight.moves())), knight.board());
    let map = Heatmap::new(
        &knight.after(display.step),
        display.view,
        &mut knight.deadline(TIME_LIMIT),
    )
    .ok()?;
    let value = |cell: Cell| {
        if board.is_hole(cell) {
            String::new()
        } else {
            map.at(cell).to_string()
        }
    };
    let row = |row: usize| {
        format!(
            "{row},{}",
            joined((0..board.size().cols).map(|col| value(Cell::new(row, col))), ",")
        )
    };
    Some(
        [format!("row,{}", joined(0..board.size().cols, ","))]
            .into_iter()
            .chain((0..board.size().rows).map(row))
            .collect(),
    )
}

fn edge_case(catches: &str, draft: Draft) -> Option<String> {
    let reply = to_json(&api::answer(Request::Solve(
        Source::Fields(draft.clone()),
        Options::default(),
    )));
    let (catches, request) = (
        serde_json::to_string(catches).ok()?,
        serde_json::to_string(&Understood { draft, claim: None }).ok()?,
    );
    Some(format!(
        r#"{{"catches":{catches},"request":{request},"reply":{reply}}}"#
    ))
}
