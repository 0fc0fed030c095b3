use crate::course::Exercise;
use crate::judge::{Case, Finding, Kind, Mistake, Rule, case};
use crate::lessons::counting::Counter;
use crate::words::number;
use crate::words::reasons::why_not;

pub const EXERCISE: Exercise = Exercise {
    example: case(3, 4, 0, 0),
    // Each is quick for a plain search in a slow language.
    cases: &[
        case(3, 4, 0, 0),
        case(4, 5, 0, 0),
        case(7, 3, 1, 1),
        case(3, 8, 0, 3),
        case(5, 5, 2, 2),
        case(4, 4, 0, 0),
        case(1, 1, 0, 0),
    ],
    rule: Rule::Count(judge),
    blanks: &["count"],
    main: r#"println!("{}", Counter::new(size).tours_from(size, start));"#,
};

fn judge(case: &Case, printed: u64) -> Vec<Finding> {
    let Case { size, start, .. } = *case;
    let mut counter = Counter::new(size);
    let tours = counter.tours_from(size, start);
    if printed == tours {
        return Vec::new();
    }
    let is_total =
        printed == counter.tours_from_each(size).iter().sum::<u64>();
    if is_total && case.is_start_assumed {
        return vec![Finding::note(
            Kind::AllStarts,
            "That is the count over all starts.",
        )];
    }
    let mut message = format!(
        "It says {}, and the count is {}.",
        number(printed),
        number(tours)
    );
    let mut cause = None;
    if is_total {
        message += " You have counted the tours from every start.";
    } else if let Some(reason) = why_not(size, start, false) {
        message += &format!(" {reason}");
    } else if printed == 0 {
        cause = Some(Mistake::NotUnmarking);
    } else if printed == 1 {
        message +=
            " Carry on after the first tour, and unmark its last square.";
    }
    vec![Finding::fault(Kind::WrongCount, message).because(cause)]
}
