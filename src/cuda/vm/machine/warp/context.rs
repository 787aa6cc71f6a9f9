//! What the warps of the running launch share.

use std::rc::Rc;

use rustc_hash::FxHashMap;
use warpwise_gpu::warp::{PerLane, WARP_SIZE, warps_for};

use super::ramp::Ramp;
use crate::checks::race::{Role, idioms};
use crate::code::{FunctionId, GlobalSpace, Program};
use crate::machine::grid::Argument;
use crate::machine::memory::Space;
use crate::machine::settings::cost;
use crate::machine::shape::{Shape, ThreadId, coordinates};
use crate::machine::world::{Actor, Stop, World};

#[derive(Default)]
pub struct Kernel {
    shape: Rc<Shape>,
    pub arguments: Vec<Argument>,
    block: u64,
    pub block_idx: [u32; 3],
    /// For each warp and axis.
    pub(super) thread_idx: Vec<[(Option<Ramp>, PerLane); 3]>,
    /// Each shared variable's allocation and size.
    shared: Vec<(u32, u32)>,
    /// The first allocation of a function's locals, by its depth in the stack.
    locals: FxHashMap<(FunctionId, usize), u32>,
    local_allocations: Vec<u32>,
    /// By function, once it has run.
    roles: Vec<Option<Rc<[Role]>>>,
}

impl Kernel {
    pub fn prepare(
        &mut self,
        world: &mut World,
        shape: &Rc<Shape>,
        arguments: Vec<Argument>,
        shared: &[u32],
        dynamic_bytes: u32,
    ) {
        if self.shape.block != shape.block {
            let axis = |warp: u32, axis: usize| {
                let lanes = std::array::from_fn(|lane| {
                    coordinates(u64::from(warp * WARP_SIZE) + lane as u64, shape.block)[axis]
                });
                (Ramp::fit(&lanes), lanes)
            };
            self.thread_idx = (0..warps_for(shape.threads()))
                .map(|warp| [0, 1, 2].map(|index| axis(warp, index)))
                .collect();
            world.steps += cost::MATHS * u64::from(shape.threads());
        }
        let size = |&id: &u32| match &world.program.globals[id as usize - 1] {
            global if global.space == GlobalSpace::DynamicShared => (id, dynamic_bytes),
            global => (id, global.variable.bytes),
        };
        self.shared = shared.iter().map(size).collect();
        (self.shape, self.arguments) = (Rc::clone(shape), arguments);
    }

    pub fn shape(&self) -> &Rc<Shape> {
        &self.shape
    }

    pub fn shared_allocations(&self) -> impl Iterator<Item = u32> {
        self.shared.iter().map(|(id, _)| *id)
    }

    pub fn enter_block(&mut self, index: u64) {
        (self.block, self.block_idx) = (index, coordinates(index, self.shape.grid));
    }

    pub fn start_block(&mut self, world: &mut World, index: u64) -> Result<(), Stop> {
        self.enter_block(index);
        for &(id, size) in &self.shared {
            if world.memory[id].storage.bytes.len() != size as usize {
                world.with_memory(self.shape.line, |memory, _| memory.renew(id, size.into()))?;
            }
            world.memory[id].size = size;
            world.memory[id].storage.fill_unset();
            world.steps += cost::PATH + u64::from(size) / 16;
        }
        Ok(())
    }

    /// The allocations of which each resident block has its own storage.
    pub fn own_allocations(&self) -> impl Iterator<Item = u32> {
        self.shared_allocations().chain(self.local_allocations.iter().copied())
    }

    /// Makes room for each thread's copy of a function's locals, and returns the first one's allocation.
    pub fn locals(
        &mut self,
        world: &mut World,
        function: FunctionId,
        depth: usize,
        line: u32,
    ) -> Result<u32, Stop> {
        let program = Rc::clone(&world.program);
        let locals = &program.functions[function.0 as usize].locals;
        if locals.is_empty() {
            return Ok(0);
        }
        let first = match self.locals.get(&(function, depth)) {
            Some(&first) => first,
            None => {
                let first = world.with_memory(line, |memory, program| {
                    memory.add_locals(program, function, Space::Local)
                })?;
                self.locals.insert((function, depth), first);
                self.local_allocations.extend((first..).take(locals.len()));
                first
            }
        };
        for (id, local) in (first..).zip(locals) {
            world.memory[id].size = local.bytes;
            let bytes = u64::from(local.bytes).next_multiple_of(16) * u64::from(self.shape.threads());
            if (world.memory[id].storage.bytes.len() as u64) < bytes {
                world.with_memory(line, |memory, _| memory.renew(id, bytes))?;
                world.steps += bytes / cost::BYTES_PER_STEP;
            }
        }
        world.steps += cost::LANE * locals.len() as u64;
        Ok(first)
    }

    pub fn roles(&mut self, program: &Program, function: FunctionId) -> Rc<[Role]> {
        let analyse = || idioms::roles(program, &program.functions[function.0 as usize]).into();
        self.roles.resize(program.functions.len(), None);
        Rc::clone(self.roles[function.0 as usize].get_or_insert_with(analyse))
    }

    /// The first of these lanes.
    pub fn thread(&self, warp: u32, lanes: u32) -> ThreadId {
        ThreadId {
            shape: Rc::clone(&self.shape),
            block: self.block,
            thread: warp * WARP_SIZE + lanes.trailing_zeros(),
        }
    }

    pub fn actor(&self, warp: u32, lane: u32, line: u32) -> Actor {
        Actor { thread: Some(self.thread(warp, 1 << lane)), ..Actor::host(line) }
    }
}
