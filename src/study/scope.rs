use crate::bank::{Course, Listed};

/// So many modules of one track are counted in a title, and not named.
const COUNTED_FROM: usize = 3;

/// A part of the course, named by the ids of tracks, modules, topics and sets.
pub struct Scope {
    topics: Vec<bool>,
    sets: Vec<usize>,
    /// The titles of what was named.
    titles: Vec<String>,
}

impl Scope {
    /// With no ids, the whole course.
    pub fn new(course: &Course, ids: &[String]) -> Self {
        let named = |id: &String| ids.contains(id);
        let includes = |topic: usize| {
            let module = &course.modules[course.topics[topic].module];
            ids.is_empty()
                || named(&course.topics[topic].id)
                || named(&module.id)
                || named(&course.tracks[module.track].id)
        };
        let mut modules_named = vec![0; course.tracks.len()];
        for module in course.modules.iter().filter(|module| named(&module.id)) {
            modules_named[module.track] += 1;
        }
        let parts = course.tracks.iter().zip(&modules_named).filter(|&(_, &count)| count >= COUNTED_FROM);
        let parts = parts.map(|(track, count)| format!("{count} modules of {}", track.title));
        let modules = course.modules.iter().filter(|module| modules_named[module.track] < COUNTED_FROM);
        let titles = (course.sets.iter().map(|set| (&set.id, &set.title)))
            .chain(course.tracks.iter().map(|track| (&track.id, &track.title)))
            .chain(modules.map(|module| (&module.id, &module.title)))
            .chain(course.topics.iter().map(|topic| (&topic.id, &topic.title)));
        Self {
            topics: (0..course.topics.len()).map(includes).collect(),
            sets: ids.iter().filter_map(|id| course.set_index(id)).collect(),
            titles: parts.chain(titles.filter(|(id, _)| named(id)).map(|(_, title)| title.clone())).collect(),
        }
    }

    /// Whether `ids` name this set, or every topic under this track, module or topic.
    pub fn includes(course: &Course, ids: &[String], id: &str) -> bool {
        let (whole, part) = (Self::new(course, ids), Self::new(course, &[id.into()]));
        let has_topics = part.topics.iter().zip(&whole.topics).all(|(&wanted, &present)| present || !wanted);
        !ids.is_empty() && has_topics && part.sets.iter().all(|set| whole.sets.contains(set))
    }

    /// The shortest list of ids for `ids` with `id` added or taken away.
    pub fn edited(course: &Course, ids: &[String], id: &str, is_included: bool) -> Vec<String> {
        let (before, part) = (Self::new(course, ids), Self::new(course, &[id.into()]));
        let has_topic = |topic: usize| {
            if part.topics[topic] { is_included } else { !ids.is_empty() && before.topics[topic] }
        };
        let has_set =
            |set: &usize| if part.sets.contains(set) { is_included } else { before.sets.contains(set) };
        let has_module = |module: usize| course.topics_in(module).all(has_topic);
        let mut edited: Vec<&String> =
            (0..course.sets.len()).filter(has_set).map(|set| &course.sets[set].id).collect();
        for (index, track) in course.tracks.iter().enumerate() {
            if course.modules_in(index).all(has_module) {
                edited.push(&track.id);
                continue;
            }
            for module in course.modules_in(index) {
                if has_module(module) {
                    edited.push(&course.modules[module].id);
                } else {
                    edited.extend(
                        course
                            .topics_in(module)
                            .filter(|&topic| has_topic(topic))
                            .map(|topic| &course.topics[topic].id),
                    );
                }
            }
        }
        edited.into_iter().cloned().collect()
    }

    pub fn title(&self) -> String {
        match self.titles.as_slice() {
            [] if self.topics.contains(&true) => "Everything".into(),
            [] => "Nothing chosen".into(),
            [only] => only.clone(),
            [first, rest @ ..] => format!("{first} and {} more", rest.len()),
        }
    }

    /// The topic through which the question is in scope.
    pub fn home_of(&self, question: &impl Listed) -> Option<usize> {
        let question = question.place();
        let is_in_set = question.sets.iter().any(|set| self.sets.contains(set));
        question.topics().find(|&topic| is_in_set || self.topics[topic])
    }

    pub fn contains(&self, question: &impl Listed) -> bool {
        self.home_of(question).is_some()
    }

    pub fn has_set(&self, set: usize) -> bool {
        self.sets.contains(&set)
    }

    pub fn has_whole_topic(&self, topic: usize) -> bool {
        self.topics[topic]
    }
}
