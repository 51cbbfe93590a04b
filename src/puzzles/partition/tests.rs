use std::collections::BTreeSet;

use fastrand::Rng;

use super::check::{Rule, broken_rules};
use super::count::census;
use super::deduce::{Because, Level, attempt};
use super::generate::{Order, generate};
use super::hint::{Hint, hint, walkthrough};
use super::map::Map;
use super::prove::Prover;
use super::refute::Obstacle;
use super::search::{Progress, Search};
use super::*;
use crate::puzzles::deadline::Deadline;

fn puzzle(marks: &[Pair]) -> Puzzle {
    Puzzle::new(None, marks, &[]).unwrap()
}

fn answer(puzzle: &Puzzle) -> Outcome {
    solve(puzzle, &mut Deadline::unlimited())
}

fn solution(puzzle: &Puzzle) -> Solution {
    match answer(puzzle) {
        Outcome::Solved(solution) => solution,
        other => panic!("{other:?} for {puzzle:?}"),
    }
}

fn count(puzzle: &Puzzle) -> u64 {
    let Outcome::Solved(first) = answer(puzzle) else {
        return 0;
    };
    let census = census(puzzle, &first, u64::MAX, 0, &mut Deadline::unlimited());
    assert!(census.complete);
    census.count
}

fn all_from(mut resume: impl FnMut(&mut usize) -> Progress) -> BTreeSet<Vec<usize>> {
    let (mut all, mut turn) = (BTreeSet::new(), 500);
    loop {
        // Short turns at first, so that pausing and resuming are tested too.
        match resume(&mut { turn }) {
            Progress::Found(owners) => assert!(all.insert(owners), "a solution came twice"),
            Progress::Exhausted => return all,
            Progress::Paused => turn += turn / 4,
        }
    }
}

/// Gives each region every set of cells in turn, as bits.
fn brute_force(puzzle: &Puzzle) -> BTreeSet<Vec<usize>> {
    let size = puzzle.size;
    let bit = |cell: Cell| 1_u32 << size.index(cell);
    let marked: u32 = puzzle.marks.iter().map(|&mark| bit(mark)).sum();
    let is_region = |set: u32, mark: Cell| {
        let grow = |part: u32| {
            size.cells()
                .filter(|&c| part & bit(c) != 0)
                .flat_map(|c| size.beside(c))
                .fold(part, |all, c| all | bit(c) & set)
        };
        set & marked == bit(mark)
            && puzzle
                .walls
                .iter()
                .all(|wall| set & bit(wall.0) == 0 || set & bit(wall.1) == 0)
            && (0..set.count_ones()).fold(bit(mark), |part, _| grow(part)) == set
    };
    let sets: Vec<u32> = (0..1 << size.area())
        .filter(|set: &u32| set.count_ones() as usize == puzzle.region_size())
        .collect();
    let mut partial: Vec<Vec<u32>> = vec![Vec::new()];
    for &mark in &puzzle.marks {
        let regions: Vec<u32> = sets.iter().copied().filter(|&set| is_region(set, mark)).collect();
        let extend = |chosen: &Vec<u32>| -> Vec<Vec<u32>> {
            regions
                .iter()
                .filter(|&set| chosen.iter().all(|c| c & set == 0))
                .map(|&set| [&chosen[..], &[set]].concat())
                .collect()
        };
        partial = partial.iter().flat_map(extend).collect();
    }
    partial
        .iter()
        .map(|chosen| {
            size.cells()
                .map(|c| chosen.iter().position(|set| set & bit(c) != 0).unwrap())
                .collect()
        })
        .collect()
}

/// Snakes cut from a random path through every cell, with marks drawn towards one spot, and some walls.
fn planted(rng: &mut Rng, size: Size, regions: usize, wall_share: f64) -> Puzzle {
    let mut path: Vec<Cell> = size
        .cells()
        .map(|c| {
            if c.row % 2 == 0 {
                c
            } else {
                Cell::new(c.row, size.cols - 1 - c.col)
            }
        })
        .collect();
    for _ in 0..10 * size.area() {
        path.reverse();
        let next = rng.choice(Vec::from_iter(size.beside(path[0]))).unwrap();
        let at = path.iter().position(|&cell| cell == next).unwrap();
        path[..at].reverse();
    }
    let (spot, length) = (path[rng.usize(..path.len())], size.area() / regions);
    let owner = |cell: Cell| path.iter().position(|&c| c == cell).unwrap() / length;
    let marks = path
        .chunks(length)
        .map(|cells| *cells.iter().min_by_key(|cell| cell.distance(spot)).unwrap())
        .collect();
    let mut walls: Vec<Wall> = Wall::all(size)
        .filter(|wall| rng.f64() < wall_share && owner(wall.0) != owner(wall.1))
        .collect();
    walls.sort();
    Layout { size, marks, walls }.try_into().unwrap()
}

/// Over all placements of n marks: how many there are, are solvable, have one solution; and the sum of the counts.
fn all_placements(n: usize) -> [u64; 4] {
    let size = Size::square(n);
    let placements = (0_u32..1 << size.area()).filter(|set| set.count_ones() as usize == n);
    let counts = placements.map(|set| {
        count(&puzzle(&Vec::from_iter(
            size.cells().filter(|&c| set >> size.index(c) & 1 == 1).map(Cell::pair),
        )))
    });
    counts.fold([0; 4], |[all, solvable, unique, sum], count| {
        [
            all + 1,
            solvable + u64::from(count > 0),
            unique + u64::from(count == 1),
            sum + count,
        ]
    })
}

#[test]
fn counts_over_all_placements() {
    assert_eq!(all_placements(3), [84, 80, 20, 270]);
    assert_eq!(all_placements(4), [1820, 1712, 100, 29_952]);
}

#[test]
#[ignore = "takes minutes"]
fn counts_over_all_placements_of_five() {
    assert_eq!(all_placements(5), [53_130, 50_401, 604, 12_518_750]);
}

#[test]
fn known_puzzles() {
    let branching = puzzle(&[[0, 1], [0, 2], [1, 1], [1, 4], [2, 1]]);
    let letters: String = solution(&branching)
        .owners()
        .iter()
        .map(|&owner| char::from(b'A' + owner as u8))
        .collect();
    assert_eq!((letters.as_str(), count(&branching)), ("AABBBACCBDAECBDAECCDEEEDD", 1));
    assert_eq!(count(&puzzle(&[[0, 0], [0, 3], [1, 0], [1, 1], [2, 2]])), 1);
    assert_eq!(count(&puzzle(&[[0, 0], [0, 1], [1, 0]])), 0);
    assert_eq!(count(&puzzle(&[[0, 0]])), 1);
}

#[test]
fn every_search_agrees_with_brute_force_on_rectangles_with_walls() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..600 {
        let (rows, cols) = rng
            .choice([
                (1, 1),
                (1, 8),
                (2, 5),
                (2, 6),
                (3, 3),
                (3, 4),
                (4, 3),
                (3, 5),
                (4, 4),
                (2, 8),
            ])
            .unwrap();
        let size = Size { rows, cols };
        let regions = rng
            .choice(Vec::from_iter(
                (1..=size.area()).filter(|&k| size.area().is_multiple_of(k)),
            ))
            .unwrap();
        let share = rng.f64() * 0.2;
        let walls: Vec<[Pair; 2]> = Wall::all(size).filter(|_| rng.f64() < share).map(Wall::pairs).collect();
        let marks = Vec::from_iter(
            generate::scattered_marks(size, regions, rng.u64(..))
                .into_iter()
                .map(Cell::pair),
        );
        let puzzle: Puzzle = Layout::new(size, &marks, &walls).unwrap().try_into().unwrap();
        let (expected, map) = (brute_force(&puzzle), Map::new(&puzzle));
        let (mut search, mut prover) = (Search::new(&map), Prover::new(&map, &map.reaches()).unwrap());
        assert_eq!(all_from(|work| search.resume(work)), expected, "{puzzle:?}");
        assert_eq!(all_from(|work| prover.resume(work)), expected, "{puzzle:?}");
        assert_eq!(count(&puzzle), expected.len() as u64, "{puzzle:?}");
        assert_ne!(answer(&puzzle), Outcome::Unknown);
    }
}

#[test]
fn the_two_complete_searches_agree_on_larger_grids() {
    let mut rng = Rng::with_seed(2);
    for round in 0..60 {
        let side = 5 + round % 3;
        let mut puzzle = planted(&mut rng, Size::square(side), side, 0.2);
        // Moving a mark makes many of them unsolvable.
        let moved = rng.choice(Vec::from_iter(puzzle.size.beside(puzzle.marks[0]))).unwrap();
        if round % 2 == 0 && puzzle.mark_at(moved).is_none() {
            puzzle.0.marks[0] = moved;
        }
        let map = Map::new(&puzzle);
        let mut search = Search::new(&map);
        if let Outcome::Solved(first) = answer(&puzzle)
            && census(&puzzle, &first, 300, 0, &mut Deadline::unlimited()).count >= 300
        {
            continue;
        }
        let mut prover = Prover::new(&map, &map.reaches()).unwrap();
        assert_eq!(
            all_from(|work| prover.resume(work)),
            all_from(|work| search.resume(work)),
            "{puzzle:?}"
        );
    }
}

#[test]
fn no_refutation_fires_on_a_planted_solution() {
    let mut rng = Rng::with_seed(3);
    for round in 0..300 {
        let size = Size {
            rows: rng.usize(2..14),
            cols: rng.usize(2..14),
        };
        let regions = rng
            .choice(Vec::from_iter(
                (2..=size.area()).filter(|&k| size.area().is_multiple_of(k)),
            ))
            .unwrap();
        let puzzle = planted(&mut rng, size, regions, [0.0, 0.1, 0.9][round % 3]);
        let map = Map::new(&puzzle);
        let reaches = map.reaches();
        let refutations = [
            refute::by_reach(&map, &reaches),
            refute::by_sharing(&map, &reaches),
            refute::by_exits(&map),
        ];
        assert_eq!(refutations, [None, None, None], "{puzzle:?}");
    }
}

#[test]
fn tight_and_large_puzzles_are_solved_the_same_way_each_time() {
    let mut rng = Rng::with_seed(4);
    for side in [8, 10, 12, 15, 20, 30] {
        let puzzle = planted(&mut rng, Size::square(side), side, 0.0);
        assert_eq!(solution(&puzzle), solution(&puzzle));
    }
    for marks in [2, 100, 1000] {
        let size = Size::square(100);
        let puzzle = Layout {
            size,
            marks: size.cells().step_by(size.area() / marks).collect(),
            walls: Vec::new(),
        };
        assert_eq!(solution(&puzzle.try_into().unwrap()).owners().len(), 10_000);
    }
}

#[test]
fn a_region_may_enclose_another() {
    let size = Size { rows: 7, cols: 8 };
    let inner = |cell: Cell| cell.distance(Cell::new(3, 3)) <= 2 || (cell.col == 6 && (2..5).contains(&cell.row));
    let walls: Vec<[Pair; 2]> = Wall::all(size)
        .filter(|wall| inner(wall.0) != inner(wall.1))
        .map(Wall::pairs)
        .collect();
    let puzzle = Puzzle::new(Some(Shape::Rectangle(7, 8)), &[[0, 0], [3, 3]], &walls).unwrap();
    assert_eq!(
        solution(&puzzle).owners(),
        Vec::from_iter(size.cells().map(|cell| usize::from(inner(cell))))
    );
}

#[test]
fn each_kind_of_reason_is_found() {
    let obstacle = |puzzle: Puzzle| match answer(&puzzle) {
        Outcome::Unsolvable(reason) => (reason.obstacle, reason.marks.len(), reason.cells.len()),
        other => panic!("{other:?}"),
    };
    let row = |cols: i128, marks: &[i128]| {
        Puzzle::new(
            Some(Shape::Rectangle(2, cols)),
            &Vec::from_iter(marks.iter().map(|&at| [at % 2, at / 2])),
            &[],
        )
        .unwrap()
    };
    assert_eq!(
        obstacle(puzzle(&[[0, 0], [0, 1], [1, 0]])),
        (Obstacle::TooLittleRoom, 1, 0)
    );
    assert_eq!(obstacle(row(6, &[0, 2, 4])), (Obstacle::OutOfReach, 0, 1));
    assert_eq!(obstacle(row(6, &[0, 1, 3, 7])).0, Obstacle::TooLittleRoom);
    assert_eq!(
        obstacle(puzzle(&[[0, 0], [0, 1], [0, 2], [2, 0], [2, 2]])),
        (Obstacle::TooFewExits, 2, 1)
    );
    assert_eq!(
        obstacle(puzzle(&[
            [1, 6],
            [2, 8],
            [3, 4],
            [3, 6],
            [3, 7],
            [3, 8],
            [4, 6],
            [4, 7],
            [5, 5]
        ]))
        .0,
        Obstacle::Search
    );
}

#[test]
fn a_blamed_set_really_falls_short() {
    let (mut rng, mut seen) = (Rng::with_seed(5), BTreeSet::new());
    for _ in 0..2000 {
        let size = Size { rows: 4, cols: 6 };
        let marks = generate::scattered_marks(size, rng.choice([4, 6, 8, 12]).unwrap(), rng.u64(..));
        let puzzle: Puzzle = Layout {
            size,
            marks,
            walls: Vec::new(),
        }
        .try_into()
        .unwrap();
        let Outcome::Unsolvable(reason) = answer(&puzzle) else {
            continue;
        };
        let map = Map::new(&puzzle);
        let mut search = Search::new(&map);
        assert!(all_from(|work| search.resume(work)).is_empty(), "{puzzle:?}");
        let (marks, cells, each) = (reason.marks.len(), reason.cells.len(), puzzle.region_size() - 1);
        let holds = match reason.obstacle {
            Obstacle::TooLittleRoom => cells < marks * each,
            Obstacle::OutOfReach | Obstacle::TooFewMarks => cells > marks * each,
            Obstacle::TooFewExits => marks - reason.fit_inside > cells,
            Obstacle::Search => marks + cells == 0,
        };
        assert!(holds, "{reason:?} for {puzzle:?}");
        seen.insert(reason.obstacle as u8);
    }
    assert_eq!(seen.len(), 5);
}

#[test]
fn a_large_grid_soon_has_a_thousand_solutions() {
    let size = Size::square(40);
    let puzzle: Puzzle = Layout {
        size,
        marks: generate::scattered_marks(size, 40, 1),
        walls: Vec::new(),
    }
    .try_into()
    .unwrap();
    let census = census(&puzzle, &solution(&puzzle), 1000, 50, &mut Deadline::unlimited());
    assert_eq!(
        (census.count, census.complete, census.solutions.len()),
        (1000, false, 50)
    );
}

#[test]
fn the_checker_names_each_broken_rule() {
    let puzzle = Puzzle::new(None, &[[0, 0], [1, 1]], &[[[0, 0], [0, 1]]]).unwrap();
    let [a, b, c, d] = [0, 1, 2, 3].map(|index| puzzle.size.cell(index));
    let rules =
        |regions: &[Vec<Cell>]| Vec::from_iter(broken_rules(&puzzle, regions).into_iter().map(|broken| broken.rule));
    assert_eq!(rules(&[vec![a, c], vec![b, d]]), []);
    assert_eq!(rules(&[vec![a, b], vec![c, d]]), [Rule::CrossesWall]);
    assert_eq!(
        rules(&[vec![a, d], vec![b, c]]),
        [Rule::Disconnected, Rule::SeveralMarks, Rule::NoMark, Rule::Disconnected]
    );
    assert_eq!(rules(&[vec![a, c], vec![c, d]]), [Rule::Uncovered, Rule::Overlap]);
    assert_eq!(rules(&[vec![a], vec![b, c, d]]), [Rule::WrongSize; 2]);
}

#[test]
fn generated_puzzles_are_unique_fair_and_spare() {
    let deadline = &mut Deadline::unlimited();
    for (side, (_, level)) in generate::SIDES.flat_map(|side| Level::NAMES.map(|level| (side, level))) {
        for seed in 0..if side <= 7 { 12 } else { 4 } {
            let made = generate(Order::new(side as i128, level, seed).unwrap());
            let puzzle = &made.puzzle;
            assert_eq!(
                (count(puzzle), solution(puzzle)),
                (1, made.solution.clone()),
                "{puzzle:?}"
            );
            assert!(made.level == level || side == 4, "{side} {level:?} {seed}");
            for (_, easier) in Level::NAMES.into_iter().filter(|&(_, easier)| easier < made.level) {
                assert!(attempt(puzzle, easier).position.finished().is_none());
            }
            let steps = walkthrough(puzzle, deadline).unwrap().unwrap();
            assert_eq!(steps.len(), side * side - side);
            for step in steps {
                assert!(step.because != Because::Revealed && step.because.level() <= made.level);
                assert_eq!(step.region, made.solution.owners()[puzzle.size.index(step.cell)]);
            }
            for index in (0..puzzle.walls.len()).filter(|_| seed == 0) {
                let mut fewer = puzzle.clone();
                fewer.0.walls.remove(index);
                assert!(
                    attempt(&fewer, level).position.finished().is_none(),
                    "a wall is not needed in {puzzle:?}"
                );
            }
        }
    }
}

#[test]
fn seeds_give_different_puzzles() {
    for (_, level) in Level::NAMES {
        let made = (0..250).map(|seed| generate(Order::new(6, level, seed).unwrap()).puzzle);
        let made = Vec::from_iter(made.map(|puzzle| (puzzle.marks.clone(), puzzle.walls.clone())));
        assert!(
            made.windows(100)
                .all(|hundred| BTreeSet::from_iter(hundred).len() >= 95),
            "{level:?}"
        );
    }
}

#[test]
fn hints_start_from_the_players_position_and_never_contradict_every_solution() {
    let (mut rng, deadline) = (Rng::with_seed(6), &mut Deadline::unlimited());
    for _ in 0..150 {
        let puzzle = planted(&mut rng, Size::square(4), 4, 0.1);
        let solutions = brute_force(&puzzle);
        let mut painted: Vec<Option<usize>> = puzzle
            .size
            .cells()
            .map(|c| puzzle.mark_at(c).or((rng.u8(..8) == 0).then(|| rng.usize(..4))))
            .collect();
        let borders =
            Vec::from_iter(Wall::all(puzzle.size).filter(|&wall| rng.u8(..30) == 0 && !puzzle.has_wall(wall)));
        loop {
            let owner = |owners: &[usize], cell: Cell| owners[puzzle.size.index(cell)];
            let extends = |owners: &&Vec<usize>| {
                painted.iter().zip(*owners).all(|(p, o)| p.is_none_or(|p| p == *o))
                    && borders.iter().all(|w| owner(owners, w.0) != owner(owners, w.1))
            };
            let open: Vec<&Vec<usize>> = solutions.iter().filter(extends).collect();
            match hint(&puzzle, &painted, &borders, deadline).unwrap() {
                Hint::Move(step) => {
                    let agreeing = open
                        .iter()
                        .filter(|owners| owner(owners, step.cell) == step.region)
                        .count();
                    assert!(
                        agreeing > 0 && (agreeing == open.len() || step.because == Because::Revealed),
                        "{step:?} in {puzzle:?}"
                    );
                    painted[puzzle.size.index(step.cell)] = Some(step.region);
                }
                Hint::Mistake { cells, borders } => break assert!(open.is_empty() && cells.len() + borders.len() > 0),
                Hint::Finished => break assert!(open.len() == 1 && painted.iter().all(Option::is_some)),
                Hint::Unsolvable => panic!("{puzzle:?} has a planted solution"),
            }
        }
    }
}
