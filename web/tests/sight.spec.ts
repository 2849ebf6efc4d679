/** Whatever an action changes comes into view. */
import { expect, read, snippets, test } from "./support";

const WEB = read("web/examples/deployment.yaml");
const height = async (locator) => (await locator.boundingBox()).height;

test.describe("on a laptop", () => {
  test.use({ viewport: { width: 1366, height: 768 } });

  test("findings leave room to edit", async ({ app, page }) => {
    await app.open();
    const broken = ["a", "b", "c", "d"].map((name) => WEB.replaceAll("web", name).replace("Port: http", "Port: htp"));
    await app.paste(broken.join("---\n"));
    await expect(page.locator(".findings li")).toHaveCount(3);
    await expect.poll(() => height(page.locator(".editor"))).toBeGreaterThan(11 * 20);
  });
});

for (const viewport of [
  { width: 1366, height: 768 },
  { width: 390, height: 720 },
]) {
  test(`hints leave the task, the verdict and the files in view at ${viewport.width} px`, async ({ app, page }) => {
    await page.setViewportSize(viewport);
    await app.open();
    const hints = `  hints:\n${`  - ${"Look at the selector once more. ".repeat(6)}\n`.repeat(3)}`;
    const lesson = snippets("lessons", "yaml")[0].replace("  hints:\n", hints);
    await app.paste(`${lesson}files: {extra.yaml: "kind: Service"}\n`);
    await app.press("Try it");
    await app.typeAfter("kind: Service", " ");
    for (let asked = 0; asked < 4; asked++) await app.press("Hint");
    for (const part of [".step", ".unmet", ".file summary", ".hint:last-child"]) {
      await expect(page.locator(`.lesson ${part}`)).toBeInViewport({ ratio: 0.9 });
    }
  });
}

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true });

  test("a pod's panel, the hops and a note's lines come into view", async ({ app, page }) => {
    await app.open("?example=deployment");
    await app.press("Cluster");
    await app.pod("web-").click();
    await expect(page.locator(".details")).toBeInViewport({ ratio: 0.95 });
    expect(await height(page.locator(".details"))).toBeGreaterThan(170);
    await app.press("Close");
    await app.press("Follow a request");
    await expect(page.locator(".outcome")).toBeInViewport({ ratio: 0.95 });
    await app.press("Endpoints");
    await app.notes.nth(1).click();
    await expect(page.locator(".cm-line.lit").first()).toBeInViewport({ ratio: 0.5 });
  });
});
