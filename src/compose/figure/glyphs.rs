//! A puzzle's symbols as digits, the user's letters, or pictures.

use crate::{
    Result,
    color::Color,
    compose::{
        compositor::{Compositor, drawing},
        design::style::Role,
        wording,
    },
    document::{Drawing, Paragraph, TextFormat},
    figure::{self, Side, Sizes, View},
    pictures::Picture,
    puzzles::{Kind, Symbols},
    select::Entry,
    units::{Twips, times},
};

/// How much of its square a picture takes.
pub(crate) const PICTURE: f32 = 0.8;

/// How one puzzle's numbered symbols are printed.
pub(crate) struct Glyphs {
    pub(super) kind: &'static Kind,
    look: Look,
}

enum Look {
    Digits,
    /// With the width of the widest, in ems.
    Texts(Vec<String>, f32),
    /// By their names.
    BuiltIn(Vec<String>),
    /// The user's, each with what it shows.
    Own(Vec<(Picture, String)>),
}

impl Glyphs {
    pub(crate) fn of(compositor: &mut Compositor, entry: &Entry) -> Result<Self> {
        let (design, kind) = (compositor.design, entry.slot.kind);
        let names = design.art.names(entry);
        let look = if let Some(texts) = design.art.texts(kind) {
            Look::Texts(texts.to_vec(), widest(compositor, texts)?)
        } else if names.is_empty() || (kind.symbols == Symbols::Gates && !design.has_pictured_gates()) {
            Look::Digits
        } else if design.art.has_own() && design.art.is_pictured(kind) {
            let pictures = design.art.own().iter().map(|own| own.picture.clone());
            Look::Own(pictures.zip(wording::picture_words(design, entry)).collect())
        } else {
            Look::BuiltIn(names)
        };
        Ok(Self { kind, look })
    }

    /// What to ask the puzzle for, to get one side of it.
    pub(crate) fn view(&self, compositor: &Compositor, side: Side) -> View {
        /// In points.
        const SMALL_PRINT: f32 = 10.0;
        View {
            large_print: compositor.style.large_print,
            no_small_print: compositor.design.settings.smallest_text > SMALL_PRINT,
            for_beginners: compositor.style.for_beginners,
            pictured: self.are_pictures(),
            ..View::of(side)
        }
    }

    pub(super) fn are_pictures(&self) -> bool {
        matches!(self.look, Look::BuiltIn(_) | Look::Own(_))
    }

    /// A symbol's type size, as a share of its square.
    pub(super) fn share(&self) -> f32 {
        match self.look {
            Look::Texts(_, widest) => Sizes::LETTER.min(0.82 / widest),
            _ => Sizes::LETTER,
        }
    }

    /// The picture for a symbol, from 1, as large as fits a square of that colour.
    pub(crate) fn drawing(
        &self,
        compositor: &Compositor,
        symbol: u8,
        side: Twips,
        backdrop: Color,
    ) -> Result<Option<Drawing>> {
        let index = usize::from(symbol) - 1;
        match &self.look {
            Look::Own(pictures) => {
                Ok(pictures.get(index).map(|(picture, name)| drawing(picture, name.clone(), side, side)))
            }
            Look::BuiltIn(names) => {
                let word = |name| wording::picture_word(compositor.design, name);
                names.get(index).map(|name| compositor.built_in(name, word(name), side, backdrop)).transpose()
            }
            Look::Digits | Look::Texts(..) => Ok(None),
        }
    }

    /// What a screen reader calls a symbol.
    pub(super) fn name(&self, compositor: &Compositor, symbol: u8) -> String {
        let index = usize::from(symbol) - 1;
        match &self.look {
            Look::Own(pictures) if index < pictures.len() => pictures[index].1.clone(),
            Look::BuiltIn(names) if index < names.len() => {
                wording::picture_word(compositor.design, &names[index])
            }
            _ => self.text(symbol),
        }
    }

    pub(super) fn text(&self, symbol: u8) -> String {
        match &self.look {
            Look::Texts(texts, _) => texts[usize::from(symbol) - 1].clone(),
            _ => figure::symbol_char(symbol).into(),
        }
    }

    /// A symbol, from 1, for the middle of a square of that size and colour.
    pub(crate) fn paragraph(
        &self,
        compositor: &Compositor,
        symbol: u8,
        square: Twips,
        backdrop: Color,
    ) -> Result<Paragraph> {
        Ok(match self.drawing(compositor, symbol, times(square, PICTURE), backdrop)? {
            Some(drawing) => compositor.picture(drawing),
            None => {
                let share = self.share().min(compositor.style.largest_symbol());
                compositor.style.symbol(times(square, share)).with_text(self.text(symbol))
            }
        })
    }
}

/// The width of the widest of some texts in the grids' bold font, in ems.
pub(super) fn widest<'a>(
    compositor: &mut Compositor,
    texts: impl IntoIterator<Item = &'a String>,
) -> Result<f32> {
    let format = TextFormat { bold: true, ..compositor.style.text(Role::Symbol).clone() };
    Ok(compositor.widest(texts, &format)? as f32 / format.size as f32)
}
