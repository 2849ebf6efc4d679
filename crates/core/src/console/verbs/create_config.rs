//! `kubectl create configmap`, `secret` and `serviceaccount`.

use super::{Verb, create};
use crate::api::Kind;
use crate::api::kept::{self, Values};
use crate::console::Flag;
use crate::console::flags::{NAMESPACE, OUTPUT};
use crate::console::write::flags::{DRY_RUN, SAVE_CONFIG};
use crate::console::write::{self, Attempt, Outcome, Writer, build};
use crate::yaml::Node;

const LITERAL: Flag = Flag::valued("from-literal", "KEY=VALUE");
const FILE: Flag = Flag::valued("from-file", "[KEY=]FILE");
const ENV_FILE: Flag = Flag::valued("from-env-file", "FILE");
const TYPE: Flag = Flag::valued("type", "TYPE");
const CERTIFICATE: Flag = Flag::valued("cert", "FILE");
const KEY: Flag = Flag::valued("key", "FILE");
const SERVER: Flag = Flag::valued("docker-server", "HOST");
const USER: Flag = Flag::valued("docker-username", "NAME");
const PASSWORD: Flag = Flag::valued("docker-password", "PASSWORD");
const EMAIL: Flag = Flag::valued("docker-email", "ADDRESS");

pub const CONFIG_MAP: Verb = Verb {
    name: "create configmap",
    flags: &[LITERAL, FILE, ENV_FILE, NAMESPACE, DRY_RUN, OUTPUT, SAVE_CONFIG],
    run: |context, call, effect| write::run(context, call, effect, config_map),
    ..create::NEW_NAMESPACE
};
pub const GENERIC_SECRET: Verb = Verb {
    name: "create secret generic",
    flags: &[LITERAL, FILE, ENV_FILE, TYPE, NAMESPACE, DRY_RUN, OUTPUT, SAVE_CONFIG],
    run: |context, call, effect| write::run(context, call, effect, generic_secret),
    ..CONFIG_MAP
};
pub const TLS_SECRET: Verb = Verb {
    name: "create secret tls",
    flags: &[CERTIFICATE, KEY, NAMESPACE, DRY_RUN, OUTPUT, SAVE_CONFIG],
    run: |context, call, effect| write::run(context, call, effect, tls_secret),
    ..CONFIG_MAP
};
pub const REGISTRY_SECRET: Verb = Verb {
    name: "create secret docker-registry",
    flags: &[SERVER, USER, PASSWORD, EMAIL, NAMESPACE, DRY_RUN, OUTPUT, SAVE_CONFIG],
    run: |context, call, effect| write::run(context, call, effect, registry_secret),
    ..CONFIG_MAP
};
pub const SERVICE_ACCOUNT: Verb = Verb {
    name: "create serviceaccount",
    flags: &[NAMESPACE, DRY_RUN, OUTPUT, SAVE_CONFIG],
    run: |context, call, effect| write::run(context, call, effect, service_account),
    ..CONFIG_MAP
};

fn config_map(writer: &mut Writer) -> Outcome {
    let root = build::object(writer, Kind::ConfigMap, writer.name()?, Node::default());
    let data = values(writer, "ConfigMap")?.iter().fold(Node::default(), |data, (key, value)| data.with(key, &**value));
    writer.create(Kind::ConfigMap, root.with("data", data), "created", Attempt::Wrapped("failed to create configmap"));
    Ok(())
}

fn generic_secret(writer: &mut Writer) -> Outcome {
    let (values, secret_type) = (values(writer, "Secret")?, writer.call.value(&TYPE));
    secret(writer, secret_type, values)
}

/// The files are taken as they are, unchecked.
fn tls_secret(writer: &mut Writer) -> Outcome {
    let (Some(certificate), Some(key)) = (writer.call.value(&CERTIFICATE), writer.call.value(&KEY)) else {
        return Err("key and cert must be specified".into());
    };
    let contents = [read(writer, certificate)?, read(writer, key)?];
    secret(writer, Some(kept::TLS_TYPE), kept::TLS_KEYS.map(String::from).into_iter().zip(contents).collect())
}

fn registry_secret(writer: &mut Writer) -> Outcome {
    let call = writer.call;
    let (Some(user), Some(password)) = (call.value(&USER), call.value(&PASSWORD)) else {
        return Err("--docker-username and --docker-password are required".into());
    };
    let entry = Node::map().with("username", user).with("password", password).with("email", call.value(&EMAIL));
    let entry = entry.with("auth", kept::encode(&format!("{user}:{password}")).as_str());
    let servers = Node::map().with(call.value(&SERVER).unwrap_or("https://index.docker.io/v1/"), entry);
    let config = crate::print::jsonpath::text(&Node::map().with("auths", servers));
    secret(writer, Some(kept::DOCKER_TYPE), Values::from([(kept::DOCKER_KEY.into(), config)]))
}

fn secret(writer: &mut Writer, secret_type: Option<&str>, values: Values) -> Outcome {
    let data = values.iter().fold(Node::default(), |data, (key, value)| data.with(key, &*kept::encode(value)));
    let root = build::object(writer, Kind::Secret, writer.name()?, Node::default());
    let root = root.with("data", data).with("type", secret_type);
    writer.create(Kind::Secret, root, "created", Attempt::Wrapped("failed to create secret"));
    Ok(())
}

fn service_account(writer: &mut Writer) -> Outcome {
    let root = build::object(writer, Kind::ServiceAccount, writer.name()?, Node::default());
    writer.create(Kind::ServiceAccount, root, "created", Attempt::Wrapped("failed to create serviceaccount"));
    Ok(())
}

fn read(writer: &Writer, name: &str) -> Result<String, String> {
    writer.context.file(name).ok_or_else(|| format!("error reading {name}: no such file or directory"))
}

/// What the three `--from` flags give.
fn values(writer: &Writer, kind: &str) -> Result<Values, String> {
    let (call, mut pairs) = (writer.call, Vec::<(String, String)>::new());
    for word in call.values(&LITERAL) {
        let pair = word.split_once('=').filter(|(key, _)| !key.is_empty());
        let (key, value) = pair.ok_or_else(|| format!("invalid literal source {word}, expected key=value"))?;
        pairs.push((key.into(), value.into()));
    }
    for word in build::listed(call, &FILE) {
        let (key, path) = word.split_once('=').unwrap_or((word.rsplit('/').next().unwrap_or(word), word));
        if key.is_empty() || key == "." {
            return Err(format!("--from-file takes no folder here: name each file of {word}"));
        }
        pairs.push((key.into(), read(writer, path)?));
    }
    if !pairs.is_empty() && call.value(&ENV_FILE).is_some() {
        return Err("from-env-file cannot be combined with from-file or from-literal".into());
    }
    for path in build::listed(call, &ENV_FILE) {
        let text = read(writer, path)?;
        let lines = text.lines().map(str::trim_start).filter(|line| !line.is_empty() && !line.starts_with('#'));
        let split = lines.map(|line| line.split_once('=').unwrap_or((line, "")));
        pairs.extend(split.map(|(key, value)| (key.into(), value.into())));
    }
    let mut values = Values::new();
    for (key, value) in pairs {
        if let Some(why) = kept::key_fault(&key) {
            return Err(format!("{key:?} is not a valid key name for a {kind}: {why}"));
        }
        if values.insert(key.clone(), value).is_some() {
            return Err(format!("cannot add key {key:?}, another key by that name already exists"));
        }
    }
    Ok(values)
}
