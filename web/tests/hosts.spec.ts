/** The manuals' snippets, as written, in real hosts. Both `.example` sites are folders here; nothing else is reached. */
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { readAsset } from "../tools/server";
import { DIST, expect, expectWholeOnPaper, POLICY, parts, ROOT, read, snippets, test } from "./support";

const [IFRAME, ELEMENT, BY_SOURCE] = snippets("embedding", "html");
const [LESSON] = snippets("lessons", "yaml");
const COURSE = "https://course.example";
let folder = "";

function write(files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
}

const frame = (page, place = 0) => page.locator("iframe").nth(place).contentFrame();

async function editAddress(page, scope) {
  await expect(parts(scope).table).toContainText("192.0.2.10:5432");
  await scope.locator(".cm-content").focus();
  await page.keyboard.press("ControlOrMeta+End");
  await page.keyboard.press("ArrowLeft");
  for (let step = 0; step < "}], ports: [{port: 5432}]}]".length; step++) await page.keyboard.press("ArrowLeft");
  await page.keyboard.type("1");
  await page.keyboard.press("ArrowRight");
  await expect(parts(scope).table).toContainText("192.0.2.101:5432");
}

test.beforeEach(async ({ context }) => {
  folder = mkdtempSync(join(tmpdir(), "endpoints-host-"));
  write({ "site/web.yaml": read("web/examples/deployment.yaml"), "site/typo.yaml": LESSON });
  await context.route("**", async (route) => {
    const { host, pathname } = new URL(route.request().url());
    const root = { "playground.example": DIST, "course.example": join(folder, "site") }[host];
    if (!root) return route.abort();
    await route.fulfill({
      ...(await readAsset(root, pathname)),
      headers: { "access-control-allow-origin": "*", ...(root === DIST ? POLICY : {}) },
    });
  });
});

test.afterEach(() => rmSync(folder, { recursive: true }));

test("mdBook: it fits the column, and keeps its arrow keys from the book", async ({ page }) => {
  write({
    "book/book.toml": "",
    "book/src/SUMMARY.md": "- [One](one.md)\n- [Two](two.md)\n",
    "book/src/one.md": `# One\n\n${ELEMENT}`,
    "book/src/two.md": "# Two",
  });
  execFileSync("mdbook", ["build", join(folder, "book"), "--dest-dir", join(folder, "site/book")], { stdio: "pipe" });
  await page.goto(`${COURSE}/book/one.html`);
  await expect(parts(frame(page.locator("endpoints-playground"))).notes.first()).toContainText(
    "The name is the only link.",
  );
  await editAddress(page, frame(page.locator("endpoints-playground")));
  await expect(page).toHaveURL(/one\.html/);
  const content = await frame(page.locator("endpoints-playground")).locator("#app").boundingBox();
  await expect
    .poll(async () => Math.abs((await page.locator("endpoints-playground").boundingBox()).height - content.height))
    .toBeLessThan(2);
});

test("MkDocs Material: it survives instant navigation", async ({ page }) => {
  const [script, element] = ELEMENT.split("\n\n");
  write({
    "mkdocs.yml": `site_name: Course\nsite_url: ${COURSE}/docs/\nsite_dir: site/docs\ntheme: {name: material, font: false, features: [navigation.instant]}\nextra_javascript: [${script.match(/https:[^"]+/)}]\n`,
    "docs/index.md": "# Home\n\n[Onward](one.md)",
    "docs/one.md": `# One\n\n${element}\n[Return](index.md)`,
  });
  execFileSync("mkdocs", ["build", "--quiet"], { cwd: folder, stdio: "pipe" });
  await page.goto(`${COURSE}/docs/`, { waitUntil: "networkidle" });
  await page.evaluate(() => Object.assign(window, { isSameDocument: true }));
  for (const _ of [1, 2]) {
    await page.getByRole("link", { name: "Onward" }).click();
    await editAddress(page, frame(page));
    await page.getByRole("link", { name: "Return" }).click();
  }
  expect(await page.evaluate(() => window.isSameDocument)).toBe(true);
});

const recipe = (language) => snippets("hosts", language)[0];

async function mendTypo(page) {
  await page.evaluate(() => addEventListener("lesson-complete", ({ detail }) => Object.assign(window, { detail })));
  await parts(frame(page)).choose("Show the findings", "Fix: Select app=web");
  await expect.poll(() => page.evaluate(() => window.detail)).toMatchObject({ title: "Find the typo", score: 100 });
}

test("Docusaurus: it loads after a navigation within the site, and after a reload", async ({ page }) => {
  test.setTimeout(300_000);
  const config = `module.exports = { title: "Course", url: "${COURSE}", baseUrl: "/docs/", trailingSlash: true,
    plugins: ["@docusaurus/plugin-content-pages"], themes: ["@docusaurus/theme-classic"], ${recipe("js")} };`;
  write({
    "package.json": "{}",
    "docusaurus.config.js": config,
    "static/typo.yaml": LESSON,
    "src/pages/index.mdx": "[Onward](/one)",
    "src/pages/one.mdx": recipe("mdx"),
  });
  symlinkSync(join(process.env.DOCUSAURUS, "node_modules"), join(folder, "node_modules"));
  const env = { ...process.env, NO_UPDATE_NOTIFIER: "1", DOCUSAURUS_NO_PERSISTENT_CACHE: "true" };
  const words = ["build", "--no-minify", "--out-dir", "site/docs"];
  execFileSync("node_modules/.bin/docusaurus", words, { cwd: folder, env, stdio: "pipe" });
  await page.goto(`${COURSE}/docs/`);
  await expect(page.locator("html")).toHaveAttribute("data-has-hydrated", "true");
  await page.getByRole("link", { name: "Onward" }).click();
  await mendTypo(page);
  await page.reload();
  await expect(frame(page).locator(".lesson")).toContainText("Find the typo");
});

test("Hugo: a shortcode holds manifests or a lesson", async ({ page }) => {
  const [opening] = recipe("markdown").split("\n");
  write({
    "hugo.toml": `baseURL = "${COURSE}/docs/"`,
    "layouts/_default/single.html": "<!doctype html>{{ .Content }}",
    "layouts/shortcodes/playground.html": recipe("go-html-template"),
    "content/one.md": `---\ntitle: One\n---\n${recipe("markdown")}`,
    "content/two.md": `---\ntitle: Two\n---\n${opening}\n${LESSON.replace("A Service", "<b> & A")}{{< /playground >}}`,
  });
  execFileSync("hugo", ["--destination", "site/docs"], { cwd: folder, stdio: "pipe" });
  await page.goto(`${COURSE}/docs/one/`);
  await editAddress(page, frame(page));
  await page.goto(`${COURSE}/docs/two/`);
  await expect(frame(page).locator(".about")).toContainText("<b> & A");
  await mendTypo(page);
});

test("Sphinx: a raw directive holds a lesson", async ({ page }) => {
  write({
    "docs/conf.py": recipe("python"),
    "docs/typo.yaml": LESSON,
    "docs/index.rst": `One\n===\n\n${recipe("rst")}`,
  });
  execFileSync("sphinx-build", ["--quiet", "--fail-on-warning", "docs", "site/docs"], { cwd: folder, stdio: "pipe" });
  await page.goto(`${COURSE}/docs/`);
  await mendTypo(page);
});

test("reveal.js: it takes neither the focus nor the deck's keys", async ({ page }) => {
  cpSync(join(ROOT, "web/node_modules/reveal.js/dist"), join(folder, "site/reveal"), { recursive: true });
  const slides = `<section>One</section><section>${ELEMENT}</section><section>Three</section>`;
  write({
    "site/index.html": `<!doctype html><link rel=stylesheet href=reveal/reveal.css><div class=reveal><div class=slides>${slides}</div></div><script src=reveal/reveal.js></script><script>Reveal.initialize({transition: "none"})</script>`,
  });
  await page.goto(COURSE);
  await expect(page.locator(".reveal.ready")).toBeVisible();
  const slide = () => page.evaluate(() => window.Reveal.getIndices().h);
  await page.keyboard.press("ArrowRight");
  await expect(parts(frame(page)).table).toContainText("192.0.2.10");
  await page.keyboard.press("ArrowRight");
  expect(await slide()).toBe(2);
  await page.keyboard.press("ArrowLeft");
  await editAddress(page, frame(page));
  expect(await slide()).toBe(1);
});

test("a sandboxed frame from another origin works without storage or a worker, and reports its height", async ({
  page,
}) => {
  const listener = "<script>heights = []; onmessage = (event) => heights.push(event.data)</script>";
  write({ "site/index.html": listener + IFRAME.replace("<iframe", '<iframe sandbox="allow-scripts"') });
  await page.goto(COURSE);
  await parts(frame(page)).press("Cluster");
  await parts(frame(page)).press("Scale up");
  await expect(frame(page).locator(".ready .pod")).toHaveCount(4);
  expect(
    await page.evaluate(() => window.heights.some((data) => data.subject === "lti.frameResize" && data.height > 600)),
  ).toBe(true);
});

test("a frame of a released height shows every pane, and an element takes the height it is given", async ({ page }) => {
  const tall = IFRAME.replace('width="100%" height="640"', 'width="700" height="1460"');
  write({ "site/index.html": `<style>endpoints-playground { height: 500px }</style>${ELEMENT}${tall}` });
  await page.goto(COURSE);
  const released = page.frameLocator("iframe[height]");
  for (const part of [".editor", ".pod", ".note"]) await expect(released.locator(part).first()).toBeVisible();
  const own = page.locator("endpoints-playground iframe");
  await expect.poll(async () => (await own.boundingBox())?.height).toBe(500);
});

test("several on a page load when scrolled to, stay independent, and ignore others' messages", async ({ page }) => {
  write({ "site/index.html": `${ELEMENT}<div style="height: 4000px"></div>${BY_SOURCE}` });
  await page.goto(COURSE);
  await editAddress(page, frame(page));
  await expect(page.locator("iframe")).toHaveCount(1);
  await page.evaluate(() => postMessage({ type: "endpoints-playground:height", height: 3 }, "*"));
  await page.evaluate(() => scrollTo(0, 9000));
  await parts(frame(page, 1)).press("Show the result");
  await parts(frame(page, 1)).press("Cluster");
  await expect(frame(page, 1).locator(".ready .pod")).toHaveCount(3);
  await expect(parts(frame(page)).table).toContainText("192.0.2.101");
  expect((await page.locator("iframe").first().boundingBox()).height).toBeGreaterThan(300);
});

test("an author's lesson tells its host when it is complete, and its text stays text", async ({ page }) => {
  const listener = `<script>addEventListener("lesson-complete", (event) => (document.title = event.detail.title))</script>`;
  write({
    "site/index.html": listener + snippets("lessons", "html")[0],
    "site/typo.yaml": LESSON.replace("A Service", "<img src=x> A Service"),
  });
  await page.goto(COURSE);
  await expect(frame(page).locator(".about")).toContainText("<img src=x> A Service");
  await parts(frame(page)).choose("Show the findings", "Fix: Select app=web");
  await expect(page).toHaveTitle("Find the typo");
});

test("an embed is no wider than its column, and prints whole", async ({ page }) => {
  const element = '<script src="https://playground.example/embed.js"></script><endpoints-playground view="full">';
  const iframe = IFRAME.replace(/src="[^"]*"/, 'src="https://playground.example/?embed&view=full"');
  await page.setViewportSize({ width: 760, height: 900 });
  for (const snippet of [element, iframe]) {
    write({ "site/index.html": `<!doctype html><body style="margin: 0">${snippet}` });
    await page.emulateMedia({ media: "screen" });
    await page.goto(`${COURSE}/`);
    await expect(parts(frame(page)).table).toBeVisible();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(760);
    await expectWholeOnPaper(page, frame(page));
  }
});

test("a malformed lesson names its line", async ({ page }) => {
  write({ "site/typo.yaml": LESSON.replace("includes", "include") });
  await page.goto(`https://playground.example/?embed&lesson=${COURSE}/typo.yaml`);
  await expect(page.getByRole("alert")).toContainText("line 16");
});

test("both snippets show what the preview shows", async ({ page }) => {
  const two = `${read("web/examples/external-service.yaml")}---\n${read("web/examples/deployment.yaml")}`;
  write({ "site/two.yaml": two });
  await page.goto(`https://playground.example/?src=${COURSE}/two.yaml&service=web`);
  await parts(page).press("Scale down");
  await expect(page.locator(".ready .pod")).toHaveCount(2);
  await parts(page).press("Pause");
  await parts(page).press("Embed");
  await expect(parts(frame(page)).table).toContainText("web");
  const previewed = await parts(frame(page)).table.innerText();
  expect(previewed.match(/:8080/g)).toHaveLength(2);
  for (const snippet of await page.locator(".snippet").allInnerTexts()) {
    write({ "site/index.html": snippet });
    await page.goto(COURSE);
    await expect(parts(frame(page)).table).toHaveText(previewed, { useInnerText: true });
  }
});

test("a lesson's relative path is made whole for the host's page", async ({ page }) => {
  await page.goto("https://playground.example/?lesson=lessons/readiness.yaml");
  await parts(page).press("Embed");
  await expect(page.locator(".snippet")).toHaveCount(2);
  write({ "site/index.html": await page.locator(".snippet").last().innerText() });
  await page.goto(COURSE);
  await expect(frame(page).locator(".lesson h2")).toHaveText("Only ready pods get requests");
});

test("the engine module runs in a host's page", async ({ page }) => {
  const map =
    '<script type=importmap>{"imports": {"endpoints-engine": "https://playground.example/engine/index.js"}}</script>';
  write({ "site/index.html": `${map}<script type=module>${snippets("embedding", "js")[0]}</script>` });
  await Promise.all([page.waitForEvent("console", (message) => message.text() === "ready 0 1 1"), page.goto(COURSE)]);
});

test.describe("without scripts", () => {
  test.use({ javaScriptEnabled: false });
  test("the plain YAML shows", async ({ page }) => {
    write({ "site/index.html": ELEMENT });
    await page.goto(COURSE);
    await expect(page.getByText("kind: Endpoints")).toBeVisible();
  });
});
