//! What kubectl tells of the cluster itself: `version`, `cluster-info` and `api-resources`.

use itertools::Itertools;

use super::{Reach, Verb};
use crate::api::{Kind, ip};
use crate::console::flags::{NO_HEADERS, OUTPUT};
use crate::console::resource::plural;
use crate::console::{Call, Context, Effect, Flag, complete};
use crate::print::{objects, table};
use crate::store::system::{DNS_NAMESPACE, DNS_SERVICE};

const CLIENT: Flag = Flag::switch("client");
const NAMESPACED: Flag = Flag::switch("namespaced");
const GROUP: Flag = Flag::valued("api-group", "GROUP");

pub const VERSION: Verb = Verb {
    name: "version",
    arguments: "",
    flags: &[CLIENT],
    reach: Reach::Reads,
    run: version,
    complete: complete::nothing,
};
pub const CLUSTER_INFO: Verb = Verb { name: "cluster-info", flags: &[], run: cluster_info, ..VERSION };
pub const API_RESOURCES: Verb = Verb {
    name: "api-resources",
    flags: &[NAMESPACED, GROUP, OUTPUT.choices(&["name"]), NO_HEADERS],
    run: api_resources,
    ..VERSION
};
pub const API_VERSIONS: Verb = Verb { name: "api-versions", run: api_versions, ..CLUSTER_INFO };

fn version(context: Context, call: &Call, effect: &mut Effect) -> Result<(), String> {
    let version = objects::git_version(context.cluster);
    effect.say(&format!("Client Version: {version}"));
    if !call.is_on(&CLIENT) {
        effect.say(&format!("Server Version: {version}"));
    }
    Ok(())
}

/// Where kubectl reaches the API server: as on minikube, for whose machine the first node stands.
pub(super) fn server(context: Context) -> String {
    let address = context.cluster.store.nodes().first().and_then(|node| node.addresses.first());
    format!("https://{}", ip::with_port(address.map_or("127.0.0.1", |ip| ip.as_str()), 8443))
}

fn cluster_info(context: Context, call: &Call, effect: &mut Effect) -> Result<(), String> {
    if !call.words.is_empty() {
        return Err(call.wrong_arguments());
    }
    let server = server(context);
    effect.say(&format!("Kubernetes control plane is running at {server}"));
    if context.services.get(DNS_NAMESPACE, DNS_SERVICE).is_some_and(|state| state.service.is_some()) {
        effect.say(&format!(
            "CoreDNS is running at {server}/api/v1/namespaces/{DNS_NAMESPACE}/services/{DNS_SERVICE}:dns/proxy"
        ));
    }
    Ok(())
}

fn api_resources(_: Context, call: &Call, effect: &mut Effect) -> Result<(), String> {
    let kinds = Kind::served()
        .filter(|kind| call.value(&NAMESPACED).is_none() || call.is_on(&NAMESPACED) == kind.is_namespaced())
        .filter(|kind| call.value(&GROUP).is_none_or(|group| group == kind.group()))
        .sorted_by_key(|kind| (kind.group(), kind.plural()));
    let mut text = String::new();
    match call.output() {
        "name" => kinds.for_each(|kind| effect.say(&plural(kind))),
        "" => {
            if !call.is_on(&NO_HEADERS) {
                text += "NAME\tSHORTNAMES\tAPIVERSION\tNAMESPACED\tKIND\n";
            }
            for kind in kinds {
                let (short, version) = (kind.short_names().join(","), kind.api_version());
                text += &format!("{}\t{short}\t{version}\t{}\t{}\n", kind.plural(), kind.is_namespaced(), kind.name());
            }
        }
        _ => return Err("api-resources prints only a table or -o name here".into()),
    }
    effect.output.stdout += &table::aligned(&text);
    Ok(())
}

fn api_versions(_: Context, _: &Call, effect: &mut Effect) -> Result<(), String> {
    Kind::served().map(Kind::api_version).sorted().dedup().for_each(|version| effect.say(version));
    Ok(())
}
