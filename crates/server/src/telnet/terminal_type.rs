//! What a client says of its terminal and character set, through TTYPE, MTTS and CHARSET.

use serde::{Deserialize, Serialize};
use world::Encoding;

use crate::console::Terminal;

const MOST_NAMES: u8 = 4;

#[derive(Default, Serialize, Deserialize)]
pub struct TerminalReports {
    names: u8,
    last_name: Vec<u8>,
    accepted: Option<Encoding>,
    has_rejected_charsets: bool,
    mtts_has_utf8: Option<bool>,
}

impl TerminalReports {
    pub fn wants_names(&self) -> bool {
        self.names < MOST_NAMES
    }

    /// A client gives its name, its terminal and its MTTS bits in turn, and then repeats itself.
    pub fn learn_name(&mut self, name: &[u8], terminal: &mut Terminal) {
        let text = String::from_utf8_lossy(name).to_uppercase();
        let bits = text.strip_prefix("MTTS ").and_then(|bits| bits.trim().parse::<u32>().ok());
        match bits {
            Some(bits) => {
                let has = |bit: u32| bits & bit != 0;
                (terminal.colour, terminal.ansi, self.mtts_has_utf8) = (has(1), has(2), Some(has(4)));
                (terminal.screen_reader, terminal.true_colour) = (has(64), has(256));
                terminal.encoding = self.encoding();
            }
            // TinyFugue ends its list of names so.
            None if text == "UNKNOWN" && self.names > 0 => {}
            None => terminal.recognise(&text),
        }
        let is_last = bits.is_some() || name == self.last_name;
        (self.names, self.last_name) = if is_last { (MOST_NAMES, Vec::new()) } else { (self.names + 1, name.into()) };
    }

    /// Returns None if the client rejected all that we offered.
    pub fn learn_charset(&mut self, accepted: Option<&[u8]>, terminal: &mut Terminal) {
        self.has_rejected_charsets = accepted.is_none();
        self.accepted = accepted.map(|name| match &name.trim_ascii().to_ascii_uppercase()[..] {
            b"ISO-8859-1" => Encoding::Latin1,
            b"US-ASCII" | b"ASCII" => Encoding::Ascii,
            _ => Encoding::Utf8,
        });
        terminal.encoding = self.encoding();
    }

    /// A client that says nothing gets UTF-8.
    fn encoding(&self) -> Encoding {
        let has_utf8 = self.mtts_has_utf8.unwrap_or(!self.has_rejected_charsets);
        self.accepted.unwrap_or(if has_utf8 { Encoding::Utf8 } else { Encoding::Ascii })
    }
}
