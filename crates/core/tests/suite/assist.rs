//! Help while writing.

use endpoints_core::page::{Job, Workspace};

const POD: &str = "{apiVersion: v1, kind: Pod, metadata: {name: a, labels: {app: café, v: '2'}},
  spec: {containers: [{name: c, image: i, ports: [{name: http, containerPort: 8080}]}]}}
---
{apiVersion: v1, kind: Service, metadata: {name: shop}, spec: {ports: [{name: web, port: 80}]}}
---
";

/// The cursor stands at `|`.
fn at(text: &str) -> (Workspace, usize) {
    let text = format!("{POD}{text}");
    let mut workspace = Workspace::default();
    workspace.set_text(text.replace('|', ""));
    workspace.view(&Default::default());
    (workspace, text[..text.find('|').unwrap()].encode_utf16().count())
}

#[test]
fn what_could_stand_at_the_cursor_is_offered() {
    for (text, expected) in [
        ("kind: Service\nspec:\n  sel|", "selector:"),
        ("kind: Service\nspec:\n  sel|\n  selector: {}", ""),
        ("spec:\n  ports:\n  - port: 80\n    tar|\nkind: Service", "targetPort: "),
        ("kind: Service\nspec:\n  type: N|", "NodePort"),
        ("kind: Service\nspec: {type: Lo|}", "LoadBalancer"),
        ("kind: Service\nspec:\n  selector:\n    |", "app: café,v: \"2\""),
        ("kind: Service\nspec:\n  selector:\n    app: c|", "café"),
        ("kind: Service\nspec:\n  ports:\n  - targetPort: |", "http,8080"),
        ("kind: Ingress\nspec:\n  defaultBackend:\n    service:\n      name: s|", "shop"),
        ("kind: Ingress\nspec:\n  defaultBackend:\n    service:\n      port: {name: |}", "web"),
        ("kind: NetworkPolicy\nspec:\n  policyTypes:\n  - E|", "Egress"),
        ("kind: Depl|", "Deployment"),
        ("kind: Service\nspec:\n  # sel|", ""),
        ("kind: Service\nmetadata:\n  name: s|", ""),
        ("kind: ConfigMap\ndata:\n  a: >\n    ki|", ""),
    ] {
        let (workspace, place) = at(text);
        let offered: Vec<String> = workspace.complete(place).into_iter().map(|it| it.text).collect();
        assert_eq!(offered.join(","), expected, "{text}");
    }
}

#[test]
fn a_field_is_explained_in_the_words_of_kubectl_explain() {
    let (workspace, place) = at("kind: Service\nspec:\n  ports:\n  - targetPort|: 80");
    let help = workspace.explain(place).unwrap().help;
    let mut console = Workspace::default();
    let printed = console.run(&Default::default(), &Job::Run("kubectl explain svc.spec.ports.targetPort".into()));
    let words = |text: &str| text.replace('`', "").split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(help.len() > 20 && words(&printed.text).contains(&words(&help)), "{help}");
}

#[test]
fn every_place_in_a_text_can_be_asked_about() {
    let text = include_str!("../../../../web/examples/kiada.yaml");
    let mut workspace = Workspace::default();
    workspace.set_text(text.into());
    workspace.view(&Default::default());
    let explained = (0..text.len() + 2).filter(|&place| {
        assert!(workspace.complete(place).iter().all(|it| !it.text.contains('\n')));
        workspace.explain(place).is_some()
    });
    assert!(explained.count() > 20);
}
