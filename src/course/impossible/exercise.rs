use crate::course::{Exercise, Starter};
use crate::judge::{Case, Check, Finding, Kind, Method, Rule, case};
use crate::lessons::impossible::{Best, best_tour, is_dark};
use crate::words::number;
use crate::words::reasons::why_not;

pub const EXERCISE: Exercise = Exercise {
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
    rule: Rule {
        check: Check::Word(&["closed", "open", "none"], judge),
        method: Method::Formula,
    },
    starter: Starter::Blanks(&["against_tour", "against_closed_tour"]),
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
    vec![Finding::fault(Kind::WrongWord, message)]
}

pub const CHALLENGE: Exercise = Exercise {
    cases: &[
        case(8, 8, 7, 1),
        case(8, 8, 0, 7),
        case(5, 5, 0, 0),
        case(5, 5, 4, 1),
        case(6, 5, 0, 0),
        case(5, 6, 0, 0),
        case(10, 3, 2, 1),
        case(4, 9, 1, 3),
        case(4, 9, 0, 3),
        case(101, 99, 50, 48),
        case(1, 1, 0, 0),
    ],
    rule: Rule {
        check: Check::Word(&["dark", "light", "none"], judge_colour),
        method: Method::Formula,
    },
    starter: Starter::Function(
        "pub fn ends_dark(size: Size, start: Square) -> Option<bool>",
    ),
    main: r#"match ends_dark(size, start) {
    Some(true) => println!("dark"),
    Some(false) => println!("light"),
    None => println!("none"),
}"#,
};

fn judge_colour(
    &Case { size, start, .. }: &Case,
    word: &str,
) -> Vec<Finding> {
    let colour = |dark| if dark { "dark" } else { "light" };
    let starts_dark = is_dark(size, start);
    let (right, reason) = match why_not(size, start, false) {
        Some(reason) => ("none", reason),
        None => (
            colour(starts_dark == (size.area() % 2 == 1)),
            format!(
                "Visit 1 is {}, and the last is visit {}.",
                colour(starts_dark),
                number(size.area())
            ),
        ),
    };
    let message =
        format!("It says {word}, and the answer is {right}. {reason}");
    Vec::from_iter(
        (word != right).then(|| Finding::fault(Kind::WrongWord, message)),
    )
}
