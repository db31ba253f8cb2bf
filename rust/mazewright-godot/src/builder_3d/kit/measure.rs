//! Works out a model's role, and its size, origin and turn in that role.
//!
//! Each role has one pose, with its foot or its tread at height 0. A wall or a doorway runs along X
//! and faces +Z. A corner has arms toward +X and +Z, and a junction toward -X as well. An end begins
//! at the origin and points toward +X. A decoration has its back at the origin and faces +Z.

use godot::prelude::*;
use mazewright::Point;

use super::geometry::{Geometry, Span};
use super::model::{MeshPart, Model};
use super::role::{Role, Words};

/// A model in the pose of its role.
#[derive(Clone, Debug)]
pub struct Form {
    pub role: Role,
    /// From the model to the pose.
    pub pose: Transform3D,
    /// Length, height and thickness. Where walls meet, the length is that of two arms.
    pub size: Vector3,
    pub sides: Sides,
    /// A doorway's clear width and height.
    pub opening: Option<Vector2>,
    /// The parts that are a door in the doorway, and their thickness.
    pub leaf: (Vec<usize>, f32),
}

/// From where a piece is meant to be seen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sides {
    Both,
    /// From +Z, which for a corner is between its arms.
    Front,
    /// From +Z, though it has a plain back.
    FrontRather,
    /// From the outside of a corner.
    Back,
}

/// The quarter turn that takes X to `direction`.
pub fn toward(direction: Point) -> Basis {
    let on_floor = |step: Point| Vector3::new(step.x as f32, 0.0, step.y as f32);
    Basis::from_cols(on_floor(direction), Vector3::UP, on_floor(direction.turned()))
}

/// `role` may be `Auto`. The error says why the model is of no use.
pub fn measure(model: &Model, words: &Words, role: Role) -> Result<Form, &'static str> {
    let whole = Geometry::new(model.triangles().copied().collect());
    let views = Views(Point::DIRECTIONS.map(|direction| whole.seen_from(toward(direction))));
    let is_chosen = role != Role::Auto;
    let role = if is_chosen { role } else { views.guess(model, words)? };
    let form = match role {
        Role::Floor | Role::Ceiling | Role::Pillar | Role::Block => upright(&whole, role),
        Role::Corner | Role::Junction | Role::Crossing => views.joint(role)?,
        Role::End => views.end(),
        Role::Decoration => views.decoration(),
        Role::Doorway => views.doorway(model),
        Role::Wall | Role::HalfWall => views.wall(role),
        Role::Auto | Role::Unused => return Err("its role is Unused"),
    };
    match role {
        Role::Doorway if form.opening.is_none() && !is_chosen => {
            Err("it has no opening in its middle")
        }
        _ => Ok(form),
    }
}

/// A model as seen with each of [`Point::DIRECTIONS`] as its X.
struct Views([Geometry; 4]);

impl Views {
    fn view(&self, direction: Point) -> &Geometry {
        &self.0[Point::DIRECTIONS.iter().position(|&it| it == direction).unwrap_or(0)]
    }

    fn guess(&self, model: &Model, words: &Words) -> Result<Role, &'static str> {
        let whole = self.view(Point::RIGHT);
        let [x, z] = whole.footprint().map(Span::length);
        let (height, is_square) = (whole.y.length(), x.min(z) > 0.85 * x.max(z));
        let (long, short) =
            (whole.x.length().max(whole.z.length()), whole.x.length().min(whole.z.length()));
        let covers = |direction| is_square && whole.area_toward(direction) > 0.6 * x * z;
        let is_flat = height < 0.3 * x.min(z);
        let is_named_wall = words.say(Role::Wall);
        if words.say(Role::Unused) {
            return Err("levels have one storey");
        } else if words.say(Role::Ceiling) && !words.say(Role::Floor) && !is_named_wall {
            return covers(Vector3::DOWN).then_some(Role::Ceiling).ok_or("it covers no square");
        } else if is_flat || words.say(Role::Floor) && !is_named_wall {
            let roles = [(Vector3::UP, Role::Floor), (Vector3::DOWN, Role::Ceiling)];
            let fitting = roles.into_iter().find(|&(direction, _)| covers(direction));
            return fitting.map(|(_, role)| role).ok_or("it covers no square");
        } else if words.say(Role::Decoration) && !is_named_wall {
            return Ok(Role::Decoration);
        } else if words.say(Role::End) {
            return Ok(Role::End);
        }
        let arms = self.arms().0;
        let is_bent = arms.iter().any(|arm| arms.contains(&arm.turned()));
        let is_slim = short > 0.6 * long && height > 1.5 * long;
        Ok(match arms.len() {
            _ if words.say(Role::Pillar) && short > 0.6 * long => Role::Pillar,
            _ if words.say(Role::Doorway) => Role::Doorway,
            2 if is_bent && short > 0.6 * long => Role::Corner,
            3 if short > 0.4 * long => Role::Junction,
            4 if short > 0.8 * long && !is_slim => Role::Crossing,
            _ if words.say(Role::Corner) => return Err("it has no two arms at a right angle"),
            _ if is_slim && !is_named_wall && !words.say(Role::Block) => Role::Pillar,
            _ if short > 0.8 * long && self.0.iter().any(|view| view.opening().is_some()) => {
                Role::Doorway
            }
            _ if short > 0.8 * long => Role::Block,
            _ if !words.are_rare() && self.view(self.lengthwise()).opening().is_some() => {
                Role::Doorway
            }
            _ if !is_named_wall
                && self.doorway(model).opening.is_some_and(|it| it.y < 0.95 * height) =>
            {
                Role::Doorway
            }
            _ => Role::Wall,
        })
    }

    /// The directions in which walls leave it, where those meet, and their length and thickness.
    fn arms(&self) -> (Vec<Point>, Vector3, [f32; 2]) {
        let is_narrow = |&direction: &Point| {
            let view = self.view(direction);
            view.tip().z.length() < 0.75 * view.z.length()
        };
        let tip = |direction| self.view(direction).tip();
        let mut arms: Vec<_> = Point::DIRECTIONS.into_iter().filter(is_narrow).collect();
        let across = |is_along_x: bool| {
            let arm = arms.iter().find(|arm| (arm.y == 0) == is_along_x)?;
            Some(toward(*arm).col_c() * tip(*arm).z.middle())
        };
        let meeting = across(true).unwrap_or_default() + across(false).unwrap_or_default();
        let length = |arm: Point| tip(arm).x - meeting.dot(toward(arm).col_a());
        let longest = arms.iter().map(|&arm| length(arm)).fold(0.0, f32::max);
        // A post where the walls meet sticks out too, but not as far.
        arms.retain(|&arm| length(arm) > 0.7 * longest);
        let thickness = arms.iter().map(|&arm| tip(arm).z.length()).fold(0.0, f32::max);
        (arms, meeting, [longest, thickness])
    }

    /// Along its longer side, with its front toward +Z.
    fn lengthwise(&self) -> Point {
        let whole = self.view(Point::RIGHT);
        let along = if whole.x.length() >= whole.z.length() { Point::RIGHT } else { Point::DOWN };
        if front_of(self.view(along)) < 0.0 { along * -1 } else { along }
    }

    fn wall(&self, role: Role) -> Form {
        self.straight(role, self.lengthwise())
    }

    fn straight(&self, role: Role, along: Point) -> Form {
        let view = self.view(along);
        // Shelves and buttresses stand out in the middle. Its ends show where the wall itself is.
        let core = view.tip().z;
        let is_open_behind =
            view.area_toward(Vector3::FORWARD) < 0.5 * view.area_toward(Vector3::BACK);
        let (z, thickness) = match is_open_behind {
            true => (core.min, 2.0 * core.length()),
            false => (core.middle(), core.length()),
        };
        let origin = Vector3::new(view.x.middle(), foot(view), z);
        let size = Vector3::new(view.x.length(), view.y.max - origin.y, thickness);
        let faced = if is_open_behind { Sides::Front } else { Sides::FrontRather };
        let sides = if front_of(view) > 0.0 { faced } else { Sides::Both };
        Form { sides, ..form(role, along, origin, size) }
    }

    fn doorway(&self, model: &Model) -> Form {
        let whole = self.view(Point::RIGHT);
        let is_square =
            whole.x.length().min(whole.z.length()) > 0.8 * whole.x.length().max(whole.z.length());
        let tunnel =
            [Point::RIGHT, Point::DOWN].into_iter().find(|&it| self.view(it).opening().is_some());
        let along = tunnel.filter(|_| is_square).unwrap_or(self.lengthwise());
        let (view, form) = (self.view(along), self.straight(Role::Doorway, along));
        let geometry = |parts: &mut dyn Iterator<Item = &MeshPart>| {
            let triangles = parts.flat_map(|part| &part.triangles).copied().collect();
            Geometry::new(triangles).seen_from(toward(along))
        };
        let parts: Vec<_> =
            model.parts.iter().map(|part| geometry(&mut [part].into_iter())).collect();
        let (middle, length) = (view.x.middle(), view.x.length());
        let bars_the_way = |part: &&Geometry| {
            part.x.length() < 0.85 * length
                && (part.x.min - 0.05 * length..part.x.max + 0.05 * length).contains(&middle)
                && (part.y.min..part.y.max).contains(&(view.y.min + 0.3 * view.y.length()))
        };
        let door: Vec<_> = parts.iter().filter(bars_the_way).collect();
        let extent = |of: fn(&Geometry) -> Span| {
            Span::of(door.iter().flat_map(|it| [of(it).min, of(it).max]))
        };
        let [x, y, z] = [extent(|it| it.x), extent(|it| it.y), extent(|it| it.z)];
        // Handles and hinges go with the door.
        let is_within =
            |part: &Geometry| part.x.min >= x.min && part.x.max <= x.max && part.y.max <= y.max;
        let leaf: Vec<_> = (0..parts.len()).filter(|&index| is_within(&parts[index])).collect();
        let frame = model.parts.iter().enumerate().filter(|(index, _)| !leaf.contains(index));
        let opening = geometry(&mut frame.map(|(_, part)| part)).opening();
        let opening = opening.map(|size| size + Vector2::DOWN * (view.y.min - foot(view)));
        Form { opening, leaf: (leaf, z.length()), ..form }
    }

    fn joint(&self, role: Role) -> Result<Form, &'static str> {
        let (arms, meeting, [length, thickness]) = self.arms();
        let fits = |&along: &Point| {
            let wanted = [along, along.turned(), along * -1];
            wanted[..if role == Role::Corner { 2 } else { 3 }].iter().all(|arm| arms.contains(arm))
        };
        let along =
            Point::DIRECTIONS.into_iter().find(fits).ok_or("it lacks the arms for that role")?;
        let view = self.view(along);
        let inward = Vector3::new(1.0, 0.0, 1.0);
        let [inner, outer] = [inward, -inward].map(|direction| view.area_toward(direction));
        let sides = match () {
            () if role == Role::Corner && outer < 0.4 * inner => Sides::Front,
            () if role == Role::Corner && inner < 0.4 * outer => Sides::Back,
            () => Sides::Both,
        };
        let mut origin = toward(along).transposed() * meeting + Vector3::UP * foot(view);
        if sides != Sides::Both {
            origin += inward * thickness * if sides == Sides::Front { -0.5 } else { 0.5 };
        }
        let length = if sides == Sides::Both { length } else { view.x.max - origin.x };
        let size = Vector3::new(2.0 * length, view.y.max - origin.y, thickness);
        Ok(Form { sides, ..form(role, along, origin, size) })
    }

    /// An end piece. Its direction is guessed from these signs, strongest first: it is longest that
    /// way, it is open at the back, it begins at its origin, and it lies mostly behind its origin.
    fn end(&self) -> Form {
        let likelihood = |&direction: &Point| {
            let view = self.view(direction);
            let (length, face) = (view.x.length(), view.z.length() * view.y.length());
            let openness =
                (view.area_toward(Vector3::RIGHT) - view.area_toward(Vector3::LEFT)) / face;
            let is_centred = view.z.middle().abs() < 0.1 * view.z.length();
            let begins_at_origin = view.x.min.abs() < 0.02 * length;
            let marks = [
                length > 1.3 * view.z.length(),
                openness > 0.5,
                begins_at_origin && is_centred,
                view.x.middle() < -0.1 * length && view.x.max > 0.02 * length,
            ];
            (marks, (100.0 * self.view(direction.turned() * -1).lean()) as i32, direction.x)
        };
        let along = Point::DIRECTIONS.into_iter().max_by_key(likelihood).unwrap_or(Point::RIGHT);
        let view = self.view(along);
        let origin = Vector3::new(view.x.min, foot(view), view.z.middle());
        let size = Vector3::new(view.x.length(), view.y.max - origin.y, view.z.length());
        form(Role::End, along, origin, size)
    }

    /// A decoration is taken to have its origin on the wall, and so to face away from that.
    fn decoration(&self) -> Form {
        let reach = |&direction: &Point| {
            let [_, z] = self.view(direction).footprint();
            ((5.0 * z.middle() / z.length().max(1e-6)).round() as i32, direction.x)
        };
        let along = Point::DIRECTIONS.into_iter().max_by_key(reach).unwrap_or(Point::RIGHT);
        let view = self.view(along);
        let [x, z] = view.footprint();
        let size = Vector3::new(x.length(), view.y.max, z.length());
        form(Role::Decoration, along, Vector3::new(x.middle(), 0.0, z.min), size)
    }
}

/// 1 if a wall is meant to be seen only from +Z, -1 if only from -Z, and else 0.
fn front_of(view: &Geometry) -> f32 {
    let [front, back] = [Vector3::BACK, Vector3::FORWARD].map(|side| view.area_toward(side));
    if front.min(back) < 0.5 * front.max(back) {
        return (front - back).signum();
    }
    let is_plain_wall = view.tip().z.length() > 0.7 * view.z.length();
    if is_plain_wall && view.lean().abs() > 0.75 { view.lean().signum() } else { 0.0 }
}

/// The height that stands on the floor: the model's own 0, unless that is far from its bottom.
fn foot(view: &Geometry) -> f32 {
    if (-0.25 * view.y.length()..0.0).contains(&view.y.min) { 0.0 } else { view.y.min }
}

fn upright(whole: &Geometry, role: Role) -> Form {
    let ([x, z], y) = match role {
        Role::Floor => (whole.footprint(), whole.tread()),
        Role::Ceiling => (whole.footprint(), whole.y.min),
        _ => ([whole.x, whole.z], foot(whole)),
    };
    let size = Vector3::new(x.length(), whole.y.max - y, z.length());
    form(role, Point::RIGHT, Vector3::new(x.middle(), y, z.middle()), size)
}

/// `origin` is as seen with `along` as X.
fn form(role: Role, along: Point, origin: Vector3, size: Vector3) -> Form {
    let pose = Transform3D::new(toward(along).transposed(), -origin);
    Form { role, pose, size, sides: Sides::Both, opening: None, leaf: (Vec::new(), 0.0) }
}
