//! A partition grid: coloured regions with thick borders, marks, walls and highlights.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::{
    ACCENT, ALERT, AMBER, Colour, LONGEST_IN_CELLS, Scene, UNIT, centre, hairline, line, place, rectangle, text,
};
use crate::model::game::{Game, Slip, Standing};
use crate::puzzles::grid::{Cell, SIDES, Size};
use crate::puzzles::partition::check::Broken;
use crate::puzzles::partition::{Layout, Solution, Wall};
use crate::words::figures::{joined, region_name};
use crate::words::{Language, Phrase, say};

const HUES: [u32; 12] = [
    0x4c9be8, 0xf2a33c, 0x4fbf7b, 0xe8698f, 0x9d7fe8, 0xe3d23c, 0x35c2c9, 0xc9825a, 0xa5c94a, 0xd56fd8, 0x8496ad,
    0xf0705a,
];

pub fn hue(index: usize) -> Colour {
    Colour((HUES[index % HUES.len()] << 8 | 0x78).to_be_bytes())
}

#[derive(Clone, PartialEq)]
pub struct Regions {
    layout: Rc<Layout>,
    /// Each cell's region; empty while there are none.
    owners: Vec<Option<usize>>,
    hues: Vec<usize>,
    /// The width of the thinnest line.
    hair: f64,
    borders: Vec<Wall>,
    /// For each mark, the size of its region so far; empty outside a game.
    sizes: Vec<usize>,
    /// Cells at fault, cells to look at, and cells that differ from another solution.
    blamed: BTreeSet<Cell>,
    noted: BTreeSet<Cell>,
    dotted: BTreeSet<Cell>,
}

impl Regions {
    /// Each region keeps one colour, as a game needs.
    pub fn new(layout: Rc<Layout>, owners: Vec<Option<usize>>) -> Self {
        let hues = (0..owners.iter().flatten().max().map_or(0, |last| last + 1))
            .map(|region| region % HUES.len())
            .collect();
        let (blamed, noted, dotted) = Default::default();
        Self {
            hair: hairline(layout.size),
            layout,
            owners,
            hues,
            borders: Vec::new(),
            sizes: Vec::new(),
            blamed,
            noted,
            dotted,
        }
    }

    /// A solution, dotted where it differs from the one `before`.
    pub fn solved(layout: Rc<Layout>, solution: &Solution, before: Option<&Solution>) -> Self {
        let (size, owners) = (layout.size, solution.owners());
        let differs =
            |&cell: &Cell| before.is_some_and(|before| before.owners()[size.index(cell)] != owners[size.index(cell)]);
        Self {
            dotted: size.cells().filter(differs).collect(),
            ..Self::new(layout, owners.iter().copied().map(Some).collect())
        }
    }

    /// Someone's own regions. Each takes the letter of a mark that it holds, if that is still free.
    pub fn claimed(layout: Rc<Layout>, regions: &[Vec<Cell>], broken: &[Broken]) -> Self {
        let (mut owners, mut free) = (vec![None; layout.size.area()], vec![true; layout.marks.len()]);
        let mut spare = layout.marks.len()..;
        for cells in regions {
            let mark = cells
                .iter()
                .filter_map(|&cell| layout.mark_at(cell))
                .find(|&mark| std::mem::take(&mut free[mark]));
            let name = mark.or_else(|| spare.next());
            cells.iter().for_each(|&cell| owners[layout.size.index(cell)] = name);
        }
        Self::new(layout, owners).blaming(broken.iter().flat_map(|broken| &broken.cells))
    }

    pub fn playing(layout: Rc<Layout>, game: &Game, standing: &Standing) -> Self {
        let regions = Self {
            borders: game.borders.clone(),
            sizes: standing.sizes.clone(),
            ..Self::new(layout, standing.owners.clone())
        };
        regions.blaming(standing.slips.iter().flat_map(Slip::cells))
    }

    pub fn blaming<'a>(mut self, cells: impl IntoIterator<Item = &'a Cell>) -> Self {
        self.blamed.extend(cells);
        self
    }

    pub fn noting(mut self, cells: Vec<Cell>) -> Self {
        self.noted.extend(cells);
        self
    }

    /// Neighbours get different colours. A map always has a region with at most five neighbours, so colouring such
    /// regions last never runs out.
    pub fn with_distinct_neighbours(mut self) -> Self {
        let mut neighbours = vec![BTreeSet::new(); self.hues.len()];
        for (a, b) in Wall::all(self.layout.size)
            .filter_map(|wall| self.region(wall.0).zip(self.region(wall.1)))
            .filter(|(a, b)| a != b)
        {
            neighbours[a].insert(b);
            neighbours[b].insert(a);
        }
        let (mut order, mut waiting) = (Vec::new(), Vec::from_iter(0..self.hues.len()));
        while !waiting.is_empty() {
            let easy: Vec<usize> = waiting
                .extract_if(.., |region| neighbours[*region].len() < HUES.len())
                .collect();
            for region in if easy.is_empty() {
                std::mem::take(&mut waiting)
            } else {
                easy
            } {
                let later = std::mem::take(&mut neighbours[region]);
                later.iter().for_each(|&other| _ = neighbours[other].remove(&region));
                order.push((region, later));
            }
        }
        for (region, coloured) in order.into_iter().rev() {
            let mut choices = (0..HUES.len()).map(|shift| (region + shift) % HUES.len());
            self.hues[region] = choices
                .find(|&hue| coloured.iter().all(|&other| self.hues[other] != hue))
                .unwrap_or(0);
        }
        self
    }

    fn is_walled(&self, wall: Wall) -> bool {
        self.layout.has_wall(wall) || self.borders.contains(&wall)
    }
}

/// A solved 3×3 puzzle with one wall, in a box of 320.
pub fn rule_picture() -> String {
    let (marks, walls) = (
        vec![Cell::new(0, 0), Cell::new(0, 2), Cell::new(2, 1)],
        vec![Wall(Cell::new(0, 1), Cell::new(0, 2))],
    );
    let layout = Layout {
        size: Size::square(3),
        marks,
        walls,
    };
    let scene = Regions {
        hair: 2.6,
        ..Regions::new(Rc::new(layout), [0, 0, 1, 0, 1, 1, 2, 2, 2].map(Some).into())
    };
    let tile = |cell: Cell| {
        rectangle(
            cell.col as f64 * UNIT,
            cell.row as f64 * UNIT,
            UNIT,
            UNIT,
            &scene.fill(cell).hex(),
            0.5,
        )
    };
    format!(
        r#"<g transform="translate(10 10)">{}{}</g>"#,
        scene.size().cells().map(tile).collect::<String>(),
        scene.figures()
    )
}

fn along(walls: impl Iterator<Item = Wall>) -> String {
    let side = |Wall(a, b): Wall| format!("M{}00 {}00{}100", b.col, b.row, if a.row == b.row { 'v' } else { 'h' });
    walls.map(side).collect()
}

/// `shape` drawn from the top left corner of each cell.
fn at_each(cells: &BTreeSet<Cell>, shape: &str) -> String {
    cells
        .iter()
        .map(|cell| format!("M{}00 {}00{shape}", cell.col, cell.row))
        .collect()
}

impl Scene for Regions {
    fn size(&self) -> Size {
        self.layout.size
    }

    fn fill(&self, cell: Cell) -> Colour {
        match self.region(cell) {
            Some(region) => hue(self.hues[region]),
            None if self.blamed.contains(&cell) => Colour([0xe5, 0x48, 0x4d, 0x38]),
            None => Colour::default(),
        }
    }

    fn label(&self, cell: Cell) -> String {
        let size = self.layout.mark_at(cell).and_then(|mark| self.sizes.get(mark));
        size.map(|size| format!("{size}/{}", self.size().area() / self.sizes.len()))
            .unwrap_or_default()
    }

    fn is_occupied(&self, _: Cell) -> bool {
        true
    }

    fn region(&self, cell: Cell) -> Option<usize> {
        *self.owners.get(self.size().index(cell))?
    }

    fn reading(&self, cell: Cell, language: Language) -> String {
        let content = match (self.layout.mark_at(cell), self.region(cell)) {
            (Some(mark), _) => say!(language, Mark, region_name(mark)),
            (None, Some(region)) => say!(language, Region, region_name(region)),
            (None, None) => say!(language, Empty),
        };
        let sides = SIDES.into_iter().zip([
            Phrase::WallAbove,
            Phrase::WallRight,
            Phrase::WallBelow,
            Phrase::WallLeft,
        ]);
        let walls = sides.filter(|&(side, _)| {
            self.size()
                .shift(cell, side)
                .is_some_and(|next| self.is_walled(Wall::between(cell, next)))
        });
        let notes = [
            (self.blamed.contains(&cell) || self.noted.contains(&cell)).then_some(Phrase::Highlighted),
            self.dotted.contains(&cell).then_some(Phrase::Differs),
        ];
        let facts = walls
            .map(|(_, phrase)| phrase)
            .chain(notes.into_iter().flatten())
            .map(|phrase| language.text(phrase));
        format!(
            "{}: {}",
            place(cell, language),
            joined([content.as_str()].into_iter().chain(facts), ", ")
        )
    }

    fn figures(&self) -> String {
        let (size, hair) = (self.size(), self.hair);
        let (width, height, thick) = (size.cols as f64 * UNIT, size.rows as f64 * UNIT, (3.0 * hair).min(16.0));
        let rules = (1..size.rows)
            .map(|row| format!("M0 {row}00h{width}"))
            .chain((1..size.cols).map(|col| format!("M{col}00 0v{height}")));
        let divides = |wall: &Wall| self.region(wall.0) != self.region(wall.1);
        let is_settled = |wall: &Wall| self.region(wall.0).is_some() && self.region(wall.1).is_some();
        let (between, open): (Vec<Wall>, Vec<Wall>) = Wall::all(size).filter(divides).partition(is_settled);
        let mut svg = [
            line(
                &rules.collect::<String>(),
                "currentColor",
                hair.min(4.0),
                r#"opacity=".2""#,
            ),
            line(&along(open.into_iter()), "currentColor", hair, r#"opacity=".45""#),
            line(
                &format!("M0 0h{width}v{height}H0z{}", along(between.into_iter())),
                "currentColor",
                thick,
                "",
            ),
            line(&along(self.borders.iter().copied()), ACCENT, 1.7 * thick, ""),
            // A wall is a hollow bar, so that it is told from a border by more than its weight.
            line(
                &along(self.layout.walls.iter().copied()),
                "currentColor",
                2.8 * thick,
                "",
            ),
            line(&along(self.layout.walls.iter().copied()), AMBER, 1.1 * thick, ""),
            line(
                &at_each(&self.blamed, "m10 10h80v80h-80zm0 26l26-26m28 80l26-26"),
                ALERT,
                0.9 * thick,
                "",
            ),
            line(
                &at_each(&self.noted, "m6 6h88v88h-88z"),
                ACCENT,
                1.3 * thick,
                r#"stroke-dasharray="12 10" stroke-dashoffset="6""#,
            ),
            line(&at_each(&self.dotted, "m50 50h0"), "currentColor", 18.0, ""),
        ]
        .concat();
        for (index, &mark) in self.layout.marks.iter().enumerate() {
            let ((x, y), is_lettered) = (centre(mark), size.longest_side() <= LONGEST_IN_CELLS);
            let (y, radius) = if !self.sizes.is_empty() {
                (y - 7.0, 25)
            } else if size.longest_side() <= 12 {
                (y, 28)
            } else {
                (y, 40)
            };
            svg +=
                &format!(r##"<circle cx="{x}" cy="{y}" r="{radius}" fill="#20242b" stroke="#fff" stroke-width="3"/>"##);
            svg.extend(is_lettered.then(|| {
                text(
                    x,
                    y,
                    f64::from(radius) * if index < 26 { 1.15 } else { 0.9 },
                    "middle",
                    "#fff",
                    &region_name(index),
                )
            }));
        }
        svg
    }
}
