// Prints the gzipped bytes that a first visit needs before a question can be answered, and fails if they are
// over budget. The host withholds everything else, so a file that is needed and not counted stops the run.
import { readFileSync, readdirSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { course, firstOfKind } from "../browser/support/course.js";
import { PHONE, launchOptions } from "../browser/support/devices.js";
import { DIST, startHost } from "../browser/support/host.js";
import { answer } from "../browser/support/learner.js";

const BUDGET = { start: 229_000, link: 300_000, offline: 2_500_000 };
const ALWAYS = /^(index\.html|app-|loader-|decompressor-|outline-|icon\.svg|manifest)/;
const OTHER_KINDS = /^(hardware-|part-[a-z_]*(kinds|problems))/;

const browser = await chromium.launch(launchOptions);
const gzipped = (name) => gzipSync(readFileSync(`${DIST}/${name}`)).length;
const sum = (sizes) => sizes.reduce((total, size) => total + size, 0);
const isQuestions = (name) => name.startsWith("questions-");
const largestPack = Math.max(...readdirSync(DIST).filter(isQuestions).map(gzipped));

/** A pack of questions counts as the largest one, so that the figure holds for any question. */
async function bytesToAnswer(link, isAllowed, reachQuestion = async () => {}) {
  const host = await startHost();
  host.tamper = (name, body) => (ALWAYS.test(name) || isAllowed(name) ? body : new Promise(() => {}));
  const page = await (await browser.newContext({ ...PHONE, baseURL: host.url })).newPage();
  await page.goto(`./${link}`);
  await reachQuestion(page);
  await answer(page, false);
  await page.context().close();
  host.close();
  return sum(host.served.map(({ name, bytes }) => (isQuestions(name) ? largestPack : bytes)));
}

function bytesByLink(id) {
  let pack;
  return bytesToAnswer(`#/q/${id}`, (name) => OTHER_KINDS.test(name) || (isQuestions(name) && (pack ??= name) === name));
}

function report(what, bytes, budget) {
  console.log(`${what}: ${(bytes / 1000).toFixed(1)} KB (at most ${budget / 1000})`);
  if (bytes > budget) {
    console.error("That is over budget.");
    process.exitCode = 1;
  }
}

const opening = (goal) => (name) => name.startsWith(`opening-${goal}-`);
// The goal with the largest opening.
const tap = (page) => page.locator(".goals a[href='#/start/cuda']").click();
report("Gzipped bytes to a first question, by #/start/gpu", await bytesToAnswer("#/start/gpu", opening("gpu")), BUDGET.start);
report("  by a tap on the first screen", await bytesToAnswer("", opening("cuda"), tap), BUDGET.start);
const byLink = [];
for (const kind of new Set(course.questions.map((question) => question.kind))) byLink.push(await bytesByLink(firstOfKind(kind).id));
report("  by a link to any written question", Math.max(...byLink), BUDGET.link);
report("  by a link to a generated problem", await bytesByLink("problem-occupancy"), BUDGET.link);
const { files } = JSON.parse(readFileSync(`${DIST}/service-worker.js`, "utf8").match(/^const BUILD = (.*);/)[1]);
const kept = [...Object.keys(files).map((name) => (name === "./" ? "index.html" : name)), "service-worker.js"];
report("Everything that is kept for offline use", sum(kept.map(gzipped)), BUDGET.offline);
await browser.close();
