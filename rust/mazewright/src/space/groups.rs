/// Which of a number of rooms, pockets or runs of tiles have been joined so far.
pub(crate) struct Groups(Vec<u32>);

impl Groups {
    pub fn new(count: usize) -> Self {
        Self((0..count as u32).collect())
    }

    /// Adds a member that is joined to none, and returns it.
    pub(super) fn add(&mut self) -> u32 {
        let member = self.0.len() as u32;
        self.0.push(member);
        member
    }

    pub fn are_joined(&mut self, first: u32, second: u32) -> bool {
        self.leader(first) == self.leader(second)
    }

    /// Returns whether they were apart.
    pub fn join(&mut self, first: u32, second: u32) -> bool {
        let (first, second) = (self.leader(first), self.leader(second));
        self.0[first.max(second) as usize] = first.min(second);
        first != second
    }

    /// The number of each member's group. Groups are numbered in the order of their lowest members.
    pub(super) fn into_labels(mut self) -> Vec<u32> {
        let mut count = 0;
        for member in 0..self.0.len() {
            crate::cancel::check_every(member);
            // A link leads to a lower member, whose own link has become a label by now.
            let link = self.0[member] as usize;
            self.0[member] = if link == member { count } else { self.0[link] };
            count += u32::from(link == member);
        }
        self.0
    }

    /// The lowest member of its group.
    fn leader(&mut self, mut member: u32) -> u32 {
        while self.0[member as usize] != member {
            // Skipping a link on the way keeps later look-ups short.
            self.0[member as usize] = self.0[self.0[member as usize] as usize];
            member = self.0[member as usize];
        }
        member
    }
}
