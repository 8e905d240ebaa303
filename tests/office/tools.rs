//! Running outside programs, and comparing what LibreOffice prints with what we do.

use std::{
    collections::BTreeMap,
    f32::consts::FRAC_PI_4,
    ffi::OsStr,
    path::{Path, PathBuf},
    process::Command,
};

use crate::printed::{self, Page};

const MILLIMETRE: f32 = 72.0 / 25.4;

pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// An empty folder that outlives the test, so that a failure can be looked at.
pub fn folder(name: &str) -> PathBuf {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join("office").join(name);
    if path.exists() {
        std::fs::remove_dir_all(&path).unwrap();
    }
    std::fs::create_dir_all(&path).unwrap();
    path
}

/// The files with that extension, in order.
pub fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(folder).unwrap_or_else(|error| panic!("{}: {error}", folder.display()));
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|own| own == extension));
    paths.sort();
    paths
}

/// Runs a command that must succeed, and returns what it printed.
pub fn run(command: &mut Command) -> String {
    let program = command.get_program().to_string_lossy().into_owned();
    let output = command
        .output()
        .unwrap_or_else(|error| panic!("cannot run {program}; .ci/tools installs it: {error}"));
    let [out, errors] = [&output.stdout, &output.stderr].map(|bytes| String::from_utf8_lossy(bytes));
    assert!(output.status.success(), "{command:?} failed:\n{out}{errors}");
    out.into_owned()
}

/// A command line without quoting, to run in `folder`.
pub fn command(folder: &Path, line: &str) -> Command {
    let mut words = line.split_whitespace();
    let mut command = match words.next().unwrap() {
        "puzzlebook" => Command::new(env!("CARGO_BIN_EXE_puzzlebook")),
        program => Command::new(program),
    };
    command.args(words).current_dir(folder).env_remove("PUZZLEBOOK_PAPER");
    command
}

pub fn worksheets_script(folder: &Path) -> Command {
    let mut command = command(folder, "python3 -B");
    command.arg(Path::new(ROOT).join("tests/office/worksheets.py"));
    command
}

/// Has LibreOffice save `arguments` as `format` into `folder/into`. Each test has a profile of
/// its own, since a second process would hand its work to the first.
pub fn libreoffice(folder: &Path, format: &str, into: &str, arguments: &[impl AsRef<OsStr>]) {
    let profile = format!("-env:UserInstallation=file://{}/profile", folder.display()).replace(' ', "%20");
    run(command(folder, "soffice --headless")
        .args([&profile, "--convert-to", format, "--outdir", into])
        .args(arguments));
}

/// Has LibreOffice save each DOCX file in `folder` again, as `NAME-resaved.docx`.
pub fn resave(folder: &Path) {
    libreoffice(folder, "docx", "resaved", &files(folder, "docx"));
    for path in files(&folder.join("resaved"), "docx") {
        let name = format!("{}-resaved.docx", path.file_stem().unwrap().display());
        std::fs::rename(&path, folder.join(name)).unwrap();
    }
}

/// Compares LibreOffice's PDF of each DOCX file in `folder` with our PDF of the same name.
pub fn assert_like_libreoffice(folder: &Path) {
    let documents = files(folder, "docx");
    assert!(!documents.is_empty());
    libreoffice(folder, "pdf", "libreoffice", &documents);
    let mut faults = Vec::new();
    for ours in documents.iter().map(|document| document.with_extension("pdf")) {
        let name = ours.file_name().unwrap();
        match compare(&ours, &folder.join("libreoffice").join(name)) {
            Ok((pages, gap)) => println!("{}: {pages} pages, lines within {gap:.2} mm", name.display()),
            Err(fault) => faults.push(format!("{}: {fault}", name.display())),
        }
    }
    assert!(faults.is_empty(), "in {}:\n{}", folder.display(), faults.join("\n"));
}

/// The number of pages, and how many millimetres the lines are apart at most.
pub fn compare(ours: &Path, theirs: &Path) -> Result<(usize, f32), String> {
    let [our_pages, their_pages] = [ours, theirs].map(printed::pages);
    if our_pages.len() != their_pages.len() {
        return Err(format!("{} pages against {}", our_pages.len(), their_pages.len()));
    }
    if our_pages.iter().all(|page| page.strokes.is_empty()) {
        return Err("no lines to compare".into());
    }
    let ([our_words, their_words], mut widest) = ([ours, theirs].map(words), 0.0);
    for (index, (our, their)) in our_pages.iter().zip(&their_pages).enumerate() {
        let (page, surplus) = (index + 1, surplus(&our_words[index], &their_words[index]));
        if !surplus.is_empty() {
            return Err(format!("page {page}: we print more or fewer of {surplus:?}"));
        }
        let gap =
            f32::max(farthest(our, their, &their_words[index]), farthest(their, our, &our_words[index]))
                / MILLIMETRE;
        if gap > 2.0 || (our.size.0 - their.size.0).abs() + (our.size.1 - their.size.1).abs() > 1.0 {
            return Err(format!(
                "page {page}: lines {gap:.1} mm apart, on {:?} and {:?}",
                our.size, their.size
            ));
        }
        widest = gap.max(widest);
    }
    Ok((our_pages.len(), widest))
}

/// The text of each page, as poppler copies it.
pub fn texts(pdf: &Path) -> Vec<String> {
    run(Command::new("pdftotext").arg(pdf).arg("-")).split_terminator('\x0c').map(String::from).collect()
}

/// A word, and the two ends of its foot.
pub type Word = (String, [(f32, f32); 2]);

pub fn words(pdf: &Path) -> Vec<Vec<Word>> {
    let word = |line: &str| {
        let (attributes, text) =
            line.trim().strip_prefix("<word")?.strip_suffix("</word>")?.split_once('>')?;
        let bounds: Vec<f32> = attributes.split('"').filter_map(|number| number.parse().ok()).collect();
        Some((text.to_owned(), [(bounds[0], bounds[3]), (bounds[2], bounds[3])]))
    };
    let listing = run(Command::new("pdftotext").arg("-bbox").arg(pdf).arg("-"));
    listing.split("<page ").skip(1).map(|page| page.lines().filter_map(word).collect()).collect()
}

/// How much more often each word and each digit is on the first page. Poppler orders cells and
/// joins their digits differently after the least shift; leaders and bullets differ by font.
fn surplus<'a>(ours: &'a [Word], theirs: &'a [Word]) -> BTreeMap<&'a str, i32> {
    let mut counts = BTreeMap::new();
    for (words, step) in [(ours, 1), (theirs, -1)] {
        for (text, _) in words {
            let parts = text.split(|c: char| !c.is_alphabetic()).chain(text.matches(char::is_numeric));
            parts.for_each(|part| *counts.entry(part).or_default() += step);
        }
    }
    counts.retain(|part, count| *count != 0 && !part.is_empty());
    counts
}

/// The greatest distance from the ends and the middle of a line on one page to a line that runs
/// the same way on the other, where it may also be drawn as underscores among `words`.
fn farthest(from: &Page, to: &Page, words: &[Word]) -> f32 {
    let blanks = words.iter().filter(|word| word.0.contains("___")).map(|word| &word.1);
    let lines: Vec<_> = to.strokes.iter().chain(blanks).collect();
    // To the nearest 45 degrees.
    let slope = |[a, b]: &[(f32, f32); 2]| ((a.1 - b.1).atan2(a.0 - b.0) / FRAC_PI_4).round().rem_euclid(4.0);
    let has_length = |[a, b]: &&[(f32, f32); 2]| (a.0 - b.0).hypot(a.1 - b.1) > 0.5;
    let outside = |at: f32, a: f32, b: f32| (a.min(b) - at).max(at - a.max(b)).max(0.0);
    let distances = from.strokes.iter().filter(has_length).flat_map(|stroke @ &[a, b]| {
        [a, b, (a.0.midpoint(b.0), a.1.midpoint(b.1))].map(|(x, y)| {
            let parallel = lines.iter().filter(|other| slope(other) == slope(stroke));
            parallel
                .map(|[a, b]| outside(x, a.0, b.0).max(outside(y, a.1, b.1)))
                .fold(f32::INFINITY, f32::min)
        })
    });
    distances.fold(0.0, f32::max)
}
