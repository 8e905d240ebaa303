//! Alternating inference chains over single candidates.
//!
//! A strong link joins the only two candidates of a cell, or the only two places of a digit in a
//! house: one of them is true. A weak link joins two candidates that cannot both be true. In a
//! chain with a strong link at each end, one end is true, so whatever is weakly linked to both goes.

use std::collections::VecDeque;

use crate::puzzles::sudoku::{
    board::Board,
    cells::{Cells, bits},
    step::{Candidate, Evidence, Link, Step, Technique},
};

/// For each candidate, a set of candidates.
#[derive(Clone, PartialEq)]
struct Relation {
    words: usize,
    rows: Vec<u64>,
}

impl Relation {
    fn new(count: usize) -> Self {
        let words = count.div_ceil(64);
        Self { words, rows: vec![0; count * words] }
    }

    fn row(&self, node: usize) -> &[u64] {
        &self.rows[node * self.words..][..self.words]
    }

    fn link(&mut self, a: usize, b: usize) {
        self.rows[a * self.words + b / 64] |= 1 << (b % 64);
        self.rows[b * self.words + a / 64] |= 1 << (a % 64);
    }

    fn absorb(&mut self, node: usize, set: &[u64]) {
        self.rows[node * self.words..].iter_mut().zip(set).for_each(|(word, more)| *word |= more);
    }

    fn of(&self, node: usize) -> impl Iterator<Item = usize> {
        common(self.row(node), self.row(node))
    }
}

fn common<'a>(a: &'a [u64], b: &'a [u64]) -> impl Iterator<Item = usize> + 'a {
    let words = a.iter().zip(b).enumerate();
    words.flat_map(|(word, (a, b))| bits(a & b).map(move |bit| word * 64 + bit))
}

/// The candidates of a board, numbered, and their links.
struct Graph {
    nodes: Vec<Candidate>,
    weak: Relation,
    /// Both ways round, sorted.
    strong: Vec<(usize, usize)>,
}

impl Graph {
    fn new<const W: usize>(board: &Board<W>) -> Self {
        let marks = board.pencil_marks();
        let mut first = [0; 256];
        let mut nodes = Vec::with_capacity(256);
        for cell in board.open.iter() {
            first[cell] = nodes.len();
            nodes.extend(bits(marks[cell]).map(|digit| Candidate { cell, digit }));
        }
        let (mut weak, mut strong) = (Relation::new(nodes.len()), Vec::with_capacity(256));
        let mut number = [[0u16; 256]; 17];
        for (node, &Candidate { cell, digit }) in nodes.iter().enumerate() {
            number[digit][cell] = node as u16;
            (first[cell]..node).for_each(|earlier| weak.link(earlier, node));
            if node == first[cell] + 1 && marks[cell] >> digit == 1 {
                strong.extend([(node - 1, node), (node, node - 1)]);
            }
        }
        for digit in board.digits() {
            let number = |cell: usize| usize::from(number[digit][cell]);
            let mut earlier = Cells::NONE;
            for cell in board.places(digit).iter() {
                (earlier & board.peers(cell)).iter().for_each(|peer| weak.link(number(peer), number(cell)));
                earlier |= Cells::of(cell);
            }
            let pairs = bits(board.lacking(digit)).filter_map(|house| (earlier & board.house(house)).pair());
            strong.extend(pairs.flat_map(|[a, b]| [(number(a), number(b)), (number(b), number(a))]));
        }
        strong.sort_unstable();
        strong.dedup();
        Self { nodes, weak, strong }
    }

    /// The start of a shortest chain with at most `limit` strong links, and a candidate it removes.
    ///
    /// All chains grow at once, by one strong link a round.
    fn search(&self, limit: usize) -> Option<(usize, usize)> {
        let mut linked = vec![0; self.weak.words];
        self.strong.iter().for_each(|(node, _)| linked[node / 64] |= 1 << (node % 64));
        let mut onward = Vec::with_capacity(1024);
        for node in common(&linked, &linked) {
            onward.extend(common(self.weak.row(node), &linked).map(|next| (node, next)));
        }
        // What is ruled out if a candidate is true, and what if it is false.
        let (mut if_true, mut if_false) = (self.weak.clone(), Relation::new(self.nodes.len()));
        let mut known = 0;
        for _ in 0..limit {
            self.strong.iter().for_each(|&(node, other)| if_false.absorb(node, if_true.row(other)));
            let removed = |start| common(self.weak.row(start), if_false.row(start)).next();
            if let Some(found) = common(&linked, &linked).find_map(|start| Some((start, removed(start)?))) {
                return Some(found);
            }
            // Bits are only ever added, so the sum stands still only once nothing changes.
            let sum: u128 = if_false.rows.iter().map(|&word| u128::from(word)).sum();
            if std::mem::replace(&mut known, sum) == sum {
                break;
            }
            onward.iter().for_each(|&(node, next)| if_true.absorb(node, if_false.row(next)));
        }
        None
    }

    /// The shortest chain from `start` to a candidate that is weakly linked to `target`.
    fn trace(&self, start: usize, target: usize) -> Option<Vec<usize>> {
        // For each candidate taken to be false, the strong link that led there.
        let mut reached_by = vec![None; self.nodes.len()];
        let mut queue = VecDeque::from([start]);
        while let Some(node) = queue.pop_front() {
            let links = &self.strong[self.strong.partition_point(|link| link.0 < node)..];
            for &link in links.iter().take_while(|link| link.0 == node) {
                if self.weak.of(link.1).any(|next| next == target) {
                    let back = std::iter::successors(Some(link), |link| reached_by[link.0]);
                    let mut chain: Vec<_> = back.flat_map(|(from, to)| [to, from]).collect();
                    chain.reverse();
                    return Some(chain);
                }
                for next in self.weak.of(link.1) {
                    if next != start && reached_by[next].is_none() {
                        reached_by[next] = Some(link);
                        queue.push_back(next);
                    }
                }
            }
        }
        None
    }
}

impl<const W: usize> Board<'_, W> {
    pub(super) fn chain(&self, technique: Technique, limit: usize) -> Option<Step> {
        let graph = Graph::new(self);
        let (start, target) = graph.search(limit)?;
        let chain = graph.trace(start, target)?;
        let removals = common(graph.weak.row(start), graph.weak.row(*chain.last()?));
        Step::removing(technique, removals.map(|node| graph.nodes[node]), || {
            self.links(&chain.iter().map(|&node| graph.nodes[node]).collect::<Vec<_>>())
        })
    }

    /// The evidence for a chain, given as the two ends of each strong link in turn.
    pub(super) fn links(&self, chain: &[Candidate]) -> Evidence {
        let link = |ends: &[Candidate]| {
            let (from, to) = (ends[0], ends[1]);
            let shared = self.geometry.houses_of[from.cell] & self.geometry.houses_of[to.cell];
            let has_two = |&house: &usize| (self.places(from.digit) & self.house(house)).pair().is_some();
            let house = bits(shared).filter(|_| from.cell != to.cell).filter(has_two).last();
            Link { from, to, house: house.map(|house| self.geometry.name(house)) }
        };
        Evidence::Chain(chain.chunks_exact(2).map(link).collect())
    }
}
