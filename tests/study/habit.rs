use warpwise::bank::ItemId;
use warpwise::labs::LABS;
use warpwise::progress::Action;
use warpwise::study::Settings;
use warpwise::study::challenges::SolvedChallenge;
use warpwise::study::habit::{Habit, Milestone, WeeklyGoal};
use warpwise::study::reminders::{Reminders, Weekdays};

use crate::support::{CATALOG, Diary, START, noon};

/// A letter a day, ending with today: `x` for study.
fn diary_of(days: &str) -> Diary {
    let mut diary = Diary::default();
    for (letter, day) in days.chars().zip(1 - days.len() as i32..) {
        if letter == 'x' {
            diary.answer(START + day, ItemId::of("any"), false);
        }
    }
    diary
}

#[test]
fn a_streak_forgives_one_day_in_seven_and_waits_for_today() {
    let streaks = [
        (".", 0),
        ("xxx", 3),
        ("xxx.", 3),
        ("xxx..", 3),
        ("xxx...", 0),
        ("xx.xx", 4),
        ("xx..xx", 2),
        ("xx.xxxx..x", 7),
        ("xx.xxxxxx.x", 9),
    ];
    for (days, streak) in streaks {
        assert_eq!(Habit::new(&diary_of(days).history(), START).streak, streak, "{days}");
    }
}

#[test]
fn a_streak_outlasts_the_days_off_that_the_weeks_goal_allows() {
    for (goal, days, streak) in [
        (5, "xxxxx..xxxxx..", 10),
        (7, "xxxxx..xxxxx..", 5),
        (7, "xx.xxxxx.x", 6),
        (3, "x..x..xx..x...", 5),
        (3, "x..x...x..x...", 2),
    ] {
        let mut diary = diary_of(days);
        diary.add(START, Action::Entry(WeeklyGoal(goal).entry().into()));
        assert_eq!(Habit::new(&diary.history(), START).streak, streak, "{goal} {days}");
    }
}

#[test]
fn the_week_starts_on_monday_and_a_solved_challenge_is_study() {
    assert_eq!(START.weekday(), 6);
    let mut diary = diary_of("xx.x....");
    diary.add(
        START,
        Action::Entry(SolvedChallenge { day: START }.entry(LABS[0], &LABS[0].challenges[0]).into()),
    );
    diary.add(START, Action::Entry(WeeklyGoal(3).entry().into()));
    let habit = Habit::new(&diary.history(), START);
    assert_eq!((habit.week, habit.goal), ([true, false, true, false, false, false, true], 3));
    assert_eq!(Habit::new(&diary.history(), START + 1).days_this_week(), 0);
}

#[test]
fn a_milestone_is_marked_on_the_day_that_study_reaches_it() {
    use Milestone::{Forgiven, Streak, WeekMet};
    for (days, reached) in [
        ("x", vec![]),
        ("xxx", vec![Streak(3)]),
        ("xxx.", vec![]),
        ("xxxxx", vec![WeekMet]),
        ("xxxxxx", vec![]),
        ("xxxxxxx", vec![Streak(7)]),
        ("xxxx.x", vec![WeekMet, Forgiven]),
        ("xx..x", vec![]),
    ] {
        assert_eq!(Milestone::reached(&diary_of(days).history(), START), reached, "{days}");
    }
}

fn calendar(goal: &str, exam_in: Option<i32>, weekdays: Weekdays) -> String {
    let settings = &Settings { exam_day: exam_in.map(|days| START + days), ..Settings::default() };
    let address = "https://example.com/";
    Reminders { course: &CATALOG, settings, goal, first_day: START, weekdays, hour: 7, address }
        .file(noon(START))
}

#[test]
fn reminders_follow_the_weeks_goal_to_the_eve_of_the_exam_or_for_four_weeks() {
    let dates = |exam_in, weekdays| {
        let file = calendar("AMD", exam_in, weekdays);
        assert!(file.contains("\r\nDTSTAMP:20261213T120000Z\r\n") || !file.contains("VEVENT"));
        let lines =
            file.lines().filter_map(|line| line.strip_prefix("DTSTART").or(line.strip_prefix("RRULE")));
        lines.collect::<String>()
    };
    let of_goal = |days| Weekdays::for_goal(WeeklyGoal(days));
    // 13 December is a Sunday.
    for (exam_in, weekdays, expected) in [
        (
            Some(21),
            of_goal(3),
            ":20261214T070000:FREQ=WEEKLY;BYDAY=MO,WE,FR;COUNT=9:20270102T070000;VALUE=DATE:20270103",
        ),
        (
            Some(4),
            of_goal(3),
            ":20261214T070000:FREQ=WEEKLY;BYDAY=MO,WE,FR;COUNT=1:20261216T070000;VALUE=DATE:20261217",
        ),
        (Some(21), Weekdays(0), ":20270102T070000;VALUE=DATE:20270103"),
        (Some(1), of_goal(5), ":20261213T070000;VALUE=DATE:20261214"),
        (Some(0), of_goal(7), ";VALUE=DATE:20261213"),
        (Some(-3), of_goal(2), ":20261214T070000:FREQ=WEEKLY;BYDAY=MO,TH;COUNT=8"),
        (None, of_goal(7), ":20261213T070000:FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR,SA,SU;COUNT=28"),
    ] {
        assert_eq!(dates(exam_in, weekdays), expected, "{exam_in:?} {weekdays:?}");
    }
    assert!((1..=7).all(|days| of_goal(days).0.count_ones() == u32::from(days)));
}

#[test]
fn any_title_stays_one_value_in_lines_of_75_octets() {
    let file = calendar(&format!("a,b;c\\\r\nEND:VEVENT{}", "é日".repeat(60)), Some(2), Weekdays(0x7f));
    assert!(file.ends_with("END:VCALENDAR\r\n"));
    assert!(file.split("\r\n").all(|line| line.len() <= 75 && !line.contains(['\r', '\n'])));
    let summary = format!("\r\nSUMMARY:Exam: a\\,b\\;c\\\\\\nEND:VEVENT{}\r\n", "é日".repeat(60));
    assert!(file.replace("\r\n ", "").contains(&summary));
}
