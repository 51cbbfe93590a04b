//! What a board points at while a remark is shown, read from its cells as a screen reader gets them.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use crate::model::game::Game;
use crate::model::pages::play::remark::Remark;
use crate::model::picture::Scene;
use crate::model::picture::regions::{RegionScene, Sign};
use crate::puzzles::grid::Cell;
use crate::puzzles::partition::{Layout, Puzzle};
use crate::words::Language::English;
use crate::words::figures::region_name;
use crate::words::say;

pub struct Pointed {
    /// The cell that carries each sign.
    pub signs: BTreeMap<char, Cell>,
    highlighted: BTreeSet<Cell>,
    /// A what-if's moves in the order of their numbers, each with its cell and the number of its region.
    pub forced: Vec<(Cell, usize)>,
}

impl Pointed {
    pub fn by(remark: &Remark, puzzle: &Puzzle, game: &Game) -> Self {
        let scene = RegionScene::playing(Rc::new(Layout::clone(puzzle)), game, &game.standing(puzzle));
        let scene = scene.pointing(remark.signs.clone());
        let readings = Vec::from_iter(
            puzzle
                .size()
                .cells()
                .map(|cell| (cell, scene.reading(cell, English) + ",")),
        );
        let cells_saying = |fact: String| {
            let fact = format!(" {fact},");
            let matching = readings.iter().filter(|(_, reading)| reading.contains(&fact));
            Vec::from_iter(matching.map(|&(cell, _)| cell))
        };

        let mut signs = BTreeMap::new();
        for sign in Sign::ALL {
            for cell in cells_saying(sign.to_string()) {
                assert_eq!(signs.insert(sign.glyph(), cell), None, "{sign} stands twice");
            }
        }

        let forced_move = |number: usize| {
            puzzle.regions().find_map(|region| {
                let cells = cells_saying(say!(English, ForcedMove, number, region_name(region)));
                Some((*cells.first()?, region.index()))
            })
        };
        Self {
            signs,
            highlighted: BTreeSet::from_iter(cells_saying(say!(English, Highlighted))),
            forced: (1..).map_while(forced_move).collect(),
        }
    }

    pub fn cells(&self) -> BTreeSet<Cell> {
        self.signs.values().chain(&self.highlighted).copied().collect()
    }

    /// The sentence with each sign's cell in its place. It must name every sign on the board, and no cell otherwise.
    pub fn spell_out(&self, text: &str) -> String {
        assert!(!text.contains('('), "{text} recites a place");
        let mut text = text.to_string();
        for (&sign, cell) in &self.signs {
            assert!(text.contains(sign), "{text} leaves out {sign}");
            text = text.replace(sign, &cell.to_string());
        }
        let names_a_sign = text.contains(Sign::ALL.map(Sign::glyph));
        assert!(!names_a_sign, "{text} names a sign that is not on the board");
        text
    }
}
