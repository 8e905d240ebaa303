//! Painting frames with printpdf.
//!
//! printpdf is given only the names of fonts and pictures. It would embed them again in every
//! portion, whole and unshaped; the file gets each once, from `fonts` and `images`.

use lopdf::{Dictionary, Stream};
use printpdf::{
    DictItem, FontId, Greyscale, LineDashPattern, Op, PaintMode, PdfFontHandle, Pt, Rect, Rgb,
    TextRenderingMode, XObjectId, XObjectTransform,
};

use super::{
    file::{deflated, round},
    fonts::Subsets,
    images::{self, Transparency},
    marks::{Mark, Marker},
    operations::Operations,
};
use crate::{
    color::Color,
    document::{Fill, Outline, PaintedPath, Segment},
    layout::{Frame, Group, Item, Placed, Rule, Tag},
    text::{Distortion, GlyphRun},
    units::{Twips, points},
};

/// A frame's content stream, and what is marked in it if it `is_tagged`.
pub(super) fn content(
    frame: &Frame,
    fonts: &Subsets,
    transparency: Transparency,
    is_tagged: bool,
) -> (Stream, Vec<Mark>) {
    let mut painter = Painter {
        height: frame.height,
        fonts,
        transparency,
        ops: Operations::default(),
        fill: Color::BLACK,
        pen: (Color::BLACK, 1.0, None),
        font: None,
        distortion: Distortion::NONE,
        cursor: None,
        in_text: false,
        marker: is_tagged.then(Marker::default),
    };
    for placed in &frame.items {
        painter.ops.encode_if_many();
        painter.paint(placed, placed);
    }
    painter.leave_text();
    painter.end_mark();
    let marks = painter.marker.map(|marker| marker.marks).unwrap_or_default();
    (deflated(Dictionary::new(), &painter.ops.into_content()), marks)
}

/// Remembers the graphics state, so as to write only what changes.
struct Painter<'a> {
    height: f32,
    fonts: &'a Subsets,
    transparency: Transparency,
    ops: Operations,
    fill: Color,
    pen: (Color, f32, Option<[f32; 2]>),
    font: Option<(u64, f32)>,
    distortion: Distortion,
    /// Where the next glyph would go, once this text object has shown one.
    cursor: Option<(f32, f32)>,
    in_text: bool,
    marker: Option<Marker>,
}

fn color(color: Color) -> printpdf::Color {
    let [r, g, b] = color.0.map(|part| round(f32::from(part) / 255.0));
    // Grey as grey, which printers make from black ink alone.
    if r == g && g == b {
        printpdf::Color::Greyscale(Greyscale::new(r, None))
    } else {
        printpdf::Color::Rgb(Rgb::new(r, g, b, None))
    }
}

impl Painter<'_> {
    /// From the bottom left.
    fn place(&self, (x, y): (f32, f32)) -> [f32; 2] {
        [round(x), round(self.height - y)]
    }

    /// `outermost` is the item itself, or else the group on the page that it is in.
    fn paint(&mut self, &Placed { x, y, ref item, ref tag }: &Placed, outermost: &Placed) {
        match item {
            Item::Link { .. } | Item::Bookmark(_) | Item::Heading { .. } => return,
            Item::Blank if tag.part().is_none() => return,
            Item::Blank => {}
            Item::Text { .. } => self.enter_text(),
            _ => self.leave_text(),
        }
        if let Some(marker) = self.marker.as_mut().filter(|_| !matches!(item, Item::Group(_))) {
            marker.begin(tag, outermost, &mut self.ops);
        }
        match *item {
            Item::Text { ref run, size, color, tracking } => {
                self.set_fill(color);
                self.text(run, (x, y), size, tracking);
                self.end_word(run, tag);
            }
            Item::Fill { width, height, color } => {
                self.set_fill(color);
                let [x, y] = self.place((x, y + height)).map(Pt);
                let (width, height) = (Pt(round(width)), Pt(round(height)));
                self.ops.push(Op::DrawRectangle {
                    rectangle: Rect { x, y, width, height, mode: Some(PaintMode::Fill), winding_order: None },
                });
            }
            Item::Picture { width, height, ref picture, backdrop, overlaps, .. } => {
                let backdrop = self.transparency.backdrop(backdrop, overlaps);
                let [left, low] = self.place((x, y + height)).map(Pt);
                let transform = XObjectTransform {
                    translate_x: Some(left),
                    translate_y: Some(low),
                    scale_x: Some(round(width)),
                    scale_y: Some(round(height)),
                    no_auto_scale: true,
                    ..XObjectTransform::default()
                };
                self.ops
                    .push(Op::UseXobject { id: XObjectId(images::name(picture.id(), backdrop)), transform });
            }
            Item::Path(ref path) => self.path(path, x, y),
            Item::Group(ref group) => self.group(group, (x, y), outermost),
            Item::Rule(rule) => self.rule(rule, x, y),
            Item::Blank | Item::Link { .. } | Item::Bookmark(_) | Item::Heading { .. } => {}
        }
    }

    fn set_fill(&mut self, fill: Color) {
        if std::mem::replace(&mut self.fill, fill) != fill {
            self.ops.push(Op::SetFillColor { col: color(fill) });
        }
    }

    /// Marked content must lie wholly inside or outside a text object, and likewise a saved state.
    fn end_mark(&mut self) {
        self.marker.iter_mut().for_each(|marker| marker.end(&mut self.ops));
    }

    fn enter_text(&mut self) {
        if !std::mem::replace(&mut self.in_text, true) {
            self.end_mark();
            self.ops.push(Op::StartTextSection);
            self.cursor = None;
        }
    }

    /// Shows the space that a tab or a line's end stands for, without which a screen reader would
    /// join two words (ISO 32000-1, 14.8.2.5).
    fn end_word(&mut self, run: &GlyphRun, tag: &Tag) {
        if tag.part().is_some_and(|part| part.ends_word)
            && let Some(space) = run.face.glyph(' ')
        {
            *self.ops.line() += &format!("<{:04X}>Tj", self.fonts.of(&run.face).code(space));
            self.cursor = None;
        }
    }

    fn leave_text(&mut self) {
        if std::mem::take(&mut self.in_text) {
            self.end_mark();
            self.ops.push(Op::EndTextSection);
        }
    }

    fn group(&mut self, group: &Group, (x, y): (f32, f32), outermost: &Placed) {
        self.end_mark();
        let outside = (self.height, self.fill, self.pen, self.font, self.distortion);
        let (turn, [left, low]) = (group.transform, self.place((x, y)));
        self.ops.push(Op::SaveGraphicsState);
        // PDF's vertical axis points upwards.
        self.ops.operator("cm", &[turn.sx, -turn.ky, -turn.kx, turn.sy, left, low]);
        self.height = 0.0;
        group.items.iter().for_each(|placed| self.paint(placed, outermost));
        self.leave_text();
        self.end_mark();
        self.ops.push(Op::RestoreGraphicsState);
        (self.height, self.fill, self.pen, self.font, self.distortion) = outside;
    }

    fn path(&mut self, path: &PaintedPath, x: f32, y: f32) {
        let painting = match (path.fill, path.outline) {
            _ if !matches!(path.segments[..], [Segment::Move(_), _, ..]) => return,
            (Some(_), Some(_)) => "B*",
            (Some(_), None) => "f*",
            (None, Some(_)) => "S",
            (None, None) => return,
        };
        self.ops.push(Op::SaveGraphicsState);
        if let Some(fill) = path.fill {
            self.ops.push(Op::SetFillColor { col: color(fill.color) });
            if fill.opacity != Fill::OPAQUE {
                let name = DictItem::Name(opacity_name(fill.opacity).into_bytes());
                self.ops.push(Op::Unknown { key: "gs".into(), value: vec![name] });
            }
        }
        if let Some(outline) = path.outline {
            self.set_outline(outline);
        }
        // printpdf's own paths cannot say which points control a curve.
        let at = |to: (Twips, Twips)| (x + points(to.0), y + points(to.1));
        for segment in &path.segments {
            match *segment {
                Segment::Move(to) => self.ops.operator("m", &self.place(at(to))),
                Segment::Line(to) => self.ops.operator("l", &self.place(at(to))),
                Segment::Cubic(first, second, to) => {
                    self.ops.operator("c", [first, second, to].map(|to| self.place(at(to))).as_flattened())
                }
                Segment::Close => self.ops.operator("h", &[]),
            }
        }
        self.ops.operator(painting, &[]);
        self.ops.push(Op::RestoreGraphicsState);
    }

    fn set_outline(&mut self, outline: Outline) {
        self.ops.push(Op::SetOutlineColor { col: color(outline.color) });
        self.ops.push(Op::SetOutlineThickness { pt: Pt(points(outline.width)) });
        let pattern = outline.dashes().into_iter().map(round).collect();
        self.ops.push(Op::SetLineDashPattern { dash: LineDashPattern { offset: 0.0, pattern } });
        if outline.round_caps {
            self.ops.push(Op::SetLineCapStyle { cap: printpdf::LineCapStyle::Round });
        }
        if outline.round_joins {
            self.ops.push(Op::SetLineJoinStyle { join: printpdf::LineJoinStyle::Round });
        } else {
            self.ops.operator("M", &[Outline::MITER_LIMIT]);
        }
    }

    fn set_pen(&mut self, ink: Color, width: f32, dashes: Option<[f32; 2]>) {
        let (was_color, was_width, was_dashes) = std::mem::replace(&mut self.pen, (ink, width, dashes));
        if was_color != ink {
            self.ops.push(Op::SetOutlineColor { col: color(ink) });
        }
        if was_width != width {
            self.ops.push(Op::SetOutlineThickness { pt: Pt(round(width)) });
        }
        if was_dashes != dashes {
            let pattern = dashes.into_iter().flatten().map(round).collect();
            self.ops.push(Op::SetLineDashPattern { dash: LineDashPattern { offset: 0.0, pattern } });
        }
    }

    fn set_distortion(&mut self, distortion: Distortion, size: f32) {
        let is_thick = distortion.thickening > 0.0;
        if is_thick {
            self.set_pen(self.fill, distortion.thickening * size, None);
        }
        if is_thick != (self.distortion.thickening > 0.0) {
            let mode = if is_thick { TextRenderingMode::FillStroke } else { TextRenderingMode::Fill };
            self.ops.push(Op::SetTextRenderingMode { mode });
        }
        if std::mem::replace(&mut self.distortion, distortion) != distortion {
            self.cursor = None;
        }
    }

    fn rule(&mut self, rule: Rule, x: f32, y: f32) {
        for strand in rule.strands(x, y) {
            self.set_pen(rule.color, strand.width, strand.dashes);
            self.ops.operator("m", &self.place(strand.from));
            self.ops.operator("l", &self.place(strand.to));
            self.ops.operator("S", &[]);
        }
    }

    fn text(&mut self, run: &GlyphRun, (mut x, y): (f32, f32), size: f32, tracking: f32) {
        self.set_distortion(run.face.distortion, size);
        let em = size * self.distortion.stretch;
        let subset = self.fonts.of(&run.face);
        if self.font.replace((run.face.id, size)) != Some((run.face.id, size)) {
            self.ops.push(Op::SetFont {
                font: PdfFontHandle::External(FontId(subset.name.clone())),
                size: Pt(size),
            });
        }
        // Readers would take the gaps round narrow letters for spaces.
        let is_spaced_out = self.distortion.pitch.is_some();
        if is_spaced_out {
            self.cursor = None;
            self.ops.push(actual_text(&run.text));
        }
        for cluster in run.glyphs.chunk_by(|a, b| a.cluster == b.cluster) {
            let text = &run.text[cluster[0].cluster.clone()];
            // Where the glyphs do not spell the text, as when a vowel is drawn before its consonant.
            let respelled = !is_spaced_out && (cluster.len() > 1 || subset.text(cluster[0].id) != text);
            if respelled {
                self.cursor = None;
                self.ops.push(actual_text(text));
            }
            for glyph in cluster {
                let at = (x + glyph.offset.0 * size, y - glyph.offset.1 * size);
                self.glyph(subset.code(glyph.id), at, subset.advance(glyph.id) * em, em);
                x += glyph.advance * size + tracking;
            }
            if respelled {
                self.ops.push(Op::EndMarkedContent);
            }
        }
        if is_spaced_out {
            self.ops.push(Op::EndMarkedContent);
        }
    }

    /// Glyphs on one baseline follow on from each other.
    fn glyph(&mut self, code: u16, (x, y): (f32, f32), advance: f32, em: f32) {
        if let Some(cursor) = self.cursor.as_mut().filter(|cursor| cursor.1 == y) {
            let back = ((cursor.0 - x) * 1000.0 / em).round();
            cursor.0 += advance - back * em / 1000.0;
            return self.ops.glyph(code, back as i64);
        }
        let ([left, low], Distortion { stretch, slant, .. }) = (self.place((x, y)), self.distortion);
        self.ops.operator("Tm", &[stretch, 0.0, slant, 1.0, left, low]);
        self.ops.glyph(code, 0);
        self.cursor = Some((x + advance, y));
    }
}

/// The resource name of the graphics state that fills with that opacity.
pub(super) fn opacity_name(opacity: u8) -> String {
    format!("O{opacity}")
}

fn actual_text(text: &str) -> Op {
    let data = [0xFEFF].into_iter().chain(text.encode_utf16()).flat_map(u16::to_be_bytes).collect();
    let map = [("ActualText".to_owned(), DictItem::String { data, literal: false })].into();
    Op::BeginMarkedContentWithProperties { tag: "Span".into(), properties: DictItem::Dict { map } }
}
