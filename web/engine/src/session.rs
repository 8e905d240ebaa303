//! The user's files and the last book, which are kept from one request to the next.

use puzzlebook::{Book, BookSpec, Conversion, World, describe};
use serde_json::{Value, json};

use crate::{
    host,
    reply::{self, Failure, Outcome},
    request::{Request, Spec},
};

pub struct Session {
    world: World,
    last: Option<Built>,
}

struct Built {
    book: Book,
    /// What it was built from; `None` once the files have changed.
    spec: Option<Spec>,
}

impl Session {
    pub fn new() -> Self {
        Self { world: World::empty(), last: None }
    }

    pub fn answer(&mut self, request: Request) -> Outcome {
        match request {
            Request::Catalog => reply::described(&describe::catalog()?),
            Request::Topics { sought } => reply::described(&describe::topics_found(&sought)),
            Request::Picture { name } => picture(&name),
            Request::ForgetFiles => self.change_world(World::empty()),
            Request::AddFile { path, length } => {
                self.change_world(self.world.clone().with_file(path, host::receive(length)))
            }
            Request::AddPicture { name, length } => {
                describe::supply_picture(&name, host::receive(length));
                // The last book may have failed for want of it.
                self.change_world(self.world.clone())
            }
            Request::Settings { spec } => reply::described(&describe::settings(&self.book_spec(&spec))?),
            Request::ClassList { spec } => reply::described(&describe::class_list(&self.book_spec(&spec))?),
            Request::WordList { spec } => reply::described(&describe::word_list(&self.book_spec(&spec))?),
            Request::Page { spec, number } => page(self.book(spec)?, number),
            Request::Render { spec, outputs } => Ok(reply::files(&self.book(spec)?.render(outputs)?)),
            Request::Explain { input, pictures } => {
                reply::described(&describe::explanation(&self.world, &input, &pictures)?)
            }
            Request::Convert { inputs, fonts, switches, output } => {
                let conversion = Conversion::in_world(self.world.clone(), inputs);
                let conversion = fonts.into_iter().fold(conversion, Conversion::font);
                let (report, lacks) = describe::converted(conversion, &switches, &output)?;
                let mut reply = reply::files(&report);
                reply["lacks"] = reply::described(&lacks)?;
                Ok(reply)
            }
        }
    }

    fn change_world(&mut self, world: World) -> Outcome {
        self.world = world;
        if let Some(last) = &mut self.last {
            last.spec = None;
        }
        Ok(Value::Null)
    }

    fn book_spec(&self, spec: &Spec) -> BookSpec {
        let start = BookSpec::in_world(self.world.clone()).template(&spec.template);
        spec.keys.iter().fold(start, |book, (key, values)| book.set_list(key, values))
    }

    /// The book of a spec. Turning a page builds nothing, and a change of look makes no puzzle.
    fn book(&mut self, spec: Spec) -> Outcome<&Book> {
        let built = match self.last.take_if(|last| last.spec.as_ref() == Some(&spec)) {
            Some(same) => same,
            None => Built { book: self.build(&spec)?, spec: Some(spec) },
        };
        Ok(&self.last.insert(built).book)
    }

    fn build(&self, spec: &Spec) -> puzzlebook::Result<Book> {
        let book_spec = self.book_spec(spec).on_progress(host::progress);
        // Without a seed of its own, a book would take the earlier one's.
        let has_seed = spec.keys.iter().any(|(key, _)| key == "seed");
        describe::build(book_spec, self.last.as_ref().filter(|_| has_seed).map(|last| &last.book))
    }
}

fn picture(name: &str) -> Outcome {
    host::send(describe::picture(name).ok_or_else(|| Failure::internal("there is no such picture"))?);
    Ok(Value::Null)
}

/// Sends the page of that number, or the nearest that the book has. Page 0 is the cover.
fn page(book: &Book, number: usize) -> Outcome {
    let pages = book.page_count()?;
    let cover = if number == 0 { book.cover_svg()? } else { None };
    let (number, svg) = match cover {
        Some(svg) => (0, svg),
        None => (number.clamp(1, pages), book.page_svg(number.clamp(1, pages))?),
    };
    host::send(svg.as_bytes());
    Ok(json!({
        "number": number,
        "pages": pages,
        "puzzles": book.puzzle_count(),
        "spine": describe::spine(book)?,
        "warnings": book.warnings(),
        "notes": book.notes(),
    }))
}
