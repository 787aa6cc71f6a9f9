use js_sys::Date;
use warpwise::progress::{Day, Moment};

pub fn now() -> Moment {
    moment_at((Date::now() / 1000.0) as u32)
}

pub fn moment_at(seconds: u32) -> Moment {
    Moment::new(seconds, minutes_east_of_utc(seconds))
}

pub fn date() -> Day {
    date_at(now().seconds)
}

pub fn date_at(seconds: u32) -> Day {
    Day::on_calendar(seconds, minutes_east_of_utc(seconds))
}

/// On the local clock, from 0 to 23.
pub fn hour_at(seconds: u32) -> u8 {
    let local = i64::from(seconds) + i64::from(minutes_east_of_utc(seconds)) * 60;
    (local / 3600).rem_euclid(24) as u8
}

/// The time zone's offset at that instant, which daylight saving may since have changed.
fn minutes_east_of_utc(seconds: u32) -> i32 {
    -Date::new(&(f64::from(seconds) * 1000.0).into()).get_timezone_offset() as i32
}
