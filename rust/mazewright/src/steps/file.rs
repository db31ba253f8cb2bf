//! A settings file of steps, which people type.

use std::fmt;

use serde::de::{self, DeserializeOwned, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::{Map, Value, json};

use super::{OpenLoops, PaintGround, PlaceMarkers, Step};
use crate::format::plain_keyword;
use crate::{Draft, Error};

const STEPS: &str = "place_markers, paint_ground or open_loops";
/// The fields whose values are choices, which may be typed like the names of fields.
const CHOICES: [&str; 6] = ["step", "spot", "area", "solution", "shape", "walls"];

/// One of the steps that need no code, as a settings file lists them.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs, reason = "each holds the step of its name")]
pub enum BuiltInStep {
    PlaceMarkers(PlaceMarkers),
    PaintGround(PaintGround),
    OpenLoops(OpenLoops),
}

impl BuiltInStep {
    /// Reads a settings file. A field that a step doesn't have is an error, and one that is left
    /// out has its default.
    ///
    /// ```
    /// use mazewright::BuiltInStep;
    ///
    /// let file = r#"{"steps": [{"step": "place_markers", "kind": "torch", "spot": "walls"}]}"#;
    /// assert_eq!(BuiltInStep::list_from_json(file)?.len(), 1);
    /// let misspelt = BuiltInStep::list_from_json(&file.replace("spot", "sopt"));
    /// assert!(misspelt.is_err_and(|error| error.to_string().contains("sopt")));
    /// # Ok::<(), mazewright::Error>(())
    /// ```
    pub fn list_from_json(text: &str) -> Result<Vec<Self>, Error> {
        #[derive(Deserialize)]
        #[serde(deny_unknown_fields, expecting = "an object with a list of \"steps\"")]
        struct File {
            #[serde(alias = "Steps", alias = "STEPS")]
            steps: Vec<BuiltInStep>,
        }
        let text = text.trim_start_matches('\u{feff}');
        let steps = match text.trim_start().starts_with('[') {
            true => serde_json::from_str(text),
            false => serde_json::from_str(text).map(|file: File| file.steps),
        };
        steps.map_err(|error| match error.is_data() {
            true => Error::File(error.to_string()),
            false => Error::File(format!("this is not JSON: {error}")),
        })
    }

    fn inner(&self) -> &dyn Step {
        match self {
            Self::PlaceMarkers(step) => step,
            Self::PaintGround(step) => step,
            Self::OpenLoops(step) => step,
        }
    }

    fn from_fields(mut fields: Map<String, Value>) -> Result<Self, String> {
        let name = fields.remove("step").ok_or(format!("a step needs a \"step\": {STEPS}"))?;
        for (amount, other) in [("density", "count"), ("coverage", "count"), ("share", "count")] {
            let is_set = |name| fields.get(name).and_then(Value::as_f64).is_some_and(|it| it > 0.0);
            if is_set(amount) && is_set(other) {
                return Err(format!("give {amount} or {other}, not both"));
            }
        }
        if name == "open_loops" && fields.contains_key("count") && !fields.contains_key("walls") {
            return Err("count is for \"walls\": \"thin\"; dead ends take a share".into());
        }
        let step = match name.as_str() {
            Some("place_markers") => read(fields).map(Self::PlaceMarkers),
            Some("paint_ground") => read(fields).map(Self::PaintGround),
            Some("open_loops") => read(fields).map(Self::OpenLoops),
            _ => Err(format!("{name} is no step; use {STEPS}")),
        }?;
        step.validate().map_err(|error| error.to_string())?;
        Ok(step)
    }
}

impl Step for BuiltInStep {
    fn name(&self) -> String {
        self.inner().name()
    }

    fn stream(&self) -> String {
        self.inner().stream()
    }

    fn validate(&self) -> Result<(), Error> {
        self.inner().validate()
    }

    fn apply(&self, draft: &mut Draft) -> Result<(), Error> {
        self.inner().apply(draft)
    }
}

impl<'de> Deserialize<'de> for BuiltInStep {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Fields)
    }
}

/// Reads a step inside the parser, which adds the line to each error.
struct Fields;

impl<'de> Visitor<'de> for Fields {
    type Value = BuiltInStep;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a step, such as {\"step\": \"open_loops\"}")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<BuiltInStep, A::Error> {
        let mut fields = Map::new();
        while let Some((name, mut value)) = entries.next_entry::<String, Value>()? {
            let name = plain_keyword(&name);
            if let Some(choice) = value.as_str().filter(|_| CHOICES.contains(&name.as_str())) {
                value = plain_keyword(choice).into();
            }
            if fields.insert(name.clone(), value).is_some() {
                return Err(de::Error::custom(format!("{name} is given twice")));
            }
        }
        BuiltInStep::from_fields(fields)
            .map_err(|reason| de::Error::custom(format!("{reason}, in the step that ends")))
    }
}

fn read<S: Default + Serialize + DeserializeOwned>(
    mut fields: Map<String, Value>,
) -> Result<S, String> {
    let Value::Object(defaults) = json!(S::default()) else { unreachable!("steps are structs") };
    for (name, value) in &mut fields {
        let Some(default) = defaults.get(name) else {
            let known: Vec<&str> = defaults.keys().map(String::as_str).collect();
            return Err(format!("unknown field {name:?} (the fields are {})", known.join(", ")));
        };
        // Godot's own JSON class writes 7 as 7.0.
        if let Some(whole) = value.as_f64().filter(|it| default.is_i64() && it.fract() == 0.0) {
            *value = (whole as i64).into();
        }
        // One at a time, since the parser's own error would not name the field.
        S::deserialize(json!({ name: value })).map_err(|error| format!("{name}: {error}"))?;
    }
    S::deserialize(Value::Object(fields)).map_err(|error| error.to_string())
}
