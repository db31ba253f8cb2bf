use super::*;
use crate::random::{Attempt, Stream};

/// A room of a random size, with a corridor to each of one to five random places in its walls.
fn room_with_doorways(width: i32, random: &mut Random) -> (Level, Rect) {
    let mut side = || random.between(width + 2, 4 * width + 10);
    let rect = Rect::new(width + 1, width + 1, side(), side());
    let map = rect.grown(width + 1);
    let mut tiles = Grid::new(map.width, map.height, Tile::Solid);
    tiles.fill(rect, Tile::Floor);
    for _ in 0..random.between(1, 5) {
        let (inside, way) = (rect.corners_for(width), Point::DIRECTIONS[random.below(4)]);
        let mut place = random.point_in(inside);
        while inside.grown(width).contains(place) {
            tiles.fill(Rect::square(place, width), Tile::Floor);
            place = place + way;
        }
    }
    (Level { tiles, ..Level::default() }, rect)
}

#[test]
fn every_shape_keeps_its_doorways_joined_at_full_width() {
    let mut random = Attempt::first(0).stream(Stream::Layout);
    for (shape, width) in RoomShape::ALL.into_iter().flat_map(|shape| [1, 2, 3].map(|w| (shape, w)))
    {
        let mut shaped = 0;
        for _ in 0..200 {
            let (before, rect) = room_with_doorways(width, &mut random);
            let mut level = before.clone();
            carve(&mut level.tiles, rect, &[shape], width, &mut random);
            shaped += usize::from(level != before);
            let map = level.tiles.bounds();
            let lanes = Grid::from_fn(map.width, map.height, |at| level.fits(at, width));
            assert_eq!(Regions::of(&lanes).sizes.len(), 1, "{shape:?}\n{}", level.to_text());
            for at in map.points() {
                let is_covered =
                    Rect::corners_over(at, width).points().any(|by| level.fits(by, width));
                assert_eq!(level.is_walkable(at), is_covered);
                assert!(rect.contains(at) || level.tiles[at] == before.tiles[at]);
            }
        }
        let expected = if shape == RoomShape::Rectangle { 0..1 } else { 100..200 };
        assert!(expected.contains(&shaped), "{shaped} rooms were {shape:?} at width {width}");
    }
}
