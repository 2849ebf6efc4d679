import { readFileSync } from "node:fs";
import { expect, read, test } from "./support";

const CLEAN = read("conformance/pastes/clean.txt");

test("opens on kiada with six notes, and external-service has three", async ({ app }) => {
  await app.open();
  await expect(app.notes).toHaveCount(6);
  await expect(app.row("ip: 10.244.1.7")).toContainText("#2");
  await expect(app.notes.nth(1)).toContainText("kiada-002 matches app=kiada and is ready");
  await app.choose("Examples", "without a selector");
  await expect(app.notes).toHaveCount(3);
  await expect(app.row("ip: 2.2.2.2")).toHaveClass(/closes/);
});

test("paste, edit a label, and the pod leaves; undo brings it back", async ({ app, page }) => {
  await app.open();
  await app.paste(CLEAN);
  await expect(app.table).toContainText("10.244.1.2:8080");
  await page.locator(".cm-line", { hasText: "app: shop" }).nth(1).click();
  await page.keyboard.press("End");
  await page.keyboard.type("x");
  await expect(app.table).toContainText("<none>");
  await expect(app.row("10.244.1.2")).toContainText("removed");
  await expect(app.pod("shop-1")).toContainText('app is "shopx", the selector wants "shop"');
  await page.keyboard.press("ControlOrMeta+z");
  await expect(app.row("10.244.1.2")).toContainText("added");
});

test("the very first edit is marked too", async ({ app }) => {
  await app.open();
  await app.typeAfter("app: kiada", "x");
  await expect(app.row("10.244.2.5")).toContainText("removed");
});

test("fixes lead from empty Endpoints to full ones", async ({ app, page }) => {
  await app.open("?example=broken");
  await expect(app.table).toContainText("<none>");
  await expect(page.locator(".cm-lintRange-error")).toHaveText("app: webb");
  await app.press("Fix: Select app=web");
  await app.press("Fix: Target http");
  await expect(page.locator(".ready .pod")).toHaveCount(3);
  await expect(page.locator(".answer, .findings")).toHaveCount(0);
  expect(await app.text()).toContain("targetPort: http\n");
  await page.keyboard.press("ControlOrMeta+z");
  await expect.poll(app.text).toContain("targetPort: web\n");
});

test("a flat book listing stands annotated: at once under its prompt, and else after one click", async ({ app }) => {
  const listing = read("conformance/pastes/explained/flat-book-listing.txt");
  await app.open();
  await app.paste(listing);
  await expect(app.row("name: shop-1")).toContainText("#4");
  await app.paste(listing.replace(/^\$.*\n/, "").replaceAll("shop-1", "shop-9"));
  await app.press("Fix: Restore the indentation");
  await expect(app.row("name: shop-9")).toContainText("#4");
});

test("broken text leaves the last good result, marked stale", async ({ app, page }) => {
  await app.open();
  await app.typeAfter("app: kiada", ": [");
  await expect(page.locator(".stale-note")).toContainText("last good result");
  await expect(page.locator(".findings")).toContainText("line 8");
  await expect(app.notes).toHaveCount(6);
});

test("a draft survives a reload and an example", async ({ app, page }) => {
  await app.open();
  await app.paste(CLEAN);
  await page.reload();
  await expect(app.table).toContainText("shop");
  await app.choose("Examples", "A Deployment");
  await app.typeAfter("replicas: 3", "0");
  await expect(page.locator(".ready h3")).toContainText("(30)");
  await app.choose("Examples", /^shop, /);
  await expect.poll(app.text).toBe(CLEAN);
});

test("notes, output lines and input lines light each other", async ({ app, page }) => {
  await app.open();
  await app.notes.nth(2).click();
  await expect(page.locator(".cm-line.lit")).toHaveText("  nodeName: kind-worker");
  await app.row("port: 8443").click();
  await expect(page.locator(".cm-line.lit")).toContainText("targetPort: 8443");
  await expect(page.locator(".result .help")).toContainText("targetPort");
  await page.keyboard.press("ArrowDown");
  await expect(page.locator(".result .help")).toContainText("TCP is the default");
  // The editor draws only the lines near its window.
  await page.locator(".cm-scroller").evaluate((editor) => editor.scrollBy(0, editor.clientHeight));
  await page.locator(".cm-line", { hasText: "podIP: 10.244.2.4" }).click();
  await expect(app.row("ip: 10.244.2.4")).toHaveAttribute("aria-selected", "true");
  await expect(app.pod("kiada-001")).toHaveAttribute("aria-pressed", "true");
});

test("files open, Services can be picked, and clean YAML can be copied and downloaded", async ({
  app,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open();
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), app.press("Open files…")]);
  await chooser.setFiles(["../conformance/pastes/same/powershell-utf16.txt", "examples/external-service.yaml"]);
  await expect(app.table).toContainText("10.244.1.2:8080");
  await app.press(/\d Services/);
  await app.press(/^external-service/);
  await expect(app.table).toContainText("1.1.1.1:88");
  await app.press("Copy in full");
  const [download] = await Promise.all([page.waitForEvent("download"), app.choose("Download", "Clean YAML")]);
  const yaml = readFileSync(await download.path(), "utf8");
  expect(yaml).toMatch(/^apiVersion: v1\nkind: Endpoints\n[^#]*- ip: 2\.2\.2\.2\n[^#]*$/);
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(yaml);

  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "a.yaml"));
    return transfer;
  }, CLEAN);
  await page.locator(".cm-content").dispatchEvent("drop", { dataTransfer });
  await expect.poll(app.text).toContain(`# a.yaml\n${CLEAN}`);
  expect(await app.text()).toContain("# external-service.yaml\n");
});

test("slices, 1.23 and kubectl", async ({ app, page }) => {
  await app.open();
  await page.getByRole("combobox", { name: "Kubernetes" }).selectOption("1.23");
  await expect(app.rows).toContainText('resourceVersion: "2950"');
  await app.press("EndpointSlices");
  await expect(app.rows).toContainText("serving: true");
  await app.press("Console");
  await app.run("kubectl get ep kiada -o yaml");
  await expect(page.locator(".log")).toContainText("uid: 18cea623");
  await page.keyboard.type("kubectl describe svc ki");
  await page.keyboard.press("Tab");
  await expect(page.getByRole("textbox", { name: "Command" })).toHaveValue("kubectl describe svc kiada ");
  await page.keyboard.press("ArrowUp");
  await expect(page.getByRole("textbox", { name: "Command" })).toHaveValue("kubectl get ep kiada -o yaml");
  await app.run("kubectl top pods");
  await expect(page.locator(".log")).toContainText("Supported:");
});

test("a long result draws only a window of its lines", async ({ app, page }) => {
  await app.open("?example=deployment&view=full");
  await app.typeAfter("replicas: 3", "00");
  await expect(page.locator(".ready h3")).toContainText("(300)");
  await page.locator(".listing").evaluate((listing) => listing.scrollTo(0, listing.scrollHeight));
  await expect(app.row("protocol: TCP")).toBeInViewport();
  expect(await page.locator(".row").count()).toBeLessThan(200);
});

test("in print, the listing and notes stay and the controls go", async ({ app, page }) => {
  await app.open();
  await page.emulateMedia({ media: "print" });
  await expect(app.notes.last()).toBeVisible();
  await expect(page.locator(".manifests")).toBeHidden();
});

test("text that is not ASCII reaches the engine whole", async ({ app }) => {
  await app.open();
  await app.paste(`# é 🙂\n${read("web/examples/external-service.yaml").replace(/88\n$/, "8765")}`);
  await expect(app.table).toContainText(":8765");
});
