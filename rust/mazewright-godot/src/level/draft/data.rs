//! A marker's data, from a script to the level.

use godot::meta::conv::ByValue;
use godot::meta::shape::GodotShape;
use godot::meta::{GodotImmutable, ToGodot};
use godot::prelude::*;
use serde_json::{Map, Number, Value};

/// How deep data may be nested. That is far below what a level file can hold, and it also stops a
/// dictionary that holds itself.
const DEEPEST: usize = 32;

/// Any dictionary, typed or not, as an argument that may be left out or as a property.
#[derive(Clone, Debug)]
pub struct MarkerData(pub AnyDictionary);

impl Default for MarkerData {
    fn default() -> Self {
        Self(VarDictionary::new().upcast_any_dictionary())
    }
}

// SAFETY: calls share a default argument, and no method changes this one or hands it out.
unsafe impl GodotImmutable for MarkerData {}

impl GodotConvert for MarkerData {
    type Via = AnyDictionary;

    fn godot_shape() -> GodotShape {
        VarDictionary::godot_shape()
    }
}

impl ToGodot for MarkerData {
    type Pass = ByValue;

    fn to_godot(&self) -> AnyDictionary {
        self.0.clone()
    }
}

impl FromGodot for MarkerData {
    fn try_from_godot(fields: AnyDictionary) -> Result<Self, ConvertError> {
        Ok(Self(fields))
    }
}

impl godot::register::property::SimpleVar for MarkerData {}

impl Export for MarkerData {}

/// Refuses what would not come back from a level file as it went in.
pub fn to_json(fields: &AnyDictionary) -> Result<Map<String, Value>, String> {
    object(fields, DEEPEST)
}

fn object(fields: &AnyDictionary, depth: usize) -> Result<Map<String, Value>, String> {
    let field = |(name, field): (Variant, Variant)| match value(&name, 1) {
        Ok(Value::String(name)) => Ok((name, value(&field, depth)?)),
        _ => Err(format!("the name {name} is no string")),
    };
    fields.iter_shared().map(field).collect()
}

fn value(variant: &Variant, depth: usize) -> Result<Value, String> {
    let deeper = depth.checked_sub(1).ok_or(format!("it is nested more than {DEEPEST} deep"))?;
    match variant.get_type() {
        VariantType::NIL => Ok(Value::Null),
        VariantType::BOOL => Ok(variant.booleanize().into()),
        VariantType::INT => Ok(variant.to::<i64>().into()),
        VariantType::FLOAT => (Number::from_f64(variant.to()).map(Value::Number))
            .ok_or_else(|| format!("{variant} is no finite number")),
        VariantType::STRING | VariantType::STRING_NAME => Ok(variant.to_string().into()),
        VariantType::DICTIONARY => object(&variant.to(), deeper).map(Value::Object),
        VariantType::ARRAY => {
            variant.to::<AnyArray>().iter_shared().map(|item| value(&item, deeper)).collect()
        }
        other => Err(format!(
            "a level file cannot hold a {}. Use numbers, strings, booleans, arrays and dictionaries",
            godot::global::type_string(other.ord().into())
        )),
    }
}
