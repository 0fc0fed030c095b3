//! The docs' pictures are the program's real output, redrawn as SVG.
//! To renew them: `RENEW_PICTURE=1 cargo test pictures`.

use vt100::{Cell, Color};

const COLUMNS: u16 = 80;
const CELL_WIDTH: usize = 9;
const CELL_HEIGHT: usize = 20;

#[test]
fn the_picture_shows_what_lesson_5_prints() {
    let output = crate::common::output("run 5 --step 3 --color always");
    let lines: Vec<&str> = output
        .lines()
        .take_while(|line| !line.contains("Step 4"))
        .collect();
    let mut terminal =
        crate::common::screen_model(lines.len() as u16, COLUMNS);
    terminal.process(lines.join("\r\n").as_bytes());
    assert_drawn("docs/lesson-5.svg", terminal.screen());
}

#[test]
#[cfg(unix)]
fn the_picture_shows_what_trace_shows() {
    if !crate::common::is_installed("python3") {
        return;
    }
    let folder =
        std::path::Path::new("tests/buggy").canonicalize().unwrap();
    let args = "trace 6 returns-first-branch.py";
    let mut terminal = crate::common::terminal::Terminal::open_in(
        &folder,
        "xterm-256color",
        args,
        24,
        COLUMNS,
    );
    terminal
        .expect("q: quit")
        .send("w")
        .expect("First wrong step")
        .expect("q: quit");
    assert_drawn("docs/trace.svg", terminal.model.screen());
    assert_eq!(terminal.send("q").finish(), 0);
    assert_eq!(terminal.modes(), [false; 3]);
}

fn assert_drawn(picture: &str, screen: &vt100::Screen) {
    let svg = draw(screen);
    if std::env::var_os("RENEW_PICTURE").is_some() {
        std::fs::write(picture, &svg).unwrap();
    }
    assert!(
        std::fs::read_to_string(picture).unwrap() == svg,
        "{picture} is out of date"
    );
}

fn draw(screen: &vt100::Screen) -> String {
    let rows = screen.size().0.get();
    let width = (usize::from(COLUMNS) + 4) * CELL_WIDTH;
    let height = (usize::from(rows) + 2) * CELL_HEIGHT;
    let mut svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {width} {height}' \
         width='{width}' font-family='monospace' font-size='15'>\n\
         <rect width='100%' height='100%' rx='8' fill='#1c1f26'/>\n"
    );
    for row in 0..rows {
        let cells: Vec<&Cell> =
            (0..COLUMNS).filter_map(|col| screen.cell(row, col)).collect();
        let style =
            |cell: &Cell| (cell.fgcolor(), cell.bgcolor(), cell.bold());
        let mut x = 2 * CELL_WIDTH;
        for run in cells.chunk_by(|a, b| style(a) == style(b)) {
            svg += &draw_run(run, x, (usize::from(row) + 1) * CELL_HEIGHT);
            x += run.len() * CELL_WIDTH;
        }
    }
    svg + "</svg>\n"
}

fn draw_run(run: &[&Cell], x: usize, y: usize) -> String {
    let mut svg = String::new();
    if let Color::Idx(paper) = run[0].bgcolor() {
        svg += &format!(
            "<rect x='{x}' y='{y}' width='{}' height='{CELL_HEIGHT}' fill='{}'/>",
            run.len() * CELL_WIDTH,
            palette(paper)
        );
    }
    let text: String = run.iter().map(|cell| cell.contents()).collect();
    if !text.trim().is_empty() {
        let fill = match run[0].fgcolor() {
            Color::Idx(ink) => palette(ink),
            _ => "#dcdfe4".into(),
        };
        svg += &format!(
            "<text x='{x}' y='{}' textLength='{}' fill='{fill}'{}>{}</text>\n",
            y + 15,
            text.chars().count() * CELL_WIDTH,
            if run[0].bold() { " font-weight='bold'" } else { "" },
            text.replace('&', "&amp;")
                .replace('<', "&lt;")
                .replace(' ', "\u{a0}")
        );
    }
    svg
}

/// From 16, the palette is a cube of six levels; from 232, a run of greys.
fn palette(index: u8) -> String {
    let level = |n: u8| if n % 6 == 0 { 0 } else { 55 + 40 * (n % 6) };
    let [red, green, blue] = match index {
        232.. => [8 + 10 * (index - 232); 3],
        _ => [36, 6, 1].map(|step| level((index - 16) / step)),
    };
    format!("#{red:02x}{green:02x}{blue:02x}")
}
