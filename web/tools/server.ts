/** A static server on loopback for tests and benchmarks. It serves under a sub-path, as GitHub Pages does. */
import { readFile } from "node:fs/promises";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { gzipSync } from "node:zlib";

const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
};

export interface Site {
  url: string;
  close(): void;
}

export async function readAsset(
  folder: string,
  path: string,
): Promise<{ status: number; contentType: string; body: Buffer }> {
  const file = join(folder, path.replace(/\/$/, "/index.html"));
  const body = await readFile(file).catch(() => undefined);
  return { status: body ? 200 : 404, contentType: TYPES[extname(file)] ?? "text/plain", body: body ?? Buffer.from("") };
}

export interface Throttle {
  bytesPerSecond: number;
  latency: number;
}

/** One slow line that all responses share. It is in the server, so that it slows a worker's requests too. */
function slowLine({ bytesPerSecond, latency }: Throttle): (response: ServerResponse, body: Buffer) => Promise<void> {
  const PACKET = 16_384;
  let freeAt = 0;
  return async (response, body) => {
    await setTimeout(latency);
    for (let start = 0; start < body.length; start += PACKET) {
      const packet = body.subarray(start, start + PACKET);
      freeAt = Math.max(freeAt, performance.now()) + (1000 * packet.length) / bytesPerSecond;
      await setTimeout(freeAt - performance.now());
      response.write(packet);
    }
    response.end();
  };
}

interface Habits {
  throttle?: Throttle;
  /** As hosts with "clean URLs" do. */
  redirectsIndex?: boolean;
}

/** With `content-encoding: gzip` among the headers, it compresses. */
export async function serve(folder: string, headers: Record<string, string> = {}, habits: Habits = {}): Promise<Site> {
  const { throttle, redirectsIndex } = habits;
  const send = throttle ? slowLine(throttle) : (response: ServerResponse, body: Buffer) => response.end(body);
  const compressed = new Map<string, Buffer>();
  const server = createServer(async (request, response) => {
    const path = new URL(request.url ?? "/", "http://localhost").pathname;
    if (redirectsIndex && path.endsWith("/index.html")) return response.writeHead(308, { location: "./" }).end();
    const { status, contentType, body } = await readAsset(folder, path.startsWith("/site/") ? path.slice(5) : "/none");
    if (headers["content-encoding"] === "gzip" && !compressed.has(path)) compressed.set(path, gzipSync(body));
    response.writeHead(status, { "content-type": contentType, ...headers });
    await send(response, compressed.get(path) ?? body);
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/site/`;
  return { url, close: () => server.close().closeAllConnections() };
}
