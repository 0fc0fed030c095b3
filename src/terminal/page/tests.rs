//! Every lesson, on boards that its author did not have in mind.

use proptest::prelude::*;

use super::*;
use crate::course::{COURSE, Lesson};
use crate::setup::Setup;
use crate::setup::testing::*;
use crate::words::{counted, number};

fn check_every_lesson(setup: Setup) {
    let setup = Setup { budget: 20_000, is_start_chosen: true, ..setup };
    for lesson in
        COURSE.iter().filter(|l| setup.size.area() <= l.max_squares)
    {
        let page = lesson.page(&setup).unwrap();
        assert_eq!(
            lesson.first_step(&setup).unwrap().blocks.len(),
            page.steps[0].blocks.len()
        );
        assert_eq!(lesson.outline(&setup).all, page.steps.len());
        for block in page.steps.iter().flat_map(|step| &step.blocks) {
            match block {
                Block::Try(attempt) => check_try(attempt),
                Block::Run(run) => check_run(run),
                _ => {}
            }
        }
        let draw = |width| {
            let look = Look { width, ..Look::PLAIN };
            look.paint(&whole(lesson, &page, 0, look))
        };
        let text = draw(80);
        assert!(
            text.lines().all(|line| line.chars().count() <= 80),
            "{text}"
        );
        let prose = text.split_whitespace().collect::<Vec<_>>().join(" ");
        for slip in [
            "{{",
            "{%",
            "@show",
            "@if",
            "@try",
            "@rust",
            "@python",
            "**",
            " 1 squares",
            " 1 jumps",
            ": .",
        ] {
            assert!(!prose.contains(slip), "{slip} in\n{text}");
        }
        check_claims(lesson, &setup, &prose);
        // Only listings, which are indented by four, may pass the margin.
        for line in draw(40).lines().filter(|l| l.chars().count() > 40) {
            assert!(line.starts_with("    "), "{line}");
        }
    }
}

/// The worked picks solve it, and at each of them any refusal gives a reason.
fn check_try(attempt: &Try) {
    let (puzzle, worked) = (&attempt.puzzle, attempt.puzzle.worked());
    assert!(!worked.is_empty() && puzzle.is_solved(&worked));
    for (done, &next) in worked.iter().enumerate() {
        let picks = &worked[..done];
        let diagram = puzzle.scene(picks).diagram;
        assert!(!puzzle.is_solved(picks) && diagram.cell(next).is_some());
        assert_eq!(puzzle.objection(picks, next), None);
        for square in diagram.squares() {
            assert!(
                puzzle
                    .objection(picks, square)
                    .is_none_or(|why| why.ends_with('.'))
            );
        }
    }
}

/// At 80x24, each moment has its current line in sight.
fn check_run(run: &Run) {
    for moment in &run.moments {
        let lines = scene::draw(
            moment,
            Some((&run.listing, usize::MAX)),
            Look::PLAIN,
            22,
        )
        .unwrap();
        assert!(
            lines.len() <= 22 && Look::PLAIN.paint(&lines).contains(" => ")
        );
    }
}

/// What the prose says must agree with the bare result.
fn check_claims(lesson: &Lesson, setup: &Setup, prose: &str) {
    let bare = (lesson.bare)(setup);
    let says = |claim: &str| prose.contains(claim);
    let area = setup.size.area() as u32;
    let length = || numbers(&bare).into_iter().max().unwrap();
    let is_stranded =
        !setup.size.squares().any(|to| knight_apart(setup.start, to));
    assert_eq!(
        says("every jump falls off"),
        is_stranded && lesson.needs_a_jump
    );
    match lesson.name {
        _ if is_stranded && lesson.needs_a_jump => {}
        "destinations" => {
            let found = bare.lines().count();
            assert_eq!(says("keeps all 8 jumps"), found == 8);
            assert_eq!(
                says(&format!("keeps {found} of")),
                (1..8).contains(&found)
            );
            assert!(says("the two ways give the same answer"));
        }
        "naive" => {
            assert!(says(&format!(
                "loop ends, after {}",
                counted(length(), "square")
            )));
            assert_eq!(says("the walk is a tour"), length() == area);
            assert_eq!(
                says("That is a dead end"),
                (2..area).contains(&length())
            );
            assert!(says("The whole range is 8 to 55"));
        }
        "warnsdorff" => {
            let claims_tour =
                says("A tour: all") || says("both strategies make");
            assert_eq!(claims_tour, length() == area);
            assert_eq!(says("The rule is stuck"), length() < area);
        }
        "backtracking" => {
            assert_eq!(
                says("There is no tour from here"),
                bare == "no tour\n"
            );
            assert_eq!(
                says("The budget ran out"),
                bare.starts_with("gave up")
            );
        }
        "impossible" => {
            assert!(says(&format!("the answer is {},", bare.trim())))
        }
        "growing" => assert_eq!(
            says("So let us watch the method on"),
            bare == "no tour\n"
        ),
        "counting" => assert!(
            says("All three give 1,728")
                && says("Both find the same number")
                && says(&format!(
                    "({}) Tours from each",
                    number(bare.trim())
                ))
        ),
        _ => {}
    }
}

#[test]
fn awkward_boards() {
    for (rows, cols, start) in [
        (1, 1, "a1"),
        (1, 9, "e1"),
        (9, 1, "a5"),
        (2, 9, "a1"),
        (3, 3, "b2"),
        (3, 4, "a1"),
        (3, 7, "c2"),
        (30, 30, "ad30"),
        (40, 60, "aa20"),
    ] {
        check_every_lesson(setup(rows, cols, start));
    }
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn any_board_start_and_order(setup in any_setup(10)) {
        check_every_lesson(setup);
    }
}
