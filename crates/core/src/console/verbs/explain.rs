//! `kubectl explain`, in kubectl's layout and in this project's words.

use super::{Reach, Verb};
use crate::api::schema::{self, FieldShape, Form, Shape};
use crate::console::resource::kind_named;
use crate::console::{Call, Context, Effect, Flag, complete};
use crate::explain::fields::{self, Help};
use crate::source::Release;

const RECURSIVE: Flag = Flag::switch("recursive");
const API_VERSION: Flag = Flag::valued("api-version", "GROUP/VERSION");
const WIDTH: usize = 76;

pub const VERB: Verb = Verb {
    name: "explain",
    arguments: "TYPE[.FIELD...]",
    flags: &[RECURSIVE, API_VERSION],
    reach: Reach::Reads,
    run,
    complete: |context, call| match call.words[..] {
        [] => complete::resources(context, call, &["svc", "ep", "endpointslices", "ing", "netpol", "pod", "deploy"]),
        _ => Vec::new(),
    },
};

fn run(context: Context, call: &Call, effect: &mut Effect) -> Result<(), String> {
    let [asked] = call.words[..] else { return Err("name one type or field, such as service.spec.type".into()) };
    let (word, path) = asked.split_once('.').map_or((asked, ""), |(word, path)| (word, path.trim_end_matches('.')));
    let Ok(kind) = kind_named(word) else {
        effect.fail(&format!("error: the server doesn't have a resource type \"{word}\""));
        return Ok(());
    };
    let root =
        schema::root(kind.name()).ok_or_else(|| format!("the fields of a {} are not known here", kind.name()))?;
    if let Some(version) = call.value(&API_VERSION).filter(|version| !kind.is_served_as(version)) {
        effect.fail(&format!("error: couldn't find resource for \"{version}, Resource={}\"", kind.plural()));
        return Ok(());
    }
    let mut page = Page { effect, release: context.cluster.behaviour.release };
    let field = match fields::find(kind, path) {
        _ if path.is_empty() => None,
        Ok((field, help)) if field.since <= page.release => Some((field, help)),
        found => {
            let step = found.map_or_else(|step| step, |(field, _)| field.name);
            effect.fail(&format!("error: field \"{step}\" does not exist"));
            return Ok(());
        }
    };
    if !kind.group().is_empty() {
        page.effect.say(&format!("GROUP:      {}", kind.group()));
    }
    let version = kind.api_version().rsplit('/').next().unwrap_or_default();
    page.effect.say(&format!("KIND:       {}\nVERSION:    {version}\n", kind.name()));
    let (shape, help) = field.map_or((root, Help::of_kind(kind)), |(field, help)| (field.shape, help));
    if let Some((field, _)) = field {
        page.effect.say(&format!("FIELD: {} <{}>", field.name, type_name(shape)));
        if help.choices().next().is_some() {
            page.effect.say("ENUM:");
            help.choices().for_each(|choice| page.effect.say(&format!("    {choice}")));
        }
        page.effect.say("");
    }
    page.effect.say("DESCRIPTION:");
    page.paragraph(if help.text.is_empty() { "The playground has no description of this field." } else { help.text });
    let inner = shape.item().unwrap_or(shape);
    if !inner.fields().is_empty() {
        page.effect.say("\nFIELDS:");
        page.fields(inner, "  ", call.is_on(&RECURSIVE));
    }
    Ok(())
}

struct Page<'a> {
    effect: &'a mut Effect,
    release: Release,
}

impl Page<'_> {
    fn fields(&mut self, owner: Shape, margin: &str, is_recursive: bool) {
        let release = self.release;
        for FieldShape { name, shape, .. } in owner.fields().iter().filter(|field| field.since <= release) {
            let help = Help::of_field(owner, name);
            let mark = if help.is_required { " -required-" } else { "" };
            self.effect.say(&format!("{margin}{name}\t<{}>{mark}", type_name(*shape)));
            if help.choices().next().is_some() {
                self.effect.say(&format!("{margin}enum: {}", crate::words::join(help.choices(), ", ")));
            }
            if is_recursive {
                self.fields(shape.item().unwrap_or(*shape), &format!("{margin}  "), true);
            } else {
                self.paragraph(help.text);
                self.effect.say("");
            }
        }
    }

    fn paragraph(&mut self, mut text: &str) {
        while !text.is_empty() {
            let gap = text.get(..=WIDTH).and_then(|line| line.rfind(' '));
            let (line, rest) = text.split_at(gap.unwrap_or(text.len()));
            self.effect.say(&format!("    {line}"));
            text = rest.trim_start();
        }
    }
}

fn type_name(shape: Shape) -> String {
    match (shape.form(), shape.item(), shape.values()) {
        (_, Some(item), _) => format!("[]{}", type_name(item)),
        (_, _, Some(values)) => format!("map[string]{}", type_name(values)),
        (Form::Text | Form::Time, ..) => "string".into(),
        (Form::Integer, ..) => "integer".into(),
        (Form::Boolean, ..) => "boolean".into(),
        (Form::IntegerOrText, ..) => "IntOrString".into(),
        (Form::Quantity, ..) => "Quantity".into(),
        (Form::Any, ..) => "Object".into(),
        // The schema tells the two types of this name apart.
        _ => shape.name().replace("SliceEndpointPort", "EndpointPort"),
    }
}
