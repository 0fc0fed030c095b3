use std::sync::OnceLock;

use anyhow::Result;

use super::Language;
use crate::program::Built;
use crate::program::build::Job;
use crate::program::watching::Watching;

/// Python reads a file more strictly than `compile` reads its bytes.
const CHECK: &str = "
import sys
sys.tracebacklimit = 0
path = sys.argv[1]
source = open(path, 'rb').read()
lines = source.split(b'\\n')
if b'coding' not in b''.join(lines[:2]):
    for number, line in enumerate(lines, 1):
        if line.decode('utf-8', 'ignore').encode() != line:
            sys.exit('%s:%d: error: this line is not UTF-8, which Python expects. '
                'Save the file as UTF-8.' % (path, number))
compile(source, path, 'exec')";

pub static PYTHON: Language = Language {
    endings: &["py"],
    // On Windows, `python3` may only open the Store.
    tools: if cfg!(windows) {
        &["py", "python", "python3"]
    } else {
        &["python3", "python"]
    },
    question: &[
        "-c",
        "import sys; assert sys.version_info[0] > 2; print(sys.executable)",
    ],
    // This saves going through a launcher for each case.
    located: |reply| Some(reply.lines().last()?.trim().into()),
    needed: "Python 3, from python.org",
    is_linked: false,
    is_program: super::does_something,
    build,
    watching: Watching::Script(include_str!("watcher.py")),
    prints_board: "import sys\nprint(*board, sep=\"\\n\", file=sys.stderr)",
    found: OnceLock::new(),
};

fn build(job: Job) -> Result<Built> {
    let checked =
        job.compile(&[&["-I", "-S", "-c", CHECK]], &[&job.main])?;
    let mut words = vec![job.tool.into(), job.main.clone().into()];
    let package = job.main.with_file_name("");
    let is_module = job.main.ends_with("__main__.py")
        && package.join("__init__.py").exists();
    if let Some(name) = package.file_name().filter(|_| is_module) {
        words.splice(1.., ["-m".into(), name.into()]);
    }
    // Python gives its warnings again each time that it runs.
    let mut built = job.finish(checked.without_warnings(), words);
    if let (Built::Program(program), true) = (&mut built, is_module) {
        (program.home, program.main) =
            (package.parent().map(Into::into), None);
    }
    Ok(built)
}
