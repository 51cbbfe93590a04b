//! What a clone of the project must be like, wherever it is made.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::Value;

fn output_of(program: &str, arguments: &[&str]) -> Vec<u8> {
    let mut command = Command::new(program);
    command.args(arguments).current_dir(env!("CARGO_MANIFEST_DIR"));
    let output = command.output().unwrap();
    assert!(output.status.success(), "{output:?}");
    output.stdout
}

/// With CRLF, `./run` cannot start.
#[test]
fn a_clone_on_windows_keeps_the_line_ends_of_the_scripts() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("windows");
    let prefix = format!("--prefix={}/", folder.display());
    output_of(
        "git",
        &["-c", "core.autocrlf=true", "checkout-index", "--force", &prefix, "run"],
    );
    assert!(!fs::read(folder.join("run")).unwrap().contains(&b'\r'));
}

/// `cargo install` ignores the lock file, and a seed must keep its puzzle.
#[test]
fn the_random_numbers_come_from_one_exact_version() {
    let metadata = output_of(env!("CARGO"), &["metadata", "--no-deps", "--format-version=1"]);
    let metadata: Value = serde_json::from_slice(&metadata).unwrap();
    let dependencies = metadata["packages"][0]["dependencies"].as_array().unwrap();
    let fastrand = dependencies.iter().find(|dependency| dependency["name"] == "fastrand");
    assert!(fastrand.unwrap()["req"].as_str().unwrap().starts_with('='));
}
