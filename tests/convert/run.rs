//! Running the program on files in a folder of their own.

use std::{fs, path::PathBuf, time::Duration};

use assert_cmd::Command;
use tempfile::TempDir;

use crate::printed::{self, Page};

pub struct Run {
    folder: TempDir,
    pub code: Option<i32>,
    pub messages: String,
}

/// Runs a command line without quoting beside `files`, with the built-in font alone.
pub fn puzzlebook(line: &str, files: &[(&str, &[u8])]) -> Run {
    let folder = TempDir::new().unwrap();
    files.iter().for_each(|(name, bytes)| fs::write(folder.path().join(name), bytes).unwrap());
    let output = Command::new(env!("CARGO_BIN_EXE_puzzlebook"))
        .args(line.split(' ').chain(["--quiet", "--ignore-system-fonts"]))
        .current_dir(&folder)
        .env_remove("PUZZLEBOOK_PAPER")
        .timeout(Duration::from_secs(120))
        .output()
        .unwrap();
    Run { folder, code: output.status.code(), messages: String::from_utf8(output.stderr).unwrap() }
}

/// Converts `files`, in order, to `out.pdf`.
pub fn convert(files: &[(&str, &[u8])], flags: &[&str]) -> Run {
    let words = ["convert", "-o", "out.pdf"].into_iter().chain(files.iter().map(|file| file.0));
    puzzlebook(&words.chain(flags.iter().copied()).collect::<Vec<_>>().join(" "), files)
}

impl Run {
    /// Where a file is that a successful run wrote.
    pub fn output(&self, name: &str) -> PathBuf {
        assert_eq!(self.code, Some(0), "{}", self.messages);
        self.folder.path().join(name)
    }

    pub fn bytes(&self, name: &str) -> Vec<u8> {
        fs::read(self.output(name)).unwrap()
    }

    pub fn pages(&self) -> Vec<Page> {
        printed::pages(&self.output("out.pdf"))
    }

    /// Asserts a refusal of `name` that says `why` and what to do, and leaves only the `inputs`.
    #[track_caller]
    pub fn assert_refused(&self, name: &str, why: &str, inputs: usize) {
        assert_eq!(self.code, Some(1), "{why}: {}", self.messages);
        assert!(
            [name, why, "hint:"].iter().all(|part| self.messages.contains(part)),
            "{why}: {}",
            self.messages
        );
        assert_eq!(fs::read_dir(&self.folder).unwrap().count(), inputs);
    }
}

#[track_caller]
pub fn assert_near(found: f32, expected: f32) {
    assert!((found - expected).abs() < 0.6, "{found} is not {expected}");
}
