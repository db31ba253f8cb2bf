//! Shows a kit's pieces: a `MultiMesh` for each mesh in each chunk, and nodes for the pieces that
//! have lights or scripts.

use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;
use std::sync::Arc;

use godot::classes::multi_mesh::TransformFormat;
use godot::classes::{MeshInstance3D, MultiMesh, MultiMeshInstance3D};
use godot::prelude::*;
use mazewright::shapes::{Chunks, Survey};
use mazewright::{Point, Rect};

use super::assembly::{Assembly, Placed};
use super::catalog::Catalog;
use super::model::{self, MeshPart};
use super::piece::Entry;
use crate::building::parts::{self, by_chunk, take_outdated};
use crate::building::{BuildStep, Purpose, Site};
use crate::rooms::placing::make_local;

/// A group is a square of this many chunks each way.
const GROUP_SIDE: i32 = 4;
/// In a level of more groups than this, a group that is far away is drawn as one batch, to save
/// draw calls. Some renderers then light it with only eight lamps, which does not show from afar.
const MOST_PLAIN_GROUPS: usize = 4;
/// The distance from which a group counts as far away, in sides of a group.
const FAR: f32 = 1.25;

/// The places of each piece in each chunk of a group, by the piece's index and the chunk's.
type ChunkGroup = BTreeMap<(usize, usize), Vec<Transform3D>>;

pub fn steps(
    site: &Site,
    catalog: Rc<Catalog>,
    assembly: Arc<Assembly>,
    chunk_side: i32,
) -> Vec<BuildStep> {
    let side = chunk_side * GROUP_SIDE;
    let has_far = Chunks::new(site.data.level.tiles.bounds(), side).count() > MOST_PLAIN_GROUPS;
    let far = has_far.then_some(FAR * side as f32 * catalog.tile);
    let make = move |survey: &Survey, area: Rect| {
        let (chunks, mut group) =
            (Chunks::new(Rect { x: 0, y: 0, ..area }, chunk_side), ChunkGroup::new());
        for chunk in 0..chunks.count() {
            let own = chunks.area(chunk);
            for (entry, place) in
                assembly.pieces(survey, Rect { x: area.x + own.x, y: area.y + own.y, ..own })
            {
                group.entry((entry, chunk)).or_default().push(place);
            }
        }
        group
    };
    let reach = |_: &Survey, tile: Point| vec![Rect::around(tile, 2)];
    let mut shown = Shown { catalog, far, groups: HashMap::new() };
    parts::steps(site, by_chunk(side, make, reach), move |site, (index, group)| {
        shown.show(site, index, group)
    })
}

struct Shown {
    catalog: Rc<Catalog>,
    far: Option<f32>,
    groups: HashMap<usize, ShownChunkGroup>,
}

struct ShownChunkGroup {
    holder: Gd<Node3D>,
    group: ChunkGroup,
    scenes: Vec<(Placed, Gd<Node3D>)>,
}

impl Shown {
    fn show(&mut self, site: &Site, index: usize, group: ChunkGroup) {
        let known = self.groups.remove(&index).filter(|shown| shown.holder.is_instance_valid());
        if known.is_none() && group.is_empty() && index > 0 {
            return;
        }
        let is_new = known.is_none();
        let mut shown = known.unwrap_or_else(|| ShownChunkGroup {
            holder: Node3D::new_alloc(),
            group: ChunkGroup::new(),
            scenes: Vec::new(),
        });
        let old = std::mem::replace(&mut shown.group, group);
        let mut scenes = Vec::new();
        for (number, entry) in self.catalog.entries.iter().enumerate() {
            let of_entry = (number, 0)..(number + 1, 0);
            let all = || {
                shown.group.range(of_entry.clone()).flat_map(|(_, places)| places.iter().copied())
            };
            if entry.model.scene.is_some() {
                scenes.extend(all().map(|place| (number, place)));
                continue;
            }
            let keys = old.range(of_entry.clone()).chain(shown.group.range(of_entry.clone()));
            let mut changed: Vec<_> = keys
                .map(|(key, _)| key)
                .filter(|key| old.get(key) != shown.group.get(key))
                .collect();
            changed.sort();
            changed.dedup();
            for (part_number, part) in frame_of(entry).filter(|_| !changed.is_empty()) {
                let name = format!(
                    "{}_{number}_{part_number}",
                    GString::from(&entry.name).validate_node_name()
                );
                let batch = |name: &str, places: &[Transform3D]| {
                    set_batch(&shown.holder, name, entry, part, places)
                };
                if let Some(far) = self.far
                    && let Some(mut node) = batch(&name, &all().collect::<Vec<_>>())
                {
                    node.set_visibility_range_begin(far);
                }
                for key in &changed {
                    let places = shown.group.get(key).map_or(&[][..], Vec::as_slice);
                    if let Some(mut node) =
                        batch(&format!("{name}_{}", key.1), places).filter(|_| self.far.is_some())
                    {
                        node.set_visibility_parent(&format!("../{name}"));
                    }
                }
            }
        }
        take_outdated(&mut shown.scenes, &mut scenes, |it| it).into_iter().for_each(parts::free);
        for placed in scenes {
            if let Some(node) = new_scene(&self.catalog.entries[placed.0], placed.1, site.purpose) {
                shown
                    .holder
                    .add_child_ex(&node)
                    .force_readable_name(site.purpose == Purpose::Bake)
                    .done();
                shown.scenes.push((placed, node));
            }
        }
        if is_new {
            site.add("Tiles", &format!("Tiles{index}"), shown.holder.clone());
        }
        self.groups.insert(index, shown);
    }
}

/// A piece's parts, with their indices, but for the door in a doorway.
fn frame_of(entry: &Entry) -> impl Iterator<Item = (usize, &MeshPart)> {
    entry.model.parts.iter().enumerate().filter(|(index, _)| !entry.form.leaf.0.contains(index))
}

/// Makes or changes the child of `holder` that draws `part` in these places.
fn set_batch(
    holder: &Gd<Node3D>,
    name: &str,
    entry: &Entry,
    part: &MeshPart,
    places: &[Transform3D],
) -> Option<Gd<MultiMeshInstance3D>> {
    let existing = holder.try_get_node_as::<MultiMeshInstance3D>(name);
    // The engine corrects which faces it culls for a mirrored node, but not for a mirrored
    // instance. So the mirror goes on the node.
    let mirror = Vector3::new(part.place.basis.determinant().signum(), 1.0, 1.0);
    let inner = entry.form.pose * part.place;
    let mut buffer = Vec::with_capacity(12 * places.len());
    for &place in places {
        let Transform3D { basis, origin } = place * inner;
        for (row, shift, sign) in [
            (basis.rows[0], origin.x, mirror.x),
            (basis.rows[1], origin.y, 1.0),
            (basis.rows[2], origin.z, 1.0),
        ] {
            buffer.extend([row.x * sign, row.y * sign, row.z * sign, shift * sign]);
        }
    }
    // A node keeps its first `MultiMesh`: the engine fails if that of a visibility parent is
    // replaced.
    let node = existing.unwrap_or_else(|| {
        let mut batch = MultiMesh::new_gd();
        batch.set_transform_format(TransformFormat::TRANSFORM_3D);
        batch.set_mesh(&part.mesh);
        let mut node = MultiMeshInstance3D::new_alloc();
        node.set_name(name);
        node.set_scale(mirror);
        node.set_multimesh(&batch);
        part.dress(node.upcast_mut());
        holder.clone().add_child(&node);
        node
    });
    let mut batch = node.get_multimesh()?;
    batch.set_instance_count(places.len() as i32);
    (!places.is_empty()).then(|| {
        batch.set_buffer(&buffer.into());
        node
    })
}

fn new_scene(entry: &Entry, place: Transform3D, purpose: Purpose) -> Option<Gd<Node3D>> {
    let (scene, item) = entry.model.scene.as_ref()?;
    let mut root = model::instantiate(scene, item)?;
    let own = root.get_transform();
    root.set_transform(place * entry.form.pose * own);
    for &leaf in &entry.form.leaf.0 {
        let door = root.try_get_node_as::<Node3D>(&entry.model.parts[leaf].path);
        door.into_iter().for_each(|mut door| door.hide());
    }
    for mut node in root.find_children_ex("*").owned(false).done().iter_shared() {
        // The builder makes the collision itself, merged.
        if node.get_parent().is_some_and(|parent| parent.get_class() == "StaticBody3D")
            && node.get_class().begins_with("Collision")
        {
            node.set("disabled", &true.to_variant());
        } else if node.is_class("CSGShape3D") {
            node.set("use_collision", &false.to_variant());
        }
    }
    if purpose == Purpose::Bake {
        make_local(&mut root.clone().upcast());
    }
    Some(root)
}

/// One part as a node of its own. `place` is where the piece's pose goes.
pub fn new_mesh(entry: &Entry, part: &MeshPart, place: Transform3D) -> Gd<MeshInstance3D> {
    let mut node = MeshInstance3D::new_alloc();
    node.set_mesh(&part.mesh);
    node.set_transform(place * entry.form.pose * part.place);
    part.dress(node.upcast_mut());
    node
}
