import { readFile } from "node:fs/promises";
import { course, studyQuestions } from "./support/course.js";
import { chooseFile, confirmImport, importDeck, paste, sample, syntheticDeck } from "./support/decks.js";
import { expect, test } from "./support/fixtures.js";
import { button, downloadBackup, open, restore, stored } from "./support/learner.js";

const SALT = "1. Which is table salt?\n*a) Halite\nb) Calcite\n";
const link = (page, name) => page.getByRole("link", { name });

async function answerSalt(page) {
  await page.getByRole("radio", { name: "Halite" }).check();
  await button(page, "Check").click();
  await expect(page.getByRole("status")).toHaveText("Correct");
}

async function download(page) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Download").click()]);
  return readFile(await file.path(), "utf8");
}

test.beforeEach(async ({ page }) => {
  await page.goto("./#/decks");
  await expect(page.getByRole("heading", { name: "Decks" })).toBeVisible();
});

test("the preview shows each question and each skipped line before a deck is stored @both", async ({ page }) => {
  await paste(page, sample("marked-answers.txt"));
  await expect(page.locator(".previews > li")).toHaveCount(2);
  await expect(page.locator(".previews .option.right")).toHaveText([/Local memory/, /cudaMemcpy\(\)/]);
  await expect(page.getByText("Line 15: Memory Basics Set 4")).toBeVisible();
  await expect(page.locator(".previews > li").first()).toBeInViewport();
  expect(Object.keys(await stored(page)).filter((key) => !key.includes("draft:"))).toEqual([]);
  await confirmImport(page);
  await page.reload();
  await expect(page.getByRole("heading", { name: /Memory Basics Set 4/ })).toBeVisible();
});

test("the layout can be overridden, and notes merged and split", async ({ page }) => {
  const cards = page.locator(".previews > li");
  await paste(page, sample("notes.txt"));
  await button(page, "Merge with the one above").last().click();
  await expect(cards).toHaveCount(4);
  await button(page, "Split").last().click();
  await button(page, "Why it matters").click();
  await expect(cards.locator(".prompt").last()).toHaveText("Why it matters");
  await page.getByText("Change how it is read").click();
  await page.getByLabel("Layout").selectOption({ label: "Moodle GIFT" });
  await expect(page.getByText("0 questions. Read as: Moodle GIFT.")).toBeVisible();
});

test("repeated rows are pointed out, and left out when asked", async ({ page }) => {
  await paste(page, "Salt\tNaCl\nChalk\tCaCO3\nSalt\tNaCl\nChalk\tCaCO3");
  const cards = page.locator(".previews > li");
  await expect(cards.nth(2)).toContainText("Repeats line 1");
  await expect(page.locator(".launcher")).toContainText("Adds 4 questions");
  await page.getByLabel("Leave out 2 repeats").check();
  await expect(page.locator(".launcher")).toContainText("Adds 2 questions");
  await button(page, "Put back").last().click();
  await page.getByLabel("Deck name").fill("Minerals");
  await expect(page.locator(".launcher")).toContainText("Adds 3 questions");
  await confirmImport(page);
  await expect(page.getByText("Imported 3 questions into “Minerals”.")).toBeVisible();
  await open(page, "#/decks");
  await paste(page, "Salt\tNaCl\nChalk\tCaCO3\nSalt\tNaCl\nChalk\tCaCO3\nLime\tCaO");
  await expect(page.getByLabel("Leave out 1 repeat")).toBeChecked();
  await expect(page.locator(".launcher")).toContainText("1 new, 3 the same, 1 left out");
});

test("a deck works in search, practice, review, mocks and progress", async ({ page }) => {
  await importDeck(page, "Minerals", SALT);
  const deck = new URL(page.url()).hash.split("/")[2];
  await open(page, "#/");
  await link(page, "Your decks").click();
  await answerSalt(page);
  await open(page, `#/decks/${deck}`);
  await expect(page.getByLabel("Include in my daily review")).toBeChecked();
  await link(page, "Practice this deck").click();
  await button(page, "Start").click();
  await answerSalt(page);
  await open(page, "#/search?q=table%20salt");
  await link(page, /table salt/).click();
  await answerSalt(page);
  await expect(link(page, "Edit this question")).toBeVisible();
  await expect(page.getByText("Report a problem")).toHaveCount(0);
  await open(page, `#/exam/new?in=own-deck-${deck}:1&length=1`);
  await button(page, "Start").click();
  await expect(page.locator(".prompt")).toHaveText("Which is table salt?");
  await open(page, "#/progress");
  await expect(page.getByText("Minerals").first()).toBeVisible();
});

test("importing again updates, and keeps progress", async ({ page }) => {
  await importDeck(page, "Minerals", SALT);
  const deck = new URL(page.url()).hash.split("/")[2];
  await open(page, "#/search?q=table%20salt");
  await link(page, /table salt/).click();
  await answerSalt(page);
  await paste(page, `${SALT}c) Quartz`);
  await expect(page.getByLabel("Deck name")).toHaveValue("Minerals");
  await expect(page.getByText("1 updated. Progress is kept.")).toBeVisible();
  await confirmImport(page);
  await expect(page.getByText("1 question", { exact: true })).toBeVisible();
  await open(page, `#/practice?in=deck-${deck}&from=unseen`);
  await expect(button(page, "Start")).toBeDisabled();
});

test("keyless questions are keyed with one tap each, and a suggestion waits to be confirmed @both", async ({ page }) => {
  await importDeck(page, "Bank", `1. True or false: Shared memory is divided into 32 banks.\n2. Which is table salt?\na) Halite\nb) Calcite\n3. Chalk is mostly _____.`);
  await expect(link(page, "Practice this deck")).toHaveCount(0);
  await link(page, "Give answers").click();
  await expect(page.locator(".suggestion")).toContainText("True");
  await expect(page.locator(".evidence > li")).toHaveCount(3);
  await expect(page.locator(".evidence mark").first()).toBeVisible();
  await link(page, "Search for this question").click();
  await expect(page.getByLabel("Search the course")).toHaveValue(/32 banks/);
  await page.goBack();
  await expect(page.getByText("3 left")).toBeVisible();
  await expect(button(page, "Use this answer")).toBeVisible();
  const gap = (card) => card.querySelector("button").getBoundingClientRect().top - card.querySelector(".minor").getBoundingClientRect().bottom;
  expect(await page.locator(".suggestion").evaluate(gap)).toBeGreaterThan(7);
  await button(page, "Use this answer").click();
  await page.getByRole("button", { name: "Calcite" }).click();
  await expect(page.getByText("1 left")).toBeVisible();
  await button(page, "Undo").click();
  await page.getByRole("button", { name: "Halite" }).click();
  await page.getByLabel("Answer", { exact: true }).fill("calcite");
  await page.keyboard.press("Enter");
  await link(page, "Back to the deck").click();
  await page.getByText("Which is table salt?").click();
  await expect(page.locator(".option.right")).toContainText("Halite");
});

test("a later version of a test says that it withdraws a suggested answer", async ({ page }) => {
  const quiz = "1. How many threads are grouped together in a warp?\na) 16\nb) 32\nc) 64\n2. Which is table salt?\na) Halite\nb) Calcite\n3. Which is chalk?\na) Halite\nb) Calcite";
  await importDeck(page, "Test", quiz);
  await link(page, "See suggestions").click();
  await button(page, "Accept").click();
  await paste(page, quiz.replace("64", "128"));
  await expect(page.getByText("A suggested one is withdrawn if its question has changed.")).toBeVisible();
  await expect(page.getByText("it is left with none until you give one")).toHaveCount(1);
});

test("suggested answers are accepted or rejected together, and say where they came from", async ({ page }) => {
  const quiz = [
    "1. How many threads are grouped together in a warp?\na) 16\nb) 32\nc) 64",
    "2. AMD's interconnect between its GPUs is called ____.",
    "3. True or false: Shared memory is divided into 16 banks.",
    "4. Which is table salt?\na) Halite\nb) Calcite",
  ];
  await importDeck(page, "Test", quiz.join("\n"));
  await link(page, "See suggestions").click();
  await expect(page.getByText("an answer for 3 of 4 questions")).toBeVisible();
  await button(page, "Select all").click();
  await page.getByLabel("Use this answer").last().uncheck();
  await page.reload();
  await expect(page.getByText("2 of 3 selected")).toBeVisible();
  await button(page, "Accept").click();
  await expect(page.getByText("2 questions cannot be studied")).toBeVisible();
  await button(page, "Undo").click();
  await expect(page.getByText("4 questions cannot be studied")).toBeVisible();
  await link(page, "See suggestions").click();
  await button(page, "Accept").click();
  await page.getByText("Suggested answer ·").first().click();
  await expect(page.locator(".option.right")).toContainText("32");
  await expect(page.getByText("The answer “32” was suggested by the app")).toBeVisible();
  await link(page, "Give answers").click();
  await expect(page.locator(".evidence")).toBeVisible();
  await expect(page.locator(".suggestion")).toHaveCount(0);
});

test("a less sure suggestion waits to be selected, and the choice is kept", async ({ page }) => {
  const quiz = [
    "1. How many threads are grouped together in a warp?\na) 16\nb) 32\nc) 64",
    "2. A warp consists of ____ threads.",
    "3. The slowest memory on a GPU is ____.",
  ];
  await importDeck(page, "Test", quiz.join("\n"));
  await link(page, "See suggestions").click();
  const boxes = (filter) => page.locator(".card", { has: page.locator(".suggested") }).filter(filter).getByLabel("Use this answer");
  const weak = boxes({ hasText: "less surely" }).first();
  await expect(boxes({ hasNotText: "less surely" }).first()).toBeChecked();
  await expect(weak).not.toBeChecked();
  await weak.check();
  await page.reload();
  await expect(weak).toBeChecked();
  await button(page, "Accept").click();
  await expect(page.getByText("Saved 2 suggested answers.")).toBeVisible();
});

test("questions are added, edited, moved and deleted, and decks renamed and deleted, with undo", async ({ page }) => {
  await importDeck(page, "Other", "Chalk\tCalcite");
  await open(page, "#/decks");
  await button(page, "Start an empty deck").click();
  await page.getByLabel("Deck name").fill("Mine");
  await button(page, "Save").click();
  await link(page, "Add a question").click();
  await button(page, "Save").click();
  await expect(page.getByRole("alert")).toContainText("has no text");
  await page.getByLabel("Question", { exact: true }).fill("Hardest?");
  await page.getByLabel("Kind").selectOption({ label: "Single choice" });
  await page.getByLabel("Option 1", { exact: true }).fill("Talc");
  await page.getByLabel("Option 2", { exact: true }).fill("Diamond");
  await page.getByLabel("Right: option 2").check();
  await button(page, "Save").click();
  await page.getByText("Hardest?").click();
  await link(page, "Edit or move").click();
  await page.getByLabel("Question", { exact: true }).fill("Which is hardest?");
  await page.getByRole("combobox", { name: "Deck" }).selectOption({ label: "Other" });
  await button(page, "Save").click();
  await page.getByText("Which is hardest?").click();
  await button(page, "Delete").click();
  await expect(page.locator(".entry")).toHaveCount(1);
  await button(page, "Undo").click();
  await expect(page.locator(".entry")).toHaveCount(2);
  await button(page, "Rename").click();
  await page.getByLabel("Deck name").fill("Rocks");
  await button(page, "Save").click();
  await button(page, "Delete deck").click();
  await expect(page.getByText("Deleted “Rocks”.")).toBeVisible();
  await button(page, "Undo").click();
  await expect(link(page, "Rocks 2 questions")).toBeVisible();
});

test("decks outlast a reset, and travel in a backup", async ({ page }) => {
  await importDeck(page, "Minerals", SALT);
  const backup = await downloadBackup(page);
  await button(page, "Reset progress").click();
  await page.getByRole("button", { name: "Erase" }).click();
  await open(page, "#/decks");
  await expect(link(page, "Minerals")).toBeVisible();
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await restore(page, backup);
  await expect(page.getByText("Restored")).toBeVisible();
  await open(page, "#/search?q=table%20salt");
  await expect(link(page, /table salt/)).toBeVisible();
});

test("a session survives another tab deleting its deck", async ({ page, context }) => {
  await importDeck(page, "Minerals", SALT);
  const other = await context.newPage();
  await other.goto(page.url());
  await link(page, "Practice this deck").click();
  await button(page, "Start").click();
  await expect(page.locator(".prompt")).toBeVisible();
  await button(other, "Delete deck").click();
  await expect(page.locator(".prompt")).toHaveCount(0);
  await expect(page.locator("#app h1")).toBeVisible();
});

test("markup in a deck is shown as text, and neither runs nor loads", async ({ page }) => {
  const markup = "<img src=http://127.0.0.1:1/x.png onerror=window.ran=1><script>window.ran=1</script>";
  await importDeck(page, markup.slice(0, 60), `${markup}\tback`);
  await page.locator(".entry summary").click();
  await expect(page.locator(".prompt")).toHaveText(markup);
  await expect(page.locator("#app img, #app script")).toHaveCount(0);
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
});

test("a file that cannot be read is told how to be saved, and UTF-16 is read", async ({ page }) => {
  for (const [contents, remedy] of [
    [`%PDF-1.7${" ".repeat(4e6)}`, "copy the text"],
    ["PK\x03\x04\0collection.anki2", "Notes in Plain Text"],
    [Buffer.from("caf\xe9,coffee", "latin1"), "Line 1 is not valid Unicode"],
    ["a,b\n".repeat(1e6), "3 MB"],
  ]) {
    await chooseFile(page, "deck", contents);
    await expect(page.getByRole("alert")).toContainText(remedy);
  }
  await chooseFile(page, "units.txt", Buffer.from("\ufeffµ\tmicro\r\n", "utf16le"));
  await expect(page.locator(".prompt")).toHaveText("µ");
});

test("5,000 cards fit, are drawn a page at a time, and more are refused before Import", async ({ page }) => {
  await chooseFile(page, "Large.csv", syntheticDeck(5000));
  await expect(page.locator(".previews > li")).toHaveCount(20);
  await confirmImport(page);
  await page.reload();
  await button(page, "Next").click();
  await expect(page.getByText("21–40 of 5,000")).toBeVisible();
  await page.getByLabel("Find in this deck").fill("number 4999");
  await expect(page.locator(".entry")).toHaveCount(1);
  await chooseFile(page, "More.csv", syntheticDeck(3000).replaceAll("term", "word"));
  await expect(page.getByRole("alert")).toContainText("limit of 1.5 MB");
  await expect(button(page, "Import")).toHaveCount(0);
});

test("a deck and the course are exported, without unseen reserved questions", async ({ page }) => {
  await importDeck(page, "Sums", "=1+1\t2");
  await button(page, "Export").click();
  await page.getByRole("radio", { name: "CSV" }).check();
  await expect(page.getByText("apostrophe")).toBeVisible();
  expect(await download(page)).toContain(`"'=1+1"`);
  await open(page, "#/decks/export");
  await page.getByRole("radio", { name: "Moodle GIFT" }).check();
  const gift = await download(page);
  const exported = course.questions.filter((question) => gift.includes(`::${question.id}::`));
  expect(exported).toEqual(studyQuestions);
});
