//! Folds, notes and marks.

use endpoints_core::Format;
use endpoints_core::page::{Change, Job, Tab, View};
use itertools::Itertools;

use crate::harness::*;

fn marked(view: &View) -> Vec<String> {
    view.listing.rows.iter().filter_map(|row| Some(format!("{} #{}", row.text.trim(), row.note?))).collect()
}

#[test]
fn kiada_has_the_books_six_markers_in_both_releases() {
    let mut session = Session::new(&read("web/examples/kiada.yaml"));
    let expected = "name: kiada #1|namespace: kiada #1|- ip: 10.244.1.7 #2|nodeName: kind-worker #3|\
                    name: kiada-002 #4|namespace: kiada #4|... #5|ports: #6|\
                    - name: https #6|port: 8443 #6|protocol: TCP #6|- name: http #6|port: 8080 #6|protocol: TCP #6";
    assert_eq!(marked(&session.view()).join("|"), expected);
    session.query.version = "1.23".parse().unwrap();
    let view = session.view();
    assert_eq!(marked(&view).join("|"), expected);
    assert!(view.listing.rows.iter().any(|row| row.text == "      resourceVersion: \"2950\""));
    assert!(view.listing.notes[3].text.contains("resourceVersion"));
}

#[test]
fn external_service_has_three() {
    let view = Session::new(&read("web/examples/external-service.yaml")).view();
    assert_eq!(
        marked(&view).join("|"),
        "name: external-service #1|- ip: 1.1.1.1 #2|- ip: 2.2.2.2 #2|\
         ports: #3|- name: http #3|port: 88 #3|protocol: TCP #3"
    );
}

#[test]
fn notes_and_remarks_read_as_they_should() {
    let mut text = String::new();
    for case in [
        "headless",
        "readiness-and-lifecycle",
        "named-port-per-pod",
        "dual-stack",
        "manual-not-mirrored",
        "manual-slice",
        "external-service",
        "no-pods",
    ] {
        let mut session = Session::new(&read(format!("conformance/cases/{case}/manifest.yaml")));
        for tab in [Tab::Endpoints, Tab::Slices] {
            session.query.tab = tab;
            let view = session.view();
            text += &format!("== {case}, {tab:?}: {}\n", view.summary);
            let whole = session.workspace.run(&session.query, &Job::Printout).printout;
            text.extend(whole.notes.iter().map(|note| format!("#{} {}\n", note.number, note.text)));
            text.extend(whole.remarks.iter().map(|remark| format!("{remark}\n")));
        }
    }
    insta::assert_snapshot!(text);
}

#[test]
fn the_full_view_is_kubectls_text_and_every_line_is_explained() {
    let mut explanations = String::new();
    for (tab, case) in [(Tab::Endpoints, "kiada"), (Tab::Slices, "kiada"), (Tab::Slices, "traffic-distribution")] {
        let mut session = Session::new(&read(format!("conformance/cases/{case}/manifest.yaml")));
        (session.query.is_full, session.query.tab) = (true, tab);
        let listing = session.view().listing;
        let text: String = listing.rows.iter().map(|row| format!("{}\n", row.text)).collect();
        assert_eq!(text, session.run(&format!("{} -o yaml", listing.command)).text);
        assert_eq!(text, session.workspace.run(&session.query, &Job::Export(Format::Text, Vec::new())).text);
        explanations += &format!("== {case}, {tab:?}\n");
        // The first row of each key, at each depth, stands for the others.
        for row in listing.rows.iter().unique_by(|row| row.text.split(':').next()) {
            explanations += &format!("{}  # {}\n", row.text, row.help);
        }
        assert!(listing.rows.iter().all(|row| row.help.ends_with('.')));
    }
    insta::assert_snapshot!(explanations);
}

#[test]
fn a_fold_never_hides_what_changed_or_is_selected() {
    let text = read("web/examples/kiada.yaml");
    let mut session = Session::new(&text);
    let change =
        |view: &View, ip: &str| view.listing.rows.iter().find(|row| row.text.ends_with(ip)).map(|row| row.change);
    assert_eq!(change(&session.view(), "10.244.2.5"), None);
    session.query.source_line = text.lines().position(|line| line.contains("kiada-canary")).map(|at| at as u32 + 1);
    assert_eq!(change(&session.view(), "10.244.2.5"), Some(None));
    session.query.source_line = None;
    for (commands, ip, expected) in [
        (&["label pod quiz app=kiada --overwrite"][..], "10.244.1.9", Change::Added),
        (&["fail readiness kiada-001", "wait 30"], "10.244.2.4", Change::Moved),
        (&["delete pod kiada-003"], "10.244.1.8", Change::Removed),
    ] {
        commands.iter().for_each(|command| drop(session.run(command)));
        let view = session.view();
        assert_eq!(change(&view, ip), Some(Some(expected)));
        assert_eq!(change(&view, "10.244.1.7"), Some(None));
    }
}

#[test]
fn an_observation_is_shown_alone_and_compared_with_pods() {
    let [observed, dump] =
        ["endpoints", "cluster"].map(|file| read(format!("conformance/cases/kiada/1.34/{file}.yaml")));
    assert_eq!((Session::new(&observed).view().listing.notes.len(), codes(&observed).len()), (6, 0));
    assert_eq!(codes(&format!("{dump}---\n{observed}")), [""; 0]);
    assert_eq!(codes(&format!("{dump}---\n{}", observed.replace("10.244.1.7", "10.244.9.9"))), ["endpoints-differ"]);
}

#[test]
fn exports_keep_a_users_text_as_text() {
    let text = read("web/examples/external-service.yaml")
        .replace("- ip: 1.1.1.1", "- {ip: 1.1.1.1, targetRef: {name: \"<b>*```\\e\"}}");
    let export = |format| analyze(&text).annotate("default", "external-service", format).unwrap();
    assert!(!export(Format::Html).contains("<b>") && export(Format::Html).contains("&lt;b&gt;"));
    assert!(export(Format::Markdown).starts_with("````yaml") && export(Format::Markdown).contains("\\<b\\>\\*"));
    assert!(!export(Format::Text).contains('\u{1b}'));
}
