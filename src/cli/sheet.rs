//! The flags by which a user says how to read a spreadsheet.

use clap::Args;
use sheets::{Choices, Layout, Question};

#[derive(Args)]
pub struct SheetArguments {
    /// The encoding of a text file that is not UTF-8, such as windows-1252 or macintosh
    #[arg(long, value_name = "NAME")]
    encoding: Option<String>,
    /// The sheet to read, of a workbook that has several
    #[arg(long, value_name = "NAME")]
    sheet: Option<String>,
    /// What each column holds, with commas between
    #[arg(long, value_name = "ROLES")]
    columns: Option<String>,
    /// The first line below the title and the headings
    #[arg(long, value_name = "N")]
    from_line: Option<usize>,
}

impl SheetArguments {
    pub fn choices(&self) -> Choices {
        let SheetArguments { encoding, sheet, columns, from_line } = self;
        Choices { encoding: encoding.clone(), sheet: sheet.clone(), columns: columns.clone(), from_line: *from_line }
    }
}

/// Returns a line that says which flag answers a question about a file. `roles` lists what a column can hold.
pub fn advice(question: Option<&Question>, layout: Option<&Layout>, roles: &str) -> String {
    match (question, layout) {
        (Some(Question::Encoding), _) => {
            "\nAdd --encoding windows-1252 for a file from Excel on Windows, or --encoding macintosh for one from a Mac.".into()
        }
        (Some(Question::Sheet { .. }), _) => "\nName it with --sheet.".into(),
        (Some(Question::Columns), Some(Layout { roles: proposed, from_line, .. })) => format!(
            "\nSay so with flags such as: --columns {} --from-line {from_line}\nA column is {roles}.",
            proposed.join(",")
        ),
        _ => String::new(),
    }
}
