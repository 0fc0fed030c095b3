//! A submission's own files, read into memory. Nothing is written from here, so
//! no zip can write anywhere.

use std::collections::BTreeMap;
use std::fs;
use std::io::{Cursor, Read};
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use serde_json::Value;
use zip::ZipArchive;

use super::gather::{canvas, name_of};
use crate::program::Language;
use crate::program::build::as_utf8;
use crate::program::languages::ending;
use crate::system::files;

/// More than these is no exercise's answer.
const MOST_FILES: usize = 500;
const MOST_ZIPS: usize = 8;
const MOST_MIB: u64 = 64;

/// Folders and files that tools make.
const MADE: [&str; 8] = [
    "module-info.java",
    "venv",
    "site-packages",
    "node_modules",
    "__pycache__",
    "__MACOSX",
    "CMakeFiles",
    "target",
];
const MADE_ENDINGS: [&str; 8] =
    ["class", "o", "obj", "exe", "pdb", "ilk", "pch", "tlog"];

#[derive(Clone)]
pub struct File {
    pub bytes: Vec<u8>,
    /// How the student knows it.
    pub label: String,
    /// The part of the submission that it came in.
    pub part: PathBuf,
    /// A later version was handed in too.
    pub is_older: bool,
}

#[derive(Default)]
pub struct Contents {
    pub files: BTreeMap<PathBuf, File>,
    /// Why something could not be read. That matters only if nothing else runs.
    pub trouble: Option<anyhow::Error>,
    zips: usize,
}

pub fn is_zip(path: &Path) -> bool {
    ending(path).is_some_and(|ending| ending == "zip")
}

pub fn is_notebook(path: &Path) -> bool {
    ending(path).is_some_and(|ending| ending == "ipynb")
}

fn is_made(path: &Path) -> bool {
    let is_a_tools = |part: Component| {
        let name = part.as_os_str().to_string_lossy();
        name.starts_with('.')
            || name.starts_with("cmake-build-")
            || MADE.contains(&&*name)
    };
    path.components().any(is_a_tools)
        || ending(path)
            .is_some_and(|ending| MADE_ENDINGS.contains(&&*ending))
}

impl Contents {
    pub fn of(parts: &[PathBuf]) -> Result<Contents> {
        let mut contents = Contents::default();
        for part in parts {
            let own =
                canvas(part).map_or_else(|| name_of(part), |found| found.1);
            match part.is_dir() {
                true => contents.add_folder(part, Path::new(""), part)?,
                false => contents.add_file(part, own.as_ref(), part),
            }
        }
        // A virtual environment may have any name.
        let is_marker = |path: &&PathBuf| {
            path.ends_with("pyvenv.cfg") && path.components().count() > 1
        };
        let roots: Vec<_> = contents
            .files
            .keys()
            .filter(is_marker)
            .map(|path| path.with_file_name(""))
            .collect();
        contents.files.retain(|path, _| {
            !roots.iter().any(|root| path.starts_with(root))
        });
        if canvas(&parts[0]).is_some() {
            contents.restore_names();
        }
        Ok(contents)
    }

    fn add_folder(
        &mut self,
        folder: &Path,
        within: &Path,
        part: &Path,
    ) -> Result<()> {
        for path in files::entries(folder)? {
            let within = within.join(path.file_name().unwrap_or_default());
            if is_made(&within) {
                continue;
            } else if !path.is_dir() {
                self.add_file(&path, &within, part);
            } else if !path.is_symlink() {
                self.add_folder(&path, &within, part)?;
            }
            ensure!(self.files.len() <= MOST_FILES, too_many());
        }
        Ok(())
    }

    fn add_file(&mut self, path: &Path, within: &Path, part: &Path) {
        let mut add = || {
            // Opening a named pipe would wait for ever.
            let found = fs::metadata(path)?;
            ensure!(found.is_file(), "it is not an ordinary file");
            ensure!(found.len() <= self.room(), too_large());
            let bytes = fs::read(path)?;
            // The whole submission's zip is no folder within it.
            match is_zip(path) && path == part && canvas(part).is_none() {
                true => self.add_zip(bytes, Path::new(""), part),
                false => self.add(within, bytes, part),
            }
        };
        if let Err(error) = add() {
            let error =
                anyhow!("Cannot use '{}': {error:#}.", name_of(within));
            self.trouble.get_or_insert(error);
        }
    }

    fn room(&self) -> u64 {
        let used: usize =
            self.files.values().map(|file| file.bytes.len()).sum();
        (MOST_MIB << 20).saturating_sub(used as u64)
    }

    /// All of it is added, or none.
    fn add_zip(
        &mut self,
        bytes: Vec<u8>,
        within: &Path,
        part: &Path,
    ) -> Result<()> {
        let damaged =
            "it is damaged, or locked, or no zip. Zip the source again";
        let mut zip = ZipArchive::new(Cursor::new(bytes))
            .map_err(|_| anyhow!(damaged))?;
        let (mut wanted, mut room) = (Vec::new(), self.room());
        for index in 0..zip.len() {
            let entry =
                zip.by_index_raw(index).map_err(|_| anyhow!(damaged))?;
            let name = entry.name().replace('\\', "/");
            let mut inside = PathBuf::new();
            for component in Path::new(&name).components() {
                match component {
                    Component::Normal(word) => inside.push(word),
                    Component::CurDir => {}
                    _ => bail!("its entry '{name}' would leave its folder"),
                }
            }
            if !name.ends_with('/')
                && !entry.is_symlink()
                && !is_made(&inside)
            {
                room = room
                    .checked_sub(entry.size())
                    .with_context(too_large)?;
                wanted.push((index, inside, entry.size()));
                ensure!(
                    self.files.len() + wanted.len() <= MOST_FILES,
                    too_many()
                );
            }
        }
        let mut unpacked = Vec::new();
        for (index, inside, size) in wanted {
            let (entry, mut bytes) = (
                zip.by_index(index).map_err(|_| anyhow!(damaged))?,
                Vec::new(),
            );
            // An entry may hold more than it says.
            let read = entry.take(size + 1).read_to_end(&mut bytes);
            ensure!(
                read.is_ok_and(|length| length as u64 == size),
                damaged
            );
            unpacked.push((within.join(inside), bytes));
        }
        for (path, bytes) in unpacked {
            self.trouble =
                self.add(&path, bytes, part).err().or(self.trouble.take());
        }
        Ok(())
    }

    fn add(
        &mut self,
        within: &Path,
        mut bytes: Vec<u8>,
        part: &Path,
    ) -> Result<()> {
        let mut path = within.to_path_buf();
        if is_zip(within) {
            // A zip may hold itself, or many copies of another.
            self.zips += 1;
            ensure!(
                self.zips <= MOST_ZIPS,
                "it holds over {MOST_ZIPS} zips. Hand in just the source"
            );
            return self.add_zip(bytes, within, part);
        } else if is_notebook(within) {
            let (code, written) = code_cells(&bytes)
                .context("it is not a notebook that Jupyter could open")?;
            for (name, text) in written {
                let file = File {
                    bytes: text.into(),
                    label: name.clone(),
                    part: part.into(),
                    is_older: false,
                };
                self.files.insert(within.with_file_name(name), file);
            }
            bytes = code.into();
            path.set_extension("py");
        } else if Language::of(within).is_some() || is_header(within) {
            bytes = as_utf8(&bytes).unwrap_or(bytes);
        }
        // A notebook may have been exported, or a file handed in twice.
        if let Some(earlier) = self.files.remove(&path) {
            let name = format!("{}-{}", self.files.len(), name_of(&path));
            self.files.insert(
                path.with_file_name(name),
                File { is_older: true, ..earlier },
            );
        }
        let label = within.to_string_lossy().replace('\\', "/");
        self.files.insert(
            path,
            File { bytes, label, part: part.into(), is_older: false },
        );
        Ok(())
    }

    /// Canvas calls a second `Tour.java` `Tour-1.java`. The last takes the name.
    fn restore_names(&mut self) {
        let renamed = |path: &PathBuf| {
            let (stem, number) =
                path.file_stem()?.to_str()?.rsplit_once('-')?;
            let own = path.with_file_name(format!(
                "{stem}.{}",
                path.extension()?.to_str()?
            ));
            Some((number.parse::<u8>().ok()?, path.clone(), own))
        };
        let mut later: Vec<_> =
            self.files.keys().filter_map(renamed).collect();
        later.sort();
        for (_, path, own) in later {
            // A data file may have had that name all along, so it gets both.
            let file = match Language::of(&path) {
                Some(_) => self.files.remove(&path),
                None => self.files.get(&path).cloned(),
            };
            if let Some(earlier) =
                file.and_then(|file| self.files.insert(own, file))
            {
                self.files
                    .entry(path)
                    .or_insert(File { is_older: true, ..earlier });
            }
        }
    }
}

pub fn is_header(path: &Path) -> bool {
    ending(path)
        .is_some_and(|ending| ["h", "hh", "hpp"].contains(&&*ending))
}

fn too_many() -> String {
    format!("it has over {MOST_FILES} files. Hand in just the source")
}

fn too_large() -> String {
    format!("it comes to over {MOST_MIB} MiB. Hand in just the source")
}

/// Lines for Jupyter itself, such as `%time` and `!pip`, become comments.
/// Also gives the files that `%%writefile` cells make.
fn code_cells(notebook: &[u8]) -> Option<(String, Vec<(String, String)>)> {
    let notebook: Value =
        serde_json::from_str(&crate::answer::text(notebook)).ok()?;
    let (mut code, mut written) = (String::new(), Vec::new());
    for cell in notebook["cells"]
        .as_array()?
        .iter()
        .filter(|cell| cell["cell_type"] == "code")
    {
        let source = &cell["source"];
        let pieces = source
            .as_array()
            .map_or(std::slice::from_ref(source), |lines| lines);
        let text: String =
            pieces.iter().filter_map(Value::as_str).collect();
        if let Some((name, rest)) = text
            .strip_prefix("%%writefile ")
            .and_then(|rest| rest.split_once('\n'))
        {
            written.push((
                Path::new(name.trim())
                    .file_name()?
                    .to_string_lossy()
                    .into(),
                rest.into(),
            ));
            continue;
        }
        for line in text.lines() {
            let line = line.strip_prefix("%time ").unwrap_or(line);
            code.extend([
                if line.starts_with(['%', '!']) { "# " } else { "" },
                line,
                "\n",
            ]);
        }
    }
    Some((code, written))
}
