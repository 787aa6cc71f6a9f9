//! Keeps a local in registers, one for each field, when its address is only ever used to reach those fields.

use super::{Rewritten, new_register, rewrite};
use crate::code::arithmetic::widen;
use crate::code::{Address, Function, Instruction, Label, LabelId, LocalId, Reg, Scalar, Usage};

const LARGEST_LOCAL: u32 = 128;

#[derive(Clone, Copy)]
struct Field {
    offset: i64,
    ty: Scalar,
    /// None while it has only been seen as a piece of a copy.
    label: Option<LabelId>,
    register: Reg,
}

/// A register's value, where that is a known offset into a local.
type Pointee = Option<(LocalId, i64)>;

struct Plan {
    pointees: Vec<Pointee>,
    /// None for a local that stays in memory.
    fields: Vec<Option<Vec<Field>>>,
}

/// Returns whether any local was promoted.
pub fn promote_locals(function: &mut Function, labels: &mut Vec<Label>) -> bool {
    let mut plan = Plan::of(function);
    if plan.fields.iter().all(Option::is_none) {
        return false;
    }
    let (mut kept, mut numbers) = (Vec::new(), Vec::new());
    for (local, fields) in std::mem::take(&mut function.locals).into_iter().zip(&mut plan.fields) {
        numbers.push(LocalId(kept.len() as u32));
        let Some(fields) = fields else {
            kept.push(local);
            continue;
        };
        labels.push(Label { name: local.name, element_bytes: local.element_bytes });
        for field in fields {
            field.register = new_register(&mut function.registers);
            field.label = Some(LabelId(labels.len() as u32 - 1));
        }
    }
    function.locals = kept;
    let mut registers = function.registers;
    rewrite(function, |_, mut instruction, new| {
        if !plan.replace(&instruction, &mut registers, new) {
            if let Instruction::LocalAddress { local, .. } | Instruction::Declare { local, .. } =
                &mut instruction
            {
                *local = numbers[local.0 as usize];
            }
            new.push(instruction);
        }
    });
    function.registers = registers;
    true
}

/// The pieces in which a struct is copied, if each fits a register.
fn pieces(bytes: u32, align: u32) -> Option<impl Iterator<Item = (i32, Scalar)>> {
    let ty =
        [Scalar::U8, Scalar::U16, Scalar::U32, Scalar::U64].into_iter().find(|ty| ty.bytes() == align)?;
    (bytes <= LARGEST_LOCAL)
        .then(|| (0..bytes as i32).step_by(align as usize).map(move |offset| (offset, ty)))
}

fn shifted(address: Address, by: i32) -> Address {
    Address { offset: address.offset.saturating_add(by), ..address }
}

impl Plan {
    fn of(function: &Function) -> Self {
        let fields =
            function.locals.iter().map(|local| (local.bytes <= LARGEST_LOCAL).then(Vec::new)).collect();
        let mut plan = Self { pointees: vec![None; function.registers as usize], fields };
        plan.find_pointees(function);
        for instruction in &function.code {
            plan.note_uses(instruction);
        }
        for (local, fields) in function.locals.iter().zip(&mut plan.fields) {
            // A piece that is never read as a field may be part padding, and a register is set or unset whole.
            let suits = |field: &Field| {
                (0..=i64::from(local.bytes) - i64::from(field.ty.bytes())).contains(&field.offset)
                    && (field.label.is_some() || field.ty.bytes() == local.bytes)
            };
            fields.take_if(|fields| !fields.iter().all(suits));
        }
        plan
    }

    fn find_pointees(&mut self, function: &Function) {
        let usage = Usage::of(function);
        for instruction in &function.code {
            let (to, pointee) = match *instruction {
                Instruction::LocalAddress { to, local } => (to, Some((local, 0))),
                Instruction::Offset { to, base, index, index_ty, scale } => {
                    let index = usage.constant(&function.code, index).map(|bits| widen(index_ty, bits));
                    let step = |((local, offset), index): ((LocalId, i64), i64)| {
                        Some((
                            local,
                            i32::try_from(index.checked_mul(scale.into())?.checked_add(offset)?).ok()?.into(),
                        ))
                    };
                    (to, self.pointees[base.0 as usize].zip(index).and_then(step))
                }
                _ => continue,
            };
            if usage[to].writes == 1 {
                self.pointees[to.0 as usize] = pointee;
            }
        }
    }

    fn note_uses(&mut self, instruction: &Instruction) {
        match *instruction {
            Instruction::LocalAddress { to, .. } | Instruction::Offset { to, .. }
                if self.pointees[to.0 as usize].is_some() => {}
            Instruction::LocalAddress { local, .. } | Instruction::Declare { local, bytes: Some(_) } => {
                self.fields[local.0 as usize] = None;
            }
            Instruction::Load { ty, from, .. } => self.note_field(from, ty, Some(from.label)),
            Instruction::Store { ty, to, from } => {
                self.note_field(to, ty, Some(to.label));
                self.keep_in_memory(from);
            }
            Instruction::Copy { to, from, bytes, align } => {
                self.note_pieces(to, bytes, align);
                self.note_pieces(from, bytes, align);
            }
            Instruction::Zero { to, bytes, align } => self.note_pieces(to, bytes, align),
            _ => instruction.for_each_read(|register| self.keep_in_memory(register)),
        }
    }

    fn keep_in_memory(&mut self, pointer: Reg) {
        if let Some((local, _)) = self.pointees[pointer.0 as usize] {
            self.fields[local.0 as usize] = None;
        }
    }

    fn note_pieces(&mut self, address: Address, bytes: u32, align: u32) {
        match pieces(bytes, align) {
            Some(pieces) => {
                pieces.for_each(|(offset, ty)| self.note_field(shifted(address, offset), ty, None))
            }
            None => self.keep_in_memory(address.base),
        }
    }

    fn note_field(&mut self, address: Address, ty: Scalar, label: Option<LabelId>) {
        let Some((local, start)) = self.pointees[address.base.0 as usize] else { return };
        let Some(fields) = &mut self.fields[local.0 as usize] else { return };
        let (offset, bytes) = (start + i64::from(address.offset), ty.bytes());
        let overlaps = |field: &&mut Field| {
            field.offset < offset + i64::from(bytes) && offset < field.offset + i64::from(field.ty.bytes())
        };
        match fields.iter_mut().find(overlaps) {
            None => fields.push(Field { offset, ty, label, register: Reg(0) }),
            // A register extends a narrow value by its signedness.
            Some(field)
                if field.offset == offset && (field.ty == ty || bytes >= 4 && field.ty.bytes() == bytes) =>
            {
                field.label = field.label.or(label);
            }
            Some(_) => self.keep_in_memory(address.base),
        }
    }

    fn is_promoted(&self, pointer: Reg) -> bool {
        self.pointees[pointer.0 as usize].is_some_and(|(local, _)| self.fields[local.0 as usize].is_some())
    }

    fn register_at(&self, address: Address) -> Option<Reg> {
        let (local, start) = self.pointees[address.base.0 as usize]?;
        let mut fields = self.fields[local.0 as usize].as_ref()?.iter();
        fields.find(|field| field.offset == start + i64::from(address.offset)).map(|field| field.register)
    }

    fn load(&self, ty: Scalar, to: Reg, from: Address) -> Instruction {
        self.register_at(from)
            .map_or(Instruction::Load { ty, to, from }, |from| Instruction::Move { to, from })
    }

    fn store(&self, ty: Scalar, to: Address, from: Reg) -> Instruction {
        self.register_at(to).map_or(Instruction::Store { ty, to, from }, |to| Instruction::Move { to, from })
    }

    /// Returns false if the instruction stays as it is.
    fn replace(&self, instruction: &Instruction, registers: &mut u32, new: &mut Rewritten) -> bool {
        match *instruction {
            Instruction::LocalAddress { to, .. } | Instruction::Offset { to, .. } if self.is_promoted(to) => {
            }
            Instruction::Declare { local, .. } => {
                let Some(fields) = &self.fields[local.0 as usize] else { return false };
                for field in fields {
                    new.push(Instruction::Unset {
                        to: field.register,
                        label: field.label.unwrap_or(LabelId(0)),
                    });
                }
            }
            Instruction::Load { ty, to, from } => new.push(self.load(ty, to, from)),
            Instruction::Store { ty, to, from } => new.push(self.store(ty, to, from)),
            Instruction::Copy { to, from, bytes, align }
                if self.is_promoted(to.base) || self.is_promoted(from.base) =>
            {
                for (offset, ty) in pieces(bytes, align).into_iter().flatten() {
                    let piece = new_register(registers);
                    new.push(self.load(ty, piece, shifted(from, offset)));
                    new.push(self.store(ty, shifted(to, offset), piece));
                }
            }
            Instruction::Zero { to, bytes, align } if self.is_promoted(to.base) => {
                let zero = new_register(registers);
                new.push(Instruction::Constant { to: zero, bits: 0 });
                for (offset, ty) in pieces(bytes, align).into_iter().flatten() {
                    new.push(self.store(ty, shifted(to, offset), zero));
                }
            }
            _ => return false,
        }
        true
    }
}
