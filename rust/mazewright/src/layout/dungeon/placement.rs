//! Chooses a dungeon's rooms and where they stand.

use super::Dungeon;
use super::chain::{self, Chain};
use crate::layout::hand_made::{self, Pose};
use crate::random::Random;
use crate::{Error, Grid, Point, Rect, Room, RoomRole};

/// Places tried for each room. In the second half, a plain room shrinks toward the least size.
const TRIES: i32 = 120;
/// After this many rooms in a row have found no place, the map counts as full.
const MISSES: i32 = 8;

pub(super) fn place_rooms(
    dungeon: &Dungeon,
    chain: Option<Chain>,
    random: &mut Random,
) -> Result<Vec<Room>, Error> {
    let required = required_templates(dungeon, random);
    let least = required.len().max(dungeon.min_rooms as usize);
    if let Some(chain) = chain {
        return RoomPlacer::new(dungeon).chain(chain, &required, least, random);
    }
    let count = random.between(least as i32, dungeon.max_rooms) as usize;
    let mut placer = RoomPlacer::new(dungeon);
    if placer.scatter(&required, count, random) && placer.rooms.len() >= least {
        return Ok(placer.rooms);
    }
    // Random placement wastes space, so as a last try the rooms are packed in rows.
    let mut placer = RoomPlacer::new(dungeon);
    if placer.pack(&required, count, random) && placer.rooms.len() >= least {
        return Ok(placer.rooms);
    }
    Err(dungeon.too_many_rooms(" with these templates"))
}

fn required_templates(dungeon: &Dungeon, random: &mut Random) -> Vec<usize> {
    let templates = &dungeon.templates;
    let mut required = Vec::new();
    for role in [RoomRole::Start, RoomRole::Exit] {
        let pinned: Vec<usize> =
            (0..templates.len()).filter(|&index| templates[index].role == role).collect();
        required.extend(hand_made::pick(templates, &pinned, random));
    }
    for (index, template) in templates.iter().enumerate() {
        if template.role == RoomRole::Any {
            required.extend((0..template.min_count).map(|_| index));
        }
    }
    required
}

struct RoomPlacer<'a> {
    dungeon: &'a Dungeon,
    /// Rooms and the spacing around them.
    taken: Grid<bool>,
    rooms: Vec<Room>,
    uses: Vec<i32>,
}

impl<'a> RoomPlacer<'a> {
    fn new(dungeon: &'a Dungeon) -> Self {
        let taken = Grid::new(dungeon.width, dungeon.height, false);
        Self { dungeon, taken, rooms: Vec::new(), uses: vec![0; dungeon.templates.len()] }
    }

    /// Returns whether every required room found a place.
    fn scatter(&mut self, required: &[usize], count: usize, random: &mut Random) -> bool {
        if !required.iter().all(|&template| self.scatter_template(template, random)) {
            return false;
        }
        let mut misses = 0;
        while self.rooms.len() < count && misses < MISSES {
            let template = self.choose_template(random);
            let placed = template.is_some_and(|template| self.scatter_template(template, random));
            misses = if placed || self.scatter_plain(random) { 0 } else { misses + 1 };
        }
        true
    }

    fn choose_template(&self, random: &mut Random) -> Option<usize> {
        let templates = &self.dungeon.templates;
        let weights = templates.iter().zip(&self.uses).map(|(template, &uses)| {
            let is_available = template.role == RoomRole::Any && uses < template.max_count;
            if is_available { template.weight } else { 0.0 }
        });
        let weights: Vec<f64> = weights.chain([self.dungeon.plain_room_weight]).collect();
        random.weighted(&weights).filter(|&index| index < templates.len())
    }

    fn scatter_template(&mut self, template: usize, random: &mut Random) -> bool {
        let mut poses = Pose::all_of(&self.dungeon.templates[template]);
        random.shuffle(&mut poses);
        poses.into_iter().any(|pose| self.scatter_posed(template, pose, random))
    }

    fn scatter_posed(&mut self, template: usize, pose: Pose, random: &mut Random) -> bool {
        let size = self.dungeon.footprint(template, pose);
        let mut places = (0..TRIES).filter_map(|_| self.try_place(size, random));
        let place = match (self.dungeon.templates[template].role, self.rooms.first()) {
            // The only room that can come before a pinned exit is the pinned start.
            (RoomRole::Exit, Some(start)) => {
                places.max_by_key(|place| place.center().steps_to(start.rect.center()))
            }
            _ => places.next(),
        };
        place.map(|place| self.claim(place, Some((template, pose)))).is_some()
    }

    fn scatter_plain(&mut self, random: &mut Random) -> bool {
        let (inside, least) = (self.dungeon.inside(), self.dungeon.smallest_side());
        let side = |space: i32, random: &mut Random| {
            random.between(least, self.dungeon.max_room_size.min(space).max(least))
        };
        let wanted = Point::new(side(inside.width, random), side(inside.height, random));
        let place = (0..TRIES).find_map(|tried| {
            let share = (2 * (TRIES - 1 - tried)).min(TRIES);
            let shrunk = |side: i32| least + (side - least) * share / TRIES;
            self.try_place(Point::new(shrunk(wanted.x), shrunk(wanted.y)), random)
        });
        place.map(|place| self.claim(place, None)).is_some()
    }

    fn try_place(&self, size: Point, random: &mut Random) -> Option<Rect> {
        let inside = self.dungeon.inside();
        let corners = Rect::new(1, 1, inside.width - size.x + 1, inside.height - size.y + 1);
        let corner = (corners.area() > 0).then(|| random.point_in(corners))?;
        self.free_place(corner, size)
    }

    /// Returns whether every required room found a place.
    fn pack(&mut self, required: &[usize], count: usize, random: &mut Random) -> bool {
        let inside = self.dungeon.inside();
        let mut tallest_first = required.to_vec();
        tallest_first.sort_by_key(|&template| -self.dungeon.footprint(template, Pose::default()).y);
        for copies in tallest_first.chunk_by(usize::eq) {
            let (mut corners, size) =
                (inside.points(), self.dungeon.footprint(copies[0], Pose::default()));
            for &template in copies {
                match corners.find_map(|corner| self.free_place(corner, size)) {
                    Some(place) => self.claim(place, Some((template, Pose::default()))),
                    None => return false,
                }
            }
        }
        let size = Point::new(1, 1) * self.dungeon.smallest_side();
        for corner in inside.points() {
            if let Some(place) = self.free_place(corner, size) {
                self.claim(place, None);
            }
        }
        random.shuffle(&mut self.rooms[required.len()..]);
        self.rooms.truncate(count);
        true
    }

    /// Gives each of `count` rooms a cell of its own, in the order of the chain.
    fn chain(
        mut self,
        chain: Chain,
        required: &[usize],
        count: usize,
        random: &mut Random,
    ) -> Result<Vec<Room>, Error> {
        let dungeon = self.dungeon;
        let footprint = |template| dungeon.footprint(template, Pose::default());
        let least = Point::new(1, 1) * dungeon.smallest_side();
        let largest = required.iter().map(|&template| footprint(template));
        let largest =
            largest.fold(least, |most, size| Point::new(most.x.max(size.x), most.y.max(size.y)));
        let cells = chain::cells(dungeon, count, largest)?;
        let mut templates: Vec<Option<usize>> = required.iter().copied().map(Some).collect();
        templates.resize(count, None);
        random.shuffle(&mut templates);
        let role = |template: &Option<usize>| template.map(|index| dungeon.templates[index].role);
        templates.sort_by_key(|template| {
            (role(template) != Some(RoomRole::Start), role(template) == Some(RoomRole::Exit))
        });
        required.iter().for_each(|&template| self.uses[template] += 1);
        for (cell, required) in cells.into_iter().zip(templates) {
            let fits = |&template: &usize| {
                footprint(template).x <= cell.width && footprint(template).y <= cell.height
            };
            // Its use was counted in advance, so that rooms chosen by weight could not use up its
            // `max_count`.
            required.iter().for_each(|&template| self.uses[template] -= 1);
            let template = required.or_else(|| self.choose_template(random).filter(fits));
            let size = template.map_or_else(|| chain.plain_size(dungeon, cell, random), footprint);
            self.claim(
                chain.place(size, cell, random),
                template.map(|index| (index, Pose::default())),
            );
        }
        Ok(self.rooms)
    }

    fn free_place(&self, corner: Point, size: Point) -> Option<Rect> {
        let place = Rect::new(corner.x, corner.y, size.x, size.y);
        let far_corner = corner + size - Point::new(1, 1);
        let is_free = self.dungeon.inside().contains(far_corner)
            && !self.taken[far_corner]
            && place.points().all(|at| !self.taken[at]);
        is_free.then_some(place)
    }

    fn claim(&mut self, place: Rect, hand_made: Option<(usize, Pose)>) {
        self.taken.fill(place.grown(self.dungeon.room_spacing), true);
        let Some((template, Pose { turns, mirrored })) = hand_made else {
            return self.rooms.push(Room { rect: place, ..Room::default() });
        };
        self.uses[template] += 1;
        let rect = place.grown(-self.dungeon.common.corridor_width - 1);
        let tags = self.dungeon.templates[template].tags.clone();
        self.rooms.push(Room {
            rect,
            template: Some(template),
            turns,
            mirrored,
            tags,
            ..Room::default()
        });
    }
}
