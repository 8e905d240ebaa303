//! An empty folder to run the program in.

use std::{fs, path::PathBuf, process::Command};

use serde_json::Value;

use crate::pdf::Pdf;

pub struct Folder(tempfile::TempDir);

/// Splits at spaces outside double quotes, as a shell would.
pub fn words(line: &str) -> Vec<String> {
    let parts = line.split('"').enumerate();
    parts
        .flat_map(|(index, part)| if index % 2 == 1 { vec![part] } else { part.split_whitespace().collect() })
        .map(String::from)
        .collect()
}

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub fn pdf(&self, name: &str) -> Pdf {
        Pdf::read(&self.read(name))
    }

    /// The names in it, hidden ones too.
    pub fn files(&self) -> Vec<String> {
        let mut names: Vec<_> = fs::read_dir(self.0.path())
            .unwrap()
            .map(|entry| entry.unwrap().file_name().into_string().unwrap())
            .collect();
        names.sort();
        names
    }

    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_puzzlebook"));
        command.current_dir(self.0.path()).args(words(line)).env("LC_ALL", "C");
        command.env_remove("PUZZLEBOOK_PAPER").env_remove("SOURCE_DATE_EPOCH");
        command
    }

    /// Standard output and standard error of a run that must succeed.
    pub fn run(&self, line: &str) -> (String, String) {
        let output = self.command(line).output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.success(), "{line}\n{said}");
        (String::from_utf8(output.stdout).unwrap(), said)
    }

    /// Makes a book, and returns its manifest.
    pub fn make(&self, line: &str) -> Value {
        serde_json::from_str(&self.run(&format!("{line} --json")).0).unwrap()
    }

    /// Checks that a run fails with that exit code, says all of `expected`, and leaves no file.
    pub fn refuses(&self, line: &str, code: i32, expected: &[&str]) -> String {
        let before = self.files();
        let output = self.command(line).output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(code), "{line}\n{said}");
        expected.iter().for_each(|part| assert!(said.contains(part), "{line}\nlacks {part:?}:\n{said}"));
        assert_eq!(self.files(), before, "{line}");
        said
    }
}

pub fn puzzles(manifest: &Value) -> &[Value] {
    manifest["puzzles"].as_array().unwrap()
}

/// One field of every puzzle, as text.
pub fn column(manifest: &Value, field: &str) -> Vec<String> {
    puzzles(manifest)
        .iter()
        .map(|puzzle| puzzle[field].as_str().map_or_else(|| puzzle[field].to_string(), String::from))
        .collect()
}

pub fn number(value: &Value) -> usize {
    value.as_u64().unwrap() as usize
}
