//! Compresses a wasm file for web/code/decompress.js.

use std::io::Write;

use anyhow::Result;
use lzma_rust2::{CheckType, XzOptions, XzWriter};

/// Below this, a host's gzip does as well.
pub const WORTHWHILE_BYTES: usize = 32_000;
/// A smaller file has too few bytes to learn a fourth bit of context from.
const SMALL_BYTES: usize = 400_000;

pub fn compress(wasm: &[u8]) -> Result<Vec<u8>> {
    let mut options = XzOptions::with_preset(9);
    options.check_type = CheckType::Crc32;
    let lzma = &mut options.lzma_options;
    // The decoder allocates the whole dictionary.
    lzma.dict_size = u32::try_from(wasm.len().next_power_of_two())?;
    // Nothing in wasm is aligned.
    lzma.pb = 0;
    lzma.lc = if wasm.len() < SMALL_BYTES { 3 } else { 4 };
    (lzma.nice_len, lzma.depth_limit) = (273, 512);
    let mut writer = XzWriter::new(Vec::new(), options)?;
    writer.write_all(wasm)?;
    Ok(writer.finish()?)
}
