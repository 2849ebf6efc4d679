/** Lessons, as a learner meets them. */
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { expect, ROOT, snippets, solveStep, test } from "./support";

const [LESSON] = snippets("lessons", "yaml");
const linkTo = (lesson) => `#v1.${deflateSync(JSON.stringify({ lesson })).toString("base64url")}`;

test("a lesson is played to its end, and remembered", async ({ app, page }) => {
  await app.open();
  await app.choose("Lessons", "5. A Service and its Endpoints");
  await expect(page.locator(".lesson")).toBeVisible();
  await app.press("Console");
  await app.run("k get service web -oyaml");
  await app.press("Next step");
  await page.reload();
  await expect(page.locator(".lesson")).toContainText("Step 2 of 3");
  await app.press("Console");
  await app.run("kubectl get endpoints");
  await app.press("Next step");
  await solveStep(page);
  await app.press("Finish");
  await app.press("Next: Only ready pods get requests");
  await expect(page.locator(".lesson .about")).toContainText("readiness probe");
  await page.locator("summary", { hasText: "Lessons" }).click();
  await expect(page.getByRole("button", { name: "5. A Service and its Endpoints ✓ done" })).toBeVisible();
});

test("in a lesson, Reset goes back only to the step, and Start over keeps what was typed", async ({ app, page }) => {
  await app.open("?lesson=pods-come-and-go");
  await page.locator(".pod").first().click();
  await app.press("Delete pod");
  await app.press("Next step");
  await app.press("Step");
  await app.press("Reset");
  await expect(page.locator(".clock code")).toHaveText("0:00");
  await expect(page.locator(".terminating .pod")).toHaveCount(1);
  await app.typeAfter("kind: Service", " # mine");
  await app.press("Start over");
  await expect(page.locator(".lesson")).toContainText("Step 1 of 3");
  await app.choose("Examples", /^web, /);
  await expect.poll(app.text).toContain("# mine");
});

for (const file of readdirSync(join(ROOT, "web/lessons"))) {
  test(`the page can solve every step of ${file}`, async ({ app, page }) => {
    await app.open(`?lesson=${file.replace(".yaml", "")}`);
    const steps = Number((await page.locator(".lesson .bar .muted").innerText()).split(" ").at(-1));
    for (let step = 1; step <= steps; step++) {
      await expect(page.locator(".lesson .bar")).toContainText(`Step ${step} of`);
      await solveStep(page);
      await app.press(step < steps ? "Next step" : "Finish");
    }
    await expect(page.locator(".lesson")).toContainText("You have finished");
    await expect(page.locator(".fault, .notice")).toHaveCount(0);
  });
}

test("after a reload in a step, Reset and Do it for me start from the step's start", async ({ app, page }) => {
  await app.open("?lesson=pods-come-and-go");
  for (const mend of [() => app.press("Reset"), () => solveStep(page)]) {
    await app.press("Console");
    await app.run("kubectl scale deployment web --replicas=0");
    await expect(page.locator(".unmet")).toContainText("must still ask for two pods");
    await page.reload();
    await expect(page.locator(".ready .pod")).toHaveCount(0);
    await mend();
    await expect(page.locator(".replicas")).toContainText("2");
  }
  await expect(page.locator(".met")).toBeVisible();
});

test("a step that a command or an answer meets is saved at once", async ({ app, page }) => {
  await app.open("?lesson=service-and-endpoints");
  await app.press("Console");
  await app.run("kubectl get svc web -o yaml");
  await expect(page.locator(".met")).toBeVisible();
  await page.reload();
  await expect(page.locator(".lesson")).toContainText("Step 2 of 3");
  await app.choose("Lessons", "Reading the Endpoints");
  await page.getByLabel("Your answer").fill("shop-a");
  await app.press("Check");
  await expect(page.locator(".unmet")).toContainText("not the answer");
  await page.getByLabel("Your answer").fill("pod/shop-b");
  await app.press("Check");
  await expect(page.locator(".met")).toBeVisible();
  await page.reload();
  await expect(page.locator(".lesson")).toContainText("Step 2 of 3");
});

test("Start over hides the solution, and a cut link leaves the lesson in progress", async ({ app, page, context }) => {
  await app.open("?lesson=named-ports");
  await app.press("Hint");
  await app.press("Show the solution");
  await app.press("Start over");
  await expect(page.locator(".hint")).toHaveCount(0);
  await solveStep(page);
  await app.press("Next step");
  await page.reload();
  for (const tab of [page, await context.newPage()]) {
    await tab.goto(page.url().split("#")[0] + linkTo(LESSON).slice(0, -9));
    await expect(tab.getByRole("alert")).toContainText("cut off");
    await expect(tab.locator(".lesson")).toContainText("Step 2 of 2");
  }
});

test("a lesson that fails its check says so, and lets the learner on", async ({ app, page }) => {
  await app.open(linkTo(LESSON.replace("[web-1]", "[web-2]")));
  await expect(page.locator(".fault")).toContainText("not your fault");
  await app.press("Hint");
  await app.press("Skip this step");
  await app.press("Finish");
  await page.reload();
  await expect(page.locator(".lesson")).toContainText("Complete");
});

test("Markdown, a language and a withheld solution", async ({ app, page }) => {
  const text = 'lang: de\nwithhold: true\ntext: "- [eins](https://example.test/)\\n- <i>zwei</i>"\n';
  await app.open(linkTo(LESSON.replace(/^text: .*\n/m, text)));
  await expect(page.locator(".about [lang=de] li")).toHaveText(["eins", "<i>zwei</i>"]);
  await expect(page.getByRole("link", { name: "eins" })).toHaveAttribute("rel", "noopener noreferrer");
  await app.press("Hint");
  await expect(page.locator(".task button")).toHaveCount(0);
});

test("on a phone, the first lesson takes no typing", async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 720 });
  await app.open("?lesson=why-a-service");
  await app.press("Console");
  for (let step = 1; step <= 6; step++) {
    await expect(page.locator(".lesson .bar")).toContainText(`Step ${step} of`);
    await page.locator(".suggestions .asked").click();
    await expect(page.locator(".met")).toBeInViewport({ ratio: 0.9 });
    await app.press(step < 6 ? "Next step" : "Finish");
  }
  await expect(page.locator(".log")).toContainText("Hello from pod web-");
});

test("a step that can no longer be met says so, and can be started again", async ({ app, page }) => {
  await app.open("?lesson=readiness");
  await app.press("Console");
  await app.run("fail liveness api-1; wait 60");
  await expect(page.locator(".unmet")).toContainText("can no longer be finished");
  await app.press("Start this step again");
  await expect(page.locator(".unmet")).toHaveCount(0);
  await app.run("fail readiness api-1; wait 60");
  await expect(page.locator(".met")).toBeVisible();
});

test("Find the fault shows only the symptom, then the way to the cause, then another", async ({ app, page }) => {
  await app.open("?lesson=find-the-fault-1");
  await expect(page.locator(".step")).toContainText("curl: (");
  await expect(page.locator(".cm-lintRange, .cm-lint-marker")).toHaveCount(0);
  const first = await app.text();
  await page.reload();
  await expect(page.locator(".step")).toBeVisible();
  expect(await app.text()).toBe(first);
  await solveStep(page);
  await expect(page.locator(".met")).toContainText("$ kubectl");
  const fixed = await app.text();
  await app.press("Finish");
  await app.press("Another fault");
  await expect(page.locator(".step")).toContainText("curl: (");
  expect([first, fixed]).not.toContain(await app.text());
});
