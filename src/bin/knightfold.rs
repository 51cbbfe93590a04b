fn main() -> std::process::ExitCode {
    knightfold::run_command()
}
