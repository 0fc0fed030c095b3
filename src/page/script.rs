//! Turns `lesson.md` and the results of a run into a page.
//! `lessons/README.md` describes the notation.

use anyhow::{Context, Result, bail, ensure};
use minijinja::syntax::SyntaxConfig;
use minijinja::{Environment, UndefinedBehavior};
use pulldown_cmark::{Event, Parser, Tag, TagEnd};

use super::listing::Source;
use super::{
    Block, Listing, Page, Question, Slots, Span, Step, Text, Try, Voice,
};
use crate::setup::Edition;
use crate::words;

pub fn read(
    script: &str,
    edition: Edition,
    sources: &[Source],
    slots: &Slots,
) -> Result<Page> {
    let markdown = fill_values(script, slots)?;
    let mut reader =
        Reader { events: Parser::new(&markdown), edition, sources, slots };
    let mut steps: Vec<Step> = Vec::new();
    while let Some(event) = reader.events.next() {
        if let Event::Start(Tag::Heading { .. }) = event {
            let title =
                reader.text()?.into_iter().map(|s| s.text).collect();
            steps.push(Step { title, blocks: Vec::new() });
        } else {
            let step = steps.last_mut().context("it must open a step")?;
            step.blocks.extend(reader.block(event)?);
        }
    }
    Ok(Page { steps })
}

pub fn fill_values(script: &str, slots: &Slots) -> Result<String> {
    let mut jinja = Environment::empty();
    jinja.set_syntax(SyntaxConfig::builder().trim_blocks(true).build()?);
    jinja.set_undefined_behavior(UndefinedBehavior::Strict);
    jinja.add_filter("counted", |n: u64, noun: &str| {
        words::counted(n, noun)
    });
    jinja.set_formatter(|out, _, value| {
        if value.is_integer() {
            Ok(out.write_str(&words::number(value))?)
        } else {
            Ok(write!(out, "{value}")?)
        }
    });
    Ok(jinja.render_str(script, slots.values.clone())?)
}

struct Reader<'a> {
    events: Parser<'a>,
    edition: Edition,
    sources: &'a [Source],
    slots: &'a Slots,
}

impl Reader<'_> {
    /// `None` for a paragraph that belongs to the other edition.
    fn block(&mut self, opening: Event) -> Result<Option<Block>> {
        Ok(Some(match opening {
            Event::Start(Tag::Paragraph) => {
                let text = self.text()?;
                return self.paragraph(text);
            }
            Event::Start(Tag::BlockQuote(_)) => self.question()?,
            Event::Start(Tag::List(None)) => {
                let mut items = Vec::new();
                while let Some(Event::Start(Tag::Item)) = self.events.next()
                {
                    items.push(self.text()?);
                }
                Block::List(items)
            }
            other => bail!("a page has no place for {other:?}"),
        }))
    }

    fn paragraph(&self, mut text: Text) -> Result<Option<Block>> {
        if !text.first().is_some_and(|span| span.text.starts_with('@')) {
            return Ok(Some(Block::Prose(text)));
        }
        let command = take_word(&mut text);
        let Slots { blocks, puzzles, .. } = self.slots;
        let unfilled =
            |name: &str| format!("nothing fills {command} {name}");
        Ok(Some(match &command[1..] {
            "show" => {
                let name = take_word(&mut text);
                blocks
                    .get(&*name)
                    .cloned()
                    .with_context(|| unfilled(&name))?
            }
            "try" => {
                let name = take_word(&mut text);
                let puzzle =
                    puzzles.get(&*name).with_context(|| unfilled(&name))?;
                Block::Try(Try { prompt: text, puzzle: puzzle.clone() })
            }
            "code" => Block::Code(Listing::of(
                self.edition,
                self.sources,
                &text[0].text,
            )?),
            other => match Edition::named(other) {
                Some(only) if only == self.edition => {
                    return self.paragraph(text);
                }
                Some(_) => return Ok(None),
                None => bail!("{command} is unknown"),
            },
        }))
    }

    fn question(&mut self) -> Result<Block> {
        self.events.next();
        let mut prompt = self.text()?;
        ensure!(
            take_word(&mut prompt) == "@ask",
            "a quotation must open with @ask"
        );
        let name = take_word(&mut prompt);
        let answer = (self.slots.answers.get(&*name).cloned())
            .with_context(|| format!("nothing answers @ask {name}"))?;

        let (mut replies, mut explanation) = (Vec::new(), Vec::new());
        while let Some(Event::Start(Tag::Paragraph)) = self.events.next() {
            let mut text = self.text()?;
            if !text[0].text.starts_with("@if ") {
                explanation.push(Block::Prose(text));
                continue;
            }
            take_word(&mut text);
            // On another board, that guess may be right, or impossible.
            let guess = answer.understand(&take_word(&mut text));
            let wrong = guess.filter(|guess| *guess != answer.key());
            replies.extend(wrong.map(|guess| (guess, text)));
        }
        Ok(Block::Question(Question {
            prompt,
            answer,
            replies,
            explanation,
        }))
    }

    /// The words up to the end of the current paragraph, item or heading.
    fn text(&mut self) -> Result<Text> {
        let mut text = Text::new();
        let mut voice = Voice::Plain;
        for event in self.events.by_ref() {
            match event {
                Event::Text(words) => append(&mut text, &words, voice),
                Event::Code(code) => append(&mut text, &code, Voice::Code),
                Event::SoftBreak => append(&mut text, " ", voice),
                Event::Start(Tag::Strong) => voice = Voice::Strong,
                Event::End(TagEnd::Strong) => voice = Voice::Plain,
                Event::End(_) => break,
                other => bail!("a sentence has no place for {other:?}"),
            }
        }
        Ok(text)
    }
}

fn take_word(text: &mut Text) -> String {
    let Some(first) = text.first_mut() else { return String::new() };
    let whole = std::mem::take(&mut first.text);
    let (word, rest) = whole.split_once(' ').unwrap_or((&whole, ""));
    first.text = rest.into();
    word.into()
}

fn append(text: &mut Text, words: &str, voice: Voice) {
    match text.last_mut() {
        Some(last) if last.voice == voice => last.text += words,
        _ => text.push(Span { text: words.to_string(), voice }),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slot_with_nothing_behind_it_is_an_error() {
        let read = |body| {
            read(
                &format!("# T\n\n{body}"),
                Edition::Rust,
                &[],
                &Slots::default(),
            )
        };
        assert!(read("Plain words.").is_ok());
        for empty_slot in [
            "{{ length }}",
            "{% if stuck %}Stuck.{% endif %}",
            "@show walk",
            "@code first_free",
            "> @ask length How far?",
            "@try moves Go on.",
            "@rust @show walk",
            "@shew walk",
        ] {
            assert!(read(empty_slot).is_err(), "{empty_slot}");
        }
    }
}
