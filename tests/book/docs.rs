//! The manual's commands and samples work as written.

use crate::folder::Folder;

/// The code blocks of a page that are in `language`.
fn blocks<'a>(page: &'a str, language: &'a str) -> impl Iterator<Item = &'a str> {
    page.split("```")
        .skip(1)
        .step_by(2)
        .filter_map(move |block| block.strip_prefix(language)?.strip_prefix('\n'))
}

fn run_commands(folder: &Folder, text: &str) -> usize {
    let commands: Vec<&str> =
        text.lines().filter_map(|line| line.trim().strip_prefix("puzzlebook ")).collect();
    for command in &commands {
        match command.split_once(" > ") {
            Some((command, file)) => drop(folder.write(file, folder.run(command).0)),
            None => drop(folder.run(command)),
        }
    }
    commands.len()
}

#[test]
fn the_readme_the_guides_and_the_help_give_commands_that_work() {
    let (teachers, templates) =
        (include_str!("../../docs/teachers.md"), include_str!("../../docs/templates.md"));
    let publishing = include_str!("../../docs/publishing.md");
    let folder = Folder::new();
    folder.write("class.csv", blocks(teachers, "csv").next().unwrap());
    for pet in ["cat", "dog", "fish", "rabbit"] {
        folder.write(
            &format!("pets/{pet}.png"),
            std::fs::read(format!("{}/themes/animals/{pet}.png", env!("CARGO_MANIFEST_DIR"))).unwrap(),
        );
    }
    for page in [include_str!("../../README.md"), teachers, templates, publishing] {
        assert!(blocks(page, "sh").map(|block| run_commands(&folder, block)).sum::<usize>() >= 3);
    }
    assert_eq!(run_commands(&folder, folder.run("--help").0.split_once("Examples:").unwrap().1), 6);
    for page in [templates, publishing] {
        folder
            .write("sample.toml", blocks(page, "toml").next().unwrap())
            .run("--template sample.toml --strict");
    }
}

#[test]
fn the_recipes_for_words_and_lists_work() {
    let folder = Folder::new();
    folder.write("class.csv", blocks(include_str!("../../docs/teachers.md"), "csv").next().unwrap());
    let pages = [
        ("export.csv", include_str!("../../docs/lists.md")),
        ("science.csv", include_str!("../../docs/word-puzzles.md")),
    ];
    for (list, page) in pages {
        folder.write(list, blocks(page, "csv").next().unwrap());
        assert!(blocks(page, "sh").map(|block| run_commands(&folder, block)).sum::<usize>() >= 2);
    }
}

#[test]
fn the_sample_manifest_is_what_the_program_writes() {
    let sample: serde_json::Value =
        serde_json::from_str(blocks(include_str!("../../docs/reference.md"), "json").next().unwrap())
            .unwrap();
    let mut real = Folder::new().make("--level 5..8 --count 10 --seed 42");
    real["puzzles"].as_array_mut().unwrap().truncate(1);
    assert_eq!(real, sample);
}

#[test]
fn completions_and_the_manual_page_know_the_flags() {
    for command in
        ["completions bash", "completions zsh", "completions fish", "completions powershell", "man"]
    {
        assert!(Folder::new().run(command).0.replace('\\', "").contains("answers-per-page"), "{command}");
    }
}
