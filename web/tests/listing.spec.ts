import { expect, test } from "./support";

const deployment = (replicas: number): string => `apiVersion: v1
kind: Service
metadata: {name: web}
spec: {selector: {app: web}, ports: [{port: 80}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: ${replicas}
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: main, image: app}]}
`;

const boxes = (locator) => locator.evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
const pageCount = (pdf: Buffer): number => pdf.toString("latin1").match(/\/Type\s*\/Page\b/g)?.length ?? 0;

test("each note is level with its first line, and one bracket spans its lines", async ({ app, page }) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  await app.open();
  await expect(app.notes).toHaveCount(6);
  const [notes, lines] = [await boxes(app.notes), await boxes(page.locator(".row.noted"))];
  expect(notes.map((note) => note.top)).toEqual(lines.map((line) => line.top));
  for (const [place, note] of notes.slice(1).entries()) expect(note.top).toBeGreaterThanOrEqual(notes[place].bottom);
  await expect(app.rows.locator(".marker")).toHaveText(["#1", "#2", "#3", "#4", "#5", "#6"]);
  await expect(app.row("ports:")).toHaveClass(/opens/);
  await expect(page.locator(".row").last()).toHaveClass(/closes/);
});

test("on a phone a note stands under its line and covers none", async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await app.open();
  await expect(app.notes.first()).toBeVisible();
  const [notes, lines] = [await boxes(app.notes), await boxes(page.locator(".row"))];
  const [last] = await boxes(app.row("namespace: kiada"));
  expect(notes[0].top - last.bottom).toBeLessThan(8);
  for (const note of notes)
    expect(lines.filter((line) => line.top < note.bottom && line.bottom > note.top)).toEqual([]);
});

test("selecting a note scrolls its lines into view", async ({ app, page }) => {
  await page.setViewportSize({ width: 1280, height: 650 });
  await app.open();
  await app.press("Full");
  await expect(app.rows).toContainText("resourceVersion");
  await expect(page.locator(".row").last()).not.toBeInViewport();
  await app.notes.last().dispatchEvent("click");
  await expect(page.locator(".row").last()).toBeInViewport();
});

test("the lines hold still while the window moves past the notes", async ({ app, page }) => {
  await app.open();
  await app.paste(deployment(300));
  await expect(app.table).toContainText("297 more");
  await app.press("Full");
  await expect(page.locator(".rows .row")).toHaveCount(44);
  await page.locator(".listing").evaluate((listing) => listing.scrollBy(0, 1));
  const line = page.locator("[data-row='70']");
  const top = await line.evaluate((row) => {
    row.closest(".listing").scrollTop = row.offsetTop;
    return row.getBoundingClientRect().top;
  });
  await expect(page.locator("[data-row='0']")).toHaveCount(0);
  expect(Math.abs((await boxes(line))[0].top - top)).toBeLessThan(2);
});

test("a printout holds every address", async ({ app, page, browserName }) => {
  test.skip(browserName !== "chromium", "Only Chromium prints to a file.");
  await app.open();
  await app.paste(deployment(300));
  await expect(app.table).toContainText("297 more");
  await app.press("Full");
  const printout = page.locator(".printout");
  await expect(printout).toContainText("protocol: TCP");
  expect((await printout.textContent()).match(/- ip: /g)).toHaveLength(300);
  // Seven lines an address, and fewer than seventy a page.
  expect(pageCount(await page.pdf({ format: "A4" }))).toBeGreaterThan(30);
  await page.emulateMedia({ media: "print" });
  await expect(printout).toBeVisible();
  await expect(app.rows).toBeHidden();
});

test("a short printout is one page, without change marks", async ({ app, page, browserName }) => {
  test.skip(browserName !== "chromium", "Only Chromium prints to a file.");
  await app.open();
  await app.paste(deployment(2));
  await expect(app.table).toContainText("web");
  await app.paste(deployment(1));
  await expect(page.locator(".row.removed")).toBeVisible();
  expect(pageCount(await page.pdf({ format: "A4" }))).toBe(1);
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".row.removed, .change").filter({ visible: true })).toHaveCount(0);
});

test("a long listing fills a window that is, or becomes, taller than usual", async ({ app, page }) => {
  await app.open();
  await app.paste(deployment(100));
  await app.press("Full");
  await expect(page.locator(".rows .row")).toHaveCount(44);
  await page.setViewportSize({ width: 1440, height: 1500 });
  await expect(page.locator(".rows .row")).toHaveCount(96);
  await app.press("EndpointSlices");
  await expect(app.rows).toContainText("addressType");
  await expect(page.locator(".rows .row")).toHaveCount(96);
});
