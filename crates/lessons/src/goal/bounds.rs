//! A number that a goal asks for: `2`, or `{min: 2, max: 3}`.

use std::fmt;

use serde::de::value::MapAccessDeserializer;
use serde::de::{self, MapAccess, Unexpected, Visitor};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Bounds {
    Exactly(u32),
    Within(Range),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Range {
    pub min: Option<u32>,
    pub max: Option<u32>,
}

impl Bounds {
    pub fn holds(self, number: u32) -> bool {
        match self {
            Self::Exactly(wanted) => number == wanted,
            Self::Within(Range { min, max }) => (min.unwrap_or(0)..=max.unwrap_or(u32::MAX)).contains(&number),
        }
    }

    pub fn is_below(self, number: u32) -> bool {
        matches!(self, Self::Exactly(most) | Self::Within(Range { max: Some(most), .. }) if most < number)
    }

    pub fn flaw(self) -> Option<&'static str> {
        match self {
            Self::Within(Range { min: None, max: None }) => Some("bounds need `min` or `max`"),
            Self::Within(Range { min: Some(min), max: Some(max) }) if min > max => Some("`min` is above `max`"),
            _ => None,
        }
    }

    /// A sentence for the reader, if `number` is out of bounds.
    pub fn unmet(self, label: &str, number: u32) -> Option<String> {
        (!self.holds(number)).then(|| format!("{label}: {number}. The step asks for {self}."))
    }
}

impl fmt::Display for Bounds {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Exactly(number) => write!(out, "{number}"),
            Self::Within(Range { min: Some(min), max: Some(max) }) => write!(out, "{min} to {max}"),
            Self::Within(Range { min: None, max: Some(max) }) => write!(out, "at most {max}"),
            Self::Within(Range { min, max: None }) => write!(out, "at least {}", min.unwrap_or(0)),
        }
    }
}

/// By hand, since an untagged enum would lose both the line and the cause of a fault.
impl<'de> Deserialize<'de> for Bounds {
    fn deserialize<D: de::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(BoundsVisitor)
    }
}

struct BoundsVisitor;

impl<'de> Visitor<'de> for BoundsVisitor {
    type Value = Bounds;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a whole number without quotes, or bounds such as `{min: 1}`")
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<Bounds, E> {
        number.try_into().map(Bounds::Exactly).map_err(|_| E::invalid_value(Unexpected::Unsigned(number), &self))
    }

    fn visit_map<A: MapAccess<'de>>(self, entries: A) -> Result<Bounds, A::Error> {
        Range::deserialize(MapAccessDeserializer::new(entries)).map(Bounds::Within)
    }
}
