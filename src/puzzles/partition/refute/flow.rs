//! Maximum flow by Dinic's method, without recursion. Arcs are packed, since a 100×100 grid has a million.

use std::collections::VecDeque;

/// The index that ends a list of arcs. No arc has it, so looking it up gives `None`.
const NO_ARC: u32 = u32::MAX;

/// An arc of the residual network. Those that leave one node form a linked list.
#[derive(Clone, Copy)]
struct Arc {
    to: u32,
    /// How much more can flow along it.
    residual: u32,
    /// The next arc from the same node.
    next: u32,
}

/// Arcs come in pairs, and each leads back along the other.
fn reverse(arc: usize) -> usize {
    arc ^ 1
}

/// For each node, the fewest residual arcs on a path between it and some root; `None` if there is no path.
pub type Distances = Vec<Option<u32>>;

/// A flow network, whose nodes are numbered from 0.
pub struct Network {
    /// For each node, the first of its arcs.
    first_arc: Vec<u32>,
    arcs: Vec<Arc>,
}

impl Network {
    /// A capacity that no flow on a grid can use up.
    pub const UNLIMITED: usize = 1 << 20;

    pub fn new(nodes: usize) -> Self {
        Self {
            first_arc: vec![NO_ARC; nodes],
            arcs: Vec::new(),
        }
    }

    /// Adds an arc. Of a node's arcs, the last to be added is the first to be tried.
    pub fn connect(&mut self, from: usize, to: usize, capacity: usize) {
        self.push_arc(from, to, capacity);
        self.push_arc(to, from, 0);
    }

    fn push_arc(&mut self, from: usize, to: usize, residual: usize) {
        let next = self.first_arc[from];
        self.first_arc[from] = self.arcs.len() as u32;
        self.arcs.push(Arc {
            to: to as u32,
            residual: residual as u32,
            next,
        });
    }

    /// After a maximum flow, the nodes that the source still reaches are its side of a minimum cut.
    pub fn distances_from(&self, source: usize) -> Distances {
        self.distances(source, |arc| self.arcs[arc].residual > 0)
    }

    /// After a maximum flow, the nodes that still reach the sink are its side of a minimum cut.
    pub fn distances_to(&self, sink: usize) -> Distances {
        self.distances(sink, |arc| self.arcs[reverse(arc)].residual > 0)
    }

    /// A breadth-first search from `root`.
    fn distances(&self, root: usize, can_follow: impl Fn(usize) -> bool) -> Distances {
        let mut distances = vec![None; self.first_arc.len()];
        distances[root] = Some(0);

        let mut queue = VecDeque::from([(root, 0)]);
        while let Some((node, distance)) = queue.pop_front() {
            let mut index = self.first_arc[node] as usize;
            while let Some(arc) = self.arcs.get(index) {
                let to = arc.to as usize;
                if can_follow(index) && distances[to].is_none() {
                    distances[to] = Some(distance + 1);
                    queue.push_back((to, distance + 1));
                }
                index = arc.next as usize;
            }
        }
        distances
    }

    /// Sends all that it can from the source to the sink, and says how much that was.
    pub fn max_flow(&mut self, source: usize, sink: usize) -> usize {
        let mut flow = 0;
        loop {
            let distances = self.distances_from(source);
            if distances[sink].is_none() {
                return flow;
            }
            flow += self.blocking_flow(source, sink, &distances);
        }
    }

    /// Sends one unit at a time along shortest paths, until none of them is left. Says how much that was.
    fn blocking_flow(&mut self, source: usize, sink: usize, distances: &Distances) -> usize {
        let mut flow = 0;
        // For each node, the first arc that is not yet known to lead nowhere.
        let mut current_arc = self.first_arc.clone();
        let mut path = Vec::new();
        let mut node = source;
        loop {
            if node == sink {
                self.augment(&path);
                flow += 1;
                path.clear();
                node = source;
            }

            let index = current_arc[node] as usize;
            if let Some(arc) = self.arcs.get(index) {
                let next_distance = path.len() as u32 + 1;
                if arc.residual > 0 && distances[arc.to as usize] == Some(next_distance) {
                    path.push(index);
                    node = arc.to as usize;
                } else {
                    current_arc[node] = arc.next;
                }
            } else if let Some(dead_end) = path.pop() {
                node = self.arcs[reverse(dead_end)].to as usize;
                current_arc[node] = self.arcs[dead_end].next;
            } else {
                return flow;
            }
        }
    }

    /// Sends one unit along these arcs.
    fn augment(&mut self, path: &[usize]) {
        for &arc in path {
            self.arcs[arc].residual -= 1;
            self.arcs[reverse(arc)].residual += 1;
        }
    }
}
