//! Reads the project's files, and drives the core as the command line and the page do.

use std::path::{Path, PathBuf};

use endpoints_core::page::{
    Action, Facts, Job, Key, Observation, PatchType, Query, Reply, View, Workspace, run_script,
};
use endpoints_core::{Analysis, File, Finding, Version};
use serde_json::Value;

pub fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

pub fn read(path: impl AsRef<Path>) -> String {
    File::from_bytes("", &std::fs::read(root().join(path)).unwrap()).text().into()
}

/// What is in a folder of the project, by name. There is always something.
pub fn entries(folder: &str) -> Vec<PathBuf> {
    let mut paths: Vec<_> =
        std::fs::read_dir(root().join(folder)).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    assert!(!paths.is_empty());
    paths
}

pub fn analyze(text: &str) -> Analysis {
    analyze_as(text, Version::default())
}

pub fn analyze_as(text: &str, version: Version) -> Analysis {
    Analysis::new(vec![File::new("input", text)], version)
}

pub fn kubectl(text: &str, command: &str) -> String {
    analyze(text).kubectl_line(command, "default").stdout
}

pub fn findings(text: &str) -> Vec<Finding> {
    analyze(text).report(None, None).findings
}

pub fn codes(text: &str) -> Vec<String> {
    findings(text).into_iter().map(|finding| finding.code).collect()
}

/// The transcript of a script.
pub fn play(text: &str, script: &str) -> String {
    run_script(&analyze(text), script, "default", &|_, _| None).stdout
}

/// The text that a link without the values carries.
pub fn redacted(text: &str) -> String {
    let mut session = Session::new(text);
    session.workspace.run(&session.query, &Job::Redact).text
}

pub fn key(text: &str) -> Key {
    text.to_owned().try_into().unwrap()
}

/// The items of a List.
pub fn items(yaml: &str) -> Vec<Value> {
    serde_yaml::from_str::<Value>(yaml).unwrap()["items"].as_array().cloned().unwrap_or_default()
}

/// The page, without the page.
pub struct Session {
    pub workspace: Workspace,
    pub query: Query,
    text: String,
}

impl Session {
    pub fn new(text: &str) -> Self {
        let mut session = Self { workspace: Workspace::default(), query: Query::default(), text: String::new() };
        session.set_text(text.into());
        session
    }

    pub fn set_text(&mut self, text: String) {
        self.workspace.set_text(text.clone());
        self.text = text;
    }

    pub fn facts(&self) -> Vec<Facts> {
        let Query { version, history, .. } = &self.query;
        Observation::new(&self.text, *version, history, history.end()).facts()
    }

    pub fn run(&mut self, command: &str) -> Reply {
        let reply = self.workspace.run(&self.query, &Job::Run(command.into()));
        assert!(!reply.has_failed, "{command}: {}", reply.errors);
        self.query.history.follow(reply.events.clone(), reply.seconds);
        self.query.shell = reply.shell.clone();
        reply
    }

    pub fn act(&mut self, action: Action) {
        self.query.history.advance(vec![action], 0);
    }

    /// A strategic patch of `Kind/name` in the default namespace.
    pub fn patch(&mut self, object: &str, patch: &str) {
        let object = key(&format!("default/{object}"));
        self.act(Action::Patch { object, patch: patch.into(), patch_type: PatchType::Strategic });
    }

    pub fn get(&mut self, what: &str) -> Vec<Value> {
        items(&self.run(&format!("get {what} -o yaml")).text)
    }

    pub fn view(&mut self) -> View {
        self.workspace.view(&self.query)
    }
}

/// Plays `setup`, then each command in a cluster of its own, and looks for the expected text in what that printed.
pub fn assert_after(setup: &str, cases: &[(&str, &str)]) {
    let start = play("", setup);
    let printed = |command: &str| {
        let transcript = play("", &format!("{setup}\n{command}"));
        let lines = transcript[start.len()..].lines().filter(|line| !line.starts_with("$ "));
        lines.map(|line| format!("{line}\n")).collect::<String>()
    };
    let results = cases.iter().map(|&(command, expected)| (command, expected, printed(command)));
    let wrong: Vec<_> = results.filter(|(_, expected, printed)| !printed.contains(expected)).collect();
    assert!(wrong.is_empty(), "{wrong:#?}\n{start}");
}
