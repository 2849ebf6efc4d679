//! `kubectl create`, from files and from flags.

use super::{Reach, Verb};
use crate::api::Kind;
use crate::console::complete;
use crate::console::flags::{NAMESPACE, OUTPUT, REPLICAS, SELECTOR};
use crate::console::write::flags::{DRY_RUN, FILENAME, IMAGE, PORT, RECORD, SAVE_CONFIG, VALIDATE};
use crate::console::write::{self, Attempt, Outcome, Writer, build};
use crate::store::invent;
use crate::yaml::Node;

pub const VERB: Verb = Verb {
    name: "create",
    arguments: "",
    flags: &[FILENAME, NAMESPACE, SELECTOR, DRY_RUN, OUTPUT, SAVE_CONFIG, VALIDATE, RECORD],
    reach: Reach::Writes,
    run: |context, call, effect| write::run(context, call, effect, from_files),
    complete: complete::nothing,
};

pub const DEPLOYMENT: Verb = Verb {
    name: "create deployment",
    arguments: "NAME [-- COMMAND...]",
    flags: &[IMAGE, PORT, REPLICAS.short('r'), NAMESPACE, DRY_RUN, OUTPUT, SAVE_CONFIG],
    run: |context, call, effect| write::run(context, call, effect, deployment),
    ..VERB
};

pub const JOB: Verb = Verb {
    name: "create job",
    flags: &[IMAGE, NAMESPACE, DRY_RUN, OUTPUT, SAVE_CONFIG],
    run: |context, call, effect| write::run(context, call, effect, job),
    ..DEPLOYMENT
};

pub const NEW_NAMESPACE: Verb = Verb {
    name: "create namespace",
    arguments: "NAME",
    flags: &[DRY_RUN, OUTPUT, SAVE_CONFIG],
    run: |context, call, effect| write::run(context, call, effect, namespace),
    ..VERB
};

fn from_files(writer: &mut Writer) -> Outcome {
    if !writer.call.words.is_empty() {
        let asked = writer.call.words[0];
        return Err(match asked {
            "service" => "create service takes clusterip, nodeport, loadbalancer or externalname".into(),
            "secret" => "create secret takes generic, tls or docker-registry".into(),
            _ => format!("\"create {asked}\" is not supported here: write the object out, and use create -f"),
        });
    }
    for manifest in writer.manifests()? {
        writer.create(manifest.key.kind, manifest.root, "created", Attempt::File("creating", manifest.file));
    }
    Ok(())
}

/// The image's own name. One that has to be mended gets a suffix, as from `generateName`.
fn container_name(image: &str) -> String {
    let last = image.rsplit('/').next().unwrap_or(image);
    let name = last.split([':', '@']).next().unwrap_or(last);
    if name.contains(['_', '.']) {
        invent::generated_name(&format!("{}-", name.replace(['_', '.'], "-")), 0)
    } else {
        name.into()
    }
}

fn deployment(writer: &mut Writer) -> Outcome {
    let call = writer.call;
    build::required(call, &IMAGE)?;
    let (name, images, port) = (writer.name()?, build::listed(call, &IMAGE), build::number(call, &PORT)?);
    if images.len() > 1 && !call.command.is_empty() {
        return Err("cannot specify multiple --image options and command".into());
    }
    let containers = images.iter().enumerate().map(|(position, image)| {
        let port = port.filter(|&port| position == 0 && port > 0);
        build::container(&container_name(image), image, port).with("command", build::strings(&call.command))
    });
    let labels = Node::map().with("app", name);
    let template = Node::map()
        .with("metadata", Node::map().with("labels", labels.clone()))
        .with("spec", Node::map().with("containers", Node::list(containers)));
    let spec = Node::map()
        .with("replicas", build::number(call, &REPLICAS)?.unwrap_or(1))
        .with("selector", Node::map().with("matchLabels", labels.clone()))
        .with("strategy", Node::map())
        .with("template", template);
    let root = build::object(writer, Kind::Deployment, name, labels).with("spec", spec);
    writer.create(Kind::Deployment, root, "created", Attempt::Wrapped("failed to create deployment"));
    Ok(())
}

fn job(writer: &mut Writer) -> Outcome {
    let (call, name) = (writer.call, writer.name()?);
    let image = call.value(&IMAGE).ok_or("either --image or --from must be specified")?;
    let container = build::container(name, image, None).with("command", build::strings(&call.command));
    let pod = Node::map().with("containers", Node::list([container])).with("restartPolicy", "Never");
    let spec = Node::map().with("template", Node::map().with("metadata", Node::map()).with("spec", pod));
    let root = build::object(writer, Kind::Job, name, Node::default()).with("spec", spec);
    writer.create(Kind::Job, root, "created", Attempt::Wrapped("failed to create job"));
    Ok(())
}

fn namespace(writer: &mut Writer) -> Outcome {
    let root = build::object(writer, Kind::Namespace, writer.name()?, Node::default()).with("spec", Node::map());
    writer.create(Kind::Namespace, root, "created", Attempt::Plain);
    Ok(())
}
