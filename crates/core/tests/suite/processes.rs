//! A container's files and its process, and what keeps a pod from starting.

use crate::harness::*;

/// The command that makes pod `p`.
fn pod(container: &str, spec: &str) -> String {
    format!(
        "kubectl apply -f - <<'EOF'\n{{apiVersion: v1, kind: Pod, metadata: {{name: p}}, spec: \
         {{containers: [{{name: c, {container}}}], {spec}}}}}\nEOF"
    )
}

/// The READY, STATUS and RESTARTS cells of each row of a pod.
fn rows(transcript: &str, name: &str) -> Vec<String> {
    let rows = transcript.lines().filter(|line| line.starts_with(&format!("{name} ")));
    rows.map(|row| row.split_whitespace().skip(1).take(3).collect::<Vec<_>>().join(" ")).collect()
}

#[test]
fn the_exercises() {
    let oven = rows(&play_exercise("probe-on-a-file"), "oven");
    assert_eq!(oven, ["0/1 Running 0", "1/1 Running 0", "0/1 Running 0"]);

    let transcript = play_exercise("pod-never-fails");
    assert_eq!([rows(&transcript, "hungry"), rows(&transcript, "deaf")], [["0/1 Pending 0"], ["0/1 Running 0"]]);

    let transcript = play_exercise("restart-by-kill");
    assert_eq!(rows(&transcript, "oven"), ["1/1 Running 1"]);
    assert!(transcript.contains("\nOVEN_SERVICE_HOST=10."), "{transcript}");

    let script =
        read("conformance/exercises/ip-addr/script.txt") + "\nkubectl get pod guest -o jsonpath={.status.podIP}";
    let transcript = play("", &script);
    let address = transcript.split_whitespace().last().unwrap();
    assert!(transcript.contains(&format!("inet {address}/24 scope global eth0")), "{transcript}");
}

#[test]
fn files_can_be_written_read_and_removed() {
    assert_plays(
        "",
        &[
            ("kubectl run p --image=nginx", ""),
            ("kubectl exec -it p -- bash", ""),
            ("cd /tmp; echo one > a; echo two >> /tmp/a; cat a", "one two"),
            ("grep tw a", "two"),
            ("grep nameserver /etc/resolv.conf", "10.96.0.10"),
            ("mv a b; touch c; ls", "b c"),
            ("echo d | tee d; test -f d && test ! -f a && echo yes", "d yes"),
            ("cat a", "can't open 'a': No such file"),
            ("rm a", "can't remove 'a'"),
            ("cat /etc/nginx/nginx.conf", "is not known here"),
            ("seq 20000 > big", "over 64 KiB"),
            ("kill -9 1", "ignores SIGKILL"),
            ("kill 1", "command terminated"),
            ("kubectl exec p -- ls /tmp/b", "No such file"),
            ("cat /tmp/b", "No such file"),
        ],
    );
}

#[test]
fn a_command_that_removes_its_file_fails_liveness() {
    let container = "image: busybox, args: [/bin/sh, -c, 'touch /tmp/up; sleep 30; rm -f /tmp/up; sleep 600'], \
                     livenessProbe: {exec: {command: [cat, /tmp/up]}, periodSeconds: 5}";
    assert_plays(
        "",
        &[
            (&pod(container, ""), "created"),
            ("kubectl get pod p", "1/1 Running 0"),
            ("sleep 45; kubectl get pod p", "1/1 Running 1 ("),
            ("kubectl describe pod p", "Liveness probe failed"),
            ("kubectl exec p -- ls /tmp", "up"),
        ],
    );
}

#[test]
fn a_volume_is_shared_and_outlasts_a_restart() {
    let mount = "volumeMounts: [{name: v, mountPath: /usr/share/nginx/html}]";
    let setup = "volumes: [{name: v, emptyDir: {}}], initContainers: [{name: i, image: busybox, \
                 command: [sh, -c, 'echo I am $(hostname) > /work/index.html'], \
                 volumeMounts: [{name: v, mountPath: /work}]}]";
    assert_plays(
        "",
        &[
            (&pod(&format!("image: nginx, readinessProbe: {{httpGet: {{port: 80}}}}, {mount}"), setup), "created"),
            ("kubectl exec p -- kill 1", ""),
            ("kubectl exec p -- cat /usr/share/nginx/html/index.html", "I am p"),
            ("kubectl get pod p", "1/1 Running 1"),
            ("kubectl exec p -- rm /usr/share/nginx/html/index.html", ""),
            ("kubectl get pod p", "0/1 Running 1"),
        ],
    );
}

#[test]
fn a_shell_image_exits_unless_something_keeps_it() {
    for (arguments, row) in [
        ("--image=busybox", "0/1 CrashLoopBackOff 1"),
        ("--image=alpine:3 --restart=Never", "0/1 Completed 0"),
        ("--image=ubuntu --restart=OnFailure -- echo hi", "0/1 Completed 0"),
        ("--image=busybox --restart=Never -- sh -c 'exit 3'", "0/1 Error 0"),
        ("--image=busybox -- sleep 300", "1/1 Running 0"),
        ("--image=busybox -- sh -c 'while true; do date; sleep 1; done'", "1/1 Running 0"),
        ("--image=busybox -it -- sh\nexit", "1/1 Running 0"),
        ("--image=nginx:alpine", "1/1 Running 0"),
    ] {
        assert_eq!(rows(&play("", &format!("kubectl run p {arguments}\nkubectl get pods")), "p"), [row], "{arguments}");
    }
}

#[test]
fn a_crash_loop_backs_off_and_does_not_use_up_the_clock() {
    let labels: String = (0..30).map(|number| format!("kubectl label pod p a{number}=b\n")).collect();
    let transcript = play("", &format!("kubectl run p --image=busybox\n{labels}sleep 600\nkubectl get pods"));
    // The waits are 0, 10, 20, 40, 80, 160 and 300 seconds.
    assert_eq!(rows(&transcript, "p"), ["0/1 CrashLoopBackOff 7"], "{transcript}");
}

#[test]
fn a_pod_starts_once_its_obstacle_is_gone() {
    let map = "kubectl apply -f - <<EOF\n{apiVersion: v1, kind: ConfigMap, metadata: {name: m}, data: {k: v}}\nEOF";
    let variable = "image: nginx, env: [{name: A, valueFrom: {configMapKeyRef: {name: m, key: k}}}]";
    let mount = "image: nginx, volumeMounts: [{name: v, mountPath: /data}]";
    for (container, spec, status, event, cure) in [
        (variable, "", "CreateContainerConfigError", "Error: configmap \"m\" not found", map),
        (mount, "volumes: [{name: v, configMap: {name: m}}]", "ContainerCreating", "FailedMount", map),
        (
            "image: nginx",
            "nodeSelector: {disk: ssd}",
            "Pending",
            "0/2 nodes are available: 2 node(s) didn't match",
            "kubectl label node kind-worker2 disk=ssd",
        ),
    ] {
        assert_plays(
            "",
            &[
                (&pod(container, spec), "created"),
                ("kubectl get pod p", &format!("0/1 {status} 0")),
                ("kubectl describe pod p", event),
                (cure, ""),
                ("kubectl get pod p", "1/1 Running 0"),
            ],
        );
    }
    let optional = "image: nginx, envFrom: [{secretRef: {name: s, optional: true}}]";
    assert_plays("", &[(&pod(optional, ""), "created"), ("kubectl get pod p", "1/1 Running")]);
}

#[test]
fn the_pods_of_a_paste_run_whatever_it_leaves_out() {
    let paste = "{apiVersion: apps/v1, kind: Deployment, metadata: {name: web}, spec: {selector: \
     {matchLabels: {a: b}}, \
                 template: {metadata: {labels: {a: b}}, spec: {nodeSelector: {disk: ssd}, \
                 containers: [{name: c, image: busybox, envFrom: [{configMapRef: {name: m}}]}]}}}}";
    assert_plays(
        paste,
        &[
            ("kubectl scale deploy web --replicas=3", ""),
            ("kubectl set image deploy web c=busybox:2", ""),
            ("kubectl get deploy web", "3/3"),
        ],
    );
}

#[test]
fn nginx_serves_the_files_that_it_has() {
    assert_plays(
        "",
        &[
            ("kubectl run p --image=nginx", ""),
            ("kubectl exec -it p -- sh", ""),
            ("echo mine > /usr/share/nginx/html/index.html; curl localhost", "mine"),
            ("rm /usr/share/nginx/html/index.html; curl localhost", "403 Forbidden"),
        ],
    );
}

#[test]
fn no_pod_lands_on_a_cordoned_node() {
    let paste = "{apiVersion: apps/v1, kind: Deployment, metadata: {name: web}, spec: {selector: \
     {matchLabels: {a: b}}, \
                 template: {metadata: {labels: {a: b}}, spec: {containers: [{name: c, image: nginx}]}}}}";
    assert_plays(
        paste,
        &[
            ("kubectl cordon kind-worker kind-worker2", ""),
            ("kubectl scale deploy web --replicas=2", ""),
            ("kubectl get pods", "0/1 Pending"),
            ("kubectl uncordon kind-worker", ""),
            ("kubectl get deploy web", "2/2"),
        ],
    );
}

#[test]
fn the_files_of_a_config_map_are_listed_and_read_only() {
    let container = "image: nginx, volumeMounts: [{name: v, mountPath: /usr/share/nginx/html}]";
    assert_plays(
        "",
        &[
            ("kubectl create configmap m --from-literal=index.html=hello", ""),
            (&pod(container, "volumes: [{name: v, configMap: {name: m}}]"), "created"),
            ("kubectl exec p -- ls /usr/share/nginx/html", "index.html"),
            ("kubectl exec p -- rm /usr/share/nginx/html/index.html", "Read-only file system"),
            ("kubectl exec p -- curl -s localhost", "hello"),
        ],
    );
}
