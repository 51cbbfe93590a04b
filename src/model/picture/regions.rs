//! A partition grid: coloured regions with thick borders, marks, walls and highlights.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::{
    ACCENT, ALERT, AMBER, Colour, LONGEST_IN_CELLS, Scene, UNIT, centre, hairline, line, place, rectangle, text,
};
use crate::model::game::{Game, Slip, Standing};
use crate::puzzles::grid::{Cell, SIDES, Size};
use crate::puzzles::partition::check::Broken;
use crate::puzzles::partition::{Layout, Region, Solution, Wall};
use crate::words::figures::{joined, region_name};
use crate::words::{Language, Phrase, say};

/// The regions' colours, as red, green and blue.
const PALETTE: [u32; 12] = [
    0x4c9be8, 0xf2a33c, 0x4fbf7b, 0xe8698f, 0x9d7fe8, 0xe3d23c, 0x35c2c9, 0xc9825a, 0xa5c94a, 0xd56fd8, 0x8496ad,
    0xf0705a,
];
/// How opaque a region's colour is, of 255.
const OPACITY: u8 = 0x78;
/// The fill of a cell that is at fault and has no region.
const BLAMED_FILL: Colour = Colour([0xe5, 0x48, 0x4d, 0x38]);
/// The page's text colour, light or dark.
const INK: &str = "currentColor";

// Paths from the top left corner of a cell.
const HATCHED_BOX: &str = "m10 10h80v80h-80zm0 26l26-26m28 80l26-26";
const BOX: &str = "m6 6h88v88h-88z";
const DOT: &str = "m50 50h0";

/// Past this side the cells are small, so a mark fills more of its own.
const LONGEST_WITH_SMALL_MARKS: usize = 12;

/// What is said of a wall on each of `SIDES`.
const WALL_PHRASES: [Phrase; 4] = [
    Phrase::WallAbove,
    Phrase::WallRight,
    Phrase::WallBelow,
    Phrase::WallLeft,
];

/// A region's own colour, whatever its neighbours have.
pub fn hue(region: Region) -> Colour {
    palette_colour(region.index())
}

/// The palette's colours repeat without end.
fn palette_colour(index: usize) -> Colour {
    let [_, red, green, blue] = PALETTE[index % PALETTE.len()].to_be_bytes();
    Colour([red, green, blue, OPACITY])
}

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
    /// The cells to look at.
    noted: BTreeSet<Cell>,
    /// The cells that differ from another solution.
    dotted: BTreeSet<Cell>,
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
            noted: BTreeSet::new(),
            dotted: BTreeSet::new(),
        }
    }

    /// A solution, dotted where it differs from the one `before`.
    pub fn solved(layout: Rc<Layout>, solution: &Solution, before: Option<&Solution>) -> Self {
        let size = layout.size();
        let owners = solution.owners();
        let mut scene = Self::new(layout, owners.iter().copied().map(Some).collect());

        if let Some(before) = before {
            let differs = |&cell: &Cell| before.owners()[size.index(cell)] != owners[size.index(cell)];
            scene.dotted = size.cells().filter(differs).collect();
        }
        scene
    }

    /// Someone's own regions. Each takes the letter of a mark that it holds, if that is still free.
    pub fn claimed(layout: Rc<Layout>, regions: &[Vec<Cell>], broken: &[Broken]) -> Self {
        let size = layout.size();
        let mut owners = vec![None; size.area()];
        let mut unused: BTreeSet<Region> = layout.regions().collect();
        let mut spares = (layout.marks().len()..).map(Region::new);

        for cells in regions {
            let mut marked = cells.iter().filter_map(|&cell| layout.mark_at(cell));
            let owner = match marked.find(|region| unused.contains(region)) {
                Some(region) => unused.take(&region),
                None => spares.next(),
            };
            for &cell in cells {
                owners[size.index(cell)] = owner;
            }
        }

        let at_fault = broken.iter().flat_map(|broken| &broken.cells);
        Self::new(layout, owners).blaming(at_fault)
    }

    /// A game, with the player's borders, the regions' sizes so far, and the cells that break a rule already.
    pub fn playing(layout: Rc<Layout>, game: &Game, standing: &Standing) -> Self {
        let scene = Self {
            borders: game.borders.clone(),
            sizes: standing.sizes.clone(),
            ..Self::new(layout, standing.owners.clone())
        };
        scene.blaming(standing.slips.iter().flat_map(Slip::cells))
    }

    /// Shows these cells as being at fault.
    pub fn blaming<'a>(mut self, cells: impl IntoIterator<Item = &'a Cell>) -> Self {
        self.blamed.extend(cells);
        self
    }

    /// Draws the eye to these cells.
    pub fn noting(mut self, cells: Vec<Cell>) -> Self {
        self.noted.extend(cells);
        self
    }

    /// Gives neighbouring regions different colours, and each its own where it can.
    pub fn with_distinct_neighbours(mut self) -> Self {
        for Colouring { region, must_avoid } in colouring_order(self.neighbours()) {
            let is_unused = |&colour: &Colour| must_avoid.iter().all(|other| self.colours[other.index()] != colour);
            let mut choices = (0..PALETTE.len()).map(|shift| palette_colour(region.index() + shift));
            self.colours[region.index()] = choices.find(is_unused).unwrap_or(palette_colour(0));
        }
        self
    }

    /// For each region, the regions that share a side with it.
    fn neighbours(&self) -> Vec<BTreeSet<Region>> {
        let mut neighbours = vec![BTreeSet::new(); self.colours.len()];
        for wall in Wall::all(self.size()) {
            if let Some(a) = self.owner(wall.0)
                && let Some(b) = self.owner(wall.1)
                && a != b
            {
                neighbours[a.index()].insert(b);
                neighbours[b.index()].insert(a);
            }
        }
        neighbours
    }

    fn owner(&self, cell: Cell) -> Option<Region> {
        *self.owners.get(self.size().index(cell))?
    }

    fn has_wall_or_border(&self, wall: Wall) -> bool {
        self.layout.has_wall(wall) || self.borders.contains(&wall)
    }

    /// What stands in the cell, in words.
    fn content(&self, cell: Cell, language: Language) -> String {
        if let Some(region) = self.layout.mark_at(cell) {
            say!(language, Mark, region_name(region))
        } else if let Some(region) = self.owner(cell) {
            say!(language, Region, region_name(region))
        } else {
            say!(language, Empty)
        }
    }

    /// What else there is to say of the cell: its walls and its highlights.
    fn details(&self, cell: Cell) -> Vec<Phrase> {
        let mut details = Vec::new();
        for (side, phrase) in SIDES.into_iter().zip(WALL_PHRASES) {
            if let Some(next) = self.size().shift(cell, side)
                && self.has_wall_or_border(Wall::between(cell, next))
            {
                details.push(phrase);
            }
        }
        if self.blamed.contains(&cell) || self.noted.contains(&cell) {
            details.push(Phrase::Highlighted);
        }
        if self.dotted.contains(&cell) {
            details.push(Phrase::Differs);
        }
        details
    }

    /// The width of the line between two regions. The other bold lines are multiples of it.
    fn bold(&self) -> f64 {
        (3.0 * self.hairline).min(16.0)
    }

    /// The faint lines between all rows and columns.
    fn draw_grid(&self) -> String {
        let size = self.size();
        let (width, height) = extent(size);
        let across = (1..size.rows).map(|row| format!("M0 {row}00h{width}"));
        let down = (1..size.cols).map(|col| format!("M{col}00 0v{height}"));
        let path: String = across.chain(down).collect();
        line(&path, INK, self.hairline.min(4.0), r#"opacity=".2""#)
    }

    /// The regions' outlines: thin towards empty cells, and bold towards each other and around the grid.
    fn draw_outlines(&self) -> String {
        let mut thin = Vec::new();
        let mut bold = Vec::new();
        for wall in Wall::all(self.size()) {
            let a = self.owner(wall.0);
            let b = self.owner(wall.1);
            if a == b {
                continue;
            }
            if a.is_some() && b.is_some() {
                bold.push(wall);
            } else {
                thin.push(wall);
            }
        }

        let (width, height) = extent(self.size());
        let bold_path = format!("M0 0h{width}v{height}H0z{}", path_along(&bold));
        let mut svg = line(&path_along(&thin), INK, self.hairline, r#"opacity=".45""#);
        svg += &line(&bold_path, INK, self.bold(), "");
        svg
    }

    /// The player's borders, and over them the puzzle's walls.
    fn draw_walls(&self) -> String {
        let mut svg = line(&path_along(&self.borders), ACCENT, 1.7 * self.bold(), "");

        // A wall is a hollow bar, so that it is told from a border by more than its weight.
        let walls = path_along(self.layout.walls());
        svg += &line(&walls, INK, 2.8 * self.bold(), "");
        svg += &line(&walls, AMBER, 1.1 * self.bold(), "");
        svg
    }

    fn draw_highlights(&self) -> String {
        let dashed = r#"stroke-dasharray="12 10" stroke-dashoffset="6""#;
        let mut svg = line(&path_at_each(&self.blamed, HATCHED_BOX), ALERT, 0.9 * self.bold(), "");
        svg += &line(&path_at_each(&self.noted, BOX), ACCENT, 1.3 * self.bold(), dashed);
        svg += &line(&path_at_each(&self.dotted, DOT), INK, 18.0, "");
        svg
    }

    /// A dark disc, with the region's name where that can be read.
    fn draw_mark(&self, region: Region) -> String {
        let longest_side = self.size().longest_side();
        let (x, mut y) = centre(self.layout.mark(region));
        let mut radius = 28.0;
        if !self.sizes.is_empty() {
            // In a game, the mark makes way for the label below it.
            y -= 7.0;
            radius = 25.0;
        } else if longest_side > LONGEST_WITH_SMALL_MARKS {
            radius = 40.0;
        }
        let disc =
            format!(r##"<circle cx="{x}" cy="{y}" r="{radius}" fill="#20242b" stroke="#fff" stroke-width="3"/>"##);
        if longest_side > LONGEST_IN_CELLS {
            return disc;
        }

        let name = region_name(region);
        let font_scale = if name.len() == 1 { 1.15 } else { 0.9 };
        disc + &text(x, y, radius * font_scale, "middle", "#fff", &name)
    }
}

impl Scene for RegionScene {
    fn size(&self) -> Size {
        self.layout.size()
    }

    fn fill(&self, cell: Cell) -> Colour {
        if let Some(region) = self.owner(cell) {
            self.colours[region.index()]
        } else if self.blamed.contains(&cell) {
            BLAMED_FILL
        } else {
            Colour::default()
        }
    }

    /// In a game, a mark shows how far its region has come: `3/5`.
    fn label(&self, cell: Cell) -> String {
        let Some(region) = self.layout.mark_at(cell) else {
            return String::new();
        };
        let Some(so_far) = self.sizes.get(region.index()) else {
            return String::new();
        };
        let region_size = self.size().area() / self.sizes.len();
        format!("{so_far}/{region_size}")
    }

    fn is_occupied(&self, cell: Cell) -> bool {
        self.layout.mark_at(cell).is_some()
    }

    fn region(&self, cell: Cell) -> Option<usize> {
        self.owner(cell).map(Region::index)
    }

    fn reading(&self, cell: Cell, language: Language) -> String {
        let content = self.content(cell, language);
        let mut facts = vec![content.as_str()];
        for phrase in self.details(cell) {
            facts.push(language.text(phrase));
        }
        format!("{}: {}", place(cell, language), joined(facts, ", "))
    }

    fn figures(&self) -> String {
        let mut svg = self.draw_grid();
        svg += &self.draw_outlines();
        svg += &self.draw_walls();
        svg += &self.draw_highlights();
        for region in self.layout.regions() {
            svg += &self.draw_mark(region);
        }
        svg
    }
}

/// A region to colour, and those of its neighbours that are coloured before it.
struct Colouring {
    region: Region,
    must_avoid: BTreeSet<Region>,
}

/// An order in which the palette never runs out. A map always has a region with at most five neighbours, which can be
/// coloured last; and what is left without it is a map too.
fn colouring_order(mut neighbours: Vec<BTreeSet<Region>>) -> Vec<Colouring> {
    let mut order = Vec::new();
    let mut waiting: Vec<Region> = (0..neighbours.len()).map(Region::new).collect();
    while !waiting.is_empty() {
        let has_few_neighbours = |region: &mut Region| neighbours[region.index()].len() < PALETTE.len();
        let mut removed: Vec<Region> = waiting.extract_if(.., has_few_neighbours).collect();
        if removed.is_empty() {
            // Someone's own regions may be in pieces, and then they are no map.
            removed.append(&mut waiting);
        }

        for region in removed {
            let must_avoid = std::mem::take(&mut neighbours[region.index()]);
            for other in &must_avoid {
                neighbours[other.index()].remove(&region);
            }
            order.push(Colouring { region, must_avoid });
        }
    }
    order.reverse();
    order
}

/// The side of the box that the rule's picture fills.
pub const RULE_PICTURE_SIDE: f64 = 320.0;

/// A solved 3×3 puzzle with one wall.
pub fn rule_picture() -> String {
    let marks = [[0, 0], [0, 2], [2, 1]];
    let wall = [[0, 1], [0, 2]];
    let layout = Layout::new(Size::square(3), &marks, &[wall]).expect("the marks and the wall lie on the grid");
    let owners = [0, 0, 1, 0, 1, 1, 2, 2, 2].map(Region::new).map(Some);
    let scene = RegionScene {
        hairline: 2.6,
        ..RegionScene::new(Rc::new(layout), owners.into())
    };

    let mut tiles = String::new();
    for cell in scene.size().cells() {
        let x = cell.col as f64 * UNIT;
        let y = cell.row as f64 * UNIT;
        tiles += &rectangle(x, y, UNIT, UNIT, &scene.fill(cell).hex(), 0.5);
    }
    format!(r#"<g transform="translate(10 10)">{tiles}{}</g>"#, scene.figures())
}

/// The grid's width and height in the picture.
fn extent(size: Size) -> (f64, f64) {
    (size.cols as f64 * UNIT, size.rows as f64 * UNIT)
}

/// The path command that moves to the cell's top left corner. `UNIT` is 100, so two zeros scale a row or a column.
fn move_to(cell: Cell) -> String {
    format!("M{}00 {}00", cell.col, cell.row)
}

/// A path along each wall, which is the left or the top side of its second cell.
fn path_along(walls: &[Wall]) -> String {
    let mut path = String::new();
    for &Wall(first, second) in walls {
        path += &move_to(second);
        path += if first.row == second.row { "v100" } else { "h100" };
    }
    path
}

/// A path of `shape` in each cell.
fn path_at_each(cells: &BTreeSet<Cell>, shape: &str) -> String {
    let mut path = String::new();
    for &cell in cells {
        path += &move_to(cell);
        path += shape;
    }
    path
}
