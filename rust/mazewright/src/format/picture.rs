use crate::limits::MAX_PIXELS;
use crate::settings::check_range;
use crate::{
    Color, Door, Error, Gate, Grid, Key, Level, MarkerKind, Point, Rect, Shape, Switch, Tile,
};

const GLYPH_SIDE: i32 = 7;
const WALL: Color = Color::hex(0x39344d);
const CORRIDOR: Color = Color::hex(0xb9b2a5);
const ROOM: Color = Color::hex(0xe6dfcf);
const SKY: Color = Color::hex(0x9cc8ec);
const INK: Color = Color::hex(0x16131f);
const LEDGE: Color = Color::hex(0x1c5fa8);
const SHORTCUT: Color = Color::hex(0x8a5a1e);
const START: Color = Color::hex(0x0a9b46);
const EXIT: Color = Color::hex(0xe8590c);

/// Pixels as red, green, blue and alpha. `cells().as_flattened()` gives them as bytes.
pub type Picture = Grid<[u8; 4]>;

impl Level {
    /// The level at `scale` pixels a tile. From 7 up, keys and doors show their shape.
    /// Void is transparent, except for a mountain's sky.
    ///
    /// ```
    /// use mazewright::Level;
    ///
    /// let picture = Level::from_text("#######\n#@aA.>#\n#######")?.to_picture(8)?;
    /// assert_eq!((picture.width(), picture.height()), (56, 24));
    /// # Ok::<(), mazewright::Error>(())
    /// ```
    pub fn to_picture(&self, scale: i32) -> Result<Picture, Error> {
        check_range("scale", scale, 1, 256)?;
        let map = self.tiles.bounds();
        if map.area() * i64::from(scale * scale) > MAX_PIXELS {
            let reason = format!("{scale} makes more than the limit of {MAX_PIXELS} pixels");
            return Err(Error::setting("scale", reason));
        }
        let pixels = Grid::new(map.width * scale, map.height * scale, [0; 4]);
        let mut canvas = Canvas { pixels, map, scale };
        self.paint_tiles(&mut canvas);
        for (at, ground) in self.grounds.tiles().filter(|&(at, _)| self.is_walkable(at)) {
            canvas.tile(at, ground.color());
        }
        for marker in &self.markers {
            let (color, shape) = marker_look(&marker.kind);
            canvas.draw_shape(marker.at, shape, color);
        }
        for door in &self.doors {
            door.tiles.iter().for_each(|&at| canvas.gate(at, door));
        }
        for switch in &self.switches {
            canvas.tile(switch.at, WALL);
            canvas.draw_shape(switch.at, Switch::shape_of(switch.id), Switch::color_of(switch.id));
        }
        for key in &self.keys {
            canvas.tile(key.at, INK);
            canvas.draw_shape(key.at, Key::shape_of(key.id), Key::color_of(key.id));
        }
        canvas.badge(self.start, START, Shape::Ring, ROOM);
        canvas.badge(self.exit, EXIT, Shape::Arrow, ROOM);
        Ok(canvas.pixels)
    }

    fn paint_tiles(&self, canvas: &mut Canvas) {
        let rooms = self.room_map();
        let floor_colors: Vec<Color> =
            (0..self.rooms.len()).map(|room| self.room_color(room)).collect();
        let open_floor = if self.rooms.is_empty() { ROOM } else { CORRIDOR };
        let is_mountain = self.strata.iter().flat_map(|strata| &strata.surface).any(|&row| row > 0);
        for at in self.tiles.bounds().points() {
            let color = match (self.tiles[at], self.strata_color(at)) {
                (Tile::Floor, Some(rock)) if is_mountain => rock.scaled(280),
                (Tile::Floor, _) => {
                    rooms[at].map_or(open_floor, |room| floor_colors[room as usize])
                }
                (Tile::Solid, rock) => rock.unwrap_or(WALL),
                (Tile::Void, None) if self.strata.is_some() => SKY,
                (Tile::Void, _) => continue,
            };
            canvas.tile(at, color);
        }
    }

    /// Rooms within rooms get darker, so that the nesting shows.
    fn room_color(&self, room: usize) -> Color {
        let parent_of = |&room: &usize| self.rooms.get(room)?.parent;
        let depth = std::iter::successors(parent_of(&room), parent_of).take(5).count();
        ROOM.scaled(1000 - 90 * depth as u32)
    }
}

fn marker_look(kind: &MarkerKind) -> (Color, Shape) {
    match kind {
        MarkerKind::Chest => (Color::hex(0xb5791f), Shape::Square),
        MarkerKind::Mimic => (Color::hex(0x8c2f6b), Shape::Square),
        MarkerKind::Enemy => (Color::hex(0xc92a2a), Shape::Star),
        MarkerKind::Column => (Color::hex(0x8a8499), Shape::Hourglass),
        MarkerKind::BlueFountain => (Color::hex(0x6fa8dc), Shape::Ring),
        MarkerKind::RedFountain => (Color::hex(0xdc7f6f), Shape::Ring),
        MarkerKind::Custom(_) => (Color::hex(0x8a8499), Shape::Diamond),
    }
}

struct Canvas {
    pixels: Picture,
    map: Rect,
    scale: i32,
}

impl Canvas {
    fn shows_shapes(&self) -> bool {
        self.scale >= GLYPH_SIDE
    }

    fn tile(&mut self, at: Point, color: Color) {
        if self.map.contains(at) {
            self.pixels.fill(Rect::square(at * self.scale, self.scale), opaque(color));
        }
    }

    fn draw_shape(&mut self, at: Point, shape: Shape, color: Color) {
        self.turned_shape(at, shape, Point::UP, color);
    }

    fn turned_shape(&mut self, at: Point, shape: Shape, up: Point, color: Color) {
        if !self.shows_shapes() || !self.map.contains(at) {
            return self.tile(at, color);
        }
        let zoom = self.scale / GLYPH_SIDE;
        let margin = self.scale % GLYPH_SIDE / 2;
        let corner = at * self.scale + Point::new(margin, margin);
        for dot in Rect::square(Point::default(), GLYPH_SIDE).points() {
            if glyph_covers(shape, dot.x, dot.y) {
                let half = GLYPH_SIDE / 2;
                let dot =
                    Point::new(half, half) + up.turned() * (dot.x - half) - up * (dot.y - half);
                self.pixels.fill(Rect::square(corner + dot * zoom, zoom), opaque(color));
            }
        }
    }

    fn gate(&mut self, at: Point, door: &Door) {
        let facing = door.facing.unwrap_or(Point::UP);
        match door.gate {
            Gate::Lock { key } => self.badge(at, Key::color_of(key), Key::shape_of(key), INK),
            Gate::OneWay => self.pointer(at, facing, LEDGE),
            Gate::Shortcut => self.pointer(at, facing, SHORTCUT),
            Gate::Secret => self.badge(at, WALL.scaled(1700), Shape::Diamond, WALL),
            Gate::Switch { switch, open_when } => {
                let ink = if open_when { WALL } else { ROOM };
                self.badge(at, Switch::color_of(switch), Switch::shape_of(switch), ink);
            }
        }
    }

    fn pointer(&mut self, at: Point, facing: Point, color: Color) {
        self.tile(at, color);
        if self.shows_shapes() {
            self.turned_shape(at, Shape::Triangle, facing, ROOM);
        }
    }

    /// A tile of `color`, with a shape in `ink` if there is room for one.
    fn badge(&mut self, at: Point, color: Color, shape: Shape, ink: Color) {
        self.tile(at, color);
        if self.shows_shapes() {
            self.draw_shape(at, shape, ink);
        }
    }
}

fn opaque(Color([red, green, blue]): Color) -> [u8; 4] {
    [red, green, blue, 255]
}

/// The 7×7 pictures of key shapes: a byte a row, the leftmost pixel in the highest used bit.
fn glyph_covers(shape: Shape, x: i32, y: i32) -> bool {
    let rows: [u8; 7] = match shape {
        Shape::Circle => [0x1c, 0x3e, 0x7f, 0x7f, 0x7f, 0x3e, 0x1c],
        Shape::Square => [0x00, 0x3e, 0x3e, 0x3e, 0x3e, 0x3e, 0x00],
        Shape::Triangle => [0x08, 0x08, 0x1c, 0x1c, 0x3e, 0x3e, 0x7f],
        Shape::Diamond => [0x08, 0x1c, 0x3e, 0x7f, 0x3e, 0x1c, 0x08],
        Shape::Cross => [0x1c, 0x1c, 0x7f, 0x7f, 0x7f, 0x1c, 0x1c],
        Shape::Star => [0x08, 0x08, 0x7f, 0x3e, 0x1c, 0x36, 0x22],
        Shape::Heart => [0x36, 0x7f, 0x7f, 0x7f, 0x3e, 0x1c, 0x08],
        Shape::Moon => [0x1e, 0x38, 0x70, 0x70, 0x70, 0x38, 0x1e],
        Shape::Ring => [0x1c, 0x3e, 0x63, 0x63, 0x63, 0x3e, 0x1c],
        Shape::Bolt => [0x06, 0x0c, 0x18, 0x3e, 0x0c, 0x18, 0x30],
        Shape::Hourglass => [0x7f, 0x3e, 0x1c, 0x08, 0x1c, 0x3e, 0x7f],
        Shape::Arrow => [0x08, 0x1c, 0x3e, 0x7f, 0x1c, 0x1c, 0x1c],
    };
    rows[y as usize] >> (GLYPH_SIDE - 1 - x) & 1 == 1
}
