import { createServer, type IncomingHttpHeaders } from "node:http";
import type { AddressInfo } from "node:net";
import { test as base, expect } from "@playwright/test";
import { serve } from "../tools/server";
import { DIST, POLICY, parts, test } from "./support";

const service = (name) => `apiVersion: v1\nkind: Service\nmetadata: {name: ${name}}\nspec: {ports: [{port: 80}]}\n`;

/** A course's site on loopback, and a playground whose policy names it as the manual says. */
const fetching = base.extend({
  course: async ({ page }, use) => {
    const requests: IncomingHttpHeaders[] = [];
    const server = createServer((request, response) => {
      requests.push(request.headers);
      const name = request.url.slice(1).replace(".yaml", "");
      response.writeHead(name === "gone" ? 404 : 200, name === "closed" ? {} : { "access-control-allow-origin": "*" });
      response.end(name === "huge" ? "#".repeat(5 << 20) : service(name));
    });
    await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
    const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    const policy = POLICY["content-security-policy"].replace("https://course.example", origin);
    const site = await serve(DIST, { "content-security-policy": policy });
    await page.context().addCookies([{ name: "session", value: "private", url: origin }]);
    await page.goto(`${site.url}?example=deployment`);
    await expect(page.locator("html")).toHaveAttribute("data-state", "ready");
    await parts(page).press("Console");
    await use({ origin, requests });
    site.close();
    server.close().closeAllConnections();
  },
});

async function run(page, command) {
  await page.getByRole("textbox", { name: "Command" }).fill(command);
  await page.keyboard.press("Enter");
}

const last = (page) => page.locator(".log pre").last();

fetching("a URL is fetched after one question, without cookies or a referrer", async ({ page, course }) => {
  await run(page, `kubectl apply -f ${course.origin}/kettle.yaml`);
  await expect(page.getByRole("dialog")).toContainText(course.origin);
  await parts(page).press("Cancel");
  await expect(last(page)).toContainText("was not fetched");
  expect(course.requests).toEqual([]);

  await run(page, `kubectl apply -f ${course.origin}/kettle.yaml`);
  await parts(page).press("Fetch");
  await expect(last(page)).toContainText("service/kettle created");
  await run(page, `kubectl create -f ${course.origin}/oven.yaml`);
  await expect(last(page)).toContainText("service/oven created");
  await run(page, `kubectl delete -f ${course.origin}/kettle.yaml`);
  await expect(last(page)).toContainText('service "kettle" deleted');
  expect(course.requests.map(({ cookie, referer }) => cookie ?? referer)).toEqual([undefined, undefined]);
});

for (const [name, why] of [
  ["closed", "CORS"],
  ["gone", "HTTP 404"],
  ["huge", "limit of 4 MB"],
]) {
  fetching(`a file that is ${name} can be pasted`, async ({ page, course }) => {
    await run(page, `kubectl apply -f ${course.origin}/${name}.yaml`);
    await parts(page).press("Fetch");
    await expect(page.getByRole("dialog").getByRole("alert")).toContainText(why);
    await page.getByRole("textbox", { name: "The file's text" }).fill(service("pasted"));
    await parts(page).press("Use this text");
    await expect(last(page)).toContainText("service/pasted created");
  });
}

fetching("a link carries what was fetched, and never fetches", async ({ page, course, browser }) => {
  await run(page, `kubectl apply -f ${course.origin}/kettle.yaml`);
  await parts(page).press("Fetch");
  await expect(last(page)).toContainText("service/kettle created");
  await parts(page).press("Share");
  const link = page.locator(".snippet");
  await expect(link).toContainText("#");

  const other = await browser.newPage();
  await other.goto(await link.innerText());
  await expect(other.locator("html")).toHaveAttribute("data-state", "ready");
  await parts(other).press("Console");
  await run(other, "kubectl get svc kettle -o name");
  await expect(last(other)).toContainText("service/kettle");
  expect(course.requests).toHaveLength(1);
  await other.close();
});

test("a loop runs beside other commands until Ctrl-C", async ({ app, page }) => {
  await app.open("?example=deployment");
  await app.press("Console");
  await app.run('i=0; while true; do i=$((i+1)); echo "round $i of $WHO"; sleep 1; done; echo after-$i');
  await expect(last(page)).toContainText("round 3 of");
  await app.run("WHO=me");
  await expect(last(page)).toContainText("of me");
  await page.keyboard.press("Control+c");
  await expect(last(page)).toContainText("^C");
  await expect(page.getByRole("button", { name: "Stop it" })).toHaveCount(0);
  await expect(last(page)).not.toContainText(/after-\d/);
});

test("vi writes a file that can be applied", async ({ app, page }) => {
  await app.open("?example=deployment");
  await app.press("Console");
  await app.run("vi kettle.yaml");
  const text = page.getByRole("dialog", { name: "Edit kettle.yaml" }).getByRole("textbox");
  await expect(text).toHaveValue("");
  await text.fill(service("kettle"));
  await app.press("Save");
  await expect(text).toHaveCount(0);
  await app.run("nano kettle.yaml && kubectl apply -f kettle.yaml");
  await expect(text).toHaveValue(service("kettle"));
  await text.fill(service("oven"));
  await app.press("Save");
  await expect(last(page)).toContainText("service/oven created");
});

test("one click starts a load balancer where a Service is pending, and an embed can start with one", async ({
  app,
  page,
}) => {
  const show = "kubectl expose deployment web --name=door --port=80 --type=LoadBalancer; kubectl get svc door";
  await app.open("?example=deployment");
  await app.press("Console");
  await app.run(show);
  await expect(last(page)).toContainText("<pending>");
  await app.press("Start a load balancer");
  await app.run("kubectl get svc door");
  await expect(last(page)).toContainText(/LoadBalancer +[\d.]+ +[\d.]+/);

  await app.open("?embed&example=not-ready&addons=ingress");
  await app.press("Console");
  await app.run("kubectl get ingressclass");
  await expect(last(page)).toContainText("k8s.io/ingress-nginx");
});
