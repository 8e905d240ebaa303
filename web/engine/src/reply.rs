//! What the page is told.

use std::{
    fmt::Display,
    io::{Cursor, Write},
};

use puzzlebook::{Report, WrittenFile};
use serde::Serialize;
use serde_json::{Value, json};
use zip::{CompressionMethod, ZipWriter, result::ZipResult, write::SimpleFileOptions};

use crate::host;

pub type Outcome<T = Value> = Result<T, Failure>;

#[derive(Debug, Serialize)]
pub struct Failure {
    message: String,
    hint: Option<String>,
    key: Option<String>,
}

impl Failure {
    /// A fault of the page's, rather than of what the user gave.
    pub fn internal(error: impl Display) -> Self {
        Self { message: error.to_string(), hint: None, key: None }
    }
}

impl From<puzzlebook::Error> for Failure {
    fn from(error: puzzlebook::Error) -> Self {
        Self {
            message: error.message().into(),
            hint: error.hint().map(String::from),
            key: error.key().map(String::from),
        }
    }
}

pub fn to_json(outcome: Outcome) -> String {
    match outcome {
        Ok(value) => json!({ "value": value }).to_string(),
        Err(failure) => json!({ "failure": failure }).to_string(),
    }
}

/// Passes on the library's own JSON.
pub fn described(text: &str) -> Outcome {
    serde_json::from_str(text).map_err(Failure::internal)
}

/// Sends a report's files, one by one or as one zip file, and lists them.
pub fn files(report: &Report, zip: bool) -> Outcome {
    if zip {
        host::send(&zipped(report.files()).map_err(Failure::internal)?);
    } else {
        for file in report.files() {
            host::send(file.bytes().unwrap_or_default());
        }
    }
    let listed = report.files().iter().map(|file| json!({ "name": file.path(), "pages": file.pages() }));
    Ok(json!({ "files": Vec::from_iter(listed), "warnings": report.warnings(), "notes": report.notes() }))
}

fn zipped(files: &[WrittenFile]) -> ZipResult<Vec<u8>> {
    // PDF, DOCX and PNG files are compressed already.
    let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for file in files {
        archive.start_file(file.path().to_string_lossy(), options)?;
        archive.write_all(file.bytes().unwrap_or_default())?;
    }
    Ok(archive.finish()?.into_inner())
}
