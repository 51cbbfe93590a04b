//! Makes a failing case smaller for as long as it fails in the same way.

use std::io;
use std::time::Duration;

use super::case::{KnightCase, LARGEST_VALUE, MOST_COINS, TestCase};
use super::plan::every_puzzle;
use super::runner::Runner;
use super::trial::{Tester, Trial, TrialVerdict};

/// The search is bounded by its runs, and not by the clock, so that it ends at the same case every time.
const MOST_RUNS: usize = 400;
/// A long list is slow to write, to read and to solve, so the search also ends after so many entries in all.
const MOST_ENTRIES: usize = 2_000_000;
/// A case that is too slow costs the whole time limit, so the search for one ends after so many limits.
const MOST_TIME_LIMITS: u32 = 2;
/// The entries of a longer list are only lowered together.
const MOST_ENTRIES_LOWERED: usize = 8;
/// A list of so many entries is short enough to follow by hand.
const FEW_ENTRIES: usize = 3;
/// Every puzzle of up to so many marks can be tried.
const MOST_MARKS_ENUMERATED: usize = 3;
/// A number is approached from below in steps of this factor.
const GALLOP: i128 = 4;
/// A large number is lowered only to within one part in so many. Its last digits would teach nothing.
const PRECISION: i128 = 32;

/// The search for a smaller failure, with the smallest so far.
struct Shrinker<'a, R> {
    tester: &'a mut Tester<R>,
    smallest: Trial,
    /// The cases that passed, or failed in another way.
    ruled_out: Vec<TestCase>,
    runs: usize,
    /// The entries of all the lists that were considered, even if they needed no run.
    entries: usize,
    /// The time of all the runs together.
    time: Duration,
}

pub async fn smallest(tester: &mut Tester<impl Runner>, failure: Trial) -> io::Result<Trial> {
    let mut shrinker = Shrinker {
        tester,
        smallest: failure,
        ruled_out: Vec::new(),
        runs: 0,
        entries: 0,
        time: Duration::ZERO,
    };
    loop {
        let before = shrinker.case();
        shrinker.round().await?;
        if shrinker.case() == before {
            return Ok(shrinker.smallest);
        }
    }
}

impl<R: Runner> Shrinker<'_, R> {
    fn case(&self) -> TestCase {
        self.smallest.case.clone()
    }

    async fn round(&mut self) -> io::Result<()> {
        match self.case() {
            TestCase::Knight(_) => self.shrink_knight().await,
            TestCase::Partition(_) => self.shrink_partition().await,
            TestCase::Lockers(..) | TestCase::Gap(..) => self.shrink_list().await,
            TestCase::TwoLockers(_) => self.shrink_two_lockers().await,
        }
    }

    /// Whether the case fails as the smallest so far does. If so, it takes that one's place.
    async fn fails(&mut self, case: TestCase) -> io::Result<bool> {
        self.entries += case.entries();
        let case = case.with_k_in_reach();
        if self.is_spent() || !case.is_within_limits() || self.ruled_out.contains(&case) {
            return Ok(false);
        }
        let trial = self.tester.run(case).await?;
        self.runs += 1;
        self.time += trial.run.time;
        if trial.verdict != self.smallest.verdict {
            self.ruled_out.push(trial.case);
            return Ok(false);
        }
        self.smallest = trial;
        Ok(true)
    }

    fn is_spent(&self) -> bool {
        let most_time = self.tester.time_limit.saturating_mul(MOST_TIME_LIMITS);
        let is_out_of_time = self.smallest.verdict == TrialVerdict::TooSlow && self.time > most_time;
        self.runs >= MOST_RUNS || self.entries >= MOST_ENTRIES || is_out_of_time
    }

    /// Lowers one number of the case, which is `now`. `with` gives the case for another value of it.
    async fn lower(&mut self, now: i128, with: impl Fn(i128) -> TestCase) -> io::Result<()> {
        let mut passing = -1;
        let mut failing = now;
        while failing - passing > (failing / PRECISION).max(1) {
            // Small values come first, since they are quick to run, and a bug need not show at all larger ones.
            let galloping = if passing < GALLOP {
                passing + 1
            } else {
                passing * GALLOP
            };
            let next = galloping.min(passing.midpoint(failing));
            if self.fails(with(next)).await? {
                failing = next;
            } else {
                passing = next;
            }
        }
        Ok(())
    }

    async fn shrink_knight(&mut self) -> io::Result<()> {
        self.lower_in_knight(|knight| &mut knight.moves).await?;
        self.lower_in_knight(|knight| &mut knight.n).await?;
        self.lower_in_knight(|knight| &mut knight.row).await?;
        self.lower_in_knight(|knight| &mut knight.col).await
    }

    /// Lowers one number of a knight's case, and keeps its start on the board.
    async fn lower_in_knight(&mut self, number_of: fn(&mut KnightCase) -> &mut i128) -> io::Result<()> {
        let TestCase::Knight(mut knight) = self.case() else {
            return Ok(());
        };
        let now = *number_of(&mut knight);
        self.lower(now, |value| {
            let mut lowered = knight;
            *number_of(&mut lowered) = value;
            let KnightCase { n, moves, row, col } = lowered;
            TestCase::knight(n, moves, [row.min(n - 1), col.min(n - 1)])
        })
        .await
    }

    /// Tries each very small puzzle, and then this one without each of its marks.
    async fn shrink_partition(&mut self) -> io::Result<()> {
        let TestCase::Partition(marks) = self.case() else {
            return Ok(());
        };
        let last = marks.len() as i128 - 2;
        let without = |place: usize| {
            let others = [&marks[..place], &marks[place + 1..]].concat();
            TestCase::Partition(others.into_iter().map(|mark| mark.map(|line| line.min(last))).collect())
        };
        let very_small = (1..marks.len()).take(MOST_MARKS_ENUMERATED).flat_map(every_puzzle);
        for case in very_small.chain((0..marks.len()).map(without)) {
            if self.fails(case).await? {
                break;
            }
        }
        Ok(())
    }

    async fn shrink_two_lockers(&mut self) -> io::Result<()> {
        let (coins, _) = self.list();
        let (first, second) = (coins[0], coins[1]);
        // A bug may depend on their difference.
        let both_lowered = |value: i128| TestCase::TwoLockers([value, second - first + value]);
        self.lower(first, both_lowered).await?;

        let (coins, _) = self.list();
        self.lower(coins[0], |first| TestCase::TwoLockers([first, coins[1]]))
            .await?;
        let (coins, _) = self.list();
        self.lower(coins[1], |second| TestCase::TwoLockers([coins[0], second]))
            .await
    }

    async fn shrink_list(&mut self) -> io::Result<()> {
        self.try_few_large_entries().await?;
        let (list, k) = self.list();
        let case = self.list_case();
        self.lower(list.len() as i128, |count| case(list[..count as usize].into(), k))
            .await?;
        self.remove_entries().await?;

        let (list, k) = self.list();
        self.lower(k, |k| case(list.clone(), k)).await?;

        let (list, k) = self.list();
        let largest = list.iter().copied().max().unwrap_or_default();
        self.lower(largest, |cap| {
            case(list.iter().map(|&entry| entry.min(cap)).collect(), k)
        })
        .await?;

        if !(2..=MOST_ENTRIES_LOWERED).contains(&list.len()) {
            return Ok(());
        }
        for place in 0..list.len() {
            let (list, k) = self.list();
            self.lower(list[place], |entry| {
                case([&list[..place], &[entry], &list[place + 1..]].concat(), k)
            })
            .await?;
        }
        Ok(())
    }

    /// A long list of small entries may fail only through its sum, which a few large ones reach too.
    async fn try_few_large_entries(&mut self) -> io::Result<()> {
        let (list, k) = self.list();
        if list.len() <= FEW_ENTRIES {
            return Ok(());
        }
        let case = self.list_case();
        let largest = match self.smallest.case {
            TestCase::Gap(..) => LARGEST_VALUE,
            _ => MOST_COINS,
        };
        for count in (1..list.len()).take(MOST_ENTRIES_LOWERED) {
            if self.fails(case(vec![largest; count], k)).await? {
                break;
            }
        }
        Ok(())
    }

    /// Takes out halves of the list, then quarters, and so on down to single entries.
    async fn remove_entries(&mut self) -> io::Result<()> {
        let case = self.list_case();
        let (list, _) = self.list();
        let mut length = list.len() / 2;
        while length > 0 {
            let mut start = 0;
            while let (mut list, k) = self.list()
                && start + length <= list.len()
                && !self.is_spent()
            {
                list.drain(start..start + length);
                if !self.fails(case(list, k)).await? {
                    start += length;
                }
            }
            length /= 2;
        }
        Ok(())
    }

    /// The smallest case's list and k.
    fn list(&self) -> (Vec<i128>, i128) {
        match self.case() {
            TestCase::Lockers(list, k) | TestCase::Gap(list, k) => (list, k),
            TestCase::TwoLockers(coins) => (coins.into(), 2),
            TestCase::Knight(_) | TestCase::Partition(_) => (Vec::new(), 0),
        }
    }

    fn list_case(&self) -> fn(Vec<i128>, i128) -> TestCase {
        match self.smallest.case {
            TestCase::Gap(..) => TestCase::Gap,
            _ => TestCase::Lockers,
        }
    }
}
