//! The command line, as clap reads it. The doc comments are the help.

use std::ffi::OsString;
use std::num::ParseIntError;

use clap::builder::PossibleValuesParser;
use clap::{Args, Parser, Subcommand};

use crate::puzzles::knight::heatmap::Quantity;
use crate::puzzles::partition::deduce::Level;
use crate::reading::named::Named;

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
        problem: Typed,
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
        problem: Typed,
        /// Also count the solutions
        #[arg(long)]
        count: bool,
    },
    /// The most coins that withdrawals can take: `lockers 10 11 k=2`
    Lockers(Typed),
    /// The largest difference between k values and the rest: `gap 8 4 5 2 10 k=2`
    Gap(Typed),
    /// Make an n×n partition puzzle with exactly one solution
    Generate {
        /// From 4 to 10
        #[arg(value_parser = shielded_whole)]
        n: i128,
        #[arg(long, default_value = "medium", value_parser = PossibleValuesParser::new(Level::NAMES))]
        level: String,
        /// The same seed gives the same puzzle
        #[arg(long, default_value_t = 0, value_parser = shielded_whole)]
        seed: i128,
    },
    /// Answer one JSON request a line with one JSON reply a line
    Json,
}

// What the four problems' commands share. A doc comment here would show in their help.
#[derive(Args)]
pub struct Typed {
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
        Self::parse_from(std::env::args_os().map(shield_negative_number))
    }
}

/// A leading space keeps `-1,3` from being taken for a flag.
fn shield_negative_number(argument: OsString) -> OsString {
    match argument.as_encoded_bytes() {
        [b'-', b'0'..=b'9', ..] => format!(" {}", argument.display()).into(),
        _ => argument,
    }
}

/// A whole number, with or without that space.
fn shielded_whole(argument: &str) -> Result<i128, ParseIntError> {
    argument.trim_start().parse()
}
