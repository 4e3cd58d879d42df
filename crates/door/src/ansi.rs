//! Screens as the bytes that a terminal needs to show them.

use crate::{Ink, Rgb, Screen};

/// Remembers what one terminal shows, so as to send it only the differences.
#[derive(Debug)]
pub struct AnsiEncoder {
    true_colour: bool,
    shown: Option<Screen>,
}

impl AnsiEncoder {
    /// To the alternate screen, with the cursor hidden and no wrapping at the right edge.
    pub const ENTER: &str = "\x1b[?1049h\x1b[?25l\x1b[?7l";
    /// Undoes [`AnsiEncoder::ENTER`] and any colours and mouse reports. Send it on every exit.
    pub const LEAVE: &str = "\x1b[?1006l\x1b[?1000l\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l";
    pub const BELL: &str = "\x07";

    /// Without `true_colour`, each colour becomes the nearest of xterm's 256.
    pub fn new(true_colour: bool) -> AnsiEncoder {
        AnsiEncoder { true_colour, shown: None }
    }

    /// Makes the next frame a whole one, as after a frame that was dropped.
    pub fn forget(&mut self) {
        self.shown = None;
    }

    /// What turns the last screen into this one; empty if they are alike.
    pub fn encode(&mut self, screen: Screen) -> String {
        let mut out = String::new();
        // Only a door with something to press takes the mouse, since that stops it from selecting text.
        if !screen.buttons.is_empty() && self.shown.as_ref().is_none_or(|shown| shown.buttons.is_empty()) {
            out += "\x1b[?1000h\x1b[?1006h";
        }
        let shown = self.shown.take().filter(|shown| shown.size() == screen.size()).unwrap_or_else(|| {
            out += "\x1b[0m\x1b[2J";
            Screen::new(screen.size())
        });
        let (mut cursor, mut ink) = (None, Ink::PLAIN);
        for (x, y, cell) in shown.cells.diff(&screen.cells) {
            if cursor != Some((usize::from(x), y)) {
                out += &format!("\x1b[{};{}H", y + 1, x + 1);
            }
            if ink != Ink::of(cell) {
                ink = Ink::of(cell);
                out += &self.select(ink);
            }
            out += cell.symbol();
            cursor = Some((usize::from(x) + text::width(cell.symbol()), y));
        }
        if ink != Ink::PLAIN {
            out += "\x1b[0m";
        }
        self.shown = Some(screen);
        out
    }

    fn select(&self, ink: Ink) -> String {
        let colour = |layer: u8, rgb: Option<Rgb>| match rgb {
            None => String::new(),
            Some(Rgb(red, green, blue)) if self.true_colour => format!(";{layer};2;{red};{green};{blue}"),
            Some(rgb) => format!(";{layer};5;{}", nearest_indexed(rgb)),
        };
        let (bold, reverse) = (if ink.bold { ";1" } else { "" }, if ink.reverse { ";7" } else { "" });
        format!("\x1b[0{bold}{reverse}{}{}m", colour(38, ink.fg), colour(48, ink.bg))
    }
}

/// The nearer of the best match in the 6×6×6 cube and the best on the grey ramp.
fn nearest_indexed(Rgb(red, green, blue): Rgb) -> i32 {
    const LEVELS: [i32; 6] = [0, 95, 135, 175, 215, 255];
    let wanted = [red, green, blue].map(i32::from);
    let error = |got: [i32; 3]| got.iter().zip(wanted).map(|(got, wanted)| (got - wanted).pow(2)).sum::<i32>();
    let steps = wanted.map(|value| LEVELS.windows(2).filter(|pair| value * 2 > pair[0] + pair[1]).count());
    let grey = ((wanted.iter().sum::<i32>() / 3 - 3) / 10).clamp(0, 23);
    if error([8 + grey * 10; 3]) < error(steps.map(|step| LEVELS[step])) {
        232 + grey
    } else {
        16 + (steps[0] * 36 + steps[1] * 6 + steps[2]) as i32
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Size;

    #[test]
    fn a_frame_holds_only_what_changed() {
        let mut encoder = AnsiEncoder::new(false);
        let mut screen = Screen::new(Size::STANDARD);
        screen.write(2, 1, "hi", Ink::new(Rgb(250, 0, 0), Rgb(30, 30, 30)).bold());
        assert_eq!(encoder.encode(screen.clone()), "\x1b[0m\x1b[2J\x1b[2;3H\x1b[0;1;38;5;196;48;5;234mhi\x1b[0m");
        assert_eq!(encoder.encode(screen.clone()), "");
        screen.write(3, 1, "o", Ink::PLAIN);
        assert_eq!(encoder.encode(screen), "\x1b[2;4Ho");
        assert_eq!(encoder.encode(Screen::new(Size { columns: 9, rows: 9 })), "\x1b[0m\x1b[2J");
    }
}
