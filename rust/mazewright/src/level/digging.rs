use crate::{Level, Point, Rect, Tile};

impl Level {
    /// Changes a tile, and keeps a wall between floor and void: void beside new floor turns to
    /// wall. Returns false if the tile is off the map, or had to be wall instead, as floor on the
    /// map's edge and void beside floor have to. No tile changes that does not touch this one.
    ///
    /// ```
    /// use mazewright::{Generator, Maze, Point, Tile};
    ///
    /// let mut level = Maze::default().generate()?;
    /// assert!(level.set_tile(Point::new(2, 2), Tile::Floor));
    /// assert!(!level.set_tile(Point::new(0, 2), Tile::Floor));
    /// # Ok::<(), mazewright::Error>(())
    /// ```
    pub fn set_tile(&mut self, at: Point, tile: Tile) -> bool {
        if !self.tiles.bounds().contains(at) {
            return false;
        }
        let around = Rect::around(at, 1).points().filter(|&next| next != at);
        let is_allowed = match tile {
            Tile::Floor => self.tiles.bounds().grown(-1).contains(at),
            Tile::Void => !around.clone().any(|next| self.is_walkable(next)),
            Tile::Solid => true,
        };
        self.tiles[at] = if is_allowed { tile } else { Tile::Solid };
        if self.tiles[at] != Tile::Floor {
            self.clear_ground(at);
            return is_allowed;
        }
        for next in around {
            if self.tiles[next] == Tile::Void {
                self.tiles[next] = Tile::Solid;
            }
        }
        true
    }

    /// Frees a tile of obstacles: its markers stay but are no longer solid, and ground that blocks
    /// becomes plain floor.
    ///
    /// ```
    /// use mazewright::{Ground, Level, Point};
    ///
    /// let mut level = Level::from_text("#######\n#@aA.>#\n#######")?;
    /// let at = Point::new(4, 1);
    /// level.paint_ground(at, &Ground { name: "rubble".into(), blocks: true })?;
    /// assert_eq!(level.solution(), None);
    /// level.clear_obstacle(at);
    /// assert!(level.solution().is_some());
    /// # Ok::<(), mazewright::Error>(())
    /// ```
    pub fn clear_obstacle(&mut self, at: Point) {
        self.markers.iter_mut().filter(|it| it.at == at).for_each(|marker| marker.solid = false);
        if self.ground_at(at).is_some_and(|ground| ground.blocks) {
            self.clear_ground(at);
        }
    }
}
