//! Marking, and Knuth's rule for the next guess.

use std::fmt;
use std::ops::RangeInclusive;

const MOST_PEGS: usize = 5;
/// The most markings that one hint works out.
const HINT_BUDGET: usize = 64_000_000;

/// Four or five pegs, kept as bits so that a marking is two bit counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Code {
    /// Nine bits a peg, one of them set.
    places: u64,
    /// Five bits a colour, as many set as it has pegs.
    tallies: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Marks {
    pub black: usize,
    pub white: usize,
}

impl Code {
    /// From at most five colours, each 1 to 9.
    pub fn new(colours: &[u8]) -> Code {
        let mut code = Code { places: 0, tallies: 0 };
        for (peg, colour) in colours.iter().map(|colour| usize::from(colour - 1)).enumerate() {
            code.places |= 1 << (peg * 9 + colour);
            code.tallies |= 1 << (colour * MOST_PEGS + (code.tallies >> (colour * MOST_PEGS)).trailing_ones() as usize);
        }
        code
    }

    pub fn colours(self) -> Vec<u8> {
        (0..9 * MOST_PEGS as u8).filter(|bit| self.places >> bit & 1 == 1).map(|bit| bit % 9 + 1).collect()
    }

    pub fn mark(self, guess: Code) -> Marks {
        let black = (self.places & guess.places).count_ones() as usize;
        Marks { black, white: (self.tallies & guess.tallies).count_ones() as usize - black }
    }
}

impl fmt::Display for Code {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.colours().iter().try_for_each(|colour| write!(formatter, "{colour}"))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    pub pegs: usize,
    pub colours: u8,
}

impl Board {
    pub const COLOURS: RangeInclusive<u8> = 2..=9;
    pub const GUESSES: usize = 10;

    pub fn code_count(self) -> usize {
        usize::from(self.colours).pow(self.pegs as u32)
    }

    /// Codes are numbered from 0 in numerical order.
    pub fn code(self, mut number: usize) -> Code {
        let mut colours = [0; MOST_PEGS];
        for colour in colours[..self.pegs].iter_mut().rev() {
            *colour = (number % usize::from(self.colours)) as u8 + 1;
            number /= usize::from(self.colours);
        }
        Code::new(&colours[..self.pegs])
    }

    pub fn codes(self) -> Vec<Code> {
        (0..self.code_count()).map(|number| self.code(number)).collect()
    }

    /// Reads digits, with or without blanks or commas between them.
    pub fn parse(self, typed: &str) -> Option<Code> {
        let colour =
            |digit: char| digit.to_digit(10).map(|value| value as u8).filter(|c| (1..=self.colours).contains(c));
        let colours: Vec<u8> = typed.chars().filter(|c| !matches!(c, ' ' | ',')).map(colour).collect::<Option<_>>()?;
        (colours.len() == self.pegs).then(|| Code::new(&colours))
    }
}

impl Code {
    /// The guess that leaves the fewest codes in the worst case; then one that fits; then the lowest.
    /// Both lists are in numerical order, and `fitting` is not empty.
    pub fn suggested(all: &[Code], fitting: &[Code]) -> Code {
        let (tried, others) = match all.len() * fitting.len() {
            0..=HINT_BUDGET => (fitting, all),
            _ => (&fitting[..fitting.len().min(HINT_BUDGET / fitting.len())], &[][..]),
        };
        let (mut best, mut smallest) = (fitting[0], fitting.len());
        let is_opening = fitting.len() == all.len();
        // Candidates come in order of preference, so only a strictly better one takes over.
        for guess in tried.iter().chain(others).filter(|guess| !is_opening || guess.counts_up()) {
            if smallest == 1 {
                break;
            }
            if let Some(largest) = guess.largest_group_below(smallest, fitting) {
                (best, smallest) = (*guess, largest);
            }
        }
        best
    }

    /// Like 11234. While all codes fit, any other guess is as good as a lower one of this form.
    fn counts_up(self) -> bool {
        let colours = self.colours();
        colours[0] == 1 && colours.windows(2).all(|pair| (pair[0]..=pair[0] + 1).contains(&pair[1]))
    }

    fn largest_group_below(self, limit: usize, fitting: &[Code]) -> Option<usize> {
        let mut groups = [0; (MOST_PEGS + 1) * (MOST_PEGS + 1)];
        for secret in fitting {
            let marks = secret.mark(self);
            let group = &mut groups[marks.black * (MOST_PEGS + 1) + marks.white];
            *group += 1;
            if *group >= limit {
                return None;
            }
        }
        groups.into_iter().max()
    }
}
