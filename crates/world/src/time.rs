use std::fmt;

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::Offset;
use serde::{Deserialize, Serialize};

/// Milliseconds since 1970 began in UTC.
pub type Millis = i64;

/// Seconds since 1970 began in UTC.
pub type UnixTime = i64;

/// What a wall clock showed, as seconds since it showed the start of 1970. Dumps have no time zones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct LocalTime(pub i64);

impl LocalTime {
    pub fn civil(self) -> DateTime {
        Offset::UTC.to_datetime(Timestamp::from_second(self.0).unwrap_or_default())
    }

    pub fn from_civil(civil: DateTime) -> Option<LocalTime> {
        Offset::UTC.to_timestamp(civil).ok().map(|timestamp| LocalTime(timestamp.as_second()))
    }
}

impl fmt::Display for LocalTime {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}", self.civil().strftime("%Y-%m-%d %H:%M"))
    }
}
