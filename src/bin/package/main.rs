//! Trunk's last step: adds the app, the course, the service worker and the one-file edition to its page.

mod code;
mod esbuild;
mod minify;
mod page;
mod runner;
mod tools;
mod worker;
mod xz;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use page::{Build, Edition, Pack};
use serde_json::json;
use warpwise::bank::Course;
use warpwise::content::{self, Content};
use warpwise::search::Index;
use warpwise::study::Catalog;
use warpwise::study::packs::{self, PackName};
use wasm_encoder::CustomSection;

const ONE_FILE: &str = "warpwise.html";

fn main() -> Result<()> {
    let site = std::env::var("TRUNK_STAGING_DIR").context("this is run by `trunk build`")?;
    let (site, is_release) = (Path::new(&site), std::env::var("TRUNK_PROFILE")? == "release");
    // After an edit each takes some seconds, and mostly one core.
    let (course, code) = std::thread::scope(|scope| {
        let code = scope.spawn(|| code::build(is_release));
        (pack_course(), code.join().expect("it reports its own errors"))
    });
    let ((catalog, packs), mut code) = (course?, code?);
    let runner = catalog.has_playground.then(|| runner::build(is_release)).transpose()?;
    let mut template = fs::read_to_string(site.join("index.html"))?;
    let mut decompressor = None;
    // A course with no playground builds without Node.js, and so is neither minified nor compressed.
    if is_release && catalog.has_playground {
        minify::code(&mut code)?;
        template = minify::page(&template)?;
        decompressor = Some(esbuild::bundle("decompressor")?);
    }
    let (runner, decompressor) = (runner.as_deref(), decompressor.as_deref());
    let build = Build { course: &catalog, code: &code, runner, decompressor, packs: &packs, site };
    let edition = if is_release { Edition::Hosted } else { Edition::Development };
    fs::write(site.join("index.html"), build.page(&template, edition)?)?;
    fs::write(site.join("manifest.webmanifest"), manifest(&catalog))?;
    if is_release {
        // Before the one-file edition is written, so that it is not precached.
        fs::write(site.join("service-worker.js"), worker::script(site, &catalog.id)?)?;
        fs::write(site.join(ONE_FILE), build.page(&template, Edition::OneFile)?)?;
    }
    Ok(())
}

fn pack_course() -> Result<(Catalog, Vec<Pack>)> {
    let Content { course, library, hardware, playground, exercises, faults } =
        content::load(&content::folder_to_build());
    faults.iter().for_each(|fault| eprintln!("{fault}"));
    ensure!(faults.is_empty(), "the course has faults");

    let catalog = Catalog::new(course, hardware);
    let mut packs = packs::all(&catalog, &library);
    packs.push((PackName::Search, Index::of_course(&catalog, &library).pack()));
    if let Some(playground) = &playground {
        let editor = (PackName::Editor, esbuild::bundle("editor")?);
        packs.extend([packs::playground(playground), packs::exercises(&exercises), editor]);
    }
    Ok((catalog, packs.into_iter().map(|(name, bytes)| (name, as_wasm(&bytes))).collect()))
}

/// A module with no code, whose one section web/boot.js reads.
fn as_wasm(pack: &[u8]) -> Vec<u8> {
    let mut module = wasm_encoder::Module::new();
    module.section(&CustomSection { name: "pack".into(), data: pack.into() });
    module.finish()
}

fn manifest(course: &Course) -> String {
    let icon = |size: u32, purpose: &str| json!({ "src": format!("icon-{size}.png"), "sizes": format!("{size}x{size}"), "type": "image/png", "purpose": purpose });
    json!({
        "name": course.title,
        "short_name": course.title,
        "description": course.description,
        "lang": course.language,
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": "#f7f5f0",
        "theme_color": "#f7f5f0",
        "icons": [icon(192, "any"), icon(512, "any"), icon(512, "maskable")],
    })
    .to_string()
}
