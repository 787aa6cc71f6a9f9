use warpwise::bank::ItemId;
use warpwise::progress::Setting;
use warpwise::study::History;
use warpwise::study::mastery::{self, Mastery};
use warpwise::study::practice::Practice;

use crate::support::{CATALOG, Diary, START};

fn questions_of(id: &str) -> Vec<ItemId> {
    Practice::of(id).matching(&CATALOG, &History::default())
}

#[test]
fn the_weakest_topic_is_the_one_got_wrong_however_well_it_is_reviewed_and_the_rest_fade() {
    let mut diary = Diary::default();
    let (missed, known) = (questions_of("occupancy"), questions_of("roofline"));
    missed[..10].iter().for_each(|&item| diary.answer(START, item, false));
    known[..10].iter().for_each(|&item| diary.answer(START, item, true));
    let occupancy = CATALOG.topic_index("occupancy").unwrap();
    for day in [0, 1, 3, 10, 30, 90] {
        missed[..10].iter().for_each(|&item| diary.answer(START + day, item, true));
        let topics = mastery::of_begun_tracks(&CATALOG, &diary.history(), START + day);
        assert_eq!(mastery::weakest(&topics), [occupancy], "day {day}");
        let accuracy = [occupancy, CATALOG.topic_index("roofline").unwrap()]
            .map(|topic| topics[topic].first_try_accuracy());
        assert_eq!(accuracy, [Some(0.0), Some(1.0)]);
    }
}

#[test]
fn every_track_of_the_goal_is_listed_once_one_is_begun() {
    let mut diary = Diary::default();
    diary.set(Setting::Goal(vec!["roofline".into(), "kernels-grids".into()]));
    diary.answer(START, questions_of("roofline")[0], true);
    let topics = mastery::of_begun_tracks(&CATALOG, &diary.history(), START);
    let is_listed = |id| topics[CATALOG.topic_index(id).unwrap()].questions > 0;
    assert_eq!(["roofline", "kernels-grids", "gpu-metrics"].map(is_listed), [true, true, false]);
}

#[test]
fn the_topics_of_a_track_add_up_to_the_goal_that_names_it() {
    for track in &CATALOG.tracks {
        let mut diary = Diary::default();
        diary.set(Setting::Goal(vec![track.id.clone()]));
        let questions = questions_of(&track.id);
        questions.iter().step_by(2).for_each(|&item| diary.answer(START, item, true));
        let history = diary.history();
        let listed: Mastery = mastery::of_begun_tracks(&CATALOG, &history, START).into_iter().sum();
        assert_eq!(listed, mastery::of_goal(&CATALOG, &history, START));
        assert_eq!(
            (listed.seen as usize, listed.questions as usize),
            (questions.len().div_ceil(2), questions.len())
        );
    }
}
