//! `kill`, for the one process that is known: the container's own.

use super::{Machine, prompt};
use crate::console::Effect;
use crate::workloads::Action;

pub fn kill(machine: &Machine, words: &[String], effect: &mut Effect) -> Result<(), String> {
    let pod = machine.pod("kill")?;
    let container = &pod.spec.containers[machine.container];
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    let signal = match words[..] {
        ["1"] => "TERM",
        ["-s", signal, "1"] => signal,
        [signal, "1"] if signal.starts_with('-') => &signal[1..],
        _ => return Err("the only process that is known here is the container's own: kill 1".into()),
    };
    // Linux gives process 1 only those signals from its own container that it has a handler for.
    match signal.to_ascii_uppercase().trim_start_matches("SIG") {
        "9" | "KILL" => effect.note("Process 1 ignores SIGKILL from inside its container. Try: kill 1"),
        "15" | "TERM" | "2" | "INT" | "3" | "QUIT" if container.process.is_plain => {
            effect.note("Process 1 is a shell or sleep here, which ignores this signal.");
        }
        "15" | "TERM" | "2" | "INT" | "3" | "QUIT" => {
            effect.actions.push(Action::Kill { pod: pod.id.clone(), container: container.name.to_string() });
            // A prompt ends with its container. `sh -c` ends by itself.
            if effect.depth <= 1 {
                effect.warn("command terminated with exit code 137");
                prompt::leave(effect);
            }
        }
        _ => return Err(format!("the signal {signal} is not supported here: use TERM, INT or QUIT")),
    }
    Ok(())
}
