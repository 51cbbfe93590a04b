//! The part of a lesson that is the same for every problem of its kind.

use crate::reading::fields::Kind;
use crate::words::lessons::Passage;

pub struct Outline {
    pub idea: &'static [Passage],
    pub formula: Option<&'static str>,
    pub why: &'static [Passage],
    pub cost: Passage,
    pub mistakes: &'static [Passage],
}

impl Outline {
    pub fn of(kind: Kind) -> &'static Self {
        match kind {
            Kind::Knight => &KNIGHT,
            Kind::Partition => &PARTITION,
            Kind::Lockers => &LOCKERS,
            Kind::Gap => &GAP,
        }
    }
}

const KNIGHT: Outline = Outline {
    idea: &[Passage::KnightIdea, Passage::KnightMethod],
    formula: Some("P(0, s) = 1\nP(k, s) = Σ P(k − 1, t) ÷ 8"),
    why: &[Passage::KnightWhy, Passage::KnightWhyNext],
    cost: Passage::KnightCost,
    mistakes: &[
        Passage::KnightUnequal,
        Passage::KnightReturns,
        Passage::KnightInPlace,
        Passage::KnightLateDivision,
    ],
};

const PARTITION: Outline = Outline {
    idea: &[Passage::PartitionIdea, Passage::PartitionMethod],
    formula: None,
    why: &[Passage::PartitionWhy, Passage::PartitionWhyNext],
    cost: Passage::PartitionCost,
    mistakes: &[
        Passage::PartitionSnake,
        Passage::PartitionGreedy,
        Passage::PartitionNoUndo,
        Passage::PartitionRepeats,
    ],
};

const LOCKERS: Outline = Outline {
    idea: &[Passage::LockersIdea, Passage::LockersMethod],
    formula: Some("c + (c − 1) + … + (L + 1)\n= (c + L + 1) × (c − L) ÷ 2"),
    why: &[Passage::LockersWhy, Passage::LockersWhyNext],
    cost: Passage::LockersCost,
    mistakes: &[
        Passage::LockersOnce,
        Passage::LockersHeap,
        Passage::LockersOverflow,
        Passage::LockersHalving,
    ],
};

const GAP: Outline = Outline {
    idea: &[Passage::GapIdea, Passage::GapMethod],
    formula: None,
    why: &[Passage::GapWhy, Passage::GapWhyNext],
    cost: Passage::GapCost,
    mistakes: &[
        Passage::GapOneEnd,
        Passage::GapBothEnds,
        Passage::GapSign,
        Passage::GapOverflow,
    ],
};
