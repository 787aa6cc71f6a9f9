import { readFileSync } from "node:fs";
import { course, firstOfKind, squash, studyQuestions } from "./support/course.js";
import { expect, test } from "./support/fixtures.js";
import { answer, button, finishSession, open, savedAnswers } from "./support/learner.js";

test("a lesson defines its terms in place, records its questions, and leads on @both", async ({ page }) => {
  const [first, second] = course.lessons;
  await page.goto("./#/learn");
  await page.getByRole("link", { name: "Read it" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(first.title);

  const term = page.locator(".term").first();
  await term.click();
  await expect(page.getByRole("dialog").locator(".text")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(term).toBeFocused();

  const question = page.locator(".embedded:has([type=radio])").first();
  await question.getByRole("radio").first().check();
  await button(question, "Check").click();
  await expect(question.getByRole("status")).toHaveText(/^(Correct|Incorrect)$/);
  await button(page, "Next lesson").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(second.title);
  await open(page, "#/learn");
  await expect(page.locator(".hero .headline")).toHaveText(second.title);
  await expect(page.getByRole("link", { name: first.title })).toContainText("Read · 1 of");
  expect(await savedAnswers(page)).toMatchObject([{ mode: "lesson" }]);
});

test("every lesson draws at 320 px with nothing cut off", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto("./");
  for (const lesson of course.lessons) {
    await open(page, `#/learn/${lesson.id}`);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(lesson.title);
    await expect(page.locator(".embedded .prompt").first()).toBeVisible();
    const clipped = await page.locator(".lesson-block > figure text").evaluateAll((labels) => {
      const isOutside = (box, frame) => box.left < frame.left || box.right > frame.right;
      return labels.filter((label) => isOutside(label.getBoundingClientRect(), label.closest("figure").getBoundingClientRect())).map((label) => label.textContent);
    });
    expect.soft(clipped, lesson.id).toEqual([]);
    expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), lesson.id).toBe(320);
    await expect.soft(page.locator(".meaning.wrong"), lesson.id).toHaveCount(0);
  }
});

test("feedback links to the lesson, and Back returns to it", async ({ page }) => {
  await page.goto("./#/start/gpu");
  const question = await answer(page, false);
  await page.locator(`a[href="#/learn/${question.topic}?at=${question.passage}"]`).click();
  await expect(page.locator(".lesson")).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("status")).toHaveText("Incorrect");
});

test("testing out of a module takes it off the plan only on a pass", async ({ page }) => {
  for (const misses of [3, 2]) {
    await page.goto("./#/learn");
    await button(page, "Test out").first().click();
    expect(await finishSession(page, (question, position) => position >= misses)).toHaveLength(10);
    await expect(page.getByText(misses === 2 ? "You have tested out" : "stays in your plan")).toBeVisible();
  }
  await open(page, "#/learn");
  await expect(page.locator(".hero .headline")).toHaveText("GPC, TPC and SM");
  await button(page, "Study it anyway").click();
  await expect(page.locator(".hero .headline")).toHaveText(course.lessons[0].title);
});

test("search puts the best result first, opens a lesson at its passage, and shows no answers @both", async ({ page }) => {
  await page.goto("./#/search?q=MI250X%20graphics%20compute%20dies");
  const results = page.getByRole("list", { name: "Results" }).getByRole("listitem");
  await results.first().getByRole("link").click();
  await expect(page.locator(".passage")).toContainText("two Graphics Compute Dies");
  await expect(page.locator(".passage")).toBeInViewport();

  await page.goto("./#/search?q=bitcoin%20mining");
  await expect(page.getByText(/^\d+ results, none with “bitcoin”$/)).toBeVisible();

  await page.goto("./#/search");
  await page.getByLabel("Search the course").pressSequentially("OCCUPAN");
  await expect(results.first()).toContainText("Occupancy Glossary");
  await expect(results).toHaveCount(10);
  await button(page, "Show more").click();
  await expect(results).toHaveCount(30);
  await page.reload();
  await expect(results).toHaveCount(30);
  await page.getByRole("radio", { name: /Labs \d/ }).check();
  await expect(results.first().getByRole("link")).toHaveAttribute("href", /lab\/occupancy/);
  await page.getByRole("radio", { name: /All \d/ }).check();
  await page.locator('a[href="#/glossary/occupancy"]').click();
  await expect(page.getByRole("heading", { name: "Occupancy", exact: true })).toBeInViewport();
  await page.goBack();
  await expect(page.getByLabel("Search the course")).toHaveValue("OCCUPAN");

  const blank = studyQuestions.find(({ kind, prompt, answers }) => kind === "blank" && !prompt.toLowerCase().includes(answers[0].toLowerCase()));
  await page.getByLabel("Search the course").fill(blank.answers[0]);
  await expect(results.first()).toContainText(new RegExp(blank.answers[0].split(/\W/)[0], "i"));
  await page.getByRole("radio", { name: /Questions \d/ }).check();
  await expect(page.locator(`a[href="#/q/${blank.id}"]`)).toHaveCount(0);
});

test("the glossary is read by letter or subject, and finds a term by another vendor's name for it", async ({ page }) => {
  await page.goto("./#/glossary");
  const term = (name) => page.getByRole("heading", { name, exact: true });
  await expect(term("Amdahl's law")).toBeVisible();
  await page.getByRole("radio", { name: "W", exact: true }).check();
  await expect(term("Warp")).toBeVisible();
  await expect(term("Amdahl's law")).toBeHidden();
  await page.getByLabel("Subject").selectOption({ label: "AMD" });
  await expect(term("CDNA")).toBeVisible();
  await expect(term("Warp")).toBeHidden();
  await page.getByLabel("Find a term").fill("wavefront");
  await expect(page.getByRole("heading", { name: "Warp", exact: true })).toBeVisible();
  await expect(page.getByRole("heading", { name: "Occupancy", exact: true })).toBeHidden();
});

test("review sheets hold the exam notes or the learner's misses, and print without the app around them @desktop", async ({ page }) => {
  const essentials = studyQuestions.filter((question) => question.sets.includes("essentials"));
  await page.goto("./#/sheet/essentials");
  await expect(page.locator(".recap")).toHaveCount(essentials.length);
  await expect(page.locator(".part.note")).toHaveCount(essentials.filter((question) => question.exam_note).length);
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("navigation")).toBeHidden();
  await page.emulateMedia({ media: "screen" });

  await open(page, `#/q/${firstOfKind("choice").id}`);
  const missed = await answer(page, false);
  await open(page, "#/sheet");
  await expect(page.locator(".recap")).toHaveCount(1);
  expect(squash(await page.locator(".recap").textContent())).toContain(squash(missed.explanation));
});

test("with no repository named, a problem report is copied", async ({ page, context }) => {
  test.skip(/^repository =/m.test(readFileSync("content/course.toml", "utf8")), "this copy of the course names its repository");
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto(`./#/q/${firstOfKind("choice").id}`);
  const question = await answer(page, true);
  await button(page, "Report a problem").click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain(`#/q/${question.id}`);
});

test("with a repository named, a problem report opens a prefilled issue", async ({ page, host }) => {
  host.folder = "target/sites/next";
  await page.goto(`./#/q/${firstOfKind("choice").id}`);
  const question = await answer(page, true);
  const issue = new URL(await page.getByRole("link", { name: "Report a problem" }).getAttribute("href"));
  expect(issue.origin + issue.pathname).toBe("https://example.com/course/issues/new");
  expect(issue.searchParams.get("title")).toContain(question.id);
  expect(issue.searchParams.get("body")).toContain(question.prompt);
});

test("Back returns to the same place on the course map", async ({ page }) => {
  await page.goto("./#/learn");
  const lesson = page.getByRole("link", { name: "ROCm and HIP" });
  await lesson.click();
  await expect(page.getByRole("heading", { level: 1, name: "ROCm and HIP" })).toBeInViewport();
  await page.goBack();
  await expect(lesson).toBeInViewport();
});
