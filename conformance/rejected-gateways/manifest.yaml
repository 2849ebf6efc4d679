apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata: {name: plain}
spec: {gatewayClassName: c, listeners: [{name: a, port: 80, protocol: HTTP}]}
---
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata: {name: no-listeners}
spec: {gatewayClassName: c, listeners: []}
---
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata: {name: same-name}
spec: {gatewayClassName: c, listeners: [{name: a, port: 80, protocol: HTTP}, {name: a, port: 81, protocol: HTTP}]}
---
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata: {name: same-port}
spec: {gatewayClassName: c, listeners: [{name: a, port: 80, protocol: HTTP}, {name: b, port: 80, protocol: HTTP}]}
---
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata: {name: two-protocols}
spec: {gatewayClassName: c, listeners: [{name: a, port: 80, protocol: HTTP}, {name: b, port: 80, protocol: TCP}]}
---
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata: {name: tls-on-http}
spec: {gatewayClassName: c, listeners: [{name: a, port: 80, protocol: HTTP, tls: {certificateRefs: [{name: s}]}}]}
---
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata: {name: https-bare}
spec: {gatewayClassName: c, listeners: [{name: a, port: 443, protocol: HTTPS}]}
---
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata: {name: https-passthrough}
spec: {gatewayClassName: c, listeners: [{name: a, port: 443, protocol: HTTPS, tls: {mode: Passthrough}}]}
---
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata: {name: no-certificate}
spec: {gatewayClassName: c, listeners: [{name: a, port: 443, protocol: HTTPS, tls: {mode: Terminate}}]}
---
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata: {name: tls-bare}
spec: {gatewayClassName: c, listeners: [{name: a, port: 443, protocol: TLS}]}
---
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata: {name: tcp-host}
spec: {gatewayClassName: c, listeners: [{name: a, port: 80, protocol: TCP, hostname: a.test}]}
---
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata: {name: protocol-port}
spec: {gatewayClassName: c, listeners: [{name: a, port: 80, protocol: "HTTP:80"}]}
---
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata: {name: protocol-lower}
spec: {gatewayClassName: c, listeners: [{name: a, port: 80, protocol: http}]}
---
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata: {name: from-any}
spec: {gatewayClassName: c, listeners: [{name: a, port: 80, protocol: HTTP, allowedRoutes: {namespaces: {from: Any}}}]}
---
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata: {name: address-name}
spec: {gatewayClassName: c, listeners: [{name: a, port: 80, protocol: HTTP}], addresses: [{value: a.test}]}
---
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata: {name: address-type}
spec: {gatewayClassName: c, listeners: [{name: a, port: 80, protocol: HTTP}], addresses: [{type: IP, value: 192.0.2.1}]}
---
apiVersion: gateway.networking.k8s.io/v1
kind: GatewayClass
metadata: {name: no-path}
spec: {controllerName: traefik}
---
apiVersion: gateway.networking.k8s.io/v1
kind: ListenerSet
metadata: {name: orphan}
spec: {listeners: [{name: a, port: 80, protocol: HTTP}]}
---
apiVersion: gateway.networking.k8s.io/v1
kind: ReferenceGrant
metadata: {name: no-group}
spec: {from: [{group: gateway.networking.k8s.io, kind: HTTPRoute, namespace: a}], to: [{kind: Service}]}
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata: {name: empty}
spec: {}
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata: {name: no-rules}
spec: {rules: []}
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata: {name: host-port}
spec: {parentRefs: [{name: g}], hostnames: ["a.test:80"], rules: [{backendRefs: [{name: a, port: 80}]}]}
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata: {name: star}
spec: {parentRefs: [{name: g}], hostnames: ["*"], rules: [{backendRefs: [{name: a, port: 80}]}]}
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata: {name: parent-twice}
spec: {parentRefs: [{name: g}, {name: g}]}
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata: {name: parent-ports}
spec: {parentRefs: [{name: g, port: 80}, {name: g, port: 81}]}
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata: {name: parent-mixed}
spec: {parentRefs: [{name: g}, {name: g, sectionName: a}]}
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata: {name: parent-sections}
spec: {parentRefs: [{name: g, sectionName: a}, {name: g, sectionName: b}]}
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata: {name: query-in-path}
spec: {parentRefs: [{name: g}], rules: [{matches: [{path: {value: "/a?b"}}]}]}
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata: {name: star-in-path}
spec: {parentRefs: [{name: g}], rules: [{matches: [{path: {value: "/a/*"}}]}]}
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata: {name: lower-method}
spec: {parentRefs: [{name: g}], rules: [{matches: [{method: get}]}]}
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata: {name: header-twice}
spec: {parentRefs: [{name: g}], rules: [{matches: [{headers: [{name: a, value: b}, {name: a, value: c}]}]}]}
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata: {name: redirect-and-backend}
spec: {parentRefs: [{name: g}], rules: [{backendRefs: [{name: a, port: 80}], filters: [{type: RequestRedirect, requestRedirect: {}}]}]}
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata: {name: redirect-status}
spec: {parentRefs: [{name: g}], rules: [{filters: [{type: RequestRedirect, requestRedirect: {statusCode: 304}}]}]}
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata: {name: filter-bare}
spec: {parentRefs: [{name: g}], rules: [{filters: [{type: URLRewrite}]}]}
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata: {name: prefix-of-exact}
spec: {parentRefs: [{name: g}], rules: [{matches: [{path: {type: Exact, value: /a}}], filters: [{type: URLRewrite, urlRewrite: {path: {type: ReplacePrefixMatch, replacePrefixMatch: /}}}]}]}
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata: {name: negative-weight}
spec: {parentRefs: [{name: g}], rules: [{backendRefs: [{name: a, port: 80, weight: -1}]}]}
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata: {name: timeout-unit}
spec: {parentRefs: [{name: g}], rules: [{timeouts: {request: 1d}}]}
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata: {name: timeout-order}
spec: {parentRefs: [{name: g}], rules: [{timeouts: {request: 1s, backendRequest: 1m}}]}
---
apiVersion: gateway.networking.k8s.io/v1
kind: GRPCRoute
metadata: {name: no-method}
spec: {parentRefs: [{name: g}], rules: [{matches: [{method: {type: Exact}}]}]}
---
apiVersion: gateway.networking.k8s.io/v1
kind: GRPCRoute
metadata: {name: grpc-rewrite}
spec: {parentRefs: [{name: g}], rules: [{filters: [{type: URLRewrite, urlRewrite: {}}]}]}
---
apiVersion: gateway.networking.k8s.io/v1
kind: TCPRoute
metadata: {name: stream}
spec: {parentRefs: [{name: g}], rules: [{backendRefs: [{name: a, port: 80}]}]}
---
apiVersion: gateway.networking.k8s.io/v1
kind: TCPRoute
metadata: {name: two-rules}
spec: {rules: [{backendRefs: [{name: a, port: 80}]}, {backendRefs: [{name: a, port: 80}]}]}
---
apiVersion: gateway.networking.k8s.io/v1
kind: UDPRoute
metadata: {name: no-backend}
spec: {parentRefs: [{name: g}], rules: [{}]}
---
apiVersion: gateway.networking.k8s.io/v1
kind: TLSRoute
metadata: {name: no-host}
spec: {parentRefs: [{name: g}], rules: [{backendRefs: [{name: a, port: 80}]}]}
---
apiVersion: gateway.networking.k8s.io/v1
kind: TLSRoute
metadata: {name: host-address}
spec: {parentRefs: [{name: g}], hostnames: [192.0.2.1], rules: [{backendRefs: [{name: a, port: 80}]}]}
