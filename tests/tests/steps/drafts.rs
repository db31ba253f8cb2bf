use mazewright::{
    Cave, Door, Gate, Generator, Ground, Level, LockKey, Maze, Point, ProblemKind, Rect, Tile,
};

#[test]
fn no_change_of_tiles_exposes_floor() {
    let mut draft = Cave { width: 30, height: 20, ..Cave::default() }.generate().unwrap().edit();
    for turn in 0..3000 {
        let map = draft.tiles.bounds();
        let (at, side) = (draft.random().point_in(map), draft.random().between(1, 4));
        let tile = draft.random().pick(&[Tile::Void, Tile::Solid, Tile::Floor]).unwrap();
        let is_set = draft.set_tile(at, tile).unwrap();
        assert_eq!(draft.tile(at), if is_set { tile } else { Tile::Solid });
        if turn % 50 == 0 {
            draft.fill(Rect::around(at, side), tile);
            assert!(draft.verify().iter().all(|problem| problem.kind != ProblemKind::FloorExposed));
        }
    }
}

#[test]
fn whatever_a_draft_accepts_comes_back_from_a_file() {
    let mut draft = LockKey::default().generate().unwrap().edit();
    let (mut accepted, mut refused) = (0, 0);
    for _ in 0..2000 {
        let around = draft.tiles.bounds().grown(5);
        let (at, index) = (draft.random().point_in(around), draft.random().below(6));
        let id = draft.random().pick(&[0, 1, 4095, 4096]).unwrap();
        let result = match draft.random().below(14) {
            0 => draft.move_start(at),
            1 => draft.move_exit(at),
            2 => draft.add_marker(["torch", " ", "door", "chest"][index % 4], at).map(drop),
            3 => draft.move_marker(index, at),
            4 => draft.remove_marker(index).map(drop),
            5 => draft.add_key(id, at).map(drop),
            6 => draft.move_key(index, at),
            7 => draft.add_door(Door::lock(id, vec![at; index % 2])).map(drop),
            8 => draft.add_door(Door::new(Gate::OneWay, vec![at])).map(drop),
            9 => draft.move_door(index, vec![at]),
            10 => draft.remove_room(index).map(drop),
            11 => draft.add_room(Rect::square(at, index as i32), vec!["x".into()]).map(drop),
            12 => draft.add_switch(id, at).map(drop),
            _ => draft.set_ground(at, Some(&Ground { name: "ice".into(), blocks: index == 0 })),
        };
        *if result.is_ok() { &mut accepted } else { &mut refused } += 1;
        if (accepted + refused) % 40 == 0 {
            assert_eq!(Level::from_json(&draft.to_json()).as_ref(), Ok(&*draft));
        }
    }
    assert!(accepted > 400 && refused > 400);
}

#[test]
fn a_draft_knows_what_is_free_after_each_change() {
    let mut draft = Maze::default().generate().unwrap().edit();
    let (start, cell) = (draft.start, Point::new(3, 3));
    assert_eq!([start, cell, Point::new(0, 0)].map(|at| draft.is_free(at)), [false, true, false]);
    let marker = draft.add_marker("torch", cell).unwrap();
    assert!(!draft.is_free(cell));
    draft.remove_marker(marker).unwrap();
    assert!(draft.is_free(cell));
    draft.move_start(cell).unwrap();
    assert_eq!([start, cell].map(|at| draft.is_free(at)), [true, false]);
}
