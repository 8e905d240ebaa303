//! The third stage: a [`Design`] and a selection make a [`Volume`], a document of paragraphs and tables.
//!
//! The pages are planned first, which is cheap and gives the contents their numbers. Each page is
//! then composed on demand, so that a large book is never in memory as a whole.

mod answers;
mod art;
mod back;
mod captions;
mod chapters;
mod companion;
mod compositor;
mod contents;
mod cover;
mod dates;
mod demand;
mod design;
mod direction;
mod example;
mod figure;
mod fit;
mod front;
mod grids;
mod head;
mod headings;
mod idle;
mod interior;
mod legend;
mod lone;
mod need;
mod ornament;
mod per_page;
mod plan;
mod resolution;
mod roles;
mod running;
mod runs;
mod sequence;
mod spread;
mod stretch;
mod style;
mod tiles;
mod title;
mod title_block;
mod typefaces;
mod volume;
mod wording;

pub(crate) use compositor::{Compositor, Contents};
pub(crate) use cover::print_cover;
pub(crate) use design::Design;
pub(crate) use interior::volume;
pub(crate) use lone::lone_grid;
pub(crate) use volume::{Pages, Volume};
