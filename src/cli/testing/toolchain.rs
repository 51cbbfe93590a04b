//! The command lines that compile and start a build, with the tools that are on PATH.

use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::tester::harness::{Build, File};
use crate::tester::source::CodeLanguage;

/// The commands by which systems start Python.
const PYTHONS: [&str; 3] = ["python3", "python", "py"];
/// The compiler is done long before its own code would be optimised.
const JAVAC_OPTIONS: &str = "-J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -J-Duser.language=en \
    -encoding UTF-8 -nowarn -proc:none -d classes";
const JAVA_OPTIONS: &str = "-XX:+UseSerialGC -XX:-UsePerfData -Duser.language=en -Duser.country=US \
    -Dfile.encoding=UTF-8 -DONLINE_JUDGE=true";
/// Java's harness goes here, so that it does not see the student's classes, which it loads anew for each case.
const JAVA_HARNESS_FOLDER: &str = "harness";

/// One language's tools.
pub struct Toolchain {
    language: CodeLanguage,
    /// The compiler or the interpreter.
    tool: PathBuf,
}

impl Toolchain {
    pub fn find(language: CodeLanguage) -> io::Result<Self> {
        let (what, names): (&str, &[&str]) = match language {
            CodeLanguage::Python => ("Python 3.8 or newer", &PYTHONS),
            CodeLanguage::C => ("a C compiler", &["gcc", "clang", "cc"]),
            CodeLanguage::Cpp => ("a C++ compiler", &["g++", "clang++", "c++"]),
            CodeLanguage::Java => ("a Java compiler", &["javac"]),
            CodeLanguage::JavaScript => ("Node.js", &["node", "nodejs"]),
        };
        let tool = names.iter().find_map(|name| match language {
            CodeLanguage::Python => own_path_of_python(name),
            _ => which::which(name).ok(),
        });
        let missing = || {
            io::Error::other(format!(
                "cannot find {what}. Install it, and check that {} is on your PATH.",
                names.join(" or ")
            ))
        };
        Ok(Self {
            language,
            tool: tool.ok_or_else(missing)?,
        })
    }

    /// To be run in the build's folder, in this order.
    pub fn compiling(&self, build: &Build) -> Vec<Command> {
        let program = &build.program.name;
        let lines = match self.language {
            CodeLanguage::Python | CodeLanguage::JavaScript => Vec::new(),
            CodeLanguage::Java => vec![format!("{JAVAC_OPTIONS} {program} knightfold/Judge.java")],
            CodeLanguage::C | CodeLanguage::Cpp => vec![
                format!("{} -c {program} -o program.o", build.compiler_options),
                "program.o -x c knightfold_judge.c -lm -o program".into(),
            ],
        };
        lines.iter().map(|line| with_words(&self.tool, line)).collect()
    }

    /// What is left to do once a build has compiled.
    pub fn finish(&self, folder: &Path) -> io::Result<()> {
        if self.language != CodeLanguage::Java {
            return Ok(());
        }
        let harness = folder.join(JAVA_HARNESS_FOLDER);
        std::fs::create_dir(&harness)?;
        std::fs::rename(folder.join("classes/knightfold"), harness.join("knightfold"))
    }

    /// To be run in the build's `folder`. `script` is the file that Node.js is to run.
    pub fn starting(&self, folder: &Path, script: &File, students_folder: &Path) -> Command {
        let name = &script.name;
        match self.language {
            CodeLanguage::C | CodeLanguage::Cpp => Command::new(folder.join("program")),
            CodeLanguage::JavaScript => {
                let mut command = with_words(&self.tool, &format!("--require ./knightfold_judge.cjs {name}"));
                // Loading these takes twice as long as the rest of its start.
                command.env_remove("NODE_EXTRA_CA_CERTS");
                command
            }
            CodeLanguage::Java => {
                let line = format!("{JAVA_OPTIONS} -cp {JAVA_HARNESS_FOLDER} knightfold.Judge");
                with_words(&self.tool.with_file_name("java"), &line)
            }
            CodeLanguage::Python => {
                // `-B` keeps Python from writing its caches beside the student's other files.
                let mut command = with_words(&self.tool, "-B -X utf8 knightfold_judge.py");
                command.arg(students_folder);
                command
            }
        }
    }

    /// Whether its harness takes case after case.
    pub fn stays_running(&self) -> bool {
        matches!(self.language, CodeLanguage::Java | CodeLanguage::Python)
    }
}

fn with_words(tool: &Path, line: &str) -> Command {
    let mut command = Command::new(tool);
    command.args(line.split_whitespace());
    command
}

/// The path of the Python that this command starts. What stands on PATH is often a version manager's script, which
/// takes longer than most cases, or a stub that starts no Python at all.
fn own_path_of_python(name: &str) -> Option<PathBuf> {
    const PRINT_PATH: &str =
        "import sys; assert sys.version_info >= (3, 8); sys.stdout.buffer.write(sys.executable.encode())";

    let answer = Command::new(name).args(["-c", PRINT_PATH]).output().ok()?;
    let path = String::from_utf8(answer.stdout).ok()?;
    Path::new(&path).is_file().then(|| path.into())
}
