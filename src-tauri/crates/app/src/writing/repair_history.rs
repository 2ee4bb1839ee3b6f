//! The bytes that repairs replaced, kept in the data folder so that a repair can be undone.
//!
//! One file holds one repair: a line of JSON, then each earlier file's bytes in turn. Its name is
//! a number that rises across all projects, and a hash of the project's path.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};

use muster_saipen::journal::h16;
use muster_saipen::repair::Earlier;
use serde::{Deserialize, Serialize};

const FORMAT: u32 = 1;
const MAX_PER_PROJECT: usize = 20;
const MAX_RECORDS: usize = 1000;
const MAX_BYTES: u64 = 128 << 20;

pub(super) struct History {
    folder: PathBuf,
    /// How the names of this project's records end.
    suffix: String,
}

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub summary: String,
    pub files: Vec<Earlier>,
    pub staged_identity: bool,
}

#[derive(Serialize, Deserialize)]
struct Header {
    format: u32,
    summary: String,
    staged_identity: bool,
    files: Vec<Kept>,
}

#[derive(Serialize, Deserialize)]
struct Kept {
    path: String,
    /// The length and hash of the earlier bytes; `None` if there was no file.
    earlier: Option<(u64, String)>,
    repaired: String,
}

impl History {
    pub fn of(data_dir: &Path, root: &Path) -> Self {
        let suffix = format!("-{}.undo", h16(root.as_os_str().as_encoded_bytes()));
        Self { folder: data_dir.join("repairs"), suffix }
    }

    /// Every project's, newest first, each with its number and whether it is this project's.
    fn records(&self) -> Vec<(u64, bool, PathBuf)> {
        let record = |entry: fs::DirEntry| {
            let name = entry.file_name().into_string().ok()?;
            let number = name.strip_suffix(".undo")?.split_once('-')?.0.parse().ok()?;
            Some((number, name.ends_with(&self.suffix), entry.path()))
        };
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let mut records: Vec<_> = entries.filter_map(record).collect();
        records.sort_by(|a, b| b.cmp(a));
        records
    }

    fn newest(&self) -> Option<PathBuf> {
        self.records().into_iter().find(|(_, is_own, _)| *is_own).map(|(.., path)| path)
    }

    pub fn last_summary(&self) -> Option<String> {
        open(&self.newest()?).ok().map(|(header, _)| header.summary)
    }

    /// With the file that holds it.
    pub fn last(&self) -> io::Result<Option<(PathBuf, Entry)>> {
        let Some(path) = self.newest() else { return Ok(None) };
        let entry = read(&path).map_err(|error| named(&path, &error))?;
        Ok(Some((path, entry)))
    }

    pub fn push(&self, entry: &Entry) -> io::Result<()> {
        self.save(entry).map_err(|error| named(&self.folder, &error))?;
        let (mut own, mut bytes) = (0, 0);
        for (index, (_, is_own, path)) in self.records().into_iter().enumerate() {
            own += usize::from(is_own);
            bytes += path.metadata().map_or(0, |metadata| metadata.len());
            if is_own && own > MAX_PER_PROJECT || index >= MAX_RECORDS || bytes > MAX_BYTES {
                fs::remove_file(path).ok();
            }
        }
        Ok(())
    }

    fn save(&self, Entry { summary, files, staged_identity }: &Entry) -> io::Result<()> {
        let kept = |Earlier { path, bytes, repaired }: &Earlier| Kept {
            path: path.clone(),
            earlier: bytes.as_deref().map(|bytes| (bytes.len() as u64, h16(bytes))),
            repaired: repaired.clone(),
        };
        let mut record = serde_json::to_vec(&Header {
            format: FORMAT,
            summary: summary.clone(),
            staged_identity: *staged_identity,
            files: files.iter().map(kept).collect(),
        })?;
        record.push(b'\n');
        files.iter().flat_map(|file| &file.bytes).for_each(|bytes| record.extend(bytes));
        if record.len() as u64 > MAX_BYTES {
            return Err(io::Error::other("the files are over the limit of 128 MiB"));
        }
        fs::create_dir_all(&self.folder)?;
        // A temporary file is private, as a copy of a project's files should be.
        let mut draft = tempfile::NamedTempFile::new_in(&self.folder)?;
        draft.write_all(&record)?;
        draft.as_file().sync_all()?;
        let number = self.records().first().map_or(0, |(number, ..)| *number).saturating_add(1);
        draft.persist(self.folder.join(format!("{number}{}", self.suffix)))?;
        Ok(())
    }
}

fn named(path: &Path, error: &io::Error) -> io::Error {
    io::Error::other(format!("{}: {error}", path.display()))
}

fn open(path: &Path) -> io::Result<(Header, impl Read + use<>)> {
    let (mut reader, mut line) = (BufReader::new(File::open(path)?), String::new());
    reader.read_line(&mut line)?;
    let header: serde_json::Value = serde_json::from_str(&line)?;
    if header["format"] != FORMAT {
        let format = &header["format"];
        return Err(io::Error::other(format!(
            "it has format {format}, and this Muster reads {FORMAT}"
        )));
    }
    Ok((serde_json::from_value(header)?, reader))
}

fn read(path: &Path) -> io::Result<Entry> {
    let (Header { summary, staged_identity, files, .. }, mut rest) = open(path)?;
    let mut take = |(length, hash): (u64, String)| {
        let mut bytes = Vec::new();
        rest.by_ref().take(length).read_to_end(&mut bytes)?;
        if h16(&bytes) == hash { Ok(bytes) } else { Err(io::Error::other("it is damaged")) }
    };
    let earlier = |Kept { path, earlier, repaired }| {
        Ok(Earlier { path, bytes: earlier.map(&mut take).transpose()?, repaired })
    };
    let files = files.into_iter().map(earlier).collect::<io::Result<_>>()?;
    Ok(Entry { summary, files, staged_identity })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn entry(summary: impl ToString) -> Entry {
        let file = |bytes| Earlier { path: "a".into(), bytes, repaired: "b".into() };
        let files = vec![file(Some(b"\xFF\n\0".into())), file(None), file(Some(b"last".into()))];
        Entry { summary: summary.to_string(), files, staged_identity: true }
    }

    #[test]
    fn each_project_keeps_its_newest_repairs() {
        let data = tempfile::tempdir().unwrap();
        let [one, other] = ["/one", "/other"].map(|root| History::of(data.path(), root.as_ref()));
        other.push(&entry("other")).unwrap();
        (0..25).for_each(|number| one.push(&entry(number)).unwrap());
        for number in (5..25).rev() {
            let (place, last) = one.last().unwrap().unwrap();
            assert_eq!(last, entry(number));
            fs::remove_file(place).unwrap();
        }
        assert!(one.last().unwrap().is_none());
        assert_eq!(other.last_summary().as_deref(), Some("other"));
    }

    #[test]
    fn the_oldest_records_give_way_at_the_size_limit() {
        let data = tempfile::tempdir().unwrap();
        let [old, new] = ["/old", "/new"].map(|root| History::of(data.path(), root.as_ref()));
        old.push(&entry("old")).unwrap();
        File::options()
            .write(true)
            .open(old.newest().unwrap())
            .unwrap()
            .set_len(MAX_BYTES)
            .unwrap();
        new.push(&entry("new")).unwrap();
        assert_eq!((old.last_summary(), new.last_summary()), (None, Some("new".into())));
    }

    #[test]
    fn a_damaged_or_newer_record_is_refused() {
        let data = tempfile::tempdir().unwrap();
        let history = History::of(data.path(), "/one".as_ref());
        history.push(&entry("one")).unwrap();
        let place = history.newest().unwrap();
        let whole = fs::read(&place).unwrap();
        fs::write(&place, &whole[..whole.len() - 1]).unwrap();
        assert!(history.last().unwrap_err().to_string().ends_with("it is damaged"));
        fs::write(&place, "{\"format\": 2}\n").unwrap();
        assert!(history.last().unwrap_err().to_string().contains("format 2"));
    }
}
