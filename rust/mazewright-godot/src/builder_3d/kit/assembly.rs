//! Which piece goes where. It is plain data, so a large level is assembled on a thread.

use std::collections::BTreeMap;
use std::sync::Arc;

use godot::prelude::*;
use mazewright::shapes::{Look, Survey};
use mazewright::{Point, Rect};

use super::measure::{Sides, toward};
use super::role::Role;
use super::walls::{Joint, Placement, Walls, is_floor, look};

/// Surfaces that would lie in one plane and flicker are set apart by this share of their size.
const HAIR: f32 = 0.002;

/// One of the pieces that can fill a place.
#[derive(Clone, Copy)]
pub struct Candidate {
    /// Its index in the catalog.
    pub entry: usize,
    pub weight: f32,
    pub length: f32,
    pub sides: Sides,
    pub can_turn: bool,
}

/// A piece's index in the catalog, and where its pose goes.
pub type Placed = (usize, Transform3D);

pub struct Assembly {
    pub walls: Arc<Walls>,
    pub choices: BTreeMap<Role, Vec<Candidate>>,
    /// By the level's kinds of ground. One that is empty is drawn as floor.
    pub grounds: Vec<Vec<Candidate>>,
    /// Empty if the level has none.
    pub ceilings: Vec<Candidate>,
    /// Whether those are floors, to be turned upside down.
    pub is_ceiling_floor: bool,
    pub decoration_chance: f32,
    /// The floors of hand-made rooms. They get no decorations, since their scenes have their own.
    pub bare: Vec<Rect>,
    pub seed: i64,
}

/// Adds the pieces of one tile to `placed`.
struct TileAssembler<'a> {
    assembly: &'a Assembly,
    walls: &'a Walls,
    survey: &'a Survey,
    at: Point,
    placed: &'a mut Vec<Placed>,
}

impl Assembly {
    pub fn pieces(&self, survey: &Survey, area: Rect) -> Vec<Placed> {
        let mut placed = Vec::new();
        for at in area.points() {
            let mut assembler = TileAssembler {
                assembly: self,
                walls: &self.walls,
                survey,
                at,
                placed: &mut placed,
            };
            assembler.add_floor();
            assembler.add_doorway();
            assembler.add_decorations();
            if self.walls.placement == Placement::Blocks && survey.walls.has(at) {
                assembler.add_upright(Role::Block, assembler.middle(), Vector3::ONE);
            } else if let Some(joint) = self.walls.joint(survey, at) {
                assembler.add_joint(&joint);
            }
        }
        placed
    }

    /// The wall that hides a secret door, which stands `along` its wall on the tiles `door`.
    pub fn disguise(&self, survey: &Survey, door: Rect, along: Point) -> Vec<Placed> {
        let (walls, mut placed) = (&*self.walls, Vec::new());
        let half = walls.tile / 2.0;
        for at in door.points() {
            let mut assembler =
                TileAssembler { assembly: self, walls, survey, at, placed: &mut placed };
            let middle = assembler.middle();
            match walls.placement {
                Placement::Blocks => assembler.add_upright(Role::Block, middle, Vector3::ONE),
                Placement::Centred => assembler.add_wall(middle, along, [-half, half], along),
                Placement::Lining => {
                    for along in [along, along * -1] {
                        let end =
                            |step| if door.contains(at + step) { half } else { half - walls.half };
                        let face = middle + toward(along).col_c() * half;
                        assembler.add_wall(face, along, [-end(along * -1), end(along)], along);
                    }
                }
            }
        }
        placed
    }

    fn choices(&self, role: Role) -> &[Candidate] {
        self.choices.get(&role).map_or(&[], Vec::as_slice)
    }
}

impl TileAssembler<'_> {
    fn corner(&self) -> Vector3 {
        Vector3::new(self.at.x as f32, 0.0, self.at.y as f32) * self.walls.tile
    }

    fn middle(&self) -> Vector3 {
        self.corner() + Vector3::new(0.5, 0.0, 0.5) * self.walls.tile
    }

    /// A number from 0 to 1 that depends only on the seed, the tile and `purpose`, so a chunk that
    /// is rebuilt gets the same pieces. `purpose` is any number that tells one use from another.
    fn random(&self, purpose: usize) -> f32 {
        let numbers = [self.at.x as u64, self.at.y as u64, purpose as u64, 0];
        let mix = |bits: u64, number: u64| {
            (bits ^ (bits >> 29)).wrapping_add(number).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        };
        (numbers.into_iter().fold(mix(self.assembly.seed as u64, 1), mix) >> 40) as f32
            / (1 << 24) as f32
    }

    fn pick<'a>(
        &self,
        choices: impl Iterator<Item = &'a Candidate> + Clone,
        purpose: usize,
    ) -> Option<Candidate> {
        let mut left =
            self.random(purpose) * choices.clone().map(|choice| choice.weight).sum::<f32>();
        let found = choices.clone().find(|choice| {
            left -= choice.weight;
            left < 0.0
        });
        found.or(choices.last()).copied()
    }

    fn turn(&self, choice: Candidate, purpose: usize) -> Basis {
        let quarters =
            if choice.can_turn { (4.0 * self.random(purpose + 5000)) as usize } else { 1 };
        toward(Point::DIRECTIONS[quarters % 4])
    }

    fn add(&mut self, choice: Option<Candidate>, basis: Basis, origin: Vector3) {
        self.placed.extend(choice.map(|choice| (choice.entry, Transform3D::new(basis, origin))));
    }

    fn add_upright(&mut self, role: Role, origin: Vector3, scale: Vector3) {
        if let Some(choice) = self.pick(self.assembly.choices(role).iter(), role as usize) {
            self.add(Some(choice), self.turn(choice, role as usize).scaled(scale), origin);
        }
    }

    /// Centred walls stand on the floor's joints, so there each square lies between four tiles' centres.
    fn add_floor(&mut self) {
        let (tile, survey) = (self.walls.tile, self.survey);
        let floors = |look: Look| match look {
            Look::Ground(kind) => {
                self.assembly.grounds.get(usize::from(kind)).filter(|it| !it.is_empty())
            }
            _ => None,
        };
        let plain = self.assembly.choices(Role::Floor);
        let mut middle = self.middle();
        if self.walls.placement == Placement::Centred {
            let four = Rect::square(self.at, 2);
            if !four.points().any(|at| is_floor(survey, at)) {
                return;
            }
            middle += Vector3::new(0.5, 0.0, 0.5) * tile;
            if four.points().all(|at| floors(look(survey, at)).is_none()) {
                self.add_square(plain, middle, tile, 0, false);
            } else {
                for (index, at) in four.points().enumerate() {
                    // A ground reaches the wall beside it.
                    let near = four.points().filter(|&it| is_floor(survey, it));
                    let own = near.min_by_key(|it| it.steps_to(at)).unwrap_or(at);
                    let step = Vector3::new(
                        (at.x - self.at.x) as f32 - 0.5,
                        0.0,
                        (at.y - self.at.y) as f32 - 0.5,
                    );
                    let choices = floors(look(survey, own)).map_or(plain, Vec::as_slice);
                    self.add_square(choices, middle + step * tile / 2.0, tile / 2.0, index, false);
                }
            }
        } else if is_floor(survey, self.at) {
            let choices = floors(look(survey, self.at)).map_or(plain, Vec::as_slice);
            self.add_square(choices, middle, tile, 0, false);
        } else {
            return;
        }
        let top = middle + Vector3::UP * self.walls.height;
        self.add_square(&self.assembly.ceilings, top, tile, 4, self.assembly.is_ceiling_floor);
    }

    /// Fills a square with one of the `choices`, or with several small ones of one size.
    fn add_square(
        &mut self,
        choices: &[Candidate],
        middle: Vector3,
        side: f32,
        index: usize,
        is_flipped: bool,
    ) {
        let purpose = 100 + 20 * index;
        let Some(first) = self.pick(choices.iter(), purpose) else { return };
        let count = (side / first.length).round().max(1.0) as usize;
        let step = side / count as f32;
        let flip = if is_flipped { -1.0 } else { 1.0 };
        for place in 0..count * count {
            let alike = choices.iter().filter(|it| (it.length / first.length - 1.0).abs() < 0.01);
            let choice = self.pick(alike, purpose + place + 1).unwrap_or(first);
            let [x, z] =
                [place % count, place / count].map(|it| (it as f32 + 0.5) * step - side / 2.0);
            let scale = Vector3::new(flip * step / choice.length, flip, step / choice.length);
            let basis = self.turn(choice, purpose + place).scaled(scale);
            self.add(Some(choice), basis, middle + Vector3::new(x, 0.0, z));
        }
    }

    fn add_doorway(&mut self) {
        let portal = self.walls.portal(self.survey, self.at).filter(|portal| !portal.is_secret);
        let Some(portal) = portal else { return };
        let choice = self.pick(self.assembly.choices(Role::Doorway).iter(), Role::Doorway as usize);
        // Its ends lie inside the walls that line the corridor, so it is lowered a hair or the tops
        // would flicker.
        let low = if self.walls.placement == Placement::Lining { 1.0 - 2.0 * HAIR } else { 1.0 };
        let scale = Vector3::new(1.0, low, 1.0);
        self.add_straight(choice, toward(portal.along).scaled(scale), self.middle(), true);
    }

    /// On the faces of wall that this tile of floor looks at.
    fn add_decorations(&mut self) {
        let (walls, survey) = (self.walls, self.survey);
        let choices = self.assembly.choices(Role::Decoration);
        if choices.is_empty() || !is_floor(survey, self.at) || walls.portals.contains_key(&self.at)
        {
            return;
        }
        for (index, step) in Point::DIRECTIONS.into_iter().enumerate() {
            let (wall, along) = (self.at + step, step.turned());
            // Never on two faces side by side, so that they come evenly.
            let is_due = (self.at.x + self.at.y + index as i32 / 2) % 2 == 0
                && self.random(50 + index) < 2.0 * self.assembly.decoration_chance
                || self.random(50 + index) < 2.0 * self.assembly.decoration_chance - 1.0;
            if !is_due
                || !survey.walls.has(wall)
                || self.assembly.bare.iter().any(|it| it.contains(self.at))
            {
                continue;
            }
            let far = match walls.placement {
                Placement::Centred
                    if [along, along * -1].iter().all(|&it| walls.has_arm(survey, wall, it)) =>
                {
                    walls.tile
                }
                Placement::Centred => continue,
                Placement::Lining | Placement::Blocks => walls.tile / 2.0,
            };
            let origin = self.middle() + toward(step).col_a() * (far - walls.half);
            self.add(self.pick(choices.iter(), 60 + index), toward(along), origin);
        }
    }

    fn add_joint(&mut self, joint: &Joint) {
        let (walls, survey, at) = (self.walls, self.survey, self.at);
        let (point, half) =
            (self.corner() + Vector3::new(1.0, 0.0, 1.0) * walls.offset(), walls.tile / 2.0);
        let facing = |arm| if walls.is_in_front(survey, at, arm) { arm } else { arm * -1 };
        match joint.piece {
            Some((Role::Wall, along)) => self.add_wall(point, along, [-half, half], facing(along)),
            Some((role, along)) => {
                let seen =
                    if walls.is_in_front(survey, at, along) { Sides::Front } else { Sides::Back };
                let is_seen = |it: &&Candidate| {
                    role != Role::Corner || [Sides::Both, seen].contains(&it.sides)
                };
                let choice =
                    self.pick(self.assembly.choices(role).iter().filter(is_seen), role as usize);
                let back = if role == Role::End { half } else { 0.0 };
                self.add(choice, toward(along), point - toward(along).col_a() * back);
            }
            None if joint.arms.count() == 0 && !joint.has_pillar => {
                let stump = walls.stump();
                for along in Point::DIRECTIONS {
                    let face = point + toward(along).col_c() * (stump - walls.half);
                    self.add_wall(face, along, [-stump, stump].map(|it| it * (1.0 - HAIR)), along);
                }
            }
            None => {}
        }
        for arm in joint.arms.each().filter(|&arm| !joint.covered.has(arm)) {
            let next =
                walls.goes_on(survey, at, arm).then(|| walls.joint(survey, at + arm)).flatten();
            let from = -self.overhang(joint, arm);
            match next.filter(|next| !next.covered.has(arm * -1)) {
                // One whole wall joins the two points, and the first of them places it.
                Some(_) if arm.x + arm.y < 0 => {}
                Some(next) => {
                    let to = walls.tile + self.overhang(&next, arm * -1);
                    self.add_wall(point, arm, [from, to], facing(arm));
                }
                None => self.add_wall(point, arm, [from, half], facing(arm)),
            }
        }
        for diagonal in [Point::new(-1, 1), Point::new(1, 1)] {
            if walls.is_pinched(survey, at, diagonal) {
                let basis = toward(diagonal).orthonormalized();
                let choice = self.pick(self.assembly.choices(Role::Wall).iter(), 40);
                let scale = Basis::from_scale(Vector3::new(2f32.sqrt(), 1.0 - 2.0 * HAIR, 1.0));
                self.add_straight(
                    choice,
                    basis * scale,
                    point + toward(diagonal).col_a() * half,
                    true,
                );
            }
        }
        if joint.has_pillar {
            self.add_upright(Role::Pillar, point, Vector3::new(1.0, 1.0 + 2.0 * HAIR, 1.0));
        }
    }

    /// How far a wall that leaves a joint by `arm` begins behind it, to fill the outside of a corner.
    fn overhang(&self, joint: &Joint, arm: Point) -> f32 {
        let is_closed = joint.arms.has(arm * -1) || joint.arms.count() > 2 || joint.has_pillar;
        let is_one_sided =
            self.assembly.choices(Role::Wall).iter().all(|it| it.sides == Sides::Front);
        if is_closed || is_one_sided { 0.0 } else { self.walls.half * (1.0 - 10.0 * HAIR) }
    }

    /// A straight wall between two distances from `point`, with its X toward `facing`.
    fn add_wall(&mut self, point: Vector3, along: Point, [from, to]: [f32; 2], facing: Point) {
        let (length, tile) = (to - from, self.walls.tile);
        let is_half = length < 0.7 * tile && !self.assembly.choices(Role::HalfWall).is_empty();
        let (role, own) = if is_half { (Role::HalfWall, tile / 2.0) } else { (Role::Wall, tile) };
        let choices = self.assembly.choices(role);
        // A window or a breach looks wrong when it is squeezed.
        let choice = match length < 0.7 * own {
            true => choices.iter().rev().max_by(|a, b| a.weight.total_cmp(&b.weight)).copied(),
            false => self.pick(choices.iter(), (24 + along.x + 2 * along.y) as usize),
        };
        let is_laid_over = along.x == 0 && !self.walls.has_joints()
            || from > -0.4 * tile && self.walls.has_joints();
        let low = if is_laid_over { 1.0 - HAIR * (1 + along.x.abs()) as f32 / 2.0 } else { 1.0 };
        let basis = toward(facing) * Basis::from_scale(Vector3::new(length / own, low, 1.0));
        let middle = point + toward(along).col_a() * (from + to) / 2.0;
        self.add_straight(choice, basis, middle, self.walls.placement == Placement::Centred);
    }

    /// One that is open behind stands there twice, back to back, if it `is_seen_from_behind`.
    fn add_straight(
        &mut self,
        choice: Option<Candidate>,
        basis: Basis,
        middle: Vector3,
        is_seen_from_behind: bool,
    ) {
        self.add(choice, basis, middle);
        if is_seen_from_behind && choice.is_some_and(|choice| choice.sides == Sides::Front) {
            self.add(choice, toward(Point::LEFT) * basis, middle);
        }
    }
}
