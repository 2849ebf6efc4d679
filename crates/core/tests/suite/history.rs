//! The text and the actions as one piece of work.

use endpoints_core::Request;
use endpoints_core::page::{Action, Job};

use crate::harness::{Session, read};

fn web() -> String {
    read("web/examples/deployment.yaml")
}

/// As the page does with each view.
fn edit(session: &mut Session, text: String) {
    session.set_text(text);
    let overruled = session.view().overruled;
    session.query.history.overrule(&overruled);
}

#[test]
fn the_later_of_an_edit_and_a_command_wins() {
    for seed in 0..20 {
        let (mut random, mut session) = (fastrand::Rng::with_seed(seed), Session::new(&web()));
        let (mut written, mut wanted) = (3, 3);
        for _ in 0..8 {
            let replicas = random.u8(1..5);
            if random.bool() {
                session.run(&format!("kubectl scale deploy web --replicas={replicas}"));
                wanted = replicas;
            } else if replicas != written {
                edit(&mut session, web().replace("replicas: 3", &format!("replicas: {replicas}")));
                (written, wanted) = (replicas, replicas);
            }
            assert_eq!(session.get("deploy")[0]["spec"]["replicas"], wanted, "seed {seed}");
        }
    }
}

#[test]
fn a_half_typed_text_overrules_nothing() {
    let mut session = Session::new(&web());
    session.run("kubectl scale deploy web --replicas=5");
    for slip in ["replica: 3", "replicas: [3"] {
        edit(&mut session, web().replace("replicas: 3", slip));
    }
    edit(&mut session, web());
    assert_eq!(session.get("deploy")[0]["spec"]["replicas"], 5);
}

#[test]
fn an_edit_brings_back_what_was_deleted() {
    let mut session = Session::new(&web());
    session.run("kubectl delete svc web");
    assert!(session.view().summary.contains("deleted from the cluster by `kubectl delete svc web`"));
    edit(&mut session, web().replace("port: 80\n", "port: 81\n"));
    assert!(session.view().service.is_some());
}

#[test]
fn the_console_stays_in_its_namespace() {
    let mut session = Session::new(&web());
    session.run("kubectl create ns prod; kubectl create deploy web --image=nginx -n prod");
    session.run("kubectl expose deploy web --port=80 -n prod");
    session.query.service = Some("prod/web".into());
    session.run("kubectl delete deployment web");
    assert_eq!((session.get("deploy").len(), session.get("deploy -n prod").len()), (0, 1));
}

#[test]
fn output_and_errors_keep_their_order() {
    let mut session = Session::new(&web());
    let line = "for name in a b; do echo $name; kubectl get svc $name; done".into();
    let printed = session.workspace.run(&session.query, &Job::Run(line)).printed;
    assert_eq!(printed.iter().map(|part| part.is_error).collect::<Vec<_>>(), [false, true, false, true]);
}

#[test]
fn a_stream_fails_as_a_request_from_its_client_does() {
    let policy = "{apiVersion: networking.k8s.io/v1, kind: NetworkPolicy, metadata: {name: own}, \
        spec: {podSelector: {}, ingress: [{from: [{podSelector: {matchLabels: {app: web}}}]}]}}";
    let mut session = Session::new(&format!("{}---\n{policy}", web()));
    session.act(Action::Requests { service: "default/web".parse().ok() });
    session.run("wait 5");
    assert!(matches!(&session.view().traffic.unwrap().failures[..], [(50, why)] if why.contains("NetworkPolicy")));
    let mut request = Request::default();
    request.from = Some("pod/web".into());
    session.query.request = Some(request);
    assert_eq!(session.view().traffic.unwrap().failures, []);
}
