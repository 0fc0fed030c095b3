//! Drives the built binary, through pipes or in a pseudo-terminal.

// Some of this serves only the tests that need Unix.
#![cfg_attr(not(unix), allow(dead_code))]

pub mod folder;
#[cfg(unix)]
pub mod terminal;

use assert_cmd::Command;

pub const BINARY: &str = env!("CARGO_BIN_EXE_lessons");
pub const COLOUR_VARIABLES: [&str; 5] =
    ["NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE", "TERM", "CI"];

pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Ran {
    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.out).expect(&self.err)
    }
}

/// `lessons`, with these space-separated arguments.
pub fn lessons(args: &str) -> Command {
    let mut command = Command::new(BINARY);
    command.args(args.split_whitespace());
    for name in COLOUR_VARIABLES {
        command.env_remove(name);
    }
    command
}

pub fn finish(command: &mut Command) -> Ran {
    let output = command.output().unwrap();
    Ran {
        code: output.status.code().unwrap(),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}

pub fn run(args: &str) -> Ran {
    finish(&mut lessons(args))
}

pub fn piped(args: &str, input: &str) -> Ran {
    finish(lessons(args).write_stdin(input))
}

/// The output of a run that must succeed and have nothing to warn of.
pub fn output(args: &str) -> String {
    let ran = run(args);
    assert_eq!((ran.code, ran.err.as_str()), (0, ""), "lessons {args}");
    ran.out
}

/// Text with its wrapping undone.
pub fn unwrapped(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[track_caller]
pub fn assert_says(text: &str, expected: &str) {
    assert!(
        unwrapped(text).contains(expected),
        "no {expected:?} in:\n{text}"
    );
}

pub fn screen_model(rows: u16, cols: u16) -> vt100::Parser {
    vt100::Parser::new(
        rows.try_into().unwrap(),
        cols.try_into().unwrap(),
        0,
    )
}

pub fn lesson_names() -> Vec<String> {
    let name = |line: &str| {
        let mut words = line.split_whitespace();
        words.next()?.parse::<u32>().ok()?;
        words.next().map(String::from)
    };
    output("list").lines().filter_map(name).collect()
}

/// Compares with `tests/snapshots/NAME.snap`.
macro_rules! snapshot {
    ($name:expr, $text:expr) => {
        insta::with_settings!(
            { prepend_module_to_snapshot => false, omit_expression => true },
            { insta::assert_snapshot!($name, $text) }
        )
    };
}

/// Says so if a test must be skipped. In CI, nothing may be.
pub fn is_installed(program: &str) -> bool {
    let is_found = Command::new(program).arg("--version").output().is_ok();
    assert!(
        is_found || std::env::var_os("SKIP_NOTHING").is_none(),
        "{program} is missing"
    );
    if !is_found {
        // Straight to the stream, as the test runner hides what tests print.
        let note = format!("skipped a test: {program} is not installed\n");
        std::io::Write::write_all(&mut std::io::stderr(), note.as_bytes())
            .unwrap();
    }
    is_found
}
