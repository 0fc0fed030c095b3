//! C and C++.

use std::collections::BTreeSet;
use std::ffi::OsStr;
use std::fs;
use std::path::Path;
use std::sync::OnceLock;

use anyhow::Result;

use super::Language;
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

const REPORTER: &str = r#"#include <stdio.h>
#include <stdlib.h>
static int watched_line, watched_time;
static unsigned watched_depth;
static void watched(const int *cells, int area) {
    static char text[16384];
    int end = 0;
    for (int n = 0; n < area; n++) end += sprintf(text + end, ",%d", cells[n]);
    watched_time += area;
    fprintf(stderr, "@watched [\"holds\",%d,%d,%u,\"*\",[%s]]\n", watched_time, watched_line, watched_depth, text + 1);
    if (watched_time > 200000) fprintf(stderr, "@watched [\"stops\",%d]\n", watched_time), exit(0);
}
#define WATCHED_SITE watched_line = __LINE__, watched_depth = -(size_t)__builtin_frame_address(0)
#define mark(...) (WATCHED_SITE, mark(__VA_ARGS__))
#define unmark(...) (WATCHED_SITE, unmark(__VA_ARGS__))
#line 1
"#;

fn reporting(_: &Path, text: String) -> Option<String> {
    let and_report = "OLD, watched(board->cells, area(board->size))";
    let changes = [
        // The brackets keep the macros away.
        ("void mark(", "void (mark)("),
        ("void unmark(", "void (unmark)("),
        ("[index_of(board->size, at)] = ++board->visited", and_report),
        ("[index_of(board->size, at)] = 0", and_report),
    ];
    Some(REPORTER.to_string() + &replaced(text, &changes)?)
}
