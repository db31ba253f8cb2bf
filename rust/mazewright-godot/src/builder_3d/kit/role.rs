//! What a piece of a kit is for, and what its name says about that.

use godot::prelude::*;

/// In the order of `MazewrightKitPiece.role`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    #[default]
    Auto,
    Unused,
    Floor,
    Ceiling,
    Wall,
    HalfWall,
    Corner,
    Junction,
    Crossing,
    End,
    Doorway,
    Pillar,
    Block,
    Decoration,
}

impl Role {
    const ALL: [(Self, &str); 14] = [
        (Self::Auto, "auto"),
        (Self::Unused, "unused"),
        (Self::Floor, "floor"),
        (Self::Ceiling, "ceiling"),
        (Self::Wall, "wall"),
        (Self::HalfWall, "half wall"),
        (Self::Corner, "corner"),
        (Self::Junction, "junction"),
        (Self::Crossing, "crossing"),
        (Self::End, "end"),
        (Self::Doorway, "doorway"),
        (Self::Pillar, "pillar"),
        (Self::Block, "block"),
        (Self::Decoration, "decoration"),
    ];

    pub fn from_number(number: i64) -> Self {
        Self::ALL.get(number as usize).map_or(Self::Auto, |&(role, _)| role)
    }

    pub fn name(self) -> &'static str {
        Self::ALL[self as usize].1
    }
}

/// The words of a model's name: `SM_WallCorner02` has `sm`, `wall` and `corner`.
pub struct Words(Vec<String>);

impl Words {
    pub fn of(name: &str) -> Self {
        let name = GString::from(name).to_snake_case().to_string().to_lowercase();
        Self(name.split(|sign: char| !sign.is_alphabetic()).map(String::from).collect())
    }

    /// `choices` has spaces between its words. A long one also counts within another, as in `stonewall`.
    fn find(&self, choices: &'static str) -> Option<&'static str> {
        let is_in = |choice: &str, word: &str| match choice {
            "wall" | "floor" | "ceiling" | "corner" | "doorway" | "stair" | "window" => {
                word.contains(choice)
            }
            _ => word.strip_suffix('s').unwrap_or(word) == choice || word == choice,
        };
        choices.split(' ').find(|choice| self.0.iter().any(|word| is_in(choice, word)))
    }

    /// Whether the name has a word for a piece of this role.
    pub fn say(&self, role: Role) -> bool {
        let choices = match role {
            Role::Unused => "stair ramp slope sloped",
            Role::Floor => "floor ground",
            Role::Ceiling => "ceiling roof",
            Role::Wall | Role::HalfWall => "wall",
            Role::Corner => "corner",
            Role::Junction => "junction tsplit tee",
            Role::Crossing => "crossing cross",
            Role::End => "end endcap cap",
            Role::Doorway => {
                "doorway door doorframe arch archway gate gateway entrance portal opening"
            }
            Role::Pillar => "pillar column post",
            Role::Block => "block",
            Role::Decoration => "torch banner sconce lamp lantern flag",
            Role::Auto => return false,
        };
        self.find(choices).is_some()
    }

    /// Whether it is named as a variant that would look odd on every other tile.
    pub fn are_rare(&self) -> bool {
        let marks = "broken cracked crack damaged ruined ruin rock rubble debris weed moss mossy \
            window hole grate gated spike shelves shelf decorated decor detail torch banner lamp light";
        self.find(marks).is_some()
    }

    /// Whether it is named as a smaller or larger form of a piece, which does not set the grid.
    pub fn are_partial(&self) -> bool {
        self.find("half quarter small short narrow low double extralarge").is_some()
    }

    /// The built-in ground that it names.
    pub fn ground(&self) -> Option<&'static str> {
        self.find("water lava ice")
    }
}
