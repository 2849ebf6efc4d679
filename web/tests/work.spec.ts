/** The text, the actions and the console are one piece of work, with one history. */
import { expect, read, test } from "./support";

const WEB = read("web/examples/deployment.yaml");
const named = (name) => WEB.replaceAll("web", name);
const BROKEN = WEB.replace("    app: web\n  ports", "    app: wbe\n  ports");
const PROD = named("shop").replaceAll("  name: shop\nspec", "  name: shop\n  namespace: prod\nspec");
const ready = (page) => page.locator(".ready .pod");
const log = (page) => page.getByRole("log");
const answered = (page) => expect(page.locator(".waiting")).toHaveCount(0);

async function commands(app, page, ...lines) {
  await app.press("Console");
  for (const line of lines) await app.run(line);
  await answered(page);
}

/** Types over the last character of a line. */
async function retype(app, page, line, last) {
  await app.typeAfter(line, "");
  await page.keyboard.press("Backspace");
  await page.keyboard.type(last);
}

async function open(app, page, name, text) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), app.press("Open files…")]);
  await chooser.setFiles({ name, mimeType: "text/yaml", buffer: Buffer.from(text) });
}

test("Reset can be undone, and done again", async ({ app, page }) => {
  await app.open("?example=deployment");
  await commands(app, page, "kubectl scale deploy web --replicas=5", "wait 30");
  await app.press("Cluster");
  await app.press("Reset");
  await expect(ready(page)).toHaveCount(3);
  await app.press("Bring them back");
  await expect(ready(page)).toHaveCount(5);
  await app.press("Redo");
  await expect(ready(page)).toHaveCount(3);
  await page.reload();
  await expect(ready(page)).toHaveCount(3);
  await page.locator("summary", { hasText: "Examples" }).click();
  await page.locator(".draft:has(.quiet) button").first().click();
  await expect(ready(page)).toHaveCount(5);
});

test("a paste that was undone is still there after a reload", async ({ app, page }) => {
  await app.open();
  await app.paste(named("first"));
  await app.paste(named("second"));
  await app.press("Undo");
  await expect.poll(app.text).toBe(named("first"));
  await app.press("Undo");
  await page.reload();
  await app.choose("Examples", /^second, /);
  await expect.poll(app.text).toBe(named("second"));
});

test("a second file of one name stands beside the first, unless it has the same objects", async ({ app, page }) => {
  await app.open();
  await open(app, page, "service.yaml", PROD);
  await expect.poll(app.text).toBe(PROD);
  await open(app, page, "service.yaml", PROD.replaceAll("prod", "staging"));
  await expect(page.getByRole("alert")).toContainText("this one is called 2-service.yaml");
  expect(await app.text()).toMatch(/namespace: prod.*namespace: staging/s);
  const both = await app.text();
  await open(app, page, "service.yaml", PROD.replace("replicas: 3", "replicas: 7"));
  await expect(page.getByRole("alert")).toContainText("took the place");
  await app.press("Undo");
  await expect.poll(app.text).toBe(both);
});

test("a reload keeps the console, and a link does not", async ({ app, page }) => {
  await app.open("?example=deployment");
  const lines = ["echo kept-words > notes.txt", "kubectl create ns lab", "kubectl config set-context --current -n lab"];
  await commands(app, page, ...lines, "kubectl run tmp --rm -it --image=busybox -- sh");
  await page.reload();
  await app.press("Console");
  await expect(log(page)).toContainText("namespace/lab created");
  await expect(page.locator(".prompt span")).toHaveText("tmp #");
  await page.getByRole("textbox", { name: "Command" }).press("ArrowUp");
  await expect(page.getByRole("textbox", { name: "Command" })).toHaveValue(/kubectl run tmp/);
  await commands(app, page, "exit", "kubectl get pods", "cat notes.txt | wc -c");
  await expect(log(page)).toContainText(/No resources found in lab.*\n11\n/s);
  await app.press("Share");
  await page.getByLabel("Leave the values out").uncheck();
  await expect(page.locator(".carried").first()).toContainText("path: /ready");
  const fragment = (await page.locator(".snippet").innerText()).split("#")[1];
  expect(JSON.stringify(await page.evaluate((own) => window.playground.unpack(own), fragment))).not.toContain("kept-");
});

test("new work starts with no actions, and Undo brings back both", async ({ app, page }) => {
  await app.open("?example=deployment");
  await app.press("Add a pod");
  await expect(page.locator(".pod")).toHaveCount(4);
  await app.paste(BROKEN.replace("app: wbe", "app: web").replace("        app: web", "        app: wbe"));
  await expect(page.locator(".answer")).toBeVisible();
  await expect(page.locator(".timeline")).toHaveCount(0);
  await app.press("Undo");
  await expect(page.locator(".pod")).toHaveCount(4);
});

test("the later of an edit and an action wins", async ({ app, page }) => {
  await app.open("?example=deployment");
  await commands(app, page, "kubectl scale deploy web --replicas=5", "wait 30");
  await app.press("Cluster");
  for (const [line, digit] of [
    ["replicas: 3", 2],
    ["replicas: 2", 3],
  ]) {
    await retype(app, page, line, String(digit));
    await expect(ready(page)).toHaveCount(digit);
  }
  await commands(app, page, "kubectl set selector svc web app=other");
  await app.press("Request");
  await expect(page.locator(".hops")).toContainText("kubectl set selector svc web app=other");
  await app.typeAfter("    app: web", "b");
  await app.press(/^Fix/);
  await expect(page.locator(".outcome")).toContainText("reaches one of");
});

test("a hop through what the console made cites no line", async ({ app, page }) => {
  await app.open();
  await app.paste("# nothing\n");
  await commands(app, page, "kubectl create deploy a --image=nginx", "kubectl expose deploy a --port=80", "wait 30");
  await app.press("Request");
  await expect(page.locator(".hops")).toContainText("kubectl expose deploy a");
  await expect(page.locator(".hops")).not.toContainText("(line");
});

test("with its Service deleted, the page says so and keeps its clock", async ({ app, page }) => {
  await app.open("?example=deployment");
  await commands(app, page, "kubectl delete svc web");
  await expect(page.locator(".result")).toContainText("deleted from the cluster by kubectl delete svc web");
  await app.press("Cluster");
  await expect(page.locator(".timeline")).toBeVisible();
  await app.press("Back");
  await expect(app.table).toContainText("web");
  await app.press("Step");
  await app.paste(WEB);
  await expect(app.table).toContainText("web");
});

test("only set-context moves the console", async ({ app, page }) => {
  await app.open();
  await app.paste(`${WEB}---\n${PROD}`);
  await app.press("Console");
  await app.press(/^Service /);
  await page.locator(".services button", { hasText: "prod/shop" }).click();
  await expect(page.locator(".prompt span")).toHaveText("default $");
  await app.press("describe svc shop");
  await commands(app, page, "kubectl delete deployment shop");
  await expect(log(page)).toContainText(/Namespace: +prod.*"shop" not found/s);
  await commands(app, page, "kubectl config set-context --current --namespace=prod");
  await expect(page.locator(".prompt span")).toHaveText("prod $");
});

test("a Service counts as broken when Kubernetes rejects it or its workload", async ({ app, page }) => {
  await app.open();
  const [service, workload] = [
    named("a").replace("port: 80", "port: 0"),
    named("b").replace("replicas: 3", "replicas: -1"),
  ];
  await app.paste([WEB, service, workload].join("---\n"));
  await expect(page.locator(".tally")).toContainText("3 Services, 2 broken");
});

test("the stream of requests meets a NetworkPolicy", async ({ app, page }) => {
  await app.open();
  const policy =
    "{apiVersion: networking.k8s.io/v1, kind: NetworkPolicy, metadata: {name: shut}, spec: {podSelector: {}}}";
  await app.paste(`${WEB}---\n${policy}\n`);
  await app.press("Send steady requests");
  await expect(page.locator(".traffic summary")).toHaveText(/^([1-9]\d+) requests sent, \1 failed$/);
  await expect(page.locator(".traffic")).toContainText("blocked by a NetworkPolicy");
});

test("the console runs commands in turn, prints in order, and says when time stands still", async ({ app, page }) => {
  let release = () => {};
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/workspace_bg.wasm*", (route) => held.then(() => route.continue()));
  await app.open();
  await app.press("Console");
  for (const line of ["kubectl create deploy late --image=nginx", "kubectl scale deploy late --replicas=2"]) {
    await app.run(line);
  }
  await expect(page.locator(".waiting")).toHaveCount(2);
  release();
  await expect(log(page)).toContainText("deployment.apps/late scaled");
  await commands(app, page, "echo one; kubectl get svc none; echo two");
  await expect(log(page).locator("pre").last()).toContainText(/\none\nError from server[^\n]*\ntwo\n/);
  await app.press("Cluster");
  await app.press("Step");
  await commands(app, page, "kubectl delete pod kiada-001 --wait=false");
  await page.reload();
  await app.press("Console");
  await expect(page.locator(".paused")).toContainText("stands still");
  await app.press("Let it run");
  await expect(page.locator(".paused")).toHaveCount(0);
});

test("the small things", async ({ app, page }) => {
  await app.open("?example=deployment");
  await page.getByRole("button", { name: "Add a pod" }).evaluate((button) => [button.click(), button.click()]);
  await expect(page.locator(".pod")).toHaveCount(4);
  await expect(page.locator(".limit")).toHaveCount(0);
  for (const [line, digit] of [
    ["web:1", "2"],
    ["web:2", "3"],
  ]) {
    await retype(app, page, line, digit);
    await app.press("Play the edit as a rollout");
    await expect(page.locator(".edited")).toHaveCount(0);
  }
  await commands(app, page, "kubectl expose -h");
  await expect(log(page)).toContainText("Usage:");
  await expect(log(page)).not.toContainText("kubectl delete");
  await commands(app, page, "kubectl gte pods", `kubectl get pod ${"long-".repeat(30)}name`);
  await expect(log(page)).toContainText('Did you mean "get"?');
  expect(await log(page).evaluate((own) => own.scrollWidth <= own.clientWidth)).toBe(true);
  const prompt = page.getByRole("textbox", { name: "Command" });
  await prompt.fill("kubectl desc svc web");
  await prompt.evaluate((own) => own.setSelectionRange(12, 12));
  await prompt.press("Tab");
  await expect(prompt).toHaveValue("kubectl describe svc web");
  await app.paste(`${PROD.replaceAll("prod", "a-very-long-namespace".repeat(2))}---\n${WEB}`);
  const name = page.locator(".opener strong span", { hasText: "/shop" });
  expect(await name.evaluate((own) => own.scrollWidth <= own.clientWidth)).toBe(true);
});

/** mulberry32. */
function seeded(seed) {
  let state = seed;
  return (below) => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), 1 | state);
    mixed = (mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed)) ^ mixed;
    return ((mixed ^ (mixed >>> 14)) >>> 0) % below;
  };
}

for (const seed of [1, 2, 3]) {
  test(`after any mix of steps, the result is that of a fresh reading, and no text is lost (${seed})`, async ({
    app,
    page,
    browser,
  }) => {
    test.slow();
    const [random, pasted] = [seeded(seed), []];
    const fresh = await browser.newPage();
    const pressIfThere = async (name) => {
      const button = page.getByRole("button", { name, exact: true });
      if ((await button.count()) > 0) await button.click({ force: true });
    };
    const inCluster = (name) => () => app.press("Cluster").then(() => pressIfThere(name));
    const steps = [
      async () => {
        pasted.push(`# paste ${pasted.length}\n`);
        await app.paste(pasted.at(-1) + WEB.replace("replicas: 3", `replicas: ${1 + random(4)}`));
      },
      () => retype(app, page, "replicas:", String(1 + random(4))),
      () => commands(app, page, `kubectl scale deploy web --replicas=${random(6)}; wait ${random(20)}`),
      () => commands(app, page, "kubectl delete pod web-*; wait 3"),
      () => pressIfThere("Undo"),
      () => pressIfThere("Redo"),
      inCluster("Back"),
      inCluster("Reset"),
      () => page.reload().then(() => expect(app.table).toBeVisible()),
    ];
    await app.open("?example=deployment");
    for (let round = 0; round < 3; round++) {
      for (let step = 0; step < 7; step++) await steps[random(steps.length)]();
      await inCluster("Pause")();
      await app.press("Share");
      await page.getByLabel("Leave the values out").uncheck();
      await expect(page.locator(".carried").first()).toHaveText(await app.text());
      const link = await page.locator(".snippet").innerText();
      await page.keyboard.press("Escape");
      await fresh.goto("about:blank");
      await fresh.goto(link);
      const pods = (own) => () => own.locator(".group h3, .pod strong, .table").allInnerTexts();
      await expect.poll(async () => (await pods(fresh)()).join() === (await pods(page)()).join()).toBe(true);
    }
    await page.reload();
    const stored = await page.evaluate(() => Object.values(localStorage).join());
    for (const first of pasted) expect(stored).toContain(JSON.stringify(first).slice(1, -1));
    await fresh.close();
  });
}
