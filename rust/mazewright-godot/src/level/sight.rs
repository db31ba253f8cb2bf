//! What can be seen from where.

use godot::prelude::*;
use mazewright::Passage;

use super::GeneratedLevel;
use crate::convert::{point, vectors};

/// The default for `open_doors`, which stands for the doors that are open when the level begins.
pub(super) fn as_found() -> PackedInt32Array {
    [-1].into()
}

#[godot_api(secondary)]
impl GeneratedLevel {
    /// Whether each of two tiles can be seen from the other. Walls block the view, and so do doors
    /// that are shut. `open_doors` lists the open ones by their index in `doors`, where -1 stands
    /// for all that are open when the level begins.
    #[func]
    pub(super) fn can_see(
        &self,
        from: Vector2i,
        to: Vector2i,
        #[opt(default = &as_found())] open_doors: PackedInt32Array,
    ) -> bool {
        self.level().can_see(point(from), point(to), &self.door_indices(&open_doors))
    }

    /// Every tile within `radius` of `from` for which `can_see()` holds, walls included. Its cost
    /// grows with what is seen, not with the size of the map.
    #[func]
    pub(super) fn get_visible_tiles(
        &self,
        from: Vector2i,
        radius: i64,
        #[opt(default = &as_found())] open_doors: PackedInt32Array,
    ) -> Array<Vector2i> {
        if radius < 0 {
            godot_error!("radius must be at least 0, not {radius}.");
            return Array::new();
        }
        let radius = radius.try_into().unwrap_or(u32::MAX);
        vectors(&self.level().visible_tiles(point(from), radius, &self.door_indices(&open_doors)))
    }
}

impl GeneratedLevel {
    fn door_indices(&self, open_doors: &PackedInt32Array) -> Vec<usize> {
        let (level, listed) = (self.level(), open_doors.as_slice());
        let at_first = listed.contains(&-1).then(|| level.open_doors(&Passage::new(level)));
        let listed = listed.iter().filter_map(|&door| usize::try_from(door).ok());
        listed.chain(at_first.into_iter().flatten()).collect()
    }
}
