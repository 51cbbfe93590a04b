//! The command line, as clap reads it. The doc comments are the help.

use std::ffi::OsString;
use std::num::ParseIntError;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand};

use crate::puzzles::checks::LARGEST_ENTRY;
use crate::puzzles::knight::Quantity;
use crate::puzzles::partition::generate::Style;
use crate::puzzles::partition::play::deduce::Level;
use crate::reading::fields::Kind;
use crate::reading::named::Named;
use crate::reading::number;

/// Knightfold solves three classic problems exactly. Write the problem after the command, or give it on standard input.
#[derive(Parser)]
#[command(name = "knightfold", version)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Find the probability that a knight stays on the board. Give the board size N, the number of moves K, and the
    /// start row and column: `knight 3 2 0 0`. For another piece, add `piece=king` or `piece=1,3`
    Knight {
        #[command(flatten)]
        problem: ProblemArguments,
        /// Also print the exact fraction, in lowest terms
        #[arg(long)]
        exact: bool,
        /// Also print the expected number of moves until the knight leaves the board
        #[arg(long)]
        expected_moves: bool,
        /// Also print a table with the probability for each square, one row per line
        #[arg(long, value_parser = PossibleValuesParser::new(Quantity::NAMES))]
        table: Option<String>,
    },
    /// Cut a grid into equal regions with one mark each. Give the row and column of each mark: `partition 0,0 1,1`
    Partition {
        #[command(flatten)]
        problem: ProblemArguments,
        /// Also count the solutions
        #[arg(long)]
        count: bool,
    },
    /// Find the largest number of coins that k withdrawals can take. Give the coins in each locker, and k:
    /// `lockers 10 11 k=2`
    Lockers(ProblemArguments),
    /// Choose k of the values so that their sum differs most from the sum of the rest: `gap 8 4 5 2 10 k=2`
    Gap(ProblemArguments),
    /// Make an n×n partition puzzle with exactly one solution
    Generate {
        /// The size of the grid, from 4 to 10
        #[arg(value_parser = shielded_whole)]
        n: i128,
        /// How hard the puzzle is
        #[arg(long, default_value = "medium", value_parser = PossibleValuesParser::new(Level::NAMES))]
        level: String,
        /// Make a puzzle with walls, or one with holes. With holes, each region has 4 or 5 cells
        #[arg(long, value_parser = PossibleValuesParser::new(Style::NAMES))]
        style: Option<String>,
        /// The same seed gives the same puzzle
        #[arg(long, default_value_t = 0, value_parser = shielded_whole)]
        seed: i128,
    },
    /// Read one JSON request per line, and print one JSON reply per line
    Json,
    /// Test your own program on small cases, edge cases and random cases. Show the smallest case that fails:
    /// `test knight mine.cpp`, or `test knight -- ./mine`
    #[command(after_help = LAYOUTS_HELP)]
    Test(Test),
}

const LAYOUTS_HELP: &str = "\
The test finds out how to call your program. Use --function or --layout only if it chooses wrongly.

A layout is the order in which a program reads its input. These are the layouts:
  knight        n-k-row-col          N K row column
                n-row-col-k          N row column K
                n-row-col-k-from-1   the same, with rows and columns counted from 1
  lockers, gap  count-k-list         count k, then the list
                count-list-k         count, then the list, then k
                list-k               the list, then k
  lockers       two-lockers          the coins in two lockers, for two withdrawals
  partition     n-marks              n, then row column on each of n lines
If the program first reads the number of cases, put t- before the name, as in t-count-k-list.

A tested program can do anything that you can do on this computer. Test only programs that you trust.";

#[derive(Args)]
pub struct Test {
    #[arg(value_parser = PossibleValuesParser::new(Kind::NAMES).try_map(|name| Kind::named(&name).ok_or("there is no problem with this name")))]
    pub problem: Kind,
    /// A program in Python, C, C++, Java or JavaScript. With several files, the results are shown in one table
    #[arg(value_name = "FILE", required_unless_present = "command")]
    pub files: Vec<PathBuf>,
    /// A command that runs any program, with its arguments. The program must read standard input
    #[arg(last = true, conflicts_with_all = ["files", "function", "csv"])]
    pub command: Vec<OsString>,
    /// Call this function
    #[arg(long, value_name = "NAME", conflicts_with = "layout")]
    pub function: Option<String>,
    /// Run the whole program, with its input in this layout
    #[arg(long, value_name = "NAME")]
    pub layout: Option<String>,
    /// Print one JSON object for each program
    #[arg(long)]
    pub json: bool,
    /// Also save the table of results in this file
    #[arg(long, value_name = "TABLE.csv", value_parser = csv_file)]
    pub csv: Option<PathBuf>,
    /// Expect each total modulo M. This is only for the lockers problem
    #[arg(long, value_name = "M", value_parser = modulus)]
    pub modulus: Option<i128>,
    /// The same seed gives the same cases
    #[arg(long, value_name = "S", default_value_t = 0, value_parser = shielded_whole)]
    pub seed: i128,
    /// The time limit for one case [default: 5]
    #[arg(long, value_name = "SECONDS", value_parser = time_limit)]
    pub time_limit: Option<Duration>,
}

// What the four problems' commands share. A doc comment here would show in their help.
#[derive(Args)]
pub struct ProblemArguments {
    /// The problem. If you leave it out, it is read from standard input
    pub text: Vec<String>,
    /// Check your own answer
    #[arg(long, value_name = "ANSWER", allow_hyphen_values = true)]
    pub claim: Option<String>,
    /// Stop after this many seconds. This applies to a partition, or to a board with holes
    #[arg(long, value_name = "SECONDS")]
    pub time_limit: Option<String>,
}

impl Arguments {
    pub fn of_this_process() -> Self {
        // What follows `--` is no flag anyway, and may be another program's arguments.
        let mut arguments: Vec<OsString> = std::env::args_os().collect();
        for argument in arguments.iter_mut().take_while(|argument| *argument != "--") {
            shield_negative_number(argument);
        }
        Self::parse_from(arguments)
    }
}

/// A leading space keeps `-1,3` from being taken for a flag.
fn shield_negative_number(argument: &mut OsString) {
    if let [b'-', b'0'..=b'9', ..] = argument.as_encoded_bytes() {
        *argument = format!(" {}", argument.display()).into();
    }
}

/// A whole number, with or without that space.
fn shielded_whole(argument: &str) -> Result<i128, ParseIntError> {
    argument.trim_start().parse()
}

/// `--csv *.py` must not write over the first student's file.
fn csv_file(argument: &str) -> Result<PathBuf, &'static str> {
    let is_csv = argument.to_ascii_lowercase().ends_with(".csv");
    is_csv
        .then(|| argument.into())
        .ok_or("the file name must end with .csv")
}

fn modulus(argument: &str) -> Result<i128, &'static str> {
    let modulus = number::whole(argument).filter(|modulus| (1..=LARGEST_ENTRY.into()).contains(modulus));
    modulus.ok_or("this must be a whole number from 1 to 10^18")
}

fn time_limit(argument: &str) -> Result<Duration, &'static str> {
    let seconds = argument.trim().parse().ok().filter(|&seconds| seconds > 0.0);
    let limit = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    limit.ok_or("this must be a number of seconds above 0")
}
