//! Holding a converted book to KDP's rules for an interior.

use std::collections::BTreeSet;

use crate::{
    Error, Result,
    document::{Fill, Sides},
    kdp::{self, Stock},
    layout::{Frame, Item},
    pdf::Inspection,
    pictures::PRINT_DPI,
    remarks::Remarks,
    units::{Paper, points, pt},
};

/// Lengths that differ by less than this many points are the same.
const SLACK: f32 = 0.5;

/// What has been measured on the pages.
pub(super) struct Interior {
    stock: Stock,
    /// By page number, the clear paper round each that is not blank.
    margins: Vec<(usize, Sides<f32>)>,
    /// Those that have been warned of.
    missing_fonts: BTreeSet<String>,
    remarks: Remarks,
}

impl Interior {
    pub(super) fn new(stock: Stock) -> Self {
        Self { stock, margins: Vec::new(), missing_fonts: BTreeSet::new(), remarks: Remarks::default() }
    }

    /// Measures pages of a DOCX file, which follow `earlier` others.
    pub(super) fn add_frames(&mut self, frames: &[Frame], earlier: usize) {
        for (frame, page) in frames.iter().zip(earlier + 1..) {
            let mut found = Inspection { margins: frame.clear_margins(), ..Inspection::default() };
            for item in frame.all_items() {
                if let Item::Picture { picture, width, .. } = item {
                    found.add_picture(picture.dpi(pt(*width)));
                }
                match item {
                    Item::Picture { overlaps: true, behind: false, .. } => self.remarks.note(format!(
                        "Look at page {page}: KDP takes no transparency, so a picture there hides all that is under it."
                    )),
                    Item::Path(path) => {
                        found.has_transparency |= path.fill.is_some_and(|fill| fill.opacity != Fill::OPAQUE);
                    }
                    _ => {}
                }
            }
            self.add_page(page, found);
        }
    }

    pub(super) fn add_page(&mut self, page: usize, found: Inspection) {
        self.margins.extend(found.margins.map(|margins| (page, margins)));
        if let Some(dpi) = found.dpi.filter(|&dpi| dpi < PRINT_DPI - 1) {
            self.remarks.warn(format!("page {page}: a picture has {dpi} dpi, and KDP asks for {PRINT_DPI}"));
        }
        if found.has_transparency {
            self.remarks.warn(format!(
                "page {page}: a shape or picture is partly transparent, which KDP does not take"
            ));
        }
        for font in found.missing_fonts.into_iter().filter(|font| self.missing_fonts.insert(font.clone())) {
            self.remarks.warn(format!(
                "page {page}: the font {font} is not embedded, as KDP needs; export that PDF again with its fonts"
            ));
        }
    }

    /// Refuses a book, whose pages have those sizes, that KDP would refuse.
    pub(super) fn check(self, sizes: &[(f32, f32)]) -> Result<Remarks> {
        let (width, height) = sizes.first().copied().unwrap_or_default();
        let differs = |size: &(f32, f32)| (size.0 - width).abs().max((size.1 - height).abs()) > SLACK;
        if let Some(index) = sizes.iter().position(differs) {
            return Err(Error::new(format!("page {} is not the size of the first, as KDP needs", index + 1))
                .with_hint("give every section and file the same paper"));
        }
        let limits = kdp::page_limits(Paper { width: pt(width), height: pt(height) }, self.stock).map_err(
            |error| {
                Error::new(error.message())
                    .with_hint("give the document paper such as 6×9 in, or choose another --stock")
            },
        )?;
        let pages = sizes.len();
        if !limits.contains(&pages) {
            let (fewest, most) = limits.into_inner();
            return Err(Error::new(format!(
                "KDP prints {fewest} to {most} pages of this size and stock, not {pages}"
            ))
            .with_hint(if pages < fewest { "add pages" } else { "split the book into volumes" }));
        }
        for &(page, clear) in &self.margins {
            let (inside, outside) =
                if page % 2 == 1 { (clear.left, clear.right) } else { (clear.right, clear.left) };
            let sides = [
                ("inside", inside, kdp::gutter(pages)),
                ("outside", outside, kdp::LEAST_MARGIN),
                ("top", clear.top, kdp::LEAST_MARGIN),
                ("bottom", clear.bottom, kdp::LEAST_MARGIN),
            ];
            if let Some((side, clear, least)) = sides.into_iter().find(|side| side.1 + SLACK < points(side.2))
            {
                let (clear, least) = (kdp::inches(pt(clear.max(0.0))), kdp::inches(least));
                return Err(Error::new(format!(
                    "page {page}: the {side} margin is {clear} in, and KDP needs {least} in"
                ))
                .with_hint("widen that margin, or move what reaches into it"));
            }
        }
        Ok(self.remarks)
    }
}
