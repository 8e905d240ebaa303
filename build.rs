//! Lists the pictures and translations to compile in, so that adding one is adding a file.

use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    list("themes/animals", "png", "include_bytes", "animals.rs")?;
    list("pieces", "png", "include_bytes", "pieces.rs")?;
    list("translations", "ftl", "include_str", "translations.rs")
}

/// Writes a slice of (file stem, content) pairs, sorted by name.
fn list(folder: &str, extension: &str, include: &str, output: &str) -> io::Result<()> {
    println!("cargo::rerun-if-changed={folder}");
    let mut rows = Vec::new();
    for entry in fs::read_dir(folder)? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        if let Some(stem) = name.strip_suffix(&format!(".{extension}")) {
            let path = format!("/{folder}/{name}");
            rows.push(format!("({stem:?}, {include}!(concat!(env!(\"CARGO_MANIFEST_DIR\"), {path:?}))),"));
        }
    }
    rows.sort();
    let out_dir = env::var_os("OUT_DIR").ok_or_else(|| io::Error::other("OUT_DIR is not set"))?;
    fs::write(Path::new(&out_dir).join(output), format!("&[{}]", rows.join("\n")))
}
