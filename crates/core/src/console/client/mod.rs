//! The programs of a client, in a pod or outside the cluster. `network` answers them, and nothing is really sent.

mod affinity;
mod api_server;
pub mod attach;
mod connection;
mod cookies;
mod curl;
mod environment;
pub mod files;
pub mod forward;
mod hosts;
mod identity;
mod interfaces;
mod iptables;
pub mod logs;
mod mounts;
pub mod node;
mod options;
mod processes;
pub mod prompt;
mod reach;
mod resolvers;
mod response;
mod server;
mod sites;
mod sockets;
mod tls;
mod visit;
mod wget;

pub use options::Options;

use super::{Context, Effect};
use crate::api::{Protocol, ip};
use crate::endpoints::{ServiceState, Services};
use crate::network::policy::{Connection, Destination, judge};
use crate::network::{Client, Request, Sender, Target};
use crate::store::Pod;

/// The exit code of a program whose result the input cannot tell: that of all that is not supported.
const UNKNOWN: u8 = 2;

type Program = fn(&Machine, &[String], &mut Effect) -> Result<(), String>;

/// Those that run at either prompt.
const NETWORK_PROGRAMS: &[(&str, Program)] = &[
    ("curl", curl::run),
    ("wget", wget::run),
    ("nslookup", resolvers::nslookup),
    ("dig", resolvers::dig),
    ("host", resolvers::host),
    ("nc", reach::nc),
    ("ping", reach::ping),
];

const POD_PROGRAMS: &[(&str, Program)] = &[
    ("env", environment::run),
    ("printenv", environment::run),
    ("hostname", identity::hostname),
    ("cat", files::cat),
    ("ls", files::list),
    ("touch", files::touch),
    ("rm", files::remove),
    ("mv", files::rename),
    ("cp", files::copy),
    ("mkdir", files::make_folder),
    ("cd", files::change_folder),
    ("pwd", files::print_folder),
    ("kill", processes::kill),
    ("ip", interfaces::ip),
    ("ifconfig", interfaces::ifconfig),
    ("ss", sockets::ss),
    ("netstat", sockets::netstat),
];

const NODE_PROGRAMS: &[(&str, Program)] = &[
    ("iptables-save", iptables::save),
    ("iptables", iptables::run),
    ("hostname", node::hostname),
    ("ps", node::processes),
    ("ip", interfaces::ip),
    ("ifconfig", interfaces::ifconfig),
];

/// Where a program runs.
struct Machine<'a> {
    context: Context<'a>,
    services: &'a Services,
    client: Client<'a>,
    /// Its place among the pod's containers.
    container: usize,
}

impl<'a> Machine<'a> {
    fn of(context: Context<'a>) -> Option<Self> {
        let (services, store) = (context.services, &context.cluster.store);
        let Some(shell) = &context.shell.pod else {
            let node = store.nodes().first().map_or("", |node| &node.name);
            let client = Client { sender: Sender::Outside, namespace: context.namespace, node };
            return Some(Self { context, services, client, container: 0 });
        };
        if shell.is_node {
            let node = store.node(&shell.name)?;
            let client = Client { sender: Sender::Node(node), namespace: context.namespace, node: &node.name };
            return Some(Self { context, services, client, container: 0 });
        }
        let pod = store.pods.named(&shell.namespace, &shell.name).filter(|pod| !pod.is_finished())?;
        let container = pod.spec.containers.iter().position(|container| container.name.as_str() == shell.container)?;
        Some(Self { context, services, client: Client::of_pod(pod), container })
    }

    fn pod(&self, program: &str) -> Result<&'a Pod, String> {
        self.client.pod().ok_or_else(|| format!("{program} runs only in a pod: kubectl exec POD -- {program}"))
    }

    /// Writes a program's output to a file of this machine, or for `-` to the screen.
    fn save(&self, name: &str, text: &str, effect: &mut Effect) {
        let written = match name {
            "-" | "/dev/stdout" => return effect.output.write(text, false),
            "/dev/null" => return,
            _ if self.context.shell.pod.is_some() => files::open(name, text, effect),
            _ => effect.shell.write(name, text.into()),
        };
        written.unwrap_or_else(|why| effect.warn(&format!("error: {why}")));
    }

    fn reaches_dns(&self) -> bool {
        let (client, destination) = (self.client, Destination::ClusterDns);
        let query = Connection { client, keeps_client_ip: true, destination, port: 53, protocol: Protocol::Udp };
        judge(self.services, query).allows != Some(false) && !crate::network::dns::is_down(self.services)
    }

    /// Keeps the request for the page to link to, and gives its number among those of the session.
    fn record(&self, target: &Target, is_routed: bool, effect: &mut Effect) -> u64 {
        let path = if target.path == "/" { "" } else { &target.path };
        effect.request = Some(Request {
            target: match target.scheme {
                Some(scheme) if is_routed => scheme.url(&target.host, target.port, &target.path),
                _ => format!("{}{path}", ip::with_port(&target.host, target.port)),
            },
            method: Some(target.method.clone()).filter(|method| is_routed && method != "GET"),
            headers: target
                .headers
                .iter()
                .filter(|(name, _)| is_routed && name != "User-Agent")
                .map(|(name, value)| format!("{name}: {value}"))
                .collect(),
            from: Some(self.client.pod().map_or("outside".into(), |pod| format!("pod/{}", pod.name))),
            node: Some(self.client.node.into()).filter(|node: &String| !node.is_empty()),
            protocol: Some(target.protocol.to_string()),
            namespace: Some(self.client.namespace.into()),
        });
        // The page follows requests only from pods and from outside.
        effect.request.take_if(|_| self.client.host().is_some());
        effect.shell.requests = effect.shell.requests.wrapping_add(1);
        effect.shell.requests.into()
    }
}

impl Effect {
    /// A word from the playground, set apart from what the real program prints.
    pub(super) fn note(&mut self, text: &str) {
        self.warn(&format!("# {text}"));
    }
}

fn available(context: Context) -> impl Iterator<Item = &'static (&'static str, Program)> + use<> {
    NETWORK_PROGRAMS.iter().chain(match &context.shell.pod {
        Some(shell) if shell.is_node => NODE_PROGRAMS,
        Some(_) => POD_PROGRAMS,
        None => &[],
    })
}

/// The programs of the present prompt.
pub fn programs(context: Context) -> impl Iterator<Item = &'static str> + use<> {
    available(context).map(|(name, _)| *name)
}

/// Runs a command of a client. `None` if it is none, and so is left to the rest of the console.
pub fn run(context: Context, words: &[String], effect: &mut Effect) -> Option<Result<(), String>> {
    let words = if words.first()? == "$" { &words[1..] } else { words };
    if !context.is_live {
        return None;
    }
    let (path, arguments) = words.split_first()?;
    let name = path.rsplit('/').next().unwrap_or(path);
    let program = available(context).find(|(known, _)| *known == name);
    let Some(shell) = &context.shell.pod else {
        return match program {
            Some((_, program)) => Some(program(&Machine::of(context)?, arguments, effect)),
            None if matches!(name, "env" | "printenv" | "hostname" | "ss" | "netstat" | "exit") => {
                Some(Err(format!("{name} runs only in a pod. For a prompt in one: kubectl exec -it POD -- sh")))
            }
            None if name.starts_with("iptables") => {
                Some(Err(format!("{name} runs only on a node. For a prompt on one: minikube ssh")))
            }
            None => None,
        };
    };
    let Some(machine) = Machine::of(context) else {
        let kind = if shell.is_node { "Node" } else { "Pod" };
        effect.fail(&format!("{kind} {} is gone, so this is the outer prompt again.", shell.name));
        effect.shell.pod = None;
        return Some(Ok(()));
    };
    Some(match (program, name) {
        (Some((_, program)), _) => program(&machine, arguments, effect),
        (None, "clear") => return None,
        (None, "exit" | "logout") => {
            prompt::leave(effect);
            Ok(())
        }
        (None, "su" | "chroot") if shell.is_node => node::as_root(context, name, arguments, effect),
        (None, _) if prompt::is_shell(name) => prompt::run_shell(context, arguments, effect),
        (None, _) => Err(format!(
            "\"{name}\" is not supported {}, which has {}. Type exit to go back to kubectl.",
            if shell.is_node { "on a node" } else { "in a pod" },
            programs(context).collect::<Vec<_>>().join(", ")
        )),
    })
}

/// What could follow the words of a client's command.
pub fn complete(context: Context, words: &[String]) -> Vec<String> {
    let namespace = context.shell.pod.as_ref().map(|pod| pod.namespace.as_str());
    let host = |state: &ServiceState| match namespace {
        Some(own) if own == state.namespace => state.name.to_string(),
        _ => format!("{}.{}", state.name, state.namespace),
    };
    match words.first().map(String::as_str) {
        None => programs(context).chain(["exit"]).map(String::from).collect(),
        Some("cat") => ["/etc/hostname", "/etc/hosts", "/etc/resolv.conf"].map(String::from).into(),
        Some(_) if namespace.is_none() => {
            context.cluster.store.nodes().iter().map(|node| node.name.to_string()).collect()
        }
        Some(_) => context.services.iter().map(host).collect(),
    }
}

/// The value of `$name` in the pod of the present prompt.
pub fn variable(context: Context, name: &str) -> Option<String> {
    environment::variables(&Machine::of(context)?).remove(name)
}
