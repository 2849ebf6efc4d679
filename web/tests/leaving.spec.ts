/** Whatever leaves the page goes through one sifting. */
import { inflateSync } from "node:zlib";
import { unzipSync } from "fflate";
import { downloaded, expect, parts, read, test } from "./support";

const MARKER = "hunter2";
const PRIVATE = `# ${MARKER}
{apiVersion: v1, kind: Secret, metadata: {name: s}, stringData: {password: ${MARKER}a}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: c}, data: {file: ${MARKER}b}}
---
apiVersion: v1
kind: Service
metadata: {name: web, annotations: {note: ${MARKER}c}}
spec:
  selector: {app: wbe}
  ports: [{port: 80}]
---
apiVersion: v1
kind: Pod
metadata: {name: web-1, labels: {app: web}}
spec:
  containers:
  - name: web
    image: web
    workingDir: /${MARKER}
    args: [--${MARKER}-words, --token=${MARKER}d]
    env: [{name: A, value: "--${MARKER}"}, {name: B, value: "web:12345"}, {name: C, value: "${MARKER}: x\\ny"}]
    readinessProbe: {httpGet: {port: 80, path: "/ready?token=${MARKER}"}}
`;
const DESCRIBED = `Name:         other
Namespace:    default
Node:         n/10.0.0.1
Containers:
  c:
    Image:      i
    Readiness:  http-get http://:80/ready%3Ftoken=${MARKER} delay=0s timeout=1s period=10s #success=1 #failure=3
    Environment:
      A:  first line
          ${MARKER}: second line
    Mounts:  <none>
`;

/** With what each fragment in it holds. */
const opened = (text) =>
  text + [...text.matchAll(/v1\.([\w-]{20,})/g)].map(([, own]) => inflateSync(Buffer.from(own, "base64url"))).join();

function expectClean(text) {
  expect(opened(text)).toContain("web-1");
  expect(opened(text)).not.toMatch(/hunter2|12345/);
}

async function expectCleanExports(app, page, packages) {
  await app.press("Share");
  await expect(page.locator(".snippet")).toHaveCount(1);
  expectClean(await page.locator("dialog").evaluate((dialog) => dialog.querySelector(".snippet").textContent));
  await page.keyboard.press("Escape");
  await app.press("Embed");
  await expect(page.locator(".snippet")).toHaveCount(2);
  for (const snippet of await page.locator(".snippet").allTextContents()) expectClean(snippet);
  for (const button of packages) {
    const files = Object.entries(unzipSync(await downloaded(page, () => app.press(button))));
    const own = files.filter(([name]) => !name.startsWith("playground/"));
    expectClean(own.map(([, bytes]) => new TextDecoder().decode(bytes)).join("\n"));
  }
  await page.keyboard.press("Escape");
}

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("no marker is in a link, a snippet, a zip or a reply", async ({ app, page }) => {
  await app.open();
  await app.paste(
    `${PRIVATE}---\n${DESCRIBED}\n$ curl -u me:${MARKER} "web/?t=${MARKER}"\ncurl: (7) Connection refused\n`,
  );
  await app.press("Copy as a reply");
  await expect(page.locator(".unfolded .carried")).toContainText("kind: Service");
  await expect(page.locator("[data-copied]")).toBeVisible();
  expectClean(await page.evaluate(() => navigator.clipboard.readText()));
  await app.press("Console");
  await app.run(`kubectl run extra --image=nginx --env=A=${MARKER} -- ${MARKER}; echo ${MARKER} > file`);
  await expect(page.getByRole("log")).toContainText("pod/extra created");
  await app.press("Request");
  await page.getByLabel("To", { exact: true }).fill(`http://me:${MARKER}@web/${MARKER}?${MARKER}`);
  await page.keyboard.press("Enter");
  await expectCleanExports(app, page, ["Zip, for any static host"]);
});

test("a lesson that is made from private manifests goes out without them, and still passes", async ({ app, page }) => {
  await app.open();
  await app.paste(PRIVATE);
  await app.choose("Lessons", "Make a lesson from this");
  await expect(page.locator(".verdict")).toContainText("It checks");
  await expectCleanExports(app, page, ["Zip, for any static host", "SCORM 1.2, for an LMS"]);
  await app.press("Share");
  await page.goto(await page.locator(".snippet").innerText());
  await expect(page.locator(".lesson")).toContainText("Step 1 of");
  await expect(page.locator(".lesson .fault")).toHaveCount(0);
});

test("a lesson that needs a value says which, and goes out only with consent", async ({ app, page }) => {
  await app.open("?example=deployment");
  await app.press("Console");
  await app.run("kubectl set env deploy/web MODE=blue-7");
  await expect(page.getByRole("log")).toContainText("env updated");
  await app.choose("Lessons", "Make a lesson from this");
  await expect(page.locator(".verdict")).toContainText("It checks");
  await app.press("Share");
  await expect(page.locator(".needed")).toHaveText("blue-7");
  await expect(page.locator(".snippet")).toHaveCount(0);
  await page.getByLabel("Keep these values").check();
  expect(opened(await page.locator(".snippet").innerText())).toContain("blue-7");
});

test("a snippet that is copied straight after typing has the note", async ({ app, page }) => {
  await app.open();
  await app.press("Embed");
  await page.getByLabel("#1", { exact: true }).pressSequentially("Mine");
  await page.getByRole("button", { name: "Copy iframe" }).click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain("note-1=Mine");
});

test("a link keeps the Request tab, and ends the notice about one that was cut off", async ({ app, page }) => {
  await app.open();
  await app.paste(read("web/examples/deployment.yaml"));
  await app.press("Request");
  await page.locator(".route").getByLabel("From").selectOption("outside");
  await app.press("Share");
  const link = await page.locator(".snippet").innerText();
  await page.goto("about:blank");
  await page.goto(link.slice(0, -30));
  await expect(page.getByRole("alert")).toContainText("cut off");
  await page.goto(link);
  await expect(page.locator(".route").getByLabel("From")).toHaveValue("outside");
  await expect(parts(page).rows).toHaveCount(0);
  await expect(page.getByRole("alert")).toHaveCount(0);
});
