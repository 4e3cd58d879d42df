//! A pupil's real name, and the short account names that can be made of it.

use world::NAME_LIMIT;

/// This leaves room for a part of the family name, or a number.
const LONGEST_STEM: usize = NAME_LIMIT - 6;
const MOST_FAMILY_LETTERS: usize = 3;

pub(super) struct RealName {
    given: String,
    family: String,
}

fn has_words(whole: &str, part: &str) -> bool {
    format!(" {} ", whole.replace(',', " ")).contains(&format!(" {part} "))
}

impl RealName {
    /// Beside a column of given names, a column that is headed "Name" has the family name, and the other way round.
    pub fn of(whole: &str, given: &str, family: &str) -> RealName {
        let (given, family) = match (given, family) {
            ("", _) if family.is_empty() || (has_words(whole, family) && whole != family) => {
                match whole.split_once(',') {
                    Some((family, given)) => (given, family),
                    None => whole.rsplit_once(' ').unwrap_or((whole, "")),
                }
            }
            ("", _) => (whole, family),
            (_, "") if has_words(whole, given) => return RealName::of(whole, "", ""),
            (_, "") => (given, whole),
            both => both,
        };
        RealName { given: given.trim().into(), family: family.trim().into() }
    }

    pub fn written(&self) -> String {
        format!("{} {}", self.given, self.family).trim().into()
    }

    /// Returns the first given name, as far as an account's name can spell it.
    pub fn stem(&self) -> String {
        let first = self.given.split(' ').chain(self.family.split(' ')).find(|word| !word.is_empty());
        let letters =
            first.unwrap_or_default().chars().filter(|sign| text::names::is_part_of_word(*sign) || *sign == '-');
        capitalised(&letters.take(LONGEST_STEM).collect::<String>())
    }

    /// Returns names such as Emma, EmmaL, EmmaLi and EmmaLin. A given name that classmates share is left out, so that
    /// neither of them is taken for the other.
    pub fn account_names(&self, is_shared: bool) -> Vec<String> {
        let (stem, family) = (self.stem(), self.family.replace(|sign| !text::names::is_part_of_word(sign), ""));
        let most = family.chars().count().min(MOST_FAMILY_LETTERS);
        let with_family = |letters| stem.clone() + &capitalised(&family.chars().take(letters).collect::<String>());
        (usize::from(is_shared && most > 0)..=most).map(with_family).collect()
    }
}

/// Many lists are written in capitals. Other capitals stay, as in McKay.
fn capitalised(word: &str) -> String {
    text::capitalised(&if word.contains(char::is_lowercase) { word.into() } else { text::names::folded(word) })
}
