//! Reads a warp's variables and its block's shared memory.

use warpwise_gpu::warp::{Mask, WARP_SIZE};

use super::trace::{SharedArray, Trace, Variable};
use super::values::{read, subscripts, text, text_in_kernel};
use crate::code::{self, GlobalId, GlobalSpace, Home, Part, Pointer, SourceVariable};
use crate::machine::storage::Storage;
use crate::machine::warp::{Frame, Stretch};
use crate::machine::world::World;

/// The rows that one array or struct may take.
const MAX_ROWS: usize = 16;

/// `reached` is the last instruction of `frame` that the stretch's lanes ran or are in.
pub fn in_scope(world: &World, stretch: &Stretch, frame: &Frame, reached: usize) -> Vec<Variable> {
    let mut rows = Vec::new();
    for source in &world.program.functions[frame.function.0 as usize].source_variables {
        if source.scope.start > reached + 1 || source.scope.end <= reached {
            continue;
        }
        let has_it = |other: &Frame| {
            (other.function, other.base) == (frame.function, frame.base) && source.scope.contains(&other.pc)
        };
        let waiting = stretch.warp.paths.iter().filter(|path| path.frames().any(has_it));
        let lanes = waiting.fold(stretch.mask, |lanes, path| lanes | path.mask);
        let code::Variable { name, bytes, element_bytes, dimensions, parts, .. } = &source.variable;
        let dimensions: Vec<_> = dimensions.iter().map(|&length| length.into()).collect();
        let elements = (0..bytes / element_bytes.max(&1)).take(MAX_ROWS);
        for (index, part) in
            elements.flat_map(|index| parts.iter().map(move |part| (index, part))).take(MAX_ROWS)
        {
            let mut groups: Vec<(u32, Option<u64>)> = Vec::new();
            for lane in Mask(lanes).lanes() {
                let bits = bits_in_lane(world, stretch, frame, (source, index, part), lane);
                match groups.iter_mut().find(|(_, other)| *other == bits) {
                    Some((lanes, _)) => *lanes |= 1 << lane,
                    None => groups.push((1 << lane, bits)),
                }
            }
            let shown = |bits| text_in_kernel(world, stretch.kernel, part.form, bits);
            rows.push(Variable {
                name: format!("{name}{}{}", subscripts(index.into(), &dimensions), part.suffix),
                values: groups.into_iter().map(|(lanes, bits)| (lanes, bits.map(shown))).collect(),
            });
        }
    }
    rows
}

fn bits_in_lane(
    world: &World,
    stretch: &Stretch,
    frame: &Frame,
    (source, index, part): (&SourceVariable, u32, &Part),
    lane: u32,
) -> Option<u64> {
    let pointer = match source.home {
        Home::Register(register) => {
            let bits = stretch.warp.peek(frame, register.0, lane)?;
            // The high half of a narrow value is a leftover.
            return Some(if source.variable.bytes == 8 || matches!(part.form, code::Form::Pointer { .. }) {
                bits
            } else {
                bits & u64::from(u32::MAX)
            });
        }
        Home::Memory(local) => Pointer::to(frame.locals + local.0),
        Home::Borrowed(register) => Pointer(stretch.warp.peek(frame, register.0, lane)?),
    };
    let allocation = world.memory.find(pointer)?;
    let own_copy = u64::from(stretch.warp.number * WARP_SIZE + lane) * u64::from(allocation.stride());
    let element = u64::try_from(pointer.offset()).ok()? + u64::from(index * source.variable.element_bytes);
    read(&allocation.storage, usize::try_from(own_copy + element).ok()?, part)
}

/// `dynamic` is the `extern __shared__` declaration that the kernel uses, if that is known.
pub fn shared_array(
    world: &World,
    allocation: u32,
    storage: &Storage,
    dynamic: Option<GlobalId>,
) -> SharedArray {
    let mut global = &world.program.globals[allocation as usize - 1];
    let is_dynamic = global.space == GlobalSpace::DynamicShared;
    if let Some(id) = dynamic.filter(|_| is_dynamic) {
        global = &world.program.globals[id.0 as usize];
    }
    let code::Variable { name, element_bytes, dimensions, parts, .. } = &global.variable;
    let element_bytes = (*element_bytes).max(1);
    let length = storage.bytes.len() / element_bytes as usize;
    let cell = |index: usize| {
        let shown = |part: &Part| Some(text(part.form, read(storage, index * element_bytes as usize, part)?));
        let values: Vec<_> = parts.iter().map(shown).collect();
        match &values[..] {
            [only] => only.clone(),
            _ if values.iter().all(Option::is_none) => None,
            _ => Some(format!(
                "{{{}}}",
                values.iter().map(|value| value.as_deref().unwrap_or("?")).collect::<Vec<_>>().join(", ")
            )),
        }
    };
    SharedArray {
        name: if name.is_empty() { "shared".into() } else { name.clone() },
        dimensions: if is_dynamic {
            vec![length as u64]
        } else {
            dimensions.iter().map(|&length| length.into()).collect()
        },
        cells: (0..length.min(Trace::MAX_CELLS)).map(cell).collect(),
        allocation,
        element_bytes,
    }
}
