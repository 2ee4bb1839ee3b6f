use std::io::{self, ErrorKind};

use muster_process::socket::{self, Messages, prelude::*, read_message, write_message};

#[test]
fn one_stream_carries_several_messages() {
    let folder = tempfile::tempdir().unwrap();
    socket::create_private_folder(folder.path()).unwrap();
    let (listener, address) = socket::listen(folder.path()).unwrap();
    let client = socket::connect(&address).unwrap();
    write_message(&client, &"two\nlines").unwrap();
    write_message(&client, &[1, 2]).unwrap();
    drop(client);
    let mut messages = Messages::new(listener.accept().unwrap());
    assert_eq!(messages.next::<String>().unwrap().as_deref(), Some("two\nlines"));
    assert_eq!(messages.next::<Vec<u8>>().unwrap(), Some(vec![1, 2]));
    assert_eq!(messages.next::<u8>().unwrap(), None);
}

#[test]
fn a_message_that_is_endless_cut_or_absent_is_an_error() {
    let endless = read_message::<String>(io::repeat(b' ')).unwrap_err();
    assert_eq!(endless.to_string(), "a message is longer than 32 MiB");
    for bytes in ["\"cut", ""] {
        let error = read_message::<String>(bytes.as_bytes()).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::UnexpectedEof);
    }
}
