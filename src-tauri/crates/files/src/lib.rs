//! Files as people and other programs save them: any encoding, any line ending, any size.

mod atomic;
mod encoding;
mod lines;
mod locks;
mod paths;
mod pieces;
mod read;
mod retype;
mod shorten;
mod splice;
mod text;

pub use atomic::{create_like, rename, replace, sync_folder, sync_together};
pub use encoding::Encoding;
pub use lines::{Line, LineStart, Lines, lines, lines_from};
pub use locks::{acquired, lock};
pub use paths::{canonical, name_of, path_ends_with, same_path};
pub use pieces::{has_too_many_json_values, has_too_many_lines};
pub use read::{
    MAX_FILE_BYTES, ReadError, ReadFile, read_bytes, read_file, read_file_again, read_unicode,
};
pub use shorten::shortened;
pub use splice::{EditError, Piece};
pub use text::Text;
