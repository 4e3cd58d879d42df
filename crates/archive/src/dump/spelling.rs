//! Where a file says the same thing as the writer in other words, or says something that a world has no use for.

use world::Spelling;

/// How many lines ahead the two texts may meet again. This keeps the comparison linear.
const REACH: usize = 256;
/// Dumps are repetitive, so one equal line proves little.
const AGREEMENT: usize = 3;

/// What turns `written` into `actual`.
pub(super) fn differences(written: &[String], mut actual: &[&str]) -> Vec<Spelling> {
    let mut spellings = Vec::new();
    let mut line = 0;
    loop {
        let same = written[line..].iter().zip(actual).take_while(|(ours, theirs)| ours == *theirs).count();
        (line, actual) = (line + same, &actual[same..]);
        if line == written.len() && actual.is_empty() {
            return spellings;
        }
        let (replaces, taken) = next_agreement(&written[line..], actual);
        spellings.push(Spelling {
            line,
            replaces,
            with: actual[..taken].iter().map(|line| line.to_string()).collect(),
        });
        (line, actual) = (line + replaces, &actual[taken..]);
    }
}

/// The fewest lines to skip in each text.
fn next_agreement(written: &[String], actual: &[&str]) -> (usize, usize) {
    let agree = |&(ours, theirs): &(usize, usize)| match (written.get(ours..), actual.get(theirs..)) {
        (Some(ours), Some(theirs)) => ours.iter().take(AGREEMENT).eq(theirs.iter().take(AGREEMENT)),
        _ => false,
    };
    let mut skips = (1..=REACH).flat_map(|total| (0..=total).map(move |ours| (ours, total - ours)));
    skips.find(agree).unwrap_or((written.len().min(REACH), actual.len().min(REACH)))
}

pub(super) fn apply<'a>(written: &'a [String], spellings: &'a [Spelling]) -> Vec<&'a String> {
    let mut lines = Vec::with_capacity(written.len());
    let mut copied = 0;
    for spelling in spellings {
        lines.extend(written.get(copied..spelling.line).unwrap_or_default().iter().chain(&spelling.with));
        copied = spelling.line + spelling.replaces;
    }
    lines.extend(written.get(copied..).unwrap_or_default());
    lines
}
