//! Results as text files.

use serde::{Deserialize, Serialize};

use super::forms::knight::{HeatmapSettings, KnightForm};
use crate::api;
use crate::api::examples::edge_cases;
use crate::api::json::Understood;
use crate::api::reply::Reply;
use crate::api::request::{Request, Source};
use crate::puzzles::grid::Cell;
use crate::puzzles::knight::TIME_LIMIT;
use crate::puzzles::knight::results::curve::SurvivalCurve;
use crate::puzzles::knight::results::estimate::Estimate;
use crate::puzzles::knight::results::heatmap::Heatmap;
use crate::puzzles::knight::results::{exact, table};
use crate::reading::draft::Problem;
use crate::reading::fields::{Field, Kind};
use crate::reading::link::{Link, Page};
use crate::reading::named::Named;
use crate::reading::typed;
use crate::reading::values::{Value, Values};
use crate::words::Language;
use crate::words::figures::joined;

/// A file that can be saved.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Export {
    /// The reply to a problem that the page has answered, however long that took.
    Reply(Link),
    Heatmap(Link),
    Curve(Link),
    EdgeCases(Kind),
    /// One of a problem's lists, an entry a line.
    List(Link, Field),
}

/// One line of the edge cases' file.
#[derive(Serialize)]
struct EdgeCase {
    /// The mistake that it catches.
    catches: &'static str,
    request: Understood,
    reply: Reply,
}

impl Export {
    pub fn file_name(&self) -> String {
        match self {
            Self::Reply(link) => format!("{}.json", link.page.name()),
            Self::Heatmap(link) => heatmap_name(link),
            Self::Curve(_) => "knight-curve.csv".into(),
            Self::List(link, field) => format!("{}-{}.txt", link.page.name(), field.name()),
            Self::EdgeCases(kind) => format!("{}-edge-cases.jsonl", kind.name()),
        }
    }

    /// `None` if the problem is at fault, or time ran out.
    pub fn text(&self) -> Option<String> {
        let lines = match self {
            Self::Reply(link) => vec![reply(link)?.to_json()],
            Self::Heatmap(link) => heatmap_lines(link)?,
            Self::Curve(link) => curve_lines(link)?,
            Self::List(link, field) => list_entries(link, *field),
            Self::EdgeCases(kind) => edge_case_lines(*kind)?,
        };
        Some(lines.join("\n") + "\n")
    }
}

/// The entries of a list, in the order in which they were given. A cell is its row and its column.
pub fn list_entries(link: &Link, field: Field) -> Vec<String> {
    match typed::parse(field, link.text(field)) {
        Ok(Value::Numbers(numbers)) => numbers.iter().map(i128::to_string).collect(),
        Ok(Value::Cells(cells)) => cells.iter().map(|cell| joined(cell, " ")).collect(),
        Ok(Value::Walls(walls)) => walls.iter().map(|wall| joined(wall.as_flattened(), " ")).collect(),
        _ => Vec::new(),
    }
}

/// A claim that cannot be judged is left out: the page shows the answer all the same.
fn reply(link: &Link) -> Option<Reply> {
    match reply_with_claim(link)? {
        Reply::Refused { .. } => reply_with_claim(&link.without(Field::Claim)),
        reply => Some(reply),
    }
}

fn reply_with_claim(link: &Link) -> Option<Reply> {
    let draft = link.draft().ok()?;
    let claim = link.get(Field::Claim).map(String::from);
    let mut settings = Values::default().with(Field::TimeLimit, Value::Seconds(f64::INFINITY));
    if let Problem::Knight(knight) = draft.checked().ok()? {
        settings.set(Field::Exact, Value::Flag(exact::check_limit(&knight).is_ok()));
    }
    if let Some(claim) = &claim {
        settings.set(Field::Claim, Value::Text(claim.clone()));
    }
    let reply = api::answer(Request::Solve(Source::Fields(draft.clone()), settings));
    Some(reply.read_as(Understood { draft, claim }))
}

/// Such as `knight-position-move-2.csv`.
fn heatmap_name(link: &Link) -> String {
    let settings = HeatmapSettings::read(link, KnightForm::read(link).knight.as_deref());
    format!("knight-{}-move-{}.csv", settings.quantity.name(), settings.step)
}

/// The board as a table, with the column numbers above, the row numbers beside, and nothing for a hole.
/// It has ten digits where a `table` can be had, and otherwise four.
fn heatmap_lines(link: &Link) -> Option<Vec<String>> {
    let knight = KnightForm::read(link).knight?;
    let settings = HeatmapSettings::read(link, Some(&knight));
    let mut deadline = knight.deadline(TIME_LIMIT);
    let knight = knight.after(settings.step);
    let chance: Box<dyn Fn(Cell) -> String> = if table::is_within_limits(&knight) {
        let rows = table::table(&knight, settings.quantity, &mut deadline).ok()?;
        Box::new(move |cell| rows[cell.row][cell.col].to_string())
    } else {
        let map = Heatmap::new(&knight, settings.quantity, &mut deadline).ok()?;
        Box::new(move |cell| map.at(cell).to_string())
    };

    let board = knight.board();
    let size = board.size();
    let value = |cell: Cell| {
        if board.is_hole(cell) {
            String::new()
        } else {
            chance(cell)
        }
    };
    let mut lines = vec![format!("row,{}", joined(0..size.cols, ","))];
    for row in 0..size.rows {
        let values = (0..size.cols).map(|col| value(Cell::new(row, col)));
        lines.push(format!("{row},{}", joined(values, ",")));
    }
    Some(lines)
}

fn curve_lines(link: &Link) -> Option<Vec<String>> {
    let knight = KnightForm::read(link).knight?;
    let survival = SurvivalCurve::new(&knight, &mut knight.deadline(TIME_LIMIT)).ok()?;
    let mut lines = vec!["moves,probability".into()];
    for (moves, chance) in survival.curve {
        lines.push(format!("{moves},{}", Estimate::from(chance)));
    }
    Some(lines)
}

fn edge_case_lines(kind: Kind) -> Option<Vec<String>> {
    let mut lines = Vec::new();
    for &(catches, query) in edge_cases(kind) {
        let draft = Link::new(Page::Solver(kind), query).draft().ok()?;
        let case = EdgeCase {
            catches: Language::English.text(catches),
            reply: api::answer(Request::Solve(Source::Fields(draft.clone()), Values::default())),
            request: Understood { draft, claim: None },
        };
        lines.push(serde_json::to_string(&case).ok()?);
    }
    Some(lines)
}
