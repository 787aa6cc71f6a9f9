//! A compiled program, with the names and places that messages need.

use std::fmt;
use std::ops::Range;

use super::{Instruction, Pointer, Reg, Scalar};
use crate::report::Note;

#[derive(Clone, Debug, Default)]
pub struct Program {
    pub functions: Vec<Function>,
    pub globals: Vec<Global>,
    pub labels: Vec<Label>,
    /// Takes `argc` and `argv`, runs the globals' initialisers and `main`, and returns the exit code.
    pub start: FunctionId,
    /// The compiler's warnings.
    pub notes: Vec<Note>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct FunctionId(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GlobalId(pub u32);

/// An index into a function's locals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LocalId(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LabelId(pub u32);

impl FunctionId {
    /// Functions lie in no allocation, and well above null.
    const FIRST_ADDRESS: u64 = 0x40_0000;

    pub fn address(self) -> u64 {
        Self::FIRST_ADDRESS + u64::from(self.0)
    }

    pub fn at(address: u64, program: &Program) -> Option<Self> {
        let index = address.checked_sub(Self::FIRST_ADDRESS)?;
        (index < program.functions.len() as u64).then_some(Self(index as u32))
    }
}

impl GlobalId {
    /// Known when compiling, so that it can stand in a constant or in another global's first value.
    pub fn address(self) -> u64 {
        Pointer::to(self.0 + 1).0
    }
}

/// Where in the learner's file something is written, counting from 1. What a macro expands to is where the
/// macro is used.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Place {
    pub line: u32,
    /// 0 for the jump over an `else`, which the source does not write.
    pub column: u32,
}

impl Place {
    /// Anywhere in our own headers. Findings and counts there go to the learner's line that called.
    pub const LIBRARY: Self = Self { line: 0, column: 0 };
}

#[derive(Clone, Debug, Default)]
pub struct Function {
    /// As the source names it, with no template arguments.
    pub name: String,
    pub place: Place,
    pub is_kernel: bool,
    /// The first argument of `__launch_bounds__`.
    pub most_threads: Option<u32>,
    /// They arrive in the first registers.
    pub parameters: u32,
    /// Only a kernel's.
    pub parameter_names: Vec<String>,
    pub registers: u32,
    /// Ends with a `Return` or a `Jump`.
    pub code: Vec<Instruction>,
    /// One for each instruction.
    pub places: Vec<Place>,
    /// The variables and temporaries that need an address. Each call has its own.
    pub locals: Vec<Variable>,
    /// For stepping through device code. Optimising a function empties it.
    pub source_variables: Vec<SourceVariable>,
    /// The `extern __shared__` array that it names, which says what the launch's bytes hold.
    pub dynamic_shared: Option<GlobalId>,
}

/// A variable in memory, which is an allocation of its own.
#[derive(Clone, Debug, Default)]
pub struct Variable {
    /// Empty for a temporary or a literal.
    pub name: String,
    pub place: Place,
    pub bytes: u32,
    pub align: u32,
    /// An array's lengths, outermost first. One that is only known when running is 0.
    pub dimensions: Vec<u32>,
    /// The size of the innermost element, or of the whole if it is no array.
    pub element_bytes: u32,
    /// The first few numbers and pointers in that element.
    pub parts: Vec<Part>,
}

#[derive(Clone, Debug)]
pub struct Part {
    /// As `.x`. Empty if it is the whole element.
    pub suffix: String,
    pub offset: u32,
    pub form: Form,
}

/// How bits are to be shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    Number(Scalar),
    Bool,
    Half,
    Bfloat,
    Pointer { pointee_bytes: u32 },
}

/// A parameter or a local that the source names.
#[derive(Clone, Debug)]
pub struct SourceVariable {
    pub variable: Variable,
    pub home: Home,
    /// The instructions from just after its declaration to the end of its block.
    pub scope: Range<usize>,
}

/// Where a variable lives.
#[derive(Clone, Copy, Debug)]
pub enum Home {
    Register(Reg),
    Memory(LocalId),
    /// In the caller's memory, at the address in this register.
    Borrowed(Reg),
}

#[derive(Clone, Debug)]
pub struct Global {
    pub variable: Variable,
    pub space: GlobalSpace,
    /// Its first bytes; the rest are 0. Shared memory has none, and starts unset.
    pub initial: Vec<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GlobalSpace {
    Host,
    /// A string literal or a compile-time constant, which both sides may read and neither may write.
    Literal,
    Device,
    Constant,
    Managed,
    /// Each block has its own.
    Shared,
    /// `extern __shared__`: one global stands for all such arrays, and the launch gives its size.
    DynamicShared,
    /// What host code gets when it names this `__device__` or `__constant__` variable. As with nvcc, its address
    /// serves only to tell the runtime which variable is meant.
    StandIn(GlobalId),
}

/// What the source calls the memory of an access: `a` for `a[i].x` or `*(a + i)`, `m.data` for `m.data[i]`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Label {
    /// Empty if it has no good name, or if that name is from our own headers.
    pub name: String,
    /// The size of what that name points to or is an array of.
    pub element_bytes: u32,
}

/// A listing, for debugging the compiler.
impl fmt::Display for Program {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for (id, function) in self.functions.iter().enumerate() {
            writeln!(out, "function {id}: {}, {} parameters", function.name, function.parameters)?;
            for (index, (instruction, place)) in function.code.iter().zip(&function.places).enumerate() {
                writeln!(out, "{index:5}  line {:<4} {instruction:?}", place.line)?;
            }
        }
        Ok(())
    }
}
