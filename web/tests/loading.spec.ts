import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { serve } from "../tools/server";
import { DOWNLOADS, documentedKilobytes, measuredKilobytes } from "../tools/sizes";
import { DIST, expect, parts, read, test } from "./support";

test("the first screen needs only the files that its size counts", async ({ app, page }) => {
  await page.route(
    (url) => !DOWNLOADS["the first screen"](url.pathname.replace("/site/", "") || "index.html"),
    () => {},
  );
  await app.open();
  await expect(app.notes).toHaveCount(6);
});

for (const [download, includes] of Object.entries(DOWNLOADS)) {
  test(`${download} is at most 15% over its size in docs/contributing/performance.md`, () => {
    const documented = documentedKilobytes(read("docs/contributing/performance.md"), download);
    expect(measuredKilobytes(DIST, includes)).toBeLessThanOrEqual(1.15 * documented);
  });
}

test("before any wasm arrives, the page says what it is about and shows an example", async ({ page, site }) => {
  await page.route(/\.wasm/, () => {});
  await page.goto(site);
  await expect(page.getByText("10.244.1.7:8443")).toBeVisible();
});

test("a failed load says so, with the text still there", async ({ app, page }) => {
  await app.open();
  await app.paste("# mine\n");
  await page.route(/page_bg\.wasm/, (route) => route.abort());
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("could not load");
  await expect(page.locator("#boot-text")).toHaveValue("# mine\n");
});

test("so does a missing engine", async ({ app, page, context }) => {
  await context.route(/workspace_bg\.wasm/, (route) => route.abort());
  await app.open();
  await app.paste("# mine\n");
  await expect(page.getByRole("alert")).toContainText("engine could not load");
  expect(await app.text()).toBe("# mine\n");
});

test("opened as a file, it says what to do", async ({ page }) => {
  await page.goto(pathToFileURL(join(DIST, "index.html")).href);
  await expect(page.getByRole("alert")).toContainText("Serve its folder");
});

test.describe("with its service worker", () => {
  test.use({ serviceWorkers: "allow" });
  test("a deployment replaces the last, lessons are never stale, and it all works offline, though the host redirects index.html", async ({
    page,
  }) => {
    const folder = mkdtempSync(join(tmpdir(), "endpoints-site-"));
    cpSync(DIST, folder, { recursive: true });
    const change = (file, old, text) =>
      writeFileSync(join(folder, file), readFileSync(join(folder, file), "utf8").replaceAll(old, text));
    const caches = () =>
      page.evaluate(async () => (navigator.serviceWorker.controller ? (await window.caches.keys()).join() : ""));
    const [site, app, id] = [
      await serve(folder, { "cache-control": "max-age=600" }, { redirectsIndex: true }),
      parts(page),
      read("dist/index.html").match(/v=(\w+)/)[1],
    ];
    await page.goto(site.url);
    await expect.poll(caches).toContain(id);

    change("lessons/readiness.yaml", "Only ready pods get requests", "Edited");
    await page.goto(`${site.url}?embed&lesson=readiness`);
    await expect(page.locator(".lesson h2")).toHaveText("Edited");

    for (const file of ["index.html", "sw.js"]) change(file, id, "next");
    change("page.css", "21px", "23px");
    await page.goto(site.url);
    await expect(page.locator("header h1")).toHaveCSS("font-size", "23px");
    await expect.poll(caches).toMatch(/^[^,]* next$/);

    site.close();
    await page.goto(`${site.url}?example=deployment`);
    await expect(page.locator(".ready .pod")).toHaveCount(3);
    await app.choose("Lessons", "Named ports");
    await expect(page.locator(".lesson")).toContainText("Step 1 of 2");
    await app.press("Share");
    await expect(page.locator(".snippet").last()).toContainText("?lesson=named-ports");
    await page.goto(`${site.url}help/lessons.html`);
    await expect(page.locator("h1")).toHaveText("Writing a lesson");
    rmSync(folder, { recursive: true });
  });
});

test("a newer edit cancels work that is still running", async ({ app, page }) => {
  // This worker never finishes with a text that has the word in it.
  const stall = 'addEventListener("message", ({ data }) => { while (data.text?.includes("endless")); });';
  await page.route(/worker\.js/, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: stall + (await response.text()) });
  });
  await app.open();
  await app.paste("# endless");
  await expect(page.locator("html")).toHaveClass(/busy/);
  await app.paste(read("web/examples/deployment.yaml"));
  await expect(app.table).toContainText("web");
  await expect(page.locator("html")).not.toHaveClass(/busy/);
});
