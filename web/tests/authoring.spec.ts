/** From an idea to a mark in an LMS. */
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import AxeBuilder from "@axe-core/playwright";
import { unzipSync } from "fflate";
import { serve } from "../tools/server";
import { downloaded, expect, expectWholeOnPaper, parts, read, snippets, solveStep, test } from "./support";

const [LESSON] = snippets("lessons", "yaml");
const QUESTION = `- text: How many pods are listed now?
  goal: {answers: ["1", one]}
  solution: [answer: "1"]
`;
const NODE_PORT = `- text: Open it on the nodes.
  goal:
    fields: [{of: service/web, path: .spec.type, is: NodePort}]
  solution:
  - {replace: "spec: {selector", with: "spec: {type: NodePort, selector"}
`;

/** An LMS in small: scorm-again's runtime, given what the last visit left, around the package's frame. */
const LMS = `<!doctype html><script src="scorm12.js"></script><script>
  window.API = new Scorm12API({ logLevel: 5 });
  API.loadFromJSON(window.record ?? {});
  window.refused = [];
  const set = API.LMSSetValue.bind(API);
  API.LMSSetValue = (element, value) => set(element, value) === "true" || refused.push(element);
</script><iframe src="package/index.html" width="1200" height="860"></iframe>`;

let host = { url: "", close() {} };
let folder = "";

test.beforeEach(async () => {
  folder = mkdtempSync(join(tmpdir(), "endpoints-lms-"));
  writeFileSync(join(folder, "index.html"), LMS);
  writeFileSync(join(folder, "scorm12.js"), read("web/node_modules/scorm-again/dist/scorm12.js"));
  host = await serve(folder);
});

test.afterEach(() => {
  host.close();
  rmSync(folder, { recursive: true });
});

async function unpack(app, page, button) {
  await app.press("Ship it…");
  const files = unzipSync(await downloaded(page, () => app.press(button)));
  for (const [name, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, "package", name)), { recursive: true });
    writeFileSync(join(folder, "package", name), bytes);
  }
  return files;
}

async function visit(context, record) {
  const page = await context.newPage();
  await page.addInitScript((own) => Object.assign(window, { record: own }), record);
  await page.goto(host.url);
  const lesson = page.frameLocator("iframe").frameLocator("iframe");
  const cmi = () => page.evaluate(() => window.API.renderCMIToJSONObject().cmi);
  /** What the LMS keeps when the learner leaves. */
  async function leave() {
    await page.evaluate(() => document.querySelector("iframe").remove());
    expect(await page.evaluate(() => [window.API.isTerminated(), window.refused])).toEqual([true, []]);
    const { core, suspend_data } = await cmi();
    expect(core.exit).toBe("suspend");
    return { suspend_data, core: { lesson_status: core.lesson_status, score: core.score, entry: "resume" } };
  }
  /** Saving follows a change after a moment. */
  async function saving(act) {
    const before = (await cmi()).suspend_data;
    await act();
    await expect.poll(async () => (await cmi()).suspend_data).not.toBe(before);
  }
  return { page, lesson, cmi, leave, saving };
}

test("a lesson is written in the page, exported, finished in a SCORM runtime, and marked", async ({
  app,
  page,
  browser,
}) => {
  test.setTimeout(120_000);
  await app.open();
  await app.paste(LESSON.replace("[web-1]", "web-1"));
  await expect(page.locator(".findings")).toContainText("includes must be a list");
  await expect(page.locator(".findings")).toContainText("line 16");
  const title = "Typos & <such>".padEnd(220, " and more");
  await app.paste(LESSON.replace("Find the typo", title) + QUESTION + NODE_PORT);
  await expect(page.locator(".verdict")).toContainText("It checks");
  await expect(page.locator(".preview article")).toHaveCount(3);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  const files = await unpack(app, page, "SCORM 1.2, for an LMS");

  const manifest = await page.evaluate((xml) => {
    const tree = new DOMParser().parseFromString(xml, "text/xml");
    const all = (selector, read) => [...tree.querySelectorAll(selector)].map(read);
    return {
      titles: all("title", (title) => title.textContent),
      starts: all("resource", (resource) => resource.getAttribute("href")),
      files: all("file", (file) => file.getAttribute("href")),
    };
  }, new TextDecoder().decode(files["imsmanifest.xml"]));
  const listed = Object.keys(files).filter((name) => name !== "imsmanifest.xml");
  const cut = `${title.slice(0, 199)}…`;
  expect(manifest).toEqual({ titles: [cut, cut], starts: ["index.html"], files: listed });

  const first = await visit(await browser.newContext());
  await first.saving(() => parts(first.lesson).choose("Show the findings", "Fix: Select app=web"));
  await parts(first.lesson).press("Next step");
  await first.saving(() => parts(first.lesson).press("Show the solution"));
  expect((await first.cmi()).core).toMatchObject({ lesson_status: "incomplete", score: { raw: "33" } });
  const record = await first.leave();

  // Another learner at the same computer starts afresh, and the first goes on at another.
  const other = await visit(first.page.context());
  await expect(other.lesson.locator(".lesson")).toContainText("Step 1 of 3");
  const second = await visit(await browser.newContext(), record);
  await expect(second.lesson.locator(".lesson")).toContainText("Step 2 of 3");
  await expect(parts(second.lesson).table).toContainText(":80");
  await second.lesson.getByLabel("Your answer").fill("One");
  await parts(second.lesson).press("Check");
  await parts(second.lesson).press("Next step");
  await solveStep(second.lesson);
  const marked = { lesson_status: "completed", lesson_location: "3/3", score: { raw: "50", min: "0", max: "100" } };
  await expect.poll(async () => (await second.cmi()).core).toMatchObject(marked);
  const statuses = Object.values((await second.cmi()).objectives).map((objective) => objective.status);
  expect(statuses).toEqual(["passed", "completed", "browsed"]);

  await parts(second.lesson).press("Start over");
  await expect.poll(async () => (await second.cmi()).core).toMatchObject({ ...marked, lesson_location: "0/3" });
  expect((await second.cmi()).objectives[0].status).toBe("passed");
  await second.leave();
  await Promise.all([first, second].map(({ page }) => page.context().close()));
});

test("work that is too long for the LMS resumes at the start of its step", async ({ app, page, context }) => {
  await app.open();
  const noise = Array.from({ length: 1500 }, (_, place) => ((place * 2654435761) >>> 0).toString(36)).join("");
  await app.paste(LESSON.replace("  ---\n", `  ---\n  # ${noise}\n`) + QUESTION);
  await unpack(app, page, "SCORM 1.2, for an LMS");
  const first = await visit(context);
  await first.saving(async () => {
    await parts(first.lesson).choose("Show the findings", "Fix: Select app=web");
    await parts(first.lesson).press("Next step");
  });
  const second = await visit(context, await first.leave());
  await expect(second.lesson.locator(".lesson")).toContainText("Step 2 of 2");
  await expect(parts(second.lesson).table).toContainText(":80");
});

test("the zip works on a static host, and tells a page around it of each step", async ({ app, page, context }) => {
  await app.open();
  await app.paste(LESSON + QUESTION.replace("  solution", "  withhold: true\n  solution"));
  const files = await unpack(app, page, "Zip, for any static host");
  expect(new TextDecoder().decode(files["lesson.yaml"]).match(/solution:/g)).toHaveLength(1);
  const learner = await context.newPage();
  await learner.goto(`${host.url}package/`);
  await learner.evaluate(() =>
    addEventListener("message", ({ data }) => data.type?.endsWith("complete") && Object.assign(window, { data })),
  );
  const lesson = learner.frameLocator("iframe");
  await solveStep(lesson);
  await learner.evaluate(() => document.querySelector("iframe").contentWindow.location.reload());
  await lesson.getByLabel("Your answer").fill("1");
  await parts(lesson).press("Check");
  await expect
    .poll(() => learner.evaluate(() => window.data))
    .toMatchObject({ title: "Find the typo", steps: ["solved", "done"], solved: [1], score: 50 });
});

test("a lesson is made from the reader's actions, tried, downloaded and shared", async ({ app, page, browser }) => {
  await app.open("?example=deployment");
  await app.press("Scale down");
  await expect(page.locator(".ready .pod")).toHaveCount(2);
  await app.choose("Lessons", "Make a lesson from this");
  await expect(page.locator(".verdict")).toContainText("It checks");
  await expect(page.locator(".preview article").first()).toContainText("Scale Deployment web to 2");
  const file = await app.text();
  expect(String(await downloaded(page, () => app.press("Download")))).toBe(file);

  await app.press("Try it");
  await app.press("Scale down");
  await expect(page.locator(".met")).toBeVisible();
  await page.reload();
  await app.press("Edit it");
  await expect.poll(app.text).toBe(file);

  await app.press("Share");
  const learner = await browser.newPage();
  await learner.goto(await page.locator(".snippet").innerText());
  await expect(learner.locator(".lesson")).toContainText("Step 1 of");
  await learner.close();
});

test("the manual's goals can be met", async ({ app, page }) => {
  const goal = snippets("lessons", "yaml")[1].replaceAll(/^/gm, "    ").trimEnd();
  await app.open();
  await app.paste(`${LESSON}${NODE_PORT.replace(/ {4}fields.*/, goal)}`);
  await expect(page.locator(".verdict")).toContainText("It checks");
});

test("Start over is what the LMS keeps", async ({ app, page, context }) => {
  await app.open();
  await app.paste(LESSON + QUESTION);
  await unpack(app, page, "SCORM 1.2, for an LMS");
  const first = await visit(context);
  await first.saving(() => solveStep(first.lesson));
  await first.saving(() => parts(first.lesson).press("Start over"));
  const second = await visit(context, await first.leave());
  await expect(second.lesson.locator(".lesson")).toContainText("Step 1 of 2");
});

test("progress belongs to a lesson's content, and outlasts a change of its wording", async ({ app, page }) => {
  let file = LESSON;
  await page.route("**/own.yaml", (route) => route.fulfill({ body: file }));
  const reopen = async () => {
    await page.goto("about:blank");
    await app.open("?embed&lesson=own.yaml");
  };
  await page.addInitScript(() => addEventListener("message", ({ data }) => Object.assign(window, data)));
  await reopen();
  await solveStep(page);
  file = LESSON.replace("Find the typo", "Find the slip");
  await reopen();
  await expect(page.locator(".lesson")).toContainText(/Find the slip.*Complete/);
  file = file.replaceAll("web", "shop").replaceAll("wbe", "shpo");
  await reopen();
  await expect(page.locator(".lesson")).toContainText("Step 1 of 1");
  expect(await app.text()).toContain("shpo");
  await expect.poll(() => page.evaluate(() => window.steps)).toEqual(["open"]);
});

test.describe("with service workers", () => {
  test.use({ serviceWorkers: "allow" });

  test("the zip tells a page that frames it, prints whole, and works offline", async ({ app, page, context }) => {
    await app.open();
    await app.paste(LESSON);
    await unpack(app, page, "Zip, for any static host");
    writeFileSync(join(folder, "course.html"), '<iframe src="package/" width="1200" height="860"></iframe>');
    const learner = await context.newPage();
    await learner.addInitScript(() => addEventListener("message", ({ data }) => Object.assign(window, data)));
    await learner.goto(`${host.url}course.html`);
    await solveStep(learner.frameLocator("iframe").frameLocator("iframe"));
    await expect.poll(() => learner.evaluate(() => window.steps)).toEqual(["solved"]);

    await learner.setViewportSize({ width: 800, height: 400 });
    await learner.goto(`${host.url}package/`);
    await expect(parts(learner.frameLocator("iframe")).table).toContainText("10.244.");
    await expectWholeOnPaper(learner, learner.frameLocator("iframe"));
    await learner.evaluate(() => navigator.serviceWorker.ready);
    host.close();
    await learner.emulateMedia({ media: "screen" });
    await learner.reload();
    await expect(parts(learner.frameLocator("iframe")).table).toContainText("10.244.");
  });
});
