//! A starter in Python, C or Java: the functions to write, and below them as
//! much of the course as they need. It stands alone, so it can be handed in.

use std::collections::BTreeSet;

use anyhow::{Context, Result};

use super::{Lang, items};
use crate::course::{COURSE, Task};
use crate::page::{Slots, script};
use crate::transcript::Source;

pub const GIVEN: &str = Source::GIVEN;

/// All that a starter needs to know of its language.
pub struct Form {
    template: &'static str,
    /// The body of a function that is still to be written.
    stub: &'static str,
    /// Puts the learner's functions and the given ones together. It also gets
    /// the source that they were cut from.
    assemble: fn(&[String], Vec<String>, &str) -> String,
    /// Whether the lessons' own code comes before the template.
    has_listings: bool,
}

impl Lang {
    /// `None` for a language whose exercises take more than one file.
    pub(super) fn form(self) -> Option<Form> {
        Some(match self {
            Lang::Python => Form {
                template: include_str!("templates/python.txt"),
                stub: "raise NotImplementedError(\"not yet implemented\")  # TODO",
                assemble: |own, given, source| python(own, &given, source),
                has_listings: true,
            },
            Lang::C => Form {
                template: include_str!("templates/c.txt"),
                stub: "// TODO: put your code in place of these two lines.\n\
                       fputs(\"not yet implemented\\n\", stderr);\nexit(1);",
                assemble: |own, given, _| c(own, given),
                has_listings: false,
            },
            Lang::Java => Form {
                template: include_str!("templates/java.txt"),
                stub: "throw new UnsupportedOperationException(\"not yet implemented\"); // TODO",
                assemble: |own, given, _| java(own, &given),
                has_listings: false,
            },
            Lang::Rust => return None,
        })
    }
}

pub fn starter(task: Task, form: Form) -> Result<String> {
    let Form { template, stub, assemble, has_listings } = form;
    let names = task.exercise.starter.functions();
    let mut slots = Slots::default();
    slots
        .set("task", task.name())
        .set("lesson", task.lesson.number)
        .set("function", names.last().copied().unwrap_or_default());
    let mut source = String::new();
    if has_listings {
        for lesson in &COURSE[..task.lesson.number] {
            source += &format!("{}\n", lesson.python);
        }
    }
    source += &script::fill_values(template, &slots)?;

    let mut given = items::needed(&items::split(&source));
    let mut own = Vec::new();
    for name in names {
        let blank = |(at, item): (usize, &String)| {
            Some((at, items::blank(item, name, stub)?))
        };
        let (at, item) = (given.iter().enumerate().find_map(blank))
            .with_context(|| format!("the starter has no {name}"))?;
        given.remove(at);
        own.push(item);
    }
    Ok(assemble(&own, given, &source))
}

fn python(own: &[String], given: &[String], source: &str) -> String {
    let (own, given) = (own.join("\n\n\n"), given.join("\n\n\n"));
    let code = format!("{own}\n\n\n# {GIVEN}\n\n{given}");
    let mut imports = BTreeSet::new();
    for line in source.lines().filter(|line| line.starts_with("from ")) {
        let (from, names) = line.split_once(" import ").unwrap_or_default();
        for name in names.split(", ") {
            let is_used = items::uses(&code).any(|word| word == name);
            if is_used && !from.starts_with("from lessons.") {
                imports.insert(format!("{from} import {name}\n"));
            }
        }
    }
    // The first import lets a signature name a type that comes further down.
    format!(
        "from __future__ import annotations\n{}\n\n{code}\n\n\n\
         if __name__ == \"__main__\":\n    main()\n",
        String::from_iter(imports)
    )
}

/// C must be told of a type or a function before it is used.
fn c(own: &[String], given: Vec<String>) -> String {
    let prototype = |item: &String| {
        let head =
            item.lines().find(|line| items::function(line).is_some());
        Some(head?.replace(" {", ";\n"))
    };
    let (functions, types): (Vec<_>, Vec<_>) =
        given.into_iter().partition(|item| prototype(item).is_some());
    let mut prototypes =
        String::from_iter(functions.iter().flat_map(prototype))
            .replace("int main(void);\n", "");
    if !prototypes.is_empty() {
        prototypes =
            format!("// These are given, further down.\n{prototypes}\n");
    }
    format!(
        "#include <assert.h>\n#include <stdbool.h>\n#include <stdio.h>\n\
         #include <stdlib.h>\n\n{}\n\n{prototypes}{}\n\n// {GIVEN}\n\n{}\n",
        types.join("\n\n"),
        own.join("\n\n"),
        functions.join("\n\n")
    )
}

fn java(own: &[String], given: &[String]) -> String {
    let (own, given) = (own.join("\n\n"), given.join("\n\n"));
    let members = format!("{own}\n\n// {GIVEN}\n\n{given}\n");
    let members = textwrap::indent(&members, "    ");
    format!("import java.util.*;\n\nclass Exercise {{\n{members}}}\n")
}
