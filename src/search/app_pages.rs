//! The app's own pages, for a learner who searches for what to do and not for a fact.

use crate::decks::DeckPage;
use crate::route::Route;

/// Each with its name and what it is for.
pub static APP_PAGES: [(Route, &str, &str); 6] = [
    (
        Route::Progress,
        "Readiness",
        "How ready you are to pass your exam or test, your weak spots, and your progress.",
    ),
    (Route::Exams, "Mock exams", "Sit a timed practice test, and see your results."),
    (Route::Goal, "Goal and plan", "Set or change your exam date, and how long to study each day."),
    (Route::Cheat(None), "Cheat sheet", "The key facts of your goal, to print."),
    (
        Route::Decks(DeckPage::List),
        "Decks",
        "Import, write, export or delete your own questions and flashcards, or cards from Anki or Quizlet.",
    ),
    (
        Route::Settings,
        "Settings and offline use",
        "Save or restore a backup, reset your progress, or install the app to work offline.",
    ),
];
