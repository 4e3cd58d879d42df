//! From a tree to bytecode.

use std::collections::HashMap;

use crate::builtins::Arithmetic;
use crate::bytecode::{Address, Instruction, Operation, Program, Slot, Term};
use crate::functions::{Action, Function};
use crate::labels::MONSTER_NAME;
use crate::lint::parameter_number;
use crate::operand::Constant;
use crate::tree::{Form, Kind, Node, NodeId, Tree};
use crate::value::exact_number;

/// Deeper expressions become routines, which bounds the compiler's own recursion.
const MAX_INLINE_DEPTH: usize = 24;

pub(crate) fn compile(tree: &Tree, traced: bool) -> Program {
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
        let end = self.emit(Operation::Return);
        for Instruction { operation, .. } in &mut self.program.instructions[start as usize..] {
            if matches!(*operation, Operation::Jump(target) if target == end) {
                *operation = Operation::Return;
            }
        }
        start
    }

    fn needs_routine(&self, id: NodeId, depth: usize) -> bool {
        let node = &self.tree[id];
        let is_apart = self.uses[id] > 1 || depth >= MAX_INLINE_DEPTH;
        is_apart && !node.arguments.is_empty() || node.name_in(Form::Label).is_some()
    }

    fn expression(&mut self, id: NodeId, depth: usize) {
        if self.needs_routine(id, depth) {
            self.wanted.push(id);
            self.emit(Operation::Call(id as Address));
        } else {
            self.inline(id, depth + 1);
        }
    }

    /// An expression whose value nobody wants. It leaves nothing on the stack.
    fn statement(&mut self, id: NodeId, depth: usize) {
        let (node, is_plain) = (&self.tree[id], !self.traced && !self.needs_routine(id, depth));
        match &node.kind {
            Kind::Form(Form::Set, name) if is_plain => {
                self.unpaid_steps += 1;
                self.expression(node.argument(0), depth + 1);
                let slot = self.slot(name);
                self.emit(Operation::Assign(slot));
                return;
            }
            Kind::Form(Form::For, name) if is_plain => {
                self.unpaid_steps += 1;
                self.for_loop(name, node, depth + 1, |compiler, next_item| {
                    compiler.statement(node.argument(1), depth + 1);
                    compiler.emit(Operation::Jump(next_item));
                });
            }
            _ => self.expression(id, depth),
        }
        self.emit(Operation::Discard);
    }

    /// `body` is given the address to go back to.
    fn for_loop(&mut self, name: &str, node: &Node, depth: usize, body: impl FnOnce(&mut Self, Address)) {
        let slot = self.slot(name);
        self.emit(Operation::Bind(slot));
        self.expression(node.argument(0), depth);
        let next_item = self.emit(Operation::BeginLoop) + 1;
        self.skipping(|end| Operation::NextItem(slot, end), |compiler| body(compiler, next_item));
        self.emit(Operation::Unbind(slot));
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
        if let Some(Term::Variable(slot)) = self.term(id) {
            self.unpaid_steps += 1;
            self.emit(Operation::CleanVariable(slot));
            return;
        }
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
        others.iter().for_each(|id| self.statement(*id, depth));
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
                Some(Operation::Gosub { arguments, label: label as Address })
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
                self.for_loop(name, node, depth, |compiler, next_item| {
                    compiler.expression(second, depth);
                    compiler.emit(Operation::EndItem(next_item));
                });
                None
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
                let compared = self.compared_terms(first);
                match compared {
                    Some(_) => self.unpaid_steps += 3,
                    None => self.expression(first, depth),
                }
                let jump = |otherwise| match compared {
                    Some((left, right)) => Operation::JumpUnlessLess(left, right, otherwise),
                    None => Operation::JumpUnless(otherwise),
                };
                let mut past_otherwise = 0;
                self.skipping(jump, |compiler| {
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
        if let Some((left, right)) = self.term(left).zip(self.term(right)) {
            self.unpaid_steps += 2;
            return Operation::ArithmeticOn(arithmetic, left, right);
        }
        self.expression(left, depth);
        self.expression(right, depth);
        Operation::Arithmetic(arithmetic)
    }

    fn compared_terms(&mut self, id: NodeId) -> Option<(Term, Term)> {
        let node = &self.tree[id];
        let Kind::Call(Function { action: Action::Arithmetic(Arithmetic::Less), .. }) = node.kind else { return None };
        self.term(node.argument(0)).zip(self.term(node.argument(1)))
    }

    fn term(&mut self, id: NodeId) -> Option<Term> {
        match &self.tree[id].kind {
            _ if self.traced => None,
            Kind::Constant(text) => exact_number(text).map(Term::Number),
            Kind::Variable(name) => Some(Term::Variable(self.slot(name))),
            _ => None,
        }
    }
}
