//! Reads a hint's English sentence, and holds it to the board as a player sees it. It shares no code with the
//! deductions: it knows the rules, and what `docs/play.md` says that "reach" means.

use std::collections::{BTreeMap, BTreeSet};

use crate::model::game::Game;
use crate::model::picture::Scene;
use crate::puzzles::grid::Cell;
use crate::puzzles::partition::{Puzzle, Wall};
use crate::words::Language::English;

/// What a board points at, read from its cells as a screen reader gets them.
#[derive(Debug, Default, PartialEq)]
pub struct Pointed {
    /// The cell that carries each sign.
    pub signs: BTreeMap<String, Cell>,
    pub highlighted: BTreeSet<Cell>,
    /// A what-if's moves by their numbers, each with its cell and the number of its region.
    pub forced: BTreeMap<usize, (Cell, usize)>,
}

impl Pointed {
    pub fn on(scene: &dyn Scene) -> Self {
        let mut pointed = Self::default();
        for cell in scene.size().cells() {
            for fact in scene.reading(cell, English).split(", ") {
                if fact == "highlighted" {
                    pointed.highlighted.insert(cell);
                } else if let Some(forced) = fact.strip_prefix("forced move ") {
                    let (number, letter) = forced.split_once(" for ").unwrap();
                    let region = usize::from(letter.as_bytes()[0] - b'A');
                    pointed.forced.insert(number.parse().unwrap(), (cell, region));
                } else if !fact.is_ascii() {
                    assert_eq!(pointed.signs.insert(fact.into(), cell), None, "{fact} stands twice");
                }
            }
        }
        pointed
    }

    pub fn cells(&self) -> BTreeSet<Cell> {
        self.signs.values().chain(&self.highlighted).copied().collect()
    }

    /// The sentence with each sign's cell in its place. It must name every sign on the board, and no cell otherwise.
    pub fn spell_out(&self, text: &str) -> String {
        assert!(!text.contains('('), "{text} recites a place");
        let mut text = text.to_string();
        for (sign, cell) in &self.signs {
            assert!(text.contains(sign), "{text} leaves out {sign}");
            text = text.replace(sign, &format!("({},{})", cell.row, cell.col));
        }
        assert!(text.is_ascii(), "{text} names a sign that is not on the board");
        text
    }
}

/// A sentence, taken apart.
#[derive(Default)]
struct Sentence {
    /// Its words, with `R` for each region, `@` for each cell and `#` for a count.
    form: String,
    regions: Vec<usize>,
    cells: Vec<Cell>,
    count: usize,
}

impl Sentence {
    fn read(text: &str) -> Self {
        let mut sentence = Self::default();
        let mut form = Vec::new();
        for word in text.split(' ') {
            let word = word.trim_end_matches([',', '.', ':', '?']);
            if let Some((row, col)) = word.trim_matches(['(', ')']).split_once(',') {
                sentence
                    .cells
                    .push(Cell::new(row.parse().unwrap(), col.parse().unwrap()));
                form.push("@");
            } else if let &[letter @ b'A'..=b'Z'] = word.as_bytes() {
                sentence.regions.push(usize::from(letter - b'A'));
                form.push("R");
            } else if let Ok(count) = word.parse() {
                sentence.count = count;
                form.push("#");
            } else {
                form.push(word);
            }
        }
        sentence.form = form.join(" ");
        sentence
    }
}

#[derive(Clone)]
pub struct Board<'a> {
    puzzle: &'a Puzzle,
    borders: &'a [Wall],
    /// The number of each coloured cell's region.
    owners: BTreeMap<Cell, usize>,
}

impl<'a> Board<'a> {
    pub fn new(puzzle: &'a Puzzle, game: &'a Game) -> Self {
        let shown = puzzle.size().cells().zip(game.standing(puzzle).owners);
        Self {
            puzzle,
            borders: &game.borders,
            owners: shown.filter_map(|(cell, owner)| Some((cell, owner?.index()))).collect(),
        }
    }

    /// The cells that a hint's first stage asks the player to look at.
    pub fn asked_about(&self, text: &str) -> BTreeSet<Cell> {
        let Sentence {
            form, regions, cells, ..
        } = Sentence::read(text);
        match form.as_str() {
            "Look at R Where can it grow" => self.held(regions[0]),
            "Look at @ Which regions can reach it" | "Look at @ How does it affect @" => cells.into_iter().collect(),
            "Look at @ How does it affect R" => BTreeSet::from([cells[0], self.puzzle.marks()[regions[0]]]),
            _ => panic!("an unknown sentence: {form}"),
        }
    }

    /// The cell and the region that the sentence is about, if it is true. `look` is what its first stage highlights.
    pub fn judge(&self, text: &str, look: &BTreeSet<Cell>) -> Option<(Cell, usize)> {
        let sentence = Sentence::read(text);
        let cells = &sentence.cells;
        let region = sentence.regions[0];
        let held = self.held(region);
        let (cell, is_true) = match sentence.form.as_str() {
            "R needs more cells and @ is its only way to grow" => {
                (cells[0], *look == held && self.ways_out(region, look) == [cells[0]])
            }
            "R must join @ to its mark and @ is the only way out of the piece with the mark" => {
                let piece = self.piece(region);
                let is_detached = held.contains(&cells[0]) && !piece.contains(&cells[0]);
                (
                    cells[1],
                    *look == held && is_detached && self.ways_out(region, &piece) == [cells[1]],
                )
            }
            "Only R can still reach @" => (cells[0], look.iter().eq(cells) && self.reaching(cells[0]) == [region]),
            "R must pass through @ without it there is no room to complete the region" => {
                let room = self.reach(region, Some(cells[0])).len();
                (cells[0], *look == held && room < self.puzzle.region_size())
            }
            "R must pass through @ without it @ cannot be joined to the mark" => {
                let is_cut_off = held.contains(&cells[1]) && !self.reach(region, Some(cells[0])).contains(&cells[1]);
                (cells[0], *look == held && is_cut_off)
            }
            "No deduction applies here In one solution @ goes to R" => (cells[0], self.has_no_plain_deduction()),
            _ => (cells[0], self.what_if_holds(&sentence, look)),
        };
        (is_true && self.reaching(cell).contains(&region)).then_some((cell, region))
    }

    fn what_if_holds(&self, sentence: &Sentence, look: &BTreeSet<Cell>) -> bool {
        let Sentence {
            form,
            regions,
            cells,
            count,
        } = sentence;
        let rest = form.strip_prefix("Only R and R reach @ If R took it ").expect(form);
        let rest = rest.strip_suffix(" So it goes to R").expect(form);
        let rest = rest.trim_start_matches("then after # forced moves ");
        let snag = rest.trim_start_matches("then after # forced move ");

        let (region, rival, cell) = (regions[0], regions[1], cells[0]);
        let trial = self.with(cell, rival);
        let seen = &mut BTreeSet::new();
        let (snag_cell, is_hit) = match snag {
            "no mark could reach @" => {
                let is_stranded = |board: &Self| board.is_free(cells[1]) && board.reaching(cells[1]).is_empty();
                (cells[1], trial.leads_to(*count, &is_stranded, seen))
            }
            "R could not be completed" => {
                let is_cramped = |board: &Self| !board.has_room(regions[3], None);
                (
                    self.puzzle.marks()[regions[3]],
                    trial.leads_to(*count, &is_cramped, seen),
                )
            }
            _ => panic!("an unknown sentence: {form}"),
        };
        is_hit
            && self.reaching(cell) == [region.min(rival), region.max(rival)]
            && regions[2] == rival
            && regions.last() == Some(&region)
            && *look == BTreeSet::from([cell, snag_cell])
    }

    /// Whether each of the moves that a what-if draws is forced in its turn, and the last leaves no way on.
    pub fn is_forced_to_a_dead_end(&self, text: &str, moves: &BTreeMap<usize, (Cell, usize)>) -> bool {
        let Sentence { regions, cells, .. } = Sentence::read(text);
        let mut trial = self.with(cells[0], regions[1]);
        for &(cell, region) in moves.values() {
            if !trial.forced_moves().contains(&(cell, region)) {
                return false;
            }
            trial = trial.with(cell, region);
        }
        let is_stranded = |cell: Cell| trial.is_free(cell) && trial.reaching(cell).is_empty();
        trial.puzzle.size().cells().any(is_stranded) || trial.regions().any(|region| !trial.has_room(region, None))
    }

    /// Whether exactly so many forced moves can lead to the snag.
    fn leads_to(
        &self,
        moves: usize,
        is_snag: &dyn Fn(&Self) -> bool,
        seen: &mut BTreeSet<BTreeMap<Cell, usize>>,
    ) -> bool {
        if !seen.insert(self.owners.clone()) {
            return false;
        }
        if moves == 0 {
            return is_snag(self);
        }
        let mut forced = self.forced_moves().into_iter();
        forced.any(|(cell, region)| self.with(cell, region).leads_to(moves - 1, is_snag, seen))
    }

    /// Each only way out of a mark's piece, and each cell that one region alone reaches.
    fn forced_moves(&self) -> Vec<(Cell, usize)> {
        let mut moves = Vec::new();
        let mut cells = Vec::new();
        for region in self.regions() {
            let ways = self.ways_out(region, &self.piece(region));
            if let [way] = ways[..] {
                moves.push((way, region));
            }
            cells.extend(ways);
        }
        cells.extend(self.puzzle.size().cells());

        let reaches: Vec<_> = self.regions().map(|region| self.reach(region, None)).collect();
        for cell in cells.into_iter().filter(|&cell| self.is_free(cell)) {
            let reaching: Vec<usize> = self
                .regions()
                .filter(|&region| reaches[region].contains(&cell))
                .collect();
            if let [region] = reaching[..] {
                moves.push((cell, region));
            }
        }
        moves
    }

    fn has_no_plain_deduction(&self) -> bool {
        let can_spare_each_way = |region: usize| {
            let ways = self.ways_out(region, &self.piece(region));
            ways.into_iter().all(|way| self.has_room(region, Some(way)))
        };
        self.forced_moves().is_empty() && self.regions().all(can_spare_each_way)
    }

    fn regions(&self) -> std::ops::Range<usize> {
        0..self.puzzle.marks().len()
    }

    fn with(&self, cell: Cell, region: usize) -> Self {
        let mut board = self.clone();
        board.owners.insert(cell, region);
        board
    }

    fn is_free(&self, cell: Cell) -> bool {
        !self.owners.contains_key(&cell) && !self.puzzle.is_hole(cell)
    }

    fn holds(&self, region: usize, cell: Cell) -> bool {
        self.owners.get(&cell) == Some(&region)
    }

    fn held(&self, region: usize) -> BTreeSet<Cell> {
        self.owners
            .keys()
            .copied()
            .filter(|&cell| self.holds(region, cell))
            .collect()
    }

    fn is_parted(&self, a: Cell, b: Cell) -> bool {
        let side = Wall::between(a, b);
        self.puzzle.walls().contains(&side) || self.borders.contains(&side)
    }

    fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.puzzle
            .size()
            .beside(cell)
            .filter(move |&next| !self.is_parted(cell, next))
    }

    /// Whether the cell is free, and taking it would put no wall inside the region.
    fn may_take(&self, region: usize, cell: Cell) -> bool {
        let is_across_wall = |next: Cell| self.holds(region, next) && self.is_parted(cell, next);
        self.is_free(cell) && !self.puzzle.size().beside(cell).any(is_across_wall)
    }

    /// The cells that the region could take next to these.
    fn ways_out(&self, region: usize, cells: &BTreeSet<Cell>) -> Vec<Cell> {
        if self.held(region).len() >= self.puzzle.region_size() {
            return Vec::new();
        }
        let beside: BTreeSet<Cell> = cells.iter().flat_map(|&cell| self.neighbours(cell)).collect();
        beside.into_iter().filter(|&cell| self.may_take(region, cell)).collect()
    }

    /// The cells, held or free, to which a path leads from the mark over at most `most` free ones.
    fn within(&self, region: usize, most: usize, without: Option<Cell>) -> BTreeSet<Cell> {
        let mut costs = BTreeMap::new();
        let mut paths = BTreeSet::from([(0, self.puzzle.marks()[region])]);
        while let Some((cost, cell)) = paths.pop_first() {
            if cost > most || Some(cell) == without || costs.contains_key(&cell) {
                continue;
            }
            costs.insert(cell, cost);
            for next in self.neighbours(cell) {
                if self.holds(region, next) {
                    paths.insert((cost, next));
                } else if self.may_take(region, next) {
                    paths.insert((cost + 1, next));
                }
            }
        }
        costs.into_keys().collect()
    }

    /// The part of the region that is joined to its mark.
    fn piece(&self, region: usize) -> BTreeSet<Cell> {
        self.within(region, 0, None)
    }

    fn reach(&self, region: usize, without: Option<Cell>) -> BTreeSet<Cell> {
        self.within(region, self.puzzle.region_size() - self.held(region).len(), without)
    }

    /// The regions that reach the cell; none if it is taken.
    fn reaching(&self, cell: Cell) -> Vec<usize> {
        let reaches = |&region: &usize| self.is_free(cell) && self.reach(region, None).contains(&cell);
        self.regions().filter(reaches).collect()
    }

    fn has_room(&self, region: usize, without: Option<Cell>) -> bool {
        let reach = self.reach(region, without);
        reach.len() >= self.puzzle.region_size() && reach.is_superset(&self.held(region))
    }
}
