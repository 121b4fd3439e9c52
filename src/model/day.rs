//! A date in the player's own calendar. It has no time and no zone, so it is the same day everywhere.

use chrono::{Datelike, Months, NaiveDate};
use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

pub const YEARS: RangeInclusive<u32> = 2000..=2999;
pub const WEEKDAYS: [&str; 7] =
    ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(NaiveDate);

impl Default for Day {
    /// Stands in for today where the clock is far out.
    fn default() -> Day {
        Day(const { NaiveDate::from_ymd_opt(2027, 1, 1).unwrap() })
    }
}

impl Day {
    /// From a number such as 20270301.
    pub fn numbered(number: u64) -> Option<Day> {
        let number = u32::try_from(number).ok()?;
        Day::of(NaiveDate::from_ymd_opt(
            (number / 10_000) as i32,
            number / 100 % 100,
            number % 100,
        )?)
    }

    fn of(date: NaiveDate) -> Option<Day> {
        YEARS.contains(&(date.year() as u32)).then_some(Day(date))
    }

    /// It is also the seed of the day's puzzle and Pier.
    pub fn number(self) -> u64 {
        (10_000 * self.0.year() as u32 + 100 * self.0.month() + self.0.day()).into()
    }

    /// From 0 for Monday.
    pub fn weekday(self) -> usize {
        self.0.weekday().num_days_from_monday() as usize
    }

    /// Counts up by one each Monday.
    pub fn week(self) -> u32 {
        (self.0.num_days_from_ce() as u32 - 1) / 7
    }

    pub fn of_month(self) -> u32 {
        self.0.day()
    }

    pub fn before(self) -> Option<Day> {
        Day::of(self.0.pred_opt()?)
    }

    pub fn after(self) -> Option<Day> {
        Day::of(self.0.succ_opt()?)
    }

    /// Every day of its month.
    pub fn month(self) -> impl Iterator<Item = Day> {
        (1..).map_while(move |day| self.0.with_day(day).map(Day))
    }

    /// The first day of the month that is so many months on, or back.
    pub fn months_on(self, months: i32) -> Option<Day> {
        let (first, count) = (self.0.with_day(1)?, Months::new(months.unsigned_abs()));
        Day::of(if months < 0 {
            first.checked_sub_months(count)
        } else {
            first.checked_add_months(count)
        }?)
    }

    /// Such as "March 2027".
    pub fn month_name(self) -> String {
        format!("{} {}", MONTHS[self.0.month0() as usize], self.0.year())
    }

    /// Such as "Monday 1 March 2027".
    pub fn name(self) -> String {
        format!("{} {} {}", WEEKDAYS[self.weekday()], self.of_month(), self.month_name())
    }

    /// Such as "Mon 1 Mar".
    pub fn short_name(self) -> String {
        let (weekday, month) = (WEEKDAYS[self.weekday()], MONTHS[self.0.month0() as usize]);
        format!("{} {} {}", &weekday[..3], self.of_month(), &month[..3])
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Debug, PartialEq)]
pub struct NoSuchDay;

impl FromStr for Day {
    type Err = NoSuchDay;

    /// The year comes first, so that day and month cannot be confused.
    fn from_str(text: &str) -> Result<Day, NoSuchDay> {
        let numbers: Option<Vec<u16>> = text.split('-').map(|part| part.parse().ok()).collect();
        let Some(&[year, month, day]) = numbers.as_deref() else { return Err(NoSuchDay) };
        NaiveDate::from_ymd_opt(year.into(), month.into(), day.into())
            .and_then(Day::of)
            .ok_or(NoSuchDay)
    }
}
