import { firstOfKind, studyQuestions, syntheticBackup } from "./support/course.js";
import { expect, test } from "./support/fixtures.js";
import { answer, button, finishSession, open, restore, savedAnswers, shownQuestion } from "./support/learner.js";

const DAY = 86_400_000;
const dayNumber = (date) => Date.parse(date) / DAY;

async function visit(page, time, link = "#/") {
  await page.clock.setFixedTime(time);
  await page.goto("about:blank");
  await page.goto(`./${link}`);
  await expect(page.locator("#app h1")).toBeAttached();
}

async function plan(page) {
  const [reviews, fresh] = (await page.locator(".hero .stat .figure").allTextContents()).map(Number);
  return { reviews: reviews ?? 0, fresh: fresh ?? 0 };
}

test("three weeks of daily study, across a clock change and a flight, cover the goal before the exam", async ({ browser, baseURL }) => {
  test.slow();
  const zone = async (timezoneId, storageState) => (await browser.newContext({ baseURL, timezoneId, storageState })).newPage();
  let page = await zone("Europe/London");
  const firstEvening = Date.parse("2027-03-20T19:00Z");
  await visit(page, firstEvening, "#/goal");
  await page.getByText("Modules", { exact: true }).first().click();
  await page.getByLabel("AMD", { exact: true }).check();
  await page.getByLabel("Exam date").fill("2027-04-10");
  await expect(page.getByText("On schedule")).toBeVisible();

  const daysAsked = new Map();
  for (let day = 0; day < 21; day++) {
    // The clocks go forward on day 8. On day 12 the learner flies to California.
    if (day === 12) {
      const state = await page.context().storageState();
      await page.context().close();
      page = await zone("America/Los_Angeles", state);
    }
    await visit(page, firstEvening + day * DAY + (day >= 12 ? DAY / 3 : 0));
    await expect(page.getByText(day < 20 ? `in ${21 - day} days` : "Exam tomorrow")).toBeVisible();
    const { reviews, fresh } = await plan(page);
    if (reviews + fresh === 0) continue;
    await page.getByRole("link", { name: "Start today's session" }).click();
    const asked = await finishSession(page, (question, position) => position > 0 || day % 4 > 0);
    expect(new Set(asked).size).toBe(reviews + fresh);
    for (const question of new Set(asked)) daysAsked.set(question, [...(daysAsked.get(question) ?? []), day]);
    await page.getByRole("link", { name: "Done" }).click();
    await expect(page.getByText(day < 20 ? "Done for today" : "Enough for tonight")).toBeVisible();
  }

  const goal = studyQuestions.filter((question) => question.module === "amd");
  expect(goal.filter((question) => !(daysAsked.get(question)?.length >= 2))).toEqual([]);
  expect([...daysAsked.keys()].slice(0, 3).map((question) => question.topic)).toEqual(Array(3).fill(goal[0].topic));
  const recordedDays = new Set((await savedAnswers(page)).map((review) => review.day - dayNumber("2027-03-20")));
  expect(recordedDays).toEqual(new Set([...daysAsked.values()].flat()));
  await page.context().close();
});

test("the study day turns at 04:00 local time, also on the night that the clocks change", async ({ page }) => {
  for (const time of ["2027-03-28T00:30Z", "2027-03-28T02:59Z", "2027-03-28T03:00Z"]) {
    await visit(page, time, `#/q/${firstOfKind("choice").id}`);
    await answer(page, true);
  }
  const days = (await savedAnswers(page)).map((review) => review.day);
  expect(days).toEqual(["2027-03-27", "2027-03-27", "2027-03-28"].map(dayNumber));
});

test("a page left open overnight shows the new day", async ({ page }) => {
  await page.clock.install({ time: "2027-01-10T20:00Z" });
  await page.goto(`./#/q/${firstOfKind("choice").id}`);
  await answer(page, false);
  await open(page, "#/");
  await expect.poll(() => plan(page)).toEqual({ reviews: 0, fresh: 15 });
  await page.clock.fastForward("10:00:00");
  await expect.poll(() => plan(page)).toEqual({ reviews: 1, fresh: 15 });
});

test("a clock set back a year loses nothing", async ({ page }) => {
  for (const [time, isRight] of [["2027-06-01T12:00Z", true], ["2026-06-01T12:00Z", false]]) {
    await visit(page, time, `#/q/${firstOfKind("choice").id}`);
    await answer(page, isRight);
  }
  expect((await savedAnswers(page)).map((review) => review.grade)).toEqual(["good", "again"]);
  await open(page, "#/progress");
  await expect(page.locator(".stat").first()).toHaveText("2answers");
});

test("after two weeks away the backlog comes back a bearable day at a time", async ({ page }) => {
  const left = Date.parse("2027-02-01T12:00Z");
  await visit(page, left + 14 * DAY);
  await restore(page, syntheticBackup(300, { now: left }));
  await expect(page.getByText("Restored 300 answers")).toBeVisible();
  await open(page, "#/");
  await expect(page.getByText("can wait for the coming days")).toBeVisible();
  await expect(page.locator(".hero .stat").last()).toHaveText("20min or so");
  await open(page, "#/goal");
  await page.getByLabel("Reviews a day").fill("12");
  await page.getByLabel("New questions a day").fill("0");
  await open(page, "#/");
  await expect.poll(() => plan(page)).toEqual({ reviews: 12, fresh: 0 });
});

test("a goal that does not fit gets the best plan for the time, and the minutes that would do @both", async ({ page }) => {
  await visit(page, "2027-02-01T12:00Z", "#/goal");
  await page.getByLabel("GPU architecture").check();
  await page.getByLabel("Exam date").fill("2027-02-15");
  await expect(page.getByText("Your best plan for 20 minutes a day")).toBeVisible();
  await expect(page.getByText(/^The main topics: \d+ to \d+ more questions in 9 study days and the eve, depending on your pace\. A day missed costs about \d+% of those, and an extra one adds \d+%/)).toBeVisible();
  await expect(page.getByText(/would take \d+ minutes a day, at a usual pace, on 5 days a week/)).toBeVisible();
  await page.getByText("Other ways to fit more").click();
  await expect(page.getByRole("button", { name: "Skip the reading" })).toBeVisible();
  await page.getByRole("button", { name: "Study 30 minutes a day" }).click();
  await expect(page.getByText("Your best plan for 30 minutes a day")).toBeVisible();
  // From over half of what is needed, the offer is all of it.
  await page.getByLabel("Minutes a day").fill("140");
  await expect(page.getByText("Your best plan for 140 minutes a day")).toBeVisible();
  const needed = (await page.getByText(/would take \d+ minutes/).textContent()).match(/take (\d+)/)[1];
  await page.getByRole("button", { name: `Study ${needed} minutes a day` }).click();
  await expect(page.getByText("On schedule")).toBeVisible();
  await expect(page.getByLabel("Minutes a day")).toHaveValue(needed);
});

test("a question missed day after day is pointed out, and can be suspended", async ({ page }) => {
  const start = Date.parse("2027-02-01T12:00Z");
  for (let day = 0; day < 4; day++) {
    await visit(page, start + day * DAY, `#/q/${firstOfKind("choice").id}`);
    await answer(page, false);
    await expect(page.getByText("You keep missing this one")).toHaveCount(day === 3 ? 1 : 0);
  }
  await visit(page, start + 4 * DAY);
  expect((await plan(page)).reviews).toBe(1);
  await page.getByRole("link", { name: "1 sticking point" }).click();
  await expect(page.getByRole("link", { name: "Lesson", exact: true })).toBeVisible();
  await button(page, "Suspend it").click();
  await open(page, "#/");
  await expect.poll(() => plan(page)).toEqual({ reviews: 0, fresh: 15 });
});

test("progress gives no readiness on little evidence, then a range, weak topics and charts @both", async ({ page }) => {
  await page.goto("./#/start/gpu");
  await answer(page, true);
  await open(page, "#/progress");
  await expect(page.getByText("Too early to say: answer 29 more")).toBeVisible();
  await restore(page, syntheticBackup(200, { questions: studyQuestions.slice(0, 200) }));
  await expect(page.getByText("Restored 200 answers")).toBeVisible();
  await open(page, "#/progress");
  await expect(page.getByRole("img", { name: /^About \d+%, with a 90% range from \d+% to \d+%/ }).first()).toBeVisible();
  await expect(page.getByRole("img", { name: /^3 study days/ })).toBeVisible();
  await expect(page.getByRole("img", { name: /^Reviews due by day/ })).toBeVisible();
  await expect(button(page, "Practice")).toHaveCount(3);
  await button(page, "Practice").first().click();
  await expect(page.locator(".prompt")).toBeVisible();
});

test("a skipped question does not keep the day from being done, unless the skip is undone", async ({ page }) => {
  const now = Date.parse("2027-03-20T19:00Z");
  await visit(page, now, "#/goal");
  await page.getByText("Modules", { exact: true }).first().click();
  await page.getByLabel("AMD", { exact: true }).check();
  await page.getByLabel("Questions only").check();
  await page.getByLabel("New questions a day").fill("3");
  await page.getByLabel("New questions a day").blur();
  const skipOne = async () => {
    await page.getByRole("link", { name: /today's session/ }).click();
    await button(page, "Skip").click();
    await expect(page.getByText("2 of 3")).toBeVisible();
  };
  await visit(page, now);
  await skipOne();
  await button(page, "Undo").click();
  await expect(page.getByText("1 of 3")).toBeVisible();
  await visit(page, now);
  await expect.poll(() => plan(page)).toEqual({ reviews: 0, fresh: 3 });
  await skipOne();
  await finishSession(page);
  await expect(page.locator(".headline")).toHaveText("2 of 3 right first time, 1 skipped");
  await visit(page, now);
  await expect(page.getByText("Done for today, with 1 skipped")).toBeVisible();
});

test("a day of nothing but skips says that it does not count yet, and its questions come back", async ({ page }) => {
  const now = Date.parse("2027-03-20T19:00Z");
  await visit(page, now, "#/goal");
  await page.getByLabel("CUDA programming").check();
  await page.getByLabel("Questions only").check();
  await page.getByLabel("New questions a day").fill("2");
  await page.getByLabel("New questions a day").blur();
  await visit(page, now, "#/review");
  const skipped = [];
  for (const place of [1, 2]) {
    await expect(page.getByText(`${place} of 2`)).toBeVisible();
    skipped.push(await shownQuestion(page));
    await button(page, "Skip").press("Enter");
  }
  const expectNotCounted = async () => {
    await expect(page.locator(".headline")).toHaveText("2 skipped, none answered");
    await expect(page.getByText("Today counts as a study day once you answer one.")).toBeVisible();
    await expect(page.locator(".hero .primary")).toHaveText(["Try the 2 skipped"]);
  };
  await expectNotCounted();
  await visit(page, now);
  await expectNotCounted();
  await button(page, "Try the 2 skipped").click();
  await expect(page.getByText("1 of 2")).toBeVisible();
  await visit(page, now + DAY, "#/review");
  expect(await finishSession(page)).toEqual(skipped);
});
