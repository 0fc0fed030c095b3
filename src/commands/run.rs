use anyhow::{Context, Result};

use super::Status;
use super::options::{LessonOptions, Reading, note_unused};
use crate::course::values::{self, Asked};
use crate::course::{COURSE, Lesson, with_replays};
use crate::setup::Setup;
use crate::terminal::stepper::step_through;
use crate::terminal::timeline::Timeline;
use crate::terminal::{Console, page, player, progress};
use crate::workspace::Bookmark;

const EXAMPLES: &str = "\
Examples:
  lessons run 3
  lessons run 1 --lang python
  lessons run
  lessons run naive --size 5x6 --start c3
  lessons run 5 --order sorted --step 5
  lessons run 6 --replay
  lessons run 6 --bare";

/// Take a lesson, a step at a time
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The lesson's number or name [default: where you left off]
    #[arg(allow_negative_numbers = true)]
    lesson: Option<String>,

    #[command(flatten)]
    options: LessonOptions,

    #[command(flatten)]
    reading: Reading,

    /// The most placements that a search may make [default: 10000000]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    budget: Option<String>,

    /// Begin at this step
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    step: Option<String>,

    /// Print the lesson without waiting, answers included
    #[arg(long)]
    all: bool,

    /// Print only the result
    #[arg(long, conflicts_with = "step")]
    bare: bool,

    #[arg(help = format!("Watch the moves one by one, in lessons {}", with_replays()))]
    #[arg(long, conflicts_with_all = ["step", "bare"])]
    replay: bool,

    /// Replay lesson 6's plain search, not the one in Warnsdorff's order
    #[arg(long, requires = "replay")]
    plain: bool,
}

pub fn run(args: &Args, console: &Console) -> Result<Status> {
    let (lesson, bookmarked) = match &args.lesson {
        Some(text) => (values::lesson(text)?, 0),
        None => Bookmark::read(console).place().unwrap_or((COURSE[0], 0)),
    };
    let asked = Asked {
        budget: args.budget.as_deref(),
        is_plain: args.plain,
        ..args.options.asked()
    };
    let setup = asked.setup(
        lesson.default_size,
        lesson.default_start,
        lesson.max_squares,
    )?;
    let edition = args.reading.edition(console);
    let setup = Setup { edition, ..setup };
    note_unused(&asked, lesson, console);
    if args.replay {
        replay(lesson, &setup, args.all, console)?;
        return Ok(Status::Done);
    }
    let status = || format!("Running lesson {}", lesson.number);
    if args.bare {
        console
            .write(&progress::during(status, || (lesson.bare)(&setup)))?;
        return Ok(Status::Done);
    }
    let step = args.step.as_ref().map(|text| values::step(text, lesson));
    let first = step.transpose()?.unwrap_or(bookmarked);
    if console.is_interactive() && !args.all {
        // Trying another board is an excursion, and leaves the bookmark alone.
        let is_usual = asked.settings().next().is_none();
        let mut wants_more =
            step_through(lesson, setup, first, console, |step| {
                is_usual.then(|| Bookmark::reach(lesson, step));
            })?;
        for &next in &COURSE[lesson.number..] {
            let reached = |step| Bookmark::reach(next, step);
            wants_more = wants_more
                && step_through(
                    next,
                    Setup { edition, ..next.default_setup() },
                    0,
                    console,
                    reached,
                )?;
        }
    } else {
        let page = progress::during(status, || lesson.page(&setup))?;
        console.print(&page::whole(
            lesson,
            &page,
            first,
            console.look(),
        ))?;
    }
    Ok(Status::Done)
}

fn replay(
    lesson: &Lesson,
    setup: &Setup,
    in_words: bool,
    console: &Console,
) -> Result<()> {
    let start = lesson.replay.with_context(|| {
        format!(
            "lesson {} has no moves to replay. --replay works in lessons {}.",
            lesson.number,
            with_replays()
        )
    })?;
    let replay = start(setup)?;
    if console.can_fill_screen() && !in_words {
        let (number, start) = (lesson.number, setup.start_name());
        let title =
            format!("Lesson {number} · {} from {start}", setup.size);
        player::play(&title, Timeline::new(replay, setup.size), console)?;
    } else if console.is_terminal() {
        player::recite(replay, None, console)?;
    } else {
        progress::during(
            || "Replaying".into(),
            || player::recite(replay, None, console),
        )?;
    }
    Ok(())
}
