//! How each type of field is spelled.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use jiff::civil::DateTime;
use toml::de::DeValue;
use world::*;

use super::document::*;
use super::names::{Named, Names};
use crate::problem::{quoted, suggestion};

pub(super) trait Spelling<T> {
    fn read(&self, value: &Value, names: &Names) -> Result<T>;
    /// `None` leaves the field out.
    fn write(&self, value: &T, names: &Names) -> Option<String>;
}

/// The usual spelling of a type.
pub(super) struct Usual;

impl Spelling<bool> for Usual {
    fn read(&self, value: &Value, _: &Names) -> Result<bool> {
        value.get_ref().as_bool().ok_or_else(|| expected(value, "true or false, without quotes"))
    }

    fn write(&self, value: &bool, _: &Names) -> Option<String> {
        Some(value.to_string())
    }
}

pub(super) fn number(value: &Value, range: RangeInclusive<i32>) -> Result<i32> {
    let integer = value.get_ref().as_integer().ok_or_else(|| expected(value, "a whole number, without quotes"))?;
    let number = i32::from_str_radix(integer.as_str(), integer.radix()).ok().filter(|number| range.contains(number));
    number.ok_or_else(|| fault(value, format!("expected a number from {} to {}", range.start(), range.end())))
}

impl Spelling<i32> for Usual {
    fn read(&self, value: &Value, _: &Names) -> Result<i32> {
        number(value, i32::MIN..=i32::MAX)
    }

    fn write(&self, value: &i32, _: &Names) -> Option<String> {
        Some(value.to_string())
    }
}

/// A string of at most this many characters.
pub(super) struct AtMost(pub usize);

pub(super) const NAME: AtMost = AtMost(NAME_LIMIT);
pub(super) const PHRASE: AtMost = AtMost(mdl::value::MAX_LENGTH);

impl AtMost {
    pub fn check(&self, text: &str, place: &Value) -> Result<String> {
        match text.trim_end().chars().count() {
            length if length > self.0 => {
                Err(fault(place, format!("{} has {length} characters; the limit is {}", quoted(text), self.0)))
            }
            _ => Ok(text.into()),
        }
    }

    pub fn line(&self, value: &Value) -> Result<String> {
        let text = self.check(string(value)?, value)?;
        if text.contains(['\n', '\r']) { Err(fault(value, "this must be on one line")) } else { Ok(text) }
    }
}

impl Spelling<String> for AtMost {
    fn read(&self, value: &Value, _: &Names) -> Result<String> {
        self.line(value)
    }

    fn write(&self, value: &String, _: &Names) -> Option<String> {
        Some(write_string(value))
    }
}

impl Spelling<Option<String>> for AtMost {
    fn read(&self, value: &Value, _: &Names) -> Result<Option<String>> {
        self.line(value).map(Some)
    }

    fn write(&self, value: &Option<String>, _: &Names) -> Option<String> {
        value.as_deref().map(write_string)
    }
}

/// The name of a picture or a sound, with or without its extension.
pub(super) struct MediaName;

impl Spelling<String> for MediaName {
    fn read(&self, value: &Value, _: &Names) -> Result<String> {
        PHRASE.line(value).map(|path| media_name(path.rsplit('/').next().unwrap_or_default()))
    }

    fn write(&self, value: &String, _: &Names) -> Option<String> {
        Some(write_string(value))
    }
}

pub(super) fn read_text(value: &Value) -> Result<Text> {
    match value.get_ref() {
        DeValue::Boolean(false) => Ok(Text::None),
        DeValue::Boolean(true) => Ok(Text::Default),
        DeValue::Array(lines) if lines.is_empty() => Ok(Text::Lines([].into())),
        DeValue::String(text) => {
            Ok(Text::written(&AtMost(TEXT_LIMIT).check(text.strip_suffix('\n').unwrap_or(text), value)?))
        }
        _ => Err(expected(value, "text in quotes, true (the built-in text) or false (no text)")),
    }
}

pub(super) fn write_text(text: &Text) -> String {
    match text {
        Text::None => "false".into(),
        Text::Default => "true".into(),
        Text::Lines(lines) => match &lines[..] {
            [] => "[]".into(),
            [line] => write_string(line),
            _ => write_lines(lines),
        },
    }
}

impl Spelling<Text> for Usual {
    fn read(&self, value: &Value, _: &Names) -> Result<Text> {
        read_text(value)
    }

    fn write(&self, value: &Text, _: &Names) -> Option<String> {
        Some(write_text(value))
    }
}

/// Marks an account whose id would read as something else.
const ACCOUNT: &str = "account:";

impl Spelling<Owner> for Usual {
    fn read(&self, value: &Value, _: &Names) -> Result<Owner> {
        Ok(match string(value)?.trim().to_lowercase().as_str() {
            "system" => Owner::System,
            "public" => Owner::Public,
            "disowned" => Owner::Disowned,
            user => NAME.check(user.strip_prefix(ACCOUNT).unwrap_or(user), value)?.into(),
        })
    }

    fn write(&self, owner: &Owner, _: &Names) -> Option<String> {
        let is_unclear = |user: &str| ["system", "public", "disowned"].contains(&user) || user.starts_with(ACCOUNT);
        let word = owner.to_string().to_lowercase();
        Some(write_string(&if owner.user().is_some() && is_unclear(&word) { format!("{ACCOUNT}{word}") } else { word }))
    }
}

pub(super) fn write_name<T: Named>(id: T, names: &Names) -> Option<String> {
    names.handle(T::NAMESPACE, id.number()).map(write_string)
}

/// The name of another thing.
pub(super) struct Reference;

impl<T: Named> Spelling<Option<T>> for Reference {
    fn read(&self, value: &Value, names: &Names) -> Result<Option<T>> {
        names.find(value).map(Some)
    }

    fn write(&self, value: &Option<T>, names: &Names) -> Option<String> {
        write_name((*value)?, names)
    }
}

impl Spelling<RoomId> for Reference {
    fn read(&self, value: &Value, names: &Names) -> Result<RoomId> {
        names.find(value)
    }

    fn write(&self, value: &RoomId, names: &Names) -> Option<String> {
        write_name(*value, names)
    }
}

/// The place of the value among `words`.
pub(super) fn word(value: &Value, words: &[&str]) -> Result<usize> {
    let typed = string(value)?;
    words.iter().position(|word| word.eq_ignore_ascii_case(typed.trim())).ok_or_else(|| {
        let hint = suggestion(typed, words.iter().copied());
        fault(value, format!("expected {}, found {}{hint}", text::joined(words, "or"), quoted(typed)))
    })
}

/// A number that has a word for each of its usual values.
pub(super) struct Words(pub &'static [&'static str]);

impl<T: Copy + From<i32> + Into<i32>> Spelling<T> for Words {
    fn read(&self, value: &Value, names: &Names) -> Result<T> {
        let number: i32 =
            if value.get_ref().is_integer() { Usual.read(value, names)? } else { word(value, self.0)? as i32 };
        Ok(number.into())
    }

    fn write(&self, value: &T, _: &Names) -> Option<String> {
        let number: i32 = (*value).into();
        let word = usize::try_from(number).ok().and_then(|index| self.0.get(index));
        Some(word.map_or_else(|| number.to_string(), |word| write_string(word)))
    }
}

pub(super) struct Within(pub RangeInclusive<i32>);

impl Spelling<i32> for Within {
    fn read(&self, value: &Value, _: &Names) -> Result<i32> {
        number(value, self.0.clone())
    }

    fn write(&self, value: &i32, _: &Names) -> Option<String> {
        Some(value.to_string())
    }
}

/// A list of other names.
pub(super) struct Aliases;

impl Spelling<Vec<String>> for Aliases {
    fn read(&self, value: &Value, _: &Names) -> Result<Vec<String>> {
        if list(value)?.len() > ALIAS_LIMIT {
            return Err(fault(value, format!("a thing has {ALIAS_LIMIT} aliases at most")));
        }
        list(value)?.iter().map(|alias| NAME.line(alias).map(|alias| key_of(alias.trim()))).collect()
    }

    fn write(&self, aliases: &Vec<String>, _: &Names) -> Option<String> {
        Some(write_list(aliases.iter().map(|alias| write_string(alias))))
    }
}

/// Account ids.
impl Spelling<BTreeSet<String>> for Usual {
    fn read(&self, value: &Value, _: &Names) -> Result<BTreeSet<String>> {
        list(value)?.iter().map(|user| NAME.line(user).map(|user| key_of(user.trim()))).collect()
    }

    fn write(&self, users: &BTreeSet<String>, _: &Names) -> Option<String> {
        Some(write_list(users.iter().map(|user| write_string(user))))
    }
}

impl Spelling<Option<i32>> for Usual {
    fn read(&self, value: &Value, names: &Names) -> Result<Option<i32>> {
        Usual.read(value, names).map(Some)
    }

    fn write(&self, value: &Option<i32>, _: &Names) -> Option<String> {
        value.map(|number| number.to_string())
    }
}

impl Spelling<Option<bool>> for Usual {
    fn read(&self, value: &Value, names: &Names) -> Result<Option<bool>> {
        Usual.read(value, names).map(Some)
    }

    fn write(&self, value: &Option<bool>, _: &Names) -> Option<String> {
        value.map(|flag| flag.to_string())
    }
}

impl Spelling<Option<Ending>> for Usual {
    fn read(&self, value: &Value, _: &Names) -> Result<Option<Ending>> {
        word(value, &["won", "lost", "none"]).map(|index| [Some(Ending::Won), Some(Ending::Lost), None][index])
    }

    fn write(&self, value: &Option<Ending>, _: &Names) -> Option<String> {
        value.map(|ending| write_string(ending.word()))
    }
}

macro_rules! spelled_by_word {
    ($($type:ident),*) => {$(impl Spelling<$type> for Usual {
        fn read(&self, value: &Value, _: &Names) -> Result<$type> {
            let words: Vec<&str> = $type::ALL.iter().map(|choice| choice.word()).collect();
            word(value, &words).map(|index| $type::ALL[index])
        }

        fn write(&self, value: &$type, _: &Names) -> Option<String> {
            Some(write_string(value.word()))
        }
    })*};
}

spelled_by_word!(ObjectKind, ExitKind, Container, Gender);

/// A named exit is left out here, since only its room knows the name.
impl Spelling<Option<Direction>> for Usual {
    fn read(&self, value: &Value, _: &Names) -> Result<Option<Direction>> {
        if value.get_ref().as_bool() == Some(false) {
            return Ok(None);
        }
        let words: Vec<&str> = Direction::with_words().filter_map(Direction::word).collect();
        word(value, &words).map(|index| Direction::with_words().nth(index))
    }

    fn write(&self, value: &Option<Direction>, _: &Names) -> Option<String> {
        value.map_or(Some("false".into()), |direction| direction.word().map(write_string))
    }
}

impl Spelling<Privileges> for Usual {
    fn read(&self, value: &Value, _: &Names) -> Result<Privileges> {
        list(value)?
            .iter()
            .try_fold(Privileges::NONE, |all, name| Ok(all | Privileges(1 << word(name, &Privileges::NAMES)?)))
    }

    fn write(&self, value: &Privileges, _: &Names) -> Option<String> {
        let names = value.names();
        (!names.is_empty()).then(|| write_list(names.into_iter().map(write_string)))
    }
}

impl Spelling<Option<LocalTime>> for Usual {
    fn read(&self, value: &Value, _: &Names) -> Result<Option<LocalTime>> {
        let time = value.get_ref().as_datetime().and_then(|time| time.to_string().parse::<DateTime>().ok());
        time.and_then(LocalTime::from_civil)
            .map(Some)
            .ok_or_else(|| expected(value, "a local time such as 1992-06-13 16:47:00"))
    }

    fn write(&self, value: &Option<LocalTime>, _: &Names) -> Option<String> {
        let time = value.map(LocalTime::civil).filter(|time| time.year() >= 0)?;
        Some(time.strftime("%Y-%m-%d %H:%M:%S").to_string())
    }
}

impl Spelling<BTreeMap<SpellId, i32>> for Usual {
    fn read(&self, value: &Value, names: &Names) -> Result<BTreeMap<SpellId, i32>> {
        let known = |(name, _, level)| Ok((names.find_name(name, level)?, number(level, 0..=i32::MAX)?));
        Table::of(value)?.entries.into_iter().map(known).collect()
    }

    fn write(&self, spells: &BTreeMap<SpellId, i32>, names: &Names) -> Option<String> {
        let known =
            spells.iter().filter_map(|(spell, level)| Some(format!("{} = {level}", write_name(*spell, names)?)));
        Some(known.collect::<Vec<_>>())
            .filter(|known| !known.is_empty())
            .map(|known| format!("{{ {} }}", known.join(", ")))
    }
}

impl Spelling<Replies> for Usual {
    fn read(&self, value: &Value, _: &Names) -> Result<Replies> {
        let mut replies = Replies::default();
        for (verb, _, reply) in Table::of(value)?.entries {
            let line = AtMost(Replies::REPLY_LIMIT).line(reply)?;
            replies.insert(verb, &line).map_err(|cause| fault(reply, cause))?;
        }
        Ok(replies)
    }

    fn write(&self, replies: &Replies, _: &Names) -> Option<String> {
        let entries = replies.0.iter().map(|(verb, reply)| format!("{} = {}", write_key(verb), write_string(reply)));
        Some(format!("{{ {} }}", entries.collect::<Vec<_>>().join(", ")))
    }
}

impl Spelling<Personality> for Usual {
    fn read(&self, value: &Value, _: &Names) -> Result<Personality> {
        let pair = |pair: &Value| match list(pair)? {
            [heard, reply] => Ok((AtMost(TEXT_LIMIT).line(heard)?, AtMost(TEXT_LIMIT).line(reply)?).into()),
            _ => Err(fault(pair, "expected two texts: what is heard, and the reply")),
        };
        Ok(Personality { pairs: list(value)?.iter().map(pair).collect::<Result<_>>()? })
    }

    fn write(&self, personality: &Personality, _: &Names) -> Option<String> {
        let pair = |(heard, reply): &(String, String)| format!("[{}, {}]", write_string(heard), write_string(reply));
        (!personality.pairs.is_empty()).then(|| write_list(personality.pairs.iter().map(|known| pair(known))))
    }
}

/// A flag that a folder states the other way round.
pub(super) struct Not;

impl Spelling<bool> for Not {
    fn read(&self, value: &Value, names: &Names) -> Result<bool> {
        Usual.read(value, names).map(|flag: bool| !flag)
    }

    fn write(&self, value: &bool, _: &Names) -> Option<String> {
        Some((!value).to_string())
    }
}
