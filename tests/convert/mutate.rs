//! Seeded damage to DOCX and PDF files, which must end in a refusal or in a whole PDF.

use std::{
    fs,
    io::{Cursor, Read, Write},
    path::Path,
    time::Duration,
};

use assert_cmd::Command;
use lopdf::Document;
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
use rayon::prelude::*;
use zip::{ZipArchive, ZipWriter, write::SimpleFileOptions};

const VALUES: [&str; 14] = [
    "",
    "0",
    "1",
    "-1",
    "9",
    "255",
    "31680",
    "-31680",
    "2147483647",
    "-99999999999",
    "1e38",
    "NaN",
    "exact",
    "é",
];
/// Added as the last paragraph of a document whose XML is changed.
const LAST_WORD: &str = "Ω";

pub fn zip(parts: &[(String, Vec<u8>)]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in parts {
        archive.start_file(name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn unzip(bytes: &[u8]) -> Vec<(String, Vec<u8>)> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).unwrap();
    let part = |index| {
        let (mut entry, mut bytes) = (archive.by_index(index).unwrap(), Vec::new());
        entry.read_to_end(&mut bytes).unwrap();
        (entry.name().to_owned(), bytes)
    };
    (0..ZipArchive::new(Cursor::new(bytes)).unwrap().len()).map(part).collect()
}

struct Dice(Xoshiro256PlusPlus);

impl Dice {
    fn below(&mut self, end: usize) -> usize {
        (self.0.next_u64() % end as u64) as usize
    }

    fn damage_bytes(&mut self, bytes: &mut Vec<u8>) {
        // Both formats keep their index at the end.
        let reach = if self.below(2) == 0 { bytes.len() } else { bytes.len().min(1500) };
        let at = bytes.len() - 1 - self.below(reach);
        let end = bytes.len().min(at + 1 + self.below(40));
        match self.below(10) {
            0 => bytes.truncate(at.max(1)),
            1 => drop(bytes.drain(at..end)),
            2 => bytes[at..end].fill(0),
            3..6 => bytes[at] ^= 1 << self.below(8),
            _ => bytes[at..]
                .iter_mut()
                .filter(|byte| byte.is_ascii_digit())
                .take(1)
                .for_each(|digit| *digit = b'0' + self.below(10) as u8),
        }
    }

    /// Changes a value, or drops an element, or copies one to another place.
    fn damage_xml(&mut self, xml: &mut String) {
        let mut places = |mark: &str| {
            let all: Vec<usize> = xml.match_indices(mark).map(|found| found.0).collect();
            all.get(self.below(all.len().max(1))).copied()
        };
        let (value, elsewhere) = (places("=\""), places("</"));
        let starts = [places("<w:"), places("<w:"), places("<a:"), places("<v:")];
        let start = starts[self.below(starts.len())].or(starts[0]);
        // A copy of the root would take the last paragraph with it.
        let start = start.filter(|&start| !xml[start..].starts_with("<w:document"));
        let element = start.map(|start| start..start + element_length(&xml[start..]));
        match (self.below(8), value, element) {
            (0, _, Some(element)) if element.end < xml.trim_end().len() => xml.replace_range(element, ""),
            (way @ 1..4, _, Some(element)) => {
                let (at, copy) =
                    (elsewhere.filter(|_| way > 1).unwrap_or(element.end), xml[element].to_owned());
                xml.insert_str(at, &copy);
            }
            (_, Some(at), _) => {
                let end = at + 2 + xml[at + 2..].find('"').unwrap();
                xml.replace_range(at + 2..end, VALUES[self.below(VALUES.len())]);
            }
            _ => {}
        }
    }

    fn damage_document(&mut self, docx: &[u8]) -> Vec<u8> {
        let mut parts = unzip(docx);
        for (name, bytes) in
            parts.iter_mut().filter(|(name, _)| name.starts_with("word/") && name.ends_with(".xml"))
        {
            let mut xml = String::from_utf8(std::mem::take(bytes)).unwrap();
            let changes = if name == "word/document.xml" { 1 + self.below(12) } else { self.below(3) };
            (0..changes).for_each(|_| self.damage_xml(&mut xml));
            if let Some(end) = xml.rfind("</w:body>").or(xml.rfind("</w:document>")) {
                xml.insert_str(end, &format!("<w:p><w:r><w:t>{LAST_WORD}</w:t></w:r></w:p>"));
            }
            *bytes = xml.into();
        }
        zip(&parts)
    }
}

/// The length of the element that `xml` starts with.
fn element_length(xml: &str) -> usize {
    let (mut depth, mut length) = (0, 0);
    for piece in xml.split_inclusive('>') {
        length += piece.len();
        depth += if piece.contains("</") { -1 } else { i32::from(!piece.ends_with("/>")) };
        if depth == 0 {
            break;
        }
    }
    length
}

/// The PDF, or `None` after a proper refusal.
fn convert(folder: &Path, name: &str, bytes: &[u8], flags: &[&str]) -> Option<Vec<u8>> {
    let (input, output) = (folder.join(name), folder.join(format!("{name}.pdf")));
    fs::write(&input, bytes).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_puzzlebook"));
    command.args(["convert", "--ignore-system-fonts"]).args(flags).arg(&input).arg("-o").arg(&output);
    let outcome = command.timeout(Duration::from_secs(60)).output().unwrap();
    let (pdf, messages) = (fs::read(&output).ok(), String::from_utf8_lossy(&outcome.stderr));
    match (outcome.status.code(), &pdf) {
        (Some(0), Some(_)) => fs::remove_file(output).unwrap(),
        (Some(1), None) if !messages.contains("panicked") => {}
        other => panic!("{}: exit {:?}: {messages}", input.display(), other.0),
    }
    pdf
}

fn page_count(pdf: &[u8]) -> usize {
    Document::load_mem(pdf).unwrap().get_pages().len()
}

/// Converts one mutation of `original`, which itself converts to `sound`. Returns whether it was accepted.
fn survives(folder: &Path, seed: usize, original: &[u8], sound: &[u8]) -> bool {
    let (mut dice, name) = (Dice(Xoshiro256PlusPlus::seed_from_u64(seed as u64)), format!("mutation-{seed}"));
    let is_docx = original.starts_with(b"PK");
    if is_docx && dice.below(3) > 0 {
        let Some(pdf) = convert(folder, &name, &dice.damage_document(original), &[]) else { return false };
        let pdf = Document::load_mem(&pdf).unwrap();
        let text = pdf.extract_text(&[pdf.get_pages().len() as u32]).unwrap();
        assert!(text.contains(LAST_WORD), "{name} lost its end");
        return true;
    }
    let mut bytes = original.to_vec();
    (0..=dice.below(3)).for_each(|_| dice.damage_bytes(&mut bytes));
    let folded = !is_docx && dice.below(4) == 0;
    let Some(pdf) = convert(folder, &name, &bytes, if folded { &["--booklet"] } else { &[] }) else {
        return false;
    };
    let pages = if folded { page_count(sound).next_multiple_of(4) / 2 } else { page_count(sound) };
    assert_eq!(page_count(&pdf), pages, "{name} lost a page");
    assert!(!is_docx || pdf == sound, "{name} changed in spite of the zip's checksums");
    true
}

/// Tries `count` mutations, of each of the `originals` in turn. One that fails stays in `folder`.
pub fn check(folder: &Path, originals: &[Vec<u8>], count: usize) {
    let sound: Vec<_> =
        originals.iter().map(|bytes| convert(folder, "original", bytes, &[]).unwrap()).collect();
    let survives = |&seed: &usize| {
        let accepted = survives(folder, seed, &originals[seed % sound.len()], &sound[seed % sound.len()]);
        fs::remove_file(folder.join(format!("mutation-{seed}"))).unwrap();
        accepted
    };
    let accepted = (0..count).into_par_iter().filter(survives).count();
    println!("{count} mutations: {accepted} converted, {} refused", count - accepted);
    assert!((count / 20..count).contains(&accepted), "too one-sided to show anything");
}
