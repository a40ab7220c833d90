//! The threads of a search, and the choice of the code that suits the board and the processor.

use std::io;
use std::marker::PhantomData;
use std::ops::ControlFlow;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use super::lanes::{Double, Lanes, Portable};
use super::position::Position;
use super::search::{PULSE, Search, Shared, Worker};
use super::shape::{Classic, Custom, Layout, Shape};
use super::table::Table;
use crate::Board;

/// Told the count of nodes so far, it says whether to go on.
pub(super) type Watch<'a> = dyn FnMut(u64) -> ControlFlow<()> + 'a;

/// A [`Team`] of any shape.
pub(super) trait Engine: Send + Sync {
    /// A bound that tells whether the score reaches `target`, or `None` if `watch` stops the search.
    fn test(&mut self, board: &Board, target: i32, watch: &mut Watch) -> Option<i32>;
    fn nodes(&self) -> u64;
}

/// The fastest engine for `layout`.
pub(super) fn engine(layout: Layout, bytes: usize, threads: usize) -> io::Result<Box<dyn Engine>> {
    #[cfg(target_arch = "x86_64")]
    if let Some(lanes) = super::machine::with_avx2() {
        return engine_on(lanes, layout, bytes, threads);
    }
    engine_on(PhantomData::<Portable>, layout, bytes, threads)
}

pub(super) fn engine_on<L: Lanes<Word = u64> + 'static>(
    lanes: PhantomData<L>,
    layout: Layout,
    bytes: usize,
    threads: usize,
) -> io::Result<Box<dyn Engine>> {
    if layout == Layout::CLASSIC {
        Team::boxed(Classic(lanes), bytes, threads)
    } else if layout.bits() <= u64::BITS {
        Team::boxed(Custom(layout, lanes), bytes, threads)
    } else {
        Team::boxed(Custom(layout, PhantomData::<Double<L>>), bytes, threads)
    }
}

/// Threads that all search the same position, and share what they find through the table.
struct Team<S: Shape> {
    shape: S,
    shared: Shared,
    leader: Worker<S>,
    others: Vec<Worker<S>>,
}

impl<S: Shape + 'static> Team<S> {
    fn boxed(shape: S, bytes: usize, threads: usize) -> io::Result<Box<dyn Engine>> {
        let table = Table::new(bytes, shape.layout().bits())?;
        let busy = (0..(threads - 1) << 10).map(|_| AtomicU64::new(0)).collect();
        let others =
            (1..threads).map(|_| Worker::new(&shape, threads)).collect::<Result<_, _>>()?;
        let leader = Worker::new(&shape, threads)?;
        Ok(Box::new(Self { shape, shared: Shared { table, busy }, leader, others }))
    }
}

impl<S: Shape> Engine for Team<S> {
    fn test(&mut self, board: &Board, target: i32, watch: &mut Watch) -> Option<i32> {
        let nodes = AtomicU64::new(self.nodes());
        let Self { shape, shared, leader, others } = self;
        let position = S::Lanes::run(
            #[inline(always)]
            || Position::new(shape, board),
        );
        let (answer, over) = (OnceLock::new(), AtomicBool::new(false));
        let work = |worker: &mut Worker<S>, watch: &mut Watch| {
            let pulse = &mut || {
                if watch(nodes.fetch_add(PULSE, Relaxed) + PULSE).is_break() {
                    over.store(true, Relaxed);
                }
                if over.load(Relaxed) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            };
            let mut search = Search { shape: *shape, shared, worker, pulse };
            // A search that unwinds for any other reason starts again, on what the tables hold.
            while !over.load(Relaxed) {
                if let Ok(bound) = search.test(position, target) {
                    answer.get_or_init(|| bound);
                    over.store(true, Relaxed);
                }
            }
        };
        std::thread::scope(|scope| {
            let (mut idle, mut pulses) = (others.iter_mut(), 0);
            work(leader, &mut |nodes| {
                // A thread joins only once the search has proved long enough to be worth one. If
                // the system has none to give, the rest do its share.
                pulses += 1;
                if let Some(worker) = (pulses > 2).then(|| idle.next()).flatten() {
                    let help = || work(worker, &mut |_| ControlFlow::Continue(()));
                    let _ = std::thread::Builder::new().spawn_scoped(scope, help);
                }
                watch(nodes)
            });
        });
        answer.into_inner()
    }

    fn nodes(&self) -> u64 {
        self.leader.nodes + self.others.iter().map(|worker| worker.nodes).sum::<u64>()
    }
}
