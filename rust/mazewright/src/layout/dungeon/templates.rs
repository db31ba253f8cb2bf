//! Whether a dungeon has space for its hand-made rooms.

use super::Dungeon;
use crate::layout::hand_made::{self, Pose};
use crate::{Error, RoomRole, RoomTemplate};

pub(super) fn check_all(dungeon: &Dungeon) -> Result<(), Error> {
    let bad = |reason: String| Error::setting("templates", reason);
    let (map, width) = (dungeon.inside(), dungeon.common.corridor_width);
    for template in &dungeon.templates {
        let space = template.tiles.bounds().grown(width);
        if space.width > map.width || space.height > map.height {
            return Err(template.error("is too large for the map, with a corridor around it"));
        }
    }
    hand_made::check(&dungeon.templates, dungeon.plain_room_weight, width)?;
    let (needed, most) = (hand_made::rooms_needed(&dungeon.templates), dungeon.max_rooms);
    if needed > i64::from(most) {
        return Err(bad(format!("they need {needed} rooms, but max_rooms is {most}")));
    }
    let spaced = |width: i32, height: i32| {
        i64::from(width + dungeon.room_spacing) * i64::from(height + dungeon.room_spacing)
    };
    let counted_area = |(index, template): (usize, &RoomTemplate)| {
        let size = dungeon.footprint(index, Pose::default());
        let count = if template.role == RoomRole::Any { template.min_count } else { 0 };
        spaced(size.x, size.y) * i64::from(count)
    };
    let area: i64 = dungeon.templates.iter().enumerate().map(counted_area).sum();
    if area > spaced(dungeon.inside().width, dungeon.inside().height) {
        return Err(bad("the map is too small for their min_count".into()));
    }
    Ok(())
}
