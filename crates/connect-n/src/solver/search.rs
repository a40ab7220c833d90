//! One thread's alpha-beta search with a null window: does the score reach a target?
//!
//! Each answer is a bound on the score. One at or above the target is a lower bound, and one below
//! it is an upper bound.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::lanes::Lanes;
use super::order::{History, Judge};
use super::position::Position;
use super::score::win;
use super::shape::Shape;
use super::table::{Bounds, Slot, Table};
use super::word::Word;
use crate::MAX_SIDE;

/// How many nodes pass between two looks at the world outside.
pub(super) const PULSE: u64 = 1 << 10;
/// Positions with up to this many empty cells go into a thread's own table.
const ENDGAME: i32 = 14;
/// A lone thread puts all positions there for so many nodes, so short jobs need no other memory.
const SHORT_JOB: u64 = 1 << 17;
/// Threads keep out of each other's way in positions with more empty cells than this.
const SHARED: i32 = 18;
/// Added to the merit of a move that another thread is searching.
const PUT_OFF: i32 = -1 << 16;
/// The merit of a move that needs no more search.
const DONE: i32 = -1 << 20;

/// What the threads have in common.
pub(super) struct Shared {
    pub table: Table,
    /// Fingerprints of the nodes being searched now, or empty if there is one thread. They only
    /// steer the threads apart, so a false match does no harm.
    pub busy: Vec<AtomicU64>,
}

/// What a thread keeps from one search to the next. It shares no cache line with another's data.
#[repr(align(128))]
pub(super) struct Worker<S: Shape> {
    /// A table that fits the processor's cache, for positions with up to `horizon` empty cells.
    own: Table,
    horizon: i32,
    history: History,
    pub nodes: u64,
    /// The moves under way, those of each node above those of its parent.
    moves: Vec<Move<S>>,
    /// The nodes under way that another thread may finish first, from the root down.
    path: Vec<Node<S>>,
}

impl<S: Shape> Worker<S> {
    pub(super) fn new(shape: &S, threads: usize) -> std::io::Result<Self> {
        // A huge page for each thread, or its share of four.
        let horizon = if threads == 1 { i32::MAX } else { ENDGAME };
        let own = Table::new((8 << 20) / threads.max(4), shape.layout().bits())?;
        let moves = Vec::with_capacity(shape.cells().count() as usize * MAX_SIDE);
        Ok(Self {
            own,
            horizon,
            history: History::new(shape.layout()),
            nodes: 0,
            moves,
            path: Vec::new(),
        })
    }
}

/// A position with a choice of safe moves, none of which wins at once, and the question about it.
#[derive(Clone, Copy)]
struct Node<S: Shape> {
    position: Position<S>,
    slot: Slot<S::Word>,
    target: i32,
}

/// A move, and the node that it leads to once the forced moves after it are played.
#[derive(Clone, Copy)]
struct Move<S: Shape> {
    cell: S::Word,
    threats: S::Word,
    node: Node<S>,
    /// What turns the node's score into the mover's: 1 or -1.
    sign: i32,
    merit: i32,
}

/// Where forced moves lead: to a bound, or to a node and the sign of its score.
enum Settled<S: Shape> {
    Bound(i32),
    Open(Node<S>, i32),
}

/// The search is abandoned: the thread was told to stop, has outgrown its own table, or has been
/// overtaken at a node on its path.
pub(super) struct Unwind;

pub(super) struct Search<'a, S: Shape> {
    pub shape: S,
    pub shared: &'a Shared,
    pub worker: &'a mut Worker<S>,
    pub pulse: &'a mut dyn FnMut() -> ControlFlow<()>,
}

impl<S: Shape> Search<'_, S> {
    /// A bound that tells whether the score reaches `target`.
    pub(super) fn test(&mut self, position: Position<S>, target: i32) -> Result<i32, Unwind> {
        if (position.my_threats & position.playable()).any() {
            return Ok(win(position.empty.count()));
        }
        self.worker.moves.clear();
        self.worker.path.clear();
        S::Lanes::run(
            #[inline(always)]
            || match self.settle(position, target) {
                Settled::Bound(bound) => Ok(bound),
                Settled::Open(node, sign) => Ok(sign * self.visit(&node)?),
            },
        )
    }

    #[inline(always)]
    fn table(&self, position: &Position<S>) -> &Table {
        if position.empty.count() <= self.worker.horizon {
            &self.worker.own
        } else {
            &self.shared.table
        }
    }

    #[inline(always)]
    fn recall(&self, node: &Node<S>) -> Option<i32> {
        self.table(&node.position).get(node.slot).decide(node.target)
    }

    /// Plays the forced moves from a position whose mover cannot win at once.
    #[inline(always)]
    fn settle(&self, mut position: Position<S>, mut target: i32) -> Settled<S> {
        let (shape, mut sign) = (&self.shape, 1);
        loop {
            let (safe, empty) = (position.safe_moves(), position.empty.count());
            if !safe.any() {
                return Settled::Bound(sign * -win(empty - 1));
            }
            let soonest = Bounds { lower: -win((empty - 3).max(0)), upper: win(empty - 2) };
            if let Some(bound) = soonest.decide(target) {
                return Settled::Bound(sign * bound);
            }
            if safe != safe.lowest() {
                break;
            }
            (position, target, sign) = (position.play(shape, safe), 1 - target, -sign);
        }
        match position.ceiling(shape) {
            Some(ceiling) if ceiling < target => Settled::Bound(sign * ceiling),
            _ => {
                let slot = self.table(&position).slot(position.key(shape), shape.layout().bits());
                Settled::Open(Node { position, slot, target }, sign)
            }
        }
    }

    /// Answers a node from the table, or else searches it and stores the answer.
    #[inline(always)]
    fn visit(&mut self, node: &Node<S>) -> Result<i32, Unwind> {
        if let Some(bound) = self.recall(node) {
            return Ok(bound);
        }
        let Some((flag, mark)) = self.flag(node) else { return self.expand(node) };
        flag.store(mark, Relaxed);
        self.worker.path.push(*node);
        let moves = self.worker.moves.len();
        let answer = self.expand(node).or_else(|Unwind| self.recall(node).ok_or(Unwind));
        self.worker.moves.truncate(moves);
        self.worker.path.pop();
        if let Some((flag, _)) = self.flag(node) {
            flag.store(0, Relaxed);
        }
        answer
    }

    /// Where a thread says that it is at this node, and how, if the node is large enough to share.
    #[inline(always)]
    fn flag(&self, node: &Node<S>) -> Option<(&AtomicU64, u64)> {
        let busy = &self.shared.busy;
        (!busy.is_empty() && node.position.empty.count() > SHARED).then(|| {
            let mark = node.slot.fingerprint();
            (&busy[mark as usize % busy.len()], mark)
        })
    }

    #[inline(always)]
    fn expand(&mut self, node: &Node<S>) -> Result<i32, Unwind> {
        S::Lanes::run(
            #[inline(always)]
            || {
                let (start, first) = (self.worker.nodes, self.worker.moves.len());
                self.worker.nodes += 1;
                if self.worker.nodes.is_multiple_of(PULSE) {
                    self.look_up()?;
                }
                let mut best = self.gather(node);
                if best < node.target {
                    best = self.sift(node, first, best);
                }
                if best < node.target {
                    best = self.descend(node, first, best)?;
                }
                self.worker.moves.truncate(first);
                let mut bounds = Bounds::UNKNOWN;
                *(if best >= node.target { &mut bounds.lower } else { &mut bounds.upper }) = best;
                self.table(&node.position).put(node.slot, bounds, self.worker.nodes - start);
                Ok(best)
            },
        )
    }

    #[cold]
    fn look_up(&mut self) -> Result<(), Unwind> {
        if self.worker.nodes == SHORT_JOB && self.worker.horizon != ENDGAME {
            // The nodes under way have their slots in the wrong table now.
            self.worker.horizon = ENDGAME;
            return Err(Unwind);
        }
        let overtaken = self.worker.path.iter().any(|node| self.recall(node).is_some());
        if (self.pulse)().is_break() || overtaken { Err(Unwind) } else { Ok(()) }
    }

    /// Lists the safe moves that need a search, and returns the best bound of the others.
    #[inline(always)]
    fn gather(&mut self, node: &Node<S>) -> i32 {
        let (mut safe, mut best) = (node.position.safe_moves(), Bounds::UNKNOWN.lower);
        while safe.any() && best < node.target {
            let cell = safe.lowest();
            safe = safe ^ cell;
            let next = node.position.play(&self.shape, cell);
            match self.settle(next, 1 - node.target) {
                Settled::Bound(bound) => best = best.max(-bound),
                Settled::Open(node, sign) => {
                    let threats = next.their_threats;
                    self.worker.moves.push(Move { cell, threats, node, sign: -sign, merit: 0 });
                }
            }
        }
        best
    }

    /// Judges the moves from `first` on while their buckets arrive, then asks the table about each.
    #[inline(always)]
    fn sift(&mut self, node: &Node<S>, first: usize, mut best: i32) -> i32 {
        let judge = Judge::new(&self.shape, &node.position);
        let Worker { moves, history, .. } = &mut *self.worker;
        for next in &mut moves[first..] {
            next.merit = judge.merit(&self.shape, &node.position, history, next.cell, next.threats);
        }
        for i in first..self.worker.moves.len() {
            let next = &self.worker.moves[i];
            if let Some(bound) = self.recall(&next.node) {
                best = best.max(next.sign * bound);
                self.worker.moves[i].merit = DONE;
            }
        }
        best
    }

    /// Searches the moves from `first` on, the most promising first, until one reaches the target.
    #[inline(always)]
    fn descend(&mut self, node: &Node<S>, first: usize, mut best: i32) -> Result<i32, Unwind> {
        let mut tried = S::Word::NONE;
        loop {
            // With its index in the low bits of its merit, the best move is found without a branch.
            let moves = self.worker.moves[first..].iter().enumerate();
            let pick =
                moves.fold(DONE << 5, |pick, (i, next)| pick.max(next.merit << 5 | i as i32));
            if pick >> 5 == DONE {
                return Ok(best);
            }
            let i = first + (pick & 31) as usize;
            let next = self.worker.moves[i];
            // The first move often settles a node, so all threads help with it. Past it, they part.
            if tried.any()
                && next.merit > PUT_OFF / 2
                && self.flag(&next.node).is_some_and(|(flag, mark)| flag.load(Relaxed) == mark)
            {
                self.worker.moves[i].merit += PUT_OFF;
                continue;
            }
            self.worker.moves[i].merit = DONE;
            best = best.max(next.sign * self.visit(&next.node)?);
            if best >= node.target {
                if tried.any() {
                    self.worker.history.learn(&node.position, next.cell, tried);
                }
                return Ok(best);
            }
            tried = tried | next.cell;
        }
    }
}
