//! A temporary folder to run commands in.

use std::fs;
use std::path::PathBuf;

use super::{Ran, finish, lessons};

pub struct Folder(pub tempfile::TempDir);

impl Folder {
    pub fn empty() -> Folder {
        Folder(tempfile::tempdir().unwrap())
    }

    pub fn workspace() -> Folder {
        let folder = Folder::empty();
        assert_eq!(folder.run("init .").code, 0);
        folder
    }

    pub fn run(&self, args: &str) -> Ran {
        finish(
            lessons(args)
                .current_dir(&self.0)
                .env_remove("CARGO_TARGET_DIR"),
        )
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.0.path().join(file)
    }

    pub fn read(&self, file: &str) -> String {
        fs::read_to_string(self.path(file)).unwrap()
    }

    pub fn write(&self, file: &str, text: &str) {
        fs::create_dir_all(self.path(file).parent().unwrap()).unwrap();
        fs::write(self.path(file), text).unwrap();
    }
}
