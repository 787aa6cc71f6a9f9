import { firstOfKind, squash, studyQuestions } from "./support/course.js";
import { expect, test } from "./support/fixtures.js";
import { answer, button, open, savedAnswers } from "./support/learner.js";

const feedbackOf = async (page) => squash(await page.locator(".feedback").textContent());

for (const kind of ["choice", "multi", "truefalse", "blank", "numeric", "card", "match", "order"]) {
  test(`${kind}: right and wrong are told apart, explained and recorded @both`, async ({ page }) => {
    const question = firstOfKind(kind);
    await page.goto(`./#/q/${question.id}`);
    for (const isRight of [true, false]) {
      await expect(page.getByRole("status")).toBeEmpty();
      await answer(page, isRight);
      await expect(page.getByRole("status")).toHaveText(isRight ? "Correct" : "Incorrect");
      expect(await feedbackOf(page)).toContain(squash(question.explanation));
      await expect(page.locator(`.feedback a[href="${question.sources[0].url}"]`).first()).toBeVisible();
      await page.reload();
    }
    expect((await savedAnswers(page)).map((review) => review.grade)).toEqual(["good", "again"]);
  });
}

test("no option moves when the reason for a wrong pick appears, and Why is in view @both", async ({ page }) => {
  const question = studyQuestions.find((entry) => entry.kind === "choice" && entry.exam_note);
  const wrong = question.options.filter((option) => !option.correct);
  const place = () => page.locator(".option").evaluateAll((options) => options.map((option) => [option.offsetTop, option.offsetHeight]));
  await page.goto("./#/learn");
  await expect(page.getByRole("heading", { name: "Learn" })).toBeVisible();
  await open(page, `#/q/${question.id}`);
  await expect(page.locator(".option")).toHaveCount(question.options.length);
  const pick = page.locator(".option", { hasNotText: question.options.find((option) => option.correct).text }).first();
  await pick.click();
  const picked = await pick.locator(".line").textContent();
  const { why } = wrong.find((option) => squash(option.text) === squash(picked));
  const before = await place();
  await button(page, "Check").click();
  await expect(page.getByText("Why", { exact: true })).toBeInViewport();
  await expect(page.locator(".option.wrong + .reason")).toHaveText(why);
  await expect(page.locator(".feedback-place")).toHaveAccessibleDescription(`Your pick: ${why}`);
  await expect(page.locator(".feedback .part-title")).toHaveText(["Why", "Exam note", "Source"]);
  expect(await place()).toEqual(before);
  await button(page, "Why the other options fail").click();
  await expect(page.locator(".reason")).toHaveCount(wrong.length);
});

test("options are shuffled", async ({ page }) => {
  const orders = new Set();
  for (const seed of [1, 2, 3, 4, 5]) {
    await page.goto(`./#/q/${firstOfKind("choice").id}?seed=${seed}`);
    await page.reload();
    await expect(page.locator(".option")).toHaveCount(4);
    orders.add(String(await page.locator(".option .line").allTextContents()));
  }
  expect(orders.size).toBeGreaterThan(2);
});

test("a number's reading is shown before it is graded, and has a key for its sign", async ({ page }) => {
  await page.goto(`./#/q/${firstOfKind("numeric").id}`);
  const input = page.getByLabel("Your answer");
  await expect(input).toHaveAttribute("autocorrect", "off");
  await input.fill("1,024");
  await expect(page.getByText("Read as 1024")).toBeVisible();
  await input.fill("1,02");
  await button(page, "Change sign").click();
  await expect(page.getByText("Read as -1.02")).toBeVisible();
  await input.fill("lots");
  await expect(button(page, "Check")).toBeDisabled();
});

test("a typed answer may be in full-width capitals, and the learner can overrule the grader", async ({ page }) => {
  const question = firstOfKind("blank");
  const fullWidth = question.answers[0].toUpperCase().replace(/[A-Z]/g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0));
  await page.goto(`./#/q/${question.id}`);
  await page.getByLabel("Your answer").fill(` ${fullWidth} `);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("status")).toHaveText("Correct");

  await button(page, "Undo").click();
  await answer(page, false);
  await button(page, "I was right").click();
  await expect(page.getByRole("status")).toHaveText("Correct");
  await page.goto("./#/practice?from=missed");
  await expect(page.getByText("No misses here")).toBeVisible();
});

test("a flashcard's grades show their next intervals", async ({ page }) => {
  await page.goto(`./#/q/${firstOfKind("card").id}`);
  await button(page, "Show answer").click();
  await expect(page.locator(".grade")).toHaveText(["Again 1 day", "Hard 1 day", "Good 2 days", "Easy 8 days"]);
});

test("a blank wraps like a word, and never widens the page", async ({ page }) => {
  await page.goto(`./#/q/${firstOfKind("blank").id}`);
  await expect(page.locator(".gap")).toBeVisible();
  const overhangs = await page.locator(".prompt").evaluate((prompt) =>
    Array.from({ length: 30 }, (_, step) => {
      prompt.style.width = `${170 + 5 * step}px`;
      return prompt.querySelector(".gap").getBoundingClientRect().right - prompt.getBoundingClientRect().right;
    }),
  );
  expect(Math.max(...overhangs)).toBeLessThanOrEqual(0);
});
