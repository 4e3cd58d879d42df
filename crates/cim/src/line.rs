//! One line of a capture.

use std::borrow::Cow;
use std::sync::Arc;

use crate::Sector;
use crate::port::{Port, Product};

const MOST_WARPS: usize = 6;
/// No report line comes near this.
const LONGEST_LINE: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Content {
    /// Zeros fill the places that are not used.
    Warps([Sector; MOST_WARPS]),
    Port(Port),
    /// The sector alone, or with zeros: nothing is known there.
    Placeholder,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub sector: Sector,
    pub content: Content,
    /// As read. A merge shares it with its input.
    pub text: Arc<str>,
}

/// What was on the screen: no escape sequences or NULs, and backspaces applied.
pub fn cleaned(raw: &str) -> Cow<'_, str> {
    if !raw.bytes().any(|byte| matches!(byte, 0 | 0x08 | 0x1b)) {
        return raw.into();
    }
    let mut line = String::new();
    let mut characters = raw.chars().filter(|character| *character != '\0').peekable();
    while let Some(character) = characters.next() {
        match character {
            '\x08' => _ = line.pop(),
            '\x1b' if characters.next_if_eq(&'[').is_some() => _ = characters.find(|last| !(' '..='?').contains(last)),
            _ => line.push(character),
        }
    }
    line.into()
}

/// Other lines are prompts and play, and are skipped without a word.
pub fn starts_with_digit(line: &str) -> bool {
    line.trim_start().starts_with(|first: char| first.is_ascii_digit())
}

fn number<T: std::str::FromStr>(token: &str) -> Option<T> {
    token.parse().ok().filter(|_| !token.starts_with('+'))
}

pub fn sector(token: &str) -> Option<Sector> {
    number(token).filter(|sector| *sector > 0)
}

impl Line {
    /// Goes by tokens, as columns differ between versions of the game.
    pub fn parse(text: &str) -> Option<Line> {
        let mut tokens = text.split_ascii_whitespace();
        let own = sector(tokens.next().filter(|_| text.trim_end().len() <= LONGEST_LINE)?)?;
        let content = if text.contains('%') {
            let port = Port([product(&mut tokens)?, product(&mut tokens)?, product(&mut tokens)?]);
            tokens.next().is_none().then_some(Content::Port(port))?
        } else if tokens.clone().all(|token| token.bytes().all(|digit| digit == b'0')) {
            Content::Placeholder
        } else {
            let mut warps = [0; MOST_WARPS];
            for (place, token) in tokens.enumerate() {
                *warps.get_mut(place)? = sector(token)?;
            }
            Content::Warps(warps)
        };
        Some(Line { sector: own, content, text: text.into() })
    }

    /// Empty unless this line shows the sector explored.
    pub fn warps(&self) -> &[Sector] {
        let Content::Warps(warps) = &self.content else { return &[] };
        &warps[..warps.iter().take_while(|warp| **warp != 0).count()]
    }

    pub fn port(&self) -> Option<&Port> {
        if let Content::Port(port) = &self.content { Some(port) } else { None }
    }

    /// The line as a game with sector numbers of this width prints it.
    pub fn respaced(&self, width: usize) -> Line {
        let text = match self.port() {
            Some(Port(products)) => {
                let group = |product: &Product| {
                    format!(" {}{:5} {:3}%", if product.buys { '-' } else { ' ' }, product.amount, product.percent)
                };
                format!("{:width$}{} ", self.sector, products.iter().map(group).collect::<String>())
            }
            None => {
                self.text.split_ascii_whitespace().map(|token| format!("{token:>width$}")).collect::<Vec<_>>().join(" ")
            }
        };
        Line { text: text.into(), ..self.clone() }
    }
}

fn product<'a>(tokens: &mut impl Iterator<Item = &'a str>) -> Option<Product> {
    let first = tokens.next()?;
    let amount = if first == "-" { tokens.next()? } else { first.strip_prefix('-').unwrap_or(first) };
    let percent = number(tokens.next()?.strip_suffix('%')?).filter(|percent| *percent <= 100)?;
    Some(Product { buys: first.starts_with('-'), amount: number(amount)?, percent })
}
