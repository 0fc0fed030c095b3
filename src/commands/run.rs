use anyhow::{Context, Result};

use super::Status;
use super::options::{LessonOptions, note_unused};
use crate::course::values::{self, Asked, first_step};
use crate::course::{Lesson, with_replays};
use crate::setup::Setup;
use crate::terminal::timeline::Timeline;
use crate::terminal::{Console, page, player, progress, stepper};

const EXAMPLES: &str = "\
Examples:
  lessons run 3
  lessons run naive --size 5x6 --start c3
  lessons run 5 --order sorted --step 5
  lessons run 6 --replay
  lessons run 6 --bare";

/// Take a lesson, a step at a time
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The lesson's number or name
    #[arg(allow_negative_numbers = true)]
    lesson: String,

    #[command(flatten)]
    options: LessonOptions,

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
}

pub fn run(args: &Args, console: &Console) -> Result<Status> {
    let lesson = values::lesson(&args.lesson)?;
    let asked =
        Asked { budget: args.budget.as_deref(), ..args.options.asked() };
    let setup = asked.setup(
        lesson.default_size,
        lesson.default_start,
        lesson.max_squares,
    )?;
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
    let page = progress::during(status, || lesson.page(&setup))?;
    let first = first_step(args.step.as_deref(), lesson, &page)?;
    if console.is_interactive() && !args.all {
        stepper::step_through(lesson, &page, first, console)?;
    } else {
        let look = console.look();
        console.print(&page::whole(lesson, &page, first, look))?;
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
        player::recite(replay)?;
    } else {
        progress::during(|| "Replaying".into(), || player::recite(replay))?;
    }
    Ok(())
}
