//! `lessons check N -- COMMAND`, with programs that behave and that do not.
#![cfg(unix)]

use crate::common::terminal::Terminal;
use crate::common::*;

/// Checks a shell script, in which `$0` is `lessons` itself.
fn check(args: &str, script: &str) -> Ran {
    finish(lessons(args).args(["--", "sh", "-c", script, BINARY]))
}

fn first_fault(args: &str, script: &str) -> serde_json::Value {
    let ran = check(&format!("{args} --format json"), script);
    assert_eq!(ran.code, 1, "{}", ran.out);
    let cases = ran.json()["cases"].as_array().unwrap().clone();
    cases.iter().find(|case| case["passed"] == false).unwrap()["findings"]
        [0]
    .clone()
}

/// A process that has died but has not been waited for has no command line.
fn is_running(pid: &str) -> bool {
    std::fs::read(format!("/proc/{}/cmdline", pid.trim()))
        .is_ok_and(|words| !words.is_empty())
}

#[test]
fn the_case_comes_as_arguments_and_as_input() {
    let by_arguments = r#""$0" run 4 --bare --size $1x$2 --start $3,$4"#;
    assert_eq!(check("check 4", by_arguments).code, 0);
    let by_input =
        r#"read a b c d; "$0" run 5 --bare --size ${a}x$b --start $c,$d"#;
    assert_eq!(check("check 5", by_input).code, 0);
}

#[test]
fn a_failure_shows_the_case_the_step_the_errors_and_how_to_repeat_it() {
    let ran = check(
        "check 4 --size 3x4 --start a3",
        "echo a3 c2 c1; echo oops >&2",
    );
    assert_eq!(ran.code, 1);
    for part in [
        "FAIL 3x4 from a3",
        "Move 2 to 3",
        "!3!",
        "error: oops",
        "echo 3 4 0 0 | sh -c 'echo",
    ] {
        assert_says(&ran.out, part);
    }
}

#[test]
fn ignoring_the_arguments() {
    let fault = first_fault("check 4", r#""$0" run 4 --bare"#);
    assert_eq!(fault["cause"], "ignores-arguments");
}

#[test]
fn right_on_squares_and_wrong_on_rectangles() {
    let fault = first_fault(
        "check 4",
        r#""$0" run 4 --bare --size $1 --start $3,$4"#,
    );
    assert_eq!(fault["cause"], "rows-and-columns-swapped");
}

#[test]
fn a_search_that_was_not_seen_is_not_called_slow() {
    let endless = "while :; do :; done";
    let fault =
        |args: &str| first_fault(&format!("{args} --timeout 0.2"), endless);
    let ran = check("check 6 --timeout 0.2", endless);
    assert_says(&ran.out, "FAIL 3x4 from d1 skip 3x4");
    assert_says(
        &ran.out,
        "print its board of visit numbers after each mark",
    );
    let hopeless = fault("check 6 --size 7 --start b1");
    assert_eq!(hopeless["cause"], serde_json::Value::Null);
    assert_says(&hopeless.to_string(), "7x7 has no tour from b1");
    assert_says(&fault("check 8").to_string(), "searching is not enough");
}

#[test]
fn a_flood_is_stopped_on_either_stream() {
    for script in ["yes", "yes >&2"] {
        assert_eq!(
            first_fault("check 1", script)["kind"],
            "too-much-output"
        );
    }
}

#[test]
fn a_crash_fails_even_after_a_right_answer() {
    for ending in ["kill -SEGV $$", "exit 3"] {
        let script = format!(r#""$0" run 1 --bare; {ending}"#);
        assert_eq!(first_fault("check 1", &script)["kind"], "crash");
    }
    assert_eq!(check("check 6 --size 4", "echo no tour; exit 1").code, 0);
}

#[test]
fn a_program_that_waits_for_more_input_gets_the_end_of_it() {
    assert_eq!(
        first_fault("check 4", "cat >/dev/null")["kind"],
        "unreadable"
    );
}

#[test]
#[cfg(target_os = "linux")]
fn children_left_behind_are_stopped_and_reported() {
    let script = r#"sleep 600 & echo $! >&2; setsid sleep 600 & echo $! >&2; "$0" run 1 --bare"#;
    let report = check("check 1 --format json", script).json();
    let case = &report["cases"][0];
    assert_eq!(case["findings"][0]["kind"], "left-children");
    let pids: Vec<_> = case["stderr"].as_str().unwrap().lines().collect();
    assert!(pids.len() == 2 && !pids.into_iter().any(is_running));
}

#[test]
#[cfg(target_os = "linux")]
fn ctrl_c_leaves_no_child_running() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(
        folder.path().join("slow"),
        "sleep 600 & echo $$ $! >pids; wait",
    )
    .unwrap();
    let mut terminal = Terminal::open_in(
        folder.path(),
        "xterm",
        "check 1 -- sh slow",
        24,
        80,
    );
    terminal.expect("Waiting for your program").send("\x03").finish();
    let pids = std::fs::read_to_string(folder.path().join("pids")).unwrap();
    assert!(!pids.split(' ').any(is_running));
}

#[test]
fn a_missing_command_cannot_be_used() {
    let ran = run("check 4 -- ./no-such-program");
    assert_eq!(ran.code, 2);
    assert_says(&ran.err, "cannot run './no-such-program'");
}

#[test]
fn escape_codes_never_get_through() {
    let script = r"s='\033[2Jup\033]0;title\007\302\2335A\010'; printf $s; printf $s >&2";
    for args in ["check 4", "check 4 --format json"] {
        let ran = check(args, script);
        assert_says(&ran.out, "up");
        assert!(!ran.out.contains(|c: char| c.is_control() && c != '\n'));
    }
}

#[test]
fn processes_that_it_did_not_start_are_left_alone() {
    let script = r#"exec "$0" check 1 --format json -- sh -c '"$0" run 1 --bare' "$0" > >(cat)"#;
    let ran = finish(
        assert_cmd::Command::new("bash").args(["-c", script, BINARY]),
    );
    assert_eq!(ran.json()["cases"][0]["findings"], serde_json::json!([]));
}

#[test]
fn under_nohup_a_hang_up_is_ignored() {
    let script = r#"kill -HUP $PPID; sleep 0.2; "$0" run 1 --bare"#;
    let words = [BINARY, "check", "1", "--", "sh", "-c", script, BINARY];
    assert_eq!(
        finish(assert_cmd::Command::new("nohup").args(words)).code,
        0
    );
}
