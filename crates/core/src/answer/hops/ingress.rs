//! An Ingress or a route, and the controller that serves it.

use crate::answer::aim::{self, Aim};
use crate::answer::case::{Case, first_host};
use crate::answer::verdict::{Conclusion, Verdict};
use crate::api::controllers::{CONTROLLERS, INGRESS_NGINX};
use crate::api::{Body, Kind, Object, Part};
use crate::diagnose::finding::Severity;
use crate::diagnose::remedy::shell_word;
use crate::explain::hops;
use crate::input::transcript::{Ending, Tool};
use crate::network::backend_ref::Referent;
use crate::network::http_rules::controller_annotations;
use crate::network::ingress::{Routed, Routing};
use crate::words::list;

const BAD_BACKEND: &[Ending] =
    &[Ending::Status(503), Ending::Status(502), Ending::Status(500), Ending::Status(404), Ending::NoEndpoints];

pub fn judge(case: &Case) -> Verdict {
    if !case.may_pass_controller || case.ending.is_about_name() {
        return Verdict::Silent;
    }
    let checks = [
        backend,
        wrong_class,
        foreign_annotation,
        split_rule,
        no_rule,
        no_controller,
        foreign_route,
        protocol,
        literal_regex,
        unrewritten,
    ];
    if let Some(conclusion) = checks.iter().find_map(|check| check(case)) {
        return conclusion.into();
    }
    let shows_rules = case.routers().any(|router| router.evidence.shows(Part::Rules));
    let is_involved = matches!(case.ending, Ending::Status(_)) && case.attempt.tool != Tool::Controller
        || case.aim == Aim::Site
        || case.routers().next().is_some();
    match &case.routing {
        _ if case.routers().next().is_none()
            && case.facts.transcript.listing(Kind::Ingress, None).is_some()
            && is_involved =>
        {
            Verdict::Unknown(
                "There is no Ingress, and the text does not show whether an HTTPRoute takes the request.".into(),
                "kubectl get httproutes -A -o yaml".into(),
            )
        }
        _ if is_involved && !shows_rules => Verdict::Unknown(
            "The text does not show the rules of the Ingress.".into(),
            "kubectl get ingress -A -o yaml".into(),
        ),
        Some(_) if case.ending == Ending::Status(404) => Verdict::Unknown(
            "A rule has this host and path. Either no controller serves its class, or the program itself answers 404."
                .into(),
            "kubectl get ingressclass".into(),
        ),
        Some(routing) if routing.routed == Routed::Found => {
            Verdict::RuledOut(format!("The rules: {} takes this host and path.", routing.rule.object.title()))
        }
        _ => Verdict::Silent,
    }
}

fn backend(case: &Case) -> Option<Conclusion> {
    if case.attempt.tool == Tool::Controller {
        return None;
    }
    if let Some(finding) = case.finding(&["backend-port"]).or(case.finding(&["backend-not-found"]))
        && case.routing.as_ref().is_none_or(|routing| routing.routed != Routed::NoRule)
    {
        let namespace = case.routing.as_ref().map(|routing| routing.rule.object.meta.namespace.as_str());
        let is_certain =
            finding.severity == Severity::Error || case.facts.transcript.listing(Kind::Service, namespace).is_some();
        return Some(Conclusion::of_finding(is_certain && case.is_explained_by(BAD_BACKEND), finding));
    }
    let routing = case.routing.as_ref()?;
    let (backend, _) = routing.referents.iter().find(|(_, referent)| matches!(referent, Referent::NoService))?;
    let owner = routing.rule.object;
    let listing = case.facts.transcript.listing(Kind::Service, Some(&owner.meta.namespace))?;
    let message = format!(
        "{} sends requests to Service {}, and the list of Services in {} has none of that name.",
        owner.title(),
        backend.name,
        owner.meta.namespace
    );
    let conclusion = Conclusion::cause_if(case.is_explained_by(BAD_BACKEND), message).at(backend.span).at(listing.span);
    Some(conclusion.remedy(format!("Create Service {} in that namespace, or name one that exists.", backend.name)))
}

fn ingress_of<'a>(case: &Case<'a>) -> Option<&'a Object> {
    case.routing
        .as_ref()
        .map(|routing| routing.rule.object)
        .or(case.routers().next())
        .filter(|object| object.kind == Kind::Ingress)
}

fn wrong_class(case: &Case) -> Option<Conclusion> {
    let (object, (classes, listed)) = (ingress_of(case)?, case.facts.transcript.ingress_classes.as_ref()?);
    let Body::Ingress(ingress) = &object.body else { return None };
    let title = object.title();
    let Some(first) = classes.first() else {
        let message = format!("The cluster has no IngressClass, so no controller is installed to serve {title}.");
        return Some(
            Conclusion::likely(message)
                .at(*listed)
                .remedy("Install an Ingress controller, and name its class in ingressClassName."),
        );
    };
    let conclusion = match &ingress.class {
        Some(class) if classes.iter().any(|known| known == class.as_str()) => return None,
        Some(class) => Conclusion::cause_if(
            case.ending != Ending::Status(502),
            format!(
                "{title} asks for class {class}, and the cluster has only {}. So no controller serves it.",
                list(classes)
            ),
        )
        .at(class.span()),
        None => Conclusion::likely(format!(
            "{title} names no class, so a controller serves it only if its class is the default."
        ))
        .at(object.name_span()),
    };
    Some(conclusion.at(*listed).remedy(format!("Set ingressClassName: {first}.")))
}

fn foreign_annotation(case: &Case) -> Option<Conclusion> {
    let (object, (running, shown)) = (ingress_of(case)?, case.facts.transcript.surroundings.controller()?);
    let others = || CONTROLLERS.iter().filter(|other| other.name != running.name);
    let (annotation, meant) = controller_annotations(object)
        .find_map(|it| Some((it, others().find(|other| it.key.starts_with(other.annotations))?)))?;
    let message = format!(
        "The annotation {} is for {}. The controller here is {}, a different controller, which ignores it.",
        annotation.key, meant.name, running.name
    );
    let remedy = match annotation.key.ends_with("backend-protocol") {
        true => format!("Use the annotation {}.", running.tls_setting),
        false => format!("Use this controller's own setting. Its annotations start with {}.", running.annotations),
    };
    Some(Conclusion::likely(message).at(annotation.span()).at(shown).remedy(remedy))
}

fn split_rule(case: &Case) -> Option<Conclusion> {
    let object = ingress_of(case).filter(|object| object.evidence.shows(Part::Rules))?;
    let Body::Ingress(ingress) = &object.body else { return None };
    let host =
        ingress.rules.windows(2).find(|pair| pair[0].paths.is_empty() && pair[1].host.is_none())?[0].host.as_ref()?;
    let message = format!(
        "{} has two rules, and you probably meant one: host {host} has no paths, and the paths have no \
         host. A dash before \
         http starts a new rule.",
        object.title()
    );
    Some(
        Conclusion::likely(message)
            .at(host.span())
            .remedy("Remove the dash before http, so that host and http are in one rule."),
    )
}

fn no_rule(case: &Case) -> Option<Conclusion> {
    let address = case
        .address()
        .filter(|address| !address.is_placeholder() && matches!(case.ending, Ending::Status(404) | Ending::Failed))?;
    let is_certain = case.ending == Ending::Status(404);
    match &case.routing {
        Some(routing @ Routing { routed: Routed::NoRule, .. }) if !routing.paths.is_empty() => {
            // The text does not show the request's method and headers.
            let is_certain = is_certain && routing.conditional.is_none();
            let explanation = hops::ingress::word(routing, true);
            let path = if address.path.is_empty() { "/" } else { &address.path };
            let message = format!(
                "No rule has the path {path}. {} takes this host, and its paths are {}.",
                routing.rule.object.title(),
                list(routing.paths.iter().map(|path| path.as_str()))
            );
            let remedy = "Request one of those paths, or add a rule. pathType: Prefix takes all paths below one.";
            let conclusion = Conclusion { spans: explanation.spans, ..Conclusion::cause_if(is_certain, message) };
            Some(conclusion.remedy(remedy))
        }

        Some(routing) if routing.routed != Routed::NoRule || routing.names_host => None,
        _ => {
            let site = case.site()?;
            let (router, host) = case.routers().find_map(|router| Some((router, first_host(router)?)))?;
            let is_table_host = case
                .routers()
                .flat_map(|router| router.root.at("spec.rules").items())
                .any(|rule| rule.get("host").str() == site);
            let message = format!(
                "The request names the host {site}, and no rule has it. {} is for {host}. A controller answers 404 \
                 to other hosts.",
                router.title()
            );
            let next = format!(
                "curl -H {} {}",
                shell_word(&format!("Host: {}", host.replace('*', "www"))),
                shell_word(&format!("{address}{}", address.path))
            );
            (!is_table_host && (is_certain || case.aim != Aim::Site)).then(|| {
                Conclusion::cause_if(is_certain, message)
                    .at(router.place("spec.rules"))
                    .remedy(format!("Send the request with the host {host}."))
                    .then(next)
            })
        }
    }
}

fn no_controller(case: &Case) -> Option<Conclusion> {
    // Any other status comes from a controller that has taken the rule.
    let object = ingress_of(case)
        .filter(|object| aim::lacks_address(object) && (case.is_unconnected() || case.ending == Ending::Status(404)))?;
    let class = match &object.body {
        Body::Ingress(ingress) => ingress.class.as_ref().map(|class| format!("of class {class}")),
        _ => None,
    };
    let message = format!(
        "{} has no address, so probably no controller uses it. An Ingress is only rules: it needs a running \
         Ingress controller {}.",
        object.title(),
        class.as_deref().unwrap_or("and that controller's class")
    );
    let remedy = "Install an Ingress controller if there is none, and name its class in ingressClassName.";
    Some(Conclusion::likely(message).at(object.name_span()).remedy(remedy).ask("kubectl get ingressclass"))
}

fn foreign_route(case: &Case) -> Option<Conclusion> {
    let transcript = case.facts.transcript;
    let listing =
        transcript.listing(Kind::Service, None).filter(|_| case.facts.services.iter().all(aim::is_plumbing))?;
    let route = transcript.foreign_routes.first()?;
    let message =
        format!("{} {} exists, but the list shows no Service for it to send requests to.", route.kind, route.name);
    Some(
        Conclusion::likely(message)
            .at(route.span)
            .at(listing.span)
            .remedy("Create the Service and its pods in the route's namespace.")
            .ask("kubectl get svc,pods -A"),
    )
}

fn protocol(case: &Case) -> Option<Conclusion> {
    let object = ingress_of(case)
        .filter(|_| matches!(case.ending, Ending::Status(502) | Ending::WrongProtocol | Ending::Reset))?;
    let is_set = controller_annotations(object).any(|it| {
        ["backend-protocol", "ssl-services", "ssl-passthrough", "secure-backends"]
            .iter()
            .any(|end| it.key.ends_with(end))
    });
    let port = case.routing.as_ref()?.rule.backends.first()?.port.as_ref()?;
    let target = case.target_port(None).map_or(port.text(), |number| number.to_string().into());
    let is_tls = case.ending == Ending::WrongProtocol || target.ends_with("443") || target == "https";
    let setting = case.facts.transcript.surroundings.controller().map_or(INGRESS_NGINX, |(controller, _)| controller);
    let message = format!(
        "The pods seem to speak TLS on port {target}. A controller speaks plain HTTP to a backend unless it is told \
         otherwise."
    );
    (is_tls && !is_set).then(|| {
        Conclusion::likely(message)
            .at(port.span())
            .remedy(format!("For {}, add the annotation {}.", setting.name, setting.tls_setting))
    })
}

fn literal_regex(case: &Case) -> Option<Conclusion> {
    let object = ingress_of(case).filter(|_| matches!(case.ending, Ending::Status(404) | Ending::Failed))?;
    let Body::Ingress(ingress) = &object.body else { return None };
    let is_nginx = ingress.class.as_ref().is_some_and(|class| class.contains("nginx"))
        || case.facts.transcript.surroundings.controller().is_some_and(|(it, _)| it.name == "ingress-nginx");
    let is_on = controller_annotations(object).any(|it| it.key.ends_with("use-regex") || it.key.contains("rewrite"));
    let mut paths = ingress.rules.iter().flat_map(|rule| &rule.paths).map(|(matcher, _)| &matcher.path);
    let path = paths.find(|path| path.contains(['*', '(']) && is_nginx && !is_on)?;
    let message = format!(
        "The path {path} is a pattern, but ingress-nginx takes a path literally unless it is told otherwise. So no \
         request fits it."
    );
    let remedy = "Use a plain path with pathType: Prefix, or set nginx.ingress.kubernetes.io/use-regex to \"true\".";
    Some(Conclusion::likely(message).at(path.span()).remedy(remedy))
}

fn unrewritten(case: &Case) -> Option<Conclusion> {
    let routing = case.routing.as_ref().filter(|_| case.ending == Ending::Status(404))?;
    let path = &routing.rule.path?.path;
    let is_rewritten = controller_annotations(routing.rule.object)
        .any(|it| it.key.contains("rewrite") || it.key.contains("middlewares"));
    let message = format!(
        "{} passes the whole path on, so the program gets {path} and not /. If it has no such page, it answers 404 \
         itself.",
        routing.rule.object.title()
    );
    let remedy = "Serve that path in the program, or have the controller rewrite it (rewrite-target in ingress-nginx).";
    let conclusion = Conclusion::likely(message).at(path.span()).remedy(remedy);
    (path.len() > 1 && !is_rewritten).then(|| conclusion.ask("kubectl get ingressclass"))
}
