//! What the learner does at the keyboard: predictions, tries and runs. One
//! Enter skips any of them.

use super::pager::{Leave, Pager};
use super::{Line, page, scene};
use crate::lessons::board::Square;
use crate::page::{
    Block, Diagram, Question, Run, Scene, Text, Tone, Try, spans,
};
use crate::words::notation::squares_typed;

impl Pager<'_> {
    pub fn ask(&mut self, question: &Question) -> Result<(), Leave> {
        self.show(&page::prompt(
            "Predict: ",
            &question.prompt,
            self.console.look(),
        ))?;
        let answer = &question.answer;
        let is_wrong = |guess: &Option<String>| {
            guess.as_ref().is_some_and(|guess| *guess != answer.key())
        };
        let reply = |guess: &Option<String>| {
            let found = question
                .replies
                .iter()
                .find(|reply| Some(&reply.0) == guess.as_ref());
            found.map_or(Vec::new(), |reply| {
                [reply.1.clone(), spans(" ")].concat()
            })
        };
        let mut guess = self.guess(question)?;
        if is_wrong(&guess) && answer.has_second_try() {
            self.remark(
                Tone::Advice,
                "Not quite. ",
                reply(&guess),
                "Try once more.",
            )?;
            guess = self.guess(question)?;
        }
        let (tone, verdict) = match &guess {
            None => (Tone::Strong, "Skipped. "),
            _ if is_wrong(&guess) => (Tone::Advice, "Not quite. "),
            _ => (Tone::Good, "Right! "),
        };
        self.remark(
            tone,
            verdict,
            reply(&guess),
            &format!("The answer is {}.", answer.text()),
        )?;
        self.blocks(&question.explanation)
    }

    /// What is not understood costs no try. `None` is a skip.
    fn guess(
        &mut self,
        question: &Question,
    ) -> Result<Option<String>, Leave> {
        let (form, mut lead) = (question.answer.form(), "Type");
        loop {
            let typed =
                self.read(&format!("{lead} {form}, or Enter to skip"))?;
            match question.answer.understand(&typed) {
                None if !typed.is_empty() => lead = "Please type",
                guess => return Ok(guess),
            }
        }
    }

    pub fn attempt(&mut self, attempt: &Try) -> Result<(), Leave> {
        let (puzzle, mut picks) = (&attempt.puzzle, Vec::new());
        let mut now = puzzle.scene(&picks);
        let example = example(&now.diagram);
        let undo = if puzzle.needs_undo() { " u to undo," } else { "" };
        let prompt = format!(
            "Type squares such as {example},{undo} or Enter to skip"
        );
        while !puzzle.is_solved(&picks) {
            // The task comes again each time, as the last board has pushed it away.
            let mut lines =
                page::prompt("Try: ", &attempt.prompt, self.console.look());
            lines.push(Line::BLANK);
            lines.extend(self.drawn(&now, None, lines.len()));
            self.show(&lines)?;
            let typed = self.read(&prompt)?;
            if typed.is_empty() {
                let (typed, ending) = attempt.worked();
                self.remark(
                    Tone::Strong,
                    "Skipped. ",
                    Vec::new(),
                    &format!("Here it is worked: {typed}"),
                )?;
                return self.show(&self.drawn(&ending, None, self.unread));
            }
            now = respond(attempt, &mut picks, &typed);
        }
        self.remark(Tone::Good, "Done!", Vec::new(), "")?;
        self.show(&self.drawn(&now, None, self.unread))
    }

    pub fn run(&mut self, run: &Run) -> Result<(), Leave> {
        let (code, last) = (Some((&run.listing, usize::MAX)), run.last());
        self.show(&self.drawn(&run.moments[0], code, 0))?;
        if self
            .read("Type s to step through this code, or Enter to skip")?
            .is_empty()
        {
            let ending = Scene { stack: None, ..run.moments[last].clone() };
            self.remark(
                Tone::Strong,
                "Skipped. ",
                Vec::new(),
                "This is how it ends:",
            )?;
            return self.show(&self.drawn(&ending, None, self.unread));
        }
        let mut at = last.min(1);
        loop {
            self.show(&self.drawn(&run.moments[at], code, 0))?;
            let landmark = run.landmark_after(at);
            let leap = landmark.and_then(|next| run.moments[next].landmark);
            let leap = leap
                .map_or(String::new(), |name| format!("n: next {name}, "));
            let keys = match at == last {
                true => "Enter: go on with the lesson, p: previous".into(),
                false => format!("Enter: step, p: previous, {leap}e: end"),
            };
            let typed =
                self.read(&format!("{} of {}. {keys}", at + 1, last + 1))?;
            at = match typed.as_str() {
                "p" | "previous" | "u" => at.saturating_sub(1),
                _ if at == last => return Ok(()),
                "n" | "next" => landmark.unwrap_or(at + 1),
                "e" | "end" => last,
                other => other
                    .parse()
                    .map_or(at + 1, |to: usize| to.clamp(1, last + 1) - 1),
            };
        }
    }

    fn drawn(
        &self,
        scene: &Scene,
        code: scene::Code,
        lines_above: usize,
    ) -> Vec<Line> {
        let height = self.room().saturating_sub(lines_above);
        scene::draw_or_tell(scene, code, self.console.look(), height)
    }

    fn remark(
        &mut self,
        tone: Tone,
        label: &'static str,
        lead: Text,
        words: &str,
    ) -> Result<(), Leave> {
        let mut remark = tone.remark(label, words);
        remark.text.splice(0..0, lead);
        self.blocks(&[Block::Remarks(vec![remark])])
    }
}

fn example(diagram: &Diagram) -> String {
    diagram.spell(Square { row: diagram.size.rows - 1, col: 0 })
}

/// People name squares by the numbers on them, too. Rows and columns come first.
fn squares_meant(diagram: &Diagram, typed: &str) -> Option<Vec<Square>> {
    let named = squares_typed(typed, diagram.size);
    let is_on_board =
        |all: &Vec<Square>| all.iter().all(|&at| diagram.size.contains(at));
    if named.as_ref().is_some_and(is_on_board) {
        return named;
    }
    let numbers = typed.split([' ', ',']).filter(|word| !word.is_empty());
    let numbered: Option<Vec<_>> =
        numbers.map(|number| only_square_with(diagram, number)).collect();
    numbered.filter(|all| !all.is_empty()).or(named)
}

fn only_square_with(diagram: &Diagram, number: &str) -> Option<Square> {
    number.trim_start_matches('#').parse::<u32>().ok()?;
    let mut squares = diagram.squares();
    squares.retain(|&at| {
        diagram.cell(at).is_some_and(|cell| cell.text == number)
    });
    <[Square; 1]>::try_from(squares).ok().map(|[only]| only)
}

/// Takes a line's squares up to the first wrong one, and gives what to show.
fn respond(attempt: &Try, picks: &mut Vec<Square>, typed: &str) -> Scene {
    let puzzle = &attempt.puzzle;
    let saying = |picks: &[Square], words: &str| Scene {
        words: words.into(),
        ..puzzle.scene(picks)
    };
    let letters =
        typed.to_lowercase().replace("undo", "u").replace(' ', "");
    if letters.chars().all(|letter| letter == 'u') {
        if picks.is_empty() {
            let task = puzzle.scene(picks).words;
            return saying(
                picks,
                &format!("You have no pick to undo. {task}"),
            );
        }
        picks.truncate(picks.len().saturating_sub(letters.len()));
        return puzzle.scene(picks);
    }
    let diagram = puzzle.scene(picks).diagram;
    let Some(squares) = squares_meant(&diagram, typed) else {
        let example = example(&diagram);
        return saying(
            picks,
            &format!(
                "That is not a square. Write one as {example}, by the labels round the board."
            ),
        );
    };
    for square in squares {
        if puzzle.is_solved(picks) {
            break;
        } else if !diagram.size.contains(square) {
            return saying(picks, "That square is off the board.");
        } else if let Some(refusal) = attempt.refusal(picks, square) {
            return refusal;
        }
        picks.push(square);
    }
    puzzle.scene(picks)
}
