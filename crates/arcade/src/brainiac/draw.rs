//! Brainiac's screen: notes and scores on the left, the board on the right.

use door::{Area, Ink, Key, Rgb};

use super::state::{BrainiacPage, COLOURS, markers};
use super::{Board, ranking};
use crate::canvas::{BLACK, Canvas, HEADING, QUIET, TEXT, WHITE};
use crate::page::clock;
use crate::session::Session;

const WOOD: Rgb = Rgb(48, 48, 48);
const TRAY: Rgb = Rgb(135, 135, 135);
const ON_WOOD: Ink = Ink::new(Rgb(158, 158, 158), WOOD);
const CURRENT: Ink = Ink::new(Rgb(255, 215, 95), WOOD).bold();
const BOARD: Area = Area::new(44, 1, 36, 22);
const FIRST_PEG: usize = BOARD.x + 15;
const PEG_STEP: usize = 4;

pub fn draw(page: &BrainiacPage, canvas: &mut Canvas, session: &Session) {
    let colours: Vec<u8> = (1..=page.board.colours).collect();
    let time = page.game.as_ref().map_or(0, |game| game.elapsed(session.now));
    canvas.write(2, 2, &format!("{} colours, {} codes", page.board.colours, page.board.code_count()), TEXT);
    canvas.write(31, 2, &format!("Time {:>6}", clock(time)), TEXT);
    pegs(canvas, 2, 3, &colours);
    for (index, digit) in ('1'..='9').take(colours.len()).enumerate() {
        canvas.button(Area::new(2 + index * PEG_STEP, 3, PEG_STEP - 1, 1), Key::Char(digit));
    }
    for (y, marker, meaning) in
        [(5, "●", "black: right colour, right place"), (6, "○", "white: right colour, wrong place")]
    {
        tray(canvas, 2, y, marker);
        canvas.write(6, y, meaning, QUIET);
    }
    let advice = match &page.game {
        None => "Press F4 or G to start. F5 or C changes the number of colours.",
        Some(game) if game.rows.is_empty() => "Type digits or use the arrows, then press Enter.",
        Some(_) => "",
    };
    canvas.paragraph(Area::new(2, 8, 40, 2), page.message.as_deref().unwrap_or(advice), HEADING);
    canvas.scores(Area::new(1, 11, 42, 12), "High scores", &ranking(page.board), session);
    board(page, canvas);
}

fn board(page: &BrainiacPage, canvas: &mut Canvas) {
    let count = page.board.pegs;
    canvas.fill(BOARD, ' ', ON_WOOD);
    if !canvas.colour {
        canvas.fill(Area { width: 1, ..BOARD }, '│', ON_WOOD);
    }
    canvas.write(BOARD.x + 2, BOARD.y, "Secret", CURRENT);
    canvas.write(BOARD.x + 1, BOARD.y + 1, &"─".repeat(BOARD.width - 2), ON_WOOD);
    match page.game.as_ref().filter(|game| game.ended.is_some()) {
        Some(game) => pegs(canvas, FIRST_PEG, BOARD.y, &game.secret.colours()),
        None => _ = canvas.write(FIRST_PEG, BOARD.y, &"[?] ".repeat(count), CURRENT),
    }
    for row in 0..Board::GUESSES {
        let y = BOARD.y + 2 + row * 2;
        let current = page.running().filter(|game| game.rows.len() == row);
        canvas.write(BOARD.x + 1, y, &format!("{:>2}", row + 1), if current.is_some() { CURRENT } else { ON_WOOD });
        if let Some((guess, marks)) = page.game.as_ref().and_then(|game| game.rows.get(row)) {
            pegs(canvas, FIRST_PEG, y, &guess.colours());
            tray(canvas, BOARD.x + 5, y, &markers(*marks, count));
        } else if let Some(game) = current {
            pegs(canvas, FIRST_PEG, y, &game.draft);
            canvas.write(FIRST_PEG + game.cursor * PEG_STEP + 1, y + 1, "▲", CURRENT);
            for place in 0..count {
                canvas.button(Area::new(FIRST_PEG + place * PEG_STEP, y, PEG_STEP - 1, 2), Key::Pick(place as u16));
            }
        } else {
            canvas.write(FIRST_PEG, y, &" ·  ".repeat(count), ON_WOOD);
        }
    }
}

fn pegs(canvas: &mut Canvas, x: usize, y: usize, colours: &[u8]) {
    for (index, colour) in colours.iter().enumerate() {
        let face = if canvas.colour { format!(" {colour} ") } else { format!("({colour})") };
        let (_, fill) = COLOURS[usize::from(colour - 1)];
        let is_light = fill.1 > 128;
        canvas.write(x + index * PEG_STEP, y, &face, Ink::new(if is_light { BLACK } else { WHITE }, fill).bold());
    }
}

/// Markers lie on grey, where both black and white show.
fn tray(canvas: &mut Canvas, mut x: usize, y: usize, markers: &str) {
    for marker in format!(" {markers} ").chars() {
        let colour = if marker == '○' { WHITE } else { BLACK };
        x = canvas.write(x, y, &marker.to_string(), Ink::new(colour, TRAY).bold());
    }
}
