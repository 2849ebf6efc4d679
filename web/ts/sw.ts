/** Keeps a copy of the site for when there is no network. Online, only files named by this build come from it. */

/** Both are filled in by web/tools/finish.ts. */
declare const SITE_FILES: string[];
const BUILD = "BUILD_ID";

interface LastingEvent extends Event {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

const scope = self as unknown as {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: LastingEvent) => void): void;
};
// Several playgrounds may share an origin.
const PREFIX = `endpoints-playground ${scope.registration.scope} `;
const CACHE = PREFIX + BUILD;

/** In a package, the site is in a folder, with a few files beside it. */
const parameters = new URLSearchParams(location.search);
const FILES = [...SITE_FILES.map((file) => (parameters.get("site") ?? "") + file), ...parameters.getAll("file")];

async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(`${file}?v=${BUILD}`)));
  await scope.skipWaiting();
}

async function activate(): Promise<void> {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await scope.clients.claim();
}

/** Some hosts redirect `index.html` to its folder, and a browser refuses a page that a worker got by a redirect. */
async function cached(address: string): Promise<Response | undefined> {
  const response = await caches.match(address, { cacheName: CACHE, ignoreSearch: true });
  return response?.redirected ? new Response(response.body, response) : response;
}

async function respond(request: Request): Promise<Response> {
  const url = new URL(request.url);
  const copy = () => cached(url.href.replace(/\/(?=$|[?#])/, "/index.html"));
  if (url.searchParams.get("v") === BUILD) return (await copy()) ?? fetch(request);
  try {
    return await fetch(request, { cache: "no-cache" });
  } catch {
    return (await copy()) ?? Response.error();
  }
}

scope.addEventListener("install", (event) => event.waitUntil(install()));
scope.addEventListener("activate", (event) => event.waitUntil(activate()));
scope.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(scope.registration.scope)) event.respondWith(respond(event.request));
});

export {};
