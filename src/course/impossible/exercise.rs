use crate::course::Exercise;
use crate::judge::{Case, Finding, Kind, Rule, case};
use crate::lessons::impossible::{Best, best_tour};
use crate::words::reasons::why_not;

pub const EXERCISE: Exercise = Exercise {
    example: case(5, 5, 4, 1),
    cases: &[
        case(8, 8, 7, 1),
        case(5, 5, 4, 0),
        case(5, 5, 4, 1),
        case(101, 99, 50, 49),
        case(4, 50, 0, 7),
        case(4, 50, 2, 7),
        case(9, 4, 0, 1),
        case(1, 1, 0, 0),
        case(2, 40, 0, 0),
        case(6, 3, 0, 0),
        case(4, 4, 0, 0),
        case(3, 4, 1, 0),
        case(3, 7, 1, 3),
        case(8, 3, 5, 1),
        case(3, 8, 1, 2),
        case(3, 8, 1, 3),
        case(3, 4, 0, 1),
        case(3, 3, 0, 0),
        case(3, 5, 0, 0),
        case(1, 5, 0, 0),
        case(3, 10, 1, 4),
    ],
    rule: Rule::Word(&["closed", "open", "none"], judge),
    blanks: &["against_tour", "against_closed_tour"],
    main: r#"println!("{}", best_tour(size, start));"#,
};

fn judge(case: &Case, word: &str) -> Vec<Finding> {
    let best = best_tour(case.size, case.start);
    if word == best.to_string() {
        return Vec::new();
    }
    let reason = match why_not(case.size, case.start, best == Best::Open) {
        Some(reason) if best == Best::None || word == "closed" => reason,
        _ if best == Best::Open => {
            "Nothing rules out a tour from this start.".into()
        }
        _ => "Nothing rules out a closed tour of this board.".into(),
    };
    let message =
        format!("It says {word}, and the answer is {best}. {reason}");
    vec![Finding::fault(Kind::WrongKind, message)]
}
