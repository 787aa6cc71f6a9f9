import { course } from "./support/course.js";
import { expect, test } from "./support/fixtures.js";
import { answer, button, downloadBackup, enter, open, shownQuestion } from "./support/learner.js";

const link = (page, name) => page.getByRole("link", { name, exact: true });

async function start(page, query = "blueprint=aiio") {
  await page.clock.setFixedTime("2027-02-01T12:00Z");
  await page.goto(`./#/exam/new?${query}`);
  await button(page, "Start").click();
  await expect(page.getByText(/^Question 1 of/)).toBeVisible();
}

async function comeBackNextDay(page) {
  await page.goto("about:blank");
  await page.clock.setFixedTime("2027-02-02T12:00Z");
  await page.goto("./");
}

test("leaving offers a pause, which holds the clock overnight and shows in the result", async ({ page }) => {
  await start(page, "blueprint=aiio&length=1");
  await enter(page, await shownQuestion(page), true);
  await page.clock.setFixedTime("2027-02-01T12:02Z");
  await button(page, "Leave").click();
  await button(page, "Pause and leave").click();
  await comeBackNextDay(page);
  await expect(page.getByText("1 of 1 answered. It is paused, with 58:00 left.")).toBeVisible();
  await link(page, "Return to your mock").click();
  await expect(page.locator(".prompt")).toHaveCount(0);
  await button(page, "Resume").click();
  await expect(page.getByRole("timer")).toHaveText("58:00");
  await button(page, "Flag").click();
  await button(page, "Finish").click();
  await button(page, "Hand in").click();
  await expect(page.getByText("You flagged 1 question")).toBeVisible();
  await button(page, "Hand in anyway").click();
  await expect(page.getByText("It was paused once.")).toBeVisible();
  await expect(page.locator(".entry .detail")).toHaveText("1. Right · 2:00 · flagged");
  await expect(button(page, "Practice 1 flagged")).toBeVisible();
});

test("time running out is announced, and what was never opened stays unseen", async ({ page }) => {
  await start(page);
  await enter(page, await shownQuestion(page), true);
  await button(page, "Next").click();
  await page.clock.setFixedTime("2027-02-01T12:03Z");
  await page.goBack();
  await expect(page.getByText("The clock is running, with 57:00 left.")).toBeVisible();
  await expect(button(page, "Start")).toBeDisabled();
  await comeBackNextDay(page);
  await expect(page.getByText(/Time ran out .* opened 2 of its 50 questions/)).toBeVisible();
  await link(page, "See the result").click();
  await expect(page.getByText(/Time ran out.* 48 questions unopened/)).toBeVisible();
  await expect(page.getByText("3:00 spent on the questions")).toBeVisible();
  await expect(button(page, "Practice 1 miss")).toBeVisible();
  await expect(page.locator(".entry")).toHaveCount(2);
  await open(page, "#/");
  await expect(page.locator(".hero .stats")).toBeVisible();
  await expect(page.getByText("Time ran out")).toHaveCount(0);
});

test("a second tab follows a mock, and says when it is given up or reset", async ({ page, context }) => {
  await start(page);
  const other = await context.newPage();
  await other.clock.setFixedTime("2027-02-01T12:00Z");
  await other.goto(page.url());
  await button(other, "Next").click();
  await expect(page.getByText("Question 2 of 50")).toBeVisible();
  await open(other, "#/exam");
  await button(other, "Give up").click();
  await button(other.getByRole("dialog"), "Give up").click();
  await expect(page.getByText("This mock was given up")).toBeVisible();

  await start(page);
  expect(JSON.parse(await downloadBackup(other)).drafts).toHaveLength(1);
  await button(other, "Reset progress").click();
  await expect(other.getByText(/erases the mock under way, “NCA-AIIO mock”/)).toBeVisible();
  await button(other, "Erase progress").click();
  await expect(page.getByText("This mock is not here")).toBeVisible();
});

test("a damaged mock is reported", async ({ page }) => {
  await start(page);
  const paper = page.url();
  await page.goto("./#/exam");
  await expect(link(page, "Return to your mock")).toBeVisible();
  await page.evaluate(() => {
    const key = Object.keys(localStorage).find((key) => key.includes(":draft:"));
    localStorage[key] = localStorage[key].slice(0, 99);
  });
  await page.goto(paper);
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("damaged");
  await expect(page.getByText("This mock cannot be opened")).toBeVisible();
});

test("a mock of one's own promises only the questions that there are", async ({ page }) => {
  await page.goto("./#/exam/new?in=amd:1&length=200");
  const [places] = (await page.getByText(/can fill only \d+ of the 200/).textContent()).match(/\d+/);
  await expect(page.locator(".launcher p")).toHaveText(`${places} questions in 25 minutes`);
  await button(page, "Start").click();
  await expect(page.getByText(`Question 1 of ${places}`)).toBeVisible();
});

test("a link to a reserved question says what opening it costs, and asks only once", async ({ page }) => {
  const question = course.questions.find((question) => question.reserved && question.kind === "choice");
  await page.goto(`./#/q/${question.id}`);
  await expect(page.getByText("it counts as seen")).toBeVisible();
  await expect(page.locator(".prompt")).toHaveCount(0);
  await button(page, "Open it anyway").click();
  await expect(page.locator(".prompt")).toBeVisible();
  await page.reload();
  expect(await answer(page, true)).toBe(question);
});
