use leptos::prelude::*;

#[derive(Clone, Copy)]
pub enum Icon {
    Today,
    Learn,
    Practice,
    Exam,
    Progress,
    Labs,
    Code,
    Decks,
    Glossary,
    Search,
    Settings,
    About,
    More,
    Close,
    Flag,
    Undo,
    Right,
    Back,
    Forward,
    Down,
    Grid,
}

/// It is drawn in index.html, for the screen that comes before the app.
pub fn logo() -> AnyView {
    view! { <svg class="logo" aria-hidden="true"><use_ href="#logo" /></svg> }.into_any()
}

impl Icon {
    pub fn view(self) -> AnyView {
        view! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=self.strokes() /></svg> }
            .into_any()
    }

    fn strokes(self) -> &'static str {
        match self {
            Self::Today => "M4 6h16v14H4zM4 10h16M8 3v4M16 3v4M9 15l2 2 4-4",
            Self::Learn => "M12 6c-2-1.5-5-2-9-2v14c4 0 7 .5 9 2 2-1.5 5-2 9-2V4c-4 0-7 .5-9 2zv14",
            Self::Practice => "M12 3a9 9 0 1 0 .01 0zM12 7.5a4.5 4.5 0 1 0 .01 0zM12 12h.01",
            Self::Exam => "M12 5.5a8 8 0 1 0 .01 0zM12 9.5v4l2.5 2M9.5 2.5h5",
            Self::Progress => "M5 20v-6M12 20V9M19 20V4",
            Self::Labs => "M7 7h10v10H7zM10 3v4M14 3v4M10 17v4M14 17v4M3 10h4M3 14h4M17 10h4M17 14h4",
            Self::Code => "m8 7-5 5 5 5M16 7l5 5-5 5M13.5 5l-3 14",
            Self::Decks => "M3 9h14v11H3zM7 9V5h14v11h-4",
            Self::Glossary => "M3 18 7.5 6 12 18M4.5 14h6M15 9h6l-6 9h6",
            Self::Search => "M10.5 4a6.5 6.5 0 1 0 .01 0zM15.5 15.5 21 21",
            Self::Settings => {
                "M4 7h8M17 7h3M4 17h3M12 17h8M14.5 4.5a2.5 2.5 0 1 0 .01 0zM9.5 14.5a2.5 2.5 0 1 0 .01 0z"
            }
            Self::About => "M12 3a9 9 0 1 0 .01 0zM12 11v5M12 8h.01",
            Self::More => "M4 7h16M4 12h16M4 17h16",
            Self::Close => "M6 6l12 12M18 6 6 18",
            Self::Flag => "M6 21V4h13l-3 4.5 3 4.5H6",
            Self::Undo => "M8 5 4 9l4 4M4 9h10a5.5 5.5 0 0 1 0 11h-3",
            Self::Right => "m5 12.5 4.5 4.5L19 7.5",
            Self::Back => "m14 6-6 6 6 6",
            Self::Forward => "m10 6 6 6-6 6",
            Self::Down => "m6 10 6 6 6-6",
            Self::Grid => "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
        }
    }
}
