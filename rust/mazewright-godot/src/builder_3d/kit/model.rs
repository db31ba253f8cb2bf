//! Reads the meshes of a scene, a mesh or a library's item.

use godot::classes::geometry_instance_3d::ShadowCastingSetting;
use godot::classes::{GeometryInstance3D, Material, Mesh, MeshInstance3D, MeshLibrary};
use godot::prelude::*;

use super::role::{Role, Words};

pub type Triangle = [Vector3; 3];

/// A scene of these alone, with no script, is drawn in batches. Its collision is left out.
const PLAIN: [&str; 6] = [
    "Node3D",
    "MeshInstance3D",
    "StaticBody3D",
    "CollisionShape3D",
    "CollisionPolygon3D",
    "Marker3D",
];

/// One mesh of a model.
#[derive(Clone)]
pub struct MeshPart {
    pub mesh: Gd<Mesh>,
    /// From the mesh to the model.
    pub place: Transform3D,
    pub material: Option<Gd<Material>>,
    pub shadows: ShadowCastingSetting,
    pub layers: u32,
    /// From the model's root.
    pub path: NodePath,
    /// In the model's space.
    pub triangles: Vec<Triangle>,
}

#[derive(Default)]
pub struct Model {
    pub parts: Vec<MeshPart>,
    /// The scene and the name of the model's node in it, if it has more to it than meshes, such as
    /// lights or scripts. It is then placed as nodes.
    pub scene: Option<(Gd<PackedScene>, GString)>,
}

impl MeshPart {
    pub fn new(mesh: Gd<Mesh>, place: Transform3D, material: Option<Gd<Material>>) -> Self {
        let corners = mesh.get_faces();
        let [second, third] = if place.basis.determinant() < 0.0 { [2, 1] } else { [1, 2] };
        let triangle = |corners: &[Vector3]| [0, second, third].map(|at| place * corners[at]);
        let triangles = corners.as_slice().chunks_exact(3).map(triangle).collect();
        let (shadows, path) = (ShadowCastingSetting::ON, NodePath::default());
        Self { mesh, place, material, shadows, layers: 1, path, triangles }
    }

    /// Gives a node that draws this part the settings of the part's own node.
    pub fn dress(&self, node: &mut GeometryInstance3D) {
        node.set_material_override(self.material.as_ref());
        node.set_cast_shadows_setting(self.shadows);
        node.set_layer_mask(self.layers);
    }
}

impl Model {
    pub fn of_part(part: MeshPart) -> Self {
        Self { parts: vec![part], scene: None }
    }

    /// `item` names a library's item or a scene's node. The error completes a sentence that starts
    /// with the piece's name.
    pub fn read(source: &Gd<Resource>, item: &GString) -> Result<Self, String> {
        let model = if let Ok(scene) = source.clone().try_cast::<PackedScene>() {
            let root = instantiate(&scene, item).ok_or("is no 3D scene, or has no such item")?;
            let (mut model, mut is_plain) = (Self::default(), true);
            model.visit(&root.clone().upcast(), &root, root.get_transform(), &mut is_plain);
            root.free();
            Self { scene: (!is_plain).then(|| (scene, item.clone())), ..model }
        } else if let Ok(library) = source.clone().try_cast::<MeshLibrary>() {
            let id = library_item(&library, item).ok_or("is no item of its mesh library")?;
            let place = library.get_item_mesh_transform(id);
            let part = library.get_item_mesh(id).map(|mesh| MeshPart::new(mesh, place, None));
            let shadows = library.get_item_mesh_cast_shadow(id).ord();
            let shadows = ShadowCastingSetting::from_ord(shadows);
            part.map(|part| Self::of_part(MeshPart { shadows, ..part })).unwrap_or_default()
        } else {
            let mesh = source.clone().try_cast().or(Err("is no scene, mesh or mesh library"))?;
            Self::of_part(MeshPart::new(mesh, Transform3D::IDENTITY, None))
        };
        let is_sound = model.triangles().flatten().all(|corner| corner.is_finite());
        (is_sound && model.triangles().next().is_some())
            .then_some(model)
            .ok_or("has no mesh".into())
    }

    pub fn triangles(&self) -> impl Iterator<Item = &Triangle> {
        self.parts.iter().flat_map(|part| &part.triangles)
    }

    /// `place` is from the node to the model.
    fn visit(
        &mut self,
        node: &Gd<Node>,
        root: &Gd<Node3D>,
        place: Transform3D,
        is_plain: &mut bool,
    ) {
        if node.is_class("Node3D") && !node.get("visible").booleanize() {
            return;
        }
        let class = node.get_class();
        let is_baked = node.is_class("CSGShape3D");
        *is_plain &=
            node.get_script().is_none() && (is_baked || PLAIN.iter().any(|it| class == *it));
        if let Ok(shown) = node.clone().try_cast::<GeometryInstance3D>()
            && let Some(mesh) = mesh_of(node)
        {
            self.parts.push(MeshPart {
                shadows: shown.get_cast_shadows_setting(),
                layers: shown.get_layer_mask(),
                path: root.get_path_to(node),
                ..MeshPart::new(mesh, place, shown.get_material_override())
            });
        }
        for child in node.get_children().iter_shared() {
            let local = child.clone().try_cast::<Node3D>().map(|child| child.get_transform());
            self.visit(&child, root, place * local.unwrap_or(Transform3D::IDENTITY), is_plain);
        }
    }
}

/// The node's mesh, with the node's surface materials copied into it, since a batch cannot override
/// those of single surfaces.
fn mesh_of(node: &Gd<Node>) -> Option<Gd<Mesh>> {
    if node.is_class("CSGShape3D") {
        let mut shape = node.clone();
        shape.call("is_root_shape", &[]).booleanize().then_some(())?;
        // Outside the tree, nothing else makes the engine work out the shape.
        shape.try_call("_update_shape", &[]).ok()?;
        return shape.call("bake_static_mesh", &[]).try_to().ok();
    }
    let instance = node.clone().try_cast::<MeshInstance3D>().ok()?;
    let mesh = instance.get_mesh()?;
    let own = |surface| Some((surface, instance.get_surface_override_material(surface)?));
    let own: Vec<_> = (0..instance.get_surface_override_material_count()).filter_map(own).collect();
    let mut mesh = if own.is_empty() { mesh } else { mesh.duplicate_resource() };
    own.into_iter().for_each(|(surface, material)| mesh.surface_set_material(surface, &material));
    Some(mesh)
}

/// The scene's root, or its node at the path `item` alone, moved to the origin.
pub fn instantiate(scene: &Gd<PackedScene>, item: &GString) -> Option<Gd<Node3D>> {
    let root = scene.can_instantiate().then(|| scene.instantiate())??;
    let root = root.try_cast::<Node3D>().map_err(Gd::free).ok()?;
    if item.is_empty() {
        return Some(root);
    }
    let found = root.try_get_node_as::<Node3D>(&NodePath::from(item)).filter(|node| *node != root);
    if let Some(mut node) = found.clone() {
        let above =
            std::iter::successors(Some(node.clone()), |it| it.get_parent()?.try_cast().ok());
        let basis = above.fold(Basis::IDENTITY, |inner, it: Gd<Node3D>| it.get_basis() * inner);
        node.set_transform(Transform3D::new(basis, Vector3::ZERO));
        for mut inner in node.find_children_ex("*").owned(false).done().iter_shared() {
            inner.set_owner(Gd::null_arg());
        }
        node.set_owner(Gd::null_arg());
        node.get_parent().into_iter().for_each(|mut parent| parent.remove_child(&node));
    }
    root.free();
    found
}

/// An item without a name goes by its number.
fn item_name(library: &Gd<MeshLibrary>, id: i32) -> GString {
    Some(library.get_item_name(id))
        .filter(|name| !name.is_empty())
        .unwrap_or((&id.to_string()).into())
}

fn library_item(library: &Gd<MeshLibrary>, name: &GString) -> Option<i32> {
    let is_it = |&id: &i32| crate::reading::is_same_name(&item_name(library, id), name);
    library.get_item_list().to_vec().into_iter().find(is_it)
}

/// The items that `source` holds, or one without a name if it is a single model.
pub fn items_of(source: &Gd<Resource>) -> Vec<GString> {
    if let Ok(library) = source.clone().try_cast::<MeshLibrary>() {
        return library
            .get_item_list()
            .as_slice()
            .iter()
            .map(|&id| item_name(&library, id))
            .collect();
    }
    let scene = source.clone().try_cast::<PackedScene>().ok();
    let Some(root) = scene.and_then(|scene| instantiate(&scene, &GString::new())) else {
        return vec![GString::new()];
    };
    let mut holder = root.clone().upcast::<Node>();
    while let (1, Some(child)) = (holder.get_child_count(), holder.get_children().front()) {
        holder = child;
    }
    let children: Vec<_> =
        holder.get_children().iter_shared().filter(|it| it.is_class("Node3D")).collect();
    let names = |node: &Gd<Node>, role| Words::of(&node.get_name().to_string()).say(role);
    let roles = [Role::Wall, Role::Floor];
    let own = Words::of(&name_of(source));
    let is_whole_kit = !own.say(Role::Doorway)
        && !own.say(Role::Corner)
        && roles.iter().all(|&role| !own.say(role) && children.iter().any(|it| names(it, role)));
    let path = |child: &Gd<Node>| GString::from(&root.get_path_to(child));
    let items =
        if is_whole_kit { children.iter().map(path).collect() } else { vec![GString::new()] };
    root.free();
    items
}

/// A model's name: that of its file, or else of the resource, or else of its scene's root.
pub fn name_of(source: &Gd<Resource>) -> String {
    let path = source.get_path();
    if !path.is_empty() && !path.contains("::") {
        return path.get_file().to_string().split('.').next().unwrap_or_default().into();
    }
    let state = source.clone().try_cast::<PackedScene>().ok().and_then(|scene| scene.get_state());
    match state.filter(|state| state.get_node_count() > 0 && source.get_name().is_empty()) {
        Some(state) => state.get_node_name(0).to_string(),
        None => source.get_name().to_string(),
    }
}
