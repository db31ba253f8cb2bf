//! What differs between 2D and 3D navigation, and how to ask the server what it knows.
//!
//! Godot marks its navigation classes as experimental, so they are called by name: a changed
//! signature in a later engine then cannot stop the library from loading.

use godot::classes::{ClassDb, Engine};
use godot::prelude::*;
use mazewright::shapes::Vec2;

/// The navigation classes of one dimension.
#[derive(Clone, Copy)]
pub enum Space {
    In2D,
    In3D,
}

/// A path query that has an answer only while one region is on its map.
pub(super) struct Question(Gd<RefCounted>);

impl Space {
    pub(super) fn of(node: &Gd<Node>) -> Self {
        if node.is_class("Node3D") { Self::In3D } else { Self::In2D }
    }

    /// The side of a navigation map's cells, in pixels or metres, unless the project changes it.
    pub fn map_cell(self) -> f32 {
        match self {
            Self::In2D => 1.0,
            Self::In3D => 0.25,
        }
    }

    /// The class of a region's polygons, and the property that holds them.
    pub(super) fn mesh_names(self) -> (&'static str, &'static str) {
        match self {
            Self::In2D => ("NavigationPolygon", "navigation_polygon"),
            Self::In3D => ("NavigationMesh", "navigation_mesh"),
        }
    }

    pub(super) fn position(self, [x, y]: Vec2) -> Variant {
        match self {
            Self::In2D => Vector2::new(x, y).to_variant(),
            Self::In3D => Vector3::new(x, 0.0, y).to_variant(),
        }
    }

    pub(super) fn positions(self, points: impl Iterator<Item = Vec2>) -> Variant {
        match self {
            Self::In2D => {
                let points: Vec<_> = points.map(Vector2::from_array).collect();
                PackedVector2Array::from(points).to_variant()
            }
            Self::In3D => {
                let points: Vec<_> = points.map(|[x, z]| Vector3::new(x, 0.0, z)).collect();
                PackedVector3Array::from(points).to_variant()
            }
        }
    }

    /// A new object of the class whose name is `stem` and then 2D or 3D.
    pub(super) fn instantiate<T: Inherits<Object>>(self, stem: &str) -> Gd<T> {
        ClassDb::singleton().instantiate(&self.name(stem)).to()
    }

    /// Whether the node is a region that the server reads on a thread, and not in its next turn.
    pub(super) fn is_threaded(self, node: &Gd<Node>) -> bool {
        let rid = || node.clone().call("get_rid", &[]);
        node.is_class(&self.name("NavigationRegion"))
            && self.ask_server("region_get_use_async_iterations", &[rid()]).booleanize()
    }

    pub(super) fn set_threaded(self, region: &Gd<Node>, is_threaded: bool) {
        let rid = region.clone().call("get_rid", &[]);
        self.ask_server("region_set_use_async_iterations", &[rid, is_threaded.to_variant()]);
    }

    pub(super) fn leave_map(self, mut node: Gd<Node>) {
        for (class, method) in
            [("NavigationRegion", "region_set_map"), ("NavigationLink", "link_set_map")]
        {
            if node.is_class(&self.name(class)) {
                self.ask_server(method, &[node.call("get_rid", &[]), Rid::Invalid.to_variant()]);
            }
        }
    }

    /// Tells whether queries see the nodes, which must reach the map together, or they are none that
    /// queries ever would.
    pub(super) fn watch(self, mut nodes: Vec<Gd<Node>>) -> impl FnMut() -> bool {
        // A query takes longer the more regions there are, so each version of the map gets one.
        let mut asked = Variant::nil();
        // It is called in every frame, and names are slow to make.
        let [get_map, get_version] =
            ["get_navigation_map", "map_get_iteration_id"].map(StringName::from);
        let mut server = self.server();
        nodes.retain(|node| node.has_method(&get_map));
        move || {
            nodes.retain(Gd::is_instance_valid);
            let Some(first) = nodes.first_mut() else { return true };
            if !first.is_inside_tree() {
                return false;
            }
            let map = first.call(&get_map, &[]);
            let version =
                server.as_mut().map(|it| it.call(&get_version, &[map])).unwrap_or_default();
            let question = || nodes.iter().find_map(|node| self.question(node));
            std::mem::replace(&mut asked, version.clone()) != version
                && question().is_none_or(|question| self.is_on_map(&question))
        }
    }

    /// `None` unless the node is a region that paths can use.
    pub(super) fn question(self, node: &Gd<Node>) -> Option<Question> {
        let mut region = node.clone();
        let mut mesh = region.get(self.mesh_names().1).try_to::<Gd<Resource>>().ok()?;
        let layers = region.get("navigation_layers");
        let is_used = region.get("enabled").booleanize() && layers.booleanize();
        (is_used && mesh.call("get_polygon_count", &[]).booleanize()).then(|| {
            let mut query = self.instantiate::<RefCounted>("NavigationPathQueryParameters");
            let regions: Array<Rid> =
                [region.call("get_rid", &[]).to::<Rid>()].into_iter().collect();
            query.set("map", &region.call("get_navigation_map", &[]));
            query.set("navigation_layers", &layers);
            query.set("included_regions", &regions.to_variant());
            Question(query)
        })
    }

    pub(super) fn is_on_map(self, Question(query): &Question) -> bool {
        if !self.ask_server("map_get_iteration_id", &[query.get("map")]).booleanize() {
            return false;
        }
        let result = self.instantiate::<RefCounted>("NavigationPathQueryResult");
        self.ask_server("query_path", vslice![*query, result]);
        result.get("path").booleanize()
    }

    fn ask_server(self, method: &str, arguments: &[Variant]) -> Variant {
        self.server().map(|mut server| server.call(method, arguments)).unwrap_or_default()
    }

    fn server(self) -> Option<Gd<Object>> {
        Engine::singleton().get_singleton(&self.name("NavigationServer"))
    }

    fn name(self, stem: &str) -> String {
        match self {
            Self::In2D => format!("{stem}2D"),
            Self::In3D => format!("{stem}3D"),
        }
    }
}
