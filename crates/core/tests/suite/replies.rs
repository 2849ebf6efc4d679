//! What the programs in pods answer and log, and the way to one pod by `port-forward`.

use endpoints_core::page::{Action, OwnImage, Page};

use crate::harness::{Session, assert_after, play};

const SHOP: &str = "kubectl create deployment kettle --image=nginx:1.27.3 --port=80 --replicas=2
kubectl expose deployment kettle --port=80
kubectl run guest --image=curlimages/curl --command -- sleep 3600";

#[test]
fn a_reply_is_that_of_the_image() {
    let from = |image: &str, port: u16, path: &str| {
        format!("k run a --port={port} --expose --image={image}\nk exec guest -- curl -si a:{port}{path}")
    };
    assert_after(
        SHOP,
        &[
            ("k exec guest -- curl -sI kettle | grep Server", "Server: nginx/1.27.3"),
            ("k exec guest -- curl -s kettle | grep title", "<title>Welcome to nginx!</title>"),
            ("k exec guest -- curl -s -o /dev/null -w '%{http_code}' kettle/no-such-page", "404"),
            (&from("nginx", 80, ""), "Server: nginx\n"),
            (&from("httpd:2.4", 80, ""), "It works!"),
            (&from("registry.k8s.io/echoserver:1.10", 8080, ""), "client_address=10.244."),
            (&from("k8s.gcr.io/echoserver:1.4", 8080, "/x"), "CLIENT VALUES"),
            (&from("hashicorp/http-echo -- -text=tea", 5678, ""), "\n\ntea\n"),
            (&from("gcr.io/google-samples/hello-app:2.0", 8080, ""), "Version: 2.0.0\nHostname: a\n"),
            (&from("kong/httpbin", 80, "/status/503"), "503 Service Unavailable"),
            (&from("example.test/own", 81, "/any"), "Hello from pod a "),
        ],
    );
}

#[test]
fn nginx_serves_the_page_that_the_reader_wrote() {
    let write =
        "k run a --image=nginx --port=80 --expose\nk exec a -- sh -c 'echo oolong > /usr/share/nginx/html/index.html'";
    assert_after(SHOP, &[(&format!("{write}\nk exec guest -- curl -s a"), "\noolong\n")]);
}

#[test]
fn a_port_without_a_program_or_without_tls_says_so() {
    let authority = "--cacert /var/run/secrets/kubernetes.io/serviceaccount/ca.crt";
    assert_after(
        SHOP,
        &[
            ("k expose deploy kettle --name=b --port=80 --target-port=8080\nk exec guest -- curl -sS b", "curl: (7)"),
            (
                &format!("k run b --image=nginx --port=443 --expose\nk exec guest -- curl {authority} https://b"),
                "curl: (7)",
            ),
            ("k exec guest -- curl https://kettle:80", "curl: (35)"),
            ("k exec guest -- curl https://kubernetes", "curl: (60)"),
            (&format!("k exec guest -- curl {authority} https://kubernetes"), "403 Forbidden"),
        ],
    );
}

#[test]
fn a_name_that_leads_out_gets_no_made_up_answer() {
    assert_after(
        &format!("{SHOP}\nkubectl create service externalname grocer --external-name grocer.example.test"),
        &[
            ("k exec guest -- nslookup grocer", "canonical name = grocer.example.test"),
            ("k exec guest -- curl grocer", "leads out of the cluster"),
        ],
    );
}

#[test]
fn the_pod_that_answered_has_logged_the_client() {
    let transcript = play("", &format!("{SHOP}\nk exec guest -- curl -s kettle\nk logs -l app=kettle --prefix"));
    let greeting: Vec<&str> = transcript.lines().find(|line| line.contains("Hello from")).unwrap().split(' ').collect();
    let logged: Vec<&str> = transcript.lines().filter(|line| line.contains("\"GET / HTTP/1.1\" 200")).collect();
    let start = format!("[pod/{}/nginx] {} - - [01/Jan/2026:", greeting[4], greeting[8]);
    assert!(matches!(logged[..], [only] if only.starts_with(&start)), "{transcript}");
    assert_after(SHOP, &[("k logs guest --previous", "not found"), ("k logs guest -c b", "not valid for pod guest")]);
}

#[test]
fn a_port_forward_goes_to_one_pod_and_ends_with_it() {
    let forwarded = format!("{SHOP}\nkubectl port-forward svc/kettle 9090:80 &");
    assert_after(SHOP, &[("k port-forward svc/kettle 9090:80", "Forwarding from 127.0.0.1:9090 -> 80")]);
    assert_after(
        &forwarded,
        &[
            ("for i in $(seq 20); do curl -s localhost:9090; done | grep Hello | sort -u | wc -l; echo .", "1\n.\n"),
            ("k delete pods -l app=kettle --wait\ncurl localhost:9090", "lost connection to pod\ncurl: (7)"),
            ("k port-forward svc/kettle 81", "Service kettle does not have a service port 81"),
            ("k port-forward deploy/kettle 9091:8080; curl localhost:9091", "curl: (52) Empty reply"),
            ("kill %1; curl localhost:9090", "curl: (7)"),
        ],
    );
}

#[test]
fn a_lessons_own_image_answers_as_it_is_described() {
    let mut session = Session::new("");
    let page = |status, body: &str| Page { status, body: body.into() };
    let paths = [("/", page(200, "{pod} {other}")), ("/old/*", page(503, ""))].map(|(path, page)| (path.into(), page));
    let image = OwnImage { ports: vec![7000], server: Some("shop".into()), paths: paths.into() };
    session.act(Action::Image { name: "example.test/shop".into(), image });
    session.run("k run a --image=example.test/shop:2; sleep 5; k port-forward a 7000 7001");
    let mut curl = |url: &str| session.run(&format!("curl -siS localhost:{url} 2>&1 || true")).text;
    assert!(curl("7000").contains("Server: shop") && curl("7000").ends_with("a {other}"));
    assert!(
        curl("7000/old/1").contains(" 503 ") && curl("7000/new").contains(" 404 ") && curl("7001").contains("(52)")
    );
}

#[test]
fn a_correct_request_draws_no_remark() {
    let script = "k run a --image=example.test/own\nk expose pod a --port=81 --type=NodePort
k run tmp --rm -i --restart=Never --image=busybox -- wget -qO- a:81
curl localhost:$(k get svc a -o jsonpath='{.spec.ports[0].nodePort}')";
    let transcript = play("", script);
    assert!(transcript.matches("Hello from pod a").count() == 2 && !transcript.contains("\n# "), "{transcript}");
}

#[test]
fn the_api_server_passes_a_request_on_through_kubectl_proxy() {
    let get = |path: &str| format!("curl -s localhost:8001/api/v1/namespaces/default/{path}");
    assert_after(
        &format!("{SHOP}\nkubectl proxy &"),
        &[
            ("curl -s localhost:8001/version", "\"gitVersion\": \"v1."),
            (&get("services/kettle/proxy/"), "Welcome to nginx!"),
            (&get("services/http:kettle:80/proxy/none"), "404 Not Found"),
            (&get("services/kettle:81/proxy/"), "no endpoints available"),
            (&get("pods/ghost/proxy/"), "\"code\": 404"),
            (&get("pods"), "\"kind\": \"PodList\""),
            (&format!("k run a --image=httpd\n{}", get("pods/a:80/proxy/")), "It works!"),
            ("jobs", "kubectl proxy --port=8001"),
            ("kill %1\ncurl localhost:8001/version", "curl: (7)"),
        ],
    );
}

#[test]
fn a_node_shows_that_kube_proxy_runs() {
    let gone = "k -n kube-system delete ds kube-proxy\nminikube ssh -- ps aux | grep -c kube-proxy";
    assert_after(
        "",
        &[
            ("minikube ssh -- ps auxw | grep -c kube-proxy", "1"),
            ("minikube ssh -- curl -s localhost:10249/proxyMode", "iptables"),
            (gone, "0"),
        ],
    );
}
