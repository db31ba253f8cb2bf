use crate::Rect;

/// A map cut into squares, which are numbered in reading order.
///
/// ```
/// use mazewright::{Rect, shapes::Chunks};
///
/// let chunks = Chunks::new(Rect::new(0, 0, 40, 20), 16);
/// assert_eq!(chunks.area(5), Rect::new(32, 16, 8, 4));
/// assert_eq!(chunks.over(Rect::new(15, 3, 2, 1)).collect::<Vec<_>>(), [0, 1]);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Chunks {
    map: Rect,
    side: i32,
    columns: i32,
}

impl Chunks {
    /// Squares of `side` tiles each way. Those at the right and the bottom may be smaller.
    pub fn new(map: Rect, side: i32) -> Self {
        let side = side.min(map.width.max(map.height)).max(1);
        Self { map, side, columns: (map.width + side - 1) / side }
    }

    /// How many there are.
    pub fn count(self) -> usize {
        self.columns as usize * ((self.map.height + self.side - 1) / self.side) as usize
    }

    /// The tiles of one chunk.
    pub fn area(self, index: usize) -> Rect {
        let (column, row) = (index as i32 % self.columns, index as i32 / self.columns);
        Rect::new(column * self.side, row * self.side, self.side, self.side).overlap(self.map)
    }

    /// The chunks that hold any tile of `area`.
    pub fn over(self, area: Rect) -> impl Iterator<Item = usize> {
        let area = area.overlap(self.map);
        let along = move |first: i32, end: i32| match area.area() {
            0 => 0..0,
            _ => first / self.side..(end - 1) / self.side + 1,
        };
        along(area.y, area.bottom()).flat_map(move |row| {
            along(area.x, area.right()).map(move |column| (row * self.columns + column) as usize)
        })
    }
}
