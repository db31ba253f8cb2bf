//! An exported array that scripts can fill as they like.

use std::marker::PhantomData;

use godot::meta::Element;
use godot::meta::shape::GodotShape;
use godot::prelude::*;

/// An array that the Inspector shows as one of `T`. A script may append to it, and may replace it
/// with a plain array, neither of which a packed or a typed array would allow.
pub struct List<T>(AnyArray, PhantomData<T>);

impl<T: Element> FromIterator<T> for List<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self(Array::<T>::from_iter(items).upcast_any_array(), PhantomData)
    }
}

impl<T: Element> Default for List<T> {
    fn default() -> Self {
        Self::from_iter([])
    }
}

impl<T> List<T> {
    /// Each entry, of whatever type a script has put there.
    pub fn variants(&self) -> impl Iterator<Item = Variant> {
        self.0.iter_shared()
    }
}

impl List<GString> {
    pub fn of(names: &[String]) -> Self {
        names.iter().map(GString::from).collect()
    }

    pub fn names(&self) -> Vec<String> {
        self.0.iter_shared().map(|name| name.to_string()).collect()
    }
}

impl<T: Inherits<Resource>> List<Option<Gd<T>>> {
    /// Each entry, with `None` for one that is empty or of another class.
    pub fn entries(&self) -> impl Iterator<Item = Option<Gd<T>>> {
        self.0.iter_shared().map(|entry| entry.try_to().ok())
    }

    /// Adds to a copy, since a duplicate of the mission may share the array.
    pub fn add(&mut self, part: &Gd<T>) {
        self.0 = self.0.duplicate_shallow();
        self.0.to_variant().call("append", &[part.to_variant()]);
    }

    pub fn parts(&self) -> impl Iterator<Item = Gd<T>> {
        self.entries().flatten()
    }
}

impl<T: Element> GodotConvert for List<T> {
    type Via = AnyArray;

    fn godot_shape() -> GodotShape {
        Array::<T>::godot_shape()
    }
}

impl<T: Element> Var for List<T> {
    type PubType = AnyArray;

    fn var_get(field: &Self) -> AnyArray {
        field.0.clone()
    }

    fn var_set(field: &mut Self, items: AnyArray) {
        field.0 = items;
    }

    fn var_pub_get(field: &Self) -> AnyArray {
        Self::var_get(field)
    }

    fn var_pub_set(field: &mut Self, items: AnyArray) {
        Self::var_set(field, items);
    }
}

impl<T: Element> Export for List<T> {}
