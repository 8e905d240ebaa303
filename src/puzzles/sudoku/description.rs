//! A Sudoku's fields in the manifest, and the checks on them when they come back from a user.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{
    Sudoku,
    cells::Cells,
    kinds::shape,
    rules::{Cage, Rules, Variant, renumbered},
    techniques::combinations,
};
use crate::{
    Error, Result,
    figure::symbol_char,
    puzzles::{Description, Kind, cell_name},
};

#[derive(Serialize, Deserialize)]
struct ListedCage {
    sum: usize,
    cells: Vec<usize>,
}

impl Sudoku {
    /// The manifest's field for a jigsaw's regions or a killer's cages.
    pub(crate) fn layout_field(&self) -> Option<(String, Value)> {
        match &self.rules.variant {
            Variant::Classic | Variant::Diagonal => None,
            Variant::Jigsaw(regions) => {
                let symbols: String = regions.iter().map(|&region| symbol_char(region + 1)).collect();
                Some(("regions".into(), symbols.into()))
            }
            Variant::Killer(cages) => {
                let listed = |cage: &Cage| ListedCage { sum: cage.sum, cells: cage.cells.iter().collect() };
                Some(("cages".into(), json!(cages.iter().map(listed).collect::<Vec<_>>())))
            }
        }
    }

    pub(crate) fn is_kind(kind: &Kind) -> bool {
        shape(kind).is_some()
    }

    /// A Sudoku of a kind that its grid describes fully.
    pub(crate) fn plain(kind: &Kind, clues: Vec<u8>) -> Result<Self> {
        let rules = shape(kind).filter(|_| kind.plain_grid).ok_or_else(|| {
            Error::new(format!("a grid alone does not describe a {} puzzle", kind.name))
                .with_hint("give its code, or the manifest of its book")
        })?;
        Self::checked(rules, clues)
    }

    /// The Sudoku that a manifest describes. Its stored solution and technique are not trusted.
    pub(crate) fn described(kind: &Kind, description: &Description) -> Result<Self> {
        let mut rules = shape(kind).ok_or_else(|| Error::new(format!("{kind} is not a Sudoku")))?;
        let field = |name: &str| {
            description
                .details
                .get(name)
                .ok_or_else(|| Error::new(format!("a {} needs \"{name}\"", kind.name)))
        };
        match &mut rules.variant {
            Variant::Jigsaw(regions) => *regions = read_regions(field("regions")?, rules.size)?,
            Variant::Killer(cages) => *cages = read_cages(field("cages")?, rules.size)?,
            Variant::Classic | Variant::Diagonal => {}
        }
        Self::written(rules, &description.puzzle)
    }

    /// A grid as a manifest writes it.
    pub(super) fn written(rules: Rules, grid: &str) -> Result<Self> {
        let digit = |symbol: char| match symbol {
            '.' => Ok(0),
            _ => symbol.to_digit(17).map(|digit| digit as u8).ok_or_else(|| {
                Error::new(format!("\"puzzle\" contains \"{symbol}\""))
                    .with_hint("write . for a blank, and 1-9 and A-G for digits")
            }),
        };
        Self::checked(rules, grid.trim().chars().map(digit).collect::<Result<_>>()?)
    }

    fn checked(rules: Rules, clues: Vec<u8>) -> Result<Self> {
        let size = rules.size;
        if clues.len() != rules.cell_count() {
            let (found, expected) = (clues.len(), rules.cell_count());
            return Err(Error::new(format!(
                "the grid has {found} cells, but a {size}×{size} has {expected}"
            )));
        }
        if usize::from(clues.iter().fold(0, |most, &clue| clue.max(most))) > size {
            let cell = clues.iter().position(|&clue| usize::from(clue) > size).unwrap_or_default();
            let last = symbol_char(size as u8);
            let found = symbol_char(clues[cell]);
            return Err(Error::new(format!("{} holds {found}", cell_name(cell, size)))
                .with_hint(format!("the digits of a {size}×{size} run from 1 to {last}")));
        }
        Ok(Self { rules, clues })
    }
}

fn read_regions(field: &Value, size: usize) -> Result<Vec<u8>> {
    let regions = renumbered(field.as_str().unwrap_or_default().trim().bytes());
    let is_house = |region: u8| regions.iter().filter(|&&other| other == region).count() == size;
    if regions.len() != size * size || !(0..size as u8).all(is_house) {
        return Err(Error::new(format!(
            "\"regions\" does not divide the grid into {size} regions of {size} cells"
        ))
        .with_hint(format!("write a string of {} symbols, one for each cell", size * size)));
    }
    Ok(regions)
}

fn read_cages(field: &Value, size: usize) -> Result<Vec<Cage>> {
    let shown = "write cages as {\"sum\": 12, \"cells\": [0, 1, 9]}, with every cell in one of them";
    let fault = |what: String| Error::new(what).with_hint(shown);
    let listed =
        Vec::<ListedCage>::deserialize(field).map_err(|error| fault(format!("in \"cages\": {error}")))?;
    let mut free: Cells<1> = (0..size * size).collect();
    let mut cages = Vec::new();
    for (number, ListedCage { sum, cells }) in (1..).zip(listed) {
        for &cell in &cells {
            if cell >= size * size || !free.contains(cell) {
                return Err(fault(format!(
                    "cage {number} has cell {cell}, which is outside the grid or taken"
                )));
            }
            free -= Cells::of(cell);
        }
        if cells.is_empty() || combinations(size, cells.len(), sum).next().is_none() {
            return Err(fault(format!(
                "cage {number} cannot make {sum} from {} different digits",
                cells.len()
            )));
        }
        cages.push(Cage { sum, cells: cells.into_iter().collect() });
    }
    if let Some(cell) = free.first() {
        return Err(fault(format!("cell {cell} is in no cage")));
    }
    cages.sort_by_cached_key(|cage| cage.cells.first());
    Ok(cages)
}
