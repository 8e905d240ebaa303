//! Imports run one way, as `docs/architecture.md` says.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

/// A module uses only those before it.
const ORDER: &str = "error limits parallel progress remarks seed units kdp color user_text encoding world language \
    pictures document figure text puzzles docx layout graphics pdf input settings select compose export \
    remedy convert book describe play cli";
/// Inside these too, and in their folders at any depth, no files import each other in a circle.
const STAGES: [&str; 7] = ["figure", "pdf", "input", "settings", "select", "compose", "export"];

fn src() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

/// A file without its tests and comments, or all the files of a folder.
fn source(path: &Path) -> String {
    if let Ok(entries) = fs::read_dir(path) {
        let paths = entries.map(|entry| entry.unwrap().path());
        return paths.filter(|path| name(path) != "tests").map(|path| source(&path)).collect();
    }
    if path.extension().is_none_or(|extension| extension != "rs") {
        return String::new();
    }
    let text = fs::read_to_string(path).unwrap();
    let code = text.split("\nmod tests {").next().unwrap();
    code.lines().filter(|line| !line.trim_start().starts_with("//")).flat_map(|line| [line, "\n"]).collect()
}

fn name(path: &Path) -> String {
    path.file_stem().unwrap().to_str().unwrap().into()
}

/// Each file or folder in `folder`, by name, with its source.
fn modules(folder: &Path) -> BTreeMap<String, String> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.map(|path| (name(&path), source(&path))).collect()
}

/// The first name of each path that starts with `root`, such as `crate::`.
fn imports<'a>(source: &'a str, root: &str) -> BTreeSet<&'a str> {
    let is_name = |c: char| c.is_alphanumeric() || c == '_';
    let mut names = BTreeSet::new();
    for rest in source.split(root).skip(1) {
        let mut depth = 0;
        let mut expects_name = true;
        for (at, c) in rest.char_indices() {
            match c {
                '{' => depth += 1,
                '}' => depth -= 1,
                ',' if depth == 1 => expects_name = true,
                _ if is_name(c) && std::mem::take(&mut expects_name) => {
                    names.extend(rest[at..].split(|c| !is_name(c)).next());
                }
                _ => {}
            }
            if depth == 0 {
                break;
            }
        }
    }
    names
}

/// The paths that a `use` names, such as `a::{b, c::d}`.
fn paths(tree: &str) -> Vec<Vec<String>> {
    let Some((start, rest)) = tree.split_once('{') else {
        return vec![tree.split("::").map(|name| name.trim().into()).collect()];
    };
    let mut depth = 0;
    let is_between = |c: char| {
        depth += i32::from(c == '{') - i32::from(c == '}');
        c == ',' && depth == 0
    };
    let branches =
        rest[..rest.rfind('}').unwrap()].split(is_between).filter(|branch| !branch.trim().is_empty());
    branches.flat_map(|branch| paths(&format!("{start}{branch}"))).collect()
}

/// All that a module and those inside it import from this crate, as paths from its root.
fn imported(module: &[String]) -> Vec<Vec<String>> {
    let folder = src().join(module.join("/"));
    let file = if folder.is_dir() { folder.join("mod.rs") } else { folder.with_extension("rs") };
    let mut all: Vec<_> = children(module).iter().flat_map(|child| imported(child)).collect();
    for statement in source(&file).split("\nuse ").skip(1) {
        for path in paths(statement.split(';').next().unwrap()) {
            let up = path.iter().take_while(|name| *name == "super").count();
            match &*path[0] {
                "crate" => all.push(path[1..].to_vec()),
                "super" => all.push([&module[..module.len() - up], &path[up..]].concat()),
                _ => {}
            }
        }
    }
    all
}

fn children(module: &[String]) -> Vec<Vec<String>> {
    let paths =
        fs::read_dir(src().join(module.join("/"))).into_iter().flatten().map(|entry| entry.unwrap().path());
    let code = paths.filter(|path| path.extension().is_none_or(|extension| extension == "rs"));
    let names = code.map(|path| name(&path)).filter(|name| name != "mod" && name != "tests");
    names.map(|name| [module, &[name]].concat()).collect()
}

/// The files of a folder that are in a circle or import one, and the same for the folders in it. To
/// import from its `mod.rs` is to import all its files, since a circle could hide there.
fn circles(module: &[String]) -> Vec<String> {
    let all = children(module);
    let needs = |child: &Vec<String>| {
        let inside =
            imported(child).into_iter().filter(|path| path.starts_with(module) && !path.starts_with(child));
        let file =
            |path: Vec<String>| all.iter().find(|other| path.starts_with(other)).unwrap_or(child).join("/");
        (child.join("/"), inside.map(file).collect::<BTreeSet<_>>())
    };
    let mut left: BTreeMap<String, BTreeSet<String>> = all.iter().map(needs).collect();
    while let Some(leaf) = left.keys().find(|file| left[*file].iter().all(|used| !left.contains_key(used))) {
        left.remove(&leaf.clone());
    }
    left.into_keys().chain(all.iter().flat_map(|child| circles(child))).collect()
}

#[test]
fn modules_import_only_from_those_before_them() {
    let order: Vec<&str> = ORDER.split_whitespace().collect();
    for (name, source) in modules(&src()) {
        let Some(place) = order.iter().position(|known| *known == name) else {
            assert!(["lib", "main"].contains(&&*name), "{name} has no place in the order");
            continue;
        };
        for used in imports(&source, "crate::") {
            let home = match used {
                "Sudoku" | "Grade" | "Solutions" => "puzzles",
                "Report" | "WrittenFile" => "export",
                "Book" | "BookSpec" => "book",
                "Conversion" => "convert",
                "World" => "world",
                other => other,
            };
            assert!(!order[place + 1..].contains(&home), "{name} uses {used}");
        }
    }
}

#[test]
fn no_files_of_a_stage_import_each_other_in_a_circle() {
    let circles: Vec<String> = STAGES.iter().flat_map(|stage| circles(&[stage.to_string()])).collect();
    assert_eq!(circles, [""; 0]);
}

/// That it names no one kind is tested beside their registry.
#[test]
fn a_plan_holds_no_blocks_and_compose_knows_no_family_of_kinds() {
    assert!(!source(&src().join("compose/plan")).contains("Block"));
    let compose = source(&src().join("compose"));
    assert!(!compose.contains("words::") && !compose.contains("practice::"));
}

#[test]
fn each_outside_dependency_has_one_home() {
    let homes = [
        ("docx_rs::", &["docx"][..]),
        ("printpdf::", &["pdf"]),
        ("lopdf::", &["pdf"]),
        ("ratatui::", &["play"]),
        ("clap::", &["cli", "play"]),
        ("fs::", &["world", "play", "cli"]),
        ("File::open", &["world", "play", "cli"]),
        ("env::var", &["world", "play", "cli", "puzzles"]),
        ("io::stdin", &["world", "play", "cli"]),
    ];
    for (name, source) in modules(&src()) {
        for (dependency, homes) in homes {
            assert!(homes.contains(&&*name) || !source.contains(dependency), "{name} uses {dependency}");
        }
    }
}

#[test]
fn the_top_level_keeps_its_names_and_the_animals_have_one_home() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    for name in ["Cargo.toml", "src", "animal_images", "templates", "tests", "examples"] {
        assert!(root.join(name).exists(), "{name} is missing");
    }
    assert!(root.join("animal_images/cat.png").is_file() && !root.join("themes/animals").exists());
}
