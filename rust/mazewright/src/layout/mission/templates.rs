//! Chooses a hand-made room for each of a mission's rooms that can have one.

use super::MissionDungeon;
use super::graph::Graph;
use super::plan::Plan;
use super::wish::{Form, Slot, Wish};
use crate::layout::hand_made::{self, Figure, Pose};
use crate::limits::{MAX_ROOM_SIDE, MAX_TILES};
use crate::random::Random;
use crate::stages::furniture::Cover;
use crate::{Error, Level, Mission, MissionGraph, Point, RoomRole, RoomTemplate, plain_name};

/// The templates, and the rooms that they may be used for.
pub(super) struct Catalog<'a> {
    dungeon: &'a MissionDungeon,
    mission: &'a Mission,
    /// For each template, the poses that it allows.
    figures: Vec<Vec<(Pose, Figure)>>,
    /// For each room, its links, and the keys, switches and ends in it.
    needs: Vec<(usize, usize)>,
    ends: [usize; 2],
}

/// The template of each room, if it has one.
pub(super) type Choice = Vec<Option<usize>>;

impl<'a> Catalog<'a> {
    pub fn new(
        dungeon: &'a MissionDungeon,
        mission: &'a Mission,
        numbered: &MissionGraph,
    ) -> Result<Self, Error> {
        let width = dungeon.common.corridor_width;
        let figures = dungeon.templates.iter().map(|template| {
            let posed = |pose| Ok((pose, Figure::of(template, pose, width)?));
            let figures = Pose::all_of(template).into_iter().map(posed);
            figures.collect::<Result<_, String>>().map_err(|reason| template.error(&reason))
        });
        let links = Graph::of(numbered).ends.into_iter().map(|ends| ends.len());
        let needs = links.zip(numbered.things_by_room()).collect();
        let (figures, ends) = (figures.collect::<Result<_, _>>()?, [numbered.start, numbered.exit]);
        Ok(Self { dungeon, mission, figures, needs, ends })
    }

    /// Roles and `min_count` come first. Then a room gets a template with one of its tags if one
    /// is left, and else an untagged one or none, by weight.
    pub fn choose(&self, random: &mut Random) -> Result<Choice, Error> {
        let templates = &self.dungeon.templates;
        let fitting: Vec<Vec<usize>> =
            (0..templates.len()).map(|index| self.rooms_for(index)).collect();
        let mut choice = vec![None; self.needs.len()];
        for (role, room) in [RoomRole::Start, RoomRole::Exit].into_iter().zip(self.ends) {
            let mut pinned: Vec<usize> =
                (0..templates.len()).filter(|&index| templates[index].role == role).collect();
            let Some(&first) = pinned.first() else { continue };
            pinned.retain(|&index| fitting[index].contains(&room) && choice[room].is_none());
            choice[room] = Some(
                hand_made::pick(templates, &pinned, random)
                    .ok_or_else(|| self.misfit(first, room))?,
            );
        }
        let mut free: Vec<usize> =
            (0..templates.len()).filter(|&index| templates[index].role == RoomRole::Any).collect();
        let is_tagged = |&index: &usize| !templates[index].tags.is_empty();
        let mut offers = vec![Vec::new(); self.needs.len()];
        free.iter()
            .for_each(|&index| fitting[index].iter().for_each(|&room| offers[room].push(index)));

        // The templates that fit the fewest rooms choose first. One without tags takes a tagged
        // room only if no other is left.
        free.sort_by_key(|&index| fitting[index].len());
        for &index in free.iter().filter(|&&index| templates[index].min_count > 0) {
            let mut rooms = fitting[index].clone();
            rooms.retain(|&room| choice[room].is_none());
            random.shuffle(&mut rooms);
            rooms.sort_by_key(|&room| !is_tagged(&index) && offers[room].iter().any(is_tagged));
            let wanted = rooms.get(..templates[index].min_count as usize);
            wanted
                .ok_or_else(|| self.shortage(index, rooms.len()))?
                .iter()
                .for_each(|&room| choice[room] = Some(index));
        }

        let mut uses: Vec<i32> = templates.iter().map(|template| template.min_count).collect();
        let mut rooms: Vec<usize> =
            (0..choice.len()).filter(|&room| choice[room].is_none()).collect();
        random.shuffle(&mut rooms);
        for room in rooms {
            let is_left = |&index: &usize| {
                uses[index] < templates[index].max_count && templates[index].weight > 0.0
            };
            let (tagged, untagged): (Vec<usize>, Vec<usize>) =
                offers[room].iter().copied().filter(is_left).partition(is_tagged);
            choice[room] = hand_made::pick(templates, &tagged, random).or_else(|| {
                let weights = untagged.iter().map(|&index| templates[index].weight);
                let weights: Vec<f64> = weights.chain([self.dungeon.plain_room_weight]).collect();
                untagged.get(random.weighted(&weights)?).copied()
            });
            choice[room].iter().for_each(|&index| uses[index] += 1);
        }
        Ok(choice)
    }

    /// Asks the layout for each chosen room in any of its poses.
    pub fn wish_for(&self, choice: &Choice, wishes: &mut [Wish]) {
        for (room, index) in chosen(choice) {
            wishes[room] =
                Wish::Fixed(self.forms(index, self.needs[room].0).map(|(_, form)| form).collect());
        }
    }

    /// Draws each chosen room in the pose that the layout has taken.
    pub fn dig(&self, choice: &Choice, plan: &Plan, level: &mut Level) {
        for (at, index) in chosen(choice) {
            let Some(((pose, figure), _)) =
                self.forms(index, self.needs[at].0).nth(plan.rooms[at].form)
            else {
                continue;
            };
            let room = &mut level.rooms[at];
            (room.template, room.turns, room.mirrored) = (Some(index), pose.turns, pose.mirrored);
            figure.dig(room, &mut level.tiles);
        }
    }

    /// The poses of a template that have doorways for `links`.
    fn forms(&self, index: usize, links: usize) -> impl Iterator<Item = (&(Pose, Figure), Form)> {
        let width = self.dungeon.common.corridor_width;
        let forms = self.figures[index].iter().map(move |posed| (posed, form_of(&posed.1, width)));
        forms.filter(move |(_, form)| form.doors.len() >= links)
    }

    fn rooms_for(&self, index: usize) -> Vec<usize> {
        let doorways = self.forms(index, 0).map(|(_, form)| form.doors.len()).max().unwrap_or(0);
        let free_tiles = |(_, figure): &(Pose, Figure)| {
            let tiles = figure.floor.cells().iter().zip(figure.cover.cells());
            tiles.filter(|&(&is_floor, &cover)| is_floor && cover < Cover::Prop).count()
        };
        let space = self.figures[index].iter().map(free_tiles).min().unwrap_or(0);
        let fits = |&room: &usize| {
            let (planned, (links, things)) = (&self.mission.rooms[room], self.needs[room]);
            planned.size.is_none()
                && links <= doorways
                && things <= space
                && suits(&self.dungeon.templates[index], &planned.tags)
        };
        (0..self.needs.len()).filter(fits).collect()
    }

    fn misfit(&self, index: usize, room: usize) -> Error {
        let (template, planned) = (&self.dungeon.templates[index], &self.mission.rooms[room]);
        let (links, things) = self.needs[room];
        let need = if planned.size.is_some() {
            "has a size of its own".into()
        } else if !suits(template, &planned.tags) {
            "has none of its tags".into()
        } else if template.role == RoomRole::Exit && self.ends[0] == self.ends[1] {
            "is the start's room too".into()
        } else if self.forms(index, links).next().is_none() {
            format!("needs {links} door spots that are clear of furniture and of each other")
        } else {
            format!("needs {things} free tiles")
        };
        template.error(&format!("cannot be the room {:?}, which {need}", planned.name))
    }

    fn shortage(&self, index: usize, rooms: usize) -> Error {
        let template = &self.dungeon.templates[index];
        let tags = if template.tags.is_empty() {
            String::new()
        } else {
            format!("one of the tags {:?}, ", template.tags)
        };
        template.error(&format!(
            "has a min_count of {}, but {rooms} of the mission's rooms are left that have {tags}no size, \
             and no more links than it has door spots",
            template.min_count
        ))
    }
}

/// Refuses templates that no mission could use.
pub(super) fn check(dungeon: &MissionDungeon, rooms: usize) -> Result<(), Error> {
    let mut tiles = 0;
    for template in &dungeon.templates {
        let inside = template.tiles.bounds().grown(-1);
        tiles = tiles.max(
            2 * template.tiles.bounds().area() * i64::from(template.max_count).min(rooms as i64),
        );
        if inside.width.max(inside.height) > MAX_ROOM_SIDE || tiles > MAX_TILES {
            return Err(template.error(&format!("is too large: a room has at most {MAX_ROOM_SIDE} tiles on a side, and a level {MAX_TILES} in all")));
        }
    }
    hand_made::check(&dungeon.templates, dungeon.plain_room_weight, dungeon.common.corridor_width)
}

fn chosen(choice: &Choice) -> impl Iterator<Item = (usize, usize)> {
    choice.iter().enumerate().filter_map(|(room, index)| Some((room, (*index)?)))
}

fn suits(template: &RoomTemplate, tags: &[String]) -> bool {
    template.tags.is_empty()
        || template.tags.iter().any(|own| tags.iter().any(|tag| plain_name(tag) == plain_name(own)))
}

fn form_of(figure: &Figure, width: i32) -> Form {
    let slots = figure.doorways.iter().map(|doorway| {
        let side = Point::DIRECTIONS.iter().position(|&way| way == doorway.outward).unwrap_or(0);
        // A figure's coordinates include the room's wall, and a form's don't.
        Slot { side, offset: if side % 2 == 0 { doorway.inside.x } else { doorway.inside.y } - 1 }
    });
    let inside = figure.floor.bounds().grown(-1);
    Form::new(Point::new(inside.width, inside.height), slots.collect(), width)
}
