//! Questions about the shape of some triangles.

use godot::prelude::*;

use super::model::Triangle;

/// The least and the most of some lengths.
#[derive(Clone, Copy, Debug)]
pub struct Span {
    pub min: f32,
    pub max: f32,
}

impl Span {
    pub fn of(values: impl IntoIterator<Item = f32>) -> Self {
        let widen = |it: Self, value: f32| Self { min: it.min.min(value), max: it.max.max(value) };
        values.into_iter().fold(Self { min: f32::MAX, max: f32::MIN }, widen)
    }

    pub fn length(self) -> f32 {
        (self.max - self.min).max(0.0)
    }

    pub fn middle(self) -> f32 {
        self.min / 2.0 + self.max / 2.0
    }
}

/// Triangles, with what is often asked about them.
pub struct Geometry {
    pub triangles: Vec<Triangle>,
    pub y: Span,
    /// These two leave out the lowest part, where a wall may have a plinth or a piece of floor.
    pub x: Span,
    pub z: Span,
    upper: Vec<Vector3>,
}

/// Where the triangles end toward +X, and their extent along Z there.
#[derive(Clone, Copy)]
pub struct Tip {
    pub x: f32,
    pub z: Span,
}

impl Geometry {
    pub fn new(triangles: Vec<Triangle>) -> Self {
        let y = Span::of(triangles.iter().flatten().map(|corner| corner.y));
        let lowest = y.min + 0.15 * y.length();
        let upper: Vec<_> =
            triangles.iter().flatten().filter(|it| it.y >= lowest).copied().collect();
        let x = Span::of(upper.iter().map(|corner| corner.x));
        let z = Span::of(upper.iter().map(|corner| corner.z));
        Self { triangles, y, x, z, upper }
    }

    /// The same triangles in the space whose X and Z are the columns of `basis`, a quarter turn.
    pub fn seen_from(&self, basis: Basis) -> Self {
        let (x, z) = (basis.col_a(), basis.col_c());
        let turned =
            |it: Vector3| Vector3::new(it.x * x.x + it.z * x.z, it.y, it.x * z.x + it.z * z.z);
        Self::new(self.triangles.iter().map(|triangle| triangle.map(turned)).collect())
    }

    /// Its whole extent along X and Z.
    pub fn footprint(&self) -> [Span; 2] {
        let corners = || self.triangles.iter().flatten();
        [Span::of(corners().map(|it| it.x)), Span::of(corners().map(|it| it.z))]
    }

    pub fn tip(&self) -> Tip {
        let first = self.x.max - 0.06 * self.x.length();
        let z = Span::of(self.upper.iter().filter(|it| it.x >= first).map(|it| it.z));
        Tip { x: self.x.max, z }
    }

    /// The area that is seen from `direction`, if nothing hides anything.
    pub fn area_toward(&self, direction: Vector3) -> f32 {
        self.triangles.iter().map(|triangle| normal(triangle).dot(direction).max(0.0)).sum()
    }

    /// On which side along Z most of its vertices lie, from -1 to 1. A wall has its detail in
    /// front.
    pub fn lean(&self) -> f32 {
        let side = |corner: &Vector3| if corner.z > self.z.middle() { 1.0 } else { -1.0 };
        self.upper.iter().map(side).sum::<f32>() / self.upper.len() as f32
    }

    /// The height that one walks on: where most of its upward faces lie.
    pub fn tread(&self) -> f32 {
        let face = |triangle: &Triangle| (triangle[0].y, normal(triangle).y.max(0.0));
        let mut faces: Vec<_> = self.triangles.iter().map(face).collect();
        faces.sort_by(|one, other| other.0.total_cmp(&one.0));
        // From the top down, so that a slab under the flagstones does not count.
        let [x, z] = self.footprint();
        let mut left = x.length() * z.length() / 2.0;
        let reached = faces.into_iter().find(|(_, area)| {
            left -= area;
            left <= 0.0
        });
        reached.map_or(self.y.max, |(height, _)| height)
    }

    /// The width and the height above the foot of the way through its middle along Z, if it has one.
    pub fn opening(&self) -> Option<Vector2> {
        let (middle, height) = (self.x.middle(), self.y.length());
        let clearance = |share: f32| {
            let spans = self.slice(|it| (it.y - self.y.min - share * height, it.x - middle));
            spans.map(|span| span.min.max(-span.max).max(0.0)).fold(self.x.length() / 2.0, f32::min)
        };
        let width = 2.0 * [0.123, 0.251, 0.379].map(clearance).into_iter().fold(f32::MAX, f32::min);
        let above = self.slice(|it| (it.x - middle - 0.001 * width, it.y - self.y.min));
        let above = above.filter(|span| span.max > 0.123 * height).map(|span| span.min);
        let opening = Vector2::new(width, above.fold(height, f32::min));
        (width > 0.12 * self.x.length() && opening.y > 0.38 * height).then_some(opening)
    }

    /// Where the triangles cross a plane. `project` gives a corner's distance from the plane, and
    /// its place along the line that is asked about.
    fn slice(&self, project: impl Fn(Vector3) -> (f32, f32)) -> impl Iterator<Item = Span> {
        self.triangles.iter().filter_map(move |triangle| {
            let corners = triangle.map(&project);
            let crossing = |edge: usize| {
                let ((from, start), (to, end)) = (corners[edge], corners[(edge + 1) % 3]);
                ((from < 0.0) != (to < 0.0)).then(|| start + (end - start) * from / (from - to))
            };
            Some(Span::of((0..3).filter_map(crossing))).filter(|span| span.min <= span.max)
        })
    }
}

/// A normal whose length is the triangle's area. The engine's triangles run clockwise.
fn normal(&[a, b, c]: &Triangle) -> Vector3 {
    (c - a).cross(b - a) / 2.0
}
