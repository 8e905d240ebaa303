//! Shaping: from a word to glyphs, each in a font that has it.

use std::{collections::HashMap, ops::Range, rc::Rc, sync::Arc};

use harfrust::{Direction, Feature, ShapeOptions, ShapePlan, Tag, UnicodeBuffer};
use unicode_script::{Script, UnicodeScript};
use unicode_segmentation::UnicodeSegmentation;

use super::{Distortion, Face, Fonts, Variant};
use crate::{Result, document::TextFormat};

/// Glyphs of one face, from left to right. Lengths are in ems.
#[derive(Debug, PartialEq)]
pub(crate) struct GlyphRun {
    pub face: Arc<Face>,
    pub text: String,
    pub glyphs: Vec<Glyph>,
    pub width: f32,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Glyph {
    pub id: u16,
    pub advance: f32,
    /// From the pen, rightwards and upwards.
    pub offset: (f32, f32),
    /// The bytes of the run's text that this glyph and any others of its cluster stand for.
    pub cluster: Range<usize>,
}

/// Runs in reading order.
type Shaped = Rc<[Arc<GlyphRun>]>;

/// One font as a document asks for it, with the words already shaped in it.
struct Font {
    family: Option<Arc<str>>,
    variant: Variant,
    kerning: bool,
    face: Arc<Face>,
    /// Whether it has yet to be reported as standing in for a family that is not installed.
    unreported: bool,
    /// Left to right, and right to left.
    words: [HashMap<Box<str>, Shaped>; 2],
}

/// Shapes text for one thread, remembering what it has shaped.
pub(crate) struct Shaper<'a> {
    fonts: &'a Fonts,
    used: Vec<Font>,
    /// By face, direction, script and whether to kern.
    plans: HashMap<(u64, Direction, harfrust::Script, bool), ShapePlan>,
}

impl<'a> Shaper<'a> {
    /// Codes and numbers never come twice, and must not fill the memory.
    const MOST_WORDS: usize = 20_000;

    pub(crate) fn new(fonts: &'a Fonts) -> Self {
        Self { fonts, used: Vec::new(), plans: HashMap::new() }
    }

    fn font(&mut self, format: &TextFormat) -> usize {
        let variant = Variant { bold: format.bold, italic: format.italic };
        self.used
            .iter()
            .position(|font| {
                font.variant == variant && font.kerning == format.kerning && font.family == format.font
            })
            .unwrap_or_else(|| {
                let (face, found) = self.fonts.face(format.font.as_deref(), variant);
                face.mark_used();
                self.used.push(Font {
                    family: format.font.clone(),
                    variant,
                    kerning: format.kerning,
                    face,
                    unreported: !found,
                    words: Default::default(),
                });
                self.used.len() - 1
            })
    }

    /// The face that `format` asks for.
    pub(crate) fn face(&mut self, format: &TextFormat) -> &Face {
        let font = self.font(format);
        &self.used[font].face
    }

    /// Shapes text that runs in one direction.
    pub(crate) fn shape(&mut self, text: &str, format: &TextFormat, right_to_left: bool) -> Result<Shaped> {
        let font = self.font(format);
        if let Some(shaped) = self.used[font].words[usize::from(right_to_left)].get(text) {
            return Ok(shaped.clone());
        }
        if std::mem::take(&mut self.used[font].unreported) {
            self.fonts.note_missing(format.font.as_deref().unwrap_or_default(), &self.used[font].face);
        }
        let runs = self.split_by_face(text, format)?;
        let shaped: Shaped = runs
            .into_iter()
            .map(|(range, face)| Arc::new(self.shape_run(&text[range], face, right_to_left, format.kerning)))
            .collect();
        let words = &mut self.used[font].words[usize::from(right_to_left)];
        if words.len() >= Self::MOST_WORDS {
            words.clear();
        }
        words.insert(text.into(), shaped.clone());
        Ok(shaped)
    }

    /// Cuts text where the face or the script changes.
    pub(crate) fn split_by_face(
        &mut self,
        text: &str,
        format: &TextFormat,
    ) -> Result<Vec<(Range<usize>, Arc<Face>)>> {
        let font = self.font(format);
        let Font { face: chosen, variant, .. } = &self.used[font];
        if text.is_ascii() && chosen.covers(text) {
            return Ok(vec![(0..text.len(), chosen.clone())]);
        }
        let mut runs: Vec<(Range<usize>, Arc<Face>)> = Vec::new();
        let mut script = None;
        for (start, cluster) in text.grapheme_indices(true) {
            let own = cluster
                .chars()
                .map(|c| c.script())
                .find(|s| !matches!(s, Script::Common | Script::Inherited));
            let same_script = own.is_none() || script.is_none() || own == script;
            script = own.or(script);
            let previous = runs.last().map(|run| &run.1).filter(|face| same_script && face.covers(cluster));
            let face = match previous {
                _ if chosen.covers(cluster) => chosen.clone(),
                Some(face) => face.clone(),
                None => self.fonts.fallback(cluster, *variant).inspect(|face| face.mark_used())?,
            };
            match runs.last_mut() {
                Some(run) if same_script && run.1 == face => run.0.end += cluster.len(),
                _ => runs.push((start..start + cluster.len(), face)),
            }
        }
        Ok(runs)
    }

    fn shape_run(&mut self, text: &str, face: Arc<Face>, right_to_left: bool, kerning: bool) -> GlyphRun {
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(text);
        buffer.set_direction(if right_to_left { Direction::RightToLeft } else { Direction::LeftToRight });
        buffer.guess_segment_properties();
        let (direction, script) = (buffer.direction(), buffer.script());
        buffer.set_script(script);
        let shaper = face.shaper();
        let plan = self.plans.entry((face.id, direction, script, kerning)).or_insert_with(|| {
            ShapePlan::new(&shaper, direction, Some(script), None, &features(script, kerning))
        });
        let shaped = shaper.shape(buffer, ShapeOptions::new().plan(Some(plan)));
        let mut starts: Vec<usize> = shaped.glyph_infos().iter().map(|info| info.cluster as usize).collect();
        starts.sort_unstable();
        let glyphs: Vec<Glyph> = (shaped.glyph_infos().iter().zip(shaped.glyph_positions()))
            .map(|(info, position)| {
                let start = info.cluster as usize;
                let end = starts
                    .get(starts.partition_point(|&other| other <= start))
                    .copied()
                    .unwrap_or(text.len());
                let Distortion { stretch, pitch, .. } = face.distortion;
                let natural = face.ems(position.x_advance) * stretch;
                let advance = pitch.filter(|_| natural > 0.0).unwrap_or(natural);
                Glyph {
                    id: info.glyph_id as u16,
                    advance,
                    offset: (
                        face.ems(position.x_offset) * stretch + (advance - natural) / 2.0,
                        face.ems(position.y_offset),
                    ),
                    cluster: start..end,
                }
            })
            .collect();
        GlyphRun {
            width: glyphs.iter().map(|glyph| glyph.advance).sum(),
            face,
            text: text.to_owned(),
            glyphs,
        }
    }
}

fn features(script: harfrust::Script, kerning: bool) -> [Feature; 2] {
    use harfrust::script::{CYRILLIC, GREEK, LATIN, UNKNOWN};
    // Word draws no Latin ligatures, and some readers cannot search for "fi" in one.
    let ligatures = script != LATIN;
    // Scripts that join or stack their letters depend on kerning. Digits and signs alone are `UNKNOWN`.
    let kerning = kerning || ![LATIN, GREEK, CYRILLIC, UNKNOWN].contains(&script);
    [(b"liga", ligatures), (b"kern", kerning)].map(|(tag, on)| Feature::new(Tag::new(tag), on.into(), ..))
}
