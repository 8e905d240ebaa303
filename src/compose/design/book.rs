//! Everything that a book's pages are made with, apart from its puzzles.

use std::{
    collections::{HashMap, hash_map::Entry},
    fmt,
};

use super::{
    art::{Art, pixels},
    dates, kind_names,
    style::{Role, Style},
    typefaces::Typefaces,
};
use crate::{
    Error, Result,
    document::Properties,
    input::class_list::Look,
    kdp,
    language::Language,
    layout::Typesetter,
    pictures::{Framing, PRINT_DPI},
    puzzles::Kind,
    remarks::Remarks,
    select::Order,
    settings::{Hidden, Key, PrintCover, Settings},
    text::{Fonts, Variant},
    world::World,
};

/// A book's words, fonts, pictures and style, read and checked. It needs no puzzle to have been made.
pub(crate) struct Design {
    pub settings: Settings,
    pub language: Language,
    pub fonts: Fonts,
    pub art: Art,
    pub seed: Option<String>,
    pub title: String,
    pub hidden: Hidden,
    pub remarks: Remarks,
    /// The [`Style::choices`] of the book's own look, which is the default, and of each pupil's.
    styles: HashMap<Look, Vec<Style>>,
    pub(super) typefaces: Typefaces,
    /// Whether somebody chose the title, which otherwise names the kinds.
    pub(crate) has_own_title: bool,
    pub(crate) kinds: Vec<&'static Kind>,
    pub(crate) is_class: bool,
    /// The design of the wrap-around cover, if there is to be one.
    pub cover: Option<Box<Design>>,
    /// What a cover says of the inside, such as that it is in large print.
    pub(crate) cover_note: Option<String>,
    date: Option<jiff::Timestamp>,
}

impl Design {
    pub(crate) fn new(world: &World, settings: Settings, order: &Order) -> Result<Self> {
        check_for_kdp(&settings)?;
        dates::check(&settings, order.size())?;
        let cover = match settings.print_cover {
            PrintCover::None => None,
            _ => Some(Box::new(Self::for_cover(world, &settings, order)?)),
        };
        let page = settings.page();
        let framing = Framing::Within(pixels(page.width.max(page.height)));
        Ok(Self { cover, ..Self::load(world, settings, order, framing)? })
    }

    /// Its picture fills the front, out to the bleed.
    fn for_cover(world: &World, inside: &Settings, order: &Order) -> Result<Self> {
        let (width, height) = (inside.page().width + kdp::BLEED, inside.page().height + 2 * kdp::BLEED);
        let (across, down) = (pixels(width), pixels(height));
        let design = Self::load(world, inside.for_cover(), order, Framing::Filling(across, down))?;
        if let Some(own) = design.art.cover.as_ref().filter(|own| own.picture.pixels().0 < across) {
            let (path, dpi) = (own.path.display(), own.picture.dpi(width).min(PRINT_DPI - 1));
            return Err(Error::new(format!(
                "{path} would print on the cover at {dpi} dpi, and KDP wants 300"
            ))
            .with_hint(format!("use a picture of at least {across}×{down} pixels"))
            .for_key(Key::CoverPicture));
        }
        Ok(Self {
            cover_note: inside.is(Key::LargePrint).then(|| design.language.word("large-print")),
            ..design
        })
    }

    fn load(world: &World, settings: Settings, order: &Order, cover_picture: Framing) -> Result<Self> {
        let kinds = order.kinds();
        let pupils = order.pupils();
        let names = Vec::from_iter(pupils.iter().map(|pupil| &*pupil.name));
        let is_class = !names.is_empty();
        let mut remarks = Remarks::default();
        let language = Language::new(settings.lang);
        let mut fonts =
            Fonts::new(world, &settings.fonts, !settings.is(Key::IgnoreSystemFonts), settings.lang)
                .map_err(|error| error.for_key(Key::Font))?;
        let typefaces = Typefaces::load(&mut fonts, world, &settings)?;
        let mut styles = HashMap::from([(Look::default(), Style::choices(&settings, &typefaces))]);
        for pupil in pupils {
            if let Entry::Vacant(slot) = styles.entry(pupil.look) {
                let own = settings.for_look(pupil.look)?;
                slot.insert(Style::choices(&own, &Typefaces::load(&mut fonts, world, &own)?));
            }
        }
        // A reprinted sheet must not show the level that its first printing hid.
        let hidden =
            if settings.chose(Key::Hide) { settings.hide } else { settings.hide.or(order.earlier.hidden) };
        let by_sheet =
            is_class || settings.is(Key::NameLine) || settings.is(Key::Interleave) || hidden.levels;
        let art = Art::load(world, &settings, order, by_sheet, cover_picture, &mut remarks)?;
        let earlier_title =
            order.earlier.title.clone().filter(|title| !kind_names::is_default(title, &kinds));
        let owners_title = settings.owner.as_deref().map(|name| language.with("title-owner", "name", name));
        let own_title = settings.title.clone().or(owners_title).or(earlier_title);
        let design = Self {
            has_own_title: own_title.is_some(),
            title: own_title.unwrap_or_else(|| {
                kind_names::default(&language, &kinds, art.shown(kinds[0]), settings.is(Key::Mascot))
            }),
            seed: order.seed.clone(),
            styles,
            cover: None,
            cover_note: None,
            date: world.date(),
            typefaces,
            settings,
            language,
            fonts,
            art,
            hidden,
            kinds,
            is_class,
            remarks,
        };
        design.check_fonts(&names)?;
        Ok(design)
    }

    /// With `is_compact`, the plainest that there is for that look.
    pub(crate) fn style(&self, look: Look, is_compact: bool) -> &Style {
        let choices = &self.styles[&look];
        &choices[if is_compact { choices.len() - 1 } else { 0 }]
    }

    pub(crate) fn has_compact_style(&self) -> bool {
        self.styles.values().any(|choices| choices.len() > 1)
    }

    /// What its files say about themselves.
    pub(crate) fn properties(&self) -> Properties {
        Properties {
            title: Some(self.title.clone()),
            author: self.settings.author.clone(),
            language: Some(self.settings.lang.into()),
            date: self.date,
        }
    }

    /// What is to be said of the fonts, once the pages have been set.
    pub(crate) fn font_notes(&self, has_docx: bool) -> Vec<String> {
        let mut notes = Vec::new();
        let mut unused = self.fonts.unused_files();
        if let Some(cover) = &self.cover {
            unused.retain(|path| cover.fonts.unused_files().contains(path));
        }
        for path in unused {
            notes.push(format!(
                "No text needed {}, since --font is only for characters that the others lack. To set the book in it, \
                 use --text-font or --heading-font.",
                path.display()
            ));
        }
        for family in self.typefaces.families().into_iter().filter(|_| has_docx) {
            if self.fonts.for_docx(family, Variant::default()).is_none() {
                notes.push(format!(
                    "The DOCX file cannot carry the font {family}, so whoever opens it needs that installed."
                ));
            }
        }
        notes
    }

    /// Whether the pages are handed out one by one, so that each must explain itself.
    pub(crate) fn is_handout(&self) -> bool {
        self.is_class || self.settings.is(Key::NameLine)
    }

    /// Whether it is made for a printer's shop, to be sold.
    pub(crate) fn is_for_sale(&self) -> bool {
        self.settings.is(Key::Kdp) || self.settings.print_cover != PrintCover::None
    }

    /// Whether the title has a page, to itself or above the contents.
    pub(crate) fn has_title_page(&self) -> bool {
        [Key::Cover, Key::Contents].iter().any(|&page| self.settings.has_front(page, self.is_class))
    }

    pub(crate) fn has_copyright_page(&self) -> bool {
        self.settings.copyright.is_some() || self.settings.year.is_some()
    }

    /// Whether a maze's gates have pictures. Adults who chose no theme get only arrows.
    pub(crate) fn has_pictured_gates(&self) -> bool {
        let style = self.style(Look::default(), false);
        style.for_beginners || style.furniture.mascot || !self.settings.theme.is_usual()
    }

    /// Whether the running head names the section.
    pub(crate) fn runs_section(&self) -> bool {
        self.settings.running_head.iter().any(|head| head.contains("{section}"))
    }

    /// Finds a character without a font before any puzzle is made, and says where it is.
    fn check_fonts(&self, names: &[&str]) -> Result<()> {
        let mut typesetter = Typesetter::new(&self.fonts);
        let format = self.style(Look::default(), false).text(Role::Body);
        let mut check = |text: &str, place: &dyn fmt::Display, key: Key| {
            typesetter.width(text, format).map_err(|error| error.at(place).for_key(key))
        };
        check(&self.language.word("answers"), &format_args!("--lang {}", self.settings.lang), Key::Lang)?;
        check(self.settings.owner.as_deref().unwrap_or_default(), &"the owner's name", Key::Owner)?;
        check(&self.title, &"the title", Key::Title)?;
        check(&self.settings.symbols.concat(), &"the symbols", Key::Symbols)?;
        let settings = &self.settings;
        let texts = [
            (settings.instructions.as_slice(), "the instructions", Key::Instructions),
            (settings.blurb.as_slice(), "the blurb", Key::Blurb),
            (&settings.closing, "the closing text", Key::Closing),
        ];
        for (texts, place, key) in texts {
            for line in texts.iter().flat_map(|text| text.lines()) {
                check(line, &place, key)?;
            }
        }
        if let Some(seed) = self.seed.as_ref().filter(|_| !self.hidden.seed) {
            check(seed, &"the seed", Key::Seed)?;
        }
        for name in names {
            check(name, &format_args!("the name {name}"), Key::Names)?;
        }
        Ok(())
    }
}

/// Refuses what KDP would, as far as that can be told before the pages are counted.
fn check_for_kdp(settings: &Settings) -> Result<()> {
    if settings.folded() && matches!(settings.print_cover, PrintCover::File(_)) {
        return Err(Error::usage("a booklet is folded, and has no wrap-around cover")
            .with_hint("use --cover for its first page, or --no-booklet")
            .for_key(Key::PrintCover));
    }
    if !settings.is(Key::Kdp) {
        return Ok(());
    }
    if settings.folded() {
        return Err(Error::usage("KDP binds its books itself, and takes no booklet")
            .with_hint("use --no-booklet or --no-kdp")
            .for_key(Key::Booklet));
    }
    kdp::page_limits(settings.page(), settings.stock)?;
    let margins = settings.margins;
    if margins.top.min(margins.bottom).min(margins.right) < kdp::LEAST_MARGIN {
        return Err(Error::usage("KDP wants margins of at least 0.25 in")
            .with_hint("widen the top, bottom and outside margins")
            .for_key(Key::Margin));
    }
    Ok(())
}
