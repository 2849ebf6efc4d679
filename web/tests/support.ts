import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { serve } from "../tools/server";

export const ROOT = join(import.meta.dirname, "../..");
export const DIST = join(ROOT, "dist");
export const read = (path) => readFileSync(join(ROOT, path), "utf8");

/** The code blocks of a manual, as they are written there. */
export const snippets = (manual, language) =>
  [...read(`docs/${manual}.md`).matchAll(new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\`$`, "gm"))].map(
    (match) => match[1],
  );

export const POLICY = { "content-security-policy": snippets("embedding", "text")[0].trim() };

/** Every test runs under the documented CSP, and fails on a script error or a request to anywhere else. */
export const test = base.extend({
  site: [
    async ({ browserName: _ }, use) => {
      const site = await serve(DIST, POLICY);
      await use(site.url);
      site.close();
    },
    { scope: "worker" },
  ],
  app: async ({ page, site }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => /Content Security/.test(message.text()) && faults.push(message.text()));
    page.on(
      "request",
      (request) =>
        request.url().replace("blob:", "").startsWith(new URL(site).origin) ||
        /^data:/.test(request.url()) ||
        faults.push(request.url()),
    );
    await use({
      ...parts(page),
      async open(address = "") {
        await page.goto(site + address);
        await expect(page.locator("html")).toHaveAttribute("data-state", "ready");
      },
      async paste(text) {
        await page.locator(".cm-content").click();
        await page.keyboard.press("ControlOrMeta+a");
        await page.locator(".cm-content").evaluate((editor, pasted) => {
          const clipboardData = new DataTransfer();
          clipboardData.setData("text/plain", pasted);
          editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
        }, text);
      },
      async typeAfter(line, text) {
        await page.locator(".cm-line", { hasText: line }).first().click();
        await page.keyboard.press("End");
        await page.keyboard.type(text);
      },
      async run(command) {
        await page.getByRole("textbox", { name: "Command" }).fill(command);
        await page.keyboard.press("Enter");
      },
      text: () => page.evaluate(() => window.playground.editor.text()),
    });
    expect(faults).toEqual([]);
  },
});

/** The bytes of the file that `act` downloads. */
export async function downloaded(page, act) {
  const [download] = await Promise.all([page.waitForEvent("download", { timeout: 30_000 }), act()]);
  return readFileSync(await download.path());
}

/** Takes every hint, and then has the step solved. */
export async function solveStep(scope) {
  const help = scope.locator(".task > button");
  for (let asked = 1; (await help.innerText()) !== "Do it for me"; asked++) {
    await help.click();
    await expect(scope.locator(".hint")).toHaveCount(asked);
  }
  await help.click();
  await expect(scope.locator(".met")).toBeVisible();
}

/** As the page would be printed, the listing ends within its frame. */
export async function expectWholeOnPaper(page, frame) {
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await page.emulateMedia({ media: "print" });
  const below = (result) => result.getBoundingClientRect().bottom - innerHeight;
  await expect.poll(() => frame.locator(".result").evaluate(below)).toBeLessThanOrEqual(0);
}

/** For a page or a frame. */
export const parts = (scope) => ({
  rows: scope.locator(".rows"),
  notes: scope.locator(".note"),
  table: scope.locator(".table"),
  row: (text) => scope.locator(".row", { hasText: text }).first(),
  pod: (name) => scope.locator(".pod", { hasText: name }).first(),
  press: (name) =>
    scope
      .getByRole("button", { name, exact: typeof name === "string" })
      .first()
      .click(),
  async choose(menu, name) {
    await scope.locator("summary", { hasText: menu }).click();
    await scope.getByRole("button", { name }).first().click();
  },
});

export { expect };
