//! Has the real `helm` and `kustomize` build a unit, without the network and without plugins.

use std::io::ErrorKind;
use std::path::Path;
use std::process::{Command, Stdio};

use endpoints_core::Version;
use endpoints_core::page::Kind;

use super::settings::Install;

/// Nothing can listen on port 0. Remote parts are found before a tool runs, so this is only a second guard.
const NO_PROXY: &str = "http://127.0.0.1:0";
/// Of a tool's complaint.
const MOST_LETTERS: usize = 300;

/// An error is the reason why the chart is not checked.
pub fn chart(folder: &Path, install: &Install, version: Version) -> Result<String, String> {
    let mut helm = offline("helm");
    helm.args(["template", "--skip-tests", "--kube-version", &format!("{}.0", version.as_str())]);
    // A schema may refer to others on the web.
    helm.arg("--skip-schema-validation");
    helm.arg(format!("--namespace={}", install.namespace.as_deref().unwrap_or("default")));
    // Without a cluster, Helm knows the groups but not their kinds, and a chart would fall back on old versions.
    for kind in Kind::ALL.iter().filter(|kind| !kind.is_gateway_api()) {
        helm.arg(format!("--api-versions={}/{}", kind.api_version(), kind.name()));
    }
    for values in &install.values {
        helm.arg("--values").arg(values);
    }
    helm.arg("--").arg(install.release.as_deref().unwrap_or("release")).arg(folder);
    let complaint = match run(helm).ok_or("helm is not on the PATH.")? {
        Ok(text) => return Ok(text),
        Err(complaint) => complaint,
    };
    Err(match complaint.split_once("missing in charts/ directory: ") {
        Some((_, names)) => format!("It needs the charts {names}. Run `helm dependency build` there first."),
        None => format!("helm cannot render it. If it needs values, name them in endpoints.toml. {complaint}"),
    })
}

/// `is_confined` if all that it includes lies in the tree. It may then reach out of its own folder, as Flux allows.
pub fn overlay(folder: &Path, is_confined: bool) -> Result<String, String> {
    let build = |(program, verb)| {
        let mut command = offline(program);
        command.arg(verb).args(is_confined.then_some("--load-restrictor=LoadRestrictionsNone")).arg(folder);
        run(command)
    };
    let built = [("kustomize", "build"), ("kubectl", "kustomize")].into_iter().find_map(build);
    built
        .ok_or("Neither kustomize nor kubectl is on the PATH.")?
        .map_err(|why| format!("kustomize cannot build it. {why}"))
}

fn offline(program: &str) -> Command {
    let mut command = Command::new(program);
    command.stdin(Stdio::null()).env("GIT_ALLOW_PROTOCOL", "none").env("HELM_NO_PLUGINS", "1");
    command
        .envs(["HTTP_PROXY", "HTTPS_PROXY"].map(|name| (name, NO_PROXY)))
        .env_remove("NO_PROXY")
        .env_remove("no_proxy");
    command
}

/// What it printed, or what it complained of. `None` if there is no such program.
fn run(mut command: Command) -> Option<Result<String, String>> {
    Some(match command.output() {
        Err(error) if error.kind() == ErrorKind::NotFound => return None,
        Err(error) => Err(error.to_string()),
        Ok(output) if output.status.success() => Ok(String::from_utf8_lossy(&output.stdout).into_owned()),
        Ok(output) => {
            let errors = String::from_utf8_lossy(&output.stderr);
            let from_error = errors.find("Error:").map_or(&*errors, |at| &errors[at..]);
            let complaint = from_error.split("\n\n").next().unwrap_or_default().split_whitespace();
            Err(complaint.collect::<Vec<_>>().join(" ").chars().take(MOST_LETTERS).collect())
        }
    })
}
