//! The room that a kit's walls take up, for bodies and for paths.

use godot::prelude::*;
use mazewright::shapes::{Bevel, Block, Solid, Survey, Vec2, reach_of_solids, solids};
use mazewright::{Point, Rect};

use super::role::Role;
use super::walls::{Joint, Placement, Portal, Walls, is_floor, is_obstacle};

/// To bodies, no wall is thinner than twice this share of a tile.
const THINNEST: f32 = 0.01;
const DOWNWARD: [Point; 2] = [Point::new(-1, 1), Point::new(1, 1)];

impl Walls {
    /// Whether bodies also meet the whole tiles of wall: as blocks, or behind a lining that is too
    /// thin to stop a fast one.
    fn fills_tiles(&self) -> bool {
        self.placement == Placement::Blocks
            || self.placement == Placement::Lining && self.half < 0.03 * self.tile
    }

    /// The solids that begin in `area`. A straight wall is one solid, so it has no seams.
    pub fn solids(&self, survey: &Survey, area: Rect) -> Vec<Solid> {
        let mut found = Vec::new();
        if self.fills_tiles() {
            found = solids(&survey.solid, area, [self.tile; 2], Bevel::default());
        }
        let mut blocks = Vec::new();
        for at in area.points() {
            if is_obstacle(survey, at) && !self.fills_tiles() {
                blocks.push(self.obstacle(survey, at));
            }
            blocks.extend(self.jambs(survey, at));
            let Some(joint) = self.joint(survey, at) else { continue };
            blocks.extend(self.post(at, &joint));
            if self.half > 0.0 || !self.fills_tiles() {
                let runs = [Point::RIGHT, Point::DOWN].map(|it| self.run(survey, at, &joint, it));
                found.extend(runs.into_iter().flatten());
            }
            for diagonal in DOWNWARD.into_iter().filter(|&it| self.is_pinched(survey, at, it)) {
                let (side, half) = (diagonal.turned(), self.solid_half() / 2f32.sqrt());
                let ends = [0.0, self.tile].map(|far| self.moved(diagonal, far));
                let corners =
                    ends.iter().flat_map(|&end| [half, -half].map(|by| moved(end, side, by)));
                found.push(Solid { tile: at, corners: corners.collect() });
            }
        }
        found.extend(blocks.into_iter().map(|Block { tile, min, max }| Solid {
            tile,
            corners: vec![min, [max[0], min[1]], max, [min[0], max[1]]],
        }));
        found
    }

    /// Areas that hold the beginning of every solid that a change of `tile` may alter.
    pub fn reach(&self, survey: &Survey, tile: Point) -> Vec<Rect> {
        let near = Rect::around(tile, 2).overlap(survey.walls.bounds());
        let mut areas = vec![near];
        for at in near.points() {
            let ways = [(at.x == near.x, Point::LEFT), (at.y == near.y, Point::UP)];
            let ways = ways.into_iter().filter(|&(is_on_edge, _)| is_on_edge);
            areas.extend(ways.map(|(_, back)| Rect::square(self.last(survey, at, back), 1)));
        }
        if self.fills_tiles() {
            areas.extend(reach_of_solids(&survey.solid, tile, [self.tile; 2], Bevel::default()));
        }
        areas
    }

    /// All that an agent must keep clear of in `area`, with what lies behind the walls.
    pub fn blocks(&self, survey: &Survey, area: Rect) -> Vec<Block> {
        let (tile, mut blocks) = (self.tile, Vec::new());
        for at in area.points() {
            let whole = Block { tile: at, min: [0.0; 2], max: [tile; 2] };
            if is_obstacle(survey, at) {
                blocks.push(self.obstacle(survey, at));
            } else if self.placement != Placement::Centred || is_floor(survey, at) {
                blocks.extend((!survey.open.has(at)).then_some(whole));
            } else if Rect::square(at, 2).points().all(|it| !is_floor(survey, it)) {
                blocks.push(Block { tile: at, min: [tile / 2.0; 2], max: [1.5 * tile; 2] });
            }
            blocks.extend(self.jambs(survey, at));
            let Some(joint) = self.joint(survey, at) else { continue };
            blocks.extend(self.post(at, &joint));
            for arm in joint.arms.each() {
                let back =
                    -self.extent(&joint, arm * -1).min(self.half.max(self.end_extent(&joint)));
                blocks.push(self.strip(at, self.offset(), arm, [back, tile / 2.0], self.half));
            }
            for diagonal in DOWNWARD.into_iter().filter(|&it| self.is_pinched(survey, at, it)) {
                for step in 0..4 {
                    let ends =
                        [step, step + 1].map(|it| self.moved(diagonal, it as f32 * tile / 4.0));
                    blocks.push(between(at, ends, 0.0));
                }
            }
        }
        blocks
    }

    /// The places in a tile, along either axis, where one of the [`Walls::blocks`] may end.
    pub fn faces(&self) -> Vec<f32> {
        let middle = self.tile / 2.0;
        let mut faces = vec![self.offset() + self.half, middle + self.gate_depth(false) / 2.0];
        faces.extend(self.pillar.map(|half| self.offset() + half));
        faces.extend(self.end.filter(|_| self.placement == Placement::Centred));
        faces.extend(self.frame.map(|frame| middle - frame.opening.x / 2.0));
        faces
    }

    /// The least width that walls, pillars and doorways leave of a corridor.
    pub fn narrowest(&self) -> f32 {
        let doorway = self.frame.filter(|_| !self.portals.is_empty()).map(|frame| frame.opening.x);
        let corridor = match self.placement {
            Placement::Lining => self.tile - 2.0 * self.half.max(self.pillar.unwrap_or(0.0)),
            Placement::Centred | Placement::Blocks => self.tile,
        };
        corridor.min(doorway.unwrap_or(f32::MAX))
    }

    /// How deep a door's gate is, with its doorway or its disguise.
    pub fn gate_depth(&self, is_secret: bool) -> f32 {
        let least = self.tile / 10.0;
        match self.placement {
            Placement::Lining if is_secret => self.tile + 2.0 * self.half,
            Placement::Blocks if is_secret => self.tile,
            _ if is_secret => least.max(2.0 * self.half),
            _ => least.max(self.frame.map_or(2.0 * self.half, |frame| frame.thickness)),
        }
    }

    /// What the gate fills of a door whose first tile is `first`, and which is `count` tiles wide.
    pub fn gate(&self, first: Point, count: usize, portal: Portal) -> Block {
        let along = [-0.5, count as f32 - 0.5].map(|tiles| tiles * self.tile);
        self.strip(
            first,
            self.tile / 2.0,
            portal.along,
            along,
            self.gate_depth(portal.is_secret) / 2.0,
        )
    }

    /// The boxes above the doorways' openings.
    pub fn lintels(&self) -> Vec<Aabb> {
        let Some(frame) = self.frame.filter(|frame| frame.opening.y < self.height) else {
            return Vec::new();
        };
        let lintel = |(&at, portal): (&Point, &Portal)| {
            let along = [-0.5, 0.5].map(|share| share * frame.opening.x);
            let Block { min, max, .. } =
                self.strip(at, self.tile / 2.0, portal.along, along, self.frame_half());
            let corner = Vector3::new(at.x as f32, 0.0, at.y as f32) * self.tile;
            let (low, high) = (
                Vector3::new(min[0], frame.opening.y, min[1]),
                Vector3::new(max[0], self.height, max[1]),
            );
            Aabb::new(corner + low, high - low)
        };
        self.portals.iter().filter(|(_, portal)| !portal.is_secret).map(lintel).collect()
    }

    fn solid_half(&self) -> f32 {
        self.half.max(THINNEST * self.tile)
    }

    fn frame_half(&self) -> f32 {
        self.frame.map_or(0.0, |frame| frame.thickness / 2.0).max(THINNEST * self.tile)
    }

    /// A place that is `far` from a tile's point of the lattice.
    fn moved(&self, direction: Point, far: f32) -> Vec2 {
        moved([self.offset(); 2], direction, far)
    }

    /// A box along a line through the place `middle` of both axes of a tile.
    fn strip(&self, at: Point, middle: f32, along: Point, ends: [f32; 2], half: f32) -> Block {
        let end = |far, side| moved(moved([middle; 2], along, far), along.turned(), side);
        between(at, [end(ends[0], -half), end(ends[1], half)], 0.0)
    }

    fn last(&self, survey: &Survey, mut at: Point, direction: Point) -> Point {
        while self.goes_on(survey, at, direction) {
            at = at + direction;
        }
        at
    }

    /// How far an end piece reaches past its point, which is negative if it stops short.
    fn end_extent(&self, joint: &Joint) -> f32 {
        let end = self.end.filter(|_| matches!(joint.piece, Some((Role::End, _))));
        end.map_or(f32::MIN, |reach| reach - self.tile / 2.0)
    }

    /// How far the joint's own share of wall reaches in `direction`.
    fn extent(&self, joint: &Joint, direction: Point) -> f32 {
        match joint.piece {
            _ if joint.arms.has(direction) => self.tile / 2.0,
            Some((Role::End, _)) => self.end_extent(joint),
            _ => self.half,
        }
    }

    /// The straight wall that begins at a joint, if one does.
    fn run(&self, survey: &Survey, at: Point, joint: &Joint, along: Point) -> Option<Solid> {
        let back = along * -1;
        if !joint.arms.has(along) && !joint.arms.has(back) || self.goes_on(survey, at, back) {
            return None;
        }
        let last = self.last(survey, at, along);
        let length = at.steps_to(last) as f32 * self.tile;
        let mut corners = Vec::new();
        for (joint, out, far) in [(joint, back, 0.0), (&self.joint(survey, last)?, along, length)] {
            for side in [out.turned(), out.turned() * -1] {
                // A corner that lay on the face of the other wall would be a seam.
                let is_hidden = joint.arms.has(side) && !joint.arms.has(out);
                let extent = if is_hidden { 0.0 } else { self.extent(joint, out) };
                corners.push(moved(self.moved(out, far + extent), side, self.solid_half()));
            }
        }
        Some(Solid { tile: at, corners })
    }

    /// A pillar, or the stump that stands in for a lone one.
    fn post(&self, at: Point, joint: &Joint) -> Option<Block> {
        let stump = (joint.arms.count() == 0).then(|| self.stump());
        let half = self.pillar.filter(|_| joint.has_pillar).or(stump)?;
        Some(between(at, [[self.offset(); 2]; 2], half))
    }

    /// Half the width of a lone tile of wall, in a kit with no pillar.
    pub fn stump(&self) -> f32 {
        self.half.max(self.tile / 16.0)
    }

    fn jambs(&self, survey: &Survey, at: Point) -> Vec<Block> {
        let portal = self.portal(survey, at).filter(|portal| !portal.is_secret);
        let Some((portal, frame)) = portal.zip(self.frame) else { return Vec::new() };
        let (middle, ends) = (self.tile / 2.0, [frame.opening.x / 2.0, self.tile / 2.0]);
        let jamb = |along| self.strip(at, middle, along, ends, self.frame_half());
        let sides = [portal.along, portal.along * -1].into_iter();
        sides.filter(|_| ends[1] - ends[0] > THINNEST * self.tile).map(jamb).collect()
    }

    /// The block of a solid marker or blocking ground. It reaches to the centred walls beside it,
    /// or a body could slip past where the proof says none can.
    fn obstacle(&self, survey: &Survey, at: Point) -> Block {
        let beyond =
            |step| match self.placement == Placement::Centred && !is_floor(survey, at + step) {
                true => self.tile / 2.0,
                false => 0.0,
            };
        let min = [Point::LEFT, Point::UP].map(|step| 0.0 - beyond(step));
        Block {
            tile: at,
            min,
            max: [Point::RIGHT, Point::DOWN].map(|step| self.tile + beyond(step)),
        }
    }
}

fn moved([x, y]: Vec2, direction: Point, far: f32) -> Vec2 {
    [x + direction.x as f32 * far, y + direction.y as f32 * far]
}

fn between(tile: Point, [one, other]: [Vec2; 2], margin: f32) -> Block {
    let min = [0, 1].map(|axis| one[axis].min(other[axis]) - margin);
    Block { tile, min, max: [0, 1].map(|axis| one[axis].max(other[axis]) + margin) }
}
