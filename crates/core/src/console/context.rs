//! Where a command runs.

use serde::{Deserialize, Serialize};

use super::shell_options::ShellOptions;
use crate::endpoints::Services;
use crate::workloads::Cluster;

/// Gives the text of the file of a name. That of a folder is its manifests, one after another, and with `true`
/// those of its subfolders too. A name may be a URL. `FOLDER/*` asks for the names in a folder, one a line, with a
/// slash after each subfolder.
pub type Files<'a> = &'a dyn Fn(&str, bool) -> Option<String>;

/// What lasts from one line to the next, and is no part of the cluster. Drafts store it, so fields are only ever added.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Shell {
    /// None at the outer prompt.
    pub pod: Option<PodShell>,
    /// As `config set-context` set it.
    pub namespace: Option<String>,
    /// The name and text of each file that `>` wrote.
    pub files: Vec<(String, String)>,
    pub variables: Vec<(String, String)>,
    /// How many a client has made, which decides the backend of the next.
    pub requests: u32,
    pub options: ShellOptions,
    pub affinities: Vec<Affinity>,
    /// As `cd` left it.
    pub folder: String,
    /// The paths that `rm` took, which hide the files that the session was given.
    pub removed: Vec<String>,
    /// What `sleep` has waited beyond whole seconds.
    pub milliseconds: u32,
    /// Each `port-forward` or `proxy` that is running.
    pub forwards: Vec<super::client::forward::Forward>,
    pub logs: Vec<super::client::logs::Logged>,
    /// The context in use, once `config use-context` has named one.
    pub context: Option<String>,
    /// The name and namespace of each other context.
    pub contexts: Vec<(String, String)>,
}

/// A client's session affinity with one port of a Service.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Affinity {
    /// Names the client and the port.
    pub pair: String,
    /// The simulated second of the last connection.
    pub last_used: u32,
    /// How often it has run out.
    pub lapses: u32,
}

/// A prompt inside a pod, or on a node.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PodShell {
    pub namespace: String,
    pub name: String,
    pub container: String,
    /// The pod is deleted on `exit`, as after `run --rm`.
    pub is_temporary: bool,
    /// `name` is that of a node.
    #[serde(default)]
    pub is_node: bool,
    /// Where `cd` has led. Empty for the root.
    #[serde(default)]
    pub folder: String,
}

static FRESH: Shell = Shell {
    pod: None,
    namespace: None,
    files: Vec::new(),
    variables: Vec::new(),
    requests: 0,
    options: ShellOptions::NONE,
    affinities: Vec::new(),
    folder: String::new(),
    removed: Vec::new(),
    milliseconds: 0,
    forwards: Vec::new(),
    logs: Vec::new(),
    context: None,
    contexts: Vec::new(),
};

/// The state as a command finds it. What the command has done so far is in its `Effect`.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub cluster: &'a Cluster,
    pub services: &'a Services,
    pub namespace: &'a str,
    /// There is a simulation to change and to watch.
    pub is_live: bool,
    /// No one is there to type or to watch, as in `endpoints run`.
    pub is_script: bool,
    /// From a pipe or a here-document.
    pub stdin: Option<&'a str>,
    pub shell: &'a Shell,
    pub files: Files<'a>,
}

impl<'a> Context<'a> {
    /// For reading alone.
    pub fn new(services: &'a Services, namespace: &'a str) -> Self {
        Self {
            cluster: &services.cluster,
            services,
            namespace,
            is_live: false,
            is_script: false,
            stdin: None,
            shell: &FRESH,
            files: &|_, _| None,
        }
    }
}

/// Sets a variable or a file of a `Shell`.
pub fn assign(list: &mut Vec<(String, String)>, name: &str, value: String) {
    list.retain(|(known, _)| known != name);
    list.push((name.into(), value));
}
