//! A line that a builder has chosen for a player runs under a limit. [`crate::view::limited_lines`] says what that allows.

use world::AreaId;

use super::{Runtime, Turn};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LineLimit {
    /// The builders of this area chose the line.
    pub area: AreaId,
    pub source: LineSource,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LineSource {
    /// The player has tapped a link.
    Link,
    /// A script has called `perform`. This counts the performed lines that it is inside, itself among them.
    Script { depth: usize },
}

impl Runtime {
    /// Gives the limit on the line that is running. What a script does by itself has limits of its own instead.
    pub fn line_limit(&self) -> Option<LineLimit> {
        self.step.line_limit.filter(|_| !self.is_in_script())
    }

    pub fn is_performing(&self) -> bool {
        self.line_limit().is_some_and(|limit| limit.source != LineSource::Link)
    }
}

impl<Actor> Turn<'_, Actor> {
    /// Runs a line under a limit. It may be inside another command, which it cannot halt.
    pub fn under_limit<T>(&mut self, limit: Option<LineLimit>, run: impl FnOnce(&mut Self) -> T) -> T {
        let (outer_limit, was_halted) = (std::mem::replace(&mut self.runtime.step.line_limit, limit), self.take_halt());
        let result = run(self);
        (self.runtime.step.line_limit, self.runtime.step.is_command_halted) = (outer_limit, was_halted);
        result
    }

    /// Counts one more performed line, and gives how many this step has had.
    pub fn count_performed_line(&mut self) -> usize {
        self.runtime.step.performed_lines += 1;
        self.runtime.step.performed_lines
    }
}
