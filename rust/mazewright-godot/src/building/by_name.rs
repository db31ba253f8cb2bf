//! An exported dictionary of resources by name.

use std::marker::PhantomData;

use godot::meta::shape::GodotShape;
use godot::prelude::*;

/// The Inspector shows it typed; a script may give it any dictionary.
pub struct ByName<T>(AnyDictionary, PhantomData<T>);

type Typed<T> = Dictionary<GString, Option<Gd<T>>>;

impl<T> ByName<T> {
    /// Its names and values, which may be of any type, without the empty ones.
    pub fn entries(&self) -> impl Iterator<Item = (String, Variant)> {
        let entries = self.0.iter_shared().filter(|(_, value)| !value.is_nil());
        entries.map(|(name, value)| (name.to_string(), value))
    }
}

impl<T: Inherits<Resource>> Default for ByName<T> {
    fn default() -> Self {
        Self(Typed::<T>::new().upcast_any_dictionary(), PhantomData)
    }
}

impl<T: Inherits<Resource>> GodotConvert for ByName<T> {
    type Via = AnyDictionary;

    fn godot_shape() -> GodotShape {
        Typed::<T>::godot_shape()
    }
}

impl<T: Inherits<Resource>> Var for ByName<T> {
    type PubType = AnyDictionary;

    fn var_get(field: &Self) -> AnyDictionary {
        field.0.clone()
    }

    fn var_set(field: &mut Self, value: AnyDictionary) {
        field.0 = value;
    }

    fn var_pub_get(field: &Self) -> AnyDictionary {
        Self::var_get(field)
    }

    fn var_pub_set(field: &mut Self, value: AnyDictionary) {
        Self::var_set(field, value);
    }
}

impl<T: Inherits<Resource>> Export for ByName<T> {}
