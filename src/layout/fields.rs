//! Fields that look ahead: the page count, and the pages of bookmarks.
//!
//! Each pass over a document shows what the last one found, until nothing that is shown is stale.

use std::collections::BTreeMap;

/// What a pass finds out.
#[derive(Debug, Default)]
pub(super) struct Numbers {
    pub page_count: usize,
    /// Each bookmark's page, as that page's number is written.
    pub bookmarks: BTreeMap<String, String>,
}

#[derive(Default)]
pub(super) struct Fields {
    /// From the last pass.
    known: Numbers,
    /// Whether this pass has shown the page count.
    showed_page_count: bool,
    /// Each bookmark that this pass has referred to, and the page that it showed.
    showed_pages: Vec<(String, String)>,
}

impl Fields {
    pub(super) fn begin_pass(&mut self) {
        self.showed_page_count = false;
        self.showed_pages.clear();
    }

    pub(super) fn page_count(&mut self) -> String {
        self.showed_page_count = true;
        self.known.page_count.to_string()
    }

    /// A bookmark's page, or else what the document has `saved` for it.
    pub(super) fn page_of(&mut self, bookmark: &str, saved: &str) -> String {
        let page = self.known.bookmarks.get(bookmark).map_or(saved, String::as_str);
        self.showed_pages.push((bookmark.into(), page.into()));
        page.into()
    }

    /// Keeps what a pass has `found`, and says whether all that it showed was right.
    pub(super) fn end_pass(&mut self, found: Numbers) -> bool {
        let is_count_right = !self.showed_page_count || found.page_count == self.known.page_count;
        let are_pages_right = (self.showed_pages.iter())
            .all(|(bookmark, shown)| found.bookmarks.get(bookmark).is_none_or(|page| page == shown));
        self.known = found;
        is_count_right && are_pages_right
    }
}
