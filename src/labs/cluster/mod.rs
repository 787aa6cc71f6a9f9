//! Cluster sizing: memory, links, racks and power.

mod links;
mod memory;
mod racks;

use super::conditions::reach;
use super::fields::View;
use super::{Challenge, Lab};

const VIEWS: &[View] = &[
    ("train", "Memory to train", memory::draw_training),
    ("serve", "Memory to serve", memory::draw_serving),
    ("transfer", "One transfer", links::draw_transfer),
    ("all-reduce", "All-reduce", links::draw_all_reduce),
    ("racks", "Racks and power", racks::draw),
];

pub static LAB: Lab = Lab {
    id: "cluster",
    title: "Cluster sizing",
    summary: "Find the memory, GPUs, link time, racks and power that a model needs.",
    leaves_out: "Memory divides evenly among GPUs, with nothing kept for the runtime. Links run at their \
        peak with no latency, and switches do no adding. Racks are 42U and hold only servers, each at its \
        maximum power.",
    presets: &[
        ("Train 7 billion", "view=train&params=7&gradients=4&activations=25&gpu=h100"),
        (
            "Serve 70 billion",
            "view=serve&params=70&bits=16&layers=80&heads=8&dim=128&tokens=8192&batch=16&gpu=h100",
        ),
        ("Copy 16 GB", "view=transfer&gb=16&link=nvlink4"),
        ("All-reduce on 8 GPUs", "view=all-reduce&gb=2&gpus=8&link=ndr"),
        ("32 DGX H100s", "view=racks&server=dgx-h100&servers=32&kw=42&pue=1.25"),
    ],
    challenges: &[
        Challenge::Predict {
            question: "A model's 16-bit weights take 14 GB. How many GB does training it with Adam take, \
                before activations?",
            query: "view=train&params=7&gradients=2&activations=0",
            readout: "memory",
            options: &["14", "28", "56", "112"],
            why: "Gradients, a master copy and two running averages bring 2 bytes a parameter up to 16.",
        },
        reach! {
            goal: "Serve this 70-billion-parameter model on one H100, keeping its shape and its 4 sequences \
                of 8,192 tokens.",
            query: "view=serve&params=70&bits=16&layers=80&batch=4&gpu=h100",
            needs: [
                "The GPU must be the H100." => |screen| screen.value("gpu") == Some("h100"),
                "Keep 70 billion parameters, 80 layers and 8 KV heads of size 128." => |screen| {
                    screen.shows(&[("params", 70.0), ("layers", 80.0), ("heads", 8.0), ("dim", 128.0)])
                },
                "Keep 4 sequences of 8,192 tokens." => |screen| screen.shows(&[("tokens", 8192.0), ("batch", 4.0)]),
                "It must fit one GPU." => |screen| screen.shows(&[("gpus", 1.0)]),
            ],
            solution: "view=serve&params=70&bits=4&layers=80&batch=4&gpu=h100",
            why: "8-bit weights take 70 GB, which leaves too little for a 16-bit cache. Narrow the cache \
                too, or use 4-bit weights.",
        },
        Challenge::Predict {
            question: "An all-reduce takes 70 ms on 8 GPUs. How many ms does the same array take on 64, \
                with the same links?",
            query: "view=all-reduce&gb=2&gpus=64&link=ndr",
            readout: "time",
            options: &["8.75", "70", "78.8", "560"],
            why: "Each GPU sends 2(n − 1)/n times the array, which grows only from 1.75 to 1.97.",
        },
        reach! {
            goal: "To the nearest kW, find the lowest rack limit that puts these 32 DGX H100 systems in 8 \
                racks.",
            query: "view=racks&server=dgx-h100&servers=32&kw=15",
            needs: [
                "The server must be the DGX H100." => |screen| screen.value("server") == Some("dgx-h100"),
                "There must be 32 servers." => |screen| screen.shows(&[("servers", 32.0)]),
                "They must take 8 racks." => |screen| screen.shows(&[("racks", 8.0)]),
                "The limit can be lower." => |screen| screen.number("kw") <= Some(41.0),
            ],
            solution: "view=racks&server=dgx-h100&servers=32&kw=40.8",
            why: "Four systems draw 4 × 10.2 = 40.8 kW. Power runs out while 10 of the rack's 42 units are \
                still empty.",
        },
    ],
    draw: |inputs, hardware| inputs.show_view(VIEWS, hardware),
};
