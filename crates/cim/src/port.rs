//! Ports, their classes, and the masks that select them.

use std::str::FromStr;

use serde::Serialize;

const CLASSES: [&str; 8] = ["BBS", "BSB", "SBB", "SSB", "SBS", "BSS", "SSS", "BBB"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Product {
    pub buys: bool,
    pub amount: u32,
    pub percent: u8,
}

impl Product {
    pub fn capacity(self) -> u64 {
        u64::from(self.amount) * 100 / u64::from(self.percent.max(1))
    }
}

/// Fuel ore, organics and equipment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Port(pub [Product; 3]);

impl Port {
    /// B where it buys and S where it sells.
    pub fn letters(&self) -> String {
        self.0.iter().map(|product| if product.buys { 'B' } else { 'S' }).collect()
    }

    /// From 1 to 8.
    pub fn class(&self) -> usize {
        let letters = self.letters();
        CLASSES.iter().take_while(|class| **class != letters).count() + 1
    }
}

/// For each product, whether the port must buy it, sell it, or either: `xBS`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mask([Option<bool>; 3]);

impl Mask {
    pub fn matches(self, port: &Port) -> bool {
        self.0.iter().zip(port.0).all(|(buys, product)| buys.is_none_or(|buys| buys == product.buys))
    }
}

impl FromStr for Mask {
    type Err = &'static str;

    fn from_str(letters: &str) -> Result<Mask, Self::Err> {
        let letter = |letter| {
            [('b', Some(true)), ('s', Some(false)), ('x', None)].into_iter().find(|(known, _)| *known == letter)
        };
        let wanted: Option<Vec<_>> = letters.to_lowercase().chars().map(|typed| Some(letter(typed)?.1)).collect();
        wanted
            .and_then(|wanted| wanted.try_into().ok())
            .map(Mask)
            .ok_or("a mask is three of the letters B, S and x, such as xBS")
    }
}

/// Two masks, for the two ports of a pair in either order: `xBS_xSB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MaskPair(Mask, Mask);

impl MaskPair {
    pub fn matches(self, ports: [&Port; 2], min_capacity: u64) -> bool {
        // Both ports of this pair buy ore, so none is traded between them.
        let skips_ore = ["BBS_BSB", "BSB_BBS"].iter().any(|pair| pair.parse() == Ok(self));
        let fits = |mask: Mask, port: &Port| {
            let mut traded = mask.0.iter().zip(port.0).skip(usize::from(skips_ore)).filter(|(buys, _)| buys.is_some());
            mask.matches(port) && traded.all(|(_, product)| product.capacity() >= min_capacity)
        };
        (fits(self.0, ports[0]) && fits(self.1, ports[1])) || (fits(self.1, ports[0]) && fits(self.0, ports[1]))
    }
}

impl FromStr for MaskPair {
    type Err = &'static str;

    fn from_str(pair: &str) -> Result<MaskPair, Self::Err> {
        let (first, second) =
            pair.split_once(['_', '-', '/']).ok_or("a pair is two masks with _ between, such as xBS_xSB")?;
        Ok(MaskPair(first.parse()?, second.parse()?))
    }
}
