//! The instruction set. Host code and device code share it: the host is one lane, and a warp is 32.

use super::arithmetic::wrap;
use super::{Builtin, FunctionId, LabelId, LocalId};

/// One of a function's registers, which holds up to 64 bits for each thread.
///
/// A value of 32 bits or fewer is in the low half, extended to 32 bits by its own signedness. The high half
/// is then ignored. So casts between types of the same width, floats included, need no instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Reg(pub u32);

/// An index into a function's instructions.
pub type Target = u32;

/// `bool` is `U8`, holding 0 or 1. A pointer is `U64`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Scalar {
    I8,
    U8,
    I16,
    U16,
    I32,
    U32,
    I64,
    U64,
    F32,
    F64,
}

impl Scalar {
    #[inline]
    pub fn bytes(self) -> u32 {
        match self {
            Self::I8 | Self::U8 => 1,
            Self::I16 | Self::U16 => 2,
            Self::I32 | Self::U32 | Self::F32 => 4,
            Self::I64 | Self::U64 | Self::F64 => 8,
        }
    }

    #[inline]
    pub fn is_float(self) -> bool {
        matches!(self, Self::F32 | Self::F64)
    }

    #[inline]
    pub fn is_signed(self) -> bool {
        matches!(self, Self::I8 | Self::I16 | Self::I32 | Self::I64)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum UnaryOp {
    Negate,
    /// `~`
    Complement,
}

/// Integers wrap. Floats have only the first four.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BinaryOp {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    And,
    Or,
    Xor,
    /// The count may be of any integer type.
    ShiftLeft,
    ShiftRight,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Comparison {
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
}

/// The built-in variables of a kernel, each a `U32` for an axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Geometry {
    ThreadIdx,
    BlockIdx,
    BlockDim,
    GridDim,
}

/// The memory at `base + offset`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Address {
    pub base: Reg,
    /// In bytes, as for a field.
    pub offset: i32,
    /// What a message calls this memory.
    pub label: LabelId,
    pub volatile: bool,
}

#[derive(Clone, Debug, PartialEq)]
// A plain tag is quicker to dispatch on than one folded into a field.
#[repr(u8)]
pub enum Instruction {
    /// Also gives the addresses of globals and functions.
    Constant {
        to: Reg,
        bits: u64,
    },
    Move {
        to: Reg,
        from: Reg,
    },
    /// Declares a variable that lives in a register and has no initialiser.
    Unset {
        to: Reg,
        label: LabelId,
    },
    /// Arithmetic takes types of 32 or 64 bits, as C's promotions leave them.
    Unary {
        op: UnaryOp,
        ty: Scalar,
        to: Reg,
        from: Reg,
    },
    Binary {
        op: BinaryOp,
        ty: Scalar,
        to: Reg,
        left: Reg,
        right: Reg,
    },
    /// Gives 0 or 1. It is also how a value becomes a `bool`.
    Compare {
        op: Comparison,
        ty: Scalar,
        to: Reg,
        left: Reg,
        right: Reg,
    },
    /// C's conversion between any two types.
    Convert {
        to_ty: Scalar,
        from_ty: Scalar,
        to: Reg,
        from: Reg,
    },
    /// `base + index * scale`, within the allocation of `base`. The scale is negative for `p - i`.
    Offset {
        to: Reg,
        base: Reg,
        index: Reg,
        index_ty: Scalar,
        scale: i32,
    },
    /// Axis 0 is x.
    Geometry {
        to: Reg,
        of: Geometry,
        axis: u8,
    },

    LocalAddress {
        to: Reg,
        local: LocalId,
    },
    /// Makes a local's bytes unset, as each pass through its declaration does. A variable-length array
    /// also gives its size in bytes, as a `U64`.
    Declare {
        local: LocalId,
        bytes: Option<Reg>,
    },
    Load {
        ty: Scalar,
        to: Reg,
        from: Address,
    },
    Store {
        ty: Scalar,
        to: Address,
        from: Reg,
    },
    /// Copies a struct or array, unset bytes included, in pieces of `align` bytes up to 16.
    Copy {
        to: Address,
        from: Address,
        bytes: u32,
        align: u32,
    },
    Zero {
        to: Address,
        bytes: u32,
        align: u32,
    },

    Jump {
        target: Target,
    },
    /// Jumps if the 32-bit `condition` is true (not 0) or false, as `when` says. It is `counted` if it is
    /// the test of an `if` or a loop, rather than a step of `&&`, `||` or `?:`.
    Branch {
        condition: Reg,
        when: bool,
        target: Target,
        counted: bool,
    },
    Switch(Box<Switch>),
    Call(Box<Call>),
    Builtin(Box<BuiltinCall>),
    Launch(Box<Launch>),
    Return {
        value: Option<Reg>,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Switch {
    pub ty: Scalar,
    pub value: Reg,
    /// Each case's bits, as a register would hold them.
    pub cases: Vec<(u64, Target)>,
    pub default: Target,
}

impl Switch {
    pub fn target_of(&self, value: u64) -> Target {
        let value = wrap(self.ty, value);
        self.cases
            .iter()
            .find(|(case, _)| wrap(self.ty, *case) == value)
            .map_or(self.default, |(_, target)| *target)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Callee {
    Direct(FunctionId),
    /// Holds a [`FunctionId::address`].
    Indirect(Reg),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Call {
    pub callee: Callee,
    /// Copied to the callee's first registers.
    pub arguments: Vec<Reg>,
    pub result: Option<Reg>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct BuiltinCall {
    pub builtin: Builtin,
    /// Converted to the declared parameters' types, or promoted where they match `...`.
    pub arguments: Vec<(Reg, Scalar)>,
    pub result: Option<(Reg, Scalar)>,
    /// What a message calls the memory that an atomic's first argument points to.
    pub label: LabelId,
}

/// `kernel<<<grid, block, shared_bytes, stream>>>(arguments)`
#[derive(Clone, Debug, PartialEq)]
pub struct Launch {
    pub kernel: Callee,
    /// Each a `U32`.
    pub grid: [Reg; 3],
    pub block: [Reg; 3],
    /// Each a `U64`, holding 0 if the source leaves it out.
    pub shared_bytes: Reg,
    pub stream: Reg,
    pub arguments: Vec<KernelArgument>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct KernelArgument {
    pub value: Reg,
    /// For a struct, whose address `value` is. The kernel gets the address of a read-only copy.
    pub struct_bytes: Option<u32>,
}
