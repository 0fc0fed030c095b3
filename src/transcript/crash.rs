//! What a crash reports on standard error.

use crate::judge::causes::Crash;

/// In the words of Python, Java, JavaScript, C++ and Rust. The first fits.
const REPORTS: [(Crash, &[&str]); 5] = [
    (
        Crash::TooDeep,
        &[
            "RecursionError",
            "StackOverflow",
            "stack overflow",
            "stack-overflow",
            "call stack size",
        ],
    ),
    (
        Crash::OtherInput,
        &[
            "EOFError",
            "invalid literal for",
            "java.util.Scanner",
            "NumberFormatException",
            "ParseIntError",
            "argv[",
            "input()",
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

pub fn kind(stderr: &str) -> Crash {
    let fits = |(_, signs): &&(_, &[&str])| {
        signs.iter().any(|sign| stderr.contains(sign))
    };
    match REPORTS
        .iter()
        .find(fits)
        .map_or(Crash::Unknown, |report| report.0)
    {
        // A traceback quotes the line that reads input, whatever failed.
        Crash::OtherInput
            if stderr.contains("NameError")
                || stderr.contains("TypeError")
                || stderr.contains("SyntaxError") =>
        {
            Crash::Unknown
        }
        crash => crash,
    }
}
