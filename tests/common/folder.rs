//! A temporary folder to run commands in.

use std::fs;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};

use super::{BINARY, Ran, finish, lessons};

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

    /// A script in which `lessons` is this build.
    pub fn shell(&self, script: &str) -> Ran {
        let built_in = Path::new(BINARY).with_file_name("");
        let path = format!(
            "{}:{}",
            built_in.display(),
            std::env::var("PATH").unwrap()
        );
        finish(
            assert_cmd::Command::new("sh")
                .args(["-c", script])
                .env("PATH", path)
                .current_dir(&self.0),
        )
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.0.path().join(file)
    }

    pub fn read(&self, file: &str) -> String {
        fs::read_to_string(self.path(file)).unwrap()
    }

    pub fn write(&self, file: &str, text: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(file).parent().unwrap()).unwrap();
        fs::write(self.path(file), text).unwrap();
    }
}

pub fn zipped(files: &[(impl AsRef<str>, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(
            name.as_ref(),
            zip::write::SimpleFileOptions::default(),
        )
        .unwrap();
        zip.write_all(bytes.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}
