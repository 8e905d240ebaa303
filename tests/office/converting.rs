//! Other programs' DOCX and PDF files.

use std::{fs, path::Path};

use crate::{links, mutate, printed, tools::*};

fn convert_each(folder: &Path) {
    for document in files(folder, "docx") {
        run(command(folder, "puzzlebook convert --strict")
            .arg(&document)
            .arg("-o")
            .arg(document.with_extension("pdf")));
    }
}

#[test]
#[ignore = "needs python-docx, LibreOffice and poppler"]
fn worksheets_print_as_in_libreoffice() {
    let folder = folder("worksheets");
    run(worksheets_script(&folder).arg("."));
    resave(&folder);
    let page = format!("{ROOT}/tests/office/web_page.html");
    libreoffice(&folder, "docx:MS Word 2007 XML", ".", &["--infilter=HTML (StarWriter)", &page]);
    assert_eq!(files(&folder, "docx").len(), 33);
    convert_each(&folder);
    assert_like_libreoffice(&folder);
}

#[test]
#[ignore = "needs python-docx, LibreOffice and poppler"]
fn an_edited_book_prints_as_in_libreoffice() {
    let folder = folder("edited");
    run(&mut command(
        &folder,
        "puzzlebook --seed 1 --kind animal,sudoku,killer:6 --level 4 --count 2 -o book.docx",
    ));
    run(worksheets_script(&folder).args(["book.docx", "edited.docx"]));
    resave(&folder);
    convert_each(&folder);
    assert_like_libreoffice(&folder);
    let pictures =
        |name| printed::pages(&folder.join(name)).iter().map(|page| page.pictures.len()).sum::<usize>();
    for name in ["edited.pdf", "edited-resaved.pdf"] {
        assert!(texts(&folder.join(name))[0].contains("Bring this back on Friday."));
        assert_eq!(pictures(name), pictures("book.pdf") + 1);
        assert_eq!(printed::pages(&folder.join(name))[1].find("Oakfield").size, 9.0);
    }
}

#[test]
#[ignore = "needs poppler"]
fn the_comparison_notices_other_text_and_a_shift_of_three_millimetres() {
    let folder = folder("comparison");
    for (name, flags) in [("a", "--seed 1"), ("b", "--seed 2"), ("c", "--seed 1 --margin-top 21mm")] {
        run(&mut command(
            &folder,
            &format!("puzzlebook --template worksheet --no-answers {flags} -o {name}.pdf"),
        ));
    }
    let against = |name| compare(&folder.join("a.pdf"), &folder.join(name));
    assert_eq!(against("a.pdf"), Ok((1, 0.0)));
    assert!(against("b.pdf").unwrap_err().contains("more or fewer"));
    assert!(against("c.pdf").unwrap_err().contains("mm apart"));
}

/// LibreOffice's PDF of a worksheet with links, and what other programs make of that.
fn foreign_pdfs(folder: &Path) -> [&'static str; 6] {
    run(worksheets_script(folder).arg("."));
    libreoffice(folder, "pdf", ".", &["links.docx"]);
    for line in [
        "gs -q -sDEVICE=pdfwrite -o ghostscript.pdf links.pdf",
        "qpdf --object-streams=generate links.pdf packed.pdf",
        "qpdf --linearize links.pdf linearized.pdf",
        "qpdf --qdf links.pdf plain.pdf",
        "qpdf --rotate=90:1 links.pdf rotated.pdf",
    ] {
        run(&mut command(folder, line));
    }
    ["links.pdf", "ghostscript.pdf", "packed.pdf", "linearized.pdf", "plain.pdf", "rotated.pdf"]
}

#[test]
#[ignore = "needs python-docx, LibreOffice, Ghostscript, qpdf and poppler"]
fn other_programs_pdfs_merge_whole_unless_they_need_a_password() {
    let folder = folder("merging");
    let inputs = foreign_pdfs(&folder);
    run(command(&folder, "puzzlebook convert --strict -o merged.pdf").args(inputs));
    run(&mut command(&folder, "puzzlebook convert --strict merged.pdf --booklet -o folded.pdf"));
    for name in ["merged.pdf", "folded.pdf"] {
        run(command(&folder, "qpdf --check").arg(name));
    }
    let merged = folder.join("merged.pdf");
    assert_eq!(texts(&merged), inputs.map(|name| texts(&folder.join(name))).concat());
    let (mut found, starts) = (links::navigation(&merged), [0, 2, 4, 6, 8, 10]);
    found.links.dedup();
    assert_eq!(found.links, starts.map(|page| (page, page + 1)));
    assert_eq!(
        found.outline,
        starts.map(|page| [(0, "Links".into(), page), (0, "Answers".into(), page + 1)]).concat()
    );
    // Two fonts each: LibreOffice's subsets, Ghostscript's, and the first again unpacked.
    let objects = lopdf::Document::load(&merged).unwrap().objects.into_values();
    assert_eq!(
        objects.filter(|object| object.as_stream().is_ok_and(|font| font.dict.has(b"Length1"))).count(),
        6
    );

    for (user, key, code, message) in [
        ("secret", "256", 1, "locked.pdf: the PDF is protected by a password"),
        ("secret", "40", 1, "locked.pdf: the PDF is protected by a password"),
        ("", "256", 0, "locked.pdf: its restrictions"),
        ("", "128", 0, "locked.pdf: its restrictions"),
    ] {
        run(command(&folder, "qpdf --allow-weak-crypto links.pdf locked.pdf --encrypt")
            .args([user, "owner", key, "--"]));
        let outcome = command(&folder, "puzzlebook convert locked.pdf -o opened.pdf").output().unwrap();
        assert_eq!(outcome.status.code(), Some(code));
        assert!(String::from_utf8_lossy(&outcome.stderr).contains(message));
        let opened = Some(folder.join("opened.pdf")).filter(|path| path.exists());
        assert_eq!(opened.map(|path| texts(&path)), (code == 0).then(|| texts(&folder.join("links.pdf"))));
    }
}

#[test]
#[ignore = "needs python-docx, LibreOffice, Ghostscript and qpdf"]
fn thousands_of_mutations_are_converted_whole_or_refused() {
    let folder = folder("mutations");
    let read = |path: &Path| fs::read(folder.join(path)).unwrap();
    mutate::check(&folder, &foreign_pdfs(&folder).map(|name| read(name.as_ref())), 1500);
    // LibreOffice leaves out the 800 KB of unused styles, which makes each run much shorter.
    libreoffice(&folder, "docx", "resaved", &files(&folder, "docx"));
    let documents: Vec<_> = files(&folder.join("resaved"), "docx").iter().map(|path| read(path)).collect();
    mutate::check(&folder, &documents, 1500);
}
