//! Turns source files into a program, in a temporary folder.

use std::env;
use std::ffi::OsString;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::Duration;

use anyhow::{Context, Result};
use tempfile::TempDir;

use super::process::execute;
use super::{Built, Program};
use crate::answer;
use crate::system::files::{self, replace_file};
use crate::transcript::Ending;

const BUILD_TIME: Duration = Duration::from_secs(120);
const SEVERAL_PROGRAMS: &str = "error: more than one file could be the program. Call the right one main, as in main.py.";
const CHECK_PYTHON: &str = "import sys; sys.tracebacklimit = 0; \
    [compile(open(f, 'rb').read(), f, 'exec') for f in sys.argv[1:]]";

#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    Python,
    C,
    Cpp,
    Java,
    JavaScript,
    Rust,
}

impl Language {
    pub fn of(path: &Path) -> Option<Language> {
        Some(match &*path.extension()?.to_string_lossy().to_lowercase() {
            "py" => Language::Python,
            "c" => Language::C,
            "cpp" | "cc" => Language::Cpp,
            "java" => Language::Java,
            "js" => Language::JavaScript,
            "rs" => Language::Rust,
            _ => return None,
        })
    }

    /// The first of its usual compilers or interpreters that really runs.
    fn tool(self) -> Result<OsString> {
        static FOUND: [OnceLock<Option<OsString>>; 6] =
            [const { OnceLock::new() }; 6];
        let (names, question, needed): (&[&str], &[&str], _) = match self {
            // On Windows, `python3` may only open the Store. Asking where the
            // interpreter is also saves going through a launcher for each case.
            Language::Python => (
                if cfg!(windows) {
                    &["py", "python", "python3"]
                } else {
                    &["python3", "python"]
                },
                &[
                    "-c",
                    "import sys; assert sys.version_info[0] > 2; print(sys.executable)",
                ],
                "Python 3, from python.org",
            ),
            Language::C => (
                &["cc", "gcc", "clang"],
                &["--version"],
                "a C compiler, such as gcc",
            ),
            Language::Cpp => (
                &["c++", "g++", "clang++"],
                &["--version"],
                "a C++ compiler, such as g++",
            ),
            Language::Java => (
                &["javac"],
                &["-version"],
                "a Java Development Kit, from adoptium.net",
            ),
            Language::JavaScript => {
                (&["node"], &["--version"], "Node.js, from nodejs.org")
            }
            Language::Rust => {
                (&["rustc"], &["--version"], "Rust, from rustup.rs")
            }
        };
        let works = |name: &&str| {
            let words: Vec<_> = [name]
                .into_iter()
                .chain(question)
                .map(OsString::from)
                .collect();
            let ran =
                execute(&words, String::new(), None, BUILD_TIME).ok()?;
            let found = if self == Language::Python {
                ran.stdout.trim()
            } else {
                name
            };
            matches!(ran.ending, Ending::Exited(Some(0), _))
                .then(|| found.into())
        };
        let found = FOUND[self as usize]
            .get_or_init(|| names.iter().find_map(works));
        found.clone().with_context(|| {
            format!(
                "cannot find {}. Install {needed}, and put it on the PATH.",
                names[0]
            )
        })
    }
}

pub fn workshop() -> Result<TempDir> {
    tempfile::tempdir().context("cannot make a temporary folder")
}

/// One file, where it stands, so that it can import its neighbours.
pub fn build_file(path: &Path, language: Language) -> Result<Built> {
    let name = path.to_string_lossy();
    File::open(path).with_context(|| {
        format!("cannot read '{name}'. Check its name and folder")
    })?;
    build(&[std::path::absolute(path)?], language, workshop()?, &name)
}

/// The files must have absolute paths. An error means that a tool is missing.
pub fn build(
    files: &[PathBuf],
    language: Language,
    folder: TempDir,
    name: &str,
) -> Result<Built> {
    let (tool, entries) = (language.tool()?, entries(files));
    let is_linked =
        matches!(language, Language::C | Language::Cpp | Language::Java);
    if entries.len() > 1 && !is_linked {
        return Ok(Built::Failed(vec![SEVERAL_PROGRAMS.into()]));
    }
    let main = entries[0];
    let out = folder
        .path()
        .join(format!("lessons-built{}", env::consts::EXE_SUFFIX));
    let words = |flags: &[&str], paths: &[PathBuf]| -> Vec<OsString> {
        let flags = flags.iter().map(OsString::from);
        [tool.clone()]
            .into_iter()
            .chain(flags)
            .chain(paths.iter().map(OsString::from))
            .collect()
    };
    let (only_main, to) = ([main.clone()], &*out.to_string_lossy());
    let compile = match language {
        Language::Python => words(&["-I", "-S", "-c", CHECK_PYTHON], files),
        Language::JavaScript => words(&["--check"], &only_main),
        Language::C | Language::Cpp => {
            [words(&["-O1", "-w", "-o", to], files), vec!["-lm".into()]]
                .concat()
        }
        Language::Rust => words(
            &[
                "--edition=2021",
                "--crate-name=tour",
                "-Awarnings",
                "-Copt-level=1",
                "-o",
                to,
            ],
            &only_main,
        ),
        Language::Java => {
            fs::create_dir(&out)?;
            let beside = main.with_file_name("");
            let flags = [
                "-nowarn",
                "-encoding",
                "UTF-8",
                "-sourcepath",
                &beside.to_string_lossy(),
                "-d",
                to,
            ];
            words(&flags, &named_for_their_classes(files, folder.path())?)
        }
    };
    let ran =
        execute(&compile, String::new(), Some(folder.path()), BUILD_TIME)?;
    if !matches!(ran.ending, Ending::Exited(Some(0), _)) {
        let mut said = ran.stderr + &ran.stdout;
        for place in [main.with_file_name(""), folder.path().join("")] {
            said = said.replace(&*place.to_string_lossy(), "");
        }
        return Ok(Built::Failed(vec![said]));
    }
    let words = match language {
        Language::Python | Language::JavaScript => words(&[], &only_main),
        Language::Java => {
            let class = match &main_classes(&out)?[..] {
                [class] => class.clone(),
                [] => {
                    return Ok(Built::Failed(vec![
                        "error: no class has a main method".into(),
                    ]));
                }
                several if several.contains(&"Main".into()) => {
                    "Main".into()
                }
                _ => {
                    return Ok(Built::Failed(vec![
                        SEVERAL_PROGRAMS.into(),
                    ]));
                }
            };
            [
                "java",
                "-Dfile.encoding=UTF-8",
                "-Dstdout.encoding=UTF-8",
                "-cp",
                to,
                &class,
            ]
            .map(OsString::from)
            .into()
        }
        _ => vec![out.clone().into()],
    };
    Ok(Built::Program(Program {
        words,
        folder: Some(folder),
        source: Some(name.into()),
    }))
}

fn text_of(path: &Path) -> String {
    answer::text(&fs::read(path).unwrap_or_default())
}

/// The file called main; or else one that uses the others and is not used.
/// More than one, if there is no telling.
fn entries(files: &[PathBuf]) -> Vec<&PathBuf> {
    let stem = |file: &PathBuf| {
        file.file_stem().unwrap_or_default().to_string_lossy().into_owned()
    };
    let is_import = |line: &&str| {
        ["import", "require", "mod "].iter().any(|word| line.contains(word))
    };
    let imports_of = |file: &PathBuf| {
        text_of(file)
            .lines()
            .filter(is_import)
            .collect::<Vec<_>>()
            .join("\n")
    };
    let stems: Vec<String> = files.iter().map(stem).collect();
    let imports: Vec<String> = files.iter().map(imports_of).collect();
    let uses = |file: usize, other: usize| {
        file != other && imports[file].contains(&stems[other])
    };
    let merit = |file: usize| {
        (
            stems[file].eq_ignore_ascii_case("main"),
            !stems[file].contains("test"),
            !(0..files.len()).any(|other| uses(other, file)),
            (0..files.len()).any(|other| uses(file, other)),
        )
    };
    let merits: Vec<_> = (0..files.len()).map(merit).collect();
    let best = merits.iter().max();
    files
        .iter()
        .zip(&merits)
        .filter(|&(_, merit)| Some(merit) == best)
        .map(|(file, _)| file)
        .collect()
}

/// Java insists that a file is named for its public class, and a course's web
/// site renames what is handed in. The copies also lose any byte-order mark.
fn named_for_their_classes(
    files: &[PathBuf],
    folder: &Path,
) -> Result<Vec<PathBuf>> {
    let copy = |(place, file): (usize, &PathBuf)| {
        let text = text_of(file);
        let declared = text.lines().find_map(|line| {
            line.strip_prefix("public ")?.split_once("class ")
        });
        let class = declared.and_then(|(_, rest)| {
            rest.split(|c: char| !c.is_alphanumeric() && c != '_').next()
        });
        let name = class
            .map_or(file.file_name().unwrap_or_default().into(), |class| {
                PathBuf::from(format!("{class}.java"))
            });
        let path = folder.join(format!("copy{place}")).join(name);
        replace_file(&path, &text).map(|()| path)
    };
    files.iter().enumerate().map(copy).collect()
}

fn main_classes(classes: &Path) -> Result<Vec<String>> {
    let has_main = |file: &&PathBuf| {
        let bytes = fs::read(file).unwrap_or_default();
        let holds = |part: &[u8]| {
            bytes.windows(part.len()).any(|window| window == part)
        };
        holds(b"\x00\x04main") && holds(b"([Ljava/lang/String;)V")
    };
    let all = files::under(classes)?;
    let name = |file: &PathBuf| {
        Some(
            file.strip_prefix(classes)
                .ok()?
                .with_extension("")
                .to_string_lossy()
                .replace(['/', '\\'], "."),
        )
    };
    Ok(all.iter().filter(has_main).filter_map(name).collect())
}
