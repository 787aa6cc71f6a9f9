import { readFile } from "node:fs/promises";
import { studyQuestions, syntheticBackup } from "./support/course.js";
import { expect, test } from "./support/fixtures.js";
import { answerAndContinue, button, finishSession, open, restore } from "./support/learner.js";

const NOW = Date.parse("2027-02-04T12:00Z");
const HOUR = 3_600_000;
const DAY = 24 * HOUR;
const link = (page, name) => page.getByRole("link", { name });

/** Someone who has answered 20 new questions of a track on each of the last six days: in order, or from all over it. */
async function sixDaysInto(page, track, { isSpread = false } = {}) {
  const all = studyQuestions.filter((question) => question.track === track);
  const questions = Array.from({ length: 120 }, (_, index) => all[isSpread ? Math.floor((index * all.length) / 120) : index]);
  const backup = JSON.parse(syntheticBackup(120, { perDay: 20, questions, now: NOW }));
  const { stamp, writer, at, day } = backup.reviews[0];
  backup.events.push({ stamp, writer, seq: 100, at, day, action: { set: { aim: { goal: [track], exam_day: day + 20, minutes: 20 } } } });
  await page.clock.setFixedTime(NOW);
  await page.goto("./");
  await restore(page, JSON.stringify(backup));
  await expect(page.getByText("Restored 120 answers")).toBeVisible();
  await open(page, "#/");
}

async function expectOnFirstScreen(page, names) {
  for (const name of names) {
    const [box, bar] = await Promise.all([link(page, name).boundingBox(), page.getByRole("navigation", { name: "Main" }).boundingBox()]);
    expect(box.y + box.height, String(name)).toBeLessThan(bar.y);
  }
}

test("a test tomorrow leads straight to a cram, which ends and offers another round", async ({ page }) => {
  await page.clock.setFixedTime(NOW);
  await page.goto("./");
  await expectOnFirstScreen(page, ["Tomorrow"]);
  await link(page, "Tomorrow").click();
  await expect(page.getByText("1 of 40")).toBeVisible();
  const [, rounds] = (await page.locator(".round").textContent()).match(/^Round 1 of (\d+)$/);
  await answerAndContinue(page, true);
  await open(page, "#/");
  await expect(page.locator(".hero")).toContainText(`Your exam is tomorrowRound 1 of ${rounds}39 of 40 questions left`);
  await link(page, "Resume cram").click();
  await finishSession(page);
  await expect(page.getByText(/^40 of \d+ questions met, in (\d+) of \1 topics$/)).toBeVisible();
  const [, all] = (await page.getByText(/^40 of \d+ questions met/).textContent()).match(/of (\d+)/);
  expect(Number(rounds)).toBe(Math.ceil(all / 40));
  await expect(page.getByText("40 new questions met")).toBeVisible();
  await expect(link(page, /^Take a mock/)).toBeVisible();
  await expect(page.locator("#app main")).not.toContainText("your target");
  await expect(page.locator("#app main .primary")).toHaveText(["Start round 2"]);
  await button(page, "Start round 2").click();
  await expect(page.getByText("1 of 40")).toBeVisible();
  await expect(page.getByText(`Round 2 of ${rounds}`, { exact: true })).toBeVisible();
  await answerAndContinue(page, true);
  await page.goBack();
  await button(page, "Start round 2").click();
  await expect(page.getByText("2 of 40")).toBeVisible();
});

test("on the last evening a finished cram is enough, and ends with good luck, only once it is late, and the morning offers work again", async ({ page }) => {
  await page.clock.setFixedTime(NOW + 9 * HOUR);
  await page.goto("./");
  await link(page, "Tomorrow").click();
  await finishSession(page, (question, asked) => asked > 0 || !question);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Session complete");
  await expect(page.locator("#app main .primary")).toHaveText(["Start round 2"]);
  await expect(button(page, "Start round 2")).toBeInViewport({ ratio: 1 });
  await expect(link(page, /^Take a mock/)).toHaveCount(0);
  await expect(page.getByText("1 of them missed, then right")).toBeVisible();
  await link(page, "Done").click();
  await expect(button(page, "Cram")).toBeVisible();
  await page.clock.setFixedTime(NOW + 10 * HOUR);
  await page.goBack();
  await page.reload();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Good luck tomorrow");
  await link(page, "Done").click();
  await expect(page.locator(".hero")).toContainText("Enough for tonightGood luck tomorrow");
  await expect(page.locator("#app main .primary")).toHaveCount(0);
  await expect(button(page, "Or take another round")).toBeVisible();
  await page.clock.setFixedTime(NOW + 20 * HOUR);
  await page.reload();
  await expect(button(page, "Cram")).toBeVisible();
});

test("a link to a cram replaces neither a goal nor a date unasked", async ({ page }) => {
  await sixDaysInto(page, "aiio");
  await open(page, "#/when/essentials?in=1");
  await link(page, "Keep my goal").click();
  await open(page, "#/when/aiio?in=1");
  await expect(page.getByText("Your exam date was set to 18 Feb 2027.")).toBeVisible();
  await open(page, "#/");
  await expect(link(page, "Goal: NCA-AIIO")).toContainText("Exam in 14 days");
});

test("once the week's goal is met Today offers a day off, but not in the last week before the exam", async ({ page }) => {
  await sixDaysInto(page, "gpu");
  const hero = page.locator(".hero");
  await expect(hero).not.toContainText("day off");
  await page.locator("button.week").click();
  await page.getByRole("radio", { name: "3", exact: true }).check();
  await page.keyboard.press("Escape");
  await expect(hero).toContainText("Today can be a day off");
  await expectOnFirstScreen(page, ["Start today's session", /^Goal:/]);
  await open(page, "#/goal");
  await page.getByLabel("Exam date").fill("2027-02-10");
  await open(page, "#/");
  await expect(link(page, /^Goal:/)).toContainText("Exam in 6 days");
  await expect(hero).not.toContainText("day off");
});

test("Today holds the next step, a lesson, the exercises and the standing on one screen", async ({ page }) => {
  await sixDaysInto(page, "cuda");
  await expect(page.locator(".week")).toContainText("3 of 5 this week · 6-day streak");
  await open(page, "#/learn/reduction");
  await page.locator("#block-8").evaluate((block) => block.scrollIntoView());
  await expect.poll(() => page.evaluate(() => Object.keys(localStorage).some((key) => key.includes(":draft:")))).toBe(true);
  await open(page, "#/");
  await expectOnFirstScreen(page, ["Start today's session", /^Continue your lesson/, /^Exercises: 0 of \d+ solved Next:/, /^Expected score \d+% today Roughly \d+% by the exam/, /^Goal:/]);
});

test("Today's next exercise follows the starting point", async ({ page }) => {
  await page.goto("./#/placement/cuda");
  await page.getByLabel("First topic to study").selectOption("Reduction");
  await button(page, "Start here").click();
  await expect(page.locator(".row .title").first()).toHaveText("Reduction");
  await open(page, "#/learn");
  const first = page.locator('li:has(a[href="#/learn/reduction"]) ~ li a[href^="#/exercise"]').first();
  const address = await first.getAttribute("href");
  await open(page, "#/");
  await expect(link(page, /^Exercises:/)).toHaveAttribute("href", address);
});

test("with too little time, Today owns up to the reviews held back, and offers a mock in the last days", async ({ page }) => {
  await sixDaysInto(page, "aiio");
  await expect(link(page, /^Goal:/)).toContainText("Exam in 14 days");
  await expect(link(page, /^Take a mock/)).toHaveCount(0);
  await page.clock.setFixedTime(NOW + 10 * DAY);
  await page.reload();
  await expect(page.locator(".hero")).toContainText(/\d+ more reviews can wait, to leave time for new material/);
  await expectOnFirstScreen(page, ["Start today's session", /^Goal:/, /^Take a mock/]);
  await link(page, "Start today's session").click();
  await finishSession(page);
  await expect(page.locator(".hero")).toContainText("as time allows");
  await expect(page.getByText("about to forget")).toHaveCount(0);
  await open(page, "#/");
  await link(page, /^Take a mock/).click();
  await expect(page).toHaveURL(/#\/exam\/new/);
});

test("the eve of an exam set weeks ago offers the cram and the cheat sheet beside the last reviews", async ({ page }) => {
  await sixDaysInto(page, "aiio", { isSpread: true });
  await page.clock.setFixedTime(NOW + 13 * DAY);
  await page.reload();
  await expect(page.locator(".hero")).toContainText("Your exam is tomorrow");
  await expectOnFirstScreen(page, ["Start today's session", "Cheat sheet", /^Goal:/]);
  await button(page, "Cram").click();
  await expect(page.locator(".stage")).toBeVisible();
});

test("the day of an exam offers a warm-up, and the day after asks what is next", async ({ page }) => {
  await sixDaysInto(page, "aiio");
  await page.clock.setFixedTime(NOW + 14 * DAY);
  await page.reload();
  const warmUp = page.getByRole("button", { name: /^Warm up on 8 of \d+ misses$/ });
  await expect(warmUp).toHaveClass(/primary/);
  const misses = Number((await warmUp.textContent()).match(/of (\d+)/)[1]);
  await warmUp.click();
  expect(await finishSession(page)).toHaveLength(8);
  await open(page, "#/");
  await expect(warmUp).toHaveText(`Warm up on 8 of ${misses - 8} misses`);
  await page.clock.setFixedTime(NOW + 15 * DAY);
  await page.reload();
  await button(page, "Keep reviewing").click();
  await expect(link(page, /^Goal:/)).toContainText("Set an exam date");
});

test("the evening of an exam asks whether it is over, and a new goal takes the old one's place and its cram's", async ({ page }) => {
  const at = async (time) => {
    await page.clock.setFixedTime(time);
    await open(page, "#/");
    await page.reload();
  };
  await page.clock.setFixedTime(NOW);
  await page.goto("./");
  await link(page, "Tomorrow").click();
  await answerAndContinue(page, true);
  await at(NOW + DAY);
  await expect(page.locator(".hero")).toContainText("Good luck");
  await at(NOW + DAY + 7 * HOUR);
  await expect(page.locator(".hero")).toContainText("Is your exam over?");
  await button(page, "My exam is still to come").click();
  await expect(page.locator(".hero").getByRole("link", { name: "Resume cram" })).toBeVisible();

  await at(NOW + 2 * DAY);
  await expect(page.locator(".hero")).toContainText("Your exam is behind you");
  await expect(link(page, "Resume cram")).toHaveCount(0);
  await button(page, "A new goal").click();
  await page.getByRole("button", { name: /^NCA-AIIO/ }).click();
  await expect(link(page, /^Goal:/).locator(".title")).toHaveText("Goal: NCA-AIIO");
  await expect(link(page, "Set the date")).toBeInViewport();
  await expect(link(page, "Resume cram")).toHaveCount(0);
  await open(page, "#/practice");
  await page.getByText("Unfinished from earlier").click();
  await link(page, "Resume cram").click();
  await expect(page.getByText("2 of 40")).toBeVisible();
});

test("a test that was said to be tonight is not taken to be over", async ({ page }) => {
  await page.clock.setFixedTime(NOW + 7 * HOUR);
  await page.goto("./");
  await link(page, "Tonight").click();
  await answerAndContinue(page, true);
  await open(page, "#/");
  await expect(page.locator(".hero")).toContainText("Good luck");
});

test("a session ends on its milestone and its gains, and that day has no reminder", async ({ page }) => {
  await sixDaysInto(page, "aiio");
  await link(page, /^Goal:/).click();
  await page.getByLabel("Minutes a day").fill("3-5 minutes a day");
  await expect(page.getByText("Taken as 4.")).toBeVisible();
  await open(page, "#/review");
  await finishSession(page);
  await expect(page.locator(".milestone")).toContainText("A 7-day streak");
  for (const part of [page.locator(".milestone"), page.locator(".gains"), link(page, /^Done/)]) await expect(part).toBeInViewport({ ratio: 1 });
  await button(page, "Put reminders in my calendar").click();
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Add to calendar").click()]);
  expect(await readFile(await download.path(), "utf8")).toContain("DTSTART:20270205T190000");
});

test("after a week away Today welcomes the learner, and offers the cheat sheet, whole, and what a phone folds is still printed", async ({ page }) => {
  await sixDaysInto(page, "gpu");
  await expect(page.locator(".today")).not.toContainText(/Cheat sheet|Welcome back/);
  await page.clock.setFixedTime(NOW + 7 * DAY);
  await page.reload();
  await expect(page.locator(".hero")).toContainText("Welcome back");
  await link(page, /^Cheat sheet/).click();
  const [topics, open] = [page.locator(".cheat section"), page.locator(".cheat ul:visible")];
  await expect(open.first()).toBeInViewport();
  await expect(link(page, "Your misses")).toHaveAttribute("href", "#/sheet");
  const all = await topics.count();
  await expect(open).toHaveCount(all);
  await button(page, "Titles only").click();
  await topics.nth(9).click();
  await expect(open).toHaveCount(1);
  await page.emulateMedia({ media: "print" });
  await expect(open).toHaveCount(all);
  await page.emulateMedia({ media: "screen" });
  await button(page, "Show all").click();
  await expect(open).toHaveCount(all);
});

test("the week on Today opens its goal and its reminders", async ({ page }) => {
  await sixDaysInto(page, "aiio");
  await page.getByRole("button", { name: /3 of 5 this week/ }).click();
  const week = page.getByRole("dialog", { name: "Your week" });
  await week.getByRole("radio", { name: "4" }).check();
  await expect(week).toContainText("3 of 4 this week");
  await expect(week).toContainText("8 reminders from 4 Feb, one more on the eve");
  await button(page, "Close").click();
  await expect(page.locator(".today .week")).toContainText("3 of 4 this week");
});

test("readiness answers for the learner's own target, and its advice can be taken @both", async ({ page }) => {
  await sixDaysInto(page, "aiio");
  await link(page, /^Expected score/).click();
  await expect(page.getByText(/^Not yet: a score of about \d+%$/)).toBeVisible();
  await expect(page.getByText(/^On exam day: roughly \d+%$/)).toBeVisible();
  await expect(page.getByRole("img", { name: /^Readiness by day/ })).toBeVisible();
  await page.getByLabel("Your target").fill("30");
  await page.reload();
  await expect(page.getByText("your target of 30% on this mock today is over 95%")).toBeVisible();
  await expect(page.locator(".advice .row")).toHaveText([/^Today's session\s*\+\d\.\d points/, /points/, /points/]);
  for (const place of [0, 1]) {
    await open(page, "#/progress");
    await page.locator(".advice").getByRole("button").nth(place).click();
    await expect(page.locator(".stage")).toBeVisible();
  }
});

test("on the day of an exam, the advice starts the cram that Today offers", async ({ page }) => {
  await sixDaysInto(page, "aiio");
  await page.clock.setFixedTime(NOW + 14 * DAY);
  await page.reload();
  await open(page, "#/progress");
  await page.locator(".advice .row", { hasText: "A cram" }).getByRole("button").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(/^Round 1 of \d+, NCA-AIIO/);
});

test("a goal of a set and a module is counted whole on Learn, and Today names the mock that it has a score for", async ({ page }) => {
  const questions = studyQuestions.filter((question) => question.sets?.includes("essentials") && question.kind !== "card").slice(0, 40);
  const backup = JSON.parse(syntheticBackup(40, { perDay: 20, questions, now: NOW }));
  const { stamp, writer, at, day } = backup.reviews[0];
  backup.events.push({ stamp, writer, seq: 100, at, day, action: { set: { aim: { goal: ["essentials", "amd"], exam_day: day + 20, minutes: 20 } } } });
  await page.clock.setFixedTime(NOW);
  await page.goto("./");
  await restore(page, JSON.stringify(backup));
  await expect(page.getByText("Restored 40 answers")).toBeVisible();
  await open(page, "#/");
  await expect(link(page, /^Expected score \d+% today/)).toContainText("Exam essentials");
  await link(page, /^Expected score/).click();
  await expect(page.getByRole("heading", { name: /^Am I ready/ }).first()).toContainText("Exam essentials");
  await open(page, "#/learn");
  await expect(page.locator(".map-tally")).toContainText(/of your goal's \d\d topics/);
  await expect(page.locator(".map", { hasText: "Why GPUs" })).not.toContainText("Not in your goal");
});

test("the calendar file follows the week's goal or the days chosen, from today if its hour is still ahead, and has the eve", async ({ page }) => {
  await sixDaysInto(page, "aiio");
  await open(page, "#/review");
  await answerAndContinue(page, true);
  await open(page, "#/progress");
  await link(page, "Week's goal and reminders").click();
  await expect(page.getByRole("heading", { name: "Keeping it up" })).toBeInViewport();
  for (const [choose, start, days] of [
    [() => page.getByLabel("Remind me at").selectOption("07:00"), "20270205T07", "MO,TU,WE,TH,FR;COUNT=8"],
    [() => page.getByLabel("Remind me at").selectOption("19:00"), "20270204T19", "MO,TU,WE,TH,FR;COUNT=9"],
    [() => page.getByRole("checkbox", { name: "Thu", exact: true }).uncheck(), "20270205T19", "MO,TU,WE,FR;COUNT=7"],
    [() => page.getByRole("radio", { name: "2", exact: true }).check(), "20270204T19", "MO,TH;COUNT=4"],
  ]) {
    await choose();
    const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Add to calendar").click()]);
    const lines = (await readFile(await download.path(), "utf8")).split("\r\n");
    const eve = `DTSTART:20270217${start.slice(-3)}0000`;
    expect(lines).toEqual(expect.arrayContaining([`DTSTART:${start}0000`, `RRULE:FREQ=WEEKLY;BYDAY=${days}`, eve, "DTSTART;VALUE=DATE:20270218"]));
  }
});

test("a double tap saves one calendar file", async ({ page }) => {
  await sixDaysInto(page, "aiio");
  await open(page, "#/progress");
  await link(page, "Week's goal and reminders").click();
  await page.evaluate(() => {
    const create = URL.createObjectURL;
    window.files = 0;
    URL.createObjectURL = (file) => (window.files++, create(file));
  });
  await Promise.all([page.waitForEvent("download"), button(page, "Add to calendar").dblclick()]);
  expect(await page.evaluate(() => window.files)).toBe(1);
});

test("Mastery on Today leads to the sticking points that it counts", async ({ page }) => {
  const backup = JSON.parse(syntheticBackup(200, { perDay: 40, questions: studyQuestions.slice(0, 40), now: NOW }));
  for (const review of backup.reviews) review.grade = review.seq < 2 ? "again" : "good";
  await page.clock.setFixedTime(NOW);
  await page.goto("./");
  await restore(page, JSON.stringify(backup));
  await expect(page.getByText("Restored 200 answers")).toBeVisible();
  await open(page, "#/");
  await link(page, /^Mastery.*2 sticking points/).click();
  await expect(page.getByRole("heading", { name: "Sticking points" })).toBeInViewport();
});

test("reviews that wait do not stand under a nought", async ({ page }) => {
  await sixDaysInto(page, "aiio");
  await open(page, "#/goal");
  await page.getByLabel("Reviews a day").fill("0");
  await open(page, "#/");
  await expect(page.locator(".hero")).toContainText(/\d+ reviews can wait/);
  await expect(page.locator(".hero .stat")).toHaveText([/new/, /min/]);
});

for (const [way, answerIt] of Object.entries({
  "a link to another goal": async (page) => {
    await open(page, "#/start/cuda");
    await button(page, "Make it my goal instead").click();
    await expect(page.locator(".stage")).toBeVisible();
  },
  "carrying on with the plan": async (page) => {
    await open(page, "#/review");
    await answerAndContinue(page, true);
  },
})) {
  test(`after the exam, ${way} answers what is next`, async ({ page }) => {
    await sixDaysInto(page, "aiio");
    await page.clock.setFixedTime(NOW + 15 * DAY);
    await page.reload();
    await expect(page.locator(".hero")).toContainText("What next?");
    await answerIt(page);
    await open(page, "#/");
    await expect(link(page, /today's session/)).toBeVisible();
  });
}

test("the map starts on a phone's first screen, and one tap refreshes what is fading", async ({ page }) => {
  await sixDaysInto(page, "gpu");
  await open(page, "#/learn");
  const [start, bar] = [await page.locator(".stop").first().boundingBox(), await page.getByRole("navigation", { name: "Main" }).boundingBox()];
  expect(start.y).toBeLessThan(bar.y);
  await button(page, "Show on the map").click();
  await expect(page.locator(".stop.next")).toBeInViewport({ ratio: 1 });
  await button(page, "Refresh what is fading").click();
  await expect(page.getByText("1 of 20")).toBeVisible();
});

test("the map shows what is fading, and remembers a solved challenge", async ({ page }) => {
  await sixDaysInto(page, "gpu");
  // At 01:00 on 14 February, the study day is still the 13th.
  await page.clock.setFixedTime(NOW + 10 * DAY - 11 * HOUR);
  await page.reload();
  await open(page, "#/lab/occupancy");
  await page.locator(".card", { hasText: "How many fit at 33" }).getByRole("button", { name: "6" }).click();
  await page.reload();
  await expect(page.getByText("Predict, then see · solved 14 Feb")).toBeVisible();
  await open(page, "#/learn");
  await expect(page.locator('a[href="#/lab/occupancy"]')).toContainText(/1 of \d challenges solved/);
  const [done] = (await page.locator(".map-tally").textContent()).match(/\d+/);
  await expect(page.locator(".fading", { hasText: "Done ·" }).first()).toBeVisible();
  await expect(page.locator(".stop", { hasText: /Done ·|No more planned/ })).toHaveCount(Number(done));
  const [, faded] = (await page.locator(".fading").first().textContent()).match(/met.* · (\d+) fading/);
  await button(page, "Refresh").first().click();
  await expect(page.getByText(`1 of ${faded}`)).toBeVisible();
});

test("each goal's cheat sheet prints on two to four pages @desktop", async ({ page }) => {
  for (const goal of ["/gpu", "/aiio", "/cuda", "/essentials", ""]) {
    await page.goto("about:blank");
    await page.goto(`./#/cheat${goal}`);
    await expect(page.locator(".cheat li").first()).toBeVisible();
    for (const format of ["A4", "Letter"]) {
      const pdf = await page.pdf({ format, margin: { top: "1cm", right: "1cm", bottom: "1cm", left: "1cm" } });
      expect([2, 3, 4], `${goal} on ${format}`).toContain(pdf.toString("latin1").match(/\/Type \/Page\b/g).length);
    }
  }
});
