//! The load balancer and the controllers that a reader can switch on.

use crate::harness::{Session, assert_after, play};

const KETTLE: &str = "kubectl create deployment kettle --image=nginx:1.27.3 --port=80 --replicas=2";
const ADDRESS: &str = "-o jsonpath='{.status.loadBalancer.ingress[0].ip}'";

fn balanced() -> String {
    format!("{KETTLE}\nkubectl expose deployment kettle --port=80 --type=LoadBalancer")
}

#[test]
fn a_balancer_is_pending_until_there_is_one() {
    assert_after(&balanced(), &[("sleep 120; kubectl get svc kettle", "<pending>"), ("curl localhost", "curl: (7)")]);
    assert_after(
        &format!("{}\nminikube tunnel", balanced()),
        &[
            ("kubectl get svc kettle", " 172.19.0."),
            ("kubectl describe svc kettle | grep 'LoadBalancer Ingress'", "(VIP)"),
            (&format!("curl http://$(kubectl get svc kettle {ADDRESS})"), "Welcome to nginx!"),
            ("curl localhost", "Welcome to nginx!"),
            ("kubectl patch svc kettle -p '{\"spec\":{\"loadBalancerIP\":\"192.0.2.7\"}}'; k get svc", " 192.0.2.7 "),
            (
                "kubectl patch svc kettle -p '{\"spec\":{\"type\":\"NodePort\"}}'; k get svc kettle -o yaml",
                "loadBalancer: {}",
            ),
            ("minikube addons disable metallb; kubectl get svc kettle", "<pending>"),
            (
                "k create svc loadbalancer b --tcp=81 --dry-run=client -o yaml > b.yaml; k apply -f \
                 b.yaml; k apply -f b.yaml",
                "service/b unchanged",
            ),
            (
                "k expose deploy kettle --name=c --type=LoadBalancer \
                 --overrides='{\"spec\":{\"loadBalancerClass\":\"a.b/c\"}}'; \
                 k get svc c",
                "<pending>",
            ),
        ],
    );
}

#[test]
fn pending_offers_the_command_that_ends_it() {
    let mut session = Session::new("");
    session.run("kubectl create service loadbalancer web --tcp=80");
    let (label, command) = session.run("kubectl get svc").offer.unwrap();
    assert_eq!(label, "Start a load balancer");
    session.run(&command);
    let after = session.run("kubectl get svc");
    assert!(after.offer.is_none() && !after.text.contains("<pending>"), "{}", after.text);
}

#[test]
fn only_a_node_with_a_pod_passes_the_health_check() {
    let transcript = play(
        "",
        &format!(
            "{}\nkubectl scale deployment kettle --replicas=1
kubectl patch svc kettle -p '{{\"spec\":{{\"externalTrafficPolicy\":\"Local\"}}}}'
CHECK=$(kubectl get svc kettle -o jsonpath='{{.spec.healthCheckNodePort}}')
for n in $(kubectl get nodes -o jsonpath='{{.items[*].status.addresses[0].address}}'); do
 curl -i $n:$CHECK/healthz; done",
            balanced()
        ),
    );
    for (status, count) in [("200 OK", 1), ("503 Service Unavailable", 0)] {
        let reply = transcript.split("HTTP/1.1 ").find(|reply| reply.starts_with(status)).expect(&transcript);
        assert!(reply.contains(&format!("\"localEndpoints\": {count},")), "{transcript}");
    }
}

#[test]
fn the_balancer_finds_the_node_with_the_pod() {
    for node in ["kind-worker", "kind-worker2"] {
        let setup = format!(
            "minikube tunnel\nk run a --image=nginx --port=80 --overrides='{{\"spec\":{{\"nodeName\":\"{node}\"}}}}'
k expose pod a --type=LoadBalancer --overrides='{{\"spec\":{{\"externalTrafficPolicy\":\"Local\"}}}}'"
        );
        assert_after(&setup, &[(&format!("curl $(k get svc a {ADDRESS})"), "Client address: 203.0.113.9")]);
    }
}

fn behind_ingress(flags: &str) -> String {
    format!(
        "minikube addons enable ingress\n{KETTLE}\nkubectl expose deployment kettle --port=80
kubectl run mirror --image=registry.k8s.io/echoserver:1.10 --port=8080 --expose
kubectl create ingress door {flags}\nDOOR=$(kubectl get ingress door {ADDRESS})"
    )
}

#[test]
fn the_ingress_addon_serves_its_own_class() {
    assert_after(
        &behind_ingress("--rule='kettle.test/*=kettle:80'"),
        &[
            ("kubectl get pods -n ingress-nginx", "1/1     Running"),
            ("kubectl get ingressclass", "k8s.io/ingress-nginx"),
            ("kubectl get ingress door", "door   nginx   kettle.test   172.18.0.2"),
            ("curl --resolve kettle.test:80:$DOOR http://kettle.test", "Hello from pod kettle-"),
            ("curl $DOOR", "<title>404 Not Found</title>"),
            (
                "curl -H 'Host: kettle.test' $(minikube service ingress-nginx-controller -n \
                 ingress-nginx --url | head -1)",
                "Welcome",
            ),
            ("curl -s $DOOR/tea; k logs -n ingress-nginx deploy/ingress-nginx-controller", "\"GET /tea HTTP/1.1\" 404"),
            (
                "k create ingress b --class=other --rule='b.test/*=kettle:80'; curl -H 'Host: b.test' $DOOR",
                "404 Not Found",
            ),
            ("k create ingress b --class=other --rule='b.test/*=kettle:80'; k get ing b -o yaml", "loadBalancer: {}"),
            ("minikube addons disable ingress; k get pods -n ingress-nginx", "No resources found"),
        ],
    );
}

#[test]
fn a_controller_never_answers_200_for_itself() {
    assert_after(
        "kubectl create namespace ingress-nginx
kubectl run door -n ingress-nginx --image=registry.k8s.io/ingress-nginx/controller:v1.11.3 --port=80 \
-l app.kubernetes.io/name=ingress-nginx
kubectl expose pod door -n ingress-nginx --type=NodePort --port=80
DOOR=$(minikube service door -n ingress-nginx --url)",
        &[
            ("curl -I $DOOR", "404 Not Found"),
            (
                &format!("{KETTLE}\nk expose deploy kettle\nk create ingress all --rule='/*=kettle:80'\ncurl $DOOR"),
                "Hello from pod kettle-",
            ),
        ],
    );
}

#[test]
fn ingress_nginx_rewrites_by_its_annotation() {
    let annotation = "--annotation 'nginx.ingress.kubernetes.io/rewrite-target=/$2'";
    assert_after(
        &behind_ingress(&format!("--rule='/shop(/|$)(.*)*=mirror:8080' {annotation}")),
        &[("curl $DOOR/Shop/cups?n=1", "real path=/cups?n=1"), ("curl $DOOR/shopping", "404 Not Found")],
    );
}

#[test]
fn a_cookie_keeps_a_client_on_one_pod() {
    let setup = behind_ingress(
        "--rule='/*=kettle:80' --annotation nginx.ingress.kubernetes.io/affinity=cookie \
         --annotation nginx.ingress.kubernetes.io/session-cookie-name=POT",
    );
    let pods = |flags| {
        format!(
            "curl -sc jar -o /dev/null $DOOR; echo; for i in $(seq 20); do curl -s {flags} $DOOR; done \
             | grep Hello | sort -u | wc -l"
        )
    };
    assert_after(&setup, &[("curl -I $DOOR", "Set-Cookie: POT="), (&pods("-b jar"), "\n1\n"), (&pods(""), "\n2\n")]);
}

#[test]
fn curl_checks_the_controllers_certificate() {
    let certify = |name: &str| {
        format!(
            "openssl req -x509 -nodes -newkey rsa:2048 -keyout k.pem -out c.pem -subj /CN={name}
kubectl create secret tls pot --cert=c.pem --key=k.pem\ncurl --cacert c.pem https://kettle.test"
        )
    };
    assert_after(
        &behind_ingress("--rule='kettle.test/*=kettle:80,tls=pot'"),
        &[
            ("curl -I kettle.test", "308 Permanent Redirect"),
            ("curl https://kettle.test", "curl: (60) SSL certificate problem: self-signed certificate"),
            ("curl -kL kettle.test", "Welcome to nginx!"),
            ("curl --cacert none.pem https://kettle.test", "curl: (77)"),
            (&certify("kettle.test"), "Welcome to nginx!"),
            (&certify("other.test"), "curl: (60)"),
        ],
    );
}

#[test]
fn the_gateway_addon_programs_a_gateway() {
    let setup = format!(
        "{KETTLE}\nkubectl expose deployment kettle --port=80\nkubectl apply -f - <<EOF
{{apiVersion: gateway.networking.k8s.io/v1, kind: Gateway, metadata: {{name: gate}},
 spec: {{gatewayClassName: any, listeners: [{{name: http, port: 8080, protocol: HTTP}}]}}}}
---
{{apiVersion: gateway.networking.k8s.io/v1, kind: HTTPRoute, metadata: {{name: tea}},
 spec: {{parentRefs: [{{name: gate}}], hostnames: [tea.test],
 rules: [{{backendRefs: [{{name: kettle, port: 80}}]}}]}}}}
EOF"
    );
    assert_after(&setup, &[("kubectl get gateway", "False")]);
    assert_after(
        &format!(
            "{setup}\nminikube addons enable gateway\nGATE=$(k get gateway gate -o \
             jsonpath='{{.status.addresses[0].value}}')"
        ),
        &[
            ("kubectl get gateway", "True"),
            ("kubectl get gatewayclass", "any "),
            ("kubectl get pods", "gate-gateway-"),
            ("curl -H 'Host: tea.test' $GATE:8080", "Hello from pod kettle-"),
            ("curl $GATE:8080", "404 Not Found"),
            ("kubectl delete gateway gate; kubectl get pods,svc | grep -c gate", "\n0\n"),
        ],
    );
}

#[test]
fn the_ingress_controller_gets_an_address_from_a_load_balancer() {
    let address =
        "k get svc -n ingress-nginx ingress-nginx-controller -o jsonpath={.status.loadBalancer.ingress[0].ip}";
    let setup = "minikube tunnel\nminikube addons enable ingress";
    crate::harness::assert_after(setup, &[(&format!("curl -s $({address})"), "404 Not Found")]);
}
