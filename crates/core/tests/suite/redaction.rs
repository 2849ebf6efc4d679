//! "Leave the values out": results stay the same, and no secret gets through.

use endpoints_core::page::{Job, Reply};

use crate::harness::{Session, analyze, codes, entries, read};

const SECRET: &str = "hunter2";

fn redacted(session: &mut Session) -> Reply {
    session.workspace.run(&session.query, &Job::Redact)
}

fn results(text: &str) -> (String, Vec<String>) {
    let mut codes = codes(text);
    codes.retain(|code| code != "passed-over");
    codes.sort();
    // What was tried and seen is written in other words, which are set aside under a note of their own.
    codes.dedup_by(|a, b| a == b && a == "tidied");
    (analyze(text).kubectl_line("get endpoints,endpointslices -A", "default").stdout, codes)
}

fn files(folder: &str, ending: &str) -> Vec<String> {
    let below = |path: std::path::PathBuf| match path.to_str().unwrap() {
        name if path.is_dir() => files(name, ending),
        name => Vec::from_iter(name.ends_with(ending).then(|| name.to_owned())),
    };
    entries(folder).into_iter().flat_map(below).collect()
}

#[test]
fn results_stay_the_same() {
    let folders = ["web/examples", "conformance/healthy", "conformance/mistakes"];
    let mut paths: Vec<String> = folders.into_iter().flat_map(|folder| files(folder, ".yaml")).collect();
    paths.extend(files("conformance/printouts", ".txt"));
    paths.extend(files("conformance/descriptions", ".txt"));
    assert!(paths.len() > 50);
    paths.retain(|path| {
        let mut session = Session::new(&read(path));
        let (before, after) = (results(&read(path)), results(&redacted(&mut session).text));
        // A finding about what is dropped goes with it, and may uncover another.
        let loses_finding = before.1.iter().any(|code| code == "repeated-key") || session.view().is_broken;
        let differs = before.0 != after.0 || before.1 != after.1 && !loses_finding;
        if differs {
            println!("{path}: {:?} became {:?}; same tables: {}", before.1, after.1, before.0 == after.0);
        }
        differs
    });
    assert_eq!(paths.len(), 0);
}

#[test]
fn no_secret_survives_in_any_place_or_spelling() {
    let pod = |metadata: &str, container: &str| {
        format!(
            "{{apiVersion: v1, kind: Pod, metadata: {{name: p, {metadata}}}, \
             spec: {{containers: [{{name: c, image: i, {container}}}]}}}}\n"
        )
    };
    let mut places = [
        "# password: @@\n",
        "kind: Secret\napiVersion: v1\nstringdata: {name: '@@'}\n",
        "kind: ConfigMap\napiVersion: v1\ndata: {a: '@@'}\n",
        "kind: Template\napiVersion: a.b/v1\nobjects: [{kind: Secret, data: {a: '@@'}}]\n",
        "{\"kind\": \"Pod\", \"apiVersion\": \"v1\", \"env\": \"@@",
        "$ kubectl --token @@ get pods\nNAME   READY   STATUS    AGE\na      1/1     Running   1d\n",
        "$ kubectl get pods --token @@\nNAME   READY   STATUS    AGE\na      1/1     Running   1d\n",
        "Name: p\nNamespace: default\nNode: n/10.0.0.1\nAnnotations: a: @@\n\
         Containers:\n  c:\n    Image: i\n    Args:\n      @@\n    Environment:\n      A: @@\n      B: <a>@@</a>\n    \
         Mounts: <none>\nEvents:\n  Warning Failed @@\n",
    ]
    .map(String::from)
    .to_vec();
    places.push(pod("annotations: {kubectl.kubernetes.io/last-applied-configuration: '@@'}", ""));
    places.extend(
        [
            "env: [{name: A, value: '@@'}]",
            "env: [{name: A, value: &a '@@', value: b}], args: [*a]",
            "env: {name: '@@'}",
            "env: ['A=@@']",
            "env: [{name: 'A=@@'}]",
            "Env: [{name: A, value: '@@'}]",
            "command: 'run @@'",
            "args: [--token, '@@', '--key=@@', '-p@@']",
            "readinessProbe: {httpGet: {port: 80, path: '/?t=@@', httpHeaders: [{name: A, value: '@@'}]}}",
            "lifecycle: {preStop: {exec: {command: [sh, -c, 'sleep 5; curl -u @@']}}}",
        ]
        .map(|container| pod("", container)),
    );
    let spellings =
        ["@@", "@@==", "a @@ b", "postgres://me:@@@web:80/db", "http://web/@@?@@", "@@:80", "https://@@.test"];
    let base = read("web/examples/deployment.yaml");
    for (place, spelling) in places.iter().flat_map(|place| spellings.map(|spelling| (place, spelling))) {
        let planted = place.replace("@@", &spelling.replace("@@", SECRET));
        let text = redacted(&mut Session::new(&format!("{base}---\n{planted}"))).text;
        assert!(!text.contains(SECRET) && text.contains("kind: Service"), "{planted}\nbecame\n{text}");
    }
}

#[test]
fn events_lose_their_secrets_and_keep_their_effects() {
    let mut session = Session::new(&read("web/examples/deployment.yaml"));
    for command in [
        "kubectl set env deploy/web A=hunter2",
        "kubectl set env deploy/web A=hunter22",
        "kubectl annotate svc web note=hunter2",
        "kubectl run extra --image=nginx --labels=app=web --env=A=hunter2",
        r#"kubectl patch deploy web --type=json -p '[{"op":"add","path":"/spec/template/spec/containers/0/args",
            "value":["hunter2"]}]'"#,
        "kubectl scale deploy web --replicas=5",
        "sleep 120",
    ] {
        session.run(&command.replace('\n', ""));
    }
    let reply = redacted(&mut session);
    assert!(!format!("{reply:?}").contains(SECRET), "{:?}", reply.events);
    let mut copy = Session::new(&reply.text);
    (copy.query.history.events, copy.query.history.now) = (reply.events, session.query.history.now);
    assert_eq!(copy.view().skipped_events, 0);
    assert_eq!(copy.view().table, session.view().table);
    assert_eq!(copy.get("rs").len(), session.get("rs").len());
}

#[test]
fn a_value_is_kept_only_where_it_is_known_to_be_harmless() {
    let base = read("web/examples/deployment.yaml");
    let with = |variable: &str| {
        crate::harness::redacted(&base.replace("        ports:", &format!("        env: [{variable}]\n        ports:")))
    };
    for value in ["--some-words", "web:12345", "some-words=web:80"] {
        let text = with(&format!("{{name: A, value: '{value}'}}"));
        assert!(!text.contains("some") && !text.contains("12345"), "{text}");
    }
    assert!(with("{name: WEB_ADDR, value: 'web:12345'}").contains("web:12345"));
    let described = "Name: p\nNamespace: default\nNode: n/10.0.0.1\nContainers:\n  c:\n    Image: i\n    \
        Readiness: http-get http://:80/ready%3Ftoken=hunter2 delay=0s timeout=1s period=10s #success=1 #failure=3\n    \
        Environment:\n      A:  one\n          HUNTER2: two\nhunter2: three\n    Mounts:\n      /a from b \
        (rw,path=\"hunter2\")\n";
    let text = crate::harness::redacted(described);
    assert!(!text.to_lowercase().contains(SECRET) && text.contains("http://:80/hidden-"), "{text}");
}

/// Each field of the schema that holds text gets the marker, and what keeps it must be a name, an address or a choice.
#[test]
fn every_text_field_of_a_pod_is_sifted_or_known() {
    let schema = read("crates/core/src/api/schema.txt");
    fn planted(schema: &str, shape: &str) -> serde_json::Value {
        let line = schema.lines().find(|line| line.split(' ').next() == Some(shape));
        match (shape.strip_prefix('['), line) {
            (Some(item), _) => vec![planted(schema, item.trim_end_matches(']'))].into(),
            (_, Some(line)) if !shape.is_empty() => {
                let fields = line.split(' ').skip(1).map(|field| field.split_once(':').unwrap_or((field, "")));
                fields
                    .map(|(key, shape)| (key.trim_start_matches(|c: char| !c.is_alphabetic()), planted(schema, shape)))
                    .collect()
            }
            _ if shape.is_empty() => SECRET.into(),
            _ => serde_json::Value::Null,
        }
    }
    let mut pod = planted(&schema, "Pod");
    (pod["apiVersion"], pod["kind"]) = ("v1".into(), "Pod".into());
    let text = crate::harness::redacted(&pod.to_string());
    let lines = text.lines().filter(|line| line.contains(SECRET));
    let kept: Vec<&str> =
        lines.filter_map(|line| Some(line.trim_start_matches([' ', '-']).split_once(':')?.0)).collect();
    assert!(kept.contains(&"image") && text.contains("workingDir"));
    for free in
        ["path", "mountPath", "subPath", "workingDir", "server", "user", "message", "audience", "repository", "prefix"]
    {
        assert!(!kept.contains(&free), "{free}");
    }
}
