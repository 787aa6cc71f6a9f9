import { course } from "./support/course.js";
import { expect, test } from "./support/fixtures.js";
import { answer, answerAndContinue, button, open, readSteps, savedAnswers, shownQuestion } from "./support/learner.js";

test("one tap reaches a question, and progress is there after the tab is closed @both", async ({ page, context }) => {
  await page.goto("./");
  await page.getByRole("link", { name: "Exam essentials" }).click();
  await expect(page.locator(".prompt")).toBeVisible();
  expect((await shownQuestion(page)).sets).toContain("essentials");
  await answerAndContinue(page, true);
  await answerAndContinue(page, true);
  const third = await shownQuestion(page);
  await page.close();

  const later = await context.newPage();
  await later.goto("./");
  await expect(later.getByText("Goal: Exam essentials")).toBeVisible();
  await later.getByRole("link", { name: "Continue today's session" }).click();
  await readSteps(later);
  await expect(later.locator(".context", { hasText: /^3 of / })).toBeVisible();
  expect(await shownQuestion(later)).toEqual(third);
  expect(await savedAnswers(later)).toHaveLength(2);
});

test("a reload keeps the feedback and the order of the options @both", async ({ page }) => {
  await page.goto("./#/practice?kinds=choice");
  await button(page, "Start").click();
  const question = await answer(page, false);
  const order = await page.locator(".option .line").allTextContents();
  await page.reload();
  await expect(page.getByRole("status")).toHaveText("Incorrect");
  expect(await shownQuestion(page)).toEqual(question);
  expect(await page.locator(".option .line").allTextContents()).toEqual(order);
  expect(await savedAnswers(page)).toHaveLength(1);
});

test("Back leaves the first session instead of starting it again", async ({ page }) => {
  await page.goto("./");
  await page.getByRole("link", { name: "NCA-AIIO" }).click();
  await expect(page.locator(".prompt")).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("heading", { name: "Today" })).toBeVisible();
});

test("a link to nothing says so and offers a way on", async ({ page }) => {
  for (const link of ["nowhere", "q/nothing", "learn/nothing", "lab/nothing", "start/nothing", "session/00000000002a", "exam/00000000002a"]) {
    await page.goto(`./#/${link}`);
    await expect(page.getByRole("heading", { name: /^No such|is not here/ })).toBeVisible();
    await expect(page.getByRole("link", { name: "Go to Today" })).toBeVisible();
  }
});

test("an iPhone is told how to keep its progress, and is not offered the one file", async ({ page }) => {
  await page.addInitScript(() => (navigator.standalone = false));
  await page.goto("./");
  await expect(page.getByText("Add to Home Screen")).toBeVisible();
  await page.goto("./#/settings");
  await expect(page.getByText("tap Share")).toBeVisible();
  await expect(page.getByRole("link", { name: "one file" })).toHaveCount(0);
});

for (const [system, pretend] of Object.entries({
  Android: () => {
    const match = window.matchMedia.bind(window);
    window.matchMedia = (query) => match(query.includes("standalone") ? "all" : query);
  },
  iOS: () => (navigator.standalone = true),
})) {
  test(`the app installed on ${system} offers to bring progress across`, async ({ page }) => {
    await page.addInitScript(pretend);
    await page.goto("./");
    await expect(page.getByRole("link", { name: "Bring it across" })).toBeVisible();
    await expect(page.getByText("Add to Home Screen")).toHaveCount(0);
    await page.getByRole("link", { name: "Bring it across" }).click();
    await button(page, "Paste a backup").click();
    await expect(page.getByLabel("The copied backup")).toBeVisible();
  });
}

test("the first screen holds the showcase and every goal", async ({ page }) => {
  await page.goto("./");
  const [last, bar] = [await page.locator(".goals .row").last().boundingBox(), await page.getByRole("navigation", { name: "Main" }).boundingBox()];
  expect(last.y + last.height).toBeLessThanOrEqual(bar.y);
  await expect(page.locator(".showcase")).toBeInViewport({ ratio: 1 });
});

/** With the lessons loaded, so that the session does not go on without them. */
async function firstAnswer(page, goal) {
  await page.clock.setFixedTime("2027-02-04T12:00Z");
  await page.goto(`./#/learn/${course.lessons[0].id}`);
  await expect(page.locator(".lesson-block").first()).toBeVisible();
  await open(page, `#/start/${goal}`);
  await answerAndContinue(page, true);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("When is your exam?");
}

test("the first answer is followed by the date and the level, and the session then follows both @both", async ({ page }) => {
  const start = course.lessons.filter((lesson) => lesson.track === "cuda")[8];
  await firstAnswer(page, "cuda");
  await page.getByLabel("In 3 weeks").check();
  await expect(page.getByLabel("Exam date")).toHaveValue("2027-02-25");
  await button(page, "Continue").click();
  await expect(button(page, "I'm new to it")).toBeInViewport();
  await page.getByLabel("First topic to study").selectOption(start.title);
  await button(page, "Start here").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(start.title);
  expect((await shownQuestion(page)).topic).toBe(start.id);
  await expect(page.locator(".context")).toHaveText(/^2 of /);
  await open(page, "#/");
  await expect(page.getByRole("link", { name: /^Goal:/ })).toContainText("Exam in 21 days");
  await expect(page.locator(".setup")).toHaveCount(0);
});

test("a date that is given and then met by a reload still changes the session", async ({ page }) => {
  await firstAnswer(page, "essentials");
  await page.getByLabel("Exam date").fill("2027-02-09");
  await page.getByLabel("Minutes a day").fill("60");
  await page.reload();
  await readSteps(page);
  const [, total] = (await page.locator(".context").textContent()).match(/ of (\d+)/);
  expect(Number(total)).toBeGreaterThan(20);
});

test("the first session asks what is on the exam, and goes on with that", async ({ page }) => {
  await firstAnswer(page, "gpu");
  await page.getByText("What is on it?").click();
  await page.getByLabel("All of it").uncheck();
  await page.getByLabel("Warps").check();
  await page.getByLabel("In 3 weeks").check();
  await button(page, "Continue").click();
  await expect(page.locator(".first-plan")).toHaveCount(0);
  expect((await shownQuestion(page)).topic).toBe("simt-divergence");
});

test("a track whose exam is tomorrow goes on with a cram", async ({ page }) => {
  await firstAnswer(page, "aiio");
  await page.getByLabel("Tomorrow").check();
  await button(page, "Continue").click();
  await expect(page.getByText(/^Round 1 of \d+$/)).toBeVisible();
});

test("what is left unanswered after the first answer is asked on Today, until it is dismissed", async ({ page }) => {
  await firstAnswer(page, "gpu");
  await button(page, "No exam").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Know some of this already?");
  await open(page, "#/");
  await page.reload();
  await expect(page.getByRole("link", { name: "Find my level" })).toBeInViewport();
  await button(page, "I'm new to it").click();
  await page.reload();
  await expect(page.getByRole("link", { name: "Continue today's session" })).toBeVisible();
  await expect(page.locator(".setup")).toHaveCount(0);
  await open(page, "#/review");
  await expect(page.locator(".context")).toHaveText(/^Part 1 of/);
});

test("Today gives the whole title of a new topic", async ({ page }) => {
  await page.goto("./#/start/gpu");
  await answer(page, true);
  await open(page, "#/");
  await expect(page.locator(".new-topics")).toContainText("Amdahl's law");
  expect(await page.locator(".new-topics").evaluate((line) => [line, ...line.children].some((part) => part.scrollWidth > part.clientWidth))).toBe(false);
});

test("no option moves at a first miss, before any later part has loaded", async ({ page, host }) => {
  host.tamper = (name, body) => (name.startsWith("part-") ? new Promise(() => {}) : body);
  await page.goto("./#/start/gpu");
  const key = (await shownQuestion(page)).options.find((option) => option.correct).text;
  const places = () => page.locator(".option").evaluateAll((options) => options.map((option) => option.offsetTop));
  await page.locator(".option", { hasNotText: key }).first().click();
  const before = await places();
  await button(page, "Check").dblclick();
  await expect(page.locator(".reason")).toBeVisible();
  expect(await places()).toEqual(before);
  expect(await page.evaluate(() => getSelection().toString())).toBe("");
  await expect(page.locator(".prompt")).toBeInViewport({ ratio: 1 });
});

test("a double click that brings up the next screen selects none of its words", async ({ page }) => {
  await page.goto("./#/practice?kinds=choice");
  await button(page, "Start").click();
  await answer(page, true);
  await button(page, "Continue").dblclick();
  await expect(page.locator(".context", { hasText: /^2 of / })).toBeVisible();
  expect(await page.evaluate(() => getSelection().toString())).toBe("");
});
