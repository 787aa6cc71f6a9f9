use super::{Builtin, Instruction, Library, Program};

impl Program {
    /// Whether any of its code can read standard input. If not, a caller need not ask for any.
    pub fn reads_input(&self) -> bool {
        use Library::{Fgetc, Fscanf, Scanf};
        self.functions.iter().flat_map(|function| &function.code).any(|instruction| {
            matches!(instruction, Instruction::Builtin(call) if matches!(call.builtin, Builtin::Library(Scanf | Fscanf | Fgetc)))
        })
    }
}
