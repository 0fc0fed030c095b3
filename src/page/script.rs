//! Turns `lesson.md` and the results of a run into a page.
//! `lessons/README.md` describes the notation.

use anyhow::{Context, Result, bail};
use minijinja::syntax::SyntaxConfig;
use minijinja::{Environment, UndefinedBehavior};
use pulldown_cmark::{Event, Parser, Tag, TagEnd};

use super::listing::{self, Source};
use super::{Block, Page, Question, Slots, Span, Step, Text, Voice};
use crate::words;

pub fn read(
    script: &str,
    sources: &[Source],
    slots: &Slots,
) -> Result<Page> {
    let markdown = fill_values(script, slots)?;
    let mut reader =
        Reader { events: Parser::new(&markdown), sources, slots };
    let mut steps: Vec<Step> = Vec::new();
    while let Some(event) = reader.events.next() {
        if let Event::Start(Tag::Heading { .. }) = event {
            let title =
                reader.text()?.into_iter().map(|s| s.text).collect();
            steps.push(Step { title, blocks: Vec::new() });
        } else {
            let step = steps.last_mut().context("it must open a step")?;
            step.blocks.push(reader.block(event)?);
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
    sources: &'a [Source],
    slots: &'a Slots,
}

impl Reader<'_> {
    fn block(&mut self, opening: Event) -> Result<Block> {
        match opening {
            Event::Start(Tag::Paragraph) => self.paragraph(),
            Event::Start(Tag::BlockQuote(_)) => self.question(),
            Event::Start(Tag::List(None)) => {
                let mut items = Vec::new();
                while let Some(Event::Start(Tag::Item)) = self.events.next()
                {
                    items.push(self.text()?);
                }
                Ok(Block::List(items))
            }
            other => bail!("a page has no place for {other:?}"),
        }
    }

    fn paragraph(&mut self) -> Result<Block> {
        let text = self.text()?;
        let opening = text.first().map_or("", |span| &span.text);
        match opening.split_once(' ') {
            Some(("@show", name)) => (self.slots.blocks.get(name).cloned())
                .with_context(|| format!("nothing fills @show {name}")),
            Some(("@code", names)) => {
                let listings: Result<Vec<String>> = names
                    .split(' ')
                    .map(|name| self.listing(name))
                    .collect();
                Ok(Block::Code(listings?.join("\n")))
            }
            _ if opening.starts_with('@') => bail!("{opening} is unknown"),
            _ => Ok(Block::Prose(text)),
        }
    }

    fn listing(&self, name: &str) -> Result<String> {
        (self.sources.iter())
            .find_map(|(_, text)| listing::cut(text, name))
            .with_context(|| format!("the code has no item called {name}"))
    }

    fn question(&mut self) -> Result<Block> {
        self.events.next();
        let mut prompt = self.text()?;
        let first = prompt.first_mut().context("a question is empty")?;
        let (name, rest) = (first.text.strip_prefix("@ask "))
            .and_then(|text| text.split_once(' '))
            .context("a quotation must open with @ask")?;
        let answer = (self.slots.answers.get(name).cloned())
            .with_context(|| format!("nothing answers @ask {name}"))?;
        first.text = rest.to_string();

        let (mut replies, mut explanation) = (Vec::new(), Vec::new());
        while let Some(Event::Start(Tag::Paragraph)) = self.events.next() {
            let mut text = self.text()?;
            let reply = text[0]
                .text
                .strip_prefix("@if ")
                .and_then(|rest| rest.split_once(' '));
            match reply.map(|(guess, rest)| {
                (answer.understand(guess), rest.to_string())
            }) {
                None => explanation.push(Block::Prose(text)),
                Some((guess, rest)) => {
                    text[0].text = rest;
                    // On another board, that guess may be right, or impossible.
                    replies.extend(
                        guess
                            .filter(|guess| *guess != answer.key())
                            .map(|guess| (guess, text)),
                    );
                }
            }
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
        let read =
            |body| read(&format!("# T\n\n{body}"), &[], &Slots::default());
        assert!(read("Plain words.").is_ok());
        for empty_slot in [
            "{{ length }}",
            "{% if stuck %}Stuck.{% endif %}",
            "@show walk",
            "@code first_free",
            "> @ask length How far?",
            "@shew walk",
        ] {
            assert!(read(empty_slot).is_err(), "{empty_slot}");
        }
    }
}
