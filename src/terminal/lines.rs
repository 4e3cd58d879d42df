//! Line mode: a prompt, a line of standard input, an answer.

use std::io::{self, BufRead, IsTerminal, Read, Write};

use door::Input;

use super::Host;

/// The limit on a line, in bytes. The rest of a longer line is dropped.
const LONGEST_LINE: u64 = 16 << 10;

/// Returns the next line of standard input, in UTF-8 or else Windows-1252. Returns None at the end.
pub fn read_line() -> io::Result<Option<String>> {
    let (mut input, mut bytes) = (io::stdin().lock(), Vec::new());
    let length = input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut bytes)?;
    if length as u64 == LONGEST_LINE && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    Ok((length > 0).then(|| text::decode(&bytes, text::CodePage::Windows1252).trim_end_matches(['\r', '\n']).into()))
}

/// Reads a line, with a prompt if a person is typing it.
pub fn ask(prompt: &str) -> io::Result<Option<String>> {
    if !io::stdin().is_terminal() {
        return read_line();
    }
    write!(io::stdout(), "{}", text::printable(prompt))?;
    io::stdout().flush()?;
    let line = read_line()?;
    if line.is_none() {
        writeln!(io::stdout())?;
    }
    Ok(line)
}

pub(super) fn run(host: &mut Host) -> io::Result<()> {
    let mut input = Input::Start;
    loop {
        let (said, exited) = host.send(input)?;
        io::stdout().write_all(said.as_bytes())?;
        if exited {
            return Ok(());
        }
        input = if host.door.wake_at().is_some_and(|due| due <= host.now()) {
            Input::Tick
        } else if let Some(line) = ask(&host.door.prompt())? {
            Input::Line(line)
        } else {
            return Ok(());
        };
    }
}
