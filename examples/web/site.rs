//! Puts the site together from `assets/web/`.

use super::{ROOT, Result};
use image::codecs::png::{self, CompressionType, PngEncoder};
use image::imageops::FilterType;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

/// The scripts are joined into one after the loader. These start and end it, and the worker stays apart.
const FIRST_SCRIPT: &str = "bridge.js";
const LAST_SCRIPT: &str = "page.js";
const WORKER: &str = "worker.js";
/// Systems scale it down for themselves.
const ICON_SIDE: u32 = 512;

/// The script and the wasm are named after the build, so a cache can never pair old with new.
pub fn write(site: &Path, wasm: &[u8], loader: &str) -> Result<()> {
    let assets = Path::new(ROOT).join("assets");
    let source = |name: &str| fs::read_to_string(assets.join("web").join(name));
    let scripts = script_names(&assets.join("web"))?.into_iter().map(|name| source(&name));
    let scripts = scripts.collect::<std::io::Result<Vec<_>>>()?;
    let script = format!("{loader}\n{}", scripts.join("\n"));
    let [page, worker, manifest] =
        [source("index.html")?, source(WORKER)?, source("manifest.json")?];
    let icon = fs::read(assets.join("icon.png"))?;

    let mut hasher = DefaultHasher::new();
    (wasm, &script, &page, &worker, &manifest, &icon).hash(&mut hasher);
    let build = format!("{:08x}", hasher.finish() as u32);
    let stamp = |text: &str| {
        text.replace("{build}", &build).replace("{wasm bytes}", &wasm.len().to_string())
    };

    if site.exists() {
        fs::remove_dir_all(site)?;
    }
    fs::create_dir_all(site)?;
    fs::write(site.join(format!("hoppski-{build}.wasm")), wasm)?;
    fs::write(site.join(format!("hoppski-{build}.js")), stamp(&script))?;
    fs::write(site.join("index.html"), stamp(&page))?;
    fs::write(site.join(WORKER), stamp(&worker))?;
    fs::write(site.join("manifest.json"), manifest)?;
    fs::write(site.join("icon.png"), &icon)?;
    let enlarged =
        image::load_from_memory(&icon)?.resize(ICON_SIDE, ICON_SIDE, FilterType::Nearest);
    let file = fs::File::create(site.join(format!("icon-{ICON_SIDE}.png")))?;
    enlarged.to_rgb8().write_with_encoder(PngEncoder::new_with_quality(
        file,
        CompressionType::Best,
        png::FilterType::Up,
    ))?;
    let licences =
        ["LICENSE", "docs/credits.md"].map(|name| fs::read_to_string(Path::new(ROOT).join(name)));
    fs::write(
        site.join("licences.txt"),
        licences.into_iter().collect::<std::io::Result<Vec<_>>>()?.join("\n"),
    )?;
    Ok(())
}

fn script_names(folder: &Path) -> Result<Vec<String>> {
    let files =
        fs::read_dir(folder)?.flatten().filter_map(|file| file.file_name().into_string().ok());
    let mut names: Vec<_> = files.filter(|name| name.ends_with(".js") && name != WORKER).collect();
    names.sort_by_key(|name| (name != FIRST_SCRIPT, name == LAST_SCRIPT, name.clone()));
    Ok(names)
}
