//! Times as VMS wrote them, such as ` 6-DEC-1992  3:30pm`.

use jiff::civil::DateTime;
use world::LocalTime;

pub(super) fn parse(text: &str) -> Option<LocalTime> {
    // Some systems called the hour after midnight 0.
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ").replace(" 0:", " 12:");
    LocalTime::from_civil(DateTime::strptime("%d-%b-%Y %I:%M%p", text).ok()?)
}

pub(super) fn format(time: Option<LocalTime>) -> String {
    time.map_or(String::new(), |time| time.civil().strftime("%e-%^b-%Y %l:%M%P").to_string())
}
