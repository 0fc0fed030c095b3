//! Right answers, taken from the code that the starters are cut from.

use std::fs;

use crate::common::lesson_names;

/// Every `code.py`, as one module.
pub fn python_course() -> String {
    let read = |(number, name): (usize, String)| {
        fs::read_to_string(format!("lessons/{number:02}_{name}/code.py"))
            .unwrap()
    };
    let all: String = (1..).zip(lesson_names()).map(read).collect();
    all.replace("from lessons.", "# from lessons.")
}

/// The finished functions of a language's starters.
pub fn course(lang: &str) -> String {
    match lang {
        "python" => python_course(),
        _ => fs::read_to_string(format!(
            "src/workspace/templates/{lang}.txt"
        ))
        .unwrap(),
    }
}

/// The starter, with each body that `course` has in place of its TODO.
pub fn solved(starter: &str, course: &str) -> String {
    let indent = |line: &str| line.len() - line.trim_start().len();
    let is_filler = |line: &&str| {
        ["", "\"\"\"", "exit(1);"].contains(&line.trim())
            || line.contains("// TODO:")
    };
    let (mut text, mut above) = (String::new(), "");
    for line in starter.lines().filter(|line| line.trim() != "exit(1);") {
        let body: Vec<&str> = (course.lines())
            .skip_while(|other| other.trim() != above.trim())
            .skip(1)
            .skip_while(is_filler)
            .collect();
        let depth = body.first().map_or(0, |first| indent(first));
        if !line.contains("not yet implemented") {
            text += &format!("{line}\n");
        } else if depth == 0 {
            let exit = if line.contains("fputs") { "exit(1);" } else { "" };
            text += &format!("{line}{exit}\n");
        } else {
            for line in body.iter().take_while(|line| indent(line) >= depth)
            {
                text += &format!("{line}\n");
            }
        }
        above = if is_filler(&line) { above } else { line };
    }
    text
}
