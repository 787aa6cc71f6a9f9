//! The roofline, the two peak rates that make it, and Amdahl's law.

mod amdahl;
mod chart;
mod kernels;
mod peaks;

use super::conditions::reach;
use super::fields::View;
use super::{Challenge, Lab};

const VIEWS: &[View] = &[
    ("roofline", "Roofline", kernels::draw),
    ("flops", "Peak FLOPS", peaks::draw_flops),
    ("bandwidth", "Memory bandwidth", peaks::draw_bandwidth),
    ("amdahl", "Amdahl's law", amdahl::draw),
];

pub static LAB: Lab = Lab {
    id: "roofline",
    title: "Roofline",
    summary: "Place a kernel under a real GPU's roofs, work out its peak rates, and see what Amdahl's law \
        allows.",
    leaves_out: "These are ceilings: latency, launch time and throttling are left out, and each byte \
        crosses the memory bus once. Decoding counts the weights but not the KV cache. Formats below FP32 \
        use the matrix units' roof, which only matrix products can reach.",
    presets: &[
        ("Vector add", "gpu=a100-40&precision=fp32&kernel=add"),
        ("A large matrix multiply", "gpu=h100&precision=fp16&kernel=matmul&n=4096"),
        ("Decoding for one user", "gpu=h100&precision=fp16&kernel=decode&batch=1"),
        ("The H100's 67 TFLOPS", "view=flops&sms=132&lanes=128&mhz=1980"),
        ("The A100's 1,555 GB/s", "view=bandwidth&bits=5120&mbps=2430"),
        ("90% parallel", "view=amdahl&percent=90&factor=10"),
    ],
    challenges: &[
        Challenge::Predict {
            question: "A 40 GB A100 peaks at 19.5 TFLOPS in FP32. How many TFLOPS can it reach when adding \
                two vectors?",
            query: "gpu=a100-40&precision=fp32&kernel=add",
            readout: "bound",
            options: &["0.13", "1.56", "9.75", "19.5"],
            why: "One addition moves 12 bytes, so 1.555 TB/s feeds only 0.13 TFLOPS.",
        },
        reach! {
            goal: "Make FP16 decoding on the H100 compute-bound.",
            query: "gpu=h100&precision=fp16&kernel=decode&batch=1",
            needs: [
                "The GPU must be the H100." => |screen| screen.value("gpu") == Some("h100"),
                "The precision must be FP16." => |screen| screen.value("precision") == Some("fp16"),
                "The kernel must be decoding." => |screen| screen.value("kernel") == Some("decode"),
                "The limit must be compute." => |screen| screen.value("limit") == Some("Compute"),
            ],
            solution: "gpu=h100&precision=fp16&kernel=decode&batch=296",
            why: "A batch shares each read of the weights, so it takes about 300 sequences to pass the \
                ridge at 295.",
        },
        Challenge::Predict {
            question: "90% of a program is made 10 times faster. What is the speedup of the whole?",
            query: "view=amdahl&percent=90&factor=10",
            readout: "speedup",
            options: &["1.9", "5.26", "9", "10"],
            why: "The new time is 10 + 9 = 19% of the old. The untouched tenth is now more than half of it.",
        },
    ],
    draw: |inputs, hardware| inputs.show_view(VIEWS, hardware),
};
