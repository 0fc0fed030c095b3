//! What a crash reports on standard error, in the words of Python, Java,
//! JavaScript, C++ and Rust.

use super::Source;
use crate::judge::causes::Crash;

/// What the error's own line says of each kind. The first fits.
const SIGNS: [(Crash, &[&str]); 5] = [
    (
        Crash::TooDeep,
        &[
            "RecursionError",
            "StackOverflow",
            "stack overflow",
            "call stack size",
        ],
    ),
    (
        Crash::OtherInput,
        &[
            "EOFError",
            "invalid literal for",
            "InputMismatch",
            "No line found",
            "NumberFormatException",
            "ParseIntError",
        ],
    ),
    (
        Crash::NoChoice,
        &[
            "empty sequence",
            "iterable argument is empty",
            "from empty",
            "unpack non-iterable NoneType",
            "on a `None`",
            "NoSuchElement",
        ],
    ),
    (
        Crash::BadIndex,
        &["IndexError", "OutOfBounds", "out of bounds", "out_of_range"],
    ),
    (Crash::Null, &["NoneType", "NullPointer", "of undefined", "of null"]),
];

/// Errors that mean too few or too many values, on a line that takes them in.
const MISCOUNTS: [&str; 5] = [
    "values to unpack",
    "positional argument",
    "IndexError",
    "OutOfBounds",
    "out of bounds",
];
const READING: [&str; 4] = ["input(", "argv", "stdin", "args["];
const LIBRARIES: [&str; 7] = [
    "lib/python",
    "\\Lib\\",
    "<frozen",
    "java.base/",
    "node:",
    "/rustc/",
    "/library/",
];

pub struct Report {
    pub kind: Crash,
    /// The error's own line.
    pub error: String,
    /// The innermost line of the learner's own source, if that was named.
    pub line: Option<usize>,
    /// Standard error, with only that call and its caller left of the stack.
    pub condensed: String,
}

impl Report {
    pub fn ran_out_of_input(&self) -> bool {
        self.kind == Crash::OtherInput
            && ["EOFError", "NoSuchElement"]
                .iter()
                .any(|s| self.error.contains(s))
    }
}

fn is_frame(line: &str) -> bool {
    let is_indented = line.starts_with([' ', '\t']);
    is_indented
        && ["at ", "File \""].iter().any(|s| line.trim().starts_with(s))
        || line.contains("panicked at ")
}

fn is_error(line: &str) -> bool {
    let first = line.split([':', ' ']).next().unwrap_or_default();
    ["Error", "Exception", "StopIteration"]
        .iter()
        .any(|s| first.ends_with(s))
        || line.starts_with("Caused by: ")
}

/// `None` if the program said nothing that a runtime says of a crash.
pub fn read(stderr: &str, source: Option<&Source>) -> Option<Report> {
    let lines: Vec<&str> = stderr.lines().collect();
    let has_frames = lines.iter().any(|line| is_frame(line));
    let at = (0..lines.len()).rfind(|&at| {
        has_frames && is_error(lines[at])
            || at > 0 && lines[at - 1].contains("panicked at ")
            || ["terminate called", "fatal runtime error"]
                .iter()
                .any(|opening| lines[at].starts_with(opening))
    })?;
    // Whichever way a stack is listed, its innermost call is next to the error.
    let is_own = |&at: &usize| {
        is_frame(lines[at])
            && !LIBRARIES.iter().any(|s| lines[at].contains(s))
    };
    let given_from = source.map_or(usize::MAX, Source::given_from);
    let is_given = |&at: &usize| {
        source.and_then(|s| line_in(lines[at], s)) > Some(given_from)
    };
    let mut frames: Vec<_> =
        (at..lines.len()).chain((0..at).rev()).filter(is_own).collect();
    frames.sort_by_key(is_given);
    let frame = frames.first().copied();
    // A function often crashes on what its caller gave it.
    let caller = frames.get(1).copied().filter(|at| !is_given(at));
    let line = frame.and_then(|at| line_in(lines[at], source?));
    let code = match line.zip(source) {
        Some((line, source)) => source.line(line),
        None => frame.and_then(|at| lines.get(at + 1).copied()),
    };

    let error =
        lines[at].trim_start_matches("Exception in thread \"main\" ");
    let says = |signs: &[&str]| signs.iter().any(|s| error.contains(s));
    let is_reading =
        code.is_some_and(|code| READING.iter().any(|s| code.contains(s)));
    let kind = match SIGNS.iter().find(|(_, signs)| says(signs)) {
        _ if is_reading && says(&MISCOUNTS) => Crash::OtherInput,
        _ if stderr.contains("java.util.Scanner.") => Crash::OtherInput,
        found => found.map_or(Crash::Unknown, |found| found.0),
    };

    let (mut condensed, mut is_dropped) = (String::new(), false);
    for (place, line) in lines.iter().enumerate() {
        // Python quotes the code under each call.
        is_dropped = match is_frame(line) {
            true => ![frame, caller].contains(&Some(place)),
            false => is_dropped && line.starts_with(' '),
        };
        if !is_dropped {
            condensed.extend([line, "\n"]);
        }
    }
    Some(Report { kind, error: error.into(), line, condensed })
}

fn line_in(frame: &str, source: &Source) -> Option<usize> {
    let (before, after) = frame.rsplit_once(&source.built_as)?;
    let digits =
        after.trim_start_matches("\", line ").trim_start_matches(':');
    let number = digits.split(|c: char| !c.is_ascii_digit()).next()?;
    let is_whole_name =
        !before.ends_with(|c: char| c.is_alphanumeric() || c == '_');
    number.parse().ok().filter(|_| is_whole_name)
}
