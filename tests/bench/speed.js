// Prints the speed figures on the slow-phone profile. docs/performance.md gives the method.
import { setTimeout as pause } from "node:timers/promises";
import { syntheticBackup } from "../browser/support/course.js";
import { confirmImport, timePreview } from "../browser/support/decks.js";
import { button, open, readSteps, restore } from "../browser/support/learner.js";
import { RUNS, SETTLE, browser, host, launch, newPhone, repeat, report, slowTab } from "./phone.js";

async function coldStart() {
  const runs = await repeat(RUNS, async () => {
    const context = await newPhone();
    const page = await slowTab(context);
    await page.goto("./#/start/gpu", { waitUntil: "commit" });
    const question = await page.evaluate(() => window.probe.appeared);
    const text = await page.evaluate(() => performance.getEntriesByName("first-contentful-paint")[0].startTime);
    await context.close();
    return { question, text };
  });
  report("First screen readable", runs.map(({ text }) => text), 700);
  report("Cold start to an answerable question", runs.map(({ question }) => question), 1900);
}

async function heavyUser(launched) {
  const context = await newPhone(launched);
  const page = await context.newPage();
  await page.goto("./");
  await page.getByText("Ready to work offline").waitFor();
  await restore(page, syntheticBackup(100_000));
  await page.getByText("Restored 100,000").waitFor();
  await page.close();
  return context;
}

async function warmStart(context, stored) {
  host.isDown = true;
  const timeToday = async (page, go) => {
    await go({ waitUntil: "commit" });
    // Playwright's own work in the page would be slowed and counted too.
    await pause(SETTLE);
    return page.evaluate(() => window.probe.appeared);
  };
  const inNewTabs = await repeat(RUNS, async () => {
    const page = await slowTab(context);
    const time = await timeToday(page, (options) => page.goto("./", options));
    await page.close();
    return time;
  });
  const page = await slowTab(context);
  await timeToday(page, (options) => page.goto("./", options));
  const reloads = await repeat(RUNS, () => timeToday(page, (options) => page.reload(options)));
  await page.close();
  host.isDown = false;
  report(`Warm start offline with ${stored}, by reloading`, reloads, 600);
  report(`Warm start offline with ${stored}, in a new tab`, inNewTabs, 600);
}

async function interactions(context) {
  const page = await slowTab(context);
  await page.goto("./#/practice?kinds=choice&length=40");
  await button(page, "Start").click();
  const answers = await repeat(40, async () => {
    await readSteps(page);
    await page.locator(".option").first().click();
    const time = await page.evaluate(() => window.probe.time(() => document.querySelector(".main-action button").click()));
    await button(page, "Continue").press("Enter");
    return time;
  });
  report("Answer to feedback", answers, 50);

  const enter = (text) => page.evaluate((text) => window.probe.time(() => window.probe.enter(document.querySelector("main input"), text)), text);
  const type = (phrase) => repeat(phrase.length, (length) => enter(phrase.slice(0, length + 1)));
  await open(page, "#/search?q=warp");
  await page.locator(".hits").waitFor();
  report("A key press in search", await type("shared memory bank"), 50);
  report("A key press in search, typing a question", await type("How many thraeds are grouped together in a warp?"), 50);
  await open(page, "#/glossary");
  await page.locator(".definition").first().waitFor();
  report("A key press in the glossary", await type("shared memory"), 50);

  await open(page, "#/labs");
  await page.locator("a.row").first().waitFor();
  for (const link of await page.locator("a.row").evaluateAll((links) => links.map(({ hash }) => hash))) {
    await open(page, link);
    await page.locator(".bench").waitFor();
    report(`A change in ${link}`, await repeat(10, (run) => page.evaluate((turn) => window.probe.changeLab(turn), run)), 50);
  }
  await page.close();
}

async function importing() {
  for (const cards of [2500, 5000]) {
    const runs = await repeat(RUNS, async () => {
      const context = await newPhone();
      const page = await slowTab(context);
      await page.goto("./");
      await page.getByText("Ready to work offline").waitFor();
      const time = await timePreview(page, cards);
      await context.close();
      return time;
    });
    report(`Preview of ${cards.toLocaleString("en")} cards`, runs, cards * 0.4);
  }
}

async function addLargeDeck(context) {
  const page = await context.newPage();
  await page.goto("./");
  await timePreview(page, 5000);
  await confirmImport(page);
  await page.close();
}

/** Chromium keeps compiled code once a tab has been open for some minutes. The flag has it do so at once. */
async function startWithKeptCode() {
  const keeping = await launch(["--js-flags=--wasm-caching-timeout-ms=0"]);
  const context = await heavyUser(keeping);
  await warmStart(context, "100,000 answers and kept code");
  await addLargeDeck(context);
  await warmStart(context, "100,000 answers, 5,000 cards and kept code");
  await keeping.close();
}

async function memoryGrowth() {
  const context = await newPhone();
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  const inUse = async () => {
    await devtools.send("HeapProfiler.collectGarbage");
    const { usedSize, embedderHeapUsedSize } = await devtools.send("Runtime.getHeapUsage");
    return usedSize + embedderHeapUsedSize + (await page.evaluate(async () => (await import("app")).initSync().memory.buffer.byteLength));
  };
  await page.goto("./");
  await page.getByText("Ready to work offline").waitFor();
  await open(page, "#/practice?kinds=choice&mode=cram&length=all");
  await button(page, "Start").click();
  await page.locator(".option").first().waitFor();
  const before = await inUse();
  await page.evaluate(() => window.probe.answerByKeys(1000));
  console.log(`Memory growth over 1,000 answers: ${(((await inUse()) - before) / 1e6).toFixed(1)} MB (at most 10)`);
  await context.close();
}

await coldStart();
const context = await heavyUser(browser);
await warmStart(context, "100,000 answers");
await interactions(context);
await importing();
await addLargeDeck(context);
await warmStart(context, "100,000 answers and 5,000 cards");
await startWithKeptCode();
await memoryGrowth();
await browser.close();
host.close();
