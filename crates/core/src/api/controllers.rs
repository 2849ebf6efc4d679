//! What is known of Ingress and Gateway controllers. The source of each row is that controller's Helm chart.

pub struct Controller {
    pub name: &'static str,
    /// What a terminal shows where it is installed, in lower case. The first is enough to know it by.
    pub marks: &'static [&'static str],
    /// What the labels of the pods that carry its requests hold, and the name of their Service.
    pub pod_marks: &'static [&'static str],
    /// The usual names of its classes.
    pub classes: &'static [&'static str],
    /// What an IngressClass or a GatewayClass of its own calls it.
    pub class_controllers: &'static [&'static str],
    /// What the annotations that it reads start with.
    pub annotations: &'static str,
    /// What makes it speak TLS to a backend.
    pub tls_setting: &'static str,
}

impl Controller {
    pub fn serves_gateways(&self) -> bool {
        self.class_controllers.iter().any(|name| name.contains("gateway"))
    }
}

pub const INGRESS_NGINX: &Controller = &CONTROLLERS[1];

pub const CONTROLLERS: &[Controller] = &[
    Controller {
        name: "F5's NGINX Ingress Controller",
        marks: &["nginx/nginx-ingress", "nginxinc/kubernetes-ingress", "nginx.org/ingress-controller", "nginx-stable/"],
        pod_marks: &["nginx-ingress"],
        classes: &["nginx"],
        class_controllers: &["nginx.org/ingress-controller"],
        annotations: "nginx.org/",
        tls_setting: "nginx.org/ssl-services, with the Service's name",
    },
    Controller {
        name: "ingress-nginx",
        marks: &["ingress-nginx", "nginx-ingress-controller"],
        pod_marks: &["ingress-nginx", "nginx-ingress"],
        classes: &["nginx"],
        class_controllers: &["k8s.io/ingress-nginx"],
        annotations: "nginx.ingress.kubernetes.io/",
        tls_setting: "nginx.ingress.kubernetes.io/backend-protocol: HTTPS",
    },
    Controller {
        name: "Traefik",
        marks: &["traefik"],
        pod_marks: &["traefik"],
        classes: &["traefik"],
        class_controllers: &["traefik.io/ingress-controller", "traefik.io/gateway-controller"],
        annotations: "traefik.ingress.kubernetes.io/",
        tls_setting: "traefik.ingress.kubernetes.io/service.serversscheme: https, on the Service",
    },
    Controller {
        name: "the AWS Load Balancer Controller",
        marks: &["aws-load-balancer-controller", "ingress.k8s.aws/alb"],
        pod_marks: &[],
        classes: &["alb"],
        class_controllers: &["ingress.k8s.aws/alb"],
        annotations: "alb.ingress.kubernetes.io/",
        tls_setting: "alb.ingress.kubernetes.io/backend-protocol: HTTPS",
    },
    Controller {
        name: "HAProxy Ingress",
        marks: &["haproxy-ingress.github.io/controller"],
        pod_marks: &["haproxy-ingress"],
        classes: &["haproxy"],
        class_controllers: &["haproxy-ingress.github.io/controller"],
        annotations: "haproxy-ingress.github.io/",
        tls_setting: "haproxy-ingress.github.io/backend-protocol: h1-ssl",
    },
    Controller {
        name: "Contour",
        marks: &["projectcontour/contour"],
        pod_marks: &["contour"],
        classes: &["contour"],
        class_controllers: &["projectcontour.io/ingress-controller", "projectcontour.io/gateway-controller"],
        annotations: "projectcontour.io/",
        tls_setting: "projectcontour.io/upstream-protocol.tls, with the port, on the Service",
    },
    Controller {
        name: "Istio's ingress gateway",
        marks: &["istio.io/ingress-controller"],
        pod_marks: &["ingressgateway"],
        classes: &["istio"],
        class_controllers: &["istio.io/ingress-controller"],
        annotations: "networking.istio.io/",
        tls_setting: "of a DestinationRule, trafficPolicy.tls.mode: SIMPLE",
    },
];

/// What the labels of a controller that is not in the table often hold.
const ANY_CONTROLLER: &str = "ingress-controller";

/// The labels that name the Gateway for which a pod was made: Gateway API's own, and Envoy Gateway's.
pub const GATEWAY_LABELS: [&str; 2] =
    ["gateway.networking.k8s.io/gateway-name", "gateway.envoyproxy.io/owning-gateway-name"];

/// Whether the value of a label, or the name of a Service, is that of some controller.
pub fn names_controller(text: &str) -> bool {
    text.contains(ANY_CONTROLLER)
        || CONTROLLERS.iter().flat_map(|known| known.pod_marks).any(|mark| text.contains(mark))
}
