use std::io::Write;
use std::process::{Command, Stdio};

const KIADA: &str = "../../conformance/cases/kiada/manifest.yaml";

/// The exit status, standard output and standard error.
fn run(line: &str, input: &str) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_endpoints"));
    command.args(line.split_whitespace()).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

#[test]
fn statuses_and_outputs() {
    for (line, status, expected) in [
        (
            "get ep kiada -n kiada -f KIADA",
            0,
            "kiada   10.244.1.7:8443,10.244.1.8:8443,10.244.2.4:8443 + 5 more...   5m\n",
        ),
        (
            "get ep -A -o name -f KIADA -f ../../conformance/cases/external-service",
            0,
            "endpoints/external-service\nendpoints/kiada\n",
        ),
        ("--kubernetes 1.23 get ep kiada -nkiada -oyaml -f KIADA", 0, "resourceVersion: \"2950\""),
        ("annotate kiada -f KIADA", 0, "  - ip: 10.244.1.7         #2\n"),
        ("annotate kiada -o markdown -f KIADA", 0, "- **#6** "),
        ("annotate kiada -o html -f KIADA", 0, "<dt>#6</dt>"),
        ("why kiada -f KIADA", 0, "No findings."),
        ("get ep kiada -f KIADA", 1, "endpoints \"kiada\" not found"),
        ("annotate gone -f KIADA", 1, "not found"),
        ("why gone -f KIADA", 1, "not found"),
        ("-A -f KIADA -oname get -f ../../conformance/cases/external-service ep", 0, "service\nendpoints/kiada\n"),
        ("-n other get -n=kiada po -l app=kiada --no-headers --show-labels=false --filename=KIADA", 0, "5m\n"),
        ("get -o json po --output name kiada-canary --namespace=kiada -fKIADA", 0, "pod/kiada-canary\n"),
        ("why svc/kiada -A -f KIADA", 0, "No findings."),
        ("why -V", 0, "endpoints 0."),
        ("help", 0, "Exit status"),
        ("get ep -w -f KIADA", 2, "nothing to watch"),
        ("why -l a=b -f KIADA", 2, "does not take --selector"),
        ("lesson", 2, "check"),
        ("", 2, "name a command"),
        ("get ep", 2, "-f FILE"),
        ("get ep -f missing.yaml", 2, "cannot read missing.yaml"),
        ("get ep --bogus -f KIADA", 2, "--bogus"),
        ("why -o yaml -f KIADA", 2, "prints json"),
        ("why --kubernetes 1.9 -f KIADA", 2, "choose 1.37, 1.34 or 1.23"),
        ("lesson check ../../web/lessons", 0, "readiness.yaml: ok"),
    ] {
        let (actual, stdout, stderr) = run(&line.replace("KIADA", KIADA), "");
        assert!(
            actual == status && if status == 0 { &stdout } else { &stderr }.contains(expected),
            "{line}: {actual}\n{stdout}{stderr}"
        );
    }
}

#[test]
fn a_rejected_object_fails_the_run_and_the_rest_is_printed() {
    let input = "apiVersion: v1\nkind: Service\nmetadata: {name: a}\nspec: {ports: [{port: \"\u{202e}\\e[2J\"}]}\n";
    let (status, stdout, stderr) = run(&format!("get ep -A -o name -f - -f {KIADA}"), input);
    assert_eq!((status, stdout.as_str()), (1, "endpoints/kiada\n"));
    assert!(
        stderr.contains("--> <stdin>:4:23") && stderr.contains("spec.ports[0].port") && !stderr.contains('\u{202e}'),
        "{stderr}"
    );
}

#[test]
fn pasted_text_cannot_start_a_line() {
    let input = r#"{apiVersion: v1, kind: Service, metadata: {name: "a\nforged"}, spec: {"b\nforged\e[2J": 1}}"#;
    let (status, stdout, _) = run("why -f -", input);
    assert!(status == 1 && stdout.contains("forged") && !stdout.contains('\u{1b}'), "{stdout}");
    assert!(stdout.lines().all(|line| !line.trim_start().starts_with("forged")), "{stdout}");
}

#[test]
fn an_excerpt_of_a_long_line_keeps_its_column() {
    let start =
        format!("{{apiVersion: v1, kind: Service, metadata: {{name: a, annotations: {{a: {}}}}}, ", "é".repeat(500));
    let (_, stdout, _) = run("why -f -", &format!("{start}spec: {{ports: [{{port: x}}]}}}}"));
    assert!(stdout.contains(&format!("--> <stdin>:1:{}\n", start.chars().count() + 23)), "{stdout}");
    assert!(stdout.contains("port: x") && !stdout.contains(&"é".repeat(30)), "{stdout}");
}

#[test]
fn why_as_json_has_its_promised_fields() {
    let (status, stdout, _) = run("why -o json -f ../../conformance/mistakes/selector-key-case/manifest.yaml", "");
    let report: serde_json::Value = serde_json::from_str(&stdout).unwrap();
    let (finding, pod) = (&report["findings"][0], &report["services"][0]["pods"][0]);
    assert_eq!(
        (status, finding["code"].as_str(), finding["severity"].as_str()),
        (1, Some("selector-case"), Some("error"))
    );
    assert_eq!(
        (finding["line"].as_u64(), finding["column"].as_u64(), pod["verdict"].as_str()),
        (Some(27), Some(5), Some("excluded"))
    );
    assert!(finding["related"][0]["line"].is_u64() && finding["fix"]["edits"].is_array() && pod["line"].is_u64());
}

#[test]
fn run_takes_a_lesson_with_its_addons() {
    let (status, stdout, stderr) =
        run("run -f ../../web/lessons/gateway.yaml -", "kubectl get gatewayclass,gateway -o name");
    assert!(status == 0 && stdout.contains("\ngatewayclass.") && stdout.contains("\ngateway."), "{stdout}{stderr}");
}

#[test]
fn lesson_check_names_the_line() {
    let lesson = std::fs::read_to_string("../lessons/tests/fixtures/format-2/named-ports.yaml").unwrap();
    let line_of = |text: &str| lesson.lines().position(|line| line.contains(text)).unwrap() + 1;
    for (old, new, at, message) in [
        ("{subsets: 2, ports", "{subset: 2, ports", "{subsets: 2, ports", "Did you mean `subsets`?"),
        (
            "with: \"name: web\"",
            "with: \"name: w\"",
            "{ready: 3",
            "step 2: after the solution, `ready` is still not met",
        ),
        ("format: 2", "format: 9", "format: 2", "format 9 is not known"),
    ] {
        let (status, _, stderr) = run("lesson check -", &lesson.replace(old, new));
        assert!(
            status == 1 && stderr.starts_with(&format!("<stdin>:{}: ", line_of(at))) && stderr.contains(message),
            "{stderr}"
        );
    }
}

#[test]
fn run_reads_files_beside_the_script_and_fails_if_a_command_did() {
    let (status, stdout, stderr) = run("run ../../conformance/console/apply-files/script.txt", "");
    assert!(status == 1 && stderr.is_empty() && stdout.contains("-n data\nservice/db created\n"), "{stdout}");
    let (status, stdout, _) = run(&format!("run - -n kiada -f {KIADA}"), "k get svc kiada -o name");
    assert_eq!((status, stdout.as_str()), (0, "$ k get svc kiada -o name\nservice/kiada\n\n"));
}

#[test]
fn a_script_reads_bound_urls_and_the_folders_beside_it() {
    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("script");
    std::fs::create_dir_all(folder.join("shelf/lower")).unwrap();
    let service = |name| {
        format!("{{apiVersion: v1, kind: Service, metadata: {{name: {name}}}, spec: {{ports: [{{port: 80}}]}}}}")
    };
    for (path, name) in [("shelf/top.yaml", "top"), ("shelf/lower/deep.yaml", "deep"), ("kettle.yaml", "kettle")] {
        std::fs::write(folder.join(path), service(name)).unwrap();
    }
    let play = |script: &str, flags: &[&str]| {
        std::fs::write(folder.join("script.sh"), script).unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_endpoints"));
        let output = command.current_dir(&folder).args(["run", "script.sh"]).args(flags).output().unwrap();
        let stdout = String::from_utf8(output.stdout).unwrap();
        let printed: Vec<&str> = stdout.lines().filter(|line| !line.is_empty() && !line.starts_with('$')).collect();
        (output.status.code().unwrap(), printed.join(", "))
    };
    let recursive = play("kubectl apply -f shelf\nkubectl apply -f shelf --recursive", &[]);
    assert_eq!(recursive, (0, "service/top created, service/deep created, service/top unchanged".into()));
    assert_eq!(play("cd shelf; ls; kubectl apply -f lower", &[]), (0, "lower, top.yaml, service/deep created".into()));

    let apply = "kubectl apply -f 'https://course.example.test/kettle.yaml?ref=1'";
    let bound = play(apply, &["--url", "https://course.example.test/kettle.yaml?ref=1=kettle.yaml"]);
    assert_eq!(bound, (0, "service/kettle created".into()));
    let (status, printed) = play(apply, &[]);
    assert!(status == 1 && printed.contains("--url https://course.example.test/"), "{printed}");
    assert_eq!(play(apply, &["--url", "kettle.yaml"]).0, 2);
    assert_eq!(play(apply, &["--url", "https://course.example.test/a=none.yaml"]).0, 2);
}
