import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import { squash, withPrompt } from "./course.js";

export const button = (page, name) => page.getByRole("button", { name, exact: true });

/** Dismisses the first session's questions about the exam and the level, if they are what comes on screen. */
export async function declinePlanning(page) {
  for (;;) {
    const shown = await page.locator(".prompt, .step").first().elementHandle();
    if ((await shown.getAttribute("class")) !== "step first-plan") return shown;
    await page.getByRole("button", { name: /^(No exam|I'm new to it)$/ }).press("Enter");
    await shown.waitForElementState("hidden");
  }
}

/** Goes on past any steps that come before a question. Gives the ids of the blocks that they showed. */
export async function readSteps(page) {
  const blocks = [];
  for (;;) {
    const shown = await declinePlanning(page);
    if ((await shown.getAttribute("class")) !== "step") return blocks;
    const showing = await page.locator(".lesson-block").evaluateAll((all) => all.map((block) => block.id));
    await button(page, "Continue").press("Enter");
    // A long step reveals more of itself before it is left.
    await page.waitForFunction(([step, before]) => !step.isConnected || step.querySelectorAll(".lesson-block").length > before, [shown, showing.length]);
    if (!(await shown.evaluate((step) => step.isConnected))) blocks.push(...showing);
  }
}

async function leave(page, shown) {
  await button(page, "Continue").press("Enter");
  await shown.waitForElementState("hidden");
}

/** The question that is or comes on screen, or nothing for a generated problem. */
export async function shownQuestion(page) {
  await readSteps(page);
  const plainText = (shown) => {
    const prompt = shown.cloneNode(true);
    for (const figure of prompt.querySelectorAll(".diagram")) figure.replaceWith(`Figure: ${figure.ariaLabel}`);
    return prompt.textContent;
  };
  return withPrompt(await page.locator(".prompt").first().evaluate(plainText));
}

async function tapOption(page, text) {
  const options = page.locator(".option");
  await options.first().waitFor();
  const texts = await options.locator(".line").allTextContents();
  const exact = texts.indexOf(text);
  const index = exact >= 0 ? exact : texts.findIndex((shown) => squash(shown).toLowerCase() === squash(text).toLowerCase());
  expect(index, `an option "${text}" among ${texts}`).toBeGreaterThanOrEqual(0);
  await options.nth(index).click();
}

/** Enters the key, or something that is not the key, without checking it. */
export async function enter(page, question, isRight) {
  const arrange = (items) => (isRight ? items : items.toReversed());
  const type = (text) => page.getByLabel("Your answer").fill(isRight ? text : "987654");
  const taps = {
    choice: () => [question.options.find((option) => option.correct === isRight).text],
    multi: () => question.options.filter((option) => option.correct === isRight).map((option) => option.text),
    truefalse: () => [String((question.answers[0] === "true") === isRight)],
    match: () => arrange(question.answers.map((pair) => pair.slice(pair.indexOf(" → ") + 3))),
    order: () => arrange(question.answers),
  }[question?.kind];
  if (taps) {
    for (const text of taps()) await tapOption(page, text);
  } else if (question?.kind !== "card") {
    await type(question?.answers[0] ?? "987654");
  }
}

/** Answers the question on screen and checks it. A flashcard is graded, which in a session moves on. */
export async function answer(page, isRight) {
  const question = await shownQuestion(page);
  if (question?.kind === "card") {
    await button(page, "Show answer").click();
    await page.getByRole("button", { name: isRight ? "Good" : "Again" }).click();
    return question;
  }
  await enter(page, question, isRight);
  await button(page, "Check").click();
  // The key of a generated problem is not in the dump, so a learner who knows it overrules the grader.
  if (!question && isRight) await button(page, "I was right").click();
  await expect(page.getByRole("status")).toHaveText(isRight ? "Correct" : "Incorrect");
  return question;
}

export async function answerAndContinue(page, isRight) {
  await readSteps(page);
  const shown = await page.locator(".prompt").elementHandle();
  const question = await answer(page, isRight);
  await (question?.kind === "card" ? shown.waitForElementState("hidden") : leave(page, shown));
  return question;
}

/** Works through a session to its summary. `isRight` is asked about each question in turn. */
export async function finishSession(page, isRight = () => true) {
  const asked = [];
  await expect(page.locator(".stage")).toBeVisible();
  while (await page.locator(".stage, main > .loading").first().isVisible()) {
    await expect(page.locator(".loading")).toHaveCount(0);
    if (!(await page.locator(".stage").isVisible())) break;
    asked.push(await answerAndContinue(page, isRight(await shownQuestion(page), asked.length)));
  }
  return asked;
}

export async function open(page, link) {
  await page.evaluate((hash) => (location.hash = hash), link);
  await expect(page.locator("#app h1")).toBeAttached();
}

export async function downloadBackup(page) {
  await open(page, "#/settings");
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Back up").click()]);
  return readFile(await download.path(), "utf8");
}

export const savedAnswers = async (page) => JSON.parse(await downloadBackup(page)).reviews;

export async function chooseBackup(page, text) {
  await open(page, "#/settings");
  await page.getByLabel("Restore from a file").setInputFiles({ name: "backup.json", mimeType: "application/json", buffer: Buffer.from(text) }, { timeout: 60_000 });
}

export async function restore(page, text) {
  await chooseBackup(page, text);
  await button(page, "Restore").click({ timeout: 60_000 });
}

export const stored = (page) => page.evaluate(() => ({ ...localStorage }));
