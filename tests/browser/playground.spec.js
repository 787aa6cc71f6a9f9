import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { buffer } from "node:stream/consumers";
import { pathToFileURL } from "node:url";
import AxeBuilder from "@axe-core/playwright";
import { editor, findings, inDialog, printing, run, runSource, stdout } from "./support/code.js";
import { expect, test } from "./support/fixtures.js";
import { DIST } from "./support/host.js";
import { button, downloadBackup, open, restore } from "./support/learner.js";

const ENDLESS = '#include <cstdio>\nint a[2], n = 2;\nint main() {\n  puts("begun"); a[n] = 1;\n  for (;;) n ^= 1;\n}\n';
const link = (page, name) => page.getByRole("link", { name, exact: true });

test("a race is drawn, leads to its lesson and back, and is mended with the symbol keys", async ({ page, host }) => {
  await page.goto("./");
  await expect(link(page, "Labs")).toBeInViewport();
  expect(host.served.filter(({ name }) => /^(editor|runner|playground|part-code)-/.test(name))).toEqual([]);
  await link(page, "Code").click();
  await run(page);
  await expect(stdout(page)).toHaveText("c[1] = 3 c[999] = 2997");

  await button(page, "Examples").click();
  await page.getByRole("link", { name: "A missing barrier" }).click();
  await expect(editor(page)).toContainText("reverse");
  await run(page);
  await expect(findings(page).getByRole("listitem")).toHaveCount(1);
  await expect(findings(page).getByRole("img")).toHaveAccessibleName(/writes it on line 10.*reads it on line 11/);
  await expect(editor(page).locator(".at-fault, .involved")).toHaveText([/tile\[t\] = /, /= tile\[N/]);
  await findings(page).getByRole("link").click();
  await expect(page.locator(".lesson")).toBeVisible();
  await page.goBack();

  await findings(page).getByRole("button", { name: "Line 11" }).click();
  await page.getByRole("group", { name: "Symbols" }).getByText("__syncthreads();").tap();
  await expect(editor(page)).toBeFocused();
  await expect(page.getByText("The program has changed since these results.")).toBeVisible();
  await run(page);
  await expect(page.getByText("Finished with no findings")).toBeVisible();
  await expect(editor(page).locator(".at-fault")).toHaveCount(0);
});

test("counters stand in the margin, two runs are compared, and a launch goes on the roofline @both", async ({ page }) => {
  await page.goto("./#/code?example=strides");
  await run(page);
  await expect(page.locator(".counter")).toHaveText(["32 sectors", "4 sectors"]);
  await page.locator(".counter").first().click();
  await expect(page.getByRole("dialog", { name: "Line 9" })).toContainText("4,096 sectors");
  await button(page, "Close").click();
  await inDialog(page, "Setup", async (setup) => {
    await setup.getByLabel("Arguments").fill("1");
    await setup.getByLabel("Device").selectOption({ label: "NVIDIA H100 SXM" });
  });
  await run(page);
  await expect(page.getByRole("row", { name: "Sectors loaded" })).toHaveText(/4,096\s*512 8× fewer/);
  await link(page, "Place on the roofline").click();
  await expect(page.locator("output[name=intensity]")).toHaveText("0.125");
  expect(page.url()).toContain("gpu=h100");
});

test("by keyboard alone: type, see the error, mend it, leave by Tab, run and stop @desktop", async ({ page }) => {
  await page.goto("./#/code?new=1");
  await button(page, "Share").focus();
  await page.keyboard.press("Tab");
  await expect(editor(page)).toBeFocused();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.type('int main() {\nprintf("<b>%d?</b>", 8 / two);');
  await expect(editor(page).locator(".cm-line")).toHaveText(["int main() {", /^ {2}printf.*two\);$/, "}"]);
  await expect(editor(page).locator(".error")).toHaveText("two");
  for (const key of ["ArrowLeft", "ArrowLeft", "Backspace", "Backspace", "Backspace", "2"]) await page.keyboard.press(key);
  await expect(page.locator(".cm-content .error, .editor-error")).toHaveCount(0);
  await page.keyboard.press("ControlOrMeta+Enter");
  await expect(stdout(page)).toHaveText("<b>4?</b>");

  await editor(page).fill(ENDLESS);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(page.getByText(/Line 5: \d+ million steps/)).toBeVisible();
  await expect(stdout(page)).toHaveText("begun");
  await expect(button(page, "Stop")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page.getByText("Stopped on line 5, with 1 finding so far")).toBeVisible();
  await expect(findings(page)).toContainText("Out of bounds");
});

test("drafts are saved as they are typed, follow another tab, and come back from a backup", async ({ page, context }) => {
  await page.goto("./#/code");
  await editor(page).fill(printing("first"));
  await inDialog(page, "Drafts", (drafts) => drafts.getByLabel("Name").fill("Mine"));
  await page.reload();
  await expect(editor(page)).toContainText("first");

  const other = await context.newPage();
  await other.goto("./#/code");
  await editor(other).fill(printing("second"));
  await expect(editor(page)).toContainText("second");
  await button(other, "Drafts").click();
  await button(other, "New").click();
  await expect(editor(other)).not.toContainText("second");
  await editor(other).fill(printing("third"));
  await other.close();

  const backup = await downloadBackup(page);
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await restore(page, backup);
  await open(page, "#/code");
  await button(page, "Drafts").click();
  await button(page, "Delete Untitled").click();
  await button(page, "Delete").click();
  await expect(page.getByText("Mine · saved")).toBeVisible();
  await expect(editor(page)).toContainText("second");
});

test("a file or a link brings a program in, and neither runs it nor replaces a draft", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const source = `#include <cstdio>\nint main() {\n  int n;\n  scanf("%d", &n);\n  printf("é %d", 2 * n);\n}\n`;
  const choose = (name, text) => page.getByLabel("Open a .cu file").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  await page.goto("./#/code");
  await button(page, "Drafts").click();
  await choose("a.out", "\x7fELF\0");
  await expect(page.getByRole("alert")).toHaveText(/a.out is not text/);
  await choose("twice.cu", `\ufeff${source.replaceAll("\n", "\r\n")}`);
  await expect(page.getByText("It reads input")).toBeVisible();
  await inDialog(page, "Setup", (setup) => setup.getByLabel("Standard input").fill("21"));
  await button(page, "Share").click();
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download").click()]);
  expect([download.suggestedFilename(), await readFile(await download.path(), "utf8")]).toEqual(["twice.cu", source]);
  await button(page, "Share").click();
  await button(page, "Copy link").click();
  await expect(page.getByText("Link copied")).toBeVisible();
  const address = await page.evaluate(() => navigator.clipboard.readText());
  await editor(page).fill(printing("my draft"));

  await page.goto(address);
  await expect(editor(page)).toContainText("scanf");
  await expect(findings(page)).toHaveCount(0);
  await run(page);
  await expect(stdout(page)).toHaveText("é 42");
  await page.goto(address.slice(0, -9));
  await expect(page.getByRole("alert")).toHaveText(/cut short/);
  await expect(editor(page)).toContainText("my draft");
});

test("an engine that does not arrive, runs out of memory or floods the output is explained, and Run still works", async ({ page, host }) => {
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  host.tamper = (name, body) => (name.startsWith("runner-") ? null : body);
  await page.goto("./#/code");
  await button(page, "Run").click();
  await expect(page.getByRole("alert")).toHaveText(/could not be downloaded/);

  await page.route(/\/runner-/, async (route) => {
    // No sooner, since the editor's own checks ask for the engine too.
    host.tamper = (name, body) => body;
    const wasm = await decompressed(await (await route.fetch()).body());
    await route.fulfill({ body: withMemoryLimit(wasm, 1024), headers: { decompressed: "true" } });
  });
  await editor(page).fill("int main() { char* big = new char[100 << 20]; big[0] = 1; }");
  await button(page, "Run").click();
  await expect(page.getByRole("alert")).toHaveText(/ran out of memory/);

  await runSource(page, '#include <cstdio>\nint main() { for (int i = 0;; i++) printf("line %d\\n", i); }');
  await expect(findings(page)).toContainText("printed 1 MiB");
  await expect(button(page, "Download all of it")).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
});

async function decompressed(xz) {
  const { XzReadableStream } = createRequire(new URL("../../web/code/", import.meta.url))("xz-decompress");
  return buffer(new XzReadableStream(new Response(xz).body));
}

/** The module as a small device would run it, with its memory held to so many pages of 64 KiB. */
function withMemoryLimit(wasm, pages) {
  const MEMORY_SECTION = 5;
  for (let start = 8; ; ) {
    let [at, size] = [start + 1, 0];
    for (let shift = 0, more = true; more; shift += 7, at++) [size, more] = [size | ((wasm[at] & 127) << shift), wasm[at] > 127];
    if (wasm[start] === MEMORY_SECTION) {
      const limits = [1, 1, ...wasm.subarray(at + 2, at + size), (pages & 127) | 128, pages >> 7];
      return Buffer.concat([wasm.subarray(0, start), Buffer.from([MEMORY_SECTION, limits.length, ...limits]), wasm.subarray(at + size)]);
    }
    start = at + size;
  }
}

test("a program runs offline, though the playground was never opened before, and from the one file", async ({ page, context, host }) => {
  await page.goto("./");
  await expect(page.getByText("Ready to work offline")).toBeVisible();
  host.isDown = true;
  await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
  for (const address of [`${host.url}?offline`, pathToFileURL(resolve(DIST, "warpwise.html"))]) {
    await page.goto(`${address}#/code?example=reduction`);
    await run(page);
    await expect(stdout(page)).toContainText("50005000");
  }
});

test("axe finds no violation in results, errors or dialogs, and nothing scrolls sideways @both", async ({ page }) => {
  test.slow();
  const inspect = async (where) => {
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      await page.evaluate(() => Promise.allSettled(document.getAnimations().map(({ finished }) => finished)));
      const { violations } = await new AxeBuilder({ page }).withTags(["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]).analyze();
      expect.soft(violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`)), where).toEqual([]);
    }
    expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), where).toBe(page.viewportSize().width);
  };
  await page.goto("./#/code?example=transpose");
  await run(page);
  await open(page, "#/code?example=missing-barrier");
  await expect(editor(page)).toContainText("reverse");
  await run(page);
  await page.getByText("Line by line").click();
  await inspect("results");
  await findings(page).getByRole("button", { name: "Line 10" }).click();
  await page.keyboard.type("oops ");
  await expect(editor(page).locator(".error")).toBeVisible();
  await inspect("typing");
  for (const name of ["Drafts", "Setup"]) await inDialog(page, name, async (dialog) => dialog.waitFor().then(() => inspect(name)));
});
