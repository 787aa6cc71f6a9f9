//! glibc's `rand`: each number is the sum of those 3 and 31 places before it.

const LONG_LAG: usize = 31;
const SHORT_LAG: usize = 3;

pub struct Random {
    history: [u32; LONG_LAG],
    oldest: usize,
}

impl Default for Random {
    fn default() -> Self {
        Self::seeded(1)
    }
}

impl Random {
    pub fn seeded(seed: u32) -> Self {
        let mut history = [seed.max(1); LONG_LAG];
        for index in 1..LONG_LAG {
            history[index] =
                (i64::from(history[index - 1] as i32) * 16_807).rem_euclid(i32::MAX.into()) as u32;
        }
        let mut random = Self { history, oldest: SHORT_LAG };
        for _ in 0..10 * LONG_LAG {
            random.next();
        }
        random
    }

    #[inline]
    pub fn next(&mut self) -> u32 {
        let recent =
            self.history[self.oldest.checked_sub(SHORT_LAG).unwrap_or(self.oldest + LONG_LAG - SHORT_LAG)];
        let sum = self.history[self.oldest].wrapping_add(recent);
        self.history[self.oldest] = sum;
        self.oldest = if self.oldest == LONG_LAG - 1 { 0 } else { self.oldest + 1 };
        sum >> 1
    }
}
