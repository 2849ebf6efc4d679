import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { expect, read, test } from "./support";

const [HEALTHY, BROKEN] = ["deployment", "broken"].map((name) => read(`web/examples/${name}.yaml`));
const TWO = `${HEALTHY}---\n${HEALTHY.replaceAll("web", "cart")}`;
const opener = (page) => page.getByRole("button", { name: /\d+ Services/ });

async function slip(app, page) {
  await app.open();
  await app.paste(TWO);
  await expect(opener(page)).toContainText("web (2 Services)");
  await page.keyboard.press("ControlOrMeta+Home");
  await app.typeAfter("app: web", ": [");
  await expect(page.locator(".stale-note")).toContainText("last good result");
}

test("during a slip, Copy and Download give the Service on show", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await slip(app, page);
  await app.press("Copy in full");
  const [download] = await Promise.all([page.waitForEvent("download"), app.choose("Download", "Clean YAML")]);
  const yaml = readFileSync(await download.path(), "utf8");
  expect(yaml).toContain("  name: web\n");
  expect(yaml).not.toContain("cart");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(yaml);
});

test("during a slip, the picker and the tabs work", async ({ app, page }) => {
  await slip(app, page);
  await opener(page).click();
  await app.press(/^cart 3 ready/);
  await expect(app.table).toContainText("cart");
  await app.press("EndpointSlices");
  await expect(app.rows).toContainText("kind: EndpointSlice");
  await expect(page.locator(".stale-note")).toBeVisible();
});

test("during a slip, the console agrees with the picture", async ({ app, page }) => {
  await app.open("?example=deployment");
  await app.typeAfter("replicas: 3", ": [");
  await expect(page.locator(".stale-note")).toBeVisible();
  await expect(page.locator(".ready .pod")).toHaveCount(3);
  await app.press("Console");
  await app.run("kubectl get pods");
  await expect(page.locator(".log")).toContainText(/(web-.*Running[\s\S]*){3}/);
});

test("a new paste with one slip never shows the previous document", async ({ app, page }) => {
  for (const name of ["web", "cart"]) {
    await app.open("?example=deployment");
    await expect(page.locator(".pod")).toHaveCount(3);
    await app.paste(BROKEN.replaceAll("web", name).replace("replicas: 3", "replicas: 3: ["));
    await expect(page.locator(".findings")).toContainText("line 18");
    await expect(page.locator(".stale-note, .pod")).toHaveCount(0);
  }
});

test("a paste opens on the broken Service, and the result follows an edit", async ({ app, page }) => {
  await app.open();
  await app.paste(`${TWO}---\n${BROKEN.replaceAll("web", "shop")}`);
  await expect(opener(page)).toContainText("shop (3 Services, 1 broken)");
  await opener(page).click();
  const entries = page.getByRole("list", { name: "Services" }).getByRole("button");
  await expect(entries).toHaveText([/^shop0 ready✕ Error .*app=shopb/, /3 ready/, /3 ready/]);
  expect((await new AxeBuilder({ page }).include(".overview").analyze()).violations).toEqual([]);
  await page.keyboard.type("CA");
  await expect(entries).toHaveCount(1);
  await page.keyboard.press("Enter");
  await expect(app.table).toContainText("cart");
  await expect(opener(page)).toBeFocused();
  await expect(entries).toHaveCount(0);

  await app.press("Fix: Select app=shop");
  await expect(opener(page)).toContainText("shop (");
  await page.keyboard.press("ControlOrMeta+Home");
  await app.typeAfter("port: 80", "1");
  await expect(opener(page)).toContainText("web (");
});

test("one of a thousand Services is found by its name", async ({ app, page }) => {
  const service = (_, number) => HEALTHY.split("---")[0].replaceAll("web", `s${number}`);
  await app.open();
  await app.paste(Array.from({ length: 1000 }, service).join("---\n"));
  await opener(page).click();
  await expect(page.locator(".services")).toContainText("900 more");
  await page.keyboard.type("s987");
  await app.press(/^s987 /);
  await expect(opener(page)).toContainText("s987 (1000 Services");
});
