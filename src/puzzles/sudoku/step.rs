//! One deduction: a technique, its evidence, and what it places or removes.

use super::rules::{Cage, House};
pub(crate) use crate::puzzles::Candidate;

macro_rules! techniques {
    ($($variant:ident $rung:literal $name:literal,)*) => {
        /// The techniques of the ladder, easiest first.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
        pub(crate) enum Technique {
            $($variant,)*
        }

        impl Technique {
            pub(crate) const ALL: &[Self] = &[$(Self::$variant,)*];

            /// The level that adds this technique; 3 stands for levels 1 to 3.
            pub(super) fn rung(self) -> u8 {
                match self {
                    $(Self::$variant => $rung,)*
                }
            }

            /// As in the manifest and in the output of `grade`.
            pub(crate) const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }
        }
    };
}

techniques! {
    LastCell 3 "last-cell",
    HiddenSingleBox 3 "hidden-single-box",
    LastInCage 3 "last-in-cage",
    CageCombination 3 "cage-combination",
    HiddenSingleLine 4 "hidden-single-line",
    NakedSingle 5 "naked-single",
    HouseSum 5 "house-sum",
    Pointing 6 "pointing",
    Claiming 6 "claiming",
    NakedPair 7 "naked-pair",
    HiddenPair 7 "hidden-pair",
    NakedTriple 7 "naked-triple",
    HiddenTriple 7 "hidden-triple",
    InniesOuties 7 "innies-outies",
    XWing 8 "x-wing",
    Skyscraper 8 "skyscraper",
    TwoStringKite 8 "two-string-kite",
    TurbotFish 8 "turbot-fish",
    XyWing 8 "xy-wing",
    XyzWing 8 "xyz-wing",
    Swordfish 8 "swordfish",
    NakedQuad 8 "naked-quad",
    HiddenQuad 8 "hidden-quad",
    Jellyfish 8 "jellyfish",
    ShortChain 9 "short-chain",
    LongChain 10 "long-chain",
}

impl Technique {
    /// The hardest technique that a puzzle of this level may need.
    pub(super) fn ceiling(level: u8) -> Self {
        Self::ALL[Self::ALL.partition_point(|technique| technique.rung() <= level.max(3)) - 1]
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Step {
    pub technique: Technique,
    pub(super) evidence: Evidence,
    pub placement: Option<Candidate>,
    pub removals: Vec<Candidate>,
}

/// Why a step is sound. Sets of digits are masks with bit `d` for digit `d`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Evidence {
    /// The cell's own candidates.
    Cell,
    House(House),
    /// Within the `base` houses the digit lies only in the equally many `cover` houses.
    Confined {
        digit: usize,
        base: Vec<House>,
        cover: Vec<House>,
    },
    Subset {
        house: House,
        cells: Vec<usize>,
        digits: u32,
    },
    /// Each pincer holds `digit` and one other, which it shares with the pivot.
    Wing {
        pivot: usize,
        pincers: [Candidate; 2],
        digit: usize,
    },
    /// Each link's end is weakly linked to the next one's start.
    Chain(Vec<Link>),
    /// The `sets` of digits that can finish a cage.
    Cage {
        cage: Cage,
        sets: Vec<u32>,
    },
    /// The total of `houses`, set against their cages, leaves `sum` for `cells`.
    Sum {
        houses: Vec<House>,
        cells: Vec<usize>,
        sum: usize,
        inside: bool,
    },
}

/// A strong link: two candidates of which one is true.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Link {
    pub from: Candidate,
    pub to: Candidate,
    /// Where they are a digit's only places; `None` if they are a cell's only candidates.
    pub house: Option<House>,
}

impl Step {
    pub(super) fn placing(technique: Technique, evidence: Evidence, cell: usize, digit: usize) -> Self {
        Self { technique, evidence, placement: Some(Candidate { cell, digit }), removals: Vec::new() }
    }

    /// A step if there is anything to remove. Only then is the evidence gathered.
    pub(super) fn removing(
        technique: Technique,
        removals: impl IntoIterator<Item = Candidate>,
        evidence: impl FnOnce() -> Evidence,
    ) -> Option<Self> {
        let removals: Vec<_> = removals.into_iter().collect();
        (!removals.is_empty()).then(|| Self { technique, evidence: evidence(), placement: None, removals })
    }

    /// The cell where the step takes effect, or the first of them.
    pub(crate) fn focus(&self) -> usize {
        self.placement.unwrap_or_else(|| self.removals[0]).cell
    }
}
