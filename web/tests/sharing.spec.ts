import { deflateSync } from "node:zlib";
import { downloaded, expect, parts, read, test } from "./support";

test("a link carries text, actions and view, and leaves the reader's draft alone", async ({ app, page }) => {
  await app.open();
  await app.pod("quiz").click();
  await page.getByRole("textbox", { name: "Label app" }).fill("kiada");
  await page.keyboard.press("Enter");
  await expect(page.locator(".ready .pod")).toHaveCount(5);
  await app.press("EndpointSlices");
  await app.press("Share");
  const link = await page.locator(".snippet").innerText();
  await page.keyboard.press("Escape");
  await app.paste("# mine\n");
  await page.goto(link);
  await expect(page.locator(".ready .pod")).toHaveCount(5);
  await expect(app.rows).toContainText("kind: EndpointSlice");
  await app.open();
  await expect.poll(app.text).toBe("# mine\n");
});

for (const { fragment, shows } of JSON.parse(read("web/tests/released.json")).links) {
  test(`a released link opens: ${shows[0]}`, async ({ app, page }) => {
    await app.open(`#${fragment}`);
    for (const text of shows) await expect(page.locator("main").first()).toContainText(text);
  });
}

test("released drafts and progress open", async ({ app, page }) => {
  await app.open();
  await page.evaluate(
    (entries) => Object.assign(localStorage, entries),
    JSON.parse(read("web/tests/released.json")).storage,
  );
  await page.reload();
  await expect(page.locator(".terminating .pod")).toContainText("gone in 25 s");
  await app.choose("Lessons", "Named ports");
  await expect(page.locator(".lesson")).toContainText("Step 2 of 2");
});

test("a cut-off, oversized or newer link says so", async ({ app, page }) => {
  const whole = JSON.parse(read("web/tests/released.json")).links[0].fragment;
  const huge = `v1.${deflateSync(Buffer.alloc(50 << 20, " ")).toString("base64url")}`;
  for (const [fragment, message] of [
    [whole.slice(0, -9), "cut off"],
    [huge, "too large"],
    ["v9.abc", "newer release"],
  ]) {
    await app.open(`#${fragment}`);
    await expect(page.getByRole("alert")).toContainText(message);
    await expect(app.notes).toHaveCount(6);
  }
});

test("secrets are left out of a link unless the reader says otherwise", async ({ app, page }) => {
  await app.open();
  await app.paste(
    `${read("web/examples/external-service.yaml")}---\nkind: Secret\napiVersion: v1\nstringData: {a: hunter2}\n`,
  );
  await app.press("Share");
  await expect(page.locator("dialog")).toContainText("holds 1 Secret");
  const shared = async () =>
    page.evaluate((link) => window.playground.unpack(link.split("#")[1]), await page.locator(".snippet").innerText());
  expect((await shared()).text).not.toContain("hunter2");
  expect(await page.locator(".carried").textContent()).toBe((await shared()).text);
  await page.getByLabel("Leave the values out").uncheck();
  await expect.poll(async () => (await shared()).text).toContain("hunter2");
});

test("the Embed dialog previews its options", async ({ app, page }) => {
  await app.open();
  await app.press("Embed");
  await page.getByRole("checkbox", { name: "Editor" }).uncheck();
  await page.getByRole("textbox", { name: "#2" }).fill("<b>mine</b>");
  await page.keyboard.press("Enter");
  const preview = page.frameLocator("dialog iframe");
  await expect(parts(preview).notes.nth(1)).toContainText("<b>mine</b>");
  await expect(preview.locator(".manifests")).toHaveCount(0);
  await expect(page.locator(".snippet").last()).toContainText(
    'panes="endpoints,slices,kubectl,cluster,request" note-2="&lt;b&gt;mine',
  );
});

test("an embed can be read-only and wait for a prediction", async ({ app, page }) => {
  await app.open("?embed&example=not-ready&readonly&predict&theme=dark");
  await expect(page.locator(".rows, .cluster, header")).toHaveCount(0);
  await app.typeAfter("app: shop", "x");
  await page.getByLabel("Your prediction").fill("one of two");
  await app.press("Show the result");
  await expect(page.locator(".result")).toContainText("You predicted: one of two");
  await expect(app.rows).toContainText("notReadyAddresses");
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
});

test("Escape keeps the wording that was typed in the Embed dialog", async ({ app, page }) => {
  await app.open();
  await app.press("Embed");
  await page.getByRole("textbox", { name: "#1" }).pressSequentially("Half a thought");
  await page.keyboard.press("Escape");
  await expect(page.locator("dialog")).toHaveCount(0);
  await app.press("Embed");
  await expect(page.getByRole("textbox", { name: "#1" })).toHaveValue("Half a thought");
});

test("options that defeat each other are named, in the dialog and in the embed", async ({ app, page }) => {
  await app.open();
  await app.press("Embed");
  const warning = page.locator("dialog").getByRole("alert");
  for (const pane of ["Editor", "Endpoints", "EndpointSlices", "Console", "Cluster", "Request"]) {
    await page.getByRole("checkbox", { name: pane, exact: true }).uncheck();
  }
  await expect(warning).toContainText("No pane is chosen");
  await page.getByRole("checkbox", { name: "Cluster" }).check();
  await expect(warning).toHaveCount(0);
  await page.getByRole("combobox", { name: "Lesson" }).selectOption("named-ports");
  await expect(warning).toContainText("needs the editor");
  await app.open("?embed&lesson=named-ports&readonly");
  await expect(page.getByRole("alert")).toContainText("read-only");
  await app.open("?embed&panes=endpoints&predict");
  await expect(page.getByRole("alert")).toContainText("cannot see the manifests");
});

test("a handout from an embed has the author's notes", async ({ app, page }) => {
  await app.open("?embed&note-2=My%20own%20words");
  expect(String(await downloaded(page, () => app.choose("Download", "as Markdown")))).toContain("My own words");
});
