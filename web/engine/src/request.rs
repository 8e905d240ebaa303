//! What the page can ask for.

use serde::Deserialize;

/// A book, as its command line would give it.
#[derive(Debug, Clone, PartialEq, Deserialize)]
pub struct Spec {
    pub template: String,
    pub keys: Vec<(String, Vec<String>)>,
}

/// The flags of `puzzlebook convert` that the page offers.
#[derive(Debug, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Switch {
    TwoSided,
    Booklet,
    RightToLeft,
}

#[derive(Debug, Deserialize)]
#[serde(tag = "ask", rename_all = "kebab-case")]
pub enum Request {
    Catalog,
    Pictures { names: Vec<String> },
    ForgetFiles,
    AddFile { path: String, length: usize },
    Settings { spec: Spec },
    ClassList { spec: Spec },
    Page { spec: Spec, number: usize },
    Render { spec: Spec, output: String, zip: bool },
    Explain { spec: Spec },
    Convert { inputs: Vec<String>, fonts: Vec<String>, switches: Vec<Switch>, output: String },
}
