//! `why -R`, with the real `helm` and `kustomize`, which `scripts/test` installs.

use serde_json::Value;

use super::*;

const SERVICE: &str = "apiVersion: v1\nkind: Service\nmetadata:\n  name: cart\nspec:\n  selector:\n    app: cart\n  \
    ports:\n  - port: 80\n    targetPort: http\n";
const PODS: &str = "apiVersion: v1\nkind: Pod\nmetadata:\n  name: cart\n  labels:\n    app: cart\nspec:\n  \
    containers:\n  - name: c\n    image: i\n    ports:\n    - {name: http, containerPort: 8080}\n";
const CHART: (&str, &str) = ("shop/Chart.yaml", "apiVersion: v2\nname: other-name\nversion: 1.0.0\n");

/// Each warning and error as `code file:line`.
fn alarms(repository: &Repository, flags: &str) -> Vec<String> {
    let output = repository.run(&format!("endpoints why -o json -R -f . {flags} 2>/dev/null || true"), 0);
    let report: Value = serde_json::from_str(&output).unwrap();
    assert!(report["units"].as_array().unwrap().iter().all(|unit| unit["notChecked"].is_null()), "{output}");
    let findings = report["findings"].as_array().unwrap().iter().filter(|it| it["severity"] != "info");
    findings.map(|it| format!("{} {}:{}", it["code"], it["file"], it["line"]).replace('"', "")).collect()
}

#[test]
fn the_healthy_trees_pass_and_the_broken_ones_fail() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../conformance/repositories");
    for (sort, status) in [("healthy", 0), ("broken", 1)] {
        for case in folder.join(sort).read_dir().unwrap() {
            let text = Repository(case.unwrap().path()).run("endpoints why --strict --ignore template -R -f .", status);
            assert!(!text.contains("Not checked"), "{text}");
        }
    }
}

#[test]
fn a_chart_s_finding_is_at_its_template_and_names_the_value() {
    let template = format!("{{{{- if true }}}}\n{}{{{{- end }}}}\n", SERVICE.replace("http", "{{ .Values.web.port }}"));
    let files = [
        CHART,
        ("shop/values.yaml", "a: b\nweb:\n  port: htp\n"),
        ("shop/templates/service.yaml", &template),
        ("shop/templates/pod.yaml", PODS),
        ("good.yaml", "web: {port: http}\n"),
    ];
    let repository = Repository::new("chart", &files);
    assert_eq!(alarms(&repository, ""), ["named-port-missing ./shop/templates/service.yaml:11"]);
    repository
        .expect(&[("endpoints why -R -f .", 1, "./shop/values.yaml:3"), ("endpoints why -Rf shop", 1, "in 1 chart.")]);
    let settings = MANUAL.split("```toml\n").nth(1).unwrap().split("```").next().unwrap();
    let settings = settings.replace("charts/shop", "shop").replace("deploy/prod-values", "good");
    std::fs::write(repository.0.join("endpoints.toml"), settings).unwrap();
    assert_eq!(alarms(&repository, ""), [""; 0]);
}

#[test]
fn a_finding_is_given_once_for_all_overlays_and_at_the_patch_that_causes_it() {
    let overlay = |name: &str| format!("namePrefix: {name}-\nresources: [../base]\n");
    let patch = "patches:\n- target: {kind: Service}\n  patch: |\n    - op: replace\n      \
        path: /spec/ports/0/targetPort\n      value: htp\n";
    let with = |service: &str| {
        let files = [
            ("base/kustomization.yaml", "resources: [service.yaml, pod.yaml]\n"),
            ("base/service.yaml", service),
            ("base/pod.yaml", PODS),
            ("prod/kustomization.yaml", &overlay("prod")),
            ("test/kustomization.yaml", &(overlay("test") + patch)),
        ];
        alarms(&Repository::new("overlays", &files), "")
    };
    assert_eq!(with(SERVICE), ["named-port-missing ./test/kustomization.yaml:8"]);
    let misspelt = SERVICE.replace("app: cart", "app: carts");
    assert_eq!(with(&misspelt), ["selector-spelling ./base/service.yaml:7"]);
    assert_eq!(with(&format!("# endpoints: ignore selector-spelling\n{misspelt}")), [""; 0]);
}

#[test]
fn plain_files_are_alternatives_and_find_what_they_share() {
    let wrong = SERVICE.replace("http", "htp");
    let namespace = "{apiVersion: v1, kind: Namespace, metadata: {name: a}}";
    let files = [
        ("common/pod.yaml", PODS),
        ("envs/a/service.yaml", SERVICE),
        ("envs/a/service-old.yaml", &SERVICE.replace("ports", "clusterIP: 10.43.0.9\n  ports")),
        ("envs/b/service.yaml", &wrong),
        ("envs/a/namespace.yaml", namespace),
        ("envs/b/namespace.yaml", namespace),
        ("tests/expected.yaml", "{apiVersion: apps/v1, kind: Deployment, metadata: {name: a}, status: {replicas: 1}}"),
    ];
    assert_eq!(alarms(&Repository::new("alternatives", &files), ""), ["named-port-missing ./envs/b/service.yaml:10"]);
}

#[test]
fn what_cannot_be_built_is_listed_and_fails_only_strictly() {
    let plugin = "{apiVersion: a.example/v1, kind: Mark, metadata: {name: a, annotations: \
        {config.kubernetes.io/function: 'exec: {path: ./mark.sh}'}}}";
    let needy =
        format!("{}dependencies: [{{name: db, version: 1.0.0, repository: 'https://charts.example'}}]", CHART.1);
    let kustomization = |text| vec![("app/kustomization.yaml", text)];
    for (files, reason) in [
        (kustomization("resources: ['https://example.test/a.yaml']"), "from the network"),
        (kustomization("Resources: ['github.com/a/b?ref=c']"), "from the network"),
        (kustomization("patches: [{path: 'https://example.test/a.yaml'}]"), "from the network"),
        (kustomization("configMapGenerator: [{name: a, files: ['k=https://example.test/a']}]"), "from the network"),
        (kustomization("helmCharts: [{name: a, repo: 'https://charts.example'}]"), "has helmCharts"),
        (kustomization("resources: [gone.yaml]"), "app/gone.yaml, which is not there"),
        ([kustomization("generators: [a.yaml]"), vec![("app/a.yaml", plugin)]].concat(), "no plugin is ever run"),
        (vec![(CHART.0, &needy)], "helm dependency build"),
        (vec![CHART, ("shop/templates/a.yaml", "{{ required \"Set a.\" .Values.a }}")], "Set a."),
        (vec![CHART, ("shop/templates/a.yaml", &PODS.replace("image: i", "image: {{ .Values.a }}"))], "not filled in"),
        (vec![("a.yaml", &SERVICE.replace("name: cart", "name: ${APP}"))], "not filled in"),
    ] {
        Repository::new("unbuilt", &files).expect(&[
            ("endpoints why -R -f .", 0, reason),
            ("endpoints why --strict -R -f .", 1, "Not checked: 1 of "),
            ("endpoints why --strict --ignore not-checked -o github -R -f .", 0, "title=not-checked::"),
            ("endpoints why -o sarif -R -f .", 0, "\"ruleId\": \"not-checked\""),
        ]);
    }
    let files = [CHART, ("shop/templates/a.yaml", PODS), ("shop/b/kustomization.yaml", "resources: []")];
    let without_tools = "PATH= endpoints why --strict -R -f shop";
    Repository::new("unbuilt", &files)
        .expect(&[(without_tools, 1, "helm is not on"), (without_tools, 1, "Nothing could")]);
}

#[test]
fn a_part_that_is_not_yaml_fails_its_overlay() {
    let files = [("app/kustomization.yaml", "resources: [a.yaml]"), ("app/a.yaml", &format!("{SERVICE} b: [\n"))];
    Repository::new("syntax", &files).expect(&[("endpoints why -R -f .", 1, "--> ./app/a.yaml:")]);
}

#[test]
fn files_can_be_left_out() {
    let wrong = format!("{}---\n{PODS}", SERVICE.replace("http", "htp"));
    let repository = Repository::new("excluded", &[("old/a.yaml", &wrong)]);
    let with =
        |name: &str, text: &str| format!("printf '{text}' > {name}; trap 'rm {name}' EXIT; endpoints why -R -f .");
    repository.expect(&[
        ("endpoints why -R -f .", 1, "old/a.yaml"),
        ("endpoints why -R -f . --exclude old", 0, "in 1 file."),
        ("endpoints why -R -f . --exclude './old/*.yaml'", 0, "in 1 file."),
        ("endpoints why -f k8s --exclude old", 2, "only with -R"),
        (&with(".gitignore", "old/"), 0, "in 1 file."),
        (&with("endpoints.toml", "\\xef\\xbb\\xbfexclude = [\"old\"]\\r\\n"), 0, "in 1 file."),
        (&with("endpoints.toml", "ignore = [\"named-port-missing\"]"), 0, "in 2 files."),
        (&with("endpoints.toml", "\\nexlude = []"), 2, "line 2: unknown field `exlude`"),
        (&with("endpoints.toml", "ignore = [\"templat\"]"), 2, "Did you mean template?"),
    ]);
}

#[test]
fn definitions_and_other_files_do_not_count_toward_the_limit() {
    let filler = format!("  {}: b\n", "a".repeat(1000)).repeat(34_000);
    let definition =
        format!("apiVersion: apiextensions.k8s.io/v1\nkind: CustomResourceDefinition\nspec:\n{filler}---\n{PODS}");
    let repository = Repository::new("large", &[("crd.yaml", &definition), ("data.yaml", &format!("rows:\n{filler}"))]);
    repository.expect(&[("endpoints why -R -f .", 0, "in 2 files.")]);
}

#[test]
fn a_question_goes_to_the_unit_that_has_the_service() {
    let files = [("app/kustomization.yaml", "resources: [a.yaml]"), ("app/a.yaml", &format!("{SERVICE}---\n{PODS}"))];
    let line = "endpoints why -R -f . --tried 'curl cart:8080' --saw 'Connection timed out' --from pod";
    Repository::new("asked", &files).expect(&[(line, 1, "(./app/a.yaml:")]);
}
