//! The GPU that a program believes it has.

use serde::{Deserialize, Serialize};
use warpwise_gpu::Hardware;
use warpwise_gpu::hardware::{Bus, Capability};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Device {
    pub name: String,
    pub sm: Capability,
    pub sms: u32,
    pub boost_mhz: u32,
    pub memory_bytes: u64,
    pub l2_bytes: u32,
    pub bus: Bus,
}

/// The course's GPUs that a program can choose: each one's id, its compute capability, the GPU whose cores
/// it has, and its L2 cache in MiB.
const CUDA_GPUS: [(&str, &str, &str, u32); 5] = [
    ("v100", "7.0", "v100", 6),
    ("a100-40", "8.0", "a100-40", 40),
    ("a100-80", "8.0", "a100-40", 40),
    ("h100", "9.0", "h100", 50),
    ("h200", "9.0", "h100", 50),
];

impl Device {
    pub const MAX_BLOCK: [u32; 3] = [1024, 1024, 64];
    pub const MAX_GRID: [u32; 3] = [i32::MAX as u32, 65_535, 65_535];
    /// For one block, unless its kernel opts in to more.
    pub const USUAL_SHARED_BYTES: u32 = 48 << 10;
    pub const CONSTANT_BYTES: u32 = 64 << 10;

    /// The ids that [`Device::of`] may take.
    pub fn ids(hardware: &Hardware) -> Vec<&'static str> {
        CUDA_GPUS.iter().map(|(id, ..)| *id).filter(|id| Self::of(hardware, id).is_some()).collect()
    }

    pub fn of(hardware: &Hardware, id: &str) -> Option<Self> {
        let (_, capability, cores_of, l2_mib) = CUDA_GPUS.iter().find(|(known, ..)| *known == id)?;
        let find = |id: &str| hardware.gpus.iter().find(|gpu| gpu.id == id);
        let (gpu, cores) = (find(id)?, find(cores_of)?.cores?);
        Some(Self {
            name: format!("NVIDIA {}", gpu.name),
            sm: hardware.capabilities.iter().find(|sm| sm.id == *capability)?.clone(),
            sms: cores.sms,
            boost_mhz: cores.boost_mhz,
            memory_bytes: (gpu.memory_gb * f64::from(1 << 30)) as u64,
            l2_bytes: l2_mib << 20,
            bus: gpu.bus.unwrap_or(five_stacks(gpu.gb_per_s)),
        })
    }

    /// The same GPUs with the figures that Warpwise's own course gives them, for use where there is no course.
    pub fn built_in(id: &str) -> Option<Self> {
        let a100 = Self::default();
        let sm = |id: &str, name: &str, shared_bytes| Capability {
            id: id.into(),
            name: name.into(),
            shared_bytes,
            ..a100.sm
        };
        let hopper = |name: &str, memory_gib: u64, gb_per_s| Self {
            name: name.into(),
            sm: sm("9.0", "Hopper", 233_472),
            sms: 132,
            boost_mhz: 1980,
            memory_bytes: memory_gib << 30,
            l2_bytes: 50 << 20,
            bus: five_stacks(gb_per_s),
        };
        Some(match id {
            "v100" => Self {
                name: "NVIDIA V100 32 GB".into(),
                sm: Capability { shared_unit: 256, reserved_bytes: 0, ..sm("7.0", "Volta", 98_304) },
                sms: 80,
                boost_mhz: 1530,
                memory_bytes: 32 << 30,
                l2_bytes: 6 << 20,
                bus: Bus { bits: 4096, pin_mbps: 1755 },
            },
            "a100" | "a100-40" => a100,
            "a100-80" => Self {
                name: "NVIDIA A100 80 GB".into(),
                memory_bytes: 80 << 30,
                bus: five_stacks(2000.0),
                ..a100
            },
            "h100" => hopper("NVIDIA H100 SXM", 80, 3350.0),
            "h200" => hopper("NVIDIA H200 SXM", 141, 4800.0),
            _ => return None,
        })
    }

    pub fn built_in_ids() -> [&'static str; 5] {
        CUDA_GPUS.map(|(id, ..)| id)
    }

    /// Major and minor.
    pub fn capability(&self) -> (u32, u32) {
        let mut parts = self.sm.id.split('.').map(|part| part.parse().unwrap_or(0));
        (parts.next().unwrap_or(0), parts.next().unwrap_or(0))
    }
}

/// An A100, which a program gets even where the course lists none.
impl Default for Device {
    fn default() -> Self {
        let sm = Capability {
            id: "8.0".into(),
            name: "Ampere, A100".into(),
            warps: 64,
            blocks: 32,
            registers: 65_536,
            register_unit: 256,
            partitions: 4,
            shared_bytes: 167_936,
            shared_unit: 128,
            reserved_bytes: 1024,
        };
        let (name, bus) = ("NVIDIA A100 40 GB".into(), Bus { bits: 5120, pin_mbps: 2430 });
        Self { name, sm, sms: 108, boost_mhz: 1410, memory_bytes: 40 << 30, l2_bytes: 40 << 20, bus }
    }
}

/// Five stacks of HBM, at the rate that makes this bandwidth.
fn five_stacks(gb_per_s: f64) -> Bus {
    Bus { bits: 5120, pin_mbps: (gb_per_s * 8000.0 / 5120.0) as u32 }
}
