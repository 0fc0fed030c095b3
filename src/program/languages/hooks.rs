//! Adds calls to the learner's part of a C or Java starter, in the copy that is
//! watched. Each language defines them. No line moves.

use super::java::tokens;
use crate::transcript::Source;

/// Hooks each function that marks a square, or calls itself. They lie inside `nesting` braces.
pub fn hooked(text: &str, nesting: isize) -> String {
    let tokens = tokens(&text[..text.find(Source::GIVEN).unwrap_or(0)]);
    let mut depth = 0;
    let functions = tokens.split_inclusive(|&token| {
        depth += isize::from(token == "{") - isize::from(token == "}");
        matches!(token, "{" | "}" | ";") && depth == nesting
    });
    let mut hooks =
        Hooks { text, additions: Vec::new(), totals: Vec::new() };
    for function in functions {
        let opening = function.iter().position(|&token| token == "{");
        let (head, body) = function.split_at(opening.unwrap_or(0));
        if let [.., "int" | "long", name, "=", _, ";"]
        | [.., "int" | "long", name, ";"] = function
        {
            hooks.totals.push(name);
        }
        let name = head.windows(2).rfind(|two| two[1] == "(");
        let own_calls: Vec<_> =
            body.windows(2).filter(|&two| Some(two) == name).collect();
        let mut kind = head.iter().take_while(|&&token| token != "(");
        let is_count = kind.any(|&token| matches!(token, "int" | "long"))
            && !head.contains(&"[");
        hooks.on_totals(body, is_count && !own_calls.is_empty());
        let writes = hooks.on_writes(body);
        if own_calls.is_empty() && !body.contains(&"mark") && !writes {
            continue;
        }
        hooks.on_entry(head, body, &own_calls);
        hooks.on_loops(body);
        // Running off the end would not be seen, so the next return would pass for it.
        if !head.contains(&"void") {
            hooks.on_returns(body, !own_calls.is_empty());
        }
    }
    let mut copy = text.to_string();
    hooks.additions.sort_by_key(|addition| addition.0);
    for (at, addition) in hooks.additions.iter().rev() {
        copy.insert_str(*at, addition);
    }
    copy
}

/// Each run of tokens from where a statement could begin to the next semicolon.
fn statements<'b, 't>(body: &'b [&'t str]) -> Vec<&'b [&'t str]> {
    let (mut brackets, mut all) = (0, Vec::new());
    for (at, &token) in body.iter().enumerate() {
        brackets += isize::from(token == "(") - isize::from(token == ")");
        if brackets == 0 && matches!(token, "{" | "}" | ";" | ")" | "else")
        {
            let rest = &body[at + 1..];
            all.extend(rest.split_inclusive(|&token| token == ";").next());
        }
    }
    all
}

/// The board whose cells these tokens begin with.
fn board_of(tokens: &[&str]) -> Option<String> {
    match tokens {
        [name, ".", "cells", ..] => Some(name.to_string()),
        [name, "-", ">", "cells", ..] => Some(format!("*{name}")),
        _ => None,
    }
}

struct Hooks<'a> {
    text: &'a str,
    additions: Vec<(usize, String)>,
    /// The whole numbers that are declared outside any function.
    totals: Vec<&'a str>,
}

impl Hooks<'_> {
    /// A token is a slice of the text.
    fn end_of(&self, token: &str) -> usize {
        token.as_ptr() as usize - self.text.as_ptr() as usize + token.len()
    }

    fn line_of(&self, token: &str) -> usize {
        self.text[..self.end_of(token)].lines().count()
    }

    fn add_after(&mut self, token: &str, addition: String) {
        self.additions.push((self.end_of(token), addition));
    }

    fn on_entry(
        &mut self,
        head: &[&str],
        body: &[&str],
        own_calls: &[&[&str]],
    ) {
        let line = match own_calls {
            [] => return,
            [only] => self.line_of(only[0]),
            _ => 0,
        };
        let square = head.windows(6).find_map(|tokens| match tokens {
            ["int", row, ",", "int", col, "," | ")"] => {
                Some(format!("{row}, {col}"))
            }
            _ => None,
        });
        let is_square =
            |three: &&[&str]| matches!(three, ["Square", _, "," | ")"]);
        let own = head.windows(3).find(is_square);
        let own = own.map(|three| format!("{0}.row, {0}.col", three[1]));
        if let Some(square) = own.or(square) {
            self.add_after(
                body[0],
                format!(" watched_call({line}, {square});"),
            );
        }
    }

    /// A learner may write on the board's cells, or through a pointer to them, and not call `mark`.
    fn on_writes(&mut self, body: &[&str]) -> bool {
        let before = self.additions.len();
        let mut aliases = Vec::new();
        for statement in statements(body) {
            let assigned = statement.iter().position(|&token| token == "=");
            let (target, value) = statement.split_at(assigned.unwrap_or(0));
            let board = match target {
                _ if value.get(1) == Some(&"=") => continue,
                ["*", name] | [name, "[", .., "]"] => aliases
                    .iter()
                    .rfind(|one: &&(&str, String)| one.0 == *name)
                    .map(|one| one.1.clone()),
                [.., "]"] => board_of(target),
                [.., name] => {
                    let value = value[1..]
                        .strip_prefix(&["&"])
                        .unwrap_or(&value[1..]);
                    aliases.extend(
                        board_of(value).map(|board| (*name, board)),
                    );
                    continue;
                }
                [] => continue,
            };
            if let Some(board) = board {
                self.surround(
                    statement,
                    "",
                    &format!("watched_write({board});"),
                );
            }
        }
        self.additions.len() > before
    }

    fn on_totals(&mut self, body: &[&str], is_count: bool) {
        for statement in statements(body) {
            let [name, "=" | "+" | "-", ..] = statement else { continue };
            let report = |kind| {
                format!("watched_total(\"{kind}\", \"{name}\", {name});")
            };
            if self.totals.contains(name) {
                self.surround(
                    statement,
                    &report("totals"),
                    &report("totals"),
                );
            } else if is_count
                && body
                    .windows(3)
                    .any(|three| three == ["return", name, ";"])
            {
                self.surround(statement, "", &report("sums"));
            }
        }
    }

    fn surround(&mut self, statement: &[&str], before: &str, after: &str) {
        let start = self.end_of(statement[0]) - statement[0].len();
        self.additions.push((start, format!("{{{before} ")));
        self.add_after(
            statement[statement.len() - 1],
            format!(" {after} }}"),
        );
    }

    /// An endless loop must come to the watcher's limit too.
    fn on_loops(&mut self, body: &[&str]) {
        let mut before_brackets = Vec::new();
        for three in body.windows(3) {
            match three[1] {
                "(" => before_brackets.push(three[0]),
                ")" => {
                    if let (Some(word @ ("for" | "while")), "{") =
                        (before_brackets.pop(), three[2])
                    {
                        let line = self.line_of(word);
                        self.add_after(
                            three[2],
                            format!(" watched_turn({line});"),
                        );
                    }
                }
                _ => {}
            }
        }
    }

    fn on_returns(&mut self, body: &[&str], is_recursive: bool) {
        for statement in body.split_inclusive(|&token| token == ";") {
            let at = statement.iter().position(|&token| token == "return");
            if let [word, _, .., end @ ";"] =
                statement[at.unwrap_or(statement.len())..]
            {
                self.add_after(
                    word,
                    format!(" watched_return({}, ", u8::from(is_recursive)),
                );
                self.additions.push((self.end_of(end) - 1, ")".into()));
            }
        }
    }
}

#[test]
fn only_the_search_is_hooked_and_no_line_moves() {
    let lines = [
        ("int twice(int n) { return 2 * n; }", ""),
        (
            "int go(Board *b, Square s) {",
            "int go(Board *b, Square s) { watched_call(4, s.row, s.col);",
        ),
        (
            "while (f(b)) { // return 1;",
            "while (f(b)) { watched_turn(3); // return 1;",
        ),
        (
            "if (g(\"return;\")) return(go(b, s)); } }",
            "if (g(\"return;\")) return watched_return(1, (go(b, s))); } }",
        ),
        (
            "void put(Board *b, Square s) { if (!s.row) return; mark(b, s); }",
            "",
        ),
        (
            "void set(Board *b, int n) { if (b->cells[n] == 0) b->cells[n] = 1; }",
            "void set(Board *b, int n) { if (b->cells[n] == 0) { b->cells[n] = 1; watched_write(*b); } }",
        ),
        ("static long n = 0;", ""),
        (
            "void add(void) { for (n = 0; 0; n++) n += 2; }",
            "void add(void) { for (n = 0; 0; n++) {watched_total(\"totals\", \"n\", n); n += 2; watched_total(\"totals\", \"n\", n); } }",
        ),
        (Source::GIVEN, ""),
        ("int given(Square s) { return given(s); }", ""),
    ];
    let after =
        lines.map(|(old, new)| if new.is_empty() { old } else { new });
    assert_eq!(
        hooked(&lines.map(|line| line.0).join("\n"), 0),
        after.join("\n")
    );
}
