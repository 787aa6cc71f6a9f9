import { readFileSync } from "node:fs";
import { course, squash, studyQuestions } from "./support/course.js";
import { expect, test } from "./support/fixtures.js";
import { answer, answerAndContinue, button, declinePlanning, finishSession, open, readSteps, savedAnswers, shownQuestion } from "./support/learner.js";

const DAY = 86_400_000;
const lessonOf = (question) => course.lessons.find((lesson) => lesson.id === question.topic);
const passageOf = (question) => squash(lessonOf(question).blocks[question.passage]);

/** So that no step is passed over for being slow to load. */
async function visitWithLessons(page) {
  await page.goto(`./#/learn/${course.lessons[0].id}`);
  await expect(page.locator(".lesson-block").first()).toBeVisible();
}

test("a goal opens with a question, then teaches each section before asking about it @both", async ({ page }) => {
  await visitWithLessons(page);
  await open(page, "#/start/gpu");
  await expect(page.locator(".prompt")).toBeVisible();
  const total = (await page.locator(".context").textContent()).match(/of (\d+)/)[1];
  await answerAndContinue(page, false);
  await declinePlanning(page);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(course.lessons[0].title);
  await page.reload();
  await expect(page.locator(".context")).toHaveText(/^Part 1 of/);

  const blocksRead = new Set();
  for (let asked = 0; asked < 6; asked++) {
    for (const block of await readSteps(page)) {
      expect(blocksRead.has(block), `${block} is read once`).toBe(false);
      blocksRead.add(block);
    }
    const question = await shownQuestion(page);
    expect(blocksRead).toContain(`block-${question.passage}`);
    await expect(page.locator(".context")).toContainText(`of ${total} ·`);
    await answerAndContinue(page, asked > 1);
  }
});

test("a long step comes a screen at a time, up to its lab, and a reload keeps what was revealed", async ({ page }) => {
  await visitWithLessons(page);
  await open(page, "#/start/coalescing");
  await answerAndContinue(page, true);
  await declinePlanning(page);
  const [title, lab] = [page.getByRole("heading", { name: "Memory comes in sectors" }), page.locator(".step .lab")];
  const goOnTo = (wanted) =>
    expect(async () => {
      if (!(await wanted.isVisible())) await button(page, "Continue").press("Enter");
      await expect(wanted).toBeVisible({ timeout: 1500 });
    }).toPass({ timeout: 15_000 });
  await goOnTo(title);
  await expect(lab).toHaveCount(0);
  await goOnTo(lab);
  await expect(title).toBeAttached();
  await expect(lab.locator(".canvas").first()).toBeInViewport({ ratio: 1 });
  await page.reload();
  await lab.getByRole("textbox", { name: /^Index/ }).fill("8*tid");
  await expect(lab.locator("output[name=sectors]")).toHaveText("32");
});

test("a tap on Continue passes no text that was below the screen", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 600 });
  await page.emulateMedia({ reducedMotion: "reduce" });
  await visitWithLessons(page);
  await open(page, "#/start/aiio");
  await answerAndContinue(page, true);
  await declinePlanning(page);
  await button(page, "Continue").press("Enter");
  await expect(page.getByRole("heading", { name: "From the hardware up" })).toBeVisible();
  const [last, figure] = [page.locator(".lesson-block li").last(), page.locator(".step .diagram")];
  await expect(last).not.toBeInViewport();
  // A click that meets the guard against double taps is retried after a scroll, so it waits for the guard to end.
  const tap = async () => {
    await page.evaluate(() => Promise.allSettled(document.getAnimations().map((animation) => animation.finished)));
    await button(page, "Continue").tap();
  };
  await tap();
  await expect(last).toBeInViewport({ ratio: 1 });
  await expect(figure).toHaveCount(0);
  await tap();
  await expect(figure).toBeInViewport();
});

test("I know this skips a topic's steps until a miss, and Questions only skips them all", async ({ page }) => {
  await visitWithLessons(page);
  await open(page, "#/start/gpu");
  await answerAndContinue(page, true);
  await declinePlanning(page);
  await button(page, "I know this").click();
  await button(page, "Teach it after all").click();
  await expect(page.locator(".context")).toHaveText(/^Part 1 of/);
  await button(page, "I know this").click();
  await expect(page.locator(".prompt")).toBeVisible();
  for (const isRight of [false, true, true, true, true]) {
    expect(await readSteps(page)).toEqual([]);
    await answerAndContinue(page, isRight);
  }
  await expect(page.locator(".context")).toContainText("Before another try");
  await expect(page.locator(".passage")).toBeInViewport();
  await button(page, "Questions only from now on").click();
  await expect(page.locator(".context")).toContainText("Another try");
  await expect(page.locator(".toast")).toContainText("Questions only");

  await open(page, "#/settings");
  await expect(page.getByRole("heading", { name: "Settings" })).toBeVisible();
  expect(await page.locator(".toast").textContent()).toBe("");
  await page.getByLabel("Questions only").uncheck();
  await open(page, "#/review");
  await expect(page.locator(".step")).toBeVisible();
});

test("a session goes on with its questions when the lessons fail to load, or never do", async ({ browser, baseURL, host }) => {
  for (const withheld of [() => Buffer.from("Not a module"), () => new Promise(() => {})]) {
    host.tamper = (name, body) => (name.startsWith("library-") ? withheld() : body);
    const page = await (await browser.newContext({ baseURL })).newPage();
    await page.goto("./#/start/gpu");
    await answerAndContinue(page, true);
    await answerAndContinue(page, true);
    await expect(page.locator(".context")).toContainText("3 of");
    await expect(page.getByText("Its lesson has not loaded yet.")).toBeVisible();
    await page.context().close();
  }
});

test("a miss links to its passage, and misses on two days bring the passage back first", async ({ page }) => {
  const question = studyQuestions.find(({ id }) => id === "launch-priority");
  const start = Date.parse("2027-02-01T12:00Z");
  for (const day of [0, 1]) {
    await page.clock.setFixedTime(start + day * DAY);
    await page.goto("about:blank");
    await page.goto(`./#/q/${question.id}`);
    await answer(page, false);
  }
  await page.getByRole("link", { name: "Read the passage" }).click();
  await expect(page.locator(".passage")).toBeInViewport();
  expect(squash(await page.locator(".passage").textContent())).toBe(passageOf(question));

  await open(page, "#/practice?from=missed");
  await button(page, "Start").click();
  await expect(page.locator(".context")).toContainText("A second look");
  expect(squash(await page.locator(".passage").textContent())).toBe(passageOf(question));
  expect(await finishSession(page)).toEqual([question]);
});

test("a lesson resumes at its paragraph in a new tab, with its check answered and counted once @both", async ({ page, context }) => {
  await page.goto("./#/learn/latency-throughput");
  const checkOf = (tab) => tab.locator(".embedded:not(.lab)").first();
  await checkOf(page).locator(".option").first().click();
  await button(checkOf(page), "Check").click();
  await expect(checkOf(page).locator(".feedback-place")).toBeFocused();
  const answered = await checkOf(page).textContent();
  const keptPlace = () => page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(":draft:")).length);
  await expect(async () => {
    await page.locator("#block-18").evaluate((block) => block.scrollIntoView());
    await page.waitForTimeout(300);
    expect((await page.locator("#block-18").boundingBox()).y).toBeCloseTo(72, -1);
    expect(await keptPlace()).toBe(1);
  }).toPass();
  await page.reload();
  await expect(page.locator("#block-18")).toBeFocused();
  await page.close();

  const later = await context.newPage();
  await later.goto("./#/learn/latency-throughput");
  await expect(later.locator("#block-18").getByText("You were here")).toBeInViewport();
  await expect(checkOf(later)).toHaveText(answered);
  expect(await savedAnswers(later)).toHaveLength(1);

  await later.clock.setFixedTime(Date.now() + 2 * DAY);
  await later.goto("about:blank");
  await later.goto("./#/learn/latency-throughput");
  await button(checkOf(later), "Try it again").click();
  await expect(checkOf(later).getByRole("status")).toBeEmpty();
  expect(await savedAnswers(later)).toHaveLength(1);
});

test("a lesson left after its last check is still offered, and is read once its end is reached", async ({ page }) => {
  await page.goto("./#/learn/simt-divergence");
  const check = page.locator(".embedded:not(.lab)").last();
  await check.getByLabel("Your answer").fill("1");
  await button(check, "Check").click();
  await expect(check.getByRole("status")).not.toBeEmpty();
  await open(page, "#/");
  await page.getByRole("link", { name: "Continue your lesson" }).click();
  await expect(page.getByText("You were here")).toBeInViewport();
  await page.getByText("Make it stick").scrollIntoViewIfNeeded();
  await expect.poll(() => page.evaluate(() => Object.keys(localStorage).some((key) => key.includes(":draft:")))).toBe(false);
  await open(page, "#/learn");
  await expect(page.locator('.stop[href="#/learn/simt-divergence"]')).toContainText("Read · 1 of");
});

test("a lesson is read on reaching its end with no check answered, but not by a glance", async ({ page }) => {
  const start = Date.parse("2027-02-01T12:00Z");
  const stop = page.locator('.stop[href="#/learn/coalescing"]');
  const drafts = () => page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(":draft:")).length);
  await page.clock.setFixedTime(start);
  await page.goto("./#/learn/coalescing");
  await page.getByText("Make it stick").scrollIntoViewIfNeeded();
  await expect.poll(drafts).toBe(1);
  await page.clock.setFixedTime(start + 480_000);
  await page.getByRole("heading", { level: 1 }).scrollIntoViewIfNeeded();
  await expect(page.getByText("Make it stick")).not.toBeInViewport();
  await page.getByText("Make it stick").scrollIntoViewIfNeeded();
  await expect.poll(drafts).toBe(0);
  await open(page, "#/learn");
  await expect(stop).toContainText("Read · 0 of");
});

test("at desktop width a lesson has its contents beside it, and a question its feedback @desktop", async ({ page }) => {
  await page.goto("./#/learn/latency-throughput");
  const entry = button(page.getByRole("navigation", { name: "Contents" }), "Which jobs suit a GPU");
  await entry.click();
  await expect(page.getByRole("heading", { name: "Which jobs suit a GPU" })).toBeInViewport();
  await expect(entry).toHaveAttribute("aria-current", "true");

  await open(page, "#/q/launch-priority");
  const before = await page.locator(".prompt").boundingBox();
  await answer(page, false);
  expect(await page.locator(".prompt").boundingBox()).toEqual(before);
  expect((await page.locator(".feedback").boundingBox()).x).toBeGreaterThan(before.x + before.width);
});

test("a double click begins one placement check @desktop", async ({ page }) => {
  await page.goto("./#/placement/gpu");
  await button(page, "Start the check").dblclick();
  await expect(page.locator(".prompt")).toBeVisible();
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(":sitting:")))).toHaveLength(1);
});

test("a term's lesson opens where it names the term", async ({ page }) => {
  await page.goto("./#/glossary/scoreboard");
  await page.locator("#term-scoreboard").getByRole("link", { name: /^Lesson/ }).click();
  await expect(page.locator(".passage")).toContainText(/scoreboard/i);
  await expect(page.locator(".passage")).toBeInViewport();
});

test("a session stored before there were steps opens at its question, and teaches from there on", async ({ page }) => {
  const stored = JSON.parse(readFileSync("tests/data/format-2/storage.json", "utf8"));
  await page.goto("./");
  await page.evaluate((entries) => Object.assign(localStorage, entries), stored);
  await page.reload();
  await visitWithLessons(page);
  await open(page, `#/session/${Object.keys(stored).find((key) => key.includes(":sitting:")).split(":").pop()}`);
  await expect(page.locator(".context")).toContainText("of 15");
  expect(await readSteps(page)).toEqual([]);
  await button(page, "Skip").click();
  await expect(page.locator(".step")).toBeVisible();
});
