//! Tree to instructions for a stack machine. The machine keeps its own stacks, so no program can exhaust Rust's.

use std::collections::HashMap;

use crate::builtins::{Arithmetic, Builtin};
use crate::functions::Action;
use crate::labels::MONSTER_NAME;
use crate::lint::parameter_number;
use crate::operand::Constant;
use crate::tree::{Form, Kind, Node, NodeId, Tree};
use crate::value::exact_number;
use crate::{Audience, WorldFunction};

/// Deeper expressions become routines, which bounds the compiler's own recursion.
const MAX_INLINE_DEPTH: usize = 24;

/// An index into [`Program::instructions`].
pub(crate) type Address = u32;
/// The place of a variable's newest binding.
pub(crate) type Slot = u32;
/// `control` sets `monster name`, so every program has a slot for it.
pub(crate) const MONSTER_NAME_SLOT: Slot = 0;

/// Every expression leaves one operand on the stack. An operation that refuses to go on leaves "" and jumps.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Operation {
    Empty,
    Number(i32),
    Constant(u32),
    Variable(Slot),
    /// Counts an error.
    Error,
    Discard,
    Clean,
    Jump(Address),
    JumpUnless(Address),
    /// Jumps, keeping the operand, if it has this truth; else discards it.
    KeepIf(bool, Address),
    /// Runs a routine: a label, or an expression that is shared or deep.
    Call(Address),
    Return,
    Gosub {
        arguments: u8,
        label: Address,
    },
    EndGosub {
        arguments: u8,
    },
    Bind(Slot),
    Unbind(Slot),
    Set(Slot),
    BeginLoop,
    /// Assigns the next item, or leaves the loop's value and jumps.
    NextItem(Slot, Address),
    /// Keeps the item if the operand is true, and jumps back.
    EndItem(Address),
    Arithmetic(Arithmetic),
    /// With a constant as the second argument.
    ArithmeticBy(Arithmetic, i32),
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

impl Program {
    pub fn compile(tree: &Tree, traced: bool) -> Program {
        let mut uses = vec![0_u32; tree.nodes.len()];
        tree.nodes.iter().flat_map(|node| &node.arguments).for_each(|id| uses[*id] += 1);
        let labels = tree.labels();
        let wanted = tree.forms(Form::Label).map(|(_, id)| id).collect();
        let program = Program::default();
        let mut compiler =
            Compiler { tree, labels, uses, wanted, constants: HashMap::new(), traced, unpaid_steps: 0, program };
        compiler.slot(MONSTER_NAME);

        let mut routines = HashMap::new();
        while let Some(id) = compiler.wanted.pop() {
            routines.entry(id).or_insert_with(|| compiler.routine(id));
        }
        let Compiler { mut program, labels, .. } = compiler;
        for instruction in &mut program.instructions {
            // Until now these held the routine's node.
            if let Operation::Call(target) | Operation::Gosub { label: target, .. } = &mut instruction.operation {
                *target = routines[&(*target as NodeId)];
            }
        }
        program.labels = labels.into_iter().map(|(name, id)| (name.to_owned(), routines[&id])).collect();
        program
    }
}

struct Compiler<'a> {
    tree: &'a Tree,
    labels: HashMap<&'a str, NodeId>,
    uses: Vec<u32>,
    /// Nodes that need a routine.
    wanted: Vec<NodeId>,
    constants: HashMap<&'a str, u32>,
    traced: bool,
    unpaid_steps: u32,
    program: Program,
}

impl<'a> Compiler<'a> {
    fn here(&self) -> Address {
        self.program.instructions.len() as Address
    }

    fn emit(&mut self, operation: Operation) -> Address {
        self.program.instructions.push(Instruction { steps: std::mem::take(&mut self.unpaid_steps), operation });
        self.here() - 1
    }

    /// Emits `jump`, aimed at whatever follows the code of `skipped`.
    fn skipping(&mut self, jump: impl Fn(Address) -> Operation, skipped: impl FnOnce(&mut Self)) {
        let address = self.emit(jump(0));
        skipped(self);
        self.program.instructions[address as usize].operation = jump(self.here());
    }

    fn slot(&mut self, name: &str) -> Slot {
        let Program { variables, parameters, .. } = &mut self.program;
        let next = variables.len() as Slot;
        *variables.entry(name.into()).or_insert_with(|| {
            let number = parameter_number(name).filter(|number| *number <= crate::MAX_ARGUMENTS);
            parameters.extend(number.map(|number| (number - 1, next)));
            next
        })
    }

    fn routine(&mut self, id: NodeId) -> Address {
        let start = self.here();
        self.inline(id, 0);
        self.emit(Operation::Return);
        start
    }

    fn expression(&mut self, id: NodeId, depth: usize) {
        let node = &self.tree[id];
        let is_apart = self.uses[id] > 1 || depth >= MAX_INLINE_DEPTH;
        if is_apart && !node.arguments.is_empty() || node.name_in(Form::Label).is_some() {
            self.wanted.push(id);
            self.emit(Operation::Call(id as Address));
        } else {
            self.inline(id, depth + 1);
        }
    }

    fn inline(&mut self, id: NodeId, depth: usize) {
        let node = &self.tree[id];
        self.unpaid_steps += 1;
        if self.traced {
            self.emit(Operation::TraceEnter(id as u32));
        }
        let last = match &node.kind {
            Kind::Constant(text) => Some(self.constant(text)),
            Kind::Variable(name) => Some(Operation::Variable(self.slot(name))),
            Kind::Form(form, name) => self.form(*form, name, node, depth),
            Kind::Call(function) => self.call(function.action, node, depth),
            Kind::Unknown(_) => Some(Operation::Error),
            Kind::Absent | Kind::Comment(_) | Kind::Sentence => Some(Operation::Empty),
        };
        for operation in last.into_iter().chain(self.traced.then_some(Operation::TraceLeave)) {
            self.emit(operation);
        }
    }

    fn constant(&mut self, text: &'a str) -> Operation {
        exact_number(text).map(Operation::Number).unwrap_or_else(|| {
            Operation::Constant(*self.constants.entry(text).or_insert_with(|| {
                self.program.constants.push(Constant::new(text));
                self.program.constants.len() as u32 - 1
            }))
        })
    }

    /// Leaves every argument on the stack, and gives their number.
    fn arguments(&mut self, node: &Node, depth: usize) -> u8 {
        node.evaluated().for_each(|id| self.expression(id, depth));
        node.evaluated().len() as u8
    }

    /// Only a constant or a variable can be unclean.
    fn clean_expression(&mut self, id: NodeId, depth: usize) {
        self.expression(id, depth);
        if matches!(self.tree[id].kind, Kind::Constant(_) | Kind::Variable(_)) {
            self.emit(Operation::Clean);
        }
    }

    fn sequence(&mut self, node: &Node, depth: usize) -> Option<Operation> {
        let Some((last, others)) = node.arguments.split_last() else {
            self.unpaid_steps += node.evaluated().len() as u32;
            return Some(Operation::Empty);
        };
        for id in others {
            self.expression(*id, depth);
            self.emit(Operation::Discard);
        }
        self.clean_expression(*last, depth);
        None
    }

    /// Like [`Compiler::call`], it may leave its last operation for the caller to emit.
    fn form(&mut self, form: Form, name: &str, node: &Node, depth: usize) -> Option<Operation> {
        let (first, second) = (node.argument(0), node.argument(1));
        match form {
            Form::Label => self.sequence(node, depth),
            Form::Gosub => {
                let arguments = self.arguments(node, depth);
                let Some(&label) = self.labels.get(name) else {
                    (0..arguments).for_each(|_| _ = self.emit(Operation::Discard));
                    return Some(Operation::Error);
                };
                self.emit(Operation::Gosub { arguments, label: label as Address });
                Some(Operation::EndGosub { arguments })
            }
            Form::Define => {
                let slot = self.slot(name);
                self.emit(Operation::Bind(slot));
                self.clean_expression(first, depth);
                Some(Operation::Unbind(slot))
            }
            Form::Set => {
                self.expression(first, depth);
                Some(Operation::Set(self.slot(name)))
            }
            Form::For => {
                let slot = self.slot(name);
                self.emit(Operation::Bind(slot));
                self.expression(first, depth);
                let next_item = self.emit(Operation::BeginLoop) + 1;
                self.skipping(
                    |end| Operation::NextItem(slot, end),
                    |compiler| {
                        compiler.expression(second, depth);
                        compiler.emit(Operation::EndItem(next_item));
                    },
                );
                Some(Operation::Unbind(slot))
            }
            Form::Submit => {
                self.expression(first, depth);
                self.skipping(Operation::RequireNumber, |compiler| {
                    compiler.expression(second, depth);
                    compiler.emit(Operation::Submit(compiler.program.submitted.len() as u32));
                    compiler.program.submitted.push(name.into());
                });
                None
            }
        }
    }

    fn call(&mut self, action: Action, node: &Node, depth: usize) -> Option<Operation> {
        let (first, second) = (node.argument(0), node.argument(1));
        match action {
            Action::Sequence => return self.sequence(node, depth),
            Action::If => {
                self.expression(first, depth);
                let mut past_otherwise = 0;
                self.skipping(Operation::JumpUnless, |compiler| {
                    compiler.clean_expression(second, depth);
                    past_otherwise = compiler.emit(Operation::Jump(0));
                });
                self.clean_expression(node.argument(2), depth);
                self.program.instructions[past_otherwise as usize].operation = Operation::Jump(self.here());
            }
            Action::Until(truth) => {
                self.expression(first, depth);
                let mut exits = Vec::new();
                for id in node.evaluated().skip(1) {
                    exits.push(self.emit(Operation::KeepIf(truth, 0)));
                    self.expression(id, depth);
                }
                let end = Operation::KeepIf(truth, self.here());
                exits.into_iter().for_each(|exit| self.program.instructions[exit as usize].operation = end);
                return Some(Operation::Clean);
            }
            Action::Control => {
                self.expression(first, depth);
                self.skipping(Operation::BeginControl, |compiler| {
                    compiler.clean_expression(second, depth);
                    compiler.emit(Operation::EndControl);
                });
                return Some(Operation::RestoreMonsterName);
            }
            Action::Arithmetic(arithmetic) => return Some(self.arithmetic(arithmetic, first, second, depth)),
            Action::Pure(builtin) => return Some(Operation::Pure(self.arguments(node, depth), builtin)),
            Action::Random => {
                self.expression(first, depth);
                return Some(Operation::Random);
            }
            Action::Print { audience, raw } => {
                return Some(Operation::Print { arguments: self.arguments(node, depth), audience, raw });
            }
            Action::World(function) if function.needs_permission() => {
                self.skipping(
                    |end| Operation::RequirePermission(function, end),
                    |compiler| {
                        compiler.expression(first, depth);
                        compiler.emit(Operation::World(1, function));
                    },
                );
            }
            Action::World(function) if function.needs_reach() => {
                self.expression(first, depth);
                self.skipping(
                    |end| Operation::RequireReach(function, end),
                    |compiler| {
                        compiler.expression(second, depth);
                        compiler.emit(Operation::World(2, function));
                    },
                );
            }
            Action::World(function) => return Some(Operation::World(self.arguments(node, depth), function)),
        }
        None
    }

    fn arithmetic(&mut self, arithmetic: Arithmetic, left: NodeId, right: NodeId, depth: usize) -> Operation {
        self.expression(left, depth);
        if let Kind::Constant(text) = &self.tree[right].kind
            && let Some(number) = exact_number(text).filter(|_| !self.traced)
        {
            self.unpaid_steps += 1;
            return Operation::ArithmeticBy(arithmetic, number);
        }
        self.expression(right, depth);
        Operation::Arithmetic(arithmetic)
    }
}
