use crate::fixtures::{deal, run, text};

#[test]
fn deal_prints_the_board_and_nothing_else() {
    let output = run(&["deal", "24"]);
    assert!(output.status.success() && output.stderr.is_empty());
    assert_eq!(text(&output.stdout), deal(24).to_string());
}

#[test]
fn help_and_version_go_to_standard_output() {
    assert!(text(&run(&["--help"]).stdout).contains("--board <FILE>"));
    assert!(text(&run(&["--version"]).stdout).contains(env!("CARGO_PKG_VERSION")));
}

#[test]
fn bad_input_names_its_cause_and_exits_with_2() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("board.txt");
    std::fs::write(&file, deal(1).to_string().replace("9H", "9X")).unwrap();
    for (arguments, cause) in [
        (&["deal", "0"][..], "deals run from 1 to 2147483647"),
        (&["--deal", "-4"], "deals run from 1 to 2147483647"),
        (&["--deal", "abc"], "whole number"),
        (&["--board", "absent.txt"], "cannot read absent.txt"),
        (&["--board", file.to_str().unwrap()], "line 3: \"9X\""),
        (&["--deal", "1", "--board", "x"], "cannot be used with"),
    ] {
        let output = run(arguments);
        assert_eq!(output.status.code(), Some(2), "{arguments:?}");
        assert!(output.stdout.is_empty());
        assert!(
            text(&output.stderr).contains(cause),
            "{}",
            text(&output.stderr)
        );
    }
}
