/** Help while writing, and the Help page. */
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, ROOT, read, test } from "./support";

const options = (page) => page.locator(".cm-tooltip-autocomplete li");

/** Types at the end of the opening example, once the editor's help is there. */
async function startService(app, page) {
  await app.open();
  await page.locator(".cm-content").click();
  await page.keyboard.press("Control+End");
  await page.keyboard.type("---\nkind: Service\nspec:\n  sel");
  await expect(async () => {
    await page.keyboard.press("Backspace");
    await page.keyboard.type("l");
    await expect(options(page)).toHaveText(["selector"], { timeout: 1000 });
  }).toPass();
}

test("a field and a label of the text are completed, by key and by click", async ({ app, page }) => {
  await startService(app, page);
  await page.keyboard.press("Control+Space");
  await expect(page.locator(".cm-completionInfo")).toContainText("labels");
  await page.keyboard.press("Enter");
  await page.keyboard.type("\n  app: q");
  await options(page).filter({ hasText: "quiz" }).click();
  await expect.poll(app.text).toMatch(/\n {2}selector:\n {4}app: quiz$/);
});

test("an open list takes no key that was meant for the text", async ({ app, page }) => {
  await startService(app, page);
  await page.keyboard.press("Enter");
  await page.keyboard.type("ty");
  await expect(options(page)).toHaveText(["type"]);
  await page.keyboard.press("ArrowUp");
  await page.keyboard.type("!");
  await expect.poll(app.text).toMatch(/\n {2}se!l\n {2}ty$/);
});

test("the field under the pointer is explained", async ({ app, page }) => {
  await app.open();
  await expect(async () => {
    await page.mouse.move(0, 0);
    await page.locator(".cm-content").getByText("targetPort").first().hover();
    await expect(page.locator(".field-help")).toContainText("port", { timeout: 2000 });
  }).toPass();
});

test("Help opens on a page for readers, with every term and every page", async ({ page, site }) => {
  await page.goto(`${site}help/index.html`);
  await expect(page.locator("h2")).toHaveText(["Three things to try", "While you write", "Glossary"]);
  const terms = read("crates/core/src/explain/glossary.txt").match(/^\w/gm);
  await expect(page.locator("tbody tr")).toHaveCount(terms.length);
  const pages = readdirSync(join(ROOT, "docs"), { recursive: true }).filter((name) => name.endsWith(".md"));
  await expect(page.locator("nav a")).toHaveCount(pages.length);
});
