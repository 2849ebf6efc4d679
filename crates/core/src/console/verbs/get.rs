//! `kubectl get`.

use super::{Reach, Verb};
use crate::api::Kind;
use crate::console::format::{self, Format};
use crate::console::lookup::{Found, identity};
use crate::console::resource::qualified;
use crate::console::{Call, Context, Effect, Flag, complete, fields, flags, lookup};
use crate::print::jsonpath::{self, Path};
use crate::print::{objects, table};
use crate::words::join;
use crate::yaml::{self, Node, json, kyaml};

pub const VERB: Verb = Verb {
    name: "get",
    arguments: "TYPE[,TYPE...]|all [NAME...]",
    flags: &[
        flags::NAMESPACE,
        flags::ALL_NAMESPACES,
        flags::SELECTOR,
        flags::OUTPUT,
        flags::SHOW_LABELS,
        flags::NO_HEADERS,
        flags::WATCH,
        lookup::FILENAME,
        LABEL_COLUMNS,
        SORT_BY,
        SHOW_KIND,
        fields::FIELD_SELECTOR,
        lookup::IGNORE_NOT_FOUND,
        format::TEMPLATE,
    ],
    reach: Reach::Reads,
    run,
    complete: |context, call| complete::resources(context, call, TYPES),
};

pub(super) const TYPES: &[&str] = &[
    "all",
    "daemonsets",
    "deployments",
    "endpoints",
    "endpointslices",
    "ep",
    "gatewayclasses",
    "gateways",
    "grpcroutes",
    "httproutes",
    "ingressclasses",
    "referencegrants",
    "ingresses",
    "jobs",
    "namespaces",
    "networkpolicies",
    "nodes",
    "pods",
    "rc",
    "replicasets",
    "services",
    "statefulsets",
    "svc",
];

const LABEL_COLUMNS: Flag = Flag::valued("label-columns", "KEY,...").short('L');
pub(super) const SORT_BY: Flag = Flag::valued("sort-by", "PATH");
const SHOW_KIND: Flag = Flag::switch("show-kind");

fn run(context: Context, call: &Call, effect: &mut Effect) -> Result<(), String> {
    effect.watches = call.is_on(&flags::WATCH);
    if effect.watches && !context.is_live {
        return Err("there is nothing to watch outside the page".into());
    }
    format::check_release(call.output(), context.cluster.behaviour)?;
    let format = Format::parse(call.output(), call.value(&format::TEMPLATE))
        .ok_or_else(|| format!("the output format \"{}\" is not supported here", call.output()))?;
    if effect.watches && !matches!(format, Ok(Format::Table)) {
        return Err("only a table can be watched here".into());
    }
    let found = lookup::find(context, call, lookup::fetch, effect)?;
    if found.objects.is_empty() {
        if matches!(format, Ok(Format::Table)) {
            lookup::report_none(context, call, &found, effect);
        }
        if found.is_single || effect.output.exit_code != 0 || call.is_on(&lookup::IGNORE_NOT_FOUND) {
            return Ok(());
        }
    }
    if matches!(format, Ok(Format::Table)) {
        effect.offer = crate::console::programs::addons::offer(context, &found.objects);
    }
    match format.and_then(|format| print(context, call, &format, found)) {
        Ok(text) => effect.output.stdout += &text,
        Err(why) => effect.fail(&format!("error: {why}")),
    }
    Ok(())
}

fn print(context: Context, call: &Call, format: &Format, mut found: Found) -> Result<String, String> {
    if let Some(path) = call.value(&SORT_BY) {
        let path = Path::relaxed(path)?;
        found.objects.chunk_by_mut(|a, b| a.0 == b.0).for_each(|rows| sort(rows, &path));
    }
    let items = |found: Found| -> Vec<Node> { found.objects.into_iter().map(|(_, object)| object).collect() };
    let root = |found: Found| {
        if found.is_single { items(found).remove(0) } else { objects::list(context.cluster, items(found)) }
    };
    Ok(match format {
        Format::Name => {
            found.objects.iter().map(|(kind, object)| qualified(*kind, identity(object).1) + "\n").collect()
        }
        Format::Yaml => yaml::write::to_string(&root(found)),
        Format::Kyaml => kyaml::to_string(&root(found)),
        Format::Json => json::to_string(&root(found)),
        Format::Template(template) => {
            template.print(&root(found)).map_err(|why| format!("error executing jsonpath: {why}"))?
        }
        Format::Columns(columns) => table::custom(columns, &items(found), call.is_on(&flags::NO_HEADERS))?,
        Format::Table => {
            let shows_kind = found.has_several_kinds || call.is_on(&SHOW_KIND);
            let tables = found.objects.chunk_by(|a, b| a.0 == b.0);
            let gap = if call.is_on(&flags::NO_HEADERS) { "" } else { "\n" };
            join(tables.map(|rows| rows_of(rows, call, shows_kind, context.cluster.clock())), gap)
        }
    })
}

/// Objects that lack the field come first, and numbers come before text.
fn sort(rows: &mut [(Kind, Node)], path: &Path) {
    rows.sort_by_cached_key(|(_, object)| {
        let value = path.find(object, object).ok()?.first().copied()?;
        Some((value.int().is_none(), value.int(), jsonpath::text(value)))
    });
}

fn rows_of(rows: &[(Kind, Node)], call: &Call, shows_kind: bool, now: i64) -> String {
    let kind = rows[0].0;
    let keys = call.values(&LABEL_COLUMNS).flat_map(|keys| keys.split(','));
    let options = table::Options {
        is_wide: call.output() == "wide",
        shows_namespace: call.is_on(&flags::ALL_NAMESPACES),
        shows_labels: call.is_on(&flags::SHOW_LABELS),
        label_columns: &keys.collect::<Vec<_>>(),
        hides_headers: call.is_on(&flags::NO_HEADERS),
        name_prefix: &if shows_kind { qualified(kind, "") } else { String::new() },
    };
    table::table(kind, rows.iter().map(|(_, object)| object), options, now)
}
