//! What goes to standard error while a command carries on.

use std::io::{self, Write};

pub fn warn(message: impl ToString) {
    _ = writeln!(io::stderr(), "{}", text::printable_lines(&message.to_string()));
}
