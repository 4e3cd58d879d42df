//! Brainiac for a thumb: the guesses above, and below them the pegs and their colours.

use door::{Button, Guess, Key, Layout, Mark, Part, Peg, Scene, Tone};

use super::state::{BrainiacPage, COLOURS};
use super::{Board, Code, Marks, ranking};
use crate::page::clock;
use crate::session::Session;

const MARKS: &str = "A black mark is a peg of the right colour in the right place. A white one is a right colour in a \
    wrong place. Colours may repeat.";

fn coloured(key: Key, colour: u8) -> Button {
    let (name, rgb) = COLOURS[usize::from(colour - 1)];
    Button { note: name.into(), colour: Some(rgb), ..Button::new(key, colour.to_string()) }
}

fn row((guess, marks): &(Code, Marks)) -> Guess {
    let peg = |colour: u8| Peg { label: colour.to_string(), colour: COLOURS[usize::from(colour - 1)].1 };
    Guess { pegs: guess.colours().into_iter().map(peg).collect(), black: marks.black, white: marks.white }
}

pub fn scene(page: &BrainiacPage, session: &Session) -> Scene {
    let (Board { pegs, colours }, running) = (page.board, page.running());
    let rows: Vec<Guess> = page.game.iter().flat_map(|game| &game.rows).map(row).collect();
    let body = match &page.game {
        Some(_) if !rows.is_empty() => vec![Part::Guesses { rows }],
        _ => vec![
            Part::text(Tone::Heading, format!("Find {pegs} hidden pegs in ten guesses.")),
            Part::text(Tone::Plain, MARKS),
        ],
    };
    let message = match (&page.message, running) {
        (Some(message), _) => message.clone(),
        (None, Some(_)) => "Choose a colour for each peg, then guess.".into(),
        (None, None) => format!("{colours} colours make {} codes.", page.board.code_count()),
    };
    // Once a game is over, its secret lies where the guesses were made.
    let shown =
        page.game.as_ref().map(|game| if running.is_some() { game.draft.clone() } else { game.secret.colours() });
    let peg = |place: usize| {
        let key = Key::Pick(place as u16);
        let button = shown.as_ref().map_or(Button::new(key, "?"), |shown| coloured(key, shown[place]));
        button.marked(Mark::On, running.is_some_and(|game| game.cursor == place)).enabled(running.is_some())
    };
    let palette =
        (1..=colours).map(|colour| coloured(Key::Char(char::from(b'0' + colour)), colour).enabled(running.is_some()));
    let actions = match running {
        Some(_) => [Button::new(Key::Char('h'), "Hint (no score)"), Button::new(Key::Enter, "Guess")],
        None => [Button::new(Key::F(5), format!("Colours: {colours}")), Button::new(Key::F(4), "Start")],
    };
    let status = page.game.as_ref().map(|game| {
        let guess = game.rows.len() + usize::from(running.is_some());
        vec![format!("Guess {guess} of {}", Board::GUESSES), clock(game.elapsed(session.now))]
    });
    Scene {
        status: status.unwrap_or_default(),
        body,
        dock: vec![
            Part::text(Tone::Plain, message + &session.placing(&ranking(page.board))),
            Part::buttons(Layout::Pegs, "Pegs", (0..pegs).map(peg)),
            Part::buttons(Layout::Colours, "Colours", palette),
            Part::buttons(Layout::Actions, "Actions", actions),
        ],
        aside: vec![session.scores_part(&ranking(page.board))],
        ..Scene::default()
    }
}
