//! The forms of a command. `recordings` holds the output against real kubectl's.

use endpoints_core::page::Job;

use crate::harness::*;

#[test]
fn forms() {
    let analysis = analyze(&read("web/examples/kiada.yaml"));
    for (command, exit_code, expected) in [
        ("kubectl get endpoints -oname", 0, "endpoints/kiada\n"),
        ("get svc,ep kiada -o=name", 0, "service/kiada\nendpoints/kiada\n"),
        ("get po/quiz service/kiada --output name", 0, "pod/quiz\nservice/kiada\n"),
        ("k get pods -l 'app in (quiz, x),!tier' -o name", 0, "pod/quiz\n"),
        ("get pods -l app!=kiada --no-headers --show-labels", 0, "quiz   1/1   Running   0     5m    app=quiz\n"),
        ("get svc -n none", 0, "No resources found in none namespace.\n"),
        ("get pods quiz gone -o name", 1, "Error from server (NotFound): pods \"gone\" not found\npod/quiz\n"),
        ("get servicecidrs", 2, "error: the resource type \"servicecidrs\" is not supported here\nUsage:"),
        ("get ep -o go-template-file=x", 2, "error: the output format"),
        ("delete pod quiz", 2, "error: \"delete\" is not supported here\nSupported:"),
        ("get ep | less", 2, "error: \"less\" is not supported here"),
        ("get ep -n", 2, "error: -n needs a value"),
    ] {
        let output = analysis.kubectl_line(command, "kiada");
        let errors = output.stderr.split_inclusive('\n').filter(|line| !line.starts_with("Warning"));
        let text = errors.collect::<String>() + &output.stdout;
        assert!(
            output.exit_code == exit_code && (text == expected || exit_code == 2 && text.starts_with(expected)),
            "{command}: {text}"
        );
    }
}

#[test]
fn completion() {
    let mut session = Session::new(&read("web/examples/kiada.yaml"));
    for (line, expected) in [
        ("kub", "kubectl"),
        ("kubectl de", "debug delete describe"),
        ("kubectl get -o y", "yaml"),
        ("kubectl delete pod kiada-c", "kiada-canary"),
    ] {
        assert_eq!(session.workspace.run(&session.query, &Job::Complete(line.into())).choices.join(" "), expected);
    }
}

#[test]
fn a_watch_prints_a_row_for_a_change_and_none_for_time_alone() {
    let mut session = Session::new(&read("web/examples/not-ready.yaml"));
    session.query.watch = Some("get ep -w".into());
    session.view();
    session.run("wait 100");
    assert_eq!(session.view().watched, "");
    session.run("pass readiness shop-b");
    session.run("wait 10");
    assert!(session.view().watched.contains("10.244.2.9:8080"));
}

/// Puts a line break into each value of some dumps in turn.
#[test]
fn no_value_starts_a_line_of_output() {
    for case in ["manual-subsets", "manual-slice", "only-unready"] {
        let folder = format!("conformance/cases/{case}/1.34");
        let files = ["cluster", "endpoints", "endpointslices"].map(|name| read(format!("{folder}/{name}.yaml")));
        let text = files.join("---\n");
        for line in text.lines().collect::<std::collections::BTreeSet<_>>() {
            let Some((key, _)) = line.split_once(": ") else { continue };
            let analysis = analyze(&text.replace(line, &format!("{key}: \"a\\nFORGED\"")));
            let commands =
                ["get ep,endpointslices,svc,pods -A -o wide --show-labels", "describe ep,endpointslices,svc -A"];
            let mut output = commands.map(|command| analysis.kubectl_line(command, "default").stdout).concat();
            for service in analysis.report(None, None).services {
                output.extend(analysis.annotate(&service.namespace, &service.name, endpoints_core::Format::Text));
            }
            assert!(!output.is_empty() && !output.contains("\nFORGED"), "{line}\n{output}");
        }
    }
}
