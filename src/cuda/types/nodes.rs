//! Builds nodes of the typed tree from operands that have been checked, folding constants on the way.

use super::entities::{BitRange, Field};
use super::tree::{Category, Expr, ExprKind, Loop, Statement};
use super::{Checker, Type, TypeKind};
use crate::code::{BinaryOp, Comparison, GlobalSpace, arithmetic};
use crate::syntax::{Result, Span};

impl<'a> Checker<'a> {
    /// The value in a place.
    pub(super) fn load(&self, place: Expr<'a>) -> Expr<'a> {
        let (ty, span) = (self.requalified(place.ty, false, false), place.span);
        let is_scalar = !ty.is_compound();
        let kind = match place.kind {
            _ if place.category == Category::Value => place.kind,
            ExprKind::Local(local) => match self.context.locals[local.0 as usize].constant {
                Some(bits) => ExprKind::Constant(bits),
                None => ExprKind::Load(self.alloc(place)),
            },
            ExprKind::Global(_) | ExprKind::Field { .. } | ExprKind::Dereference(_) if is_scalar => {
                self.constant_in(&place).map_or_else(|| ExprKind::Load(self.alloc(place)), ExprKind::Constant)
            }
            ExprKind::Bits(unit, range) => return self.extract_bits(self.load(*unit), range),
            ExprKind::Assign(..) | ExprKind::Update { .. } if is_scalar => place.kind,
            ExprKind::Comma(first, second) => ExprKind::Comma(first, self.alloc(self.load(*second))),
            ExprKind::Conditional(test, yes, no) => {
                ExprKind::Conditional(test, self.alloc(self.load(*yes)), self.alloc(self.load(*no)))
            }
            _ => ExprKind::Load(self.alloc(place)),
        };
        Expr::value(kind, ty, span)
    }

    /// The scalar in a place, if that is a fixed part of a variable which never changes.
    fn constant_in(&self, place: &Expr<'a>) -> Option<u64> {
        let (mut whole, mut offset) = (place, 0i64);
        loop {
            let (inner, further) = match whole.kind {
                ExprKind::Field { object, offset, .. } => (object, offset.into()),
                ExprKind::Dereference(inner) | ExprKind::Address(inner) => (inner, 0),
                ExprKind::Offset { base, index, scale } => (
                    base,
                    arithmetic::widen(index.ty.scalar(), index.as_constant()?).checked_mul(scale.into())?,
                ),
                // Reading a table in the device's memory is an access that is counted.
                ExprKind::Global(global)
                    if self[global].is_constant
                        && (self[global].space == GlobalSpace::Literal || !whole.ty.is_compound()) =>
                {
                    let (start, scalar) = (u32::try_from(offset).ok()?, place.ty.scalar());
                    let fits = start.checked_add(scalar.bytes())? <= self.bytes(self[global].ty);
                    return fits
                        .then(|| super::constants::scalar_in(&self[global].initial, start as usize, scalar));
                }
                _ => return None,
            };
            (whole, offset) = (inner, offset.checked_add(further)?);
        }
    }

    pub(super) fn address(&self, place: Expr<'a>) -> Expr<'a> {
        self.keep_in_memory(&place);
        let (ty, span) = (self.pointer_to(place.ty), place.span);
        Expr::value(ExprKind::Address(self.alloc(place)), ty, span)
    }

    fn keep_in_memory(&self, place: &Expr<'a>) {
        match place.kind {
            ExprKind::Local(local) | ExprKind::Temporary { local, .. } => {
                self.context.locals[local.0 as usize].needs_address.set(true);
            }
            ExprKind::Assign(inner, _)
            | ExprKind::Update { place: inner, .. }
            | ExprKind::Comma(_, inner) => {
                self.keep_in_memory(inner);
            }
            ExprKind::Conditional(_, yes, no) => {
                [yes, no].into_iter().for_each(|branch| self.keep_in_memory(branch))
            }
            _ => {}
        }
    }

    pub(super) fn dereference(&self, pointer: Expr<'a>) -> Expr<'a> {
        let ty = pointer.ty.pointee().or(pointer.ty.referent()).unwrap_or(Type::VOID);
        Expr::lvalue(ExprKind::Dereference(self.alloc(pointer)), ty, pointer.span)
    }

    /// What a variable or field refers to, if it is a reference.
    pub(super) fn referred(&self, place: Expr<'a>) -> Expr<'a> {
        if place.ty.referent().is_some() { self.dereference(self.load(place)) } else { place }
    }

    pub(super) fn at_offset(&self, object: Expr<'a>, offset: u32, ty: Type<'a>, name: &'a str) -> Expr<'a> {
        self.keep_in_memory(&object);
        Expr { kind: ExprKind::Field { object: self.alloc(object), offset, name }, ty, ..object }
    }

    /// The bytes that hold a field, even if it is a reference or a bit-field.
    pub(super) fn raw_field(&self, object: Expr<'a>, field: &Field<'a>) -> Expr<'a> {
        let is_const = field.ty.is_const || object.ty.is_const && !field.is_mutable;
        let ty = self.requalified(field.ty, is_const, field.ty.is_volatile || object.ty.is_volatile);
        self.at_offset(object, field.offset, ty, field.name)
    }

    pub(super) fn field(&self, object: Expr<'a>, field: &Field<'a>) -> Expr<'a> {
        let place = self.raw_field(object, field);
        match field.bits {
            Some(range) => Expr { kind: ExprKind::Bits(self.alloc(place), range), ..place },
            None => self.referred(place),
        }
    }

    /// Gives a value a place, if it has none.
    pub(super) fn materialize(&mut self, value: Expr<'a>) -> Result<Expr<'a>> {
        if value.category != Category::Value {
            return Ok(value);
        }
        let local = self.new_local("", value.ty, value.span);
        let cleanup = self.destruction(self.local(local, value.span))?;
        let kind = ExprKind::Temporary { local, value: self.alloc(value), cleanup };
        Ok(Expr { kind, category: Category::Expiring, ..value })
    }

    /// Works out a scalar once, for an expression that uses it later or several times.
    pub(super) fn with_value(
        &mut self,
        value: Expr<'a>,
        body: impl FnOnce(&mut Self, Expr<'a>) -> Result<Expr<'a>>,
    ) -> Result<Expr<'a>> {
        if value.as_constant().is_some() {
            return body(self, value);
        }
        let local = self.new_local("", value.ty, value.span);
        let place = self.local(local, value.span);
        let body = body(self, self.load(place))?;
        Ok(self.then(self.effect(self.initialization(place, value), value.span), body))
    }

    pub(super) fn then(&self, first: Expr<'a>, second: Expr<'a>) -> Expr<'a> {
        Expr { kind: ExprKind::Comma(self.alloc(first), self.alloc(second)), ..second }
    }

    pub(super) fn effect(&self, statement: Statement<'a>, span: Span) -> Expr<'a> {
        match statement {
            Statement::Expr(expr) => *expr,
            _ => Expr::value(ExprKind::Statement(self.alloc(statement)), Type::VOID, span),
        }
    }

    pub(super) fn assign_node(&self, target: Expr<'a>, value: Expr<'a>) -> Expr<'a> {
        Expr {
            kind: ExprKind::Assign(self.alloc(target), self.alloc(value)),
            category: Category::Lvalue,
            ..target
        }
    }

    pub(super) fn parts(
        &self,
        ty: Type<'a>,
        is_zeroed: bool,
        parts: &[(u32, Expr<'a>)],
        span: Span,
    ) -> Expr<'a> {
        Expr::value(
            ExprKind::Parts { is_zeroed, parts: self.slice(parts) },
            self.requalified(ty, false, false),
            span,
        )
    }

    pub(super) fn choice(&self, test: Expr<'a>, yes: Expr<'a>, no: Expr<'a>) -> Expr<'a> {
        match test.as_constant() {
            Some(0) => no,
            Some(_) => yes,
            None => Expr {
                kind: ExprKind::Conditional(self.alloc(test), self.alloc(yes), self.alloc(no)),
                span: test.span,
                ..yes
            },
        }
    }

    /// Converts between any two scalar types.
    pub(super) fn cast_scalar(&self, value: Expr<'a>, to: Type<'a>) -> Expr<'a> {
        let (to, span) = (to.unqualified(), value.span);
        if to == Type::BOOL && value.ty != to {
            return self.compare_node(Comparison::NotEqual, value, Expr::constant(0, value.ty, span), span);
        }
        match value.as_constant() {
            _ if to.scalar() == value.ty.scalar() => Expr { ty: to, ..value },
            Some(bits) => Expr::constant(arithmetic::convert(to.scalar(), value.ty.scalar(), bits), to, span),
            None => Expr::value(ExprKind::Convert(self.alloc(value)), to, span),
        }
    }

    pub(super) fn binary_node(
        &self,
        operator: BinaryOp,
        left: Expr<'a>,
        right: Expr<'a>,
        span: Span,
    ) -> Expr<'a> {
        let operands = left.as_constant().zip(right.as_constant());
        let operands =
            operands.filter(|&(_, count)| !arithmetic::is_overlong_shift(operator, left.ty.scalar(), count));
        match operands.and_then(|(a, b)| arithmetic::binary(operator, left.ty.scalar(), a, b)) {
            Some(bits) => Expr::constant(bits, left.ty, span),
            None => {
                Expr::value(ExprKind::Binary(operator, self.alloc(left), self.alloc(right)), left.ty, span)
            }
        }
    }

    pub(super) fn compare_node(
        &self,
        comparison: Comparison,
        left: Expr<'a>,
        right: Expr<'a>,
        span: Span,
    ) -> Expr<'a> {
        match left.as_constant().zip(right.as_constant()) {
            Some((a, b)) => Expr::constant(
                arithmetic::compare(comparison, left.ty.scalar(), a, b).into(),
                Type::BOOL,
                span,
            ),
            None => Expr::value(
                ExprKind::Compare(comparison, self.alloc(left), self.alloc(right)),
                Type::BOOL,
                span,
            ),
        }
    }

    pub(super) fn not(&self, value: Expr<'a>) -> Expr<'a> {
        self.compare_node(Comparison::Equal, value, Expr::constant(0, value.ty, value.span), value.span)
    }

    pub(super) fn offset_node(&self, base: Expr<'a>, index: Expr<'a>, scale: i32) -> Expr<'a> {
        Expr::value(
            ExprKind::Offset { base: self.alloc(base), index: self.alloc(index), scale },
            base.ty,
            base.span,
        )
    }

    /// How many innermost elements an array has.
    pub(super) fn element_count(&mut self, ty: Type<'a>, span: Span) -> Result<Expr<'a>> {
        let (whole, element) = (self.size_value(ty, span)?, self.size_value(ty.innermost(), span)?);
        Ok(self.binary_node(BinaryOp::Divide, whole, element, span))
    }

    /// An innermost element of an array, counted through all of its dimensions.
    pub(super) fn flat_element(&self, array: Expr<'a>, index: Expr<'a>) -> Expr<'a> {
        let element = array.ty.innermost();
        let first = Expr { ty: self.pointer_to(element), ..self.address(array) };
        Expr {
            category: array.category,
            ..self.dereference(self.offset_node(first, index, self.bytes(element) as i32))
        }
    }

    /// A loop that runs `body` for each index below `count`, last first.
    pub(super) fn count_down(
        &mut self,
        count: Expr<'a>,
        body: impl FnOnce(&mut Self, Expr<'a>) -> Result<Expr<'a>>,
    ) -> Result<Expr<'a>> {
        let span = count.span;
        let counter = self.new_local("", Type::SIZE, span);
        let counter = self.local(counter, span);
        let index = self.load(counter);
        let lower = self.binary_node(BinaryOp::Subtract, index, Expr::constant(1, Type::SIZE, span), span);
        let body = body(self, index)?;
        let body = Statement::Expr(self.alloc(self.then(self.assign_node(counter, lower), body)));
        let test = self.cast_scalar(index, Type::BOOL);
        let repeat =
            Statement::Loop(self.alloc(Loop { prelude: &[], test, tests_first: true, body, step: None }));
        Ok(self
            .effect(Statement::Block(self.slice(&[self.initialization(counter, count), repeat]), span), span))
    }

    /// The bit-field's value, from the integer that holds it.
    pub(super) fn extract_bits(&self, unit: Expr<'a>, range: BitRange) -> Expr<'a> {
        let span = unit.span;
        let wide = if unit.ty.scalar().is_signed() && !unit.ty.is_enum() { Type::LONG } else { Type::SIZE };
        let count = |bits: u32| Expr::constant(bits.into(), Type::INT, span);
        let top = self.binary_node(
            BinaryOp::ShiftLeft,
            self.cast_scalar(unit, wide),
            count(64 - range.shift - range.width),
            span,
        );
        let value = self.binary_node(BinaryOp::ShiftRight, top, count(64 - range.width), span);
        self.cast_scalar(
            value,
            if range.width < 32 && matches!(unit.ty.kind, TypeKind::Basic(_)) { Type::INT } else { unit.ty },
        )
    }

    /// The integer, with its bit-field replaced by `value`.
    pub(super) fn insert_bits(&self, unit: Expr<'a>, range: BitRange, value: Expr<'a>) -> Expr<'a> {
        let span = value.span;
        let mask = (u64::MAX >> (64 - range.width)) << range.shift;
        let with = |operator, operand, bits| {
            self.binary_node(
                operator,
                self.cast_scalar(operand, Type::SIZE),
                Expr::constant(bits, Type::SIZE, span),
                span,
            )
        };
        let unit = Expr { kind: ExprKind::Vouched(self.alloc(unit)), ..unit };
        let placed = with(BinaryOp::And, with(BinaryOp::ShiftLeft, value, range.shift.into()), mask);
        let whole = self.binary_node(BinaryOp::Or, with(BinaryOp::And, unit, !mask), placed, span);
        self.cast_scalar(whole, if unit.ty == Type::BOOL { Type::CHAR } else { unit.ty })
    }

    pub(super) fn store_bits(&self, unit: Expr<'a>, range: BitRange, value: Expr<'a>) -> Expr<'a> {
        let previous = Expr::value(ExprKind::Previous, unit.ty.unqualified(), unit.span);
        let value = self.alloc(self.insert_bits(previous, range, value));
        let update = ExprKind::Update { place: self.alloc(unit), value, yields_previous: false };
        self.extract_bits(Expr::value(update, previous.ty, unit.span), range)
    }
}
