//! Runs bytecode.

use std::borrow::Cow;
use std::mem;

use crate::builtins::Arithmetic;
use crate::bytecode::{Address, MONSTER_NAME_SLOT, Operation, Program, Slot, Term};
use crate::loops::Loop;
use crate::operand::{Constant, Operand};
use crate::trace::Tracer;
use crate::value;
use crate::{Audience, Code, Host, Limits, Outcome, Run, Stop, WorldFunction, print, wrap_printed};

/// The width at which printed lines are counted.
const COUNTING_WIDTH: usize = 80;
/// `p1` to `p3` are bound by every `GOSUB`, passed or not.
const ALWAYS_BOUND: u8 = 3;

const FREE_BYTES: usize = 32;
const BYTES_A_STEP: usize = 2;
const STEPS_TO_ASK: u32 = 8;
const LOOKUP_FACTOR: u32 = 12;

/// Evaluates one label.
pub fn run(code: &Code, run: &Run, host: &mut dyn Host) -> Outcome {
    let tree = run.trace.then(|| code.tree());
    let traced = tree.as_ref().map(|tree| crate::compiler::compile(tree, true));
    let program = traced.as_ref().or_else(|| code.program());
    let Some((program, &entry)) = program.and_then(|program| Some((program, program.labels.get(run.label)?))) else {
        return Outcome { errors: 1, ..Outcome::default() };
    };
    let mentioned = |(name, value): &(&str, &str)| Some((*program.variables.get(*name)?, Constant::new(value)));
    let predefined: Vec<(Slot, Constant)> = run.variables.iter().filter_map(mentioned).collect();
    let mut bindings = vec![None; program.variables.len()];
    predefined.iter().for_each(|(slot, value)| bindings[*slot as usize] = Some(Operand::Constant(value)));

    let mut machine = Machine {
        program,
        host,
        limits: run.limits,
        operands: Vec::with_capacity(16),
        bindings,
        shadowed: Vec::new(),
        returns: Vec::new(),
        loops: Vec::new(),
        gosub_depth: 0,
        controls: 0,
        printed_lines: 0,
        errors: 0,
        tracer: tree.as_ref().map(Tracer::new),
    };
    let (steps, stopped) = machine.execute(entry);
    (0..machine.controls).for_each(|_| machine.host.end_control());
    Outcome {
        value: if stopped.is_some() { String::new() } else { machine.pop().text().to_owned() },
        label_found: true,
        steps,
        errors: machine.errors,
        stopped,
        trace: machine.tracer.map(|tracer| tracer.finish(steps)).unwrap_or_default(),
    }
}

struct Machine<'a, 'h> {
    program: &'a Program,
    host: &'h mut dyn Host,
    limits: Limits,
    operands: Vec<Operand<'a>>,
    /// Each variable's newest binding, so that a read is one look-up however deep the calls.
    bindings: Vec<Option<Operand<'a>>>,
    /// The bindings that newer ones hide.
    shadowed: Vec<Option<Operand<'a>>>,
    /// Where each routine goes back to, and for a `GOSUB` its number of arguments.
    returns: Vec<(Address, Option<u8>)>,
    loops: Vec<Loop<'a>>,
    gosub_depth: u32,
    controls: u32,
    printed_lines: usize,
    errors: u32,
    tracer: Option<Tracer<'a>>,
}

impl<'a> Machine<'a, '_> {
    /// Gives the steps taken. The operations that arithmetic and calls need are here; the rest are kept out of line.
    #[inline(never)]
    fn execute(&mut self, mut next: Address) -> (u32, Option<Stop>) {
        let instructions = self.program.instructions.as_slice();
        let limit = self.limits.steps;
        let mut steps_left = limit;
        let stopped = loop {
            let instruction = &instructions[next as usize];
            next += 1;
            let Some(left) = steps_left.checked_sub(instruction.steps) else { return (limit, Some(Stop::Steps)) };
            steps_left = left;
            match instruction.operation {
                Operation::Empty => self.operands.push(Operand::Empty),
                Operation::Number(number) => self.operands.push(number.into()),
                Operation::Constant(index) => {
                    self.operands.push(Operand::Constant(&self.program.constants[index as usize]))
                }
                Operation::Variable(slot) => {
                    self.operands.push(self.bindings[slot as usize].clone().unwrap_or_default())
                }
                Operation::CleanVariable(slot) => {
                    self.operands.push(self.bindings[slot as usize].as_ref().map(Operand::cleaned).unwrap_or_default())
                }
                Operation::Discard => _ = self.pop(),
                Operation::Clean => self.top().clean(),
                Operation::Jump(target) => next = target,
                Operation::JumpUnless(target) => {
                    if !self.pop().is_true() {
                        next = target;
                    }
                }
                Operation::JumpUnlessLess(left, right, target) => {
                    if !Arithmetic::Less.apply(self.number(left), self.number(right)).is_true() {
                        next = target;
                    }
                }
                Operation::KeepIf(truth, target) if self.top().is_true() == truth => next = target,
                Operation::KeepIf(..) => _ = self.pop(),
                Operation::Call(target) => self.returns.push((mem::replace(&mut next, target), None)),
                Operation::Return => {
                    let Some((caller, arguments)) = self.returns.pop() else { break None };
                    if let Some(arguments) = arguments {
                        self.unbind_parameters(arguments);
                    }
                    next = caller;
                }
                Operation::Gosub { .. } if self.gosub_depth == self.limits.gosub_depth => break Some(Stop::Depth),
                Operation::Gosub { arguments, label } => {
                    self.bind_parameters(arguments);
                    self.returns.push((mem::replace(&mut next, label), Some(arguments)));
                }
                Operation::Bind(slot) => self.bind(slot, Operand::Empty),
                Operation::Unbind(slot) => self.unbind(slot),
                Operation::Set(slot) => {
                    let value = self.top().clone();
                    self.set(slot, value);
                    self.top().clean();
                }
                Operation::Assign(slot) => {
                    let value = self.pop();
                    self.set(slot, value);
                }
                Operation::NextItem(slot, end) => {
                    if !self.next_item(slot) {
                        next = end;
                    }
                }
                Operation::Arithmetic(arithmetic) => {
                    let right = self.pop().number();
                    let left = self.top();
                    *left = arithmetic.apply(left.number(), right);
                }
                Operation::ArithmeticOn(arithmetic, left, right) => {
                    self.operands.push(arithmetic.apply(self.number(left), self.number(right)));
                }
                Operation::Pure(count, builtin) => {
                    let Some(left) = steps_left.checked_sub(self.steps_for_size(count)) else {
                        return (limit, Some(Stop::Steps));
                    };
                    steps_left = left;
                    let result = builtin(self.arguments(count));
                    self.replace_arguments(count, result);
                }
                Operation::Print { arguments, audience, raw } => {
                    steps_left = steps_left.saturating_sub(self.steps_for_size(arguments));
                    if !self.print(arguments, audience, raw) {
                        break Some(Stop::PrintedLines);
                    }
                }
                Operation::World(count, function) => {
                    let left = steps_left.checked_sub(self.steps_for_asking(count));
                    let left = left.and_then(|left| left.checked_sub(self.call_world(count, function)));
                    let Some(left) = left else { return (limit, Some(Stop::Steps)) };
                    steps_left = left;
                }
                _ => {
                    steps_left = steps_left.saturating_sub(self.steps_for_rare(&instruction.operation));
                    next = self.execute_rare(&instruction.operation, limit - steps_left).unwrap_or(next);
                }
            }
        };
        (limit - steps_left, stopped)
    }

    /// Gives where to jump, if anywhere.
    #[inline(never)]
    fn execute_rare(&mut self, operation: &Operation, steps: u32) -> Option<Address> {
        match *operation {
            Operation::Error => {
                self.errors += 1;
                self.operands.push(Operand::Empty);
            }
            Operation::BeginLoop => {
                let list = self.pop();
                self.loops.push(Loop::over(list));
            }
            Operation::EndItem(start) => {
                if self.pop().is_true() {
                    self.loops.last_mut()?.keep_item();
                }
                return Some(start);
            }
            Operation::Random => {
                let list = self.pop();
                let list = list.text();
                let items: Vec<Cow<str>> = value::items(&list).collect();
                let chosen =
                    (!items.is_empty()).then(|| self.host.random(items.len())).and_then(|index| items.get(index));
                self.operands.push(chosen.map_or(Operand::Empty, |item| Operand::result(&**item)));
            }
            Operation::RequirePermission(function, end) if !self.host.permits(function) => return self.refuse(0, end),
            Operation::RequireReach(function, end) => {
                let monster = self.top().clone();
                if !self.host.reaches_monster(function, &monster.text()) {
                    return self.refuse(1, end);
                }
            }
            Operation::BeginControl(end) => {
                let monster = self.pop();
                if !self.host.begin_control(&monster.text()) {
                    return self.refuse(0, end);
                }
                self.controls += 1;
                self.bindings[MONSTER_NAME_SLOT as usize] = Some(monster);
            }
            Operation::EndControl => {
                self.controls -= 1;
                self.host.end_control();
            }
            Operation::RestoreMonsterName => {
                self.bindings[MONSTER_NAME_SLOT as usize] = Some(Operand::result(self.host.self_name()));
            }
            Operation::RequireNumber(end) if self.top().number().is_none() => return self.refuse(1, end),
            Operation::Submit(label) => {
                let (player, delay) = (self.pop(), self.pop().number().unwrap_or_default());
                let accepted = self.host.submit(&self.program.submitted[label as usize], delay.max(0), &player.text());
                self.operands.push(if accepted { delay.into() } else { Operand::Empty });
            }
            Operation::TraceEnter(node) => self.tracer.as_mut()?.enter(node as usize),
            Operation::TraceLeave => self.tracer.as_mut()?.leave(&self.operands.last()?.text(), steps),
            _ => {}
        }
        None
    }

    /// What a function pays for the length of its arguments, so that the limit of steps bounds a run's time.
    fn steps_for_size(&self, count: u8) -> u32 {
        let bytes: usize = self.arguments(count).iter().map(Operand::bytes).sum();
        if self.limits.charges_by_size { (bytes.saturating_sub(FREE_BYTES) / BYTES_A_STEP) as u32 } else { 0 }
    }

    /// The world looks each item of a list up, which takes longer than working on its text.
    fn steps_for_asking(&self, count: u8) -> u32 {
        if self.limits.charges_by_size { STEPS_TO_ASK + LOOKUP_FACTOR * self.steps_for_size(count) } else { 0 }
    }

    /// A refusal is work too: it is noted for the log.
    fn steps_for_rare(&self, operation: &Operation) -> u32 {
        match operation {
            Operation::Random | Operation::BeginLoop | Operation::Submit(_) => self.steps_for_size(1),
            Operation::RequirePermission(..) => self.steps_for_asking(0),
            Operation::RequireReach(..) | Operation::BeginControl(_) => {
                self.steps_for_asking(0) + self.steps_for_size(1)
            }
            _ => 0,
        }
    }

    fn refuse(&mut self, arguments: u8, end: Address) -> Option<Address> {
        self.replace_arguments(arguments, Operand::Empty);
        Some(end)
    }

    #[inline]
    fn pop(&mut self) -> Operand<'a> {
        self.operands.pop().expect("every expression leaves an operand")
    }

    #[inline]
    fn top(&mut self) -> &mut Operand<'a> {
        self.operands.last_mut().expect("every expression leaves an operand")
    }

    #[inline]
    fn number(&self, term: Term) -> Option<i32> {
        match term {
            Term::Number(number) => Some(number),
            Term::Variable(slot) => self.bindings[slot as usize].as_ref()?.number(),
        }
    }

    fn arguments(&self, count: u8) -> &[Operand<'a>] {
        &self.operands[self.operands.len() - usize::from(count)..]
    }

    fn replace_arguments(&mut self, count: u8, result: Operand<'a>) {
        self.operands.truncate(self.operands.len() - usize::from(count));
        self.operands.push(result);
    }

    #[inline]
    fn bind(&mut self, slot: Slot, value: Operand<'a>) {
        self.shadowed.push(self.bindings[slot as usize].replace(value));
    }

    #[inline]
    fn unbind(&mut self, slot: Slot) {
        self.bindings[slot as usize] = self.shadowed.pop().flatten();
    }

    #[inline]
    fn set(&mut self, slot: Slot, value: Operand<'a>) {
        if let Some(binding) = &mut self.bindings[slot as usize] {
            *binding = value;
        }
    }

    #[inline]
    fn bind_parameters(&mut self, count: u8) {
        self.gosub_depth += 1;
        let first = self.operands.len() - usize::from(count);
        for &(index, slot) in &self.program.parameters {
            if index < usize::from(count.max(ALWAYS_BOUND)) {
                let value = self.operands.get_mut(first + index).map(mem::take).unwrap_or_default();
                self.bind(slot, value);
            }
        }
        self.operands.truncate(first);
    }

    #[inline]
    fn unbind_parameters(&mut self, count: u8) {
        self.gosub_depth -= 1;
        for &(index, slot) in self.program.parameters.iter().rev() {
            if index < usize::from(count.max(ALWAYS_BOUND)) {
                self.unbind(slot);
            }
        }
    }

    /// False, with the loop's value on the stack, when no item is left.
    #[inline]
    fn next_item(&mut self, slot: Slot) -> bool {
        let Some(item) = self.loops.last_mut().and_then(Loop::next_item) else {
            self.operands.extend(self.loops.pop().map(Loop::finish));
            return false;
        };
        self.set(slot, item);
        true
    }

    /// False if the text would pass the limit of lines.
    #[inline(never)]
    fn print(&mut self, count: u8, audience: Audience, raw: bool) -> bool {
        let text = print::sentence(self.arguments(count), raw);
        self.printed_lines += wrap_printed(&text, COUNTING_WIDTH).len();
        if self.printed_lines > self.limits.printed_lines as usize {
            return false;
        }
        self.host.print(audience, &text);
        self.replace_arguments(count, Operand::result(text));
        true
    }

    /// Gives the extra steps that the call cost.
    #[inline(never)]
    fn call_world(&mut self, count: u8, function: WorldFunction) -> u32 {
        let mut arguments = [Operand::Empty, Operand::Empty];
        arguments[..usize::from(count)].iter_mut().rev().for_each(|argument| *argument = self.pop());
        let texts = arguments.each_ref().map(Operand::text);
        let result = self.host.call(function, &[&*texts[0], &*texts[1]][..usize::from(count)]);
        self.operands.push(Operand::result(result));
        self.host.take_extra_steps()
    }
}
