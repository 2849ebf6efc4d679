//! Which fields each type has, read from `schema.txt`.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use crate::source::Release;

/// What a field holds, in the notation of `schema.txt`. A named type also knows its line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shape(&'static str, Option<u16>);

#[derive(Clone, Copy)]
pub struct FieldShape {
    pub name: &'static str,
    pub shape: Shape,
    /// The first release that knows it.
    pub since: Release,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    Text,
    Integer,
    Boolean,
    IntegerOrText,
    Quantity,
    Time,
    Map,
    List,
    Any,
}

fn lines() -> impl Iterator<Item = &'static str> {
    let texts = [include_str!("schema.txt"), include_str!("gateway/schema.txt")];
    texts.into_iter().flat_map(str::lines).filter(|line| !line.starts_with('#'))
}

static LINE_OF_TYPE: LazyLock<FxHashMap<&str, u16>> =
    LazyLock::new(|| lines().filter_map(|line| line.split(' ').next()).zip(0..).collect());

static TYPES: LazyLock<Vec<Vec<FieldShape>>> = LazyLock::new(|| {
    let field = |word: &'static str| {
        let (name, shape) = word.split_once(':').unwrap_or((word, ""));
        let (minor, name) = name.split_once('+').unwrap_or(("", name));
        FieldShape { name, shape: Shape::parse(shape), since: Release(minor.parse().unwrap_or(0)) }
    };
    lines().map(|line| line.split(' ').skip(1).map(field).collect()).collect()
});

/// The shape of a whole object.
pub fn root(kind: &str) -> Option<Shape> {
    use super::Kind;
    let checked = Kind::ALL.iter().chain(&[Kind::ConfigMap, Kind::Secret, Kind::ServiceAccount]);
    checked.map(|known| known.name()).find(|name| *name == kind).map(Shape::parse)
}

impl Shape {
    pub const ANY: Self = Self("?", None);
    pub const ANY_LIST: Self = Self("[?]", None);
    pub const LONG_INTEGER: Self = Self("##", None);

    fn parse(notation: &'static str) -> Self {
        let name = notation.trim_matches(['[', ']']);
        Self(notation, LINE_OF_TYPE.get(name).copied())
    }

    /// Of a named type.
    pub fn name(self) -> &'static str {
        self.0
    }

    pub fn form(self) -> Form {
        match self.0.as_bytes().first() {
            None => Form::Text,
            Some(b'#') => Form::Integer,
            Some(b'!') => Form::Boolean,
            Some(b'~') => Form::IntegerOrText,
            Some(b'$') => Form::Quantity,
            Some(b'@') => Form::Time,
            Some(b'[') => Form::List,
            Some(b'?') => Form::Any,
            Some(_) => Form::Map,
        }
    }

    pub fn is_scalar(self) -> bool {
        !matches!(self.form(), Form::Map | Form::List | Form::Any)
    }

    pub fn fields(self) -> &'static [FieldShape] {
        self.1.filter(|_| self.form() == Form::Map).map_or(&[], |line| &TYPES[usize::from(line)])
    }

    pub fn field(self, key: &str) -> Option<FieldShape> {
        self.fields().iter().find(|field| field.name == key).copied()
    }

    /// What the values are, in a map that takes any key.
    pub fn values(self) -> Option<Self> {
        Some(Self(self.0.strip_prefix('{')?.strip_suffix('}')?, None))
    }

    pub fn item(self) -> Option<Self> {
        Some(Self(self.0.strip_prefix('[')?.strip_suffix(']')?, self.1))
    }
}
