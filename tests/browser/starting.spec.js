import { course } from "./support/course.js";
import { expect, test } from "./support/fixtures.js";
import { answer, answerAndContinue, button, declinePlanning, finishSession, open, shownQuestion } from "./support/learner.js";

const NOW = Date.parse("2027-02-04T12:00Z");
const lessons = course.lessons.filter((lesson) => lesson.track === "gpu");
const link = (page, name) => page.getByRole("link", { name });
const ticked = (page) => page.locator(".check:has(:checked)");
const tick = (page, name) => page.getByRole("checkbox", { name, exact: true });

test.beforeEach(({ page }) => page.clock.setFixedTime(NOW));

test("a check skips only what was answered rightly, offers the rest, and names the topic that the session opens on", async ({ page }) => {
  const known = lessons.slice(0, 20);
  await page.goto("./#/when/gpu");
  await page.getByLabel("Exam date").fill("2027-03-11");
  await open(page, "#/placement/gpu");
  await button(page, "Start the check").click();
  const asked = await finishSession(page, (question) => known.some((lesson) => lesson.id === question.topic));
  expect(new Set(asked.map((question) => question.topic)).size).toBe(15);
  await expect(page.getByRole("heading", { name: "Your starting point" })).toBeVisible();
  const shown = known.filter((lesson) => asked.some((question) => question.topic === lesson.id));
  const skipped = await ticked(page).allTextContents();
  expect(skipped.length).toBeGreaterThan(3);
  expect(shown.map((lesson) => lesson.title)).toEqual(expect.arrayContaining(skipped));

  await page.getByLabel(/^Skip \d+ other topics too/).check();
  await expect(page.locator(".headline")).toHaveText(/^(1[5-9]|20) of/);
  const passed = Number.parseInt(await page.locator(".headline").textContent()) - 1;
  await tick(page, lessons[0].title).uncheck();
  await expect(page.locator(".headline")).toHaveText(`${passed} of ${lessons.length} topics skipped`);
  await expect(tick(page, lessons[0].title)).toBeFocused();
  await expect(page.locator(".row .title").first()).toHaveText(lessons[0].title);
  await link(page, "Go to today's session").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(lessons[0].title);
  await open(page, "#/learn");
  await expect(page.locator(".map-tally")).toContainText(`${passed} skipped`);
  await expect(page.locator(".map-tally")).not.toContainText("begun");
});

test("a check that was left half done is resumed", async ({ page }) => {
  await page.goto("./#/placement/gpu");
  await button(page, "Start the check").click();
  await answerAndContinue(page, true);
  const address = page.url();
  await open(page, "#/placement/gpu");
  await button(page, "Resume the check").click();
  await expect(page).toHaveURL(address);
});

test("a start by name skips only the goal's topics, so a module that is added later is taught", async ({ page }) => {
  await page.goto("./#/when/gpu");
  await page.getByText("What is on it?").click();
  await tick(page, "All of it").uncheck();
  await tick(page, "Warps").check();
  await tick(page, "Performance").check();
  await open(page, "#/learn/roofline");
  await expect(button(page, "Start my plan here")).toBeVisible();
  await open(page, "#/learn/coalescing");
  await expect(page.getByRole("heading", { level: 1 })).toContainText(/coalescing/i);
  await expect(button(page, "Start my plan here")).toHaveCount(0);
  await open(page, "#/placement/gpu");
  const first = page.getByLabel("First topic to study");
  await expect(first).toContainText("The roofline");
  const titles = await first.locator("option").allTextContents();
  const earlier = titles.indexOf("The roofline");
  await first.selectOption({ label: "The roofline" });
  await button(page, "Start here").click();
  await expect(page.locator(".headline")).toHaveText(`${earlier} of ${titles.length} topics skipped`);

  await open(page, "#/when");
  await page.getByText("What is on it?").click();
  await tick(page, "Memory").check();
  await open(page, "#/learn");
  await expect(page.locator(".map-tally")).toContainText(`· ${earlier} skipped`);
});

test("a lesson can be made the start, and a topic before it put back", async ({ page }) => {
  await page.goto(`./#/learn/${lessons[5].id}`);
  await button(page, "Start my plan here").click();
  await button(page.getByRole("dialog"), "Start here").click();
  await expect(page.locator(".headline")).toHaveText(`5 of ${lessons.length} topics skipped`);
  await expect(page.locator(".row .title")).toHaveText(lessons.slice(5, 8).map((lesson) => lesson.title));
  await tick(page, lessons[2].title).uncheck();
  await page.reload();
  await expect(page.locator(".headline")).toHaveText(`4 of ${lessons.length} topics skipped`);
  await link(page, "Go to today's session").click();
  await declinePlanning(page);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(lessons[2].title);
});

test("a cram keeps to the modules that are on the test, and Today leads back to them", async ({ page }) => {
  await page.goto("./#/when/gpu");
  await expect(button(page, "Tomorrow")).toBeInViewport({ ratio: 1 });
  await page.getByText("What is on it?").click();
  await tick(page, "All of it").uncheck();
  await expect(page.getByText("With none ticked, you study them all.")).toBeVisible();
  await tick(page, "AMD").check();
  await expect(page.locator(".on-the-test summary")).toContainText(/1 of \d+ modules/);
  await page.reload();
  await button(page, "Tomorrow").click();
  expect((await answerAndContinue(page, true)).module).toBe("amd");

  await open(page, "#/");
  await link(page, "Choose what is on the test").click();
  await expect(ticked(page)).toHaveText(["AMD"]);
  await button(page, "Cram").click();
  await expect(page.locator(".context")).toHaveText(/^2 of /);
  await page.goBack();
  await tick(page, "Memory").check();
  await page.clock.setFixedTime(NOW + 60_000);
  await tick(page, "AMD").uncheck();
  await button(page, "Cram").click();
  await expect(page.locator(".context")).toHaveText(/^1 of /);
  expect((await shownQuestion(page))?.module).not.toBe("amd");
});

test("Learn counts the questions of a goal that is only a set", async ({ page }) => {
  await page.goto("./#/start/essentials");
  await answer(page, true);
  await open(page, "#/learn");
  await expect(page.locator(".map-tally")).toHaveText(/^Your goal, Exam essentials: 1 of \d{3} met$/);
  await expect(page.locator(".map", { hasText: "Not in your goal" }).first()).toBeVisible();
});

test("a part of a track is still offered a starting point, and a certificate is not asked what is on it", async ({ page }) => {
  await page.goto("./#/when/gpu");
  await page.getByText("What is on it?").click();
  await tick(page, "AMD").uncheck();
  await page.getByLabel("Exam date").fill("2027-03-11");
  await open(page, "#/");
  await expect(link(page, "Find my level")).toHaveAttribute("href", "#/placement/gpu");
  await open(page, "#/learn");
  await expect(page.locator(".map-tally")).toContainText(/0 of your goal's \d+ topics/);
  await expect(page.locator(".map", { hasText: "Not in your goal" }).getByRole("heading")).toHaveText(["AMD"]);
  await page.getByRole("link", { name: "Cheat sheet", exact: true }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(/^Cheat sheet: \d+ modules of GPU architecture$/);
  await open(page, "#/placement/gpu");
  const firstTopics = page.getByLabel("First topic to study");
  await expect(firstTopics).toContainText("Occupancy");
  await expect(firstTopics).not.toContainText("CDNA");
  await open(page, "#/when/aiio");
  await button(page, "Make it my goal instead").click();
  await expect(page.getByRole("heading", { name: "When is your test?" })).toBeVisible();
  await expect(page.getByText("What is on it?")).toHaveCount(0);
});
