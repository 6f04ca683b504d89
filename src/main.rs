//! The `simple-simon` command.

fn main() -> std::process::ExitCode {
    simple_simon::cli::main()
}
