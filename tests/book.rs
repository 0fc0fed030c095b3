//! The files that `lessons book` writes. `tests/browser/` tries them in use.

use std::fs;
use std::path::Path;

use crate::common::folder::Folder;
use crate::common::*;

fn book(folder: &Path) -> Ran {
    finish(lessons("book").arg(folder))
}

#[test]
fn it_is_small_whole_and_can_be_written_again() {
    let parent = tempfile::tempdir().unwrap();
    let folder = parent.path().join("new/site");
    assert_eq!(book(&folder).code, 0);
    let files: Vec<_> =
        fs::read_dir(&folder).unwrap().map(|f| f.unwrap().path()).collect();
    assert_eq!(files.len(), lesson_names().len() + 4);
    let texts: Vec<String> =
        files.iter().map(|f| fs::read_to_string(f).unwrap()).collect();
    assert!(texts.iter().map(String::len).sum::<usize>() < 3_000_000);
    for link in texts.iter().flat_map(|text| text.split(" href=\"").skip(1))
    {
        let target = link.split(['"', '#']).next().unwrap();
        assert!(
            ["", "data:,", "https://rustup.rs"].contains(&target)
                || folder.join(target).is_file(),
            "{target}"
        );
    }

    fs::write(folder.join("CNAME"), "mine").unwrap();
    assert_eq!(book(&folder).code, 0);
    assert_eq!(fs::read_to_string(folder.join("CNAME")).unwrap(), "mine");
}

#[test]
fn every_edited_file_is_kept_and_named_and_the_rest_are_written() {
    let site = Folder::empty();
    assert_eq!(site.run("book .").code, 0);
    let (board, naive) =
        (site.read("02-board.html"), site.read("04-naive.html"));
    let edits = [
        ("04-naive.html", naive.replace("knight", "horse")),
        ("book.js", "mine".into()),
        ("index.html", board.clone()),
    ];
    edits.iter().for_each(|(name, text)| site.write(name, text));
    site.write("02-board.html", board.replace('\n', "\r\n"));
    fs::remove_file(site.path("09-counting.html")).unwrap();

    let ran = site.run("book .");
    assert_eq!(ran.code, 2);
    for (name, text) in edits {
        assert_says(&ran.err, name);
        assert!(site.read(name) == text, "{name}");
    }
    assert!(site.read("02-board.html") == board);
    assert!(site.path("09-counting.html").exists());
}

/// `tests/book-1/` is a part of a released book. Never edit it.
#[test]
fn a_released_book_is_recognised() {
    let site = Folder::empty();
    site.write("index.html", include_str!("book-1/index.html"));
    site.write("book.css", include_str!("book-1/book.css"));
    assert_eq!(site.run("book .").code, 0);
    assert!(site.read("index.html").contains("program.html"));
}
