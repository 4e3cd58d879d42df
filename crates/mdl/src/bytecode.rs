//! Instructions for a stack machine. The machine keeps its own stacks, so no program can exhaust Rust's.

use std::collections::HashMap;

use crate::builtins::{Arithmetic, Builtin};
use crate::operand::Constant;
use crate::{Audience, WorldFunction};

/// An index into [`Program::instructions`].
pub(crate) type Address = u32;
/// The place of a variable's newest binding.
pub(crate) type Slot = u32;
/// `control` sets `monster name`, so every program has a slot for it.
pub(crate) const MONSTER_NAME_SLOT: Slot = 0;

/// Every expression leaves one operand on the stack. An operation that refuses to go on leaves "" and jumps.
#[derive(Clone, Copy, Debug)]
#[repr(u8)] // A plain tag, which dispatch need not work out from a `Term`'s spare values.
pub(crate) enum Operation {
    Empty,
    Number(i32),
    Constant(u32),
    Variable(Slot),
    CleanVariable(Slot),
    /// Counts an error.
    Error,
    Discard,
    Clean,
    Jump(Address),
    JumpUnless(Address),
    JumpUnlessLess(Term, Term, Address),
    /// Jumps, keeping the operand, if it has this truth; else discards it.
    KeepIf(bool, Address),
    /// Runs a routine: a label, or an expression that is shared or deep.
    Call(Address),
    Return,
    Gosub {
        arguments: u8,
        label: Address,
    },
    Bind(Slot),
    Unbind(Slot),
    Set(Slot),
    /// `Set`, then `Discard`.
    Assign(Slot),
    BeginLoop,
    /// Assigns the next item, or leaves the loop's value and jumps.
    NextItem(Slot, Address),
    /// Keeps the item if the operand is true, and jumps back.
    EndItem(Address),
    Arithmetic(Arithmetic),
    ArithmeticOn(Arithmetic, Term, Term),
    Pure(u8, Builtin),
    Random,
    Print {
        arguments: u8,
        audience: Audience,
        raw: bool,
    },
    RequirePermission(WorldFunction, Address),
    RequireReach(WorldFunction, Address),
    World(u8, WorldFunction),
    BeginControl(Address),
    EndControl,
    RestoreMonsterName,
    RequireNumber(Address),
    /// The index of the label's name among [`Program::submitted`].
    Submit(u32),
    TraceEnter(u32),
    TraceLeave,
}

/// An argument that is read where it is, without passing over the stack.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Term {
    Number(i32),
    Variable(Slot),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Instruction {
    /// One step for each node that is entered just before the operation.
    pub steps: u32,
    pub operation: Operation,
}

#[derive(Debug, Default)]
pub(crate) struct Program {
    pub instructions: Vec<Instruction>,
    pub labels: HashMap<String, Address>,
    pub variables: HashMap<String, Slot>,
    /// Each `pn` that the program mentions, by its place among the arguments. No other needs binding.
    pub parameters: Vec<(usize, Slot)>,
    pub constants: Vec<Constant>,
    pub submitted: Vec<String>,
}
