//! The manifest: a book as JSON. `docs/reference.md` describes its fields, which only ever grow.

use std::{io::Write, path::Path};

use serde::Serialize;
use serde_json::{Map, Value, json};

use super::{Book, choose::Entry};
use crate::{Result, output::WrittenFile, puzzles::GENERATOR};

const FORMAT: u32 = 1;

/// Where a puzzle or its answer is printed.
#[derive(Debug, Clone, Default)]
pub(super) struct Location {
    /// Only if the output is split.
    pub file: Option<std::sync::Arc<Path>>,
    pub page: Option<usize>,
}

/// What writing a book found out, for its manifests.
#[derive(Debug, Default)]
pub(crate) struct Index {
    /// By entry: its puzzle, and its answer.
    pub(super) locations: Vec<[Location; 2]>,
    /// Every file but the manifests.
    pub(super) files: Vec<WrittenFile>,
    /// By entry: the files that hold it.
    pub(super) files_of: Vec<Vec<usize>>,
    pub(super) warnings: Vec<String>,
}

#[derive(Serialize)]
struct Row<'a> {
    number: usize,
    code: Option<String>,
    kind: &'a str,
    size: u8,
    level: Option<u8>,
    puzzle: String,
    solution: String,
    page: Option<usize>,
    answer_page: Option<usize>,
    #[serde(flatten)]
    further: Map<String, Value>,
}

fn row<'a>(entry: &'a Entry, [puzzle, answer]: &[Location; 2]) -> Row<'a> {
    let (description, owner) = (entry.puzzle.describe(), entry.slot.owner.as_ref());
    let file = |location: &Location| location.file.as_ref().map(|file| json!(file.to_string_lossy()));
    let further = [
        ("pictures", entry.slot.kind.pictures.then(|| json!(entry.pictures[..]))),
        ("name", owner.map(|owner| json!(owner.name))),
        ("namesakes", owner.filter(|owner| owner.namesakes > 0).map(|owner| json!(owner.namesakes))),
        ("file", file(puzzle)),
        ("answer_file", file(answer).or(puzzle.file.as_ref().map(|_| Value::Null))),
    ];
    Row {
        number: entry.number,
        code: entry.code.map(|code| code.to_string()),
        kind: entry.slot.kind.name,
        size: description.size,
        level: entry.slot.level,
        puzzle: description.puzzle,
        solution: description.solution,
        page: puzzle.page,
        answer_page: answer.page,
        further: description
            .details
            .into_iter()
            .chain(further.into_iter().filter_map(|(key, value)| Some((key.into(), value?))))
            .collect(),
    }
}

impl Book {
    pub(crate) fn write_manifest(&self, index: &Index, output: &mut impl Write) -> Result<()> {
        self.manifest_of(&(0..self.entries.len()).collect::<Vec<_>>(), index, output)
    }

    /// A puzzle to a line, so that it reads and compares well.
    pub(super) fn manifest_of(
        &self,
        entries: &[usize],
        index: &Index,
        output: &mut impl Write,
    ) -> Result<()> {
        let files: std::collections::BTreeSet<usize> =
            entries.iter().flat_map(|&entry| &index.files_of[entry]).copied().collect();
        let files: Vec<Value> = files
            .iter()
            .map(|&file| &index.files[file])
            .map(|file| json!({ "path": file.path().to_string_lossy(), "pages": file.pages() }))
            .collect();
        let (seed, title, files, warnings) =
            (json!(self.seed), json!(self.title), json!(files), json!(index.warnings));
        write!(
            output,
            "{{\n  \"format\": {FORMAT},\n  \"generator\": {GENERATOR},\n  \"seed\": {seed},\n  \"title\": {title},\n"
        )?;
        let hidden: Vec<_> =
            ["levels", "codes", "seed"].into_iter().filter(|what| !self.settings.shows(what)).collect();
        if !hidden.is_empty() {
            writeln!(output, "  \"hide\": {},", json!(hidden))?;
        }
        write!(output, "  \"files\": {files},\n  \"warnings\": {warnings},\n  \"puzzles\": [")?;
        for (place, &entry) in entries.iter().enumerate() {
            output.write_all(if place == 0 { b"\n    " } else { b",\n    " })?;
            serde_json::to_writer(&mut *output, &row(&self.entries[entry], &index.locations[entry]))
                .map_err(std::io::Error::from)?;
        }
        Ok(output.write_all(b"\n  ]\n}\n")?)
    }
}
