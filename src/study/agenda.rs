//! What is left of today's session. Today's counts and the session behind its button both come from here.

use fastrand::Rng;

use super::plan::Plan;
use super::session::Session;
use super::speed::minutes_with_reading;
use super::{Catalog, History};
use crate::progress::{Day, Mark};

#[derive(Clone, Debug, PartialEq)]
pub struct Agenda {
    pub plan: Plan,
    /// Its current question is absent if there is nothing to do.
    pub session: Session,
    /// Whether it carries on the session that was under way.
    pub is_resumed: bool,
    /// Of the questions waiting in the session. A miss that comes back is a review.
    pub reviews: usize,
    pub new: usize,
    pub minutes: u32,
}

impl Agenda {
    /// The plan may have changed since `under_way` began: by a setting, a restore, practice or the turn of the day.
    pub fn new(
        catalog: &Catalog,
        history: &History,
        today: Day,
        under_way: Option<Session>,
        rng: &mut Rng,
    ) -> Self {
        let plan = Plan::new(catalog, history, today);
        let queue = plan.queue(catalog);
        let resumed = under_way.and_then(|mut session| {
            if session.attempt().is_some() {
                session.advance_in(catalog);
            }
            session
                .retain(|item| catalog.listing(item).is_some() && !history.is_marked(Mark::Suspended, item));
            session.following(&queue, rng)
        });
        let is_resumed = resumed.is_some();
        let session = resumed.unwrap_or_else(|| Session::daily(&queue, rng));
        let reviews = session.waiting().filter(|item| history.records.contains_key(item)).count();
        let minutes = minutes_with_reading(&Vec::from_iter(session.waiting()), catalog, history, today);
        Self { new: session.steps_left() - reviews, plan, session, is_resumed, reviews, minutes }
    }

    pub fn is_empty(&self) -> bool {
        self.session.current().is_none()
    }
}
