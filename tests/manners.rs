//! Errors, colour, pipes: how the program behaves in any command.

use std::process::{Command, Stdio};

use crate::common::*;

#[test]
fn a_bad_value_is_named_with_what_would_work() {
    let mut transcript = String::new();
    for args in [
        "run 0",
        "run 99",
        "run naiv",
        "run 4 --size 0",
        "run 4 --size -3",
        "run 4 --size 8x",
        "run 4 --size 99999999999",
        "run 4 --size 99999999999999999999999",
        "run 4 --size 1001",
        "run 4 --start z9",
        "run 4 --start 8,0",
        "run 4 --order 0011",
        "run 4 --order 012345677",
        "run 4 --step 9",
        "run 6 --budget 0",
        "run 9 --size 7",
        "tour --size 10001",
        "check 4 --timeout 0",
    ] {
        let ran = run(args);
        assert_eq!((ran.code, ran.out.as_str()), (2, ""), "{args}");
        assert_says(
            &ran.err,
            &format!("'{}'", args.rsplit(' ').next().unwrap()),
        );
        transcript += &format!("$ lessons {args}\n{}", ran.err);
    }
    snapshot!("errors", transcript);
}

#[test]
fn an_argument_cannot_send_the_terminal_a_code() {
    for args in
        ["run \x1b[2J", "run 1 --\x1b[2J", "run 1 --color \x1b]0;x\x07"]
    {
        let ran = run(args);
        assert_eq!(ran.code, 2);
        assert!(!ran.err.contains(['\x1b', '\x07']), "{:?}", ran.err);
    }
}

#[test]
fn an_option_that_means_nothing_gets_one_note() {
    let ran = run("run 3 --bare --order sorted");
    assert_eq!(ran.err, "note: --order does nothing in lesson 3.\n");
    assert_eq!((ran.code, ran.out), (0, output("run 3 --bare")));
}

#[test]
fn colour_follows_the_flag_and_then_the_environment() {
    let coloured = |args: &str, env: &[(&str, &str)]| {
        finish(lessons(args).envs(env.to_vec())).out.contains('\x1b')
    };
    let (force, forbid) = (("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1"));
    assert!(!coloured("run 1", &[]));
    assert!(coloured("run 1", &[force]));
    assert!(!coloured("run 1", &[("CLICOLOR_FORCE", "")]));
    assert!(!coloured("run 1", &[force, forbid]));
    assert!(!coloured("run 1 --color never", &[force]));
    assert!(coloured("run 1 --color always", &[forbid]));
    assert!(!coloured("run 1 --bare --color always", &[]));
}

#[test]
fn ascii_means_ascii() {
    for name in lesson_names() {
        assert!(output(&format!("run {name} --ascii")).is_ascii());
        assert!(output(&format!("code {name}")).is_ascii());
    }
}

#[test]
#[cfg(unix)]
fn piped_output_ignores_the_size_of_the_window_that_it_runs_in() {
    let folder = tempfile::tempdir().unwrap();
    let script = format!("'{BINARY}' run 2 >piped; '{BINARY}' run 2 --all");
    let mut narrow =
        terminal::Terminal::shell(folder.path(), &script, 500, 30);
    assert_eq!(narrow.finish(), 0);
    let piped =
        std::fs::read_to_string(folder.path().join("piped")).unwrap();
    assert_eq!(piped, output("run 2"));
    assert!(narrow.screen().lines().count() > piped.lines().count());
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    for args in [
        "run 2 --bare --size 500",
        "run 4",
        "completions zsh",
        "tour --size 500 --format moves",
        "tour --format json",
        "run 6 --size 5 --start b1 --replay",
        "--help",
    ] {
        // A pipe whose reader has already gone.
        let mut reader = Command::new(BINARY)
            .arg("--version")
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .spawn()
            .unwrap();
        let writer = reader.stdin.take().unwrap();
        reader.wait().unwrap();
        let mut command = Command::new(BINARY);
        command.args(args.split(' ')).stdout(writer).stderr(Stdio::piped());
        let ended = command.output().unwrap();
        assert!(
            ended.status.success() && ended.stderr.is_empty(),
            "{args}"
        );
    }
}

#[test]
fn help_has_examples_and_completions_know_the_flags() {
    assert_says(&output("--help"), "Examples: lessons run 1");
    assert_says(&output("run --help"), "Examples: lessons run 3");
    assert_says(&output("completions bash"), "--budget");
}
