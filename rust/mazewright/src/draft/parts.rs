//! Adds, moves and removes what stands in a draft. Those that add return the new index.

use std::sync::Arc;

use super::{Draft, marker_kind, refusal, ways};
use crate::limits::{MAX_DOOR_TILES, MAX_KEYS};
use crate::{Door, Error, Key, Marker, MarkerKind, Point, Rect, Room, Switch};

impl Draft {
    /// Moves the start.
    ///
    /// ```
    /// use mazewright::{Level, Point};
    ///
    /// let mut draft = Level::from_text("#######\n#@aA.>#\n#######")?.edit();
    /// draft.move_start(Point::new(4, 1))?;
    /// draft.move_exit(Point::new(1, 1))?;
    /// draft.set_exit_key(Some(0))?;
    /// assert_eq!(draft.solution(), None); // The key is now behind its own door.
    /// # Ok::<(), mazewright::Error>(())
    /// ```
    pub fn move_start(&mut self, to: Point) -> Result<(), Error> {
        self.check_on_map(to)?;
        self.level_mut().start = to;
        Ok(())
    }

    /// Moves the exit.
    pub fn move_exit(&mut self, to: Point) -> Result<(), Error> {
        self.check_on_map(to)?;
        self.level_mut().exit = to;
        Ok(())
    }

    /// Makes the exit need the key `id`, or none.
    pub fn set_exit_key(&mut self, id: Option<u32>) -> Result<(), Error> {
        id.map(check_id).transpose()?;
        self.level_mut().exit_key = id;
        Ok(())
    }

    /// Adds a marker of `kind` that faces as [`Draft::facing_at`] says.
    pub fn add_marker(&mut self, kind: &str, at: Point) -> Result<usize, Error> {
        self.check_on_map(at)?;
        self.push_marker(Marker::new(MarkerKind::Custom(kind.into()), at, self.facing_at(at)))
    }

    /// Adds a marker that may be solid and have data.
    ///
    /// ```
    /// use mazewright::{Level, Marker, MarkerKind, Point};
    ///
    /// let mut draft = Level::from_text("#######\n#@aA.>#\n#######")?.edit();
    /// let at = Point::new(4, 1);
    /// let chest = draft.push_marker(Marker::new(MarkerKind::Chest, at, draft.facing_at(at)))?;
    /// draft.move_marker(chest, Point::new(2, 1))?;
    /// assert_eq!(draft.remove_marker(chest)?.at, Point::new(2, 1));
    /// # Ok::<(), mazewright::Error>(())
    /// ```
    pub fn push_marker(&mut self, mut marker: Marker) -> Result<usize, Error> {
        self.check_on_map(marker.at)?;
        check_facing(marker.facing)?;
        marker.kind = marker_kind(marker.kind.name())?.to_owned().into();
        if let Some(things) = self.things.get_mut() {
            things[marker.at] |= ways::flags_of(&marker);
        }
        Arc::make_mut(&mut self.level).markers.push(marker);
        Ok(self.markers.len() - 1)
    }

    /// The way that a thing at `at` looks if it has its back to a wall and floor in front.
    pub fn facing_at(&self, at: Point) -> Point {
        let ways = [Point::DOWN, Point::RIGHT, Point::LEFT, Point::UP].into_iter();
        let fault = |&way: &Point| (self.is_walkable(at - way), !self.is_walkable(at + way));
        ways.filter(|_| self.is_walkable(at)).min_by_key(fault).unwrap_or(Point::DOWN)
    }

    /// Moves a marker, and turns it to suit its new place.
    pub fn move_marker(&mut self, index: usize, to: Point) -> Result<(), Error> {
        check_index("marker", index, &self.markers)?;
        self.check_on_map(to)?;
        let facing = self.facing_at(to);
        let marker = &mut self.level_mut().markers[index];
        (marker.at, marker.facing) = (to, facing);
        Ok(())
    }

    /// Removes a marker. Those after it move up.
    pub fn remove_marker(&mut self, index: usize) -> Result<Marker, Error> {
        check_index("marker", index, &self.markers)?;
        Ok(self.level_mut().markers.remove(index))
    }

    /// Adds a key that opens the locks of `id`.
    pub fn add_key(&mut self, id: u32, at: Point) -> Result<usize, Error> {
        check_id(id)?;
        self.check_on_map(at)?;
        self.level_mut().keys.push(Key::new(id, at));
        Ok(self.keys.len() - 1)
    }

    /// Moves the key at `index` in [`Level::keys`](crate::Level::keys).
    pub fn move_key(&mut self, index: usize, to: Point) -> Result<(), Error> {
        check_index("key", index, &self.keys)?;
        self.check_on_map(to)?;
        self.level_mut().keys[index].at = to;
        Ok(())
    }

    /// Removes a key, and leaves its doors.
    pub fn remove_key(&mut self, index: usize) -> Result<Key, Error> {
        check_index("key", index, &self.keys)?;
        Ok(self.level_mut().keys.remove(index))
    }

    /// Adds a switch that moves the gates of `id`.
    ///
    /// ```
    /// use mazewright::{Door, Gate, Level, Point};
    ///
    /// let mut draft = Level::from_text("########\n#@....>#\n########")?.edit();
    /// let gate = Gate::Switch { switch: 0, open_when: true };
    /// draft.add_door(Door::new(gate, vec![Point::new(4, 1)]))?;
    /// let switch = draft.add_switch(0, Point::new(2, 1))?;
    /// draft.move_switch(switch, Point::new(3, 1))?;
    /// assert_eq!(draft.walkthrough().unwrap().flips, [(2, 0)]);
    /// draft.remove_switch(switch)?;
    /// assert_eq!(draft.walkthrough(), None);
    /// # Ok::<(), mazewright::Error>(())
    /// ```
    pub fn add_switch(&mut self, id: u32, at: Point) -> Result<usize, Error> {
        check_id(id)?;
        self.check_on_map(at)?;
        self.level_mut().switches.push(Switch { id, at, name: String::new() });
        Ok(self.switches.len() - 1)
    }

    /// Moves a switch.
    pub fn move_switch(&mut self, index: usize, to: Point) -> Result<(), Error> {
        check_index("switch", index, &self.switches)?;
        self.check_on_map(to)?;
        self.level_mut().switches[index].at = to;
        Ok(())
    }

    /// Removes a switch, and leaves its gates.
    pub fn remove_switch(&mut self, index: usize) -> Result<Switch, Error> {
        check_index("switch", index, &self.switches)?;
        Ok(self.level_mut().switches.remove(index))
    }

    /// Adds a door of any kind.
    ///
    /// ```
    /// use mazewright::{Door, Level, Point};
    ///
    /// let mut draft = Level::from_text("########\n#@....>#\n########")?.edit();
    /// let key = draft.add_key(0, Point::new(4, 1))?;
    /// let door = draft.add_door(Door::lock(0, vec![Point::new(3, 1)]))?;
    /// assert!(!draft.verify().is_empty());
    /// draft.move_key(key, Point::new(2, 1))?;
    /// draft.move_door(door, vec![Point::new(5, 1)])?;
    /// assert!(draft.verify().is_empty());
    /// assert_eq!(draft.remove_door(door)?.key(), Some(draft.remove_key(key)?.id));
    /// # Ok::<(), mazewright::Error>(())
    /// ```
    pub fn add_door(&mut self, door: Door) -> Result<usize, Error> {
        self.check_door_tiles(&door.tiles, 0)?;
        door.key().or(door.gate.switch()).map(check_id).transpose()?;
        door.facing.map(check_facing).transpose()?;
        if door.facing.is_none() && door.gate.rule().is_directed() {
            return Err(refusal(format!("{} needs a direction", door.gate)));
        }
        self.level_mut().doors.push(door);
        Ok(self.doors.len() - 1)
    }

    /// Puts a door on other tiles. A one-way gate or a shortcut keeps its direction.
    pub fn move_door(&mut self, index: usize, tiles: Vec<Point>) -> Result<(), Error> {
        check_index("door", index, &self.doors)?;
        self.check_door_tiles(&tiles, self.doors[index].tiles.len())?;
        let door = &mut self.level_mut().doors[index];
        door.tiles = tiles;
        door.facing = door.facing.filter(|_| door.gate.rule().is_directed());
        Ok(())
    }

    /// Removes a door, and leaves its key.
    pub fn remove_door(&mut self, index: usize) -> Result<Door, Error> {
        check_index("door", index, &self.doors)?;
        Ok(self.level_mut().doors.remove(index))
    }

    /// Calls `rect` a room, which steps and the generator's markers go by. No tile changes.
    ///
    /// ```
    /// use mazewright::{Level, Rect};
    ///
    /// let mut draft = Level::from_text("#######\n#@aA.>#\n#######")?.edit();
    /// let room = draft.add_room(Rect::new(4, 1, 2, 1), Vec::new())?;
    /// draft.set_room_tags(room, vec!["boss".into()])?;
    /// assert_eq!(draft.room_at(draft.exit), Some(room));
    /// assert_eq!(draft.remove_room(room)?.tags, ["boss"]);
    /// # Ok::<(), mazewright::Error>(())
    /// ```
    pub fn add_room(&mut self, rect: Rect, tags: Vec<String>) -> Result<usize, Error> {
        if rect.area() == 0 || rect.overlap(self.tiles.bounds()) != rect {
            return Err(refusal("a room must hold a tile, and lie on the map"));
        }
        Arc::make_mut(&mut self.level).rooms.push(Room { rect, tags, ..Room::default() });
        Ok(self.rooms.len() - 1)
    }

    /// Gives a room other tags.
    pub fn set_room_tags(&mut self, index: usize, tags: Vec<String>) -> Result<(), Error> {
        check_index("room", index, &self.rooms)?;
        Arc::make_mut(&mut self.level).rooms[index].tags = tags;
        Ok(())
    }

    /// Forgets a room, whose own rooms pass to its parent. No tile changes.
    pub fn remove_room(&mut self, index: usize) -> Result<Room, Error> {
        check_index("room", index, &self.rooms)?;
        let rooms = &mut Arc::make_mut(&mut self.level).rooms;
        let removed = rooms.remove(index);
        for room in rooms {
            let parent = if room.parent == Some(index) { removed.parent } else { room.parent };
            room.parent = parent.map(|parent| parent - usize::from(parent > index));
        }
        Ok(removed)
    }

    fn check_door_tiles(&self, tiles: &[Point], replaced: usize) -> Result<(), Error> {
        let others = self.doors.iter().map(|door| door.tiles.len()).sum::<usize>() - replaced;
        if tiles.is_empty() {
            return Err(refusal("a door needs a tile"));
        }
        if others + tiles.len() > MAX_DOOR_TILES {
            return Err(refusal(format!("doors may cover at most {MAX_DOOR_TILES} tiles")));
        }
        tiles.iter().try_for_each(|&at| self.check_on_map(at))
    }
}

fn check_index<T>(thing: &str, index: usize, all: &[T]) -> Result<(), Error> {
    if index >= all.len() {
        return Err(refusal(format!("there is no {thing} {index}: the level has {}", all.len())));
    }
    Ok(())
}

fn check_id(id: u32) -> Result<(), Error> {
    if id >= MAX_KEYS as u32 {
        return Err(refusal(format!("the id {id} is past the limit of {}", MAX_KEYS - 1)));
    }
    Ok(())
}

fn check_facing(facing: Point) -> Result<(), Error> {
    if !Point::DIRECTIONS.contains(&facing) {
        return Err(refusal(format!("the direction {facing} is not one step")));
    }
    Ok(())
}
