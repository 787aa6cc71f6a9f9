//! Runs the bundler that web/code/package.json names.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

use super::tools::target_folder;

const FOLDER: &str = "web/code";

/// `name` is one of its scripts.
pub fn bundle(name: &str) -> Result<Vec<u8>> {
    install()?;
    npm(&["run", "--silent", name])
}

/// `extension` tells a script from a style sheet.
pub fn minified(source: &str, extension: &str) -> Result<String> {
    install()?;
    let file = target_folder()?.join("split").join("unminified").with_extension(extension);
    fs::write(&file, source)?;
    Ok(String::from_utf8(npm(&["run", "--silent", "minify", "--", &file.to_string_lossy()])?)?)
}

fn install() -> Result<()> {
    let changed =
        |name: &str| fs::metadata(Path::new(FOLDER).join(name)).and_then(|file| file.modified()).ok();
    if changed("node_modules/.package-lock.json") < changed("package-lock.json") {
        npm(&["ci", "--prefer-offline", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"])?;
    }
    Ok(())
}

fn npm(arguments: &[&str]) -> Result<Vec<u8>> {
    let npm = which::which("npm").context("the playground's editor needs Node.js 20 or later, with npm")?;
    let output = Command::new(npm).args(arguments).current_dir(FOLDER).stderr(Stdio::inherit()).output()?;
    ensure!(output.status.success(), "`npm {}` failed: {}", arguments.join(" "), output.status);
    Ok(output.stdout)
}
