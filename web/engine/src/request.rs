//! What the page can ask for.

use serde::Deserialize;

/// A book, as its command line would give it.
#[derive(Debug, Clone, PartialEq, Deserialize)]
pub struct Spec {
    pub template: String,
    pub keys: Vec<(String, Vec<String>)>,
}

#[derive(Debug, Deserialize)]
#[serde(tag = "ask", rename_all = "kebab-case")]
pub enum Request {
    Catalog,
    Topics { sought: String },
    Picture { name: String },
    ForgetFiles,
    AddFile { path: String, length: usize },
    AddPicture { name: String, length: usize },
    Settings { spec: Spec },
    ClassList { spec: Spec },
    WordList { spec: Spec },
    Page { spec: Spec, number: usize },
    Render { spec: Spec, outputs: Vec<String> },
    Explain { input: String, pictures: Vec<String> },
    Convert { inputs: Vec<String>, fonts: Vec<String>, switches: Vec<String>, output: String },
}
