//! The commands with which courses install a load balancer or a controller. Each switches on our stand-in for it.

use crate::api::Kind;
use crate::console::{Context, Effect};
use crate::workloads::{Action, Addon};
use crate::yaml::Node;

/// minikube's names for them. It has none for a Gateway controller.
const MINIKUBE_NAMES: [(&str, Addon); 3] =
    [("metallb", Addon::LoadBalancer), ("ingress", Addon::Ingress), ("gateway", Addon::Gateway)];

/// Those of minikube's add-ons that courses switch on, and that do not bear on a request.
const IDLE: [&str; 5] = ["metrics-server", "dashboard", "registry", "storage-provisioner", "default-storageclass"];

/// A part of a chart's name, and what the chart installs.
const CHARTS: [(&str, Addon); 5] = [
    ("metallb", Addon::LoadBalancer),
    ("ingress-nginx", Addon::Ingress),
    ("envoyproxy/gateway-helm", Addon::Gateway),
    ("nginx-gateway-fabric", Addon::Gateway),
    ("kgateway", Addon::Gateway),
];

pub fn command(addon: Addon, is_on: bool) -> String {
    let name = MINIKUBE_NAMES.iter().find(|(_, own)| *own == addon).map_or("", |(name, _)| name);
    match (addon, is_on) {
        (Addon::LoadBalancer, true) => "minikube tunnel".into(),
        _ => format!("minikube addons {} {name}", if is_on { "enable" } else { "disable" }),
    }
}

/// A button's label and command, for a table in which an object waits for an address.
pub fn offer(context: Context, objects: &[(Kind, Node)]) -> Option<(String, String)> {
    let waits = |(kind, object): &(Kind, Node)| {
        let addon = Addon::ALL.into_iter().find(|addon| addon.kind() == *kind && !context.cluster.runs(*addon))?;
        let has_address = ["status.loadBalancer.ingress", "status.addresses"].iter().any(|at| !object.at(at).is_null());
        (!has_address && (*kind != Kind::Service || object.at("spec.type").str() == "LoadBalancer")).then_some(addon)
    };
    objects.iter().find_map(waits).map(|addon| (format!("Start {}", addon.title()), command(addon, true)))
}

pub fn switch(context: Context, addon: Addon, on: bool, effect: &mut Effect) -> Result<(), String> {
    if !context.is_live {
        return Err("there is no running cluster here".into());
    }
    if effect.cluster().runs(addon) != on {
        effect.actions.push(Action::Addon { addon, on });
        effect.carry_out_actions();
    }
    Ok(())
}

/// `minikube addons …`.
pub fn minikube(context: Context, words: &[&str], effect: &mut Effect) -> Result<(), String> {
    match *words {
        ["list"] => {
            for (name, addon) in MINIKUBE_NAMES {
                effect.say(&format!("{name}: {}", if effect.cluster().runs(addon) { "enabled" } else { "disabled" }));
            }
        }
        [verb @ ("enable" | "disable"), name] => {
            let known = MINIKUBE_NAMES.iter().find(|(own, _)| *own == name);
            match known {
                Some(&(_, addon)) => switch(context, addon, verb == "enable", effect)?,
                None if IDLE.contains(&name) => effect.note("This add-on has no effect here."),
                None => return Err("the add-ons here are metallb, ingress and gateway".into()),
            }
            effect.say(&format!("The '{name}' addon is {verb}d"));
        }
        _ => return Err("minikube addons takes list, enable NAME or disable NAME".into()),
    }
    Ok(())
}

pub fn cloud_provider_kind(context: Context, _: &[&str], effect: &mut Effect) -> Result<(), String> {
    switch(context, Addon::LoadBalancer, true, effect)
}

pub fn helm(context: Context, words: &[&str], effect: &mut Effect) -> Result<(), String> {
    let chart = CHARTS.iter().find(|(name, _)| words.iter().any(|word| word.contains(name)));
    match (words, chart) {
        // No chart is ever fetched, so there is no list of them to keep.
        (["repo", "add" | "update", ..], _) => {}
        ([verb @ ("install" | "upgrade" | "uninstall"), ..], Some(&(_, addon))) => {
            let is_on = *verb != "uninstall";
            switch(context, addon, is_on, effect)?;
            if is_on {
                effect.note(&format!("The chart and its values are not read. The cluster now has {}.", addon.title()));
            }
        }
        _ => return Err("no chart is read here. Paste the output of helm template into the text".into()),
    }
    Ok(())
}
