//! `kubectl run`.

use super::{Reach, Verb};
use crate::api::Kind;
use crate::console::client::attach;
use crate::console::flags::{NAMESPACE, OUTPUT};
use crate::console::write::flags::{DRY_RUN, IMAGE, LABELS, OVERRIDES, PORT, RECORD, SAVE_CONFIG};
use crate::console::write::{self, Attempt, Outcome, Writer, build, with_path};
use crate::console::{Flag, complete};
use crate::yaml::Node;

const ENV: Flag = Flag::valued("env", "NAME=VALUE");
const EXPOSE: Flag = Flag::switch("expose");
const COMMAND: Flag = Flag::switch("command");
const RESTART: Flag = Flag::valued("restart", "POLICY").choices(&["Always", "OnFailure", "Never"]);
const PULL_POLICY: Flag = Flag::valued("image-pull-policy", "POLICY");
const ANNOTATIONS: Flag = Flag::valued("annotations", "KEY=VALUE");

const NO_PORT: &str = "--port must be set when exposing a service\nSee 'kubectl run -h' for help and examples";

pub const VERB: Verb = Verb {
    name: "run",
    arguments: "NAME [-- ARGUMENT...]",
    flags: &[
        IMAGE,
        PORT,
        LABELS,
        ENV,
        EXPOSE,
        RESTART,
        COMMAND,
        PULL_POLICY,
        ANNOTATIONS,
        OVERRIDES,
        NAMESPACE,
        DRY_RUN,
        OUTPUT,
        RECORD,
        SAVE_CONFIG,
        attach::STDIN,
        attach::TTY,
        attach::ATTACH,
        attach::REMOVE,
        attach::QUIET,
    ],
    reach: Reach::Writes,
    run: |context, call, effect| write::run(context, call, effect, run),
    complete: complete::nothing,
};

fn run(writer: &mut Writer) -> Outcome {
    attach::check(writer.call, writer.dry_run != write::DryRun::No)?;
    let mut pod = pod(writer)?;
    if writer.call.is_on(&attach::REMOVE) {
        // Its process has ended by the time that it is deleted, so there is no grace period to wait out.
        pod = with_path(&pod, "spec.terminationGracePeriodSeconds", 1_i64.into());
    }
    if writer.call.is_on(&EXPOSE) {
        let port = build::number(writer.call, &PORT)?.ok_or(NO_PORT)?;
        let port = Node::map().with("port", port).with("protocol", "TCP").with("targetPort", port);
        let spec = Node::map().with("ports", Node::list([port])).with("selector", pod.at("metadata.labels").clone());
        let labels = build::labels(writer.call, &LABELS)?.unwrap_or_default();
        let service = build::object(writer, Kind::Service, pod.at("metadata.name").str(), labels).with("spec", spec);
        writer.create(Kind::Service, service, "created", Attempt::Plain);
        if writer.call.output() == "yaml" {
            writer.effect.say("---");
        }
    }
    writer.create(Kind::Pod, pod, "created", Attempt::Plain);
    if attach::is_wanted(writer.call) && writer.effect.output.exit_code == 0 {
        attach::run(writer.context, writer.call, writer.call.value(&IMAGE).unwrap_or_default(), writer.effect);
    }
    Ok(())
}

/// The Pod that the command's flags describe.
pub fn pod(writer: &Writer) -> Result<Node, String> {
    let call = writer.call;
    let image = build::required(call, &IMAGE)?;
    let (&name, arguments) = call.words.split_first().ok_or("NAME is required for run")?;
    let restart = call.value(&RESTART).unwrap_or("Always");
    if !RESTART.choices.contains(&restart) {
        return Err(format!("invalid restart policy: {restart}"));
    }
    let mut env = Vec::new();
    for pair in call.values(&ENV) {
        let (name, value) = pair.split_once('=').ok_or_else(|| format!("invalid env: {pair}"))?;
        env.push(Node::map().with("name", name).with("value", (!value.is_empty()).then_some(value)));
    }
    let arguments = build::strings(&[arguments, &call.command].concat());
    let container = build::container(name, image, build::number(call, &PORT)?)
        .with(if call.is_on(&COMMAND) { "command" } else { "args" }, arguments)
        .with("env", Node::list_or_null(env))
        .with("imagePullPolicy", call.value(&PULL_POLICY))
        .with("stdin", call.is_on(&attach::STDIN).then_some(true))
        .with("stdinOnce", call.is_on(&attach::STDIN).then_some(true))
        .with("tty", call.is_on(&attach::TTY).then_some(true));
    let spec = Node::map()
        .with("containers", Node::list([container]))
        .with("dnsPolicy", "ClusterFirst")
        .with("restartPolicy", restart);
    let labels = build::labels(call, &LABELS)?.unwrap_or_else(|| Node::map().with("run", name));
    let root = build::object(writer, Kind::Pod, name, labels).with("spec", spec);
    build::overridden(
        call,
        with_path(&root, "metadata.annotations", build::pairs(&call.values(&ANNOTATIONS).collect::<Vec<_>>())?),
    )
}
