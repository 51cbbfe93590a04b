//! Maximum flow by Dinic's method, without recursion. Arcs are packed, since a 100×100 grid has a million.

const NONE: u32 = u32::MAX;

/// Arcs come in pairs: `arc ^ 1` leads back.
#[derive(Clone, Copy)]
struct Arc {
    to: u32,
    room: u32,
    next: u32,
}

pub struct Network {
    first: Vec<u32>,
    arcs: Vec<Arc>,
}

impl Network {
    pub const UNLIMITED: usize = 1 << 20;

    pub fn new(nodes: usize) -> Self {
        Self {
            first: vec![NONE; nodes],
            arcs: Vec::new(),
        }
    }

    pub fn connect(&mut self, from: usize, to: usize, capacity: usize) {
        for (from, to, room) in [(from, to, capacity), (to, from, 0)] {
            let next = std::mem::replace(&mut self.first[from], self.arcs.len() as u32);
            self.arcs.push(Arc {
                to: to as u32,
                room: room as u32,
                next,
            });
        }
    }

    /// Each node's distance from `root` along arcs with room left; `backwards`, its distance to `root`.
    pub fn distances(&self, root: usize, backwards: bool) -> Vec<Option<u32>> {
        let mut distances = vec![None; self.first.len()];
        distances[root] = Some(0);
        let mut queue = std::collections::VecDeque::from([(root, 0)]);
        while let Some((node, distance)) = queue.pop_front() {
            let mut arc = self.first[node];
            while let Some(&Arc { to, next, .. }) = self.arcs.get(arc as usize) {
                if self.arcs[arc as usize ^ usize::from(backwards)].room > 0 && distances[to as usize].is_none() {
                    distances[to as usize] = Some(distance + 1);
                    queue.push_back((to as usize, distance + 1));
                }
                arc = next;
            }
        }
        distances
    }

    /// Sends all it can, one unit at a time, and says how much that was.
    pub fn fill(&mut self, source: usize, sink: usize) -> usize {
        let mut flow = 0;
        loop {
            let distances = self.distances(source, false);
            if distances[sink].is_none() {
                return flow;
            }
            let (mut untried, mut path, mut node) = (self.first.clone(), Vec::<usize>::new(), source);
            loop {
                if node == sink {
                    for arc in path.drain(..) {
                        self.arcs[arc].room -= 1;
                        self.arcs[arc ^ 1].room += 1;
                    }
                    (flow, node) = (flow + 1, source);
                }
                match self.arcs.get(untried[node] as usize) {
                    Some(arc) if arc.room > 0 && distances[arc.to as usize] == Some(path.len() as u32 + 1) => {
                        path.push(untried[node] as usize);
                        node = arc.to as usize;
                    }
                    Some(arc) => untried[node] = arc.next,
                    None => {
                        let Some(dead_end) = path.pop() else { break };
                        node = self.arcs[dead_end ^ 1].to as usize;
                        untried[node] = self.arcs[dead_end].next;
                    }
                }
            }
        }
    }
}
