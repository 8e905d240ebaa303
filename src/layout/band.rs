//! A band is the part of a page that one section's columns take.

use super::{
    Placed, Rule,
    float::Obstacle,
    running,
    strip::{self, Strip},
};
use crate::{
    color::Color,
    document::{Border, Setup},
    units::points,
};

pub(super) struct Band {
    pub columns: Vec<Column>,
    /// From the top of the page's body.
    pub top: f32,
    /// The column being filled, and what was in its way when it was begun.
    pub current: usize,
    pub obstacles: Vec<Obstacle>,
    /// The column after the last column break.
    pub first_unbroken: usize,
    /// Not if its columns differ in width, or one repeats a table's header.
    pub can_balance: bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Column {
    /// From the edge of the paper.
    pub left: f32,
    pub width: f32,
    ruled: bool,
}

/// The strips of one column.
pub(super) struct Stack {
    pub left: f32,
    pub top: f32,
    pub strips: Vec<Strip>,
}

impl Stack {
    pub(super) fn bottom(&self) -> f32 {
        self.top + strip::extent(&self.strips)
    }
}

impl Band {
    pub(super) fn new(setup: &Setup, is_even: bool) -> Self {
        let margins = running::margins(setup, is_even);
        let mut columns: Vec<Column> = (setup.columns.iter())
            .map(|it| Column {
                left: margins.left + points(it.left),
                width: points(it.width),
                ruled: it.ruled,
            })
            .collect();
        if columns.is_empty() {
            let width = points(setup.paper.width) - margins.left - margins.right;
            columns.push(Column { left: margins.left, width: width.max(1.0), ruled: false });
        }
        let can_balance = columns.iter().all(|column| (column.width - columns[0].width).abs() < 1.0);
        Self { columns, top: 0.0, current: 0, obstacles: Vec::new(), first_unbroken: 0, can_balance }
    }

    /// Deals the strips that follow the last column break evenly to the columns that are left.
    pub(super) fn balance(&self, stacks: &mut Vec<Stack>) {
        let columns = &self.columns[self.first_unbroken..];
        if columns.len() < 2 || !self.can_balance {
            return;
        }
        let loose = stacks.split_off(self.first_unbroken);
        let tallest = loose.iter().map(|stack| strip::extent(&stack.strips)).fold(0.0, f32::max);
        let mut counts: Vec<usize> = loose.iter().map(|stack| stack.strips.len()).collect();
        let strips: Vec<Strip> = loose.into_iter().flat_map(|stack| stack.strips).collect();
        let (mut too_short, mut enough) = (0.0, tallest);
        for _ in 0..12 {
            let height = (too_short + enough) / 2.0;
            match deal(&strips, height).filter(|dealt| dealt.len() <= columns.len()) {
                Some(dealt) => (counts, enough) = (dealt, height),
                None => too_short = height,
            }
        }
        let mut strips = strips.into_iter();
        for (index, (column, count)) in columns.iter().zip(counts).enumerate() {
            let mut strips: Vec<Strip> = strips.by_ref().take(count).collect();
            if let Some(first) = strips.first_mut().filter(|_| index > 0) {
                first.gap = 0.0;
            }
            stacks.push(Stack { left: column.left, top: self.top, strips });
        }
    }

    /// The lines between the first `used` columns, on a page whose body begins at `body_top`.
    pub(super) fn rules(&self, used: usize, body_top: f32, bottom: f32) -> Vec<Placed> {
        let line = Border::solid(6, Color::BLACK);
        let pairs = self.columns[..used].windows(2).filter(|pair| pair[1].ruled);
        let rules = pairs.map(|pair| {
            let between = (pair[0].left + pair[0].width + pair[1].left) / 2.0;
            Placed::new(between, body_top + self.top, Rule::of(line, true, bottom - self.top))
        });
        rules.collect()
    }
}

/// How many strips go to each column of that height; `None` if some fit in none.
fn deal(strips: &[Strip], height: f32) -> Option<Vec<usize>> {
    let (mut counts, mut count, mut filled) = (Vec::new(), 0, 0.0);
    for kept in strips.chunk_by(|strip, _| strip.keep_next) {
        let extent = strip::extent(kept);
        if count > 0 && filled + extent > height {
            counts.push(std::mem::take(&mut count));
            filled = -kept[0].gap;
        }
        count += kept.len();
        filled += extent;
        if filled > height {
            return None;
        }
    }
    counts.push(count);
    Some(counts)
}
