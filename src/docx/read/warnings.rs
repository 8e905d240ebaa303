//! Saying what is left out, and where.

/// Where the reader is, in terms that a user can look up.
#[derive(Clone, Default)]
pub(super) struct Place {
    /// Such as "in a header" or "section 2"; `None` among the body's paragraphs.
    pub part: Option<String>,
    pub paragraphs: usize,
    pub last_words: String,
}

impl Place {
    pub(super) fn named(part: String) -> Self {
        Self { part: Some(part), ..Self::default() }
    }
}

#[derive(Default)]
pub(super) struct Warnings(Vec<String>);

impl Warnings {
    /// More than this help nobody.
    const MOST: usize = 50;

    pub(super) fn add(&mut self, place: &Place, what: &str) {
        let Place { part, paragraphs, last_words } = place;
        let warning = match part {
            _ if self.0.len() >= Self::MOST => {
                "there is more that cannot be converted; only the first warnings are shown".into()
            }
            Some(part) => format!("{part}: {what}"),
            None if last_words.is_empty() => format!("paragraph {}: {what}", (*paragraphs).max(1)),
            None => format!("paragraph {paragraphs}, after \"{last_words}\": {what}"),
        };
        if !self.0.contains(&warning) {
            self.0.push(warning);
        }
    }
}

impl From<Warnings> for Vec<String> {
    fn from(warnings: Warnings) -> Self {
        warnings.0
    }
}
