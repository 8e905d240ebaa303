//! Posters: each mosaic is one tile of a picture for the wall.

use std::{any::Any, collections::HashSet, ops::RangeInclusive};

use serde::{Deserialize, Serialize};

use super::{Crayon, Mosaic, NAME, Poster, crayon, deal};
use crate::{
    Error, Result,
    figure::{Argument, Body, Drawing, Figure, Label, Line, Mark, Phrase, Point, Sizes, Sketch, View},
    puzzles::{
        Kind, Material, Member, Puzzle, SetGenerator, Sheet, SheetPart,
        practice::{Questions, unsound},
    },
    seed::{self, Rng},
};

const TILES: RangeInclusive<usize> = 2..=200;
/// The columns have a letter each.
const LONGEST_SIDE: usize = 26;
const FEWEST_COLOURS: usize = 3;
const MOST_COLOURS: usize = 7;

pub(super) const POSTERS: SetGenerator = SetGenerator {
    has_use_for: |material| material.poster.is_some(),
    usual_size: 16,
    has_one_level: false,
    generate,
    prove,
    sheets,
};

/// A mosaic's place in its poster. Its fields are those of the manifest.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct Tile {
    /// From 0.
    row: usize,
    column: usize,
    rows: usize,
    columns: usize,
    /// Tells its poster from others.
    pub poster: u32,
}

impl Tile {
    /// As on a map: its column's letter and its row's number.
    pub(super) fn label(&self) -> String {
        format!("{}{}", column_letter(self.column), self.row + 1)
    }

    pub(super) fn is_sound(&self) -> bool {
        self.row < self.rows && self.column < self.columns && self.rows.max(self.columns) <= LONGEST_SIDE
    }
}

fn column_letter(column: usize) -> char {
    char::from(b'A' + column as u8)
}

fn tile_of(puzzle: &dyn Puzzle) -> Option<(&Mosaic, &Tile)> {
    let mosaic: &Mosaic = (puzzle as &dyn Any).downcast_ref()?;
    Some((mosaic, mosaic.tile.as_ref()?))
}

fn generate(kind: &Kind, levels: &[u8], material: &Material, rng: &mut Rng) -> Result<Vec<Box<dyn Puzzle>>> {
    let Some(poster) = material.poster.as_deref().filter(|_| TILES.contains(&levels.len())) else {
        let (fewest, most) = TILES.into_inner();
        return Err(Error::usage(format!("a poster has {fewest} to {most} tiles, not {}", levels.len()))
            .with_hint("give a class with --names, or the number of tiles with --total")
            .for_key("poster"));
    };
    let sources: Vec<&Questions> = levels.iter().map(|&level| Questions::chosen(level, material)).collect();
    if let Some(source) = sources.iter().find(|source| source.answers().len() < FEWEST_COLOURS) {
        return Err(source.too_few("a poster", FEWEST_COLOURS, source.answers().len(), ""));
    }
    let most_colours = sources.iter().map(|source| deal::most_colours(source)).fold(MOST_COLOURS, usize::min);
    let (side, (columns, rows)) = (kind.side(), shape(levels.len(), poster));
    let cells = poster.cells((columns * side, rows * side), most_colours.max(FEWEST_COLOURS));
    let cells_of = |place: usize| -> Vec<Crayon> {
        let lines = cells.chunks(columns * side).skip(place / columns * side).take(side);
        lines.flat_map(|line| &line[place % columns * side..][..side]).copied().collect()
    };
    // Places to spare stay empty: the corners, and of those the plainest first.
    let mut places: Vec<usize> = (0..columns * rows).collect();
    let plainness = |place| crayon::tally(&cells_of(place)).iter().map(|it| it.1).max();
    places.sort_by_cached_key(|&place| {
        let is_corner =
            [0, columns - 1].contains(&(place % columns)) && [0, rows - 1].contains(&(place / columns));
        (is_corner, plainness(place))
    });
    places.truncate(levels.len());
    rng.shuffle(&mut places);
    let id = seed::mix(rng.word()) as u32;
    let tile = |(source, place): (&Questions, usize)| {
        let tile = Some(Tile { row: place / columns, column: place % columns, rows, columns, poster: id });
        Ok(Box::new(Mosaic { tile, ..Mosaic::new(source, &poster.name, &cells_of(place), rng)? }) as _)
    };
    sources.into_iter().zip(places).map(tile).collect()
}

/// The columns and rows that show the picture largest, with the fewest places to spare.
fn shape(tiles: usize, poster: &Poster) -> (usize, usize) {
    let shapes = (1..=LONGEST_SIDE).map(|columns| (columns, tiles.div_ceil(columns)));
    let merit = |&(columns, rows): &(usize, usize)| {
        let scale = (columns * poster.height).min(rows * poster.width) as u64;
        let spare = (columns * rows - tiles) as u64;
        // Each empty place costs as much as three tiles' worth of size.
        scale * scale * 1000 / (tiles as u64 + 3 * spare).pow(2)
    };
    let fits = |&(columns, rows): &(usize, usize)| {
        rows <= LONGEST_SIDE && columns * rows - tiles <= 4.min(tiles / 3)
    };
    shapes.filter(fits).max_by_key(merit).unwrap_or((tiles.isqrt() + 1, tiles.isqrt() + 1))
}

fn prove(puzzles: &[&dyn Puzzle], _: &Material) -> Result<()> {
    let tiles: Vec<&Tile> = puzzles.iter().filter_map(|&puzzle| Some(tile_of(puzzle)?.1)).collect();
    let places: HashSet<_> = tiles.iter().map(|tile| (tile.row, tile.column)).collect();
    if places.len() != puzzles.len() || tiles.iter().any(|tile| tile.poster != tiles[0].poster) {
        return Err(unsound(NAME, "each tile must have a place of its own in one poster"));
    }
    Ok(())
}

fn sheets(members: &[Member]) -> Vec<Sheet> {
    let mut tiles: Vec<(&Mosaic, &Tile, &str)> = Vec::new();
    for member in members {
        tiles.extend(tile_of(member.puzzle).map(|(mosaic, tile)| (mosaic, tile, &*member.label)));
    }
    tiles.sort_by_key(|(_, tile, _)| (tile.row, tile.column));
    let Some(&(_, first, _)) = tiles.first() else { return Vec::new() };
    let list = SheetPart::List {
        headings: vec!["poster-tile", "poster-sheet"],
        rows: tiles.iter().map(|(_, tile, label)| vec![tile.label(), label.to_string()]).collect(),
    };
    let has_gaps = tiles.len() < first.rows * first.columns;
    let sentences =
        ["poster-join"].into_iter().chain(has_gaps.then_some("poster-gaps")).map(Phrase::new).collect();
    let tiles: Vec<_> = tiles.iter().map(|&(mosaic, tile, _)| (mosaic, tile)).collect();
    vec![Sheet { title: "poster-plan", sentences, parts: vec![SheetPart::Figure(plan(&tiles)), list] }]
}

/// The whole picture, a unit to a tile, with the letters and numbers round it. There must be a tile.
fn plan(tiles: &[(&Mosaic, &Tile)]) -> Figure {
    let &Tile { rows, columns, .. } = tiles[0].1;
    let size = 0.05 * rows.max(columns) as f32 + 0.05;
    let margin = 2.3 * size;
    let corner = |tile: &Tile| (margin + tile.column as f32, margin + tile.row as f32);
    let cells: Vec<Vec<Crayon>> = tiles.iter().map(|(mosaic, _)| mosaic.cells()).collect();
    let crayons: Vec<Crayon> = crayon::tally(&cells.concat()).into_iter().map(|it| it.0).collect();
    let mut marks = Vec::new();
    for &crayon in &crayons {
        let add_tile = |sketch, ((_, tile), cells): (&(&Mosaic, &Tile), &Vec<Crayon>)| {
            with_runs(sketch, corner(tile), cells, crayon)
        };
        let sketch = tiles.iter().zip(&cells).fold(Sketch::default(), add_tile);
        marks.push(Mark::Painted(sketch, crayon.paint(&crayons)));
    }
    let joins =
        tiles.iter().fold(Sketch::default(), |sketch, (_, tile)| rectangle(sketch, corner(tile), 1.0, 1.0));
    marks.push(Mark::Stroke(joins, Line::Thin));
    let label = |at, text: String| Mark::Label { at, label: Label { bold: true, ..Label::new(text, size) } };
    let middle = |place: usize| margin + place as f32 + 0.5;
    marks.extend(
        (0..columns).map(|column| label((middle(column), margin / 2.0), column_letter(column).into())),
    );
    marks.extend((0..rows).map(|row| label((margin / 2.0, middle(row)), (row + 1).to_string())));
    let drawing = Drawing { width: columns as f32 + 2.0 * margin, height: rows as f32 + 1.1 * margin, marks };
    let description = Phrase::new("figure-grid")
        .with("rows", Argument::Number(rows))
        .with("columns", Argument::Number(columns));
    let sizes = Sizes::without_text(0.0, 0.0, 50.0);
    Figure::new(View::ANSWER, description, sizes, Body::Drawing(drawing))
}

/// Adds a rectangle for each run of one crayon in the rows of a tile, whose top left corner is given.
fn with_runs(mut sketch: Sketch, (left, top): Point, cells: &[Crayon], crayon: Crayon) -> Sketch {
    let side = cells.len().isqrt();
    let cell = 1.0 / side as f32;
    for (row, line) in cells.chunks(side).enumerate() {
        let mut column = 0;
        for run in line.chunk_by(|a, b| a == b) {
            if run[0] == crayon {
                let at = (left + column as f32 * cell, top + row as f32 * cell);
                sketch = rectangle(sketch, at, run.len() as f32 * cell, cell);
            }
            column += run.len();
        }
    }
    sketch
}

fn rectangle(sketch: Sketch, (x, y): Point, width: f32, height: f32) -> Sketch {
    sketch.polygon([(x, y), (x + width, y), (x + width, y + height), (x, y + height)])
}
