//! Forms about a whole file: it is missing, or nothing says what its encoding is.

use muster_files::{Encoding, Text};

use super::{FormField, Offers, offer, suggestions};
use crate::format::stamp::utc;
use crate::grade::Finding;
use crate::plan::{self, Setup, typed};
use crate::repair::fixes::{cannot, transcode};
use crate::repair::mending::{Edited, Mending};
use crate::workspace::STATE_PATH;

const CODE_PAGES: [&str; 5] = ["windows-1251", "windows-1252", "windows-1250", "IBM866", "KOI8-R"];

pub(super) fn create(mending: &Mending<'_>, finding: &Finding) -> Offers {
    let path = finding.file.clone();
    if path != STATE_PATH {
        let label = format!("Create an empty {path}");
        return Ok(vec![offer("create", label, [], move |mending, _| {
            start_afresh(mending, &path, "saipen")
        })]);
    }
    let fields = [
        FormField::text("agent", "The tool that works here", "claude"),
        FormField::text("updated", "The time, in UTC", utc(mending.context.now)),
    ];
    Ok(vec![offer("create", "Create a STATE in phase PLAN", fields, |mending, values| {
        start_afresh(mending, STATE_PATH, &values[0])?;
        mending.set_text(STATE_PATH, "updated", &values[1])?;
        mending.set_text(STATE_PATH, "next_action", "saipen continue")?;
        let release = mending.workspace.protocol_version.clone().unwrap_or_default();
        if release.starts_with("8.") {
            mending.set(STATE_PATH, "saipen_version", Some(typed("saipen_version", "8")))?;
        }
        let tail = suggestions::tail(mending).map(|id| typed("last_event", &id.to_string()));
        mending.set(STATE_PATH, "last_event", tail)
    })])
}

/// Gives the file what a new workspace has in it.
fn start_afresh(mending: &mut Mending<'_>, path: &str, agent: &str) -> Edited {
    let setup = Setup { agent: agent.into(), saipen_home: String::new(), style_contract: None };
    let fresh = plan::init(&mending.workspace.root, &setup, mending.context)?.transaction;
    let target = fresh.into_iter().flat_map(|it| it.targets).find(|target| target.path == path);
    let bytes = target.and_then(|target| target.after);
    mending.put(
        path,
        Text::decode(bytes.ok_or_else(|| cannot(format!("{path} has no usual contents.")))?),
    );
    Ok(())
}

pub(super) fn encoding(mending: &Mending<'_>, finding: &Finding) -> Offers {
    let (text, path) = (mending.text(&finding.file)?, finding.file.clone());
    if !matches!(text.encoding(), Encoding::Windows1251 | Encoding::DamagedUtf8) {
        let label = format!("Read it as {}, and save it as UTF-8", text.encoding());
        return Ok(vec![offer("convert", label, [], move |mending, _| transcode(mending, &path))]);
    }
    let way = |id, label: &str, keeps_utf8| {
        let (path, field) =
            (path.clone(), FormField::choice("encoding", "The encoding", CODE_PAGES));
        offer(id, label, [field], move |mending, page| {
            let decoded = decode(mending.text(&path)?.bytes(), &page[0], keeps_utf8);
            let decoded =
                decoded.ok_or_else(|| cannot(format!("{path} is not valid {}.", page[0])))?;
            mending.put(&path, decoded.as_str().into());
            Ok(())
        })
    };
    let mut offers = vec![
        way("whole", "Read the whole file in another encoding, and save it as UTF-8", false),
        way("stray", "Keep what is UTF-8 already, and convert only the other bytes", true),
    ];
    // Text in a code page is valid UTF-8 only here and there, by chance.
    let (valid, invalid) = text.bytes().utf8_chunks().fold((0, 0), |(valid, invalid), chunk| {
        let wide = chunk.valid().chars().filter(|c| !c.is_ascii()).count();
        (valid + wide, invalid + chunk.invalid().len())
    });
    if valid * 20 > invalid {
        offers.reverse();
    }
    Ok(offers)
}

fn decode(bytes: &[u8], page: &str, keeps_utf8: bool) -> Option<String> {
    let page = encoding_rs::Encoding::for_label(page.as_bytes())?;
    let convert = |bytes| page.decode_without_bom_handling_and_without_replacement(bytes);
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    if !keeps_utf8 {
        return convert(bytes).map(String::from);
    }
    bytes
        .utf8_chunks()
        .map(|chunk| Some(format!("{}{}", chunk.valid(), convert(chunk.invalid())?)))
        .collect()
}
