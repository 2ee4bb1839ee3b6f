use std::sync::Barrier;

use super::*;

/// Claims `data_dir` and passes on what it is asked.
fn listening(data_dir: &Path) -> (Primary, mpsc::Receiver<Request>) {
    let primary = claim(data_dir).unwrap().expect("nothing else holds the folder");
    let (sender, requests) = mpsc::channel();
    primary.serve(move |request| sender.send(request).map_err(|error| error.to_string()));
    (primary, requests)
}

fn assert_reachable(data_dir: &Path, requests: &mpsc::Receiver<Request>) {
    let request = Request::Show { paths: vec!["/a b/it's\n&".into()] };
    send(data_dir, &request).unwrap();
    assert_eq!(requests.try_recv(), Ok(request));
}

#[test]
fn the_place_is_taken_until_the_primary_is_dropped() {
    let data = tempfile::tempdir().unwrap();
    assert!(matches!(send(data.path(), &Request::Toggle), Err(SendError::NotRunning)));
    let (primary, requests) = listening(data.path());
    assert!(claim(data.path()).unwrap().is_none());
    assert_reachable(data.path(), &requests);

    drop(primary);
    assert!(matches!(send(data.path(), &Request::Toggle), Err(SendError::NotRunning)));
    let (_next, requests) = listening(data.path());
    assert_reachable(data.path(), &requests);
}

#[test]
fn simultaneous_starts_give_one_primary_that_hears_from_all_the_others() {
    let data = tempfile::tempdir().unwrap();
    let (start, (sender, requests)) = (Barrier::new(8), mpsc::channel());
    let launch = || {
        start.wait();
        let sender = sender.clone();
        let primary = claim_or_send(data.path(), &Request::Toggle).unwrap()?;
        primary.serve(move |request| sender.send(request).map_err(|error| error.to_string()));
        Some(primary)
    };
    let primaries: Vec<Primary> = thread::scope(|scope| {
        let launches: Vec<_> = (0..8).map(|_| scope.spawn(launch)).collect();
        launches.into_iter().filter_map(|launch| launch.join().unwrap()).collect()
    });
    assert_eq!((primaries.len(), requests.try_iter().count()), (1, 7));
}

#[test]
fn a_wedged_instance_gives_an_error() {
    let data = tempfile::tempdir().unwrap();
    let _never_serves = claim(data.path()).unwrap();
    let outcome = send_within(data.path(), &Request::Toggle, Duration::from_millis(100));
    assert!(matches!(outcome, Err(SendError::NoAnswer)), "{outcome:?}");
}

#[test]
fn a_refusal_reaches_the_sender() {
    let data = tempfile::tempdir().unwrap();
    let primary = claim(data.path()).unwrap().unwrap();
    primary.serve(|_| Err("no such folder".into()));
    assert_eq!(send(data.path(), &Request::Toggle).unwrap_err().to_string(), "no such folder");
}

#[test]
fn silent_and_garbled_callers_hold_up_nobody() {
    let data = tempfile::tempdir().unwrap();
    let (primary, requests) = listening(data.path());
    let _silent = socket::connect(&primary.address).unwrap();
    let garbled = socket::connect(&primary.address).unwrap();
    write_message(&garbled, &serde_json::json!({"request": "dance"})).unwrap();
    assert!(read_message::<Reply>(&garbled).unwrap().unwrap_err().contains("dance"));
    assert_reachable(data.path(), &requests);
}

#[cfg(unix)]
#[test]
fn a_socket_left_by_a_crash_is_replaced() {
    let data = tempfile::tempdir().unwrap();
    let address = claim(data.path()).unwrap().unwrap().address.clone();
    let _ = fs::remove_file(&address);
    drop(std::os::unix::net::UnixListener::bind(&address).unwrap());

    assert!(matches!(send(data.path(), &Request::Toggle), Err(SendError::NotRunning)));
    let (_primary, requests) = listening(data.path());
    assert_reachable(data.path(), &requests);
}

#[cfg(unix)]
#[test]
fn the_socket_is_private_however_long_the_path() {
    use std::os::unix::fs::PermissionsExt;
    let data = tempfile::tempdir().unwrap();
    for (name, is_too_long) in [("short".to_owned(), false), ("long".repeat(50), true)] {
        let data_dir = data.path().join(name);
        let (primary, requests) = listening(&data_dir);
        assert_reachable(&data_dir, &requests);
        let folder = Path::new(&primary.address).parent().unwrap().to_owned();
        assert_eq!(fs::metadata(&folder).unwrap().permissions().mode() & 0o777, 0o700);
        drop(primary);
        assert_eq!(folder.exists(), !is_too_long, "a spare folder is cleared away");
    }
}
