use crate::course::{Exercise, Starter};
use crate::judge::{Check, Finding, Kind, Method, Rule, case};
use crate::lessons::board::Square;
use crate::lessons::offsets::{Offset, offsets};
use crate::words::listed;

pub const EXERCISE: Exercise = Exercise {
    cases: &[case(8, 8, 0, 0)],
    rule: Rule { check: Check::Offsets(judge), method: Method::Table },
    starter: Starter::Blanks(&["offsets"]),
    main: r#"print!("{}", offset_lines());"#,
};

fn judge(pairs: &[Square]) -> Vec<Finding> {
    let printed: Vec<Offset> =
        pairs.iter().map(|p| Offset { rows: p.row, cols: p.col }).collect();
    let mut findings = Vec::new();
    if let Some(odd) = printed.iter().find(|o| !offsets().contains(o)) {
        let message = format!("{odd} is not a knight's jump.");
        findings.push(Finding::fault(Kind::NotAJump, message));
    }
    let times = |o: &Offset| printed.iter().filter(|&p| p == o).count();
    if let Some(twice) = offsets().iter().find(|o| times(o) > 1) {
        let message = format!("{twice} is printed more than once.");
        findings.push(Finding::fault(Kind::Repeated, message));
    }
    let missing: Vec<_> =
        offsets().into_iter().filter(|o| times(o) == 0).collect();
    if !missing.is_empty() {
        let message = format!("The list lacks {}.", listed(missing));
        findings.push(Finding::fault(Kind::Missing, message));
    }
    findings
}
