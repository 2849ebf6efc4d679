//! Which commands a line has run, and whether one of them is the command that a lesson asks for.

use serde::{Deserialize, Serialize};

use super::call::Call;
use super::resource::targets;
use super::{Effect, PodShell, flags, shell};

/// The words of a shell that stand before a command, and those that begin a part without one.
const LEADING: [&str; 9] = ["do", "then", "else", "elif", "if", "while", "until", "!", "{"];
const EMPTY: [&str; 4] = ["for", "done", "fi", "}"];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ran {
    pub line: String,
    /// kubectl or the API server objected. A request that fails is no such case.
    pub was_rejected: bool,
}

impl Ran {
    /// A command that was rejected may have been mistyped, so it counts only if it is the wanted one exactly.
    pub fn include(all: &[Self], wanted: &str) -> bool {
        let fits = |wanted: &[String], ran: &Self| {
            let typed = commands(&ran.line);
            typed.iter().any(|typed| does(wanted, typed) && (!ran.was_rejected || does(typed, wanted)))
        };
        let wanted = commands(wanted);
        !wanted.is_empty() && wanted.iter().all(|wanted| all.iter().any(|ran| fits(wanted, ran)))
    }
}

impl Effect {
    /// At a pod's prompt, a command counts as one that `kubectl exec` ran there.
    pub(super) fn keep_ran(&mut self, prompt: Option<&PodShell>, words: &[String]) {
        let exec = prompt.filter(|pod| !pod.is_node).map(|pod| ["kubectl", "exec", &pod.name, "--"]);
        let line = shlex::try_join(exec.into_iter().flatten().chain(words.iter().map(String::as_str)));
        let is_objection = |line: &str| line.starts_with("error") || line.starts_with("Error");
        let was_rejected = self.output.exit_code != 0 && self.output.stderr.lines().any(is_objection);
        let ran = Ran { line: line.unwrap_or_default(), was_rejected };
        if !self.ran.contains(&ran) && (self.output.exit_code != 2 || !was_rejected) {
            self.ran.push(ran);
        }
    }
}

fn commands(line: &str) -> Vec<Vec<String>> {
    let plain = |words: Vec<String>| words.into_iter().skip_while(|word| LEADING.contains(&word.as_str())).collect();
    let all = shell::commands(line).unwrap_or_default().into_iter().map(plain);
    all.filter(|words: &Vec<String>| words.first().is_some_and(|first| !EMPTY.contains(&first.as_str()))).collect()
}

/// Whether `typed` does all that `wanted` does, however it spells the resource and orders the flags.
pub fn is_same_command(wanted: &str, typed: &str) -> bool {
    Ran::include(&[Ran { line: typed.into(), was_rejected: false }], wanted)
}

fn does(wanted: &[String], typed: &[String]) -> bool {
    match (Call::parse(wanted), Call::parse(typed)) {
        (Ok(wanted), Ok(typed)) => is_same_call(&wanted, &typed),
        (Ok(_), Err(_)) => false,
        (Err(_), _) => is_same_program(wanted, typed),
    }
}

fn is_same_call(wanted: &Call, typed: &Call) -> bool {
    let has_targets = match (targets(&wanted.words), targets(&typed.words)) {
        (Ok(wanted), Ok(typed)) => wanted.iter().all(|&(kind, name)| {
            typed.iter().any(|&(typed_kind, typed_name)| kind == typed_kind && (name.is_none() || name == typed_name))
        }),
        _ => typed.words.starts_with(&wanted.words),
    };
    wanted.verb.name == typed.verb.name
        && has_targets
        && ["", typed.output()].contains(&wanted.output())
        && (typed.is_on(&flags::WATCH) || !wanted.is_on(&flags::WATCH))
        && is_same_program(&wanted.command, &typed.command)
}

/// `typed` may have more words, and either may spell a URL out.
fn is_same_program(wanted: &[impl AsRef<str>], typed: &[impl AsRef<str>]) -> bool {
    fn bare(word: &impl AsRef<str>) -> &str {
        let word = word.as_ref().trim_start_matches("http://").trim_end_matches('/');
        word.strip_suffix(":80").unwrap_or(word)
    }
    let is_typed = |word| typed.iter().any(|own| bare(own) == bare(word));
    wanted.first().is_none_or(|program| typed.first().map(bare) == Some(bare(program))) && wanted.iter().all(is_typed)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flag_has_many_spellings_and_any_place() {
        for typed in ["get ep -oyaml", "-o=yaml get ep", "k get --output yaml ep", "get ep -o json --output=yaml"] {
            assert!(is_same_command("get endpoints -o yaml", typed), "{typed}");
        }
        for typed in ["get ep", "get ep -w=false", "get ep -wx", "describe ep -w", "get ep -w -é"] {
            assert!(!is_same_command("get ep -w", typed), "{typed}");
        }
    }

    #[test]
    fn what_runs_in_a_pod_counts() {
        let wanted = "kubectl exec a -- curl web";
        assert!(is_same_command(wanted, "k exec -it a -- curl -s http://web:80/"));
        for typed in
            ["k exec a -- hostname", "k exec a -- curl webb", "k exec b -- curl web", "k exec a -- echo curl web"]
        {
            assert!(!is_same_command(wanted, typed), "{typed}");
        }
    }
}
