use std::collections::BTreeMap;
use std::env::consts::EXE_SUFFIX;
use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use anyhow::Result;

use super::Language;
use super::hooks::hooked;
use crate::program::Built;
use crate::program::build::{Job, text_of};
use crate::program::watching::{Watching, replaced};

pub static JAVA: Language = Language {
    endings: &["java"],
    tools: &["javac"],
    question: &["-J-XshowSettings:properties", "-version"],
    // The `java` on the PATH may be too old for what this `javac` writes.
    located: |reply| {
        let home = reply.split_once("java.home = ")?.1.lines().next()?;
        let javac = format!("bin/javac{EXE_SUFFIX}");
        let mut places = Path::new(home.trim()).ancestors().take(2);
        let found = places.find(|place| place.join(&javac).exists())?;
        Some(found.join(javac).into())
    },
    needed: "a Java Development Kit, from adoptium.net",
    is_linked: true,
    is_program: |text| !Outline::of(text).mains.is_empty(),
    build,
    watching: Watching::Copy(reporting),
    prints_board: "for (int[] row : board)\n    System.err.println(java.util.Arrays.toString(row));",
    found: OnceLock::new(),
};

fn build(mut job: Job) -> Result<Built> {
    // Java insists that a file is named for its public class, and a course's web
    // site renames what is handed in. The copies also lose any byte-order mark.
    let (mut copies, mut programs) = (Vec::new(), Vec::new());
    let mut root = job.main.with_file_name("");
    for (place, (file, text)) in
        in_their_packages(&job.files).iter().enumerate()
    {
        let outline = Outline::of(text);
        let folder = job.folder.path().join(format!("copy{place}"));
        let copy = folder.join(format!("{}.java", outline.file_stem()));
        fs::create_dir_all(&folder)?;
        fs::write(&copy, text)?;
        job.rename(&copy, file);
        copies.push(copy);
        if *file == job.main {
            let package = PathBuf::from_iter(&outline.package);
            if root.ends_with(&package) {
                outline.package.iter().for_each(|_| _ = root.pop());
            }
        }
        programs
            .extend(outline.program().map(|class| (file.clone(), class)));
    }
    let out = job.out();
    let flags = ["-nowarn", "-encoding", "UTF-8", "-sourcepath"];
    let mut rest = Vec::from(flags.map(OsStr::new));
    rest.extend([root.as_os_str(), "-d".as_ref(), out.as_os_str()]);
    rest.extend(copies.iter().map(|copy| copy.as_os_str()));
    fs::create_dir(&out)?;
    // A short compilation is over before the full optimiser would pay.
    let compiled = job.compile(&[&["-J-XX:TieredStopAtLevel=1"]], &rest)?;
    programs.sort_by_key(|(file, _)| *file != job.main);
    let class = programs.first().map(|program| &*program.1);
    if compiled.is_success && class.is_none() {
        let error = "error: no class has a main method";
        return Ok(Built::Failed(vec![error.into()]));
    }
    let java = Path::new(job.tool).with_file_name("java");
    let flags = ["-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-cp"];
    let mut words: Vec<OsString> = vec![java.into()];
    words.extend(flags.map(OsString::from));
    let classes = std::env::join_paths([&*out, ".".as_ref()])?;
    words.extend([classes, class.unwrap_or_default().into()]);
    Ok(job.finish(compiled.without_warnings(), words))
}

/// The text of each file. A teacher's driver names no package, so it joins that
/// of the files beside it.
fn in_their_packages(files: &[PathBuf]) -> Vec<(PathBuf, String)> {
    let (mut read, mut beside) = (Vec::new(), BTreeMap::new());
    for file in files {
        let text = text_of(file);
        let package = Outline::of(&text).package.join(".");
        let has_none = package.is_empty();
        if !has_none {
            beside.entry(file.parent()).or_insert(package);
        }
        read.push((file, text, has_none));
    }
    let joined =
        read.into_iter().map(|(file, text, has_none)| {
            match beside.get(&file.parent()).filter(|_| has_none) {
                Some(name) => {
                    (file.clone(), format!("package {name}; {text}"))
                }
                None => (file.clone(), text),
            }
        });
    joined.collect()
}

/// Members for the exercise's class. They go on one line, so hold no comment.
const REPORTER: &str = r#"
static int watched_time, watched_calls;
static void watched_say(String kind, int work, int line, String more) {
    StackTraceElement[] calls = new Throwable().getStackTrace();
    int from = kind.equals("holds") ? 3 : 2;
    boolean is_lambda = (calls[2].getClassName() + calls[2].getMethodName()).contains("$");
    if (from == 2 && is_lambda) return;
    String site = (line < 0 ? calls[from].getLineNumber() : line) + "," + (calls.length - from);
    watched_work(0, work);
    System.err.println("@watched [\"" + kind + "\"," + watched_time + "," + site + "," + more + "]");
}
static void watched_work(int line, int work) {
    watched_time += work;
    if (watched_time > 200000) {
        System.err.println("@watched [\"stops\"," + watched_time + "," + line + "]");
        System.exit(0);
    }
}
static void watched_turn(int line) { watched_work(line, 1); }
static void watched(int[] cells) { watched_say("holds", cells.length, -1, "\"*\"," + Arrays.toString(cells)); }
static void watched_stray(Square at) { watched_say("holds", 1, -1, "\"*\",{\"frees\":[" + at.row + "," + at.col + "]}"); }
static void watched_total(String kind, String name, long total) { watched_say(kind, 1, -1, "\"" + name + "\"," + total); }
static void watched_write(Board board) { watched(board.cells); }
static void watched_call(int line, int row, int col) {
    if (watched_calls++ < 150) watched_say("enters", 0, watched_calls > 1 ? line : 0, "[" + row + "," + col + "]");
}
static <T> T watched_return(int recurs, T value) {
    watched_say("returns", 5, -1, "null," + (recurs == 1 && value instanceof Boolean ? value : null));
    if (recurs == 1 && value instanceof Number) watched_say("counts", 0, -1, "" + value);
    return value;
}"#;

fn reporting(_: &Path, text: String) -> Option<String> {
    let and_report = "OLD watched(cells);";
    let with_members = REPORTER.replace('\n', " ") + " OLD";
    let changes = [
        ("cells[size.index(at)] = ++visited;", and_report),
        ("cells[size.index(at)] = 0;", and_report),
        (
            "void unmark(Square at) {",
            "OLD if (!size.contains(at) || is_free(at)) watched_stray(at);",
        ),
        ("static class Board {", &with_members),
    ];
    replaced(hooked(&text, 1), &changes)
}

/// What a file declares.
#[derive(Default)]
struct Outline<'a> {
    package: Vec<&'a str>,
    /// The class that the file must be named for, or else its first.
    class: Option<&'a str>,
    /// The classes round each `main`, outermost first. Java 25 needs none.
    mains: Vec<Vec<&'a str>>,
}

impl<'a> Outline<'a> {
    fn of(text: &'a str) -> Outline<'a> {
        let (mut outline, tokens) = (Outline::default(), tokens(text));
        // For each brace that is open, the class that it began, if it did.
        let mut open: Vec<Option<&str>> = Vec::new();
        let (mut declared, mut is_public) = (None, false);
        for at in 0..tokens.len() {
            match tokens[at..] {
                ["package", ref rest @ ..] if open.is_empty() => {
                    let name = rest.iter().take_while(|&&word| word != ";");
                    outline.package =
                        name.copied().filter(|&word| word != ".").collect();
                }
                ["public", ..] => is_public = true,
                ["class" | "interface" | "enum" | "record", name, ..]
                    if name.starts_with(is_of_a_name) =>
                {
                    declared = Some(name);
                    if open.is_empty()
                        && (is_public || outline.class.is_none())
                    {
                        outline.class = declared;
                    }
                }
                ["void", "main", "(", ..] => outline
                    .mains
                    .push(open.iter().flatten().copied().collect()),
                ["{", ..] => open.push(declared.take()),
                ["}", ..] => (_, is_public) = (open.pop(), false),
                _ => {}
            }
        }
        outline
    }

    fn file_stem(&self) -> &str {
        let is_classless = self.mains.iter().any(Vec::is_empty);
        self.class.filter(|_| !is_classless).unwrap_or("Main")
    }

    /// The class to run.
    fn program(&self) -> Option<String> {
        let is_own = |main: &&Vec<&str>| main[..] == [self.file_stem()];
        let main = self.mains.iter().find(is_own).or(self.mains.first())?;
        let class = match main.is_empty() {
            true => self.file_stem().into(),
            false => main.join("$"),
        };
        Some([&self.package[..], &[&class]].concat().join("."))
    }
}

fn is_of_a_name(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '$'
}

/// Words and signs, without comments or anything in quotes.
pub fn tokens(mut text: &str) -> Vec<&str> {
    const SKIPPED: [(&str, &str); 5] = [
        ("//", "\n"),
        ("/*", "*/"),
        ("\"\"\"", "\"\"\""),
        ("\"", "\""),
        ("'", "'"),
    ];
    let mut all = Vec::new();
    while let Some(first) = text.chars().next() {
        if let Some((opening, closing)) =
            SKIPPED.iter().find(|(opening, _)| text.starts_with(opening))
        {
            let mut rest = text[opening.len()..].chars();
            while !rest.as_str().starts_with(closing) {
                match rest.next() {
                    Some('\\') if first != '/' => _ = rest.next(),
                    Some(_) => {}
                    None => return all,
                }
            }
            text = &rest.as_str()[closing.len()..];
            continue;
        }
        let word = text.find(|c| !is_of_a_name(c)).unwrap_or(text.len());
        let token;
        (token, text) = text.split_at(word.max(first.len_utf8()));
        all.extend(Some(token).filter(|_| !first.is_whitespace()));
    }
    all
}

#[test]
fn the_class_to_run_is_found_however_it_is_written() {
    let main = "static void main(String[] a) {}";
    for (text, stem, program) in [
        (format!("  public\nfinal class A {{ {main} }}"), "A", "A"),
        (
            format!("class B {{ {main} }} public class A {{ {main} }}"),
            "A",
            "A",
        ),
        (
            format!("class B {{ public int b; }} class A {{ {main} }}"),
            "B",
            "A",
        ),
        (
            format!("package p . q; class A {{ class B {{ {main} }} }}"),
            "A",
            "p.q.A$B",
        ),
        (
            format!(
                "/* public class X */ // class Y\nclass A {{ char c = '}}'; String s = \"\\\"}}\"; Object o = A.class; {main} }}"
            ),
            "A",
            "A",
        ),
        ("record P(int r) {} void main() {}".into(), "Main", "Main"),
    ] {
        let outline = Outline::of(&text);
        assert_eq!(outline.file_stem(), stem, "{text}");
        assert_eq!(outline.program().unwrap(), program, "{text}");
    }
}
