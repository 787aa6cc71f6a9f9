//! The C, C++ and CUDA libraries: headers that are compiled with each program, and the built-ins under them.

pub(crate) mod api;
pub(crate) mod atomics;
pub(crate) mod collectives;
mod console;
mod errors;
mod headers;
pub(crate) mod intrinsics;
pub(crate) mod library;
pub(crate) mod maths;
mod unsupported;

pub(crate) use errors::CudaError;
pub use headers::header;
use rustc_hash::FxHashMap;
pub use unsupported::unsupported_feature;

use crate::code::arithmetic::{widen, wrap};
use crate::code::{BuiltinCall, FunctionId, Pointer, Reg, Scalar};

/// What the libraries remember between calls.
#[derive(Default)]
pub(crate) struct Runtime {
    pub console: console::Console,
    pub random: library::Random,
    /// Added to the steps to make the time.
    slept_nanoseconds: u64,
    pub last_error: CudaError,
    /// Why a kernel failed. No later kernel runs.
    pub failure: Option<CudaError>,
    /// Whether the host has waited since, after which every call gives that error.
    has_seen_failure: bool,
    events: api::Events,
    /// What each kernel has opted in to.
    pub dynamic_shared_bytes: FxHashMap<FunctionId, u64>,
    /// The strings that the API has handed out.
    texts: FxHashMap<String, Pointer>,
}

/// One thread's arguments to a built-in. One that the call lacks is 0.
pub(crate) struct Arguments<'a> {
    call: &'a BuiltinCall,
    value_of: &'a dyn Fn(Reg) -> u64,
}

impl<'a> Arguments<'a> {
    pub fn new(call: &'a BuiltinCall, value_of: &'a dyn Fn(Reg) -> u64) -> Self {
        Self { call, value_of }
    }

    fn count(&self) -> usize {
        self.call.arguments.len()
    }

    #[inline]
    pub fn ty(&self, index: usize) -> Scalar {
        self.call.arguments.get(index).map_or(Scalar::I32, |(_, ty)| *ty)
    }

    fn result_ty(&self) -> Scalar {
        self.call.result.map_or(Scalar::I32, |(_, ty)| ty)
    }

    #[inline]
    pub fn bits(&self, index: usize) -> u64 {
        self.call.arguments.get(index).map_or(0, |&(register, ty)| wrap(ty, (self.value_of)(register)))
    }

    fn integer(&self, index: usize) -> i64 {
        widen(self.ty(index), self.bits(index))
    }

    fn pointer(&self, index: usize) -> Pointer {
        Pointer(self.bits(index))
    }
}
