//! The `knightfold` command: a thin shell over the request API.

use std::io::{self, BufRead, Read, Write};
use std::process::ExitCode;

use clap::{Args, Parser, Subcommand};

use crate::api::reply::{self, Refusal, Reply};
use crate::api::request::{Options, Request, Source};
use crate::api::{answer, respond};
use crate::puzzles::grid::{Cell, Size};
use crate::puzzles::partition::deduce::Level;
use crate::puzzles::partition::generate::Order;
use crate::reading::{Kind, MOST_BYTES, Misread, Trouble, letters};
use crate::words::figures::{grouped, joined, regions_drawing, regions_text};
use crate::words::{Language, Wording, say};

const ENGLISH: Language = Language::English;

/// Three classic problems, solved exactly. Give a problem as you would type it, or on standard input.
#[derive(Parser)]
#[command(name = "knightfold", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// The chance that a knight is still on the board: `knight 3 2 0 0` is N, K, row, column
    Knight {
        #[command(flatten)]
        problem: Typed,
        /// Also print the reduced fraction
        #[arg(long)]
        exact: bool,
        /// Also print the mean number of moves until the knight is lost
        #[arg(long)]
        expected_moves: bool,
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
        n: i128,
        #[arg(long, default_value = "medium", value_parser = Level::NAMES.map(|(name, _)| name))]
        level: String,
        /// The same seed gives the same puzzle
        #[arg(long, default_value_t = 0)]
        seed: i128,
    },
    /// Answer one JSON request a line with one JSON reply a line
    Json,
}

#[derive(Args)]
struct Typed {
    /// The problem; read from standard input if left out
    text: Vec<String>,
    /// Your own answer, to be checked
    #[arg(long, value_name = "ANSWER")]
    claim: Option<String>,
    /// Give up on a partition, or a board with holes, after this long
    #[arg(long, value_name = "SECONDS")]
    time_limit: Option<f64>,
}

/// Runs the `knightfold` command with this process's arguments. Bad input exits with 2.
pub fn run_command() -> ExitCode {
    // A leading space keeps `-1,3` from being taken for a flag.
    let shield = |argument: std::ffi::OsString| match argument.to_str() {
        Some(text)
            if text
                .strip_prefix('-')
                .is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit())) =>
        {
            format!(" {text}").into()
        }
        _ => argument,
    };
    match run(Arguments::parse_from(std::env::args_os().map(shield)).command) {
        Ok(code) => code,
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("knightfold: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run(command: Command) -> io::Result<ExitCode> {
    let plain = Options::default();
    let request = match command {
        Command::Json => return serve(io::stdin().lock(), io::stdout().lock()).map(|()| ExitCode::SUCCESS),
        Command::Knight {
            problem,
            exact,
            expected_moves,
        } => problem.request(
            Kind::Knight,
            Options {
                exact,
                expected_moves,
                ..plain
            },
        )?,
        Command::Partition { problem, count } => problem.request(Kind::Partition, Options { count, ..plain })?,
        Command::Lockers(problem) => problem.request(Kind::Lockers, plain)?,
        Command::Gap(problem) => problem.request(Kind::Gap, plain)?,
        Command::Generate { n, level, seed } => Level::named(&level)
            .and_then(|level| Ok(Order::new(n, level, seed)?))
            .map(Request::Generate)
            .map_err(Refusal::from),
    };
    match request.and_then(answer) {
        Ok(reply) => writeln!(io::stdout(), "{}", joined(for_a_person(reply), "\n")).map(|()| ExitCode::SUCCESS),
        Err(refusal) => {
            eprintln!("knightfold: {}", refusal.message);
            for offer in refusal.offers {
                eprintln!(
                    "  {}? That would be: {}",
                    offer.reading.words(ENGLISH),
                    offer.read_as.draft.words(ENGLISH)
                );
            }
            Ok(ExitCode::from(2))
        }
    }
}

impl Typed {
    fn request(self, kind: Kind, options: Options) -> io::Result<Result<Request, Refusal>> {
        let mut bytes = self.text.join(" ").into_bytes();
        if self.text.is_empty() {
            io::stdin().take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        }
        let options = Options {
            claim: self.claim,
            time_limit: self.time_limit.map(|seconds| seconds.max(0.0)),
            ..options
        };
        Ok(letters::decode(&bytes)
            .map(|text| Request::Solve(Source::Text(kind, text), options))
            .map_err(Refusal::from))
    }
}

/// An oversized line is refused as soon as it passes the limit, and is never held whole.
fn serve(mut input: impl BufRead, mut output: impl Write) -> io::Result<()> {
    loop {
        let mut line = Vec::new();
        if input
            .by_ref()
            .take(MOST_BYTES as u64 + 1)
            .read_until(b'\n', &mut line)?
            == 0
        {
            return Ok(());
        }
        let is_cut_short = line.pop_if(|last| *last == b'\n').is_none() && line.len() > MOST_BYTES;
        let refuse = |trouble: Trouble| reply::to_json(&Err(Misread::from(trouble).into()));
        let reply = match std::str::from_utf8(&line) {
            _ if is_cut_short => refuse(Trouble::TooLarge),
            Ok(request) => respond(request),
            Err(_) => refuse(Trouble::NotUnicode),
        };
        output.write_all((reply + "\n").as_bytes())?;
        output.flush()?;
        if is_cut_short {
            input.skip_until(b'\n')?;
        }
    }
}

/// The answer comes first, alone on its line.
fn for_a_person(reply: Reply) -> Vec<String> {
    let cell = |&[row, col]: &[usize; 2]| Cell::new(row, col);
    let labelled = |label: String, value: Option<String>| value.map(|value| format!("{label}: {value}"));
    let mut lines = Vec::from_iter(reply.probability.or(reply.total).or(reply.difference));
    lines.extend(labelled(say!(ENGLISH, FieldExact), reply.exact));
    lines.extend(labelled(say!(ENGLISH, ExpectedMoves), reply.expected_moves));
    lines.extend(labelled(say!(ENGLISH, NoSolution), reply.reason));
    lines.extend(
        (reply.status == Some("unknown")).then(|| format!("{}: {}", say!(ENGLISH, Unknown), say!(ENGLISH, Undecided))),
    );
    lines.extend(labelled(
        say!(ENGLISH, FieldMarks),
        reply.marks.as_ref().map(|marks| joined(marks.iter().map(cell), " ")),
    ));
    let wall = |cells: &reply::Cells| format!("[{}]", joined(cells.iter().map(cell), ", "));
    let walls = reply
        .walls
        .filter(|walls| !walls.is_empty())
        .map(|walls| joined(walls.iter().map(wall), " "));
    lines.extend(labelled(say!(ENGLISH, FieldWalls), walls));
    lines.extend(labelled(
        say!(ENGLISH, FieldLevel),
        reply.level.map(|level| level.name().into()),
    ));
    if let Some(regions) = reply.regions.filter(|_| reply.marks.is_none()) {
        let regions: Vec<Vec<Cell>> = regions.iter().map(|region| region.iter().map(cell).collect()).collect();
        let mut owned: Vec<(Cell, usize)> = (0..)
            .zip(&regions)
            .flat_map(|(i, cells)| cells.iter().map(move |&c| (c, i)))
            .collect();
        owned.sort_unstable();
        let size = owned.last().map_or(Size::square(1), |(last, _)| Size {
            rows: last.row + 1,
            cols: last.col + 1,
        });
        lines.extend([
            regions_text(&regions),
            regions_drawing(size, &Vec::from_iter(owned.iter().map(|&(_, owner)| owner))),
        ]);
    }
    lines.extend(reply.count.filter(|&count| count > 0).map(|count| match count {
        1 => say!(ENGLISH, Unique),
        _ => say!(ENGLISH, Solutions, grouped(count)),
    }));
    lines.extend(
        reply
            .count_at_least
            .filter(|&count| count > 0)
            .map(|count| say!(ENGLISH, AtLeast, grouped(count))),
    );
    let verdict = reply.verdict.map(|verdict| {
        if verdict == "right" {
            say!(ENGLISH, Right)
        } else {
            say!(ENGLISH, Wrong)
        }
    });
    lines.extend(labelled(say!(ENGLISH, FieldClaim), verdict));
    lines.extend(reply.remarks.into_iter().flatten());
    lines.extend(
        reply
            .read_as
            .map(|understood| say!(ENGLISH, ReadAs, understood.draft.words(ENGLISH))),
    );
    lines
}
