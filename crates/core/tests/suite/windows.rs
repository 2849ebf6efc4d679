//! A long listing is worded a window at a time.

use endpoints_core::page::{FIRST_WINDOW, Job, Query, Tab, WINDOW, Workspace};

/// Addresses of several shapes, one of which wraps.
fn workspace() -> Workspace {
    let mut text = String::from(
        "{apiVersion: v1, kind: Service, metadata: {name: db}, spec: {ports: [{port: 80}]}}\n---\n\
         apiVersion: v1\nkind: Endpoints\nmetadata: {name: db}\nsubsets:\n- ports: [{port: 80}]\n  addresses:\n",
    );
    for number in 1..90 {
        let more = match number % 30 {
            7 => format!("targetRef: {{kind: Thing, name: {}}}", "a long name ".repeat(number)),
            11 | 12 => "hostname: host".into(),
            20.. => "targetRef: {kind: Thing, name: thing}".into(),
            _ => "nodeName: node".into(),
        };
        text += &format!("  - {{ip: 10.0.0.{number}, {more}}}\n");
    }
    let mut workspace = Workspace::default();
    workspace.set_text(text);
    workspace
}

#[test]
fn every_window_is_a_part_of_the_whole() {
    for (tab, is_full) in [(Tab::Endpoints, true), (Tab::Slices, true), (Tab::Slices, false)] {
        let (mut workspace, query) = (workspace(), Query { tab, is_full, ..Query::default() });
        let whole = workspace.run(&query, &Job::Printout).printout;
        assert!(whole.total > 2 * WINDOW);
        assert_eq!(whole.rows.len(), whole.total as usize);
        assert_eq!(workspace.view(&query).listing.rows, whole.rows[..FIRST_WINDOW as usize]);
        for first_row in (0..whole.total).step_by(37) {
            let window = workspace.view(&Query { first_row: Some(first_row), ..query.clone() }).listing;
            assert_eq!(window.total, whole.total);
            assert_eq!(window.rows, whole.rows[window.first as usize..][..WINDOW as usize]);
        }
    }
}
