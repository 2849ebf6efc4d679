import { expect, parts, read, test } from "./support";

const service = (name) => `apiVersion: v1\nkind: Service\nmetadata:\n  name: ${name}\nspec:\n  ports: [{port: 80}]\n`;
const textOf = (page) => () => page.evaluate(() => window.playground?.editor.text());
const stored = (page) => () => page.evaluate(() => Object.values(localStorage).join());
const ready = (page) => expect(page.locator("html")).toHaveAttribute("data-state", "ready");

async function append(page, text) {
  await ready(page);
  await page.locator(".cm-content").focus();
  await page.keyboard.press("ControlOrMeta+End");
  await page.keyboard.insertText(text);
  await expect.poll(textOf(page)).toContain(text);
}

for (const isDuplicate of [false, true]) {
  test(`a ${isDuplicate ? "duplicated" : "new"} tab and the first keep their own texts`, async ({
    app,
    page,
    context,
    site,
  }) => {
    await app.open();
    await app.paste(service("web"));
    await expect.poll(stored(page)).toContain("name: web");
    const other = await context.newPage();
    await other.goto(site);
    if (isDuplicate) {
      await other.evaluate((state) => history.replaceState(state, ""), await page.evaluate(() => history.state));
      await other.reload();
    }
    await append(other, "# second");
    await expect.poll(stored(page)).toContain("# second");
    await page.reload();
    await expect.poll(textOf(page)).toBe(service("web"));
    await append(page, "# first");
    await page.reload();
    await other.reload();
    await expect.poll(textOf(page)).toBe(`${service("web")}# first`);
    await expect.poll(textOf(other)).toBe(`${service("web")}# second`);
  });
}

test("with storage full, the warning stands beside a notice, and nothing goes without asking", async ({
  app,
  page,
}) => {
  await app.open();
  await page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(String(key), "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await app.paste(service("mine"));
  await page.evaluate(() => window.playground.editor.listener("error", "A file could not be read."));
  await expect(page.getByRole("alert")).toContainText(["cannot be saved", "could not be read"]);
  const asked = [];
  page.on("dialog", (dialog) => dialog.dismiss().then(() => asked.push(dialog.type())));
  await app.choose("Examples", "An empty page");
  await page.close({ runBeforeUnload: true });
  await expect.poll(() => asked).toEqual(["confirm", "beforeunload"]);
  expect(await app.text()).toBe(service("mine"));
});

test("pasting over a draft keeps it, under its Service's name", async ({ app }) => {
  await app.open();
  await app.paste(service("older"));
  await app.paste(service("newer"));
  await app.choose("Examples", /^older, /);
  await expect.poll(app.text).toBe(service("older"));
  await app.choose("Examples", /^newer, /);
  await expect.poll(app.text).toBe(service("newer"));
});

test("Back returns from a lesson to the example, and from that to the reader's text", async ({ app, page }) => {
  await app.open();
  const example = await app.text();
  await app.paste(service("mine"));
  await page.locator("summary", { hasText: "Examples" }).click();
  await page.locator("header .items button").first().click();
  await app.choose("Lessons", "Named ports");
  await expect(page.locator(".lesson")).toBeVisible();
  await page.goBack();
  await expect.poll(app.text).toBe(example);
  await page.goBack();
  await expect.poll(app.text).toBe(service("mine"));
  await page.goForward();
  await expect.poll(app.text).toBe(example);
});

test("more files join those that are open, and one opened again replaces itself", async ({ app, page }) => {
  await app.open();
  for (const [file, text] of [
    ["a.yaml", service("one")],
    ["b.yaml", service("two")],
    ["a.yaml", `${service("one")}# edited\n`],
  ]) {
    const chooser = page.waitForEvent("filechooser");
    await app.press(/^Open/);
    await (await chooser).setFiles({ name: file, mimeType: "text/yaml", buffer: Buffer.from(text) });
    await expect.poll(app.text).toContain(text);
  }
  expect(await app.text()).toBe(`# b.yaml\n${service("two")}---\n# a.yaml\n${service("one")}# edited\n`);
});

test("a reload while rewound keeps the point and the later history", async ({ app, page }) => {
  await app.open("?example=deployment");
  await page.locator(".pod").first().click();
  await app.press("Delete pod");
  await app.press("Step");
  await page.locator(".timeline summary").click();
  const moments = await page.locator(".moment").count();
  await page.locator(".moment", { hasText: /delet/i }).first().click();
  await app.press("Back");
  await expect(page.locator(".terminating .pod")).toHaveCount(0);
  await page.reload();
  await expect(page.locator(".ready .pod")).toHaveCount(3);
  await expect(page.locator(".terminating .pod")).toHaveCount(0);
  await expect(page.locator(".moment")).toHaveCount(moments);
  await app.press("Step");
  await expect(page.locator(".terminating .pod")).toHaveCount(1);
});

test("the chosen release survives an example and a reload", async ({ app, page }) => {
  await app.open();
  const release = page.getByRole("combobox", { name: "Kubernetes" });
  await release.selectOption("1.23");
  await page.locator("summary", { hasText: "Examples" }).click();
  await page.locator("header .items button").nth(1).click();
  await expect(release).toHaveValue("1.23");
  await page.reload();
  await ready(page);
  await expect(release).toHaveValue("1.23");
});

test("a link carries the text that the dialog shows, and no secret from it or from a command", async ({
  app,
  page,
}) => {
  await app.open();
  await app.paste(`# hunter2\n${read("web/examples/deployment.yaml")}---\n{"kind": "Secret", "data": {"a": "hunter2`);
  await parts(page).press("Console");
  await app.run("kubectl set env deploy/web PASSWORD=hunter2");
  await expect(page.getByText("env updated")).toBeVisible();
  await app.press("Share");
  const link = await page.locator(".snippet").innerText();
  const shared = await page.evaluate((fragment) => window.playground.unpack(fragment), link.split("#")[1]);
  expect(JSON.stringify(shared)).not.toContain("hunter2");
  expect(shared.events).toHaveLength(1);
  expect(await page.locator(".carried").first().textContent()).toBe(shared.text);
  await app.press("Close");
  await expect(page.getByRole("button", { name: "Share" })).toBeFocused();
});

test("a real panic reaches the failure screen with the text intact", async ({ page, site }) => {
  await page.goto(site);
  await ready(page);
  await append(page, "# mine");
  const text = await textOf(page)();
  // Yew panics when it cannot make an element.
  await page.evaluate(() => {
    const create = document.createElement.bind(document);
    document.createElement = (name) => create(name === "dialog" ? "no such tag" : name);
  });
  await parts(page).press("Share");
  await expect(page.getByRole("alert")).toContainText("a fault of its own");
  await expect(page.locator("#boot-text")).toHaveValue(text);
});

test("Help leads to the site's own copy of the docs", async ({ app, page, context }) => {
  await app.open();
  const opened = context.waitForEvent("page");
  await page.getByRole("link", { name: "Help" }).click();
  const help = await opened;
  await help.locator('nav a[href="embedding.html"]').click();
  await expect(help.locator("#share-links")).toBeVisible();
});
