/** A static server on loopback for tests and benchmarks. It serves under a sub-path, as GitHub Pages does. */
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";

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

export async function serve(folder: string, headers: Record<string, string> = {}): Promise<Site> {
  const server = createServer(async (request, response) => {
    const path = new URL(request.url ?? "/", "http://localhost").pathname;
    const { status, contentType, body } = await readAsset(folder, path.startsWith("/site/") ? path.slice(5) : "/none");
    response.writeHead(status, { "content-type": contentType, ...headers }).end(body);
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/site/`;
  return { url, close: () => server.close().closeAllConnections() };
}
