use crate::course::{Exercise, Starter};
use crate::judge::{Case, Check, Finding, Kind, Method, Rule, case};
use crate::lessons::counting::{Counter, set_of};
use crate::words::number;
use crate::words::reasons::why_not;

pub const EXERCISE: Exercise = Exercise {
    // Each is quick for a plain search in a slow language. The small ones start off
    // the diagonal, so that watching can tell a row from a column.
    cases: &[
        case(3, 4, 2, 3),
        case(4, 5, 3, 4),
        case(7, 3, 1, 1),
        case(3, 8, 0, 3),
        case(5, 5, 2, 2),
        case(4, 4, 3, 0),
        case(1, 1, 0, 0),
    ],
    rule: Rule {
        check: Check::Count { closed: false, judge },
        method: Method::Count,
    },
    starter: Starter::Blanks(&["count_tours"]),
    main: r#"println!("{}", count_tours(&mut Board::new(size), start));"#,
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
    let all_starts = is_total.then(|| {
        Finding::note(Kind::AllStarts, "That is the count over all starts.")
    });
    if is_total && case.is_start_assumed {
        return Vec::from_iter(all_starts);
    }
    let mut message = format!(
        "It prints {}, and the right count is {}.",
        number(printed),
        number(tours)
    );
    if size.area() == 1 {
        message +=
            " The start fills this board by itself, and that is one tour.";
    } else if let Some(reason) = why_not(size, start, false) {
        message += &format!(" {reason}");
    }
    [Finding::fault(Kind::WrongCount, message)]
        .into_iter()
        .chain(all_starts)
        .collect()
}

pub const CHALLENGE: Exercise = Exercise {
    cases: &[
        case(3, 4, 2, 3),
        case(4, 5, 3, 4),
        case(3, 8, 0, 0),
        case(3, 10, 1, 2),
    ],
    rule: Rule {
        check: Check::Count { closed: true, judge: judge_closed },
        method: Method::Count,
    },
    starter: Starter::Function(
        "pub fn count_closed(size: Size, start: Square) -> u64",
    ),
    main: r#"println!("{}", count_closed(size, start));"#,
};

fn judge_closed(
    &Case { size, start, .. }: &Case,
    printed: u64,
) -> Vec<Finding> {
    let (mut counter, first) = (Counter::new(size), size.index(start));
    let reason = why_not(size, start, true);
    let homeward = counter.reach[first];
    let tours = if reason.is_some() {
        0
    } else {
        counter.count(first, set_of(size, size.squares()), homeward)
    };
    let message = format!(
        "It prints {}, and the right count is {}. {}",
        number(printed),
        number(tours),
        reason.unwrap_or_default()
    );
    Vec::from_iter(
        (printed != tours)
            .then(|| Finding::fault(Kind::WrongCount, message.trim())),
    )
}
