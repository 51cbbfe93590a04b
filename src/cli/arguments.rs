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

/// Three classic problems, solved exactly. Give a problem as you would type it, or on standard input.
#[derive(Parser)]
#[command(name = "knightfold", version)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// The chance that a knight is still on the board: `knight 3 2 0 0` is N, K, row, column. Add `piece=king`
    /// or `piece=1,3` for another piece
    Knight {
        #[command(flatten)]
        problem: ProblemArguments,
        /// Also print the reduced fraction
        #[arg(long)]
        exact: bool,
        /// Also print the mean number of moves until the knight is lost
        #[arg(long)]
        expected_moves: bool,
        /// Also print this heatmap, a row a line
        #[arg(long, value_parser = PossibleValuesParser::new(Quantity::NAMES))]
        table: Option<String>,
    },
    /// Cut a grid into equal regions with one mark each: `partition 0,0 1,1`
    Partition {
        #[command(flatten)]
        problem: ProblemArguments,
        /// Also count the solutions
        #[arg(long)]
        count: bool,
    },
    /// The most coins that withdrawals can take: `lockers 10 11 k=2`
    Lockers(ProblemArguments),
    /// The largest difference between k values and the rest: `gap 8 4 5 2 10 k=2`
    Gap(ProblemArguments),
    /// Make an n×n partition puzzle with exactly one solution
    Generate {
        /// From 4 to 10
        #[arg(value_parser = shielded_whole)]
        n: i128,
        #[arg(long, default_value = "medium", value_parser = PossibleValuesParser::new(Level::NAMES))]
        level: String,
        /// With walls, or with holes and regions of four or five cells
        #[arg(long, value_parser = PossibleValuesParser::new(Style::NAMES))]
        style: Option<String>,
        /// The same seed gives the same puzzle
        #[arg(long, default_value_t = 0, value_parser = shielded_whole)]
        seed: i128,
    },
    /// Answer one JSON request a line with one JSON reply a line
    Json,
    /// Run your own program on small, tricky and random cases, and show the smallest one that fails:
    /// `test knight mine.cpp`, or `test knight -- ./mine`
    #[command(after_help = LAYOUTS_HELP)]
    Test(Test),
}

const LAYOUTS_HELP: &str = "\
The test finds out how to call your program. Use --function or --layout only if it chooses wrongly.

Layouts, for a program that reads its input:
  knight        n-k-row-col          N K row column
                n-row-col-k          N row column K
                n-row-col-k-from-1   the same, with rows and columns counted from 1
  lockers, gap  count-k-list         count k, then the list
                count-list-k         count, then the list, then k
                list-k               the list, then k
  lockers       two-lockers          A B, for two lockers and two withdrawals
  partition     n-marks              n, then row column on each of n lines
Put t- before a name if the program first reads T, the number of cases: t-count-k-list.

Programs run with your own rights. Test only those that you trust.";

#[derive(Args)]
pub struct Test {
    #[arg(value_parser = PossibleValuesParser::new(Kind::NAMES).try_map(|name| Kind::named(&name).ok_or("no such problem")))]
    pub problem: Kind,
    /// Python, C, C++, Java or JavaScript. Several files give one table
    #[arg(value_name = "FILE", required_unless_present = "command")]
    pub files: Vec<PathBuf>,
    /// Any program that reads its input, with its arguments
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
    /// Also save the table of the files here
    #[arg(long, value_name = "TABLE.csv", value_parser = csv_file)]
    pub csv: Option<PathBuf>,
    /// The lockers' totals are reduced by this
    #[arg(long, value_name = "M", value_parser = modulus)]
    pub modulus: Option<i128>,
    /// The same seed gives the same cases
    #[arg(long, value_name = "S", default_value_t = 0, value_parser = shielded_whole)]
    pub seed: i128,
    /// For one case [default: 5]
    #[arg(long, value_name = "SECONDS", value_parser = time_limit)]
    pub time_limit: Option<Duration>,
}

// What the four problems' commands share. A doc comment here would show in their help.
#[derive(Args)]
pub struct ProblemArguments {
    /// The problem; read from standard input if left out
    pub text: Vec<String>,
    /// Your own answer, to be checked
    #[arg(long, value_name = "ANSWER", allow_hyphen_values = true)]
    pub claim: Option<String>,
    /// Give up on a partition, or a board with holes, after this long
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
        .ok_or("must be a name that ends with .csv")
}

fn modulus(argument: &str) -> Result<i128, &'static str> {
    let modulus = number::whole(argument).filter(|modulus| (1..=LARGEST_ENTRY.into()).contains(modulus));
    modulus.ok_or("must be a whole number from 1 to 10^18")
}

fn time_limit(argument: &str) -> Result<Duration, &'static str> {
    let seconds = argument.trim().parse().ok().filter(|&seconds| seconds > 0.0);
    let limit = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    limit.ok_or("must be a number of seconds above 0")
}
