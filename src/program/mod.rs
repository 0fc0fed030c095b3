//! Builds, runs and stops a learner's program.

pub mod build;
pub mod class;
mod family;
mod languages;
mod process;
mod watching;

use std::ffi::OsString;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::sync::OnceLock;
use std::time::Duration;

use anyhow::{Context, Result};

use crate::course::Task;
use crate::course::input::Feed;
use crate::judge::Case;
use crate::judge::causes::Mistake;
use crate::judge::outcome::Outcome;
use crate::system::shell::quoted;
use crate::transcript::{self, Ran, Source};
use crate::words::notation::order_name;
use build::Workshop;
use process::{Launch, execute, execute_alone};
use watching::Twin;

pub use languages::Language;

pub enum Built {
    Program(Box<Program>),
    /// What the compiler said, with its first error first.
    Failed(Vec<String>),
}

pub struct Program {
    /// The command and its own arguments. Never empty.
    pub words: Vec<OsString>,
    /// Where it was built.
    pub folder: Option<Workshop>,
    /// Where it runs, if not here: beside its own files.
    pub home: Option<PathBuf>,
    pub source: Option<Source>,
    /// The file that it was built from, or that its command names.
    pub main: Option<PathBuf>,
    twin: OnceLock<Option<Twin>>,
}

/// How a program is given its cases.
#[derive(Clone, Copy)]
pub struct Calling<'a> {
    pub task: Task,
    pub feed: Feed<'a>,
    pub timeout: Duration,
    /// The teacher's files.
    pub with: &'a [PathBuf],
    /// Other programs are being run at the same time.
    pub is_crowded: bool,
}

impl Program {
    pub fn new(words: Vec<OsString>) -> Program {
        let (folder, home, source, main, twin) = Default::default();
        Program { words, folder, home, source, main, twin }
    }

    /// `python3 tour.py` is watched, as `tour.py` would be.
    pub fn command(words: Vec<OsString>) -> Program {
        let main = match &words[..] {
            [tool, file, ..]
                if Language::runs(tool.as_ref(), file.as_ref()) =>
            {
                Some(PathBuf::from(file))
            }
            _ => None,
        };
        let source = main.as_ref().map(|main| build::source(main, ""));
        Program { main, source, ..Program::new(words) }
    }

    /// `begins` is told of each case.
    pub fn try_cases(
        &self,
        cases: &[Case],
        calling: Calling,
        begins: &dyn Fn(&Case),
    ) -> Result<Vec<Outcome>> {
        let (task, gives_code) = (
            calling.task,
            self.source.as_ref().is_some_and(|source| source.gives_code),
        );
        let is_possible = &|mistake: Mistake| {
            task.can_show(mistake)
                && !(gives_code
                    && mistake.is_given_for(task.exercise.rule.method))
        };
        let run = |case: &Case| {
            begins(case);
            self.run(case, calling)
        };
        let watch = |case: &Case| self.watch(case, calling);
        transcript::try_cases(
            calling.task.exercise.rule,
            cases,
            is_possible,
            run,
            &watch,
        )
    }

    pub fn run(&self, case: &Case, calling: Calling) -> Result<Ran<'_>> {
        self.run_as(self.words.clone(), case, calling)
    }

    /// `None` if the program cannot be made to report on its board.
    pub fn watch(&self, case: &Case, calling: Calling) -> Option<Ran<'_>> {
        let twin = self.twin.get_or_init(|| self.make_twin()).as_ref()?;
        self.run_as(twin.words.clone(), case, calling).ok()
    }

    fn run_as(
        &self,
        mut words: Vec<OsString>,
        case: &Case,
        calling: Calling,
    ) -> Result<Ran<'_>> {
        let feed = calling.feed;
        words.extend(feed.arguments(case).into_iter().map(OsString::from));
        let workshop = self.folder.as_ref().map(Workshop::path);
        let launch = Launch {
            words,
            input: feed.input(case),
            home: self.home.as_deref(),
            workshop,
            timeout: calling.timeout,
        };
        let cannot_run = || {
            format!(
                "cannot run '{}'. Give a source file, or after -- a program that exists, with its folder (./tour)",
                launch.words[0].to_string_lossy()
            )
        };
        let mut ran = execute(&launch).with_context(cannot_run)?;
        if ran.may_have_waited && calling.is_crowded {
            ran = execute_alone(&launch).with_context(cannot_run)?;
        }
        // The name of a temporary folder would differ from one marking to the next.
        if let Some(folder) = workshop.and_then(Path::to_str) {
            for text in [&mut ran.stdout, &mut ran.stderr] {
                if text.contains(folder) {
                    *text = text.replace(&format!("{folder}{MAIN_SEPARATOR}work{MAIN_SEPARATOR}"), "").replace(folder, ".");
                }
            }
        }
        Ok(Ran {
            repeat: self.again("check", case, calling),
            replay: self.again("trace", case, calling),
            given: given(case, feed),
            has_usual_input: feed.is_usual(),
            source: self.source.as_ref(),
            ..ran
        })
    }

    /// A line for the learner's shell that runs this one case again.
    fn again(&self, verb: &str, case: &Case, calling: Calling) -> String {
        let words =
            self.words.iter().map(|word| quoted(&word.to_string_lossy()));
        let (command, numbers) = (
            words.collect::<Vec<_>>().join(" "),
            case.arguments().join(" "),
        );
        let program =
            match self.source.as_ref().map(|source| &*source.named) {
                None | Some("")
                    if verb == "check" && calling.feed.is_usual() =>
                {
                    return format!("echo {numbers} | {command} {numbers}");
                }
                None | Some("") => format!("-- {command}"),
                Some(Source::EXERCISE) => String::new(),
                Some(named) => quoted(named),
            };
        let mut flags = format!("--case {}", case.size);
        if !case.is_start_free {
            flags += &format!(":{}", case.size.name(case.start));
        }
        match case.order {
            _ if case.is_order_free => flags += " --order any",
            Some(order) => {
                flags += &format!(" --order {}", order_name(&order))
            }
            None => {}
        }
        for (flag, text) in calling.feed.flags() {
            flags += &format!(" {flag} {}", quoted(text));
        }
        for path in calling.with {
            flags +=
                &format!(" --with {}", quoted(&path.to_string_lossy()));
        }
        let task = calling.task.argument();
        format!("lessons {verb} {task} {flags} {program}").trim_end().into()
    }
}

/// What a program was given, and how to give it something else.
fn given(case: &Case, feed: Feed) -> String {
    let shown = |what, text: String| match text.trim_end() {
        "" => format!("no {what}"),
        text => format!("the {what} `{}`", text.replace('\n', "\\n")),
    };
    let (arguments, input) = (
        shown("arguments", feed.arguments(case).join(" ")),
        shown("input", feed.input(case)),
    );
    let remedy = match feed.is_usual() {
        true => {
            "If it wants something else, `--args` gives it other arguments, and `--input` other input."
        }
        false => "Compare that with what it reads.",
    };
    format!("It was given {arguments}, and {input}. {remedy}")
}
