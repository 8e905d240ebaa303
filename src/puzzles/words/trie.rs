//! A set of words that finds its members along the lines of a grid, either way round.

use super::{
    alphabet::Letter,
    grid::{Direction, Grid, Line},
};

#[derive(Debug)]
pub(super) struct Trie<K> {
    /// The root comes first.
    nodes: Vec<Node<K>>,
    longest: usize,
}

#[derive(Debug)]
struct Node<K> {
    /// Sorted by key.
    children: Vec<(K, u32)>,
    /// The union of the tags of the words that end here.
    tags: u32,
}

impl<K: Copy + Ord> Trie<K> {
    pub(super) fn new() -> Self {
        Self { nodes: vec![Node { children: Vec::new(), tags: 0 }], longest: 0 }
    }

    /// Adds a word and its reverse, with tags by which a search can choose among words.
    pub(super) fn insert(&mut self, word: &[K], tags: u32) {
        self.longest = self.longest.max(word.len());
        self.insert_path(word.iter().copied(), tags);
        self.insert_path(word.iter().rev().copied(), tags);
    }

    fn insert_path(&mut self, keys: impl Iterator<Item = K>, tags: u32) {
        let mut node = 0;
        for key in keys {
            let found = self.nodes[node].children.binary_search_by_key(&key, |child| child.0);
            let place = found.unwrap_or_else(|place| {
                let child = self.nodes.len() as u32;
                self.nodes[node].children.insert(place, (key, child));
                self.nodes.push(Node { children: Vec::new(), tags: 0 });
                place
            });
            node = self.nodes[node].children[place].1 as usize;
        }
        self.nodes[node].tags |= tags;
    }

    /// The length of the shortest word with any of `tags` that has no other keys; `usize::MAX` if none.
    pub(super) fn shortest(&self, keys: &[K], tags: u32) -> usize {
        let mut nodes = vec![&self.nodes[0]];
        for length in 1..=self.longest {
            let children =
                nodes.iter().flat_map(|node| &node.children).filter(|child| keys.contains(&child.0));
            nodes = children.map(|child| &self.nodes[child.1 as usize]).collect();
            if nodes.iter().any(|node| node.tags & tags != 0) {
                return length;
            }
        }
        usize::MAX
    }

    /// The lengths of the words with any of `tags` that `keys` begins with.
    pub(super) fn prefixes(&self, keys: impl Iterator<Item = K>, tags: u32) -> impl Iterator<Item = usize> {
        let nodes = keys.scan(&self.nodes[0], |node, key| {
            let place = node.children.binary_search_by_key(&key, |child| child.0).ok()?;
            *node = &self.nodes[node.children[place].1 as usize];
            Some(*node)
        });
        nodes.zip(1..).filter(move |(node, _)| node.tags & tags != 0).map(|(_, length)| length)
    }
}

/// A search of a grid for the words of a trie that stand where they should not.
pub(super) struct Scan<'a, K, F> {
    pub trie: &'a Trie<K>,
    pub tags: u32,
    /// Turns the grid's letters into the trie's.
    pub key: F,
    /// Whatever lies within one of these lines is allowed.
    pub allowed: &'a [Line],
}

impl<K: Copy + Ord, F: Fn(Letter) -> K> Scan<'_, K, F> {
    /// The first such word in the grid.
    pub(super) fn anywhere(&self, grid: &Grid) -> Option<Line> {
        let mut starts = (0..grid.cells.len()).filter(|&cell| grid.cells[cell].is_some());
        starts.find_map(|start| {
            Direction::AXES.iter().find_map(|&axis| self.along(grid, grid.ray(start, axis), 1))
        })
    }

    /// Whether such a word passes through `cell`.
    pub(super) fn passes_through(&self, grid: &Grid, cell: usize) -> bool {
        Direction::AXES.iter().any(|&axis| {
            let mut ray = grid.ray(cell, axis);
            let ahead = ray.length;
            let behind = grid.ray(cell, axis.reversed()).cells().take(self.trie.longest);
            behind.take_while(|&start| grid.cells[start].is_some()).enumerate().any(|(steps, start)| {
                ray.start = start;
                ray.length = ahead + steps;
                self.along(grid, ray, steps + 1).is_some()
            })
        })
    }

    /// Such a word at the start of `ray`, of at least `shortest` letters.
    fn along(&self, grid: &Grid, ray: Line, shortest: usize) -> Option<Line> {
        let keys = ray.cells().map_while(|cell| grid.cells[cell].map(&self.key));
        let lengths = self.trie.prefixes(keys, self.tags).filter(|&length| length >= shortest);
        let mut lines = lengths.filter_map(|length| grid.line(ray.start, ray.direction, length));
        lines.find(|line| !self.allowed.iter().any(|&allowed| line.lies_within(allowed)))
    }
}
