use super::*;
use crate::shapes::terrain::scramble;

const TILE: Vec2 = [16.0, 16.0];

fn covered(open: &Mask, doorways: &[Doorway], radius: f32, side: i32) -> (Navigation, Patches) {
    let chunks = Chunks::new(open.bounds(), side);
    let agent = Agent { radius, resolution: 1.0 };
    let mut navigation = Navigation::new(chunks, doorways.into(), TILE, agent);
    let patches = navigation.cover(open, &(0..chunks.count()).collect());
    (navigation, patches)
}

fn door(x: i32, y: i32, height: i32) -> Doorway {
    Doorway { tiles: Rect::new(x, y, 1, height), one_way: None }
}

fn polygons(patches: Patches) -> Vec<Polygon> {
    let maps = [patches.floor, patches.doors, patches.landings];
    maps.into_iter().flat_map(BTreeMap::into_values).flatten().collect()
}

fn count_holding(polygons: &[Polygon], point: Vec2) -> usize {
    let holds = |polygon: &&Polygon| {
        [0, 1].into_iter().all(|axis| {
            polygon.iter().any(|p| p[axis] < point[axis])
                && polygon.iter().any(|p| p[axis] > point[axis])
        })
    };
    polygons.iter().filter(holds).count()
}

fn assert_edges_are_shared_whole(polygons: &[Polygon]) {
    let edges: Vec<(Vec2, Vec2)> = (polygons.iter())
        .flat_map(|p| p.iter().copied().zip(p.iter().copied().cycle().skip(1)))
        .collect();
    let key = |a: Vec2, b: Vec2| [a, b].map(|point| point.map(f32::to_bits));
    let known: BTreeSet<_> = edges.iter().map(|&(a, b)| key(a, b)).collect();
    for &(a, b) in edges.iter().filter(|&&(a, b)| !known.contains(&key(b, a))) {
        let length = (b[0] - a[0]).abs() + (b[1] - a[1]).abs();
        let [dx, dy] = [(b[0] - a[0]) / length, (b[1] - a[1]) / length];
        let outside = [a[0] + (dx + dy) / 2.0, a[1] + (dy - dx) / 2.0];
        assert_eq!(count_holding(polygons, outside), 0, "{a:?} {b:?}");
    }
}

fn assert_covers_where_it_fits(polygons: &[Polygon], open: &Mask, radius: f32) {
    for index in 0..54 * 54 {
        let point = [index % 54, index / 54].map(|at| at as f32 * 3.0 + 0.5);
        let [xs, ys] = point.map(|at| {
            ((at - radius) / 16.0).floor() as i32..=((at + radius) / 16.0).floor() as i32
        });
        let fits = xs.into_iter().all(|x| ys.clone().all(|y| open.has(Point::new(x, y))));
        assert_eq!(count_holding(polygons, point), usize::from(fits), "{point:?}");
    }
}

#[test]
fn it_covers_once_each_place_where_the_agent_fits() {
    for (seed, radius) in (0..24).zip([2.0, 5.0, 11.0, 19.0].into_iter().cycle()) {
        let open = Mask::noise(10, 7, seed);
        let found = polygons(covered(&open, &[door(4, 3, 3)], radius, 4).1);
        assert_covers_where_it_fits(&found, &open, radius);
        assert_edges_are_shared_whole(&found);
    }
}

#[test]
fn sections_join() {
    for seed in 0..20 {
        let open = Mask::noise(10, 7, seed);
        let mut found = polygons(covered(&open.section(0, 5), &[], 5.0, 4).1);
        let mut lower = polygons(covered(&open.section(5, 5), &[], 5.0, 4).1);
        lower.iter_mut().flatten().for_each(|point| point[1] += 80.0);
        found.extend(lower);
        assert_covers_where_it_fits(&found, &open, 5.0);
        assert_edges_are_shared_whole(&found);
    }
}

#[test]
fn patches_after_changes_are_those_of_a_fresh_cover() {
    for (seed, radius) in (0..8).zip([5.0, 11.0].into_iter().cycle()) {
        let (mut open, doorways) = (Mask::noise(16, 7, seed), [door(8, 3, 3), door(2, 9, 1)]);
        let (mut navigation, mut kept) = covered(&open, &doorways, radius, 4);
        for round in 0..100 {
            let pick = |axis| (scramble(seed, Point::new(round, axis)) % 16) as i32;
            let at = Point::new(pick(0), pick(1));
            open.set(at, !open.has(at));
            let chunks = navigation.chunks.over(navigation.reach(Rect::square(at, 1))).collect();
            let patches = navigation.cover(&open, &chunks);
            kept.floor.extend(patches.floor);
            kept.doors.extend(patches.doors);
            assert_eq!(kept, covered(&open, &doorways, radius, 4).1);
        }
    }
}

#[test]
fn a_door_keeps_the_agent_a_radius_away() {
    let open = Mask::drawn(&["#######", "#.....#", "#######"], b'.');
    let (navigation, patches) = covered(&open, &[door(3, 1, 1)], 4.0, 64);
    assert_eq!(patches.doors[&0], [[[44.0, 28.0], [44.0, 20.0], [68.0, 20.0], [68.0, 28.0]]]);
    assert_eq!((patches.floor[&0].len(), navigation.link(0)), (2, None));
}

#[test]
fn a_one_way_door_is_entered_by_a_link() {
    let open = Mask::drawn(&["#######", "#.....#", "#######"], b'.');
    let doorway = Doorway { one_way: Some(Point::LEFT), ..door(3, 1, 1) };
    let (navigation, patches) = covered(&open, &[doorway], 4.0, 64);
    assert_eq!(patches.landings[&0], [[[44.0, 28.0], [44.0, 20.0], [66.5, 20.0], [66.5, 28.0]]]);
    assert_eq!(navigation.link(0), Some([[68.1875, 24.0], [66.3125, 24.0]]));
    assert_edges_are_shared_whole(&polygons(patches));
}

#[test]
fn an_agent_as_wide_as_the_corridor_fits_and_a_wider_one_does_not() {
    let open = Mask::drawn(&["#####", "#...#", "#####"], b'.');
    let count = |radius| polygons(covered(&open, &[], radius, 64).1).len();
    assert_eq!([0.0, 8.0, 8.1, 1e30, f32::NAN].map(count), [1, 1, 0, 0, 1]);
}
