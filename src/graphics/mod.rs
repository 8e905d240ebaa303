//! A frame as a picture file, for newsletters and slides.

mod png;
mod svg;

use skrifa::outline::OutlinePen;
use tiny_skia::{Path, PathBuilder};

pub(crate) use png::png;
pub(crate) use svg::svg;

use crate::text::{Distortion, GlyphRun};

/// The outlines of text whose baseline starts at (`x`, `y`), so that no font is needed to see it.
fn outline(run: &GlyphRun, (mut x, y): (f32, f32), size: f32, tracking: f32) -> Option<Path> {
    let mut pen = Pen {
        path: PathBuilder::new(),
        origin: (x, y),
        scale: run.face.ems(1) * size,
        distortion: run.face.distortion,
    };
    for glyph in &run.glyphs {
        pen.origin = (x + glyph.offset.0 * size, y - glyph.offset.1 * size);
        run.face.outline(glyph.id, &mut pen);
        x += glyph.advance * size + tracking;
    }
    pen.path.finish()
}

struct Pen {
    path: PathBuilder,
    origin: (f32, f32),
    scale: f32,
    distortion: Distortion,
}

impl Pen {
    fn at(&self, x: f32, y: f32) -> (f32, f32) {
        let x = x * self.distortion.stretch + y * self.distortion.slant;
        (self.origin.0 + x * self.scale, self.origin.1 - y * self.scale)
    }
}

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        let (x, y) = self.at(x, y);
        self.path.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let (x, y) = self.at(x, y);
        self.path.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let ((x1, y1), (x, y)) = (self.at(x1, y1), self.at(x, y));
        self.path.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let ((x1, y1), (x2, y2), (x, y)) = (self.at(x1, y1), self.at(x2, y2), self.at(x, y));
        self.path.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
