//! The knight page.

pub mod release;

use std::rc::Rc;

use fastrand::Rng;

use self::release::{Motion, Release};
use crate::model::editor::Editor;
use crate::model::forms::knight::{HeatmapSettings, KnightForm};
use crate::model::picture::knight::numerals::Numerals;
use crate::model::stroke::{Stroke, toggle};
use crate::model::tasks::CompareTask;
use crate::model::undo::Burst;
use crate::puzzles::grid::Cell;
use crate::puzzles::knight::diagnosis::tables;
use crate::puzzles::knight::results::curve::stops;
use crate::puzzles::knight::results::simulation::{self, Tally};
use crate::puzzles::knight::{Knight, Quantity};
use crate::reading::fields::Field;
use crate::reading::link::Link;
use crate::reading::named::{Named, Scale};
use crate::reading::values::Value;

/// What a press on the board does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum KnightTool {
    #[default]
    Place,
    Inspect,
    Dig,
}

#[derive(Clone, Default, PartialEq)]
pub struct KnightState {
    pub tool: KnightTool,
    /// The square that was last pressed with the Inspect tool.
    picked: Option<Cell>,
    pub numerals: Numerals,
    /// The knights released on the current problem.
    pub release: Option<Rc<Release>>,
    /// Someone's own table, as it was pasted.
    pub table: Rc<str>,
}

#[derive(Clone)]
pub enum KnightAction {
    ChooseTool(KnightTool),
    ChooseQuantity(Quantity),
    ChooseScale(Scale),
    Stroke(Stroke),
    /// Shows the heatmap at this place among the scrubber's stops.
    Seek(usize),
    /// Switches between one field for the side, and one each for rows and columns.
    ToggleRectangle,
    ChooseNumerals(Numerals),
    /// Lets so many knights walk at random.
    Release(usize),
    /// Takes their walk further.
    Tick(Motion),
    TypeTable(String),
    /// Shows this heatmap, after so many moves.
    ShowLayer(Quantity, u64),
}

impl KnightState {
    pub fn reduce(&mut self, action: KnightAction, editor: &mut Editor, rng: &mut Rng) {
        match action {
            KnightAction::ChooseTool(tool) => self.tool = tool,
            KnightAction::ChooseQuantity(quantity) => editor.set(Field::View, quantity.name(), Burst::Alone),
            KnightAction::ChooseScale(scale) => editor.set(Field::Scale, scale.name(), Burst::Alone),
            KnightAction::Stroke(stroke) => self.stroke(&stroke, editor),
            KnightAction::Seek(position) => seek(position, editor),
            KnightAction::ToggleRectangle => editor.change(toggle_rectangle(editor.link()), Burst::Alone),
            KnightAction::ChooseNumerals(numerals) => self.numerals = numerals,
            KnightAction::Release(count) => self.release(count, editor.link()),
            KnightAction::Tick(motion) => {
                if let Some(release) = &mut self.release {
                    Rc::make_mut(release).tick(motion, rng);
                }
            }
            KnightAction::TypeTable(text) => self.table = text.into(),
            KnightAction::ShowLayer(quantity, moves) => {
                editor.set(Field::View, quantity.name(), Burst::Alone);
                editor.set(Field::Step, &moves.to_string(), Burst::Alone);
            }
        }
    }

    /// What has become of the knights released so far.
    pub fn observed(&self) -> Tally {
        self.release
            .as_ref()
            .map(|release| release.tally.clone())
            .unwrap_or_default()
    }

    /// `None` while no table has been pasted, or there is no board to compare it with.
    pub fn compare_task(&self, knight: Option<&Rc<Knight>>) -> Option<CompareTask> {
        if self.table.trim().is_empty() {
            return None;
        }
        Some(CompareTask {
            knight: knight.filter(|knight| is_comparable(knight))?.clone(),
            table: self.table.clone(),
        })
    }

    fn release(&mut self, count: usize, link: &Link) {
        if let Some(knight) = KnightForm::read(link).knight
            && knight.moves() <= simulation::MOST_MOVES
        {
            let release = self.release.get_or_insert_with(|| Release::new(knight).into());
            Rc::make_mut(release).release(count);
        }
    }

    /// The square whose recurrence is shown: the one picked, or else one with something to add up.
    pub fn inspected_square(&self, form: &KnightForm, settings: &HeatmapSettings) -> Option<Cell> {
        if self.tool != KnightTool::Inspect {
            return None;
        }
        match self.picked {
            Some(picked) if form.is_on_board(picked) => Some(picked),
            _ if settings.quantity == Quantity::Position => Some(possible_end(form.knight.as_deref()?, settings.step)),
            _ => form.start,
        }
    }

    /// Explains the number that a square shows. Where an arrow ends, that is a number of the move before.
    fn inspect(&mut self, pressed: Cell, editor: &mut Editor) {
        let form = KnightForm::read(editor.link());
        let settings = HeatmapSettings::read(editor.link(), form.knight.as_deref());
        if let Some(inspected) = self
            .inspected_square(&form, &settings)
            .filter(|&square| form.is_square(square))
            && let Some(knight) = &form.knight
            && knight.board().landings(inspected).any(|landing| landing == pressed)
            && let Some(earlier_step) = settings.step.checked_sub(1)
        {
            editor.set(Field::Step, &earlier_step.to_string(), Burst::Alone);
        }
        self.picked = Some(pressed);
    }

    fn stroke(&mut self, stroke: &Stroke, editor: &mut Editor) {
        let burst = Burst::Stroke(stroke.number);
        let before = editor.links().before(burst);
        let after = match self.tool {
            KnightTool::Place => place(before, stroke),
            KnightTool::Dig => dig(before, stroke),
            KnightTool::Inspect if stroke.is_over => return self.inspect(stroke.last_cell(), editor),
            KnightTool::Inspect => None,
        };
        if let Some(link) = after {
            editor.change(link, burst);
        }
    }
}

/// Whether the board is small enough for someone's own table.
pub fn is_comparable(knight: &Knight) -> bool {
    knight.board().size().longest_side() <= tables::LONGEST_SIDE
}

/// Where a knight is after so many moves back and forth by its first safe jump. One that has none stays at its start.
fn possible_end(knight: &Knight, moves: u64) -> Cell {
    let start = knight.start();
    match knight.board().landings(start).next() {
        Some(landing) if moves % 2 == 1 => landing,
        _ => start,
    }
}

/// Moves the knight to the last square that the stroke passed. It stays off holes.
fn place(link: &Link, stroke: &Stroke) -> Option<Link> {
    let form = KnightForm::read(link);
    let square = stroke.cells.iter().rfind(|&&cell| form.is_square(cell))?;
    Some(link.with_value(Field::Start, &Value::Cell(square.pair())))
}

/// Digs or fills the cells that the stroke passed. It never digs under the knight.
fn dig(link: &Link, stroke: &Stroke) -> Option<Link> {
    let form = KnightForm::read(link);
    let board = form.board_to_dig()?;
    let mut passed = stroke.cells.clone();
    passed.retain(|&cell| Some(cell) != form.start || board.is_hole(cell));
    let holes = toggle(board.holes(), &passed);
    Some(link.with_value(Field::Holes, &Value::of_cells(&holes)))
}

/// The last move is what a link shows anyway, so it needs no `step`.
fn seek(position: usize, editor: &mut Editor) {
    let Some(knight) = KnightForm::read(editor.link()).knight else {
        return;
    };
    let step = match stops(knight.moves()).get(position) {
        Some(&stop) if stop < knight.moves() => stop.to_string(),
        _ => String::new(),
    };
    editor.set(Field::Step, &step, Burst::Alone);
}

fn toggle_rectangle(link: &Link) -> Link {
    if link.is_rectangle() {
        let square = link.with(Field::N, link.text(Field::Rows));
        square.without(Field::Rows).without(Field::Cols)
    } else {
        let side = link.text(Field::N);
        link.with(Field::Rows, side).with(Field::Cols, side).without(Field::N)
    }
}
