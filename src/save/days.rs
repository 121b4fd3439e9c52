//! The best that has been done on each day. It is filed by the day that was played, and not by
//! when, so no change of the clock can lose any of it.

use crate::model::day::Day;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Feat {
    Puzzle {
        moves: usize,
        stars: u8,
    },
    /// With how many booths were passed.
    Pier {
        booths: usize,
        total: u32,
    },
}

/// In order of date, and a day's puzzle before its Pier.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Days(pub(super) Vec<(Day, Feat)>);

impl Days {
    pub fn of(&self, day: Day) -> impl Iterator<Item = Feat> {
        let from = &self.0[self.0.partition_point(|(own, _)| *own < day)..];
        from.iter().map_while(move |&(own, feat)| (own == day).then_some(feat))
    }

    pub fn puzzle(&self, day: Day) -> Option<Feat> {
        self.of(day).find(|feat| !feat.is_pier())
    }

    pub fn pier(&self, day: Day) -> Option<Feat> {
        self.of(day).find(|feat| feat.is_pier())
    }

    /// Either game will do.
    pub fn is_done(&self, day: Day) -> bool {
        self.of(day).next().is_some()
    }

    /// Days done in a row, up to `today`. A today that is still to be played does not end it.
    pub fn streak(&self, today: Day) -> usize {
        let last = if self.is_done(today) { Some(today) } else { today.before() };
        std::iter::successors(last, |day| day.before()).take_while(|&day| self.is_done(day)).count()
    }

    pub(super) fn has_any_puzzle(&self) -> bool {
        self.0.iter().any(|(_, feat)| !feat.is_pier())
    }

    pub(super) fn enter(&mut self, day: Day, new: Feat) {
        match self
            .0
            .binary_search_by_key(&(day, new.is_pier()), |(day, feat)| (*day, feat.is_pier()))
        {
            Err(index) => self.0.insert(index, (day, new)),
            Ok(index) => self.0[index].1 = self.0[index].1.or_better(new),
        }
    }
}

impl Feat {
    fn is_pier(self) -> bool {
        matches!(self, Feat::Pier { .. })
    }

    fn or_better(self, new: Feat) -> Feat {
        let rank = |feat| match feat {
            Feat::Puzzle { moves, stars } => (stars.into(), -(moves as i64)),
            Feat::Pier { booths, total } => (booths, total.into()),
        };
        if rank(new) > rank(self) { new } else { self }
    }
}
