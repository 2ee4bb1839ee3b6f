//! Every icon file, drawn from `icons/icon.svg`.

use std::fs;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::{profile_folder, repository};

pub const SIZES: [u32; 7] = [16, 24, 32, 48, 64, 128, 256];
const LARGEST: u32 = 512;
const TRAY_SIZE: u32 = 64;
/// Each with the ids of the parts that it shows.
const TRAY_STATES: [(&str, &[&str]); 4] = [
    ("idle", &[]),
    ("running", &["running"]),
    ("needs-you", &["needs-you"]),
    ("running-needs-you", &["running", "needs-you"]),
];
/// macOS names each size of PNG by a code.
const ICNS_CODES: [(&str, u32); 5] =
    [("icp4", 16), ("icp5", 32), ("ic07", 128), ("ic08", 256), ("ic09", LARGEST)];

pub fn draw_all() -> Result<()> {
    let save = |name: &str, bytes: &[u8]| fs::write(repository().join("icons").join(name), bytes);
    let mut pictures = Vec::new();
    for size in SIZES {
        let picture = draw(size, &[])?;
        save(&format!("{size}x{size}.png"), &picture)?;
        pictures.push((size, picture));
    }
    save("icon.png", &draw(LARGEST, &[])?)?;
    save("icon.ico", &ico(&pictures))?;
    save("icon.icns", &icns()?)?;
    for (state, parts) in TRAY_STATES {
        save(&format!("tray-{state}.png"), &draw(TRAY_SIZE, parts)?)?;
    }
    Ok(())
}

fn draw(size: u32, parts: &[&str]) -> Result<Vec<u8>> {
    let sheet = profile_folder("icon.css")?;
    let rules: Vec<_> =
        parts.iter().map(|id| format!("#{id} {{ display: inline !important }}")).collect();
    fs::write(&sheet, rules.join("\n"))?;
    let mut command = Command::new("rsvg-convert");
    command.args(["--width", &size.to_string(), "--stylesheet"]).arg(sheet);
    let drawn = command.arg(repository().join("icons/icon.svg")).output();
    let drawn = drawn.context("`rsvg-convert` is needed; install librsvg2-bin")?;
    ensure!(drawn.status.success(), "{}", String::from_utf8_lossy(&drawn.stderr));
    Ok(drawn.stdout)
}

fn ico(pictures: &[(u32, Vec<u8>)]) -> Vec<u8> {
    let mut file = [0, 1, pictures.len() as u16].map(u16::to_le_bytes).concat();
    let mut offset = file.len() + 16 * pictures.len();
    for (size, picture) in pictures {
        // A side of 256 is written as 0. Then come: no palette, one plane, 32 bits a pixel.
        file.extend([*size as u8, *size as u8, 0, 0, 1, 0, 32, 0]);
        file.extend([picture.len(), offset].map(|number| (number as u32).to_le_bytes()).concat());
        offset += picture.len();
    }
    file.extend(pictures.iter().flat_map(|(_, picture)| picture));
    file
}

fn icns() -> Result<Vec<u8>> {
    let chunk = |code: &str, body: &[u8]| {
        [code.as_bytes(), &(body.len() as u32 + 8).to_be_bytes(), body].concat()
    };
    let chunks = ICNS_CODES.into_iter().map(|(code, size)| Ok(chunk(code, &draw(size, &[])?)));
    Ok(chunk("icns", &chunks.collect::<Result<Vec<_>>>()?.concat()))
}
