//! How a game of Brainiac stands, and what moves it on.

use door::{Key, Millis, Rgb};

use super::{Board, Code, Marks, colours_key, ranking, saved_board};
use crate::canvas::glyphs;
use crate::page::{clock, stepped};
use crate::session::Session;

#[rustfmt::skip]
pub(super) const COLOURS: [(&str, Rgb); 9] = [
    ("red", Rgb(215, 0, 0)), ("blue", Rgb(0, 95, 255)), ("green", Rgb(0, 215, 0)), ("yellow", Rgb(255, 255, 0)),
    ("magenta", Rgb(215, 0, 215)), ("cyan", Rgb(0, 255, 255)), ("white", Rgb(255, 255, 255)),
    ("orange", Rgb(255, 135, 0)), ("grey", Rgb(108, 108, 108)),
];
const AGAIN: &str = "Type G to play again, or Q to leave.";

pub struct BrainiacPage {
    pub(super) board: Board,
    /// The running game or the last one.
    pub(super) game: Option<Game>,
    /// Without one, the page says how to play.
    pub(super) message: Option<String>,
    pub(super) idle_since: Millis,
}

pub(super) struct Game {
    pub secret: Code,
    pub rows: Vec<(Code, Marks)>,
    pub draft: Vec<u8>,
    pub cursor: usize,
    pub started: Millis,
    pub ended: Option<Millis>,
    pub(super) hinted: bool,
}

impl Game {
    pub fn elapsed(&self, now: Millis) -> Millis {
        self.ended.unwrap_or(now) - self.started
    }

    pub(super) fn edit(&mut self, key: Key, board: Board) {
        let peg = &mut self.draft[self.cursor];
        match key {
            Key::Up | Key::Down => {
                *peg = stepped(usize::from(*peg - 1), key == Key::Up, board.colours.into()) as u8 + 1
            }
            Key::Right | Key::Tab => self.cursor = stepped(self.cursor, true, board.pegs),
            Key::Left | Key::BackTab | Key::Backspace => self.cursor = stepped(self.cursor, false, board.pegs),
            Key::Pick(place) => self.cursor = usize::from(place).min(board.pegs - 1),
            Key::Char(digit @ '1'..='9') if digit as u8 - b'0' <= board.colours => {
                *peg = digit as u8 - b'0';
                self.cursor = stepped(self.cursor, true, board.pegs);
            }
            _ => {}
        }
    }
}

impl BrainiacPage {
    pub fn new(pegs: usize, session: &Session) -> BrainiacPage {
        BrainiacPage { board: saved_board(pegs, session), game: None, message: None, idle_since: session.now }
    }

    pub(super) fn running(&self) -> Option<&Game> {
        self.game.as_ref().filter(|game| game.ended.is_none())
    }

    pub(super) fn tell(&mut self, message: String, session: &mut Session) {
        session.say(message.as_str());
        self.message = Some(message);
    }

    pub(super) fn start(&mut self, started: Millis, session: &mut Session) {
        let secret = self.board.code(session.random.u32(..self.board.code_count() as u32) as usize);
        let draft = vec![1; self.board.pegs];
        self.game = Some(Game { secret, rows: Vec::new(), draft, cursor: 0, started, ended: None, hinted: false });
        self.message = None;
        session.forget_newest();
        session.say(format!("I have hidden {} pegs, each from 1 to {}.", self.board.pegs, self.board.colours));
    }

    pub(super) fn set_colours(&mut self, colours: u8, session: &mut Session) {
        self.board.colours = if Board::COLOURS.contains(&colours) { colours } else { *Board::COLOURS.start() };
        self.game = None;
        session.forget_newest();
        session.set(&colours_key(self.board.pegs), self.board.colours);
        self.tell(format!("{} colours make {} codes.", self.board.colours, self.board.code_count()), session);
    }

    pub(super) fn guess(&mut self, guess: Code, session: &mut Session) {
        let Some(game) = &mut self.game else { return };
        let marks = game.secret.mark(guess);
        game.rows.push((guess, marks));
        game.cursor = 0;
        let abilities = session.context.abilities;
        let markers = if abilities.screen_reader { String::new() } else { markers(marks, self.board.pegs) + "  " };
        let row = format!("{guess}  {markers}{} black, {} white", marks.black, marks.white);
        session.say(glyphs(&row, abilities.unicode));
        let won = guess == game.secret;
        if !won && game.rows.len() < Board::GUESSES {
            return;
        }
        (game.ended, self.idle_since) = (Some(session.now), session.now);
        session.sound_verdict(won);
        let (count, elapsed, secret, hinted) = (game.rows.len(), game.elapsed(session.now), game.secret, game.hinted);
        let result = format!("{count} {} in {}", if count == 1 { "guess" } else { "guesses" }, clock(elapsed));
        match (won, hinted) {
            (false, _) => self.tell(format!("Out of guesses. The code was {secret}."), session),
            (true, true) => self.tell(format!("You won: {result}. A hinted game is not ranked."), session),
            (true, false) => {
                self.tell(format!("You won: {result}!"), session);
                return session.rank(ranking(self.board), result, [count as i64, elapsed as i64], AGAIN);
            }
        }
        session.hint(AGAIN);
    }

    pub(super) fn hint(&mut self, session: &mut Session) {
        let Some(game) = &mut self.game else { return };
        game.hinted = true;
        let all = self.board.codes();
        let fits = |code: &Code| game.rows.iter().all(|(guess, marks)| code.mark(*guess) == *marks);
        let fitting: Vec<Code> = all.iter().copied().filter(fits).collect();
        let left =
            if fitting.len() == 1 { "1 code still fits".into() } else { format!("{} codes still fit", fitting.len()) };
        self.tell(format!("{left}. Try {}.", Code::suggested(&all, &fitting)), session);
    }

    /// In line mode a guess or a hint starts a game by itself. Its clock runs from when the player could have begun.
    pub(super) fn start_if_idle(&mut self, session: &mut Session) {
        if self.running().is_none() {
            self.start(self.idle_since, session);
        }
    }
}

pub(super) fn markers(marks: Marks, pegs: usize) -> String {
    "●".repeat(marks.black) + &"○".repeat(marks.white) + &"·".repeat(pegs - marks.black - marks.white)
}
