//! A partition grid: coloured regions, marks, holes, walls, a player's borders, and what is pointed at.

mod figures;
mod paper;
mod signs;

use std::collections::BTreeSet;
use std::rc::Rc;

pub use paper::{PAPER_MARGIN, on_paper};
pub use signs::{Sign, Signs, Trial};

use super::{Scene, hairline, place};
use crate::model::colour::Colour;
use crate::model::colour::regions::{distinct_colours, game_colours, hue};
use crate::model::game::{Game, Standing};
use crate::puzzles::grid::{Cell, SIDES, Size};
use crate::puzzles::partition::check::Broken;
use crate::puzzles::partition::{Layout, Region, Solution, Wall};
use crate::words::figures::{joined, region_name};
use crate::words::{Language, Phrase, say};

/// The fill of a cell that is at fault and has no region.
const BLAMED_FILL: Colour = Colour([0xe5, 0x48, 0x4d, 0x38]);

/// What is said of a wall, and of a border, on each of `SIDES`.
const SIDE_PHRASES: [(Phrase, Phrase); 4] = [
    (Phrase::WallAbove, Phrase::BorderAbove),
    (Phrase::WallRight, Phrase::BorderRight),
    (Phrase::WallBelow, Phrase::BorderBelow),
    (Phrase::WallLeft, Phrase::BorderLeft),
];

/// A layout as it is drawn, with whatever regions it has so far.
#[derive(Clone, PartialEq)]
pub struct RegionScene {
    layout: Rc<Layout>,
    /// Each cell's region; empty while there are none.
    owners: Vec<Option<Region>>,
    /// Each region's colour.
    colours: Vec<Colour>,
    /// The width of the thinnest line.
    hairline: f64,
    /// The borders that a player has drawn.
    borders: Vec<Wall>,
    /// For each mark, the size of its region so far; empty outside a game.
    sizes: Vec<usize>,
    /// The cells at fault.
    blamed: BTreeSet<Cell>,
    /// What a game's hint or violation points at.
    signs: Signs,
    /// The cells that differ from another solution.
    dotted: BTreeSet<Cell>,
    /// The cells on which the solutions do not all agree, or which the deductions cannot decide.
    undecided: BTreeSet<Cell>,
    pale: BTreeSet<Cell>,
    /// The cells and the borders that a guess has added.
    guessed: BTreeSet<Cell>,
    guessed_borders: Vec<Wall>,
    /// The walls that a unique puzzle could do without.
    spare_walls: Vec<Wall>,
}

impl RegionScene {
    /// Each region keeps one colour, as a game needs.
    pub fn new(layout: Rc<Layout>, owners: Vec<Option<Region>>) -> Self {
        let region_count = match owners.iter().flatten().max() {
            Some(last) => last.index() + 1,
            None => 0,
        };
        Self {
            hairline: hairline(layout.size()),
            layout,
            owners,
            colours: (0..region_count).map(Region::new).map(hue).collect(),
            borders: Vec::new(),
            sizes: Vec::new(),
            blamed: BTreeSet::new(),
            signs: Signs::default(),
            dotted: BTreeSet::new(),
            undecided: BTreeSet::new(),
            pale: BTreeSet::new(),
            guessed: BTreeSet::new(),
            guessed_borders: Vec::new(),
            spare_walls: Vec::new(),
        }
    }

    /// A solution, dotted where it differs from the one `before`.
    pub fn solved(layout: Rc<Layout>, solution: &Solution, before: Option<&Solution>) -> Self {
        let size = layout.size();
        let owners = solution.owners();
        let mut scene = Self::new(layout, owners.into());

        if let Some(before) = before {
            let differs = |&cell: &Cell| before.owners()[size.index(cell)] != owners[size.index(cell)];
            scene.dotted.extend(size.cells().filter(differs));
        }
        scene
    }

    /// Someone's own regions. Each takes the letter of a mark that it holds, if that is still free.
    pub fn claimed(layout: Rc<Layout>, regions: &[Vec<Cell>], broken: &[Broken]) -> Self {
        let size = layout.size();
        let mut owners = vec![None; size.area()];
        let mut is_taken = vec![false; layout.marks().len()];
        let mut spares = (layout.marks().len()..).map(Region::new);

        for cells in regions {
            let mut marked = cells.iter().filter_map(|&cell| layout.mark_at(cell));
            let owner = match marked.find(|region| !is_taken[region.index()]) {
                Some(region) => {
                    is_taken[region.index()] = true;
                    Some(region)
                }
                None => spares.next(),
            };
            for &cell in cells {
                owners[size.index(cell)] = owner;
            }
        }

        let at_fault = broken.iter().flat_map(|broken| &broken.cells);
        Self::new(layout, owners).blaming(at_fault)
    }

    /// A game, with the player's borders and the regions' sizes so far.
    pub fn playing(layout: Rc<Layout>, game: &Game, standing: &Standing) -> Self {
        Self {
            borders: game.borders.clone(),
            sizes: standing.sizes.clone(),
            colours: game_colours(&layout),
            ..Self::new(layout, standing.owners.clone())
        }
    }

    /// Draws more lightly what the game has gained since it stood so.
    pub fn guessed_since(mut self, before: &Game, standing: &Standing) -> Self {
        let size = self.size();
        let is_new = |index: &usize| self.owners[*index].is_some() && self.owners[*index] != standing.owners[*index];
        self.guessed
            .extend((0..size.area()).filter(is_new).map(|index| size.cell(index)));
        (self.borders, self.guessed_borders) = self.borders.iter().partition(|border| before.borders.contains(border));
        self
    }

    /// Shows these cells as being at fault.
    pub fn blaming<'a>(mut self, cells: impl IntoIterator<Item = &'a Cell>) -> Self {
        self.blamed.extend(cells);
        self
    }

    /// Shows a setter which cells are undecided, and which walls could go.
    pub fn for_setter(mut self, unsettled: &[Cell], spare_walls: &[Wall]) -> Self {
        self.undecided.extend(unsettled);
        self.spare_walls.extend(spare_walls);
        self
    }

    /// Shows where deduction stalls. These cells are pale, so that the deduced ones stand out.
    pub fn stalling_at(mut self, cells: &[Cell]) -> Self {
        self.undecided.extend(cells);
        self.pale.extend(cells);
        self
    }

    pub fn pointing(self, signs: Signs) -> Self {
        Self { signs, ..self }
    }

    /// Gives neighbouring regions different colours, and each its own where it can.
    pub fn with_distinct_neighbours(mut self) -> Self {
        self.colours = distinct_colours(self.neighbours());
        self
    }

    /// For each region, the regions that share a side with it.
    fn neighbours(&self) -> Vec<Vec<Region>> {
        let mut neighbours = vec![Vec::new(); self.colours.len()];
        for wall in Wall::all(self.size()) {
            if let Some(a) = self.owner(wall.0)
                && let Some(b) = self.owner(wall.1)
                && a != b
                && !neighbours[a.index()].contains(&b)
            {
                neighbours[a.index()].push(b);
                neighbours[b.index()].push(a);
            }
        }
        neighbours
    }

    fn owner(&self, cell: Cell) -> Option<Region> {
        *self.owners.get(self.size().index(cell))?
    }

    /// A what-if's forced moves, numbered from 1.
    fn forced_moves(&self) -> impl Iterator<Item = (usize, (Cell, Region))> {
        (1..).zip(self.signs.trial.iter().flat_map(|trial| &trial.forced).copied())
    }

    /// In a game, how far the region has come: `3/5`.
    fn count(&self, region: Region) -> Option<String> {
        let so_far = self.sizes.get(region.index())?;
        let region_size = self.layout.open_area() / self.sizes.len();
        Some(format!("{so_far}/{region_size}"))
    }

    /// What stands in the cell, in words.
    fn content(&self, cell: Cell, language: Language) -> Vec<String> {
        if self.layout.is_hole(cell) {
            vec![say!(language, Hole)]
        } else if let Some(region) = self.layout.mark_at(cell) {
            let mut facts = vec![say!(language, Mark, region_name(region))];
            facts.extend(self.count(region));
            facts
        } else if let Some(region) = self.owner(cell) {
            vec![say!(language, Region, region_name(region))]
        } else {
            vec![say!(language, Empty)]
        }
    }

    /// The cell's walls and borders, in words.
    fn sides(&self, cell: Cell, language: Language) -> Vec<String> {
        let mut facts = Vec::new();
        for (step, (wall, border)) in SIDES.into_iter().zip(SIDE_PHRASES) {
            let Some(next) = self.size().shift(cell, step) else {
                continue;
            };
            let side = Wall::between(cell, next);
            if self.spare_walls.contains(&side) {
                facts.push(say!(language, NotNeeded, language.text(wall)));
            } else if self.layout.has_wall(side) {
                facts.push(language.text(wall).into());
            } else if self.signs.borders.contains(&side) {
                facts.push(format!("{} {}", language.text(border), Sign::Cross));
            } else if self.borders.contains(&side) || self.guessed_borders.contains(&side) {
                facts.push(language.text(border).into());
            }
        }
        facts
    }

    /// How the cell is pointed at, in words.
    fn highlights(&self, cell: Cell, language: Language) -> Vec<String> {
        let mut facts = Vec::new();
        if self.blamed.contains(&cell) || self.signs.framed.contains(&cell) {
            facts.push(say!(language, Highlighted));
        }
        facts.extend(self.signs.cells.get(&cell).map(Sign::to_string));
        for (number, (_, region)) in self.forced_moves().filter(|(_, (forced, _))| *forced == cell) {
            facts.push(say!(language, ForcedMove, number, region_name(region)));
        }
        if self.guessed.contains(&cell) {
            facts.push(say!(language, PartOfGuess));
        }
        if self.undecided.contains(&cell) {
            facts.push(say!(language, Unsettled));
        }
        if self.dotted.contains(&cell) {
            facts.push(say!(language, Differs));
        }
        facts
    }
}

impl Scene for RegionScene {
    fn size(&self) -> Size {
        self.layout.size()
    }

    fn fill(&self, cell: Cell) -> Colour {
        if let Some(region) = self.owner(cell) {
            let colour = self.colours[region.index()];
            if self.guessed.contains(&cell) || self.pale.contains(&cell) {
                colour.lighter()
            } else {
                colour
            }
        } else if self.blamed.contains(&cell) || self.signs.cells.get(&cell) == Some(&Sign::Cross) {
            BLAMED_FILL
        } else {
            Colour::default()
        }
    }

    /// A mark's count is among the figures.
    fn label(&self, _: Cell) -> String {
        String::new()
    }

    fn is_occupied(&self, cell: Cell) -> bool {
        self.layout.mark_at(cell).is_some()
    }

    fn region(&self, cell: Cell) -> Option<usize> {
        self.owner(cell).map(Region::index)
    }

    fn reading(&self, cell: Cell, language: Language) -> String {
        let mut facts = self.content(cell, language);
        facts.extend(self.sides(cell, language));
        facts.extend(self.highlights(cell, language));
        format!("{}: {}", place(cell, language), joined(facts, ", "))
    }

    fn figures(&self) -> String {
        self.draw()
    }
}
