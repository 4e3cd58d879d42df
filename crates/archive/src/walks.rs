//! A file of walks: one JSON object on each line.

use world::Walk;

use crate::Problem;

/// Each with its line. `file` is what messages call the file.
pub fn read(file: &str, source: &str) -> Result<Vec<(usize, Walk)>, Problem> {
    let walk = |(number, line)| match serde_json::from_str(line) {
        Ok(walk) => Ok((number, walk)),
        Err(error) => {
            let cause = error.to_string().replace(" at line 1 column ", ", at column ");
            Err(Problem::new(file, number, format!("this is not a walk: {}", text::cut(&cause, 300))))
        }
    };
    (1..).zip(text::lines(source)).filter(|(_, line)| !line.trim().is_empty()).map(walk).collect()
}

pub fn write(walks: &[Walk]) -> String {
    walks.iter().map(|walk| serde_json::to_string(walk).expect("a walk holds no map") + "\n").collect()
}
