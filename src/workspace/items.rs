//! Source as a list of functions, types and constants. This leans on tidy
//! layout: an item begins at the left margin, after a blank line.

use std::collections::HashSet;

pub fn split(source: &str) -> Vec<String> {
    let mut items: Vec<String> = Vec::new();
    for part in source.split("\n\n").map(|part| part.trim_matches('\n')) {
        match items.last_mut() {
            Some(item) if part.starts_with(' ') => {
                *item += &format!("\n\n{part}")
            }
            _ => items.push(part.into()),
        }
    }
    items
}

/// The items that `main` needs, at first hand or through others.
pub fn needed(items: &[String]) -> Vec<String> {
    let mut wanted = HashSet::from(["main"]);
    loop {
        let is_wanted = |item: &&String| {
            let heads = item.lines().filter(|line| indent(line) == 0);
            heads.filter_map(declared).any(|name| wanted.contains(name))
        };
        let kept: Vec<&String> = items.iter().filter(is_wanted).collect();
        let before = wanted.len();
        wanted.extend(kept.iter().flat_map(|item| uses(item)));
        if wanted.len() == before {
            return kept.into_iter().cloned().collect();
        }
    }
}

/// The words of the code, and those that a comment puts in backticks.
pub fn uses(code: &str) -> impl Iterator<Item = &str> {
    let parts = code.lines().flat_map(|line| {
        let is_prose = is_comment(line) || line.contains('`');
        line.split('`').skip(is_prose.into()).step_by(2)
    });
    parts.flat_map(words)
}

/// The item with `stub` for the body of this function, if it holds it.
pub fn blank(item: &str, name: &str, stub: &str) -> Option<String> {
    let mut lines: Vec<&str> = item.lines().collect();
    let first =
        lines.iter().position(|line| function(line) == Some(name))?;
    let find = |from: usize, test: &dyn Fn(&str) -> bool| {
        (from..lines.len()).find(|&at| test(lines[at]))
    };
    let mut head = find(first, &|line| line.ends_with([':', '{']))?;
    if lines[head + 1].trim_start().starts_with("\"\"\"") {
        head = find(head, &|line| line.ends_with("\"\"\""))?;
    }
    let margin = indent(lines[first]);
    let body = lines[head + 1..].iter();
    let length = body.take_while(|line| indent(line) > margin).count();
    let stub = textwrap::indent(stub, &" ".repeat(margin + 4));
    lines.splice(head + 1..head + 1 + length, [stub.as_str()]);
    Some(lines.join("\n"))
}

/// The functions of a learner's file that still hold a starter's TODO.
pub fn unwritten(source: &str) -> Vec<&str> {
    let lines: Vec<&str> = source.lines().collect();
    let holder = |(at, line): (usize, &&str)| {
        let is_stub =
            line.contains("not yet implemented") || line.contains("todo!(");
        let above = lines[..at].iter().rev();
        let mut outer = above.filter(|other| indent(other) < indent(line));
        let name = outer.find_map(|other| function(other));
        name.filter(|_| is_stub && !is_comment(line))
    };
    let mut names: Vec<_> =
        lines.iter().enumerate().filter_map(holder).collect();
    names.dedup();
    names
}

/// The name of the function whose declaration begins on this line.
pub fn function(line: &str) -> Option<&str> {
    const STATEMENTS: [&str; 8] =
        ["if", "elif", "else", "for", "while", "match", "return", "raise"];
    let name = declared(line)?;
    let before = line.split_once(&format!("{name}("))?.0;
    let is_statement = words(before).any(|word| STATEMENTS.contains(&word));
    (words(before).next().is_some() && !is_statement).then_some(name)
}

fn declared(line: &str) -> Option<&str> {
    let head = line.split(['(', '=', '{', ':']).next()?;
    let is_declaration = head != line && !is_comment(line);
    words(head).last().filter(|_| is_declaration && !head.starts_with(')'))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_')
        .filter(|word| word.starts_with(char::is_alphabetic))
}

fn is_comment(line: &str) -> bool {
    line.trim_start().starts_with(['#', '/', '"'])
}

fn indent(line: &str) -> usize {
    line.len() - line.trim_start().len()
}
