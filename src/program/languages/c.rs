//! C and C++.

use std::collections::BTreeSet;
use std::ffi::OsStr;
use std::fs;
use std::path::Path;
use std::sync::OnceLock;

use anyhow::Result;

use super::Language;
use super::hooks::hooked;
use super::java::tokens;
use crate::program::Built;
use crate::program::build::{Job, text_of};
use crate::program::watching::{Watching, replaced};

pub static C: Language = Language {
    endings: &["c"],
    tools: &["cc", "gcc", "clang"],
    question: &["--version"],
    located: |_| None,
    needed: "a C compiler, such as gcc",
    is_linked: true,
    is_program: has_main,
    build: |job| build(job, "c", TEXTBOOK_C),
    watching: Watching::Copy(reporting),
    prints_board: "for (int n = 0; n < rows * cols; n++)\n    fprintf(stderr, \
        (n + 1) % cols ? \"%d \" : \"%d\\n\", board[n / cols][n % cols]);",
    found: OnceLock::new(),
};

pub static CPP: Language = Language {
    endings: &["cpp", "cc"],
    tools: &["c++", "g++", "clang++"],
    question: &["--version"],
    located: |_| None,
    needed: "a C++ compiler, such as g++",
    is_linked: true,
    is_program: has_main,
    // Apple's older clang takes C++98 unless it is told.
    build: |job| build(job, "c++", &["-std=gnu++2a", VISUAL_STUDIO]),
    watching: Watching::Never,
    prints_board: "for (int n = 0; n < rows * cols; n++)\n    std::cerr << \
        board[n / cols][n % cols] << ((n + 1) % cols ? ' ' : '\\n');",
    found: OnceLock::new(),
};

/// Visual Studio insists on a function that no other compiler has.
const VISUAL_STUDIO: &str = "-Dscanf_s=scanf";

/// What gcc 14 and clang 16 need, to take the C that most textbooks teach.
const TEXTBOOK_C: &[&str] = &[
    "-std=gnu17",
    "-fpermissive",
    VISUAL_STUDIO,
    "-Wno-error=implicit-function-declaration",
    "-Wno-error=implicit-int",
];

/// C holds back what it writes to a pipe, and a crash or a timeout would lose
/// it. This has it write each line at once, as it does to a terminal.
const AS_TO_A_TERMINAL: &str = "#include <stdio.h>
__attribute__((constructor)) static void as_to_a_terminal(void) {
#ifdef _WIN32
    setvbuf(stdout, NULL, _IONBF, 0);
#else
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
#endif
}
";

fn has_main(text: &str) -> bool {
    tokens(text).windows(2).any(|two| two == ["main", "("])
}

fn build(
    job: Job,
    language: &str,
    other_dialect: &[&str],
) -> Result<Built> {
    let (out, helper) = (job.out(), job.out().with_extension("in"));
    fs::write(&helper, AS_TO_A_TERMINAL)?;
    let mut files = job.files.clone();
    // Another program may hold functions that this one calls.
    for (place, file) in files.iter_mut().enumerate().skip(1) {
        if has_main(&text_of(file)) {
            let wrapper = job.folder.path().join(format!("{place}.in"));
            fs::write(
                &wrapper,
                format!(
                    "#define main main_{place}\n#include \"{}\"\n",
                    file.display()
                ),
            )?;
            *file = wrapper;
        }
    }
    let folders = BTreeSet::from_iter(
        job.headers.iter().filter_map(|header| header.parent()),
    );
    let compile = |level| {
        // Without -x, the capitals in TOUR.C would make it C++.
        let flags = [level, "-Wall", "-x", language, "-o"];
        let mut rest = Vec::from(flags.map(OsStr::new));
        rest.push(out.as_os_str());
        rest.extend(
            folders
                .iter()
                .flat_map(|folder| ["-I".as_ref(), folder.as_os_str()]),
        );
        rest.extend(files.iter().map(|file| file.as_os_str()));
        rest.extend([helper.as_os_str(), "-lm".as_ref()]);
        job.compile(&[&[], other_dialect], &rest)
    };
    let mut compiled = compile("-O1")?;
    // An optimiser may take it that a missing `return` is never reached.
    if compiled.is_success && compiled.said.contains("-Wreturn-type") {
        let warnings = compiled.said;
        compiled = compile("-O0")?;
        compiled.said = warnings;
    }
    Ok(job.finish(compiled, vec![out.into()]))
}

/// Unoptimised, a variable that was never set still holds one value at a time.
const REPORTER: &str = r#"#pragma GCC optimize("O0")
#include <stdio.h>
#include <stdlib.h>
static int watched_line, watched_time, watched_calls;
static unsigned watched_depth;
static char watched_text[16384];
static void watched_work(int line, int work) {
    watched_time += work;
    if (watched_time > 200000) fprintf(stderr, "@watched [\"stops\",%d,%d]\n", watched_time, line), exit(0);
}
static void watched_say(const char *kind, int work) {
    watched_work(0, work);
    fprintf(stderr, "@watched [\"%s\",%d,%d,%u,%s]\n", kind, watched_time, watched_line, watched_depth, watched_text);
}
static void watched(const int *cells, int area) {
    int end = sprintf(watched_text, "\"*\",[");
    for (int n = 0; n < area; n++) end += sprintf(watched_text + end, "%d%c", cells[n], n + 1 < area ? ',' : ']');
    watched_say("holds", area);
}
#define WATCHED_SITE(line) watched_line = line, watched_depth = -(size_t)__builtin_frame_address(0)
#define WATCHED_SAY(line, kind, work, ...) (WATCHED_SITE(line), sprintf(watched_text, __VA_ARGS__), watched_say(kind, work))
#define WATCHED_NUMBER(x, so, otherwise) _Generic(x, _Bool: so, int: so, long: so, long long: so, \
    unsigned: so, unsigned long: so, unsigned long long: so, default: otherwise)
#define watched_turn(line) watched_work(line, 1)
#define watched_call(line, row, col) if (watched_calls++ < 150) WATCHED_SAY(watched_calls > 1 ? line : 0, "enters", 0, "[%d,%d]", row, col)
#define watched_return(recurs, ...) ({ __auto_type watched_value = (__VA_ARGS__); \
    WATCHED_SAY(__LINE__, "returns", 5, "null,%s", \
        !WATCHED_NUMBER(watched_value, recurs, 0) ? "null" : WATCHED_NUMBER(watched_value, watched_value, 0) ? "true" : "false"); \
    if (WATCHED_NUMBER(watched_value, recurs, 0)) \
        WATCHED_SAY(__LINE__, "counts", 0, "%lld", (long long)WATCHED_NUMBER(watched_value, watched_value, 0)); \
    watched_value; })
#define watched_stray(row, col) (sprintf(watched_text, "\"*\",{\"frees\":[%d,%d]}", row, col), watched_say("holds", 1))
#define watched_total(kind, name, total) WATCHED_SAY(__LINE__, kind, 1, "\"%s\",%lld", name, (long long)total)
#define watched_write(board) (WATCHED_SITE(__LINE__), watched((board).cells, area((board).size)))
#define mark(...) (WATCHED_SITE(__LINE__), mark(__VA_ARGS__))
#define unmark(...) (WATCHED_SITE(__LINE__), unmark(__VA_ARGS__))
#line 1
"#;

fn reporting(_: &Path, text: String) -> Option<String> {
    let and_report = "OLD, watched(board->cells, area(board->size))";
    let changes = [
        (
            "void unmark(Board *board, Square at) {",
            "OLD if (!contains(board->size, at) || is_free(board, at)) watched_stray(at.row, at.col);",
        ),
        // The brackets keep the macros away.
        ("void mark(", "void (mark)("),
        ("void unmark(", "void (unmark)("),
        ("[index_of(board->size, at)] = ++board->visited", and_report),
        ("[index_of(board->size, at)] = 0", and_report),
    ];
    let text = hooked(&text, 0);
    Some(REPORTER.to_string() + &replaced(text, &changes)?)
}
