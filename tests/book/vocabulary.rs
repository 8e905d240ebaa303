//! Vocabulary lists as people keep them: in columns, with notation, exported, and in documents.

use serde_json::Value;

use crate::{
    folder::{Folder, column, puzzles},
    lists::zipped,
};

/// Each puzzle as `topic: ANSWER=clue, ANSWER`, sorted, with ` | ` between, and what the program said.
fn read(list: impl AsRef<[u8]>, flags: &str) -> (String, String) {
    let folder = Folder::new();
    let line = format!("--words list --kind scramble --seed 1 -o a.json {flags}");
    let (_, said) = folder.write("list", list).run(&line);
    let manifest = serde_json::from_slice(&folder.read("a.json")).unwrap();
    let puzzle = |puzzle: &Value| {
        let answers = puzzle["solution"].as_str().unwrap().split('/');
        let entry = |(answer, entry): (&str, &Value)| {
            entry["clue"].as_str().map_or(answer.into(), |clue| format!("{answer}={clue}"))
        };
        let mut entries: Vec<String> = answers.zip(puzzle["words"].as_array().unwrap()).map(entry).collect();
        entries.sort();
        puzzle["topic"].as_str().map_or(String::new(), |topic| format!("{topic}: ")) + &entries.join(", ")
    };
    (puzzles(&manifest).iter().map(puzzle).collect::<Vec<_>>().join(" | "), said)
}

#[track_caller]
fn all_give(expected: &str, lists: &[&str]) {
    for list in lists {
        assert_eq!(read(list, "--strict").0, expected, "{list}");
    }
}

#[test]
fn two_columns_are_words_and_clues() {
    all_give(
        "CIELO=sky, LUNA=moon",
        &[
            "luna\tmoon\ncielo\tsky",
            "luna,moon\ncielo,sky",
            "luna ; moon\ncielo ; sky",
            "luna,moon;cielo,sky;",
            "luna\u{A0}-\u{A0}moon\ncielo\u{A0}: sky",
            "luna, -s - moon\ncielo, -s - sky",
            "```tsv\nluna\tmoon\ncielo\tsky\n```",
            "luna///moon\ncielo => sky",
            "Spanish,English\nluna,moon\ncielo,sky",
            "Spanish - English\nluna - moon\ncielo - sky",
            "id;es;en;page\nv1;luna;moon;3\nv2;cielo;sky;4",
            "Front\tBack\nluna\tmoon\ncielo\tsky",
            "Word,In our language\nluna,moon\ncielo,sky",
            "Term,Part of speech,Meaning,Example\nluna,noun,moon,Sale la luna.\ncielo,noun,sky,Mira el cielo.",
            "luna\tn.\tmoon\tSale la luna.\ncielo\tn.\tsky\tMira el cielo.",
            "#separator:tab\n#html:true\n#guid column:1\n#tags column:4\nx;1\t<b>luna</b>[sound:a.mp3]\tmoon&nbsp;\ta\ny,2\tcielo\t<div>sky</div>\tb",
            "| Palabra | Qué es |\n|---|:-:|\n| **luna** | moon |\n| [cielo](a.md) | sky |\n\nThat is all for this week.",
            "(la) luna\tmoon\ncielo (m.)\tsky",
            "- **luna** f. - moon\n- **cielo**, -s = sky",
        ],
    );
    all_give("CAFÉ=coffee, THÉ=tea", &["“ café : coffee ”\n“ thé : tea ”"]);
    all_give("ELCIELO=sky, LALUNA=moon", &["la luna\tmoon\nel cielo\tsky", "La luna - moon\nEl cielo - sky"]);
    all_give(
        "MOON=It shines at night., SKY=Up above.",
        &[
            "It shines at night. - moon\nUp above. - sky",
            "Front,Back\nIt shines at night.,moon\nUp above.,sky",
            "moon It shines at night.\nsky Up above.",
        ],
    );
    all_give(
        "Unit 1: LUNA=moon | Unit 2: CIELO=sky",
        &[
            "Unit,Spanish,English\n1,luna,moon\n2,cielo,sky",
            "## Unit 1\nluna;moon\n## Unit 2\ncielo;sky",
            "#deck column:1\nAll::Unit 1\tluna\tmoon\nAll::Unit 2\tcielo\tsky",
            "# All\n## Unit 1\n\nWord | Clue\n--|--\nluna | moon\n\n## Unit 2\n\nWord | Clue\n--|--\ncielo | sky",
        ],
    );
}

#[test]
fn a_long_name_before_a_dash_stays_the_word() {
    let (read, said) = read("Tower of London - England\nBay of Naples - Italy", "");
    assert_eq!(read, "BAYOFNAPLES=Italy, TOWEROFLONDON=England");
    assert!(said.contains("may be the clues"), "{said}");
}

#[test]
fn phrases_with_commas_between_are_all_words() {
    all_give("AB, CD, EF, GH, IJ, KL", &["a b, c d, e f\ng h, i j, k l"]);
}

#[test]
fn the_meaning_is_the_clue_rather_than_the_pinyin() {
    assert_eq!(read("你好\tnǐ hǎo\thello\n老师\tlǎo shī\tteacher", "").0, "你好=hello, 老师=teacher");
}

#[test]
fn words_that_look_like_headings_are_kept() {
    all_give("ANSWER=respuesta, SKY=cielo", &["answer,respuesta\nsky,cielo"]);
    all_give("FRENCH=francés, GERMAN=alemán", &["French,francés\nGerman,alemán"]);
    all_give("LATIN=old speech, TOGA=a robe", &["Latin,old speech\nToga,a robe"]);
    all_give("PHRASE=no verb, SENTENCE=has a verb", &["Phrase - no verb\nSentence - has a verb"]);
    all_give("NOUN=it names, VERB=it does", &["noun,it names\nverb,it does"]);
}

#[test]
fn numbers_letters_and_notes_are_not_words() {
    all_give(
        "FIG, PEAR, PLUM",
        &[
            "a) plum\nb) pear\nc) fig",
            "a.\tplum\nb.\tpear\nc.\tfig",
            "A. plum\nB. pear\nC. fig",
            "1. plum 2. pear 3. fig",
            "1. plum\t2. pear\n3. fig",
            "plum    pear    fig",
            "🍑 plum\n🍐 pear\n🌳 fig",
            "Words,Week\n\"plum, pear, fig\",",
            "plum (purple)\npear\nfig [fɪɡ]",
            "plum (noun)\npear (n.)\nfig (n)",
        ],
    );
    all_give("DATE, FIG, KIWI, LIME, PEAR, PLUM", &["plum   pear   fig\nlime   date   kiwi"]);
}

#[test]
fn columns_that_may_all_be_words_are_questioned_and_can_be_chosen() {
    let list = "luna;moon;lune\ncielo;sky;ciel";
    assert!(read(list, "").1.contains("warning: list: all 3 columns are read as words"));
    assert!(read("plum, pear\nfig, lime", "").1.contains("warning: list: column 2 may hold words too"));
    for (list, flags, expected) in [
        (list, "--word-column 3 --clue-column 2", "CIEL=sky, LUNE=moon"),
        (list, "--word-column 1 --word-column 3", "CIEL, CIELO, LUNA, LUNE"),
        (list, "--word-column b --topic-column 1 --clue-column none", "luna: MOON | cielo: SKY"),
        ("luna - moon\ncielo - sky", "--word-column 2", "MOON=luna, SKY=cielo"),
        ("Ours,Theirs\nluna,moon\ncielo,sky", "--word-column theirs", "MOON=luna, SKY=cielo"),
    ] {
        assert_eq!(read(list, &format!("{flags} --strict")).0, expected, "{flags}");
    }
    assert!(read("Word,Clue,Notes\nluna,moon,easy", "").1.contains("passed over column \"Notes\""));
}

#[test]
fn one_warning_names_all_that_is_left_out() {
    let (read, said) = read("plum\nC++\npear\n50%\na@b\n$5", "");
    assert_eq!((&*read, said.matches("warning:").count()), ("PEAR, PLUM", 1));
    assert!(
        ["line 2, \"C++\"", "50%", "a@b", "line 6, \"$5\""].iter().all(|entry| said.contains(entry)),
        "{said}"
    );
}

#[test]
fn each_kind_leaves_out_only_what_it_cannot_take() {
    let folder = Folder::new();
    folder.write("list", format!("luna - moon\nlana - wool\ny - and\nsol\nnube - {}", "cloud ".repeat(60)));
    folder.run("--words list --strict -o a.json");
    let line = "--words list --kind wordsearch,scramble,crossword --level 2 -o a.json";
    let manifest = folder.make(line);
    let counts = puzzles(&manifest).iter().map(|puzzle| puzzle["words"].as_array().unwrap().len());
    assert_eq!(counts.collect::<Vec<_>>(), [5, 3, 2]);
    assert!(folder.run(line).1.contains("each crossword leaves out 3 entries"));
}

#[test]
fn a_clue_does_not_give_its_answer_away() {
    all_give("HOTEL=Hotel, RAIN=_____ fills a drain", &["rain - Rain fills a drain\nhotel - Hotel"]);
    assert!(read("rain - Rain fills a drain", "").1.contains("line 1: \"rain\" is in its own clue"));
}

#[test]
fn a_cognate_keeps_its_clue() {
    all_give(
        "HOTEL=the hotel, ORANGE=l'orange (f.), SURF=to surf",
        &["hotel = the hotel\norange = l'orange (f.)\nsurf = to surf"],
    );
}

#[test]
fn an_article_in_the_grid_gets_a_note_whose_advice_works() {
    for (entry, advised, answer) in
        [("el perro", "(el) perro", "PERRO"), ("o gato", "[o] gato", "GATO"), ("l'eau", "(l')eau", "EAU")]
    {
        let said = read(entry, "--strict").1;
        assert!(said.contains(&format!("put it in brackets: \"{advised}\"")), "{said}");
        let (read, said) = read(advised, "--strict");
        assert!(read == answer && !said.contains("in brackets"), "{read}: {said}");
    }
    assert!(!read("o'clock\nthe\nice cream", "").1.contains("in brackets"));
}

#[test]
fn accents_are_kept_or_dropped_in_the_grid() {
    for (list, flags, expected) in [
        ("árbol\nniño\nμήλο\nπρωτεΐνη", "", "NIÑO, ÁRBOL, ΜΗΛΟ, ΠΡΩΤΕΪΝΗ"),
        ("árbol\nniño\nёлка\nчайка", "--accents drop", "ARBOL, NIÑO, ЕЛКА, ЧАЙКА"),
        ("μήλο", "--accents keep", "ΜΉΛΟ"),
        ("μήλο", "--case lower", "μήλο"),
    ] {
        assert_eq!(read(list, flags).0, expected);
    }
}

#[test]
fn notation_and_accents_stay_in_the_list_and_reopen() {
    let folder = Folder::new();
    folder.write("list", "rojo/a\n(el) árbol\npapa\npapá");
    let book = "--words list --accents drop --kind wordsearch,crossword --level 2 -o a.json -o a.pdf";
    let first = folder.make(book);
    let page = folder.pdf("a.pdf").page(1).text();
    assert!(page.contains("ROJO/A") && page.contains("(EL) ÁRBOL"), "{page}");
    assert!(column(&first, "puzzle").iter().all(|grid| !grid.contains('Á')));
    let again = folder.make("--from a.json -o b.json");
    assert_eq!(column(&again, "words"), column(&first, "words"));
}

#[test]
fn a_word_that_names_a_built_in_list_is_questioned() {
    Folder::new().refuses("--words farm --strict", 1, &["--words topic:farm"]);
}

fn docx(body: &str) -> Vec<u8> {
    let office = "http://schemas.openxmlformats.org";
    let link = format!(
        r#"Type="{office}/officeDocument/2006/relationships/officeDocument" Target="word/document.xml""#
    );
    zipped(&[
        ("_rels/.rels", format!(r#"<Relationships><Relationship Id="a" {link}/></Relationships>"#)),
        (
            "word/document.xml",
            format!(
                r#"<w:document xmlns:w="{office}/wordprocessingml/2006/main"><w:body>{body}</w:body></w:document>"#
            ),
        ),
    ])
}

fn paragraphs(lines: &str) -> String {
    lines.lines().map(|line| format!("<w:p><w:r><w:t>{line}</w:t></w:r></w:p>")).collect()
}

fn table(csv: &str) -> String {
    let cells = |row: &str| {
        row.split(',').map(|cell| format!("<w:tc>{}</w:tc>", paragraphs(cell))).collect::<String>()
    };
    format!(
        "<w:tbl>{}</w:tbl>",
        csv.lines().map(|row| format!("<w:tr>{}</w:tr>", cells(row))).collect::<String>()
    )
}

#[test]
fn lists_and_tables_are_read_from_word_documents() {
    for body in [
        paragraphs("Name: ______\nNight\nluna - moon\ncielo - sky"),
        paragraphs("Night\nLearn these words by heart before Friday.")
            + &table("Word,Clue\nluna,moon\ncielo,sky"),
    ] {
        assert_eq!(read(docx(&body), "--strict").0, "Night: CIELO=sky, LUNA=moon");
    }
    let folder = Folder::new();
    for body in
        [paragraphs("Ada Lee\nBen Roy"), paragraphs("Oak") + &table("Forename,Surname\nAda,Lee\nBen,Roy")]
    {
        let manifest =
            folder.write("class", docx(&body)).make("--template worksheet --names class --strict -o a.json");
        assert_eq!(column(&manifest, "name"), ["Ada Lee", "Ben Roy"]);
    }
}
