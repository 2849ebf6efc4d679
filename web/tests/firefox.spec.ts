/** Drafts, copying and an embed in Firefox. Playwright drives only its own build of that, so Puppeteer does. */
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import puppeteer from "puppeteer-core";
import { serve } from "../tools/server";
import { expect, read, test } from "./support";

const SERVICE =
  "{apiVersion: v1, kind: Service, metadata: {name: a}, spec: {selector: {app: Web}, ports: [{port: 80}]}}";
const POD =
  "{apiVersion: v1, kind: Pod, metadata: {name: b, labels: {app: web}}, spec: {containers: [{name: c, image: d}]}}";

let browser = null;
let page = null;
const text =
  (selector, scope = page) =>
  () =>
    scope.evaluate((own) => document.querySelector(own)?.textContent ?? "", selector).catch(() => "");
const typed = () => page.evaluate(() => window.playground?.editor.text());
const press = (name) => page.locator(`button::-p-text(${name})`).click();

async function withControl(key) {
  await page.keyboard.down("Control");
  await page.keyboard.press(key);
  await page.keyboard.up("Control");
}

async function selectAll() {
  await (await page.$(".editor-host >>> .cm-content")).focus();
  await withControl("a");
}

test.beforeEach(async ({ site }) => {
  browser = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX });
  page = await browser.newPage();
  await page.setViewport({ width: 1440, height: 1000 });
  await page.goto(site);
  await expect.poll(text(".notes")).toContain("#6");
});

test.afterEach(() => browser.close());

test("the main flow, a draft with its console, and copying", async () => {
  test.slow();
  await selectAll();
  await page.keyboard.type(`${SERVICE}\n---\n${POD}`);
  await expect.poll(text(".answer .primary")).toBe("Fix: Select app=web");
  await page.click(".answer .primary");
  await expect.poll(text(".table")).toMatch(/10\.244\.[\d.]+:80/);
  await press("Console");
  await page.type(".prompt textarea", "kubectl label pod b tier=one\n");
  await expect.poll(text(".log")).toContain("pod/b labeled");
  const mine = await typed();
  await page.reload();
  await expect.poll(typed).toBe(mine);
  await press("Console");
  await expect.poll(text(".log")).toContain("pod/b labeled");

  await press("Copy in full");
  await page.waitForSelector("[data-copied]");
  await selectAll();
  await withControl("v");
  await expect.poll(typed).toContain("kind: Endpoints");
  await press("Undo");
  await expect.poll(typed).toBe(mine);
  expect(await page.evaluate(() => Object.values(localStorage).join())).toContain("kind: Endpoints");

  await press("Share");
  await press("Copy link");
  await page.waitForSelector("dialog [data-copied]");
  await page.keyboard.press("Escape");
  await selectAll();
  await withControl("v");
  await expect.poll(typed).toContain("#v1.");
});

test("an embed from a second origin", async ({ site }) => {
  const folder = mkdtempSync(join(tmpdir(), "endpoints-host-"));
  writeFileSync(join(folder, "web.yaml"), read("web/examples/deployment.yaml"));
  const element = '<endpoints-playground src="web.yaml"></endpoints-playground>';
  writeFileSync(join(folder, "index.html"), `<!doctype html><script src="${site}embed.js"></script>${element}`);
  const host = await serve(folder);
  try {
    await page.goto(host.url);
    const frame = await page.waitForFrame((own) => own.url().startsWith(site));
    await expect.poll(text(".table", frame)).toContain(":8080");
    await expect.poll(() => page.$eval("endpoints-playground", (own) => own.clientHeight)).toBeGreaterThan(600);
  } finally {
    host.close();
    rmSync(folder, { recursive: true });
  }
});
