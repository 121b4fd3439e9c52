//! `cargo web` builds the static site into `target/web/`. `cargo web --serve` also serves it.

mod serve;
mod site;

use lzma_rust2::{LzmaOptions, LzmaWriter};
use std::error::Error;
use std::io::Write;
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
        output(Command::new(&rustc).args(["--print", "target-libdir", "--target", TARGET]))?;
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
    let sysroot = output(Command::new(&rustc).args(["--print", "sysroot"]))?;
    let remap = [registry, Path::new(sysroot.trim())]
        .map(|folder| toml_string(&format!("--remap-path-prefix={}=", folder.display())))
        .join(", ");
    // The linker otherwise pads every address to five bytes.
    let flags = format!("target.{TARGET}.rustflags=[{remap}, '-Clink-arg=--compress-relocations']");
    let compile = || {
        let mut command = cargo();
        command.args(["build", "--profile", "wasm", "--target", TARGET, "--config", &flags]);
        command
    };
    let built = target.join(TARGET).join("wasm");
    output(compile().args(["--bin", "hoppski"]))?;
    let packed = built.join("hoppski.lzma");
    pack(&fs::read(built.join("hoppski.wasm"))?, &packed)?;
    output(compile().args(["--example", "unpacker"]).env("HOPPSKI_PACKED", packed))?;
    let wasm = fs::read(built.join("examples/unpacker.wasm"))?;

    let site = target.join("web");
    site::write(&site, &wasm, &fs::read_to_string(miniquad.join("js/gl.js"))?)?;
    println!("The site is in {}", site.display());
    Ok(site)
}

fn pack(wasm: &[u8], path: &Path) -> Result<()> {
    // Wasm has no alignment for the coder to go by.
    let options = LzmaOptions {
        dict_size: wasm.len() as u32,
        pb: 0,
        nice_len: 273,
        ..LzmaOptions::with_preset(9)
    };
    let mut writer = LzmaWriter::new_use_header(Vec::new(), &options, Some(wasm.len() as u64))?;
    writer.write_all(wasm)?;
    Ok(fs::write(path, writer.finish()?)?)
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
