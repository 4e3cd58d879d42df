//! The functions that need nothing but their arguments. Each is given at least as many as it requires.

use std::borrow::Cow;

use rustc_hash::FxHashSet;

use crate::operand::{Operand, Text};
use crate::print;
use crate::value::{self, items};

pub(crate) type Builtin = for<'a> fn(&[Operand<'a>]) -> Operand<'a>;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Arithmetic {
    Plus,
    Difference,
    Times,
    Quotient,
    Less,
}

impl Arithmetic {
    #[inline]
    pub fn apply<'a>(self, left: Option<i32>, right: Option<i32>) -> Operand<'a> {
        let (Some(left), Some(right)) = (left, right) else { return Operand::Empty };
        let result = match self {
            Arithmetic::Plus => left.checked_add(right),
            Arithmetic::Difference => left.checked_sub(right),
            Arithmetic::Times => left.checked_mul(right),
            Arithmetic::Quotient => left.checked_div(right),
            Arithmetic::Less => return Operand::truth(left < right),
        };
        result.map_or(Operand::Empty, Operand::from)
    }
}

pub(crate) fn number<'a>(arguments: &[Operand<'a>]) -> Operand<'a> {
    arguments[0].number().map_or(Operand::Empty, Operand::from)
}

pub(crate) fn null<'a>(_: &[Operand<'a>]) -> Operand<'a> {
    Operand::Empty
}

pub(crate) fn not<'a>(arguments: &[Operand<'a>]) -> Operand<'a> {
    Operand::truth(!arguments[0].is_true())
}

pub(crate) fn all_true<'a>(arguments: &[Operand<'a>]) -> Operand<'a> {
    Operand::truth(arguments.iter().all(Operand::is_true))
}

pub(crate) fn any_true<'a>(arguments: &[Operand<'a>]) -> Operand<'a> {
    Operand::truth(arguments.iter().any(Operand::is_true))
}

fn cleaned_if<'a>(holds: bool, operand: &Operand<'a>) -> Operand<'a> {
    if holds { operand.cleaned() } else { Operand::Empty }
}

pub(crate) fn identical<'a>(arguments: &[Operand<'a>]) -> Operand<'a> {
    let same = match arguments {
        [Operand::Number(left), Operand::Number(right)] => left == right,
        _ => *arguments[0].text() == *arguments[1].text(),
    };
    cleaned_if(same, &arguments[0])
}

pub(crate) fn equal<'a>(arguments: &[Operand<'a>]) -> Operand<'a> {
    cleaned_if(arguments[0].text().trim_end_matches(' ') == arguments[1].text().trim_end_matches(' '), &arguments[0])
}

pub(crate) fn alike<'a>(arguments: &[Operand<'a>]) -> Operand<'a> {
    let [left, right] = [0, 1].map(|index| value::clean(&arguments[index].text()).to_lowercase());
    if left == right { Operand::result(left) } else { Operand::Empty }
}

pub(crate) fn join<'a>(arguments: &[Operand<'a>]) -> Operand<'a> {
    Operand::result(print::join(arguments, true))
}

pub(crate) fn sentence<'a>(arguments: &[Operand<'a>]) -> Operand<'a> {
    Operand::result(print::sentence(arguments, false))
}

pub(crate) fn strip<'a>(arguments: &[Operand<'a>]) -> Operand<'a> {
    // Within Latin-1 it is the original's rule, which has no place for ² or ½.
    let is_kept = |c: char| c.is_alphabetic() || c.is_ascii_digit() || c > 'ÿ' && text::names::is_part_of_word(c);
    let words = value::clean(&arguments[0].text()).replace(|c: char| !is_kept(c), " ");
    Operand::result(words.to_lowercase())
}

pub(crate) fn include<'a>(arguments: &[Operand<'a>]) -> Operand<'a> {
    cleaned_if(arguments[0].text().contains(&*arguments[1].text()), &arguments[1])
}

pub(crate) fn before<'a, const MARK: char>(arguments: &[Operand<'a>]) -> Operand<'a> {
    arguments[0].text().split_once(MARK).map_or_else(|| arguments[0].cleaned(), |(head, _)| Operand::result(head))
}

pub(crate) fn after<'a, const MARK: char>(arguments: &[Operand<'a>]) -> Operand<'a> {
    arguments[0].text().split_once(MARK).map_or(Operand::Empty, |(_, tail)| Operand::result(tail))
}

fn texts<'t>(arguments: &'t [Operand]) -> Vec<Text<'t>> {
    arguments.iter().map(Operand::text).collect()
}

pub(crate) fn list<'a>(arguments: &[Operand<'a>]) -> Operand<'a> {
    Operand::result(value::list(texts(arguments).iter().flat_map(|text| items(text))))
}

pub(crate) fn union<'a>(arguments: &[Operand<'a>]) -> Operand<'a> {
    let texts = texts(arguments);
    let mut seen = FxHashSet::default();
    Operand::result(value::list(texts.iter().flat_map(|text| items(text)).filter(|item| seen.insert(item.clone()))))
}

pub(crate) fn intersection<'a>(arguments: &[Operand<'a>]) -> Operand<'a> {
    let texts = texts(arguments);
    let mut common: Vec<Cow<str>> = items(&texts[0]).collect();
    for text in &texts[1..] {
        let mut wanted: FxHashSet<Cow<str>> = common.into_iter().collect();
        common = items(text).filter(|item| wanted.remove(item)).collect();
    }
    Operand::result(value::list(common))
}

pub(crate) fn exclude<'a>(arguments: &[Operand<'a>]) -> Operand<'a> {
    let (kept, removed) = (arguments[0].text(), arguments[1].text());
    let removed: FxHashSet<Cow<str>> = items(&removed).collect();
    Operand::result(value::list(items(&kept).filter(|item| !removed.contains(item))))
}
