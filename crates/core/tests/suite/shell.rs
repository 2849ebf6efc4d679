//! The shell around kubectl: loops, conditions, text programs, files, URLs, and what a script can play.

use endpoints_core::page::{Job, Paused, Reply, run_script};

use crate::harness::*;
use crate::lines::TEXT;

const KETTLE: &str = "kubectl create deployment kettle --image=nginx:1.27.3 --port=80 --replicas=2
kubectl expose deployment kettle --port=80
";
const SERVICE: &str = "{apiVersion: v1, kind: Service, metadata: {name: kettle}, spec: {ports: [{port: 80}]}}\n";

/// What each command printed, of a script in which none fails.
fn outputs(script: &str) -> Vec<String> {
    let output = run_script(&analyze(""), script, "default", &|_, _| None);
    assert_eq!(output.exit_code, 0, "{}", output.stdout);
    output.stdout.split("\n$ ").map(|part| part.split_once('\n').unwrap().1.trim_end().into()).collect()
}

fn last_output(script: &str) -> String {
    outputs(script).pop().unwrap()
}

fn work(session: &mut Session, job: &Job) -> Reply {
    let reply = session.workspace.run(&session.query, job);
    assert!(!reply.has_failed, "{}", reply.errors);
    session.query.history.follow(reply.events.clone(), reply.seconds);
    session.query.shell = reply.shell.clone();
    reply
}

fn resume(session: &mut Session, paused: Option<Paused>) -> Reply {
    work(session, &Job::Resume(paused.unwrap()))
}

#[test]
fn lines_print_what_a_real_shell_does() {
    for (line, expected) in [
        ("i=0; while [ $i -lt 3 ]; do i=$((i + 1)); echo $i; done", "1\n2\n3\n"),
        ("i=0; until test $i = 2; do i=$(($i+1)); done; echo $((i * (2 + 3) % 7)) ${NONE:-x}", "3 x\n"),
        (
            "for i in 1 2 3 4; do if [ $i = 2 ]; then continue; elif [ $i -gt 3 ]; then break; else echo $i; fi; done",
            "1\n3\n",
        ),
        (
            "if ! k get svc none 2>/dev/null; then echo no; fi; [ -z '' -a a != b ] && [[ abc == *b* ]] && echo yes",
            "no\nyes\n",
        ),
        ("printf 'a b c\\nd\\n' | while read x y; do echo \"$y-$x\"; done", "b c-a\n-d\n"),
        ("echo a & false > /dev/null 2>&1 & echo $?; { echo b; echo c; } | wc -l", "a\n0\n2\n"),
        ("sh -c 'echo a; exit 3; echo b'; echo $?", "a\n3\n"),
        (
            "printf 'N V\\na 10\\nb 9\\n' | awk 'NR>1 && $2 > 9 {print $1, $NF} /^b/ {print NR \":\" $(NF-1)}'",
            "a 10\n3:b\n",
        ),
        (
            "echo 80:31000/TCP | awk -F'[:/]' '{print $2}'; seq 4 | awk '{s += $1} END {printf \"%d \
             %.1f\\n\", s, s/NR}'",
            "31000\n10 2.5\n",
        ),
        ("seq 3 | awk '$1 !~ /2/'; seq 2 | awk -v x=2 '{if ($1 == x) print \"y\"; else print \"n\"}'", "1\n3\nn\ny\n"),
        (
            "seq 3 | xargs; seq 3 | xargs -n 2 echo -n; seq 2 | xargs -I{} sh -c 'echo x{}'; true | xargs -r echo no",
            "1 2 3\n1 23x1\nx2\n",
        ),
        ("echo a:b:c:d | cut -d: -f1,3-; echo abcd | cut -c 2-3", "a:c:d\nbc\n"),
        ("echo -n admin | base64; base64 --decode <<< YWRtaW4=", "YWRtaW4=\nadmin"),
        ("echo 'a  b' | tr -s ' ' '\\n' | tr a-z A-Z; echo '\"a\"' | tr -d '\"'", "A\nB\na\n"),
        ("echo a.a.a | sed 's/a/[&]/2; s|\\.|/|g'; echo ab | sed -E 's/(a)(b)/\\2\\1/'", "a/[a]/a\nba\n"),
        ("seq 5 | sed -n '/2/,4p'; seq 3 | sed -e 1d -e '$a\\  x'", "2\n3\n4\n2\n3\n  x\n"),
        ("printf '%-3s|%03d\\n' a 1 b 2; printf '10\\n9\\n' | sort -n", "a  |001\nb  |002\n9\n10\n"),
        ("echo a | tee f >/dev/null; echo b | sudo tee -a f; sed -i s/a/c/ f; cat f", "b\nc\nb\n"),
        (
            "mkdir -p d/e; cd d; echo a > f; cp f e; mv f g; ls; cd ..; cat d/e/f; rm -r d; ls; [ -d d ] || echo gone",
            "e\ng\na\ngone\n",
        ),
        ("a=$(date +%s); for i in 1 2 3 4; do sleep 0.5; done; echo $(($(date +%s) - a))", "2\n"),
    ] {
        assert_eq!(Session::new(TEXT).run(line).text, expected, "{line}");
    }
}

#[test]
fn a_wrong_line_names_its_cause() {
    let mut session = Session::new(TEXT);
    for (line, cause) in [
        ("while true; echo; done", "write a loop as"),
        ("if true; then echo", "write a condition as"),
        ("while true; do yq; done", "\"yq\""),
        ("until yq; do sleep 1; done", "\"yq\""),
        ("[ a -lt 1 ]", "integer expression"),
        ("echo $((1 / 0))", "divide by 0"),
        ("echo | awk '{print substr($1, 2)}'", "substr"),
        ("echo | sed s/a/b", "closing /"),
        ("echo '*' | base64 -d", "invalid input"),
        ("echo | cut -f 0", "not a list"),
        ("cd none", "No such file"),
        ("seq 2000 | xargs -n1 true", "at most 1000"),
        ("echo 'sh f' > f; sh f", "nested"),
        ("openssl req -x509 -out c", "-subj"),
    ] {
        let reply = session.workspace.run(&session.query, &Job::Run(line.into()));
        assert!(reply.has_failed && reply.errors.contains(cause) && reply.paused.is_none(), "{line}: {}", reply.errors);
    }
}

#[test]
fn awk_and_xargs() {
    let script = "kubectl get pods --no-headers | awk '{print $1}'\nkubectl get pods -o name | xargs kubectl get";
    let outputs = outputs(&format!("{KETTLE}{script}"));
    let rows: Vec<_> = outputs[3].lines().skip(1).map(|row| row.split(' ').next().unwrap()).collect();
    assert_eq!((rows.len(), rows.join("\n")), (2, outputs[2].clone()));
}

#[test]
fn a_script_stops_a_loop() {
    let output = last_output(&format!(
        "{KETTLE}kubectl run guest --image=curlimages/curl --command -- sleep 3600
kubectl exec guest -- sh -c 'while true; do curl -s -o /dev/null -w \"%{{http_code}}\\n\" kettle; sleep 1; done'"
    ));
    assert_eq!(output, "200\n".repeat(10) + "# The loop is stopped after 10 rounds, as if by Ctrl-C.");
    let never = run_script(&analyze(""), "until [ -f x ]; do sleep 1; done", "default", &|_, _| None);
    assert!(never.exit_code == 1 && never.stdout.contains("after 200 rounds"), "{}", never.stdout);
}

#[test]
fn a_loop_in_the_page_sees_what_happens_between_its_rounds() {
    let mut session = Session::new(TEXT);
    let first = session
        .run("echo a; until k get svc late 2>/dev/null >&2; do cat <<E; sleep 2; done && echo b\nno $?\nE\necho c");
    assert_eq!((first.text.as_str(), first.seconds), ("a\nno 1\n", 2));
    let second = resume(&mut session, first.paused);
    assert_eq!(second.text, "no 1\n");
    session.run("k create service clusterip late --tcp=80");
    let last = resume(&mut session, second.paused);
    assert_eq!((last.text.as_str(), last.paused), ("b\nc\n", None));
}

#[test]
fn ctrl_c_ends_a_loop_in_a_temporary_pod_and_deletes_that() {
    let mut session = Session::new(TEXT);
    let first =
        session.run("k run tmp --rm -it --image=busybox -- sh -c 'while :; do hostname; sleep 1; done'; echo next");
    let second = resume(&mut session, first.paused);
    assert_eq!((second.text.as_str(), &second.shell.pod), ("tmp\n", &None));
    let last = resume(&mut session, second.paused.map(|paused| paused.interrupted()));
    assert_eq!((last.text.as_str(), last.paused), ("pod \"tmp\" deleted from default namespace\n", None));
}

#[test]
fn a_loop_at_a_pods_prompt_stays_there() {
    let mut session = Session::new(TEXT);
    session.run("k run tmp -it --image=busybox -- sh");
    let first = session.run("while sleep 1; do hostname; done");
    let second = resume(&mut session, first.paused);
    assert!(second.text == "tmp\n" && second.shell.pod.is_some() && second.paused.is_some());
}

#[test]
fn watch_draws_anew() {
    let mut session = Session::new(TEXT);
    let first = session.run("watch -n 5 'k get pods -o name | wc -l'");
    assert_eq!((first.text.as_str(), first.seconds), ("Every 5.0s: k get pods -o name | wc -l\n\n3\n", 5));
    session.run("k scale deploy web --replicas=4");
    let second = resume(&mut session, first.paused);
    assert!(second.text.ends_with("\n4\n") && second.paused.unwrap().redraws);
    let played = last_output(&format!("{KETTLE}kubectl scale deploy kettle --replicas=3; watch kubectl get deploy"));
    assert!(played.contains("2/3") && played.contains("3/3"), "{played}");
}

#[test]
fn a_script_plays_a_watch() {
    let output = last_output(&format!("{KETTLE}kubectl scale deployment kettle --replicas=4; kubectl get pods -w"));
    let ready: Vec<_> = output.lines().skip(2).map(|row| row.contains("1/1")).collect();
    assert_eq!(ready[..4].iter().filter(|is_ready| **is_ready).count(), 2, "{output}");
    assert!(ready.len() >= 6 && ready.ends_with(&[true, true]), "{output}");
}

#[test]
fn a_script_plays_an_edit() {
    let script = "export KUBE_EDITOR=\"sed -i s/ClusterIP/NodePort/\"\nkubectl edit svc kettle\nkubectl get svc kettle";
    let outputs = outputs(&format!("{KETTLE}{script}"));
    assert_eq!(outputs[3], "service/kettle edited");
    assert!(outputs[4].contains("NodePort"));
    assert!(play(TEXT, "kubectl edit svc web").contains("KUBE_EDITOR"));
}

#[test]
fn a_script_sees_a_pod_terminate() {
    let outputs = outputs(
        "kubectl apply -f - <<EOF
apiVersion: v1
kind: Pod
metadata: {name: oven, labels: {app: oven}}
spec:
  terminationGracePeriodSeconds: 90
  containers: [{name: c, image: nginx, lifecycle: {preStop: {sleep: {seconds: 60}}}}]
EOF
kubectl expose pod oven --port=80
kubectl delete pod oven --wait=false
kubectl get pods
kubectl get endpointslices -l kubernetes.io/service-name=oven -o yaml | grep terminating
sleep 91; kubectl get pods",
    );
    assert!(outputs[3].contains("Terminating"), "{}", outputs[3]);
    assert_eq!(outputs[4].trim(), "terminating: true");
    assert!(outputs[5].starts_with("No resources"));
}

#[test]
fn exit_ends_a_script() {
    assert_eq!(play("", "exit\necho a"), "$ exit\n\n");
}

#[test]
fn what_vi_saves_can_be_applied() {
    let mut session = Session::new("");
    let opened = session.run("vi kettle.yaml && kubectl apply -f kettle.yaml");
    let editing = opened.editing.unwrap();
    assert_eq!(editing.text, "");
    work(&mut session, &Job::Save(editing, SERVICE.into()));
    assert_eq!(resume(&mut session, opened.paused).text, "service/kettle created\n");
    let again = session.run("nano ./kettle.yaml");
    assert_eq!((again.editing.unwrap().text.as_str(), again.paused), (SERVICE, None));
    assert_eq!(
        last_output(&format!("vi a.yaml\nvi a.yaml <<E\n{SERVICE}E\nkubectl apply -f .")),
        "service/kettle created"
    );
}

#[test]
fn a_url_is_wanted_until_it_is_bound() {
    const URL: &str = "https://course.example.test/kettle.yaml";
    let mut session = Session::new("");
    let verbs = [
        ("create", "created"),
        ("apply", "configured"),
        ("replace", "replaced"),
        ("get", "ClusterIP"),
        ("delete", "deleted"),
    ];
    for (verb, _) in verbs {
        let reply = session.workspace.run(&session.query, &Job::Run(format!("kubectl {verb} -f {URL}")));
        assert!(reply.has_failed && reply.wanted_url.as_deref() == Some(URL), "{verb}");
    }
    session.query.urls.push((URL.into(), SERVICE.into()));
    for (verb, word) in verbs {
        let reply = session.run(&format!("kubectl {verb} -f {URL}"));
        assert!(reply.text.contains(word) && reply.wanted_url.is_none(), "{verb}: {}", reply.text);
    }
}

#[test]
fn given_files_can_be_listed_changed_and_removed() {
    let mut session = Session::new("");
    session.query.files =
        vec![("d/a.yaml".into(), SERVICE.into()), ("d/e/b.yaml".into(), SERVICE.replace("kettle", "deep"))];
    session.query.files.push(("https://course.example.test/a".into(), SERVICE.into()));
    assert_eq!(
        session.run("ls; k apply -f https://course.example.test/a --dry-run=client -o name").text,
        "d\nservice/kettle\n"
    );
    let names = "k apply -R -f . --dry-run=client -o name";
    assert_eq!(session.run("cd d; ls; k apply -f . --dry-run=client -o name").text, "a.yaml\ne\nservice/kettle\n");
    assert_eq!(session.run(&format!("sed -i s/kettle/oven/ a.yaml; {names}")).text, "service/oven\nservice/deep\n");
    assert_eq!(session.run(&format!("rm -r e; ls; {names}")).text, "a.yaml\nservice/oven\n");
}

#[test]
fn the_hosts_file_names_addresses_outside_the_cluster_only() {
    let mut session = Session::new(TEXT);
    session.run("k create service nodeport door --tcp=80 --node-port=30080; k set selector svc door app=web");
    session.run("echo \"$(minikube ip) other Shop.test # a\" | sudo tee -a /etc/hosts");
    assert_eq!(session.run("curl -s -o /dev/null -w '%{http_code}' shop.test:30080").text, "200");
    session.run("wget -qO- shop.test:30080; ping -c1 shop.test");
    assert_eq!(
        session
            .run("k exec deploy/web -- curl -s shop.test:30080 2>/dev/null; echo $?")
            .text
            .trim()
            .parse::<u8>()
            .map(|code| code > 0),
        Ok(true)
    );
    let given = run_script(&analyze(""), "cat /etc/hosts", "default", &|_, _| Some("the real one".into()));
    assert!(given.stdout.contains("localhost"));
}

#[test]
fn a_certificate_holds_its_names() {
    for commands in [
        "openssl req -x509 -nodes -days 365 -newkey rsa:2048 -keyout k -out c -subj /CN=a.test/O=x \
         -addext 'subjectAltName = DNS:a.test,DNS:*.b.test'",
        "openssl genrsa -out k 2048; openssl req -new -key k -out r -subj /CN=a.test; echo 'DNS.1 = \
         *.b.test' > e; openssl x509 -req -in r -signkey k -extfile e -out c",
    ] {
        let printed =
            Session::new("").run(&format!("{commands}; head -1 k; head -1 c; grep -v -e --- c | base64 -d")).text;
        assert_eq!(printed, "-----BEGIN PRIVATE KEY-----\n-----BEGIN CERTIFICATE-----\nnames: a.test,*.b.test\n");
    }
}

#[test]
fn a_port_forward_is_a_job() {
    let forward = "kubectl port-forward svc/kettle 9090:80 > /dev/null 2>&1 & P=$!";
    let script = format!("{KETTLE}{forward}\njobs\nkill $P; jobs\n{forward}\npkill -f port-forward; jobs");
    assert_eq!(outputs(&script)[2..], ["", "[1]  Running  kubectl port-forward 9090:80", "", "", ""]);
}

#[test]
fn a_script_takes_arguments_and_keeps_its_variables() {
    let setup = "echo 'inner=set; echo \"$2-${1}-${3:-none}\"' > go.sh\nchmod +x go.sh";
    let cases = [
        ("./go.sh a b", "b-a-none"),
        ("sh go.sh a b c; echo \"[$inner$1]\"", "b-a-c\n[]"),
        ("chmod +x gone.sh", "cannot access 'gone.sh'"),
    ];
    crate::harness::assert_after(setup, &cases);
}

#[test]
fn each_context_has_its_own_namespace() {
    let setup = "k config set-context dev --cluster=minikube --user=minikube --namespace=tea\nk create ns tea";
    let cases = [
        ("k get pods", "in default namespace"),
        ("k config use-context dev\nk get pods", "in tea namespace"),
        ("k config use-context dev\nk config use-context minikube\nk get pods", "in default namespace"),
        ("k config use-context dev\nk config current-context", "\ndev\n"),
        ("k config delete-context dev\nk config get-contexts | wc -l", "\n2\n"),
    ];
    crate::harness::assert_after(setup, &cases);
}

#[test]
fn a_network_policy_is_applied_without_a_remark() {
    let policy =
        "{apiVersion: networking.k8s.io/v1, kind: NetworkPolicy, metadata: {name: a}, spec: {podSelector: {}}}";
    let printed = crate::harness::play("", &format!("echo '{policy}' | k apply -f -"));
    assert!(printed.contains("created") && !printed.contains('#'), "{printed}");
}

#[test]
fn jq_follows_a_path() {
    let cases = [
        ("k get pods -o json | jq -r .items[0].metadata.name", "a\n"),
        ("k get pods -o json | jq '.items[] | .metadata.name'", "\"a\"\n\"b\"\n"),
        ("k get pod a -o json | jq -c .metadata.labels", "{\"run\":\"a\"}"),
        ("k get pod a -o json | jq .nothing", "null"),
        ("k get pod a -o json | jq . | head -2", "{\n"),
        ("k get pod a -o json | jq 'keys'", "only a path"),
    ];
    crate::harness::assert_after("k run a --image=nginx\nk run b --image=nginx", &cases);
}

#[test]
fn a_file_is_copied_into_a_pod_and_out_again() {
    let cases = [
        ("k cp leaf.txt a:/tmp/\nk cp a:/tmp/leaf.txt back.txt\ncat back.txt", "oolong"),
        ("k cp leaf.txt default/a:/usr/share/nginx/html/index.html\nk exec a -- curl -s localhost", "oolong"),
        ("k cp a:/certs/key back.txt", "is not known here"),
        ("k delete pod a --wait=false; k run b --image=nginx; k get events -w", "Started"),
    ];
    crate::harness::assert_after("k run a --image=nginx\necho oolong > leaf.txt", &cases);
}
