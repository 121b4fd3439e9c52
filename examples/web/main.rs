//! `cargo web` builds the static site into `target/web/`. `cargo web --serve` also serves it.

mod serve;
mod site;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};
use std::{env, fs};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const TARGET: &str = "wasm32-unknown-unknown";
const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    if !(arguments.is_empty() || arguments == ["--serve"]) {
        eprintln!("usage: cargo web [--serve]");
        return ExitCode::from(2);
    }
    let result = build().and_then(|site| match arguments.is_empty() {
        true => Ok(()),
        false => serve::serve(&site),
    });
    result.map_or_else(
        |error| {
            eprintln!("cargo web: {error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn build() -> Result<PathBuf> {
    let rustc = env::var("RUSTC").unwrap_or("rustc".into());
    let library =
        output(Command::new(rustc).args(["--print", "target-libdir", "--target", TARGET]))?;
    if !Path::new(library.trim()).is_dir() {
        return Err(format!(
            "Rust's wasm target is missing. Add it with:\n\n    rustup target add {TARGET}"
        )
        .into());
    }
    let metadata =
        output(cargo().args(["metadata", "--format-version", "1", "--filter-platform", TARGET]))?;
    let metadata: serde_json::Value = serde_json::from_str(&metadata)?;
    let target = Path::new(metadata["target_directory"].as_str().ok_or("no target folder")?);
    let packages = metadata["packages"].as_array().ok_or("no packages")?;
    let folder_of = |package: &serde_json::Value| {
        Some(Path::new(package["manifest_path"].as_str()?).parent()?.to_owned())
    };
    let miniquad =
        packages.iter().find(|package| package["name"] == "miniquad").and_then(folder_of);
    let miniquad = miniquad.ok_or("miniquad is not a dependency")?;

    // Panic messages would otherwise publish the builder's home folder.
    let registry = miniquad.parent().ok_or("miniquad is in no folder")?;
    let remap = toml_string(&format!("--remap-path-prefix={}=", registry.display()));
    // The linker otherwise pads every address to five bytes.
    let flags = format!("target.{TARGET}.rustflags=[{remap}, '-Clink-arg=--compress-relocations']");
    output(cargo().args([
        "build",
        "--bin",
        "hoppski",
        "--profile",
        "wasm",
        "--target",
        TARGET,
        "--config",
        &flags,
    ]))?;
    let wasm = shrink(&target.join(TARGET).join("wasm/hoppski.wasm"))?;

    let site = target.join("web");
    site::write(&site, &wasm, &fs::read_to_string(miniquad.join("js/gl.js"))?)?;
    println!("The site is in {}", site.display());
    Ok(site)
}

/// Binaryen's `wasm-opt` makes the download smaller, for those who have it.
fn shrink(wasm: &Path) -> Result<Vec<u8>> {
    let shrunk = wasm.with_extension("shrunk.wasm");
    let features =
        ["--enable-bulk-memory", "--enable-nontrapping-float-to-int", "--enable-sign-ext"];
    let status = Command::new("wasm-opt")
        .arg("-Oz")
        .args(features)
        .arg(wasm)
        .arg("-o")
        .arg(&shrunk)
        .status();
    if status.is_ok_and(|status| status.success()) {
        return Ok(fs::read(shrunk)?);
    }
    println!("With Binaryen's wasm-opt on the PATH the download would be a little smaller.");
    Ok(fs::read(wasm)?)
}

/// JSON quotes a string the way that TOML does.
fn toml_string(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

fn cargo() -> Command {
    let mut command = Command::new(env::var("CARGO").unwrap_or("cargo".into()));
    command.current_dir(ROOT);
    command
}

fn output(command: &mut Command) -> Result<String> {
    let output = command.stderr(Stdio::inherit()).output()?;
    match output.status.success() {
        true => Ok(String::from_utf8(output.stdout)?),
        false => Err(format!("{} failed", command.get_program().display()).into()),
    }
}
