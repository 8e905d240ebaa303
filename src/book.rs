//! Books, as the library offers them: each stage made from the ones before it.

use std::{
    fmt,
    path::{Path, PathBuf},
    sync::{Arc, OnceLock},
};

use crate::{
    Error, Report, Result,
    compose::{self, Contents, Design, Volume},
    export::{self, Export, Index, render},
    graphics,
    progress::{Listener, Progress},
    remarks::Remarks,
    remedy::{Attempt, with_tried_hint},
    select::{Order, Selection, StandIns},
    settings::{Key, Origin, Settings, template, unknown_key},
    world::{Destination, Memory, World},
};

/// From this many puzzles on, the files that are known are planned with stand-ins first, so that a
/// refusal comes at once.
const DRY_RUN_FROM: usize = 500;
/// The same for KDP, whose limit on pages a smaller book can pass.
const DRY_RUN_FOR_KDP_FROM: usize = 50;

/// What a book should hold, and how it should look. A wrong value is reported by [`build`](Self::build).
///
/// ```
/// use puzzlebook::BookSpec;
///
/// # let folder = tempfile::tempdir()?;
/// # let path = folder.path().join("book.pdf");
/// let book = BookSpec::new().levels(5..=8).count(2).seed("42").set("paper", "letter").build()?;
/// assert_eq!(book.puzzle_count(), 16);
/// let report = book.write(&path)?;
/// assert_eq!(report.files()[0].pages(), Some(11));
/// # Ok::<(), puzzlebook::Error>(())
/// ```
#[derive(Debug, Clone, Default)]
#[must_use]
pub struct BookSpec {
    world: World,
    /// `None` until a template is named.
    template: Option<Result<Settings>>,
    /// Each key that was set, in order, with its values.
    keys: Vec<(String, Vec<String>)>,
    listener: Option<Arc<Listener>>,
}

impl BookSpec {
    /// What the command makes without flags.
    pub fn new() -> Self {
        Self::default()
    }

    /// A built-in template by its name, or a TOML file.
    pub fn from_template(name_or_file: impl AsRef<Path>) -> Self {
        Self::new().template(name_or_file)
    }

    /// As [`new`](Self::new), but reading nothing except what `world` holds.
    pub fn in_world(world: World) -> Self {
        Self { world, ..Self::default() }
    }

    /// Starts from a built-in template or a TOML file. Any key that is set beats it.
    pub fn template(self, name_or_file: impl AsRef<Path>) -> Self {
        Self { template: Some(Settings::from_template(&self.world, name_or_file.as_ref())), ..self }
    }

    /// The levels, from 1 to 10.
    pub fn levels(self, levels: impl IntoIterator<Item = u8>) -> Self {
        self.set_list("level", levels.into_iter().take(256))
    }

    /// How many puzzles of each kind and level.
    pub fn count(self, count: usize) -> Self {
        self.set("count", count)
    }

    /// The same seed gives the same puzzles. Without one, one is drawn.
    pub fn seed(self, seed: &str) -> Self {
        self.set("seed", seed)
    }

    /// Sets any key of a template, such as `.set("kind", "sudoku:6,killer")` or `.set("hints", true)`.
    /// `output`, `json` and `jobs` are for the command alone, and do nothing here.
    pub fn set(self, key: &str, value: impl ToString) -> Self {
        self.set_list(key, [value])
    }

    /// Sets a key that takes several values, such as `exclude`.
    pub fn set_list(mut self, key: &str, values: impl IntoIterator<Item = impl ToString>) -> Self {
        self.keys.push((key.into(), values.into_iter().map(|value| value.to_string()).collect()));
        self
    }

    /// Calls `tell` with the share that is done, from 0 to 1, of each stage of making the book and
    /// its files.
    pub fn on_progress(self, tell: impl Fn(f32) + Send + Sync + 'static) -> Self {
        Self { listener: Some(Arc::new(Listener::new(tell))), ..self }
    }

    /// Makes and proves the puzzles, on all the threads of rayon's current pool.
    pub fn build(self) -> Result<Book> {
        self.build_for(&[], None)
    }

    /// As [`build`](Self::build), but with the seed of `earlier` unless one is set. If only the
    /// look has changed, no puzzle is made again.
    pub fn rebuild(self, earlier: &Book) -> Result<Book> {
        self.build_for(&[], Some(earlier))
    }

    /// What would stop `outputs` from being written is found before many puzzles are made.
    pub(crate) fn build_for(self, outputs: &[PathBuf], earlier: Option<&Book>) -> Result<Book> {
        let job = Job {
            world: &self.world,
            outputs,
            destination: &Memory::default(),
            progress: listen(&self.listener),
        };
        let book = job.build(self.settings()?, earlier)?;
        Ok(Book { listener: self.listener, ..book })
    }

    pub(crate) fn world(&self) -> &World {
        &self.world
    }

    pub(crate) fn settings(&self) -> Result<Settings> {
        let known = self.keys.iter().filter_map(|(name, _)| Key::find(name));
        let mut settings = match &self.template {
            Some(settings) => settings.clone()?,
            None => Settings::from_template(&self.world, template::implied(known))?,
        };
        for (name, values) in &self.keys {
            let key = Key::find(name).ok_or_else(|| unknown_key(name, Key::ALL, &[]));
            key.and_then(|key| settings.set(key, values, Origin::Flag)).map_err(|error| error.about(name))?;
        }
        Ok(settings)
    }
}

fn listen(listener: &Option<Arc<Listener>>) -> &dyn Progress {
    match listener {
        Some(listener) => &**listener,
        None => &(),
    }
}

/// Where a book is made, and where it is to go.
pub(crate) struct Job<'a> {
    pub world: &'a World,
    /// If they are known, they are checked before the work starts.
    pub outputs: &'a [PathBuf],
    pub destination: &'a dyn Destination,
    pub progress: &'a dyn Progress,
}

impl Job<'_> {
    pub(crate) fn build(&self, settings: Settings, earlier: Option<&Book>) -> Result<Book> {
        let Self { world, outputs, destination, .. } = *self;
        export::check_outputs(&settings, outputs, destination)?;
        let seed = earlier.and_then(Book::seed).map(String::from).or_else(|| world.fresh_seed());
        let attempt = Attempt { world, settings: &settings, seed: seed.as_deref(), outputs, destination };
        self.make(settings.clone(), seed.clone(), earlier).map_err(|error| with_tried_hint(error, attempt))
    }

    fn make(&self, settings: Settings, spare_seed: Option<String>, earlier: Option<&Book>) -> Result<Book> {
        let Self { world, outputs, destination, progress } = *self;
        let dry_run_from = if settings.is(Key::Kdp) { DRY_RUN_FOR_KDP_FROM } else { DRY_RUN_FROM };
        let order = Order::read(world, &settings, spare_seed, progress)?;
        let design = Arc::new(Design::new(world, settings, &order)?);
        let earlier = earlier.map(|book| &book.selection);
        if order.to_make(earlier) >= dry_run_from && !outputs.is_empty() {
            let entries = &order.stand_ins(&mut StandIns::default())?.entries;
            Export { design: &design, entries, destination, progress }.dry_run(outputs)?;
        }
        let selection = order.select(earlier, progress)?;
        let mut remarks = order.remarks;
        remarks.append(&selection.remarks);
        remarks.append(&export::idle::of_design(&design));
        remarks.append(&design.remarks);
        Ok(Book {
            selection,
            design,
            remarks: remarks.condensed(),
            world: world.clone(),
            volume: OnceLock::new(),
            listener: None,
        })
    }
}

/// A book whose puzzles have been chosen and proved. [`BookSpec::build`] makes one.
pub struct Book {
    selection: Selection,
    design: Arc<Design>,
    remarks: Remarks,
    /// What it was read from, for trying a hint.
    world: World,
    /// The whole book's pages, planned when one is first asked for.
    volume: OnceLock<Result<Volume>>,
    listener: Option<Arc<Listener>>,
}

impl Book {
    /// The seed that makes the same puzzles again; `None` for a book of puzzles that were given.
    pub fn seed(&self) -> Option<&str> {
        self.design.seed.as_deref()
    }

    /// How many puzzles it has.
    pub fn puzzle_count(&self) -> usize {
        self.selection.entries.len()
    }

    /// What may be wrong or lost in what was read. A [`Report`] has these too.
    pub fn warnings(&self) -> &[String] {
        &self.remarks.warnings
    }

    /// What was read. A [`Report`] has these too.
    pub fn notes(&self) -> &[String] {
        &self.remarks.notes
    }

    /// How many pages it has as one file, before any folding.
    pub fn page_count(&self) -> Result<usize> {
        Ok(self.volume()?.page_count())
    }

    /// One page, counted from 1, as an SVG file that needs no font. No other page is drawn.
    pub fn page_svg(&self, number: usize) -> Result<String> {
        render::page_svg(self.volume()?, number)
    }

    /// The wrap-around cover as an SVG file that needs no font, if `print-cover` asks for one.
    pub fn cover_svg(&self) -> Result<Option<String>> {
        let Some(design) = &self.design.cover else { return Ok(None) };
        let (frame, _) = compose::print_cover(design, &self.selection.entries, self.page_count()?)?;
        graphics::svg(&frame, &self.design.title).map(Some)
    }

    /// Writes it as `.pdf`, `.docx`, `.json`, `.txt`, `.png` or `.svg`, going by the extension.
    /// `{level}`, `{kind}`, `{name}` or `{number}` in the path splits it into several files. On
    /// failure, no file is changed.
    #[cfg(feature = "system")]
    pub fn write(&self, path: impl AsRef<Path>) -> Result<Report> {
        let staging = crate::world::disk::Staging::default();
        let (report, _) = self.write_all(&[path.as_ref().into()], &staging, listen(&self.listener))?;
        Ok(report)
    }

    /// Makes the files that writing to each of `paths` would, but in memory: see
    /// [`WrittenFile::bytes`](crate::WrittenFile::bytes).
    pub fn render(&self, paths: impl IntoIterator<Item = impl Into<PathBuf>>) -> Result<Report> {
        let paths: Vec<PathBuf> = paths.into_iter().map(Into::into).collect();
        let memory = Memory::default();
        let (report, _) = self.write_all(&paths, &memory, listen(&self.listener))?;
        Ok(report.with_bytes(&memory))
    }

    pub(crate) fn design(&self) -> &Design {
        &self.design
    }

    /// Writes every file, or none.
    pub(crate) fn write_all(
        &self,
        outputs: &[PathBuf],
        destination: &dyn Destination,
        progress: &dyn Progress,
    ) -> Result<(Report, Index)> {
        let written = self.export(destination, progress).write(outputs, self.remarks.clone());
        written.map_err(|error| self.with_tried_hint(error, outputs, destination))
    }

    fn with_tried_hint(&self, error: Error, outputs: &[PathBuf], destination: &dyn Destination) -> Error {
        let (world, settings) = (&self.world, &self.design.settings);
        with_tried_hint(error, Attempt { world, settings, seed: self.seed(), outputs, destination })
    }

    pub(crate) fn export<'a>(
        &'a self,
        destination: &'a dyn Destination,
        progress: &'a dyn Progress,
    ) -> Export<'a> {
        Export { design: &self.design, entries: &self.selection.entries, destination, progress }
    }

    fn volume(&self) -> Result<&Volume> {
        let plan = || {
            compose::volume(&self.design, &self.selection.entries, Contents::of_book(&self.design.settings))
                .map_err(|error| self.with_tried_hint(error, &[], &Memory::default()))
        };
        self.volume.get_or_init(plan).as_ref().map_err(Clone::clone)
    }
}

impl fmt::Debug for Book {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Book")
            .field("title", &self.design.title)
            .field("seed", &self.seed())
            .field("puzzles", &self.puzzle_count())
            .finish_non_exhaustive()
    }
}
