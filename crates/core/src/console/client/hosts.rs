//! The names in `/etc/hosts` of the machine outside the cluster.

use super::Machine;
use crate::console::Shell;
use crate::network::Target;

/// `localhost` keeps its name, by which the trace knows it.
pub fn address(machine: &Machine, shell: &Shell, host: &str) -> Option<String> {
    shell.host_address(host).filter(|_| machine.client.is_outside() && host != "localhost")
}

/// The target with the address that the file gives its host, and that host's name as a header.
pub fn resolved(machine: &Machine, shell: &Shell, target: &Target) -> Target {
    let mut dialled = target.clone();
    if let Some(address) = address(machine, shell, &target.host) {
        if !target.headers.iter().any(|(name, _)| name.eq_ignore_ascii_case("host")) {
            dialled.headers.push(("Host".into(), target.host.clone()));
        }
        dialled.host = address;
    }
    dialled
}
