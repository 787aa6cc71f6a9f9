import { studyQuestions, syntheticBackup } from "./support/course.js";
import { expect, test } from "./support/fixtures.js";
import { answer, answerAndContinue, button, open, readSteps, restore } from "./support/learner.js";

const link = (page, name) => page.getByRole("link", { name });

test("Today's counts are those of the session behind Continue, and of Progress", async ({ page }) => {
  await page.goto("./#/start/aiio");
  await answerAndContinue(page, true);
  await answerAndContinue(page, false);
  await open(page, "#/");
  await expect(page.locator(".hero .stat")).toHaveText(["1to review", /new/, /min/]);
  const fresh = Number.parseInt(await page.locator(".hero .stat").nth(1).textContent());
  const [met] = (await link(page, /^Mastery/).textContent()).match(/\d+ of \d+ met/);
  await link(page, "Continue today's session").click();
  await readSteps(page);
  await expect(page.getByText(`3 of ${2 + fresh}`)).toBeVisible();
  await open(page, "#/progress");
  await expect(page.locator(".row", { hasText: "Goal:" })).toContainText(met);
});

test("a link to another goal asks first", async ({ page }) => {
  await page.goto("./#/start/gpu");
  await expect(page.locator(".prompt")).toBeVisible();
  for (const [choice, goal] of [["Practice it, and keep my goal", /GPU architecture/], ["Make it my goal instead", /AIIO/]]) {
    await open(page, "#/start/aiio");
    await button(page, choice).click();
    await expect(page.locator(".prompt, .step")).toBeVisible();
    await open(page, "#/");
    await expect(link(page, /^Goal:/)).toContainText(goal);
  }
});

test("a refused number and an emptied date are not in force, and exam day starts at midnight", async ({ page }) => {
  await page.clock.setFixedTime("2027-02-15T01:00Z");
  await page.goto("./#/goal");
  const [minutes, date] = [page.getByLabel("Minutes a day"), page.getByLabel("Exam date")];
  for (const typed of ["700", "1x"]) {
    await minutes.selectText();
    await minutes.pressSequentially(typed);
    await expect(page.getByText("from 1 to 600. It stays at 20.")).toBeVisible();
    await page.reload();
    await expect(minutes).toHaveValue("20");
  }
  await minutes.selectText();
  await minutes.pressSequentially("1h");
  await minutes.blur();
  await expect(minutes).toHaveValue("60");
  await date.fill("2027-02-15");
  await expect(page.getByText("Your exam is today")).toBeVisible();
  await date.fill("");
  await page.reload();
  await expect(date).toHaveValue("");
});

test("reviews held back by a limit are not called nothing", async ({ page }) => {
  await page.goto("./#/goal");
  await page.getByLabel("Reviews a day").fill("0");
  await page.getByLabel("New questions a day").fill("0");
  await restore(page, syntheticBackup(17, { now: Date.now() - 30 * 86_400_000 }));
  await expect(page.getByText("Restored 17 answers")).toBeVisible();
  await open(page, "#/");
  await expect(page.locator(".hero p")).toHaveText(["Your limits leave no room today", /^17 reviews can wait/]);
});

test("Missed reaches beyond the goal, and says what a chosen subject leaves out", async ({ page }) => {
  const outside = studyQuestions.find((question) => question.track === "aiio" && question.kind === "choice");
  await page.goto("./#/start/amd");
  await expect(page.locator(".prompt")).toBeVisible();
  await open(page, `#/q/${outside.id}`);
  await expect(page.locator(".context")).toHaveText("Single choice");
  await answer(page, false);
  await open(page, "#/practice");
  await page.getByLabel("Missed").check();
  await expect(page.getByText("1 of 1 question")).toBeVisible();
  await open(page, "#/practice?in=amd&from=missed");
  await button(page, "Take in every subject").click();
  await expect(page.getByText("1 of 1 question")).toBeVisible();
});

test("a half-done cram stays on Today until it is discarded", async ({ page }) => {
  for (const mode of ["&mode=cram", ""]) {
    await page.goto(`./#/practice?in=warps&kinds=choice${mode}`);
    await button(page, "Start").click();
    await answerAndContinue(page, true);
  }
  await open(page, "#/");
  await expect(link(page, "Resume practice")).toBeVisible();
  await button(page.locator("li", { hasText: "Resume cram" }), "Discard this session").click();
  await button(page, "Discard").click();
  await expect(link(page, "Resume cram")).toHaveCount(0);
});

test("the sheet prints a question's options, and keeps them when short if the prompt needs them", async ({ page }) => {
  const question = studyQuestions.find((question) => question.prompt.includes("Which of these") && question.options?.length);
  await page.goto(`./#/sheet/${question.topic}`);
  await page.getByLabel("Keep it short").check();
  await page.emulateMedia({ media: "print" });
  const options = page.locator(".recap", { hasText: question.prompt }).locator(".choices li:visible");
  await expect(options).toHaveCount(question.options.length);
});

test("a goal whose questions are gone says so", async ({ page }) => {
  const backup = JSON.parse(syntheticBackup(1));
  const { stamp, writer, at, day } = backup.reviews[0];
  backup.events.push({ stamp, writer, seq: 1, at, day, action: { set: { goal: ["deleted-deck"] } } });
  await page.goto("./");
  await restore(page, JSON.stringify(backup));
  await expect(page.getByText("Restored 1 answer")).toBeVisible();
  await open(page, "#/");
  await expect(link(page, "Choose a goal")).toBeVisible();
  await expect(page.getByText("0 of 0")).toHaveCount(0);
});

test("Done stays on a refused value, and no subject ticked means everything", async ({ page }) => {
  await page.goto("./#/goal");
  await page.getByLabel("Minutes a day").fill("a little while");
  await page.getByRole("link", { name: "Done" }).click();
  await expect(page.getByLabel("Minutes a day")).toBeFocused();
  await page.getByLabel("Minutes a day").fill("30");
  await page.getByRole("link", { name: "Done" }).click();
  await expect(page.getByRole("link", { name: "Start today's session" })).toBeVisible();
});
